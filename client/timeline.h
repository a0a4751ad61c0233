/* timeline.h: what each thread did and when, for --time and --trace. */
#pragma once

#include "core/base/trace.h"

typedef struct Timeline Timeline;

/* Starts the clock. The calling thread is the main one. */
Timeline *timeline_create(void);
void timeline_destroy(Timeline *timeline);
/* NULL for a NULL timeline. */
Tracer *timeline_tracer(Timeline *timeline);

/* Prints the time of each activity of the main thread, and how much of the work was serial. */
void timeline_print(const Timeline *timeline);
/* In the Trace Event Format, which Perfetto opens. */
String timeline_to_json(const Timeline *timeline, Arena *arena);
