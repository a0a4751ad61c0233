/* memory.h: which accesses may touch the same bytes.
 *
 * Types prove nothing, since Pascal programs view memory as they like. Two accesses are apart if they are at different
 * offsets from one address, if they are within different variables or regions, or if one is within a slot that nothing
 * else can point to. */
#pragma once

#include "core/ir/edit.h"

typedef struct {
    IrValue base;
    IrValue variable; /* the slot or symbol that `base` is derived from, if that is known */
    int64_t offset;
    uint64_t size;
    uint8_t region;
} IrLocation;

typedef struct {
    const IrFunction *function;
    const bool *escapes; /* by slot */
} IrMemory;

IrMemory ir_study_memory(IrFunction *function);

/* What a load reads, or what a store, a copy or a clear writes. */
IrLocation ir_location_of(const IrFunction *function, const IrInstruction *access);
IrLocation ir_location_at(const IrFunction *function, IrValue address, int64_t offset, uint64_t size);

static inline bool ir_location_covers(const IrLocation *outer, const IrLocation *inner)
{
    return outer->base == inner->base && outer->offset <= inner->offset &&
           (uint64_t)(inner->offset - outer->offset) + inner->size <= outer->size;
}

/* Whether only this function's own loads and stores can reach the location. */
static inline bool ir_is_private(const IrMemory *memory, const IrLocation *location)
{
    const IrInstruction *variable = ir_at(memory->function, location->variable);
    return variable->operation == IR_SLOT && !memory->escapes[variable->index];
}

bool ir_may_overlap(const IrMemory *memory, const IrLocation *a, const IrLocation *b);

/* Whether the instruction writes only to its own `ir_location_of`. */
static inline bool ir_is_plain_write(const IrInstruction *instruction)
{
    IrOperation operation = instruction->operation;
    return (operation == IR_STORE || operation == IR_COPY || operation == IR_CLEAR) &&
           !(instruction->flags & IR_VOLATILE);
}

/* Whether an instruction with IR_WRITES may change the location. NULL stands for the state of the CPU. */
bool ir_may_change(const IrMemory *memory, const IrInstruction *write, const IrLocation *location);
