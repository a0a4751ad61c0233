/* temporaries.c: memory for intermediate values.
 *
 * Managed and large temporaries are pooled, which keeps frames and epilogues short. A small one gets a slot of its own,
 * which the optimiser can turn into registers. */
#include "core/pascal/lower/code/lowering.h"

enum { LARGEST_UNPOOLED_SIZE = 32, POOLED_SIZE_STEP = 64, POOLED_ALIGNMENT = 16 };

/* How far back the pool is searched, so that a statement with thousands of temporaries takes linear time. */
enum { SEARCH_LIMIT = 64 };

static bool can_serve(const Temporary *temporary, const Type *type, uint64_t size)
{
    if (temporary->is_busy || temporary->size != size || !type != !temporary->type)
        return false;
    if (!type || type_same(type, temporary->type))
        return true;
    return type->kind == temporary->type->kind && (type_is_string(type) || type->kind == TYPE_INTERFACE);
}

/* `type` is NULL for plain memory. */
static IrAddress take_pooled(Lowering *lowering, const Type *type, uint64_t size, uint32_t alignment)
{
    Arena *scratch = lowering->emitter->scratch;
    uint32_t count = lowering->temporaries.count;
    uint32_t index = count > SEARCH_LIMIT ? count - SEARCH_LIMIT : 0;
    while (index < count && !can_serve(&lowering->temporaries.items[index], type, size))
        index++;
    if (index == count)
        VECTOR_PUSH(scratch, &lowering->temporaries,
                    (Temporary){ .slot = ir_new_slot(lowering->builder, size, alignment), .type = type, .size = size });
    lowering->temporaries.items[index].is_busy = true;
    VECTOR_PUSH(scratch, &lowering->busy_temporaries, index);
    return address_at(lowering->temporaries.items[index].slot, 0);
}

IrAddress scratch_memory(Lowering *lowering, uint64_t size, uint32_t alignment)
{
    if (size <= LARGEST_UNPOOLED_SIZE || alignment > POOLED_ALIGNMENT)
        return address_at(ir_new_slot(lowering->builder, size, MAXIMUM(alignment, 1)), 0);
    return take_pooled(lowering, NULL, align_up(size, POOLED_SIZE_STEP), POOLED_ALIGNMENT);
}

IrAddress temporary_for(Lowering *lowering, const Type *type)
{
    if (type_is_managed(type))
        return take_pooled(lowering, type, type->size, MAXIMUM(type->alignment, lowering->word_bytes));
    return scratch_memory(lowering, type->size, type->alignment);
}

IrAddress spill(Lowering *lowering, IrValue value)
{
    uint32_t size = ir_type_size(type_of_value(lowering, value));
    uint32_t room = is_power_of_two(size) ? size : POOLED_ALIGNMENT;
    IrAddress address = scratch_memory(lowering, room, room);
    ir_store(lowering->builder, address, value);
    return address;
}

void free_temporaries(Lowering *lowering, uint32_t mark)
{
    while (lowering->busy_temporaries.count > mark)
        lowering->temporaries.items[VECTOR_POP(&lowering->busy_temporaries)].is_busy = false;
}

void empty_temporary(Lowering *lowering, IrAddress address, const Type *type)
{
    if (lowering->is_cold || !scalar_of(lowering, type))
        return finalize_value(lowering, address, type);
    IrBlockId end = begin_if(lowering, ir_load(lowering->builder, lowering->word, address));
    finalize_value(lowering, address, type);
    end_if(lowering, end);
}
