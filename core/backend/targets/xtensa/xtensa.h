/* xtensa.h: the instructions that the ESP32, the ESP32-S3 and QEMU's de233_fpu share. Floats are soft.
 *
 * The convention is the windowed one: a call turns the registers by eight, so that the caller's a10 to a15 are the
 * callee's a2 to a7, and the CPU saves registers only when it runs out of them. */
#pragma once

#include "core/backend/targets/risc/processor.h"

#include <elf.h>

enum { A0, SP, A2, A3, A4, A5, A6, A7, SCRATCH, A9, A10, A11, A12, A13, A14, A15, XTENSA_REGISTER_COUNT };

enum { XTENSA_RELOCATION_LITERAL = RELOCATION_TARGET_FIRST }; /* of an L32R */

enum { XTENSA_ELF_FLAGS = 0x300, XTENSA_RETURN_BITS = 0x3fffffff };
enum { XTENSA_JUMP = 0x06, XTENSA_SIGNAL_PC = 5 * 4, XTENSA_SIGNAL_REGISTERS = 13 * 4 };

/* An instruction of three bytes; its fields go by the names in the manual. */
static inline uint32_t xtensa_fields(unsigned r, unsigned s, unsigned t)
{
    return (r & 15) << 12 | (s & 15) << 8 | (t & 15) << 4;
}

static inline void xtensa_put(Code *code, uint32_t instruction)
{
    buffer_put(&code->bytes, &instruction, instruction & 8 ? 2 : 3);
}

/* arithmetic.c */
bool xtensa_takes_immediate(IrOperation operation, uint8_t size, int64_t immediate);
void xtensa_compute(Code *code, IrOperation operation, uint8_t size, Register to, Register left, RiscOperand right);
void xtensa_convert(Code *code, IrOperation operation, IrType to_type, IrType from_type, Register to, Register from,
                    Register spare);
void xtensa_move(Code *code, Register to, Register from);
void xtensa_constant(Code *code, Register to, const MirConstant *constant);
void xtensa_integer(Code *code, Register to, int64_t number);
bool xtensa_apply_relocation(const LinkFixup *fixup);
extern const uint16_t xtensa_elf_relocations[RELOCATION_KEEP];

/* branches.c */
bool xtensa_compares_with(IrOperation comparison, int64_t immediate);
void xtensa_branch(Code *code, RiscCondition condition, Label label);
void xtensa_set(Code *code, Register to, RiscCondition condition);
uint32_t xtensa_branch_size(uint32_t branch, int64_t distance);
void xtensa_encode_branch(char *bytes, uint32_t size, uint32_t branch, int64_t distance);
void xtensa_pad(char *bytes, uint32_t size);

/* processor.c */
extern const RiscProcessor xtensa_linux_processor, xtensa_board_processor;

/* convention.c */
void xtensa_plan_call(const IrSignature *signature, CallPlan *plan);

/* windows.c and stubs.c */
enum { XTENSA_SAVE_AREAS = 32 }; /* at the top of each frame: where the CPU saves eight registers */
void xtensa_enter_window(Code *code, uint32_t frame_size);
void xtensa_leave_window(Code *code);
extern const RegisterFile xtensa_registers;
extern const Selection xtensa_selection;
extern const Encoder xtensa_encoder;
void xtensa_add_stubs(const Target *target, Arena *arena, AtomList *atoms);

#define XTENSA_MACHINE .cpu = "xtensa", .word_bytes = 4, .largest_alignment = 8, .requires_alignment = true

#define XTENSA_LINK \
    .word_bytes = 4, .elf_machine = EM_XTENSA, \
    .dwarf = { .stack_pointer = 1, .frame_pointer = 7, .return_address = 0 }, .elf_flags = XTENSA_ELF_FLAGS, \
    .thread_block_offset = 16, .apply_relocation = xtensa_apply_relocation, .elf_relocations = xtensa_elf_relocations, \
    .elf_relocation_count = RELOCATION_KEEP

#define XTENSA_CODE_GENERATION \
    .capabilities = XTENSA_CAPABILITIES, .registers = &xtensa_registers, .selection = &xtensa_selection, \
    .lacks_stack_guard = true, .encoder = &xtensa_encoder, .add_stubs = xtensa_add_stubs

/* No model of QEMU runs MULUH, so it is not used. */
#define XTENSA_CAPABILITIES \
    { \
        RISC_CAPABILITIES, .soft_floats = IR_TYPE_BIT(IR_F32) | IR_TYPE_BIT(IR_F64), .missing = { \
            RISC_MISSING, \
            [IR_MULTIPLY_HIGH] = IR_ALL_TYPES, \
            [IR_MULTIPLY_HIGH_UNSIGNED] = IR_ALL_TYPES, \
            [IR_BYTE_SWAP] = IR_ALL_TYPES, \
            [IR_POPULATION_COUNT] = IR_ALL_TYPES \
        } \
    }

#define XTENSA_SYMBOLS \
    "CPUXTENSA", "CPU32", "CPUINT32", "FPUSOFT", "FPC_ABI_WINDOWED", "FPC_REQUIRES_PROPER_ALIGNMENT", \
        "FPC_CURRENCY_IS_INT64", "FPC_STACKALIGNMENT=16"
