/* variables.c: the places of variables. */
#include "core/pascal/lower/code/place.h"
#include "core/pascal/lower/linkage.h"

Home *own_home(const Lowering *lowering, const Variable *variable)
{
    return variable_is_local(variable) && variable->body == lowering->plan->body
               ? &lowering->plan->homes[variable->index]
               : NULL;
}

static IrAddress frame_field(IrValue frame, uint32_t offset)
{
    return (IrAddress){ .base = frame, .offset = offset, .flags = IR_CANNOT_FAULT };
}

IrValue frame_of(Lowering *lowering, const Body *body)
{
    const Plan *plan = lowering->plan;
    if (plan->body == body)
        return lowering->frame;
    IrValue frame =
        load_place(lowering, cell_place(lowering, plan, lowering->parent_frame, lowering->emitter->types->pointer));
    for (plan = plan->outer; plan->body != body; plan = plan->outer)
        frame = ir_load(lowering->builder, lowering->word, frame_field(frame, 0));
    return frame;
}

Place cell_place(Lowering *lowering, const Plan *owner, Cell cell, const Type *type)
{
    if (cell.variable)
        return (Place){ .kind = PLACE_VARIABLE,
                        .type = type,
                        .variable = cell.variable,
                        .address = { .base = cell.slot, .flags = IR_VOLATILE } };
    IrAddress address =
        cell.slot ? address_at(cell.slot, 0) : frame_field(frame_of(lowering, owner->body), cell.frame_offset);
    if (owner->is_volatile)
        address.flags |= IR_VOLATILE;
    return memory_place(address, type);
}

static Place local_place(Lowering *lowering, const Variable *variable)
{
    const Plan *owner = plan_of(lowering->plan, variable->body);
    const Home *home = &owner->homes[variable->index];
    const Type *type = variable->symbol.type;
    if (!home->is_indirect)
        return cell_place(lowering, owner, home->value, type);
    IrValue address = load_place(lowering, cell_place(lowering, owner, home->value, lowering->emitter->types->pointer));
    return memory_place(address_at(address, 0), type);
}

Place variable_place(Lowering *lowering, const Variable *variable)
{
    const Type *type = variable->symbol.type;
    switch (variable->storage) {
    case STORAGE_LOCAL:
    case STORAGE_PARAMETER:
        return local_place(lowering, variable);
    case STORAGE_THREAD:
        return memory_place(thread_address(lowering, variable->link), type);
    default:
        if (variable_has_slot(lowering->emitter, variable))
            return memory_place(address_at(load_slot(lowering, variable->link), 0), type);
        return memory_place(static_address(lowering, variable_address(lowering->emitter, variable)), type);
    }
}

IrValue open_high(Lowering *lowering, const Variable *parameter)
{
    const Plan *owner = plan_of(lowering->plan, parameter->body);
    return load_place(lowering, cell_place(lowering, owner, owner->homes[parameter->index].high,
                                           lowering->emitter->types->native_signed));
}
