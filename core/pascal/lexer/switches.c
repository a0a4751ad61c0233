#include "core/pascal/lexer/switches.h"

#include <stdlib.h>

#define HAS(feature) (1ULL << FEATURE_##feature)
#define ON(which) (1ULL << SWITCH_##which)

#define FPC_FEATURES \
    (HAS(PCHAR_TO_STRING) | HAS(NESTED_COMMENTS) | HAS(REPEAT_FORWARD) | HAS(CVAR) | HAS(INIT_FINAL) | \
     HAS(HINT_DIRECTIVES) | HAS(PROPERTIES) | HAS(DEFAULT_INLINE))
#define OBJECT_FEATURES (HAS(CLASS) | HAS(OBJPAS) | HAS(RESULT) | HAS(OUT) | HAS(DEFAULT_PARAMETERS) | HAS(EXCEPTIONS))
#define TP_FEATURES (HAS(CLASSIC_PROCVARS) | HAS(DUPLICATE_LOCALS))
#define DELPHI_FEATURES \
    (OBJECT_FEATURES | TP_FEATURES | HAS(PCHAR_TO_STRING) | HAS(POINTER_TO_PROCVAR) | HAS(AUTO_DEREFERENCE) | \
     HAS(INIT_FINAL) | HAS(ANSI_STRINGS) | HAS(HINT_DIRECTIVES) | HAS(PROPERTIES) | HAS(DEFAULT_INLINE) | \
     HAS(ADVANCED_RECORDS) | HAS(ARRAY_OPERATORS))
#define STANDARD_FEATURES (HAS(NESTED_PROCVARS) | HAS(NON_LOCAL_GOTO) | HAS(ISO_UNARY_MINUS))
#define MAC_FEATURES (STANDARD_FEATURES | HAS(CVAR) | HAS(MAC_PROCVARS) | HAS(DEFAULT_INLINE))
#define ISO_FEATURES (STANDARD_FEATURES | TP_FEATURES | HAS(ISO_IO) | HAS(ISO_PROGRAM_PARAMETERS) | HAS(ISO_MOD))

typedef struct {
    const char *name;
    uint64_t features;
    uint64_t switches; /* that the mode turns on */
    Mode mode;
    uint8_t pack_enums, pack_sets;
} ModeRule;

static const ModeRule mode_rules[] = {
    { "fpc", FPC_FEATURES, 0, MODE_FPC, 4, 0 },
    { "default", FPC_FEATURES, 0, MODE_FPC, 4, 0 },
    { "objfpc", FPC_FEATURES | OBJECT_FEATURES, 0, MODE_OBJFPC, 4, 0 },
    { "delphi", DELPHI_FEATURES, ON(GOTO) | ON(INTEL_IN_32_BITS) | ON(STRICT_VAR_STRINGS), MODE_DELPHI, 1, 1 },
    { "delphiunicode", DELPHI_FEATURES | HAS(SYSTEM_CODE_PAGE) | HAS(UNICODE_STRINGS),
      ON(GOTO) | ON(INTEL_IN_32_BITS) | ON(STRICT_VAR_STRINGS), MODE_DELPHI, 1, 1 },
    { "tp", TP_FEATURES, ON(GOTO) | ON(INTEL_IN_32_BITS) | ON(STRICT_VAR_STRINGS), MODE_TP, 1, 1 },
    { "macpas", MAC_FEATURES, ON(GOTO) | ON(MACROS) | ON(BIT_PACKING), MODE_MACPAS, 2, 0 },
    { "iso", ISO_FEATURES, ON(GOTO) | ON(BIT_PACKING), MODE_ISO, 4, 0 },
    { "extendedpascal", ISO_FEATURES, ON(GOTO) | ON(BIT_PACKING), MODE_EXTENDED_PASCAL, 4, 0 },
};

Switches switches_default(void)
{
    return (Switches){
        .features = FPC_FEATURES,
        .switches = ON(IO_CHECKS) | ON(WRITEABLE_CONSTANTS) | ON(EXTENDED_SYNTAX) | ON(GOTO) | ON(INLINE) |
                    ON(C_OPERATORS) | ON(POINTER_MATH) | ON(IMPLICIT_EXCEPTIONS) | ON(WARNINGS) | ON(NOTES) | ON(HINTS),
        .mode = MODE_FPC,
        .pack_enums = 4,
        .real_constants = 4,
    };
}

/* What `string` means follows the mode switches, until `{$H}` says otherwise. */
static void follow_string_features(Switches *state)
{
    switches_set(state, SWITCH_LONG_STRINGS, state->features & (HAS(ANSI_STRINGS) | HAS(UNICODE_STRINGS)));
}

bool switches_set_mode(Switches *state, String name)
{
    for (const ModeRule *rule = mode_rules; rule < mode_rules + COUNT_OF(mode_rules); rule++) {
        if (!string_equal_folded(name, string_from(rule->name)))
            continue;
        state->mode = rule->mode;
        state->features = rule->features;
        state->switches |= rule->switches;
        switches_set(state, SWITCH_POINTER_MATH, rule->mode != MODE_DELPHI);
        state->pack_enums = rule->pack_enums;
        if (rule->pack_sets)
            state->pack_sets = rule->pack_sets;
        follow_string_features(state);
        return true;
    }
    return false;
}

bool switches_set_feature(Switches *state, String name, bool on)
{
    static const char *const names[] = {
#define X(enumerator, name) name,
        FEATURES(X)
#undef X
    };
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (!string_equal_folded(name, string_from(names[feature])))
            continue;
        state->features = (state->features & ~(1ULL << feature)) | (uint64_t)on << feature;
        if (feature == FEATURE_ANSI_STRINGS || feature == FEATURE_UNICODE_STRINGS)
            follow_string_features(state);
        return true;
    }
    return false;
}

/* Returns 0 unless `digits` is a number below 65536. */
static unsigned parse_page_number(String digits)
{
    unsigned number = 0;
    for (size_t i = 0; i < digits.length; i++) {
        if (digits.data[i] < '0' || digits.data[i] > '9' || i >= 5)
            return 0;
        number = number * 10 + (unsigned)(digits.data[i] - '0');
    }
    return number <= UINT16_MAX ? number : 0;
}

static unsigned code_page_named(String name)
{
    enum { FIRST_ISO_8859 = 28590 };
    if (string_equal_folded(name, STRING("utf8")) || string_equal_folded(name, STRING("utf-8")))
        return CODE_PAGE_UTF8;
    if (string_starts_with(name, STRING("8859-"))) {
        unsigned part = parse_page_number(string_slice(name, 5, name.length));
        return part >= 1 && part <= 16 ? FIRST_ISO_8859 + part : 0;
    }
    if (name.length > 2 && string_equal_folded(string_slice(name, 0, 2), STRING("cp")))
        name = string_slice(name, 2, name.length);
    return parse_page_number(name);
}

bool switches_set_code_page(Switches *state, String name)
{
    unsigned page = code_page_named(name);
    if (!page)
        return false;
    state->code_page = (uint16_t)page;
    switches_set(state, SWITCH_EXPLICIT_CODE_PAGE, true);
    return true;
}
