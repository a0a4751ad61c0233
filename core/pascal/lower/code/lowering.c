#include "core/pascal/lower/code/lowering.h"

#include "core/pascal/lower/linkage.h"

Lowering lowering_start(Emitter *emitter, Name name, const CallShape *shape, Plan *plan)
{
    return (Lowering){ .emitter = emitter,
                       .builder = ir_builder_start(emitter->scratch, emitter->machine, name, &shape->signature),
                       .word = ir_integer_type(emitter->word_bytes),
                       .word_bytes = emitter->word_bytes,
                       .plan = plan,
                       .shape = shape };
}

void set_position(Lowering *lowering, Position position)
{
    if (!lowering->emitter->describes || !position.line)
        return;
    VECTOR_PUSH(lowering->emitter->scratch, &lowering->positions, position);
    lowering->builder->position = lowering->positions.count;
}

IrAddress static_address(Lowering *lowering, StaticAddress address)
{
    if (!address.symbol)
        return address_at(ir_word(lowering->builder, address.offset), 0);
    return (IrAddress){ .base = ir_symbol(lowering->builder, address.symbol),
                        .offset = address.offset,
                        .flags = IR_CANNOT_FAULT };
}

IrValue load_slot(Lowering *lowering, Name symbol)
{
    return ir_load(lowering->builder, lowering->word,
                   static_address(lowering, (StaticAddress){ atom_slot_name(symbol), 0 }));
}

IrValue routine_address(Lowering *lowering, const Routine *routine)
{
    Name link = routine_link(routine);
    return routine_has_slot(lowering->emitter, routine) ? load_slot(lowering, link)
                                                        : ir_symbol(lowering->builder, link);
}

/* The thread register belongs to a host, so position-independent code asks the run-time library. */
IrAddress thread_address(Lowering *lowering, Name variable)
{
    IrBuilder *builder = lowering->builder;
    IrValue base = lowering->emitter->options->position_independent
                       ? ir_binary(builder, IR_ADD, ir_symbol(builder, variable),
                                   call_support(lowering, "pxx_thread_shift", NULL, 0))
                       : ir_thread_symbol(builder, variable);
    return (IrAddress){ .base = base, .flags = IR_CANNOT_FAULT };
}

IrValue static_value(Lowering *lowering, StaticAddress address)
{
    return ir_address_value(lowering->builder, static_address(lowering, address));
}

IrValue load_table_entry(Lowering *lowering, IrValue table, int64_t offset)
{
    return ir_load(lowering->builder, lowering->word,
                   (IrAddress){ .base = table, .offset = offset, .flags = IR_IMMUTABLE });
}

IrValue is_not_zero(Lowering *lowering, IrValue value)
{
    return ir_binary_integer(lowering->builder, IR_NOT_EQUAL, value, 0);
}

IrBlockId set_landing(Lowering *lowering, IrBlockId landing)
{
    lowering->landing = landing;
    return ir_set_landing(lowering->builder, landing);
}

IrBlockId begin_if(Lowering *lowering, IrValue condition)
{
    IrBlockId taken = ir_new_block(lowering->builder), end = ir_new_block(lowering->builder);
    ir_branch(lowering->builder, condition, taken, end);
    ir_start_block(lowering->builder, taken);
    return end;
}

void end_if(Lowering *lowering, IrBlockId end)
{
    ir_start_block(lowering->builder, end);
}

IrValue call_routine(Lowering *lowering, const Routine *routine, const IrValue *arguments)
{
    Emitter *emitter = lowering->emitter;
    const IrSignature *signature = &routine_shape(emitter, routine)->signature;
    uint32_t flags = routine_flags(routine);
    if (flags & ROUTINE_IS_INTRINSIC) {
        IrOperation operation = ir_operation_find(routine->link_text);
        ASSERT(operation != IR_NOTHING);
        return ir_operate(lowering->builder, operation, signature->result, arguments, signature->parameter_count);
    }
    Name link = routine_link(routine);
    if (!routine->enclosing_body && !(flags & ROUTINE_IS_EXTERNAL))
        table_put(emitter->scratch, &emitter->callees, link, routine);
    uint8_t inlining = flags & ROUTINE_IS_NEVER_INLINE || lowering->is_cold          ? IR_NEVER_INLINE
                       : flags & ROUTINE_IS_INLINE && emitter->options->optimization ? IR_ALWAYS_INLINE
                                                                                     : 0;
    return ir_call(lowering->builder, signature, routine_address(lowering, routine), arguments, inlining);
}

IrValue call_support(Lowering *lowering, const char *name, const IrValue *arguments, uint32_t count)
{
    enum { MOST_SUPPORT_ARGUMENTS = 8 };
    const Routine *routine = system_routine(lowering->emitter->system, name);
    const IrSignature *signature = &routine_shape(lowering->emitter, routine)->signature;
    IrValue resized[MOST_SUPPORT_ARGUMENTS];
    if (count != signature->parameter_count || count > MOST_SUPPORT_ARGUMENTS)
        fail(FAILURE_INTERNAL, "System's %s does not take %u arguments", name, count);
    for (uint32_t i = 0; i < count; i++)
        resized[i] = ir_resize(lowering->builder, signature->parameters[i].type, arguments[i], true);
    return call_routine(lowering, routine, resized);
}

const char *support_name(Lowering *lowering, const Type *type, const char *operation)
{
    static const char *const prefixes[TYPE_VARIANT + 1] = {
        [TYPE_SHORT_STRING] = "pxx_short_",     [TYPE_ANSI_STRING] = "pxx_ansi_",
        [TYPE_UNICODE_STRING] = "pxx_unicode_", [TYPE_DYNAMIC_ARRAY] = "pxx_array_",
        [TYPE_INTERFACE] = "pxx_interface_",    [TYPE_VARIANT] = "pxx_variant_"
    };
    ASSERT(type->kind <= TYPE_VARIANT && prefixes[type->kind]);
    return string_join(lowering->emitter->scratch, string_from(prefixes[type->kind]), string_from(operation)).data;
}

void fail_if(Lowering *lowering, IrValue condition, const char *support)
{
    int64_t known;
    if (ir_is_integer(lowering->builder->function, condition, &known) && !known)
        return;
    IrBlockId failure = ir_new_cold_block(lowering->builder), success = ir_new_block(lowering->builder);
    ir_branch(lowering->builder, condition, failure, success);
    ir_start_block(lowering->builder, failure);
    call_support(lowering, support, NULL, 0);
    ir_start_block(lowering->builder, success);
}
