/* parser.h: the cursor over tokens and the state that every grammar rule shares.
 *
 * One parser reads a section, pulling tokens from the lexer. Others replay spans: a body, or a generic.
 * Errors: a rule that meets a wrong meaning reports it and returns the error type or expression, which later checks
 *         accept in silence. A syntax error jumps to the nearest `parser_try`. */
#pragma once

#include "core/base/diagnostic.h"
#include "core/pascal/front.h"
#include "core/pascal/lexer/lexer.h"
#include "core/pascal/model/tree.h"
#include "core/pascal/warning.h"

/* The text of a generic is also read with placeholders for its parameters. A check that fails there is an error only if
 * no argument could mend it. */
typedef struct {
    bool is_active;
    uint32_t met_flags;     /* the TypeFlags of the current statement's expressions; TYPE_IS_GENERIC silences errors */
    uint32_t assumed_flags; /* with which each statement starts; TYPE_IS_GENERIC where a `with` may hide any name */
    bool names_hidden_symbol; /* one that only its unit's implementation declares */
} PatternReading;

struct Parser {
    const Token *token; /* the current one */
    const TokenList *list;
    uint32_t index, end; /* of the current token; of the end of the span, or UINT32_MAX */
    Lexer *lexer;        /* NULL when replaying */
    Token spare;         /* stands for the end of a span, or for the second half of a split token */
    struct ParserRecovery *recovery;
    uint32_t depth;   /* of nested rules */
    bool is_skipping; /* a body is being skipped, so names are not known */

    Arena *arena; /* for all that is parsed */
    Diagnostics *diagnostics;
    const PascalOptions *options;
    const Machine *machine;
    const BuiltinTypes *types;
    const Module *system;
    const Module *module; /* whose source this is, which decides what is private */
    PascalUnit *unit;     /* being compiled, which owns new specialisations */
    PascalResult *result; /* takes the requests of a body; NULL in a section */

    const Environment *environment;
    Scope *scope;          /* takes new declarations */
    const Type *structure; /* being declared, or whose method this is; or NULL */
    Body *body;            /* or NULL */
    bool sees_later;       /* see scope.h */
    bool is_unevaluated;   /* only the type of the expression matters, so `TRecord.Field` is allowed */
    PatternReading pattern;
    struct DeclarationState *declarations;
};

/* ---- Moving */

/* Both leave the parser at the first token. */
void parser_read_lexer(Parser *parser, Lexer *lexer);
void parser_read_span(Parser *parser, TokenSpan span);

void parser_fetch(Parser *parser);

static inline void parser_advance(Parser *parser)
{
    if (++parser->index < parser->list->tokens.count && parser->index < parser->end)
        parser->token = &parser->list->tokens.items[parser->index];
    else
        parser_fetch(parser);
}

/* The token `distance` after the current one. Looking ahead obeys directives early, so do it only where needed. */
const Token *parser_peek(Parser *parser, uint32_t distance);
/* Goes back, or forward, to a token that has been read. */
void parser_seek(Parser *parser, uint32_t index);

/* True for a WORD_ whether or not it is reserved. */
static inline bool parser_at(const Parser *parser, TokenKind kind)
{
    return parser->token->kind == kind || parser->token->word == kind;
}

static inline bool parser_accept(Parser *parser, TokenKind kind)
{
    if (!parser_at(parser, kind))
        return false;
    parser_advance(parser);
    return true;
}

/* Returns the token that it passed. */
const Token *parser_expect(Parser *parser, TokenKind kind);
/* Passes the `>` that closes type arguments, also where it is the first half of `>=` or `>>`. */
void parser_expect_closing_angle(Parser *parser);

static inline Position parser_position(const Parser *parser)
{
    return parser->token->position;
}

/* The directives at the current token. */
static inline const Switches *parser_switches(const Parser *parser)
{
    return &parser->list->states.items[parser->token->switches];
}

static inline Mode parser_mode(const Parser *parser)
{
    return parser_switches(parser)->mode;
}

static inline bool parser_has_feature(const Parser *parser, Feature feature)
{
    return switches_have_feature(parser_switches(parser), feature);
}

static inline bool parser_has_switch(const Parser *parser, Switch which)
{
    return switches_have(parser_switches(parser), which);
}

/* ---- Reporting */

void parser_error(Parser *parser, Position position, const char *format, ...) PRINTF_LIKE(3);
/* Lets errors be reported that no type argument could mend, until the caller restores the `met_flags` returned. */
uint32_t parser_insist(Parser *parser);
/* For valid Pascal that pxx does not compile: "Not supported: ...". */
void parser_unsupported(Parser *parser, Position position, const char *what);
/* A warning, note or hint, unless directives have turned it off. */
void parser_warn(Parser *parser, Position position, Warning warning, const char *format, ...) PRINTF_LIKE(4);
/* Both report at the current token, and jump. */
_Noreturn void parser_syntax_error(Parser *parser, const char *format, ...) PRINTF_LIKE(2);
_Noreturn void parser_expected(Parser *parser, TokenKind kind);
/* Jumps without a message, after one has been given. */
_Noreturn void parser_abandon(Parser *parser);

/* Runs `rule`. After a syntax error it returns false, with the scopes, the body and the depth as they were before, and
 * the cursor at the error. */
bool parser_try(Parser *parser, void (*rule)(Parser *parser, void *context), void *context);

/* Each recursive rule counts itself, so that absurd nesting is an error and not a stack overflow. */
enum { PARSER_DEPTH_LIMIT = 4000 };

static inline void parser_descend(Parser *parser)
{
    if (UNLIKELY(++parser->depth > PARSER_DEPTH_LIMIT))
        parser_syntax_error(parser, "Nesting is deeper than %d levels", PARSER_DEPTH_LIMIT);
}

static inline void parser_ascend(Parser *parser)
{
    parser->depth--;
}
