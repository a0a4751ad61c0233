#include "core/base/diagnostic.h"

void diagnostics_add(Diagnostics *diagnostics, Diagnostic diagnostic)
{
    diagnostic.file = string_copy(diagnostics->arena, diagnostic.file);
    diagnostic.message = string_copy(diagnostics->arena, diagnostic.message);
    VECTOR_PUSH(diagnostics->arena, &diagnostics->list, diagnostic);
    diagnostics->error_count += diagnostic.severity >= SEVERITY_ERROR;
}

void diagnostics_append(Diagnostics *diagnostics, const Diagnostics *more)
{
    for (uint32_t i = 0; i < more->list.count; i++)
        diagnostics_add(diagnostics, more->list.items[i]);
}

void diagnostics_truncate(Diagnostics *diagnostics, uint32_t count)
{
    while (diagnostics->list.count > count)
        diagnostics->error_count -= VECTOR_POP(&diagnostics->list).severity >= SEVERITY_ERROR;
}

const char *severity_label(Severity severity)
{
    static const char *const labels[] = { "Hint", "Note", "Warning", "Error", "Fatal" };
    return labels[severity];
}
