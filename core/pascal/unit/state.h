/* state.h: the inside of a PascalUnit.
 *
 * The interface has memory of its own and is counted, because other units point into it: it outlives its unit while
 * they do, and a newer version of the unit with the same interface takes it over. */
#pragma once

#include "core/pascal/declarations/routines.h"
#include "core/pascal/lexer/outline.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct Interface Interface;

/* An interface or an implementation. A program has only the second. */
typedef struct Section {
    Arena arena;
    const TokenList *tokens;
    Scope *scope;
    PascalUses uses;
    Table use_names;
    VECTOR(Interface *) used; /* one counted reference for each of `uses` */
    DeclaredData data;
    Promises promises;
    Table specializations; /* by link */
    PascalItems items;
    VECTOR(Name) queried; /* by directives such as `{$if}` */
    bool has_uses_clause;
} Section;

struct Interface {
    Section section;
    Module module;
    BuiltinTypes builtins; /* only in System */
    atomic_uint references;
};

/* A routine, or a section such as `const`, among the implementation's tokens and symbols. */
typedef struct {
    uint32_t start, end;
    uint32_t first_symbol, end_symbol;
    RoutineHeading heading; /* has no routine for a section */
} Extent;

typedef VECTOR(TokenSpan) SpanList;

struct PascalUnit {
    Section implementation; /* whose arena holds the unit too */
    Interface *interface;
    Interface *replaced; /* the one that it parsed itself, after taking over another; the lexer may point into it */
    PascalOptions options;
    PascalUnitKind kind;
    String declared_name; /* of a unit: with -Un it may differ from its module's */
    Diagnostics diagnostics;
    PascalLinkRequests link_requests;
    bool is_outline;
    bool runs_code;        /* or links something, so that using it has an effect */
    Name main_only;        /* of the variables with VARIABLE_IS_MAIN_ONLY */
    bool is_ended;         /* no further stage can run */
    bool has_skipped_text; /* after a syntax error, so what seems to be missing may not be */

    Lexer *lexer; /* NULL for an outline */
    Parser parser;
    DeclarationState declarations;

    PascalItems items;
    VECTOR(Extent) extents;
    uint32_t declarations_end; /* the index of the word that starts the statements, or ends the unit */
    Table consultable;         /* a routine's `link` to its Definition */
    Digest interface_digest, declarations_digest;

    /* The specialisations that bodies have asked for. */
    pthread_mutex_t lock;
    Arena build_arena;
    Table build_specializations;
};

/* ---- uses.c */

/* Adds the units that every program or unit uses without saying so. */
void add_implicit_uses(PascalUnit *unit, Section *section);
/* Reads a dotted name. */
String parse_unit_name(Parser *parser);
/* At `uses`. It stops at the semicolon: a directive after it may ask about the units, which are not loaded yet. */
void parse_uses(Parser *parser, Section *section);
/* Gives the parser the environment of `section`, with the units that are loaded so far. */
void enter_section(PascalUnit *unit, Section *section);

/* ---- prescan.c */

/* These read declarations up to `implementation`, or to the final dot, and carry on after syntax errors. */
void scan_interface(PascalUnit *unit);
void scan_implementation(PascalUnit *unit);

/* ---- recovery.c */

/* After a syntax error in the declaration that starts at token `start`: moves to where the next one seems to start.
 * Names in between are declared with the error type, so that their uses cause no further messages. */
void resume_after_declaration(PascalUnit *unit, uint32_t start, uint32_t first_symbol);
/* The same after a malformed body, whose header starts at `header`. */
void resume_after_body(PascalUnit *unit, uint32_t header);

/* ---- pruning.c */

/* The implementation before its statements. Each body leaves only its END. */
SpanList declaration_spans(const PascalUnit *unit, Arena *arena);
/* The bodies that others may consult, with the declarations that these need, and the word that ends them. */
SpanList outline_spans(const PascalUnit *unit, Arena *arena);

/* ---- reuse.c */

/* Whether the routine's first declaration says all that its callers need. */
bool definition_adds_nothing(const Definition *definition);

/* After the scan of a source. */
void compute_digests(PascalUnit *unit);
/* Reads what `pascal_unit_write_outline` wrote. Returns false if it is damaged. */
bool read_outline(PascalUnit *unit, Bytes outline);
void digest_spans(Digester *digester, const TokenSpan *spans, uint32_t count, PositionCoding positions);

/* ---- items.c */

/* Adds an item for a top-level body to the unit. */
void add_routine_item(PascalUnit *unit, const Routine *routine, uint32_t diagnostics_before);
/* After the scan: puts the unit's data and the interface's items before the implementation's. */
void finish_items(PascalUnit *unit);
/* Gives what is in `arena` the lifetime of the specialisations for bodies, and leaves it empty. */
void keep_until_end_of_build(PascalUnit *unit, Arena *arena);
/* A parser for part of `unit`, at no token yet. */
Parser unit_parser(PascalUnit *unit, Arena *arena, Diagnostics *diagnostics, DeclarationState *state);
