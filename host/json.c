#include "host/json.h"

#include "core/backend/target.h"
#include "core/base/buffer.h"

#include <ctype.h>
#include <sodium/utils.h>
#include <stdlib.h>

static const char *const severity_names[] = {
    [SEVERITY_HINT] = "hint",   [SEVERITY_NOTE] = "note",   [SEVERITY_WARNING] = "warning",
    [SEVERITY_ERROR] = "error", [SEVERITY_FATAL] = "fatal",
};

json_t *json_from_text(String text)
{
    json_t *json = json_stringn(text.data ? text.data : "", text.length);
    if (json)
        return json;
    Arena arena = { 0 };
    Buffer utf8 = { .arena = &arena };
    for (size_t i = 0; i < text.length; i++) {
        uint8_t c = (uint8_t)text.data[i];
        if (c >= 0x80)
            buffer_put_u8(&utf8, 0xc0 | c >> 6);
        buffer_put_u8(&utf8, c >= 0x80 ? c & 0xbf : c);
    }
    json = json_stringn(utf8.data, utf8.length);
    arena_release(&arena);
    return json;
}

String json_to_text(const json_t *json)
{
    return json_is_string(json) ? (String){ json_string_value(json), json_string_length(json) } : STRING("");
}

json_t *json_from_digest(Digest digest)
{
    char text[DIGEST_TEXT_SIZE];
    digest_to_text(digest, text);
    return json_string(text);
}

json_t *json_from_diagnostics(const Diagnostics *diagnostics)
{
    json_t *list = json_array();
    VECTOR_EACH (each, &diagnostics->list)
        json_array_append_new(list, json_pack("{ss, sI, so, sI, sI, so}", "severity", severity_names[each->severity],
                                              "code", (json_int_t)each->code, "file", json_from_text(each->file),
                                              "line", (json_int_t)each->line, "column", (json_int_t)each->column,
                                              "message", json_from_text(each->message)));
    return list;
}

static uint32_t number_in(const json_t *object, const char *key)
{
    return (uint32_t)json_integer_value(json_object_get(object, key));
}

void json_to_diagnostics(const json_t *json, Diagnostics *diagnostics)
{
    for (size_t i = 0; i < json_array_size(json); i++) {
        const json_t *item = json_array_get(json, i);
        Diagnostic diagnostic = {
            .code = number_in(item, "code"),
            .file = json_to_text(json_object_get(item, "file")),
            .line = number_in(item, "line"),
            .column = number_in(item, "column"),
            .message = json_to_text(json_object_get(item, "message")),
        };
        String severity = json_to_text(json_object_get(item, "severity"));
        while (diagnostic.severity < SEVERITY_FATAL &&
               !string_equal(severity, string_from(severity_names[diagnostic.severity])))
            diagnostic.severity++;
        diagnostics_add(diagnostics, diagnostic);
    }
}

json_t *json_from_stats(const BuildStats *stats)
{
    json_t *object = json_object();
#define X(name) json_object_set_new(object, #name, json_integer(stats->name));
    BUILD_COUNTERS(X)
#undef X
    return object;
}

BuildStats json_to_stats(const json_t *json)
{
#define X(name) .name = number_in(json, #name),
    return (BuildStats){ BUILD_COUNTERS(X) };
#undef X
}

const char *status_name(BuildStatus status)
{
    static const char *const names[] = {
        [BUILD_SUCCEEDED] = "succeeded", [BUILD_REFUSED] = "refused", [BUILD_INCOMPLETE] = "incomplete",
        [BUILD_CANCELLED] = "cancelled", [BUILD_FAILED] = "failed",
    };
    return names[status];
}

json_t *json_from_status(BuildStatus status)
{
    return json_string(status_name(status));
}

bool json_to_status(const json_t *json, BuildStatus *status)
{
    for (*status = BUILD_SUCCEEDED; *status <= BUILD_FAILED; ++*status)
        if (string_equal(json_to_text(json), string_from(status_name(*status))))
            return true;
    return false;
}

static const char *const artifact_kinds[ARTIFACT_KIND_COUNT] = { "executable", "object",  "image",
                                                                 "elf",        "runtime", "library" };

json_t *json_from_artifact(const Artifact *artifact)
{
    return json_pack("{ss, ss, sI}", "target", artifact->target->machine.name, "kind", artifact_kinds[artifact->kind],
                     "size", (json_int_t)artifact->contents.length);
}

bool json_to_artifact(const json_t *json, Artifact *artifact)
{
    artifact->target = target_find(json_to_text(json_object_get(json, "target")));
    for (artifact->kind = 0; artifact->kind < ARTIFACT_KIND_COUNT; artifact->kind++)
        if (string_equal(json_to_text(json_object_get(json, "kind")), string_from(artifact_kinds[artifact->kind])))
            return artifact->target != NULL;
    return false;
}

json_t *json_from_explanations(const BuildResult *result)
{
    json_t *list = json_array();
    VECTOR_EACH (each, &result->explanations)
        json_array_append_new(
            list, json_pack("{so, so}", "unit", json_from_text(each->unit), "reason", json_from_text(each->reason)));
    return list;
}

void json_to_explanations(const json_t *json, BuildResult *result)
{
    for (size_t i = 0; i < json_array_size(json); i++) {
        const json_t *item = json_array_get(json, i);
        Explanation explanation = { string_copy(&result->arena, json_to_text(json_object_get(item, "unit"))),
                                    string_copy(&result->arena, json_to_text(json_object_get(item, "reason"))) };
        VECTOR_PUSH(&result->arena, &result->explanations, explanation);
    }
}

static int append_text(const char *text, size_t size, void *buffer)
{
    buffer_put(buffer, text, size);
    return 0;
}

String json_to_line(Arena *arena, json_t *json)
{
    Buffer line = { .arena = arena };
    json_dump_callback(json, append_text, &line, JSON_COMPACT);
    json_decref(json);
    buffer_put_u8(&line, '\n');
    return buffer_bytes(&line);
}

String percent_encode(Arena *arena, String text)
{
    Buffer result = { .arena = arena };
    for (size_t i = 0; i < text.length; i++) {
        uint8_t c = (uint8_t)text.data[i];
        if (isalnum(c) || (c && strchr("-._~/", c)))
            buffer_put_u8(&result, c);
        else
            buffer_print(&result, "%%%02X", c);
    }
    buffer_put_u8(&result, 0);
    return (String){ result.data, result.length - 1 };
}

String percent_decode(Arena *arena, String text)
{
    char *result = arena_take(arena, text.length + 1);
    size_t length = 0;
    for (size_t i = 0; i < text.length; i++) {
        uint8_t c = (uint8_t)text.data[i], decoded;
        bool is_escape =
            c == '%' && i + 2 < text.length && sodium_hex2bin(&decoded, 1, text.data + i + 1, 2, NULL, NULL, NULL) == 0;
        result[length++] = (char)(is_escape ? decoded : c);
        i += is_escape ? 2 : 0;
    }
    result[length] = 0;
    return (String){ result, length };
}
