/* internal.h: the grammar rules of declarations, as they call each other and as generics and units call them.
 *
 * The same rules read a unit's section, a body's local declarations and the replay of a generic. They differ only in
 * the DeclarationState, which says where their results go. */
#pragma once

#include "core/pascal/declarations/declarations.h"
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/unit/unit.h"

/* A pointer or class reference whose target is looked up at the end of the `type` section. */
typedef struct {
    Type *type;
    Token target;
    const Environment *environment;
} PendingTarget;

/* What must be completed before a section or a body's declarations end. */
typedef struct {
    RoutineList routines;
    VECTOR(const Symbol *) classes; /* declared forward */
} Promises;

typedef struct DeclarationState {
    struct Section *section;        /* owns new specialisations; NULL if a body asks for them */
    DeclaredData *data;             /* NULL in a body, and where nothing will be emitted */
    Promises *promises;             /* NULL in a replay */
    Specialization *specialization; /* whose declaration is being read, or NULL */
    const Scope *unit_names;        /* that a section's declarations may not reuse; or NULL */
    VECTOR(PendingTarget) pending;
    uint32_t open_type_sections;
    Visibility visibility;
    bool is_inside_packed;  /* anonymous records in a packed one are packed too */
    uint32_t replay_depth;  /* how many specialisations are being made, each for the one before */
    bool holds_lock;        /* on the unit's specialisations for bodies */
    bool shares_local_type; /* a specialisation refers to this body's arena */
    Name body_fingerprint;  /* of the top-level body's tokens, which decide what its types are */
} DeclarationState;

/* What a rule may change while it reads a nested declaration. */
typedef struct {
    const Environment *environment;
    Scope *scope;
    const Type *structure;
    DeclaredData *data;
    Specialization *specialization;
    Visibility visibility;
    bool is_inside_packed;
} Surroundings;

/* ---- builtins.c and declare.c */

void declare_builtins(Parser *parser, BuiltinTypes *types);
Surroundings surroundings_save(const Parser *parser);
void surroundings_restore(Parser *parser, Surroundings saved);
Scope *scope_new(Parser *parser, ScopeKind kind, Name identity, Name link);
/* The innermost scope that is not a type's. It takes the values of nested enumerations, and nested helpers. */
Scope *scope_outside_types(const Parser *parser);
/* Fills in a new symbol, without adding it to a scope. */
void symbol_start(Parser *parser, Symbol *symbol, SymbolKind kind, const Token *name, const Type *type);
/* Adds the symbol to the current scope, and reports if its name is taken. */
void declare_symbol(Parser *parser, Symbol *symbol);
Symbol *declare_name(Parser *parser, SymbolKind kind, const Token *name, const Type *type);
/* The symbol that a new one called `name` would collide with in the current scope, or NULL. */
const Symbol *find_rival(const Parser *parser, Name name);
void report_duplicate(Parser *parser, const Symbol *symbol);
/* A method's parameters and locals and a type's fields may not hide a member of `type`, except in the
 * classes and records of mode delphi. */
void check_hides_no_member(Parser *parser, const Type *type, Name name, String text, Position position);
/* The locals of a routine share their scope with its result, and a method's with the members of its type. A
 * nested routine may hide an inherited one. */
void check_local_name(Parser *parser, const Symbol *symbol);
/* The identity of a type or generic that the current scope declares as `name`. */
Name local_identity(Parser *parser, Name scope, Name name);
/* Declares a variable in the current scope. One of the next two gives it its storage. */
Variable *declare_variable(Parser *parser, const Token *name, const Type *type);
void make_local(Parser *parser, Variable *variable);
/* One fixed place, or one for each thread. */
void make_static(Parser *parser, Variable *variable, Storage storage);
Variable *declare_static(Parser *parser, const Token *name, const Type *type, Storage storage);
/* A local of the current body that is in no scope yet. */
Variable *local_new(Parser *parser, const Token *name, const Type *type);

/* Identifiers with commas between them, where they lie among the tokens. */
typedef struct {
    const Token *first;
    uint32_t count;
} NameList;

static inline const Token *name_at(NameList names, uint32_t index)
{
    return names.first + 2 * (size_t)index;
}

NameList parse_name_list(Parser *parser);
/* Whether an identifier follows that starts one more declaration of the current `const`, `type` or `var` section. */
bool parser_at_declared_name(Parser *parser);
/* After `const` or `type`: inside a type, such a section may declare nothing. */
bool parser_at_empty_member_section(Parser *parser);
/* Whether the current word is a directive and not the name of a variable or field. */
bool parser_at_directive(Parser *parser, TokenKind word);
/* Reads `deprecated` and its kin, adds their UsageHints, and returns whether there were any. */
bool parse_usage_hints(Parser *parser, uint8_t *hints);
/* Whether a generic's declaration is being read with placeholders, so that sizes and values may be unknown. */
bool parser_in_open_generic(const Parser *parser);

/* ---- sections.c */

/* Reads one `const`, `type`, `var`, `threadvar`, `resourcestring`, `label` or `property` section, if one follows. */
bool parse_data_section(Parser *parser);
/* Reports the promises that have not been kept. */
void check_promises(Parser *parser, Promises *promises);
/* Only those of classes, which mode delphi wants kept by the end of their `type` section. */
void check_forward_classes(Parser *parser, Promises *promises);

/* ---- constants.c */

void parse_constant_section(Parser *parser);
void parse_resource_string_section(Parser *parser);
/* Like `parse_constant`, but in an open generic silent about what depends on the arguments. */
Expression *parse_declared_constant(Parser *parser);
/* These report and return false, or empty text, unless the constant is of that sort. */
bool parse_integer_constant(Parser *parser, Ordinal *value);
String parse_text_constant(Parser *parser);
/* Passes a value that cannot be understood, up to the `;` or closing bracket that ends it. */
void skip_value(Parser *parser);

/* ---- initial_values.c */

/* The value of a typed constant or an initialised variable. */
Expression *parse_initial_value(Parser *parser, const Type *type);
/* Whether the linker can work the value out. */
bool is_static_value(const Expression *value);

/* ---- variables.c */

void parse_variable_section(Parser *parser, bool is_per_thread);
/* Reads the hints, the semicolon and the directives that end the declaration of a variable or typed constant. */
void finish_variable(Parser *parser, Variable *variable);
/* A type of which a variable, a field or an element can be made. */
const Type *parse_storable_type(Parser *parser);

/* ---- type_section.c */

/* What a type takes from the declaration `Name = ...`. Rules accept NULL for an anonymous type. */
typedef struct {
    Symbol *symbol;
    String name;
    Name identity, link;
    Type *forward; /* the class or interface that this declaration completes, or NULL */
} TypeNaming;

void parse_type_section(Parser *parser);
/* Starts a type with an identity of its own, and binds its name, so that its definition can mention it. */
Type *type_begin(Parser *parser, TypeKind kind, const TypeNaming *naming);
/* A copy of `model` with an identity of its own. */
Type *type_copy(Parser *parser, const Type *model, const TypeNaming *naming);
/* What stands for a type while its own definition is read. */
const Type *type_unfinished(Parser *parser);
/* Reads what follows `=` and binds the name. */
void parse_named_definition(Parser *parser, const TypeNaming *naming);
/* Looks up the targets from `first` on. Those that are missing stay pending, unless `is_final`. */
void resolve_pending_targets(Parser *parser, uint32_t first, bool is_final);

/* ---- type_names.c */

/* Looks up a type's name, passing over fields, parameters and routines. */
const Symbol *lookup_type_symbol(const Parser *parser, Name name);
/* Like `parse_type_name`, but returns NULL, and stays where it was, if the name starts an expression. */
const Type *try_parse_type_name(Parser *parser);
/* If type arguments start at the `<` that lies `distance` ahead, returns their number and moves `distance` past them.
 * Otherwise returns 0. */
uint32_t scan_type_arguments(Parser *parser, uint32_t *distance);
/* Whether the identifier here, with any type arguments, is followed by a dot. */
bool parser_at_qualifier(Parser *parser);
/* Passes `specialize` if it is used as a keyword here. */
bool accept_specialize(Parser *parser);

/* ---- types.c, ordinal_types.c and structures.c */

typedef enum { PACKING_NONE, PACKING_BYTES, PACKING_BITS } Packing;

const Type *parse_type_definition(Parser *parser, const TypeNaming *naming);
/* Reports, and returns the error type, if `type` is incomplete or has no values. */
const Type *require_storable(Parser *parser, const Type *type, Position position);
void check_type_size(Parser *parser, uint64_t size, Position position);
/* Likewise if it is not a class. */
const Type *require_class(Parser *parser, const Type *type, Position position);
const Type *parse_enumeration(Parser *parser, const TypeNaming *naming);
const Type *parse_subrange(Parser *parser);
/* At `record`, `object`, `class`, `interface` or `dispinterface`. */
const Type *parse_structure(Parser *parser, const TypeNaming *naming, Packing packing);
/* At `helper`, after the word `introducer`. */
const Type *parse_helper(Parser *parser, const TypeNaming *naming, TokenKind introducer);
/* `type TParent`, which for a class or an interface is a descendant that adds nothing. */
const Type *derive_structure(Parser *parser, const Type *parent, const TypeNaming *naming);
/* Makes the members of `type` visible, as inside its declaration and its methods. */
void enter_structure(Parser *parser, const Type *type);

/* ---- properties.c */

/* After `property`. `owner` is NULL for a global one. */
Property *parse_property(Parser *parser, Type *owner, bool is_class);
