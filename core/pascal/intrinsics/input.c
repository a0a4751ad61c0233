/* Read, ReadLn, ReadStr and Val. */
#include "core/pascal/intrinsics/arguments.h"

/* Returns NULL unless a function reads the type. */
static Expression *read_scalar(const Use *use, Expression *file, const Type *type)
{
    bool is_iso = parser_has_feature(use->parser, FEATURE_ISO_IO);
    switch (type->kind) {
    case TYPE_INTEGER:
        if (is_iso)
            return RUNTIME_CALL(use, type->low < 0 ? "pxx_iso_read_signed" : "pxx_iso_read_unsigned", file);
        return RUNTIME_CALL(use, type->low < 0 ? "pxx_read_signed" : "pxx_read_unsigned", file);
    case TYPE_CHAR:
        return RUNTIME_CALL(use,
                            type->size > 1 ? "pxx_read_widechar"
                            : is_iso       ? "pxx_iso_read_char"
                                           : "pxx_read_char",
                            file);
    case TYPE_REAL:
        return RUNTIME_CALL(use,
                            type->real == REAL_CURRENCY ? "pxx_read_currency"
                            : is_iso                    ? "pxx_iso_read_real"
                                                        : "pxx_read_real",
                            file);
    case TYPE_ENUM:
        return checked_ordinal(use, RUNTIME_CALL(use, "pxx_read_enum", file, enum_names(use, type)), type);
    default:
        return NULL;
    }
}

/* Returns NULL unless a procedure reads the type. */
static Expression *read_text(const Use *use, Expression *file, Expression *target)
{
    Parser *parser = use->parser;
    const Type *type = target->type;
    if (type->kind == TYPE_SHORT_STRING)
        return RUNTIME_CALL(use, "pxx_read_short", file,
                            expression_reinterpret(parser, target, parser->types->short_string),
                            capacity_of(use, target));
    if (type->kind == TYPE_ANSI_STRING)
        return RUNTIME_CALL(use, "pxx_read_ansi", file, target, code_page_of(use, type));
    if (type->kind == TYPE_UNICODE_STRING)
        return RUNTIME_CALL(use, "pxx_read_unicode", file, target);
    if (!type->element || type->element->kind != TYPE_CHAR || type->element->size != 1)
        return NULL;
    if (type->kind == TYPE_POINTER)
        return RUNTIME_CALL(use, "pxx_read_pchar", file, target);
    if (type->kind != TYPE_ARRAY)
        return NULL;
    return RUNTIME_CALL(use, "pxx_read_chars", file, untyped_address(use, target),
                        size_constant(use, type->high - type->low + 1),
                        expression_ordinal(parser, parser->types->boolean, type->low == 0, use->position));
}

static void read_argument(const Use *use, StatementList *statements, Expression *file,
                          const FormattedArgument *argument)
{
    Parser *parser = use->parser;
    Expression *target = expression_require_variable(parser, argument->value);
    if (argument->width)
        parser_error(parser, argument->width->position, "Illegal use of ':'");
    if (is_bit_packed_part(target) && parser_mode(parser) < MODE_MACPAS)
        parser_error(parser, target->position,
                     "The address cannot be taken of bit packed array elements and record fields");
    Expression *call = read_scalar(use, file, target->type);
    if (call) {
        Expression *value = hold_value(parser, statements, call);
        add_io_check(use, statements);
        statements_add(statements, statement_assign(parser, target, value));
    } else if ((call = read_text(use, file, target))) {
        add_call(use, statements, call);
        add_io_check(use, statements);
    } else if (!type_is_error(target->type)) {
        parser_error(parser, target->position, "Can't read or write variables of this type");
    }
}

/* Takes the first argument as the text to read, and returns a file over it. */
static Expression *open_string(const Use *use, StatementList *statements, FormattedArguments *arguments)
{
    Parser *parser = use->parser;
    Expression *file = expression_temporary(parser, parser->types->text, use->position);
    Expression *text = match_width(parser, arguments->items[0].value, parser->types->raw_string);
    Expression *source = hold_value(parser, statements, expression_convert(parser, text, parser->types->raw_string));
    add_call(use, statements, RUNTIME_CALL(use, "pxx_readstr_begin", file, source));
    arguments->items++;
    arguments->count--;
    return file;
}

Expression *parse_read(const Use *use)
{
    FormattedArguments arguments;
    if (!parse_formatted_arguments(use, &arguments))
        return use_failed(use);
    if (use->variant == TRANSFER_STRING && arguments.count < 2) {
        parser_error(use->parser, use->position, "ReadStr needs a string and variables to read");
        return use_failed(use);
    }
    StatementList statements = { 0 };
    Expression *file = use->variant == TRANSFER_STRING ? open_string(use, &statements, &arguments)
                                                       : take_file(use, &statements, &arguments, "Input");
    if (file->type->file != FILE_TEXT)
        return transfer_records(use, statements, file, arguments, false);
    VECTOR_EACH (argument, &arguments)
        read_argument(use, &statements, file, argument);
    if (use->variant == TRANSFER_LINE) {
        add_call(use, &statements, RUNTIME_CALL(use, "pxx_read_line", file));
        add_io_check(use, &statements);
    }
    return statements_then(use->parser, statements, NULL, use->position);
}

typedef struct {
    Expression *characters, *count;
} TextView;

static TextView view_text(const Use *use, StatementList *statements, Expression *open)
{
    Parser *parser = use->parser;
    Expression *source = match_width(parser, open, parser->types->raw_string);
    if (source->type->kind != TYPE_SHORT_STRING)
        source = expression_convert(parser, source, parser->types->raw_string);
    source = source->kind == EXPRESSION_CONSTANT ? expression_convert(parser, source, parser->types->raw_string)
                                                 : hold_place(parser, statements, source);
    Expression *characters = source->type->kind == TYPE_SHORT_STRING
                                 ? plain_binary(use, OPERATOR_ADD, parser->types->pointer, untyped_address(use, source),
                                                size_constant(use, 1))
                                 : expression_cast(parser, source, parser->types->pchar);
    return (TextView){ characters, primitive(use, PRIMITIVE_LENGTH, parser->types->native_signed, source, NULL) };
}

/* Returns NULL for a type that Val does not take. */
static Expression *parse_text_as(const Use *use, TextView text, const Type *type, Expression *code)
{
    switch (type->kind) {
    case TYPE_INTEGER:
        return checked_ordinal(use,
                               RUNTIME_CALL(use, type->low < 0 ? "pxx_val_signed" : "pxx_val_unsigned", text.characters,
                                            text.count, size_constant(use, type->size), code),
                               type);
    case TYPE_REAL:
        return RUNTIME_CALL(use, type->real == REAL_CURRENCY ? "pxx_val_currency" : "pxx_val_real", text.characters,
                            text.count, code);
    case TYPE_ENUM:
        return checked_ordinal(
            use, RUNTIME_CALL(use, "pxx_val_enum", text.characters, text.count, enum_names(use, type), code), type);
    default:
        return NULL;
    }
}

Expression *parse_val(const Use *use)
{
    Parser *parser = use->parser;
    ExpressionList arguments;
    if (!parse_arguments(use, 2, 3, &arguments))
        return use_failed(use);
    StatementList statements = { 0 };
    TextView text = view_text(use, &statements, arguments.items[0]);
    Expression *target = expression_require_variable(parser, arguments.items[1]);
    Expression *code = expression_temporary(parser, parser->types->native_signed, use->position);
    Expression *value = parse_text_as(use, text, target->type, code);
    if (!value)
        return refuse_argument(use, target, "a variable for a number or an enumeration");
    statements_add(&statements, statement_assign(parser, target, value));
    if (arguments.count > 2) {
        Expression *fault = expression_require_variable(parser, arguments.items[2]);
        if (fault->type->kind != TYPE_INTEGER)
            return refuse_argument(use, fault, "an integer variable for the position of a fault");
        statements_add(&statements, statement_store(parser, fault, expression_cast(parser, code, fault->type)));
    }
    return statements_then(parser, statements, NULL, use->position);
}
