/* definitions.h: which atom each name of a link means.
 *
 * The index costs only the objects' directories. A program reaches most of its own atoms, so those are read ahead, in
 * parallel and in the order in which they lie. A library's are read as they are reached, unless it is the
 * smaller part of the link. */
#pragma once

#include "core/link/image.h"

/* A mark is a place in `is_reached`. That is small enough for the nearest cache, as the atoms are not. */
enum { MARK_UNRESOLVED, MARK_ALWAYS_REACHED, MARK_FIRST };

typedef struct {
    Placed *placed;         /* NULL until it is read */
    uint32_t input, number; /* where it is */
    uint32_t mark;
    uint32_t rival_input; /* where one that conflicts with it is */
    bool has_rival, is_mergeable, is_alias;
} Definition;

typedef struct {
    Image *image;
    Table by_name;
    VECTOR(Definition) all; /* those of the objects, in their order */
    bool *is_reached;
} Definitions;

/* Gives a name a meaning outside the objects. Before `definitions_index`, that overrides them. */
void definitions_add(Definitions *definitions, Name name, Placed *placed);
void definitions_index(Definitions *definitions);

/* Sets `placed`. Of its targets, those that are plain definitions and read already are set; the others have
 * MARK_UNRESOLVED. */
void definitions_read(const Definitions *definitions, Definition *definition);
