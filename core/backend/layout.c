/* The IR's order stands, with cold blocks last. This adds the blocks on edges, and drops those without code. */
#include "core/backend/layout.h"

typedef struct {
    const MirFunction *function;
    Layout layout;
    VECTOR(uint32_t) postponed; /* blocks on edges that go after the others of their temperature */
} Planner;

static bool is_on_edge(const MirFunction *function, uint32_t block)
{
    return block >= function->source_block_count;
}

static bool only_jumps(const MirFunction *function, uint32_t index)
{
    const MirBlock *block = mir_block(function, index);
    if (block->edge_count != 1 || index == IR_ENTRY || block->is_landing)
        return false;
    if (is_on_edge(function, index))
        return block->first_step == block->end_step;
    return block->end_step - block->first_step == 1 && function->instructions.items[block->end - 1].opcode == MIR_JUMP;
}

static uint32_t only_successor(const MirFunction *function, uint32_t block)
{
    return mir_successor(function, mir_block(function, block), 0)->to;
}

static void find_destinations(const MirFunction *function, uint32_t *destinations)
{
    for (uint32_t block = function->source_block_count; block-- > IR_ENTRY;) {
        destinations[block] = block;
        if (!only_jumps(function, block))
            continue;
        uint32_t next = only_successor(function, block);
        if (is_on_edge(function, next) && !only_jumps(function, next))
            continue;
        if (is_on_edge(function, next))
            next = only_successor(function, next);
        if (next > block)
            destinations[block] = destinations[next];
        else if (!only_jumps(function, next)) /* which rules out an empty cycle */
            destinations[block] = next;
    }
    for (uint32_t block = function->source_block_count; block < function->blocks.count; block++)
        destinations[block] = only_jumps(function, block) ? destinations[only_successor(function, block)] : block;
}

static void append(Planner *planner, uint32_t block)
{
    if (planner->layout.destinations[block] == block)
        VECTOR_PUSH(planner->function->arena, &planner->layout.order, block);
}

/* The moves of a back edge, and then those of the edge that falls through, follow their block. */
static void place_edges(Planner *planner, uint32_t index)
{
    const MirFunction *function = planner->function;
    const MirBlock *block = mir_block(function, index);
    uint32_t onward = 0;
    for (uint32_t i = 0; i < block->edge_count; i++) {
        uint32_t moves = mir_successor(function, block, i)->to;
        if (!is_on_edge(function, moves))
            continue;
        uint32_t target = only_successor(function, moves);
        if (block->edge_count == 1 || target == index + 1)
            onward = moves;
        else if (target <= index)
            append(planner, moves);
        else
            VECTOR_PUSH(function->arena, &planner->postponed, moves);
    }
    if (onward)
        append(planner, onward);
}

static void place_temperature(Planner *planner, bool cold)
{
    const MirFunction *function = planner->function;
    for (uint32_t block = IR_ENTRY; block < function->source_block_count; block++) {
        if ((mir_block(function, block)->is_cold && block != IR_ENTRY) == cold) {
            append(planner, block);
            place_edges(planner, block);
        }
    }
    VECTOR_EACH (block, &planner->postponed)
        if (mir_block(function, *block)->is_cold == cold)
            append(planner, *block);
}

Layout lay_out_blocks(const MirFunction *function)
{
    Planner planner = { .function = function,
                        .layout.destinations = ARENA_ARRAY(function->arena, uint32_t, function->blocks.count) };
    find_destinations(function, planner.layout.destinations);
    VECTOR_RESERVE(function->arena, &planner.layout.order, function->blocks.count);
    place_temperature(&planner, false);
    place_temperature(&planner, true);
    return planner.layout;
}
