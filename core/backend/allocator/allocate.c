#include "core/backend/allocator/allocator.h"

static void create_variables(Allocator *allocator)
{
    MirFunction *function = allocator->function;
    allocator->variables = arena_take(allocator->arena, sizeof(Variable) * function->values.count);
    for (MirValue value = 0; value < function->values.count; value++)
        allocator->variables[value] = (Variable){ .location = NO_REGISTER,
                                                  .hint = NO_REGISTER,
                                                  .exit_location = NO_REGISTER,
                                                  .register_class = function->values.items[value].register_class,
                                                  .is_constant = mir_is_constant(function, value),
                                                  .next_use = NO_POSITION,
                                                  .last_use = -1,
                                                  .dies_at = -1 };
}

static RegisterState copy_state(const Allocator *allocator)
{
    RegisterState state = allocator->state;
    state.holders = arena_copy(allocator->arena, state.holders, sizeof(MirValue) * allocator->file->count);
    return state;
}

static void scan_block(Allocator *allocator, uint32_t index)
{
    MirFunction *function = allocator->function;
    MirBlock *block = mir_block(function, index);
    enter_block(allocator, index);
    allocator->blocks[index].entry = copy_state(allocator);
    block->first_step = function->steps.count;
    for (; allocator->position < (int32_t)block->end; allocator->position++)
        scan_instruction(allocator);
    block->end_step = function->steps.count;
    allocator->blocks[index].exit = copy_state(allocator);
}

void allocate_registers(MirFunction *function)
{
    MirValue holders[REGISTER_LIMIT] = { 0 };
    RegisterFile file = *function->target->registers;
    if (function->needs_frame_pointer)
        file.allocatable[CLASS_INTEGER] &= ~REGISTER_BIT(file.save_order[FRAME_POINTER_INDEX]);
    if (file.window_bytes) /* then they cost nothing to use */
        function->written |= file.callee_saved;
    Allocator allocator = { .function = function,
                            .arena = function->arena,
                            .file = &file,
                            .blocks = ARENA_ARRAY(function->arena, BlockFacts, function->blocks.count),
                            .state.holders = holders };
    for (RegisterClass register_class = 0; register_class < CLASS_COUNT; register_class++)
        for (size_t i = 0; i < COUNT_OF(allocator.scratch[0]); i++)
            allocator.scratch[register_class][i] = mir_new_value(function, register_class);
    create_variables(&allocator);
    find_liveness(&allocator);
    coalesce_phis(&allocator);
    note_uses(&allocator);
    VECTOR_RESERVE(function->arena, &function->steps, 2 * function->instructions.count);
    for (uint32_t block = IR_ENTRY; block < function->source_block_count; block++)
        scan_block(&allocator, block);
    resolve_edges(&allocator);
    place_stores(&allocator);
}
