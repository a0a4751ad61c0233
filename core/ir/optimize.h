/* optimize.h: from what a front end built to what a back end takes.
 *
 * The result depends only on the function, the options and the callees that the hook returned. */
#pragma once

#include "core/ir/capabilities.h"
#include "core/ir/ir.h"

/* Returns the body of the function `name` as `ir_prepare_callee` left it, or NULL if it is not to be inlined: unknown,
 * too large to consider, or in another unit and not marked for inlining. The body is only read, so threads may share
 * it; it and its signatures must live until the caller's code has been generated. A call is worth replacing by about
 * `room` instructions. The hook is asked about every direct call that may be inlined, also about those inside inlined
 * bodies. */
typedef const IrFunction *IrFindCallee(void *context, Name name, uint32_t room);

typedef struct {
    int level;                 /* 0 to 3. Level 0 inlines only the calls that have IR_ALWAYS_INLINE */
    bool verify;               /* run the verifier after each pass, and `fail` on a fault */
    IrFindCallee *find_callee; /* may be NULL */
    void *context;
    const IrCapabilities *capabilities; /* the target's; with NULL nothing is legalised */
} IrOptions;

/* Changes a finished function in place, allocating from its arena. Every level must call it: it also removes what no
 * back end takes. The function is then tidy. */
void ir_optimize(IrFunction *function, const IrOptions *options);

/* Simplifies a finished function in place without looking at any other, so that it can serve as a callee.
 * `ir_function_copy` then moves it out of a scratch arena. */
void ir_prepare_callee(IrFunction *function);
