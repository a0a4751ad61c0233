/* split.c: 64-bit integers as pairs of 32-bit ones, with carries computed by comparisons. */
#include "core/ir/fold/fold.h"
#include "core/ir/legalize/legalize.h"

typedef struct {
    IrValue low, high;
} Pair;

typedef struct {
    IrFunction *function;
    IrBuilder builder;
    Pair *pairs;                       /* by value */
    const uint32_t *parameter_numbers; /* new ones, by old ones */
    IrWorklist phis;
    IrValue scratch; /* a slot through which doubles change their registers */
} Splitter;

static bool is_wide(const Splitter *splitter, IrValue value)
{
    return ir_type_of(splitter->function, value) == IR_I64;
}

static IrValue constant(Splitter *splitter, int64_t value)
{
    return ir_integer(&splitter->builder, IR_I32, value);
}

static Pair halves(Splitter *splitter, IrValue value)
{
    int64_t integer;
    value = ir_resolve(splitter->function, value);
    if (!ir_is_integer(splitter->function, value, &integer))
        return splitter->pairs[value];
    IrValue low = constant(splitter, integer);
    return (Pair){ low, constant(splitter, integer >> 32) };
}

static IrValue apply(Splitter *splitter, IrOperation operation, IrValue a, IrValue b)
{
    return ir_binary(&splitter->builder, operation, a, b);
}

static IrValue apply_integer(Splitter *splitter, IrOperation operation, IrValue a, int64_t b)
{
    return ir_binary_integer(&splitter->builder, operation, a, b);
}

static IrValue carry(Splitter *splitter, IrValue a, IrValue b)
{
    return ir_resize(&splitter->builder, IR_I32, apply(splitter, IR_BELOW, a, b), false);
}

static Pair add_or_subtract(Splitter *splitter, IrOperation operation, Pair a, Pair b)
{
    IrValue low = apply(splitter, operation, a.low, b.low), high = apply(splitter, operation, a.high, b.high);
    return (Pair){ low, apply(splitter, operation, high, carry(splitter, operation == IR_ADD ? low : a.low, b.low)) };
}

static bool is_sign_extended(const Splitter *splitter, Pair pair)
{
    IrValue shifted = 0;
    int64_t low, high = 0;
    if (ir_is_integer(splitter->function, pair.low, &low) && ir_is_integer(splitter->function, pair.high, &high))
        return high == low >> 31;
    return ir_match_constant(splitter->function, pair.high, IR_SHIFT_RIGHT_SIGNED, &shifted, &high) &&
           shifted == pair.low && high == 31;
}

static Pair multiply(Splitter *splitter, Pair a, Pair b)
{
    IrValue low = apply(splitter, IR_MULTIPLY, a.low, b.low);
    if (is_sign_extended(splitter, a) && is_sign_extended(splitter, b))
        return (Pair){ low, apply(splitter, IR_MULTIPLY_HIGH, a.low, b.low) };
    IrValue high = apply(splitter, IR_MULTIPLY_HIGH_UNSIGNED, a.low, b.low);
    high = apply(splitter, IR_ADD, high, apply(splitter, IR_MULTIPLY, a.low, b.high));
    return (Pair){ low, apply(splitter, IR_ADD, high, apply(splitter, IR_MULTIPLY, a.high, b.low)) };
}

/* Bits flow from the `source` half to the other. Those that cross are shifted back in two steps, since a count of 32
 * would be taken as 0. If the count is a constant, all the choices fold away. */
static Pair shift(Splitter *splitter, IrOperation operation, Pair a, IrValue count)
{
    IrBuilder *builder = &splitter->builder;
    bool left = operation == IR_SHIFT_LEFT;
    IrOperation forth = left ? IR_SHIFT_LEFT : IR_SHIFT_RIGHT, back = left ? IR_SHIFT_RIGHT : IR_SHIFT_LEFT;
    IrValue source = left ? a.low : a.high, other = left ? a.high : a.low;
    IrValue moved = apply(splitter, operation, source, count);
    IrValue crossing = apply_integer(splitter, back, source, 1);
    crossing = apply(splitter, back, crossing, ir_unary(builder, IR_NOT, count));
    IrValue joined = apply(splitter, IR_OR, apply(splitter, forth, other, count), crossing);
    IrValue filling =
        operation == IR_SHIFT_RIGHT_SIGNED ? apply_integer(splitter, operation, source, 31) : constant(splitter, 0);
    IrValue is_far = apply_integer(splitter, IR_AND, count, 32);
    source = ir_select(builder, is_far, filling, moved);
    other = ir_select(builder, is_far, moved, joined);
    return left ? (Pair){ source, other } : (Pair){ other, source };
}

static Pair count_or_swap(Splitter *splitter, IrOperation operation, Pair a)
{
    IrValue low = ir_unary(&splitter->builder, operation, a.low),
            high = ir_unary(&splitter->builder, operation, a.high);
    if (operation == IR_NOT || operation == IR_BYTE_SWAP)
        return operation == IR_NOT ? (Pair){ low, high } : (Pair){ high, low };
    IrValue zero = constant(splitter, 0);
    if (operation == IR_POPULATION_COUNT)
        return (Pair){ apply(splitter, IR_ADD, low, high), zero };
    high = apply_integer(splitter, IR_ADD, high, 32);
    return (Pair){ operation == IR_LOWEST_BIT ? ir_select(&splitter->builder, a.low, low, high)
                                              : ir_select(&splitter->builder, a.high, high, low),
                   zero };
}

static IrValue compare(Splitter *splitter, IrOperation comparison, Pair a, Pair b)
{
    if (comparison == IR_EQUAL || comparison == IR_NOT_EQUAL) {
        IrValue low = apply(splitter, IR_XOR, a.low, b.low);
        return apply_integer(splitter, comparison, apply(splitter, IR_OR, low, apply(splitter, IR_XOR, a.high, b.high)),
                             0);
    }
    IrOperation on_low = comparison >= IR_BELOW ? comparison : comparison + (IR_BELOW - IR_LESS);
    IrValue by_low = apply(splitter, on_low, a.low, b.low), by_high = apply(splitter, comparison, a.high, b.high);
    int64_t known;
    /* If the low halves always agree with what equal high halves give, they do not matter. */
    bool admits_equal = (comparison - IR_EQUAL) % 2;
    if (ir_is_integer(splitter->function, by_low, &known) && known == admits_equal)
        return by_high;
    return ir_select(&splitter->builder, apply(splitter, IR_EQUAL, a.high, b.high), by_low, by_high);
}

static IrAddress half_address(IrInstruction access, int64_t offset)
{
    return (IrAddress){ access.a, access.offset + offset, access.alignment, access.flags };
}

static Pair load(Splitter *splitter, IrInstruction access)
{
    IrValue low = ir_load(&splitter->builder, IR_I32, half_address(access, 0));
    access.flags |= access.flags & IR_VOLATILE ? 0 : IR_DROPPABLE;
    return (Pair){ low, ir_load(&splitter->builder, IR_I32, half_address(access, 4)) };
}

static void store(Splitter *splitter, IrInstruction access, Pair value)
{
    ir_store(&splitter->builder, half_address(access, 0), value.low);
    ir_store(&splitter->builder, half_address(access, 4), value.high);
}

static IrInstruction scratch_access(Splitter *splitter)
{
    if (!splitter->scratch)
        splitter->scratch = ir_new_slot(&splitter->builder, 8, 8);
    return (IrInstruction){ .a = splitter->scratch, .alignment = 8 };
}

static const IrSignature *split_signature(Arena *arena, const IrSignature *signature)
{
    uint32_t wide_count = 0;
    for (uint32_t i = 0; i < signature->parameter_count; i++)
        wide_count += signature->parameters[i].type == IR_I64;
    if (!wide_count && signature->result != IR_I64)
        return signature;
    IrSignature *split = arena_copy(arena, signature, sizeof *signature);
    IrParameter *next = ARENA_ARRAY(arena, IrParameter, signature->parameter_count + wide_count);
    split->parameters = next;
    split->parameter_count += wide_count;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        if (signature->parameters[i].type != IR_I64) {
            *next++ = signature->parameters[i];
            continue;
        }
        *next++ = (IrParameter){ .type = IR_I32, .role = IR_ROLE_LOW_HALF };
        *next++ = (IrParameter){ .type = IR_I32, .role = IR_ROLE_HIGH_HALF };
        split->fixed_count += i < signature->fixed_count;
    }
    split->result_is_pair = signature->result == IR_I64;
    split->result = split->result_is_pair ? IR_I32 : signature->result;
    return split;
}

static IrList split_list(Splitter *splitter, IrList list)
{
    IrFunction *function = splitter->function;
    IrList split = { function->pool.count, 0 };
    for (uint32_t i = 0; i < list.count; i++) {
        IrValue value = ir_span(function, list).items[i];
        Pair pair = is_wide(splitter, value) ? halves(splitter, value) : (Pair){ value, 0 };
        split.count += ir_new_list(function, (IrValue[]){ pair.low, pair.high }, pair.high ? 2 : 1).count;
    }
    return split;
}

/* Inserts two instructions like `model`, with words for results. */
static Pair twin(Splitter *splitter, IrInstruction model)
{
    model.type = IR_I32;
    IrValue low = ir_insert(&splitter->builder, model);
    if (model.operation == IR_CALL)
        model = (IrInstruction){ .operation = IR_HIGH_RESULT, .type = IR_I32, .a = low };
    model.index += model.operation == IR_PARAMETER;
    return (Pair){ low, ir_insert(&splitter->builder, model) };
}

static Pair split_arithmetic(Splitter *splitter, IrInstruction instruction)
{
    IrOperation operation = instruction.operation;
    Pair a = halves(splitter, instruction.a);
    if (ir_operations[operation].shape == IR_SHAPE_SHIFT)
        return shift(splitter, operation, a, ir_resize(&splitter->builder, IR_I32, instruction.b, false));
    if (operation == IR_NEGATE)
        return add_or_subtract(splitter, IR_SUBTRACT, (Pair){ constant(splitter, 0), constant(splitter, 0) }, a);
    if (ir_operations[operation].operand_count == 1)
        return count_or_swap(splitter, operation, a);
    Pair b = halves(splitter, instruction.b);
    if (operation == IR_ADD || operation == IR_SUBTRACT)
        return add_or_subtract(splitter, operation, a, b);
    if (operation == IR_MULTIPLY)
        return multiply(splitter, a, b);
    ASSERT(operation == IR_AND || operation == IR_OR || operation == IR_XOR);
    IrValue low = apply(splitter, operation, a.low, b.low);
    return (Pair){ low, apply(splitter, operation, a.high, b.high) };
}

/* For an instruction whose result is wide. */
static Pair split_result(Splitter *splitter, IrInstruction instruction)
{
    IrBuilder *builder = &splitter->builder;
    switch (instruction.operation) {
    case IR_PHI:
    case IR_PARAMETER:
    case IR_CALL:
        return twin(splitter, instruction);
    case IR_LOAD:
        return load(splitter, instruction);
    case IR_SELECT: {
        Pair yes = halves(splitter, instruction.b), no = halves(splitter, instruction.operands[2]);
        IrValue low = ir_select(builder, instruction.a, yes.low, no.low);
        return (Pair){ low, ir_select(builder, instruction.a, yes.high, no.high) };
    }
    case IR_SIGN_EXTEND:
    case IR_ZERO_EXTEND: {
        bool is_signed = instruction.operation == IR_SIGN_EXTEND;
        IrValue low = ir_resize(builder, IR_I32, instruction.a, is_signed);
        return (Pair){ low,
                       is_signed ? apply_integer(splitter, IR_SHIFT_RIGHT_SIGNED, low, 31) : constant(splitter, 0) };
    }
    case IR_REINTERPRET:
        ir_store(builder, half_address(scratch_access(splitter), 0), instruction.a);
        return load(splitter, scratch_access(splitter));
    default:
        return split_arithmetic(splitter, instruction);
    }
}

/* For an instruction with a wide operand and another kind of result. */
static void split_user(Splitter *splitter, IrValue value, IrInstruction instruction)
{
    IrFunction *function = splitter->function;
    if (instruction.operation == IR_STORE) {
        store(splitter, instruction, halves(splitter, instruction.b));
        ir_delete(function, value);
        return;
    }
    Pair a = halves(splitter, instruction.a);
    IrValue result;
    if (instruction.operation == IR_TRUNCATE) {
        result = ir_resize(&splitter->builder, instruction.type, a.low, false);
    } else if (instruction.operation == IR_REINTERPRET) {
        store(splitter, scratch_access(splitter), a);
        result = ir_load(&splitter->builder, instruction.type, half_address(scratch_access(splitter), 0));
    } else {
        ASSERT(ir_is_integer_comparison(instruction.operation));
        result = compare(splitter, instruction.operation, a, halves(splitter, instruction.b));
    }
    ir_replace(function, value, result);
}

/* Conditions, counts, arguments and parameter numbers change without changing the instruction's nature. */
static IrInstruction adjust_operands(Splitter *splitter, IrInstruction instruction)
{
    IrOperation operation = instruction.operation;
    if ((operation == IR_BRANCH || operation == IR_SELECT) && is_wide(splitter, instruction.a)) {
        Pair condition = halves(splitter, instruction.a);
        instruction.a = apply(splitter, IR_OR, condition.low, condition.high);
    } else if (ir_operations[operation].shape == IR_SHAPE_SHIFT && is_wide(splitter, instruction.b)) {
        instruction.b = halves(splitter, instruction.b).low;
    } else if (operation == IR_CALL || operation == IR_RETURN) {
        instruction.list = split_list(splitter, instruction.list);
        if (operation == IR_CALL)
            instruction.signature = split_signature(splitter->function->arena, instruction.signature);
    } else if (operation == IR_PARAMETER) {
        instruction.index = splitter->parameter_numbers[instruction.index];
    }
    return instruction;
}

/* New instructions go before the old one. */
static void split_instruction(Splitter *splitter, IrValue value)
{
    IrFunction *function = splitter->function;
    ir_resolve_operands(function, ir_at(function, value));
    IrInstruction instruction = adjust_operands(splitter, *ir_at(function, value));
    *ir_at(function, value) = instruction;
    uint32_t count = ir_operations[instruction.operation].operand_count;
    if (instruction.type == IR_I64) {
        splitter->pairs[value] = split_result(splitter, instruction);
        if (instruction.operation == IR_PHI)
            VECTOR_PUSH(function->arena, &splitter->phis, value);
        ir_delete(function, value);
    } else if (count && is_wide(splitter, instruction.operands[count - 1])) {
        split_user(splitter, value, instruction);
    }
}

static void fill_phis(Splitter *splitter)
{
    IrFunction *function = splitter->function;
    VECTOR_EACH (phi, &splitter->phis) {
        Pair pair = splitter->pairs[*phi];
        IrList wide = ir_at(function, pair.low)->list;
        IrList low = ir_new_list(function, NULL, wide.count), high = ir_new_list(function, NULL, wide.count);
        for (uint32_t i = 0; i < wide.count; i++) {
            Pair operand = halves(splitter, ir_span(function, wide).items[i]);
            ir_span(function, low).items[i] = operand.low;
            ir_span(function, high).items[i] = operand.high;
        }
        ir_at(function, pair.low)->list = low;
        ir_at(function, pair.high)->list = high;
    }
}

bool ir_split_wide_integers(IrFunction *function)
{
    const IrSignature *signature = function->signature;
    uint32_t *numbers = ARENA_ARRAY(function->arena, uint32_t, signature->parameter_count + 1);
    for (uint32_t i = 0; i < signature->parameter_count; i++)
        numbers[i + 1] = numbers[i] + (signature->parameters[i].type == IR_I64 ? 2 : 1);
    function->signature = split_signature(function->arena, signature);
    bool has_wide = function->signature != signature;
    for (IrValue value = 1; value < function->instructions.count && !has_wide; value++)
        has_wide = ir_type_of(function, value) == IR_I64;
    if (!has_wide)
        return false;
    Splitter splitter = { .function = function, .pairs = IR_VALUE_ARRAY(function, Pair), .parameter_numbers = numbers };
    IR_EACH_BLOCK (block, function) {
        IrValue previous = 0;
        IR_EACH_IN_BLOCK (value, function, block) {
            splitter.builder = ir_builder_after(function, block, previous);
            if (ir_at(function, value)->operation > IR_ALIAS)
                split_instruction(&splitter, value);
            previous = value;
        }
    }
    fill_phis(&splitter);
    return true;
}
