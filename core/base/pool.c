#include "core/base/pool.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef struct {
    Task *first, *last;
    size_t count;
} TaskQueue;

/* One thread's share of a `pool_each`. */
typedef struct {
    Task task;
    Pool *pool;
} Share;

typedef struct {
    Pool *pool;
    pthread_t handle;
    uint32_t number;
    Share share;
} Thread;

struct Pool {
    Tracer *tracer;
    pthread_mutex_t lock;
    pthread_cond_t has_work, has_finished;
    TaskQueue waiting, finished;
    size_t uncollected;
    uint32_t thread_limit, thread_count, busy_count;
    atomic_bool stopping;
    bool failed;
    Failure failure;
    struct {
        void (*run)(void *context, size_t index, uint32_t thread);
        void *context;
        size_t count;
        atomic_size_t next;
    } loop;
    Thread threads[];
};

typedef struct {
    Task *task;
    uint32_t thread;
} Assignment;

static void enqueue(TaskQueue *queue, Task *task)
{
    task->next = NULL;
    *(queue->count++ ? &queue->last->next : &queue->first) = task;
    queue->last = task;
}

static Task *dequeue(TaskQueue *queue)
{
    Task *task = queue->first;
    queue->first = task->next;
    queue->count--;
    return task;
}

static void run_assignment(void *context)
{
    Assignment *assignment = context;
    assignment->task->run(assignment->task, assignment->thread);
}

static void *serve(void *context)
{
    Thread *thread = context;
    Pool *pool = thread->pool;
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        if (!pool->waiting.count) {
            pthread_cond_wait(&pool->has_work, &pool->lock);
            continue;
        }
        Assignment assignment = { dequeue(&pool->waiting), thread->number };
        pool->busy_count++;
        pthread_mutex_unlock(&pool->lock);
        Failure failure;
        trace_enter(pool->tracer, "task", STRING(""));
        bool succeeded = run_protected(run_assignment, &assignment, &failure);
        trace_leave(pool->tracer);
        pthread_mutex_lock(&pool->lock);
        pool->busy_count--;
        if (!succeeded && !pool->failed) {
            pool->failed = true;
            pool->failure = failure;
        }
        enqueue(&pool->finished, assignment.task);
        pthread_cond_signal(&pool->has_finished);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

Pool *pool_create(uint32_t thread_count, Tracer *tracer)
{
    ASSERT(thread_count > 0);
    Pool *pool = calloc(1, sizeof(Pool) + thread_count * sizeof(Thread));
    if (!pool)
        fail(FAILURE_LIMIT, "Out of memory");
    pool->thread_limit = thread_count;
    pool->tracer = tracer;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    pthread_cond_init(&pool->has_finished, NULL);
    return pool;
}

void pool_destroy(Pool *pool)
{
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
    for (uint32_t i = 0; i < pool->thread_count; i++)
        pthread_join(pool->threads[i].handle, NULL);
    pthread_cond_destroy(&pool->has_finished);
    pthread_cond_destroy(&pool->has_work);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

uint32_t pool_thread_limit(const Pool *pool)
{
    return pool ? pool->thread_limit : 1;
}

/* A thread that cannot start only leaves more work to the others. */
static void start_thread(Pool *pool)
{
    Thread *thread = &pool->threads[pool->thread_count];
    thread->pool = pool;
    thread->number = pool->thread_count;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, POOL_STACK_BYTES);
    if (pthread_create(&thread->handle, &attributes, serve, thread) == 0)
        pool->thread_count++;
    pthread_attr_destroy(&attributes);
}

void pool_start_threads(Pool *pool)
{
    for (uint32_t i = pool->thread_count; i < pool->thread_limit; i++)
        start_thread(pool);
}

void pool_submit(Pool *pool, Task *task)
{
    pthread_mutex_lock(&pool->lock);
    enqueue(&pool->waiting, task);
    pool->uncollected++;
    bool all_occupied = pool->waiting.count + pool->busy_count > pool->thread_count;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_signal(&pool->has_work);
    if (all_occupied && pool->thread_count < pool->thread_limit)
        start_thread(pool);
    if (!pool->thread_count)
        fail(FAILURE_LIMIT, "Cannot start a thread");
}

Task *pool_collect(Pool *pool)
{
    if (!pool->uncollected)
        return NULL;
    pthread_mutex_lock(&pool->lock);
    while (!pool->finished.count)
        pthread_cond_wait(&pool->has_finished, &pool->lock);
    Task *task = dequeue(&pool->finished);
    pool->uncollected--;
    bool failed = pool->failed;
    /* The jump takes the coordinator's stack, which running tasks may still be using. */
    if (failed) {
        pool->stopping = true;
        while (pool->busy_count)
            pthread_cond_wait(&pool->has_finished, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    if (failed)
        fail(pool->failure.kind, "%s", pool->failure.message);
    return task;
}

static void run_share(Task *task, uint32_t thread)
{
    Pool *pool = ((Share *)task)->pool;
    for (size_t index; !pool->stopping && (index = pool->loop.next++) < pool->loop.count;)
        pool->loop.run(pool->loop.context, index, thread);
}

void pool_each(Pool *pool, size_t count, void (*run)(void *context, size_t index, uint32_t thread), void *context)
{
    if (!pool) {
        for (size_t index = 0; index < count; index++)
            run(context, index, 0);
        return;
    }
    ASSERT(!pool->uncollected);
    pool->loop.run = run;
    pool->loop.context = context;
    pool->loop.count = count;
    pool->loop.next = 0;
    for (size_t i = 0; i < MINIMUM(count, pool->thread_limit); i++) {
        pool->threads[i].share = (Share){ .task.run = run_share, .pool = pool };
        pool_submit(pool, &pool->threads[i].share.task);
    }
    while (pool_collect(pool))
        continue;
}
