/* What Read and Write share: their arguments, their file, and typed files. */
#include "core/pascal/intrinsics/arguments.h"

static Expression *parse_format(Parser *parser)
{
    return parser_accept(parser, TOKEN_COLON) ? parse_expression_as(parser, parser->types->longint) : NULL;
}

bool parse_formatted_arguments(const Use *use, FormattedArguments *arguments)
{
    Parser *parser = use->parser;
    bool is_sound = true;
    *arguments = (FormattedArguments){ 0 };
    if (!parser_accept(parser, TOKEN_OPEN_PAREN))
        return true;
    while (arguments->count ? parser_accept(parser, TOKEN_COMMA) : !parser_at(parser, TOKEN_CLOSE_PAREN)) {
        FormattedArgument argument = { .value = parse_open_expression(parser) };
        argument.width = parse_format(parser);
        argument.decimals = parse_format(parser);
        is_sound &= argument.value->kind != EXPRESSION_ERROR;
        VECTOR_PUSH(parser->arena, arguments, argument);
    }
    parser_expect(parser, TOKEN_CLOSE_PAREN);
    return is_sound;
}

Expression *take_file(const Use *use, StatementList *statements, FormattedArguments *arguments, const char *standard)
{
    Parser *parser = use->parser;
    Expression *first = arguments->count ? arguments->items[0].value : NULL;
    if (first && first->kind == EXPRESSION_PROPERTY && first->type->kind == TYPE_FILE)
        first = expression_value(parser, first);
    if (!first || first->kind >= EXPRESSION_TYPE || first->type->kind != TYPE_FILE)
        return expression_variable(parser, symbol_variable(system_find(parser->system, standard)), use->position);
    arguments->items++;
    arguments->count--;
    return hold_place(parser, statements, first);
}

void add_io_check(const Use *use, StatementList *statements)
{
    if (parser_has_switch(use->parser, SWITCH_IO_CHECKS))
        add_call(use, statements, expression_call_system(use->parser, "pxx_check_io", NULL, 0, use->position));
}

/* Reads into a variable of another type go through one of the file's own. */
static void read_record(const Use *use, StatementList *statements, Expression *file, Expression *argument)
{
    Parser *parser = use->parser;
    const Type *element = file->type->element;
    Expression *target = expression_require_variable(parser, argument);
    bool is_direct = types_are_equal(target->type, element) && target->type->size == element->size;
    Expression *buffer = is_direct ? target : expression_temporary(parser, element, use->position);
    add_call(use, statements,
             RUNTIME_CALL(use, "pxx_typed_read", untyped_address(use, file), untyped_address(use, buffer),
                          size_constant(use, element->size)));
    add_io_check(use, statements);
    if (!is_direct)
        statements_add(statements, statement_assign(parser, target, buffer));
}

static void write_record(const Use *use, StatementList *statements, Expression *file, Expression *argument)
{
    Parser *parser = use->parser;
    const Type *element = file->type->element;
    Expression *value = expression_convert(parser, argument, element);
    if (!expression_is_place(value) || value->type->size != element->size) {
        Expression *buffer = expression_temporary(parser, element, use->position);
        statements_add(statements, statement_store(parser, buffer, value));
        value = buffer;
    }
    add_call(use, statements,
             RUNTIME_CALL(use, "pxx_typed_write", untyped_address(use, file), untyped_address(use, value),
                          size_constant(use, element->size)));
    add_io_check(use, statements);
}

Expression *transfer_records(const Use *use, StatementList statements, Expression *file, FormattedArguments arguments,
                             bool is_writing)
{
    if (file->type->file != FILE_TYPED || !file->type->element || use->variant != TRANSFER_PLAIN || !arguments.count)
        return refuse_argument(
            use, file, use->variant == TRANSFER_PLAIN ? "a text file, or a typed file and variables" : "a text file");
    VECTOR_EACH (argument, &arguments) {
        if (argument->width)
            parser_error(use->parser, argument->width->position, "Illegal use of ':'");
        (is_writing ? write_record : read_record)(use, &statements, file, argument->value);
    }
    return statements_then(use->parser, statements, NULL, use->position);
}

Expression *enum_names(const Use *use, const Type *type)
{
    Expression *names = primitive(use, PRIMITIVE_ENUM_NAMES, use->parser->types->pointer, NULL, NULL);
    names->named = type_root(type);
    return names;
}

bool is_character_array(const Type *type)
{
    return (type->kind == TYPE_ARRAY || type->kind == TYPE_OPEN_ARRAY) && type->element->kind == TYPE_CHAR;
}
