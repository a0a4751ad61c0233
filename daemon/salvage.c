#include "daemon/salvage.h"

#include "host/files.h"
#include "host/json.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { CHUNK_BYTES = 1 << 20, HEADER_PAGE_COUNT_AT = 28, MOST_COLUMNS = 6, STRIDE_DIVISOR = 64 };

/* Both queries give the rowid and then the values to insert: from `?` upwards, and from `-?` downwards. */
typedef struct {
    const char *queries[2], *insert;
} Transfer;

static const Transfer transfers[] = {
    { { "SELECT turn, * FROM builds WHERE turn >= ? ORDER BY turn",
        "SELECT -turn, * FROM builds WHERE turn <= -? ORDER BY turn DESC" },
      "INSERT OR IGNORE INTO builds VALUES (?, ?, ?, ?, ?, ?)" },
    { { "SELECT rowid, * FROM artifacts WHERE rowid >= ? ORDER BY rowid",
        "SELECT -rowid, * FROM artifacts WHERE rowid <= -? ORDER BY rowid DESC" },
      "INSERT OR IGNORE INTO artifacts VALUES (?, ?)" },
};

static const char insert_grant[] = "INSERT OR IGNORE INTO grants VALUES (?, ?, ?, ?, ?)";

/* Closing a second descriptor of the file would drop SQLite's locks on it, so it is read through SQLite's own. */
static bool copy_start(Database *database, int64_t length, int descriptor)
{
    sqlite3_file *file = NULL;
    sqlite3_int64 size;
    sqlite3_file_control(database_handle(database), "main", SQLITE_FCNTL_FILE_POINTER, &file);
    bool is_sound = file && file->pMethods && file->pMethods->xFileSize(file, &size) == SQLITE_OK;
    Arena arena = { 0 };
    char *chunk = ARENA_ARRAY(&arena, char, CHUNK_BYTES);
    for (int64_t at = 0; is_sound && at < MINIMUM(size, length); at += CHUNK_BYTES) {
        int count = (int)MINIMUM(MINIMUM(size, length) - at, CHUNK_BYTES);
        if (file->pMethods->xRead(file, chunk, count, at) != SQLITE_OK)
            memset(chunk, 0, (size_t)count);
        is_sound = descriptor_write(descriptor, (Bytes){ chunk, (size_t)count });
    }
    arena_release(&arena);
    return is_sound;
}

bool salvage_set_aside(Database *database, const char *path, const char *copy)
{
    if (access(copy, F_OK) == 0)
        return true;
    Arena arena = { 0 };
    const char *partial = string_format(&arena, "%s-partial", copy).data;
    Bytes log = STRING("");
    file_read(&arena, string_format(&arena, "%s-wal", path).data, &log);
    int descriptor = open(partial, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    bool is_copied = descriptor >= 0 && file_publish(string_format(&arena, "%s-wal", copy).data, log, 0600) &&
                     copy_start(database, INT64_MAX, descriptor) && fsync(descriptor) == 0 &&
                     rename(partial, copy) == 0;
    close(descriptor);
    unlink(partial);
    arena_release(&arena);
    return is_copied;
}

static sqlite3 *open_copy(const char *copy)
{
    sqlite3 *handle;
    /* With this setting SQLite also bears a file that is shorter than its header says. */
    if (sqlite3_open_v2(copy, &handle, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
        sqlite3_exec(handle, "PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON", NULL, NULL, NULL) ==
            SQLITE_OK &&
        sqlite3_exec(handle, "SELECT 1 FROM builds, artifacts, grants LIMIT 0", NULL, NULL, NULL) == SQLITE_OK)
        return handle;
    sqlite3_close(handle);
    return NULL;
}

/* The first page holds only the header and the schema. The same steps made both files, so their tables start on the
 * same pages. A page count of 0 makes SQLite go by the file's size. */
static bool replace_first_page(Database *database, const char *copy)
{
    database_shrink(database);
    int descriptor = open(copy, O_WRONLY | O_CLOEXEC);
    bool is_replaced = descriptor >= 0 &&
                       copy_start(database, database_integer(database, "PRAGMA page_size", NULL), descriptor) &&
                       pwrite(descriptor, &(uint32_t){ 0 }, sizeof(uint32_t), HEADER_PAGE_COUNT_AT) > 0;
    close(descriptor);
    return is_replaced;
}

/* Inserts each row but for its first column, of which `position` gets the last value. False if damage ended it. */
static bool copy_rows(Database *database, sqlite3_stmt *rows, const char *insert, int64_t *position)
{
    int code;
    while ((code = sqlite3_step(rows)) == SQLITE_ROW) {
        SqlValue values[MOST_COLUMNS + 1] = { 0 };
        for (int i = 1; i < MINIMUM(sqlite3_column_count(rows), MOST_COLUMNS + 1); i++) {
            int type = sqlite3_column_type(rows, i);
            values[i - 1] = type == SQLITE_INTEGER ? SQL_INTEGER(sqlite3_column_int64(rows, i))
                                                   : (SqlValue){ type, .bytes = database_column(rows, i) };
        }
        /* A record without a number for its turn would be an error, and no row is worth one. */
        if (insert != transfers[0].insert || values[0].type == SQLITE_INTEGER)
            database_run(database, insert, values);
        *position = MAXIMUM(*position, sqlite3_column_int64(rows, 0));
    }
    sqlite3_reset(rows);
    return code == SQLITE_DONE;
}

/* Steps over damage in strides that grow with its width. Returns whether there was none. */
static bool copy_table(Database *database, sqlite3 *copy, const char *query, const char *insert, int64_t start)
{
    sqlite3_stmt *rows = NULL;
    sqlite3_prepare_v2(copy, query, -1, &rows, NULL);
    bool is_whole = true;
    for (int64_t last = start, next = start; rows && next < INT64_MAX / 2;) {
        sqlite3_bind_int64(rows, 1, next);
        if (copy_rows(database, rows, insert, &last))
            break;
        is_whole = false;
        next = MAXIMUM(next, MINIMUM(last, INT64_MAX / 2));
        next += 1 + MAXIMUM(next - last, 0) / STRIDE_DIVISOR;
    }
    sqlite3_finalize(rows);
    return is_whole;
}

/* Each record names its artifacts, so a grant is lost only if its record is too. */
static void derive_grants(Database *database)
{
    const char *query = "SELECT team, turn, expires, json FROM builds ORDER BY turn DESC";
    for (sqlite3_stmt *row = database_first(database, query, NULL); row; row = database_next(database, row)) {
        Bytes text = database_column(row, 3);
        json_t *record = json_loadb(text.data, text.length, 0, NULL), *artifact;
        size_t index;
        Digest digest;
        json_array_foreach(json_object_get(record, "artifacts"), index, artifact)
        {
            if (digest_from_text(json_to_text(json_object_get(artifact, "digest")), &digest))
                database_run(database, insert_grant,
                             SQL_VALUES(SQL_DIGEST(digest), SQL_TEXT(database_column(row, 0)),
                                        SQL_INTEGER(sqlite3_column_int64(row, 1)),
                                        SQL_INTEGER(sqlite3_column_int64(row, 2)),
                                        SQL_INTEGER(json_integer_value(json_object_get(artifact, "size")))));
        }
        json_decref(record);
    }
}

static void copy_tables(Database *database, sqlite3 *copy)
{
    for (const Transfer *transfer = transfers; transfer < transfers + COUNT_OF(transfers); transfer++)
        if (!copy_table(database, copy, transfer->queries[0], transfer->insert, 0))
            copy_table(database, copy, transfer->queries[1], transfer->insert, INT64_MIN / 4);
    sqlite3_stmt *rows = NULL;
    if (sqlite3_prepare_v2(copy, "SELECT 0, * FROM grants", -1, &rows, NULL) == SQLITE_OK)
        copy_rows(database, rows, insert_grant, &(int64_t){ 0 });
    sqlite3_finalize(rows);
    derive_grants(database);
    database_run(database, "DELETE FROM artifacts WHERE digest NOT IN (SELECT digest FROM grants)", NULL);
    database_run(database,
                 "REPLACE INTO teams SELECT team, sum(size) FROM (SELECT team, size FROM grants"
                 " UNION ALL SELECT team, length(json) FROM builds) GROUP BY team",
                 NULL);
}

int64_t salvage_restore(Database *database, const char *copy)
{
    sqlite3 *handle = open_copy(copy);
    if (!handle && replace_first_page(database, copy))
        handle = open_copy(copy);
    database_begin(database);
    if (handle)
        copy_tables(database, handle);
    sqlite3_close(handle);
    /* After a full disk, the next start tries again. */
    if (database_commit(database) || database_fault(database) != FAULT_FULL) {
        Arena arena = { 0 };
        unlink(copy);
        unlink(string_format(&arena, "%s-wal", copy).data);
        unlink(string_format(&arena, "%s-shm", copy).data);
        arena_release(&arena);
    }
    return database_integer(database, "SELECT count(*) FROM builds", NULL);
}
