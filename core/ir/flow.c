#include "core/ir/flow.h"

static uint32_t taken_case(const IrCases *cases, IrType type, int64_t value)
{
    uint64_t wanted = cases->is_signed ? (uint64_t)value : ir_zero_extend(type, value);
    for (const IrCase *item = cases->items; item < cases->items + cases->count; item++)
        if (wanted - (uint64_t)item->low <= (uint64_t)item->high - (uint64_t)item->low)
            return item->successor;
    return 0;
}

/* Returns the one successor that the block's last instruction can choose, or 0. */
static IrBlockId decided_successor(const IrFunction *function, IrBlockId block)
{
    const IrInstruction *terminator = ir_terminator(function, block);
    if (!ir_operations[terminator->operation].operand_count)
        return 0;
    IrSpan successors = ir_successors(function, block);
    IrValue subject = ir_resolve(function, terminator->a);
    int64_t value;
    if (successors.count <= 2 && successors.items[0] == successors.items[successors.count - 1])
        return successors.items[0];
    if (!ir_is_integer(function, subject, &value))
        return 0;
    if (terminator->operation == IR_BRANCH)
        return successors.items[!value];
    if (terminator->operation == IR_SWITCH)
        return successors.items[taken_case(terminator->cases, ir_type_of(function, subject), value)];
    return successors.items[(uint64_t)value < terminator->table->count ? terminator->table->entries[value] : 0];
}

bool ir_fold_terminator(IrFunction *function, IrBlockId block)
{
    IrBlockId target = decided_successor(function, block);
    if (target)
        ir_end_with_jump(function, block, target);
    return target;
}

static bool block_may_raise(const IrFunction *function, IrBlockId block)
{
    IR_EACH_IN_BLOCK (value, function, block)
        if (ir_may_raise(function, ir_at(function, value)))
            return true;
    return false;
}

/* What is visited first is placed last: so the landing comes first, then the successors from the last. */
static void push_followers(IrFunction *function, IrBlockId block, const uint32_t *rank, IrWorklist *stack)
{
    IrSpan successors = ir_successors(function, block);
    IrBlockId landing = ir_block(function, block)->landing;
    VECTOR_RESERVE(function->arena, stack, (size_t)stack->count + successors.count + 1);
    for (uint32_t i = 0; i < successors.count; i++)
        if (!rank[successors.items[i]])
            stack->items[stack->count++] = successors.items[i];
    if (landing && !rank[landing] && block_may_raise(function, block))
        stack->items[stack->count++] = landing;
}

static IrFlow order_blocks(IrFunction *function)
{
    static const uint32_t finished = 1U << 31; /* marks the entry of the stack below a block's followers */
    IrFlow flow = { .rank = IR_BLOCK_ARRAY(function, uint32_t) };
    IrBlockId *end = IR_BLOCK_ARRAY(function, IrBlockId) + function->blocks.count;
    IrWorklist stack = { 0 };
    VECTOR_RESERVE(function->arena, &stack, (size_t)function->blocks.count * 2);
    stack.items[stack.count++] = IR_ENTRY;
    flow.order = end;
    while (stack.count) {
        IrBlockId block = VECTOR_POP(&stack);
        if (block & finished) {
            *--flow.order = block & ~finished;
        } else if (!flow.rank[block]) {
            flow.rank[block] = 1;
            stack.items[stack.count++] = block | finished;
            push_followers(function, block, flow.rank, &stack);
        }
    }
    flow.count = end - flow.order;
    for (uint32_t i = 0; i < flow.count; i++)
        flow.rank[flow.order[i]] = i + 1;
    return flow;
}

/* Returns the lists by block, each in the order of the flow. */
static IrList *list_predecessors(IrFunction *function, const IrFlow *flow)
{
    IrList *lists = IR_BLOCK_ARRAY(function, IrList);
    uint32_t total = 0;
    for (uint32_t i = 0; i < flow->count; i++) {
        IrSpan successors = ir_successors(function, flow->order[i]);
        total += successors.count;
        for (uint32_t k = 0; k < successors.count; k++)
            lists[successors.items[k]].count++;
    }
    uint32_t next = ir_new_list(function, NULL, total).first;
    for (uint32_t i = 0; i < flow->count; i++) {
        IrList *list = &lists[flow->order[i]];
        list->first = next;
        next += list->count;
        list->count = 0;
    }
    for (uint32_t i = 0; i < flow->count; i++) {
        IrSpan successors = ir_successors(function, flow->order[i]);
        for (uint32_t k = 0; k < successors.count; k++) {
            IrList *list = &lists[successors.items[k]];
            function->pool.items[list->first + list->count++] = flow->order[i];
        }
    }
    return lists;
}

IrValue ir_trivial_phi(const IrFunction *function, IrValue phi)
{
    IrSpan operands = ir_span(function, ir_at(function, phi)->list);
    IrValue only = 0;
    for (uint32_t i = 0; i < operands.count; i++) {
        IrValue operand = ir_resolve(function, operands.items[i]);
        if (operand == phi || operand == only)
            continue;
        if (only)
            return 0;
        only = operand;
    }
    return only;
}

static bool same_origins(const IrFunction *function, IrSpan old, IrSpan new)
{
    for (uint32_t i = 0; i < new.count &&old.count == new.count; i++)
        if (old.items[i] != ir_block(function, new.items[i])->origin)
            return false;
    return old.count == new.count;
}

/* `places` is scratch space, by block. */
static void update_phis(IrFunction *function, IrBlockId block, IrList predecessors, uint32_t *places)
{
    IrSpan old = ir_predecessors(function, block);
    if (same_origins(function, old, ir_span(function, predecessors)))
        return;
    for (uint32_t i = 0; i < old.count; i++)
        places[old.items[i]] = i;
    IR_EACH_PHI (phi, function, block) {
        IrList operands = ir_new_list(function, NULL, predecessors.count);
        uint32_t *pool = function->pool.items;
        for (uint32_t i = 0; i < operands.count; i++) {
            IrBlockId origin = ir_block(function, pool[predecessors.first + i])->origin;
            pool[operands.first + i] = pool[ir_at(function, phi)->list.first + places[origin]];
        }
        ir_at(function, phi)->list = operands;
    }
}

IrFlow ir_find_flow(IrFunction *function)
{
    IrFlow flow = order_blocks(function);
    const IrList *predecessors = list_predecessors(function, &flow);
    uint32_t *places = IR_BLOCK_ARRAY(function, uint32_t);
    for (uint32_t i = 0; i < flow.count; i++) {
        IrBlockId block = flow.order[i];
        if (ir_phi_from(function, ir_block(function, block)->first))
            update_phis(function, block, predecessors[block], places);
        ir_block(function, block)->predecessors = predecessors[block];
    }
    for (uint32_t i = 0; i < flow.count; i++) {
        IrBlock *block = ir_block(function, flow.order[i]);
        block->origin = flow.order[i];
        if (!flow.rank[block->landing])
            block->landing = 0;
    }
    return flow;
}

static IrOperation first_live_operation(const IrFunction *function, IrBlockId block, const bool *live)
{
    IrValue value = ir_block(function, block)->first;
    while (!live[value])
        value = ir_at(function, value)->next;
    return ir_at(function, value)->operation;
}

/* Returns, by block, where a jump to it may go instead; or 0. An empty block before phis stays: it tells them apart. */
static IrBlockId *find_shortcuts(IrFunction *function, const IrFlow *flow, const bool *live)
{
    IrBlockId *shortcuts = NULL;
    for (uint32_t i = flow->count; i-- > 1;) {
        IrBlockId block = flow->order[i];
        if (ir_terminator(function, block)->operation != IR_JUMP || ir_block(function, block)->is_landing)
            continue;
        IrBlockId target = ir_successors(function, block).items[0];
        if (target == block || first_live_operation(function, block, live) != IR_JUMP ||
            first_live_operation(function, target, live) == IR_PHI)
            continue;
        if (ir_block(function, target)->predecessors.count == 1)
            continue; /* the two will be joined, which keeps what either knows of coldness */
        IR_EACH_PHI (unused, function, target)
            ir_delete(function, unused);
        shortcuts = shortcuts ? shortcuts : IR_BLOCK_ARRAY(function, IrBlockId);
        shortcuts[block] = shortcuts[target] ? shortcuts[target] : target;
    }
    return shortcuts;
}

/* A branch that gets one successor twice will become a jump. Other ends of blocks must keep theirs distinct. */
static void take_shortcuts(IrFunction *function, const IrFlow *flow, const IrBlockId *shortcuts)
{
    IrBlockId *listed_by = IR_BLOCK_ARRAY(function, IrBlockId);
    for (uint32_t i = 0; i < flow->count; i++) {
        IrBlockId block = flow->order[i];
        IrSpan successors = ir_successors(function, block);
        for (uint32_t k = 0; k < successors.count; k++)
            listed_by[successors.items[k]] = block;
        for (uint32_t k = 0; k < successors.count; k++) {
            IrBlockId target = shortcuts[successors.items[k]];
            if (!target || (listed_by[target] == block && successors.count > 2))
                continue;
            listed_by[target] = block;
            successors.items[k] = target;
        }
    }
}

static void append_block(IrFunction *function, IrBlockId block, IrBlockId follower)
{
    IrBlock *head = ir_block(function, block), *tail = ir_block(function, follower);
    *(head->last_inner ? &ir_at(function, head->last_inner)->next : &head->first) = tail->first;
    head->last_inner = tail->last_inner ? tail->last_inner : head->last_inner;
    head->end = tail->end;
    head->successors = tail->successors;
    head->origin = tail->origin;
    head->is_cold |= tail->is_cold;
    tail->end = 0;
}

/* Appends to a block those that only it jumps to, as long as the exceptions of all go to one place. */
static bool absorb_followers(IrFunction *function, IrBlockId block)
{
    bool changed = false, raises = false;
    while (ir_terminator(function, block)->operation == IR_JUMP) {
        IrBlockId follower = ir_successors(function, block).items[0];
        IrBlock *head = ir_block(function, block), *tail = ir_block(function, follower);
        if (tail->predecessors.count != 1)
            break;
        if (head->landing != tail->landing && block_may_raise(function, follower)) {
            if (raises || block_may_raise(function, block))
                break;
            head->landing = tail->landing;
            raises = true;
        }
        append_block(function, block, follower);
        changed = true;
    }
    return changed;
}

bool ir_simplify_flow(IrFunction *function, const IrFlow *flow, const bool *live)
{
    const IrBlockId *shortcuts = find_shortcuts(function, flow, live);
    bool changed = shortcuts != NULL;
    for (uint32_t i = 0; i < flow->count; i++)
        if (ir_block(function, flow->order[i])->end)
            changed |= absorb_followers(function, flow->order[i]);
    if (shortcuts)
        take_shortcuts(function, flow, shortcuts);
    return changed;
}
