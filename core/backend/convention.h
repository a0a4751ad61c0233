/* convention.h: where a calling convention puts each argument. A target only fills in this plan; call.c carries it out,
 * for the caller and for the callee. */
#pragma once

#include "core/backend/registers.h"
#include "core/base/arena.h"
#include "core/ir/signature.h"

enum { PIECE_LIMIT = 6 };

/* Added to the register of a piece that travels in the upper half of a float register, as odd singles do on Arm. */
enum { REGISTER_UPPER_HALF = REGISTER_LIMIT };

/* A scalar, or a part of an aggregate. */
typedef struct {
    Register reg;          /* NO_REGISTER on the stack */
    IrType type;           /* in a register; it may be wider than `size` */
    uint32_t offset, size; /* in the aggregate */
    uint32_t stack_offset;
} Piece;

typedef struct {
    Piece pieces[PIECE_LIMIT];
    uint8_t count;
    bool is_indirect; /* of an aggregate: the only piece holds the address of a copy, or of the result */
} Placement;

typedef struct {
    Placement *parameters; /* for a result parameter that is not indirect, the registers that come back */
    Placement result;      /* two pieces for a pair; none if the target's selector moves the result itself */
    uint32_t stack_bytes;
    uint32_t popped_bytes;   /* by the callee */
    Register echo;           /* returns an indirect result's address; or NO_REGISTER */
    Register count_register; /* gets `count` before the call; or NO_REGISTER */
    uint8_t count;
    uint8_t window;        /* the callee knows each register by a number that is less by this */
    RegisterSet also_kept; /* by the callee, besides the callee-saved ones */
    bool extends_integers; /* narrow ones fill their registers to `extended_type` */
    IrType extended_type;
} CallPlan;

static inline Placement placement_in_register(Register reg, IrType type)
{
    return (Placement){ .count = 1, .pieces[0] = { .reg = reg, .type = type, .size = ir_type_size(type) } };
}

/* Takes the next `size` bytes of the stack, aligned, and rounded up to a multiple of `unit`. */
static inline Piece piece_on_stack(CallPlan *plan, uint32_t size, uint32_t alignment, uint32_t unit)
{
    uint32_t offset = (uint32_t)align_up(plan->stack_bytes, MAXIMUM(alignment, unit));
    plan->stack_bytes = offset + (uint32_t)align_up(size, unit);
    return (Piece){ .reg = NO_REGISTER, .size = size, .stack_offset = offset };
}
