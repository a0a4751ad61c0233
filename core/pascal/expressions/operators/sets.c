/* Operators on sets, and `in`. */
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/operators/operators.h"

/* Whether the operand is a set, or a list that can be one. */
static bool can_be_set(const Expression *operand)
{
    if (operand->kind != EXPRESSION_LIST)
        return operand->type->kind == TYPE_SET;
    VECTOR_EACH (item, &operand->items)
        if ((*item)->kind != EXPRESSION_CANDIDATES && !type_is_ordinal((*item)->type))
            return false;
    return true;
}

static bool have_related_elements(const Type *a, const Type *b)
{
    return !a->element || !b->element || ordinals_are_related(a->element, b->element);
}

static Expression *membership(Parser *parser, const Operation *operation)
{
    Expression *element = operation->left;
    if (!type_is_ordinal(element->type) || !can_be_set(operation->right))
        return NULL;
    Expression *set = expression_settle(parser, operation->right);
    if (is_error(set))
        return set;
    if (set->type->element && !ordinals_are_related(element->type, set->type->element))
        return NULL;
    if (element->type->kind == TYPE_BOOLEAN)
        element = conversion_apply(parser, element, parser->types->boolean);
    /* Turbo Pascal tests only the lowest byte of a number. */
    if (is_integer(element->type) && parser_mode(parser) == MODE_TP)
        element = convert_ordinal(parser, element, parser->types->byte);
    if (is_constant(set) && is_constant(element))
        return expression_boolean(parser, set_contains(set->constant.set, element->constant.ordinal),
                                  element->position);
    return node_binary(parser, OPERATOR_IN, element, set, parser->types->boolean);
}

/* Whether every element that the operand can have is one of `type`. */
static bool fits_in(const Expression *set, const Type *type)
{
    if (!set->type->element || !type->element)
        return !set->type->element;
    if (!is_constant(set) || range_includes(type, set->type))
        return range_includes(type, set->type);
    for (int element = 0; element < SET_ELEMENTS; element++)
        if (set_contains(set->constant.set, element) && !range_contains(type, element))
            return false;
    return true;
}

static const Type *common_type(Parser *parser, const Expression *left, const Expression *right)
{
    if (fits_in(right, left->type) && !(is_constant(left) && fits_in(left, right->type)))
        return left->type;
    if (fits_in(left, right->type))
        return right->type;
    const Type *a = left->type, *b = right->type;
    return type_set_of(
        parser, type_subrange(parser, type_root(a->element), MINIMUM(a->low, b->low), MAXIMUM(a->high, b->high)));
}

static Expression *fold(Parser *parser, const Operation *operation, const Type *type, const uint8_t *left,
                        const uint8_t *right)
{
    Operator which = operation->which;
    uint8_t result[SET_BYTES], only_left = 0, only_right = 0;
    for (size_t i = 0; i < SET_BYTES; i++) {
        only_left |= left[i] & ~right[i];
        only_right |= right[i] & ~left[i];
        result[i] = which == OPERATOR_ADD        ? left[i] | right[i]
                    : which == OPERATOR_MULTIPLY ? left[i] & right[i]
                    : which == OPERATOR_SUBTRACT ? left[i] & ~right[i]
                                                 : left[i] ^ right[i];
    }
    Position position = operation->left->position;
    if (!operator_compares(which))
        return constant_set(parser, type, result, position);
    if (only_left && only_right)
        return expression_boolean(parser, which == OPERATOR_NOT_EQUAL, position);
    return fold_comparison(parser, operation, only_left - only_right);
}

static bool applies_to_sets(Operator which)
{
    return which <= OPERATOR_MULTIPLY || which == OPERATOR_SYMMETRIC_DIFFERENCE || operator_tests_equality(which) ||
           which == OPERATOR_LESS_EQUAL || which == OPERATOR_GREATER_EQUAL;
}

/* Two lists that cannot be sets are joined, for the array that they are about to become. */
static Expression *join_lists(Parser *parser, const Operation *operation)
{
    if (operation->which != OPERATOR_ADD || operation->left->kind != EXPRESSION_LIST ||
        operation->right->kind != EXPRESSION_LIST || !parser_has_feature(parser, FEATURE_ARRAY_OPERATORS))
        return NULL;
    VECTOR_EACH (item, &operation->right->items)
        VECTOR_PUSH(parser->arena, &operation->left->items, *item);
    return operation->left;
}

Expression *set_binary(Parser *parser, const Operation *operation)
{
    if (operation->which == OPERATOR_IN)
        return membership(parser, operation);
    if (!applies_to_sets(operation->which) || !can_be_set(operation->left) || !can_be_set(operation->right))
        return join_lists(parser, operation);
    Expression *left = expression_settle(parser, operation->left), *right = expression_settle(parser, operation->right);
    if (is_error(left) || is_error(right))
        return expression_error(parser, operation->position);
    if (!have_related_elements(left->type, right->type))
        return NULL;
    const Type *type = common_type(parser, left, right);
    if (is_constant(left) && is_constant(right))
        return fold(parser, operation, type, left->constant.set, right->constant.set);
    return operation_node(parser, operation, conversion_apply(parser, left, type),
                          conversion_apply(parser, right, type));
}
