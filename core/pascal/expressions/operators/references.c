/* Pointer arithmetic, and comparing the things that are addresses. */
#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/operators/operators.h"

static Ordinal stride(const Type *pointer)
{
    return pointer->kind == TYPE_NIL || !pointer->element || pointer->element->kind == TYPE_VOID
               ? 1
               : pointer->element->size;
}

static bool is_plain_constant(const Expression *operand)
{
    return is_constant(operand) && !is_text_constant(operand);
}

/* A zero-based array of characters stands for its address. */
static Expression *as_pointer(Parser *parser, Expression *operand)
{
    const Type *type = operand->type;
    if (is_character_array(type) && type->low == 0)
        return expression_address(parser, operand,
                                  has_wide_characters(type) ? parser->types->pwidechar : parser->types->pchar);
    return operand;
}

static Expression *offset_pointer(Parser *parser, Operator which, Expression *pointer, Expression *count)
{
    const Type *size = parser->types->native_signed;
    count = convert_ordinal(parser, count, size);
    Expression *bytes = count;
    if (is_constant(count)) {
        bytes = expression_ordinal(parser, size, ordinal_wrap(size, count->constant.ordinal * stride(pointer->type)),
                                   count->position);
    } else if (stride(pointer->type) != 1) {
        bytes = node_binary(parser, OPERATOR_MULTIPLY, count,
                            expression_ordinal(parser, size, stride(pointer->type), count->position), size);
        bytes->flags &= ~EXPRESSION_CHECKS_OVERFLOW;
    }
    if (is_plain_constant(pointer) && is_constant(bytes)) {
        Ordinal offset = which == OPERATOR_ADD ? bytes->constant.ordinal : -bytes->constant.ordinal;
        return expression_ordinal(parser, pointer->type,
                                  ordinal_wrap(pointer->type, pointer->constant.ordinal + offset), pointer->position);
    }
    Expression *moved = node_binary(parser, which, pointer, bytes, pointer->type);
    moved->flags &= ~EXPRESSION_CHECKS_OVERFLOW;
    return moved;
}

static bool pointers_are_related(const Type *a, const Type *b)
{
    return is_untyped_pointer(a) || is_untyped_pointer(b) || types_are_equal(a, b);
}

static bool may_be_ordered(const Type *left, const Type *right)
{
    bool are_pointers = (left->kind == TYPE_POINTER || left->kind == TYPE_NIL) &&
                        (right->kind == TYPE_POINTER || right->kind == TYPE_NIL);
    return are_pointers && pointers_are_related(left, right);
}

static Expression *pointer_difference(Parser *parser, const Operation *operation, Expression *left, Expression *right)
{
    const Type *size = parser->types->native_signed;
    Ordinal unit = is_untyped_pointer(right->type) ? 1 : stride(left->type);
    Expression *bytes = expression_binary(parser, OPERATOR_SUBTRACT, expression_reinterpret(parser, left, size),
                                          expression_reinterpret(parser, right, size), operation->position);
    bytes->flags &= ~EXPRESSION_CHECKS_OVERFLOW;
    return unit <= 1
               ? bytes
               : expression_binary(parser, OPERATOR_DIV, bytes,
                                   expression_ordinal(parser, size, unit, operation->position), operation->position);
}

static Expression *pointer_arithmetic(Parser *parser, const Operation *operation)
{
    Expression *left = as_pointer(parser, operation->left), *right = as_pointer(parser, operation->right);
    bool left_counts = left->type->kind == TYPE_POINTER && allows_pointer_math(parser, left->type);
    bool right_counts = right->type->kind == TYPE_POINTER && allows_pointer_math(parser, right->type);
    if (left_counts && is_integer(right->type))
        return offset_pointer(parser, operation->which, left, right);
    if (operation->which == OPERATOR_ADD)
        return right_counts && is_integer(left->type) ? offset_pointer(parser, OPERATOR_ADD, right, left) : NULL;
    if (may_be_ordered(left->type, right->type))
        return pointer_difference(parser, operation, left, right);
    return NULL;
}

static bool are_kin(const Type *a, const Type *b)
{
    return type_inherits(type_root(a), type_root(b)) || type_inherits(type_root(b), type_root(a));
}

/* Whether a reference may be compared with an untyped pointer. */
static bool compares_with_pointer(const Parser *parser, const Type *type, const Type *pointer)
{
    /* In Delphi's style, a procedure without parameters would be called. */
    if (type->kind == TYPE_PROCEDURE && parser_has_feature(parser, FEATURE_CLASSIC_PROCVARS) &&
        !type->signature->parameters.count)
        return false;
    if (pointer->kind == TYPE_NIL)
        return type->kind == TYPE_PROCEDURE || (is_reference(type) && !is_long_string(type));
    if (type->kind == TYPE_CLASS || type->kind == TYPE_INTERFACE)
        return parser_mode(parser) == MODE_DELPHI;
    return type->kind == TYPE_POINTER || type->kind == TYPE_NIL;
}

static bool may_be_equal(const Parser *parser, const Type *left, const Type *right)
{
    if (is_untyped_pointer(left) || is_untyped_pointer(right))
        return is_untyped_pointer(right) ? compares_with_pointer(parser, left, right)
                                         : compares_with_pointer(parser, right, left);
    if (left->kind != right->kind)
        return false;
    switch (left->kind) {
    case TYPE_CLASS:
    case TYPE_INTERFACE:
        return are_kin(left, right);
    case TYPE_CLASS_REFERENCE:
        return are_kin(left->element, right->element);
    case TYPE_POINTER:
        return types_are_equal(left, right) ||
               (left->element->structure && right->element->structure && are_kin(left->element, right->element));
    case TYPE_DYNAMIC_ARRAY:
    case TYPE_PROCEDURE:
        return types_are_equal(left, right) || types_are_equal(right, left);
    default:
        return false;
    }
}

/* Of a method pointer only the code is compared, as in FPC. */
static Expression *address_in(Parser *parser, Expression *operand)
{
    const Type *pointer = parser->types->pointer;
    return operand->type->kind == TYPE_PROCEDURE ? procedure_code(parser, operand, pointer)
                                                 : expression_reinterpret(parser, operand, pointer);
}

Expression *reference_binary(Parser *parser, const Operation *operation)
{
    if (operation->which == OPERATOR_ADD || operation->which == OPERATOR_SUBTRACT)
        return pointer_arithmetic(parser, operation);
    if (!operator_compares(operation->which))
        return NULL;
    Expression *left = operation->left, *right = operation->right;
    if (right->type->kind == TYPE_NIL || right->type->kind == TYPE_POINTER)
        left = as_pointer(parser, left);
    else if (left->type->kind == TYPE_POINTER)
        right = as_pointer(parser, right);
    if (left->type->kind == TYPE_CLASS && right->type->kind == TYPE_INTERFACE &&
        type_find_interface(left->type, right->type))
        left = conversion_apply(parser, left, right->type);
    else if (right->type->kind == TYPE_CLASS && left->type->kind == TYPE_INTERFACE &&
             type_find_interface(right->type, left->type))
        right = conversion_apply(parser, right, left->type);
    if (operator_tests_equality(operation->which) ? !may_be_equal(parser, left->type, right->type)
                                                  : !may_be_ordered(left->type, right->type))
        return NULL;
    if (is_plain_constant(left) && is_plain_constant(right))
        return fold_comparison(parser, operation,
                               (left->constant.ordinal > right->constant.ordinal) -
                                   (left->constant.ordinal < right->constant.ordinal));
    return operation_node(parser, operation, address_in(parser, left), address_in(parser, right));
}
