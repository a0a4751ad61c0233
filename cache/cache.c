#include "cache/cache.h"

#include "cache/database.h"
#include "cache/seal.h"
#include "host/files.h"

#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

/* Eviction goes this far below the limit, so that it does not run at every write. */
enum { LOW_WATER_PERCENT = 90 };

struct Cache {
    Store store;
    pthread_mutex_t lock;
    Database *database;
    uint64_t size_limit;
    int64_t used[1024]; /* rows read since the last write */
    uint32_t used_count;
    char problem[256];
};

/* Recency has a table of its own, because changing a row rewrites all of it. It is a counter, not a time. */
static const char *const schema_steps[] = {
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, key BLOB NOT NULL UNIQUE, sealed BLOB NOT NULL);"
    "CREATE TABLE uses (id INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE, turn INTEGER NOT NULL);"
    "CREATE INDEX uses_by_turn ON uses (turn);"
    "CREATE TABLE totals (evictions INTEGER NOT NULL);"
    "INSERT INTO totals VALUES (0);",
};

static const Schema schema = { schema_steps, COUNT_OF(schema_steps), .durable = false };

static void note_problem(Cache *cache, const char *problem)
{
    if (!cache->problem[0])
        snprintf(cache->problem, sizeof cache->problem, "%s", problem);
}

static void evict(Cache *cache, uint64_t bytes_left)
{
    Database *database = cache->database;
    int64_t count = 0;
    while (database_size(database) > bytes_left) {
        int64_t oldest = database_integer(database, "SELECT id FROM uses ORDER BY turn LIMIT 1", NULL);
        if (!oldest)
            break;
        database_run(database, "DELETE FROM entries WHERE id = ?", SQL_VALUES(SQL_INTEGER(oldest)));
        count++;
    }
    database_run(database, "UPDATE totals SET evictions = evictions + ?", SQL_VALUES(SQL_INTEGER(count)));
}

static void trim(Cache *cache, uint64_t bytes_left)
{
    database_begin(cache->database);
    evict(cache, bytes_left);
    database_commit(cache->database);
    database_shrink(cache->database);
}

/* Ends every operation. Returns whether it went well. */
static bool unlock(Cache *cache)
{
    bool is_sound = !database_fault(cache->database);
    if (!is_sound) {
        note_problem(cache, database_message(cache->database));
        cache->used_count = 0;
        if (database_recover(cache->database) == FAULT_FULL)
            trim(cache, database_size(cache->database) / 2);
    }
    pthread_mutex_unlock(&cache->lock);
    return is_sound;
}

static bool get_for_build(Store *store, Digest key, Arena *arena, Bytes *value)
{
    return cache_get((Cache *)store, key, arena, value);
}

Cache *cache_open(const char *folder, uint64_t size_limit)
{
    Cache *cache = calloc(1, sizeof(Cache));
    if (!cache)
        fail(FAILURE_LIMIT, "Out of memory");
    cache->store.get = get_for_build;
    cache->size_limit = size_limit;
    pthread_mutex_init(&cache->lock, NULL);
    pthread_mutex_lock(&cache->lock);
    if (!folder_create(folder, 0700))
        note_problem(cache, strerror(errno));
    Arena arena = { 0 };
    cache->database = database_open(string_format(&arena, "%s/cache.db", folder).data, &schema);
    arena_release(&arena);
    unlock(cache);
    return cache;
}

void cache_close(Cache *cache)
{
    if (!cache)
        return;
    cache_put_sealed(cache, NULL, 0);
    database_close(cache->database);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

Store *cache_store(Cache *cache)
{
    return &cache->store;
}

/* Inside a transaction. Returns the turn that comes after these uses. */
static int64_t record_uses(Cache *cache)
{
    int64_t turn = database_integer(cache->database, "SELECT max(turn) FROM uses", NULL) + 1;
    for (uint32_t i = 0; i < cache->used_count; i++)
        database_run(cache->database, "UPDATE uses SET turn = ? WHERE id = ?",
                     SQL_VALUES(SQL_INTEGER(turn), SQL_INTEGER(cache->used[i])));
    cache->used_count = 0;
    return turn + 1;
}

static void note_use(Cache *cache, int64_t id)
{
    cache->used[cache->used_count++] = id;
    if (cache->used_count == COUNT_OF(cache->used)) {
        database_begin(cache->database);
        record_uses(cache);
        database_commit(cache->database);
    }
}

/* The copy is from malloc: it is short-lived, and an arena that runs out would jump away with the lock held. */
static Bytes fetch_sealed(Cache *cache, Digest key)
{
    pthread_mutex_lock(&cache->lock);
    sqlite3_stmt *row =
        database_first(cache->database, "SELECT id, sealed FROM entries WHERE key = ?", SQL_VALUES(SQL_DIGEST(key)));
    Bytes copy = { 0 };
    if (row) {
        int64_t id = sqlite3_column_int64(row, 0);
        Bytes sealed = database_column(row, 1);
        char *data = malloc(sealed.length + 1);
        if (data)
            copy = (Bytes){ memcpy(data, sealed.data, sealed.length), sealed.length };
        database_done(row);
        note_use(cache, id);
    }
    unlock(cache);
    return copy;
}

static void remove_damaged(Cache *cache, Digest key)
{
    pthread_mutex_lock(&cache->lock);
    note_problem(cache, "an entry was damaged");
    database_run(cache->database, "DELETE FROM entries WHERE key = ?", SQL_VALUES(SQL_DIGEST(key)));
    unlock(cache);
}

bool cache_get(Cache *cache, Digest key, Arena *arena, Bytes *value)
{
    Bytes sealed = fetch_sealed(cache, key);
    if (!sealed.data)
        return false;
    bool is_sound = unseal(arena, key, sealed, value);
    free((void *)sealed.data);
    if (!is_sound)
        remove_damaged(cache, key);
    return is_sound;
}

bool cache_contains(Cache *cache, Digest key)
{
    pthread_mutex_lock(&cache->lock);
    int64_t id = database_integer(cache->database, "SELECT id FROM entries WHERE key = ?", SQL_VALUES(SQL_DIGEST(key)));
    if (id)
        note_use(cache, id);
    return unlock(cache) && id;
}

bool cache_put_sealed(Cache *cache, const StoreEntry *entries, size_t count)
{
    pthread_mutex_lock(&cache->lock);
    if (!count && !cache->used_count)
        return unlock(cache);
    Database *database = cache->database;
    database_begin(database);
    int64_t turn = record_uses(cache);
    for (size_t i = 0; i < count; i++) {
        database_run(database, "DELETE FROM entries WHERE key = ?", SQL_VALUES(SQL_DIGEST(entries[i].key)));
        database_run(database, "INSERT INTO entries (key, sealed) VALUES (?, ?)",
                     SQL_VALUES(SQL_DIGEST(entries[i].key), SQL_BLOB(entries[i].value)));
        database_run(database, "INSERT INTO uses VALUES (last_insert_rowid(), ?)", SQL_VALUES(SQL_INTEGER(turn)));
    }
    if (database_size(database) > cache->size_limit)
        evict(cache, cache->size_limit / 100 * LOW_WATER_PERCENT);
    database_commit(database);
    return unlock(cache);
}

bool cache_put(Cache *cache, const StoreEntry *entries, size_t count)
{
    Arena arena = { 0 };
    StoreEntries sealed = seal_entries(&arena, entries, count);
    bool stored = cache_put_sealed(cache, sealed.items, sealed.count) && sealed.count == count;
    arena_release(&arena);
    return stored;
}

String cache_take_problem(Cache *cache, Arena *arena)
{
    char problem[sizeof cache->problem];
    pthread_mutex_lock(&cache->lock);
    memcpy(problem, cache->problem, sizeof problem);
    cache->problem[0] = 0;
    pthread_mutex_unlock(&cache->lock);
    return string_copy(arena, string_from(problem));
}

CacheUsage cache_usage(Cache *cache)
{
    pthread_mutex_lock(&cache->lock);
    CacheUsage usage = {
        .entries = (uint64_t)database_integer(cache->database, "SELECT count(*) FROM uses", NULL),
        .bytes = database_size(cache->database),
        .limit = cache->size_limit,
        .evictions = (uint64_t)database_integer(cache->database, "SELECT evictions FROM totals", NULL),
    };
    unlock(cache);
    return usage;
}

void cache_trim(Cache *cache, uint64_t bytes)
{
    pthread_mutex_lock(&cache->lock);
    trim(cache, bytes);
    unlock(cache);
}

static bool is_sound_row(sqlite3_stmt *row, Arena *arena)
{
    Digest key;
    Bytes key_bytes = database_column(row, 1), value;
    if (key_bytes.length != DIGEST_SIZE)
        return false;
    memcpy(key.bytes, key_bytes.data, DIGEST_SIZE);
    return unseal(arena, key, database_column(row, 2), &value);
}

uint64_t cache_verify(Cache *cache)
{
    Database *database = cache->database;
    Arena arena = { 0 };
    uint64_t damaged = 0;
    pthread_mutex_lock(&cache->lock);
    database_begin(database);
    for (sqlite3_stmt *row = database_first(database, "SELECT id, key, sealed FROM entries", NULL); row;
         row = database_next(database, row)) {
        if (!is_sound_row(row, &arena)) {
            database_run(database, "DELETE FROM entries WHERE id = ?",
                         SQL_VALUES(SQL_INTEGER(sqlite3_column_int64(row, 0))));
            damaged++;
        }
        arena_reset(&arena);
    }
    database_commit(database);
    unlock(cache);
    arena_release(&arena);
    return damaged;
}
