#include "core/pascal/lexer/scanner.h"

/* clang-format off */
static const char *const spellings[TOKEN_KIND_COUNT] = {
    [TOKEN_END_OF_INPUT] = "end of file", [TOKEN_IDENTIFIER] = "identifier", [TOKEN_INTEGER] = "ordinal const",
    [TOKEN_BIT_PATTERN] = "ordinal const", [TOKEN_REAL] = "real const", [TOKEN_STRING] = "const string",
    [TOKEN_WIDE_STRING] = "const wstring", [TOKEN_ASSEMBLER] = "assembler text",
#define X(enumerator, spelling) [TOKEN_##enumerator] = (spelling),
    PUNCTUATION(X)
#undef X
#define X(enumerator, spelling, reservation) [WORD_##enumerator] = #enumerator,
    WORDS(X)
#undef X
};

static const uint8_t reservations[TOKEN_KIND_COUNT] = {
#define X(enumerator, spelling, reservation) [WORD_##enumerator] = RESERVED_##reservation,
    WORDS(X)
#undef X
};

static const struct {
    String text;
    TokenKind kind;
} words[] = {
#define X(enumerator, spelling, reservation) { { (spelling), sizeof(spelling) - 1 }, WORD_##enumerator },
    WORDS(X)
#undef X
};
/* clang-format on */

const char *token_kind_spelling(TokenKind kind)
{
    return spellings[kind];
}

void words_build(WordTable *table)
{
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        Name name = name_of_bytes(words[i].text);
        uint32_t at = name % WORD_SLOTS;
        while (table->slots[at])
            at = (at + 1) % WORD_SLOTS;
        table->slots[at] = words[i].kind;
        table->names[words[i].kind] = name;
    }
}

bool word_is_reserved(TokenKind word, const Switches *state)
{
    switch ((Reservation)reservations[word]) {
    case RESERVED_NEVER:
        return false;
    case RESERVED_ALWAYS:
        return true;
    case RESERVED_UNLESS_ISO:
        return state->mode != MODE_ISO;
    case RESERVED_CLASS:
        return switches_have_feature(state, FEATURE_CLASS);
    case RESERVED_EXCEPTIONS:
        return switches_have_feature(state, FEATURE_EXCEPTIONS);
    case RESERVED_PROPERTIES:
        return switches_have_feature(state, FEATURE_PROPERTIES);
    case RESERVED_INIT_FINAL:
        return switches_have_feature(state, FEATURE_INIT_FINAL);
    case RESERVED_RESOURCES:
        return state->mode == MODE_FPC || switches_have_feature(state, FEATURE_CLASS);
    case RESERVED_FPC:
        return state->mode == MODE_FPC || state->mode == MODE_OBJFPC;
    }
    UNREACHABLE();
}
