/* channel.h: between the daemon and one of its worker processes.
 *
 * The daemon sends an Order with a file that holds the request. The worker sends a Verdict with a file that holds the
 * reply's body; then it stores what the build made, and sends one byte to say that it is idle. Both are the same
 * program, so the structures travel as they are. */
#pragma once

#include "cache/bucket.h"
#include "core/build/build.h"
#include "daemon/tokens.h"
#include "host/installation.h"

#define WORKER_FLAG "--internal-worker"

/* A worker inherits these. */
enum { WORKER_SOCKET = 3, WORKER_BOARD = 4 };

/* Memory that both share. It outlives the worker, so its counters never go back. */
typedef struct {
    _Atomic uint32_t phase, done, total;
    _Atomic bool is_cancelled;
    _Atomic uint64_t warm_bytes, store_problems;
    BucketCounters bucket;
} Board;

/* The request's file holds the query, as pairs of strings (see buffer.h), and then the body. */
typedef struct {
    char id[ID_TEXT_SIZE], team[TEAM_SIZE], project[256];
    uint64_t query_size;
    bool is_manifest, wants_executable;
    bool is_submitted; /* nobody waits for the reply; the record is polled */
} Order;

typedef enum { CONTENT_JSON, CONTENT_PARCEL, CONTENT_EXECUTABLE } ContentKind;

typedef struct {
    uint32_t http_status;
    ContentKind content;
    Digest digest;    /* of an executable */
    bool is_recorded; /* the reply may name the build's id */
    bool has_built;   /* the rest is set */
    BuildStatus status;
    BuildStats stats;
    uint64_t saved_milliseconds;
} Verdict;

/* `file` may be -1. Both return false when the other side has gone. */
bool channel_send(int socket, const void *message, size_t size, int file);
bool channel_receive(int socket, void *message, size_t size, int *file);
/* A new file in memory with these contents, or -1. */
int memory_file(Bytes contents);
int memory_file_of(const Bytes *pieces, uint32_t count);
