/* The forward scan over one instruction: fetch what it reads, save what it destroys, and place what it defines. */
#include "core/backend/allocator/allocator.h"

typedef struct {
    Allocator *allocator;
    MirOperand *operands;
    int32_t *next_uses;
    uint32_t count;
    RegisterSet fixed_uses;
    RegisterSet destroyed; /* clobbered, or defined as fixed */
    RegisterSet read;      /* by the operands that are not fixed */
    RegisterSet reserved;  /* not for the remaining definitions */
    MirOperand *tied;      /* the definition */
} Scan;

static bool is_dying(const Scan *scan, const Variable *variable)
{
    return variable->dies_at == scan->allocator->position;
}

/* A constant stays in its register for later uses in the block, or if the loop was planned around it. */
static bool constant_dies(const Allocator *allocator, const Variable *variable, int32_t next_use)
{
    return !has_home(allocator, variable) && next_use >= (int32_t)allocator->block->end;
}

static void survey_operands(Scan *scan)
{
    Allocator *allocator = scan->allocator;
    for (uint32_t i = 0; i < scan->count; i++) {
        MirOperand *operand = &scan->operands[i];
        RegisterSet fixed = operand->flags & MIR_FIXED ? REGISTER_BIT(operand->reg) : 0;
        if (operand->flags & MIR_DEFINE) {
            scan->destroyed |= fixed;
            if (operand->flags & MIR_TIED)
                scan->tied = operand;
            continue;
        }
        scan->fixed_uses |= fixed;
        Variable *variable = variable_of(allocator, operand->value);
        if (operand->flags & MIR_LAST ||
            (variable->is_constant && constant_dies(allocator, variable, scan->next_uses[i])))
            variable->dies_at = allocator->position;
    }
}

static RegisterSet allowed_registers(const Scan *scan, const MirOperand *operand, const Variable *variable)
{
    const RegisterFile *file = scan->allocator->file;
    RegisterSet allowed = file->allocatable[variable->register_class];
    return operand->flags & MIR_RESTRICTED ? allowed & file->restricted : allowed;
}

/* How well an operand suits being overwritten by `defined`. */
static int tying_merit(const Scan *scan, const MirOperand *operand, const Variable *defined)
{
    const Variable *variable = variable_of(scan->allocator, operand->value);
    if (variable->location == NO_REGISTER)
        return 1;
    if (!is_dying(scan, variable))
        return 0;
    return variable->location == defined->hint ? 3 : 2;
}

static void swap_if_better(Scan *scan)
{
    MirOperand *first = scan->tied + 1, *second = scan->tied + 2;
    const Variable *defined = variable_of(scan->allocator, scan->tied->value);
    if (tying_merit(scan, second, defined) <= tying_merit(scan, first, defined))
        return;
    MirValue value = first->value;
    first->value = second->value;
    second->value = value;
    int32_t *next_uses = &scan->next_uses[first - scan->operands], next_use = next_uses[0];
    next_uses[0] = next_uses[1];
    next_uses[1] = next_use;
}

static bool stays_in_memory(const Scan *scan, uint32_t index, const Variable *variable, RegisterSet allowed)
{
    const Allocator *allocator = scan->allocator;
    if (!(scan->operands[index].flags & MIR_MEMORY) || variable->location != NO_REGISTER || variable->is_constant)
        return false;
    return is_dying(scan, variable) || scan->next_uses[index] >= (int32_t)allocator->block->end ||
           !(allowed & ~allocator->state.occupied & ~untouched_registers(allocator));
}

static void fetch_operand(Scan *scan, uint32_t index)
{
    Allocator *allocator = scan->allocator;
    MirOperand *operand = &scan->operands[index];
    MirValue name = variable_name(allocator, operand->value);
    Variable *variable = &allocator->variables[name];
    RegisterSet allowed = allowed_registers(scan, operand, variable) & ~scan->fixed_uses;
    if (operand->flags & MIR_LATE)
        allowed &= ~scan->destroyed;
    Register from = variable->location;
    if (!register_in(from, allowed)) {
        if (stays_in_memory(scan, index, variable, allowed)) {
            reserve_slot(allocator, name);
            operand->reg = NO_REGISTER;
            return;
        }
        Register to = choose_register(allocator, variable, allowed & ~scan->read, NO_REGISTER);
        copy_to_register(allocator, to, (Place){ from, name });
        bool clean = from == NO_REGISTER || register_in(from, allocator->state.clean);
        if (from != NO_REGISTER)
            release_register(allocator, from);
        occupy_register(allocator, to, name, clean);
    }
    operand->reg = variable->location;
    scan->read |= REGISTER_BIT(operand->reg);
    if (operand->flags & MIR_LATE)
        scan->reserved |= REGISTER_BIT(operand->reg);
}

/* Gives the tied operand a register that may be overwritten: its own if it dies here, or else a copy. */
static void fetch_tied_operand(Scan *scan)
{
    Allocator *allocator = scan->allocator;
    MirOperand *source = scan->tied + 1;
    MirValue name = variable_name(allocator, source->value);
    const Variable *variable = &allocator->variables[name];
    const Variable *defined = variable_of(allocator, scan->tied->value);
    RegisterSet allowed = allowed_registers(scan, source, variable) & allowed_registers(scan, scan->tied, defined) &
                          ~(scan->fixed_uses | scan->destroyed | scan->reserved);
    Register reg = variable->location;
    if (!is_dying(scan, variable) || !register_in(reg, allowed)) {
        Place from = { reg, name };
        reg = choose_register(allocator, defined, allowed & ~scan->read, NO_REGISTER);
        copy_to_register(allocator, reg, from);
    }
    scan->tied->reg = source->reg = reg;
    scan->read |= REGISTER_BIT(reg);
    scan->reserved |= REGISTER_BIT(reg);
}

/* Returns the fixed registers that hold their own operand already. */
static RegisterSet gather_fixed_operands(Scan *scan)
{
    Allocator *allocator = scan->allocator;
    RegisterSet in_place = 0;
    for (const MirOperand *operand = scan->operands; operand < scan->operands + scan->count; operand++) {
        if ((operand->flags & (MIR_FIXED | MIR_DEFINE)) != MIR_FIXED)
            continue;
        MirValue name = variable_name(allocator, operand->value);
        Register from = allocator->variables[name].location;
        if (from == operand->reg)
            in_place |= REGISTER_BIT(from);
        else
            add_move(allocator, (Place){ operand->reg, name }, (Place){ from, name });
    }
    return in_place;
}

static void pass_uses(Scan *scan)
{
    Allocator *allocator = scan->allocator;
    for (uint32_t i = 0; i < scan->count; i++) {
        if (scan->operands[i].flags & MIR_DEFINE)
            continue;
        Variable *variable = variable_of(allocator, scan->operands[i].value);
        variable->last_use = allocator->position;
        variable->next_use = scan->next_uses[i];
        if (is_dying(scan, variable) && variable->location != NO_REGISTER)
            release_register(allocator, variable->location);
    }
}

/* Moves the variables in `doomed` to registers that the instruction spares, the most urgent first, or evicts them. */
static void evacuate(Scan *scan, RegisterSet doomed, bool is_call)
{
    Allocator *allocator = scan->allocator;
    RegisterSet spared = ~(scan->destroyed | scan->fixed_uses | scan->read);
    while (doomed) {
        Register from = most_urgent_register(allocator, doomed);
        doomed &= ~REGISTER_BIT(from);
        MirValue name = allocator->state.holders[from];
        const Variable *variable = &allocator->variables[name];
        bool clean = register_in(from, allocator->state.clean);
        RegisterSet available = allocator->file->allocatable[variable->register_class] & spared;
        available &= ~allocator->state.occupied;
        if (allocator->block->is_cold || (is_call && (clean || !deserves_saved_register(variable))))
            available &= ~untouched_registers(allocator);
        if (!available || variable->is_constant) {
            evict_register(allocator, from);
            continue;
        }
        Register to = choose_free_register(allocator, variable, available, NO_REGISTER);
        add_move(allocator, (Place){ to, name }, (Place){ from, name });
        release_register(allocator, from);
        occupy_register(allocator, to, name, clean);
    }
}

static void place_definition(Scan *scan, MirOperand *operand)
{
    Allocator *allocator = scan->allocator;
    MirValue name = variable_name(allocator, operand->value);
    Variable *variable = &allocator->variables[name];
    if (variable->location != NO_REGISTER) /* the value of a phi that nothing read */
        release_register(allocator, variable->location);
    if (!(operand->flags & (MIR_FIXED | MIR_TIED))) {
        RegisterSet allowed = allowed_registers(scan, operand, variable) & ~(scan->reserved | scan->destroyed);
        if (operand->flags & MIR_EARLY)
            allowed &= ~(scan->read | scan->fixed_uses);
        RegisterSet freed = scan->read & allowed & ~allocator->state.occupied;
        operand->reg = choose_register(allocator, variable, allowed, freed ? register_first(freed) : NO_REGISTER);
        scan->reserved |= REGISTER_BIT(operand->reg);
    }
    allocator->function->written |= REGISTER_BIT(operand->reg);
    if (operand->flags & MIR_LAST)
        return;
    occupy_register(allocator, operand->reg, name, false);
    if (!has_home(allocator, variable))
        variable->hint = operand->reg;
}

void scan_instruction(Allocator *allocator)
{
    MirFunction *function = allocator->function;
    const MirInstruction *instruction = &function->instructions.items[allocator->position];
    Scan scan = { .allocator = allocator,
                  .operands = mir_operands(function, instruction),
                  .next_uses = allocator->next_uses + instruction->first_operand,
                  .count = instruction->operand_count,
                  .destroyed = instruction->clobbers };
    survey_operands(&scan);
    if (scan.tied && scan.tied->flags & MIR_SWAPS)
        swap_if_better(&scan);
    for (uint32_t i = 0; i < scan.count; i++)
        if (!(scan.operands[i].flags & (MIR_DEFINE | MIR_FIXED)) && !(i > 0 && scan.operands[i - 1].flags & MIR_TIED))
            fetch_operand(&scan, i);
    if (scan.tied)
        fetch_tied_operand(&scan);
    RegisterSet in_place = scan.fixed_uses ? gather_fixed_operands(&scan) : 0;
    pass_uses(&scan);
    if (scan.fixed_uses | scan.destroyed) {
        RegisterSet doomed = allocator->state.occupied & (scan.destroyed | (scan.fixed_uses & ~in_place));
        evacuate(&scan, doomed, instruction->opcode == MIR_CALL);
        resolve_moves(allocator, allocator->state.occupied | scan.read | scan.fixed_uses);
        function->written |= scan.destroyed | scan.fixed_uses;
    }
    for (uint32_t i = 0; i < scan.count; i++)
        if (scan.operands[i].flags & MIR_DEFINE)
            place_definition(&scan, &scan.operands[i]);
    add_step(allocator, (MirStep){ .kind = STEP_INSTRUCTION, .index = (uint32_t)allocator->position });
}
