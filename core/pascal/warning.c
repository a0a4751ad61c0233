#include "core/pascal/warning.h"

#include <stdio.h>

static const struct {
    Severity severity;
    uint32_t number;
    const char *name;
} warnings[] = {
#define X(enumerator, severity, number, name) { SEVERITY_##severity, number, name },
    WARNINGS(X)
#undef X
};

void warning_report(Diagnostics *diagnostics, const Switches *state, Warning warning, Diagnostic diagnostic)
{
    static const Switch switch_of[] = {
        [SEVERITY_HINT] = SWITCH_HINTS, [SEVERITY_NOTE] = SWITCH_NOTES, [SEVERITY_WARNING] = SWITCH_WARNINGS
    };
    diagnostic.code = warnings[warning].number;
    diagnostic.severity = warnings[warning].severity;
    if (state->escalated >> warning & 1)
        diagnostic.severity = SEVERITY_ERROR;
    else if (state->silenced >> warning & 1 || !switches_have(state, switch_of[diagnostic.severity]))
        return;
    diagnostics_add(diagnostics, diagnostic);
}

uint64_t warning_mask(String name)
{
    uint64_t mask = 0;
    for (Warning warning = 0; warning < WARNING_COUNT && name.length; warning++) {
        char number[12];
        snprintf(number, sizeof number, "%u", warnings[warning].number);
        if (string_equal(name, string_from(number)) || string_equal_folded(name, string_from(warnings[warning].name)))
            mask |= 1ULL << warning;
    }
    return mask;
}
