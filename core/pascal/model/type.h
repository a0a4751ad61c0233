/* type.h: Pascal's types, with FPC's sizes and layouts.
 *
 * A plain alias shares its Type; `type T` makes a copy. Equal specialisations in different units are different
 * objects with one `identity`, so compare with `type_same`, never by address.
 * Threads: a type does not change once its declaration is complete. */
#pragma once

#include "core/base/machine.h"
#include "core/pascal/model/forward.h"

typedef enum {
    TYPE_ERROR,   /* already reported; every check accepts it in silence */
    TYPE_VOID,    /* no result, an untyped parameter, the target of Pointer */
    TYPE_INTEGER, /* the four ordinal kinds include their subranges */
    TYPE_BOOLEAN,
    TYPE_CHAR,
    TYPE_ENUM,
    TYPE_REAL,
    TYPE_POINTER,
    TYPE_SET,
    TYPE_SHORT_STRING,
    TYPE_ANSI_STRING,
    TYPE_UNICODE_STRING, /* WideString too */
    TYPE_ARRAY,          /* one dimension; array[a, b] is an array of arrays */
    TYPE_DYNAMIC_ARRAY,
    TYPE_OPEN_ARRAY,
    TYPE_RECORD,
    TYPE_OBJECT,
    TYPE_CLASS,
    TYPE_INTERFACE,
    TYPE_HELPER,
    TYPE_CLASS_REFERENCE,
    TYPE_PROCEDURE,
    TYPE_FILE,
    TYPE_VARIANT,
    TYPE_PARAMETER,      /* stands for a generic's parameter while its declaration is read; never lowered */
    TYPE_NIL,            /* this and the next belong to constants only */
    TYPE_STRING_CONSTANT /* `element` is Char or WideChar */
} TypeKind;

/* Comp and Currency are stored as Int64; Currency counts ten-thousandths. */
typedef enum { REAL_SINGLE, REAL_DOUBLE, REAL_EXTENDED, REAL_COMP, REAL_CURRENCY } RealKind;
typedef enum { FILE_TEXT, FILE_TYPED, FILE_UNTYPED } FileKind;

typedef enum {
    TYPE_IS_SIGNED = 1 << 0,    /* an ordinal that is extended by its sign */
    TYPE_IS_C_BOOLEAN = 1 << 1, /* ByteBool and its kin: anything but 0 is true, and True is -1 */
    TYPE_IS_MANAGED = 1 << 2,   /* needs initialising and finalising */
    TYPE_IS_PACKED = 1 << 3,
    TYPE_IS_BIT_PACKED = 1 << 4,
    TYPE_IS_OPEN_STRING = 1 << 5,    /* a short string that is passed with its High */
    TYPE_IS_ARRAY_OF_CONST = 1 << 6, /* an open array of TVarRec */
    TYPE_IS_FORWARD = 1 << 7,        /* not complete yet */
    TYPE_IS_LOCAL = 1 << 8,          /* declared in a body, so it lives in that body's arena */
    TYPE_IS_GENERIC = 1 << 9,        /* is or mentions a TYPE_PARAMETER */
    TYPE_HAS_POINTER_MATH = 1 << 10,
    TYPE_HAS_GAPS = 1 << 11,    /* an enumeration with assigned values that skip some */
    TYPE_IS_ALTERNATE = 1 << 12 /* WideString beside UnicodeString, OleVariant beside Variant */
} TypeFlag;

struct Type {
    TypeKind kind;
    uint32_t flags; /* TypeFlag */
    uint64_t size;
    uint32_t alignment;
    uint16_t code_page; /* an ANSI string */
    uint8_t real;       /* RealKind */
    uint8_t file;       /* FileKind */
    Name identity;
    Name link;   /* names its VMT and RTTI; a specialisation has one for each unit */
    String name; /* empty if anonymous */
    const Module *module;
    /* An ordinal's values; an array's indices; 0 and High of a short string; the elements of a set. */
    Ordinal low, high;
    /* The type that a subrange or a `type T` copy was made from; NULL for an original. */
    const Type *base;
    /* Of an array, string, set or file; a pointer's target; the class of a class reference. NULL in the empty set. */
    const Type *element;
    const Type *index;     /* an array */
    uint32_t element_bits; /* a bit-packed array */
    uint32_t set_origin;   /* the element that bit 0 of a set stands for, a multiple of 8 */
    const Scope *values;   /* an enumeration's constants, in order; shared with its subranges */
    Structure *structure;  /* a record, object, class, interface or helper */
    const Signature *signature;
    const struct Constraint *constraint;  /* a TYPE_PARAMETER */
    const Specialization *specialization; /* if the type is one, or is declared inside one */
};

typedef enum {
    CONVENTION_DEFAULT, /* `register` */
    CONVENTION_CDECL,
    CONVENTION_STDCALL,
    CONVENTION_PASCAL,
    CONVENTION_SAFECALL,
    CONVENTION_MICROSOFT
} Convention;

typedef enum { PASS_VALUE, PASS_CONST, PASS_VAR, PASS_OUT, PASS_CONSTREF } Passing;

typedef struct {
    Name name;
    String text;
    Position position;
    Passing passing;
    bool is_universal;               /* `univ` in mode macpas */
    const Type *type;                /* TYPE_VOID if untyped */
    const Expression *default_value; /* a constant of that type, or NULL */
} Parameter;

/* What a call passes besides the declared parameters. */
typedef enum {
    CONTEXT_NONE,
    CONTEXT_SELF, /* a method that is not static, or `of object` */
    CONTEXT_FRAME /* a nested routine, or `is nested` */
} CallContext;

struct Signature {
    VECTOR(Parameter) parameters;
    const Type *result; /* TYPE_VOID for a procedure */
    Convention convention;
    CallContext context;
    bool has_c_varargs;
};

typedef struct {
    const Type *interface;
    Routine **methods;        /* the class's method for each slot of the interface; NULL if delegated */
    const Property *delegate; /* the property that `implements` it, or NULL */
    uint64_t offset;          /* of the hidden field that holds its table */
} ImplementedInterface;

typedef enum { MANAGE_INITIALIZE, MANAGE_FINALIZE, MANAGE_ADD_REFERENCE, MANAGE_COPY, MANAGE_COUNT } Management;

/* The labels of a record's variant part, which the tags given to New select. */
typedef struct VariantPart VariantPart;
typedef struct {
    Ordinal low, high;
    const VariantPart *nested; /* or NULL */
} VariantLabel;

struct VariantPart {
    const Type *tag_type;
    const Variable *tag; /* NULL if it has no name */
    VECTOR(VariantLabel) labels;
};

struct Structure {
    Scope *members;                          /* its own, without inherited ones */
    Scope *surrounding;                      /* that declares it */
    const Type *parent;                      /* or NULL */
    EarlyChild *early_children;              /* descendants declared before this class was complete */
    struct StructureReader *reader;          /* while its members are read, which a forward class's are not */
    const Type *extended;                    /* what a helper is for */
    const Type *outer;                       /* the type that it is nested in, or NULL */
    const Type *class_reference;             /* `class of` this class */
    VariableList fields;                     /* its own instance fields, in order */
    RoutineList virtuals;                    /* by slot, inherited ones included; all the methods of an interface */
    VECTOR(ImplementedInterface) interfaces; /* those that its own declaration lists */
    const VariantPart *variant_part;         /* or NULL */
    const Property *default_property;        /* inherited ones included */
    Routine *class_constructor, *class_destructor;
    Routine *management[MANAGE_COUNT];
    uint64_t instance_size; /* of a class; other kinds use Type.size */
    uint64_t vmt_offset;    /* of an object's VMT pointer, if it has one */
    uint8_t guid[16];
    String guid_text; /* as written; a CORBA interface may have any text */
    bool has_guid, has_vmt, is_corba, is_abstract, is_sealed, has_type_info;
    bool may_publish;          /* under {$M+}, or a descendant of such a class */
    bool has_unknown_ancestor; /* a generic that descends from its parameter, or a class whose parent is wrong */
};

/* The types that the compiler itself declares in System. */
typedef struct {
    const Type *error, *void_type, *nil, *pointer, *pchar, *pwidechar, *empty_set;
    const Type *signed_integers[4], *unsigned_integers[4]; /* of 1, 2, 4 and 8 bytes */
    const Type *longint, *longword, *int64, *qword, *byte, *word;
    const Type *native_signed, *native_unsigned; /* as wide as a pointer: SizeInt and SizeUInt */
    const Type *boolean, *character, *wide_character;
    const Type *single, *double_type, *extended, *comp, *currency; /* `extended` is Double where there is no other */
    const Type *short_string, *open_string, *ansi_string, *raw_string, *unicode_string, *wide_string;
    const Type *string_constant, *wide_string_constant;
    const Type *text, *untyped_file, *typed_file, *variant, *ole_variant;
} BuiltinTypes;

static inline bool type_same(const Type *a, const Type *b)
{
    return a->identity == b->identity;
}

static inline bool type_has(const Type *type, TypeFlag flag)
{
    return type->flags & flag;
}

static inline bool type_is_error(const Type *type)
{
    return type->kind == TYPE_ERROR;
}

static inline bool type_is_ordinal(const Type *type)
{
    return type->kind >= TYPE_INTEGER && type->kind <= TYPE_ENUM;
}

/* A string type of variables: short, ANSI or Unicode. */
static inline bool type_is_string(const Type *type)
{
    return type->kind >= TYPE_SHORT_STRING && type->kind <= TYPE_UNICODE_STRING;
}

static inline bool type_is_array(const Type *type)
{
    return type->kind >= TYPE_ARRAY && type->kind <= TYPE_OPEN_ARRAY;
}

/* `packing` is that of `{$packenum}`. Gives an enumeration, or a subrange of one, the size that its bounds need. */
void type_size_enumeration(const Machine *machine, Type *type, uint32_t packing);

/* Follows `base` to the original type. */
const Type *type_root(const Type *type);
/* The record or object, still incomplete, that `type` is or is a static array of; or NULL. */
const Type *type_unfinished_part(const Type *type);
/* Whether a class, object, interface or helper is `ancestor` or descends from it. */
bool type_inherits(const Type *type, const Type *ancestor);
/* The entry for `interface` in the class or its ancestors, or NULL. */
const ImplementedInterface *type_find_interface(const Type *class_type, const Type *interface);
/* The bits that a value takes in a bit-packed record or array. */
uint64_t type_packed_bits(const Type *type);
/* As messages show it. */
String type_describe(Arena *arena, const Type *type);

/* Anonymous types that expressions need. Their identity is structural, so equal calls give the same type. */
const Type *type_pointer_to(Parser *parser, const Type *target);
const Type *type_subrange(Parser *parser, const Type *base, Ordinal low, Ordinal high);
const Type *type_set_of(Parser *parser, const Type *element);
const Type *type_array_of(Parser *parser, const Type *element, Ordinal low, Ordinal high);
const Type *type_indexed_array(Parser *parser, const Type *index, const Type *element, bool is_bit_packed);
/* Derives a static array's size, alignment and need of initialisation from its element's. */
void type_measure_array(const Machine *machine, Type *array);
const Type *type_short_string(Parser *parser, uint32_t capacity);
const Type *type_dynamic_array_of(Parser *parser, const Type *element);
const Type *type_open_array_of(Parser *parser, const Type *element);
const Type *type_procedure(Parser *parser, const Signature *signature);
/* What `string` means under the current directives. */
const Type *type_default_string(Parser *parser);
