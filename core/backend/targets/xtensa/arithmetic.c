/* Constants, moves and integer operations. */
#include "core/backend/targets/xtensa/xtensa.h"

enum {
    AND = 0x100000,
    OR = 0x200000,
    XOR = 0x300000,
    NEG = 0x600000,
    ADD = 0x800000,
    SUB = 0xc00000,
    MULL = 0x820000,
    QUOU = 0xc20000,
    QUOS = 0xd20000,
    REMU = 0xe20000,
    REMS = 0xf20000,
    SEXT = 0x230000,
    SSR = 0x400000,
    SSL = 0x401000,
    SSAI = 0x404000,
    NSAU = 0x40f000,
    SLLI = 0x010000,
    SRAI = 0x210000,
    SRLI = 0x410000,
    SRC = 0x810000,
    SRL = 0x910000,
    SLL = 0xa10000,
    SRA = 0xb10000,
    EXTUI = 0x040000,
    L32R = 0x01,
    MOVI = 0xa002,
    ADDI = 0xc002,
    ADDMI = 0xd002,
    ADD_N = 0x0a,
    ADDI_N = 0x0b,
    MOVI_N = 0x0c,
    MOV_N = 0x0d
};

/* How far back a literal may be, less a margin; and the most by which a branch may yet grow without being a far one. */
enum { LITERAL_REACH = 1 << 18, SAFE_REACH = LITERAL_REACH / 2, BRANCH_GROWTH = 48 };

void xtensa_move(Code *code, Register to, Register from)
{
    xtensa_put(code, MOV_N | xtensa_fields(0, from, to));
}

/* Literals lie before the routine. Far into a very long one, each lies just before its load, and is jumped over. */
static void load_literal(Code *code, Register to, Name symbol, int64_t number)
{
    if (code->bytes.length + (size_t)BRANCH_GROWTH * code->gaps.count + 4 * (size_t)code->pool.count < SAFE_REACH) {
        code_relocate(code, XTENSA_RELOCATION_LITERAL, code_pool_name(code), 0, code_pool_word(code, symbol, number));
        xtensa_put(code, L32R | to << 4);
        return;
    }
    Label after = code_new_label(code);
    code_branch(code, XTENSA_JUMP, after);
    code_align(code, 4);
    if (symbol)
        code_relocate(code, RELOCATION_ADDRESS, symbol, 0, number);
    buffer_put_u32(&code->bytes, symbol ? 0 : (uint32_t)number);
    code_bind_label(code, after);
    xtensa_put(code, L32R | to << 4 | 0xffff00);
}

bool xtensa_apply_relocation(const LinkFixup *fixup)
{
    int64_t distance = (int64_t)(fixup->value - align_up(fixup->address, 4));
    uint16_t words = (uint16_t)(distance / 4);
    if (fixup->kind != XTENSA_RELOCATION_LITERAL || fixup->room < 3 || distance >= 0 || distance < -LITERAL_REACH)
        return false;
    memcpy(fixup->place + 1, &words, sizeof words);
    return true;
}

const uint16_t xtensa_elf_relocations[RELOCATION_KEEP] = {
    [RELOCATION_ADDRESS] = 1,     /* R_XTENSA_32 */
    [RELOCATION_RELATIVE32] = 14, /* R_XTENSA_32_PCREL */
};

void xtensa_integer(Code *code, Register to, int64_t number)
{
    int32_t value = (int32_t)number;
    if (value >= -32 && value <= 95)
        xtensa_put(code, MOVI_N | xtensa_fields(value, to, value >> 4 & 7));
    else if (value >= -2048 && value <= 2047)
        xtensa_put(code, MOVI | xtensa_fields(0, value >> 8, to) | (value & 0xff) << 16);
    else
        load_literal(code, to, 0, value);
}

void xtensa_constant(Code *code, Register to, const MirConstant *constant)
{
    if (constant->symbol)
        load_literal(code, to, constant->symbol, constant->number);
    else
        xtensa_integer(code, to, constant->number);
}

static void extract(Code *code, Register to, Register from, unsigned first_bit, unsigned width)
{
    xtensa_put(code, EXTUI | (width - 1) << 20 | (first_bit >> 4) << 16 | xtensa_fields(to, first_bit, from));
}

static void shift_by_constant(Code *code, IrOperation operation, Register to, Register from, unsigned count)
{
    if (operation == IR_SHIFT_LEFT) {
        xtensa_put(code, SLLI | ((32 - count) >> 4) << 20 | xtensa_fields(to, from, 32 - count));
    } else if (operation == IR_SHIFT_RIGHT_SIGNED) {
        xtensa_put(code, SRAI | (count >> 4) << 20 | xtensa_fields(to, count, from));
    } else if (operation == IR_ROTATE_RIGHT) {
        xtensa_put(code, SSAI | xtensa_fields(0, count, count >> 4));
        xtensa_put(code, SRC | xtensa_fields(to, from, from));
    } else if (count < 16) {
        xtensa_put(code, SRLI | xtensa_fields(to, count, from));
    } else {
        extract(code, to, from, count, 32 - count);
    }
}

static void shift_by_register(Code *code, IrOperation operation, Register to, Register from, Register count)
{
    xtensa_put(code, (operation == IR_SHIFT_LEFT ? SSL : SSR) | xtensa_fields(0, count, 0));
    if (operation == IR_SHIFT_LEFT)
        xtensa_put(code, SLL | xtensa_fields(to, from, 0));
    else if (operation == IR_ROTATE_RIGHT)
        xtensa_put(code, SRC | xtensa_fields(to, from, from));
    else
        xtensa_put(code, (operation == IR_SHIFT_RIGHT ? SRL : SRA) | xtensa_fields(to, 0, from));
}

static bool is_near_addend(int64_t number)
{
    return number >= -32768 && number < 32640;
}

static bool is_short_mask(int64_t number)
{
    return number > 0 && number <= 0xffff && is_power_of_two((uint64_t)number + 1);
}

static void add_near(Code *code, Register to, Register from, int32_t number)
{
    int32_t low = (int32_t)ir_sign_extend(IR_I8, number), high = (number - low) / 256;
    if (high) {
        xtensa_put(code, ADDMI | xtensa_fields(0, from, to) | (high & 0xff) << 16);
        from = to;
    }
    if (low == -1 || (low > 0 && low < 16))
        xtensa_put(code, ADDI_N | xtensa_fields(to, from, MAXIMUM(low, 0)));
    else if (low)
        xtensa_put(code, ADDI | xtensa_fields(0, from, to) | (low & 0xff) << 16);
    else if (to != from)
        xtensa_move(code, to, from);
}

bool xtensa_takes_immediate(IrOperation operation, uint8_t size, int64_t immediate)
{
    (void)size;
    if (ir_is_integer_comparison(operation))
        return xtensa_compares_with(operation, immediate);
    return operation == IR_ADD ? is_near_addend(immediate) : operation == IR_AND && is_short_mask(immediate);
}

static void compute_unary(Code *code, IrOperation operation, Register to, Register from)
{
    if (operation == IR_NEGATE || operation == IR_NOT) {
        xtensa_put(code, NEG | xtensa_fields(to, 0, from));
        add_near(code, to, to, operation == IR_NOT ? -1 : 0);
        return;
    }
    if (operation == IR_LOWEST_BIT) {
        xtensa_put(code, NEG | xtensa_fields(SCRATCH, 0, from));
        xtensa_put(code, AND | xtensa_fields(to, from, SCRATCH));
        from = to;
    }
    xtensa_put(code, NSAU | xtensa_fields(0, from, to));
    xtensa_integer(code, SCRATCH, 31);
    xtensa_put(code, SUB | xtensa_fields(to, SCRATCH, to));
}

static void compute_binary(Code *code, IrOperation operation, Register to, Register left, RiscOperand right)
{
    static const uint32_t opcodes[IR_OPERATION_COUNT] = { [IR_ADD] = ADD_N,
                                                          [IR_SUBTRACT] = SUB,
                                                          [IR_MULTIPLY] = MULL,
                                                          [IR_DIVIDE] = QUOS,
                                                          [IR_DIVIDE_UNSIGNED] = QUOU,
                                                          [IR_REMAINDER] = REMS,
                                                          [IR_AND] = AND,
                                                          [IR_OR] = OR,
                                                          [IR_REMAINDER_UNSIGNED] = REMU,
                                                          [IR_XOR] = XOR };
    Register other = right.reg == NO_REGISTER || right.shift ? SCRATCH : right.reg;
    if (operation == IR_ADD && right.shift && right.shift <= 3) {
        xtensa_put(code, ADD | right.shift << 20 | xtensa_fields(to, right.reg, left));
        return;
    }
    if (right.reg == NO_REGISTER)
        xtensa_integer(code, SCRATCH, right.immediate);
    else if (right.shift)
        shift_by_constant(code, IR_SHIFT_LEFT, SCRATCH, right.reg, right.shift);
    ASSERT(opcodes[operation]);
    xtensa_put(code, opcodes[operation] | xtensa_fields(to, left, other));
}

void xtensa_compute(Code *code, IrOperation operation, uint8_t size, Register to, Register left, RiscOperand right)
{
    bool is_immediate = right.reg == NO_REGISTER, is_shift = ir_operations[operation].shape == IR_SHAPE_SHIFT;
    if (ir_operations[operation].operand_count == 1)
        compute_unary(code, operation, to, left);
    else if (is_shift && is_immediate)
        shift_by_constant(code, operation, to, left, (unsigned)right.immediate);
    else if (is_shift)
        shift_by_register(code, operation, to, left, right.reg);
    else if (!is_immediate || !xtensa_takes_immediate(operation, size, right.immediate))
        compute_binary(code, operation, to, left, right);
    else if (operation == IR_ADD)
        add_near(code, to, left, (int32_t)right.immediate);
    else
        extract(code, to, left, 0, __builtin_popcountll(right.immediate));
}

void xtensa_convert(Code *code, IrOperation operation, IrType to_type, IrType from_type, Register to, Register from,
                    Register spare)
{
    (void)to_type, (void)spare;
    unsigned bits = ir_type_bits(from_type);
    if (operation == IR_SIGN_EXTEND)
        xtensa_put(code, SEXT | xtensa_fields(to, from, bits - 8));
    else
        extract(code, to, from, 0, bits);
}
