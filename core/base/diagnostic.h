/* diagnostic.h: messages about the user's program, as data. The client and the daemon present them. */
#pragma once

#include "core/base/text.h"
#include "core/base/vector.h"

typedef enum { SEVERITY_HINT, SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR, SEVERITY_FATAL } Severity;

typedef struct {
    Severity severity;
    uint32_t code;         /* FPC's number for the same message, as `{$warn}` and `-vm` name it; or 0 */
    String file;           /* the source's name inside the build; empty if the message has no place */
    uint32_t line, column; /* from 1; the column counts bytes */
    String message;        /* further lines explain the first */
} Diagnostic;

/* Start one as `(Diagnostics){ .arena = arena }`. */
typedef struct {
    Arena *arena;
    VECTOR(Diagnostic) list;
    uint32_t error_count;
} Diagnostics;

/* Copies the diagnostic's strings into the list's arena. */
void diagnostics_add(Diagnostics *diagnostics, Diagnostic diagnostic);
void diagnostics_append(Diagnostics *diagnostics, const Diagnostics *more);
/* Takes back all but the first `count`, after a trial that is to leave no trace. */
void diagnostics_truncate(Diagnostics *diagnostics, uint32_t count);

/* "Error", "Warning" and so on, as editors for Pascal expect them. */
const char *severity_label(Severity severity);
