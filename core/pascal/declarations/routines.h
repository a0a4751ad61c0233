/* routines.h: reading the headers of routines, and matching an implementation with its declaration. */
#pragma once

#include "core/pascal/declarations/internal.h"

typedef enum {
    PLACE_INTERFACE = 1 << 0,
    PLACE_IMPLEMENTATION = 1 << 1, /* a program too */
    PLACE_NESTED = 1 << 2,
    PLACE_MEMBER = 1 << 3,
    PLACE_TYPE = 1 << 4 /* a procedural type */
} HeaderPlace;

/* A header as written. */
typedef struct {
    HeaderPlace place;
    uint32_t start; /* the index of its first token */
    RoutineKind kind;
    Token name;        /* of an operator: its `operator_name` and its sign */
    const Type *owner; /* the type that it is declared in or qualified by */
    Generic *generic;  /* if it has type parameters */
    Signature *signature;
    uint32_t flags; /* RoutineFlag */
    uint8_t hints;
    String link_text, library;
    StringList aliases; /* public names before the last, which is `link_text` */
    const Expression *message;
    Name result_name;
    Position end; /* of the token after the signature */
    bool is_function, is_marked_generic, has_parameter_list, has_result, has_convention;
    bool is_reintroduced, is_move_next, is_vectorcall;
} Header;

/* ---- headers.c */

bool parser_at_routine(Parser *parser);
/* Reads from the first word to the end of the name. A qualified name enters its type, and type parameters open a
 * scope: the caller restores the environment and the structure. */
Header parse_header_name(Parser *parser, HeaderPlace place);
/* Reads the parameters, the result, the directives and the last semicolon. */
void parse_header_rest(Parser *parser, Header *header);
/* A routine made from the header, which is in no scope yet. */
Routine *routine_new(Parser *parser, const Header *header);

/* ---- parameters.c */

Signature *signature_new(Parser *parser);
/* Reads the parameters that follow an opening bracket, and the bracket `closing`. */
void parse_parameters(Parser *parser, Signature *signature, TokenKind closing);
/* Reads the parameters and the result, where there are any. */
void parse_signature(Parser *parser, Header *header);

typedef enum { MATCH_NONE, MATCH_EQUAL, MATCH_EXACT } Match;
Match match_parameters(const Signature *a, const Signature *b);
/* Of signatures with as many parameters. */
bool passings_agree(const Signature *a, const Signature *b);
bool needs_argument(const Signature *signature);
/* Whether the type of a parameter or of the result has been reported as wrong. */
bool signature_has_error(const Signature *signature);

/* ---- directives.c */

void parse_routine_directives(Parser *parser, Header *header);
/* The directives of a procedural type, which may each follow a semicolon. The last semicolon is not passed. */
void parse_procedure_type_directives(Parser *parser, Signature *signature);
/* The convention that `{$calling}` asks for. */
Convention default_convention(const Parser *parser);

/* ---- operators.c */

/* Reads an operator's sign or name into `header->name`. */
void parse_operator_name(Parser *parser, Header *header);
/* Once the signature is known: tells unary from binary signs, and reports an operator that cannot be overloaded. */
void check_operator(Parser *parser, Header *header);

/* ---- routines.c */

/* Declares the header's routine in the current scope, and reports if it clashes with an earlier one. */
Routine *declare_routine(Parser *parser, const Header *header);

typedef struct {
    const Routine *routine;
    Definition *definition; /* NULL unless the header implements a routine */
    bool has_body;
    bool is_first_mention; /* no earlier header declared it */
} RoutineHeading;

/* Reads a header outside any type, and declares its routine or finds the declaration that it implements. */
RoutineHeading parse_routine_heading(Parser *parser, HeaderPlace place);

/* ---- bodies.c */

/* Parses local declarations and statements, inside the current body if there is one. */
Body *parse_body(Parser *parser, const Routine *routine, const Definition *definition);
