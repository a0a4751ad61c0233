/* tokens.h: who may use the daemon. Only the digests of tokens are kept, in a file of their own.
 *
 * The file's presence turns authentication on, and nothing but a restart turns it off. It is read again whenever it
 * changes; if that fails the last good set stays.
 * Threads: any number. */
#pragma once

#include "daemon/config.h"

enum { TEAM_SIZE = 65 };

/* The team of every request while there are no tokens. No token can have this name. */
#define LOCAL_TEAM "(local)"

/* Each role can do all that the one before can. */
typedef enum { ROLE_NONE, ROLE_READ, ROLE_BUILD, ROLE_ADMIN } Role;

typedef struct {
    Role role;
    char team[TEAM_SIZE];
    bool is_anonymous; /* there are no tokens */
} Identity;

typedef struct Tokens Tokens;

/* NULL, with `problem`, if the file is there but unusable, or is needed but not there. */
Tokens *tokens_open(Arena *arena, const Config *config, String *problem);
void tokens_close(Tokens *tokens);
/* `token` may be NULL. */
Identity tokens_identify(Tokens *tokens, const char *token);
const char *role_name(Role role);

/* `pxxd token create|list|revoke ...`. On false, `problem` says why. */
bool tokens_run_command(Arena *arena, const Config *config, int count, char **arguments, String *problem);
