/* scanner.h: the lexer's state, shared by the files of this folder and no others. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/table.h"
#include "core/pascal/lexer/lexer.h"
#include "core/pascal/warning.h"

enum { WORD_SLOTS = 1024, INPUT_DEPTH_LIMIT = 64, LITERAL_LENGTH_LIMIT = (1 << 24) - 1 };

/* A file, or the text of a macro. Its bytes end in a zero, and its lines in LF. */
typedef struct {
    const char *next, *end;
    const char *line_start;
    uint32_t line;
    uint16_t file;
    bool is_macro;
    Position use; /* of a macro, which all its tokens take as their own */
} Input;

typedef struct {
    bool is_defined;
    bool is_variable; /* from `{$setc}`: it has a value in conditions, but is not expanded */
    String value;     /* no data unless it is a macro */
} Define;

typedef struct {
    Position position;
    bool was_taken; /* one of its branches has been */
    bool has_else;
} Conditional;

/* The finder of keywords: an open-addressed table from a Name to its WORD_. */
typedef struct {
    Name names[TOKEN_KIND_COUNT];
    uint8_t slots[WORD_SLOTS];
} WordTable;

typedef struct Gathering Gathering;

struct Lexer {
    Input input;
    VECTOR(Input) suspended; /* the files and macros that `input` interrupts */
    TokenList *list;
    Arena *arena;
    Arena open_tokens; /* holds the list while it grows */
    Diagnostics *diagnostics;
    const PascalOptions *options;
    const PascalHost *host;
    NameOracle *oracle; /* during one `lexer_advance` */
    void *oracle_context;

    Switches switches;
    uint16_t switches_index; /* of `switches` in the list, unless `switches_changed` */
    bool switches_changed;
    VECTOR(Switches) pushed;
    Table state_indices; /* the hash of a state to its index */
    Table file_indices;  /* likewise for a file's name */

    Table defines; /* Name to Define; a name is absent until first asked about */
    VECTOR(Conditional) conditionals;
    bool is_seeking_branch; /* in text that a conditional leaves out */

    PascalLinkRequests link_requests;
    Gathering *assembler; /* the `asm` block being read */
    TokenKind previous;   /* the kind of the last token */
    bool is_past_global_part, has_mode, failed;
    WordTable words;
};

/* A directive's text, or what is left of it. */
typedef struct {
    String text;
    Position position; /* of its name */
} Directive;

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c)
{
    return (unsigned)((c | 0x20) - 'a') < 26 || c == '_';
}

static inline bool is_identifier_character(char c)
{
    return is_letter(c) || is_digit(c);
}

/* `word` is in either case. */
static inline bool is_named(String name, const char *word)
{
    size_t i = 0;
    while (i < name.length && word[i] && ascii_lower(name.data[i]) == ascii_lower(word[i]))
        i++;
    return i == name.length && !word[i];
}

static inline Position scanner_position_of(const Lexer *lexer, const char *at)
{
    const Input *input = &lexer->input;
    if (input->is_macro)
        return input->use;
    return (Position){ input->line, (uint16_t)MINIMUM(at - input->line_start + 1, UINT16_MAX), input->file };
}

static inline Position scanner_position(const Lexer *lexer)
{
    return scanner_position_of(lexer, lexer->input.next);
}

/* words.c */
void words_build(WordTable *table);
bool word_is_reserved(TokenKind word, const Switches *state);

/* Returns TOKEN_IDENTIFIER for any other name. */
static inline TokenKind words_find(const WordTable *table, Name name)
{
    for (uint32_t at = name % WORD_SLOTS; table->slots[at]; at = (at + 1) % WORD_SLOTS)
        if (table->names[table->slots[at]] == name)
            return table->slots[at];
    return TOKEN_IDENTIFIER;
}

/* input.c */
void scanner_report(Lexer *lexer, Severity severity, Position position, const char *format, ...) PRINTF_LIKE(4);
void scanner_warn(Lexer *lexer, Warning warning, Position position, const char *format, ...) PRINTF_LIKE(4);
void input_push_file(Lexer *lexer, SourceFile file, Position from);
/* Reads `text` next, with all its tokens at `use`. */
void input_push_text(Lexer *lexer, String text, Position use);
/* At the end of an input: goes back to the one that it interrupted. Returns false if there is none. */
bool input_pop(Lexer *lexer);

/* comments.c */
typedef enum { SPACE_PASSED, SPACE_NEEDS_NAMES } SpaceResult;
/* Passes white space, comments and directives, up to a token or the end of all input. */
SpaceResult scan_space(Lexer *lexer);
/* At `{`, `(*` or `//`: passes the comment. Returns true, and its text, if it is a directive. */
bool scan_comment(Lexer *lexer, Directive *directive);
bool at_comment(const char *at);

/* literals.c: each starts at the literal's first character. */
void scan_number(Lexer *lexer, Token *token);
void scan_string(Lexer *lexer, Token *token);
bool caret_starts_character(const Lexer *lexer);

/* assembler_text.c. Returns false if a directive needs names. */
bool scan_assembler(Lexer *lexer, Token *token);

/* directives.c */
void obey_directive(Lexer *lexer, Directive directive);
/* Takes a leading identifier or number, or nothing. */
String directive_take_word(Directive *directive);
/* Takes a leading quoted string, or all up to the next space. */
String directive_take_path(Lexer *lexer, Directive *directive);
/* Takes `symbol` if it comes next. */
bool directive_accept(Directive *directive, const char *symbol);

/* switch_directives.c: each returns false if `name` is not its business. */
bool obey_switch_directive(Lexer *lexer, String name, Directive directive);
bool obey_letter_directives(Lexer *lexer, Directive directive);
/* Whether `{$ifopt X+}` holds. */
bool letter_switch_is_on(const Lexer *lexer, char letter);

/* conditionals.c */
/* Whether the directive cannot be obeyed without an oracle. */
bool directive_needs_names(Lexer *lexer, Directive directive);
bool obey_conditional(Lexer *lexer, String name, Directive directive);
/* Passes skipped text until a branch is taken or the conditional ends. */
SpaceResult seek_branch(Lexer *lexer);

/* condition.c. Returns false after an error. */
bool evaluate_condition(Lexer *lexer, Directive directive, ConditionValue *value);
bool condition_needs_names(Lexer *lexer, Directive directive);

/* defines.c */
const Define *define_find(Lexer *lexer, String name);
void define_set(Lexer *lexer, String name, Define define);
/* The macro that an identifier stands for, or NULL. */
const Define *define_find_macro(Lexer *lexer, String name, Name hash);
/* Sets the symbols that name the mode, such as FPC_OBJFPC. */
void defines_follow_mode(Lexer *lexer);

/* includes.c */
void obey_include(Lexer *lexer, Directive directive);
void obey_link(Lexer *lexer, Directive directive);
void obey_resource(Lexer *lexer, Directive directive);
