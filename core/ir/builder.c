/* builder.c: a function's blocks, edges and variables as a front end writes them. emit.c has the other instructions. */
#include "core/ir/edit.h"

#include "core/base/table.h"

#include <stdlib.h>

enum { EXPECTED_INSTRUCTIONS = 128, EXPECTED_BLOCKS = 16 };

/* What a variable was last known to hold, which saves most IR_GET instructions. */
typedef struct {
    IrBlockId block;
    IrValue value;
} KnownValue;

struct IrBuilderState {
    IrBlockId landing;
    VECTOR(KnownValue) known; /* by variable */
};

IrBuilder *ir_builder_start(Arena *arena, const Machine *machine, Name name, const IrSignature *signature)
{
    IrFunction *function = ARENA_NEW(arena, IrFunction);
    function->arena = arena;
    function->machine = machine;
    function->name = name;
    function->signature = signature;
    function->word = ir_integer_type(machine->word_bytes);
    VECTOR_RESERVE(arena, &function->instructions, EXPECTED_INSTRUCTIONS);
    VECTOR_RESERVE(arena, &function->blocks, EXPECTED_BLOCKS);
    VECTOR_RESERVE(arena, &function->pool, EXPECTED_INSTRUCTIONS);
    VECTOR_PUSH(arena, &function->instructions, (IrInstruction){ 0 });
    VECTOR_PUSH(arena, &function->blocks, (IrBlock){ 0 });

    IrBuilder *builder = ARENA_NEW(arena, IrBuilder);
    builder->function = function;
    builder->state = ARENA_NEW(arena, IrBuilderState);
    VECTOR_PUSH(arena, &builder->state->known, (KnownValue){ 0 });
    builder->block = ir_new_block(builder);
    for (uint32_t i = 0; i < signature->parameter_count; i++)
        ir_insert(builder,
                  (IrInstruction){ .operation = IR_PARAMETER, .type = signature->parameters[i].type, .index = i });
    return builder;
}

IrValue ir_parameter(IrBuilder *builder, uint32_t index)
{
    ASSERT(index < builder->function->signature->parameter_count);
    return index + 1;
}

IrFunction *ir_builder_finish(IrBuilder *builder)
{
    IrFunction *function = builder->function;
    IR_EACH_BLOCK (block, function)
        if (!ir_block(function, block)->end)
            ir_end_block(function, block, (IrInstruction){ .operation = IR_UNREACHABLE }, NULL, 0);
    ir_tidy(function);
    ir_make_ssa(function);
    return function;
}

IrBlockId ir_new_block(IrBuilder *builder)
{
    return ir_add_block(builder->function, 0);
}

IrBlockId ir_new_cold_block(IrBuilder *builder)
{
    IrBlockId block = ir_new_block(builder);
    ir_block(builder->function, block)->is_cold = true;
    return block;
}

IrBlockId ir_new_landing(IrBuilder *builder)
{
    IrBlockId block = ir_new_cold_block(builder);
    ir_block(builder->function, block)->is_landing = true;
    return block;
}

void ir_start_block(IrBuilder *builder, IrBlockId block)
{
    IrBlock *started = ir_block(builder->function, block);
    ASSERT(!started->first);
    if (!started->is_landing)
        ir_jump(builder, block);
    started->landing = builder->state->landing;
    builder->block = block;
    builder->after = 0;
}

IrBlockId ir_set_landing(IrBuilder *builder, IrBlockId landing)
{
    IrBlockId previous = builder->state->landing;
    builder->state->landing = landing;
    if (builder->block && ir_block(builder->function, builder->block)->landing != landing)
        ir_start_block(builder, ir_new_block(builder));
    return previous;
}

IrBlockId ir_suspend_block(IrBuilder *builder)
{
    if (!builder->block)
        ir_start_block(builder, ir_new_block(builder));
    IrBlockId block = builder->block;
    builder->block = 0;
    return block;
}

void ir_resume_block(IrBuilder *builder, IrBlockId block)
{
    const IrBlock *resumed = ir_block(builder->function, block);
    ASSERT(!builder->block && !resumed->end);
    builder->block = block;
    builder->after = resumed->last_inner;
    builder->state->landing = resumed->landing;
}

static void end_block(IrBuilder *builder, IrInstruction terminator, const IrBlockId *successors, uint32_t count)
{
    terminator.position = builder->position;
    if (builder->block)
        ir_end_block(builder->function, builder->block, terminator, successors, count);
    builder->block = 0;
}

void ir_jump(IrBuilder *builder, IrBlockId target)
{
    end_block(builder, (IrInstruction){ .operation = IR_JUMP }, &target, 1);
}

void ir_branch(IrBuilder *builder, IrValue condition, IrBlockId if_not_zero, IrBlockId if_zero)
{
    ASSERT(ir_type_is_integer(ir_type_of(builder->function, condition)));
    IrBlockId successors[] = { if_not_zero, if_zero };
    end_block(builder, (IrInstruction){ .operation = IR_BRANCH, .a = condition }, successors, 2);
}

static int compare_signed_cases(const void *left, const void *right)
{
    int64_t a = ((const IrCase *)left)->low, b = ((const IrCase *)right)->low;
    return (a > b) - (a < b);
}

static int compare_unsigned_cases(const void *left, const void *right)
{
    uint64_t a = (uint64_t)((const IrCase *)left)->low, b = (uint64_t)((const IrCase *)right)->low;
    return (a > b) - (a < b);
}

static int64_t extend_bound(IrType type, int64_t bound, bool is_signed)
{
    return is_signed ? ir_sign_extend(type, bound) : (int64_t)ir_zero_extend(type, bound);
}

void ir_switch(IrBuilder *builder, IrValue value, bool is_signed, const IrSwitchCase *cases, uint32_t count,
               IrBlockId otherwise)
{
    Arena *arena = builder->function->arena;
    IrType type = ir_type_of(builder->function, value);
    IrCases *sorted = arena_allocate(arena, sizeof(IrCases) + count * sizeof(IrCase));
    IrBlockId *successors = ARENA_ARRAY(arena, IrBlockId, count + 1);
    uint32_t successor_count = 0;
    Table listed = { 0 }; /* from a block to its place in `successors` */
    successors[successor_count++] = otherwise;
    sorted->is_signed = is_signed;
    for (const IrSwitchCase *item = cases; item < cases + count; item++) {
        if (item->target == otherwise)
            continue;
        IrBlockId **place = (IrBlockId **)table_slot(arena, &listed, item->target);
        if (!*place) {
            *place = &successors[successor_count++];
            **place = item->target;
        }
        sorted->items[sorted->count++] = (IrCase){ extend_bound(type, item->low, is_signed),
                                                   extend_bound(type, item->high, is_signed), *place - successors };
    }
    qsort(sorted->items, sorted->count, sizeof(IrCase), is_signed ? compare_signed_cases : compare_unsigned_cases);
    end_block(builder, (IrInstruction){ .operation = IR_SWITCH, .a = value, .cases = sorted }, successors,
              successor_count);
}

void ir_return(IrBuilder *builder, IrValue value)
{
    IrList result = ir_new_list(builder->function, &value, value != 0);
    end_block(builder, (IrInstruction){ .operation = IR_RETURN, .list = result }, NULL, 0);
}

void ir_unreachable(IrBuilder *builder)
{
    end_block(builder, (IrInstruction){ .operation = IR_UNREACHABLE }, NULL, 0);
}

IrVariable ir_new_variable(IrBuilder *builder, IrType type)
{
    VECTOR_PUSH(builder->function->arena, &builder->state->known, (KnownValue){ 0 });
    return ir_add_variable(builder->function, type);
}

IrValue ir_get(IrBuilder *builder, IrVariable variable)
{
    const KnownValue *known = builder->state ? &builder->state->known.items[variable] : NULL;
    if (known && known->value && known->block == builder->block)
        return known->value;
    IrType type = builder->function->variables.items[variable];
    IrValue value = ir_insert(builder, (IrInstruction){ .operation = IR_GET, .type = type, .index = variable });
    if (known)
        builder->state->known.items[variable] = (KnownValue){ builder->block, value };
    return value;
}

void ir_set(IrBuilder *builder, IrVariable variable, IrValue value)
{
    ASSERT(ir_type_of(builder->function, value) == builder->function->variables.items[variable]);
    ir_insert(builder, (IrInstruction){ .operation = IR_SET, .a = value, .index = variable });
    if (builder->state)
        builder->state->known.items[variable] = (KnownValue){ builder->block, value };
}
