/* Steps that copy values, and the ordering of copies that are to happen at once. */
#include "core/backend/allocator/allocator.h"

typedef struct {
    Allocator *allocator;
    RegisterSet busy;
    uint32_t readers[REGISTER_LIMIT]; /* among the pending moves */
} Resolver;

void reserve_slot(Allocator *allocator, MirValue variable)
{
    MirValueFacts *facts = &allocator->function->values.items[variable];
    uint32_t size = allocator->file->spill_bytes[facts->register_class];
    if (!facts->slot)
        facts->slot = mir_new_slot(allocator->function, (MirSlot){ .size = size, .alignment = size });
}

void store_on_eviction(Allocator *allocator, MirValue variable, Register from, float frequency)
{
    reserve_slot(allocator, variable);
    allocator->variables[variable].evictions += frequency;
    allocator->stores_on_eviction = true;
    add_step(allocator, (MirStep){ .kind = STEP_STORE_ON_EVICTION, .from = from, .index = variable });
}

void copy_to_register(Allocator *allocator, Register to, Place from)
{
    allocator->function->written |= REGISTER_BIT(to);
    if (from.reg != NO_REGISTER) {
        if (from.reg != to)
            add_step(allocator, (MirStep){ .kind = STEP_MOVE, .to = to, .from = from.reg });
    } else if (allocator->variables[from.variable].is_constant) {
        add_step(allocator, (MirStep){ .kind = STEP_CONSTANT, .to = to, .index = from.variable });
    } else {
        reserve_slot(allocator, from.variable);
        add_step(allocator, (MirStep){ .kind = STEP_LOAD, .to = to, .index = from.variable });
    }
}

static void copy_to_slot(Allocator *allocator, MirValue variable, Register from)
{
    reserve_slot(allocator, variable);
    add_step(allocator, (MirStep){ .kind = STEP_STORE, .from = from, .index = variable });
}

static bool same_place(Place a, Place b)
{
    return a.reg == b.reg && (a.reg != NO_REGISTER || a.variable == b.variable);
}

void add_move(Allocator *allocator, Place to, Place from)
{
    if (!same_place(to, from))
        VECTOR_PUSH(allocator->arena, &allocator->moves, (Move){ to, from });
}

static uint32_t *readers_of(Resolver *resolver, Place place)
{
    if (place.reg == NO_REGISTER)
        return &resolver->allocator->variables[place.variable].slot_readers;
    return &resolver->readers[place.reg];
}

static RegisterSet scratch_registers(const Resolver *resolver, RegisterClass register_class)
{
    const Allocator *allocator = resolver->allocator;
    return allocator->file->allocatable[register_class] & ~resolver->busy & ~untouched_registers(allocator);
}

static void copy_between_slots(Resolver *resolver, Move move)
{
    Allocator *allocator = resolver->allocator;
    RegisterClass register_class = allocator->variables[move.to.variable].register_class;
    RegisterSet scratch = scratch_registers(resolver, register_class);
    Register reg = register_first(scratch ? scratch : allocator->file->allocatable[register_class]);
    MirValue borrowed = allocator->scratch[register_class][1];
    if (!scratch)
        copy_to_slot(allocator, borrowed, reg);
    copy_to_register(allocator, reg, move.from);
    copy_to_slot(allocator, move.to.variable, reg);
    if (!scratch)
        copy_to_register(allocator, reg, (Place){ NO_REGISTER, borrowed });
}

static void perform_move(Resolver *resolver, Move move)
{
    if (move.to.reg != NO_REGISTER)
        copy_to_register(resolver->allocator, move.to.reg, move.from);
    else if (move.from.reg != NO_REGISTER)
        copy_to_slot(resolver->allocator, move.to.variable, move.from.reg);
    else
        copy_between_slots(resolver, move);
}

/* Performs the moves whose targets nothing waits to read. Returns false if there is none. */
static bool perform_ready_moves(Resolver *resolver)
{
    Allocator *allocator = resolver->allocator;
    uint32_t waiting = 0, count = allocator->moves.count;
    VECTOR_EACH (move, &allocator->moves) {
        if (*readers_of(resolver, move->to)) {
            allocator->moves.items[waiting++] = *move;
            continue;
        }
        perform_move(resolver, *move);
        --*readers_of(resolver, move->from);
    }
    allocator->moves.count = waiting;
    return waiting < count;
}

/* Only cycles are left: one source is copied aside, which turns its cycle into a chain. */
static void break_cycle(Resolver *resolver)
{
    Allocator *allocator = resolver->allocator;
    Move *move = &allocator->moves.items[0];
    RegisterClass register_class = allocator->variables[move->to.variable].register_class;
    RegisterSet scratch = scratch_registers(resolver, register_class);
    Place aside = { scratch ? register_first(scratch) : NO_REGISTER, allocator->scratch[register_class][0] };
    perform_move(resolver, (Move){ aside, move->from });
    if (scratch)
        resolver->busy |= REGISTER_BIT(aside.reg);
    --*readers_of(resolver, move->from);
    ++*readers_of(resolver, aside);
    move->from = aside;
}

void resolve_moves(Allocator *allocator, RegisterSet busy)
{
    if (!allocator->moves.count)
        return;
    Resolver resolver = { .allocator = allocator, .busy = busy };
    VECTOR_EACH (move, &allocator->moves) {
        ++*readers_of(&resolver, move->from);
        if (move->from.reg != NO_REGISTER)
            resolver.busy |= REGISTER_BIT(move->from.reg);
        if (move->to.reg != NO_REGISTER)
            resolver.busy |= REGISTER_BIT(move->to.reg);
    }
    while (allocator->moves.count)
        if (!perform_ready_moves(&resolver))
            break_cycle(&resolver);
}
