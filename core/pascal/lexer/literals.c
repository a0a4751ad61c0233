/* Numbers, and strings with their character codes. */
#include "core/pascal/lexer/scanner.h"

typedef struct {
    uint64_t value;
    size_t digits;
    bool overflows;
} Digits;

static unsigned digit_value(char c)
{
    if (is_digit(c))
        return (unsigned)(c - '0');
    return (unsigned)((c | 0x20) - 'a') < 6 ? (unsigned)((c | 0x20) - 'a') + 10 : 16;
}

static unsigned radix_of(char prefix)
{
    return prefix == '$' ? 16 : prefix == '&' ? 8 : prefix == '%' ? 2 : 10;
}

/* Reads an integer in any radix, with its prefix. */
static Digits scan_digits(const char **cursor)
{
    unsigned radix = radix_of(**cursor);
    const char *at = *cursor + (radix != 10);
    Digits number = { 0 };
    for (; digit_value(*at) < radix; at++, number.digits++) {
        number.overflows |= __builtin_mul_overflow(number.value, radix, &number.value);
        number.overflows |= __builtin_add_overflow(number.value, digit_value(*at), &number.value);
    }
    *cursor = at;
    return number;
}

/* Returns the end of the fraction and exponent that start at `at`, which is `at` if there are none. */
static const char *scan_real_tail(Lexer *lexer, const char *at, Position position)
{
    if (at[0] == '.' && at[1] != '.' && at[1] != ')') {
        /* In `1.ToString` the dot selects a helper's method; in `1.e5` it does not. */
        bool has_exponent = (at[1] | 0x20) == 'e' && (is_digit(at[2]) || at[2] == '+' || at[2] == '-');
        if (is_letter(at[1]) && !has_exponent)
            return at;
        for (at++; is_digit(*at);)
            at++;
    }
    if ((*at | 0x20) != 'e')
        return at;
    const char *digits = at + 1 + (at[1] == '+' || at[1] == '-');
    if (!is_digit(*digits)) {
        if (digits > at + 1 || !is_letter(*digits))
            scanner_report(lexer, SEVERITY_FATAL, position, "The exponent of a real number has no digits");
        return at;
    }
    while (is_digit(*digits))
        digits++;
    return digits;
}

static bool lacks_radix(const Lexer *lexer, char prefix)
{
    Mode mode = lexer->switches.mode;
    return (prefix == '%' && mode > MODE_OBJFPC) || (prefix == '&' && mode == MODE_TP);
}

void scan_number(Lexer *lexer, Token *token)
{
    const char *start = lexer->input.next, *at = start;
    Digits number = scan_digits(&at);
    token->value = number.value;
    token->kind = is_digit(*start) ? TOKEN_INTEGER : TOKEN_BIT_PATTERN;
    if (token->kind == TOKEN_INTEGER) {
        const char *end = scan_real_tail(lexer, at, token->position);
        if (end > at || number.overflows) {
            String text =
                string_copy(lexer->arena, (String){ start, MINIMUM((size_t)(end - start), (size_t)UINT16_MAX) });
            *token =
                (Token){ .kind = TOKEN_REAL, .text = text.data, .length = text.length, .position = token->position };
        }
        at = end;
    } else if (!number.digits || number.overflows || lacks_radix(lexer, *start)) {
        scanner_report(lexer, SEVERITY_ERROR, token->position, "Invalid integer expression");
    }
    lexer->input.next = at;
}

/* Whether `^` is the start of a control character such as ^M, and not a dereference or a pointer type. */
bool caret_starts_character(const Lexer *lexer)
{
    const char *at = lexer->input.next;
    if (at + 1 >= lexer->input.end || (is_letter(at[1]) && is_identifier_character(at[2])))
        return false;
    switch (lexer->previous) {
    case TOKEN_IDENTIFIER:
    case TOKEN_CLOSE_PAREN:
    case TOKEN_CLOSE_BRACKET:
    case TOKEN_CARET:
    case WORD_NIL:
        return false;
    case TOKEN_EQUAL:
    case TOKEN_COLON:
    case TOKEN_GREATER_EQUAL:
    case WORD_OF:
    case WORD_TYPE:
        if (is_letter(at[1]))
            return at[2] == '^' || at[2] == '\'' || at[2] == '#';
        return (unsigned char)at[1] > ' ' && at[1] != '&' && !(at[1] == '{' && at[2] == '$');
    default:
        return true;
    }
}

/* A string under construction: bytes, until a piece needs UTF-16. */
typedef struct {
    Buffer text;
    bool is_wide;
} Literal;

static void widen(Literal *literal)
{
    if (literal->is_wide)
        return;
    Bytes narrow = buffer_bytes(&literal->text);
    literal->text = (Buffer){ .arena = literal->text.arena };
    literal->is_wide = true;
    for (size_t i = 0; i < narrow.length; i++)
        buffer_put_u16(&literal->text, (uint8_t)narrow.data[i]);
}

static void add_character(Literal *literal, uint32_t code)
{
    if (!literal->is_wide) {
        buffer_put_u8(&literal->text, (uint8_t)code);
    } else if (code <= UINT16_MAX) {
        buffer_put_u16(&literal->text, (uint16_t)code);
    } else {
        buffer_put_u16(&literal->text, (uint16_t)(0xd800 + ((code - 0x10000) >> 10)));
        buffer_put_u16(&literal->text, (uint16_t)(0xdc00 + (code & 0x3ff)));
    }
}

static const char *scan_utf8_character(Lexer *lexer, Literal *literal, const char *at)
{
    unsigned char first = (unsigned char)*at;
    unsigned following = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : first >= 0xc0 ? 1 : 0;
    uint32_t code = first & (0x3fU >> following);
    unsigned read = 0;
    while (read < following && (at[read + 1] & 0xc0) == 0x80)
        code = code << 6 | (at[++read] & 0x3f);
    if (!following || read < following || code > 0x10ffff)
        scanner_report(lexer, SEVERITY_ERROR, scanner_position_of(lexer, at), "Malformed UTF-8 string");
    widen(literal);
    add_character(literal, code);
    return at + read + 1;
}

static const char *scan_quoted(Lexer *lexer, Literal *literal, const char *at, Position position)
{
    bool is_utf8 = lexer->switches.code_page == CODE_PAGE_UTF8;
    for (at++;;) {
        if (*at == '\n' || *at == '\r' || at >= lexer->input.end) {
            scanner_report(lexer, SEVERITY_FATAL, position, "String exceeds line");
            return at;
        }
        if (*at == '\'' && *++at != '\'')
            return at;
        if (is_utf8 && (unsigned char)*at >= 0x80)
            at = scan_utf8_character(lexer, literal, at);
        else
            add_character(literal, (unsigned char)*at++);
    }
}

/* As in FPC, a code written with more than three characters is a wide one: #$041 is, and #$41 is not. */
static const char *scan_character_code(Lexer *lexer, Literal *literal, const char *at)
{
    Position position = scanner_position_of(lexer, at++);
    const char *start = at;
    Digits code = scan_digits(&at);
    if (!code.digits || code.overflows || code.value > 0x10ffff) {
        scanner_report(lexer, SEVERITY_ERROR, position, "Illegal char constant");
        return at;
    }
    if (code.value > UINT8_MAX || at - start > 3)
        widen(literal);
    add_character(literal, (uint32_t)code.value);
    return at;
}

/* Most strings are one quoted piece of ASCII, which the token can borrow from the source. */
static bool scan_plain_string(Lexer *lexer, Token *token)
{
    const char *start = lexer->input.next + 1, *at = start;
    while ((signed char)*at >= ' ' && *at != '\'')
        at++;
    if (start[-1] != '\'' || *at != '\'' || at[1] == '\'' || at[1] == '#' || at[1] == '^' ||
        at - start > LITERAL_LENGTH_LIMIT)
        return false;
    token->text = start;
    token->length = at - start;
    lexer->input.next = at + 1;
    return true;
}

void scan_string(Lexer *lexer, Token *token)
{
    token->kind = TOKEN_STRING;
    if (scan_plain_string(lexer, token))
        return;
    Literal literal = { .text = { .arena = lexer->arena } };
    const char *at = lexer->input.next;
    while (!lexer->failed) {
        if (*at == '\'') {
            at = scan_quoted(lexer, &literal, at, token->position);
        } else if (*at == '#') {
            at = scan_character_code(lexer, &literal, at);
        } else if (*at == '^' && at + 1 < lexer->input.end && at[1] != '\n') {
            unsigned char letter = (unsigned char)ascii_upper(at[1]);
            add_character(&literal, letter < 64 ? letter + 64 : letter - 64);
            at += 2;
        } else {
            break;
        }
    }
    if (at == lexer->input.next)
        scanner_report(lexer, SEVERITY_FATAL, token->position, "Illegal char constant");
    if (literal.text.length > LITERAL_LENGTH_LIMIT)
        scanner_report(lexer, SEVERITY_FATAL, token->position, "A string is longer than 16 MB");
    lexer->input.next = at;
    token->kind = literal.is_wide ? TOKEN_WIDE_STRING : TOKEN_STRING;
    token->text = literal.text.data ? literal.text.data : "";
    token->length = literal.text.length;
}
