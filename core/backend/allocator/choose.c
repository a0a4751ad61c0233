/* Which register a variable gets, and which variable gives one up. */
#include "core/backend/allocator/allocator.h"

enum { PARTNER_REACH = 4 };

bool deserves_saved_register(const Variable *variable)
{
    return variable->calls_crossed > 0.3F;
}

static RegisterSet prefer(RegisterSet candidates, RegisterSet preferred)
{
    return candidates & preferred ? candidates & preferred : candidates;
}

/* Returns the hint of the variable or of those that it will flow into, if one is among `candidates`. */
static Register follow_hints(const Allocator *allocator, const Variable *variable, RegisterSet candidates)
{
    for (int reach = 0; reach < PARTNER_REACH; reach++) {
        if (register_in(variable->hint, candidates))
            return variable->hint;
        if (!variable->partner)
            break;
        variable = &allocator->variables[variable->partner];
    }
    return NO_REGISTER;
}

Register choose_free_register(const Allocator *allocator, const Variable *variable, RegisterSet available,
                              Register suggestion)
{
    if (has_home(allocator, variable) && register_in(variable->hint, available))
        return variable->hint;
    RegisterSet saved = allocator->file->callee_saved, untouched = untouched_registers(allocator);
    RegisterSet candidates = available;
    if (deserves_saved_register(variable) && !allocator->block->is_cold)
        candidates = prefer(candidates, saved);
    candidates = prefer(candidates, ~untouched);
    if (variable->calls_crossed > 0)
        candidates = prefer(candidates, saved);
    candidates = prefer(candidates, ~variable->avoided);
    Register hinted = follow_hints(allocator, variable, candidates);
    if (hinted != NO_REGISTER)
        return hinted;
    candidates = prefer(candidates, ~allocator->homes);
    if (register_in(suggestion, candidates))
        return suggestion;
    return register_first(prefer(candidates, ~saved));
}

/* How long the register's variable can be done without, stretched if it is cheap to get back. */
static uint64_t idleness(const Allocator *allocator, Register reg)
{
    const Variable *variable = &allocator->variables[allocator->state.holders[reg]];
    uint64_t distance = (uint64_t)(variable->next_use - allocator->position);
    if (allocator->loop_end && variable->next_use >= allocator->loop_end) {
        if (variable->last_use >= allocator->loop_start)
            distance = (uint64_t)(allocator->loop_end - allocator->position) +
                       (uint64_t)(variable->last_use - allocator->loop_start);
        else
            distance += (uint64_t)1 << 40;
    }
    return distance * (variable->is_constant ? 6 : register_in(reg, allocator->state.clean) ? 3 : 2);
}

static Register idlest_register(const Allocator *allocator, RegisterSet occupied)
{
    Register best = register_first(occupied);
    uint64_t most = 0;
    REGISTER_EACH (reg, occupied) {
        uint64_t idle = idleness(allocator, reg);
        if (idle > most) {
            most = idle;
            best = reg;
        }
    }
    return best;
}

Register most_urgent_register(const Allocator *allocator, RegisterSet occupied)
{
    Register best = register_first(occupied);
    uint64_t least = UINT64_MAX;
    REGISTER_EACH (reg, occupied) {
        uint64_t idle = idleness(allocator, reg);
        if (idle < least) {
            least = idle;
            best = reg;
        }
    }
    return best;
}

void evict_register(Allocator *allocator, Register reg)
{
    if (!register_in(reg, allocator->state.clean))
        store_on_eviction(allocator, allocator->state.holders[reg], reg, allocator->block->frequency);
    release_register(allocator, reg);
}

Register choose_register(Allocator *allocator, const Variable *variable, RegisterSet allowed, Register suggestion)
{
    RegisterSet available = allowed & ~allocator->state.occupied;
    if (available)
        return choose_free_register(allocator, variable, available, suggestion);
    ASSERT(allowed); /* else one instruction needs more registers than there are */
    Register reg = idlest_register(allocator, allowed);
    evict_register(allocator, reg);
    return reg;
}
