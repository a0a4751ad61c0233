/* arm.h: what Arm's 32-bit and 64-bit architectures share: condition codes, words of code, and a rule of AAPCS. */
#pragma once

#include "core/backend/targets/risc/processor.h"

/* A code with its lowest bit flipped is the opposite one. */
typedef enum { EQ, NE, HS, LO, MI, PL, VS, VC, HI, LS, GE, LT, GT, LE, ALWAYS } ArmCondition;

/* The code that tests the condition after CMP, or after a comparison of floats. */
ArmCondition arm_condition(RiscCondition condition);

static inline void arm_put(Code *code, uint32_t word)
{
    buffer_put_u32(&code->bytes, word);
}

/* Replaces the bits of `mask` in the instruction at `place`. */
void arm_patch(char *place, uint32_t mask, uint32_t bits);

/* If the aggregate is one to four floats of one type and nothing else, returns their number and gives the type. */
uint32_t arm_homogeneous_floats(const IrAggregate *aggregate, IrType *type);

/* `size` bytes in consecutive registers that each hold a `type`. */
Placement arm_consecutive_registers(Register first, IrType type, uint32_t size);
