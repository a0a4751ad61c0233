#include "core/pascal/options.h"

#include "core/pascal/lexer/token.h"

typedef struct {
    char letter;
    Switch which;
} FlagLetter;

static const FlagLetter syntax_letters[] = {
    { 'a', SWITCH_ASSERTIONS },
    { 'c', SWITCH_C_OPERATORS },
    { 'g', SWITCH_GOTO },
    { 'h', SWITCH_LONG_STRINGS },
    { 'i', SWITCH_INLINE },
    { 'j', SWITCH_WRITEABLE_CONSTANTS },
    { 'm', SWITCH_MACROS },
    { 's', SWITCH_CONSTRUCTORS_NAMED_INIT },
    { 'y', SWITCH_TYPED_ADDRESS },
    { 'r', SWITCH_TRANSPARENT_FILE_NAMES },
    { 0 },
};

static const FlagLetter code_letters[] = {
    { 'i', SWITCH_IO_CHECKS },    { 'o', SWITCH_OVERFLOW_CHECKS },
    { 'r', SWITCH_RANGE_CHECKS }, { 'R', SWITCH_OBJECT_CHECKS },
    { 't', SWITCH_STACK_CHECKS }, { 'E', SWITCH_FLOAT_CHECKS },
    { '3', SWITCH_IEEE_ERRORS },  { 0 },
};

static const FlagLetter error_letters[] = {
    { 'w', SWITCH_WARNINGS_ARE_ERRORS },
    { 'n', SWITCH_NOTES_ARE_ERRORS },
    { 'h', SWITCH_HINTS_ARE_ERRORS },
    { 0 },
};

PascalOptions pascal_options_default(void)
{
    return (PascalOptions){ .switches = switches_default(), .optimization = 2 };
}

static bool apply_letter(Switches *state, const FlagLetter *letters, char letter, bool on)
{
    for (; letters->letter; letters++) {
        if (letters->letter == letter) {
            switches_set(state, letters->which, on);
            return true;
        }
    }
    return false;
}

/* A flag's mode leaves -Sh alone, whichever comes first; `{$mode}` does not. */
static bool apply_mode(Switches *state, String name)
{
    bool had_long_strings = switches_have(state, SWITCH_LONG_STRINGS) && state->mode != MODE_DELPHI;
    if (!switches_set_mode(state, name))
        return false;
    if (had_long_strings)
        switches_set(state, SWITCH_LONG_STRINGS, true);
    return true;
}

static bool apply_syntax_letter(Switches *state, char letter, bool on)
{
    switch (letter) {
    case '2':
        return apply_mode(state, STRING("objfpc"));
    case 'd':
        return apply_mode(state, STRING("delphi"));
    case 'o':
        return apply_mode(state, STRING("tp"));
    case 'x':
        return switches_set_feature(state, STRING("exceptions"), on);
    case 't': /* `static` is always accepted */
    case 'v': /* it only permits arithmetic on arrays, which is refused where it occurs */
        return true;
    default:
        return apply_letter(state, syntax_letters, letter, on);
    }
}

static bool apply_code_letter(Switches *state, char letter, bool on)
{
    /* Floating-point faults are always raised, position independence and soft floats follow from the output and the
     * target, and unused code is always left out. -CO only asks for warnings. */
    return (letter && strchr("geXO", letter)) || apply_letter(state, code_letters, letter, on);
}

/* Digits give a number of errors after which to stop, but every error is reported anyway. */
static bool apply_error_letter(Switches *state, char letter, bool on)
{
    return (letter >= '0' && letter <= '9') || apply_letter(state, error_letters, letter, on);
}

/* Each letter may be followed by + or -. */
static bool apply_letters(Switches *state, String letters, bool (*apply)(Switches *, char, bool))
{
    for (size_t i = 0; i < letters.length; i++) {
        char letter = letters.data[i];
        char sign = i + 1 < letters.length ? letters.data[i + 1] : '\0';
        i += sign == '+' || sign == '-';
        if (!apply(state, letter, sign != '-'))
            return false;
    }
    return letters.length > 0;
}

static bool apply_mode_or_feature(Switches *state, String name)
{
    bool off = string_ends_with(name, STRING("-"));
    String feature = string_slice(name, 0, name.length - (off || string_ends_with(name, STRING("+"))));
    return apply_mode(state, name) || switches_set_feature(state, feature, !off);
}

/* For flags that choose between two words. */
static bool apply_choice(Switches *state, Switch which, String word, String off, String on)
{
    switches_set(state, which, string_equal_folded(word, on));
    return string_equal_folded(word, on) || string_equal_folded(word, off) ||
           string_equal_folded(word, STRING("default"));
}

static bool take_prefix(String *flag, String prefix)
{
    if (!string_starts_with(*flag, prefix))
        return false;
    *flag = string_slice(*flag, prefix.length, flag->length);
    return true;
}

static bool apply_size(uint8_t *size, String text, uint8_t usual, uint64_t largest)
{
    uint64_t number = 0;
    bool is_usual = string_equal_folded(text, STRING("default")) || string_equal_folded(text, STRING("normal"));
    if (!is_usual && (!string_to_number(text, &number) || number > largest || (number & (number - 1))))
        return false;
    *size = number ? (uint8_t)number : usual;
    return true;
}

static bool apply_convention(Switches *state, String name)
{
    static const struct {
        const char *name;
        TokenKind word;
    } conventions[] = {
        { "default", 0 },          { "register", WORD_REGISTER }, { "cdecl", WORD_CDECL },
        { "pascal", WORD_PASCAL }, { "stdcall", WORD_STDCALL },   { "safecall", WORD_SAFECALL },
    };
    for (size_t i = 0; i < COUNT_OF(conventions); i++) {
        if (string_equal_folded(name, string_from(conventions[i].name))) {
            state->convention = conventions[i].word;
            return true;
        }
    }
    return false;
}

/* `e` and `I` take the rest of the flag. */
static bool apply_syntax(Switches *state, String letters)
{
    size_t plain = 0;
    while (plain < letters.length && letters.data[plain] != 'e' && letters.data[plain] != 'I')
        plain++;
    String rest = string_slice(letters, plain, letters.length);
    if (plain && !apply_letters(state, string_slice(letters, 0, plain), apply_syntax_letter))
        return false;
    if (take_prefix(&rest, STRING("I")))
        return apply_choice(state, SWITCH_CORBA_INTERFACES, rest, STRING("com"), STRING("corba"));
    if (take_prefix(&rest, STRING("e")))
        return !rest.length || apply_letters(state, rest, apply_error_letter);
    return plain > 0;
}

static bool apply_flag(Switches *state, String flag)
{
    if (take_prefix(&flag, STRING("-M")))
        return apply_mode_or_feature(state, flag);
    if (take_prefix(&flag, STRING("-S")))
        return apply_syntax(state, flag);
    if (take_prefix(&flag, STRING("-CPPACKSET=")))
        return apply_size(&state->pack_sets, flag, 0, 8);
    if (take_prefix(&flag, STRING("-CPPACKENUM=")))
        return apply_size(&state->pack_enums, flag, 4, 4);
    if (take_prefix(&flag, STRING("-CPPACKRECORD=")))
        return apply_size(&state->pack_records, flag, PACK_DEFAULT, 32);
    if (take_prefix(&flag, STRING("-Cc")))
        return apply_convention(state, flag);
    if (take_prefix(&flag, STRING("-CF"))) {
        state->real_constants = string_equal(flag, STRING("64")) ? 8 : 4;
        return state->real_constants == 8 || string_equal(flag, STRING("32")) ||
               string_equal_folded(flag, STRING("default"));
    }
    if (take_prefix(&flag, STRING("-C")))
        return apply_letters(state, flag, apply_code_letter);
    if (take_prefix(&flag, STRING("-R")))
        return apply_choice(state, SWITCH_INTEL_ASSEMBLER, flag, STRING("att"), STRING("intel"));
    return take_prefix(&flag, STRING("-Fc")) && switches_set_code_page(state, flag);
}

bool pascal_options_apply(PascalOptions *options, String flag)
{
    Switches changed = options->switches;
    if (!apply_flag(&changed, flag))
        return false;
    options->switches = changed;
    return true;
}

void pascal_options_digest(const PascalOptions *options, Digester *digester)
{
    const uint8_t choices[] = { options->optimization, options->require_forward,      options->debug_info,
                                options->heap_trace,   options->allows_any_unit_name, options->position_independent };
    digester_add_string(digester, string_from(options->machine->name));
    digester_add(digester, &options->switches, sizeof options->switches);
    digester_add(digester, choices, sizeof choices);
    digester_add_number(digester, options->reports_unused);
    digester_add_string(digester, options->first_units);
    digester_add_string(digester, options->dump_ir);
}
