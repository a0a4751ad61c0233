/* database.h: one SQLite file that several processes share, with a versioned schema.
 *
 * Threads: one at a time.
 * Errors:  the first fault sticks, and later statements do nothing, until `database_recover` deals with it. So a
 *          caller runs a whole transaction and checks once. */
#pragma once

#include "core/base/digest.h"

#include <sqlite3.h>

typedef struct Database Database;

typedef struct {
    /* Step N brings the schema from version N to N + 1. Steps are only ever added. */
    const char *const *steps;
    uint32_t step_count;
    /* Whether a commit must survive a loss of power. It always survives the process. */
    bool durable;
} Schema;

typedef enum { FAULT_NONE, FAULT_FULL, FAULT_DAMAGED, FAULT_OTHER } DatabaseFault;

typedef struct {
    int type; /* SQLITE_INTEGER, SQLITE_TEXT or SQLITE_BLOB; 0 ends a list */
    int64_t integer;
    Bytes bytes;
} SqlValue;

#define SQL_INTEGER(value) ((SqlValue){ .type = SQLITE_INTEGER, .integer = (int64_t)(value) })
#define SQL_TEXT(string) ((SqlValue){ .type = SQLITE_TEXT, .bytes = (string) })
#define SQL_BLOB(contents) ((SqlValue){ .type = SQLITE_BLOB, .bytes = (contents) })
#define SQL_DIGEST(digest) SQL_BLOB(((Bytes){ (const char *)(digest).bytes, DIGEST_SIZE }))
#define SQL_VALUES(...) ((const SqlValue[]){ __VA_ARGS__, { 0 } })

/* Never NULL: a database that did not open has a fault. */
Database *database_open(const char *path, const Schema *schema);
void database_close(Database *database);

/* `sql` is a literal, which is prepared once. `values` may be NULL, and must outlive the rows. */
void database_run(Database *database, const char *sql, const SqlValue *values);
/* The first column of the first row; 0 if there is none. */
int64_t database_integer(Database *database, const char *sql, const SqlValue *values);
/* Returns the statement at its first row, or NULL. Go on with `database_next`, or stop early with `database_done`. */
sqlite3_stmt *database_first(Database *database, const char *sql, const SqlValue *values);
sqlite3_stmt *database_next(Database *database, sqlite3_stmt *row);
void database_done(sqlite3_stmt *row);
/* Valid until the next row. */
Bytes database_column(sqlite3_stmt *row, int column);

void database_begin(Database *database);
/* Rolls back instead, and returns false, after a fault. */
bool database_commit(Database *database);

/* Bytes in the pages that hold data. */
uint64_t database_size(Database *database);
/* Returns free pages to the file system. */
void database_shrink(Database *database);

/* NULL if the file did not open. */
sqlite3 *database_handle(const Database *database);

DatabaseFault database_fault(const Database *database);
/* Describes the latest fault, also after it has been dealt with. */
const char *database_message(const Database *database);
/* Clears the fault and returns it. A damaged file is emptied. On a full disk, where even deleting needs room, a
 * reserve is given up so that the caller can delete. */
DatabaseFault database_recover(Database *database);
