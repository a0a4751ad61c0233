/* config.h: pxxd's settings. Each is a flag, `--name VALUE`, and a line of the configuration file, `name = VALUE`. */
#pragma once

#include "core/base/text.h"

#include <stdio.h>

typedef struct {
    const char *listen, *data, *tokens, *packages, *tls_certificate, *tls_key, *bucket;
    bool needs_tokens; /* their file was named, so it must exist */
    uint64_t workers, threads;
    /* In bytes: */
    uint64_t cache_size, team_quota, warm_memory, largest_body, largest_unpacked, build_memory;
    uint64_t most_files, longest_queue, most_connections;
    /* In seconds: */
    uint64_t retention, build_time, idle_time, upload_time;
} Config;

/* Reads `--config FILE` first, then the other flags over it. Arguments that are not settings are moved to the front
 * of `arguments`, and `count` becomes their number. On false, `problem` says why. */
bool config_parse(Config *config, Arena *arena, int *count, char **arguments, String *problem);
void config_print_help(FILE *stream);
