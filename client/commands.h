/* commands.h: what pxx does besides building. Each returns whether it succeeded. */
#pragma once

#include "client/invocation.h"

bool print_help(void);
bool print_version(Arena *arena);
bool print_targets(void);
/* FPC's -iV, -iTP and their kin. */
bool print_information(const BuildOptions *options);
/* `pxx cache stats|gc|verify|clear`. */
bool run_cache_command(Arena *arena, const char *command);
