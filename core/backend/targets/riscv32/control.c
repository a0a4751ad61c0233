/* Comparisons, branches of every reach, calls and relocations. */
#include "core/backend/targets/riscv32/riscv32.h"

#include <elf.h>

/* The code of a branch is its instruction without the distance. A jump compares zero with itself. */
enum { ALWAYS = OPCODE_BRANCH, NEGATES = 1 << 12, COMPRESSED_NOP = 0x0001 };

/* Leaves a comparison of two registers that is an equality, or is built on "less". */
static RiscCondition basic_form(Code *code, RiscCondition condition)
{
    IrOperation comparison = condition.comparison;
    if (condition.right.reg == NO_REGISTER) {
        condition.right.reg = condition.right.immediate ? SCRATCH : ZERO;
        if (condition.right.immediate)
            riscv_set_number(code, SCRATCH, (int32_t)condition.right.immediate);
    }
    if (comparison != IR_GREATER && comparison != IR_LESS_EQUAL && comparison != IR_ABOVE &&
        comparison != IR_BELOW_EQUAL)
        return condition;
    return (RiscCondition){ .comparison = ir_comparison_swapped(comparison),
                            .left = condition.right.reg,
                            .right = risc_register(condition.left) };
}

void riscv_branch(Code *code, RiscCondition condition, Label label)
{
    static const uint8_t functions[] = {
        [IR_EQUAL] = 0, [IR_NOT_EQUAL] = 1, [IR_LESS] = 4, [IR_GREATER_EQUAL] = 5, [IR_BELOW] = 6, [IR_ABOVE_EQUAL] = 7
    };
    condition = basic_form(code, condition);
    code_branch(
        code,
        with_registers(OPCODE_BRANCH | functions[condition.comparison] << 12, 0, condition.left, condition.right.reg),
        label);
}

void riscv_set(Code *code, Register to, RiscCondition condition)
{
    condition = basic_form(code, condition);
    IrOperation comparison = condition.comparison;
    if (comparison != IR_EQUAL && comparison != IR_NOT_EQUAL) {
        bool is_negated = comparison == IR_GREATER_EQUAL || comparison == IR_ABOVE_EQUAL;
        riscv_compute(code, is_negated ? ir_comparison_negated(comparison) : comparison, 4, to, condition.left,
                      condition.right);
        if (is_negated)
            riscv_compute(code, IR_XOR, 4, to, to, risc_immediate(1));
        return;
    }
    Register difference = condition.right.reg == ZERO ? condition.left : to;
    if (condition.right.reg != ZERO)
        riscv_compute(code, IR_XOR, 4, to, condition.left, condition.right);
    if (comparison == IR_EQUAL)
        riscv_compute(code, IR_BELOW, 4, to, difference, risc_immediate(1));
    else
        riscv_compute(code, IR_BELOW, 4, to, ZERO, risc_register(difference));
}

static bool tests_compressible_for_zero(uint32_t branch)
{
    Register reg = field(branch, 19, 15, 0);
    return is_compressible(reg) && (branch & ~NEGATES) == with_registers(OPCODE_BRANCH, 0, reg, ZERO);
}

static uint32_t jump_size(int64_t distance)
{
    return fits_signed(distance, 21) ? 4 : 8;
}

/* A far branch is the opposite one, over a jump. */
static uint32_t branch_size(uint32_t branch, int64_t distance)
{
    if (branch == ALWAYS)
        return fits_signed(distance, 12) ? 2 : jump_size(distance);
    if (tests_compressible_for_zero(branch) && fits_signed(distance, 9))
        return 2;
    return fits_signed(distance, 13) ? 4 : 4 + jump_size(distance - 4);
}

static void encode_jump(char *bytes, uint32_t size, int64_t n)
{
    uint32_t words[2] = { with_registers(OPCODE_AUIPC | upper_part(n), SCRATCH, 0, 0),
                          with_immediate(OPCODE_JALR, ZERO, SCRATCH, n) };
    if (size == 2)
        words[0] = 0xa001 | field(n, 11, 11, 12) | field(n, 4, 4, 11) | field(n, 9, 8, 9) | field(n, 10, 10, 8) |
                   field(n, 6, 6, 7) | field(n, 7, 7, 6) | field(n, 3, 1, 3) | field(n, 5, 5, 2);
    else if (size == 4)
        words[0] =
            OPCODE_JAL | field(n, 20, 20, 31) | field(n, 10, 1, 21) | field(n, 11, 11, 20) | field(n, 19, 12, 12);
    memcpy(bytes, words, size);
}

static void encode_branch(char *bytes, uint32_t size, uint32_t branch, int64_t n)
{
    if (branch == ALWAYS) {
        encode_jump(bytes, size, n);
    } else if (size > 4) {
        encode_branch(bytes, 4, branch ^ NEGATES, size);
        encode_jump(bytes + 4, size - 4, n - 4);
    } else {
        uint32_t word =
            size == 4 ? branch | field(n, 12, 12, 31) | field(n, 10, 5, 25) | field(n, 4, 1, 8) | field(n, 11, 11, 7)
                      : 0xc001 | field(branch, 12, 12, 13) | field(branch, 17, 15, 7) | field(n, 8, 8, 12) |
                            field(n, 4, 3, 10) | field(n, 7, 6, 5) | field(n, 2, 1, 3) | field(n, 5, 5, 2);
        memcpy(bytes, &word, size);
    }
}

static void pad(char *bytes, uint32_t size)
{
    for (uint32_t at = 0; at < size; at += 2)
        memcpy(bytes + at, &(uint16_t){ COMPRESSED_NOP }, 2);
}

void riscv_call(Code *code, Name symbol, Register reg)
{
    if (!symbol) {
        riscv_put(code, with_immediate(OPCODE_JALR, LINK, reg, 0));
        return;
    }
    code_relocate(code, RISCV_CALL, symbol, 0, 0);
    buffer_put_u32(&code->bytes, with_registers(OPCODE_AUIPC, LINK, 0, 0));
    buffer_put_u32(&code->bytes, with_immediate(OPCODE_JALR, LINK, LINK, 0));
}

void riscv_jump(Code *code, Register reg)
{
    riscv_put(code, with_immediate(OPCODE_JALR, ZERO, reg, 0));
}

/* All zeros is an illegal instruction. */
void riscv_trap(Code *code)
{
    buffer_put_u16(&code->bytes, 0);
}

static void add_bits(char *place, uint32_t bits)
{
    uint32_t word;
    memcpy(&word, place, sizeof word);
    word |= bits;
    memcpy(place, &word, sizeof word);
}

bool riscv_apply_relocation(const LinkFixup *fixup)
{
    bool is_call = fixup->kind == RISCV_CALL;
    int64_t value = (int64_t)(fixup->value - (is_call ? fixup->address : 0));
    if (fixup->kind >= RISCV_RELOCATION_COUNT || fixup->room < (is_call ? 8 : 4))
        return false;
    if (fixup->kind != RISCV_LOW_12)
        add_bits(fixup->place, upper_part(value));
    if (fixup->kind != RISCV_HIGH_20)
        add_bits(fixup->place + (is_call ? 4 : 0), field(value, 11, 0, 20));
    return true;
}

const uint16_t riscv_elf_relocations[RISCV_RELOCATION_COUNT] = {
    [RELOCATION_ADDRESS] = R_RISCV_32, [RELOCATION_RELATIVE32] = R_RISCV_32_PCREL,
    [RISCV_CALL] = R_RISCV_CALL,       [RISCV_HIGH_20] = R_RISCV_HI20,
    [RISCV_LOW_12] = R_RISCV_LO12_I,
};

const Encoder riscv_encoder = {
    .code_alignment = 2,
    .jump = ALWAYS,
    .branch_size = branch_size,
    .encode_branch = encode_branch,
    .pad = pad,
    .prologue = risc_encode_prologue,
    .instruction = risc_encode_instruction,
    RISC_ENCODER_HOOKS,
};
