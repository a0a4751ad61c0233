/* arm32.h: ARMv7-A in the A32 instruction set, with VFPv3-D16 and without hardware division.
 *
 * The allocator knows d0 to d15. A single lives in the lower half of one, except as an argument. */
#pragma once

#include "core/backend/targets/arm/arm.h"

enum { FRAME_POINTER = 11, SCRATCH = 12, STACK = 13, LINK = 14, D0 = 16 };

enum {
    ARM32_CALL = RELOCATION_TARGET_FIRST,
    ARM32_LOW_HALF,
    ARM32_HIGH_HALF,
    ARM32_LOW_DISTANCE,
    ARM32_HIGH_DISTANCE,
    /* Only other compilers' objects have the rest. */
    ARM32_JUMP,
    THUMB_CALL,
    THUMB_JUMP,
    THUMB_CONDITIONAL_JUMP,
    THUMB_LOW_HALF,
    THUMB_HIGH_HALF
};

typedef enum { AND, EOR, SUB, RSB, ADD, TST = 8, CMP = 10, CMN, ORR, MOV, BIC, MVN } DataOperation;

static inline uint32_t when(ArmCondition condition)
{
    return (uint32_t)condition << 28;
}

/* Writes an unconditional instruction with registers in the usual fields Rd, Rn and Rm. */
static inline void put(Code *code, uint32_t bits, Register d, Register n, Register m)
{
    arm_put(code, when(ALWAYS) | bits | (n & 15U) << 16 | (d & 15U) << 12 | (m & 15U));
}

/* A VFP instruction names d(n) and its lower single with the same four bits. One more bit picks the upper single. */
enum { VFP_DOUBLE = 1 << 8, UPPER_D = 1 << 22, UPPER_N = 1 << 7, UPPER_M = 1 << 5, VFP_MOVE = 0x0eb00a40 };

static inline uint32_t doubled(uint32_t size)
{
    return size == 8 ? VFP_DOUBLE : 0;
}

/* arithmetic.c */
bool arm32_takes_immediate(IrOperation operation, uint8_t size, int64_t immediate);
void arm32_compute(Code *code, IrOperation operation, uint8_t size, Register to, Register left, RiscOperand right);
void arm32_convert(Code *code, IrOperation operation, IrType to_type, IrType from_type, Register to, Register from,
                   Register spare);
void arm32_compare(Code *code, RiscCondition condition);
void arm32_move_if(Code *code, ArmCondition condition, Register to, Register from);
void arm32_set_number(Code *code, Register to, uint32_t number);
void arm32_constant(Code *code, Register to, const MirConstant *constant);

/* primitives.c */
extern const RiscProcessor arm32_processor;
extern const Encoder arm32_encoder;
bool arm32_apply_relocation(const LinkFixup *fixup);
int64_t arm32_read_addend(uint32_t kind, uint32_t word);

/* convention.c */
void arm32_plan_call(const IrSignature *signature, CallPlan *plan);
