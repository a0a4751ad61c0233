/* Gathers the text of an `asm` block, whose words and quotes are not Pascal's, into one token. */
#include "core/pascal/lexer/scanner.h"

struct Gathering {
    Buffer text;
    Position start;
    Position last; /* of the last piece */
    const char *last_end;
    uint32_t column; /* at which the text so far ends */
};

/* Restores the line breaks and the space that `scan_space` passed, so that the assembler can count lines and columns.
 */
static void keep_layout(Lexer *lexer, Gathering *gathering)
{
    Position here = scanner_position(lexer);
    bool is_elsewhere = here.file != gathering->last.file || here.line < gathering->last.line;
    for (uint32_t breaks = is_elsewhere ? 1 : here.line - gathering->last.line; breaks; breaks--) {
        buffer_put_u8(&gathering->text, '\n');
        gathering->column = 1;
    }
    for (bool needs_space = lexer->input.next != gathering->last_end && gathering->column > 1;
         needs_space || gathering->column < here.column; needs_space = false) {
        buffer_put_u8(&gathering->text, ' ');
        gathering->column++;
    }
    gathering->last = here;
}

static const char *end_of_quotation(const Lexer *lexer, const char *at)
{
    char quote = *at;
    bool has_escapes = !switches_have(&lexer->switches, SWITCH_INTEL_ASSEMBLER) && quote == '"';
    for (at++; at < lexer->input.end && *at != '\n'; at++) {
        if (*at == quote)
            return at + 1;
        at += has_escapes && *at == '\\' && at[1] != '\n' && at + 1 < lexer->input.end;
    }
    return at;
}

/* A piece is a quotation, a word with the marks of a label or register before it, or one other character. */
static String next_piece(const Lexer *lexer)
{
    const char *start = lexer->input.next, *at = start;
    if (*at == '\'' || *at == '"')
        return (String){ start, (size_t)(end_of_quotation(lexer, at) - start) };
    while (*at == '@' || *at == '.' || *at == '&' || *at == '%')
        at++;
    while (is_identifier_character(*at))
        at++;
    return (String){ start, MAXIMUM((size_t)(at - start), (size_t)1) };
}

static bool expand_macro(Lexer *lexer, String piece)
{
    if (!switches_have(&lexer->switches, SWITCH_MACROS) || !is_letter(piece.data[0]))
        return false;
    const Define *macro = define_find_macro(lexer, piece, name_of_identifier(piece));
    if (macro)
        input_push_text(lexer, macro->value, scanner_position(lexer));
    return macro;
}

/* A directive in the block may need names after others have been obeyed, so the text so far waits in the lexer. */
bool scan_assembler(Lexer *lexer, Token *token)
{
    if (!lexer->assembler) {
        lexer->assembler = ARENA_NEW(lexer->arena, Gathering);
        Position start = scanner_position(lexer);
        *lexer->assembler = (Gathering){ { .arena = lexer->arena }, start, start, lexer->input.next, start.column };
    }
    Gathering *gathering = lexer->assembler;
    for (;;) {
        if (scan_space(lexer) == SPACE_NEEDS_NAMES)
            return false;
        if (lexer->failed || lexer->input.next >= lexer->input.end)
            break;
        keep_layout(lexer, gathering);
        String piece = next_piece(lexer);
        if (string_equal_folded(piece, STRING("end")))
            break;
        gathering->last_end = lexer->input.next += piece.length;
        if (expand_macro(lexer, piece))
            continue;
        buffer_put_bytes(&gathering->text, piece);
        gathering->column += piece.length;
    }
    if (gathering->text.length > LITERAL_LENGTH_LIMIT)
        scanner_report(lexer, SEVERITY_FATAL, gathering->start, "An assembler block is longer than 16 MB");
    *token = (Token){ .kind = TOKEN_ASSEMBLER,
                      .word = TOKEN_ASSEMBLER,
                      .position = gathering->start,
                      .text = gathering->text.data ? gathering->text.data : "",
                      .length = gathering->text.length };
    lexer->assembler = NULL;
    return true;
}
