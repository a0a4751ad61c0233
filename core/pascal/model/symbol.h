/* symbol.h: declared things. Variable, Routine, Property and Label each start with their Symbol.
 *
 * Threads: a unit's symbols do not change after its pre-scan. A body's own belong to the thread that compiles it. */
#pragma once

#include "core/pascal/model/type.h"
#include "core/pascal/options.h"

typedef enum {
    SYMBOL_CONSTANT, /* enumeration values too; a typed constant is a variable */
    SYMBOL_TYPE,
    SYMBOL_VARIABLE, /* fields and parameters too */
    SYMBOL_ROUTINE,
    SYMBOL_PROPERTY,
    SYMBOL_LABEL,
    SYMBOL_UNIT,
    SYMBOL_NAMESPACE, /* a proper prefix of a dotted unit name */
    SYMBOL_GENERIC,
    SYMBOL_INTRINSIC
} SymbolKind;

typedef enum {
    VISIBILITY_PUBLIC,
    VISIBILITY_PUBLISHED,
    VISIBILITY_PROTECTED,
    VISIBILITY_PRIVATE,
    VISIBILITY_STRICT_PROTECTED,
    VISIBILITY_STRICT_PRIVATE
} Visibility;

typedef enum {
    HINT_DEPRECATED = 1 << 0,
    HINT_PLATFORM = 1 << 1,
    HINT_LIBRARY = 1 << 2,
    HINT_EXPERIMENTAL = 1 << 3,
    HINT_UNIMPLEMENTED = 1 << 4,
    HINT_HAS_REASON = 1 << 5 /* a text follows `deprecated` */
} UsageHint;

struct Symbol {
    uint8_t kind;       /* SymbolKind */
    uint8_t visibility; /* Visibility */
    uint8_t hints;      /* UsageHint */
    uint32_t order;     /* its index in its scope */
    Name name;
    String text;
    Position position;
    const Scope *scope;
    const Symbol *earlier; /* the previous symbol of this name in this scope: an overload */
    const Type *type;      /* of the value; the type itself for SYMBOL_TYPE */
    union {
        const Expression *value; /* SYMBOL_CONSTANT: an EXPRESSION_CONSTANT */
        const Module *unit;      /* SYMBOL_UNIT */
        const Scope *names;      /* SYMBOL_NAMESPACE: the next parts of the names */
        const Generic *generic;
        const Symbol *member; /* under a `helper_name`: the symbol of a nested helper, whose visibility counts */
        uint32_t intrinsic;   /* an index into the table in intrinsics/ */
    };
};

typedef enum {
    STORAGE_LOCAL, /* temporaries, Result and Self too */
    STORAGE_PARAMETER,
    STORAGE_STATIC, /* globals, class variables, typed constants and resource strings */
    STORAGE_THREAD,
    STORAGE_EXTERNAL,
    STORAGE_FIELD,
    STORAGE_ALIAS /* `absolute`: each use becomes `initial`, a place, reinterpreted */
} Storage;

typedef enum {
    VARIABLE_IS_READ_ONLY = 1 << 0,
    VARIABLE_IS_TYPED_CONSTANT = 1 << 1,
    VARIABLE_IS_RESOURCE_STRING = 1 << 2,
    VARIABLE_IS_RESULT = 1 << 3,
    VARIABLE_IS_SELF = 1 << 4,
    VARIABLE_IS_TEMPORARY = 1 << 5,
    VARIABLE_IS_LOOP_COUNTER = 1 << 6, /* a local, while its `for` is being parsed */
    VARIABLE_IS_IN_VARIANT_PART = 1 << 7,
    VARIABLE_IS_PUBLIC = 1 << 8,     /* `link` is the name of `link_text` */
    VARIABLE_IS_MAIN_ONLY = 1 << 14, /* a global of a program that only its main block names */
    VARIABLE_IS_WEAK = 1 << 15,      /* `weakexternal` */
    VARIABLE_WAS_NAMED = 1 << 16,    /* these three tell how a body has used one of its own so far */
    VARIABLE_WAS_READ = 1 << 17,
    VARIABLE_WAS_WRITTEN = 1 << 18
} VariableFlag;

struct Variable {
    Symbol symbol;
    Storage storage;
    Passing passing; /* of a parameter; Self of a record, object or type helper is PASS_VAR */
    uint32_t flags;  /* VariableFlag */
    uint32_t index;  /* a local or a parameter: its place in `body->variables`; a field: in `structure->fields` */
    uint8_t least_alignment; /* from `{$codealign}`; or 0 */
    const Body *body;
    uint64_t offset; /* of a field: in bytes, or in bits if its record is bit-packed */
    Name link;       /* static, thread and external ones */
    String link_text, library;
    /* A constant, an address or an aggregate of them, of the variable's type; or NULL. A static variable has it in
     * the image, and a local gets it at each call. */
    const Expression *initial;
};

typedef enum {
    ROUTINE_PLAIN,
    ROUTINE_CONSTRUCTOR,
    ROUTINE_DESTRUCTOR,
    ROUTINE_OPERATOR,
    ROUTINE_CLASS_CONSTRUCTOR,
    ROUTINE_CLASS_DESTRUCTOR,
    ROUTINE_INITIALIZATION, /* a program's main block too */
    ROUTINE_FINALIZATION
} RoutineKind;

typedef enum {
    ROUTINE_IS_OVERLOAD = 1 << 0, /* the search for candidates goes on beyond its scope */
    ROUTINE_IS_CLASS_METHOD = 1 << 1,
    ROUTINE_IS_STATIC = 1 << 2,
    ROUTINE_IS_VIRTUAL = 1 << 3, /* `override` and interface methods too */
    ROUTINE_IS_OVERRIDE = 1 << 4,
    ROUTINE_IS_ABSTRACT = 1 << 5,
    ROUTINE_IS_FINAL = 1 << 6,
    ROUTINE_IS_INLINE = 1 << 7,
    ROUTINE_IS_NEVER_INLINE = 1 << 8,
    ROUTINE_IS_EXTERNAL = 1 << 9,
    ROUTINE_IS_PUBLIC = 1 << 10,
    ROUTINE_IS_INTRINSIC = 1 << 11, /* `link_text` names an operation of the IR */
    ROUTINE_IS_ASSEMBLER = 1 << 12,
    ROUTINE_HAS_NO_FRAME = 1 << 13,
    ROUTINE_NEVER_RETURNS = 1 << 14,
    ROUTINE_CHECKS_IO = 1 << 15, /* `iocheck` */
    ROUTINE_IS_FORWARD = 1 << 16,

    ROUTINE_IS_LOCAL = 1 << 17,      /* `local`: its address may not be taken */
    ROUTINE_IS_MISMATCHED = 1 << 18, /* its declaration and its implementation disagree, which has been reported */
    ROUTINE_IS_WEAK = 1 << 19,       /* `weakexternal` */
    ROUTINE_TAKES_ANY_CODE_PAGE = 1 << 20, /* `rtlproc` */
    ROUTINE_IS_EXPORT = 1 << 21,
    ROUTINE_IS_INTERRUPT = 1 << 22
} RoutineFlag;

/* Overloadable operators. An operator is a routine whose name is `operator_name` of one of these. */
typedef enum {
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE, /* / */
    OPERATOR_DIV,
    OPERATOR_MOD,
    OPERATOR_POWER,
    OPERATOR_SYMMETRIC_DIFFERENCE,
    OPERATOR_AND,
    OPERATOR_OR,
    OPERATOR_XOR,
    OPERATOR_SHL,
    OPERATOR_SHR,
    OPERATOR_EQUAL,
    OPERATOR_NOT_EQUAL,
    OPERATOR_LESS,
    OPERATOR_LESS_EQUAL,
    OPERATOR_GREATER,
    OPERATOR_GREATER_EQUAL,
    OPERATOR_IN,
    OPERATOR_NOT,
    OPERATOR_NEGATE,
    OPERATOR_POSITIVE,
    OPERATOR_IMPLICIT,
    OPERATOR_EXPLICIT,
    OPERATOR_INC,
    OPERATOR_DEC,
    OPERATOR_ENUMERATOR,
    OPERATOR_INITIALIZE,
    OPERATOR_FINALIZE,
    OPERATOR_ADD_REFERENCE,
    OPERATOR_COPY,
    OPERATOR_AND_THEN, /* these two are only in the tree: `and` and `or` that stop early */
    OPERATOR_OR_ELSE
} Operator;

/* Small numbers, which no identifier's hash is in practice. */
static inline Name operator_name(Operator which)
{
    return (Name)which + 1;
}

struct Routine {
    Symbol symbol;
    RoutineKind kind;
    uint32_t flags; /* RoutineFlag, as first declared; read `routine_flags` */
    const Signature *signature;
    const Type *owner;          /* the type that it is a member of, or NULL */
    const Body *enclosing_body; /* of a nested routine */
    Name link;                  /* structural: the same in every build; read `routine_link` */
    String link_text, library;
    uint32_t slot;                        /* in its owner's `virtuals` */
    const Expression *message;            /* an integer or string constant, or NULL */
    bool is_move_next;                    /* `enumerator MoveNext` */
    const Specialization *specialization; /* that it is, or is a member of */
    const Routine *pattern;               /* then, the generic's own routine, whose definition it shares */
    const Definition *definition;         /* set by the pre-scan; read `routine_definition` */
};

/* What an implementation says of a routine. It belongs to the implementation, so an interface outlives its edits. */
struct Definition {
    Routine *routine;
    uint32_t flags;             /* the RoutineFlags that it adds */
    const Signature *signature; /* with the implementation's parameter names and convention */
    String link_text, library;
    StringList aliases;             /* public names besides `link_text` */
    Name result_name;               /* an operator's named result */
    TokenSpan tokens;               /* local declarations and statements; no list if an outline left them out */
    const Environment *environment; /* as it stood at the header */
    bool is_in_outline;             /* inline or generic, so other units may consult it */
    bool may_be_consulted;          /* inline, generic, or small enough to inline within its unit */
};

/* NULL if there is none, as for an abstract method. */
const Definition *routine_definition(const Routine *routine);
/* These include what the implementation adds, so they are final only after the unit's pre-scan. */
uint32_t routine_flags(const Routine *routine);
Name routine_link(const Routine *routine);
/* The name that `public`, `alias` or `external` gives it for the linker; or empty. */
String routine_link_text(const Routine *routine);
Convention routine_convention(const Routine *routine);
/* As messages show it, with its parameters. */
String routine_describe(Arena *arena, const Routine *routine);

/* One step of the way to a field, as in `read Inner.Items[2]`. */
typedef struct {
    const Variable *field; /* NULL for an index */
    Ordinal index;
} AccessStep;

/* A routine, or a path that starts at a field or static variable, or neither. */
typedef struct {
    const Routine *routine;
    VECTOR(AccessStep) path;
} Accessor;

struct Property {
    Symbol symbol;
    const Type *owner;        /* NULL for a global property */
    const Signature *indices; /* the parameters in brackets, or NULL */
    Accessor read, write, stored;
    const Expression *index; /* the constant of `index`, passed after the indices; or NULL */
    const Expression *default_value;
    const Property *overridden; /* the inherited property that `property Name;` declares again */
    bool is_class, is_never_stored;
    bool has_no_default; /* `nodefault` */
    bool is_current;     /* `enumerator Current` */
};

struct Label {
    Symbol symbol;
    const Body *body;
    uint32_t index; /* in `body->labels` */
    bool is_placed, is_used, is_reached_from_nested;
    bool is_named_in_assembler, is_placed_in_assembler;
};

static inline const Variable *symbol_variable(const Symbol *symbol)
{
    return (const Variable *)symbol;
}

static inline const Routine *symbol_routine(const Symbol *symbol)
{
    return (const Routine *)symbol;
}

static inline const Property *symbol_property(const Symbol *symbol)
{
    return (const Property *)symbol;
}
