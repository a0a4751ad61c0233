/* preheader.c: a place before each loop for what the other passes move out of it. */
#include "core/ir/loops.h"
#include "core/ir/passes/passes.h"

/* The new block gets a copy of each phi, and takes the place of the first entrance in the original. */
static void insert_preheader(IrFunction *function, const IrLoops *loops, IrBlockId header)
{
    IrBlockId preheader = ir_add_block(function, 0);
    IrList predecessors = ir_block(function, header)->predecessors;
    IrList outside = ir_new_list(function, ir_span(function, predecessors).items, predecessors.count);
    uint32_t taken = 0;
    ir_block(function, preheader)->predecessors = outside;
    ir_block(function, preheader)->landing = ir_block(function, header)->landing;
    ir_end_with_jump(function, preheader, header);
    for (uint32_t i = predecessors.count; i--;) {
        IrBlockId from = ir_span(function, predecessors).items[i];
        if (!ir_loop_contains(loops, header, from)) {
            ir_redirect(function, from, header, preheader);
            taken = i;
        }
    }
    ir_span(function, predecessors).items[taken] = preheader;
    IR_EACH_PHI (phi, function, header) {
        IrValue copy = ir_insert_phi(function, preheader, ir_type_of(function, phi));
        IrValue *operands = ir_span(function, ir_at(function, phi)->list).items;
        memcpy(ir_span(function, ir_at(function, copy)->list).items, operands, predecessors.count * sizeof(IrValue));
        operands[taken] = copy;
    }
}

bool ir_insert_preheaders(IrFunction *function)
{
    const IrLoops *loops = ir_find_loops(function);
    for (IrBlockId block = IR_ENTRY; loops && block < loops->block_count; block++)
        if (ir_block(function, block)->is_loop_header && !ir_preheader(function, loops, block))
            insert_preheader(function, loops, block);
    return loops && function->blocks.count > loops->block_count;
}
