#include "core/pascal/statements/assembler.h"

#include "core/backend/target.h"
#include "core/pascal/model/scope.h"
#include "core/pascal/statements/flow.h"

/* The list of changed registers says nothing new, since a block may change any. */
void skip_register_list(Parser *parser)
{
    if (!parser_accept(parser, TOKEN_OPEN_BRACKET))
        return;
    while (parser_accept(parser, TOKEN_STRING) && parser_accept(parser, TOKEN_COMMA))
        continue;
    parser_expect(parser, TOKEN_CLOSE_BRACKET);
}

Statement *parse_assembler(Parser *parser)
{
    Statement *statement = statement_new(parser, STATEMENT_ASSEMBLER, parser_position(parser));
    AssemblerBlock *block = statement->assembler = ARENA_NEW(parser->arena, AssemblerBlock);
    parser_advance(parser);
    block->is_intel = parser_has_switch(parser, SWITCH_INTEL_ASSEMBLER) ||
                      (parser_has_switch(parser, SWITCH_INTEL_IN_32_BITS) && parser->machine->word_bytes == 4);
    block->parser = *parser;
    const Token *text = parser_expect(parser, TOKEN_ASSEMBLER);
    block->text = (String){ text->text, text->length };
    block->position = text->position;
    parser_expect(parser, WORD_END);
    skip_register_list(parser);
    if (!parser->options->target->assemble)
        parser_unsupported(parser, statement->position, "inline assembler for this target");
    return statement;
}

const Symbol *assembler_lookup(const AssemblerBlock *block, const Symbol *holder, String name)
{
    const Parser *parser = &block->parser;
    if (holder && holder->kind == SYMBOL_UNIT)
        return lookup_in_unit(parser, holder->unit, name_of_identifier(name));
    if (holder) {
        const Type *type = holder->type && holder->type->kind == TYPE_POINTER ? holder->type->element : holder->type;
        bool has_members = type && (type->kind == TYPE_RECORD || type->kind == TYPE_OBJECT || type->kind == TYPE_CLASS);
        return has_members ? lookup_any_member(type, name_of_identifier(name)) : NULL;
    }
    const Variable *result = parser->body->result, *self = parser->body->self;
    if (result && (string_equal_folded(name, STRING("@Result")) || string_equal_folded(name, STRING("__Result"))))
        return &result->symbol;
    if (self && string_equal_folded(name, STRING("__Self")))
        return &self->symbol;
    return lookup_required(parser, name_of_identifier(name)).symbol;
}

void assembler_report(AssemblerBlock *block, size_t offset, const char *message)
{
    Position position = block->position;
    for (size_t i = 0; i < offset; i++)
        if (block->text.data[i] == '\n')
            position = (Position){ .file = position.file, .line = position.line + 1, .column = 1 };
    parser_error(&block->parser, position, "%s", message);
}
