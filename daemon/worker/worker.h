/* worker.h: the process in which builds run, one at a time, so that a crash or a runaway costs only that build.
 *
 *   worker.c     the process and its loop
 *   manifest.c   the sources of a `pxx --remote` request
 *   archive.c    the sources of a tar archive
 *   tiers.c      the store as builds see it: the local cache, then the bucket
 *   serve.c      one request, from its options to its build
 *   reply.c      its record and its reply */
#pragma once

#include "cache/cache.h"
#include "core/base/table.h"
#include "daemon/channel.h"
#include "daemon/records.h"
#include "host/disk_view.h"

/* Returns the exit status. */
int worker_main(const Config *config);

typedef struct {
    const Config *config;
    Arena arena;
    Board *board;
    Cache *cache;
    Bucket *bucket;
    Records *records;
    Workspace *workspace;
    Runtime *runtimes; /* in the order of `targets` */
    Packages *packages;
    Arena package_arena, digest_arena;
    DigestMemory package_digests;
    Arena source_arena;
    Table known_sources; /* keys that the cache had when last asked */
} Worker;

/* One request. */
typedef struct {
    Worker *worker;
    Order order;
    Arena arena;
    Bytes query, body;
    int64_t started_at;

    /* From the request: */
    SourceView *sources;
    BuildOptions options;
    int64_t time;
    String required_version;
    String project;             /* with the team and the main source */
    json_t *manifest;           /* its head; NULL for an archive */
    InputList questions;        /* for the client, if the build is incomplete */
    json_t *missing;            /* digests whose contents the client must send */
    StoreEntries local_entries; /* for this replica's cache alone */

    DiskView *packages;
    BuildResult *result;
    Verdict verdict;
    ParcelPieces reply;
    json_t *record; /* still to be committed, after the reply */
} Service;

/* Sets the verdict and the reply. */
void serve(Service *service);
/* Ends the request with an error, and returns false. */
bool reply_with_error(Service *service, uint32_t http_status, const char *code, const char *format, ...) PRINTF_LIKE(4);
/* Asks the client for `questions` and `missing`. */
void reply_with_questions(Service *service);
void reply_with_result(Service *service);

/* Each sets `sources` and `options`. On false it has set the reply. */
bool archive_open(Service *service);
bool manifest_open(Service *service);
/* Sets the questions, after a build that is incomplete. */
void manifest_ask(Service *service);
/* Remembers the questions of a build that succeeded, for other clients. */
void manifest_leave_hints(Service *service);
/* Whether the client answered questions that the build did not ask. */
bool manifest_has_surplus(const Service *service);

typedef struct {
    Store store;
    Worker *worker;
    _Atomic int64_t patience; /* the milliseconds that this build may still wait for the bucket */
} Tiers;

void tiers_start(Tiers *tiers, Worker *worker);
void tiers_keep(Worker *worker, const StoreEntries *shared, const StoreEntries *local);
