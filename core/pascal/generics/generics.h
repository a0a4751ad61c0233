/* generics.h: generic types and routines, and their specialisations.
 *
 * A generic's declaration is read once with placeholders for its parameters. That reading, the pattern, is what the
 * implementations of its methods are matched with. Each specialisation replays the same tokens with real types, in
 * the environment that declared them, and its routines share the pattern's definitions.
 * Ownership: a specialisation belongs to the unit that asked: to its section, or until the end of the build if a body
 *            asked. Its names derive from its arguments alone, so it does not matter which thread made it. */
#pragma once

#include "core/pascal/declarations/routines.h"

typedef struct Constraint {
    const Type *ancestor; /* a class, or NULL */
    TypeList interfaces;
    bool needs_class, needs_record, needs_constructor;
} Constraint;

struct Generic {
    Token name;
    Name identity;
    VECTOR(Token) parameters;
    TokenSpan tokens; /* a type's definition or a routine's signature; no list while it is still being read */
    const Environment *environment;
    const Module *module;
    const Type *outer;         /* the type that it is a member of, or NULL */
    Specialization *pattern;   /* whose arguments are the placeholders */
    Table declarations;        /* the pattern's methods and enumerations, by the index of their first token */
    Surroundings surroundings; /* of its declaration, while the pattern is read */
    bool is_local;
};

struct Specialization {
    Generic *generic;
    TypeList arguments;
    Name identity, link;
    const Module *module; /* of the unit that owns it */
    Scope *parameters;    /* the names of the generic's parameters, bound to the arguments */
    Scope *own_name;      /* the generic's bare name, bound to the specialised type */
    Symbol *symbol;       /* the type or the routine */
    PascalItem item;
    DeclaredData data;
    PascalItems parts; /* its routines, and the specialisations that its declaration names */
    Diagnostics errors;
    uint32_t depth;     /* of specialisations among its arguments */
    bool is_open;       /* mentions a placeholder, so nothing is emitted for it */
    bool is_in_section; /* so it is among its unit's items already */
};

static inline bool specialization_is_pattern(const Specialization *specialization)
{
    return specialization == specialization->generic->pattern;
}

/* ---- generic_declarations.c */

/* At the `<` after `name`. Reads the parameters and their constraints, and makes their names visible: the caller
 * restores the environment. */
Generic *parse_generic_parameters(Parser *parser, const Token *name);
/* At the `<` after the name of a new generic type. Reads its definition, and returns its symbol. */
Symbol *parse_generic_type(Parser *parser, const Token *name);
/* An enumeration inside a generic is not generic itself: it is declared once, around the generic, for all readings. */
const Type *parse_enumeration_in_generic(Parser *parser, const TypeNaming *naming);
/* Declares a generic routine whose pattern is `routine`. */
void declare_generic_routine(Parser *parser, Generic *generic, Routine *routine);
/* Ties a new method of the generic or specialisation being read to the other. `start` is its first token. */
void register_generic_method(Parser *parser, Routine *method, uint32_t start);

/* ---- specializations.c */

/* It has no arguments until they are bound, one by one. */
Specialization *specialization_new(Parser *parser, Generic *generic);
void bind_argument(Parser *parser, Specialization *specialization, const Type *argument);
/* As ClassName shows it, which is a short string: `TList<System.LongInt>`. */
String specialization_name(Parser *parser, const Specialization *specialization);
Name specialization_identity(const Generic *generic, TypeList arguments);
/* The first gives a specialised type its symbol. The second reads the definition at the cursor as its own; the caller
 * restores the surroundings. */
void start_specialized_type(Parser *parser, Specialization *specialization);
void read_specialized_type(Parser *parser, Specialization *specialization);
/* Returns the unit's specialisation for these arguments, which it makes if there is none; or NULL after an error. */
Specialization *specialize(Parser *parser, Generic *generic, TypeList arguments, Position position);
/* Records that what is being parsed needs the specialisation's code and data. */
void request_specialization(Parser *parser, const Specialization *specialization);

/* ---- constraints.c */

/* After the colon in a list of type parameters. */
const Constraint *parse_constraint(Parser *parser);
/* The first argument that its parameter does not accept, or NULL. */
const Type *find_unfit_argument(const Generic *generic, TypeList arguments);

/* The first placeholder without constraints whose parameter has some, or NULL. */
const Type *find_unconstrained_argument(const Generic *generic, TypeList arguments);
