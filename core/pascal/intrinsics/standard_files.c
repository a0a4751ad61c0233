/* Files as standard Pascal has them: buffer variables, and the files that a program's heading names. */
#include "core/pascal/intrinsics/arguments.h"
#include "core/pascal/intrinsics/intrinsics.h"

Expression *file_buffer(Parser *parser, Expression *file)
{
    const Use use = { .parser = parser, .position = file->position };
    if (file->type->file == FILE_TEXT)
        return expression_dereference(parser, RUNTIME_CALL(&use, "pxx_iso_text_buffer", file));
    const Type *element = file->type->element;
    if (file->type->file != FILE_TYPED || !element) {
        parser_error(parser, file->position, "Illegal qualifier");
        return use_failed(&use);
    }
    Expression *buffer =
        RUNTIME_CALL(&use, "pxx_iso_typed_buffer", untyped_address(&use, file), size_constant(&use, element->size));
    return expression_dereference(parser, expression_reinterpret(parser, buffer, type_pointer_to(parser, element)));
}

void supply_record_size(Parser *parser, const Routine *routine, ExpressionList arguments)
{
    if (!arguments.count || !type_same(routine->signature->parameters.items[0].type, parser->types->typed_file))
        return;
    const Type *element = arguments.items[0]->type->element;
    if (element && VECTOR_LAST(&routine->signature->parameters).name == name_of_identifier(STRING("RecordSize")))
        VECTOR_LAST(&arguments) =
            expression_ordinal(parser, parser->types->native_signed, element->size, arguments.items[0]->position);
}

static Expression *external_name(const Use *use, const Token *name, uint32_t number)
{
    Parser *parser = use->parser;
    if (!parser_has_switch(parser, SWITCH_TRANSPARENT_FILE_NAMES))
        return RUNTIME_CALL(use, "ParamStr", size_constant(use, number));
    String upper = string_upper(parser->arena, token_text(name));
    return expression_string(parser, string_join(parser->arena, upper, STRING(".txt")), use->position);
}

void bind_program_parameters(Parser *parser, StatementList *statements)
{
    const Use use = { .parser = parser, .position = parser_position(parser) };
    const Token *token = parser->list->tokens.items;
    if (token[0].kind != WORD_PROGRAM || token[2].kind != TOKEN_OPEN_PAREN)
        return;
    uint32_t number = 0;
    for (token += 2; token->kind != TOKEN_CLOSE_PAREN; token += 2) {
        const Symbol *symbol = lookup_from(parser, parser->environment, token[1].value).symbol;
        if (!symbol || symbol->kind != SYMBOL_VARIABLE || symbol->type->kind != TYPE_FILE ||
            symbol->scope->module == parser->system)
            continue;
        Expression *file = expression_variable(parser, symbol_variable(symbol), use.position);
        add_call(&use, statements, RUNTIME_CALL(&use, "Assign", file, external_name(&use, &token[1], ++number)));
    }
}
