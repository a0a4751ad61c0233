/* expressions.c: scalar values and conditions. */
#include "core/backend/target.h"
#include "core/pascal/lower/code/assembler.h"
#include "core/pascal/lower/code/control.h"
#include "core/pascal/lower/code/values.h"

enum { DEEPEST_SIMPLE_EXPRESSION = 6 };

static bool is_simple_within(const Expression *node, uint32_t depth)
{
    if (!depth)
        return false;
    switch (node->kind) {
    case EXPRESSION_CONSTANT:
    case EXPRESSION_VARIABLE:
    case EXPRESSION_CLASS:
        return true;
    case EXPRESSION_FIELD:
    case EXPRESSION_DEREFERENCE:
    case EXPRESSION_ADDRESS:
        return is_simple_within(node->left, depth - 1);
    case EXPRESSION_CONVERT:
        return (node->operation <= CONVERT_REAL || node->operation == CONVERT_OPEN_ARRAY) &&
               is_simple_within(node->left, depth - 1);
    case EXPRESSION_BINARY:
    case EXPRESSION_INDEX:
        return (node->kind == EXPRESSION_INDEX || node->type->kind == TYPE_INTEGER) &&
               is_simple_within(node->left, depth - 1) && is_simple_within(node->right, depth - 1);
    default:
        return false;
    }
}

bool expression_is_simple(const Expression *node)
{
    return is_simple_within(node, DEEPEST_SIMPLE_EXPRESSION);
}

void lower_operands(Lowering *lowering, Expression *const *operands, uint32_t count, bool backwards,
                    IrValue (*lower)(Lowering *, const Expression *), IrValue *values)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t at = backwards ? count - 1 - i : i;
        values[at] = expression_is_simple(operands[at]) ? 0 : lower(lowering, operands[at]);
    }
    for (uint32_t i = 0; i < count; i++)
        if (!values[i])
            values[i] = lower(lowering, operands[i]);
}

void lower_sequence(Lowering *lowering, const Expression *node)
{
    lowering->sequence_depth++;
    lower_statement(lowering, node->statement);
    lowering->sequence_depth--;
}

static IrValue lower_constant(Lowering *lowering, const Expression *node)
{
    const Type *type = node->type;
    IrType scalar = scalar_of(lowering, type);
    if (ir_type_is_float(scalar))
        return ir_float(lowering->builder, scalar, node->constant.real);
    if (type->kind == TYPE_SET)
        return lower_small_set(lowering, node);
    if (type_is_ordinal(type) || type->kind == TYPE_REAL)
        return ir_integer(lowering->builder, scalar, (int64_t)node->constant.ordinal);
    return static_value(lowering, constant_pointer(lowering->emitter, node));
}

static IrValue lower_conditional(Lowering *lowering, const Expression *node)
{
    IrVariable result = ir_new_variable(lowering->builder, scalar_of(lowering, node->type));
    IrBlockId if_true = ir_new_block(lowering->builder), if_false = ir_new_block(lowering->builder),
              end = ir_new_block(lowering->builder);
    lower_condition(lowering, node->condition, if_true, if_false);
    ir_start_block(lowering->builder, if_true);
    ir_set(lowering->builder, result, lower_scalar(lowering, node->left));
    ir_jump(lowering->builder, end);
    ir_start_block(lowering->builder, if_false);
    ir_set(lowering->builder, result, lower_scalar(lowering, node->right));
    ir_start_block(lowering->builder, end);
    return ir_get(lowering->builder, result);
}

static IrValue lower_high(Lowering *lowering, const Expression *operand)
{
    if (operand->type->kind == TYPE_DYNAMIC_ARRAY)
        return dynamic_array_high(lowering, lower_scalar(lowering, operand));
    if (operand->type->kind == TYPE_OPEN_ARRAY)
        return lower_elements(lowering, operand, operand->type, ACCESS_READ).high;
    return open_high(lowering, operand->variable);
}

static IrValue lower_length(Lowering *lowering, const Expression *operand)
{
    if (operand->type->kind == TYPE_SHORT_STRING)
        return ir_resize(lowering->builder, lowering->word,
                         ir_load(lowering->builder, IR_I8, lower_address(lowering, operand, ACCESS_READ)), false);
    if (type_is_string(operand->type))
        return string_length(lowering, lower_scalar(lowering, operand));
    return ir_binary_integer(lowering->builder, IR_ADD, lower_high(lowering, operand), 1);
}

static IrValue lower_primitive(Lowering *lowering, const Expression *node)
{
    switch ((Primitive)node->operation) {
    case PRIMITIVE_LENGTH:
        return ir_resize(lowering->builder, scalar_of(lowering, node->type), lower_length(lowering, node->left), true);
    case PRIMITIVE_HIGH:
        return ir_resize(lowering->builder, scalar_of(lowering, node->type), lower_high(lowering, node->left), true);
    case PRIMITIVE_ABS:
        return lower_absolute(lowering, node);
    case PRIMITIVE_DEFAULT:
        return ir_zero(lowering->builder, scalar_of(lowering, node->type));
    case PRIMITIVE_INCLUDE:
    case PRIMITIVE_EXCLUDE:
        lower_set_update(lowering, node);
        return 0;
    case PRIMITIVE_INITIALIZE:
        initialize_value(lowering, lower_address(lowering, node->left, ACCESS_WRITE), node->left->type);
        return 0;
    case PRIMITIVE_FINALIZE:
        finalize_value(lowering, lower_address(lowering, node->left, ACCESS_WRITE), node->left->type);
        return 0;
    case PRIMITIVE_CLASS_OF:
        if (node->left->type->kind == TYPE_OBJECT)
            return load_vmt(lowering, lower_address_value(lowering, node->left, ACCESS_READ), node->left->type);
        return load_vmt(lowering, lower_scalar(lowering, node->left), node->left->type);
    case PRIMITIVE_ENUM_NAMES:
        return static_value(lowering, enumeration_names(lowering->emitter, node->named));
    case PRIMITIVE_LABEL_ADDRESS: /* Only assembler can use it; else the routine's is the nearest thing. */
        return ir_symbol(lowering->builder, node->label->is_named_in_assembler
                                                ? label_link(node->label)
                                                : routine_link(node->label->body->routine));
    }
    UNREACHABLE();
}

static bool is_variant_operation(const Expression *node)
{
    return (node->kind == EXPRESSION_UNARY || node->kind == EXPRESSION_BINARY) &&
           node->left->type->kind == TYPE_VARIANT;
}

static IrValue compute_scalar(Lowering *lowering, const Expression *node)
{
    IrValue context;
    if (expression_is_built(lowering, node))
        return load_place(lowering, lower_place(lowering, node, ACCESS_READ));
    switch (node->kind) {
    case EXPRESSION_CONSTANT:
        return lower_constant(lowering, node);
    case EXPRESSION_VARIABLE:
    case EXPRESSION_FIELD:
    case EXPRESSION_INDEX:
    case EXPRESSION_DEREFERENCE:
        return load_place(lowering, lower_place(lowering, node, ACCESS_READ));
    case EXPRESSION_ADDRESS:
        return lower_address_value(lowering, node->left, node->flags & EXPRESSION_IS_HELD ? ACCESS_WRITE : ACCESS_READ);
    case EXPRESSION_ROUTINE:
        return lower_routine_value(lowering, node, &context);
    case EXPRESSION_CLASS:
        return ir_symbol(lowering->builder, vmt_name(node->named));
    case EXPRESSION_TYPE_INFO:
        return static_value(lowering, type_info(lowering->emitter, node->named));
    case EXPRESSION_UNARY:
        return lower_unary(lowering, node);
    case EXPRESSION_BINARY:
        return is_variant_operation(node) ? lower_call(lowering, variant_operation(lowering, node))
                                          : lower_binary(lowering, node);
    case EXPRESSION_CONVERT:
        return lower_conversion(lowering, node);
    case EXPRESSION_CALL:
        return lower_call(lowering, node);
    case EXPRESSION_PRIMITIVE:
        return lower_primitive(lowering, node);
    case EXPRESSION_SET:
        return lower_small_set(lowering, node);
    case EXPRESSION_SEQUENCE:
        lower_sequence(lowering, node);
        return lower_scalar(lowering, node->left);
    case EXPRESSION_CONDITIONAL:
        return lower_conditional(lowering, node);
    default:
        fail(FAILURE_INTERNAL, "line %u: an expression of kind %d has no scalar value", node->position.line,
             node->kind);
    }
}

static bool is_real(const Expression *node)
{
    return node && node->type && node->type->kind == TYPE_REAL;
}

/* Arm's floating-point units only note an exception. With -CE, each operation on reals is followed by a look. */
static bool needs_float_check(const Lowering *lowering, const Expression *node)
{
    if (!lowering->plan || !switches_have(&lowering->plan->body->switches, SWITCH_FLOAT_CHECKS) ||
        !lowering->emitter->options->target->lacks_float_traps)
        return false;
    if (node->kind == EXPRESSION_BINARY || node->kind == EXPRESSION_CONVERT)
        return is_real(node) || is_real(node->left);
    return node->kind == EXPRESSION_CALL || node->kind == EXPRESSION_PRIMITIVE;
}

IrValue lower_scalar(Lowering *lowering, const Expression *node)
{
    IrValue value = compute_scalar(lowering, node);
    if (needs_float_check(lowering, node))
        call_support(lowering, "pxx_check_float_status", NULL, 0);
    return value;
}

IrValue lower_word(Lowering *lowering, const Expression *node)
{
    const Home *home = node->kind == EXPRESSION_VARIABLE ? own_home(lowering, node->variable) : NULL;
    if (home && home->widened)
        return ir_get(lowering->builder, home->widened);
    return ir_resize(lowering->builder, lowering->word, lower_scalar(lowering, node), type_is_signed(node->type));
}

void lower_discarded(Lowering *lowering, const Expression *node)
{
    if (node->kind == EXPRESSION_SEQUENCE) {
        lower_sequence(lowering, node);
        if (node->left)
            lower_discarded(lowering, node->left);
    } else if (expression_is_built(lowering, node)) {
        finalize_value(lowering, build_in_temporary(lowering, node), node->type);
    } else if (scalar_of(lowering, node->type) || node->kind == EXPRESSION_CALL || node->kind == EXPRESSION_PRIMITIVE) {
        lower_scalar(lowering, node);
    } else {
        lower_place(lowering, node, ACCESS_READ);
    }
}

/* ---- Booleans */

IrValue truth_to_boolean(Lowering *lowering, IrValue truth, const Type *type)
{
    IrValue value = ir_resize(lowering->builder, scalar_of(lowering, type), truth, false);
    return type_has(type, TYPE_IS_C_BOOLEAN) ? ir_unary(lowering->builder, IR_NEGATE, value) : value;
}

IrValue lower_truth(Lowering *lowering, const Expression *node)
{
    return is_not_zero(lowering, lower_scalar(lowering, node));
}

void lower_condition(Lowering *lowering, const Expression *node, IrBlockId if_true, IrBlockId if_false)
{
    bool is_and = node->operation == OPERATOR_AND_THEN;
    if (node->kind == EXPRESSION_BINARY && (is_and || node->operation == OPERATOR_OR_ELSE)) {
        IrBlockId second = ir_new_block(lowering->builder);
        lower_condition(lowering, node->left, is_and ? second : if_true, is_and ? if_false : second);
        ir_start_block(lowering->builder, second);
        lower_condition(lowering, node->right, if_true, if_false);
    } else if (node->kind == EXPRESSION_UNARY && node->operation == OPERATOR_NOT) {
        lower_condition(lowering, node->left, if_false, if_true);
    } else if (node->kind == EXPRESSION_CONVERT && node->operation == CONVERT_BOOLEAN) {
        lower_condition(lowering, node->left, if_true, if_false);
    } else if (node->kind == EXPRESSION_SEQUENCE) {
        lower_sequence(lowering, node);
        lower_condition(lowering, node->left, if_true, if_false);
    } else {
        ir_branch(lowering->builder, lower_scalar(lowering, node), if_true, if_false);
    }
}
