#include "core/ir/loops.h"

static bool has_backward_edge(const IrFunction *function)
{
    IR_EACH_BLOCK (block, function) {
        IrSpan successors = ir_successors(function, block);
        for (uint32_t i = 0; i < successors.count; i++)
            if (successors.items[i] <= block)
                return true;
    }
    return false;
}

static void push_predecessors(IrFunction *function, IrBlockId block, IrWorklist *pending)
{
    IrSpan predecessors = ir_predecessors(function, block);
    for (uint32_t i = 0; i < predecessors.count; i++)
        VECTOR_PUSH(function->arena, pending, predecessors.items[i]);
}

/* Walks back from the edges that close the loop. Inner loops are known already, and are crossed in one step. */
static bool collect_loop(IrFunction *function, IrLoops *loops, IrBlockId header, IrWorklist *pending)
{
    IrSpan predecessors = ir_predecessors(function, header);
    for (uint32_t i = 0; i < predecessors.count; i++)
        if (ir_dominates(loops->subtrees, header, predecessors.items[i]))
            VECTOR_PUSH(function->arena, pending, predecessors.items[i]);
    if (!pending->count)
        return false;
    loops->innermost[header] = header;
    loops->runs[header].size = 1;
    while (pending->count) {
        IrBlockId block = VECTOR_POP(pending), outermost = loops->innermost[block];
        while (loops->parent[outermost])
            outermost = loops->parent[outermost];
        if (outermost == header)
            continue;
        if (outermost)
            loops->parent[outermost] = header;
        else
            loops->innermost[block] = header;
        loops->runs[header].size += outermost ? loops->runs[outermost].size : 1;
        push_predecessors(function, outermost ? outermost : block, pending);
    }
    return true;
}

static void order_by_loops(IrFunction *function, IrLoops *loops)
{
    uint32_t *next_place = IR_BLOCK_ARRAY(function, uint32_t); /* by header; 0 stands for the whole function */
    IR_EACH_BLOCK (number, function) {
        IrBlock *block = ir_block(function, number);
        IrBlockId around = block->is_loop_header ? loops->parent[number] : loops->innermost[number];
        loops->runs[number].start = next_place[around];
        loops->order[next_place[around]] = number;
        next_place[number] = next_place[around] + 1;
        next_place[around] += block->is_loop_header ? loops->runs[number].size : 1;
        block->loop_depth = MINIMUM(ir_block(function, around)->loop_depth + block->is_loop_header, UINT16_MAX);
    }
}

const IrLoops *ir_find_loops(IrFunction *function)
{
    IR_EACH_BLOCK (block, function) {
        ir_block(function, block)->loop_depth = 0;
        ir_block(function, block)->is_loop_header = false;
    }
    if (!has_backward_edge(function))
        return NULL;
    IrLoops *loops = ARENA_NEW(function->arena, IrLoops);
    *loops = (IrLoops){ .block_count = function->blocks.count,
                        .subtrees = ir_find_subtrees(function),
                        .innermost = IR_BLOCK_ARRAY(function, IrBlockId),
                        .parent = IR_BLOCK_ARRAY(function, IrBlockId),
                        .order = IR_BLOCK_ARRAY(function, IrBlockId),
                        .runs = IR_BLOCK_ARRAY(function, IrSubtree) };
    IrWorklist pending = { 0 };
    bool found = false;
    for (IrBlockId block = function->blocks.count; --block;) {
        ir_block(function, block)->is_loop_header = collect_loop(function, loops, block, &pending);
        found |= ir_block(function, block)->is_loop_header;
    }
    if (!found)
        return NULL;
    order_by_loops(function, loops);
    return loops;
}

void ir_lay_out_loops(IrFunction *function)
{
    const IrLoops *loops = ir_find_loops(function);
    IrBlockId expected = IR_ENTRY;
    for (uint32_t i = 0; loops && i + 1 < function->blocks.count; i++) {
        if (!ir_block(function, loops->order[i])->is_cold && loops->order[i] != expected++) {
            ir_reorder(function, loops->order);
            return;
        }
    }
}

/* Returns the one predecessor from outside the loop, or 0 if there are several. */
static IrBlockId only_entrance(const IrFunction *function, const IrLoops *loops, IrBlockId header)
{
    IrSpan predecessors = ir_predecessors(function, header);
    IrBlockId entrance = 0;
    for (uint32_t i = 0; i < predecessors.count; i++) {
        if (ir_loop_contains(loops, header, predecessors.items[i]))
            continue;
        if (entrance)
            return 0;
        entrance = predecessors.items[i];
    }
    return entrance;
}

IrBlockId ir_preheader(const IrFunction *function, const IrLoops *loops, IrBlockId header)
{
    IrBlockId entrance = only_entrance(function, loops, header);
    return entrance && ir_successors(function, entrance).count == 1 ? entrance : 0;
}
