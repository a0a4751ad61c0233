#include "core/ir/passes/memory.h"

enum { LONGEST_DERIVATION = 3 };

static IrValue variable_of(const IrFunction *function, IrValue address, int depth)
{
    address = ir_resolve(function, address);
    const IrInstruction *made = ir_at(function, address);
    if (made->operation == IR_SLOT || made->operation == IR_SYMBOL || made->operation == IR_THREAD_SYMBOL)
        return address;
    if (made->operation != IR_ADD || !depth)
        return 0;
    IrValue variable = variable_of(function, made->a, depth - 1);
    return variable ? variable : variable_of(function, made->b, depth - 1);
}

/* Whether a use of an address within `slot` leaves every access to that slot recognisable. */
static bool keeps_private(const IrFunction *function, IrValue user, uint32_t operand_number, IrValue slot)
{
    const IrInstruction *instruction = ir_at(function, user);
    switch (instruction->operation) {
    case IR_LOAD:
    case IR_STORE:
    case IR_CLEAR:
    case IR_COPY:
        return !(instruction->flags & IR_VOLATILE) && (!operand_number || instruction->operation == IR_COPY);
    case IR_ALIAS:
        return true;
    default:
        return variable_of(function, user, LONGEST_DERIVATION) == slot;
    }
}

IrMemory ir_study_memory(IrFunction *function)
{
    bool *escapes = ARENA_ARRAY(function->arena, bool, function->slots.count);
    for (uint32_t i = 0; i < function->slots.count; i++)
        escapes[i] = function->slots.items[i].watch;
    for (IrValue value = 1; value < function->instructions.count && function->slots.count; value++) {
        IrSpan operands = ir_operands(function, ir_at(function, value));
        for (uint32_t i = 0; i < operands.count; i++) {
            IrValue variable = variable_of(function, operands.items[i], LONGEST_DERIVATION);
            if (ir_at(function, variable)->operation == IR_SLOT && !keeps_private(function, value, i, variable))
                escapes[ir_at(function, variable)->index] = true;
        }
    }
    return (IrMemory){ function, escapes };
}

IrLocation ir_location_at(const IrFunction *function, IrValue address, int64_t offset, uint64_t size)
{
    address = ir_resolve(function, address);
    const IrInstruction *made = ir_at(function, address);
    IrLocation location = { address, variable_of(function, address, LONGEST_DERIVATION), offset, size, 0 };
    int64_t added;
    if (made->operation == IR_ADD && ir_is_integer(function, made->b, &added) && added == (int32_t)added) {
        location.base = ir_resolve(function, made->a);
        location.offset += added;
    }
    return location;
}

IrLocation ir_location_of(const IrFunction *function, const IrInstruction *access)
{
    if (access->operation == IR_COPY || access->operation == IR_CLEAR)
        return ir_location_at(function, access->a, 0, access->size);
    IrType type = access->operation == IR_LOAD ? access->type : ir_type_of(function, access->b);
    IrLocation location = ir_location_at(function, access->a, access->offset, ir_type_size(type));
    location.region = access->flags & IR_REGIONS;
    return location;
}

static bool same_variable(const IrFunction *function, IrValue a, IrValue b)
{
    const IrInstruction *x = ir_at(function, a), *y = ir_at(function, b);
    return x->operation == y->operation && x->symbol == y->symbol;
}

bool ir_may_overlap(const IrMemory *memory, const IrLocation *a, const IrLocation *b)
{
    if (a->base == b->base)
        return a->offset < b->offset + (int64_t)b->size && b->offset < a->offset + (int64_t)a->size;
    if (a->variable && b->variable)
        return same_variable(memory->function, a->variable, b->variable);
    if (a->region && b->region && a->region != b->region)
        return false;
    return !ir_is_private(memory, a) && !ir_is_private(memory, b);
}

bool ir_may_change(const IrMemory *memory, const IrInstruction *write, const IrLocation *location)
{
    if (!ir_is_plain_write(write))
        return !location || !ir_is_private(memory, location);
    if (!location)
        return false;
    IrLocation written = ir_location_of(memory->function, write);
    return ir_may_overlap(memory, &written, location);
}
