/* The coding: the number of tokens, then for each token its kind, its position and its value. Changes
 * of the directive state or of the file stand between tokens, marked by a kind that no token has. An identifier
 * carries its Name, so that reading hashes nothing. */
#include "core/pascal/lexer/outline.h"

enum { MARK_SWITCHES = 254, MARK_FILE = 255 };

_Static_assert((int)TOKEN_KIND_COUNT <= (int)MARK_SWITCHES, "the marks are not kinds of token");

typedef struct {
    Buffer *buffer;
    PositionCoding positions;
    const Switches *state;
    const String *file;
    uint32_t line;
} Writer;

static bool has_text(TokenKind kind)
{
    return kind == TOKEN_IDENTIFIER || (kind >= TOKEN_REAL && kind <= TOKEN_ASSEMBLER) || kind > TOKEN_PIPE;
}

static void write_changes(Writer *writer, const TokenList *list, const Token *token)
{
    const Switches *state = &list->states.items[token->switches];
    if (state != writer->state && (!writer->state || memcmp(state, writer->state, sizeof *state) != 0)) {
        buffer_put_u8(writer->buffer, MARK_SWITCHES);
        buffer_put(writer->buffer, state, sizeof *state);
    }
    writer->state = state;
    const String *file = &list->files.items[token->position.file];
    if (writer->positions != POSITIONS_NONE && file != writer->file) {
        buffer_put_u8(writer->buffer, MARK_FILE);
        buffer_put_string(writer->buffer, *file);
    }
    writer->file = file;
}

static void write_token(Writer *writer, const Token *token)
{
    Buffer *buffer = writer->buffer;
    buffer_put_u8(buffer, token->kind);
    if (writer->positions != POSITIONS_NONE) {
        buffer_put_signed(buffer, (int64_t)token->position.line - writer->line);
        buffer_put_number(buffer, token->position.column);
        writer->line = token->position.line;
    }
    if (token->kind == TOKEN_INTEGER || token->kind == TOKEN_BIT_PATTERN)
        buffer_put_number(buffer, token->value);
    if (!has_text(token->kind))
        return;
    buffer_put_string(buffer, token_text(token));
    if (token->kind == TOKEN_REAL)
        buffer_put_u8(buffer, 0);
    if (token->kind == TOKEN_IDENTIFIER)
        buffer_put_u8(buffer, (uint8_t)token->word);
    if (writer->positions == POSITIONS_ABSOLUTE && (token->kind == TOKEN_IDENTIFIER || token->kind > TOKEN_PIPE))
        buffer_put_u64(buffer, token->value);
}

void outline_write(Buffer *buffer, const TokenSpan *spans, uint32_t span_count, PositionCoding positions)
{
    Writer writer = { .buffer = buffer, .positions = positions };
    uint64_t count = 0;
    for (uint32_t i = 0; i < span_count; i++) {
        if (!count && spans[i].end > spans[i].start && positions == POSITIONS_RELATIVE)
            writer.line = spans[i].list->tokens.items[spans[i].start].position.line;
        count += spans[i].end - spans[i].start;
    }
    buffer_put_number(buffer, count);
    for (const TokenSpan *span = spans; span < spans + span_count; span++) {
        for (uint32_t at = span->start; at < span->end; at++) {
            write_changes(&writer, span->list, &span->list->tokens.items[at]);
            write_token(&writer, &span->list->tokens.items[at]);
        }
    }
}

static uint8_t read_byte(Reader *reader)
{
    if (reader->next < reader->end)
        return (uint8_t)*reader->next++;
    reader->failed = true;
    return 0;
}

static uint16_t read_file(Arena *arena, Reader *reader, TokenList *list)
{
    String name = reader_string(reader);
    for (uint32_t i = list->files.count; i-- > 0;)
        if (string_equal(list->files.items[i], name))
            return (uint16_t)i;
    VECTOR_PUSH(arena, &list->files, name);
    return (uint16_t)(list->files.count - 1);
}

static uint16_t read_switches(Arena *arena, Reader *reader, TokenList *list)
{
    Switches state;
    reader_copy(reader, &state, sizeof state);
    reader->failed |= state.mode > MODE_EXTENDED_PASCAL || state.convention >= TOKEN_KIND_COUNT;
    for (uint32_t i = list->states.count; i-- > 0;)
        if (memcmp(&list->states.items[i], &state, sizeof state) == 0)
            return (uint16_t)i;
    VECTOR_PUSH(arena, &list->states, state);
    return (uint16_t)(list->states.count - 1);
}

static void read_value(Reader *reader, Token *token)
{
    if (token->kind == TOKEN_INTEGER || token->kind == TOKEN_BIT_PATTERN)
        token->value = reader_number(reader);
    if (!has_text(token->kind))
        return;
    String text = reader_string(reader);
    token->text = text.data;
    token->length = text.length;
    if (token->kind == TOKEN_REAL)
        reader->failed |= read_byte(reader) != 0;
    if (token->kind == TOKEN_IDENTIFIER)
        token->word = read_byte(reader);
    if (token->kind == TOKEN_IDENTIFIER || token->kind > TOKEN_PIPE) {
        token->value = reader_u64(reader);
        reader->failed |= !token->value || token->word >= TOKEN_KIND_COUNT;
    }
}

TokenList *outline_read(Arena *arena, Reader *reader)
{
    TokenList *list = ARENA_NEW(arena, TokenList);
    uint32_t count = reader_count(reader);
    VECTOR_RESERVE(arena, &list->tokens, (size_t)count + 1);
    Token next = { 0 }; /* carries the position and the state from token to token */
    while (list->tokens.count < count && !reader->failed) {
        uint8_t kind = read_byte(reader);
        if (kind == MARK_SWITCHES) {
            next.switches = read_switches(arena, reader, list);
        } else if (kind == MARK_FILE) {
            next.position.file = read_file(arena, reader, list);
        } else if (kind >= TOKEN_KIND_COUNT || !list->states.count || !list->files.count) {
            return NULL;
        } else {
            next.position.line += (uint32_t)reader_signed(reader);
            next.position.column = (uint16_t)reader_number(reader);
            Token *token = &list->tokens.items[list->tokens.count++];
            *token = (Token){ .kind = kind, .word = kind, .position = next.position, .switches = next.switches };
            read_value(reader, token);
        }
    }
    if (!count) {
        VECTOR_PUSH(arena, &list->states, switches_default());
        VECTOR_PUSH(arena, &list->files, STRING(""));
    }
    list->tokens.items[list->tokens.count++] = next;
    return reader->failed ? NULL : list;
}
