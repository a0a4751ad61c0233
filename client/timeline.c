#include "client/timeline.h"

#include "core/base/table.h"
#include "host/json.h"

#include <pthread.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    const char *activity;
    String subject;
    pid_t thread;
    uint32_t outer;      /* the enclosing span's index plus one, or 0 */
    int64_t start, stop; /* in nanoseconds; `stop` is 0 while it is open */
} Span;

typedef struct {
    uint32_t innermost; /* its open span's index plus one, or 0 */
} ThreadState;

struct Timeline {
    Tracer tracer;
    pthread_mutex_t lock;
    Arena arena;
    VECTOR(Span) spans;
    Table threads;
    pid_t main_thread;
    int64_t started_at;
    /* The helping threads that are at work, since when that has been so, and their time while there were several: */
    uint32_t busy_count;
    int64_t changed_at, parallel_time, parallel_work;
};

static int64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static int64_t elapsed(const Timeline *timeline)
{
    return nanoseconds() - timeline->started_at;
}

static ThreadState *state_of(Timeline *timeline, pid_t thread)
{
    void **state = table_slot(&timeline->arena, &timeline->threads, (uint64_t)thread);
    return *state ? *state : (*state = ARENA_NEW(&timeline->arena, ThreadState));
}

static void count_busy(Timeline *timeline, const Span *span)
{
    if (span->outer || span->thread == timeline->main_thread)
        return;
    int64_t now = span->stop ? span->stop : span->start;
    if (timeline->busy_count > 1) {
        timeline->parallel_time += now - timeline->changed_at;
        timeline->parallel_work += (now - timeline->changed_at) * timeline->busy_count;
    }
    timeline->busy_count += span->stop ? -1 : 1;
    timeline->changed_at = now;
}

static void enter(Tracer *tracer, const char *activity, String subject)
{
    Timeline *timeline = (Timeline *)tracer;
    Span span = { activity, .thread = gettid() };
    pthread_mutex_lock(&timeline->lock);
    ThreadState *state = state_of(timeline, span.thread);
    span.subject = string_copy(&timeline->arena, subject);
    span.outer = state->innermost;
    span.start = elapsed(timeline);
    VECTOR_PUSH(&timeline->arena, &timeline->spans, span);
    state->innermost = timeline->spans.count;
    count_busy(timeline, &span);
    pthread_mutex_unlock(&timeline->lock);
}

static void leave(Tracer *tracer)
{
    Timeline *timeline = (Timeline *)tracer;
    pid_t thread = gettid();
    pthread_mutex_lock(&timeline->lock);
    ThreadState *state = state_of(timeline, thread);
    Span *span = &timeline->spans.items[state->innermost - 1];
    span->stop = elapsed(timeline);
    state->innermost = span->outer;
    count_busy(timeline, span);
    pthread_mutex_unlock(&timeline->lock);
}

Timeline *timeline_create(void)
{
    Arena arena = { 0 };
    Timeline *timeline = ARENA_NEW(&arena, Timeline);
    *timeline = (Timeline){
        { enter, leave }, PTHREAD_MUTEX_INITIALIZER, arena, .main_thread = gettid(), .started_at = nanoseconds()
    };
    return timeline;
}

void timeline_destroy(Timeline *timeline)
{
    Arena arena = timeline ? timeline->arena : (Arena){ 0 };
    arena_release(&arena);
}

Tracer *timeline_tracer(Timeline *timeline)
{
    return timeline ? &timeline->tracer : NULL;
}

static int64_t duration(const Timeline *timeline, const Span *span)
{
    return (span->stop ? span->stop : elapsed(timeline)) - span->start;
}

static bool is_step(const Timeline *timeline, const Span *span)
{
    return span->thread == timeline->main_thread && !span->outer;
}

/* Returns 0 unless `first` is the first step with its activity. */
static int64_t activity_time(const Timeline *timeline, const Span *first)
{
    int64_t time = 0;
    VECTOR_EACH (span, &timeline->spans) {
        if (!is_step(timeline, span) || strcmp(span->activity, first->activity) != 0)
            continue;
        if (span < first)
            return 0;
        time += duration(timeline, span);
    }
    return time;
}

void timeline_print(const Timeline *timeline)
{
    int64_t total = elapsed(timeline), serial = total - timeline->parallel_time;
    VECTOR_EACH (span, &timeline->spans) {
        int64_t time = is_step(timeline, span) ? activity_time(timeline, span) : 0;
        if (time)
            fprintf(stderr, "%-12s%9.1f ms\n", span->activity, (double)time / 1e6);
    }
    fprintf(stderr, "%-12s%9.1f ms\n", "total", (double)total / 1e6);
    if (timeline->parallel_time)
        fprintf(stderr, "%-12s%9.1f ms with one thread at work, %.1f%% of the work\n", "serial", (double)serial / 1e6,
                100.0 * (double)serial / (double)(serial + timeline->parallel_work));
}

String timeline_to_json(const Timeline *timeline, Arena *arena)
{
    json_t *events = json_array();
    VECTOR_EACH (span, &timeline->spans) {
        String name = span->subject.length ? span->subject : string_from(span->activity);
        json_array_append_new(events, json_pack("{so, ss, ss, si, si, sI, sI}", "name", json_from_text(name), "cat",
                                                span->activity, "ph", "X", "pid", timeline->main_thread, "tid",
                                                span->thread, "ts", (json_int_t)span->start / 1000, "dur",
                                                (json_int_t)duration(timeline, span) / 1000));
    }
    return json_to_line(arena, json_pack("{so}", "traceEvents", events));
}
