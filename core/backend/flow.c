/* The control flow of the machine IR. Loops and frequencies only guide choices, so they are read off the layout. */
#include "core/backend/mir.h"

static const float loop_repeats = 8;
static const float cold_share = 1.0F / 1024;
static const float least_frequency = 1.0F / 4096, greatest_frequency = 1e7F;

static void copy_blocks(MirFunction *function, const IrFunction *source)
{
    Arena *arena = function->arena;
    uint32_t count = source->blocks.count;
    function->source_block_count = count;
    VECTOR_RESERVE(arena, &function->blocks, 2 * count);
    VECTOR_PUSH(arena, &function->blocks, (MirBlock){ 0 });
    for (IrBlockId block = IR_ENTRY; block < count; block++) {
        const IrBlock *original = ir_block(source, block);
        IrSpan successors = ir_successors(source, block);
        function->has_landings |= original->is_landing;
        VECTOR_PUSH(arena, &function->blocks,
                    (MirBlock){ .first_edge = function->edges.count,
                                .edge_count = successors.count,
                                .first_entry = function->lists.count,
                                .landing = original->landing,
                                .is_cold = original->is_cold,
                                .is_landing = original->is_landing });
        for (uint32_t i = 0; i < successors.count; i++)
            VECTOR_PUSH(arena, &function->edges, (MirEdge){ .from = block, .to = successors.items[i] });
        VECTOR_RESERVE(arena, &function->lists, function->lists.count + original->predecessors.count);
        function->lists.count += original->predecessors.count;
    }
    for (uint32_t edge = 0; edge < function->edges.count; edge++) {
        MirBlock *target = mir_block(function, function->edges.items[edge].to);
        function->lists.items[target->first_entry + target->entry_count++] = edge;
    }
}

/* Returns the last hot block that jumps back to `header`, or none. */
static uint32_t find_latch(const MirFunction *function, uint32_t header)
{
    const MirBlock *block = mir_block(function, header);
    uint32_t latch = 0;
    for (uint32_t i = 0; i < block->entry_count; i++) {
        uint32_t from = mir_entry(function, block, i)->from;
        if (from >= header && !mir_block(function, from)->is_cold)
            latch = MAXIMUM(latch, from);
    }
    return latch;
}

static void find_loops(MirFunction *function)
{
    VECTOR_PUSH(function->arena, &function->loops, (MirLoop){ .last = UINT32_MAX });
    uint32_t current = 0;
    for (uint32_t block = IR_ENTRY; block < function->blocks.count; block++) {
        while (function->loops.items[current].last < block)
            current = function->loops.items[current].parent;
        uint32_t latch = find_latch(function, block);
        if (latch) {
            MirLoop *loops = function->loops.items;
            loops[current].has_inner_loop = true;
            for (uint32_t outer = current; loops[outer].last < latch; outer = loops[outer].parent)
                loops[outer].last = latch;
            VECTOR_PUSH(function->arena, &function->loops,
                        (MirLoop){ .header = block, .last = latch, .parent = current });
            current = function->loops.count - 1;
        }
        mir_block(function, block)->loop = current;
    }
}

/* How likely an edge is, compared with an ordinary one. */
static float edge_share(const MirFunction *function, const MirEdge *edge)
{
    if (mir_block(function, edge->to)->is_cold)
        return cold_share;
    const MirLoop *loop = &function->loops.items[mir_block(function, edge->from)->loop];
    return edge->to < loop->header || edge->to > loop->last ? 1 / (loop_repeats - 1) : 1;
}

static void guess_frequencies(MirFunction *function)
{
    mir_block(function, IR_ENTRY)->frequency = 1;
    for (uint32_t index = IR_ENTRY; index < function->blocks.count; index++) {
        MirBlock *block = mir_block(function, index);
        if (function->loops.items[block->loop].header == index)
            block->frequency *= loop_repeats;
        block->frequency = MINIMUM(MAXIMUM(block->frequency, least_frequency), greatest_frequency);
        float total = 0;
        for (uint32_t i = 0; i < block->edge_count; i++)
            total += edge_share(function, mir_successor(function, block, i));
        for (uint32_t i = 0; i < block->edge_count; i++) {
            MirEdge *edge = mir_successor(function, block, i);
            edge->frequency = block->frequency * edge_share(function, edge) / total;
            if (edge->to > index)
                mir_block(function, edge->to)->frequency += edge->frequency;
        }
    }
}

void mir_build_flow(MirFunction *function, const IrFunction *source)
{
    copy_blocks(function, source);
    find_loops(function);
    guess_frequencies(function);
}
