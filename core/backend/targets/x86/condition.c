/* Tests. Each is made just before the instruction that reads its flags, so flags are never live across others. */
#include "core/backend/targets/x86/selector.h"

static void emit_flags(Selector *selector, uint32_t code, uint8_t size, MirValue left, Source right)
{
    emit(selector, X86_REGISTER_AND_RM, code, size);
    select_operand(selector, left, byte_flags(size));
    x86_attach_source(selector, right, byte_flags(size));
}

static bool is_here(const Selector *selector, IrValue value)
{
    return select_at(selector, value)->block == select_at(selector, selector->current)->block;
}

/* Matches `(bits >> number) & 1` and `bits & (1 << number)`. */
static bool test_bit(Selector *selector, const IrInstruction *conjunction)
{
    for (int side = 0; side < 2 && conjunction->type >= IR_I32; side++) {
        IrValue shifted = conjunction->operands[side], other = conjunction->operands[!side];
        const IrInstruction *shift = select_at(selector, shifted);
        bool is_left = shift->operation == IR_SHIFT_LEFT;
        int64_t constant;
        if ((!is_left && shift->operation != IR_SHIFT_RIGHT) || !is_here(selector, shifted) ||
            ir_is_integer(selector->source, shift->b, &constant) ||
            !ir_is_integer(selector->source, is_left ? shift->a : other, &constant) || constant != 1)
            continue;
        emit(selector, X86_REGISTER_AND_RM, X86_SIZED | X86_MAP_0F | 0xa3, ir_type_size(conjunction->type));
        select_operand(selector, select_value(selector, shift->b), 0);
        select_operand(selector, select_value(selector, is_left ? other : shift->a), 0);
        return true;
    }
    return false;
}

static X86Condition test_conjunction(Selector *selector, const IrInstruction *conjunction)
{
    uint8_t size = ir_type_size(conjunction->type);
    int64_t mask;
    if (test_bit(selector, conjunction))
        return X86_BELOW;
    if (!is_immediate(selector, conjunction->b, &mask)) {
        emit_flags(selector, X86_TEST, size, select_value(selector, conjunction->b),
                   x86_select_source(selector, conjunction->a, size));
        return X86_NOT_EQUAL;
    }
    Source bits = x86_select_source(selector, conjunction->a, size);
    if (mask >= 0 && mask <= 0xff)
        size = 1;
    set_immediate(emit(selector, X86_RM, X86_TEST_IMMEDIATE, size), mask, size);
    x86_attach_source(selector, bits, byte_flags(size));
    return X86_NOT_EQUAL;
}

static void compare_with_immediate(Selector *selector, IrValue value, int64_t immediate)
{
    uint8_t size = ir_type_size(type_of(selector, value));
    Source source = x86_select_source(selector, value, size);
    if (!immediate && source.value) {
        emit_flags(selector, X86_TEST, size, source.value, source);
        return;
    }
    x86_set_arithmetic_immediate(emit(selector, X86_RM, 0, size), ALU_CMP, immediate);
    x86_attach_source(selector, source, byte_flags(size));
}

static X86Condition test_for_zero(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    if (instruction->operation == IR_AND && selector->values[value].use_count == 1 && is_here(selector, value))
        return test_conjunction(selector, instruction);
    compare_with_immediate(selector, value, 0);
    return X86_NOT_EQUAL;
}

static X86Condition compare_integers(Selector *selector, const IrInstruction *comparison)
{
    static const uint8_t conditions[] = { X86_EQUAL,   X86_NOT_EQUAL,  X86_LESS,  X86_GREATER_EQUAL,
                                          X86_GREATER, X86_LESS_EQUAL, X86_BELOW, X86_ABOVE_EQUAL,
                                          X86_ABOVE,   X86_BELOW_EQUAL };
    IrOperation operation = comparison->operation;
    IrValue left = comparison->a, right = comparison->b;
    uint8_t size = ir_type_size(type_of(selector, left));
    int64_t immediate;
    if (is_immediate(selector, right, &immediate)) {
        if (!immediate && (operation == IR_EQUAL || operation == IR_NOT_EQUAL))
            return x86_select_condition(selector, left) ^ (operation == IR_EQUAL);
        compare_with_immediate(selector, left, immediate);
        return conditions[operation - IR_EQUAL];
    }
    if (x86_is_absorbable_load(selector, left) && !x86_is_absorbable_load(selector, right)) {
        left = comparison->b;
        right = comparison->a;
        operation = ir_comparison_swapped(operation);
    }
    emit_flags(selector, X86_ALU_FROM_RM(ALU_CMP), size, select_value(selector, left),
               x86_select_source(selector, right, size));
    return conditions[operation - IR_EQUAL];
}

static X86Condition test_overflow(Selector *selector, const IrInstruction *test)
{
    IrOperation operation = test->operation;
    IrType type = type_of(selector, test->a);
    uint8_t size = ir_type_size(type);
    MirValue left = select_value(selector, test->a), right = select_value(selector, test->b);
    bool is_unsigned_product = operation == IR_MULTIPLY_OVERFLOWS_UNSIGNED;
    if (is_unsigned_product || (operation == IR_MULTIPLY_OVERFLOWS && size == 1)) {
        emit(selector, X86_RM, is_unsigned_product ? X86_WIDE_MUL : X86_WIDE_IMUL, size)->clobbers =
            REGISTER_BIT(RAX) | REGISTER_BIT(RDX);
        select_fixed(selector, left, 0, RAX);
        select_operand(selector, right, MIR_MEMORY | byte_flags(size));
    } else if (operation == IR_SUBTRACT_OVERFLOWS) {
        emit_flags(selector, X86_ALU_FROM_RM(ALU_CMP), size, left, value_source(right));
    } else {
        x86_emit_binary(selector, operation == IR_MULTIPLY_OVERFLOWS ? X86_IMUL : X86_ALU_FROM_RM(ALU_ADD), size,
                        select_temporary(selector, type), left, value_source(right), true);
    }
    return operation == IR_ADD_OVERFLOWS_UNSIGNED ? X86_BELOW : X86_OVERFLOW;
}

/* An unordered result sets the carry, so only "above" and "above or equal" are false for it by themselves. */
static X86Condition compare_floats(Selector *selector, const IrInstruction *comparison)
{
    IrOperation operation = comparison->operation;
    bool is_swapped = operation == IR_FLOAT_LESS || operation == IR_FLOAT_LESS_EQUAL;
    IrValue left = comparison->operands[is_swapped], right = comparison->operands[!is_swapped];
    uint8_t size = ir_type_size(type_of(selector, left));
    if (type_of(selector, left) == IR_F80)
        x87_compare(selector, left, right);
    else
        emit_flags(selector, X86_PACKED | X86_MAP_0F | 0x2f, size, select_value(selector, left),
                   x86_select_source(selector, right, size));
    if (operation == IR_FLOAT_EQUAL || operation == IR_FLOAT_NOT_EQUAL)
        return operation == IR_FLOAT_EQUAL ? X86_FLOAT_EQUAL : X86_FLOAT_NOT_EQUAL;
    return operation == IR_FLOAT_LESS || operation == IR_FLOAT_GREATER ? X86_ABOVE : X86_ABOVE_EQUAL;
}

static X86Condition make_test(Selector *selector, const IrInstruction *test)
{
    if (ir_is_float_comparison(test->operation))
        return compare_floats(selector, test);
    return ir_is_integer_comparison(test->operation) ? compare_integers(selector, test) : test_overflow(selector, test);
}

/* A test with several users is made for each, if it reads nothing that only one of them could absorb. */
static bool can_repeat(const Selector *selector, IrValue value)
{
    const IrInstruction *test = select_at(selector, value);
    int64_t immediate;
    if (!ir_is_integer_comparison(test->operation) || !is_here(selector, value))
        return false;
    bool looks_inside = ir_is_integer(selector->source, test->b, &immediate) && !immediate;
    return !looks_inside && select_at(selector, test->a)->operation != IR_LOAD &&
           select_at(selector, test->b)->operation != IR_LOAD;
}

X86Condition x86_select_condition(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    unsigned shape = ir_operations[instruction->operation].shape;
    bool is_sole_user = selector->values[value].use_count == 1 && is_here(selector, value);
    if (shape == IR_SHAPE_FLOAT_TEST && select_can_absorb(selector, value)) {
        select_absorb(selector, value);
        return compare_floats(selector, instruction);
    }
    if (shape == IR_SHAPE_INTEGER_TEST && (is_sole_user || can_repeat(selector, value)))
        return make_test(selector, instruction);
    return test_for_zero(selector, value);
}

static void emit_set(Selector *selector, MirValue result, X86Condition condition)
{
    select_emit(selector, (MirInstruction){ .opcode = X86_SET, .variant = condition, .form = FORM_READS_FLAGS });
    select_operand(selector, result, MIR_DEFINE | MIR_RESTRICTED);
    if (condition >= X86_FLOAT_EQUAL)
        select_operand(selector, select_temporary(selector, IR_I8), MIR_DEFINE | MIR_RESTRICTED);
}

void x86_select_test(Selector *selector, IrValue value)
{
    emit_set(selector, select_value(selector, value), make_test(selector, select_at(selector, value)));
}

void x86_select_choice(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    X86Condition condition = x86_select_condition(selector, instruction->operands[0]);
    if (condition >= X86_FLOAT_EQUAL) {
        MirValue truth = select_temporary(selector, IR_I8);
        emit_set(selector, truth, condition);
        emit_flags(selector, X86_TEST, 4, truth, value_source(truth));
        condition = X86_NOT_EQUAL;
    }
    /* The register of a phi's old value is best overwritten. */
    bool is_swapped = select_at(selector, instruction->operands[1])->operation == IR_PHI;
    select_emit(selector, (MirInstruction){ .opcode = X86_MOVE_IF,
                                            .size = register_size(instruction->type),
                                            .variant = condition ^ is_swapped,
                                            .form = FORM_READS_FLAGS });
    select_operand(selector, select_value(selector, value), MIR_DEFINE | MIR_TIED);
    select_operand(selector, select_value(selector, instruction->operands[2 - is_swapped]), 0);
    select_operand(selector, select_value(selector, instruction->operands[1 + is_swapped]),
                   ir_type_is_float(instruction->type) ? 0 : MIR_MEMORY);
}
