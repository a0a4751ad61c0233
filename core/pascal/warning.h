/* warning.h: the warnings, notes and hints, as X(enumerator, severity, FPC's number, name in `{$warn}`). */
#pragma once

#include "core/base/diagnostic.h"
#include "core/pascal/lexer/switches.h"

/* clang-format off */
#define WARNINGS(X) \
    X(DEPRECATED, WARNING, 5043, "symbol_deprecated") \
    X(DEPRECATED_WITH_REASON, WARNING, 5066, "symbol_deprecated") \
    X(PLATFORM, WARNING, 5044, "symbol_platform") \
    X(LIBRARY, WARNING, 5065, "symbol_library") \
    X(EXPERIMENTAL, WARNING, 5063, "symbol_experimental") \
    X(UNIMPLEMENTED, WARNING, 5055, "") \
    X(CONSTANT_RANGE, WARNING, 4110, "") \
    X(HIDDEN_METHOD, WARNING, 3057, "") \
    X(ABSTRACT_INSTANCE, WARNING, 4046, "constructing_abstract") \
    X(ABSTRACT_CLASS, WARNING, 4122, "") \
    X(WIDENED_STRING, WARNING, 4104, "implicit_string_cast") \
    X(LOSSY_STRING, WARNING, 4105, "implicit_string_cast_loss") \
    X(TRUNCATED_LITERAL, WARNING, 4043, "") \
    X(ALWAYS_FALSE, WARNING, 4044, "") \
    X(ALWAYS_TRUE, WARNING, 4045, "") \
    X(UNRELATED_CLASSES, WARNING, 4040, "") \
    X(UNINITIALIZED, WARNING, 5036, "") \
    X(UNINITIALIZED_ARGUMENT, HINT, 5057, "") \
    X(UNINITIALIZED_MANAGED, WARNING, 5089, "") \
    X(UNINITIALIZED_MANAGED_ARGUMENT, HINT, 5091, "") \
    X(UNINITIALIZED_OTHER, WARNING, 5037, "") \
    X(UNINITIALIZED_OTHER_ARGUMENT, HINT, 5058, "") \
    X(UNINITIALIZED_MANAGED_OTHER, WARNING, 5090, "") \
    X(UNINITIALIZED_MANAGED_OTHER_ARGUMENT, HINT, 5092, "") \
    X(UNINITIALIZED_RESULT_ARGUMENT, HINT, 5060, "") \
    X(UNINITIALIZED_MANAGED_RESULT_ARGUMENT, HINT, 5094, "") \
    X(UNINITIALIZED_RESULT, WARNING, 5059, "") \
    X(UNINITIALIZED_MANAGED_RESULT, WARNING, 5093, "") \
    X(RESULT_NOT_SET, WARNING, 5033, "no_retval") \
    X(UNREACHABLE, WARNING, 6018, "") \
    X(UNUSED_LABEL, WARNING, 5014, "") \
    X(UNUSED_VARIABLE, NOTE, 5025, "") \
    X(UNREAD_VARIABLE, NOTE, 5027, "") \
    X(UNUSED_PARAMETER, HINT, 5024, "") \
    X(UNUSED_UNIT, HINT, 5023, "") \
    X(UNUSED_DECLARATION, HINT, 5028, "") \
    X(UNUSED_PRIVATE_FIELD, NOTE, 5029, "") \
    X(UNUSED_PRIVATE_TYPE, NOTE, 5071, "") \
    X(UNUSED_PRIVATE_CONSTANT, NOTE, 5072, "") \
    X(UNUSED_PRIVATE_PROPERTY, NOTE, 5073, "") \
    X(ILLEGAL_DIRECTIVE, WARNING, 2009, "") \
    X(MISPLACED_DIRECTIVE, WARNING, 2010, "") \
    X(MISSING_VARIABLE, WARNING, 2054, "") \
    X(IGNORED_DIRECTIVE, WARNING, 3005, "") \
    X(ASSEMBLER_SIZES_DIFFER, WARNING, 7046, "") \
    X(ASSEMBLER_NO_SIZE, WARNING, 7098, "") \
    X(USER_WARNING, WARNING, 2024, "") \
    X(USER_NOTE, NOTE, 2025, "") \
    X(USER_HINT, HINT, 2026, "")

typedef enum {
#define X(enumerator, severity, number, name) WARNING_##enumerator,
    WARNINGS(X)
#undef X
    WARNING_COUNT
} Warning;
/* clang-format on */

_Static_assert(WARNING_COUNT <= 64, "Switches holds a bit for each");

/* Adds the diagnostic with the warning's severity and number, unless `state` turns it off. */
void warning_report(Diagnostics *diagnostics, const Switches *state, Warning warning, Diagnostic diagnostic);
/* The bits of the warnings that `{$warn name}` means; `name` may be a number. */
uint64_t warning_mask(String name);
