/* job.h: one unit while its items are compiled. Only compile.c, routines.c and merge.c include it.
 *
 * Its pieces have one order, whichever of them are reused and whichever thread finishes first: the unit's own items
 * in source order, then what they request, breadth first. */
#pragma once

#include "core/build/state.h"

typedef struct Job Job;

typedef struct {
    Job *job;
    Name name;
    bool is_requested;
    Digest digest;
    const PascalItem *item;   /* NULL for a reused one that only other reused ones request */
    const ItemRecord *reused; /* NULL if it is compiled */
    PascalResult result;
} Piece;

struct Job {
    Node *node;
    Arena *arena;
    VECTOR(Piece *) pieces;
    Table pieces_by_name;
    uint32_t expanded; /* the pieces before this have had their requests added */
    const UnitRecord *previous;
    Table reusable; /* of the previous record's items, by name */
};

/* routines.c: fills `reusable`, and sets `reused` for the unit's own pieces. */
void routines_find_reusable(Job *job);
/* Fills in the result of a reused piece, but for its requests. */
void routines_restore(Piece *piece, Arena *arena);

/* merge.c: sets the node's candidate. */
void merge_pieces(Job *job, Arena *scratch);
