/* Extended precision. An expression whose parts have one user each is computed on the x87's stack; any other value
 * rests in its slot. So the allocator need not know of the x87, and nothing is on its stack at a call or a branch. */
#include "core/backend/targets/x86/selector.h"

#define X87(first, second) ((first) | (second) << 8)
#define X87_MEMORY(opcode, extension) (X86_EXTENSION(extension) | (opcode))

enum {
    DEEPEST_EXPRESSION = 5, /* of the eight registers, a comparison and a conversion may take the rest */
    FLD_ZERO = X87(0xd9, 0xee),
    FLD_ONE = X87(0xd9, 0xe8),
    FSTP_TOP = X87(0xdd, 0xd8),
    FSTP_SECOND = X87(0xdd, 0xd9),
    FCOMIP = X87(0xdf, 0xf1),
    FCMOVE = X87(0xda, 0xc9),
    FLDCW = X87_MEMORY(0xd9, 5),
    FNSTCW = X87_MEMORY(0xd9, 7),
    FADD_SINGLE = X87_MEMORY(0xd8, 0),
    ROUND_TOWARDS_ZERO = 0xc00
};

static const uint32_t loads[IR_TYPE_COUNT] = { [IR_I32] = X87_MEMORY(0xdb, 0),
                                               [IR_I64] = X87_MEMORY(0xdf, 5),
                                               [IR_F32] = X87_MEMORY(0xd9, 0),
                                               [IR_F64] = X87_MEMORY(0xdd, 0),
                                               [IR_F80] = X87_MEMORY(0xdb, 5) };
static const uint32_t stores[IR_TYPE_COUNT] = { [IR_I32] = X87_MEMORY(0xdb, 3),
                                                [IR_I64] = X87_MEMORY(0xdf, 7),
                                                [IR_F32] = X87_MEMORY(0xd9, 3),
                                                [IR_F64] = X87_MEMORY(0xdd, 3),
                                                [IR_F80] = X87_MEMORY(0xdb, 7) };

/* These take their operands from the stack, the first one deeper, and leave the result. */
static const uint16_t operations[IR_OPERATION_COUNT] = {
    [IR_FLOAT_ADD] = X87(0xde, 0xc1),      [IR_FLOAT_SUBTRACT] = X87(0xde, 0xe9), [IR_FLOAT_MULTIPLY] = X87(0xde, 0xc9),
    [IR_FLOAT_DIVIDE] = X87(0xde, 0xf9),   [IR_FLOAT_NEGATE] = X87(0xd9, 0xe0),   [IR_FLOAT_ABSOLUTE] = X87(0xd9, 0xe1),
    [IR_SQUARE_ROOT] = X87(0xd9, 0xfa),    [IR_X87_SINE] = X87(0xd9, 0xfe),       [IR_X87_COSINE] = X87(0xd9, 0xff),
    [IR_X87_ARCTANGENT] = X87(0xd9, 0xf3), [IR_X87_LOGARITHM] = X87(0xd9, 0xf1),  [IR_X87_ROUND] = X87(0xd9, 0xfc)
};

static void push_at(Selector *selector, IrValue value, int depth);

static void emit_on_stack(Selector *selector, uint16_t bytes)
{
    x86_emit_bytes(selector, bytes, 2);
}

static void emit_on_memory(Selector *selector, uint32_t code, MirAddress address)
{
    emit(selector, X86_RM, code, 0);
    x86_attach_address(selector, address);
}

void x87_load(Selector *selector, IrType type, MirAddress address)
{
    emit_on_memory(selector, loads[type], address);
}

/* The x87 reports a fault only at its next instruction, so FWAIT makes that happen in the right place. */
void x87_pop_to_memory(Selector *selector, IrType type, MirAddress address)
{
    emit_on_memory(selector, stores[type], address);
    if (type != IR_F80)
        x86_emit_bytes(selector, 0x9b, 1);
}

void x87_pop_to_value(Selector *selector, IrValue result)
{
    IrType type = type_of(selector, result);
    if (!select_is_wanted(selector, result)) {
        emit_on_stack(selector, FSTP_TOP);
    } else if (!has_register(type)) {
        x87_pop_to_memory(selector, type, (MirAddress){ .slot = select_home(selector, result) });
    } else {
        MirAddress scratch = select_scratch(selector, 8, 8);
        x87_pop_to_memory(selector, type, scratch);
        x86_load_value(selector, result, scratch);
    }
}

static void push_constant(Selector *selector, const IrInstruction *constant)
{
    struct {
        uint64_t significand;
        uint16_t sign_exponent;
    } value = { constant->bits, constant->sign_exponent };
    if (!value.significand && !value.sign_exponent)
        emit_on_stack(selector, FLD_ZERO);
    else if (value.significand == (uint64_t)1 << 63 && value.sign_exponent == 0x3fff)
        emit_on_stack(selector, FLD_ONE);
    else
        x87_load(selector, IR_F80, x86_literal_address(selector, &value, ir_type_size(IR_F80)));
}

/* An integer is taken as signed. */
static void push_from_register(Selector *selector, IrValue value)
{
    IrType type = type_of(selector, value);
    Source source = x86_select_source(selector, value, ir_type_size(type));
    if (source.value) {
        source.address = select_scratch(selector, 8, 8);
        x86_store(selector, type, source.value, source.address);
    }
    x87_load(selector, type, source.address);
}

/* Loads the integer as signed, and adds 2^64 if that made it negative. Both steps are exact. */
static void push_unsigned(Selector *selector, IrValue value)
{
    static const float corrections[] = { 0, 0x1p64F };
    IrType word = selector->source->word;
    MirAddress scratch = select_scratch(selector, 8, 8);
    MirValue high = select_temporary(selector, IR_I32), sign = select_temporary(selector, word);
    x86_store_value(selector, value, scratch);
    x87_load(selector, IR_I64, scratch);
    x86_load(selector, IR_I32, high, address_plus(scratch, 4));
    set_immediate(x86_emit_in_place(selector, X86_SIZED | X86_EXTENSION(5) | 0xc1, 4, sign, high), 31, 1);
    MirConstant table = { .kind = CONSTANT_SYMBOL,
                          .size = word_size(selector),
                          .symbol = code_literal(selector->code, corrections, sizeof corrections) };
    emit_on_memory(selector, FADD_SINGLE,
                   (MirAddress){ .base = select_constant(selector, CLASS_INTEGER, table), .index = sign, .scale = 2 });
}

static void push_choice(Selector *selector, const IrInstruction *choice, int depth)
{
    uint32_t size = ir_type_size(type_of(selector, choice->operands[0]));
    push_at(selector, choice->operands[2], depth);
    push_at(selector, choice->operands[1], depth + 1);
    x86_set_arithmetic_immediate(emit(selector, X86_RM, 0, size), ALU_CMP, 0);
    x86_attach_source(selector, value_source(select_value(selector, choice->operands[0])), byte_flags(size));
    emit_on_stack(selector, FCMOVE);
    emit_on_stack(selector, FSTP_SECOND);
}

static bool is_computed_on_stack(IrOperation operation)
{
    return operations[operation] || operation == IR_LOAD || operation == IR_SELECT ||
           ir_operations[operation].shape == IR_SHAPE_CONVERSION;
}

/* `depth` registers are in use. */
static void compute(Selector *selector, IrValue value, int depth)
{
    const IrInstruction *instruction = select_at(selector, value);
    IrOperation operation = instruction->operation;
    if (operations[operation]) {
        for (int i = 0; i < ir_operations[operation].operand_count; i++)
            push_at(selector, instruction->operands[i], depth + i);
        emit_on_stack(selector, operations[operation]);
    } else if (operation == IR_LOAD) {
        x87_load(selector, IR_F80, x86_address(selector, instruction->a, instruction->offset));
    } else if (operation == IR_SELECT) {
        push_choice(selector, instruction, depth);
    } else if (operation == IR_UNSIGNED_TO_FLOAT) {
        push_unsigned(selector, instruction->a);
    } else {
        push_at(selector, instruction->a, depth);
    }
}

static void push_at(Selector *selector, IrValue value, int depth)
{
    enum { LONGEST_CHAIN = 256 }; /* bounds the recursion */
    const IrInstruction *instruction = select_at(selector, value);
    if (has_register(instruction->type)) {
        push_from_register(selector, value);
    } else if (instruction->operation == IR_CONSTANT) {
        push_constant(selector, instruction);
    } else if (depth < DEEPEST_EXPRESSION && is_computed_on_stack(instruction->operation) &&
               select_can_absorb(selector, value) && selector->current - value < LONGEST_CHAIN) {
        select_absorb(selector, value);
        compute(selector, value, depth);
    } else {
        x87_load(selector, IR_F80, (MirAddress){ .slot = select_home(selector, value) });
    }
}

void x87_push(Selector *selector, IrValue value)
{
    push_at(selector, value, 0);
}

void x87_compare(Selector *selector, IrValue left, IrValue right)
{
    push_at(selector, right, 0);
    push_at(selector, left, 1);
    emit_on_stack(selector, FCOMIP);
    emit_on_stack(selector, FSTP_TOP);
}

/* The baseline has no FISTTP, so the rounding mode changes for a moment. */
static void pop_truncated(Selector *selector, IrValue result)
{
    MirAddress saved = select_scratch(selector, 4, 4), changed = address_plus(saved, 2);
    MirValue control = select_temporary(selector, IR_I16), truncating = select_temporary(selector, IR_I16);
    emit_on_memory(selector, FNSTCW, saved);
    x86_load(selector, IR_I16, control, saved);
    x86_set_arithmetic_immediate(x86_emit_in_place(selector, 0, 4, truncating, control), ALU_OR, ROUND_TOWARDS_ZERO);
    x86_store(selector, IR_I16, truncating, changed);
    MirAddress integer = select_scratch(selector, 8, 8);
    emit_on_memory(selector, FLDCW, changed);
    emit_on_memory(selector, stores[type_of(selector, result)], integer);
    emit_on_memory(selector, FLDCW, saved);
    x86_load_value(selector, result, integer);
}

void x87_select(Selector *selector, IrValue value)
{
    compute(selector, value, 0);
    if (select_at(selector, value)->operation == IR_FLOAT_TRUNCATE)
        pop_truncated(selector, value);
    else
        x87_pop_to_value(selector, value);
}
