/* log.h: one JSON object a line on standard error. Tokens and sources are never passed to it. */
#pragma once

#include "host/json.h"

/* `level` is "info", "warning" or "error". Takes the reference to `fields`, which may be NULL. */
void log_event(const char *level, const char *event, json_t *fields);
void log_problem(const char *event, String problem);

/* In RFC 3339's form, in UTC. */
json_t *json_from_time(int64_t seconds);
/* The body of every error: a stable code, and a message that names the cause. */
json_t *json_error(const char *code, String message);
