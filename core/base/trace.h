/* trace.h: tells the host, which has a clock, what each thread is doing. A NULL tracer is told nothing. */
#pragma once

#include "core/base/text.h"

/* Called from any thread. The spans of one thread nest; a failure may leave some open. */
typedef struct Tracer {
    void (*enter)(struct Tracer *tracer, const char *activity, String subject);
    void (*leave)(struct Tracer *tracer);
} Tracer;

static inline void trace_enter(Tracer *tracer, const char *activity, String subject)
{
    if (tracer)
        tracer->enter(tracer, activity, subject);
}

static inline void trace_leave(Tracer *tracer)
{
    if (tracer)
        tracer->leave(tracer);
}
