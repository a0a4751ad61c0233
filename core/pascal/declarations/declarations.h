/* declarations.h: what expressions, statements and lowering need of declarations. */
#pragma once

#include "core/pascal/parser.h"

/* Any type, as on the right of a variable's declaration. */
const Type *parse_type(Parser *parser);
/* A type's name, which may be qualified or specialised; `string` and `file` too. */
const Type *parse_type_name(Parser *parser);

/* At an identifier: whether type arguments follow that fit a generic of that name, as in `TList<T>` without
 * `specialize`. `holder` is the type or `unit` the unit before the dot; both are NULL for a plain name. */
bool parser_at_specialization(Parser *parser, const Type *holder, const Module *unit);
/* Reads `Name<Arguments>`, after any `specialize`, and records the requests. Returns a SYMBOL_TYPE, or the
 * SYMBOL_ROUTINEs of that name and arity chained by `earlier`, and where it was found; no symbol after an error. */
Found parse_specialization(Parser *parser, const Type *holder, const Module *unit);

/* Call it for each routine that is called or taken as a value, once overloads are resolved: if it is a specialised
 * generic routine, this requests its code. */
void note_routine_use(Parser *parser, const Routine *routine);

/* After the first part of a unit's name, whose symbol is `first` (SYMBOL_UNIT or SYMBOL_NAMESPACE): passes the
 * longest rest that names a unit, and stops at the dot that follows it. Reports and jumps if there is none. */
const Module *parse_unit_qualifier(Parser *parser, const Symbol *first);
/* Gives the warnings that `deprecated` and its kin ask for. */
void warn_of_usage_hints(Parser *parser, const Symbol *symbol, Position position);

/* Reads an `exports` clause of the section at hand. */
void parse_exports(Parser *parser);

/* Reads the form {00112233-4455-6677-8899-AABBCCDDEEFF} into the bytes of a TGuid. */
bool guid_from_text(String text, uint8_t guid[16]);

/* Opens a scope inside the current one, and makes it take new declarations. The caller restores `environment` and
 * `scope`. */
Scope *parser_open_scope(Parser *parser, ScopeKind kind);
/* Declares a local of the current body in the current scope. */
Variable *declare_local(Parser *parser, const Token *name, const Type *type);
/* Adds a nameless local to the current body. */
Variable *declare_temporary(Parser *parser, const Type *type);

/* Parses the body of a top-level routine or method into `arena`, with its nested routines. Diagnostics, requests and
 * the consultation of a generic's body go to `result`. Returns NULL if there were errors. */
Body *parse_routine_body(const Routine *routine, Arena *arena, PascalResult *result);
