/* Write, WriteLn, WriteStr and Str. */
#include "core/pascal/intrinsics/arguments.h"

enum { NO_REAL_WIDTH = -32767, NO_DECIMALS = -1, ISO_INTEGER_WIDTH = 11, ISO_BOOLEAN_WIDTH = 5 };

/* A call of pxx_write_KIND or pxx_str_KIND, whose leading arguments say where the text goes. */
typedef struct {
    const Use *use;
    const char *prefix;
    ExpressionList arguments;
} Printing;

static void pass(Printing *printing, Expression *argument)
{
    VECTOR_PUSH(printing->use->parser->arena, &printing->arguments, argument);
}

static void pass_format(Printing *printing, Expression *given, Ordinal otherwise)
{
    pass(printing, given ? given : expression_integer(printing->use->parser, otherwise, printing->use->position));
}

static Expression *finish(Printing *printing, const char *kind)
{
    Parser *parser = printing->use->parser;
    const char *name = string_join(parser->arena, string_from(printing->prefix), string_from(kind)).data;
    return expression_call_system(parser, name, printing->arguments.items, printing->arguments.count,
                                  printing->use->position);
}

static Expression *print_real(Printing *printing, Expression *value, const FormattedArgument *format)
{
    Parser *parser = printing->use->parser;
    bool is_currency = value->type->real == REAL_CURRENCY;
    pass(printing, value);
    if (!is_currency)
        pass(printing, expression_ordinal(parser, system_type(parser->system, "TPxxRealKind"), value->type->real,
                                          value->position));
    pass_format(printing, format->width, NO_REAL_WIDTH);
    pass_format(printing, format->decimals, NO_DECIMALS);
    return finish(printing, is_currency ? "currency" : "real");
}

static Ordinal usual_width(const Parser *parser, const Type *type)
{
    if (!parser_has_feature(parser, FEATURE_ISO_IO) || type->kind == TYPE_ENUM)
        return 0;
    return type->kind == TYPE_BOOLEAN ? ISO_BOOLEAN_WIDTH : ISO_INTEGER_WIDTH;
}

/* Returns NULL unless the value is one that both Write and Str take. */
static Expression *print_number(Printing *printing, Expression *value, const FormattedArgument *format)
{
    Parser *parser = printing->use->parser;
    const Type *type = value->type;
    if (type->kind == TYPE_REAL)
        return print_real(printing, value, format);
    if (format->decimals && !type_is_error(type))
        parser_error(parser, format->decimals->position, "Illegal use of ':'");
    if (!type_is_ordinal(type) || type->kind == TYPE_CHAR)
        return NULL;
    pass(printing, type->kind == TYPE_ENUM ? expression_cast(parser, value, parser->types->longint) : value);
    if (type->kind == TYPE_ENUM)
        pass(printing, enum_names(printing->use, type));
    pass_format(printing, format->width, usual_width(parser, type));
    if (type->kind == TYPE_INTEGER)
        return finish(printing, type->high > INT64_MAX ? "unsigned" : "signed");
    return finish(printing, type->kind == TYPE_ENUM ? "enum" : "boolean");
}

static const char *pass_characters(Printing *printing, Expression *array)
{
    const Use *use = printing->use;
    const BuiltinTypes *types = use->parser->types;
    const Type *type = array->type;
    if (type->element->size > 1) {
        pass(printing, expression_convert(use->parser, array, types->unicode_string));
        return "unicode";
    }
    pass(printing, untyped_address(use, array));
    pass(printing, type->kind == TYPE_ARRAY ? size_constant(use, type->high - type->low + 1)
                                            : primitive(use, PRIMITIVE_LENGTH, types->native_signed, array, NULL));
    pass(printing,
         expression_ordinal(use->parser, types->boolean, type->kind != TYPE_ARRAY || type->low == 0, use->position));
    return "chars";
}

/* Returns the kind of routine that prints the value, or NULL. */
static const char *pass_text(Printing *printing, Expression *value)
{
    Parser *parser = printing->use->parser;
    const Type *type = value->type;
    if (is_character_array(type))
        return pass_characters(printing, value);
    if (type->kind == TYPE_STRING_CONSTANT)
        value = expression_convert(
            parser, value, type->element->size == 1 ? parser->types->ansi_string : parser->types->unicode_string);
    pass(printing, type->kind == TYPE_VARIANT ? untyped_address(printing->use, value) : value);
    switch (value->type->kind) {
    case TYPE_CHAR:
        return type->size == 1 ? "char" : "widechar";
    case TYPE_SHORT_STRING:
        return "short";
    case TYPE_ANSI_STRING:
        return "ansi";
    case TYPE_UNICODE_STRING:
        return "unicode";
    case TYPE_VARIANT:
        return "variant";
    case TYPE_POINTER:
        return type->element->kind != TYPE_CHAR ? NULL : type->element->size == 1 ? "pchar" : "pwidechar";
    default:
        return NULL;
    }
}

/* Returns NULL unless standard Pascal cuts the value to its width. */
static Expression *write_iso_text(const Use *use, Expression *file, Expression *value, Expression *width)
{
    const Type *type = value->type;
    if (!type_is_string(type) && type->kind != TYPE_STRING_CONSTANT && !is_character_array(type))
        return NULL;
    return RUNTIME_CALL(use, "pxx_iso_write_text", file, value, width ? width : size_constant(use, -1));
}

static Expression *write_argument(const Use *use, Expression *file, const FormattedArgument *argument)
{
    Printing printing = { .use = use, .prefix = "pxx_write_" };
    Expression *value = expression_value(use->parser, argument->value);
    bool is_iso = parser_has_feature(use->parser, FEATURE_ISO_IO);
    if (is_iso &&
        (value->type->kind == TYPE_BOOLEAN || (value->type->kind == TYPE_REAL && value->type->real != REAL_CURRENCY)))
        printing.prefix = "pxx_iso_write_";
    pass(&printing, file);
    Expression *call = print_number(&printing, value, argument);
    if (!call && is_iso)
        call = write_iso_text(use, file, value, argument->width);
    if (call)
        return call;
    const char *kind = pass_text(&printing, value);
    if (!kind) {
        if (!type_is_error(value->type))
            parser_error(use->parser, value->position, "Can't read or write variables of this type");
        return use_failed(use);
    }
    pass_format(&printing, argument->width, 0);
    return finish(&printing, kind);
}

static void write_text(const Use *use, StatementList *statements, Expression *file, FormattedArguments arguments)
{
    VECTOR_EACH (argument, &arguments)
        add_call(use, statements, write_argument(use, file, argument));
    add_call(use, statements,
             RUNTIME_CALL(use, use->variant == TRANSFER_LINE ? "pxx_write_line" : "pxx_write_end", file));
    add_io_check(use, statements);
}

static Expression *write_to_string(const Use *use, FormattedArguments arguments)
{
    Parser *parser = use->parser;
    if (arguments.count < 2) {
        parser_error(parser, use->position, "WriteStr needs a string variable and something to write");
        return use_failed(use);
    }
    Expression *target = expression_require_variable(parser, arguments.items[0].value);
    if (!type_is_string(target->type))
        return refuse_argument(use, target, "a string variable");
    Expression *file = expression_temporary(parser, parser->types->text, use->position);
    const Type *buffer_type = target->type->kind == TYPE_ANSI_STRING ? target->type : parser->types->ansi_string;
    Expression *buffer = expression_temporary(parser, buffer_type, use->position);
    StatementList statements = { 0 };
    add_call(use, &statements, RUNTIME_CALL(use, "pxx_writestr_begin", file, buffer));
    write_text(use, &statements, file,
               (FormattedArguments){ .items = arguments.items + 1, .count = arguments.count - 1 });
    statements_add(&statements, statement_assign(parser, target, match_width(parser, buffer, target->type)));
    return statements_then(parser, statements, NULL, use->position);
}

Expression *parse_write(const Use *use)
{
    FormattedArguments arguments;
    if (!parse_formatted_arguments(use, &arguments))
        return use_failed(use);
    if (use->variant == TRANSFER_STRING)
        return write_to_string(use, arguments);
    StatementList statements = { 0 };
    Expression *file = take_file(use, &statements, &arguments, "Output");
    if (file->type->file != FILE_TEXT)
        return transfer_records(use, statements, file, arguments, true);
    write_text(use, &statements, file, arguments);
    return statements_then(use->parser, statements, NULL, use->position);
}

Expression *parse_str(const Use *use)
{
    Parser *parser = use->parser;
    FormattedArguments arguments;
    if (!parse_formatted_arguments(use, &arguments))
        return use_failed(use);
    if (arguments.count != 2 || arguments.items[1].width) {
        parser_error(parser, use->position, "Wrong number of parameters specified for call to \"Str\"");
        return use_failed(use);
    }
    Expression *value = expression_value(parser, arguments.items[0].value);
    if (value->type->kind == TYPE_VARIANT)
        value = expression_convert(parser, value, parser->types->extended);
    Expression *target = expression_require_variable(parser, arguments.items[1].value);
    if (!type_is_string(target->type) && !is_character_array(target->type))
        return refuse_argument(use, target, "a string variable");
    bool is_direct = target->type->kind == TYPE_SHORT_STRING;
    Expression *buffer = is_direct ? target : expression_temporary(parser, parser->types->short_string, use->position);
    Printing printing = { .use = use, .prefix = "pxx_str_" };
    pass(&printing, expression_reinterpret(parser, buffer, parser->types->short_string));
    pass(&printing, capacity_of(use, buffer));
    Expression *call = print_number(&printing, value, &arguments.items[0]);
    if (!call)
        return refuse_argument(use, value, "a number, a Boolean or an enumeration");
    StatementList statements = { 0 };
    add_call(use, &statements, call);
    if (!is_direct)
        statements_add(&statements, statement_assign(parser, target, match_width(parser, buffer, target->type)));
    return statements_then(parser, statements, NULL, use->position);
}
