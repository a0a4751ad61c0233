/* What the registers hold at a loop's header. Whatever is chosen here, the back edge must restore. So the loop's own
 * variables are loaded before it, into registers that its calls spare, and others stay only where there is room. */
#include "core/backend/allocator/allocator.h"

#include <stdlib.h>

typedef struct {
    MirValue name;
    float uses;
    Register arrives_in;
    bool clean;
    bool crosses_calls;
    bool wants_register;
} Candidate;

typedef struct {
    Allocator *allocator;
    VECTOR(Candidate) candidates; /* the most used first */
    VECTOR(MirValue) constants;
    float calls; /* their frequencies */
    RegisterSet call_clobbers, other_clobbers;
    int pressure[CLASS_COUNT], call_pressure[CLASS_COUNT]; /* without the variables that only pass through */
    float peak_frequency[CLASS_COUNT];
} LoopPlan;

static void weigh_instruction(LoopPlan *plan, const MirInstruction *instruction, float frequency)
{
    Allocator *allocator = plan->allocator;
    const MirOperand *operands = mir_operands(allocator->function, instruction);
    bool is_call = instruction->opcode == MIR_CALL;
    plan->calls += is_call ? frequency : 0;
    *(is_call ? &plan->call_clobbers : &plan->other_clobbers) |= instruction->clobbers;
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        MirValue name = variable_name(allocator, operands[i].value);
        Variable *variable = &allocator->variables[name];
        if (operands[i].flags & MIR_FIXED && !is_call)
            plan->other_clobbers |= REGISTER_BIT(operands[i].reg);
        if (variable->is_constant && (operands[i].flags & MIR_FIXED || (i > 0 && operands[i - 1].flags & MIR_TIED)))
            continue;
        if (variable->stamp != allocator->stamp) {
            variable->stamp = allocator->stamp;
            variable->loop_uses = 0;
            if (variable->is_constant)
                VECTOR_PUSH(allocator->arena, &plan->constants, name);
        }
        variable->loop_uses += frequency;
    }
}

static void weigh_loop(LoopPlan *plan, const MirLoop *loop)
{
    const MirFunction *function = plan->allocator->function;
    plan->allocator->stamp++;
    for (uint32_t index = loop->header; index <= loop->last; index++) {
        const MirBlock *block = mir_block(function, index);
        const BlockFacts *facts = &plan->allocator->blocks[index];
        for (uint32_t position = block->first; position < block->end; position++)
            weigh_instruction(plan, &function->instructions.items[position], block->frequency);
        for (int i = 0; i < CLASS_COUNT; i++) {
            plan->call_pressure[i] = MAXIMUM(plan->call_pressure[i], (int)facts->call_pressure[i]);
            if ((int)facts->pressure[i] > plan->pressure[i]) {
                plan->pressure[i] = (int)facts->pressure[i];
                plan->peak_frequency[i] = block->frequency;
            }
        }
    }
}

static void add_candidate(LoopPlan *plan, MirValue value, bool is_phi)
{
    Allocator *allocator = plan->allocator;
    MirValue name = variable_name(allocator, value);
    const Variable *variable = &allocator->variables[name];
    float uses = variable->stamp == allocator->stamp ? variable->loop_uses : 0;
    if (is_phi) /* it is assigned on the back edge, at least */
        uses += allocator->block->frequency / 2;
    if (uses == 0) {
        plan->pressure[variable->register_class]--;
        plan->call_pressure[variable->register_class]--;
        if (variable->location == NO_REGISTER)
            return;
    }
    bool clean = variable->location == NO_REGISTER || register_in(variable->location, allocator->state.clean);
    VECTOR_PUSH(allocator->arena, &plan->candidates,
                (Candidate){ .name = name,
                             .uses = uses,
                             .arrives_in = variable->location,
                             .clean = clean && !is_phi,
                             .crosses_calls = plan->calls > 0 && (!is_phi || variable->calls_crossed > 0),
                             .wants_register = uses > 0 && !variable->is_constant });
}

static int compare_candidates(const void *left, const void *right)
{
    const Candidate *a = left, *b = right;
    if (a->uses != b->uses)
        return a->uses > b->uses ? -1 : 1;
    return a->name < b->name ? -1 : 1;
}

static Variable *candidate_variable(const LoopPlan *plan, const Candidate *candidate)
{
    return &plan->allocator->variables[candidate->name];
}

/* Where the loop needs more registers than there are, the least used variables stay in memory throughout. */
static void shed_excess(LoopPlan *plan, RegisterClass register_class)
{
    int excess = plan->pressure[register_class] - register_count(plan->allocator->file->allocatable[register_class]);
    for (uint32_t i = plan->candidates.count; excess > 0 && i-- > 0;) {
        Candidate *candidate = &plan->candidates.items[i];
        if (candidate->uses > 2 * plan->peak_frequency[register_class])
            break;
        if (candidate->wants_register && candidate_variable(plan, candidate)->register_class == register_class) {
            candidate->wants_register = false;
            excess--;
        }
    }
}

static void assign(LoopPlan *plan, Candidate *candidate, RegisterSet allowed)
{
    Allocator *allocator = plan->allocator;
    RegisterSet available = allowed & ~allocator->state.occupied;
    if (available & ~plan->other_clobbers)
        available &= ~plan->other_clobbers;
    if (!available)
        return;
    Register reg = candidate->arrives_in;
    if (!register_in(reg, available))
        reg = choose_free_register(allocator, candidate_variable(plan, candidate), available, NO_REGISTER);
    occupy_register(allocator, reg, candidate->name, candidate->clean);
}

/* Gives registers from `allowed` to the most used of the candidates that still want one. Those that arrive in one of
 * them are served first, so that they need not move. */
static void assign_most_used(LoopPlan *plan, RegisterClass register_class, RegisterSet allowed, bool across_calls)
{
    Allocator *allocator = plan->allocator;
    Candidate *chosen[REGISTER_LIMIT];
    int count = 0, room = register_count(allowed & ~allocator->state.occupied);
    VECTOR_EACH (candidate, &plan->candidates) {
        const Variable *variable = candidate_variable(plan, candidate);
        if (count == room)
            break;
        if (!candidate->wants_register || variable->register_class != register_class ||
            variable->location != NO_REGISTER)
            continue;
        if (across_calls ? candidate->crosses_calls : !candidate->crosses_calls || candidate->uses > plan->calls)
            chosen[count++] = candidate;
    }
    for (int i = 0; i < count; i++)
        if (register_in(chosen[i]->arrives_in, allowed & ~plan->other_clobbers))
            assign(plan, chosen[i], REGISTER_BIT(chosen[i]->arrives_in));
    for (int i = 0; i < count; i++)
        if (candidate_variable(plan, chosen[i])->location == NO_REGISTER)
            assign(plan, chosen[i], allowed);
}

/* Fills the registers that the loop leaves over: with its constants, and then with variables that pass through. */
static void assign_spare(LoopPlan *plan, RegisterClass register_class)
{
    RegisterSet all = plan->allocator->file->allocatable[register_class];
    RegisterSet spared = all & ~plan->call_clobbers & ~plan->other_clobbers;
    int spare = register_count(all & ~plan->other_clobbers) - plan->pressure[register_class];
    if (plan->calls > 0)
        spare = MINIMUM(spare, register_count(spared) - plan->call_pressure[register_class]);
    VECTOR_EACH (candidate, &plan->candidates) {
        const Variable *variable = candidate_variable(plan, candidate);
        if (spare <= 0)
            break;
        if (variable->register_class != register_class || (!variable->is_constant && candidate->uses > 0))
            continue;
        assign(plan, candidate, variable->is_constant ? spared : spared & ~untouched_registers(plan->allocator));
        spare -= variable->location != NO_REGISTER;
    }
}

void plan_loop(Allocator *allocator, const MirLoop *loop)
{
    LoopPlan plan = { .allocator = allocator };
    weigh_loop(&plan, loop);
    LINK_EACH (link, allocator, allocator->blocks[loop->header].live_in)
        add_candidate(&plan, link->value, false);
    for (uint32_t i = 0; i < allocator->block->phi_count; i++)
        add_candidate(&plan, mir_phi(allocator->function, allocator->block, i), true);
    if (!loop->has_inner_loop && plan.calls == 0)
        VECTOR_EACH (constant, &plan.constants)
            add_candidate(&plan, *constant, false);
    if (plan.candidates.count)
        qsort(plan.candidates.items, plan.candidates.count, sizeof(Candidate), compare_candidates);
    REGISTER_EACH (reg, allocator->state.occupied)
        release_register(allocator, reg);
    for (RegisterClass register_class = 0; register_class < CLASS_COUNT; register_class++) {
        RegisterSet all = allocator->file->allocatable[register_class];
        shed_excess(&plan, register_class);
        assign_most_used(&plan, register_class, all & ~plan.call_clobbers, true);
        assign_most_used(&plan, register_class, all, false);
        assign_spare(&plan, register_class);
    }
}
