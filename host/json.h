/* json.h: the compiler's values as JSON, as the API and pxx's own reports give them.
 *
 * Each `json_from_*` returns a new reference. Each `json_to_*` copies into the arena and tolerates missing fields. */
#pragma once

#include "core/build/build.h"

#include <jansson.h>

/* For people to read: text that is not UTF-8 is taken as Latin-1. */
json_t *json_from_text(String text);
json_t *json_from_digest(Digest digest);
json_t *json_from_diagnostics(const Diagnostics *diagnostics);
json_t *json_from_stats(const BuildStats *stats);
json_t *json_from_status(BuildStatus status);
/* Its target, kind and size. */
json_t *json_from_artifact(const Artifact *artifact);
json_t *json_from_explanations(const BuildResult *result);

/* Borrows from `json`. Empty if it is not a string. */
String json_to_text(const json_t *json);
void json_to_diagnostics(const json_t *json, Diagnostics *diagnostics);
BuildStats json_to_stats(const json_t *json);
bool json_to_status(const json_t *json, BuildStatus *status);
/* Sets the target and the kind. */
bool json_to_artifact(const json_t *json, Artifact *artifact);
void json_to_explanations(const json_t *json, BuildResult *result);
const char *status_name(BuildStatus status);

/* Compact, with a final line feed. Takes the reference. */
String json_to_line(Arena *arena, json_t *json);

/* For names and values that must arrive byte for byte, in JSON or in a URL. Slashes stay. Both terminate. */
String percent_encode(Arena *arena, String text);
String percent_decode(Arena *arena, String text);
