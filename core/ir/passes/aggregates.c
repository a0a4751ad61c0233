/* aggregates.c: a small aggregate that travels as an integer becomes one, so that it need not live in memory. */
#include "core/ir/passes/passes.h"

/* Returns IR_VOID unless the parameter is such an aggregate. */
static IrType packed_type(const IrFunction *function, const IrParameter *parameter)
{
    const IrAggregate *aggregate = parameter->aggregate;
    if (!aggregate || !aggregate->field_count || aggregate->size > function->machine->word_bytes ||
        !is_power_of_two(aggregate->size))
        return IR_VOID;
    for (const IrField *field = aggregate->fields; field < aggregate->fields + aggregate->field_count; field++)
        if (!ir_type_is_integer(field->type) || field->offset % ir_type_size(field->type))
            return IR_VOID;
    return ir_integer_type(aggregate->size);
}

/* Returns NULL if nothing changes. */
static const IrSignature *pack_signature(IrFunction *function, const IrSignature *signature)
{
    bool changes = false;
    for (uint32_t i = 0; i < signature->parameter_count; i++)
        changes |= packed_type(function, &signature->parameters[i]) != IR_VOID;
    if (!changes || signature->variadic)
        return NULL;
    IrSignature *packed = arena_copy(function->arena, signature, sizeof *signature);
    IrParameter *parameters = ARENA_ARRAY(function->arena, IrParameter, signature->parameter_count);
    packed->parameters = parameters;
    packed->parameter_count = 0;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        const IrParameter *parameter = &signature->parameters[i];
        IrType type = packed_type(function, parameter);
        if (type && parameter->role == IR_ROLE_RESULT)
            packed->result = type;
        else
            parameters[packed->parameter_count++] = type ? (IrParameter){ .type = type } : *parameter;
    }
    return packed;
}

static void pack_call(IrFunction *function, IrValue value, const IrSignature *packed)
{
    IrInstruction call = *ir_at(function, value);
    IrBuilder builder = ir_builder_after(function, call.block, value);
    IrValue *arguments = ARENA_ARRAY(function->arena, IrValue, call.list.count), *next = arguments;
    IrAddress result = { 0 };
    builder.position = call.position;
    for (uint32_t i = 0; i < call.signature->parameter_count; i++) {
        const IrParameter *parameter = &call.signature->parameters[i];
        IrType type = packed_type(function, parameter);
        IrValue argument = ir_span(function, call.list).items[i + 1];
        IrAddress contents = { .base = ir_resolve(function, argument),
                               .alignment = type ? parameter->aggregate->alignment : 0 };
        if (type && parameter->role == IR_ROLE_RESULT)
            result = contents;
        else
            *next++ = type ? ir_load(&builder, type, contents) : argument;
    }
    IrList operands = ir_new_list(function, ir_span(function, call.list).items, 1);
    operands.count += ir_new_list(function, arguments, packed->parameter_count).count;
    IrValue returned = ir_insert(
        &builder,
        (IrInstruction){
            .operation = IR_CALL, .type = packed->result, .flags = call.flags, .list = operands, .signature = packed });
    if (result.base)
        ir_store(&builder, result, returned);
    ir_replace(function, value, returned);
}

static void return_contents(IrFunction *function, IrValue slot)
{
    IR_EACH_BLOCK (block, function) {
        if (ir_terminator(function, block)->operation != IR_RETURN)
            continue;
        IrBuilder builder = ir_builder_at_end(function, block);
        ir_return(&builder, ir_load(&builder, function->signature->result, (IrAddress){ .base = slot }));
    }
}

static void pack_parameters(IrFunction *function, const IrSignature *packed)
{
    const IrSignature *original = function->signature;
    uint32_t result_index = 0;
    while (result_index < original->parameter_count &&
           (original->parameters[result_index].role != IR_ROLE_RESULT || packed->result == original->result))
        result_index++;
    IrBuilder body = ir_builder_at_start(function, IR_ENTRY);
    uint32_t result_size = ir_type_size(packed->result);
    IrValue result = packed->result != original->result ? ir_new_slot(&body, result_size, result_size) : 0;
    function->signature = packed;
    for (IrValue value = ir_block(function, IR_ENTRY)->first; ir_at(function, value)->operation == IR_PARAMETER;
         value++) {
        IrInstruction parameter = *ir_at(function, value);
        if (parameter.index == result_index) {
            ir_replace(function, value, result);
            continue;
        }
        parameter.type = packed_type(function, &original->parameters[parameter.index]);
        parameter.index = ir_at(function, value)->index -= parameter.index > result_index;
        if (!parameter.type)
            continue;
        IrBuilder entry = ir_builder_after(function, IR_ENTRY, 0);
        IrValue slot = ir_new_slot(&body, ir_type_size(parameter.type), ir_type_size(parameter.type));
        ir_store(&body, (IrAddress){ .base = slot }, ir_insert(&entry, parameter));
        ir_replace(function, value, slot);
    }
    if (result)
        return_contents(function, result);
}

void ir_pack_aggregates(IrFunction *function)
{
    IrValue end = function->instructions.count;
    const IrSignature *own = function->is_naked ? NULL : pack_signature(function, function->signature);
    if (own)
        pack_parameters(function, own);
    for (IrValue value = 1; value < end; value++) {
        const IrInstruction *instruction = ir_at(function, value);
        const IrSignature *packed =
            instruction->operation == IR_CALL ? pack_signature(function, instruction->signature) : NULL;
        if (packed)
            pack_call(function, value, packed);
    }
}
