/* Conditional compilation: choosing a branch, and passing over the text of the others. */
#include "core/pascal/lexer/scanner.h"

typedef enum { ROLE_NONE, ROLE_IF, ROLE_IFDEF, ROLE_IFNDEF, ROLE_IFOPT, ROLE_ELSEIF, ROLE_ELSE, ROLE_END } Role;

static Role role_of(const Lexer *lexer, String name)
{
    static const struct {
        const char *name;
        Role role;
        bool is_for_macpas;
    } roles[] = {
        { "ifdef", ROLE_IFDEF, false },   { "endif", ROLE_END, false },   { "else", ROLE_ELSE, false },
        { "ifndef", ROLE_IFNDEF, false }, { "if", ROLE_IF, false },       { "elseif", ROLE_ELSEIF, false },
        { "ifend", ROLE_END, false },     { "ifopt", ROLE_IFOPT, false }, { "ifc", ROLE_IF, true },
        { "elifc", ROLE_ELSEIF, true },   { "elsec", ROLE_ELSE, true },   { "endc", ROLE_END, true },
    };
    for (size_t i = 0; i < COUNT_OF(roles); i++)
        if (is_named(name, roles[i].name))
            return !roles[i].is_for_macpas || lexer->switches.mode == MODE_MACPAS ? roles[i].role : ROLE_NONE;
    return ROLE_NONE;
}

bool directive_needs_names(Lexer *lexer, Directive directive)
{
    return role_of(lexer, directive_take_word(&directive)) == ROLE_IF && condition_needs_names(lexer, directive);
}

static bool expression_holds(Lexer *lexer, Directive directive)
{
    ConditionValue value;
    if (!evaluate_condition(lexer, directive, &value))
        return false;
    if (value.kind == CONDITION_BOOLEAN || (value.kind == CONDITION_INTEGER && (value.integer | 1) == 1))
        return value.integer;
    scanner_report(lexer, SEVERITY_ERROR, directive.position, "Compile time expression: Wanted Boolean");
    return false;
}

static bool option_holds(Lexer *lexer, Directive directive)
{
    String letter = directive_take_word(&directive);
    bool wants_on = directive_accept(&directive, "+");
    if (letter.length != 1 || (!wants_on && !directive_accept(&directive, "-"))) {
        scanner_report(lexer, letter.length > 1 ? SEVERITY_WARNING : SEVERITY_ERROR, directive.position,
                       "$IFOPT needs a letter and + or -");
        return false;
    }
    return letter_switch_is_on(lexer, letter.data[0]) == wants_on;
}

static bool condition_holds(Lexer *lexer, Role role, Directive directive)
{
    if (role == ROLE_IFOPT)
        return option_holds(lexer, directive);
    if (role == ROLE_IF || role == ROLE_ELSEIF)
        return expression_holds(lexer, directive);
    String name = directive_take_word(&directive);
    if (!name.length) {
        scanner_report(lexer, SEVERITY_ERROR, directive.position, "Syntax error in a conditional: it needs a name");
        return false;
    }
    return define_find(lexer, name)->is_defined == (role == ROLE_IFDEF);
}

static void begin_branch(Lexer *lexer, Role role, Directive directive)
{
    Conditional *conditional = &VECTOR_LAST(&lexer->conditionals);
    if (conditional->has_else)
        scanner_report(lexer, SEVERITY_ERROR, directive.position, "This conditional already has an $ELSE");
    conditional->has_else = role == ROLE_ELSE;
    bool is_taken = !conditional->was_taken && (role == ROLE_ELSE || condition_holds(lexer, role, directive));
    conditional->was_taken |= is_taken;
    lexer->is_seeking_branch = !is_taken;
}

static void obey_role(Lexer *lexer, Role role, Directive directive)
{
    if (role < ROLE_ELSEIF) {
        VECTOR_PUSH(lexer->arena, &lexer->conditionals, (Conditional){ .position = directive.position });
    } else if (!lexer->conditionals.count) {
        scanner_report(lexer, SEVERITY_ERROR, directive.position, "ENDIF without IF(N)DEF");
        return;
    }
    if (role == ROLE_END) {
        lexer->conditionals.count--;
        lexer->is_seeking_branch = false;
    } else {
        begin_branch(lexer, role, directive);
    }
}

bool obey_conditional(Lexer *lexer, String name, Directive directive)
{
    Role role = role_of(lexer, name);
    if (role != ROLE_NONE)
        obey_role(lexer, role, directive);
    return role != ROLE_NONE;
}

/* Strings and comments still hide what they hold. Returns false at the end of all input. */
static bool pass_to_comment(Lexer *lexer)
{
    Input *input = &lexer->input;
    for (;;) {
        input->next += strcspn(input->next, "{(/'\n");
        if (input->next >= input->end) {
            if (!input_pop(lexer))
                return false;
        } else if (at_comment(input->next)) {
            return true;
        } else if (*input->next == '\'') {
            input->next += 1 + strcspn(input->next + 1, "'\n");
            input->next += *input->next == '\'';
        } else if (*input->next++ == '\n') {
            input->line++;
            input->line_start = input->next;
        }
    }
}

SpaceResult seek_branch(Lexer *lexer)
{
    for (uint32_t depth = 0; lexer->is_seeking_branch && !lexer->failed;) {
        if (!pass_to_comment(lexer)) {
            scanner_report(lexer, SEVERITY_FATAL, scanner_position(lexer),
                           "Unexpected end of file: the conditional on line %u has no $ENDIF",
                           VECTOR_LAST(&lexer->conditionals).position.line);
            break;
        }
        Input before = lexer->input;
        Directive directive;
        Role role = scan_comment(lexer, &directive) ? role_of(lexer, directive_take_word(&directive)) : ROLE_NONE;
        if (role == ROLE_NONE)
            continue;
        if (role < ROLE_ELSEIF || depth) {
            depth += (role < ROLE_ELSEIF) - (role == ROLE_END);
        } else if (role == ROLE_ELSEIF && !lexer->oracle && condition_needs_names(lexer, directive)) {
            lexer->input = before;
            return SPACE_NEEDS_NAMES;
        } else {
            obey_role(lexer, role, directive);
        }
    }
    return SPACE_PASSED;
}
