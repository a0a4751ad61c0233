/* pool.h: threads that run tasks for one coordinator.
 *
 * The coordinator submits tasks and collects them as they finish, so only it touches the state that they share and
 * nothing but the pool needs a lock. Threads start when there is work for them, on stacks that suit deep recursion.
 * Errors: a task that calls `fail` ends there. The failure is raised again in the coordinator, when it collects. */
#pragma once

#include "core/base/trace.h"

/* Address space, of which only the part in use takes memory. */
enum { POOL_STACK_BYTES = 256 << 20 };

typedef struct Pool Pool;

/* The caller owns a task, usually as the first field of something larger, and keeps it alive until it is collected. */
typedef struct Task {
    void (*run)(struct Task *task, uint32_t thread); /* `thread` is below the pool's thread count */
    struct Task *next;
} Task;

/* Each task is a span of the tracer, if there is one. */
Pool *pool_create(uint32_t thread_count, Tracer *tracer);
/* Drops the tasks that have not started, and waits for the others. */
void pool_destroy(Pool *pool);

/* Starts all the threads now, instead of when there is work. */
void pool_start_threads(Pool *pool);
uint32_t pool_thread_limit(const Pool *pool);

void pool_submit(Pool *pool, Task *task);
/* Waits for a task to finish and returns it; NULL if all have been collected. */
Task *pool_collect(Pool *pool);

/* Calls `run` for each index below `count`, in parallel, and waits. No task may be uncollected.
 * A NULL pool means the caller's own thread, for work that is too small to hand over. */
void pool_each(Pool *pool, size_t count, void (*run)(void *context, size_t index, uint32_t thread), void *context);
