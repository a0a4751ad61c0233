/* server.h: what the daemon's threads share.
 *
 *   main.c      start and stop; between them, the housekeeping
 *   http.c      libmicrohttpd, with a thread for each connection
 *   routes.c    who may call what, and the small routes; builds.c, blobs.c and metrics.c have the others
 *   queue.c     builds that wait
 *   foreman.c   a thread for each worker process, which hands it jobs and replaces it when it dies
 *   worker/     that process */
#pragma once

#include "cache/cache.h"
#include "daemon/metrics.h"
#include "daemon/queue.h"
#include "daemon/records.h"

typedef struct BlobShelf BlobShelf;

typedef struct Server {
    const Config *config;
    char **command; /* as the daemon was started; workers get the same */
    String version;
    Tokens *tokens;
    Cache *cache; /* only for its figures */
    Bucket *bucket;
    Records *records;
    Queue *queue;
    Board **boards;
    BlobShelf *shelf;
    Metrics metrics;
    _Atomic uint64_t held_bytes; /* in bodies that are arriving or waiting */
    _Atomic bool is_stopping;
} Server;

typedef struct Foremen Foremen;

/* Sets `boards` and `queue`, and starts the workers. NULL if it cannot. */
Foremen *foremen_start(Server *server, Arena *arena);
/* Waits until the queue, which is closed, is empty and the workers have ended. */
void foremen_finish(Foremen *foremen);
