/* tree.h: the typed tree of one body, from which it is lowered.
 *
 * Every conversion is explicit, constants are folded, and `with`, `for in`, properties, overloaded operators and most
 * intrinsics have been rewritten into simpler nodes. A node without side effects may be shared by several parents.
 * The tree says nothing of reference counts, of which variables need memory, or of when a string must be made unique:
 * lowering sees all that from the context. A tree with errors is never lowered. */
#pragma once

#include "core/pascal/model/scope.h"

typedef enum {
    EXPRESSION_ERROR,
    EXPRESSION_CONSTANT,
    EXPRESSION_VARIABLE,    /* `variable`; for a parameter passed by reference, the thing itself */
    EXPRESSION_FIELD,       /* `variable` in `left`, which is a record, an object or a class instance */
    EXPRESSION_INDEX,       /* `left[right]` of an array or a string; `right` is any ordinal, checked by lowering */
    EXPRESSION_DEREFERENCE, /* `left^` */
    EXPRESSION_ADDRESS,     /* `@left`; a value that is not a place is put in a temporary */
    EXPRESSION_ROUTINE,     /* the value of `call->routine` as `type`; a method pointer has `call->self` too */
    EXPRESSION_CLASS,       /* the VMT of the class or object `named` */
    EXPRESSION_TYPE_INFO,   /* the address of the RTTI of `named` */
    EXPRESSION_UNARY,       /* NOT or NEGATE of `left`, which has the result's type */
    /* `left` and `right` have one type, which is the result's unless it compares. Exceptions: a shift's count is any
     * integer; `in` has an ordinal on the left; a pointer plus or minus a SizeInt counts bytes. It covers ordinals,
     * reals (Currency and Comp too), pointers and references, sets, strings, dynamic arrays, method pointers and
     * variants. */
    EXPRESSION_BINARY,
    EXPRESSION_CONVERT, /* `left` to `type`, by the Conversion in `operation` */
    EXPRESSION_CALL,
    EXPRESSION_PRIMITIVE, /* the Primitive in `operation` */
    EXPRESSION_SET,       /* a set of `items`, which are ordinals or EXPRESSION_RANGE */
    EXPRESSION_RANGE,     /* `left..right`, inside a set or a list */
    /* An array, open array or dynamic array of `items`, each of the element type. In an array of const, each item
     * keeps a type that has a TVarRec tag. */
    EXPRESSION_ARRAY,
    EXPRESSION_RECORD,      /* only as an initial value: `items` are EXPRESSION_FIELD with the value in `left` */
    EXPRESSION_SLICE,       /* an open array of `right` (a SizeInt) elements that starts at the place `left` */
    EXPRESSION_SEQUENCE,    /* runs `statement`, then is `left`, which may be a place; void if `left` is NULL */
    EXPRESSION_CONDITIONAL, /* `left` if `condition`, else `right`; never of a managed type */
    /* The rest exist only while an expression is being parsed. */
    EXPRESSION_TYPE,       /* the name of the type `named` */
    EXPRESSION_LIST,       /* `[items]`, not yet a set or an array */
    EXPRESSION_CANDIDATES, /* the name of some routines, not yet called or taken as a value */
    EXPRESSION_PROPERTY    /* not yet read or written */
} ExpressionKind;

typedef enum {
    CONVERT_REINTERPRET,   /* the same bits, or the same place, seen as another type; nothing is counted */
    CONVERT_ORDINAL,       /* between ordinals and pointers of any size; checks the range if the node says so */
    CONVERT_BOOLEAN,       /* between kinds of Boolean, keeping the truth */
    CONVERT_REAL,          /* from an integer or any real to any real, Currency and Comp included */
    CONVERT_CHARACTER,     /* between Char and WideChar, by the system's code page */
    CONVERT_STRING,        /* to any string, from any string, character, PChar, PWideChar or array of characters */
    CONVERT_TO_PCHAR,      /* an ANSI or Unicode string to a pointer that is never nil */
    CONVERT_TO_CHARS,      /* a string to an array of characters, padded with zeros */
    CONVERT_SET,           /* between sets of different size or origin */
    CONVERT_OPEN_ARRAY,    /* from an array, a dynamic array, or a single element */
    CONVERT_DYNAMIC_ARRAY, /* from an array or an open array, by copying */
    CONVERT_INTERFACE,     /* a class instance to an interface that its static type implements */
    CONVERT_PROCEDURE,     /* nil or a plain procedure to a method pointer or an `is nested` one */
    CONVERT_TO_VARIANT,    /* only where System declares no operator: enumerations, dynamic arrays, interfaces */
    CONVERT_FROM_VARIANT
} Conversion;

typedef enum {
    PRIMITIVE_LENGTH,  /* of `left`: a string, a dynamic array or an open array */
    PRIMITIVE_HIGH,    /* of `left`: a dynamic array, an open array or an open string */
    PRIMITIVE_ABS,     /* of an integer or a real */
    PRIMITIVE_DEFAULT, /* the zero of `type` */
    PRIMITIVE_INCLUDE, /* the ordinal `right` in the set place `left` */
    PRIMITIVE_EXCLUDE,
    PRIMITIVE_INITIALIZE, /* the managed place `left` */
    PRIMITIVE_FINALIZE,
    PRIMITIVE_CLASS_OF,   /* the VMT of `left`, a class instance or an object */
    PRIMITIVE_ENUM_NAMES, /* the address of the TPxxEnumName table of `named` */
    PRIMITIVE_LABEL_ADDRESS
} Primitive;

typedef enum {
    EXPRESSION_CHECKS_RANGE = 1 << 0, /* the first four copy the directives in force */
    EXPRESSION_CHECKS_OVERFLOW = 1 << 1,
    EXPRESSION_CHECKS_IO = 1 << 2, /* a call of an `iocheck` routine is followed by the check */
    EXPRESSION_CHECKS_OBJECT = 1 << 3,
    EXPRESSION_IS_EXPLICIT = 1 << 4, /* written as a cast */
    EXPRESSION_IS_PARENTHESIZED = 1 << 5,
    EXPRESSION_IS_UNALIGNED = 1 << 6,  /* a place under `Unaligned` */
    EXPRESSION_IS_PROPERTY = 1 << 7,   /* a field that was read through a property, so it may not be changed */
    EXPRESSION_IS_CUT_SHORT = 1 << 15, /* a constant that stands for `False and X` or `True or X` */
    EXPRESSION_IS_HELD = 1 << 8,       /* the address of a place that may be changed through it, unlike a plain `@` */
    EXPRESSION_HAS_ROOM = 1 << 9 /* joined text that lies in a block of the next power of two, and may grow there */
} ExpressionFlag;

/* The type says which member holds the value. A constant of a pointer, class, interface, dynamic array or procedure
 * type is an `ordinal`, and so are Comp and Currency (in ten-thousandths). A PChar or a character array may be a
 * `text` too, and then `is_text` is set. */
typedef struct {
    union {
        Ordinal ordinal;
        long double real;
        String text;        /* bytes, or UTF-16 if the element type is WideChar; a TGuid's sixteen bytes */
        const uint8_t *set; /* 32 bytes from element 0, whatever the type's size and origin */
    };
    uint16_t code_page; /* of narrow text */
    bool is_text;
} Constant;

typedef enum {
    DISPATCH_DIRECT,
    DISPATCH_VIRTUAL, /* through the VMT of `self`, or through `self` if that is a class reference */
    DISPATCH_INTERFACE,
    DISPATCH_POINTER /* through the value `procedure` */
} Dispatch;

/* How a constructor or destructor is entered. */
typedef enum {
    LIFE_NONE,      /* any other routine, and `inherited` or a sibling called from a constructor or destructor */
    LIFE_ALLOCATES, /* `TClass.Create`, `TRecord.Create`, and `New(p, Init)` with `self` an EXPRESSION_CLASS */
    LIFE_IN_PLACE,  /* on an existing instance: `x.Create`, `x.Init`, an object's `x.Done` */
    LIFE_FREES      /* `x.Destroy`, and `Dispose(p, Done)` with `self` being `p^` */
} Life;

typedef struct {
    const Routine *routine; /* NULL for DISPATCH_POINTER */
    const Signature *signature;
    Expression *procedure;
    /* An instance, or the place or value of a record, object or helped type; a class reference for a class method or
     * LIFE_ALLOCATES. NULL without CONTEXT_SELF, and for a record's LIFE_ALLOCATES. */
    Expression *self;
    /* One for each parameter, defaults filled in, of the parameter's type; then any C varargs. A `var`, `out` or
     * untyped argument keeps its own type. */
    ExpressionList arguments;
    Dispatch dispatch;
    Life life;
} Call;

struct Expression {
    uint8_t kind;      /* ExpressionKind */
    uint8_t operation; /* Operator, Conversion or Primitive */
    uint16_t flags;    /* ExpressionFlag */
    Position position;
    const Type *type;
    union {
        Constant constant;
        ExpressionList items;
        struct {
            Expression *left, *right;
            union {
                const Variable *variable;
                const Type *named;
                Call *call;
                Statement *statement;
                Expression *condition;
                const Label *label;
                struct Pending *pending; /* EXPRESSION_CANDIDATES and EXPRESSION_PROPERTY */
            };
        };
    };
};

typedef enum {
    STATEMENT_BLOCK,    /* `body` and those that follow it; empty if NULL */
    STATEMENT_EVALUATE, /* `value`, whose result is dropped */
    STATEMENT_ASSIGN,   /* `target := value`, both of one type */
    STATEMENT_IF,       /* `value`, `body`, and `otherwise` or NULL */
    STATEMENT_WHILE,    /* `value`, `body` */
    STATEMENT_REPEAT,   /* `body` until `value` */
    STATEMENT_FOR,      /* `target` from `value` to `limit`, all of one type; `counts_down`; `body` */
    STATEMENT_CASE,     /* on the ordinal `value`: `ranges`, `arms`, and `otherwise` or NULL */
    STATEMENT_LABEL,    /* places `label` here */
    STATEMENT_GOTO,
    STATEMENT_BREAK,
    STATEMENT_CONTINUE,
    STATEMENT_EXIT,
    STATEMENT_FAIL,        /* leaves a constructor, undoing the construction */
    STATEMENT_TRY_FINALLY, /* `body`, then `otherwise` */
    STATEMENT_TRY_EXCEPT,  /* `body`, `handlers`, and `otherwise` for any other exception, or NULL to pass it on */
    STATEMENT_RAISE,       /* `value`, or NULL to raise again; the address `target` and the frame `limit`, or NULL */
    STATEMENT_ASSEMBLER
} StatementKind;

typedef struct {
    Ordinal low, high;
    uint32_t arm;
} CaseRange;

typedef struct {
    const Type *class_type;
    const Variable *variable; /* or NULL */
    Statement *body;
} Handler;

/* No child statement is NULL unless its kind says so. Only a block's children are chained by `next`. */
struct Statement {
    StatementKind kind;
    bool counts_down;
    Position position;
    Statement *next;
    Expression *target, *value, *limit;
    Statement *body, *otherwise;
    union {
        const Label *label;
        struct {
            VECTOR(CaseRange) ranges; /* sorted and disjoint */
            VECTOR(Statement *) arms;
        };
        VECTOR(Handler) handlers;
        struct AssemblerBlock *assembler;
    };
};

/* A parsed routine. */
struct Body {
    const Routine *routine;
    const Body *outer; /* of a nested routine */
    Scope *locals;
    VariableList variables;  /* parameters, Self, Result, locals and temporaries, each at its `index` */
    VariableList parameters; /* the declared ones */
    Variable *self, *result; /* or NULL */
    VariableList statics;    /* its typed constants */
    VECTOR(Label *) labels;
    VECTOR(Body *) nested;
    Statement *statement;
    Position start, end;
    const TokenList *tokens; /* whose files the positions name */
    Switches switches;       /* at its `begin` */
    struct FlowState *flow;  /* what the statement parser tracks: enclosing loops and handlers, jumps */
};
