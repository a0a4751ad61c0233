/* xtensa.h: the instructions that the ESP32, the ESP32-S3 and QEMU's de233_fpu share. Floats are soft.
 *
 * There are two conventions. call0 is like any other load/store CPU's. In the windowed one a call turns the registers
 * by eight, so that the caller's a10 to a15 are the callee's a2 to a7, and the CPU saves registers only when it runs
 * out. */
#pragma once

#include "core/backend/targets/risc/processor.h"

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

/* branches.c */
bool xtensa_compares_with(IrOperation comparison, int64_t immediate);
void xtensa_branch(Code *code, RiscCondition condition, Label label);
void xtensa_set(Code *code, Register to, RiscCondition condition);
uint32_t xtensa_branch_size(uint32_t branch, int64_t distance);
void xtensa_encode_branch(char *bytes, uint32_t size, uint32_t branch, int64_t distance);
void xtensa_pad(char *bytes, uint32_t size);

/* processor.c */
extern const RiscProcessor xtensa_call0_processor, xtensa_windowed_processor;

/* convention.c */
void xtensa_plan_call0(const IrSignature *signature, CallPlan *plan);
void xtensa_plan_windowed(const IrSignature *signature, CallPlan *plan);

/* windows.c and window_stubs.c */
enum { XTENSA_SAVE_AREAS = 32 }; /* at the top of each frame: where the CPU saves eight registers */
void xtensa_enter_window(Code *code, uint32_t frame_size);
void xtensa_leave_window(Code *code);
extern const RegisterFile xtensa_windowed_registers;
extern const Selection xtensa_windowed_selection;
extern const Encoder xtensa_windowed_encoder;
void xtensa_add_windowed_stubs(const Target *target, Arena *arena, AtomList *atoms);

#define XTENSA_ENCODER_HOOKS \
    .code_alignment = 4, .jump = XTENSA_JUMP, .branch_size = xtensa_branch_size, \
    .encode_branch = xtensa_encode_branch, .pad = xtensa_pad, RISC_ENCODER_HOOKS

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
    "CPUXTENSA", "CPU32", "CPUINT32", "FPUSOFT", "FPC_REQUIRES_PROPER_ALIGNMENT", "FPC_COMP_IS_INT64", \
        "FPC_CURRENCY_IS_INT64", "FPC_STACKALIGNMENT=16"
