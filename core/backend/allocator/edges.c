/* Makes each edge turn the registers at the end of its source into those at the start of its target, and carries out
 * the phis on the way. An edge that needs any step gets a block of its own. */
#include "core/backend/allocator/allocator.h"

typedef struct {
    Allocator *allocator;
    const MirEdge *edge;
    uint32_t mark; /* for `redefined_at` */
    const RegisterState *exit, *entry;
} Transfer;

static Place place_at_exit(const Allocator *allocator, MirValue variable)
{
    return (Place){ allocator->variables[variable].exit_location, variable };
}

static bool must_be_in_slot(const Transfer *transfer, const Variable *variable)
{
    return variable->location == NO_REGISTER || register_in(variable->location, transfer->entry->clean);
}

static void move_phis(const Transfer *transfer)
{
    Allocator *allocator = transfer->allocator;
    const MirFunction *function = allocator->function;
    const MirBlock *target = mir_block(function, transfer->edge->to);
    for (uint32_t i = 0; i < target->phi_count; i++) {
        MirValue name = variable_name(allocator, mir_phi(function, target, i));
        MirValue argument = variable_name(allocator, mir_phi_argument(function, transfer->edge, i));
        if (argument == name)
            continue;
        Variable *variable = &allocator->variables[name];
        variable->redefined_at = transfer->mark;
        if (must_be_in_slot(transfer, variable))
            add_move(allocator, (Place){ NO_REGISTER, name }, place_at_exit(allocator, argument));
        if (variable->location != NO_REGISTER)
            add_move(allocator, (Place){ variable->location, name }, place_at_exit(allocator, argument));
    }
}

static void store_unsaved(const Transfer *transfer)
{
    Allocator *allocator = transfer->allocator;
    REGISTER_EACH (reg, transfer->exit->occupied & ~transfer->exit->clean) {
        MirValue name = transfer->exit->holders[reg];
        const Variable *variable = &allocator->variables[name];
        if (variable->stamp == allocator->stamp && variable->redefined_at != transfer->mark &&
            must_be_in_slot(transfer, variable))
            store_on_eviction(allocator, name, reg, transfer->edge->frequency);
    }
}

static void add_transfer_steps(const Transfer *transfer)
{
    Allocator *allocator = transfer->allocator;
    RegisterSet redefined = 0;
    move_phis(transfer);
    store_unsaved(transfer);
    REGISTER_EACH (reg, transfer->entry->occupied) {
        MirValue name = transfer->entry->holders[reg];
        if (allocator->variables[name].redefined_at == transfer->mark)
            redefined |= REGISTER_BIT(reg);
        else
            add_move(allocator, (Place){ reg, name }, place_at_exit(allocator, name));
    }
    resolve_moves(allocator, transfer->entry->occupied);
    REGISTER_EACH (reg, redefined & ~transfer->entry->clean) {
        MirValue name = transfer->entry->holders[reg];
        allocator->variables[name].definitions += transfer->edge->frequency;
        add_step(allocator, (MirStep){ .kind = STEP_STORE_ON_DEFINITION, .from = reg, .index = name });
    }
}

/* Puts the steps from `first_step` on in a new block. Its outgoing edge takes over the phis' arguments. */
static void split_edge(Allocator *allocator, uint32_t index, uint32_t first_step)
{
    MirFunction *function = allocator->function;
    MirEdge onward = function->edges.items[index];
    const MirBlock *from = mir_block(function, onward.from);
    MirBlock block = { .first_step = first_step,
                       .end_step = function->steps.count,
                       .first_edge = function->edges.count,
                       .edge_count = 1,
                       .landing = from->landing,
                       .frequency = onward.frequency,
                       .is_cold = from->is_cold || mir_block(function, onward.to)->is_cold };
    function->edges.items[index].to = onward.from = function->blocks.count;
    VECTOR_PUSH(allocator->arena, &function->edges, onward);
    VECTOR_PUSH(allocator->arena, &function->blocks, block);
}

static void resolve_edge(Allocator *allocator, uint32_t index)
{
    MirFunction *function = allocator->function;
    const MirEdge *edge = &function->edges.items[index];
    const RegisterState *exit = &allocator->blocks[edge->from].exit;
    uint32_t first_step = function->steps.count;
    REGISTER_EACH (reg, exit->occupied)
        allocator->variables[exit->holders[reg]].exit_location = reg;
    add_transfer_steps(&(Transfer){ allocator, edge, index + 1, exit, &allocator->blocks[edge->to].entry });
    REGISTER_EACH (reg, exit->occupied)
        allocator->variables[exit->holders[reg]].exit_location = NO_REGISTER;
    if (function->steps.count > first_step)
        split_edge(allocator, index, first_step);
}

static void resolve_entries(Allocator *allocator, uint32_t index)
{
    const MirFunction *function = allocator->function;
    const MirBlock block = *mir_block(function, index);
    const RegisterState *entry = &allocator->blocks[index].entry;
    allocator->stamp++;
    LINK_EACH (link, allocator, allocator->blocks[index].live_in)
        variable_of(allocator, link->value)->stamp = allocator->stamp;
    for (uint32_t i = 0; i < block.phi_count; i++)
        variable_of(allocator, mir_phi(function, &block, i))->stamp = allocator->stamp;
    REGISTER_EACH (reg, entry->occupied)
        allocator->variables[entry->holders[reg]].location = reg;
    for (uint32_t i = 0; i < block.entry_count; i++)
        resolve_edge(allocator, function->lists.items[block.first_entry + i]);
    REGISTER_EACH (reg, entry->occupied)
        allocator->variables[entry->holders[reg]].location = NO_REGISTER;
}

/* Such a block started with exactly what its predecessor left. */
static bool only_continues(const MirFunction *function, uint32_t index)
{
    const MirBlock *block = mir_block(function, index);
    return block->entry_count == 1 && !block->phi_count && mir_entry(function, block, 0)->from < index;
}

void resolve_edges(Allocator *allocator)
{
    REGISTER_EACH (reg, allocator->state.occupied)
        release_register(allocator, reg);
    for (uint32_t block = IR_ENTRY; block < allocator->function->source_block_count; block++)
        if (!only_continues(allocator->function, block))
            resolve_entries(allocator, block);
}
