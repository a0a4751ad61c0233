/* assign.c: assignment, and building values in their destinations. */
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/lower/code/values.h"

static bool conversion_is_built(Lowering *lowering, const Expression *node)
{
    switch ((Conversion)node->operation) {
    case CONVERT_STRING:
        return !string_conversion_is_free(node);
    case CONVERT_TO_CHARS:
    case CONVERT_DYNAMIC_ARRAY:
    case CONVERT_TO_VARIANT:
    case CONVERT_FROM_VARIANT:
        return true;
    case CONVERT_SET:
    case CONVERT_PROCEDURE:
        return !scalar_of(lowering, node->type);
    default:
        return false;
    }
}

bool only_renames_type(const Expression *node)
{
    if (node->kind != EXPRESSION_CONVERT || node->type->kind != node->left->type->kind)
        return false;
    if (node->operation == CONVERT_STRING)
        return string_conversion_is_free(node);
    return node->operation == CONVERT_REINTERPRET && node->type->size == node->left->type->size &&
           (type_is_string(node->type) || types_are_equal(node->type, node->left->type));
}

bool expression_is_built(Lowering *lowering, const Expression *node)
{
    switch (node->kind) {
    case EXPRESSION_CALL:
        return call_is_built(lowering, node);
    case EXPRESSION_CONVERT:
        return conversion_is_built(lowering, node);
    case EXPRESSION_UNARY:
    case EXPRESSION_BINARY:
    case EXPRESSION_ARRAY:
        return type_is_managed(node->type) || !scalar_of(lowering, node->type);
    case EXPRESSION_ROUTINE:
    case EXPRESSION_SET:
    case EXPRESSION_RECORD:
    case EXPRESSION_CONDITIONAL:
        return !scalar_of(lowering, node->type);
    case EXPRESSION_PRIMITIVE:
        return node->operation == PRIMITIVE_DEFAULT && !scalar_of(lowering, node->type);
    default:
        return false;
    }
}

static Place destination_place(Lowering *lowering, Destination *destination)
{
    if (!destination->is_found)
        destination->place = lower_place(lowering, destination->target, ACCESS_WRITE);
    destination->is_found = true;
    return destination->place;
}

IrAddress destination_address(Lowering *lowering, Destination *destination)
{
    Place place = destination_place(lowering, destination);
    ASSERT(place.kind == PLACE_MEMORY);
    return place.address;
}

IrValue destination_value(Lowering *lowering, Destination *destination)
{
    return ir_address_value(lowering->builder, destination_address(lowering, destination));
}

static void assign(Lowering *lowering, Destination *destination, const Expression *value);

/* A method pointer, or a nested routine with its frame. */
static void build_procedure(Lowering *lowering, Destination *destination, const Expression *node)
{
    IrValue context = ir_word(lowering->builder, 0), code;
    if (node->kind == EXPRESSION_ROUTINE)
        code = lower_routine_value(lowering, node, &context);
    else if (scalar_of(lowering, node->left->type))
        code = lower_scalar(lowering, node->left);
    else
        return assign(lowering, destination, node->left);
    IrAddress address = destination_address(lowering, destination);
    ir_store(lowering->builder, address, code);
    ir_store(lowering->builder, address_plus(address, lowering->word_bytes), context);
}

static void build_default(Lowering *lowering, Destination *destination, const Type *type)
{
    bool needs_copy = has_management_operators(type);
    IrAddress address =
        needs_copy ? scratch_memory(lowering, type->size, type->alignment) : destination_address(lowering, destination);
    if (!needs_copy)
        finalize_value(lowering, address, type);
    address.alignment = address.alignment ? address.alignment : assured_alignment(type);
    if (type->size)
        ir_clear(lowering->builder, address, type->kind == TYPE_SHORT_STRING && destination->target ? 1 : type->size);
    if (needs_copy)
        copy_value(lowering, destination_address(lowering, destination), address, type);
}

static void build_conditional(Lowering *lowering, Destination *destination, const Expression *node)
{
    IrBlockId if_true = ir_new_block(lowering->builder), if_false = ir_new_block(lowering->builder),
              end = ir_new_block(lowering->builder);
    destination_place(lowering, destination);
    lower_condition(lowering, node->condition, if_true, if_false);
    ir_start_block(lowering->builder, if_true);
    assign(lowering, destination, node->left);
    ir_jump(lowering->builder, end);
    ir_start_block(lowering->builder, if_false);
    assign(lowering, destination, node->right);
    ir_start_block(lowering->builder, end);
}

static void build_by_type(Lowering *lowering, Destination *destination, const Expression *node)
{
    switch (node->type->kind) {
    case TYPE_SET:
        return build_set(lowering, destination, node);
    case TYPE_PROCEDURE:
        return build_procedure(lowering, destination, node);
    case TYPE_VARIANT:
        return assign(lowering, destination, variant_operation(lowering, node));
    case TYPE_RECORD:
    case TYPE_OBJECT: {
        IrAddress constant = static_address(lowering, constant_in_memory(lowering->emitter, node, node->type));
        return copy_value(lowering, destination_address(lowering, destination), constant, node->type);
    }
    default:
        if (type_is_string(node->type) || (node->kind == EXPRESSION_CONVERT && node->operation == CONVERT_TO_CHARS))
            return build_string(lowering, destination, node);
        return build_array(lowering, destination, node);
    }
}

static void build(Lowering *lowering, Destination *destination, const Expression *node)
{
    if (node->kind == EXPRESSION_CALL && node->call->life == LIFE_ALLOCATES && type_is_managed(node->type))
        finalize_value(lowering, destination_address(lowering, destination), node->type);
    if (node->kind == EXPRESSION_CALL)
        build_call(lowering, destination, node);
    else if (node->kind == EXPRESSION_PRIMITIVE)
        build_default(lowering, destination, node->type);
    else if (node->kind == EXPRESSION_CONDITIONAL)
        build_conditional(lowering, destination, node);
    else if (node->kind == EXPRESSION_CONVERT && node->operation >= CONVERT_TO_VARIANT)
        build_variant_conversion(lowering, destination, node);
    else
        build_by_type(lowering, destination, node);
}

/* Many functions take their Result to start empty, so they never get what an earlier statement left. A constructor's
 * is always emptied, and programs can tell when an interface or a record with operators is finalised. */
static bool wants_empty_result(const Expression *node)
{
    const Type *type = node->type;
    return node->kind == EXPRESSION_CALL && node->call->life == LIFE_NONE && type_is_managed(type) &&
           type->kind != TYPE_INTERFACE && type->kind != TYPE_VARIANT && !has_management_operators(type);
}

IrAddress build_in_temporary(Lowering *lowering, const Expression *node)
{
    IrAddress address = temporary_for(lowering, node->type);
    if (wants_empty_result(node))
        empty_temporary(lowering, address, node->type);
    build(lowering, &(Destination){ .place = memory_place(address, node->type), .is_found = true, .is_private = true },
          node);
    return address;
}

/* Takes over the temporary's reference. An interface stays in its temporary, as in FPC, where programs can tell. */
static void move_result(Lowering *lowering, Destination *destination, const Expression *call)
{
    IrAddress temporary = build_in_temporary(lowering, call);
    IrAddress address = destination_address(lowering, destination);
    IrValue old = ir_load(lowering->builder, lowering->word, address);
    ir_store(lowering->builder, address, ir_load(lowering->builder, lowering->word, temporary));
    ir_store(lowering->builder, temporary, old);
    finalize_value(lowering, temporary, call->type);
}

static bool can_build_in(Lowering *lowering, Destination *destination, const Expression *value)
{
    bool reads_while_writing =
        value->kind == EXPRESSION_CALL || (value->kind == EXPRESSION_ARRAY && value->type->kind == TYPE_ARRAY);
    const Type *type = destination->target ? destination->target->type : destination->place.type;
    if (!expression_is_built(lowering, value) || (reads_while_writing && !destination->is_private))
        return false;
    if (value->type->kind != TYPE_SHORT_STRING)
        return value->kind != EXPRESSION_CALL || value->call->life == LIFE_NONE || !has_management_operators(type);
    /* A call fills its whole result; anything else is cut to the destination's capacity. */
    return value->kind == EXPRESSION_CALL ? type->high >= value->type->high && !type_is_open(type)
                                          : type->high <= value->type->high;
}

static void assign(Lowering *lowering, Destination *destination, const Expression *value)
{
    const Type *type = value->type;
    if (value->kind == EXPRESSION_SEQUENCE) {
        lower_sequence(lowering, value);
        assign(lowering, destination, value->left);
    } else if (only_renames_type(value)) {
        assign(lowering, destination, value->left);
    } else if (can_build_in(lowering, destination, value)) {
        build(lowering, destination, value);
    } else if (type->kind == TYPE_SHORT_STRING) {
        assign_short_string(lowering, destination, value);
    } else if (!scalar_of(lowering, type)) {
        IrAddress source = lower_address(lowering, value, ACCESS_READ);
        copy_value(lowering, destination_address(lowering, destination), source, type);
    } else if (!type_is_managed(type)) {
        IrValue scalar = lower_scalar(lowering, value);
        store_place(lowering, destination_place(lowering, destination), scalar);
    } else if (value->kind == EXPRESSION_CALL && type->kind != TYPE_INTERFACE && call_is_built(lowering, value)) {
        move_result(lowering, destination, value);
    } else {
        IrValue reference = lower_scalar(lowering, value);
        assign_reference(lowering, destination_address(lowering, destination), reference, type);
    }
}

static bool may_run_nested_routine(const Expression *node)
{
    while (node->kind == EXPRESSION_CONVERT)
        node = node->left;
    if (node->kind != EXPRESSION_CALL || node->call->signature->context == CONTEXT_FRAME)
        return true;
    VECTOR_EACH (argument, &node->call->arguments)
        if ((*argument)->type->kind == TYPE_PROCEDURE || (*argument)->kind == EXPRESSION_ROUTINE)
            return true;
    return false;
}

/* A function may write its result straight into a variable that it has no way to read. */
static bool is_private(Lowering *lowering, const Expression *target, const Expression *value)
{
    const Home *home = target->kind == EXPRESSION_VARIABLE ? own_home(lowering, target->variable) : NULL;
    if (!home || home->escapes || target->variable->passing != PASS_VALUE || lowering->plan->has_assembler)
        return false;
    return !(home->is_captured && may_run_nested_routine(value)) && !expression_mentions(value, target->variable);
}

void lower_assignment(Lowering *lowering, const Expression *target, const Expression *value)
{
    Destination destination = { .target = target };
    if (!expression_is_simple(target))
        destination_place(lowering, &destination);
    if (scalar_of(lowering, target->type) && !type_is_managed(target->type)) {
        IrValue scalar = lower_scalar(lowering, value);
        store_place(lowering, destination_place(lowering, &destination), scalar);
    } else {
        destination.is_private = is_private(lowering, target, value);
        assign(lowering, &destination, value);
    }
}

void lower_into(Lowering *lowering, IrAddress address, const Type *type, const Expression *value)
{
    assign(lowering, &(Destination){ .place = memory_place(address, type), .is_found = true, .is_private = true },
           value);
}
