/* Turning arguments into what their parameters take. */
#include "core/pascal/expressions/calls/calls.h"

static bool takes_variable(const Parameter *parameter)
{
    return parameter->passing == PASS_VAR || parameter->passing == PASS_OUT;
}

void report_argument(Parser *parser, const Expression *argument, const Parameter *parameter, uint32_t index,
                     const char *notes)
{
    const char *got = operand_text(parser, argument), *expected = type_text(parser, parameter->type);
    if (parameter->type->kind == TYPE_VOID || (takes_variable(parameter) && !expression_is_place(argument)))
        parser_error(parser, argument->position, "Variable identifier expected%s", notes);
    else if (takes_variable(parameter))
        parser_error(parser, argument->position,
                     "Call by var for arg no. %u has to match exactly: Got \"%s\" expected \"%s\"%s", index + 1, got,
                     expected, notes);
    else
        parser_error(parser, argument->position, "Incompatible type for arg no. %u: Got \"%s\", expected \"%s\"%s",
                     index + 1, got, expected, notes);
}

static Expression *bind_variable(Parser *parser, Expression *argument, const Type *type)
{
    /* The elements of a dynamic array can be changed through any value of it. */
    if (type->kind == TYPE_OPEN_ARRAY && argument->type->kind == TYPE_DYNAMIC_ARRAY &&
        types_are_equal_in_source(parser, argument->type->element, type->element))
        return node_convert(parser, CONVERT_OPEN_ARRAY, argument, type);
    Expression *place = expression_require_variable(parser, argument);
    if (is_bit_packed_part(place))
        return refuse(parser, place->position,
                      "The address cannot be taken of bit packed array elements and record fields");
    if (type->kind == TYPE_OPEN_ARRAY && place->type->kind != TYPE_OPEN_ARRAY && !is_error(place))
        return node_convert(parser, CONVERT_OPEN_ARRAY, place, type);
    return place->type->kind == TYPE_VOID && type->kind != TYPE_VOID ? expression_reinterpret(parser, place, type)
                                                                     : place;
}

/* The result of a call has a place of its own, but not that of an operator or a conversion. */
static bool is_computed_scalar(const Expression *value)
{
    if (!type_is_ordinal(value->type) && value->type->kind != TYPE_REAL && value->type->kind != TYPE_POINTER)
        return false;
    while (value->kind == EXPRESSION_CONVERT)
        value = value->left;
    return value->kind != EXPRESSION_CALL && value->kind != EXPRESSION_SEQUENCE && value->kind != EXPRESSION_FIELD &&
           value->kind != EXPRESSION_INDEX && !is_constant(value);
}

/* A string literal is passed as its characters, and a procedure as its code. */
static Expression *bind_untyped_constant(Parser *parser, Expression *argument)
{
    if (names_procedure(argument))
        return expression_dereference(parser, routine_code(parser, argument));
    Expression *value = place_through_casts(parser, expression_settle(parser, argument));
    if (value->type->kind == TYPE_STRING_CONSTANT)
        return expression_dereference(
            parser,
            expression_convert(parser, value,
                               has_wide_characters(value->type) ? parser->types->pwidechar : parser->types->pchar));
    if (!expression_is_place(value) && (value->type->kind == TYPE_VOID || is_computed_scalar(value)))
        return refuse(parser, value->position, "Variable identifier expected");
    return value;
}

static Expression *bind_argument(Parser *parser, Expression *argument, const Parameter *parameter)
{
    const Type *type = parameter->type;
    if (takes_variable(parameter))
        return bind_variable(parser, argument, type);
    if (type->kind == TYPE_VOID)
        return bind_untyped_constant(parser, argument);
    if (parameter->is_universal && argument->type->size == type->size)
        return expression_reinterpret(parser, expression_value(parser, argument), type);
    /* An open string is passed as it is, with its own capacity. */
    if (type_has(type, TYPE_IS_OPEN_STRING) && argument->type->kind == TYPE_SHORT_STRING)
        return expression_value(parser, argument);
    return expression_convert(parser, argument,
                              type_has(type, TYPE_IS_OPEN_STRING) ? parser->types->short_string : type);
}

/* A routine in C that is declared with a final `array of const` takes the items as its `...`. */
static bool spreads_last_argument(const Call *call, ExpressionList arguments)
{
    const Signature *signature = call->signature;
    return signature->convention == CONVENTION_CDECL && arguments.count &&
           arguments.count == signature->parameters.count &&
           type_has(VECTOR_LAST(&signature->parameters).type, TYPE_IS_ARRAY_OF_CONST) &&
           VECTOR_LAST(&arguments)->kind == EXPRESSION_LIST &&
           (!call->routine || routine_flags(call->routine) & ROUTINE_IS_EXTERNAL);
}

static ExpressionList spread_last_argument(Parser *parser, Call *call, ExpressionList arguments)
{
    Signature *variadic = arena_copy(parser->arena, call->signature, sizeof *variadic);
    variadic->parameters.count--;
    variadic->has_c_varargs = true;
    call->signature = variadic;
    const Expression *list = VECTOR_POP(&arguments);
    VECTOR_EACH (item, &list->items)
        VECTOR_PUSH(parser->arena, &arguments, *item);
    return arguments;
}

/* Only System's routines, and those marked `rtlproc`, change a string of any code page as a `var RawByteString`. */
static bool lends_code_page(const Parser *parser, const Call *call, const Expression *argument,
                            const Parameter *parameter)
{
    if (parameter->type->code_page != CODE_PAGE_NONE || !takes_variable(parameter) ||
        argument->type->kind != TYPE_ANSI_STRING || argument->type->code_page == CODE_PAGE_NONE)
        return false;
    return !call->routine || (call->routine->symbol.scope->module != parser->system &&
                              !(call->routine->flags & ROUTINE_TAKES_ANY_CODE_PAGE));
}

bool call_bind_arguments(Parser *parser, Call *call, ExpressionList arguments, Position position)
{
    if (spreads_last_argument(call, arguments))
        arguments = spread_last_argument(parser, call, arguments);
    const Parameter *parameters = call->signature->parameters.items;
    uint32_t declared = call->signature->parameters.count, count = MAXIMUM(declared, arguments.count);
    Expression **bound = ARENA_ARRAY(parser->arena, Expression *, count);
    bool is_sound = true;
    for (uint32_t i = 0; i < count; i++) {
        if (i >= declared)
            bound[i] = promote_c_argument(parser, arguments.items[i]);

        else if (i < arguments.count && lends_code_page(parser, call, arguments.items[i], &parameters[i]))
            report_argument(parser, arguments.items[i], &parameters[i], i, "");
        else if (i < arguments.count)
            bound[i] = bind_argument(parser, arguments.items[i], &parameters[i]);
        else if (parameters[i].default_value)
            bound[i] = expression_convert(parser, expression_copy(parser, parameters[i].default_value, position),
                                          parameters[i].type);
        is_sound &= bound[i] && !is_error(bound[i]);
    }
    call->arguments = (ExpressionList){ bound, count, count };
    return is_sound;
}
