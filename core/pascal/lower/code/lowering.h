/* lowering.h: the state of one body while it becomes an IR function, and the small tools that every part uses.
 *
 * A reference that an expression yields (a string, a dynamic array, an interface) is BORROWED: a variable or a managed
 * temporary owns it. Managed temporaries are valid from the prologue to the epilogue, like locals, and later statements
 * use them again. So one landing releases everything, and nothing is registered at run time. */
#pragma once

#include "core/pascal/lower/code/plan.h"
#include "core/pascal/lower/data/data.h"

/* Where `break`, `continue`, `exit` or `goto` leads. */
typedef struct {
    IrBlockId block;
    uint32_t depth; /* how many Regions enclose it */
} JumpTarget;

typedef struct {
    IrValue slot;
    const Type *type; /* if it is managed */
    uint64_t size;
    bool is_busy;
} Temporary;

typedef struct {
    Emitter *emitter;
    IrBuilder *builder;
    IrType word;
    uint32_t word_bytes;
    Plan *plan;
    const CallShape *shape;
    IrValue frame; /* its own frame record */
    Cell parent_frame, life;
    IrVariable status; /* the HResult of a `safecall` routine */

    VECTOR(Temporary) temporaries;
    VECTOR(uint32_t) busy_temporaries;
    uint32_t sequence_depth; /* how many expressions enclose the current statement */
    bool is_cold;            /* calls are not worth inlining here */

    struct Region *region; /* the innermost part of a `try` statement */
    IrBlockId landing;
    JumpTarget on_break, on_continue, on_exit;
    VECTOR(Position) positions; /* by IrPosition, less 1; only for debuggers */
    IrBlockId *labels;          /* by Label.index; made on first use */
} Lowering;

/* Starts the function in its entry block. `plan` is NULL for code that has no Pascal body. */
Lowering lowering_start(Emitter *emitter, Name name, const CallShape *shape, Plan *plan);

static inline IrType scalar_of(const Lowering *lowering, const Type *type)
{
    return scalar_type(lowering->emitter->machine, type);
}

static inline bool type_is_signed(const Type *type)
{
    return type_has(type, TYPE_IS_SIGNED);
}

static inline IrType type_of_value(const Lowering *lowering, IrValue value)
{
    return ir_type_of(lowering->builder->function, value);
}

static inline IrAddress address_at(IrValue base, int64_t offset)
{
    return (IrAddress){ .base = base, .offset = offset };
}

static inline IrAddress address_plus(IrAddress address, int64_t offset)
{
    address.offset += offset;
    while (address.alignment && offset % address.alignment)
        address.alignment /= 2;
    return address;
}

/* Whether debuggers are told of this variable of the body. */
static inline bool is_described(const Lowering *lowering, const Variable *variable)
{
    return lowering->emitter->describes && variable_is_local(variable) && !(variable->flags & VARIABLE_IS_TEMPORARY);
}

/* Says where the code that follows comes from. */
void set_position(Lowering *lowering, Position position);
IrAddress static_address(Lowering *lowering, StaticAddress address);
IrValue static_value(Lowering *lowering, StaticAddress address);
/* The address that the symbol's slot holds. */
IrValue load_slot(Lowering *lowering, Name symbol);
IrValue routine_address(Lowering *lowering, const Routine *routine);
/* Of this thread's copy. */
IrAddress thread_address(Lowering *lowering, Name variable);
/* A word of a VMT or an interface's table. */
IrValue load_table_entry(Lowering *lowering, IrValue table, int64_t offset);
/* A truth: whether the integer is not zero. */
IrValue is_not_zero(Lowering *lowering, IrValue value);
/* Returns the previous landing. */
IrBlockId set_landing(Lowering *lowering, IrBlockId landing);
/* What is written between the two runs only if `condition` is not zero. */
IrBlockId begin_if(Lowering *lowering, IrValue condition);
void end_if(Lowering *lowering, IrBlockId end);

/* A direct call, with one argument for each IR parameter. */
IrValue call_routine(Lowering *lowering, const Routine *routine, const IrValue *arguments);
/* Calls a routine of System. Integer arguments are resized to fit its parameters. */
IrValue call_support(Lowering *lowering, const char *name, const IrValue *arguments, uint32_t count);
#define CALL_SUPPORT(lowering, name, ...) \
    call_support(lowering, name, (IrValue[]){ __VA_ARGS__ }, COUNT_OF(((IrValue[]){ __VA_ARGS__ })))
/* "pxx_", the type's family (ansi, unicode, short, array, interface or variant), "_" and `operation`. */
const char *support_name(Lowering *lowering, const Type *type, const char *operation);
/* Calls the routine of System, which does not return, if `condition` is not zero. */
void fail_if(Lowering *lowering, IrValue condition, const char *support);

/* ---- temporaries.c */

/* Memory that lasts until the end of the statement. */
IrAddress scratch_memory(Lowering *lowering, uint64_t size, uint32_t alignment);
/* The same for a value of the type. If that is managed, it holds a valid value: empty, or left by an earlier use. */
IrAddress temporary_for(Lowering *lowering, const Type *type);
/* The address of a copy of a scalar, which is not counted. */
IrAddress spill(Lowering *lowering, IrValue value);
/* Finalises a managed temporary, which is likely to be empty. */
void empty_temporary(Lowering *lowering, IrAddress address, const Type *type);
/* Gives back the temporaries that were taken since `busy_temporaries.count` was `mark`. */
void free_temporaries(Lowering *lowering, uint32_t mark);

/* ---- managed.c. Each does nothing for a type that is not managed. */

void initialize_value(Lowering *lowering, IrAddress address, const Type *type);
void finalize_value(Lowering *lowering, IrAddress address, const Type *type);
/* After a plain copy of its bytes. */
void add_reference(Lowering *lowering, IrAddress address, const Type *type);
/* Assigns a value that lives in memory, of any type but a short string. */
void copy_value(Lowering *lowering, IrAddress to, IrAddress from, const Type *type);
void assign_reference(Lowering *lowering, IrAddress to, IrValue reference, const Type *type);
/* Copies bytes and counts nothing. */
void copy_bytes(Lowering *lowering, IrAddress to, IrAddress from, const Type *type);
/* Calls "pxx_initialize_many" or one of its kin on the elements of an open array. */
void manage_elements(Lowering *lowering, const char *support, IrValue elements, IrValue high, const Type *element);
bool has_management_operators(const Type *type);
