/* record.h: what an atom tells debuggers, in no language's terms. The linker turns these records into DWARF.
 *
 * A record is a count of lines, the lines, and a tree of entries with DWARF's tags and attributes. Entries refer to
 * each other by Name, so a record does not depend on what else is linked. A type is an atom of no size that holds only
 * a record, and its users keep it alive. */
#pragma once

#include "core/base/buffer.h"
#include "core/link/atom.h"
#include "core/link/debug/constants.h"

/* What the back end reports of a routine. Positions and watches are the front end's numbers. */
typedef struct {
    uint32_t offset, position;
} DebugMapLine;

typedef struct {
    uint32_t watch;
    int32_t offset; /* from the frame's base */
} DebugMapSlot;

typedef struct {
    VECTOR(DebugMapLine) lines;
    VECTOR(DebugMapSlot) slots;
} DebugMap;

/* A line holds from its offset in the atom up to that of the next. The first is the prologue's. */
typedef struct {
    uint32_t offset, line;
    String file;
} DebugLine;

typedef VECTOR(DebugLine) DebugLines;

/* What follows an attribute's number. */
typedef enum {
    DEBUG_NUMBER,
    DEBUG_TEXT,
    DEBUG_EXPRESSION,
    DEBUG_REFERENCE,
    DEBUG_ATOM_START, /* these two have no operand */
    DEBUG_ATOM_SIZE,
    DEBUG_ATOM_LOCATION, /* an expression for the atom's start, plus a number that follows */
    DEBUG_FORM_COUNT
} DebugForm;

typedef struct {
    Buffer entries;
    VECTOR(Name) references;
    bool has_open_attributes;
} DebugWriter;

static inline DebugWriter debug_start(Arena *arena)
{
    return (DebugWriter){ .entries.arena = arena };
}

/* An entry's attributes come first, then its children, then `debug_end`. Others may refer to it by `name`, if not 0. */
void debug_begin(DebugWriter *writer, DwarfTag tag, Name name);
void debug_end(DebugWriter *writer);
void debug_number(DebugWriter *writer, DwarfAttribute attribute, int64_t number);
void debug_text(DebugWriter *writer, DwarfAttribute attribute, String text);
void debug_expression(DebugWriter *writer, DwarfAttribute attribute, Bytes expression);
/* To the entry that is the whole of the atom `name`. */
void debug_reference(DebugWriter *writer, DwarfAttribute attribute, Name name);
/* Keeps the atom `name`, though no attribute refers to it. */
void debug_keep(DebugWriter *writer, Name name);
/* To an entry of this record. */
void debug_local_reference(DebugWriter *writer, DwarfAttribute attribute, Name name);
/* The attributes that say where the atom's code is, and that its frame's base is its top. */
void debug_code_range(DebugWriter *writer);
void debug_data_location(DebugWriter *writer, int64_t offset);

/* Gives the atom its record, and relocations that keep what the record refers to. `lines` may be NULL. */
void debug_finish(DebugWriter *writer, const DebugLines *lines, Arena *arena, Atom *atom);

/* Reads a record's lines, and leaves the reader at its entries. */
DebugLines debug_read_lines(Arena *arena, Reader *reader);

/* Signed LEB128, as DWARF's expressions and tables hold it. */
void dwarf_put_signed(Buffer *buffer, int64_t value);
