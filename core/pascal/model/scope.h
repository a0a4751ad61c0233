/* scope.h: tables of symbols, and the chains of them in which a name is looked up.
 *
 * An implementation's table holds every declaration of the section. A body's environment records how many came before
 * it, and only a second search, made where FPC would report an error, sees the later ones. */
#pragma once

#include "core/pascal/model/symbol.h"

typedef enum { SCOPE_INTERFACE, SCOPE_IMPLEMENTATION, SCOPE_MEMBERS, SCOPE_LOCAL, SCOPE_OTHER } ScopeKind;

struct Scope {
    ScopeKind kind;
    Table table; /* Name to its latest Symbol */
    VECTOR(Symbol *) symbols;
    const Module *module;
    const Type *owner; /* SCOPE_MEMBERS */
    Name link;         /* from which the links of its symbols derive */
    Name identity;     /* likewise for the identities of its types */
    /* Anonymous types are counted from the name of their declaration, so that no other declaration renames them. */
    Name last_anonymous_type;
    bool has_helpers;
};

/* One link of a chain, innermost first. Links never change, so chains share their tails. */
struct Environment {
    const Environment *outer;
    const Scope *scope;        /* either a table... */
    uint32_t visible;          /* ...of whose symbols this many count, or ALL_VISIBLE */
    const Type *members_of;    /* ...or the members of a type, its ancestors and its helper */
    const Expression *subject; /* then, in a `with`, their holder, free of side effects; NULL means Self or the type */
    UsedUnits *used_units;     /* if all the outer links are used units, a shortcut through them; or NULL */
};

enum { USED_UNITS_MEMO_SIZE = 1024 };

/* Most names come from a few of many used units, and are asked for again and again. The memo remembers which unit had
 * a name. Threads share it without a lock: each entry is one word, and any that is there is true. */
struct UsedUnits {
    VECTOR(const Environment *) links;     /* innermost first */
    const Environment *first_with_helpers; /* or NULL */
    Table index; /* for very many units, instead of the memo: from each name to the link that has it */
    _Atomic uint64_t memo[USED_UNITS_MEMO_SIZE];
};

#define ALL_VISIBLE UINT32_MAX

/* The interface of a unit. */
struct Module {
    String name;
    Name link;
    Scope *interface;
    const BuiltinTypes *builtins;
    const Module *system;
    struct PascalUnit *unit; /* that holds its current implementation */
};

/* The latest symbol of that name, or NULL. */
static inline const Symbol *scope_find(const Scope *scope, Name name)
{
    return table_get(&scope->table, name);
}

/* Makes `symbol` the latest of its name, whatever else has that name. */
void scope_add(Arena *arena, Scope *scope, Symbol *symbol);
/* These return `outer` with one more link. The first shows every symbol of the scope, present and future. */
const Environment *environment_with_scope(Arena *arena, const Environment *outer, const Scope *scope);
const Environment *environment_with_members(Arena *arena, const Environment *outer, const Type *type);
/* Like `environment_with_scope`, where `units` consists of finished interfaces. */
const Environment *environment_over_units(Arena *arena, const Environment *units, const Scope *scope);
/* The same chain, in which a unit's section shows only what has been declared until now. */
const Environment *environment_snapshot(Arena *arena, const Environment *environment);

/* The name under which a SYMBOL_GENERIC with `arity` type parameters is declared. With arity 0 it finds the latest
 * generic type of that name. */
static inline Name generic_name(Name name, uint32_t arity)
{
    return name_combine(name, arity);
}

/* The name under which a scope lists its helpers for `extended`. */
static inline Name helper_name(const Type *extended)
{
    return name_combine(extended->identity, TYPE_HELPER);
}

/* The name of a label, whether `token` is an identifier or a number. */
static inline Name label_name(const Token *token)
{
    return token->kind == TOKEN_IDENTIFIER ? token->value : name_combine(SYMBOL_LABEL, token->value);
}

typedef struct {
    const Symbol *symbol;     /* NULL if there is none */
    const Environment *where; /* the link that had it */
    bool is_later;            /* declared below the body being parsed */
} Found;

/* Searches the chain from `start`. Members that the parser may not see are passed over, and so are later declarations
 * unless `parser->sees_later` is set. To gather overloads, follow `earlier`, then search on from `where->outer`. */
Found lookup_from(const Parser *parser, const Environment *start, Name name);
/* The search for a name whose absence is an error: if the first finds nothing, it tries later declarations too. */
Found lookup_required(const Parser *parser, Name name);
/* For `Unit.Name`; the parser's own unit shows its implementation too. */
const Symbol *lookup_in_unit(const Parser *parser, const Module *unit, Name name);
/* The first member that the parser may see in the type's helper in scope, the type, or its ancestors. */
const Symbol *lookup_member(const Parser *parser, const Type *type, Name name);
/* The same, with no helper and whatever its visibility. */
const Symbol *lookup_any_member(const Type *type, Name name);
/* The helper in scope for the type or its nearest ancestor, or NULL. */
const Type *lookup_helper(const Parser *parser, const Type *type);
/* Whether the parser may name `member` through a value or name of type `through`. */
bool member_is_accessible(const Parser *parser, const Symbol *member, const Type *through);

/* A method sees what its class inherits as protected only in instances of a class of its own unit. */
bool is_protected_from_stranger(const Parser *parser, const Symbol *member, const Type *through);

/* Declarations of System that the compiler relies on. The last two fail if there is none. */
const Symbol *system_find(const Module *system, const char *name);
const Type *system_type(const Module *system, const char *name);
const Routine *system_routine(const Module *system, const char *name);
