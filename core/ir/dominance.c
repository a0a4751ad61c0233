/* dominance.c: the dominator tree, by the iteration of Cooper, Harvey and Kennedy.
 *
 * Block 0 is the root; the entry and the landings are its children. */
#include "core/ir/flow.h"

static const IrBlockId unknown = UINT32_MAX;

static IrBlockId common_dominator(const IrFunction *function, IrBlockId a, IrBlockId b)
{
    while (a != b) {
        if (a > b)
            a = ir_block(function, a)->dominator;
        else
            b = ir_block(function, b)->dominator;
    }
    return a;
}

/* Later predecessors come first: along a chain of tests that all jump here, each step is then a short one. */
static IrBlockId dominator_of_predecessors(const IrFunction *function, IrBlockId block, bool *incomplete)
{
    IrSpan predecessors = ir_predecessors(function, block);
    IrBlockId found = predecessors.count ? unknown : 0;
    for (uint32_t i = predecessors.count; i--;) {
        IrBlockId predecessor = predecessors.items[i];
        if (ir_block(function, predecessor)->dominator == unknown)
            *incomplete = true;
        else
            found = found == unknown ? predecessor : common_dominator(function, found, predecessor);
    }
    return found;
}

void ir_find_dominators(IrFunction *function)
{
    IR_EACH_BLOCK (block, function)
        ir_block(function, block)->dominator = unknown;
    for (bool again = true; again;) {
        again = false;
        IR_EACH_BLOCK (block, function) {
            IrBlockId found = dominator_of_predecessors(function, block, &again);
            IrBlockId *dominator = &ir_block(function, block)->dominator;
            again |= *dominator != unknown && *dominator != found;
            *dominator = found;
        }
    }
}

const IrSubtree *ir_find_subtrees(const IrFunction *function)
{
    IrSubtree *subtrees = IR_BLOCK_ARRAY(function, IrSubtree);
    uint32_t *next_start = IR_BLOCK_ARRAY(function, uint32_t);
    for (IrBlockId block = function->blocks.count; --block;)
        subtrees[ir_block(function, block)->dominator].size += ++subtrees[block].size;
    subtrees[0].size++;
    next_start[0] = 1;
    IR_EACH_BLOCK (block, function) {
        IrBlockId parent = ir_block(function, block)->dominator;
        subtrees[block].start = next_start[parent];
        next_start[parent] += subtrees[block].size;
        next_start[block] = subtrees[block].start + 1;
    }
    return subtrees;
}
