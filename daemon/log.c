#include "daemon/log.h"

#include "host/files.h"

#include <time.h>
#include <unistd.h>

json_t *json_from_time(int64_t seconds)
{
    char text[32];
    struct tm parts = { 0 };
    gmtime_r(&(time_t){ seconds }, &parts);
    return json_stringn(text, strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts));
}

json_t *json_error(const char *code, String message)
{
    return json_pack("{s{ss, so}}", "error", "code", code, "message", json_from_text(message));
}

void log_event(const char *level, const char *event, json_t *fields)
{
    Arena arena = { 0 };
    json_t *line = json_pack("{so, ss, ss}", "time", json_from_time(time(NULL)), "level", level, "event", event);
    json_object_update_new(line, fields);
    descriptor_write(STDERR_FILENO, json_to_line(&arena, line));
    arena_release(&arena);
}

void log_problem(const char *event, String problem)
{
    log_event("warning", event, json_pack("{so}", "problem", json_from_text(problem)));
}
