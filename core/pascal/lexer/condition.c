/* Evaluates the expression of `{$if}`. `and` and `or` stop early, so `declared(X) and (X > 1)` is safe. */
#include "core/pascal/lexer/scanner.h"

#include <stdlib.h>

enum { LONGEST_PATH = 8, CONDITION_DEPTH_LIMIT = 200, SET_BYTES = 32 };

typedef struct {
    Lexer *lexer;
    Directive rest;
    uint32_t depth;
    bool is_dead;  /* in an operand whose value cannot matter */
    bool is_trial; /* only finding out whether names are needed */
    bool needs_names, failed;
} Evaluator;

static ConditionValue parse_comparison(Evaluator *evaluator);

static ConditionValue boolean(bool value)
{
    return (ConditionValue){ .kind = CONDITION_BOOLEAN, .integer = value };
}

static ConditionValue integer(__int128 value)
{
    return (ConditionValue){ .kind = CONDITION_INTEGER, .integer = value };
}

static ConditionValue refuse(Evaluator *evaluator, const char *problem, String subject)
{
    if (!evaluator->failed && !evaluator->is_trial)
        scanner_report(evaluator->lexer, SEVERITY_ERROR, evaluator->rest.position, "Compile time expression: %s%.*s",
                       problem, STRING_ARGUMENTS(subject));
    evaluator->failed = true;
    evaluator->rest.text.length = 0;
    return boolean(false);
}

/* A wrong value, unlike wrong syntax, does no harm in a dead operand. */
static ConditionValue refuse_value(Evaluator *evaluator, const char *problem, String subject)
{
    return evaluator->is_dead ? boolean(false) : refuse(evaluator, problem, subject);
}

static bool accept(Evaluator *evaluator, const char *symbol)
{
    return directive_accept(&evaluator->rest, symbol);
}

static void expect(Evaluator *evaluator, const char *symbol)
{
    if (!accept(evaluator, symbol))
        refuse(evaluator, "expected ", string_from(symbol));
}

static bool accept_word(Evaluator *evaluator, const char *word)
{
    Directive after = evaluator->rest;
    if (!is_named(directive_take_word(&after), word))
        return false;
    evaluator->rest = after;
    return true;
}

static bool truth_of(Evaluator *evaluator, ConditionValue value)
{
    if (value.kind != CONDITION_BOOLEAN && (value.kind != CONDITION_INTEGER || (value.integer | 1) != 1))
        refuse_value(evaluator, "Wanted Boolean", STRING(""));
    return value.integer != 0;
}

/* 0 and 1 count as Booleans. */
static bool is_bit_pattern(ConditionValue value)
{
    return value.kind == CONDITION_INTEGER && (value.integer | 1) != 1;
}

/* Reads the rest of a name such as `Unit.Name` or `TList<,>`, and asks the parser about it. */
static ConditionValue ask_oracle(Evaluator *evaluator, NameQuery query, String first)
{
    Name path[LONGEST_PATH] = { name_of_identifier(first) };
    uint32_t length = 1, arity = 0;
    while (length < LONGEST_PATH && accept(evaluator, "."))
        path[length++] = name_of_identifier(directive_take_word(&evaluator->rest));
    if (query == QUERY_DECLARED && accept(evaluator, "<")) {
        for (arity = 1; accept(evaluator, ",");)
            arity++;
        expect(evaluator, ">");
    }
    if (!first.length)
        return refuse(evaluator, "expected a name", STRING(""));
    if (evaluator->is_dead)
        return boolean(false);
    evaluator->needs_names = true;
    Lexer *lexer = evaluator->lexer;
    ConditionValue answer = { 0 };
    bool is_known = !evaluator->is_trial && lexer->oracle &&
                    lexer->oracle(lexer->oracle_context, query, path, length, arity, &answer);
    if (query == QUERY_DECLARED)
        return boolean(is_known);
    if (is_known)
        return answer;
    /* FPC reads an unknown name as its own spelling, which old code compares with other names. */
    if (query == QUERY_VALUE)
        return (ConditionValue){ .kind = CONDITION_STRING, .text = string_upper(lexer->arena, first) };
    return refuse(evaluator, "unknown type or variable ", first);
}

static ConditionValue parse_query(Evaluator *evaluator, NameQuery query)
{
    expect(evaluator, "(");
    accept(evaluator, "&");
    ConditionValue answer = ask_oracle(evaluator, query, directive_take_word(&evaluator->rest));
    expect(evaluator, ")");
    return answer;
}

static bool parse_defined(Evaluator *evaluator)
{
    bool has_parentheses = accept(evaluator, "(");
    String name = directive_take_word(&evaluator->rest);
    if (has_parentheses)
        expect(evaluator, ")");
    if (!name.length)
        refuse(evaluator, "expected a name", STRING(""));
    return name.length && define_find(evaluator->lexer, name)->is_defined;
}

static ConditionValue parse_option(Evaluator *evaluator)
{
    expect(evaluator, "(");
    String letter = directive_take_word(&evaluator->rest);
    expect(evaluator, ")");
    return boolean(letter.length == 1 && letter_switch_is_on(evaluator->lexer, letter.data[0]));
}

static ConditionValue value_of_macro(Evaluator *evaluator, String text)
{
    Directive rest = evaluator->rest;
    evaluator->rest.text = text;
    ConditionValue value = parse_comparison(evaluator);
    if (!evaluator->failed)
        evaluator->rest = rest;
    return value;
}

static ConditionValue parse_name(Evaluator *evaluator)
{
    if (accept_word(evaluator, "defined"))
        return boolean(parse_defined(evaluator));
    if (accept_word(evaluator, "undefined"))
        return boolean(!parse_defined(evaluator));
    if (accept_word(evaluator, "declared"))
        return parse_query(evaluator, QUERY_DECLARED);
    if (accept_word(evaluator, "sizeof"))
        return parse_query(evaluator, QUERY_SIZE);
    if (accept_word(evaluator, "high"))
        return parse_query(evaluator, QUERY_HIGH);
    if (evaluator->lexer->switches.mode == MODE_MACPAS && accept_word(evaluator, "option"))
        return parse_option(evaluator);
    if (accept_word(evaluator, "true"))
        return boolean(true);
    if (accept_word(evaluator, "false"))
        return boolean(false);
    String name = directive_take_word(&evaluator->rest);
    /* A cast changes nothing here. */
    if (name.length && accept(evaluator, "(")) {
        ConditionValue value = parse_comparison(evaluator);
        expect(evaluator, ")");
        return value;
    }
    const Define *define = define_find(evaluator->lexer, name);
    if (define->is_defined && define->value.data)
        return value_of_macro(evaluator, define->value);
    return ask_oracle(evaluator, QUERY_VALUE, name);
}

static ConditionValue parse_number(Evaluator *evaluator)
{
    int radix = accept(evaluator, "$") ? 16 : accept(evaluator, "%") ? 2 : accept(evaluator, "&") ? 8 : 10;
    const char *text = string_copy(evaluator->lexer->arena, evaluator->rest.text).data;
    char *end;
    ConditionValue value = integer(strtoull(text, &end, radix));
    if (end == text)
        return refuse(evaluator, "expected a value, found ", evaluator->rest.text);
    if (radix == 10 && ((end[0] == '.' && is_digit(end[1])) || (end[0] | 0x20) == 'e'))
        value = (ConditionValue){ .kind = CONDITION_REAL, .real = strtold(text, &end) };
    evaluator->rest.text = string_slice(evaluator->rest.text, (size_t)(end - text), evaluator->rest.text.length);
    return value;
}

static ConditionValue parse_set(Evaluator *evaluator)
{
    char *bits = arena_allocate(evaluator->lexer->arena, SET_BYTES);
    while (!evaluator->failed && !accept(evaluator, "]")) {
        uint8_t element = (uint8_t)parse_comparison(evaluator).integer;
        bits[element / 8] = (char)(bits[element / 8] | 1 << element % 8);
        accept(evaluator, ",");
    }
    return (ConditionValue){ .kind = CONDITION_SET, .text = { bits, SET_BYTES } };
}

static ConditionValue parse_operand(Evaluator *evaluator);

static ConditionValue parse_primary(Evaluator *evaluator)
{
    if (accept(evaluator, "(")) {
        ConditionValue value = parse_comparison(evaluator);
        expect(evaluator, ")");
        return value;
    }
    if (accept(evaluator, "["))
        return parse_set(evaluator);
    if (accept_word(evaluator, "not")) {
        ConditionValue value = parse_operand(evaluator);
        return is_bit_pattern(value) ? integer(~value.integer) : boolean(!truth_of(evaluator, value));
    }
    if (accept(evaluator, "-")) {
        ConditionValue value = parse_operand(evaluator);
        return (ConditionValue){ .kind = value.kind, .integer = -value.integer, .real = -value.real };
    }
    String rest = string_trim(evaluator->rest.text);
    if (string_starts_with(rest, STRING("'")))
        return (ConditionValue){ .kind = CONDITION_STRING,
                                 .text = directive_take_path(evaluator->lexer, &evaluator->rest) };
    return rest.length && is_letter(rest.data[0]) ? parse_name(evaluator) : parse_number(evaluator);
}

static ConditionValue parse_operand(Evaluator *evaluator)
{
    if (++evaluator->depth > CONDITION_DEPTH_LIMIT)
        return refuse(evaluator, "it is nested too deeply", STRING(""));
    ConditionValue value = parse_primary(evaluator);
    evaluator->depth--;
    return value;
}

static long double real_of(ConditionValue value)
{
    return value.kind == CONDITION_REAL ? value.real : (long double)value.integer;
}

static ConditionValue calculate_real(char operation, long double a, long double b)
{
    long double result = operation == '+' ? a + b : operation == '-' ? a - b : operation == '*' ? a * b : a / b;
    return (ConditionValue){ .kind = CONDITION_REAL, .real = result };
}

/* `operation` is a sign, or the first letter of `div`, `mod` or `xor`, or `<` and `>` for the shifts. */
static ConditionValue calculate(Evaluator *evaluator, char operation, ConditionValue a, ConditionValue b)
{
    if (a.kind == CONDITION_STRING && b.kind == CONDITION_STRING && operation == '+')
        return (ConditionValue){ .kind = a.kind, .text = string_join(evaluator->lexer->arena, a.text, b.text) };
    if (a.kind > CONDITION_REAL || b.kind > CONDITION_REAL)
        return refuse_value(evaluator, "Wanted a number", STRING(""));
    if (strchr("/dm", operation) && real_of(b) == 0)
        return refuse_value(evaluator, "Division by zero", STRING(""));
    if (operation == '/' || (strchr("+-*", operation) && (a.kind == CONDITION_REAL || b.kind == CONDITION_REAL)))
        return calculate_real(operation, real_of(a), real_of(b));
    switch (operation) {
    case '+':
        return integer(a.integer + b.integer);
    case '-':
        return integer(a.integer - b.integer);
    case '*':
        return integer((int64_t)((uint64_t)a.integer * (uint64_t)b.integer));
    case 'd':
        return integer(a.integer / b.integer);
    case 'm':
        return integer(a.integer % b.integer);
    case '<':
        return integer((int64_t)((uint64_t)a.integer << (b.integer & 63)));
    case '>':
        return integer((int64_t)((uint64_t)a.integer >> (b.integer & 63)));
    default:
        return (ConditionValue){ .kind = a.kind, .integer = a.integer ^ b.integer };
    }
}

/* The right side of `and` (which `false` decides) or of `or` (which `true` does). */
static ConditionValue parse_logical(Evaluator *evaluator, ConditionValue left, bool deciding,
                                    ConditionValue (*parse)(Evaluator *))
{
    if (is_bit_pattern(left)) {
        __int128 bits = parse(evaluator).integer;
        return integer(deciding ? left.integer | bits : left.integer & bits);
    }
    bool was_dead = evaluator->is_dead, is_decided = truth_of(evaluator, left) == deciding;
    evaluator->is_dead |= is_decided;
    bool right = truth_of(evaluator, parse(evaluator));
    evaluator->is_dead = was_dead;
    return boolean(is_decided ? deciding : right);
}

static char accept_multiplication(Evaluator *evaluator)
{
    if (accept(evaluator, "*"))
        return '*';
    if (accept(evaluator, "/"))
        return '/';
    if (accept_word(evaluator, "div"))
        return 'd';
    if (accept_word(evaluator, "mod"))
        return 'm';
    return accept_word(evaluator, "shl") ? '<' : accept_word(evaluator, "shr") ? '>' : '\0';
}

static ConditionValue parse_term(Evaluator *evaluator)
{
    ConditionValue value = parse_operand(evaluator);
    for (;;) {
        char operation = accept_multiplication(evaluator);
        if (operation)
            value = calculate(evaluator, operation, value, parse_operand(evaluator));
        else if (accept_word(evaluator, "and"))
            value = parse_logical(evaluator, value, false, parse_operand);
        else
            return value;
    }
}

static ConditionValue parse_sum(Evaluator *evaluator)
{
    ConditionValue value = parse_term(evaluator);
    for (;;) {
        char operation = accept(evaluator, "+")          ? '+'
                         : accept(evaluator, "-")        ? '-'
                         : accept_word(evaluator, "xor") ? 'x'
                                                         : '\0';
        if (operation)
            value = calculate(evaluator, operation, value, parse_term(evaluator));
        else if (accept_word(evaluator, "or"))
            value = parse_logical(evaluator, value, true, parse_term);
        else
            return value;
    }
}

static int order_of(Evaluator *evaluator, ConditionValue a, ConditionValue b)
{
    if (a.kind == b.kind && a.kind > CONDITION_REAL)
        return string_compare(a.text, b.text);
    if (a.kind > CONDITION_REAL || b.kind > CONDITION_REAL)
        refuse_value(evaluator, "these cannot be compared: ", a.kind == CONDITION_STRING ? a.text : b.text);
    return (real_of(a) > real_of(b)) - (real_of(a) < real_of(b));
}

static ConditionValue parse_membership(Evaluator *evaluator, ConditionValue element)
{
    ConditionValue set = parse_sum(evaluator);
    if (set.kind != CONDITION_SET)
        return refuse_value(evaluator, "Wanted a set", STRING(""));
    if (element.kind == CONDITION_STRING && element.text.length == 1)
        element = integer((uint8_t)element.text.data[0]);
    return boolean(element.integer >= 0 && element.integer < SET_BYTES * 8 &&
                   (uint8_t)set.text.data[element.integer / 8] >> element.integer % 8 & 1);
}

static ConditionValue parse_comparison(Evaluator *evaluator)
{
    static const struct {
        const char *symbol;
        bool holds[3]; /* if the left is less, equal, greater */
    } comparisons[] = {
        { "<>", { true, false, true } }, { "<=", { true, true, false } }, { ">=", { false, true, true } },
        { "<", { true, false, false } }, { ">", { false, false, true } }, { "=", { false, true, false } },
    };
    ConditionValue left = parse_sum(evaluator);
    if (accept_word(evaluator, "in"))
        return parse_membership(evaluator, left);
    for (size_t i = 0; i < COUNT_OF(comparisons); i++) {
        if (accept(evaluator, comparisons[i].symbol)) {
            int order = order_of(evaluator, left, parse_sum(evaluator));
            return boolean(comparisons[i].holds[(order >= 0) + (order > 0)]);
        }
    }
    return left;
}

bool evaluate_condition(Lexer *lexer, Directive directive, ConditionValue *value)
{
    Evaluator evaluator = { .lexer = lexer, .rest = directive };
    *value = parse_comparison(&evaluator);
    return !evaluator.failed;
}

bool condition_needs_names(Lexer *lexer, Directive directive)
{
    Evaluator evaluator = { .lexer = lexer, .rest = directive, .is_trial = true };
    parse_comparison(&evaluator);
    return evaluator.needs_names;
}
