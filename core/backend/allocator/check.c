/* The checker runs the steps on symbols: its state is the set of facts "this place holds that value" that are true on
 * every path. Sets only shrink where paths meet, so it reaches a fixed point, and then checks each operand. */
#include "core/backend/allocator/allocate.h"

#include <stdlib.h>

/* The place in the high half, which is a register or REGISTER_LIMIT plus a slot, and the value in the low half. */
typedef uint64_t Fact;
typedef VECTOR(Fact) Facts;

typedef struct {
    const MirFunction *function;
    Arena *arena;
    Facts *entries; /* by block, sorted */
    bool *reached, *changed;
    Facts state, passed;
    bool verifying;
} Checker;

static Fact make_fact(uint32_t place, MirValue value)
{
    return (Fact)place << 32 | value;
}

static uint32_t fact_place(Fact fact)
{
    return (uint32_t)(fact >> 32);
}

static uint32_t slot_place(const Checker *checker, MirValue value)
{
    ASSERT(mir_spill_slot(checker->function, value));
    return REGISTER_LIMIT + mir_spill_slot(checker->function, value);
}

/* Drops what is known of `place`, of `value` and of the registers in `registers`. */
static void forget(Facts *facts, uint32_t place, MirValue value, RegisterSet registers)
{
    uint32_t kept = 0;
    VECTOR_EACH (fact, facts) {
        uint32_t where = fact_place(*fact);
        if (where != place && (MirValue)*fact != value && !(where < REGISTER_LIMIT && register_in(where, registers)))
            facts->items[kept++] = *fact;
    }
    facts->count = kept;
}

static void copy_place(Checker *checker, uint32_t to, uint32_t from)
{
    forget(&checker->state, to, 0, 0);
    for (uint32_t i = checker->state.count; i-- > 0;)
        if (fact_place(checker->state.items[i]) == from)
            VECTOR_PUSH(checker->arena, &checker->state, make_fact(to, (MirValue)checker->state.items[i]));
}

static bool holds(const Checker *checker, uint32_t place, MirValue value)
{
    for (uint32_t i = 0; i < checker->state.count; i++)
        if (checker->state.items[i] == make_fact(place, value))
            return true;
    return false;
}

static bool conflicts(const MirOperand *definition, const MirOperand *other)
{
    if (other == definition || other->reg != definition->reg)
        return false;
    return other->flags & (MIR_DEFINE | MIR_LATE) || definition->flags & MIR_EARLY;
}

static const char *find_operand_fault(const Checker *checker, const MirInstruction *instruction, uint32_t index)
{
    const RegisterFile *file = checker->function->target->registers;
    const MirOperand *operands = mir_operands(checker->function, instruction), *operand = &operands[index];
    if (operand->reg == NO_REGISTER) {
        if (!(operand->flags & MIR_MEMORY))
            return "has no register";
        return holds(checker, slot_place(checker, operand->value), operand->value) ? NULL : "is not in its slot";
    }
    if (!register_in(operand->reg, file->allocatable[checker->function->values.items[operand->value].register_class]))
        return "is outside its class";
    if (operand->flags & MIR_RESTRICTED && !register_in(operand->reg, file->restricted))
        return "is outside the restricted set";
    if (operand->flags & (MIR_LATE | MIR_EARLY) && register_in(operand->reg, instruction->clobbers))
        return "is clobbered";
    if (!(operand->flags & MIR_DEFINE))
        return holds(checker, operand->reg, operand->value) ? NULL : "is not in its register";
    if (operand->flags & MIR_TIED && operand->reg != operand[1].reg)
        return "is not tied";
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (conflicts(operand, &operands[i]))
            return "overwrites another operand";
    return register_in(operand->reg, checker->function->written) ? NULL : "is not counted as written";
}

static void run_instruction(Checker *checker, uint32_t position)
{
    const MirInstruction *instruction = &checker->function->instructions.items[position];
    const MirOperand *operands = mir_operands(checker->function, instruction);
    for (uint32_t i = 0; checker->verifying && i < instruction->operand_count; i++) {
        const char *fault = find_operand_fault(checker, instruction, i);
        if (fault)
            fail(FAILURE_INTERNAL, "allocation: operand %u of instruction %u %s", i, position, fault);
    }
    if (instruction->clobbers)
        forget(&checker->state, UINT32_MAX, 0, instruction->clobbers);
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        if (operands[i].flags & MIR_DEFINE) {
            forget(&checker->state, operands[i].reg, operands[i].value, 0);
            VECTOR_PUSH(checker->arena, &checker->state, make_fact(operands[i].reg, operands[i].value));
        }
    }
}

static void run_step(Checker *checker, MirStep step)
{
    switch (step.kind) {
    case STEP_INSTRUCTION:
        run_instruction(checker, step.index);
        break;
    case STEP_MOVE:
        copy_place(checker, step.to, step.from);
        break;
    case STEP_STORE:
        copy_place(checker, slot_place(checker, step.index), step.from);
        break;
    case STEP_LOAD:
        copy_place(checker, step.to, slot_place(checker, step.index));
        break;
    case STEP_CONSTANT:
        forget(&checker->state, step.to, 0, 0);
        VECTOR_PUSH(checker->arena, &checker->state, make_fact(step.to, step.index));
        break;
    default:
        UNREACHABLE();
    }
}

static int compare_facts(const void *left, const void *right)
{
    Fact a = *(const Fact *)left, b = *(const Fact *)right;
    return (a > b) - (a < b);
}

/* Fills `passed` with the state as the edge's target sees it: where an argument is, its phi is. */
static void pass_edge(Checker *checker, const MirEdge *edge)
{
    const MirFunction *function = checker->function;
    const MirBlock *target = mir_block(function, edge->to);
    checker->passed.count = 0;
    VECTOR_EACH (fact, &checker->state) {
        bool is_outdated = false;
        for (uint32_t i = 0; i < target->phi_count; i++) {
            MirValue phi = mir_phi(function, target, i);
            is_outdated |= (MirValue)*fact == phi;
            if ((MirValue)*fact == mir_phi_argument(function, edge, i))
                VECTOR_PUSH(checker->arena, &checker->passed, make_fact(fact_place(*fact), phi));
        }
        if (!is_outdated)
            VECTOR_PUSH(checker->arena, &checker->passed, *fact);
    }
    if (checker->passed.count)
        qsort(checker->passed.items, checker->passed.count, sizeof(Fact), compare_facts);
}

static void meet(Checker *checker, uint32_t block)
{
    Facts *entry = &checker->entries[block];
    if (!checker->reached[block]) {
        checker->reached[block] = checker->changed[block] = true;
        VECTOR_EACH (fact, &checker->passed)
            VECTOR_PUSH(checker->arena, entry, *fact);
        return;
    }
    uint32_t kept = 0, at = 0;
    VECTOR_EACH (fact, entry) {
        while (at < checker->passed.count && checker->passed.items[at] < *fact)
            at++;
        if (at < checker->passed.count && checker->passed.items[at] == *fact)
            entry->items[kept++] = *fact;
    }
    checker->changed[block] |= kept < entry->count;
    entry->count = kept;
}

static void run_block(Checker *checker, uint32_t index)
{
    const MirFunction *function = checker->function;
    const MirBlock *block = mir_block(function, index);
    checker->changed[index] = false;
    checker->state.count = 0;
    VECTOR_EACH (fact, &checker->entries[index])
        VECTOR_PUSH(checker->arena, &checker->state, *fact);
    for (uint32_t i = block->first_step; i < block->end_step; i++)
        run_step(checker, function->steps.items[i]);
    for (uint32_t i = 0; i < block->edge_count; i++) {
        pass_edge(checker, mir_successor(function, block, i));
        meet(checker, mir_successor(function, block, i)->to);
    }
}

/* Runs the changed blocks in their order, each followed by the blocks on its edges. Returns false if none had. */
static bool run_changed_blocks(Checker *checker)
{
    const MirFunction *function = checker->function;
    bool any = false;
    for (uint32_t index = IR_ENTRY; index < function->source_block_count; index++) {
        if (!checker->changed[index])
            continue;
        any = true;
        run_block(checker, index);
        const MirBlock *block = mir_block(function, index);
        for (uint32_t i = 0; i < block->edge_count; i++)
            if (mir_successor(function, block, i)->to >= function->source_block_count)
                run_block(checker, mir_successor(function, block, i)->to);
    }
    return any;
}

void check_allocation(const MirFunction *function)
{
    uint32_t count = function->blocks.count;
    Checker checker = { .function = function,
                        .arena = function->arena,
                        .entries = ARENA_ARRAY(function->arena, Facts, count),
                        .reached = ARENA_ARRAY(function->arena, bool, count),
                        .changed = ARENA_ARRAY(function->arena, bool, count) };
    for (uint32_t block = IR_ENTRY; block < count; block++)
        checker.reached[block] = checker.changed[block] = block == IR_ENTRY || mir_block(function, block)->is_landing;
    while (run_changed_blocks(&checker))
        continue;
    checker.verifying = true;
    for (uint32_t block = IR_ENTRY; block < count; block++)
        run_block(&checker, block);
}
