/* The lexer's loop, identifiers and punctuation. */
#include "core/pascal/lexer/scanner.h"

/* Few sources have more than a token for every six bytes. */
enum { BYTES_PER_TOKEN = 6, FIRST_TOKENS = 128 };

/* Most lists stay short, or wait while short for the units that they use. The others get room for the whole file. */
static void grow_tokens(Lexer *lexer)
{
    uint32_t count = lexer->list->tokens.count;
    size_t more =
        count < 16 * FIRST_TOKENS ? FIRST_TOKENS : (size_t)(lexer->input.end - lexer->input.next) / BYTES_PER_TOKEN;
    VECTOR_RESERVE(&lexer->open_tokens, &lexer->list->tokens, count + more + 1);
}

void lexer_end_section(Lexer *lexer)
{
    TokenList *list = lexer->list;
    list->tokens.items = arena_copy(lexer->arena, list->tokens.items, list->tokens.count * sizeof(Token));
    list->tokens.capacity = list->tokens.count;
    lexer_release(lexer);
}

void lexer_release(Lexer *lexer)
{
    arena_release(&lexer->open_tokens);
}

Lexer *lexer_open(Arena *arena, const PascalOptions *options, const PascalHost *host, SourceFile source,
                  Diagnostics *diagnostics)
{
    Lexer *lexer = ARENA_NEW(arena, Lexer);
    lexer->arena = arena;
    lexer->options = options;
    lexer->host = host;
    lexer->diagnostics = diagnostics;
    lexer->list = ARENA_NEW(arena, TokenList);
    lexer->switches = options->switches;
    lexer->switches_changed = true;
    words_build(&lexer->words);
    defines_follow_mode(lexer);
    input_push_file(lexer, source, (Position){ 0 });
    return lexer;
}

TokenList *lexer_tokens(Lexer *lexer)
{
    return lexer->list;
}

/* The new list starts with the old one's files and states, so the lexer's indices stay right. */
TokenList *lexer_begin_section(Lexer *lexer, Arena *arena, Diagnostics *diagnostics)
{
    const TokenList *old = lexer->list;
    lexer_end_section(lexer);
    lexer->arena = arena;
    lexer->diagnostics = diagnostics;
    lexer->list = ARENA_NEW(arena, TokenList);
    VECTOR_EACH (inclusion, &old->inclusions)
        VECTOR_PUSH(arena, &lexer->list->inclusions, *inclusion);
    VECTOR_EACH (file, &old->files)
        VECTOR_PUSH(arena, &lexer->list->files, *file);
    VECTOR_EACH (state, &old->states)
        VECTOR_PUSH(arena, &lexer->list->states, *state);
    return lexer->list;
}

bool lexer_failed(const Lexer *lexer)
{
    return lexer->failed;
}

void lexer_end_global_part(Lexer *lexer)
{
    lexer->is_past_global_part = true;
}

void lexer_finish(Lexer *lexer)
{
    /* Directives after the final dot count, since `end. {$endif}` is common. */
    if (lexer->conditionals.count)
        scan_space(lexer);
    VECTOR_EACH (open, &lexer->conditionals)
        scanner_report(lexer, SEVERITY_ERROR, scanner_position(lexer),
                       "$ENDIF expected for the conditional in %.*s line %u",
                       STRING_ARGUMENTS(lexer->list->files.items[open->position.file]), open->position.line);
}

const PascalLinkRequests *lexer_link_requests(const Lexer *lexer)
{
    return &lexer->link_requests;
}

static void record_switches(Lexer *lexer)
{
    Name key = name_of_bytes((Bytes){ (const char *)&lexer->switches, sizeof lexer->switches });
    void **slot = table_slot(lexer->arena, &lexer->state_indices, key);
    if (!*slot) {
        if (lexer->list->states.count > UINT16_MAX)
            fail(FAILURE_LIMIT, "A unit has more than %d combinations of directives", UINT16_MAX);
        uint16_t index = (uint16_t)lexer->list->states.count;
        *slot = arena_copy(lexer->arena, &index, sizeof index);
        VECTOR_PUSH(lexer->arena, &lexer->list->states, lexer->switches);
    }
    lexer->switches_index = *(uint16_t *)*slot;
    lexer->switches_changed = false;
}

/* Returns false if the identifier was a macro, whose text is now the input. */
static bool scan_identifier(Lexer *lexer, Token *token, bool is_escaped)
{
    const char *start = lexer->input.next + is_escaped, *end = start;
    while (is_identifier_character(*end))
        end++;
    lexer->input.next = end;
    String text = { start, MINIMUM((size_t)(end - start), (size_t)UINT8_MAX) };
    token->text = start;
    token->length = text.length;
    token->value = name_of_identifier(text);
    TokenKind word = is_escaped ? TOKEN_IDENTIFIER : words_find(&lexer->words, token->value);
    token->word = word;
    token->kind = word != TOKEN_IDENTIFIER && word_is_reserved(word, &lexer->switches) ? word : TOKEN_IDENTIFIER;
    if (token->kind != TOKEN_IDENTIFIER || !switches_have(&lexer->switches, SWITCH_MACROS))
        return true;
    const Define *macro = define_find_macro(lexer, text, token->value);
    if (macro)
        input_push_text(lexer, macro->value, token->position);
    return !macro;
}

typedef struct {
    char second;
    uint8_t kind;
} Continuation;

/* For each first character: its token alone, and the tokens that a second character makes of it. */
static const struct {
    uint8_t alone;
    Continuation longer[3];
} punctuation[128] = {
    ['+'] = { TOKEN_PLUS, { { '=', TOKEN_PLUS_ASSIGN } } },
    ['-'] = { TOKEN_MINUS, { { '=', TOKEN_MINUS_ASSIGN } } },
    ['*'] = { TOKEN_STAR, { { '=', TOKEN_STAR_ASSIGN }, { '*', TOKEN_POWER } } },
    ['/'] = { TOKEN_SLASH, { { '=', TOKEN_SLASH_ASSIGN } } },
    ['<'] = { TOKEN_LESS, { { '>', TOKEN_NOT_EQUAL }, { '=', TOKEN_LESS_EQUAL }, { '<', TOKEN_SHIFT_LEFT } } },
    ['>'] = { TOKEN_GREATER,
              { { '=', TOKEN_GREATER_EQUAL }, { '>', TOKEN_SHIFT_RIGHT }, { '<', TOKEN_SYMMETRIC_DIFFERENCE } } },
    ['('] = { TOKEN_OPEN_PAREN, { { '.', TOKEN_OPEN_BRACKET } } },
    ['.'] = { TOKEN_DOT, { { '.', TOKEN_DOT_DOT }, { ')', TOKEN_CLOSE_BRACKET } } },
    [':'] = { TOKEN_COLON, { { '=', TOKEN_ASSIGN } } },
    ['='] = { .alone = TOKEN_EQUAL },
    [')'] = { .alone = TOKEN_CLOSE_PAREN },
    ['['] = { .alone = TOKEN_OPEN_BRACKET },
    [']'] = { .alone = TOKEN_CLOSE_BRACKET },
    [','] = { .alone = TOKEN_COMMA },
    [';'] = { .alone = TOKEN_SEMICOLON },
    ['^'] = { .alone = TOKEN_CARET },
    ['@'] = { .alone = TOKEN_AT_SIGN },
    ['&'] = { .alone = TOKEN_AMPERSAND },
    ['|'] = { .alone = TOKEN_PIPE },
};

static void report_illegal_character(Lexer *lexer, Position position, unsigned char character)
{
    if (character < 0x7f)
        scanner_report(lexer, SEVERITY_FATAL, position, "Illegal character \"%c\" ($%02X)", character, character);
    else
        scanner_report(lexer, SEVERITY_FATAL, position,
                       "Illegal character $%02X; only strings and comments may hold "
                       "text that is not ASCII",
                       character);
}

static void scan_punctuation(Lexer *lexer, Token *token)
{
    const char *at = lexer->input.next;
    unsigned char first = (unsigned char)*at++;
    if (first >= COUNT_OF(punctuation) || !punctuation[first].alone) {
        report_illegal_character(lexer, token->position, first);
        return;
    }
    token->kind = punctuation[first].alone;
    const Continuation *longer = punctuation[first].longer;
    for (size_t i = 0; i < COUNT_OF(punctuation[0].longer) && longer[i].second; i++) {
        if (longer[i].second == *at) {
            token->kind = longer[i].kind;
            at++;
            break;
        }
    }
    if (token->kind == TOKEN_DOT_DOT && *at == '.') {
        token->kind = TOKEN_ELLIPSIS;
        at++;
    }
    lexer->input.next = at;
}

static void scan_other(Lexer *lexer, Token *token)
{
    const char *at = lexer->input.next;
    if (is_digit(*at) || *at == '$' || *at == '%' || (*at == '&' && is_digit(at[1])))
        scan_number(lexer, token);
    else if (*at == '\'' || *at == '#' || (*at == '^' && caret_starts_character(lexer)))
        scan_string(lexer, token);
    else if (at < lexer->input.end)
        scan_punctuation(lexer, token);
    token->word = token->kind;
}

/* Returns false if a directive needs names. */
static bool scan_token(Lexer *lexer, Token *token)
{
    if (UNLIKELY(lexer->previous == WORD_ASM))
        return scan_assembler(lexer, token);
    for (;;) {
        if (scan_space(lexer) == SPACE_NEEDS_NAMES)
            return false;
        *token = (Token){ .position = scanner_position(lexer) };
        if (UNLIKELY(lexer->failed))
            return true;
        const char *at = lexer->input.next;
        bool is_escaped = *at == '&' && is_letter(at[1]) && lexer->switches.mode != MODE_MACPAS;
        if (!is_letter(*at) && !is_escaped) {
            scan_other(lexer, token);
            return true;
        }
        if (scan_identifier(lexer, token, is_escaped))
            return true;
    }
}

bool lexer_advance(Lexer *lexer, NameOracle *oracle, void *context)
{
    lexer->oracle = oracle;
    lexer->oracle_context = context;
    Token token;
    if (!scan_token(lexer, &token))
        return false;
    if (UNLIKELY(lexer->failed))
        token = (Token){ .position = token.position };
    if (UNLIKELY(lexer->switches_changed))
        record_switches(lexer);
    token.switches = lexer->switches_index;
    lexer->previous = token.kind;
    if (UNLIKELY(lexer->list->tokens.count == lexer->list->tokens.capacity))
        grow_tokens(lexer);
    lexer->list->tokens.items[lexer->list->tokens.count++] = token;
    return true;
}
