/* signature.h: the IR's types, and how a function is called. Only a back end turns this into registers. */
#pragma once

#include "core/base/common.h"

typedef enum { IR_VOID, IR_I8, IR_I16, IR_I32, IR_I64, IR_F32, IR_F64, IR_F80, IR_TYPE_COUNT } IrType;

static inline bool ir_type_is_integer(IrType type)
{
    return type >= IR_I8 && type <= IR_I64;
}

static inline bool ir_type_is_float(IrType type)
{
    return type >= IR_F32;
}

/* The bytes that a load or a store touches. */
static inline uint32_t ir_type_size(IrType type)
{
    static const uint8_t sizes[IR_TYPE_COUNT] = { 0, 1, 2, 4, 8, 4, 8, 10 };
    return sizes[type];
}

static inline uint32_t ir_type_bits(IrType type)
{
    return ir_type_size(type) * 8;
}

static inline const char *ir_type_name(IrType type)
{
    static const char *const names[IR_TYPE_COUNT] = { "void", "i8", "i16", "i32", "i64", "f32", "f64", "f80" };
    return names[type];
}

/* `size` is 1, 2, 4 or 8. */
static inline IrType ir_integer_type(uint32_t size)
{
    return (IrType)(IR_I8 + __builtin_ctz(size));
}

/* A target with a single convention treats them all alike. */
typedef enum {
    IR_CONVENTION_DEFAULT, /* on i386, `register` */
    IR_CONVENTION_C,
    IR_CONVENTION_STDCALL,
    IR_CONVENTION_PASCAL,
    IR_CONVENTION_MICROSOFT /* only where the target has it. The unnamed arguments of a variadic call are integers */
} IrConvention;

typedef struct {
    uint32_t offset;
    IrType type;
} IrField;

/* No convention puts a larger aggregate in registers by its fields, so a larger one need not list them. */
enum { IR_LARGEST_DESCRIBED_AGGREGATE = 32 };

typedef struct {
    uint64_t size;
    uint32_t alignment;
    uint32_t field_count;
    const IrField *fields; /* every scalar inside, arrays and variants flattened; they may overlap */
} IrAggregate;

typedef enum {
    IR_ROLE_VALUE,
    IR_ROLE_RESULT,      /* the address at which the function leaves its result */
    IR_ROLE_STATIC_LINK, /* a nested routine's way to its parent's variables */
    IR_ROLE_LOW_HALF,    /* see capabilities.h */
    IR_ROLE_HIGH_HALF
} IrRole;

/* With an `aggregate`, the parameter's value in the IR is an address on both sides, and `type` is the word:
 *   IR_ROLE_VALUE:  the contents are passed by value. The callee gets the address of a copy of its own.
 *   IR_ROLE_RESULT: the back end returns the contents in registers where the convention says so.
 * A result without an `aggregate` is always passed as a hidden pointer. */
typedef struct {
    IrType type;
    bool is_signed; /* for conventions that extend narrow integers */
    IrRole role;
    const IrAggregate *aggregate;
} IrParameter;

/* Instructions point to signatures, so a signature must live as long as the IR that uses it. */
typedef struct {
    const IrParameter *parameters; /* hidden ones too, in the order in which they are passed */
    uint32_t parameter_count;
    IrType result; /* IR_VOID if there is none, or if a parameter has IR_ROLE_RESULT */
    bool result_is_signed;
    bool result_is_pair; /* see capabilities.h */
    IrConvention convention;
    bool variadic;        /* `parameters` then describes the arguments of one call */
    uint32_t fixed_count; /* of which so many are declared */
    bool no_return;
} IrSignature;
