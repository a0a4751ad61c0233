#include "core/ir/edit.h"

#include "core/ir/fold/fold.h"

IrBuilder ir_builder_after(IrFunction *function, IrBlockId block, IrValue after)
{
    IrValue following = after ? ir_at(function, after)->next : ir_block(function, block)->first;
    return (IrBuilder){
        .function = function, .block = block, .after = after, .position = ir_at(function, following)->position
    };
}

IrBuilder ir_builder_at_start(IrFunction *function, IrBlockId block)
{
    IrValue after = 0;
    IR_EACH_IN_BLOCK (value, function, block) {
        IrOperation operation = ir_at(function, value)->operation;
        if (operation == IR_PHI || operation == IR_PARAMETER)
            after = value;
        else if (operation != IR_ALIAS && operation != IR_NOTHING)
            break;
    }
    return ir_builder_after(function, block, after);
}

IrBuilder ir_builder_at_end(IrFunction *function, IrBlockId block)
{
    return ir_builder_after(function, block, ir_block(function, block)->last_inner);
}

static inline IrValue add_instruction(IrFunction *function, const IrInstruction *instruction)
{
    VECTOR_RESERVE(function->arena, &function->instructions, (size_t)function->instructions.count + 1);
    function->instructions.items[function->instructions.count] = *instruction;
    return function->instructions.count++;
}

IrValue ir_insert(IrBuilder *builder, IrInstruction instruction)
{
    if (!builder->block)
        ir_start_block(builder, ir_new_block(builder));
    IrFunction *function = builder->function;
    IrValue value = add_instruction(function, &instruction);
    IrBlock *block = ir_block(function, builder->block);
    IrValue *link = builder->after ? &ir_at(function, builder->after)->next : &block->first;
    IrInstruction *inserted = ir_at(function, value);
    inserted->block = builder->block;
    inserted->position = builder->position;
    inserted->next = *link;
    *link = value;
    if (block->last_inner == builder->after)
        block->last_inner = value;
    builder->after = value;
    return value;
}

IrValue ir_emit(IrBuilder *builder, IrInstruction instruction)
{
    IrValue known = ir_fold(builder, &instruction);
    return known ? known : ir_insert(builder, instruction);
}

/* The place in the set of floating values where this one is, or belongs. */
static IrValue *probe_floating(const IrFunction *function, const IrInstruction *wanted)
{
    uint64_t hash = (wanted->bits + (uint64_t)(wanted->operation * 8 + wanted->type) * 0x10001) * 0x9e3779b97f4a7c15U;
    uint32_t mask = function->floating.capacity - 1;
    for (uint32_t at = (uint32_t)((hash ^ hash >> 29) * 0x9e3779b97f4a7c15U >> 32);; at++) {
        IrValue *entry = &function->floating.entries[at & mask];
        const IrInstruction *found = ir_at(function, *entry);
        if (!*entry || (found->bits == wanted->bits && found->operation == wanted->operation &&
                        found->type == wanted->type && found->sign_exponent == wanted->sign_exponent))
            return entry;
    }
}

static void enter_floating(IrFunction *function, IrValue value)
{
    *probe_floating(function, ir_at(function, value)) = value;
}

/* A tidy function has no set yet, and its floating values come first. */
static void grow_floating(IrFunction *function)
{
    const IrValue *old = function->floating.entries;
    uint32_t old_capacity = function->floating.capacity, capacity = 32;
    while (capacity < function->floating.count * 4)
        capacity *= 2;
    function->floating.capacity = capacity;
    function->floating.entries = ARENA_ARRAY(function->arena, IrValue, capacity);
    for (uint32_t i = 0; i < old_capacity; i++)
        if (old[i])
            enter_floating(function, old[i]);
    for (IrValue value = 1; !old && value <= function->floating.count; value++)
        enter_floating(function, value);
}

IrValue ir_intern(IrFunction *function, IrInstruction instruction)
{
    if (function->floating.count * 2 >= function->floating.capacity)
        grow_floating(function);
    IrValue *entry = probe_floating(function, &instruction);
    if (!*entry) {
        *entry = add_instruction(function, &instruction);
        function->floating.count++;
    }
    return *entry;
}

IrValue ir_insert_phi(IrFunction *function, IrBlockId block, IrType type)
{
    IrList operands = ir_new_list(function, NULL, ir_block(function, block)->predecessors.count);
    IrBuilder builder = ir_builder_after(function, block, 0);
    return ir_insert(&builder, (IrInstruction){ .operation = IR_PHI, .type = type, .list = operands });
}

IrList ir_new_list(IrFunction *function, const uint32_t *items, uint32_t count)
{
    IrList list = { function->pool.count, count };
    /* `items` may lie in the pool: growing it leaves the old memory as it was. */
    VECTOR_RESERVE(function->arena, &function->pool, (size_t)list.first + count);
    for (uint32_t i = 0; i < count; i++)
        function->pool.items[list.first + i] = items ? items[i] : 0;
    function->pool.count += count;
    return list;
}

IrVariable ir_add_variable(IrFunction *function, IrType type)
{
    if (!function->variables.count)
        VECTOR_PUSH(function->arena, &function->variables, IR_VOID);
    VECTOR_PUSH(function->arena, &function->variables, type);
    return function->variables.count - 1;
}

IrBlockId ir_add_block(IrFunction *function, IrBlockId model)
{
    IrBlockId block = function->blocks.count;
    const IrBlock *like = ir_block(function, model);
    VECTOR_PUSH(function->arena, &function->blocks,
                (IrBlock){ .landing = like->landing,
                           .origin = model ? like->origin : block,
                           .loop_depth = like->loop_depth,
                           .is_cold = like->is_cold });
    return block;
}

void ir_end_block(IrFunction *function, IrBlockId block, IrInstruction terminator, const IrBlockId *successors,
                  uint32_t count)
{
    IrBlock *ended = ir_block(function, block);
    ended->successors = ir_new_list(function, successors, count);
    terminator.block = block;
    terminator.next = 0;
    if (ended->end) {
        terminator.position = ir_terminator(function, block)->position;
        *ir_terminator(function, block) = terminator;
        return;
    }
    IrValue value = add_instruction(function, &terminator);
    *(ended->last_inner ? &ir_at(function, ended->last_inner)->next : &ended->first) = value;
    ended->end = value + 1;
}

void ir_end_with_jump(IrFunction *function, IrBlockId block, IrBlockId target)
{
    ir_end_block(function, block, (IrInstruction){ .operation = IR_JUMP }, &target, 1);
}

IrBlockId ir_split_block(IrFunction *function, IrBlockId block, IrValue after)
{
    IrBlockId rest = ir_add_block(function, block);
    IrBlock *head = ir_block(function, block), *tail = ir_block(function, rest);
    IrValue *link = after ? &ir_at(function, after)->next : &head->first;
    tail->first = *link;
    tail->last_inner = head->last_inner == after ? 0 : head->last_inner;
    tail->end = head->end;
    tail->successors = head->successors;
    *link = 0;
    head->last_inner = after;
    head->end = 0;
    head->successors = (IrList){ 0 };
    IR_EACH_IN_BLOCK (value, function, rest)
        ir_at(function, value)->block = rest;
    return rest;
}

void ir_redirect(IrFunction *function, IrBlockId block, IrBlockId from, IrBlockId to)
{
    IrSpan successors = ir_successors(function, block);
    for (uint32_t i = 0; i < successors.count; i++)
        if (successors.items[i] == from)
            successors.items[i] = to;
}

static bool is_static_address(const IrFunction *function, IrValue address)
{
    IrOperation operation = ir_at(function, ir_resolve(function, address))->operation;
    return operation == IR_SLOT || operation == IR_SYMBOL || operation == IR_THREAD_SYMBOL;
}

bool ir_may_raise(const IrFunction *function, const IrInstruction *instruction)
{
    if (!ir_operation_has(instruction->operation, IR_TRAPS))
        return false;
    int64_t divisor;
    switch (instruction->operation) {
    case IR_LOAD:
    case IR_STORE:
    case IR_CLEAR:
        return !(instruction->flags & IR_CANNOT_FAULT) && !is_static_address(function, instruction->a);
    case IR_COPY:
        return !is_static_address(function, instruction->a) || !is_static_address(function, instruction->b);
    case IR_FLOAT_RESIZE:
        return instruction->type < ir_type_of(function, instruction->a);
    case IR_DIVIDE:
    case IR_DIVIDE_UNSIGNED:
    case IR_REMAINDER:
    case IR_REMAINDER_UNSIGNED:
        return !ir_is_integer(function, instruction->b, &divisor) || divisor == 0 || divisor == -1;
    default:
        return true;
    }
}

bool ir_may_round(const IrFunction *function, const IrInstruction *instruction)
{
    IrOperation operation = instruction->operation;
    if (operation == IR_SIGNED_TO_FLOAT || operation == IR_UNSIGNED_TO_FLOAT)
        return ir_type_size(instruction->type) <= ir_type_size(ir_type_of(function, instruction->a));
    return ir_type_is_float(instruction->type) ? ir_operation_has(operation, IR_TRAPS) : operation == IR_FLOAT_ROUND;
}
