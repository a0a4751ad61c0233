#include "client/progress.h"

#include "host/installation.h"

#include <stdio.h>
#include <unistd.h>

enum { QUIET_MILLISECONDS = 500, REFRESH_MILLISECONDS = 100 };

void progress_show(Progress *progress, String activity, uint32_t done, uint32_t total)
{
    if (!progress->has_terminal)
        return;
    fprintf(stderr, "\r\33[Kpxx: %.*s", STRING_ARGUMENTS(activity));
    if (total)
        fprintf(stderr, " %u/%u", done, total);
    progress->is_shown = true;
}

static bool observe(BuildObserver *observer, Phase phase, uint32_t done, uint32_t total)
{
    Progress *progress = (Progress *)observer;
    if (!progress->has_terminal)
        return true;
    pthread_mutex_lock(&progress->lock);
    int64_t now = clock_milliseconds();
    if (now - progress->started_at > QUIET_MILLISECONDS && now - progress->shown_at > REFRESH_MILLISECONDS) {
        progress->shown_at = now;
        progress_show(progress, string_from(phase_name(phase)), done, total);
    }
    pthread_mutex_unlock(&progress->lock);
    return true;
}

void progress_start(Progress *progress)
{
    *progress = (Progress){ .observer.progress = observe, .has_terminal = isatty(STDERR_FILENO) };
    progress->started_at = clock_milliseconds();
    pthread_mutex_init(&progress->lock, NULL);
}

void progress_finish(Progress *progress)
{
    if (progress->is_shown)
        fputs("\r\33[K", stderr);
    progress->is_shown = false;
}
