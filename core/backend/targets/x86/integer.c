/* Integer arithmetic. */
#include "core/backend/targets/x86/selector.h"

enum { SHIFT_ROL = 0, SHIFT_ROR = 1, SHIFT_SHL = 4, SHIFT_SHR = 5, SHIFT_SAR = 7 };

/* Tells whether the value's register is known to hold zeros above the value. Any 32-bit instruction leaves it so. */
static bool is_zero_extended(const Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    unsigned shape = ir_operations[instruction->operation].shape;
    if (instruction->operation == IR_LOAD || shape == IR_SHAPE_INTEGER_TEST || shape == IR_SHAPE_FLOAT_TEST)
        return true;
    if (instruction->operation == IR_ZERO_EXTEND)
        return true;
    bool is_computed = shape == IR_SHAPE_INTEGER || shape == IR_SHAPE_SHIFT || instruction->operation == IR_SIGN_EXTEND;
    return instruction->type == IR_I32 && is_computed && instruction->operation != IR_LOWEST_BIT &&
           instruction->operation != IR_HIGHEST_BIT;
}

IrValue x86_same_register(const Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    return instruction->operation == IR_ZERO_EXTEND && is_zero_extended(selector, instruction->a) ? instruction->a : 0;
}

void x86_extend_into(Selector *selector, MirValue result, IrValue value, IrType type, bool is_signed)
{
    static const uint32_t codes[2][3] = { { X86_MOVZX_BYTE, X86_MOVZX_WORD, X86_MOV_FROM_RM },
                                          { X86_MOVSX_BYTE, X86_MOVSX_WORD, X86_MOVSXD } };
    IrType from = type_of(selector, value);
    uint32_t size = ir_type_size(from);
    x86_emit_unary(selector, codes[is_signed][from - IR_I8], is_signed ? register_size(type) : 4, result,
                   x86_select_source(selector, value, size), byte_flags(size));
}

MirValue x86_extend(Selector *selector, IrValue value, IrType type, bool is_signed)
{
    if (type_of(selector, value) >= type || (!is_signed && is_zero_extended(selector, value)))
        return select_value(selector, value);
    MirValue result = select_temporary(selector, type);
    x86_extend_into(selector, result, value, type, is_signed);
    return result;
}

bool x86_find_arithmetic(IrOperation operation, X86Arithmetic *arithmetic)
{
    static const uint8_t table[IR_OPERATION_COUNT] = { [IR_ADD] = ALU_ADD + 1,
                                                       [IR_SUBTRACT] = ALU_SUB + 1,
                                                       [IR_AND] = ALU_AND + 1,
                                                       [IR_OR] = ALU_OR + 1,
                                                       [IR_XOR] = ALU_XOR + 1 };
    *arithmetic = (X86Arithmetic)(table[operation] - 1);
    return table[operation];
}

static void select_two_operands(Selector *selector, IrValue value, uint32_t code)
{
    const IrInstruction *instruction = select_at(selector, value);
    IrValue left = instruction->a, right = instruction->b;
    bool commutes = ir_operation_has(instruction->operation, IR_COMMUTES);
    uint8_t size = register_size(instruction->type);
    if (commutes && x86_is_absorbable_load(selector, left) && !x86_is_absorbable_load(selector, right)) {
        left = instruction->b;
        right = instruction->a;
    }
    x86_emit_binary(selector, code, size, select_value(selector, value), select_value(selector, left),
                    x86_select_source(selector, right, size), commutes);
}

/* An AND with a low mask is an extension, which needs no copy. */
static bool select_mask(Selector *selector, IrValue value, int64_t mask)
{
    uint32_t code = mask == 0xff ? X86_MOVZX_BYTE : mask == 0xffff ? X86_MOVZX_WORD : X86_MOV_FROM_RM;
    if (code == X86_MOV_FROM_RM && mask != 0xffffffff)
        return false;
    x86_emit_unary(selector, code, 4, select_value(selector, value),
                   value_source(select_value(selector, select_at(selector, value)->a)),
                   mask == 0xff ? MIR_RESTRICTED : 0);
    return true;
}

static void select_arithmetic(Selector *selector, IrValue value, X86Arithmetic operation)
{
    const IrInstruction *instruction = select_at(selector, value);
    uint8_t size = register_size(instruction->type);
    int64_t constant;
    bool is_constant = ir_is_integer(selector->source, instruction->b, &constant);
    if (is_constant && operation == ALU_AND) {
        if (select_mask(selector, value, constant))
            return;
        if (constant >= 0 && constant <= UINT32_MAX) {
            size = 4;
            constant = (int32_t)constant;
        }
    }
    if (!is_constant || !x86_fits_32(constant)) {
        select_two_operands(selector, value, X86_ALU_FROM_RM(operation));
        return;
    }
    MirValue result = select_value(selector, value), left = select_value(selector, instruction->a);
    x86_set_arithmetic_immediate(x86_emit_in_place(selector, 0, size, result, left), operation, constant);
}

static void select_add(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    uint8_t size = register_size(instruction->type);
    MirAddress address;
    int64_t constant = 0;
    bool is_constant = is_immediate(selector, instruction->b, &constant);
    bool takes_load =
        !is_constant && size == ir_type_size(instruction->type) &&
        (x86_is_absorbable_load(selector, instruction->a) || x86_is_absorbable_load(selector, instruction->b));
    if (x86_match_lea(selector, value, &address)) {
        x86_emit_unary(selector, X86_LEA, size, select_value(selector, value), (Source){ .address = address }, 0);
    } else if (takes_load) {
        select_two_operands(selector, value, X86_ALU_FROM_RM(ALU_ADD));
    } else {
        emit(selector, X86_ADD, 0, size)->immediate = constant;
        select_operand(selector, select_value(selector, value), MIR_DEFINE);
        select_operand(selector, select_value(selector, instruction->a), 0);
        if (!is_constant)
            select_operand(selector, select_value(selector, instruction->b), MIR_MEMORY);
    }
}

static void select_multiply(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    uint8_t size = register_size(instruction->type);
    int64_t factor;
    if (!is_immediate(selector, instruction->b, &factor)) {
        select_two_operands(selector, value, X86_IMUL);
    } else if (factor == 3 || factor == 5 || factor == 9) {
        MirValue source = select_value(selector, instruction->a);
        MirAddress sum = { .base = source, .index = source, .scale = __builtin_ctzll(factor - 1) };
        x86_emit_unary(selector, X86_LEA, size, select_value(selector, value), (Source){ .address = sum }, 0);
    } else {
        x86_emit_unary(selector, X86_SIZED | (x86_fits_8(factor) ? 0x6b : 0x69), size, select_value(selector, value),
                       x86_select_source(selector, instruction->a, size), 0);
        set_immediate(&VECTOR_LAST(&selector->function->instructions), factor, x86_fits_8(factor) ? 1 : 4);
    }
}

static void emit_shift(Selector *selector, unsigned shift, uint8_t size, MirValue result, MirValue source, int count)
{
    set_immediate(x86_emit_in_place(selector, X86_ANY_SIZE | X86_EXTENSION(shift) | 0xc1, size, result, source), count,
                  1);
}

static void select_multiply_high(Selector *selector, IrValue value, bool is_signed)
{
    const IrInstruction *instruction = select_at(selector, value);
    uint8_t size = register_size(instruction->type);
    MirValue left = x86_extend(selector, instruction->a, IR_I32, is_signed);
    MirValue right = x86_extend(selector, instruction->b, IR_I32, is_signed);
    if (instruction->type < IR_I32) {
        MirValue product = select_temporary(selector, IR_I32);
        x86_emit_binary(selector, X86_IMUL, size, product, left, value_source(right), true);
        emit_shift(selector, SHIFT_SHR, size, select_value(selector, value), product,
                   (int)ir_type_bits(instruction->type));
        return;
    }
    emit(selector, X86_RM, is_signed ? X86_WIDE_IMUL : X86_WIDE_MUL, size)->clobbers = REGISTER_BIT(RAX);
    select_fixed(selector, select_value(selector, value), MIR_DEFINE, RDX);
    select_fixed(selector, right, 0, RAX);
    select_operand(selector, left, MIR_MEMORY);
}

static void select_division(Selector *selector, IrValue value, bool is_signed, Register result)
{
    const IrInstruction *instruction = select_at(selector, value);
    uint8_t size = register_size(instruction->type);
    MirValue dividend = x86_extend(selector, instruction->a, IR_I32, is_signed);
    MirValue divisor = x86_extend(selector, instruction->b, IR_I32, is_signed);
    MirValue high = is_signed ? select_temporary(selector, instruction->type) : select_integer(selector, 0);
    if (is_signed) {
        emit(selector, X86_BARE, X86_SIZED | X86_NO_MODRM | 0x99, size);
        select_fixed(selector, high, MIR_DEFINE, RDX);
        select_fixed(selector, dividend, 0, RAX);
    }
    emit(selector, X86_RM, X86_ANY_SIZE | X86_EXTENSION(is_signed ? 7 : 6) | 0xf7, size)->clobbers =
        REGISTER_BIT(RAX) | REGISTER_BIT(RDX);
    select_fixed(selector, select_value(selector, value), MIR_DEFINE, result);
    select_fixed(selector, dividend, 0, RAX);
    select_fixed(selector, high, 0, RDX);
    select_operand(selector, divisor, MIR_MEMORY);
}

/* The CPU masks the count of a 32-bit or 64-bit shift, so an AND that does no more is left out. */
static MirValue select_shift_count(Selector *selector, IrValue count, IrType type)
{
    const IrInstruction *instruction = select_at(selector, count);
    int64_t mask = ir_type_bits(type) - 1, constant;
    if (type < IR_I32) {
        MirValue masked = select_temporary(selector, IR_I32);
        x86_set_arithmetic_immediate(x86_emit_in_place(selector, 0, 4, masked, select_value(selector, count)), ALU_AND,
                                     mask);
        return masked;
    }
    if (instruction->operation == IR_AND && is_immediate(selector, instruction->b, &constant) && !(mask & ~constant))
        count = instruction->a;
    return select_value(selector, count);
}

static void select_shift(Selector *selector, IrValue value, unsigned shift)
{
    const IrInstruction *instruction = select_at(selector, value);
    IrType type = instruction->type;
    uint8_t size = shift <= SHIFT_ROR ? ir_type_size(type) : register_size(type);
    MirValue source = shift <= SHIFT_SHL ? select_value(selector, instruction->a)
                                         : x86_extend(selector, instruction->a, IR_I32, shift == SHIFT_SAR);
    MirValue result = select_value(selector, value);
    int64_t count;
    if (!ir_is_integer(selector->source, instruction->b, &count)) {
        MirValue masked = select_shift_count(selector, instruction->b, type);
        x86_emit_in_place(selector, X86_ANY_SIZE | X86_EXTENSION(shift) | 0xd3, size, result, source);
        select_fixed(selector, masked, 0, RCX);
    } else if (shift == SHIFT_SHL && count == 1) {
        emit(selector, X86_ADD, 0, size);
        select_operand(selector, result, MIR_DEFINE);
        select_operand(selector, source, 0);
        select_operand(selector, source, 0);
    } else {
        emit_shift(selector, shift, size, result, source, (int)(count & (ir_type_bits(type) - 1)));
    }
}

static MirValue apply(Selector *selector, uint32_t code, uint8_t size, MirValue left, MirValue right)
{
    MirValue result = select_temporary(selector, IR_I32);
    x86_emit_binary(selector, code, size, result, left, value_source(right), false);
    return result;
}

static MirValue shifted_right(Selector *selector, uint8_t size, MirValue source, int count)
{
    MirValue result = select_temporary(selector, IR_I32);
    emit_shift(selector, SHIFT_SHR, size, result, source, count);
    return result;
}

static MirValue repeated_byte(Selector *selector, uint8_t size, uint8_t byte)
{
    return select_integer(selector, (int64_t)(0x0101010101010101U * byte >> (64 - 8 * size)));
}

/* The baseline has no POPCNT: this sums pairs, nibbles and then bytes. */
static void select_population_count(Selector *selector, IrValue value)
{
    const uint32_t and_code = X86_ALU_FROM_RM(ALU_AND), add_code = X86_ALU_FROM_RM(ALU_ADD);
    uint8_t size = register_size(type_of(selector, value));
    MirValue bits = x86_extend(selector, select_at(selector, value)->a, IR_I32, false);
    MirValue odd =
        apply(selector, and_code, size, shifted_right(selector, size, bits, 1), repeated_byte(selector, size, 0x55));
    MirValue pairs = apply(selector, X86_ALU_FROM_RM(ALU_SUB), size, bits, odd);
    MirValue pair_mask = repeated_byte(selector, size, 0x33);
    MirValue upper = apply(selector, and_code, size, shifted_right(selector, size, pairs, 2), pair_mask);
    MirValue nibbles = apply(selector, add_code, size, apply(selector, and_code, size, pairs, pair_mask), upper);
    MirValue sums = apply(selector, add_code, size, shifted_right(selector, size, nibbles, 4), nibbles);
    MirValue bytes = apply(selector, and_code, size, sums, repeated_byte(selector, size, 0x0f));
    MirValue total = apply(selector, X86_IMUL, size, bytes, repeated_byte(selector, size, 1));
    emit_shift(selector, SHIFT_SHR, size, select_value(selector, value), total, 8 * size - 8);
}

static void select_one_operand(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    IrOperation operation = instruction->operation;
    uint8_t size = register_size(instruction->type);
    MirValue result = select_value(selector, value);
    if (operation == IR_LOWEST_BIT || operation == IR_HIGHEST_BIT) {
        /* With the prefix, newer CPUs run BSF as the faster TZCNT, which differs only for zero. */
        uint32_t code = X86_SIZED | X86_MAP_0F | (operation == IR_LOWEST_BIT ? X86_PREFIX_F3 | 0xbc : 0xbd);
        x86_emit_unary(selector, code, size, result, value_source(x86_extend(selector, instruction->a, IR_I32, false)),
                       0);
        return;
    }
    MirValue source = select_value(selector, instruction->a);
    if (operation != IR_BYTE_SWAP)
        x86_emit_in_place(selector, X86_ANY_SIZE | X86_EXTENSION(operation == IR_NOT ? 2 : 3) | 0xf7, size, result,
                          source);
    else if (instruction->type >= IR_I32)
        x86_emit_in_place(selector, X86_SIZED | X86_IN_OPCODE | X86_MAP_0F | 0xc8, size, result, source);
    else
        emit_shift(selector, SHIFT_ROL, ir_type_size(instruction->type), result, source, 8);
}

void x86_select_integer(Selector *selector, IrValue value)
{
    static const uint8_t shifts[] = { SHIFT_SHL, SHIFT_SHR, SHIFT_SAR, SHIFT_ROL, SHIFT_ROR };
    IrOperation operation = select_at(selector, value)->operation;
    X86Arithmetic arithmetic;
    if (operation == IR_ADD)
        select_add(selector, value);
    else if (x86_find_arithmetic(operation, &arithmetic))
        select_arithmetic(selector, value, arithmetic);
    else if (ir_operations[operation].shape == IR_SHAPE_SHIFT)
        select_shift(selector, value, shifts[operation - IR_SHIFT_LEFT]);
    else if (operation == IR_MULTIPLY)
        select_multiply(selector, value);
    else if (operation == IR_MULTIPLY_HIGH || operation == IR_MULTIPLY_HIGH_UNSIGNED)
        select_multiply_high(selector, value, operation == IR_MULTIPLY_HIGH);
    else if (operation == IR_DIVIDE || operation == IR_DIVIDE_UNSIGNED)
        select_division(selector, value, operation == IR_DIVIDE, RAX);
    else if (operation == IR_REMAINDER || operation == IR_REMAINDER_UNSIGNED)
        select_division(selector, value, operation == IR_REMAINDER, RDX);
    else if (operation == IR_POPULATION_COUNT)
        select_population_count(selector, value);
    else
        select_one_operand(selector, value);
}
