#include "core/pascal/intrinsics/arguments.h"

bool parse_arguments(const Use *use, uint32_t least, uint32_t most, ExpressionList *arguments)
{
    Parser *parser = use->parser;
    bool is_sound = true;
    *arguments = (ExpressionList){ 0 };
    if (parser_accept(parser, TOKEN_OPEN_PAREN)) {
        while (arguments->count ? parser_accept(parser, TOKEN_COMMA) : !parser_at(parser, TOKEN_CLOSE_PAREN)) {
            VECTOR_PUSH(parser->arena, arguments, parse_open_expression(parser));
            is_sound &= VECTOR_LAST(arguments)->kind != EXPRESSION_ERROR;
        }
        parser_expect(parser, TOKEN_CLOSE_PAREN);
    }
    if (arguments->count >= least && arguments->count <= most)
        return is_sound;
    parser_error(parser, use->position, "Wrong number of parameters specified for call to \"%s\"", use->name);
    return false;
}

Expression *parse_value_argument(const Use *use)
{
    ExpressionList arguments;
    return parse_arguments(use, 1, 1, &arguments) ? expression_value(use->parser, arguments.items[0]) : use_failed(use);
}

Expression *parse_unevaluated_argument(const Use *use)
{
    parser_expect(use->parser, TOKEN_OPEN_PAREN);
    Expression *argument = parse_unevaluated(use->parser);
    parser_expect(use->parser, TOKEN_CLOSE_PAREN);
    return argument;
}

const Type *argument_type(const Expression *argument)
{
    return argument->kind == EXPRESSION_TYPE ? argument->named : argument->type;
}

Expression *use_failed(const Use *use)
{
    return expression_error(use->parser, use->position);
}

Expression *refuse_argument(const Use *use, const Expression *argument, const char *wanted)
{
    const Type *type = argument_type(argument);
    if (!type_is_error(type))
        parser_error(use->parser, argument->position, "Type mismatch: %s takes %s, but got \"%.*s\"", use->name, wanted,
                     STRING_ARGUMENTS(type_describe(use->parser->arena, type)));
    return use_failed(use);
}

Expression *size_constant(const Use *use, Ordinal value)
{
    return expression_ordinal(use->parser, use->parser->types->native_signed, value, use->position);
}

Expression *primitive(const Use *use, Primitive which, const Type *type, Expression *left, Expression *right)
{
    Expression *node = expression_new(use->parser, EXPRESSION_PRIMITIVE, type, use->position);
    node->operation = which;
    node->left = left;
    node->right = right;
    return node;
}

Expression *plain_binary(const Use *use, Operator which, const Type *type, Expression *left, Expression *right)
{
    Expression *node = expression_new(use->parser, EXPRESSION_BINARY, type, use->position);
    node->operation = which;
    node->left = left;
    node->right = right;
    return node;
}

Expression *untyped_address(const Use *use, Expression *place)
{
    return expression_address(use->parser, place, use->parser->types->pointer);
}

Expression *type_information(const Use *use, const Type *type)
{
    Expression *node = expression_new(use->parser, EXPRESSION_TYPE_INFO, use->parser->types->pointer, use->position);
    node->named = type;
    return node;
}

Expression *capacity_of(const Use *use, Expression *string)
{
    if (type_has(string->type, TYPE_IS_OPEN_STRING))
        return primitive(use, PRIMITIVE_HIGH, use->parser->types->native_signed, string, NULL);
    return size_constant(use, string->type->high);
}

Expression *code_page_of(const Use *use, const Type *string)
{
    return expression_ordinal(use->parser, use->parser->types->word, string->code_page, use->position);
}

const Type *storage_integer(const Parser *parser, const Type *ordinal)
{
    const BuiltinTypes *types = parser->types;
    return (type_has(ordinal, TYPE_IS_SIGNED) ? types->signed_integers
                                              : types->unsigned_integers)[__builtin_ctzll(ordinal->size)];
}

Expression *checked_ordinal(const Use *use, Expression *value, const Type *type)
{
    if (value->kind == EXPRESSION_ERROR || (type->kind == TYPE_INTEGER && value->type->kind == TYPE_INTEGER))
        return expression_convert(use->parser, value, type);
    if (value->kind == EXPRESSION_CONSTANT)
        return expression_cast(use->parser, value, type);
    Expression *node = expression_new(use->parser, EXPRESSION_CONVERT, type, use->position);
    node->operation = CONVERT_ORDINAL;
    node->left = value;
    return node;
}

Expression *stable_place(const Use *use, StatementList *statements, Expression *place)
{
    return expression_has_side_effects(place) ? hold_place(use->parser, statements, place) : place;
}

void add_call(const Use *use, StatementList *statements, Expression *call)
{
    statements_add(statements, statement_evaluate(use->parser, call));
}

Expression *only_statement(const Use *use, Statement *statement)
{
    return statements_then(use->parser, (StatementList){ statement, statement }, NULL, use->position);
}

Expression *match_width(Parser *parser, Expression *open, const Type *type)
{
    Expression *text = expression_value(parser, open);
    bool differs = type_is_string(text->type) && type_is_string(type) &&
                   (text->type->kind == TYPE_UNICODE_STRING) != (type->kind == TYPE_UNICODE_STRING);
    return differs ? expression_cast(parser, text, type) : text;
}
