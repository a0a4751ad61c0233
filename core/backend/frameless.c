/* Finds the paths from the entry to a return that need no frame, so that they can skip the prologue. The allocator
 * makes this pay: it leaves a value in its argument register until a call comes. */
#include "core/backend/layout.h"

enum { MOST_REPEATED_STEPS = 24, MOST_PROLOGUE_BYTES = 64 };
static const float greatest_framed_share = 0.8F;

typedef struct {
    const MirFunction *function;
    const Frame *frame;
    const Layout *layout;
    bool *is_frameless, *is_framed;
    VECTOR(uint32_t) pending;
} Search;

static bool instruction_needs_frame(const Search *search, const MirInstruction *instruction)
{
    const MirOperand *operands = mir_operands(search->function, instruction);
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (operands[i].reg == NO_REGISTER || register_in(operands[i].reg, search->frame->saved))
            return true;
    return instruction->opcode == MIR_CALL || instruction->slot || instruction->clobbers & search->frame->saved;
}

static bool step_needs_frame(const Search *search, MirStep step)
{
    const MirFunction *function = search->function;
    switch (step.kind) {
    case STEP_INSTRUCTION:
        return instruction_needs_frame(search, &function->instructions.items[step.index]);
    case STEP_MOVE:
        return register_in(step.to, search->frame->saved) || register_in(step.from, search->frame->saved);
    case STEP_CONSTANT:
        return register_in(step.to, search->frame->saved) ||
               function->constants.items[function->values.items[step.index].constant].slot;
    default:
        return true;
    }
}

static bool needs_frame(const Search *search, const MirBlock *block)
{
    for (uint32_t i = block->first_step; i < block->end_step; i++)
        if (step_needs_frame(search, search->function->steps.items[i]))
            return true;
    return block->landing;
}

static uint32_t successor(const Search *search, const MirBlock *block, uint32_t number)
{
    return search->layout->destinations[mir_successor(search->function, block, number)->to];
}

/* Marks `start` and all that it reaches; with `only_frameless`, without entering a block that needs the frame. */
static void spread(Search *search, bool *marks, uint32_t start, bool only_frameless)
{
    VECTOR_PUSH(search->function->arena, &search->pending, start);
    while (search->pending.count) {
        uint32_t index = VECTOR_POP(&search->pending);
        const MirBlock *block = mir_block(search->function, index);
        if (marks[index] || (only_frameless && needs_frame(search, block)))
            continue;
        marks[index] = true;
        for (uint32_t i = 0; i < block->edge_count; i++)
            VECTOR_PUSH(search->function->arena, &search->pending, successor(search, block, i));
    }
}

/* Where every path needs the frame, it is best built at once. */
static void drop_dead_ends(Search *search)
{
    for (uint32_t place = search->layout->order.count; place-- > 0;) {
        uint32_t index = search->layout->order.items[place];
        const MirBlock *block = mir_block(search->function, index);
        bool goes_on = !block->edge_count;
        for (uint32_t i = 0; i < block->edge_count; i++)
            goes_on |= search->is_frameless[successor(search, block, i)];
        search->is_frameless[index] &= goes_on;
    }
}

/* Marks the blocks that a frameless one leads to and that need a prologue. Returns whether that is worth its code. */
static bool find_doorways(Search *search, bool *is_doorway)
{
    uint32_t prologue_bytes = 0, repeated = 0;
    float framed_share = 0;
    VECTOR_EACH (index, &search->layout->order) {
        const MirBlock *block = mir_block(search->function, *index);
        if (block->is_landing)
            spread(search, search->is_framed, *index, false);
        for (uint32_t i = 0; i < block->edge_count && search->is_frameless[*index]; i++) {
            uint32_t next = successor(search, block, i);
            if (search->is_frameless[next])
                continue;
            framed_share += mir_successor(search->function, block, i)->frequency;
            prologue_bytes += is_doorway[next] ? 0 : search->frame->saved_bytes;
            is_doorway[next] = true;
            spread(search, search->is_framed, next, false);
        }
    }
    VECTOR_EACH (index, &search->layout->order)
        if (search->is_frameless[*index] && search->is_framed[*index])
            repeated += mir_block(search->function, *index)->end_step - mir_block(search->function, *index)->first_step;
    return framed_share <= greatest_framed_share && repeated <= MOST_REPEATED_STEPS &&
           prologue_bytes <= MOST_PROLOGUE_BYTES + search->frame->saved_bytes;
}

bool layout_defer_frame(Layout *layout, const MirFunction *function, const Frame *frame)
{
    Arena *arena = function->arena;
    uint32_t count = function->blocks.count;
    Search search = { .function = function, .frame = frame, .layout = layout };
    if (frame->has_frame_pointer || function->target->registers->window_bytes ||
        frame->size == frame_at_entry(function).size || needs_frame(&search, mir_block(function, IR_ENTRY)))
        return false;
    search.is_frameless = ARENA_ARRAY(arena, bool, count);
    search.is_framed = ARENA_ARRAY(arena, bool, count);
    bool *is_doorway = ARENA_ARRAY(arena, bool, count);
    spread(&search, search.is_frameless, IR_ENTRY, true);
    drop_dead_ends(&search);
    if (!search.is_frameless[IR_ENTRY] || !find_doorways(&search, is_doorway))
        return false;

    Layout deferred = { .destinations = layout->destinations, .is_frameless = search.is_frameless };
    VECTOR_EACH (block, &layout->order)
        if (search.is_frameless[*block])
            VECTOR_PUSH(arena, &deferred.order, count + *block);
    VECTOR_EACH (block, &layout->order) {
        if (is_doorway[*block])
            VECTOR_PUSH(arena, &deferred.order, count + *block);
        if (search.is_framed[*block])
            VECTOR_PUSH(arena, &deferred.order, *block);
    }
    *layout = deferred;
    return true;
}
