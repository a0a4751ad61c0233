/* salvage.h: carrying what can still be read of a damaged records.db over into the emptied one.
 *
 * The copy between the two steps is a file, so a restoration that was interrupted can be repeated.
 * Threads: the caller keeps every other thread and process away from the database. */
#pragma once

#include "cache/database.h"

/* Copies the database's bytes to `copy`, unless an earlier copy is still there. */
bool salvage_set_aside(Database *database, const char *path, const char *copy);
/* Adds the readable rows of `copy` to the database, and then removes it. Returns how many records there are now. */
int64_t salvage_restore(Database *database, const char *copy);
