#include "daemon/records.h"

#include "cache/database.h"
#include "cache/seal.h"
#include "core/base/buffer.h"
#include "daemon/log.h"
#include "daemon/salvage.h"
#include "host/installation.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum { SHARING_MILLISECONDS = 3000 };

struct Records {
    const Config *config;
    Bucket *bucket;
    pthread_mutex_t lock;
    Database *database;
    const char *path, *damaged_path;
    int guard; /* a file that each process locks: shared while it uses the database, exclusive while it salvages it */
};

/* A grant lets one team read one artifact. Triggers keep each team's total, and drop an artifact with its last grant.
 * `turn` orders a team's records and grants by age. */
static const char *const schema_steps[] = {
    "CREATE TABLE builds (turn INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, team TEXT NOT NULL,"
    "  expires INTEGER NOT NULL, is_pending INTEGER NOT NULL, json BLOB NOT NULL);"
    "CREATE INDEX builds_by_team ON builds (team, turn);"
    "CREATE INDEX builds_by_expiry ON builds (expires);"
    "CREATE TABLE grants (digest BLOB NOT NULL, team TEXT NOT NULL, turn INTEGER NOT NULL, expires INTEGER NOT NULL,"
    "  size INTEGER NOT NULL, PRIMARY KEY (digest, team)) WITHOUT ROWID;"
    "CREATE INDEX grants_by_team ON grants (team, turn);"
    "CREATE TABLE artifacts (digest BLOB NOT NULL UNIQUE, sealed BLOB NOT NULL);"
    "CREATE TABLE teams (team TEXT PRIMARY KEY, bytes INTEGER NOT NULL);"
    "CREATE TRIGGER build_added AFTER INSERT ON builds BEGIN"
    "  INSERT INTO teams VALUES (new.team, length(new.json)) ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes;"
    "END;"
    "CREATE TRIGGER build_removed AFTER DELETE ON builds BEGIN"
    "  UPDATE teams SET bytes = bytes - length(old.json) WHERE team = old.team;"
    "END;"
    "CREATE TRIGGER grant_added AFTER INSERT ON grants BEGIN"
    "  UPDATE teams SET bytes = bytes + new.size WHERE team = new.team;"
    "END;"
    "CREATE TRIGGER grant_removed AFTER DELETE ON grants BEGIN"
    "  UPDATE teams SET bytes = bytes - old.size WHERE team = old.team;"
    "  DELETE FROM artifacts WHERE digest = old.digest AND NOT EXISTS (SELECT 1 FROM grants WHERE digest = old.digest);"
    "END;",
};

static const Schema schema = { schema_steps, COUNT_OF(schema_steps), .durable = true };

static Database *lock(Records *records)
{
    pthread_mutex_lock(&records->lock);
    flock(records->guard, LOCK_SH);
    return records->database;
}

/* Also finishes a salvage that was interrupted. */
static void restore(Records *records)
{
    if (access(records->damaged_path, F_OK) != 0 || database_fault(records->database))
        return;
    flock(records->guard, LOCK_EX);
    if (access(records->damaged_path, F_OK) == 0)
        log_event("warning", "records_salvaged",
                  json_pack("{sI}", "count", (json_int_t)salvage_restore(records->database, records->damaged_path)));
}

static void recover(Records *records)
{
    log_problem("records_fault", string_from(database_message(records->database)));
    bool is_damaged = database_fault(records->database) == FAULT_DAMAGED;
    if (is_damaged) {
        flock(records->guard, LOCK_EX);
        if (!salvage_set_aside(records->database, records->path, records->damaged_path))
            log_problem("records_lost", STRING("there is no room for a copy to salvage them from"));
    }
    database_recover(records->database);
    if (is_damaged)
        restore(records);
}

static bool unlock(Records *records)
{
    bool is_sound = !database_fault(records->database);
    if (!is_sound)
        recover(records);
    flock(records->guard, LOCK_UN);
    pthread_mutex_unlock(&records->lock);
    return is_sound;
}

Records *records_open(Arena *arena, const Config *config, Bucket *bucket, String *problem)
{
    Records *records = ARENA_NEW(arena, Records);
    String path = string_format(arena, "%s/records.db", config->data);
    *records = (Records){
        config,
        bucket,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .path = path.data,
        .damaged_path = string_format(arena, "%s-damaged", path.data).data,
        .guard = open(string_format(arena, "%s-lock", path.data).data, O_RDONLY | O_CREAT | O_CLOEXEC, 0600),
    };
    lock(records);
    records->database = database_open(path.data, &schema);
    restore(records);
    unlock(records);
    if (database_fault(records->database) != FAULT_OTHER)
        return records;
    *problem = string_format(arena, "cannot use %s: %s", path.data, database_message(records->database));
    records_close(records);
    return NULL;
}

void records_close(Records *records)
{
    database_close(records->database);
    close(records->guard);
}

/* ---- In the bucket, a team's promise is its expiry time and then the contents, under a key that names the team. */

static Digest artifact_key(String team, Digest digest)
{
    return purpose_key("artifact", team, (Bytes){ (const char *)digest.bytes, DIGEST_SIZE });
}

static bool share(Records *records, Arena *arena, Digest key, int64_t expires, Bytes contents, int64_t deadline)
{
    Buffer value = { .arena = arena };
    buffer_put_u64(&value, (uint64_t)expires);
    buffer_put_bytes(&value, contents);
    StoreEntries sealed = seal_entries(arena, &(StoreEntry){ key, buffer_bytes(&value) }, 1);
    return sealed.count && bucket_put_sealed(records->bucket, AREA_PROMISED, sealed.items, deadline);
}

static bool find_shared(Records *records, Digest key, Arena *arena, Bytes *contents)
{
    Bytes value;
    if (!records->bucket ||
        !bucket_get(records->bucket, AREA_PROMISED, key, clock_milliseconds() + SHARING_MILLISECONDS, arena, &value))
        return false;
    Reader reader = reader_open(value);
    int64_t expires = (int64_t)reader_u64(&reader);
    *contents = reader_bytes(&reader, reader_left(&reader));
    return expires > time(NULL);
}

static void share_record(Records *records, Arena *arena, const BuildRecord *record, int64_t expires)
{
    int64_t deadline = clock_milliseconds() + SHARING_MILLISECONDS;
    bool is_shared = true;
    VECTOR_EACH (each, &record->artifacts)
        is_shared = is_shared &&
                    share(records, arena, artifact_key(record->team, each->digest), expires, each->contents, deadline);
    json_object_set_new(record->json, "shared", json_true());
    is_shared = is_shared && share(records, arena, purpose_key("build", record->team, record->id), expires,
                                   json_to_line(arena, json_incref(record->json)), deadline);
    json_object_set_new(record->json, "shared", json_boolean(is_shared));
}

/* ---- Writing */

static int64_t team_bytes(Database *database, String team)
{
    return database_integer(database, "SELECT bytes FROM teams WHERE team = ?", SQL_VALUES(SQL_TEXT(team)));
}

static void enforce_quota(Database *database, String team, uint64_t quota, int64_t newest)
{
    while ((uint64_t)team_bytes(database, team) > quota) {
        int64_t oldest = database_integer(database,
                                          "SELECT min(turn) FROM (SELECT min(turn) AS turn FROM builds WHERE team = ?1"
                                          " UNION ALL SELECT min(turn) FROM grants WHERE team = ?1)",
                                          SQL_VALUES(SQL_TEXT(team)));
        if (!oldest || oldest >= newest)
            return;
        database_run(database, "DELETE FROM builds WHERE turn = ?", SQL_VALUES(SQL_INTEGER(oldest)));
        database_run(database, "DELETE FROM grants WHERE team = ? AND turn = ?",
                     SQL_VALUES(SQL_TEXT(team), SQL_INTEGER(oldest)));
    }
}

static bool insert(Records *records, const BuildRecord *record, String json, const StoreEntries *sealed,
                   int64_t expires)
{
    Database *database = lock(records);
    database_begin(database);
    database_run(database, "DELETE FROM builds WHERE id = ?", SQL_VALUES(SQL_TEXT(record->id)));
    database_run(database, "INSERT INTO builds (id, team, expires, is_pending, json) VALUES (?, ?, ?, ?, ?)",
                 SQL_VALUES(SQL_TEXT(record->id), SQL_TEXT(record->team), SQL_INTEGER(expires),
                            SQL_INTEGER(record->is_pending), SQL_BLOB(json)));
    int64_t turn = database_integer(database, "SELECT last_insert_rowid()", NULL);
    for (uint32_t i = 0; i < sealed->count; i++) {
        const StoreEntry *entry = &sealed->items[i];
        database_run(database,
                     "INSERT INTO artifacts VALUES (?, ?)"
                     " ON CONFLICT DO UPDATE SET sealed = excluded.sealed WHERE sealed != excluded.sealed",
                     SQL_VALUES(SQL_DIGEST(entry->key), SQL_BLOB(entry->value)));
        database_run(database,
                     "INSERT INTO grants VALUES (?, ?, ?, ?, ?)"
                     " ON CONFLICT DO UPDATE SET turn = excluded.turn, expires = max(expires, excluded.expires)",
                     SQL_VALUES(SQL_DIGEST(entry->key), SQL_TEXT(record->team), SQL_INTEGER(turn), SQL_INTEGER(expires),
                                SQL_INTEGER(record->artifacts.items[i].contents.length)));
    }
    enforce_quota(database, record->team, records->config->team_quota, turn);
    database_commit(database);
    return unlock(records);
}

CommitOutcome records_commit(Records *records, const BuildRecord *record)
{
    Arena arena = { 0 };
    StoreEntries artifacts = { 0 };
    uint64_t size = 0;
    VECTOR_EACH (each, &record->artifacts) {
        VECTOR_PUSH(&arena, &artifacts, (StoreEntry){ each->digest, each->contents });
        size += each->contents.length;
    }
    CommitOutcome outcome = COMMIT_OVER_QUOTA;
    if (size <= records->config->team_quota) {
        int64_t now = time(NULL), expires = now + (int64_t)records->config->retention;
        json_object_update_new(record->json, json_pack("{so, so, so}", "id", json_from_text(record->id), "created",
                                                       json_from_time(now), "expires", json_from_time(expires)));
        if (records->bucket && record->is_named)
            share_record(records, &arena, record, expires);
        StoreEntries sealed = seal_entries(&arena, artifacts.items, artifacts.count);
        String json = json_to_line(&arena, json_incref(record->json));
        outcome = COMMIT_FAILED;
        /* The first attempt may only have found a fault that has now been mended. */
        for (int attempts = 0; attempts < 2 && outcome == COMMIT_FAILED && sealed.count == artifacts.count; attempts++)
            outcome = insert(records, record, json, &sealed, expires) ? COMMIT_DONE : COMMIT_FAILED;
    }
    arena_release(&arena);
    return outcome;
}

bool records_delete(Records *records, String team, String id)
{
    Database *database = lock(records);
    database_begin(database);
    int64_t turn = database_integer(database, "SELECT turn FROM builds WHERE team = ? AND id = ?",
                                    SQL_VALUES(SQL_TEXT(team), SQL_TEXT(id)));
    database_run(database, "DELETE FROM builds WHERE turn = ?", SQL_VALUES(SQL_INTEGER(turn)));
    database_commit(database);
    bool is_deleted = unlock(records) && turn;
    if (is_deleted && records->bucket) {
        Arena arena = { 0 };
        share(records, &arena, purpose_key("build", team, id), 0, STRING(""),
              clock_milliseconds() + SHARING_MILLISECONDS);
        arena_release(&arena);
    }
    return is_deleted;
}

void records_expire(Records *records)
{
    Database *database = lock(records);
    const SqlValue *now = SQL_VALUES(SQL_INTEGER(time(NULL)));
    database_run(database, "DELETE FROM builds WHERE expires <= ?", now);
    database_run(database, "DELETE FROM grants WHERE expires <= ?", now);
    database_run(database, "PRAGMA incremental_vacuum", NULL);
    unlock(records);
}

void records_fail_pending(Records *records)
{
    Arena arena = { 0 };
    VECTOR(BuildRecord) pending = { 0 };
    Database *database = lock(records);
    for (sqlite3_stmt *row = database_first(database, "SELECT id, team FROM builds WHERE is_pending", NULL); row;
         row = database_next(database, row))
        VECTOR_PUSH(&arena, &pending,
                    (BuildRecord){ .id = string_copy(&arena, database_column(row, 0)),
                                   .team = string_copy(&arena, database_column(row, 1)),
                                   .is_named = true });
    unlock(records);
    VECTOR_EACH (record, &pending) {
        record->json = json_error("interrupted", STRING("The daemon stopped before this build ended; submit it again"));
        json_object_set_new(record->json, "status", json_from_status(BUILD_FAILED));
        records_commit(records, record);
        json_decref(record->json);
    }
    arena_release(&arena);
}

/* ---- Reading */

/* The first attempt may only find a fault, which is then mended. */
static bool copy_first_column(Records *records, const char *sql, const SqlValue *values, Arena *arena, Bytes *copy)
{
    for (int attempts = 0; attempts < 2; attempts++) {
        sqlite3_stmt *row = database_first(lock(records), sql, values);
        if (row)
            *copy = string_copy(arena, database_column(row, 0));
        database_done(row);
        if (unlock(records))
            return row;
    }
    return false;
}

/* SQLite does not notice damage inside a value. */
#define IS_READABLE " AND json_valid(CAST(json AS TEXT))"

bool records_find_build(Records *records, String team, String id, Arena *arena, String *json)
{
    return copy_first_column(records, "SELECT json FROM builds WHERE team = ? AND id = ? AND expires > ?" IS_READABLE,
                             SQL_VALUES(SQL_TEXT(team), SQL_TEXT(id), SQL_INTEGER(time(NULL))), arena, json) ||
           find_shared(records, purpose_key("build", team, id), arena, json);
}

String records_list_builds(Records *records, String team, uint32_t limit, Arena *arena)
{
    Buffer list = { .arena = arena };
    Database *database = lock(records);
    const char *sql =
        "SELECT json FROM builds WHERE team = ? AND expires > ?" IS_READABLE " ORDER BY turn DESC LIMIT ?";
    const SqlValue *values = SQL_VALUES(SQL_TEXT(team), SQL_INTEGER(time(NULL)), SQL_INTEGER(limit));
    for (sqlite3_stmt *row = database_first(database, sql, values); row; row = database_next(database, row))
        buffer_print(&list, "%s%.*s", list.length ? "," : "", STRING_ARGUMENTS(string_trim(database_column(row, 0))));
    unlock(records);
    return string_format(arena, "[%.*s]", STRING_ARGUMENTS(buffer_bytes(&list)));
}

bool records_grant_artifact(Records *records, String team, Digest digest)
{
    Arena arena = { 0 };
    bool is_granted = copy_first_column(records, "SELECT 1 FROM grants WHERE digest = ? AND team = ? AND expires > ?",
                                        SQL_VALUES(SQL_DIGEST(digest), SQL_TEXT(team), SQL_INTEGER(time(NULL))), &arena,
                                        &(Bytes){ 0 });
    arena_release(&arena);
    return is_granted;
}

bool records_find_artifact(Records *records, String team, Digest digest, Arena *arena, Bytes *contents)
{
    Bytes sealed;
    if (records_grant_artifact(records, team, digest) &&
        copy_first_column(records, "SELECT sealed FROM artifacts WHERE digest = ?", SQL_VALUES(SQL_DIGEST(digest)),
                          arena, &sealed)) {
        if (unseal(arena, digest, sealed, contents) && digest_equal(digest_of(*contents), digest))
            return true;
        log_event("warning", "artifact_damaged", json_pack("{so}", "digest", json_from_digest(digest)));
    }
    return find_shared(records, artifact_key(team, digest), arena, contents) &&
           digest_equal(digest_of(*contents), digest);
}

uint64_t records_team_bytes(Records *records, String team)
{
    int64_t bytes = team_bytes(lock(records), team);
    unlock(records);
    return (uint64_t)bytes;
}

uint64_t records_total_bytes(Records *records)
{
    uint64_t bytes = database_size(lock(records));
    unlock(records);
    return bytes;
}
