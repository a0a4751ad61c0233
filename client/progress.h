/* progress.h: a status line for long builds on a terminal. */
#pragma once

#include "core/build/build.h"

#include <pthread.h>

typedef struct {
    BuildObserver observer;
    pthread_mutex_t lock;
    bool has_terminal, is_shown;
    int64_t started_at, shown_at; /* in milliseconds */
} Progress;

void progress_start(Progress *progress);
/* Shows the line at once. */
void progress_show(Progress *progress, String activity, uint32_t done, uint32_t total);
/* Clears the line. */
void progress_finish(Progress *progress);
