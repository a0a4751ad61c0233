/* loops.h: the natural loops of a tidy function. A cycle with several entries is not a loop. */
#pragma once

#include "core/ir/flow.h"

/* A loop is named by its header. */
typedef struct {
    uint32_t block_count; /* blocks that are added later are in no loop */
    const IrSubtree *subtrees;
    IrBlockId *innermost; /* by block: the loop that it is in, or 0; a header is in its own */
    IrBlockId *parent;    /* by header: the loop around its own, or 0 */
    IrBlockId *order;     /* all blocks; each loop is a run that starts with its header, and dominators come first */
    IrSubtree *runs;      /* by block: its place in `order`, and for a header the length of the run */
} IrLoops;

/* Sets `loop_depth` and `is_loop_header` too. Returns NULL if there is no loop. */
const IrLoops *ir_find_loops(IrFunction *function);

/* Floating values, in block 0, are in no loop. */
static inline bool ir_loop_contains(const IrLoops *loops, IrBlockId header, IrBlockId block)
{
    return block && block < loops->block_count && ir_dominates(loops->runs, header, block);
}

static inline IrSpan ir_loop_blocks(const IrLoops *loops, IrBlockId header)
{
    return (IrSpan){ loops->order + loops->runs[header].start, loops->runs[header].size };
}

/* The block through which the loop is always entered and that leads nowhere else, or 0. */
IrBlockId ir_preheader(const IrFunction *function, const IrLoops *loops, IrBlockId header);

/* Puts the blocks in their final order, in which the hot blocks of each loop are together. */
void ir_lay_out_loops(IrFunction *function);
