#include "daemon/config.h"

#include "core/build/lines.h"
#include "host/files.h"
#include "host/installation.h"
#include "host/packages.h"
#include "host/protocol.h"

#include <ctype.h>
#include <errno.h>

typedef enum { KIND_TEXT, KIND_COUNT, KIND_SIZE, KIND_DURATION } SettingKind;

typedef struct {
    const char *name;
    SettingKind kind;
    size_t offset;
    const char *usual, *description;
} Setting;

enum { LARGEST_COUNT = 10000000, MOST_PROCESSES = 256, MOST_USUAL_WORKERS = 16 };

#define AT(field) offsetof(Config, field)

static const Setting settings[] = {
    { "listen", KIND_TEXT, AT(listen), DEFAULT_ADDRESS, "address and port; beyond loopback it needs tokens" },
    { "data", KIND_TEXT, AT(data), NULL, "folder for the store and the records; required" },
    { "tokens", KIND_TEXT, AT(tokens), NULL, "file of tokens; by default tokens.json in the data folder" },
    { "packages", KIND_TEXT, AT(packages), DEFAULT_PACKAGES_FOLDER, "sources of FPC's packages; empty for none" },
    { "tls-cert", KIND_TEXT, AT(tls_certificate), NULL, "certificate chain, in PEM" },
    { "tls-key", KIND_TEXT, AT(tls_key), NULL, "its private key, in PEM" },
    { "s3", KIND_TEXT, AT(bucket), NULL, "URL/BUCKET to share results through, with the AWS_* variables" },
    { "workers", KIND_COUNT, AT(workers), NULL, "builds at once; by default one a core, from 2 to 16" },
    { "threads", KIND_COUNT, AT(threads), NULL, "threads of each build; by default one a core" },
    { "cache-size", KIND_SIZE, AT(cache_size), "10G", "sources and compiled results on disk" },
    { "team-quota", KIND_SIZE, AT(team_quota), "5G", "each team's artifacts and records" },
    { "retention", KIND_DURATION, AT(retention), "7d", "how long those are kept" },
    { "warm-memory", KIND_SIZE, AT(warm_memory), "1G", "parsed units that each worker keeps" },
    { "max-body", KIND_SIZE, AT(largest_body), "128M", "of a request" },
    { "max-unpacked", KIND_SIZE, AT(largest_unpacked), "512M", "of a request's sources" },
    { "max-files", KIND_COUNT, AT(most_files), "100000", "in a request" },
    { "max-build-time", KIND_DURATION, AT(build_time), "5m", "of one build" },
    { "max-build-memory", KIND_SIZE, AT(build_memory), "4G", "of a worker, with its warm memory" },
    { "max-queue", KIND_COUNT, AT(longest_queue), "256", "waiting builds; one team can have half" },
    { "max-connections", KIND_COUNT, AT(most_connections), "1000", "open at once" },
    { "idle-timeout", KIND_DURATION, AT(idle_time), "30s", "for a request's headers, and for any silence" },
    { "upload-timeout", KIND_DURATION, AT(upload_time), "5m", "for a request's body" },
};

static bool parse_duration(String text, uint64_t *seconds)
{
    static const char units[] = "smhd";
    static const uint64_t scales[] = { 1, 60, 3600, 86400 };
    const char *unit = text.length ? memchr(units, text.data[text.length - 1], sizeof units - 1) : NULL;
    text.length -= unit != NULL;
    if (!string_to_number(text, seconds) || *seconds > LARGEST_COUNT)
        return false;
    *seconds *= unit ? scales[unit - units] : 1;
    return *seconds > 0 && *seconds <= INT32_MAX;
}

static const Setting *find_setting(String name)
{
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        if (string_equal(name, string_from(settings[i].name)))
            return &settings[i];
    return NULL;
}

static bool assign(Config *config, Arena *arena, const Setting *setting, String value, String *problem)
{
    static const char *const wanted[] = {
        [KIND_COUNT] = "a number above 0",
        [KIND_SIZE] = "a size such as 500M",
        [KIND_DURATION] = "a time such as 90s, 5m, 12h or 7d",
    };
    void *place = (char *)config + setting->offset;
    uint64_t *number = place;
    if (setting->kind == KIND_TEXT) {
        *(const char **)place = value.length ? string_copy(arena, value).data : NULL;
        return true;
    }
    *problem = string_format(arena, "%s must be %s, not \"%.*s\"", setting->name, wanted[setting->kind],
                             STRING_ARGUMENTS(value));
    return setting->kind == KIND_SIZE       ? parse_size(value, number) && *number
           : setting->kind == KIND_DURATION ? parse_duration(value, number)
                                            : string_to_number(value, number) && *number && *number <= LARGEST_COUNT;
}

/* A `#` after a space starts a comment, unless the value is in quotes. */
static String bare_value(String text)
{
    text = string_trim(text);
    char first = text.length ? text.data[0] : '\0';
    const char *closer = first == '"' || first == '\'' ? memchr(text.data + 1, first, text.length - 1) : NULL;
    if (closer)
        return string_slice(text, 1, (size_t)(closer - text.data));
    size_t end = 0;
    while (end < text.length && (text.data[end] != '#' || (end && !isblank((unsigned char)text.data[end - 1]))))
        end++;
    return string_trim(string_slice(text, 0, end));
}

static bool read_config_file(Config *config, Arena *arena, const char *path, String *problem)
{
    Bytes text;
    if (!file_read(arena, path, &text)) {
        *problem = string_format(arena, "cannot read %s: %s", path, strerror(errno));
        return false;
    }
    *problem = string_format(arena, "%s " LINES_PROBLEM, path);
    if (!lines_open(&text))
        return false;
    for (uint32_t number = 1; text.length; number++) {
        String value = lines_take(&text);
        if (!value.length || value.data[0] == '#')
            continue;
        String name = string_trim(string_split(&value, '='));
        const Setting *setting = find_setting(name);
        *problem = string_format(arena, "there is no setting \"%.*s\"", STRING_ARGUMENTS(name));
        if (!setting || !assign(config, arena, setting, bare_value(value), problem)) {
            *problem = string_format(arena, "%s(%u): %s", path, number, problem->data);
            return false;
        }
    }
    return true;
}

/* Reads `--name=VALUE` or `--name VALUE` at `*at`. The value has no data if it is missing. */
static String flag_value(int count, char **arguments, int *at)
{
    const char *equals = strchr(arguments[*at], '=');
    return equals ? string_from(equals + 1) : *at + 1 < count ? string_from(arguments[++*at]) : (String){ 0 };
}

static String flag_name(const char *argument)
{
    return strncmp(argument, "--", 2) == 0 ? (String){ argument + 2, strcspn(argument + 2, "=") } : STRING("");
}

static bool read_flags(Config *config, Arena *arena, int *count, char **arguments, String *problem)
{
    int others = 0;
    for (int at = 0; at < *count; at++) {
        String name = flag_name(arguments[at]);
        const Setting *setting = find_setting(name);
        if (!setting && !string_equal(name, STRING("config"))) {
            arguments[others++] = arguments[at];
            continue;
        }
        String value = flag_value(*count, arguments, &at);
        *problem = string_format(arena, "--%.*s needs a value", STRING_ARGUMENTS(name));
        if (!value.data || (setting && !assign(config, arena, setting, value, problem)))
            return false;
    }
    *count = others;
    return true;
}

bool config_parse(Config *config, Arena *arena, int *count, char **arguments, String *problem)
{
    uint32_t cores = processor_count();
    *config = (Config){ .workers = MINIMUM(MAXIMUM(cores, 2), MOST_USUAL_WORKERS), .threads = cores };
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        if (settings[i].usual)
            assign(config, arena, &settings[i], string_from(settings[i].usual), problem);
    for (int at = 0; at < *count; at++) {
        String path = string_equal(flag_name(arguments[at]), STRING("config")) ? flag_value(*count, arguments, &at)
                                                                               : (String){ 0 };
        if (path.data && !read_config_file(config, arena, path.data, problem))
            return false;
    }
    if (!read_flags(config, arena, count, arguments, problem))
        return false;
    config->workers = MINIMUM(config->workers, MOST_PROCESSES);
    config->threads = MINIMUM(config->threads, MOST_PROCESSES);
    config->needs_tokens = config->tokens != NULL;
    if (!config->tokens && config->data)
        config->tokens = string_format(arena, "%s/tokens.json", config->data).data;
    *problem = STRING("tls-cert and tls-key go together");
    return !config->tls_certificate == !config->tls_key;
}

void config_print_help(FILE *stream)
{
    static const char *const values[] = { "TEXT", "N", "SIZE", "TIME" };
    for (const Setting *setting = settings; setting < settings + COUNT_OF(settings); setting++) {
        fprintf(stream, "  --%s %-*s%s", setting->name, 23 - (int)strlen(setting->name), values[setting->kind],
                setting->description);
        if (setting->usual)
            fprintf(stream, " (%s)", setting->usual);
        fputc('\n', stream);
    }
}
