/* What the registers hold at the start of a block: what they held at the end of its best predecessor, adjusted to suit
 * the others. Any choice is correct, since edges.c makes it true. */
#include "core/backend/allocator/allocator.h"

static bool is_marked(const Allocator *allocator, MirValue variable)
{
    return allocator->variables[variable].stamp == allocator->stamp;
}

static bool phi_changes_variable(const Allocator *allocator, const MirEdge *edge, uint32_t number)
{
    const MirFunction *function = allocator->function;
    return variable_name(allocator, mir_phi(function, allocator->block, number)) !=
           variable_name(allocator, mir_phi_argument(function, edge, number));
}

/* Favours the frequent edge, and the one that brings most live variables in registers where they can stay. */
static float edge_merit(const Allocator *allocator, const MirEdge *edge)
{
    const RegisterState *exit = &allocator->blocks[edge->from].exit;
    float merit = 4 * edge->frequency / allocator->block->frequency;
    REGISTER_EACH (reg, exit->occupied) {
        const Variable *variable = &allocator->variables[exit->holders[reg]];
        if (variable->stamp == allocator->stamp)
            merit += deserves_saved_register(variable) && register_in(reg, allocator->file->callee_saved) ? 2 : 1;
    }
    return merit;
}

static const MirEdge *choose_edge(const Allocator *allocator, uint32_t index)
{
    const MirEdge *best = NULL;
    float most = -1;
    for (uint32_t i = 0; i < allocator->block->entry_count; i++) {
        const MirEdge *edge = mir_entry(allocator->function, allocator->block, i);
        if (edge->from >= index)
            continue;
        float merit = allocator->block->entry_count == 1 ? 0 : edge_merit(allocator, edge);
        if (merit > most) {
            most = merit;
            best = edge;
        }
    }
    return best;
}

static bool keeps_constant(const Allocator *allocator, const Variable *variable)
{
    return variable->is_constant && has_home(allocator, variable);
}

static void inherit_registers(Allocator *allocator, const MirEdge *edge)
{
    const RegisterState *exit = &allocator->blocks[edge->from].exit;
    REGISTER_EACH (reg, exit->occupied) {
        MirValue name = exit->holders[reg];
        if (is_marked(allocator, name) || keeps_constant(allocator, &allocator->variables[name]))
            occupy_register(allocator, reg, name, register_in(reg, exit->clean));
    }
}

static Register register_at_exit(const RegisterState *exit, MirValue variable)
{
    REGISTER_EACH (reg, exit->occupied)
        if (exit->holders[reg] == variable)
            return reg;
    return NO_REGISTER;
}

/* A phi that takes a new value on the chosen edge gets a register if one is free. */
static void place_phi(Allocator *allocator, const MirEdge *edge, uint32_t number)
{
    const MirFunction *function = allocator->function;
    MirValue name = variable_name(allocator, mir_phi(function, allocator->block, number));
    Variable *variable = &allocator->variables[name];
    RegisterSet available = allocator->file->allocatable[variable->register_class] & ~allocator->state.occupied;
    if (!available)
        return;
    MirValue argument = variable_name(allocator, mir_phi_argument(function, edge, number));
    Register reg = register_at_exit(&allocator->blocks[edge->from].exit, argument);
    if (!register_in(reg, available))
        reg = choose_free_register(allocator, variable, available, NO_REGISTER);
    occupy_register(allocator, reg, name, false);
}

static RegisterSet location_set(const Variable *variable)
{
    return variable->location == NO_REGISTER ? 0 : REGISTER_BIT(variable->location);
}

/* Returns the registers whose variables arrive in some register on `edge`, and notes those that are not stored. */
static RegisterSet compare_with_edge(Allocator *allocator, const MirEdge *edge, bool is_scanned)
{
    RegisterSet present = 0;
    for (uint32_t i = 0; i < allocator->block->phi_count; i++)
        if (!is_scanned || phi_changes_variable(allocator, edge, i))
            present |= location_set(variable_of(allocator, mir_phi(allocator->function, allocator->block, i)));
    allocator->state.clean &= ~present;
    if (!is_scanned)
        return allocator->state.occupied;
    const RegisterState *exit = &allocator->blocks[edge->from].exit;
    REGISTER_EACH (reg, exit->occupied) {
        RegisterSet here = location_set(&allocator->variables[exit->holders[reg]]);
        present |= here;
        if (!register_in(reg, exit->clean))
            allocator->state.clean &= ~here;
    }
    return present;
}

/* A variable that some edge would have to load stays in memory, unless it is sure to be needed. */
static void reconcile_edges(Allocator *allocator, uint32_t index)
{
    RegisterSet everywhere = allocator->state.occupied;
    for (uint32_t i = 0; i < allocator->block->entry_count; i++) {
        const MirEdge *edge = mir_entry(allocator->function, allocator->block, i);
        everywhere &= compare_with_edge(allocator, edge, edge->from < index);
    }
    REGISTER_EACH (reg, allocator->state.occupied & ~everywhere) {
        const Variable *variable = &allocator->variables[allocator->state.holders[reg]];
        if (!has_home(allocator, variable) && variable->next_use >= (int32_t)allocator->block->end)
            release_register(allocator, reg);
    }
}

static void mark_phis(Allocator *allocator)
{
    for (uint32_t i = 0; i < allocator->block->phi_count; i++)
        variable_of(allocator, mir_phi(allocator->function, allocator->block, i))->stamp = allocator->stamp;
}

static void inherit_state(Allocator *allocator, uint32_t index)
{
    const MirBlock *block = allocator->block;
    allocator->stamp++;
    LINK_EACH (link, allocator, allocator->blocks[index].live_in)
        variable_of(allocator, link->value)->stamp = allocator->stamp;
    mark_phis(allocator);
    const MirEdge *edge = choose_edge(allocator, index);
    if (!edge)
        return;
    for (uint32_t i = 0; i < block->phi_count; i++)
        if (phi_changes_variable(allocator, edge, i))
            variable_of(allocator, mir_phi(allocator->function, block, i))->stamp = 0;
    inherit_registers(allocator, edge);
    for (uint32_t i = 0; i < block->phi_count; i++)
        if (phi_changes_variable(allocator, edge, i))
            place_phi(allocator, edge, i);
    if (block->entry_count > 1)
        reconcile_edges(allocator, index);
}

/* Makes each variable want the register that it has at the loop's header, where the back edge will need it. */
static void set_homes(Allocator *allocator, const RegisterState *header)
{
    allocator->homes = header->occupied;
    REGISTER_EACH (reg, header->occupied) {
        Variable *variable = &allocator->variables[header->holders[reg]];
        variable->hint = reg;
        variable->home_loop = allocator->block->loop;
    }
}

void enter_block(Allocator *allocator, uint32_t index)
{
    const MirFunction *function = allocator->function;
    const MirBlock *block = allocator->block = mir_block(function, index);
    const MirLoop *loop = &function->loops.items[block->loop];
    allocator->position = (int32_t)block->first;
    allocator->loop_start = block->loop ? (int32_t)mir_block(function, loop->header)->first : 0;
    allocator->loop_end = block->loop ? (int32_t)mir_block(function, loop->last)->end : 0;
    REGISTER_EACH (reg, allocator->state.occupied)
        release_register(allocator, reg);
    if (!block->loop || loop->header == index)
        allocator->homes = 0;
    else if (block[-1].loop != block->loop)
        set_homes(allocator, &allocator->blocks[loop->header].entry);
    inherit_state(allocator, index);
    if (loop->header == index) {
        plan_loop(allocator, loop);
        set_homes(allocator, &allocator->state);
    }
}
