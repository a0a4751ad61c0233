/* All that lies between tokens: white space, comments, and the directives written as comments. */
#include "core/pascal/lexer/scanner.h"

bool at_comment(const char *at)
{
    return at[0] == '{' || (at[0] == '(' && at[1] == '*') || (at[0] == '/' && at[1] == '/');
}

static void begin_line(Input *input, const char *start)
{
    input->line++;
    input->line_start = start;
}

/* Returns the start of the closing mark, or NULL at the end of the input. Only marks of the same kind nest. */
static const char *find_closing_mark(Input *input, const char *at, bool is_brace, bool nests)
{
    for (uint32_t depth = 1;; at++) {
        at += strcspn(at, is_brace ? "{}\n" : "(*\n");
        if (at >= input->end)
            return NULL;
        if (*at == '\n') {
            begin_line(input, at + 1);
        } else if (*at == '}' || (at[0] == '*' && at[1] == ')')) {
            if (--depth == 0)
                return at;
        } else if (nests && (*at == '{' || (at[0] == '(' && at[1] == '*' && at[2] != ')'))) {
            depth++;
        }
    }
}

bool scan_comment(Lexer *lexer, Directive *directive)
{
    Input *input = &lexer->input;
    if (input->next[0] == '/') {
        const char *line_end = memchr(input->next, '\n', (size_t)(input->end - input->next));
        input->next = line_end ? line_end : input->end;
        return false;
    }
    bool is_brace = input->next[0] == '{';
    const char *text = input->next + (is_brace ? 1 : 2);
    Position start = scanner_position_of(lexer, text);
    const char *closing =
        find_closing_mark(input, text, is_brace, switches_have_feature(&lexer->switches, FEATURE_NESTED_COMMENTS));
    if (!closing) {
        input->next = input->end;
        scanner_report(lexer, SEVERITY_FATAL, scanner_position(lexer),
                       "Unexpected end of file in the comment that starts on line %u", start.line);
        return false;
    }
    input->next = closing + (is_brace ? 1 : 2);
    if (*text != '$')
        return false;
    *directive = (Directive){ { text + 1, (size_t)(closing - text - 1) }, start };
    return true;
}

/* Leaves the input before a directive that must wait for names. */
static SpaceResult pass_comment(Lexer *lexer)
{
    Input before = lexer->input;
    Directive directive;
    if (!scan_comment(lexer, &directive))
        return SPACE_PASSED;
    if (!lexer->oracle && directive_needs_names(lexer, directive)) {
        lexer->input = before;
        return SPACE_NEEDS_NAMES;
    }
    obey_directive(lexer, directive);
    return SPACE_PASSED;
}

static void pass_white_space(Input *input)
{
    const char *at = input->next;
    for (; (unsigned char)*at <= ' ' && at < input->end; at++)
        if (*at == '\n')
            begin_line(input, at + 1);
    input->next = at;
}

SpaceResult scan_space(Lexer *lexer)
{
    while (!lexer->failed) {
        if (UNLIKELY(lexer->is_seeking_branch) && seek_branch(lexer) == SPACE_NEEDS_NAMES)
            return SPACE_NEEDS_NAMES;
        pass_white_space(&lexer->input);
        if (at_comment(lexer->input.next)) {
            if (pass_comment(lexer) == SPACE_NEEDS_NAMES)
                return SPACE_NEEDS_NAMES;
        } else if (lexer->input.next < lexer->input.end || !input_pop(lexer)) {
            break;
        }
    }
    return SPACE_PASSED;
}
