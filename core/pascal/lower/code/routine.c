/* routine.c: the prologue and the epilogue. */
#include "core/pascal/lower/code/routine.h"

#include "core/backend/target.h"
#include "core/pascal/lower/callees.h"
#include "core/pascal/lower/code/assembler.h"
#include "core/pascal/lower/code/control.h"
#include "core/pascal/lower/code/values.h"
#include "core/pascal/lower/debug/debug.h"

/* ---- Homes */

static bool keeps_all_in_memory(const Plan *plan)
{
    return plan->is_volatile || plan->has_assembler;
}

static Cell new_cell(Lowering *lowering, const Type *type, bool needs_memory)
{
    IrType scalar = scalar_of(lowering, type);
    if (scalar && !needs_memory && !keeps_all_in_memory(lowering->plan))
        return (Cell){ .variable = ir_new_variable(lowering->builder, scalar) };
    return (Cell){ .slot = ir_new_slot(lowering->builder, type->size, MAXIMUM(type->alignment, 1)) };
}

static void add_debugger_copy(Lowering *lowering, Cell *cell, const Type *type)
{
    if (cell->variable)
        cell->slot = ir_new_slot(lowering->builder, type->size, MAXIMUM(type->alignment, 1));
}

static void store_word(Lowering *lowering, Cell cell, IrValue value)
{
    store_place(lowering, cell_place(lowering, lowering->plan, cell, lowering->emitter->types->pointer), value);
}

/* Whether the routine must release the variable when it ends. */
static bool is_owned(const Variable *variable)
{
    return variable_is_local(variable) && variable->passing == PASS_VALUE &&
           !(variable->flags & (VARIABLE_IS_RESULT | VARIABLE_IS_SELF));
}

static void make_cells(Lowering *lowering, const Variable *variable)
{
    Home *home = own_home(lowering, variable);
    const Type *type = variable->symbol.type, *pointer = lowering->emitter->types->pointer;
    if (!home || home->is_captured)
        return;
    bool is_counted = type_is_managed(type) && is_owned(variable);
    bool debugger_may_set = is_described(lowering, variable) && !lowering->emitter->options->optimization;
    home->value = home->is_indirect ? new_cell(lowering, pointer, false)
                                    : new_cell(lowering, type, home->needs_memory || is_counted || debugger_may_set);
    if (type_is_open(type))
        home->high = new_cell(lowering, pointer, false);
    if (is_described(lowering, variable)) {
        add_debugger_copy(lowering, &home->value, home->is_indirect ? pointer : type);
        add_debugger_copy(lowering, &home->high, pointer);
    }
}

/* Gives an indirect variable memory of its own, and returns its place. */
static Place allocate(Lowering *lowering, const Variable *variable)
{
    const Type *type = variable->symbol.type;
    const Home *home = own_home(lowering, variable);
    if (!home->is_indirect)
        return variable_place(lowering, variable);
    IrValue slot = ir_new_slot(lowering->builder, type->size, MAXIMUM(type->alignment, 1));
    store_word(lowering, home->value, slot);
    return memory_place(address_at(slot, 0), type);
}

/* ---- Parameters */

/* The copy is on the heap, since an open array may be larger than any stack. */
static void copy_open_array(Lowering *lowering, const Variable *variable, IrValue source, IrValue high)
{
    const Type *element = variable->symbol.type->element;
    IrValue size = ir_binary_integer(lowering->builder, IR_MULTIPLY,
                                     ir_binary_integer(lowering->builder, IR_ADD, high, 1), element->size);
    IrValue copy = CALL_SUPPORT(lowering, "pxx_get_memory", size);
    CALL_SUPPORT(lowering, "Move", source, copy, size);
    manage_elements(lowering, "pxx_add_reference_many", copy, high, element);
    store_word(lowering, own_home(lowering, variable)->value, copy);
}

static bool is_copied_open_array(const Lowering *lowering, const Variable *variable)
{
    return variable->symbol.type->kind == TYPE_OPEN_ARRAY && variable->passing == PASS_VALUE &&
           routine_convention(lowering->plan->body->routine) != CONVENTION_CDECL;
}

static void receive_open_array(Lowering *lowering, const Variable *variable, IrValue elements, IrValue high)
{
    if (is_copied_open_array(lowering, variable))
        return copy_open_array(lowering, variable, elements, high);
    store_word(lowering, own_home(lowering, variable)->value, elements);
    if (variable->passing == PASS_OUT)
        manage_elements(lowering, "pxx_initialize_many", elements, high, variable->symbol.type->element);
}

static void receive_parameter(Lowering *lowering, const Variable *variable, ParameterShape shape)
{
    const Type *type = variable->symbol.type;
    const Home *home = own_home(lowering, variable);
    IrValue value = ir_parameter(lowering->builder, shape.value);
    Ordinal unknown_high =
        lowering->emitter->types->native_signed->high - 1; /* C passes none, so any index passes the check */
    IrValue high = shape.high != NO_PARAMETER
                       ? ir_parameter(lowering->builder, shape.high)
                       : ir_word(lowering->builder, type->kind == TYPE_OPEN_ARRAY ? unknown_high : type->high);
    if (type_is_open(type))
        store_word(lowering, home->high, high);
    if (type->kind == TYPE_OPEN_ARRAY)
        return receive_open_array(lowering, variable, value, high);

    if (shape.passed == PASSED_AS_SCALAR)
        store_place(lowering, allocate(lowering, variable), value);
    else if (shape.passed == PASSED_AS_AGGREGATE || variable->passing != PASS_VALUE || type->kind == TYPE_VOID)
        store_word(lowering, home->value, value);
    else if (type->kind == TYPE_SHORT_STRING)
        CALL_SUPPORT(lowering, "pxx_short_assign",
                     ir_address_value(lowering->builder, allocate(lowering, variable).address),
                     ir_word(lowering->builder, type->high), value);
    else
        copy_bytes(lowering, allocate(lowering, variable).address, address_at(value, 0), type);

    if (variable->passing == PASS_VALUE && type_is_managed(type))
        add_reference(lowering, variable_place(lowering, variable).address, type);
    else if (variable->passing == PASS_OUT)
        initialize_value(lowering, address_at(value, 0), type);
}

static void receive_hidden_parameters(Lowering *lowering)
{
    const Body *body = lowering->plan->body;
    const CallShape *shape = lowering->shape;
    const Type *pointer = lowering->emitter->types->pointer;
    if (shape->frame != NO_PARAMETER) {
        lowering->parent_frame = new_cell(lowering, pointer, lowering->emitter->describes);
        store_word(lowering, lowering->parent_frame, ir_parameter(lowering->builder, shape->frame));
        if (lowering->frame)
            ir_store(lowering->builder, address_at(lowering->frame, 0), ir_parameter(lowering->builder, shape->frame));
    }
    if (shape->life != NO_PARAMETER) {
        lowering->life = new_cell(lowering, pointer, shape->life_cycle == LIFE_CYCLE_OBJECT);
        store_word(lowering, lowering->life, ir_parameter(lowering->builder, shape->life));
    }
    if (body->self && shape->self != NO_PARAMETER) {
        if (self_is_passed_by_address(body->routine))
            store_word(lowering, own_home(lowering, body->self)->value, ir_parameter(lowering->builder, shape->self));
        else
            store_place(lowering, allocate(lowering, body->self), ir_parameter(lowering->builder, shape->self));
    }
    if (body->result && shape->result != NO_PARAMETER)
        store_word(lowering, own_home(lowering, body->result)->value, ir_parameter(lowering->builder, shape->result));
}

/* ---- Locals */

static void start_local(Lowering *lowering, const Variable *variable)
{
    const Type *type = variable->symbol.type;
    const Expression *initial = variable->initial;
    Place place = allocate(lowering, variable);
    if (!initial)
        initialize_value(lowering, place.address, type);
    else if (type->kind == TYPE_SHORT_STRING)
        lower_into(lowering, place.address, type, initial);
    else if (initial->kind == EXPRESSION_CONSTANT && scalar_of(lowering, type))
        store_place(lowering, place, lower_scalar(lowering, initial));
    else if (scalar_of(lowering, type) && !type_is_managed(type))
        store_place(lowering, place,
                    ir_load(lowering->builder, scalar_of(lowering, type),
                            static_address(lowering, constant_in_memory(lowering->emitter, initial, type))));
    else {
        Writer writer = writer_start(lowering->emitter);
        Name name = name_combine(name_derive(lowering->builder->function->name, "initial value"), variable->index);
        write_value(&writer, initial, type, name);
        copy_bytes(lowering, place.address,
                   static_address(lowering, (StaticAddress){ writer_finish_anonymous(&writer), 0 }), type);
    }
}

static bool is_hidden_parameter(const Lowering *lowering, const Variable *variable)
{
    const Body *body = lowering->plan->body;
    return (variable == body->self && lowering->shape->self != NO_PARAMETER) ||
           (variable == body->result && lowering->shape->result != NO_PARAMETER);
}

static void write_prologue(Lowering *lowering)
{
    const Plan *plan = lowering->plan;
    const Body *body = plan->body;
    if (plan->frame_size)
        lowering->frame = ir_new_slot(lowering->builder, plan->frame_size, 2 * lowering->word_bytes);
    VECTOR_EACH (variable, &body->variables)
        make_cells(lowering, *variable);
    receive_hidden_parameters(lowering);
    for (uint32_t i = 0; i < body->parameters.count; i++)
        receive_parameter(lowering, body->parameters.items[i], lowering->shape->parameters[i]);
    VECTOR_EACH (variable, &body->variables)
        if ((*variable)->storage == STORAGE_LOCAL && !is_hidden_parameter(lowering, *variable))
            start_local(lowering, *variable);
}

/* ---- Leaving */

/* Returns whether the variable needed anything. */
static bool release_variable(Lowering *lowering, const Variable *variable)
{
    const Type *type = variable->symbol.type;
    if (!is_owned(variable))
        return false;
    if (is_copied_open_array(lowering, variable)) {
        IrValue elements = ir_address_value(lowering->builder, variable_place(lowering, variable).address);
        manage_elements(lowering, "pxx_finalize_many", elements, open_high(lowering, variable), type->element);
        CALL_SUPPORT(lowering, "pxx_free_memory", elements);
        return true;
    }
    if (!type_is_managed(type) || type->kind == TYPE_OPEN_ARRAY)
        return false;
    finalize_value(lowering, variable_place(lowering, variable).address, type);
    return true;
}

/* In FPC's order: temporaries, locals, parameters. Returns whether there was anything to release. */
static bool release_all(Lowering *lowering)
{
    const Body *body = lowering->plan->body;
    bool has_released = false;
    VECTOR_EACH (temporary, &lowering->temporaries) {
        if (temporary->type) {
            empty_temporary(lowering, address_at(temporary->slot, 0), temporary->type);
            has_released = true;
        }
    }
    VECTOR_EACH (variable, &body->variables)
        if ((*variable)->storage == STORAGE_LOCAL)
            has_released |= release_variable(lowering, *variable);
    VECTOR_EACH (parameter, &body->parameters)
        has_released |= release_variable(lowering, *parameter);
    return has_released;
}

static IrValue returned_value(Lowering *lowering)
{
    const Body *body = lowering->plan->body;
    if (!lowering->shape->signature.result)
        return 0;
    if (lowering->shape->is_safecall)
        return ir_get(lowering->builder, lowering->status);
    if (lowering->shape->life_cycle == LIFE_CYCLE_OBJECT)
        return ir_address_value(lowering->builder, variable_place(lowering, body->self).address);
    return load_place(lowering, variable_place(lowering, lowering->shape->life_cycle ? body->self : body->result));
}

static void write_epilogue(Lowering *lowering, IrBlockId landing)
{
    set_landing(lowering, 0);
    bool needs_landing = release_all(lowering);
    ir_return(lowering->builder, returned_value(lowering));
    if (needs_landing && switches_have(&lowering->plan->body->switches, SWITCH_IMPLICIT_EXCEPTIONS)) {
        ir_start_block(lowering->builder, landing);
        lowering->is_cold = true;
        release_all(lowering);
        call_support(lowering, "pxx_resume", NULL, 0);
        lowering->is_cold = false;
        return;
    }
    VECTOR_EACH (block, &lowering->builder->function->blocks)
        if (block->landing == landing)
            block->landing = 0;
}

/* Sets `description` if debuggers are to be told of the routine. */
static IrFunction *lower_plan(Emitter *emitter, Plan *plan, RoutineDescription **description)
{
    const Body *body = plan->body;
    if (is_assembler_routine(body))
        return lower_assembler_routine(emitter, plan);
    Lowering state = lowering_start(emitter, routine_link(body->routine), routine_shape(emitter, body->routine), plan),
             *lowering = &state;
    lowering->labels = ARENA_ARRAY(emitter->scratch, IrBlockId, body->labels.count);
    set_position(lowering, body->start);
    write_prologue(lowering);
    IrBlockId prologue = ir_suspend_block(lowering->builder);

    IrBlockId landing = ir_new_landing(lowering->builder), start = ir_new_block(lowering->builder);
    lowering->on_exit = jump_target(lowering, ir_new_block(lowering->builder));
    set_landing(lowering, landing);
    ir_start_block(lowering->builder, start);
    if (switches_have(&body->switches, SWITCH_STACK_CHECKS) && emitter->options->target->lacks_stack_guard)
        call_support(lowering, "pxx_check_stack", NULL, 0);
    if (plan->jump_buffer)
        accept_long_jumps(lowering);
    lower_life_cycle(lowering);
    write_epilogue(lowering, landing);
    set_position(lowering, body->start);

    ir_resume_block(lowering->builder, prologue);
    VECTOR_EACH (temporary, &lowering->temporaries)
        if (temporary->type)
            initialize_value(lowering, address_at(temporary->slot, 0), temporary->type);
    ir_jump(lowering->builder, start);
    if (emitter->describes)
        *description = watch_routine(lowering);
    IrFunction *function = ir_builder_finish(lowering->builder);
    function->never_inline = keeps_all_in_memory(plan) || routine_flags(body->routine) & ROUTINE_IS_NEVER_INLINE;
    return function;
}

IrFunction *lower_outermost_body(Emitter *emitter, const Body *body)
{
    RoutineDescription *unused;
    return lower_plan(emitter, plan_body(emitter, body), &unused);
}

/* ---- A body with its nested routines */

typedef struct {
    IrFunction *function;
    String text;
    RoutineDescription *description; /* or NULL */
} Lowered;

typedef VECTOR(Lowered) LoweredList;

/* An object file exports a public routine under its atom's text. */
static String public_text(const Routine *routine, String otherwise)
{
    String text = routine_link_text(routine);
    return routine_flags(routine) & ROUTINE_IS_PUBLIC && text.length ? text : otherwise;
}

static void lower_family(Emitter *emitter, Plan *plan, String outer_text, LoweredList *list)
{
    const Routine *routine = plan->body->routine;
    String text = string_format(emitter->scratch, "%.*s.%.*s", STRING_ARGUMENTS(outer_text),
                                STRING_ARGUMENTS(routine->symbol.text));
    if (plan->body->statics.count)
        emit_variables(emitter, routine_link(routine), &plan->body->statics);
    RoutineDescription *description = NULL;
    IrFunction *function = lower_plan(emitter, plan, &description);
    VECTOR_PUSH(emitter->scratch, list, (Lowered){ function, public_text(routine, text), description });
    if (plan->outer)
        offer_nested_callee(emitter, function);
    VECTOR_EACH (nested, &plan->nested)
        lower_family(emitter, *nested, text, list);
}

void emit_body(Emitter *emitter, const Body *body)
{
    const Type *owner = body->routine->owner;
    LoweredList list = { 0 };
    lower_family(emitter, plan_body(emitter, body), owner ? owner->name : emitter->module->name, &list);
    VECTOR_EACH (lowered, &list) {
        DebugMap map = { 0 };
        uint32_t atom =
            emitter_add_mapped_function(emitter, lowered->function, lowered->text, lowered->description ? &map : NULL);
        if (lowered->description)
            describe_routine(emitter, lowered->description, &map, atom);
    }
}
