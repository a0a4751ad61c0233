/* The directives that change the directive state. */
#include "core/pascal/lexer/scanner.h"

enum { NO_SWITCH = -1, NATURAL_PACKING = 4 };

static const struct {
    const char *name;
    char letter;
    Switch which;
} named_switches[] = {
    { "rangechecks", 'R', SWITCH_RANGE_CHECKS },
    { "overflowchecks", 'Q', SWITCH_OVERFLOW_CHECKS },
    { "ov", 0, SWITCH_OVERFLOW_CHECKS },
    { "iochecks", 'I', SWITCH_IO_CHECKS },
    { "objectchecks", 0, SWITCH_OBJECT_CHECKS },
    { "stackchecking", 'S', SWITCH_STACK_CHECKS },
    { "assertions", 'C', SWITCH_ASSERTIONS },
    { "booleval", 'B', SWITCH_COMPLETE_BOOLEANS },
    { "longstrings", 'H', SWITCH_LONG_STRINGS },
    { "writeableconst", 'J', SWITCH_WRITEABLE_CONSTANTS },
    { "typeinfo", 'M', SWITCH_TYPE_INFO },
    { "openstrings", 'P', SWITCH_OPEN_STRINGS },
    { "typedaddress", 'T', SWITCH_TYPED_ADDRESS },
    { "varstringchecks", 'V', SWITCH_STRICT_VAR_STRINGS },
    { "extendedsyntax", 'X', SWITCH_EXTENDED_SYNTAX },
    { "debuginfo", 'D', SWITCH_DEBUG_INFO },
    { "stackframes", 'W', SWITCH_STACK_FRAMES },
    { "goto", 0, SWITCH_GOTO },
    { "inline", 0, SWITCH_INLINE },
    { "coperators", 0, SWITCH_C_OPERATORS },
    { "macro", 0, SWITCH_MACROS },
    { "bitpacking", 0, SWITCH_BIT_PACKING },
    { "scopedenums", 0, SWITCH_SCOPED_ENUMS },
    { "pointermath", 0, SWITCH_POINTER_MATH },
    { "implicitexceptions", 0, SWITCH_IMPLICIT_EXCEPTIONS },
    { "varpropsetter", 0, SWITCH_VAR_PROPERTY_SETTERS },
    { "zerobasedstrings", 0, SWITCH_ZERO_BASED_STRINGS },
    { "excessprecision", 0, SWITCH_EXCESS_PRECISION },
    { "checkfpuexceptions", 0, SWITCH_FLOAT_CHECKS },
    { "ieeeerrors", 0, SWITCH_IEEE_ERRORS },
    { "warnings", 0, SWITCH_WARNINGS },
    { "notes", 0, SWITCH_NOTES },
    { "hints", 0, SWITCH_HINTS },
};

static void refuse_argument(Lexer *lexer, Directive directive, const char *wanted)
{
    scanner_report(lexer, SEVERITY_ERROR, directive.position, "Illegal argument of a directive: it takes %s", wanted);
}

static int switch_of_letter(char letter)
{
    for (size_t i = 0; i < COUNT_OF(named_switches); i++)
        if (named_switches[i].letter == ascii_upper(letter))
            return (int)named_switches[i].which;
    return NO_SWITCH;
}

bool letter_switch_is_on(const Lexer *lexer, char letter)
{
    switch (ascii_upper(letter)) {
    case 'A':
        return lexer->switches.pack_records == NATURAL_PACKING;
    case 'D':
        return lexer->options->debug_info || switches_have(&lexer->switches, SWITCH_DEBUG_INFO);
    case 'G':
        return true;
    case 'Z':
        return lexer->switches.pack_enums == 4;
    default:
        return switch_of_letter(letter) != NO_SWITCH && switches_have(&lexer->switches, switch_of_letter(letter));
    }
}

/* `state` is +, - or a digit. Letters for other CPUs, such as $F and $N, have no effect. */
static void set_letter(Switches *switches, char letter, char state)
{
    uint8_t size = state == '+' ? 4 : state == '-' ? 1 : (uint8_t)(state - '0');
    if (ascii_upper(letter) == 'A')
        switches->pack_records = size;
    else if (ascii_upper(letter) == 'Z')
        switches->pack_enums = MINIMUM(size, 4);
    else if (switch_of_letter(letter) != NO_SWITCH)
        switches_set(switches, switch_of_letter(letter), state == '+');
}

static bool at_letter_switch(String text)
{
    if (text.length < 2 || !is_letter(text.data[0]))
        return false;
    if (text.data[1] == '+' || text.data[1] == '-')
        return true;
    return strchr("AZ", ascii_upper(text.data[0])) && text.data[1] && strchr("1248", text.data[1]);
}

/* `{$R+,Q-}`; what follows the last comma may be any directive. */
bool obey_letter_directives(Lexer *lexer, Directive directive)
{
    if (!at_letter_switch(directive.text))
        return false;
    lexer->switches_changed = true;
    while (at_letter_switch(directive.text)) {
        set_letter(&lexer->switches, directive.text.data[0], directive.text.data[1]);
        directive.text = string_slice(directive.text, 2, directive.text.length);
        if (!string_starts_with(directive.text, STRING(",")))
            return true;
        directive.text = string_slice(directive.text, 1, directive.text.length);
    }
    if (directive.text.length && is_letter(directive.text.data[0]))
        obey_directive(lexer, directive);
    return true;
}

/* Returns false unless +, -, ON or OFF comes next. */
static bool take_state(Directive *directive, bool *on)
{
    *on = directive_accept(directive, "+");
    if (*on || directive_accept(directive, "-"))
        return true;
    String word = directive_take_word(directive);
    *on = is_named(word, "on");
    return *on || is_named(word, "off");
}

static void obey_named_switch(Lexer *lexer, Switch which, Directive directive)
{
    bool on;
    Directive rest = directive;
    if (take_state(&directive, &on))
        switches_set(&lexer->switches, which, on);
    else if (is_named(directive_take_word(&rest), "default"))
        switches_set(&lexer->switches, which, switches_have(&lexer->options->switches, which));
    else if (which != SWITCH_INLINE)
        refuse_argument(lexer, directive, "ON, OFF, + or -");
}

static bool is_in_global_part(Lexer *lexer, Directive directive)
{
    if (lexer->is_past_global_part)
        scanner_warn(lexer, WARNING_MISPLACED_DIRECTIVE, directive.position,
                     "Misplaced global compiler switch, ignored");
    return !lexer->is_past_global_part;
}

static void obey_mode(Lexer *lexer, Directive directive)
{
    String name = directive_take_word(&directive);
    if (!is_in_global_part(lexer, directive))
        return;
    if (lexer->has_mode && lexer->switches.mode != MODE_MACPAS)
        scanner_report(lexer, SEVERITY_ERROR, directive.position, "Mode switch \"%.*s\" not allowed here",
                       STRING_ARGUMENTS(name));
    else if (!switches_set_mode(&lexer->switches, name))
        scanner_warn(lexer, WARNING_ILLEGAL_DIRECTIVE, directive.position, "Illegal mode \"%.*s\"",
                     STRING_ARGUMENTS(name));
    lexer->has_mode = true;
    defines_follow_mode(lexer);
}

static void obey_mode_switch(Lexer *lexer, Directive directive)
{
    String name = directive_take_word(&directive);
    bool on = true;
    if (!is_in_global_part(lexer, directive))
        return;
    if (string_trim(directive.text).length && !take_state(&directive, &on))
        on = true;
    if (!switches_set_feature(&lexer->switches, name, on))
        scanner_warn(lexer, WARNING_ILLEGAL_DIRECTIVE, directive.position, "Illegal compiler switch \"%.*s\"",
                     STRING_ARGUMENTS(name));
    defines_follow_mode(lexer);
}

static void obey_code_page(Lexer *lexer, Directive directive)
{
    String name = directive_take_path(lexer, &directive);
    if (is_in_global_part(lexer, directive) && !switches_set_code_page(&lexer->switches, name))
        scanner_report(lexer, SEVERITY_ERROR, directive.position, "Unknown codepage \"%.*s\"", STRING_ARGUMENTS(name));
}

typedef struct {
    const char *word;
    uint8_t value;
} Choice;

/* `choices` ends with a NULL word. */
static void choose(Lexer *lexer, Directive directive, const Choice *choices, uint8_t *setting)
{
    String word = directive_take_word(&directive);
    Buffer wanted = { .arena = lexer->arena };
    for (; choices->word; choices++) {
        if (is_named(word, choices->word)) {
            *setting = choices->value;
            return;
        }
        buffer_print(&wanted, "%s%s", choices->word, choices[1].word ? ", " : "");
    }
    refuse_argument(lexer, directive, string_copy(lexer->arena, buffer_bytes(&wanted)).data);
}

static void obey_pack_records(Lexer *lexer, Directive directive)
{
    static const Choice choices[] = {
        { "1", 1 },
        { "2", 2 },
        { "4", 4 },
        { "8", 8 },
        { "16", 16 },
        { "32", 32 },
        { "C", PACK_C },
        { "DEFAULT", PACK_DEFAULT },
        { "NORMAL", PACK_DEFAULT },
        { "ON", NATURAL_PACKING },
        { "OFF", 1 },
        { "MAC68K", 2 },
        { "POWER", PACK_C },
        { "POWERPC", PACK_C },
        { "RESET", PACK_DEFAULT },
        { 0 },
    };
    choose(lexer, directive, choices, &lexer->switches.pack_records);
}

static void obey_pack_enums(Lexer *lexer, Directive directive)
{
    static const Choice choices[] = { { "1", 1 }, { "2", 2 }, { "4", 4 }, { "DEFAULT", 4 }, { "NORMAL", 4 }, { 0 } };
    choose(lexer, directive, choices, &lexer->switches.pack_enums);
}

static void obey_pack_sets(Lexer *lexer, Directive directive)
{
    static const Choice choices[] = {
        { "1", 1 }, { "2", 2 }, { "4", 4 }, { "8", 8 }, { "FIXED", 0 }, { "DEFAULT", 0 }, { "NORMAL", 0 }, { 0 },
    };
    choose(lexer, directive, choices, &lexer->switches.pack_sets);
}

static void obey_real_constants(Lexer *lexer, Directive directive)
{
    static const Choice choices[] = { { "32", 4 }, { "64", 8 }, { "DEFAULT", 4 }, { 0 } };
    choose(lexer, directive, choices, &lexer->switches.real_constants);
}

static void choose_switch(Lexer *lexer, Directive directive, const Choice *choices, Switch which)
{
    uint8_t on = switches_have(&lexer->switches, which);
    choose(lexer, directive, choices, &on);
    switches_set(&lexer->switches, which, on);
}

static void obey_interfaces(Lexer *lexer, Directive directive)
{
    static const Choice choices[] = { { "COM", false }, { "CORBA", true }, { "DEFAULT", false }, { 0 } };
    choose_switch(lexer, directive, choices, SWITCH_CORBA_INTERFACES);
}

static void obey_assembler_mode(Lexer *lexer, Directive directive)
{
    static const Choice choices[] = {
        { "ATT", false }, { "GAS", false }, { "INTEL", true }, { "STANDARD", false }, { "DEFAULT", false }, { 0 },
    };
    choose_switch(lexer, directive, choices, SWITCH_INTEL_ASSEMBLER);
    switches_set(&lexer->switches, SWITCH_INTEL_IN_32_BITS, false);
}

static void obey_calling(Lexer *lexer, Directive directive)
{
    TokenKind word = words_find(&lexer->words, name_of_identifier(directive_take_word(&directive)));
    if (word == TOKEN_IDENTIFIER)
        scanner_warn(lexer, WARNING_ILLEGAL_DIRECTIVE, directive.position, "Unknown calling convention");
    else
        lexer->switches.convention = word == WORD_DEFAULT ? 0 : word;
}

/* Only the least alignments change a program's meaning; those of code are the back end's choice. */
static void obey_code_alignment(Lexer *lexer, Directive directive)
{
    static const Choice sizes[] = {
        { "0", 0 }, { "1", 1 }, { "2", 2 }, { "4", 4 }, { "8", 8 }, { "16", 16 }, { "32", 32 }, { "64", 64 }, { 0 },
    };
    Switches *state = &lexer->switches;
    do {
        String name = directive_take_word(&directive);
        directive_accept(&directive, "=");
        if (is_named(name, "varmin") || is_named(name, "localmin"))
            choose(lexer, directive, sizes, &state->least_variable_alignment);
        else if (is_named(name, "constmin"))
            choose(lexer, directive, sizes, &state->least_constant_alignment);
        else if (is_named(name, "recordmin"))
            choose(lexer, directive, sizes, &state->least_field_alignment);
        directive_take_word(&directive);
    } while (directive_accept(&directive, ","));
}

static void obey_warn(Lexer *lexer, Directive directive)
{
    uint64_t mask = warning_mask(directive_take_word(&directive));
    Directive rest = directive;
    String word = directive_take_word(&rest);
    bool on = true, is_error = is_named(word, "error");
    if (!is_error && !is_named(word, "default") && !take_state(&directive, &on))
        refuse_argument(lexer, directive, "a message, and ON, OFF or ERROR");
    lexer->switches.silenced = (lexer->switches.silenced & ~mask) | (on ? 0 : mask);
    lexer->switches.escalated = (lexer->switches.escalated & ~mask) | (is_error ? mask : 0);
}

static void obey_push(Lexer *lexer, Directive directive)
{
    (void)directive;
    VECTOR_PUSH(lexer->arena, &lexer->pushed, lexer->switches);
}

/* The mode and the code page belong to the whole unit, so they stay. */
static void obey_pop(Lexer *lexer, Directive directive)
{
    if (!lexer->pushed.count) {
        scanner_report(lexer, SEVERITY_ERROR, directive.position, "A POP without a preceding PUSH");
        return;
    }
    Switches current = lexer->switches;
    lexer->switches = VECTOR_POP(&lexer->pushed);
    lexer->switches.mode = current.mode;
    lexer->switches.features = current.features;
    lexer->switches.code_page = current.code_page;
    static const Switch kept[] = { SWITCH_EXPLICIT_CODE_PAGE, SWITCH_MACROS,          SWITCH_GOTO,
                                   SWITCH_C_OPERATORS,        SWITCH_INTEL_ASSEMBLER, SWITCH_CORBA_INTERFACES };
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        switches_set(&lexer->switches, kept[i], switches_have(&current, kept[i]));
}

bool obey_switch_directive(Lexer *lexer, String name, Directive directive)
{
    static const struct {
        const char *name;
        void (*obey)(Lexer *, Directive);
    } settings[] = {
        { "push", obey_push },
        { "pop", obey_pop },
        { "mode", obey_mode },
        { "modeswitch", obey_mode_switch },
        { "codepage", obey_code_page },
        { "packrecords", obey_pack_records },
        { "align", obey_pack_records },
        { "a", obey_pack_records },
        { "packenum", obey_pack_enums },
        { "minenumsize", obey_pack_enums },
        { "packset", obey_pack_sets },
        { "minfpconstprec", obey_real_constants },
        { "interfaces", obey_interfaces },
        { "asmmode", obey_assembler_mode },
        { "calling", obey_calling },
        { "codealign", obey_code_alignment },
        { "warn", obey_warn },
    };
    lexer->switches_changed = true;
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (is_named(name, settings[i].name)) {
            settings[i].obey(lexer, directive);
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(named_switches); i++) {
        if (is_named(name, named_switches[i].name)) {
            obey_named_switch(lexer, named_switches[i].which, directive);
            return true;
        }
    }
    return false;
}
