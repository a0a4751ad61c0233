/* life.c: what constructors, destructors and `safecall` routines do around their statements. */
#include "core/pascal/lower/code/control.h"
#include "core/pascal/lower/code/values.h"

static IrValue life_argument(Lowering *lowering)
{
    return load_place(lowering,
                      cell_place(lowering, lowering->plan, lowering->life, lowering->emitter->types->pointer));
}

/* An object's Self is the address that its cell holds. */
static Place self_cell(Lowering *lowering)
{
    const Variable *self = lowering->plan->body->self;
    if (lowering->shape->life_cycle == LIFE_CYCLE_CLASS)
        return variable_place(lowering, self);
    return cell_place(lowering, lowering->plan, own_home(lowering, self)->value, lowering->emitter->types->pointer);
}

static IrValue current_self(Lowering *lowering)
{
    return load_place(lowering, self_cell(lowering));
}

static const Routine *root_method(Lowering *lowering, const char *name)
{
    const Symbol *method =
        lookup_any_member(system_type(lowering->emitter->system, "TObject"), name_of_identifier(string_from(name)));
    ASSERT(method && method->kind == SYMBOL_ROUTINE);
    return symbol_routine(method);
}

/* Calls a virtual method of TObject, unless this is a call through `inherited` or Self has become nil. */
static void call_if_outermost(Lowering *lowering, const char *method, IrValue argument)
{
    IrValue self = current_self(lowering);
    IrBlockId end =
        begin_if(lowering, ir_binary(lowering->builder, IR_AND, is_not_zero(lowering, life_argument(lowering)),
                                     is_not_zero(lowering, self)));
    call_method(lowering, root_method(lowering, method), (IrValue[]){ self, argument });
    end_if(lowering, end);
}

static void lower_statements(Lowering *lowering)
{
    lower_statement(lowering, lowering->plan->body->statement);
    ir_start_block(lowering->builder, lowering->on_exit.block);
    set_position(lowering, lowering->plan->body->end);
}

static void lower_class_constructor(Lowering *lowering)
{
    IrBlockId allocated = begin_if(
        lowering, ir_binary_integer(lowering->builder, IR_EQUAL, life_argument(lowering), LIFE_FLAG_OUTERMOST));
    store_place(lowering, self_cell(lowering),
                call_method(lowering, root_method(lowering, "NewInstance"), (IrValue[]){ current_self(lowering) }));
    end_if(lowering, allocated);

    IrBlockId end = begin_if(lowering, current_self(lowering)), landing = ir_new_landing(lowering->builder);
    IrVariable how_to_destroy = ir_new_variable(lowering->builder, lowering->word);
    ir_set(lowering->builder, how_to_destroy, ir_word(lowering->builder, LIFE_FLAG_IN_PLACE));
    IrBlockId outer = set_landing(lowering, landing);
    lower_statements(lowering);
    ir_set(lowering->builder, how_to_destroy, ir_word(lowering->builder, LIFE_FLAG_OUTERMOST));
    call_if_outermost(lowering, "AfterConstruction", 0);
    ir_jump(lowering->builder, end);
    set_landing(lowering, outer);

    ir_start_block(lowering->builder, landing);
    call_if_outermost(lowering, "Destroy", ir_get(lowering->builder, how_to_destroy));
    call_support(lowering, "pxx_resume", NULL, 0);
    end_if(lowering, end);
}

static void lower_class_destructor(Lowering *lowering)
{
    IrBlockId told = begin_if(lowering, ir_binary_integer(lowering->builder, IR_GREATER, life_argument(lowering), 0));
    call_method(lowering, root_method(lowering, "BeforeDestruction"), (IrValue[]){ current_self(lowering) });
    end_if(lowering, told);
    lower_statements(lowering);
    call_if_outermost(lowering, "FreeInstance", 0);
}

static IrValue vmt_offset(Lowering *lowering)
{
    return ir_word(lowering->builder, routine_subject(lowering->plan->body->routine)->structure->vmt_offset);
}

/* The first one that the object or its nearest ancestor declares, or NULL. */
static const Routine *find_destructor(const Type *type)
{
    for (; type; type = type->structure->parent) {
        VECTOR_EACH (member, &type->structure->members->symbols) {
            const Routine *routine = (*member)->kind == SYMBOL_ROUTINE ? symbol_routine(*member) : NULL;
            if (routine && routine->kind == ROUTINE_DESTRUCTOR && !routine->signature->parameters.count)
                return routine;
        }
    }
    return NULL;
}

/* Does nothing in a call through `inherited`. `destructor` may be NULL. */
static void undo_object_construction(Lowering *lowering, const Routine *destructor)
{
    IrBlockId end = begin_if(lowering, life_argument(lowering));
    if (destructor)
        call_method(lowering, destructor, (IrValue[]){ current_self(lowering), ir_word(lowering->builder, 0) });
    finalize_value(lowering, address_at(current_self(lowering), 0), routine_subject(lowering->plan->body->routine));
    CALL_SUPPORT(lowering, "pxx_construct_failed", current_self(lowering), life_argument(lowering),
                 vmt_offset(lowering));
    end_if(lowering, end);
}

static void lower_object_constructor(Lowering *lowering)
{
    IrValue self =
        CALL_SUPPORT(lowering, "pxx_construct", current_self(lowering), lowering->life.slot, vmt_offset(lowering));
    store_place(lowering, self_cell(lowering), self);
    IrBlockId end = begin_if(lowering, self), landing = ir_new_landing(lowering->builder);
    IrBlockId outer = set_landing(lowering, landing);
    lower_statements(lowering);
    ir_jump(lowering->builder, end);
    set_landing(lowering, outer);

    ir_start_block(lowering->builder, landing);
    undo_object_construction(lowering, find_destructor(routine_subject(lowering->plan->body->routine)));
    call_support(lowering, "pxx_resume", NULL, 0);
    end_if(lowering, end);
}

static void lower_object_destructor(Lowering *lowering)
{
    lower_statements(lowering);
    IrBlockId end = begin_if(lowering, life_argument(lowering));
    finalize_value(lowering, address_at(current_self(lowering), 0), routine_subject(lowering->plan->body->routine));
    CALL_SUPPORT(lowering, "pxx_destruct", current_self(lowering), life_argument(lowering), vmt_offset(lowering));
    end_if(lowering, end);
}

static void lower_safecall(Lowering *lowering)
{
    const Body *body = lowering->plan->body;
    IrBlockId landing = ir_new_landing(lowering->builder), end = ir_new_block(lowering->builder);
    lowering->status = ir_new_variable(lowering->builder, IR_I32);
    IrBlockId outer = set_landing(lowering, landing);
    lower_statements(lowering);
    ir_jump(lowering->builder, end);
    set_landing(lowering, outer);
    ir_start_block(lowering->builder, landing);
    bool has_instance = body->self && body->self->symbol.type->kind == TYPE_CLASS;
    IrValue instance =
        has_instance ? load_place(lowering, variable_place(lowering, body->self)) : ir_word(lowering->builder, 0);
    ir_set(lowering->builder, lowering->status, CALL_SUPPORT(lowering, "pxx_handle_in_safecall", instance));
    ir_start_block(lowering->builder, end);
}

void lower_life_cycle(Lowering *lowering)
{
    bool is_constructor = lowering->plan->body->routine->kind == ROUTINE_CONSTRUCTOR;
    switch (lowering->shape->life_cycle) {
    case LIFE_CYCLE_CLASS:
        return is_constructor ? lower_class_constructor(lowering) : lower_class_destructor(lowering);
    case LIFE_CYCLE_OBJECT:
        return is_constructor ? lower_object_constructor(lowering) : lower_object_destructor(lowering);
    case LIFE_CYCLE_NONE:
        return lowering->shape->is_safecall ? lower_safecall(lowering) : lower_statements(lowering);
    }
}

void lower_fail(Lowering *lowering)
{
    if (lowering->shape->life_cycle == LIFE_CYCLE_CLASS)
        call_if_outermost(lowering, "FreeInstance", 0);
    else if (lowering->shape->life_cycle == LIFE_CYCLE_OBJECT)
        undo_object_construction(lowering, NULL);
    if (lowering->shape->life_cycle)
        store_place(lowering, self_cell(lowering), ir_word(lowering->builder, 0));
    jump_out(lowering, lowering->on_exit);
}
