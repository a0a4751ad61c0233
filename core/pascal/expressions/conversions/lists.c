/* `[...]` as a set or an array, and the promotion of arguments that have no declared type. */
#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/conversions/conversions.h"

/* ---- Sets */

/* The type that an item has as a set's element. */
static const Type *item_type(Parser *parser, const Expression *item)
{
    if (item->kind == EXPRESSION_CANDIDATES) {
        const Type *result = item->pending->is_address ? NULL : candidates_result(parser, item);
        return result ? result : parser->types->void_type;
    }
    return is_called_implicitly(parser, item) ? item->type->signature->result : item->type;
}

static Rank set_rank(Parser *parser, const Expression *list, const Type *set)
{
    if (!list->items.count)
        return RANK_STEP_1;
    VECTOR_EACH (item, &list->items)
        if (!set->element || !ordinals_are_related(item_type(parser, *item), set->element))
            return RANK_NONE;
    return RANK_EQUAL;
}

static Expression *set_element(Parser *parser, Expression *item, const Type *element)
{
    Expression *value = expression_value(parser, item);
    if (is_error(value))
        return value;
    if (!type_is_ordinal(value->type))
        return refuse(parser, value->position, "Ordinal expression expected");
    if (!ordinals_are_related(value->type, element))
        return refuse(parser, value->position, "Incompatible types: got \"%s\" expected \"%s\"",
                      type_text(parser, value->type), type_text(parser, element));
    if (is_wide_character(value->type) && is_constant(value) && value->constant.ordinal < SET_ELEMENTS)
        return expression_ordinal(parser, parser->types->character, value->constant.ordinal, value->position);
    if (is_wide_character(value->type) && !is_constant(value))
        return refuse(parser, value->position, "Incompatible types: got \"WideChar\" expected \"Char\"");
    if (value->type->kind == TYPE_BOOLEAN)
        return expression_convert(parser, value, parser->types->boolean);
    if (is_constant(value) && (value->constant.ordinal < 0 || value->constant.ordinal >= SET_ELEMENTS)) {
        report_constant_range(parser, value->position, value->constant.ordinal, 0, SET_ELEMENTS - 1);
        return expression_ordinal(parser, value->type, value->constant.ordinal & (SET_ELEMENTS - 1), value->position);
    }
    return value;
}

static Expression *set_item(Parser *parser, Expression *item, const Type *element)
{
    if (item->kind != EXPRESSION_RANGE)
        return set_element(parser, item, element);
    Expression *range = expression_copy(parser, item, item->position);
    range->left = set_element(parser, item->left, element);
    range->right = set_element(parser, item->right, element);
    return is_error(range->left) ? range->left : is_error(range->right) ? range->right : range;
}

/* Returns false if the item is not constant. */
static bool add_constant_item(Parser *parser, uint8_t *elements, const Expression *item)
{
    const Expression *low = item->kind == EXPRESSION_RANGE ? item->left : item;
    const Expression *high = item->kind == EXPRESSION_RANGE ? item->right : item;
    if (!is_constant(low) || !is_constant(high))
        return false;
    bool is_repeated = false;
    for (int element = (int)low->constant.ordinal; element <= high->constant.ordinal; element++) {
        is_repeated |= set_contains(elements, element);
        elements[element / 8] |= 1 << element % 8;
    }
    if (is_repeated)
        parser_error(parser, item->position, "duplicate elements in set-constructor");
    return true;
}

static Expression *list_to_set(Parser *parser, const Expression *list, const Type *type)
{
    Expression *set = expression_new(parser, EXPRESSION_SET, type, list->position);
    uint8_t elements[SET_BYTES] = { 0 };
    bool all_are_constant = true;
    VECTOR_RESERVE(parser->arena, &set->items, list->items.count);
    VECTOR_EACH (open, &list->items) {
        Expression *item = set_item(parser, *open, type->element);
        if (is_error(item))
            return item;
        all_are_constant &= add_constant_item(parser, elements, item);
        VECTOR_PUSH(parser->arena, &set->items, item);
    }
    return all_are_constant ? constant_set(parser, type, elements, list->position) : set;
}

Expression *list_to_own_set(Parser *parser, Expression *list)
{
    const BuiltinTypes *types = parser->types;
    if (!list->items.count)
        return list_to_set(parser, list, types->empty_set);
    const Type *element = item_type(parser, list->items.items[0]);
    if (element->kind == TYPE_ENUM) {
        element = type_root(element);
        if (element->low < 0 || element->high >= SET_ELEMENTS)
            element = type_subrange(parser, element, MINIMUM(MAXIMUM(element->low, 0), SET_ELEMENTS - 1),
                                    MINIMUM(MAXIMUM(element->high, 0), SET_ELEMENTS - 1));
    } else {
        element = element->kind == TYPE_CHAR      ? types->character
                  : element->kind == TYPE_BOOLEAN ? types->boolean
                                                  : types->byte;
    }
    return list_to_set(parser, list, type_set_of(parser, element));
}

Expression *set_convert(Parser *parser, Expression *set, const Type *type)
{
    if (set->kind == EXPRESSION_SET) {
        Expression *retyped = expression_copy(parser, set, set->position);
        retyped->type = type;
        return retyped;
    }
    if (!is_constant(set))
        return node_convert(parser,
                            set->type->size == type->size && set->type->set_origin == type->set_origin
                                ? CONVERT_REINTERPRET
                                : CONVERT_SET,
                            set, type);
    uint8_t elements[SET_BYTES] = { 0 };
    size_t first = type->set_origin / 8;
    memcpy(elements + first, set->constant.set + first, MINIMUM(type->size, SET_BYTES - first));
    return constant_set(parser, type, elements, set->position);
}

/* ---- Arrays */

/* The item whose type FPC gives to a list of integers: a later one takes over if it has all the values. Or NULL. */
static const Expression *widest_integer(const Expression *list)
{
    const Expression *widest = NULL;
    VECTOR_EACH (item, &list->items) {
        if ((*item)->kind >= EXPRESSION_TYPE || (*item)->kind == EXPRESSION_RANGE || !is_integer((*item)->type))
            return NULL;
        if (!widest || range_includes((*item)->type, widest->type))
            widest = *item;
    }
    return widest;
}

/* Some steps worse than its worst item. */
static Rank array_rank(Parser *parser, const Expression *list, const Type *type, unsigned steps)
{
    const Expression *widest = is_integer(type->element) ? widest_integer(list) : NULL;
    if (widest)
        return MINIMUM(MAXIMUM(conversion_rank(parser, widest, type->element), RANK_EQUAL) + steps, RANK_STEP_6);
    Rank worst = RANK_EQUAL;
    VECTOR_EACH (item, &list->items) {
        Rank rank = conversion_rank(parser, *item, type->element);
        if (rank == RANK_NONE && (*item)->kind != EXPRESSION_RANGE &&
            conversion_operator(parser, *item, type->element, OPERATOR_IMPLICIT))
            rank = RANK_STEP_6;
        if (rank == RANK_NONE)
            return rank;
        worst = MAXIMUM(worst, rank);
    }
    return MINIMUM(worst + steps, RANK_STEP_6);
}

static bool has_range(const Expression *list)
{
    VECTOR_EACH (item, &list->items)
        if ((*item)->kind == EXPRESSION_RANGE)
            return true;
    return false;
}

Rank list_rank(Parser *parser, const Expression *list, const Type *type)
{
    switch (type->kind) {
    case TYPE_SET:
        return set_rank(parser, list, type);
    case TYPE_OPEN_ARRAY:
        if (type_has(type, TYPE_IS_ARRAY_OF_CONST))
            return has_range(list) ? RANK_NONE : RANK_EQUAL;
        return array_rank(parser, list, type, 1);
    case TYPE_DYNAMIC_ARRAY:
        return array_rank(parser, list, type, 2);

    case TYPE_PARAMETER:
        return RANK_EQUAL;
    default:
        return RANK_NONE;
    }
}

Expression *list_convert(Parser *parser, Expression *list, const Type *type)
{
    if (!type_is_array(type)) {
        Expression *set = list_to_own_set(parser, list);
        return is_error(set) || type->kind != TYPE_SET ? set : set_convert(parser, set, type);
    }
    if (type->kind == TYPE_DYNAMIC_ARRAY && !list->items.count)
        return expression_ordinal(parser, type, 0, list->position);
    Expression *array = expression_new(parser, EXPRESSION_ARRAY, type, list->position);
    VECTOR_RESERVE(parser->arena, &array->items, list->items.count);
    VECTOR_EACH (item, &list->items)
        VECTOR_PUSH(parser->arena, &array->items,
                    type_has(type, TYPE_IS_ARRAY_OF_CONST) ? promote_variable_record(parser, *item)
                                                           : expression_convert(parser, *item, type->element));
    return array;
}

/* ---- Promotion */

static Expression *wrong_item(Parser *parser, const Expression *value)
{
    return refuse(parser, value->position, "Wrong type \"%s\" in array constructor", type_text(parser, value->type));
}

static Expression *promote_variable_text(Parser *parser, Expression *value)
{
    const BuiltinTypes *types = parser->types;
    if (value->type->kind == TYPE_STRING_CONSTANT)
        return expression_convert(parser, value,
                                  has_wide_characters(value->type) ? types->unicode_string : types->ansi_string);
    if (!is_character_array(value->type))
        return wrong_item(parser, value);
    return expression_address(parser, value, has_wide_characters(value->type) ? types->pwidechar : types->pchar);
}

Expression *promote_variable_record(Parser *parser, Expression *open)
{
    const BuiltinTypes *types = parser->types;
    Expression *value = expression_value(parser, open);
    switch (value->type->kind) {
    case TYPE_INTEGER:
    case TYPE_ENUM:
        return value->type->size > 4 && is_integer(value->type) ? value
                                                                : convert_ordinal(parser, value, types->longint);
    case TYPE_BOOLEAN:
        return expression_convert(parser, value, types->boolean);
    case TYPE_REAL:
        return is_currency(value->type) ? value : expression_convert(parser, value, types->extended);
    case TYPE_NIL:
        return expression_convert(parser, value, types->pointer);
    case TYPE_PROCEDURE:
        return procedure_code(parser, value, types->pointer);
    case TYPE_STRING_CONSTANT:
    case TYPE_ARRAY:
    case TYPE_OPEN_ARRAY:
        return promote_variable_text(parser, value);
    case TYPE_VOID:
    case TYPE_SET:
    case TYPE_DYNAMIC_ARRAY:
    case TYPE_RECORD:
    case TYPE_OBJECT:
    case TYPE_FILE:
        return wrong_item(parser, value);
    default:
        return value;
    }
}

Expression *promote_c_argument(Parser *parser, Expression *open)
{
    const BuiltinTypes *types = parser->types;
    Expression *value = expression_value(parser, open);
    const Type *type = value->type;
    if (type_is_ordinal(type))
        return type->size < types->longint->size ? convert_ordinal(parser, value, types->longint) : value;
    if (type->kind == TYPE_REAL)
        return type->real == REAL_EXTENDED && !is_constant(value)
                   ? value
                   : expression_convert(parser, value, types->double_type);
    if (is_text(type) && (is_constant(value) || is_long_string(type)))
        return expression_cast(parser, value, has_wide_characters(type) ? types->pwidechar : types->pchar);
    if (is_reference(type))
        return expression_reinterpret(parser, value, types->pointer);
    if (is_character_array(type))
        return expression_address(parser, value, types->pointer);
    return type->kind == TYPE_RECORD || is_error(value) ? value : wrong_item(parser, value);
}
