/* The script under "Conditionals": assignments, `if` and `begin`, in Pascal's syntax, on variables that hold text. */
#include "client/lazarus/state.h"
#include "core/base/buffer.h"

#include <ctype.h>
#include <stdlib.h>

enum { DEEPEST_NESTING = 200, LONGEST_VALUE = 1 << 16 };

typedef struct {
    Lazarus *lazarus;
    Part *part;
    String token, rest; /* `rest` is terminated */
    uint32_t depth;
    bool has_failed;
} Script;

static String expression(Script *script);

/* Ends the script, so that every loop over its tokens stops. */
static String refuse(Script *script, const char *problem)
{
    if (!script->has_failed)
        options_refuse(script->lazarus->options, "%s: its conditionals %s, near \"%.*s\"", script->part->file.data,
                       problem, STRING_ARGUMENTS(script->token));
    script->has_failed = true;
    script->token = script->rest = STRING("");
    return STRING("");
}

static const char *skip_comments(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\r\n");
        const char *closer = *at == '{' ? "}" : !strncmp(at, "(*", 2) ? "*)" : !strncmp(at, "//", 2) ? "\n" : NULL;
        if (!closer)
            return at;
        const char *end = strstr(at, closer);
        at = end ? end + strlen(closer) : at + strlen(at);
    }
}

static size_t token_length(const char *at)
{
    size_t length = 0;
    while (at[length] == '\'' && strchr(at + length + 1, '\''))
        length = (size_t)(strchr(at + length + 1, '\'') - at) + 1;
    if (length || !*at)
        return length;
    while (isalnum((unsigned char)at[length]) || at[length] == '_')
        length++;
    bool is_pair = (strchr(":+<>", *at) && at[1] == '=') || !strncmp(at, "<>", 2);
    return length ? length : is_pair ? 2 : 1;
}

static String advance(Script *script)
{
    String taken = script->token;
    const char *at = skip_comments(script->rest.data);
    script->token = (String){ at, token_length(at) };
    script->rest.data = at + script->token.length;
    return taken;
}

static bool accept(Script *script, const char *token)
{
    return string_equal_folded(script->token, string_from(token)) && advance(script).length;
}

static void expect(Script *script, const char *token)
{
    if (!accept(script, token))
        refuse(script, "have a syntax error");
}

static String from_truth(bool truth)
{
    return truth ? STRING("1") : STRING("0");
}

static bool is_true(String value)
{
    return value.length && !string_equal(value, STRING("0"));
}

static String unquote(Script *script, String token)
{
    Buffer text = { .arena = script->lazarus->arena };
    for (size_t at = 1; at + 1 < token.length; at += token.data[at] == '\'' ? 2 : 1)
        buffer_put_u8(&text, (uint8_t)token.data[at]);
    return string_copy(text.arena, buffer_bytes(&text));
}

static String variable(Script *script, const Part *part, String name)
{
    if (string_equal_folded(name, STRING("TargetCPU")) && script->lazarus->options->targets.count > 1)
        refuse(script, "depend on the CPU, so build one target at a time");
    return find_variable(script->lazarus, part, name);
}

static String function(Script *script, String name)
{
    Lazarus *lazarus = script->lazarus;
    bool wants_defined = string_equal_folded(name, STRING("defined"));
    if (wants_defined || string_equal_folded(name, STRING("undefined")))
        return from_truth((find_variable(lazarus, script->part, advance(script)).data != NULL) == wants_defined);
    String argument = expression(script);
    if (string_equal_folded(name, STRING("GetProjValue")))
        return variable(script, lazarus->parts.items[0], argument);
    if (string_equal_folded(name, STRING("GetEnv")))
        return lazarus->options->variable(lazarus->arena, argument);
    if (string_equal_folded(name, STRING("GetIDEValue"))) {
        bool is_target = string_equal_folded(argument, STRING("OS")) || string_equal_folded(argument, STRING("CPU"));
        return variable(script, script->part,
                        is_target ? string_join(lazarus->arena, STRING("Target"), argument) : argument);
    }
    if (string_equal_folded(name, STRING("string")) || string_equal_folded(name, STRING("integer")) ||
        string_equal_folded(name, STRING("int64")) || !name.length)
        return argument;
    script->token = name;
    return refuse(script, "call an unknown function");
}

static String factor(Script *script)
{
    if (script->depth == DEEPEST_NESTING || !script->token.length)
        return refuse(script, "have a syntax error");
    bool is_name = isalpha((unsigned char)script->token.data[0]) || script->token.data[0] == '_';
    String token = string_equal(script->token, STRING("(")) ? STRING("") : advance(script), value = token;
    script->depth++;
    if (string_equal_folded(token, STRING("not"))) {
        value = from_truth(!is_true(factor(script)));
    } else if ((is_name || !token.length) && accept(script, "(")) {
        value = function(script, token);
        expect(script, ")");
    } else if (string_equal_folded(token, STRING("true")) || string_equal_folded(token, STRING("false"))) {
        value = from_truth(string_equal_folded(token, STRING("true")));
    } else if (is_name) {
        value = variable(script, script->part, token);
    } else if (token.length > 1 && token.data[0] == '\'') {
        value = unquote(script, token);
    } else if (!isdigit((unsigned char)token.data[0])) {
        refuse(script, "have a syntax error");
    }
    script->depth--;
    return value;
}

static String term(Script *script)
{
    String value = factor(script);
    while (accept(script, "and"))
        value = from_truth(is_true(factor(script)) && is_true(value));
    return value;
}

static String join(Script *script, String left, String right)
{
    return left.length + right.length > LONGEST_VALUE ? refuse(script, "make too long a text")
                                                      : string_join(script->lazarus->arena, left, right);
}

static String sum(Script *script)
{
    for (String value = term(script);;) {
        if (accept(script, "+"))
            value = join(script, value, term(script));
        else if (accept(script, "or"))
            value = from_truth(is_true(term(script)) || is_true(value));
        else if (accept(script, "xor"))
            value = from_truth(is_true(term(script)) != is_true(value));
        else
            return value;
    }
}

static String expression(Script *script)
{
    String left = sum(script);
    if (!script->token.length || !strchr("<=>", script->token.data[0]))
        return left;
    String relation = advance(script), right = sum(script);
    uint64_t first, second;
    int order = string_to_number(left, &first) && string_to_number(right, &second) ? (first > second) - (first < second)
                                                                                   : string_compare(left, right);
    return from_truth(memchr(relation.data, order < 0 ? '<' : order > 0 ? '>' : '=', relation.length));
}

static void assignment(Script *script, bool is_live)
{
    Variable assigned = { advance(script), { 0 } };
    if (string_equal_folded(assigned.name, STRING("undefine"))) {
        expect(script, "(");
        assigned.name = advance(script);
        expect(script, ")");
    } else if (accept(script, "+=")) {
        assigned.value = join(script, own_variable(script->part, assigned.name), expression(script));
    } else {
        expect(script, ":=");
        assigned.value = join(script, STRING(""), expression(script));
    }
    if (is_live)
        VECTOR_PUSH(script->lazarus->arena, &script->part->variables, assigned);
}

static bool ends_statement(const Script *script)
{
    return !script->token.length || string_equal(script->token, STRING(";")) ||
           string_equal_folded(script->token, STRING("end")) || string_equal_folded(script->token, STRING("else"));
}

/* One that is not live is only read. */
static void statement(Script *script, bool is_live)
{
    if (++script->depth >= DEEPEST_NESTING) {
        refuse(script, "nest too deeply");
    } else if (accept(script, "if")) {
        bool holds = is_true(expression(script));
        expect(script, "then");
        statement(script, is_live && holds);
        if (accept(script, "else"))
            statement(script, is_live && !holds);
    } else if (accept(script, "begin")) {
        do
            statement(script, is_live);
        while (accept(script, ";"));
        expect(script, "end");
    } else if (!ends_statement(script)) {
        assignment(script, is_live);
    }
    script->depth--;
}

bool run_conditionals(Lazarus *lazarus, Part *part)
{
    Script script = { lazarus, part, .rest = value_at(part->compiler, "Conditionals") };
    advance(&script);
    do
        statement(&script, true);
    while (accept(&script, ";"));
    if (script.token.length)
        refuse(&script, "have a syntax error");
    return !script.has_failed;
}
