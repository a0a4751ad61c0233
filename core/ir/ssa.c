/* ssa.c: from variables to SSA values.
 *
 * Variables are taken one at a time. A read looks up the dominator tree for the nearest write, or for a block in the
 * iterated dominance frontier of the writes, where it makes a phi; so only phis that are used get made. A read that
 * gets to a landing loads the variable's shadow slot, and the variable's writes then store to that slot too.
 * That costs a phi for each variable at each landing, so with very many of both such variables stay in memory. */
#include "core/ir/flow.h"

enum { LANDING_PHIS_PER_INSTRUCTION = 2, LANDING_PHIS_ALWAYS_ALLOWED = 2000, STEPS_ALWAYS_CLIMBED = 16 };

typedef struct {
    IrBlockId block;
    uint32_t next;
} FrontierLink;

/* The stamps say for which variable a field is valid. */
typedef struct {
    IrVariable written, joined, entered;
    IrValue at_end, at_start;
    uint32_t frontier;   /* the first FrontierLink of its dominance frontier */
    IrBlockId root;      /* the nearest dominator, or the block itself, at which every variable gets a new value */
    bool joins_landing;  /* paths from a landing and from elsewhere meet here, so every variable needs a phi */
    bool precedes_raise; /* a block that has a landing can be reached from here */
} BlockState;

typedef struct {
    IrFunction *function;
    BlockState *blocks;
    VECTOR(FrontierLink) frontiers;
    IrWorklist pending, open_phis;
    IrWorklist sources; /* the blocks that write or join the current variable */
    IrVariable variable;
    IrType type;
    IrValue shadow;
    const IrSubtree *subtrees; /* NULL until `index_tree` */
    bool has_too_many_landings;
} Renamer;

static void find_frontiers(Renamer *renamer)
{
    IrFunction *function = renamer->function;
    VECTOR_PUSH(function->arena, &renamer->frontiers, (FrontierLink){ 0 });
    IR_EACH_BLOCK (block, function) {
        IrSpan predecessors = ir_predecessors(function, block);
        for (uint32_t i = 0; i < predecessors.count && predecessors.count > 1; i++) {
            for (IrBlockId runner = predecessors.items[i]; runner != ir_block(function, block)->dominator;
                 runner = ir_block(function, runner)->dominator) {
                uint32_t *first = &renamer->blocks[runner].frontier;
                if (renamer->frontiers.items[*first].block == block)
                    break;
                VECTOR_PUSH(function->arena, &renamer->frontiers, (FrontierLink){ block, *first });
                *first = renamer->frontiers.count - 1;
            }
        }
    }
}

/* Stamps the iterated frontier of the pending blocks. Those and the frontier become the sources. */
static void mark_joins(Renamer *renamer)
{
    renamer->sources.count = 0;
    while (renamer->pending.count) {
        IrBlockId block = VECTOR_POP(&renamer->pending);
        VECTOR_PUSH(renamer->function->arena, &renamer->sources, block);
        for (uint32_t link = renamer->blocks[block].frontier; link; link = renamer->frontiers.items[link].next) {
            IrBlockId join = renamer->frontiers.items[link].block;
            BlockState *state = &renamer->blocks[join];
            if (state->joined != renamer->variable && !state->joins_landing) {
                state->joined = renamer->variable;
                VECTOR_PUSH(renamer->function->arena, &renamer->pending, join);
            }
        }
    }
}

static void study_landings(Renamer *renamer)
{
    IrFunction *function = renamer->function;
    IrWorklist *pending = &renamer->pending;
    renamer->variable = UINT32_MAX;
    IR_EACH_BLOCK (block, function)
        if (ir_block(function, block)->is_landing)
            VECTOR_PUSH(function->arena, pending, block);
    mark_joins(renamer);
    IR_EACH_BLOCK (block, function) {
        renamer->blocks[block].joins_landing = renamer->blocks[block].joined == renamer->variable;
        if (ir_block(function, block)->landing)
            VECTOR_PUSH(function->arena, pending, block);
    }
    while (pending->count) {
        IrBlockId block = VECTOR_POP(pending);
        if (renamer->blocks[block].precedes_raise)
            continue;
        renamer->blocks[block].precedes_raise = true;
        IrSpan predecessors = ir_predecessors(function, block);
        for (uint32_t i = 0; i < predecessors.count; i++)
            VECTOR_PUSH(function->arena, pending, predecessors.items[i]);
    }
}

/* Finds the subtrees and the roots, which most routines are too short to need. */
static void index_tree(Renamer *renamer)
{
    if (renamer->subtrees)
        return;
    renamer->subtrees = ir_find_subtrees(renamer->function);
    IR_EACH_BLOCK (block, renamer->function) {
        IrBlockId parent = ir_block(renamer->function, block)->dominator;
        BlockState *state = &renamer->blocks[block];
        state->root = !parent || state->joins_landing ? block : renamer->blocks[parent].root;
    }
}

static IrValue new_slot(IrBuilder *builder, IrType type)
{
    uint32_t size = type == IR_F80 ? 16 : ir_type_size(type);
    return ir_new_slot(builder, size, size);
}

static IrValue load_shadow(Renamer *renamer, IrBlockId landing)
{
    IrBuilder builder = ir_builder_after(renamer->function, landing, 0);
    if (!renamer->shadow)
        renamer->shadow = new_slot(&builder, renamer->type);
    return ir_load(&builder, renamer->type, (IrAddress){ .base = renamer->shadow });
}

/* The value that arises at the start of this very block, or 0 if it comes from the block's dominator. */
static IrValue value_arising(Renamer *renamer, IrBlockId block)
{
    IrFunction *function = renamer->function;
    const BlockState *state = &renamer->blocks[block];
    if (state->entered == renamer->variable)
        return state->at_start;
    if (state->joined == renamer->variable || state->joins_landing) {
        IrValue phi = ir_insert_phi(function, block, renamer->type);
        VECTOR_PUSH(function->arena, &renamer->open_phis, phi);
        return phi;
    }
    if (ir_block(function, block)->is_landing)
        return load_shadow(renamer, block);
    return block == IR_ENTRY ? ir_intern(function, (IrInstruction){ .operation = IR_CONSTANT, .type = renamer->type })
                             : 0;
}

/* Of a block's dominators, nearer ones have higher numbers. */
static IrBlockId nearest_source(Renamer *renamer, IrBlockId block)
{
    index_tree(renamer);
    IrBlockId nearest = renamer->blocks[block].root;
    VECTOR_EACH (source, &renamer->sources)
        if (*source > nearest && ir_dominates(renamer->subtrees, *source, block))
            nearest = *source;
    return nearest;
}

static IrValue value_at_start(Renamer *renamer, IrBlockId block);

static IrValue value_at_end(Renamer *renamer, IrBlockId block)
{
    const BlockState *state = &renamer->blocks[block];
    return state->written == renamer->variable ? state->at_end : value_at_start(renamer, block);
}

/* Climbs only while that is cheaper than looking at every source, or a long routine would cost variables times blocks.
 * The blocks on the way remember the value. */
static IrValue value_at_start(Renamer *renamer, IrBlockId block)
{
    IrBlockId top = block;
    IrValue value;
    for (uint32_t steps = 0; !(value = value_arising(renamer, top)); steps++) {
        IrBlockId parent = ir_block(renamer->function, top)->dominator;
        if (steps > STEPS_ALWAYS_CLIMBED + renamer->sources.count) {
            value = value_at_end(renamer, nearest_source(renamer, parent));
            break;
        }
        if (renamer->blocks[parent].written == renamer->variable) {
            value = renamer->blocks[parent].at_end;
            break;
        }
        top = parent;
    }
    for (;; block = ir_block(renamer->function, block)->dominator) {
        renamer->blocks[block].entered = renamer->variable;
        renamer->blocks[block].at_start = value;
        if (block == top)
            return value;
    }
}

static void fill_phis(Renamer *renamer)
{
    IrFunction *function = renamer->function;
    while (renamer->open_phis.count) {
        IrValue phi = VECTOR_POP(&renamer->open_phis);
        IrList operands = ir_at(function, phi)->list;
        for (uint32_t i = 0; i < operands.count; i++) {
            IrBlockId predecessor = ir_predecessors(function, ir_at(function, phi)->block).items[i];
            IrValue value = value_at_end(renamer, predecessor);
            function->pool.items[operands.first + i] = value;
        }
    }
}

/* Settles the reads that follow a write in their own block. Returns whether others remain. */
static bool scan_accesses(Renamer *renamer, IrSpan accesses)
{
    IrFunction *function = renamer->function;
    bool is_read_across_blocks = false;
    renamer->pending.count = 0;
    for (uint32_t i = 0; i < accesses.count; i++) {
        const IrInstruction *access = ir_at(function, accesses.items[i]);
        BlockState *state = &renamer->blocks[access->block];
        if (access->operation == IR_SET) {
            if (state->written != renamer->variable)
                VECTOR_PUSH(function->arena, &renamer->pending, access->block);
            state->written = renamer->variable;
            state->at_end = access->a;
        } else if (state->written == renamer->variable) {
            ir_replace(function, accesses.items[i], state->at_end);
        } else {
            is_read_across_blocks = true;
        }
    }
    return is_read_across_blocks;
}

static void store_shadow(Renamer *renamer, IrBuilder builder, IrValue value)
{
    ir_store(&builder, (IrAddress){ .base = renamer->shadow }, value);
}

static void remove_writes(Renamer *renamer, IrSpan accesses)
{
    IrFunction *function = renamer->function;
    for (uint32_t i = 0; i < accesses.count; i++) {
        IrInstruction write = *ir_at(function, accesses.items[i]);
        if (write.operation != IR_SET)
            continue;
        ir_delete(function, accesses.items[i]);
        if (renamer->shadow && renamer->blocks[write.block].precedes_raise)
            store_shadow(renamer, ir_builder_after(function, write.block, accesses.items[i]), write.a);
    }
    bool set_in_time = renamer->blocks[IR_ENTRY].written == renamer->variable && !ir_block(function, IR_ENTRY)->landing;
    if (renamer->shadow && !set_in_time) {
        IrBuilder builder = ir_builder_at_start(function, IR_ENTRY);
        store_shadow(renamer, builder, ir_zero(&builder, renamer->type));
    }
}

static bool is_read_after_landing(Renamer *renamer, IrSpan accesses)
{
    index_tree(renamer);
    for (uint32_t i = 0; i < accesses.count; i++) {
        const IrInstruction *access = ir_at(renamer->function, accesses.items[i]);
        if (access->operation == IR_GET && !ir_dominates(renamer->subtrees, IR_ENTRY, access->block))
            return true;
    }
    return false;
}

/* The accesses are volatile so that the slot is not promoted again. */
static void keep_in_memory(const Renamer *renamer, IrSpan accesses)
{
    IrFunction *function = renamer->function;
    IrBuilder builder = ir_builder_at_start(function, IR_ENTRY);
    IrAddress home = { .base = new_slot(&builder, renamer->type), .flags = IR_VOLATILE };
    ir_store(&builder, home, ir_zero(&builder, renamer->type));
    for (uint32_t i = 0; i < accesses.count; i++) {
        IrInstruction access = *ir_at(function, accesses.items[i]);
        builder = ir_builder_after(function, access.block, accesses.items[i]);
        if (access.operation == IR_GET) {
            ir_replace(function, accesses.items[i], ir_load(&builder, renamer->type, home));
        } else if (access.operation == IR_SET) {
            ir_delete(function, accesses.items[i]);
            ir_store(&builder, home, access.a);
        }
    }
}

static void rename_variable(Renamer *renamer, IrVariable variable, IrSpan accesses)
{
    IrFunction *function = renamer->function;
    renamer->variable = variable;
    renamer->type = function->variables.items[variable];
    renamer->shadow = 0;
    if (scan_accesses(renamer, accesses)) {
        if (renamer->has_too_many_landings && is_read_after_landing(renamer, accesses)) {
            keep_in_memory(renamer, accesses);
            return;
        }
        mark_joins(renamer);
        for (uint32_t i = 0; i < accesses.count; i++) {
            const IrInstruction *read = ir_at(function, accesses.items[i]);
            if (read->operation == IR_GET)
                ir_replace(function, accesses.items[i], value_at_start(renamer, read->block));
        }
        fill_phis(renamer);
    }
    remove_writes(renamer, accesses);
}

/* Returns each variable's reads and writes, in order within each block. */
static IrSpan *group_accesses(IrFunction *function)
{
    IrSpan *groups = ARENA_ARRAY(function->arena, IrSpan, function->variables.count);
    IrValue *found = arena_take(function->arena, function->instructions.count * sizeof(IrValue));
    uint32_t count = 0;
    IR_EACH_BLOCK (block, function)
        IR_EACH_IN_BLOCK (value, function, block) {
            const IrInstruction *instruction = ir_at(function, value);
            if (instruction->operation == IR_GET || instruction->operation == IR_SET) {
                found[count++] = value;
                groups[instruction->index].count++;
            }
        }
    IrValue *next = arena_take(function->arena, count * sizeof(IrValue));
    for (IrSpan *group = groups; group < groups + function->variables.count; group++) {
        group->items = next;
        next += group->count;
        group->count = 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        IrSpan *group = &groups[ir_at(function, found[i])->index];
        group->items[group->count++] = found[i];
    }
    return groups;
}

/* Returns a variable that is set to `value` as soon as that is computed. `carriers` remembers them by value. */
static IrVariable carrier_of(IrFunction *function, IrVariable *carriers, IrValue value)
{
    if (!carriers[value]) {
        const IrInstruction *made = ir_at(function, value);
        bool opens_block = made->operation == IR_PHI || made->operation == IR_PARAMETER;
        IrBuilder builder =
            opens_block ? ir_builder_at_start(function, made->block) : ir_builder_after(function, made->block, value);
        carriers[value] = ir_add_variable(function, made->type);
        ir_set(&builder, carriers[value], value);
    }
    return carriers[value];
}

/* A use that can be reached from a landing without passing its definition must read a variable instead. */
static void carry_values_past_landings(IrFunction *function)
{
    const IrSubtree *subtrees = ir_find_subtrees(function);
    IrVariable *carriers = IR_VALUE_ARRAY(function, IrVariable);
    IR_EACH_BLOCK (block, function) {
        IrValue previous = 0;
        IR_EACH_IN_BLOCK (value, function, block) {
            IrOperation operation = ir_at(function, value)->operation;
            uint32_t count = operation == IR_ALIAS ? 0 : ir_resolve_operands(function, ir_at(function, value)).count;
            for (uint32_t i = 0; i < count; i++) {
                IrValue operand = ir_operands(function, ir_at(function, value)).items[i];
                IrBlockId user = operation == IR_PHI ? ir_predecessors(function, block).items[i] : block;
                if (ir_dominates(subtrees, ir_at(function, operand)->block, user))
                    continue;
                IrVariable carrier = carrier_of(function, carriers, operand);
                IrBuilder builder = operation == IR_PHI ? ir_builder_at_end(function, user)
                                                        : ir_builder_after(function, block, previous);
                IrValue read = ir_get(&builder, carrier);
                ir_operands(function, ir_at(function, value)).items[i] = read;
            }
            previous = value;
        }
    }
}

static uint32_t count_landings(const IrFunction *function)
{
    uint32_t count = 0;
    for (IrBlockId block = function->blocks.count; --block && ir_block(function, block)->is_cold;)
        count += ir_block(function, block)->is_landing;
    return count;
}

void ir_make_ssa(IrFunction *function)
{
    uint64_t landings = count_landings(function);
    if (landings)
        carry_values_past_landings(function);
    if (!function->variables.count)
        return;
    Renamer renamer = { .function = function, .blocks = IR_BLOCK_ARRAY(function, BlockState) };
    find_frontiers(&renamer);
    if (landings)
        study_landings(&renamer);
    renamer.has_too_many_landings =
        landings * function->variables.count >
        LANDING_PHIS_ALWAYS_ALLOWED + (uint64_t)function->instructions.count * LANDING_PHIS_PER_INSTRUCTION;
    const IrSpan *accesses = group_accesses(function);
    for (IrVariable variable = 1; variable < function->variables.count; variable++)
        rename_variable(&renamer, variable, accesses[variable]);
    function->variables.count = 0;
}
