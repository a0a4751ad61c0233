/* interpreter.h: runs IR, tidy or still being built, so that tests can compare a function before and after a pass.
 *
 * Memory is one small array. Addresses below INTERPRETER_GLOBALS fault. */
#pragma once

#include "core/ir/ir.h"

enum { INTERPRETER_GLOBALS = 0x1000, INTERPRETER_GLOBAL_SIZE = 64, INTERPRETER_MEMORY = 0x10000 };

/* The names that the interpreter knows. Functions are numbered from SYMBOL_FIRST_FUNCTION. */
enum {
    SYMBOL_FIRST_GLOBAL = 1,
    SYMBOL_SECOND_GLOBAL,
    SYMBOL_OBSERVE,  /* adds its arguments to the trace */
    SYMBOL_SCRIBBLE, /* changes the byte that its argument points to */
    SYMBOL_RAISE,
    SYMBOL_FIRST_FUNCTION
};

typedef struct {
    bool raised;
    uint64_t result;
    uint64_t trace;   /* a hash of all that was observed, and of the globals at the end */
    bool ever_raised; /* even if that was handled; or a division overflowed, which some CPUs refuse */
} Outcome;

static inline uint8_t interpreter_initial_byte(size_t address)
{
    return (uint8_t)(address * address % 7 ? address * 37 : 0);
}

/* Calls functions[0]. A pointer parameter can be given INTERPRETER_GLOBALS. */
Outcome interpret(IrFunction *const *functions, const uint64_t *arguments);
