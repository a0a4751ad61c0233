/* riscv32.h: RV32IMC with the ilp32 convention. Linux adds the A extension; a board adds its own start.
 *
 * Instructions take their compressed form wherever they have one. The temporaries below x8 are kept from the
 * allocator, which takes low numbers first, because the compressed forms reach only x8 to x15. */
#pragma once

#include "core/backend/targets/risc/processor.h"

enum { ZERO = 0, LINK = 1, STACK = 2, THREAD = 4, SCRATCH = 5, FRAME_POINTER = 8, A0 = 10, A7 = 17 };

enum { RISCV_CALL = RELOCATION_TARGET_FIRST, RISCV_HIGH_20, RISCV_LOW_12, RISCV_RELOCATION_COUNT };

/* An instruction's fixed bits. With OPCODE_IMMEDIATE in place of OPCODE_REGISTER, most take an immediate. */
enum {
    OPCODE_LOAD = 0x03,
    OPCODE_IMMEDIATE = 0x13,
    OPCODE_AUIPC = 0x17,
    OPCODE_STORE = 0x23,
    OPCODE_ATOMIC = 0x2f,
    OPCODE_REGISTER = 0x33,
    OPCODE_LUI = 0x37,
    OPCODE_BRANCH = 0x63,
    OPCODE_JALR = 0x67,
    OPCODE_JAL = 0x6f,
    OPCODE_SYSTEM = 0x73
};

static inline bool fits_signed(int64_t value, unsigned bits)
{
    return value >= -((int64_t)1 << (bits - 1)) && value < (int64_t)1 << (bits - 1);
}

/* Bits `high` down to `low` of a value, moved to start at bit `to`. */
static inline uint32_t field(int64_t value, unsigned high, unsigned low, unsigned to)
{
    return ((uint32_t)value >> low & ((2U << (high - low)) - 1)) << to;
}

static inline bool is_compressible(Register reg)
{
    return reg >= 8 && reg < 16;
}

/* The operand of LUI or AUIPC, given that the low twelve bits will be added with their sign. */
static inline uint32_t upper_part(int64_t value)
{
    return ((uint32_t)value + 0x800) & ~0xfffU;
}

static inline uint32_t with_registers(uint32_t bits, Register to, Register left, Register right)
{
    return bits | (uint32_t)to << 7 | (uint32_t)left << 15 | (uint32_t)right << 20;
}

static inline uint32_t with_immediate(uint32_t bits, Register to, Register left, int64_t immediate)
{
    return with_registers(bits, to, left, 0) | field(immediate, 11, 0, 20);
}

/* compress.c: writes an instruction, in two bytes if it can. */
void riscv_put(Code *code, uint32_t instruction);

/* arithmetic.c */
bool riscv_takes_immediate(IrOperation operation, uint8_t size, int64_t immediate);
void riscv_compute(Code *code, IrOperation operation, uint8_t size, Register to, Register left, RiscOperand right);
void riscv_convert(Code *code, IrOperation operation, IrType to_type, IrType from_type, Register to, Register from,
                   Register spare);
void riscv_set_number(Code *code, Register to, int32_t number);
void riscv_constant(Code *code, Register to, const MirConstant *constant);
void riscv_move(Code *code, Register to, Register from);
void riscv_load(Code *code, IrType type, bool is_signed, Register to, RiscAddress address);
void riscv_store(Code *code, IrType type, Register from, RiscAddress address);

/* control.c */
void riscv_branch(Code *code, RiscCondition condition, Label label);
void riscv_set(Code *code, Register to, RiscCondition condition);
void riscv_call(Code *code, Name symbol, Register reg);
void riscv_jump(Code *code, Register reg);
void riscv_trap(Code *code);
bool riscv_apply_relocation(const LinkFixup *fixup);
extern const uint16_t riscv_elf_relocations[RISCV_RELOCATION_COUNT];
extern const Encoder riscv_encoder;

/* convention.c */
extern const RegisterFile riscv_registers;
extern const Selection riscv_selection;

/* What every target with this CPU shares. */
#define RISCV_SYMBOLS \
    "CPURISCV", "CPURISCV32", "CPU32", "CPUINT32", "CPURV_HAS_MUL", "CPURV_HAS_COMPACT", "FPUSOFT", \
        "FPC_REQUIRES_PROPER_ALIGNMENT", "FPC_CURRENCY_IS_INT64", "FPC_STACKALIGNMENT=16"

#define RISCV_MACHINE .cpu = "riscv32", .word_bytes = 4, .largest_alignment = 8, .requires_alignment = true

#define RISCV_LINK \
    .word_bytes = 4, .elf_machine = EM_RISCV, \
    .dwarf = { .stack_pointer = 2, .frame_pointer = 8, .return_address = 1 }, .elf_flags = EF_RISCV_RVC, \
    .thread_block_offset = 16, .apply_relocation = riscv_apply_relocation, .elf_relocations = riscv_elf_relocations, \
    .elf_relocation_count = RISCV_RELOCATION_COUNT

#define RISCV_CODE_GENERATION \
    .capabilities = { RISC_CAPABILITIES, .soft_floats = IR_TYPE_BIT(IR_F32) | IR_TYPE_BIT(IR_F64), \
                      .passes_small_aggregates_as_integers = true, \
                      .missing = { RISC_MISSING, [IR_POPULATION_COUNT] = IR_ALL_TYPES, [IR_BYTE_SWAP] = IR_ALL_TYPES, \
                                   [IR_LOWEST_BIT] = IR_ALL_TYPES, [IR_HIGHEST_BIT] = IR_ALL_TYPES, \
                                   [IR_ROTATE_LEFT] = IR_ALL_TYPES, [IR_ROTATE_RIGHT] = IR_ALL_TYPES } }, \
    .registers = &riscv_registers, .selection = &riscv_selection, .encoder = &riscv_encoder

#define RISCV_PRIMITIVES \
    .stack_pointer = STACK, .arguments = { A0, A0 + 1, A0 + 2, A0 + 3, A0 + 4 }, .temporaries = { 6, 7 }, \
    .masks_shift_counts = true, .takes_immediate = riscv_takes_immediate, .compute = riscv_compute, \
    .convert = riscv_convert, .load = riscv_load, .store = riscv_store, .move = riscv_move, \
    .constant = riscv_constant, .branch = riscv_branch, .set = riscv_set, .call = riscv_call, .jump = riscv_jump, \
    .trap = riscv_trap
