/* synthetic.c: functions that have no Pascal body. */
#include "core/pascal/lower/code/routine.h"
#include "core/pascal/lower/code/values.h"

static void emit_variable_hook(Emitter *emitter, PascalHookKind kind, Name name, const VariableList *variables)
{
    static const CallShape no_parameters = { 0 };
    Lowering state = lowering_start(emitter, name, &no_parameters, NULL), *lowering = &state;
    VECTOR_EACH (variable, variables) {
        IrAddress address = variable_place(lowering, *variable).address;
        if (kind == HOOK_SET_UP_VARIABLES)
            initialize_value(lowering, address, (*variable)->symbol.type);
        else
            finalize_value(lowering, address, (*variable)->symbol.type);
    }
    ir_return(lowering->builder, 0);
    emitter_add_function(emitter, ir_builder_finish(lowering->builder),
                         kind == HOOK_SET_UP_VARIABLES ? STRING("set up variables") : STRING("release variables"),
                         false);
    emitter_add_hook(emitter, kind, name);
}

void emit_variable_hooks(Emitter *emitter, Name owner, const VariableList *variables)
{
    VariableList with_operators = { 0 };
    VECTOR_EACH (variable, variables)
        if (!(*variable)->initial && has_management_operators((*variable)->symbol.type))
            VECTOR_PUSH(emitter->scratch, &with_operators, *variable);
    if (with_operators.count)
        emit_variable_hook(emitter, HOOK_SET_UP_VARIABLES, name_derive(owner, "set up variables"), &with_operators);
    emit_variable_hook(emitter, HOOK_RELEASE_VARIABLES, name_derive(owner, "release variables"), variables);
}

Name emit_interface_thunk(Emitter *emitter, const Routine *method, uint64_t offset)
{
    Name name = name_combine(name_derive(routine_link(method), "thunk"), offset);
    if (!emitter_claim(emitter, name))
        return name;
    const CallShape *shape = routine_shape(emitter, method);
    Lowering state = lowering_start(emitter, name, shape, NULL), *lowering = &state;
    IrValue *arguments = ARENA_ARRAY(emitter->scratch, IrValue, shape->signature.parameter_count);
    for (uint32_t i = 0; i < shape->signature.parameter_count; i++)
        arguments[i] = ir_parameter(lowering->builder, i);
    arguments[shape->self] = ir_binary_integer(lowering->builder, IR_SUBTRACT, arguments[shape->self], offset);
    IrValue result = call_method(lowering, method, arguments);
    ir_return(lowering->builder, shape->signature.result ? result : 0);
    emitter_add_function(emitter, ir_builder_finish(lowering->builder), method->symbol.text, true);
    return name;
}

/* The caller passes a machine frame, which does not lead to the parent's frame record. So the record is left in a
 * thread variable when the address is taken, and is put back after each call, in case the parent was entered again. */
static void emit_frame_adapter(Emitter *emitter, const Routine *routine, Name name, Name variable)
{
    const CallShape *inner = routine_shape(emitter, routine);
    uint32_t count = inner->signature.parameter_count;
    IrParameter *parameters = ARENA_ARRAY(emitter->scratch, IrParameter, count);
    parameters[0].type = ir_integer_type(emitter->word_bytes);
    memcpy(parameters + 1, inner->signature.parameters, (count - 1) * sizeof *parameters);
    CallShape shape = { .signature = inner->signature };
    shape.signature.parameters = parameters;

    Lowering state = lowering_start(emitter, name, &shape, NULL), *lowering = &state;
    IrValue *arguments = ARENA_ARRAY(emitter->scratch, IrValue, count);
    for (uint32_t i = 1; i < count; i++)
        arguments[i - 1] = ir_parameter(lowering->builder, i);
    IrAddress frame = thread_address(lowering, variable);
    arguments[inner->frame] = ir_load(lowering->builder, lowering->word, frame);
    IrValue result = call_routine(lowering, routine, arguments);
    ir_store(lowering->builder, frame, arguments[inner->frame]);
    ir_return(lowering->builder, shape.signature.result ? result : 0);
    emitter_add_function(emitter, ir_builder_finish(lowering->builder), routine->symbol.text, false);
    Atom atom = {
        .name = variable, .section = SECTION_THREAD, .alignment = emitter->word_bytes, .size = emitter->word_bytes
    };
    VECTOR_PUSH(emitter->arena, &emitter->result->atoms, atom);
}

IrValue nested_routine_as_pointer(Lowering *lowering, const Routine *routine)
{
    Name adapter = name_derive(routine_link(routine), "frame adapter"), variable = name_derive(adapter, "frame");
    if (emitter_claim(lowering->emitter, adapter))
        emit_frame_adapter(lowering->emitter, routine, adapter, variable);
    ir_store(lowering->builder, thread_address(lowering, variable), frame_of(lowering, routine->enclosing_body));
    return ir_symbol(lowering->builder, adapter);
}
