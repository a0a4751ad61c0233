/* backend.h: from an optimised IR function to atoms: select instructions, allocate registers, lay out the frame,
 * encode.
 *
 * The bytes depend only on the function and the options. Threads: any number of calls at once, each with its own
 * arenas. Errors: there are none for a function that verifies; a frame beyond 2 GB calls `fail`. */
#pragma once

#include "core/backend/target.h"
#include "core/link/debug/record.h"

/* The atom at which a program starts. It is one of the stubs. */
#define BACKEND_ENTRY_SYMBOL "pxx_start"

typedef struct {
    const Target *target;
    bool verify;               /* run the allocation checker, and `fail` on a fault */
    bool position_independent; /* use no absolute address in code; only targets with shared libraries can */
    DebugMap *map;             /* if not NULL, it is filled, in the function's arena */
} BackendOptions;

/* Appends the code of `function`, which `ir_optimize` has seen, and then the constants and jump tables that it needs.
 * Returns the index of the code's atom, which has the function's name; the caller may set its `text` and `mergeable`.
 * The list and the atoms are allocated from `output`, and all else from the function's own arena. */
uint32_t backend_compile(Arena *output, const BackendOptions *options, const IrFunction *function, AtomList *atoms);

/* Appends the target's stubs. Every executable is linked with them once. */
static inline void backend_add_stubs(Arena *output, const Target *target, AtomList *atoms)
{
    target->add_stubs(target, output, atoms);
}
