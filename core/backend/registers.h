/* registers.h: what the allocator and the frame layout know of a target's registers. */
#pragma once

#include "core/base/common.h"

typedef uint8_t Register; /* the target numbers them from 0 to 63 */
typedef uint64_t RegisterSet;

enum { REGISTER_LIMIT = 64, NO_REGISTER = 0xff };

#define REGISTER_BIT(number) ((RegisterSet)1 << (number))
#define REGISTER_RANGE(first, last) ((~(RegisterSet)0 >> (63 - (last) + (first))) << (first))

/* Declares `number` as each member of `set` in turn, lowest first. The set is read once. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `number` is a declared name. */
#define REGISTER_EACH(number, set) \
    for (RegisterSet number##_left = (set), number; number##_left && (number = register_first(number##_left), true); \
         number##_left &= number##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef enum { CLASS_INTEGER, CLASS_FLOAT, CLASS_COUNT } RegisterClass;

enum { LINK_INDEX, FRAME_POINTER_INDEX }; /* in `save_order` */

typedef struct {
    RegisterSet allocatable[CLASS_COUNT]; /* lower numbers are taken first; empty for a class that the CPU lacks */
    uint8_t spill_bytes[CLASS_COUNT];
    RegisterSet callee_saved;
    RegisterSet restricted; /* those that an operand with MIR_RESTRICTED may have */
    uint8_t count;          /* one more than the highest number */

    /* The order in which registers lie below the top of a frame, and in the unwinder's context. It starts with the link
     * register, or NO_REGISTER where calls push the return address; then comes the frame pointer. */
    const Register *save_order;
    uint8_t save_count;
    uint8_t stack_alignment;      /* at a call */
    uint8_t leaf_stack_alignment; /* at all other times */
    /* With register windows: the bytes at the top of every frame in which the CPU itself keeps `callee_saved`. */
    uint8_t window_bytes;
} RegisterFile;

static inline Register register_first(RegisterSet set)
{
    return (Register)__builtin_ctzll(set);
}

static inline int register_count(RegisterSet set)
{
    return __builtin_popcountll(set);
}

/* NO_REGISTER is in no set. */
static inline bool register_in(Register number, RegisterSet set)
{
    return number < REGISTER_LIMIT && (set >> number & 1);
}
