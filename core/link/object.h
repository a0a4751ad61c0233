/* object.h: a unit's atoms as one byte string, read in place.
 *
 * An object has an index by name, so opening it costs nothing and a link reads only the atoms that it reaches.
 * Ownership: an Object and the atoms read from it borrow the bytes, which may have any alignment.
 * Threads:   an open object never changes.
 * Errors:    every read is bounds-checked; damage gives `false`, never a crash. */
#pragma once

#include "core/link/atom.h"

typedef struct {
    Bytes bytes;
    uint32_t atom_count;
    uint32_t bucket_count;
} Object;

#define OBJECT_NO_ATOM UINT32_MAX

/* Keeps the atoms in order. Of mergeable atoms with one name, only the first is written. */
Bytes object_write(Arena *arena, const Atom *atoms, uint32_t count);

/* Checks the header only. */
bool object_open(Bytes bytes, Object *object);

/* Returns the number of the first atom with this name, or OBJECT_NO_ATOM. */
uint32_t object_find(const Object *object, Name name);
/* Returns each such atom in turn, if `*probes` starts at 0 and is left alone between calls. */
uint32_t object_find_next(const Object *object, Name name, uint32_t *probes);

/* Reads atom `number`. Its relocations are decoded into `arena`. */
bool object_read(Arena *arena, const Object *object, uint32_t number, Atom *atom);
/* Reads every atom with this name, in their order. */
AtomList object_read_all(Arena *arena, const Object *object, Name name);

typedef struct {
    Name name;
    bool is_mergeable, is_external, is_alias;
} AtomSummary;

/* What the index says of atom `number`, which is far cheaper than reading it. */
AtomSummary object_summary(const Object *object, uint32_t number);
