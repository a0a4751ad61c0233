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
    static const struct {
        Switch is_shown, is_error;
    } switches[] = {
        [SEVERITY_HINT] = { SWITCH_HINTS, SWITCH_HINTS_ARE_ERRORS },
        [SEVERITY_NOTE] = { SWITCH_NOTES, SWITCH_NOTES_ARE_ERRORS },
        [SEVERITY_WARNING] = { SWITCH_WARNINGS, SWITCH_WARNINGS_ARE_ERRORS },
    };
    Severity severity = warnings[warning].severity;
    bool is_escalated = state->escalated >> warning & 1;
    if (!is_escalated && (state->silenced >> warning & 1 || !switches_have(state, switches[severity].is_shown)))
        return;
    diagnostic.code = warnings[warning].number;
    diagnostic.severity = is_escalated || switches_have(state, switches[severity].is_error) ? SEVERITY_ERROR : severity;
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
