#include "core/base/failure.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct Recovery {
    jmp_buf target;
    Failure *failure;
    struct Recovery *outer;
} Recovery;

static _Thread_local Recovery *innermost;

bool run_protected(void (*run)(void *context), void *context, Failure *failure)
{
    Recovery recovery = { .failure = failure, .outer = innermost };
    if (_setjmp(recovery.target)) {
        innermost = recovery.outer;
        return false;
    }
    innermost = &recovery;
    run(context);
    innermost = recovery.outer;
    return true;
}

void fail(FailureKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!innermost) {
        vfprintf(stderr, format, arguments);
        fputc('\n', stderr);
        __builtin_trap();
    }
    innermost->failure->kind = kind;
    vsnprintf(innermost->failure->message, sizeof innermost->failure->message, format, arguments);
    va_end(arguments);
    _longjmp(innermost->target, 1);
}
