/* facts.h: what the branches on the way to a block say about integers there. */
#pragma once

#include "core/ir/flow.h"

typedef struct IrFact IrFact;

typedef struct {
    IrFunction *function;
    const IrSubtree *subtrees;
    const IrFact **newest; /* by value */
    uint32_t value_count;  /* nothing is recorded of later values */
} IrFacts;

IrFacts ir_start_facts(IrFunction *function, const IrSubtree *subtrees);

/* Records whether `condition` is non-zero in `block`, and so in all that it dominates. */
void ir_learn(IrFacts *facts, IrBlockId block, IrValue condition, bool holds);

typedef enum { IR_VERDICT_FALSE, IR_VERDICT_TRUE, IR_VERDICT_OPEN } IrVerdict;

/* Decides `a comparison b` in `block`. */
IrVerdict ir_decide(const IrFacts *facts, IrBlockId block, IrOperation comparison, IrValue a, IrValue b);
