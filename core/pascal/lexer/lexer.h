/* lexer.h: turns a source and its includes into tokens, one at a time, obeying directives as it meets them.
 *
 * It runs only as far as the parser has read, because `{$if}` may ask about what has been declared so far.
 * Ownership: tokens and their text live in the arena of the current section.
 * Errors:    after a fatal one, every token is TOKEN_END_OF_INPUT and `lexer_failed` is true. */
#pragma once

#include "core/base/diagnostic.h"
#include "core/pascal/lexer/token.h"
#include "core/pascal/options.h"

typedef struct Lexer Lexer;

typedef enum { QUERY_DECLARED, QUERY_VALUE, QUERY_SIZE, QUERY_HIGH } NameQuery;

typedef enum { CONDITION_INTEGER, CONDITION_BOOLEAN, CONDITION_REAL, CONDITION_STRING, CONDITION_SET } ConditionKind;

/* A value in the expression of `{$if}`. */
typedef struct {
    ConditionKind kind;
    __int128 integer;
    long double real;
    String text; /* a string, or a set's 32 bytes */
} ConditionValue;

/* Answers for the name `path[0].path[1]...`, with `arity` generic parameters. Returns false if it has no answer. */
typedef bool NameOracle(void *context, NameQuery query, const Name *path, uint32_t length, uint32_t arity,
                        ConditionValue *answer);

/* The lexer itself lives in `arena`, which is also that of the first section. */
Lexer *lexer_open(Arena *arena, const PascalOptions *options, const PascalHost *host, SourceFile source,
                  Diagnostics *diagnostics);
TokenList *lexer_tokens(Lexer *lexer);
/* Moves the tokens into the section's arena, so that pointers to them are no longer valid. */
void lexer_end_section(Lexer *lexer);
/* Drops the tokens of a section that was not ended. */
void lexer_release(Lexer *lexer);
/* Ends the section. Sends further tokens to a new list in `arena`, and further messages to `diagnostics`. */
TokenList *lexer_begin_section(Lexer *lexer, Arena *arena, Diagnostics *diagnostics);

/* Appends one token. Without an oracle, it stops before a directive that needs one, and returns false. */
bool lexer_advance(Lexer *lexer, NameOracle *oracle, void *context);
bool lexer_failed(const Lexer *lexer);
/* Directives such as `{$mode}` are refused from here on. */
void lexer_end_global_part(Lexer *lexer);
/* Reports conditionals that are still open at the final `end.`. */
void lexer_finish(Lexer *lexer);
/* What directives such as `{$linklib}` and `{$unitpath}` have asked for so far. */
const PascalLinkRequests *lexer_link_requests(const Lexer *lexer);
