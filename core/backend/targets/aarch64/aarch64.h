/* aarch64.h: ARMv8.0 in its 64-bit state. */
#pragma once

#include "core/backend/targets/arm/arm.h"

/* x0 to x30 have their own numbers. In most instructions 31 is the zero register, and in some the stack pointer. */
enum { RESULT_ADDRESS = 8, SCRATCH = 16, STATUS = 17, FRAME_POINTER = 29, LINK = 30, STACK = 31, ZERO = 31, V0 = 32 };

/* AARCH64_PAGE_OFFSET + N counts in units of 2^N bytes, as a load or a store of that size does. */
enum { AARCH64_CALL = RELOCATION_TARGET_FIRST, AARCH64_PAGE, AARCH64_PAGE_OFFSET };

/* The bits that select 64-bit integers or doubles. */
static inline uint32_t wide(uint8_t size)
{
    return size == 8 ? 1U << 31 : 0;
}

static inline uint32_t doubled(uint32_t size)
{
    return size == 8 ? 1U << 22 : 0;
}

/* Writes an instruction with registers in the usual fields Rd, Rn and Rm. */
static inline void put(Code *code, uint32_t bits, Register d, Register n, Register m)
{
    arm_put(code, bits | (m & 31U) << 16 | (n & 31U) << 5 | (d & 31U));
}

/* arithmetic.c */
bool aarch64_takes_immediate(IrOperation operation, uint8_t size, int64_t immediate);
void aarch64_compute(Code *code, IrOperation operation, uint8_t size, Register to, Register left, RiscOperand right);
void aarch64_convert(Code *code, IrOperation operation, IrType to_type, IrType from_type, Register to, Register from,
                     Register spare);
void aarch64_compare(Code *code, RiscCondition condition);
void aarch64_move(Code *code, Register to, Register from);
void aarch64_set_number(Code *code, Register to, uint8_t size, int64_t number);
void aarch64_constant(Code *code, Register to, const MirConstant *constant);

/* primitives.c */
extern const RiscProcessor aarch64_processor;
extern const Encoder aarch64_encoder;
bool aarch64_apply_relocation(const LinkFixup *fixup);

/* convention.c */
void aarch64_plan_call(const IrSignature *signature, CallPlan *plan);

/* vectors.c */
void aarch64_add_stubs(const Target *target, Arena *arena, AtomList *atoms);
