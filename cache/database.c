#include "cache/database.h"

#include "core/base/table.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { BUSY_MILLISECONDS = 10000, SETUP_PAUSE_MILLISECONDS = 5, RESERVE_BYTES = 1 << 20 };

struct Database {
    Arena arena;
    const Schema *schema;
    String path, reserve_path;
    sqlite3 *handle;
    bool is_set_up;
    Table statements; /* by the address of their text */
    DatabaseFault fault;
    char message[256];
};

static DatabaseFault classify(Database *database, int code)
{
    switch (code & 0xff) {
    case SQLITE_FULL:
        return FAULT_FULL;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: /* our statements are right, so the schema is not */
        return FAULT_DAMAGED;
    default: {
        int reason = sqlite3_system_errno(database->handle);
        return reason == ENOSPC || reason == EDQUOT || reason == EFBIG ? FAULT_FULL : FAULT_OTHER;
    }
    }
}

static bool check(Database *database, int code)
{
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE)
        return true;
    if (!database->fault) {
        database->fault = classify(database, code);
        snprintf(database->message, sizeof database->message, "%s", sqlite3_errmsg(database->handle));
    }
    return false;
}

static void execute(Database *database, const char *script)
{
    if (!database->fault)
        check(database, sqlite3_exec(database->handle, script, NULL, NULL, NULL));
}

/* Changing the journal mode does not wait for other processes as statements do. */
static void enter_wal_mode(Database *database)
{
    const char *script = "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL";
    int code = sqlite3_exec(database->handle, script, NULL, NULL, NULL);
    for (int waited = 0; code == SQLITE_BUSY && waited < BUSY_MILLISECONDS; waited += SETUP_PAUSE_MILLISECONDS) {
        sqlite3_sleep(SETUP_PAUSE_MILLISECONDS);
        code = sqlite3_exec(database->handle, script, NULL, NULL, NULL);
    }
    check(database, code);
}

static void migrate(Database *database)
{
    const Schema *schema = database->schema;
    int64_t version = database_integer(database, "PRAGMA user_version", NULL);
    if (database->fault || version == schema->step_count)
        return;
    if (version > schema->step_count || version < 0) {
        database->fault = FAULT_OTHER;
        snprintf(database->message, sizeof database->message, "a later version of pxx made it");
        return;
    }
    if (!version)
        enter_wal_mode(database);
    database_begin(database);
    /* Another process may have got here first. */
    for (version = database_integer(database, "PRAGMA user_version", NULL); version < schema->step_count; version++) {
        execute(database, schema->steps[version]);
        execute(database, string_format(&database->arena, "PRAGMA user_version = %d", (int)version + 1).data);
    }
    database_commit(database);
}

static void keep_reserve(const Database *database)
{
    int descriptor = open(database->reserve_path.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return;
    if (fallocate(descriptor, 0, 0, RESERVE_BYTES) != 0)
        unlink(database->reserve_path.data);
    close(descriptor);
}

static void set_up(Database *database)
{
    if (!database->handle) {
        int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
        if (!check(database, sqlite3_open_v2(database->path.data, &database->handle, flags, NULL))) {
            sqlite3_close(database->handle);
            database->handle = NULL;
            return;
        }
        sqlite3_busy_timeout(database->handle, BUSY_MILLISECONDS);
    }
    execute(database, database->schema->durable ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = OFF");
    execute(database, "PRAGMA secure_delete = OFF; PRAGMA journal_size_limit = 8388608; PRAGMA foreign_keys = ON");
    migrate(database);
    database->is_set_up = !database->fault;
    if (database->is_set_up)
        keep_reserve(database);
}

Database *database_open(const char *path, const Schema *schema)
{
    Arena arena = { 0 };
    Database *database = ARENA_NEW(&arena, Database);
    database->schema = schema;
    database->path = string_copy(&arena, string_from(path));
    database->reserve_path = string_format(&arena, "%s-reserve", path);
    database->arena = arena;
    set_up(database);
    return database;
}

void database_close(Database *database)
{
    if (!database)
        return;
    for (uint32_t i = 0; i < database->statements.capacity; i++)
        sqlite3_finalize(database->statements.entries[i].value);
    sqlite3_close(database->handle);
    Arena arena = database->arena;
    arena_release(&arena);
}

static int bind_value(sqlite3_stmt *statement, int position, const SqlValue *value)
{
    const char *data = value->bytes.data ? value->bytes.data : "";
    switch (value->type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, position, value->integer);
    case SQLITE_TEXT:
        return sqlite3_bind_text64(statement, position, data, value->bytes.length, SQLITE_STATIC, SQLITE_UTF8);
    default:
        return sqlite3_bind_blob64(statement, position, data, value->bytes.length, SQLITE_STATIC);
    }
}

sqlite3_stmt *database_first(Database *database, const char *sql, const SqlValue *values)
{
    if (database->fault)
        return NULL;
    sqlite3_stmt *statement = table_get(&database->statements, (uintptr_t)sql);
    if (!statement) {
        if (!check(database, sqlite3_prepare_v2(database->handle, sql, -1, &statement, NULL)))
            return NULL;
        table_put(&database->arena, &database->statements, (uintptr_t)sql, statement);
    }
    for (int i = 0; values && values[i].type; i++)
        if (!check(database, bind_value(statement, i + 1, &values[i])))
            return NULL;
    return database_next(database, statement);
}

sqlite3_stmt *database_next(Database *database, sqlite3_stmt *row)
{
    int code = sqlite3_step(row);
    if (code == SQLITE_ROW)
        return row;
    check(database, code);
    database_done(row);
    return NULL;
}

void database_done(sqlite3_stmt *row)
{
    sqlite3_reset(row);
}

Bytes database_column(sqlite3_stmt *row, int column)
{
    const char *data = sqlite3_column_blob(row, column);
    return data ? (Bytes){ data, (size_t)sqlite3_column_bytes(row, column) } : STRING("");
}

void database_run(Database *database, const char *sql, const SqlValue *values)
{
    for (sqlite3_stmt *row = database_first(database, sql, values); row;)
        row = database_next(database, row);
}

int64_t database_integer(Database *database, const char *sql, const SqlValue *values)
{
    sqlite3_stmt *row = database_first(database, sql, values);
    int64_t integer = row ? sqlite3_column_int64(row, 0) : 0;
    database_done(row);
    return integer;
}

void database_begin(Database *database)
{
    database_run(database, "BEGIN IMMEDIATE", NULL);
}

bool database_commit(Database *database)
{
    database_run(database, "COMMIT", NULL);
    if (database->handle && !sqlite3_get_autocommit(database->handle))
        sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    return !database->fault;
}

uint64_t database_size(Database *database)
{
    int64_t pages = database_integer(database, "PRAGMA page_count", NULL) -
                    database_integer(database, "PRAGMA freelist_count", NULL);
    return (uint64_t)(pages * database_integer(database, "PRAGMA page_size", NULL));
}

void database_shrink(Database *database)
{
    execute(database, "PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE)");
    if (!database->fault)
        keep_reserve(database);
}

sqlite3 *database_handle(const Database *database)
{
    return database->handle;
}

DatabaseFault database_fault(const Database *database)
{
    return database->fault;
}

const char *database_message(const Database *database)
{
    return database->message;
}

/* In place, under SQLite's locks: deleting the file would leave other processes with one that nobody else sees. */
static void empty(Database *database)
{
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_RESET_DATABASE, 1, NULL);
    execute(database, "VACUUM");
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_RESET_DATABASE, 0, NULL);
    /* The reset forgets this mode, which a file that already has a page only takes from a vacuum. */
    execute(database, "PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
    database->is_set_up = false;
}

DatabaseFault database_recover(Database *database)
{
    DatabaseFault fault = database->fault;
    database->fault = FAULT_NONE;
    if (fault == FAULT_DAMAGED)
        empty(database);
    else if (fault == FAULT_FULL)
        unlink(database->reserve_path.data);
    if (!database->is_set_up && !database->fault)
        set_up(database);
    return fault;
}
