#include "core/pascal/statements/assembler.h"

#include "core/pascal/model/scope.h"
#include "core/pascal/statements/flow.h"

#include <ctype.h>

/* The list of changed registers says nothing new, since a block may change any. */
void skip_register_list(Parser *parser)
{
    if (!parser_accept(parser, TOKEN_OPEN_BRACKET))
        return;
    while (parser_accept(parser, TOKEN_STRING) && parser_accept(parser, TOKEN_COMMA))
        continue;
    parser_expect(parser, TOKEN_CLOSE_BRACKET);
}

static void note_label(Parser *parser, AssemblerBlock *block, Label *label, bool is_placement)
{
    if (is_placement && label->is_placed && !label->is_placed_in_assembler)
        parser_error(parser, block->position, "Label already defined");
    label->is_named_in_assembler = true;
    label->is_used |= !is_placement;
    label->is_placed |= is_placement;
    label->is_placed_in_assembler |= is_placement;
    if (is_placement)
        parser_flow(parser)->label_regions[label->index] = parser_flow(parser)->region;
    VECTOR_EACH (known, &block->labels)
        if (known->label == label) {
            known->is_placed_here |= is_placement;
            return;
        }
    VECTOR_PUSH(parser->arena, &block->labels, (AssemblerLabel){ label, is_placement });
}

/* A word takes in the marks of a local label, a register or a field, and a quotation is one word. */
static const char *end_of_word(const char *at, const char *end)
{
    if (*at == '\'' || *at == '"') {
        const char *close = memchr(at + 1, *at, (size_t)(end - at - 1));
        return close ? close + 1 : end;
    }
    const char *next = at;
    while (next < end && (isalnum((unsigned char)*next) || strchr("_@.%", *next)))
        next++;
    return MAXIMUM(next, at + 1);
}

/* The rules for `goto` need to know of the labels long before the block is assembled. */
static void find_labels(Parser *parser, AssemblerBlock *block)
{
    const char *end = block->text.data + block->text.length;
    for (const char *at = block->text.data, *next; at < end && parser->body->labels.count; at = next) {
        next = end_of_word(at, end);
        Name name = name_of_identifier((String){ at, (size_t)(next - at) });
        while (next < end && *next == ' ')
            next++;
        VECTOR_EACH (label, &parser->body->labels)
            if ((*label)->symbol.name == name)
                note_label(parser, block, *label, next < end && *next == ':');
    }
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
    find_labels(parser, block);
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

void assembler_report(AssemblerBlock *block, size_t offset, AssemblerFault fault, const char *message)
{
    Parser *parser = &block->parser;
    Position position = block->position;
    for (size_t i = 0; i < offset; i++) {
        bool is_break = block->text.data[i] == '\n';
        position.line += is_break;
        position.column = is_break ? 1 : MINIMUM(position.column + 1, UINT16_MAX);
    }
    if (fault == ASSEMBLER_SIZES_DIFFER)
        parser_warn(parser, position, WARNING_ASSEMBLER_SIZES_DIFFER, "%s", message);
    else if (fault == ASSEMBLER_NO_SIZE && parser->body->switches.mode == MODE_DELPHI)
        parser_warn(parser, position, WARNING_ASSEMBLER_NO_SIZE, "%s, using DWORD as default", message);
    else
        parser_error(parser, position, "%s", message);
}
