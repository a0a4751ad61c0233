/* `{$I file}`, and `{$I %NAME%}`, which inserts a fact about the build. */
#include "core/pascal/lexer/resources.h"
#include "core/pascal/lexer/scanner.h"

static String base_name(String path)
{
    const char *slash = path.length ? memrchr(path.data, '/', path.length) : NULL;
    return slash ? string_slice(path, (size_t)(slash - path.data) + 1, path.length) : path;
}

static String environment_value(Lexer *lexer, String name, Position position)
{
    String value = { 0 };
    if (lexer->host->environment(lexer->host->context, name, &value))
        return value;
    scanner_warn(lexer, WARNING_MISSING_VARIABLE, position, "Include environment \"%.*s\" not found in environment",
                 STRING_ARGUMENTS(name));
    return STRING("");
}

static String text_fact(Lexer *lexer, String name, Position position)
{
    const Machine *machine = lexer->options->machine;
    if (is_named(name, "date") || is_named(name, "time"))
        return lexer->host->moment(lexer->host->context, is_named(name, "time"));
    if (is_named(name, "file"))
        return base_name(lexer->list->files.items[position.file]);
    if (is_named(name, "line"))
        return string_format(lexer->arena, "%u", position.line);
    if (is_named(name, "fpcversion"))
        return STRING("3.2.2");
    if (is_named(name, "fpcdate"))
        return STRING("2021/05/15");
    if (is_named(name, "fpctarget") || is_named(name, "fpctargetcpu"))
        return string_from(machine->cpu);
    if (is_named(name, "fpctargetos"))
        return string_format(lexer->arena, "%c%s", ascii_upper(machine->system[0]), machine->system + 1);
    return environment_value(lexer, name, position);
}

/* Returns the digits of a fact that is a number, or no data. */
static String number_fact(Lexer *lexer, String name, Position position)
{
    static const struct {
        const char *name;
        bool is_time;
        uint8_t start, end;
    } parts[] = {
        { "dateyear", false, 0, 4 }, { "datemonth", false, 5, 7 }, { "dateday", false, 8, 10 },
        { "timehour", true, 0, 2 },  { "timeminute", true, 3, 5 }, { "timesecond", true, 6, 8 },
    };
    if (is_named(name, "linenum"))
        return string_format(lexer->arena, "%u", position.line);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (is_named(name, parts[i].name)) {
            String moment = lexer->host->moment(lexer->host->context, parts[i].is_time);
            return moment.length >= parts[i].end ? string_slice(moment, parts[i].start, parts[i].end) : STRING("0");
        }
    }
    return (String){ 0 };
}

/* The value stays text whatever it holds: quotes are doubled, and control characters become codes. */
static String quote(Arena *arena, String text)
{
    Buffer quoted = { .arena = arena };
    buffer_put_u8(&quoted, '\'');
    for (size_t i = 0; i < text.length; i++) {
        if ((unsigned char)text.data[i] < ' ')
            buffer_print(&quoted, "'#%d'", text.data[i]);
        else
            buffer_put(&quoted, text.data[i] == '\'' ? "''" : &text.data[i], text.data[i] == '\'' ? 2 : 1);
    }
    buffer_put_u8(&quoted, '\'');
    return buffer_bytes(&quoted);
}

static void include_fact(Lexer *lexer, String name, Position position)
{
    /* Only the parser knows the routine, so this one becomes a call of an intrinsic. */
    String text = is_named(name, "currentroutine") ? STRING("pxx_current_routine") : number_fact(lexer, name, position);
    if (!text.data)
        text = quote(lexer->arena, text_fact(lexer, name, position));
    input_push_text(lexer, text, position);
}

/* Reports a file that is not found. A leading `*` stands for the name of the file that asks. */
static bool find_file(Lexer *lexer, String written, Position position, const char *kind, SourceFile *found)
{
    String from = lexer->list->files.items[position.file];
    if (string_starts_with(written, STRING("*"))) {
        String own = base_name(from);
        const char *dot = own.length ? memrchr(own.data, '.', own.length) : NULL;
        own.length = dot ? (size_t)(dot - own.data) : own.length;
        written = string_join(lexer->arena, own, string_slice(written, 1, written.length));
    }
    *found = (SourceFile){ 0 };
    if (lexer->host->include(lexer->host->context, from, written, &lexer->link_requests.include_paths, found))
        return true;
    scanner_report(lexer, SEVERITY_FATAL, position, "Cannot open %s file \"%.*s\"%s%.*s", kind,
                   STRING_ARGUMENTS(written), found->name.length ? "\n" : "", STRING_ARGUMENTS(found->name));
    return false;
}

void obey_resource(Lexer *lexer, Directive directive)
{
    SourceFile found;
    if (!find_file(lexer, directive_take_path(lexer, &directive), directive.position, "resource", &found))
        return;
    Bytes resource = resource_from_file(lexer->arena, found.contents);
    if (resource.length)
        VECTOR_PUSH(lexer->arena, &lexer->link_requests.resources, resource);
    else
        scanner_report(lexer, SEVERITY_ERROR, directive.position,
                       "\"%.*s\" is not a compiled resource file; convert it to .res first, with fpcres or windres",
                       STRING_ARGUMENTS(base_name(found.name)));
}

/* As in FPC, a missing object is an error only when a program is linked. */
void obey_link(Lexer *lexer, Directive directive)
{
    PascalLinkRequests *requests = &lexer->link_requests;
    String written = directive_take_path(lexer, &directive), base = base_name(written);
    if (base.length && !memchr(base.data, '.', base.length))
        written = string_join(lexer->arena, written, STRING(".o"));
    SourceFile found = { 0 };
    if (!lexer->host->include(lexer->host->context, lexer->list->files.items[directive.position.file], written,
                              &requests->object_paths, &found))
        found.contents = (Bytes){ 0 };
    VECTOR_PUSH(lexer->arena, &requests->objects, string_copy(lexer->arena, base_name(written)));
    VECTOR_PUSH(lexer->arena, &requests->object_contents, string_copy(lexer->arena, found.contents));
}

void obey_include(Lexer *lexer, Directive directive)
{
    String written = directive_take_path(lexer, &directive);
    if (!string_starts_with(written, STRING("%"))) {
        SourceFile found;
        if (find_file(lexer, written, directive.position, "include", &found))
            input_push_file(lexer, found, directive.position);
        return;
    }
    size_t end = written.length - (written.length > 1 && string_ends_with(written, STRING("%")));
    include_fact(lexer, string_slice(written, 1, end), directive.position);
}
