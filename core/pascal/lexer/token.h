/* token.h: preprocessed tokens. Directives, macros and includes are gone; each token knows its directive state. */
#pragma once

#include "core/base/name.h"
#include "core/base/vector.h"
#include "core/pascal/lexer/switches.h"
#include "core/pascal/lexer/words.h"

/* clang-format off */
#define PUNCTUATION(X) \
    X(PLUS, "+") X(MINUS, "-") X(STAR, "*") X(SLASH, "/") X(POWER, "**") X(SYMMETRIC_DIFFERENCE, "><") \
    X(EQUAL, "=") X(NOT_EQUAL, "<>") X(LESS, "<") X(LESS_EQUAL, "<=") X(GREATER, ">") X(GREATER_EQUAL, ">=") \
    X(SHIFT_LEFT, "<<") X(SHIFT_RIGHT, ">>") X(OPEN_PAREN, "(") X(CLOSE_PAREN, ")") X(OPEN_BRACKET, "[") \
    X(CLOSE_BRACKET, "]") X(DOT, ".") X(DOT_DOT, "..") X(ELLIPSIS, "...") X(COMMA, ",") X(COLON, ":") \
    X(SEMICOLON, ";") X(CARET, "^") X(AT_SIGN, "@") X(ASSIGN, ":=") X(PLUS_ASSIGN, "+=") X(MINUS_ASSIGN, "-=") \
    X(STAR_ASSIGN, "*=") X(SLASH_ASSIGN, "/=") X(AMPERSAND, "&") X(PIPE, "|")

typedef enum {
    TOKEN_END_OF_INPUT,
    TOKEN_IDENTIFIER,  /* `value` is its Name */
    TOKEN_INTEGER,     /* decimal: `value` is unsigned. Beyond 64 bits it is a TOKEN_REAL */
    TOKEN_BIT_PATTERN, /* $, % or &: `value` is signed, so $FFFFFFFFFFFFFFFF is -1 */
    TOKEN_REAL,        /* `text` is its spelling, terminated */
    TOKEN_STRING,      /* `text` is its bytes, with adjacent pieces such as 'a'#10^M joined */
    TOKEN_WIDE_STRING, /* `text` is UTF-16, for #$100 and up and for non-ASCII text in a known code page */
    TOKEN_ASSEMBLER,   /* follows `asm`: `text` is all before its `end`, with comments blanked and lines kept */
#define X(enumerator, spelling) TOKEN_##enumerator,
    PUNCTUATION(X)
#undef X
#define X(enumerator, spelling, reservation) WORD_##enumerator,
    WORDS(X)
#undef X
    TOKEN_KIND_COUNT
} TokenKind;
/* clang-format on */

typedef struct {
    uint32_t line;
    uint16_t column; /* saturates */
    uint16_t file;   /* an index into the files of the TokenList */
} Position;

/* After `=`, `:` or `of`, the lexer cannot tell the pointer type ^M from the character: it gives TOKEN_CARET and a
 * one-letter identifier, which an expression reads as a character. */
typedef struct {
    uint64_t value;
    const char *text;
    Position position;
    uint32_t length : 24;
    uint32_t kind : 8; /* TokenKind; a WORD_ only where it is reserved, else TOKEN_IDENTIFIER */
    uint16_t word;     /* the WORD_ that it spells, reserved or not, unless escaped with &; otherwise `kind` */
    uint16_t switches; /* an index into the states of the TokenList */
} Token;

_Static_assert(TOKEN_KIND_COUNT <= 256, "Token.kind has eight bits");

/* The tokens of one section of a unit. Pointers to tokens and states stay readable while the list grows. */
typedef struct {
    VECTOR(Token) tokens;
    VECTOR(Switches) states;
    VECTOR(String) files;        /* names inside the build */
    VECTOR(Position) inclusions; /* where each file was first included; empty for an outline */
} TokenList;

typedef struct {
    const TokenList *list;
    uint32_t start, end; /* `end` is exclusive */
} TokenSpan;

static inline String token_text(const Token *token)
{
    return (String){ token->text, token->length };
}

/* `message`, and a further line for each of the includes that led to the file. */
String with_include_chain(Arena *arena, const TokenList *list, uint16_t file, String message);

/* For messages: `BEGIN`, `;` or `identifier`. */
const char *token_kind_spelling(TokenKind kind);
