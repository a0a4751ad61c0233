/* record.h: a compiled unit as bytes, the same in the store, the workspace and the run-time library.
 *
 * Opening one reads what every build needs of it. The rest is read when the unit has changed.
 * Ownership: what is read borrows the bytes, and allocates from the arena given.
 * Errors:    every read is bounds-checked; damage gives `false`. */
#pragma once

#include "core/link/object.h"
#include "core/pascal/front.h"

/* What a unit, or one item, gives the program besides atoms. */
typedef struct {
    Diagnostics diagnostics;
    PascalHooks hooks;
    StringList implicit_units;
} Effects;

typedef struct {
    String name;
    Digest key;   /* of its sources and context: while this stays, so do all its bodies */
    Digest basis; /* of its declarations and context, on which each body depends */
} ConsultedUnit;

typedef struct {
    Name body;
    uint32_t unit; /* an index among the consulted units */
    Digest digest;
} ConsultedBody;

typedef VECTOR(Name) NameVector;

typedef struct {
    Name name;
    Digest digest; /* zero for a requested item */
    uint32_t line;
    bool is_requested, is_routine, embeds_line;
    NameVector atoms, requests;
    VECTOR(uint32_t) consulted; /* indices among the consulted bodies */
    Effects effects;
} ItemRecord;

typedef VECTOR(ItemRecord) ItemRecords;

/* One thing on which the unit depended, for --explain. */
typedef struct {
    String subject;
    Name state;
} Fact;

typedef VECTOR(Fact) Facts;

typedef struct {
    Bytes bytes;
    Digest key, basis;
    Bytes outline;
    Object object;
    Effects effects;
    VECTOR(ConsultedUnit) consulted_units;
    VECTOR(ConsultedBody) consulted_bodies;
    Bytes items, facts;
} UnitRecord;

/* Reads every field of `record` but `bytes`. */
Bytes record_write(Arena *arena, const UnitRecord *record);
bool record_open(Arena *arena, Bytes bytes, UnitRecord *record);

void record_put_item(Buffer *items, const ItemRecord *item);
bool record_read_items(Arena *arena, const UnitRecord *record, ItemRecords *items);
void record_put_fact(Buffer *facts, Fact fact);
Facts record_read_facts(Arena *arena, const UnitRecord *record);

void record_put_diagnostics(Buffer *buffer, const Diagnostics *diagnostics);
Diagnostics record_read_diagnostics(Arena *arena, Reader *reader);
