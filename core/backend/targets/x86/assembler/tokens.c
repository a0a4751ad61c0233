#include "core/backend/targets/x86/assembler/assembler.h"

#include <ctype.h>

static bool is_name_character(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

static bool read_digits(String digits, unsigned radix, int64_t *number)
{
    uint64_t value = 0;
    for (size_t i = 0; i < digits.length; i++) {
        char c = ascii_lower(digits.data[i]);
        unsigned digit = (unsigned)(isdigit((unsigned char)c) ? c - '0' : c >= 'a' ? c - 'a' + 10 : -1);
        if (digit >= radix || __builtin_mul_overflow(value, radix, &value) ||
            __builtin_add_overflow(value, digit, &value))
            return false;
    }
    *number = (int64_t)value;
    return digits.length > 0;
}

static bool read_number(String text, bool is_intel, int64_t *number)
{
    char second = text.length > 2 && text.data[0] == '0' ? ascii_lower(text.data[1]) : 0;
    char last = ascii_lower(text.data[text.length - 1]);
    if (text.data[0] == '$')
        return read_digits(string_slice(text, 1, text.length), 16, number);
    if (second == 'x' || (second == 'b' && !is_intel))
        return read_digits(string_slice(text, 2, text.length), second == 'x' ? 16 : 2, number);
    if (is_intel && strchr("hboq", last))
        return read_digits(string_slice(text, 0, text.length - 1), last == 'h' ? 16 : last == 'b' ? 2 : 8, number);
    return read_digits(text, !is_intel && text.data[0] == '0' ? 8 : 10, number);
}

static const char *read_escape(const char *at, const char *end, Buffer *characters)
{
    static const char letters[] = "ntrbf", meanings[] = "\n\t\r\b\f";
    unsigned octal = 0, digits = 0;
    for (; at < end && digits < 3 && *at >= '0' && *at <= '7'; digits++)
        octal = 8 * octal + (unsigned)(*at++ - '0');
    if (digits) {
        buffer_put_u8(characters, octal);
        return at;
    }
    int64_t code;
    if (*at == 'x' && at + 2 < end && read_digits((String){ at + 1, 2 }, 16, &code)) {
        buffer_put_u8(characters, (uint8_t)code);
        return at + 3;
    }
    const char *letter = strchr(letters, *at);
    buffer_put_u8(characters, letter ? meanings[letter - letters] : *at);
    return at + 1;
}

static const char *read_string(Assembler *assembler, const char *at, const char *end, Lexeme *lexeme)
{
    Buffer characters = { .arena = assembler->arena };
    char quote = *at++;
    while (at < end && *at != '\n') {
        if (*at == quote && (++at == end || *at != quote))
            break;
        if (*at == '\\' && !assembler->is_intel && quote == '"' && at + 1 < end)
            at = read_escape(at + 1, end, &characters);
        else
            buffer_put_u8(&characters, *at++);
    }
    lexeme->kind = LEXEME_STRING;
    lexeme->text = buffer_bytes(&characters);
    return at;
}

/* How many marks at `at` belong to a name that follows: a label's, a register's or a directive's. */
static size_t name_marks(const Assembler *assembler, const char *at, const char *start, const char *end)
{
    const char *first = at;
    bool follows_term = at > start && (is_name_character(at[-1]) || at[-1] == ')');
    if (assembler->is_intel)
        at += *at == '&';
    else if (!follows_term ? strchr("%.@", *at) != NULL : *at == '%' && at + 1 < end && !isdigit((unsigned char)at[1]))
        at++;
    return at < end && is_name_character(*at) ? (size_t)(at - first) : 0;
}

static const char *read_lexeme(Assembler *assembler, const char *at, Lexeme *lexeme)
{
    String text = assembler->request->text;
    const char *start = at, *end = text.data + text.length;
    if (*at == '\'' || *at == '"')
        return read_string(assembler, at, end, lexeme);
    if (*at == '@' && assembler->is_intel) { /* a local label, which may hold more than a name does */
        while (at < end && (is_name_character(*at) || *at == '@' || *at == '$' || *at == '&' || *at == '?'))
            at++;
        *lexeme = (Lexeme){ LEXEME_NAME, { start, (size_t)(at - start) }, lexeme->offset, 0 };
        return at;
    }
    bool is_number = isdigit((unsigned char)*at) || (*at == '$' && assembler->is_intel);
    at += is_number ? 1 : name_marks(assembler, at, text.data, end);
    if (!is_number && !is_name_character(*at)) {
        at += (*at == '<' || *at == '>') && at + 1 < end && at[1] == *at ? 2 : 1;
        lexeme->kind = *start == '\n' || *start == ';' ? LEXEME_BREAK : LEXEME_MARK;
    } else {
        while (at < end && (is_name_character(*at) || (*at == '@' && assembler->is_intel)))
            at++;
        lexeme->kind = LEXEME_NAME;
    }
    lexeme->text = (String){ start, (size_t)(at - start) };
    if (is_number && read_number(lexeme->text, assembler->is_intel, &lexeme->number))
        lexeme->kind = LEXEME_NUMBER;
    return at;
}

void x86_split_lexemes(Assembler *assembler)
{
    String text = assembler->request->text;
    for (const char *at = text.data; at < text.data + text.length;) {
        if (*at != '\n' && (unsigned char)*at <= ' ') {
            at++;
            continue;
        }
        Lexeme lexeme = { .offset = (size_t)(at - text.data) };
        at = read_lexeme(assembler, at, &lexeme);
        VECTOR_PUSH(assembler->arena, &assembler->lexemes, lexeme);
    }
    for (int i = 0; i < 2; i++) /* so that looking one ahead is always safe */
        VECTOR_PUSH(assembler->arena, &assembler->lexemes, (Lexeme){ .offset = text.length });
}

static int find_in_list(const char *const *names, int count, String name)
{
    for (int i = 0; i < count; i++)
        if (string_equal_folded(name, string_from(names[i])))
            return i;
    return -1;
}

/* For names that are a prefix, a number and maybe a letter. */
static NamedRegister find_numbered_register(String name, int limit)
{
    static const char *const prefixes[] = { "r", "xmm", "ymm", "mm", "st", "cr", "dr", "tr" };
    static const NamedRegister kinds[] = { { BANK_GENERAL, 8, 0 }, { BANK_XMM, 16, 0 }, { BANK_YMM, 32, 0 },
                                           { BANK_MMX, 8, 0 },     { BANK_X87, 10, 0 }, { BANK_CONTROL, 0, 0 },
                                           { BANK_DEBUG, 0, 0 },   { BANK_TEST, 0, 0 } };
    size_t start = 0, end;
    while (start < name.length && !isdigit((unsigned char)name.data[start]))
        start++;
    for (end = start; end < name.length && isdigit((unsigned char)name.data[end]);)
        end++;
    int kind = find_in_list(prefixes, COUNT_OF(prefixes), string_slice(name, 0, start));
    int64_t number;
    if (kind < 0 || end - start > 2 || !read_digits(string_slice(name, start, end), 10, &number))
        return (NamedRegister){ 0 };
    NamedRegister found = kinds[kind];
    found.number = (Register)number;
    if (found.bank >= BANK_CONTROL)
        return end == name.length && number < (found.bank == BANK_CONTROL ? MINIMUM(limit, 9) : 8)
                   ? found
                   : (NamedRegister){ 0 };
    if (found.bank == BANK_GENERAL && end + 1 == name.length) {
        char letter = ascii_lower(name.data[end++]);
        found.size = letter == 'd' ? 4 : letter == 'w' ? 2 : letter == 'b' || letter == 'l' ? 1 : 0;
    }
    bool exists = end == name.length && found.size && number < (found.bank >= BANK_MMX ? 8 : limit);
    return exists && (found.bank != BANK_GENERAL || number >= 8) ? found : (NamedRegister){ 0 };
}

NamedRegister x86_find_register(const Assembler *assembler, String name)
{
    static const char *const general[] = { "al",  "cl",  "dl",  "bl",  "spl", "bpl", "sil", "dil", "ax",  "cx",  "dx",
                                           "bx",  "sp",  "bp",  "si",  "di",  "eax", "ecx", "edx", "ebx", "esp", "ebp",
                                           "esi", "edi", "rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi" };
    static const char *const high_bytes[] = { "ah", "ch", "dh", "bh" };
    static const char *const segments[] = { "es", "cs", "ss", "ds", "fs", "gs" };
    int found = find_in_list(general, assembler->is_64_bit ? 32 : 24, name);
    if (found >= 0 && (assembler->is_64_bit || found < RSP || found > RDI))
        return (NamedRegister){ BANK_GENERAL, 1 << found / 8, found % 8 };
    found = find_in_list(high_bytes, COUNT_OF(high_bytes), name);
    if (found >= 0)
        return (NamedRegister){ BANK_GENERAL, 1, X86_HIGH_BYTE + 4 + found };
    found = find_in_list(segments, COUNT_OF(segments), name);
    if (found >= 0)
        return (NamedRegister){ BANK_SEGMENT, 2, found };
    if (string_equal_folded(name, STRING("st")))
        return (NamedRegister){ BANK_X87, 10, 0 };
    if (assembler->is_64_bit && string_equal_folded(name, STRING("rip")))
        return (NamedRegister){ BANK_RIP, 8, 0 };
    return find_numbered_register(name, assembler->is_64_bit ? 16 : 8);
}
