/* flow.h: the graph of blocks: what is reachable, in which order, and what dominates what. */
#pragma once

#include "core/ir/edit.h"

/* The reachable blocks of an edited function, in reverse postorder. */
typedef struct {
    IrBlockId *order;
    uint32_t count;
    uint32_t *rank; /* by block: its place in `order`, from 1; or 0 if it is unreachable */
} IrFlow;

/* If the block's last instruction can choose only one successor, makes it a jump and returns true. */
bool ir_fold_terminator(IrFunction *function, IrBlockId block);

/* Finds what is reachable, and brings predecessors and phis up to date. */
IrFlow ir_find_flow(IrFunction *function);

/* Bypasses empty blocks and joins blocks that always follow each other, judging by the instructions that are `live`.
 * Returns whether an edge changed. */
bool ir_simplify_flow(IrFunction *function, const IrFlow *flow, const bool *live);

/* Renumbers the blocks of a tidy function in another order, in which dominators still come first. */
void ir_reorder(IrFunction *function, IrBlockId *order);

/* Sets each block's `dominator`. Every block but a root must have a predecessor with a lower number. */
void ir_find_dominators(IrFunction *function);

/* Where a block's subtree lies in a preorder walk of the dominator tree. */
typedef struct {
    uint32_t start, size;
} IrSubtree;

/* Returns an array by block, for `ir_dominates`. The edges must be tidy. */
const IrSubtree *ir_find_subtrees(const IrFunction *function);

/* A block dominates itself, and "no block", where floating values are, dominates all. */
static inline bool ir_dominates(const IrSubtree *subtrees, IrBlockId a, IrBlockId b)
{
    return subtrees[b].start - subtrees[a].start < subtrees[a].size;
}

/* The place of `predecessor` among the predecessors of `block`. */
static inline uint32_t ir_predecessor_index(const IrFunction *function, IrBlockId block, IrBlockId predecessor)
{
    const IrBlockId *predecessors = ir_predecessors(function, block).items;
    uint32_t index = 0;
    while (predecessors[index] != predecessor)
        index++;
    return index;
}

/* The first phi of a block, and the phi after another; or 0. */
static inline IrValue ir_phi_from(const IrFunction *function, IrValue value)
{
    while (ir_at(function, value)->operation <= IR_ALIAS && value)
        value = ir_at(function, value)->next;
    return ir_at(function, value)->operation == IR_PHI ? value : 0;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `phi` is a declared name. */
#define IR_EACH_PHI(phi, function, block) \
    for (IrValue phi = ir_phi_from(function, ir_block(function, block)->first); phi; \
         phi = ir_phi_from(function, ir_at(function, phi)->next))
/* NOLINTEND(bugprone-macro-parentheses) */

/* If all operands of a phi are one value or the phi itself, returns that value. */
IrValue ir_trivial_phi(const IrFunction *function, IrValue phi);
