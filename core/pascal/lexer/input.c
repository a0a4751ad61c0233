/* The stack of files and macros being read, and messages about them. */
#include "core/pascal/lexer/scanner.h"

#define CONTROL_Z '\x1a'

static Diagnostic describe(Lexer *lexer, Position position, const char *format, va_list arguments)
{
    return (Diagnostic){ .file = lexer->list->files.items[position.file],
                         .line = position.line,
                         .column = position.column,
                         .message = string_format_list(lexer->arena, format, arguments) };
}

void scanner_report(Lexer *lexer, Severity severity, Position position, const char *format, ...)
{
    if (lexer->failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    Diagnostic diagnostic = describe(lexer, position, format, arguments);
    va_end(arguments);
    diagnostic.severity = severity;
    diagnostics_add(lexer->diagnostics, diagnostic);
    lexer->failed = severity == SEVERITY_FATAL;
}

void scanner_warn(Lexer *lexer, Warning warning, Position position, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    warning_report(lexer->diagnostics, &lexer->switches, warning, describe(lexer, position, format, arguments));
    va_end(arguments);
}

static bool suspend_input(Lexer *lexer, Position from)
{
    if (!lexer->input.next)
        return true;
    if (lexer->suspended.count >= INPUT_DEPTH_LIMIT) {
        scanner_report(lexer, SEVERITY_FATAL, from, "Includes and macros are nested deeper than %d levels",
                       INPUT_DEPTH_LIMIT);
        return false;
    }
    VECTOR_PUSH(lexer->arena, &lexer->suspended, lexer->input);
    return true;
}

String with_include_chain(Arena *arena, const TokenList *list, uint16_t file, String message)
{
    for (; file && file < list->inclusions.count; file = list->inclusions.items[file].file) {
        Position from = list->inclusions.items[file];
        String path = list->files.items[from.file];
        const char *slash = memrchr(path.data, '/', path.length);
        String name = string_slice(path, slash ? (size_t)(slash - path.data) + 1 : 0, path.length);
        message = string_format(arena, "%.*s\nIncluded from %.*s(%u)", STRING_ARGUMENTS(message),
                                STRING_ARGUMENTS(name), from.line);
    }
    return message;
}

static uint16_t file_index(Lexer *lexer, String name, Position from)
{
    void **slot = table_slot(lexer->arena, &lexer->file_indices, name_of_bytes(name));
    if (!*slot) {
        if (lexer->list->files.count > UINT16_MAX)
            fail(FAILURE_LIMIT, "A unit includes more than %d files", UINT16_MAX);
        uint16_t index = (uint16_t)lexer->list->files.count;
        *slot = arena_copy(lexer->arena, &index, sizeof index);
        VECTOR_PUSH(lexer->arena, &lexer->list->files, string_copy(lexer->arena, name));
        VECTOR_PUSH(lexer->arena, &lexer->list->inclusions, from);
    }
    return *(uint16_t *)*slot;
}

/* A CR before an LF is only white space; one on its own ends a line. */
static void end_lines_with_line_feeds(char *text, size_t length)
{
    for (char *at = text; (at = memchr(at, '\r', length - (size_t)(at - text))); at++)
        if (at[1] != '\n')
            *at = '\n';
}

/* Editors for DOS ended a file with Ctrl-Z, and sometimes padded it further. */
static size_t length_before_end_marks(Bytes contents)
{
    size_t length = contents.length;
    while (length && (contents.data[length - 1] == CONTROL_Z || contents.data[length - 1] == '\0'))
        length--;
    return length;
}

static void obey_byte_order_mark(Lexer *lexer, Bytes contents)
{
    if (string_starts_with(contents, STRING("\xef\xbb\xbf"))) {
        lexer->input.line_start = lexer->input.next += 3;
        switches_set_code_page(&lexer->switches, STRING("utf8"));
        lexer->switches_changed = true;
    } else if (string_starts_with(contents, STRING("\xff\xfe")) || string_starts_with(contents, STRING("\xfe\xff")) ||
               (contents.length >= 4 && !contents.data[0] != !contents.data[1] &&
                !contents.data[2] != !contents.data[3])) {
        scanner_report(lexer, SEVERITY_FATAL, scanner_position(lexer), "The file is saved as UTF-16; save it as UTF-8");
    }
}

void input_push_file(Lexer *lexer, SourceFile file, Position from)
{
    if (!suspend_input(lexer, from))
        return;
    String text = string_copy(lexer->arena, (String){ file.contents.data, length_before_end_marks(file.contents) });
    end_lines_with_line_feeds((char *)text.data, text.length);
    lexer->input = (Input){ .next = text.data,
                            .end = text.data + text.length,
                            .line_start = text.data,
                            .line = 1,
                            .file = file_index(lexer, file.name, from) };
    obey_byte_order_mark(lexer, text);
}

void input_push_text(Lexer *lexer, String text, Position use)
{
    if (!suspend_input(lexer, use))
        return;
    text = string_copy(lexer->arena, text);
    lexer->input =
        (Input){ .next = text.data, .end = text.data + text.length, .file = use.file, .is_macro = true, .use = use };
}

bool input_pop(Lexer *lexer)
{
    if (!lexer->suspended.count)
        return false;
    lexer->input = VECTOR_POP(&lexer->suspended);
    return true;
}
