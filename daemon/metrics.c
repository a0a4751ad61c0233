#include "core/base/buffer.h"
#include "daemon/server.h"

#include <inttypes.h>

static const int64_t latency_bounds[LATENCY_BUCKETS] = { 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 15000, 60000 };

void metrics_count_build(Metrics *metrics, const Verdict *verdict, int64_t milliseconds)
{
    uint32_t bucket = 0;
    while (bucket < LATENCY_BUCKETS && milliseconds > latency_bounds[bucket])
        bucket++;
    metrics->latencies[bucket]++;
    metrics->total_milliseconds += (uint64_t)milliseconds;
    metrics->saved_milliseconds += verdict->saved_milliseconds;
    metrics->builds[verdict->status]++;
#define X(name) metrics->name += verdict->stats.name;
    BUILD_COUNTERS(X)
#undef X
}

static void put_heading(Buffer *text, const char *name, const char *type, const char *help)
{
    buffer_print(text, "# HELP pxxd_%s %s.\n# TYPE pxxd_%s %s\n", name, help, name, type);
}

static void put_metric(Buffer *text, const char *name, const char *help, uint64_t value)
{
    put_heading(text, name, string_ends_with(string_from(name), STRING("_total")) ? "counter" : "gauge", help);
    buffer_print(text, "pxxd_%s %" PRIu64 "\n", name, value);
}

static void put_labelled(Buffer *text, const char *name, const char *label, const char *value, uint64_t count)
{
    buffer_print(text, "pxxd_%s{%s=\"%s\"} %" PRIu64 "\n", name, label, value, count);
}

static void put_builds(Buffer *text, const Metrics *metrics)
{
    uint64_t total = 0;
    put_heading(text, "builds_total", "counter", "Builds, by how they ended");
    for (BuildStatus status = BUILD_SUCCEEDED; status <= BUILD_FAILED; status++)
        if (status != BUILD_INCOMPLETE)
            put_labelled(text, "builds_total", "status", status_name(status), metrics->builds[status]);
    put_heading(text, "build_seconds", "histogram", "From a build's arrival to its reply");
    for (uint32_t i = 0; i <= LATENCY_BUCKETS; i++) {
        const char *bound =
            i < LATENCY_BUCKETS ? string_format(text->arena, "%g", (double)latency_bounds[i] / 1000).data : "+Inf";
        put_labelled(text, "build_seconds_bucket", "le", bound, total += metrics->latencies[i]);
    }
    buffer_print(text, "pxxd_build_seconds_sum %.3f\npxxd_build_seconds_count %" PRIu64 "\n",
                 (double)metrics->total_milliseconds / 1000, total);
    put_heading(text, "saved_seconds_total", "counter", "Time saved against each project's last build from nothing");
    buffer_print(text, "pxxd_saved_seconds_total %.3f\n", (double)metrics->saved_milliseconds / 1000);
    put_heading(text, "hits_total", "counter", "What was reused, by level");
    put_labelled(text, "hits_total", "level", "output", metrics->outputs_cached);
    put_labelled(text, "hits_total", "level", "unit", metrics->units_cached);
    put_labelled(text, "hits_total", "level", "routine", metrics->routines_reused);
    put_labelled(text, "hits_total", "level", "interface", metrics->interfaces_from_memory);
    put_heading(text, "compiled_total", "counter", "What was compiled, by level");
    put_labelled(text, "compiled_total", "level", "unit", metrics->units_compiled);
    put_labelled(text, "compiled_total", "level", "routine", metrics->routines_compiled);
}

static void put_bucket_counter(Buffer *text, const Server *server, const char *name, const char *help, size_t offset)
{
    uint64_t sum = 0;
    for (uint32_t i = 0; i <= server->config->workers; i++) {
        const BucketCounters *counters = i ? &server->boards[i - 1]->bucket : &server->metrics.bucket;
        sum += *(const _Atomic uint64_t *)((const char *)counters + offset);
    }
    put_metric(text, name, help, sum);
}

static void put_storage(Buffer *text, Server *server)
{
    uint64_t warm_bytes = 0, problems = 0;
    for (uint32_t i = 0; i < server->config->workers; i++) {
        warm_bytes += server->boards[i]->warm_bytes;
        problems += server->boards[i]->store_problems;
    }
    CacheUsage usage = cache_usage(server->cache);
    put_metric(text, "store_bytes", "Size of the cache", usage.bytes);
    put_metric(text, "store_limit_bytes", "Bound on the size of the cache", usage.limit);
    put_metric(text, "store_entries", "Entries in the cache", usage.entries);
    put_metric(text, "store_evictions_total", "Entries evicted from the cache", usage.evictions);
    put_metric(text, "store_problems_total", "Builds in which the cache was damaged or unwritable", problems);
    put_metric(text, "records_bytes", "Size of the artifacts and records", records_total_bytes(server->records));
    put_metric(text, "warm_bytes", "Memory of the parsed units that workers keep", warm_bytes);
    if (!server->bucket)
        return;
#define X(name, help) put_bucket_counter(text, server, "s3_" #name "_total", help, offsetof(BucketCounters, name));
    BUCKET_COUNTERS(X)
#undef X
}

String metrics_text(Server *server, Arena *arena)
{
    const Metrics *metrics = &server->metrics;
    Buffer text = { .arena = arena };
    put_heading(&text, "info", "gauge", "The daemon's version");
    put_labelled(&text, "info", "version", server->version.data, 1);
    put_heading(&text, "responses_total", "counter", "Responses, by class of status");
    for (uint32_t digit = 2; digit < STATUS_CLASSES; digit++)
        put_labelled(&text, "responses_total", "class", string_format(arena, "%uxx", digit).data,
                     metrics->responses[digit]);
    put_builds(&text, metrics);
    QueueLoad load = queue_load(server->queue);
    put_metric(&text, "queue_waiting", "Builds waiting for a worker", load.waiting);
    put_metric(&text, "queue_running", "Builds running", load.running);
    put_metric(&text, "joined_total", "Requests that shared an identical one's build", metrics->joined);
    put_metric(&text, "turned_away_total", "Builds refused for lack of room", metrics->turned_away);
    put_metric(&text, "workers", "Worker processes", server->config->workers);
    put_metric(&text, "worker_restarts_total", "Workers replaced", metrics->worker_restarts);
    put_storage(&text, server);
    return buffer_bytes(&text);
}
