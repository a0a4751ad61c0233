#include "cache/seal.h"
#include "daemon/log.h"
#include "daemon/worker/worker.h"

enum { PATIENCE_MILLISECONDS = 2000 };

static bool get(Store *store, Digest key, Arena *arena, Bytes *value)
{
    Tiers *tiers = (Tiers *)store;
    Worker *worker = tiers->worker;
    if (cache_get(worker->cache, key, arena, value))
        return true;
    int64_t patience = tiers->patience, started_at = clock_milliseconds();
    if (!worker->bucket || patience <= 0)
        return false;
    /* The last request gets a fair chance, so that running out of patience does not look like an outage. */
    int64_t deadline = started_at + MAXIMUM(patience, PATIENCE_MILLISECONDS / 2);
    bool is_found = bucket_get(worker->bucket, AREA_CACHE, key, deadline, arena, value);
    tiers->patience -= clock_milliseconds() - started_at;
    if (is_found)
        cache_put(worker->cache, &(StoreEntry){ key, *value }, 1);
    return is_found;
}

void tiers_start(Tiers *tiers, Worker *worker)
{
    *tiers = (Tiers){ { get }, worker, PATIENCE_MILLISECONDS };
}

void tiers_keep(Worker *worker, const StoreEntries *shared, const StoreEntries *local)
{
    Arena arena = { 0 };
    StoreEntries sealed = seal_entries(&arena, shared->items, shared->count);
    if (worker->bucket)
        VECTOR_EACH (entry, &sealed)
            bucket_put_sealed_later(worker->bucket, entry);
    StoreEntries more = seal_entries(&arena, local->items, local->count);
    VECTOR_EACH (entry, &more)
        VECTOR_PUSH(&arena, &sealed, *entry);
    if (sealed.count)
        cache_put_sealed(worker->cache, sealed.items, sealed.count);
    String problem = cache_take_problem(worker->cache, &arena);
    if (problem.length) {
        worker->board->store_problems++;
        log_problem("cache_fault", problem);
    }
    arena_release(&arena);
}
