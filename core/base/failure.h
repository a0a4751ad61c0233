/* failure.h: abandoning a piece of work without ending the process.
 *
 * Errors in the user's program are diagnostics, not failures. A failure is exhausted memory, an exceeded limit or a
 * fault in the compiler. All memory belongs to arenas, so jumping out of the work leaks nothing.
 * Threads: each thread has its own chain of recovery points, the only thread-local state in core. */
#pragma once

#include "core/base/common.h"

typedef enum { FAILURE_INTERNAL, FAILURE_LIMIT } FailureKind;

typedef struct {
    FailureKind kind;
    char message[256];
} Failure;

/* Calls `run(context)`. Returns false, and fills `failure`, if it called `fail`. */
bool run_protected(void (*run)(void *context), void *context, Failure *failure);

/* Jumps to this thread's innermost `run_protected`. Without one it traps, which is a fault of the caller. */
_Noreturn void fail(FailureKind kind, const char *format, ...) PRINTF_LIKE(2);

/* States an invariant of the compiler. It is checked in every build. */
#define ASSERT(condition) \
    (UNLIKELY(!(condition)) ? fail(FAILURE_INTERNAL, "%s:%d: %s", __FILE__, __LINE__, #condition) : (void)0)
#define UNREACHABLE() fail(FAILURE_INTERNAL, "%s:%d: unreachable", __FILE__, __LINE__)
