/* metrics.h: the daemon's counters since it started, in Prometheus's text format. They name no team. */
#pragma once

#include "daemon/channel.h"

typedef struct Server Server;

enum { LATENCY_BUCKETS = 12, STATUS_CLASSES = 6 };

typedef struct {
    _Atomic uint64_t responses[STATUS_CLASSES]; /* by the first digit */
    _Atomic uint64_t builds[BUILD_FAILED + 1];
    _Atomic uint64_t joined, turned_away, worker_restarts;
    _Atomic uint64_t latencies[LATENCY_BUCKETS + 1], total_milliseconds, saved_milliseconds;
#define X(name) _Atomic uint64_t name;
    BUILD_COUNTERS(X)
#undef X
    BucketCounters bucket; /* the daemon's own; each worker has more */
} Metrics;

void metrics_count_build(Metrics *metrics, const Verdict *verdict, int64_t milliseconds);
String metrics_text(Server *server, Arena *arena);
