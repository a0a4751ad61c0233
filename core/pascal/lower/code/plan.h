/* plan.h: where each variable of a body will live, decided by one walk over the body and those nested in it.
 *
 * A variable is an SSA value unless something needs its address. What nested routines use lies in their parent's
 * FRAME RECORD, an ordinary slot whose first word leads to the next frame outwards. The record holds only scalars and
 * addresses, so the optimiser can dissolve it once the nested routines are inlined. */
#pragma once

#include "core/pascal/lower/convention.h"

/* Holds one scalar, or a whole variable. */
typedef struct {
    IrVariable variable;   /* if it is an SSA value */
    IrValue slot;          /* else if it is in a slot of its own; with a variable, its copy for debuggers */
    uint32_t frame_offset; /* else */
} Cell;

typedef struct {
    bool needs_memory;
    bool is_captured; /* by a nested routine */
    bool escapes;     /* the program takes its address */
    bool is_indirect; /* `value` holds its address */
    Cell value, high;
    IrVariable widened; /* a loop counter's value as a word, while its loop is being lowered */
} Home;

typedef struct Plan {
    const Body *body;
    struct Plan *outer;
    VECTOR(struct Plan *) nested;
    Home *homes;            /* by Variable.index */
    uint32_t *label_depths; /* by Label.index: how many parts of `try` statements enclose it */
    uint32_t frame_size;    /* 0 if it has no frame record */
    uint32_t jump_buffer;   /* where in the frame record, if nested routines jump to its labels; or 0 */
    bool is_volatile;       /* all is in memory, as where control may come back by a long jump */
    bool has_assembler;
} Plan;

Plan *plan_body(Emitter *emitter, const Body *body);

static inline Plan *plan_of(Plan *plan, const Body *body)
{
    while (plan->body != body)
        plan = plan->outer;
    return plan;
}

static inline bool variable_is_local(const Variable *variable)
{
    return variable->storage == STORAGE_LOCAL || variable->storage == STORAGE_PARAMETER;
}

/* Whether a method gets the address of what it works on, rather than an instance or a class. */
bool self_is_passed_by_address(const Routine *method);
/* Whether `variable` occurs in the expression. Errs towards true. */
bool expression_mentions(const Expression *node, const Variable *variable);
