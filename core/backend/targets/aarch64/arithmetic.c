/* Constants, arithmetic and conversions. */
#include "core/backend/targets/aarch64/aarch64.h"

enum {
    ADD_IMMEDIATE = 0x11000000,
    SUBTRACTS = 1 << 30,
    SETS_FLAGS = 1 << 29,
    SIGNED_FIELD = 0x13000000,
    UNSIGNED_FIELD = 0x53000000
};

/* A logical immediate is a rotated run of ones, repeated. Returns its fields N, immr and imms in place, or -1. */
static int64_t logical_immediate(uint8_t size, uint64_t value)
{
    if (size == 4)
        value = (value & UINT32_MAX) * 0x100000001U;
    if (!value || value == UINT64_MAX)
        return -1;
    unsigned width = 64;
    while (width > 2 && value == (value >> width / 2 | value << (64 - width / 2)))
        width /= 2;
    uint64_t mask = UINT64_MAX >> (64 - width), element = value & mask;
    unsigned ones = (unsigned)__builtin_popcountll(element);
    uint64_t run = (1ULL << ones) - 1;
    for (unsigned rotation = 0; rotation < width; rotation++)
        if (((run >> rotation | run << ((width - rotation) & (width - 1))) & mask) == element)
            return (width == 64) << 22 | rotation << 16 | ((-2 * width | (ones - 1)) & 63) << 10;
    return -1;
}

static uint64_t magnitude(int64_t number)
{
    return number < 0 ? -(uint64_t)number : (uint64_t)number;
}

static bool is_short_addend(int64_t number)
{
    return magnitude(number) <= 0xfff || !(magnitude(number) & ~0xfff000ULL);
}

bool aarch64_takes_immediate(IrOperation operation, uint8_t size, int64_t immediate)
{
    if (operation == IR_AND || operation == IR_OR || operation == IR_XOR)
        return logical_immediate(size, (uint64_t)immediate) >= 0;
    if (operation == IR_ADD || operation == IR_SUBTRACT || ir_is_integer_comparison(operation))
        return is_short_addend(immediate);
    return ir_operations[operation].shape == IR_SHAPE_SHIFT;
}

static unsigned halves_equal_to(uint64_t value, uint8_t size, uint16_t half)
{
    unsigned count = 0;
    for (unsigned i = 0; i < size / 2U; i++)
        count += (uint16_t)(value >> 16 * i) == half;
    return count;
}

void aarch64_set_number(Code *code, Register to, uint8_t size, int64_t number)
{
    enum { MOVN = 0x12800000, MOVZ = 0x52800000, MOVK = 0x72800000, ORR_IMMEDIATE = 0x32000000 };
    uint64_t value = (uint64_t)number;
    unsigned zeros = halves_equal_to(value, size, 0), ones = halves_equal_to(value, size, 0xffff);
    int64_t pattern = MAXIMUM(zeros, ones) + 1 < size / 2U ? logical_immediate(size, value) : -1;
    if (pattern >= 0) {
        put(code, ORR_IMMEDIATE | wide(size) | (uint32_t)pattern, to, ZERO, 0);
        return;
    }
    uint16_t background = ones > zeros ? 0xffff : 0;
    bool is_first = true;
    for (unsigned i = size / 2U; i-- > 0;) {
        uint16_t half = (uint16_t)(value >> 16 * i);
        if (half == background && (i || !is_first))
            continue;
        uint32_t bits = !is_first ? MOVK | half << 5 : background ? MOVN | (uint16_t)~half << 5 : MOVZ | half << 5;
        arm_put(code, bits | wide(size) | i << 21 | to);
        is_first = false;
    }
}

static void move_to_float(Code *code, uint8_t size, Register to, Register from)
{
    put(code, 0x1e270000 | wide(size) | doubled(size), to, from, 0);
}

void aarch64_constant(Code *code, Register to, const MirConstant *constant)
{
    if (constant->symbol) {
        code_relocate(code, AARCH64_PAGE, constant->symbol, 0, constant->number);
        put(code, 0x90000000, to, 0, 0);
        code_relocate(code, AARCH64_PAGE_OFFSET, constant->symbol, 0, constant->number);
        put(code, ADD_IMMEDIATE | wide(8), to, to, 0);
    } else if (to < V0) {
        aarch64_set_number(code, to, MAXIMUM(constant->size, 4), constant->number);
    } else {
        if (constant->number)
            aarch64_set_number(code, SCRATCH, constant->size, constant->number);
        move_to_float(code, constant->size, to, constant->number ? SCRATCH : ZERO);
    }
}

void aarch64_move(Code *code, Register to, Register from)
{
    if (to >= V0)
        put(code, 0x1e604000, to, from, 0);
    else if (to == STACK || from == STACK)
        put(code, ADD_IMMEDIATE | wide(8), to, from, 0);
    else
        put(code, 0xaa000000, to, ZERO, from);
}

static Register in_register(Code *code, uint8_t size, RiscOperand operand)
{
    if (operand.reg != NO_REGISTER)
        return operand.reg;
    aarch64_set_number(code, SCRATCH, size, operand.immediate);
    return SCRATCH;
}

/* `variant` may have SUBTRACTS and SETS_FLAGS. Only the extended form of the register addition can name the stack. */
static void add(Code *code, uint32_t variant, uint8_t size, Register to, Register left, RiscOperand right)
{
    enum { ADD_SHIFTED = 0x0b000000, ADD_EXTENDED = 0x0b206000, HIGH_PART = 1 << 22 };
    uint64_t amount = magnitude(right.immediate);
    if (right.reg != NO_REGISTER || amount >> 24 || (variant & SETS_FLAGS && !is_short_addend(right.immediate))) {
        uint32_t form = left == STACK ? ADD_EXTENDED : ADD_SHIFTED | right.shift << 10;
        put(code, form | variant | wide(size), to, left, in_register(code, size, right));
        return;
    }
    uint32_t bits = (ADD_IMMEDIATE | variant | wide(size)) ^ (right.immediate < 0 ? SUBTRACTS : 0);
    if (amount >> 12)
        put(code, bits | HIGH_PART | (uint32_t)(amount >> 12) << 10, to, left, 0);
    if (amount & 0xfff || !amount)
        put(code, bits | (uint32_t)(amount & 0xfff) << 10, to, amount >> 12 ? to : left, 0);
}

void aarch64_compare(Code *code, RiscCondition condition)
{
    if (ir_is_float_comparison(condition.comparison))
        put(code, 0x1e202000 | doubled(condition.size), 0, condition.left, condition.right.reg);
    else
        add(code, SUBTRACTS | SETS_FLAGS, condition.size, ZERO, condition.left, condition.right);
}

static void combine_bits(Code *code, IrOperation operation, uint8_t size, Register to, Register left, RiscOperand right)
{
    uint32_t bits = (uint32_t)(operation - IR_AND) << 29 | wide(size);
    int64_t pattern = right.reg == NO_REGISTER ? logical_immediate(size, (uint64_t)right.immediate) : -1;
    if (pattern >= 0)
        put(code, 0x12000000 | bits | (uint32_t)pattern, to, left, 0);
    else
        put(code, 0x0a000000 | bits | right.shift << 10, to, left, in_register(code, size, right));
}

static void move_field(Code *code, uint32_t kind, uint8_t size, Register to, Register from, uint32_t rotation,
                       uint32_t last)
{
    put(code, kind | wide(size) | doubled(size) | rotation << 16 | last << 10, to, from, 0);
}

static void shift(Code *code, IrOperation operation, uint8_t size, Register to, Register left, RiscOperand right)
{
    uint32_t last = 8U * size - 1, count = (uint32_t)right.immediate & last;
    uint32_t kind = operation == IR_ROTATE_RIGHT ? 3 : operation - IR_SHIFT_LEFT;
    if (right.reg != NO_REGISTER)
        put(code, 0x1ac02000 | wide(size) | kind << 10, to, left, right.reg);
    else if (operation == IR_ROTATE_RIGHT)
        put(code, 0x13800000 | wide(size) | doubled(size) | count << 10, to, left, left);
    else if (operation == IR_SHIFT_LEFT)
        move_field(code, UNSIGNED_FIELD, size, to, left, -count & last, last - count);
    else
        move_field(code, operation == IR_SHIFT_RIGHT ? UNSIGNED_FIELD : SIGNED_FIELD, size, to, left, count, last);
}

static void multiply_high(Code *code, bool is_unsigned, uint8_t size, Register to, Register left, Register right)
{
    enum { SMULL = 0x9b207c00, SMULH = 0x9b407c00, UNSIGNED = 1 << 23 };
    put(code, (size == 8 ? SMULH : SMULL) | (is_unsigned ? UNSIGNED : 0), to, left, right);
    if (size == 4)
        move_field(code, UNSIGNED_FIELD, 8, to, to, 32, 63);
}

static void divide(Code *code, IrOperation operation, uint8_t size, Register to, Register left, Register right)
{
    enum { UDIV = 0x1ac00800, SDIV = 0x1ac00c00, MSUB = 0x1b008000 };
    bool wants_remainder = operation >= IR_REMAINDER;
    bool is_signed = operation == IR_DIVIDE || operation == IR_REMAINDER;
    put(code, (is_signed ? SDIV : UDIV) | wide(size), wants_remainder ? SCRATCH : to, left, right);
    if (wants_remainder)
        put(code, MSUB | wide(size) | left << 10, to, SCRATCH, right);
}

static void compute_unary(Code *code, IrOperation operation, uint8_t size, Register to, Register from)
{
    enum { RBIT = 0x5ac00000, REV = 0x5ac00800, CLZ = 0x5ac01000 };
    switch (operation) {
    case IR_NEGATE:
        put(code, 0x4b000000 | wide(size), to, ZERO, from);
        break;
    case IR_NOT:
        put(code, 0x2a200000 | wide(size), to, ZERO, from);
        break;
    case IR_BYTE_SWAP:
        put(code, REV | wide(size) | (size == 8) << 10, to, from, 0);
        break;
    case IR_LOWEST_BIT:
        put(code, RBIT | wide(size), to, from, 0);
        put(code, CLZ | wide(size), to, to, 0);
        break;
    default:
        ASSERT(operation == IR_HIGHEST_BIT);
        put(code, CLZ | wide(size), to, from, 0);
        combine_bits(code, IR_XOR, size, to, to, risc_immediate(8 * size - 1));
    }
}

static void compute_float(Code *code, IrOperation operation, uint8_t size, Register to, Register left, Register right)
{
    static const uint32_t encodings[IR_OPERATION_COUNT] = {
        [IR_FLOAT_ADD] = 0x1e202800,    [IR_FLOAT_SUBTRACT] = 0x1e203800, [IR_FLOAT_MULTIPLY] = 0x1e200800,
        [IR_FLOAT_DIVIDE] = 0x1e201800, [IR_FLOAT_NEGATE] = 0x1e214000,   [IR_FLOAT_ABSOLUTE] = 0x1e20c000,
        [IR_SQUARE_ROOT] = 0x1e21c000,
    };
    ASSERT(encodings[operation]);
    put(code, encodings[operation] | doubled(size), to, left, right == NO_REGISTER ? 0 : right);
}

void aarch64_compute(Code *code, IrOperation operation, uint8_t size, Register to, Register left, RiscOperand right)
{
    const IrOperationFacts *facts = &ir_operations[operation];
    if (facts->shape == IR_SHAPE_FLOAT)
        compute_float(code, operation, size, to, left, right.reg);
    else if (facts->shape == IR_SHAPE_SHIFT)
        shift(code, operation, size, to, left, right);
    else if (facts->operand_count == 1)
        compute_unary(code, operation, size, to, left);
    else if (operation <= IR_SUBTRACT)
        add(code, operation == IR_SUBTRACT ? SUBTRACTS : 0, size, to, left, right);
    else if (operation >= IR_AND)
        combine_bits(code, operation, size, to, left, right);
    else if (operation == IR_MULTIPLY)
        put(code, 0x1b007c00 | wide(size), to, left, right.reg);
    else if (operation <= IR_MULTIPLY_HIGH_UNSIGNED)
        multiply_high(code, operation == IR_MULTIPLY_HIGH_UNSIGNED, size, to, left, right.reg);
    else
        divide(code, operation, size, to, left, right.reg);
}

void aarch64_convert(Code *code, IrOperation operation, IrType to_type, IrType from_type, Register to, Register from,
                     Register spare)
{
    enum { FCVT = 0x1e224000, SCVTF = 0x1e220000, UCVTF = 0x1e230000, FRINTX = 0x1e274000, FCVTZS = 0x1e380000 };
    uint8_t to_size = (uint8_t)ir_type_size(to_type), from_size = (uint8_t)ir_type_size(from_type);
    switch (operation) {
    case IR_SIGN_EXTEND:
    case IR_ZERO_EXTEND:
        move_field(code, operation == IR_SIGN_EXTEND ? SIGNED_FIELD : UNSIGNED_FIELD, 8, to, from, 0,
                   8U * from_size - 1);
        break;
    case IR_REINTERPRET:
        if (to >= V0)
            move_to_float(code, to_size, to, from);
        else
            put(code, 0x1e260000 | wide(to_size) | doubled(to_size), to, from, 0);
        break;
    case IR_FLOAT_RESIZE:
        put(code, FCVT | doubled(from_size) | (to_size == 8) << 15, to, from, 0);
        break;
    case IR_SIGNED_TO_FLOAT:
    case IR_UNSIGNED_TO_FLOAT:
        put(code, (operation == IR_SIGNED_TO_FLOAT ? SCVTF : UCVTF) | wide(from_size) | doubled(to_size), to, from, 0);
        break;
    default:
        if (operation == IR_FLOAT_ROUND)
            put(code, FRINTX | doubled(from_size), spare, from, 0);
        put(code, FCVTZS | wide(to_size) | doubled(from_size), to, operation == IR_FLOAT_ROUND ? spare : from, 0);
    }
}
