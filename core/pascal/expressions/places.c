/* Which expressions denote storage, and which of those a program may change. */
#include "core/pascal/expressions/operands.h"
#include "core/pascal/statements/statements.h"

static const char NOT_A_VARIABLE[] = "Variable identifier expected";
static const char NOT_ASSIGNABLE[] = "Argument cannot be assigned to";
static const char IS_CONSTANT[] = "Can't assign values to const variable";

/* Whether a part of a value of this type lies elsewhere, behind a pointer. */
static bool holds_parts_indirectly(const Type *type)
{
    return type->kind == TYPE_CLASS || type->kind == TYPE_DYNAMIC_ARRAY || is_long_string(type);
}

bool expression_is_place(const Expression *expression)
{
    switch (expression->kind) {
    case EXPRESSION_VARIABLE:
    case EXPRESSION_DEREFERENCE:
    case EXPRESSION_SLICE:
        return true;
    case EXPRESSION_FIELD:
    case EXPRESSION_INDEX:
        return holds_parts_indirectly(expression->left->type) || expression_is_place(expression->left);
    case EXPRESSION_CONVERT:
        return expression->operation == CONVERT_REINTERPRET && expression_is_place(expression->left);
    case EXPRESSION_SEQUENCE:
        return expression->left && expression_is_place(expression->left);
    default:
        return false;
    }
}

bool is_bit_packed_part(const Expression *place)
{
    if ((place->kind != EXPRESSION_FIELD && place->kind != EXPRESSION_INDEX) ||
        !type_has(place->left->type, TYPE_IS_BIT_PACKED))
        return false;
    if (place->kind == EXPRESSION_INDEX)
        return place->left->type->element_bits != place->type->size * 8;
    return place->variable->offset % 8 || type_packed_bits(place->type) != place->type->size * 8;
}

/* Turbo Pascal also lets a narrower ordinal stand for the start of a wider one. */
static bool cast_can_share_storage(const Parser *parser, const Expression *cast)
{
    const Type *from = cast->left->type;
    switch (cast->operation) {
    case CONVERT_REINTERPRET:
        return true;
    case CONVERT_ORDINAL:
        return cast->type->size == from->size || (cast->type->size < from->size && parser_mode(parser) == MODE_TP);
    case CONVERT_BOOLEAN:
    case CONVERT_SET:
        return cast->type->size == from->size;
    case CONVERT_STRING:
        return cast->type->kind == from->kind && cast->type->size == from->size && from->kind != TYPE_ANSI_STRING;
    default:
        return false;
    }
}

Expression *place_through_casts(Parser *parser, Expression *value)
{
    if (value->kind != EXPRESSION_CONVERT || !(value->flags & EXPRESSION_IS_EXPLICIT) ||
        !cast_can_share_storage(parser, value))
        return value;
    Expression *inner = place_through_casts(parser, value->left);
    if (!expression_is_place(inner) || is_bit_packed_part(inner) ||
        (inner == value->left && value->operation == CONVERT_REINTERPRET))
        return value;
    return node_convert(parser, CONVERT_REINTERPRET, inner, value->type);
}

static const char *variable_obstacle(const Parser *parser, const Variable *variable)
{
    if (variable_is_loop_counter(parser, variable))
        return "Illegal assignment to for-loop variable";
    bool is_constant_parameter = variable->storage == STORAGE_PARAMETER &&
                                 (variable->passing == PASS_CONST || variable->passing == PASS_CONSTREF);
    if (is_constant_parameter || variable->flags & (VARIABLE_IS_READ_ONLY | VARIABLE_IS_RESOURCE_STRING))
        return IS_CONSTANT;
    return NULL;
}

/* Changing a character changes its string, but changing an element of a dynamic array does not change the array. */
static const char *part_obstacle(const Parser *parser, const Expression *part)
{
    const Expression *whole = part->left;
    if (whole->type->kind == TYPE_CLASS || whole->type->kind == TYPE_DYNAMIC_ARRAY)
        return NULL;
    if (whole->flags & EXPRESSION_IS_PROPERTY && whole->type->kind == TYPE_ARRAY)
        return NULL;

    const char *obstacle = place_obstacle(parser, whole);
    return obstacle == NOT_A_VARIABLE ? NOT_ASSIGNABLE : obstacle;
}

const char *place_obstacle(const Parser *parser, const Expression *place)
{
    if (place->flags & EXPRESSION_IS_PROPERTY)
        return NOT_A_VARIABLE;
    switch (place->kind) {
    case EXPRESSION_ERROR:
    case EXPRESSION_DEREFERENCE:
        return NULL;
    case EXPRESSION_VARIABLE:
        return variable_obstacle(parser, place->variable);
    case EXPRESSION_FIELD:
    case EXPRESSION_INDEX:
        return part_obstacle(parser, place);
    case EXPRESSION_SLICE:
        return place_obstacle(parser, place->left);
    case EXPRESSION_CONVERT:
        if (place->operation != CONVERT_REINTERPRET)
            return NOT_A_VARIABLE;
        /* An alias of a constant parameter is constant too. */
        if (place->variable &&
            (place->left->kind != EXPRESSION_VARIABLE || place->left->variable->storage != STORAGE_PARAMETER))
            return variable_obstacle(parser, place->variable);
        return place_obstacle(parser, place->left);
    case EXPRESSION_SEQUENCE:
        return place->left ? place_obstacle(parser, place->left) : NOT_A_VARIABLE;
    default:
        return NOT_A_VARIABLE;
    }
}

/* Under `with`, this is its subject. */
static const Expression *root_of(const Expression *place)
{
    while (place->kind == EXPRESSION_FIELD || place->kind == EXPRESSION_INDEX)
        place = place->left;
    return place;
}

Expression *expression_require_variable(Parser *parser, Expression *open)
{
    if (open->kind == EXPRESSION_CANDIDATES && open->pending->result)
        return expression_variable(parser, open->pending->result, open->position);
    Expression *place = place_through_casts(parser, expression_settle(parser, open));
    const char *obstacle = place_obstacle(parser, place);
    return obstacle
               ? refuse(parser, obstacle == IS_CONSTANT ? root_of(place)->position : open->position, "%s", obstacle)
               : place;
}
