/* convention.h: how Pascal's values are held, and how FPC passes them. The back end adds the registers. */
#pragma once

#include "core/pascal/lower/emitter.h"

/* The IR type of a value that fits in a register, or IR_VOID for one that lives in memory. */
IrType scalar_type(const Machine *machine, const Type *type);

static inline bool type_is_managed(const Type *type)
{
    return type_has(type, TYPE_IS_MANAGED);
}

/* The alignment that any value of the type is sure to have. Packing can leave the elements of an array with less than
 * the type asks, and a pointer or a parameter may then refer to one. */
static inline uint32_t assured_alignment(const Type *type)
{
    while (type->kind == TYPE_ARRAY && !type_has(type, TYPE_IS_BIT_PACKED))
        type = type->element;
    return type_has(type, TYPE_IS_PACKED) ? 1 : 1U << __builtin_ctzll(MAXIMUM(type->alignment, 1) | type->size);
}

/* An open array or an open string. */
static inline bool type_is_open(const Type *type)
{
    return type->kind == TYPE_OPEN_ARRAY || type_has(type, TYPE_IS_OPEN_STRING);
}

typedef enum {
    PASSED_AS_SCALAR,
    PASSED_AS_AGGREGATE, /* the callee has the address of a copy of its own */
    PASSED_BY_ADDRESS    /* the callee copies a value parameter */
} Passed;

enum { NO_PARAMETER = -1 };

/* The numbers are indices of IR parameters, or NO_PARAMETER. */
typedef struct {
    Passed passed;
    int32_t value, high;
} ParameterShape;

/* What the hidden argument of a constructor or destructor means. */
typedef enum {
    LIFE_CYCLE_NONE,  /* there is none; a record's constructor just changes Self */
    LIFE_CYCLE_CLASS, /* a LifeFlag */
    LIFE_CYCLE_OBJECT /* a VMT, or nil in a call through `inherited` */
} LifeCycle;

typedef enum {
    LIFE_FLAG_IN_PLACE = -1, /* for a destructor: free the instance, which was never fully constructed */
    LIFE_FLAG_INHERITED = 0,
    LIFE_FLAG_OUTERMOST = 1 /* allocate, with Self the class; or free */
} LifeFlag;

/* Hidden parameters come first, in the order of these fields, but the parent's frame comes last: so a plain routine
 * can be called through an `is nested` variable. */
typedef struct {
    IrSignature signature;
    int32_t self, life, result, frame;
    LifeCycle life_cycle;
    bool is_safecall; /* it returns an HResult in place of raising, and its result follows the declared parameters */
    ParameterShape *parameters;
} CallShape;

/* `routine` is NULL for a call through a procedural value. */
const CallShape *call_shape(Emitter *emitter, const Signature *signature, const Routine *routine);

static inline const CallShape *routine_shape(Emitter *emitter, const Routine *routine)
{
    return call_shape(emitter, routine->signature, routine);
}

/* The type whose instances a method works on: for a helper's, the helped one. */
const Type *routine_subject(const Routine *routine);

/* The words at the start of a class's VMT. Its virtual methods follow. */
enum { CLASS_VMT_HEADER_WORDS = 12, OBJECT_VMT_HEADER_WORDS = 3 };

/* Where a virtual or interface method lies in its table, in bytes. */
uint64_t method_offset(const Machine *machine, const Routine *method);
