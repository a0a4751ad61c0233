#include "client/present.h"

#include "core/base/buffer.h"
#include "host/files.h"
#include "host/installation.h"
#include "host/json.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Of a longer line, only the part around the caret is shown. */
enum { WIDEST_LINE = 200 };

typedef struct {
    const Session *session;
    Arena *arena;
    Table sources; /* of StringList: the lines of each file shown so far */
    bool has_color;
} Presenter;

static StringList split_lines(Arena *arena, Bytes text)
{
    StringList lines = { 0 };
    String byte_order_mark = STRING("\xef\xbb\xbf");
    size_t start = string_starts_with(text, byte_order_mark) ? byte_order_mark.length : 0;
    for (size_t at = start; at <= text.length; at++) {
        if (at < text.length && text.data[at] != '\n' && text.data[at] != '\r')
            continue;
        VECTOR_PUSH(arena, &lines, string_slice(text, start, at));
        at += at + 1 < text.length && text.data[at] == '\r' && text.data[at + 1] == '\n';
        start = at + 1;
    }
    return lines;
}

static const StringList *lines_of(Presenter *presenter, String path)
{
    void **known = table_slot(presenter->arena, &presenter->sources, input_key(INPUT_FILE, path));
    if (!*known) {
        StringList *lines = *known = ARENA_NEW(presenter->arena, StringList);
        struct stat status;
        Bytes text;
        if (stat(path.data, &status) == 0 && S_ISREG(status.st_mode) && file_read(presenter->arena, path.data, &text))
            *lines = split_lines(presenter->arena, text);
    }
    return *known;
}

static void put_printable(Buffer *out, String text)
{
    for (size_t i = 0; i < text.length; i++) {
        uint8_t c = (uint8_t)text.data[i];
        buffer_put_u8(out, (c < ' ' && c != '\t' && c != '\n') || c == 0x7f ? '?' : c);
    }
}

static void put_excerpt(const Presenter *presenter, Buffer *out, String line, uint32_t column)
{
    size_t caret = MINIMUM(column ? column - 1 : 0, line.length);
    size_t start = caret > WIDEST_LINE / 2 && line.length > WIDEST_LINE ? caret - WIDEST_LINE / 2 : 0;
    buffer_print(out, "  ");
    put_printable(out, string_slice(line, start, MINIMUM(line.length, start + WIDEST_LINE)));
    buffer_print(out, "\n  ");
    for (size_t i = start; i < caret; i++)
        if ((line.data[i] & 0xc0) != 0x80) /* the later bytes of a UTF-8 character take no room */
            buffer_put_u8(out, line.data[i] == '\t' ? '\t' : ' ');
    buffer_print(out, "%s\n", presenter->has_color ? "\33[1;32m^\33[0m" : "^");
}

/* Messages name folders too, such as those in which a unit was looked for. */
static String unmount_message(const Presenter *presenter, String message)
{
    Buffer result = { .arena = presenter->arena };
    for (size_t at = 0; at < message.length; at++) {
        String rest = string_slice(message, at, message.length);
        bool starts_name = rest.data[0] == '<' && at && strchr(" \"", message.data[at - 1]);
        const char *end = starts_name ? memchr(rest.data, '>', rest.length) : NULL;
        String name = { rest.data, end ? (size_t)(end - rest.data) + 1 : 1 };
        buffer_put_bytes(&result, end ? disk_view_path(presenter->session->view, presenter->arena, name) : name);
        at += name.length - 1;
    }
    return buffer_bytes(&result);
}

static void put_diagnostic(Presenter *presenter, Buffer *out, const Diagnostic *diagnostic)
{
    static const char *const colors[] = {
        [SEVERITY_HINT] = "\33[1;34m",  [SEVERITY_NOTE] = "\33[1;36m",  [SEVERITY_WARNING] = "\33[1;35m",
        [SEVERITY_ERROR] = "\33[1;31m", [SEVERITY_FATAL] = "\33[1;31m",
    };
    bool color = presenter->has_color;
    const BuildOptions *options = &presenter->session->invocation->options;
    if (diagnostic->file.length) {
        String full = options->shows_full_paths ? file_real_path(presenter->arena, diagnostic->file.data) : STRING("");
        put_printable(out, full.length ? full : diagnostic->file);
        buffer_print(out, options->imitates_gcc ? ":%u:%u: " : "(%u,%u) ", diagnostic->line, diagnostic->column);
    }
    String label = string_from(severity_label(diagnostic->severity));
    if (options->imitates_gcc)
        label = diagnostic->severity == SEVERITY_FATAL ? STRING("error") : string_lower(presenter->arena, label);
    buffer_print(out, "%s%s:%s ", color ? colors[diagnostic->severity] : "", label.data, color ? "\33[0m" : "");
    if (options->shows_codes && diagnostic->code)
        buffer_print(out, "(%u) ", diagnostic->code);
    String rest = diagnostic->message;
    put_printable(out, string_split(&rest, '\n'));
    buffer_put_u8(out, '\n');
    const StringList *lines = diagnostic->file.length ? lines_of(presenter, diagnostic->file) : NULL;
    if (lines && diagnostic->line && diagnostic->line <= lines->count)
        put_excerpt(presenter, out, lines->items[diagnostic->line - 1], diagnostic->column);
    while (rest.length) {
        buffer_print(out, "  ");
        put_printable(out, string_split(&rest, '\n'));
        buffer_put_u8(out, '\n');
    }
}

static json_t *sarif_result(Arena *arena, const Diagnostic *diagnostic)
{
    const char *level = diagnostic->severity >= SEVERITY_ERROR     ? "error"
                        : diagnostic->severity == SEVERITY_WARNING ? "warning"
                                                                   : "note";
    json_t *result = json_pack("{ss, ss, s{so}}", "ruleId", string_format(arena, "%u", diagnostic->code).data, "level",
                               level, "message", "text", json_from_text(diagnostic->message));
    if (diagnostic->file.length)
        json_object_set_new(result, "locations",
                            json_pack("[{s{s{ss}, s{si, si}}}]", "physicalLocation", "artifactLocation", "uri",
                                      percent_encode(arena, diagnostic->file).data, "region", "startLine",
                                      (int)MAXIMUM(diagnostic->line, 1), "startColumn",
                                      (int)MAXIMUM(diagnostic->column, 1)));
    return result;
}

static json_t *sarif_log(Arena *arena, const Diagnostics *diagnostics)
{
    json_t *results = json_array();
    VECTOR_EACH (diagnostic, &diagnostics->list)
        json_array_append_new(results, sarif_result(arena, diagnostic));
    return json_pack("{ss, s[{s{s{ss, ss}}, so}]}", "version", "2.1.0", "runs", "tool", "driver", "name", "pxx",
                     "version", PXX_VERSION, "results", results);
}

static bool wants_color(ColorChoice choice)
{
    const char *terminal = getenv("TERM"), *no_color = getenv("NO_COLOR");
    return choice == COLOR_ALWAYS || (choice == COLOR_AUTO && isatty(STDERR_FILENO) && terminal &&
                                      strcmp(terminal, "dumb") != 0 && !(no_color && *no_color));
}

static void write_messages(const BuildOptions *options, Bytes text)
{
    const char *file = options->messages_file.data;
    if (file && file_publish(file, text, 0666))
        return;
    if (file)
        warn("cannot write %s: %s", file, strerror(errno));
    descriptor_write(STDERR_FILENO, text);
}

void present_diagnostics(const Session *session, const Diagnostics *diagnostics)
{
    const Invocation *invocation = session->invocation;
    Arena arena = { 0 };
    bool has_color = !invocation->options.messages_file.length && wants_color(invocation->color);
    Presenter presenter = { .session = session, .arena = &arena, .has_color = has_color };
    Diagnostics shown = { .arena = &arena };
    VECTOR_EACH (each, &diagnostics->list) {
        Diagnostic diagnostic = *each;
        diagnostic.file = disk_view_path(session->view, &arena, each->file);
        diagnostic.message = unmount_message(&presenter, each->message);
        if (options_show(&invocation->options, each))
            diagnostics_add(&shown, diagnostic);
    }
    if (strcmp(invocation->diagnostics_format, "text") == 0) {
        Buffer out = { .arena = &arena };
        VECTOR_EACH (diagnostic, &shown.list)
            put_diagnostic(&presenter, &out, diagnostic);
        write_messages(&invocation->options, buffer_bytes(&out));
    } else {
        bool is_sarif = strcmp(invocation->diagnostics_format, "sarif") == 0;
        json_t *document = is_sarif ? sarif_log(&arena, &shown) : json_from_diagnostics(&shown);
        descriptor_write(STDOUT_FILENO, json_to_line(&arena, document));
    }
    arena_release(&arena);
}
