/* spelling.h: finding a file whose name was written in another letter case.
 *
 * An exact match wins; otherwise the only name that differs in case; two such names are an error. */
#pragma once

#include "core/base/table.h"
#include "core/build/view.h"

/* A set of names. A zeroed one is empty. */
typedef struct {
    Table by_folded_name;
} Spellings;

/* Borrows `name`. */
void spellings_add(Arena *arena, Spellings *spellings, String name);
/* Sets `result` to the real spelling if the answer is "found", and to the reason if it is "refused". */
Answer spellings_find(Arena *arena, const Spellings *spellings, String name, String *result);

/* The same rule on disk, for each part of a path. It remembers the folders that it has listed.
 * Threads: one at a time. Start one as `(DiskSpellings){ .arena = arena }`. */
typedef struct {
    Arena *arena;
    Table folders;
} DiskSpellings;

/* `path` is clean. Its real spelling has the same length, and is terminated. */
Answer disk_spellings_find(DiskSpellings *disk, String path, String *result);
