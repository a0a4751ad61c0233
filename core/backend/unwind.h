/* unwind.h: the description of a routine's frame at each of its addresses. rtl/system/unwind.inc reads it.
 *
 * It is a sequence of LEB128 numbers:
 *   the registers that the routine saves, a bit for each word in the target's `save_order`;
 *   the body's depth times 8, plus the UnwindFlags;
 *   rows, each the distance from the previous row times 8 plus an UnwindAction, and then the action's operands;
 *   zero.
 * A depth is the number of words from the stack pointer up to the frame's top, which is the stack pointer before the
 * call. At first the depth is 0, nothing is saved and there is no landing. */
#pragma once

typedef enum {
    UNWIND_FRAME_POINTER = 1, /* the body's depth counts from it */
    UNWIND_HOLDS_CONTEXT = 2  /* at the frame's top is the context of interrupted code, which is the "caller" */
} UnwindFlags;

typedef enum {
    UNWIND_PUSH = 1, /* one word deeper, and one more is saved */
    UNWIND_POP,
    UNWIND_FRAME,  /* operands: the depth, and the number of words saved */
    UNWIND_BODY,   /* the frame is complete */
    UNWIND_LANDING /* operand: its offset in the routine, or 0 for none */
} UnwindAction;

enum { UNWIND_CONTEXT_WORDS = 30 }; /* the program counter, the stack pointer, and then the saved registers */
