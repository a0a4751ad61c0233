/* Grows one variable at a time along the phis, with a bit for each half position at which it is live so far. */
#include "core/backend/allocator/allocator.h"

typedef enum { BITS_TEST, BITS_SET, BITS_CLEAR } BitsAction;

typedef struct {
    Allocator *allocator;
    uint64_t *live;
    bool *joined;
    VECTOR(MirValue) members;
} Coalescer;

/* Returns true if a test finds a bit set. */
static bool visit_segments(const Coalescer *coalescer, MirValue value, BitsAction action)
{
    const Allocator *allocator = coalescer->allocator;
    for (uint32_t i = allocator->first_segment[value]; i < allocator->first_segment[value + 1]; i++) {
        Segment segment = allocator->segments.items[i];
        for (uint32_t word = segment.from / 64; word <= segment.to / 64; word++) {
            uint64_t bits = ~(uint64_t)0;
            if (word == segment.from / 64)
                bits <<= segment.from % 64;
            if (word == segment.to / 64)
                bits &= ~(uint64_t)0 >> (63 - segment.to % 64);
            if (action == BITS_SET)
                coalescer->live[word] |= bits;
            else if (action == BITS_CLEAR)
                coalescer->live[word] &= ~bits;
            else if (coalescer->live[word] & bits)
                return true;
        }
    }
    return false;
}

static void join(Coalescer *coalescer, MirValue variable, MirValue value)
{
    coalescer->joined[value] = true;
    coalescer->allocator->function->values.items[value].variable = variable;
    visit_segments(coalescer, value, BITS_SET);
    VECTOR_PUSH(coalescer->allocator->arena, &coalescer->members, value);
}

static void grow_variable(Coalescer *coalescer, MirValue seed)
{
    Allocator *allocator = coalescer->allocator;
    uint32_t tried = ++allocator->stamp;
    coalescer->members.count = 0;
    join(coalescer, seed, seed);
    for (uint32_t i = 0; i < coalescer->members.count; i++) {
        LINK_EACH (link, allocator, allocator->phi_neighbours[coalescer->members.items[i]]) {
            Variable *neighbour = &allocator->variables[link->value];
            if (coalescer->joined[link->value] || neighbour->stamp == tried)
                continue;
            neighbour->stamp = tried;
            if (!visit_segments(coalescer, link->value, BITS_TEST))
                join(coalescer, seed, link->value);
        }
    }
    VECTOR_EACH (member, &coalescer->members)
        visit_segments(coalescer, *member, BITS_CLEAR);
}

void coalesce_phis(Allocator *allocator)
{
    const MirFunction *function = allocator->function;
    if (!allocator->segments.count)
        return;
    Coalescer coalescer = { .allocator = allocator,
                            .live = ARENA_ARRAY(allocator->arena, uint64_t, function->instructions.count / 32 + 1),
                            .joined = ARENA_ARRAY(allocator->arena, bool, function->values.count) };
    /* Phis in innermost loops choose first. */
    for (int round = 0; round < 2; round++) {
        VECTOR_EACH (block, &function->blocks) {
            if (round == 0 && (!block->loop || function->loops.items[block->loop].has_inner_loop))
                continue;
            for (uint32_t i = 0; i < block->phi_count; i++)
                if (!coalescer.joined[mir_phi(function, block, i)])
                    grow_variable(&coalescer, mir_phi(function, block, i));
        }
    }
}
