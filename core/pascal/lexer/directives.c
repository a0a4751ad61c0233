/* Reads a directive's arguments, and obeys those that do more than set a switch. */
#include "core/pascal/lexer/scanner.h"

static void pass_space(Directive *directive)
{
    while (directive->text.length && (unsigned char)directive->text.data[0] <= ' ')
        directive->text = string_slice(directive->text, 1, directive->text.length);
}

static String take(Directive *directive, size_t length)
{
    String taken = string_slice(directive->text, 0, length);
    directive->text = string_slice(directive->text, length, directive->text.length);
    return taken;
}

String directive_take_word(Directive *directive)
{
    pass_space(directive);
    size_t length = 0;
    while (length < directive->text.length && is_identifier_character(directive->text.data[length]))
        length++;
    return take(directive, length);
}

bool directive_accept(Directive *directive, const char *symbol)
{
    pass_space(directive);
    if (!string_starts_with(directive->text, string_from(symbol)))
        return false;
    take(directive, strlen(symbol));
    return true;
}

static String take_quoted(Lexer *lexer, Directive *directive, char quote)
{
    Buffer text = { .arena = lexer->arena };
    while (directive->text.length) {
        char character = take(directive, 1).data[0];
        if (character == quote) {
            if (!directive->text.length || directive->text.data[0] != quote)
                break;
            take(directive, 1);
        }
        buffer_put_u8(&text, (uint8_t)character);
    }
    return text.data ? buffer_bytes(&text) : STRING("");
}

String directive_take_path(Lexer *lexer, Directive *directive)
{
    if (directive_accept(directive, "'"))
        return take_quoted(lexer, directive, '\'');
    if (directive_accept(directive, "\""))
        return take_quoted(lexer, directive, '"');
    size_t length = 0;
    while (length < directive->text.length && (unsigned char)directive->text.data[length] > ' ')
        length++;
    return take(directive, length);
}

static void define_macro(Lexer *lexer, Directive directive, bool allows_value)
{
    String name = directive_take_word(&directive);
    Define define = { .is_defined = true };
    if (allows_value && (directive_accept(&directive, ":=") || lexer->switches.mode == MODE_MACPAS)) {
        TokenKind word = words_find(&lexer->words, name_of_identifier(name));
        if (word_is_reserved(word, &lexer->switches))
            scanner_report(lexer, SEVERITY_ERROR, directive.position, "Keywords cannot be redefined");
        define.value = directive.text;
    }
    if (name.length)
        define_set(lexer, name, define);
    else
        scanner_report(lexer, SEVERITY_ERROR, directive.position, "$DEFINE needs a name");
}

static void obey_define(Lexer *lexer, Directive directive)
{
    Directive rest = directive;
    directive_take_word(&rest);
    define_macro(lexer, directive, switches_have(&lexer->switches, SWITCH_MACROS) && directive_accept(&rest, ":="));
}

static void obey_define_constant(Lexer *lexer, Directive directive)
{
    define_macro(lexer, directive, true);
}

static void obey_undefine(Lexer *lexer, Directive directive)
{
    define_set(lexer, directive_take_word(&directive), (Define){ 0 });
}

static void obey_set_variable(Lexer *lexer, Directive directive)
{
    String name = directive_take_word(&directive);
    ConditionValue value;
    if (!directive_accept(&directive, ":=") && !directive_accept(&directive, "="))
        scanner_report(lexer, SEVERITY_ERROR, directive.position, "$SETC needs a name, := and a value");
    else if (evaluate_condition(lexer, directive, &value)) {
        String text = value.kind == CONDITION_BOOLEAN ? string_from(value.integer ? "TRUE" : "FALSE")
                                                      : string_format(lexer->arena, "%lld", (long long)value.integer);
        define_set(lexer, name, (Define){ .is_defined = true, .is_variable = true, .value = text });
    }
}

typedef struct {
    const char *name;
    Severity severity;
} MessageKind;

static const MessageKind *message_kind(String name)
{
    static const MessageKind kinds[] = {
        { "hint", SEVERITY_HINT },    { "info", SEVERITY_NOTE },       { "note", SEVERITY_NOTE },
        { "warn", SEVERITY_WARNING }, { "warning", SEVERITY_WARNING }, { "error", SEVERITY_ERROR },
        { "errorc", SEVERITY_ERROR }, { "fatal", SEVERITY_FATAL },     { "stop", SEVERITY_FATAL },
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (is_named(name, kinds[i].name))
            return &kinds[i];
    return NULL;
}

static void report_user_message(Lexer *lexer, Severity severity, Position position, String text)
{
    static const Warning warnings[] = { [SEVERITY_HINT] = WARNING_USER_HINT,
                                        [SEVERITY_NOTE] = WARNING_USER_NOTE,
                                        [SEVERITY_WARNING] = WARNING_USER_WARNING };
    text = string_trim(text);
    if (severity < SEVERITY_ERROR)
        scanner_warn(lexer, warnings[severity], position, "User defined: %.*s", STRING_ARGUMENTS(text));
    else
        scanner_report(lexer, severity, position, "User defined: %.*s", STRING_ARGUMENTS(text));
}

static void obey_message(Lexer *lexer, Directive directive)
{
    Directive rest = directive;
    const MessageKind *kind = message_kind(directive_take_word(&rest));
    if (kind)
        directive = rest;
    String text = directive_accept(&directive, "'") ? take_quoted(lexer, &directive, '\'') : directive.text;
    report_user_message(lexer, kind ? kind->severity : SEVERITY_NOTE, directive.position, text);
}

/* Returns false if the directive is none of those that add to a list for the build. */
static bool obey_build_request(Lexer *lexer, String name, Directive directive)
{
    PascalLinkRequests *requests = &lexer->link_requests;
    const struct {
        const char *name;
        StringList *list;
        bool is_search_path;
    } lists[] = {
        { "includepath", &requests->include_paths, true }, { "unitpath", &requests->unit_paths, true },
        { "objectpath", &requests->object_paths, true },   { "librarypath", &requests->library_paths, true },
        { "linklib", &requests->libraries, false },
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (!is_named(name, lists[i].name))
            continue;
        String rest = lists[i].is_search_path ? string_trim(directive.text) : directive_take_path(lexer, &directive);
        while (rest.length) {
            const char *separator = memchr(rest.data, lists[i].is_search_path ? ';' : ',', rest.length);
            size_t length = separator ? (size_t)(separator - rest.data) : rest.length;
            VECTOR_PUSH(lexer->arena, lists[i].list, string_trim(string_slice(rest, 0, length)));
            rest = string_slice(rest, lists[i].is_search_path && separator ? length + 1 : rest.length, rest.length);
        }
        return true;
    }
    return false;
}

/* These concern other systems, other compilers or FPC's own optimiser. */
static bool has_no_effect(String name)
{
    static const char *const names[] = {
        "appid",
        "appname",
        "apptype",
        "asmcpu",
        "checklowaddrloads",
        "checkpointer",
        "copyright",
        "d",
        "denypackageunit",
        "description",
        "endregion",
        "extension",
        "externalsym",
        "fputype",
        "frameworkpath",
        "hppemit",
        "hugecode",
        "imagebase",
        "importeddata",
        "libexport",
        "libprefix",
        "libsuffix",
        "linkframework",
        "localsymbols",
        "m",
        "maxfpuregisters",
        "maxstacksize",
        "memory",
        "minstacksize",
        "mmx",
        "namespace",
        "nodefine",
        "optimization",
        "pascalmainname",
        "pic",
        "profile",
        "referenceinfo",
        "region",
        "safefpuexceptions",
        "saturation",
        "screenname",
        "setpeosversion",
        "setpesubsysversion",
        "setpeuserversion",
        "smartlink",
        "stringchecks",
        "syscall",
        "targetswitch",
        "threadname",
        "varparacopyoutcheck",
        "version",
        "wait",
        "weakpackageunit",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (is_named(name, names[i]))
            return true;
    return false;
}

/* The flags concern Windows, but FPC checks them on every system. */
static void check_executable_flags(Lexer *lexer, Directive directive)
{
    ConditionValue value;
    if (lexer->oracle && evaluate_condition(lexer, directive, &value) && value.kind != CONDITION_INTEGER)
        scanner_report(lexer, SEVERITY_ERROR, directive.position, "The flags of an executable must be an integer");
}

static bool obey_action(Lexer *lexer, String name, Directive directive)
{
    static const struct {
        const char *name;
        void (*obey)(Lexer *, Directive);
    } actions[] = {
        { "i", obey_include },
        { "include", obey_include },
        { "r", obey_resource },
        { "l", obey_link },
        { "link", obey_link },
        { "resource", obey_resource },
        { "define", obey_define },
        { "definec", obey_define_constant },
        { "undef", obey_undefine },
        { "undefc", obey_undefine },
        { "setc", obey_set_variable },
        { "setpeflags", check_executable_flags },
        { "setpeoptflags", check_executable_flags },
        { "message", obey_message },
    };
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        if (is_named(name, actions[i].name)) {
            actions[i].obey(lexer, directive);
            return true;
        }
    }
    return false;
}

void obey_directive(Lexer *lexer, Directive directive)
{
    if (obey_letter_directives(lexer, directive))
        return;
    String name = directive_take_word(&directive);
    if (obey_conditional(lexer, name, directive) || obey_action(lexer, name, directive) ||
        obey_switch_directive(lexer, name, directive) || obey_build_request(lexer, name, directive))
        return;
    const MessageKind *kind = message_kind(name);
    if (kind)
        report_user_message(lexer, kind->severity, directive.position, directive.text);
    else if (!has_no_effect(name))
        scanner_warn(lexer, WARNING_ILLEGAL_DIRECTIVE, directive.position, "Illegal compiler directive \"$%.*s\"",
                     STRING_ARGUMENTS(name));
}
