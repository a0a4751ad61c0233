#include "client/progress.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { QUIET_MICROSECONDS = 500000, REFRESH_MICROSECONDS = 100000 };

static int64_t microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void progress_show(Progress *progress, String activity, uint32_t done, uint32_t total)
{
    if (!progress->has_terminal)
        return;
    fprintf(stderr, "\r\33[Kpxx: %.*s", STRING_ARGUMENTS(activity));
    if (total)
        fprintf(stderr, " %u/%u", done, total);
    progress->is_shown = true;
}

static void enter_phase(Progress *progress, Phase phase, int64_t now)
{
    progress->spent[progress->phase] += now - progress->phase_started_at;
    progress->phase = phase;
    progress->phase_started_at = now;
}

static bool observe(BuildObserver *observer, Phase phase, uint32_t done, uint32_t total)
{
    Progress *progress = (Progress *)observer;
    if (done && !progress->has_terminal)
        return true;
    pthread_mutex_lock(&progress->lock);
    int64_t now = microseconds();
    enter_phase(progress, phase, now);
    if (now - progress->started_at > QUIET_MICROSECONDS && now - progress->shown_at > REFRESH_MICROSECONDS) {
        progress->shown_at = now;
        progress_show(progress, string_from(phase_name(phase)), done, total);
    }
    pthread_mutex_unlock(&progress->lock);
    return true;
}

void progress_start(Progress *progress)
{
    *progress = (Progress){ .observer.progress = observe, .has_terminal = isatty(STDERR_FILENO) };
    progress->started_at = progress->phase_started_at = microseconds();
    pthread_mutex_init(&progress->lock, NULL);
}

void progress_finish(Progress *progress)
{
    enter_phase(progress, progress->phase, microseconds());
    if (progress->is_shown)
        fputs("\r\33[K", stderr);
    progress->is_shown = false;
}

void progress_print_times(const Progress *progress)
{
    for (Phase phase = 0; phase < PHASE_COUNT; phase++)
        if (progress->spent[phase])
            fprintf(stderr, "%-12s%9.1f ms\n", phase_name(phase), (double)progress->spent[phase] / 1000);
    fprintf(stderr, "%-12s%9.1f ms\n", "total", (double)(microseconds() - progress->started_at) / 1000);
}
