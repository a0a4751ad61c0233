#include "daemon/tokens.h"

#include "core/build/lines.h"
#include "core/build/path.h"
#include "daemon/log.h"
#include "host/files.h"
#include "host/installation.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* The start of a token's digest names it in lists. */
enum { TOKEN_ID_LENGTH = 12 };

struct Tokens {
    const char *path;
    pthread_mutex_t lock;
    struct stat seen; /* of the file last tried */
    json_t *set;      /* from digest to entry; NULL while authentication is off */
};

const char *role_name(Role role)
{
    static const char *const names[] = { "none", "read", "build", "admin" };
    return names[role];
}

static Role role_named(String name)
{
    Role role = ROLE_ADMIN;
    while (role > ROLE_NONE && !string_equal(name, string_from(role_name(role))))
        role--;
    return role;
}

static bool is_team_name(String name)
{
    for (size_t i = 0; i < name.length; i++)
        if (!isalnum((uint8_t)name.data[i]) && name.data[i] != '-' && name.data[i] != '_' && name.data[i] != '.')
            return false;
    return name.length && name.length < TEAM_SIZE;
}

static String field(const json_t *entry, const char *key)
{
    return json_to_text(json_object_get(entry, key));
}

static json_t *read_set(Arena *arena, const char *path, String *problem)
{
    Bytes text;
    if (!file_read(arena, path, &text)) {
        *problem = string_format(arena, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }
    *problem = string_format(arena, "%s " LINES_PROBLEM, path);
    if (!lines_open(&text))
        return NULL;
    json_error_t error;
    json_t *set = string_trim(text).length ? json_loadb(text.data, text.length, 0, &error) : json_object();
    bool is_sound = json_is_object(set);
    for (void *at = json_object_iter(set); at; at = json_object_iter_next(set, at)) {
        const json_t *entry = json_object_iter_value(at);
        is_sound = is_sound && is_team_name(field(entry, "team")) && role_named(field(entry, "role"));
    }
    if (is_sound)
        return set;
    *problem = set ? string_format(arena, "%s is not a file of tokens: each needs a team and a role", path)
                   : string_format(arena, "%s is not a file of tokens: its JSON is wrong in line %d", path, error.line);
    json_decref(set);
    return NULL;
}

static bool is_absent(const char *path, struct stat *status)
{
    *status = (struct stat){ 0 };
    return stat(path, status) != 0 && errno == ENOENT;
}

Tokens *tokens_open(Arena *arena, const Config *config, String *problem)
{
    Tokens *tokens = ARENA_NEW(arena, Tokens);
    tokens->path = config->tokens;
    pthread_mutex_init(&tokens->lock, NULL);
    if (is_absent(tokens->path, &tokens->seen) && !config->needs_tokens)
        return tokens;
    tokens->set = read_set(arena, tokens->path, problem);
    return tokens->set ? tokens : NULL;
}

void tokens_close(Tokens *tokens)
{
    json_decref(tokens->set);
}

static void reload_if_changed(Tokens *tokens)
{
    struct stat now;
    bool stays_off = is_absent(tokens->path, &now) && !tokens->set;
    if (stays_off || (now.st_ino == tokens->seen.st_ino && now.st_size == tokens->seen.st_size &&
                      memcmp(&now.st_ctim, &tokens->seen.st_ctim, sizeof now.st_ctim) == 0))
        return;
    tokens->seen = now;
    Arena arena = { 0 };
    String problem;
    json_t *set = read_set(&arena, tokens->path, &problem);
    if (set) {
        json_decref(tokens->set);
        tokens->set = set;
        log_event("info", "tokens_loaded", json_pack("{si}", "count", (int)json_object_size(set)));
    } else {
        tokens->set = tokens->set ? tokens->set : json_object();
        log_problem("tokens_not_reloaded", problem);
    }
    arena_release(&arena);
}

/* A token has 256 random bits, so a fast digest protects it, and the time of a lookup tells nothing. */
Identity tokens_identify(Tokens *tokens, const char *token)
{
    char digest[DIGEST_TEXT_SIZE];
    digest_to_text(digest_of(string_from(token ? token : "")), digest);
    Identity identity = { ROLE_ADMIN, LOCAL_TEAM, .is_anonymous = true };
    pthread_mutex_lock(&tokens->lock);
    reload_if_changed(tokens);
    if (tokens->set) {
        const json_t *entry = token ? json_object_get(tokens->set, digest) : NULL;
        identity = (Identity){ .role = role_named(field(entry, "role")) };
        snprintf(identity.team, sizeof identity.team, "%s", field(entry, "team").data);
    }
    pthread_mutex_unlock(&tokens->lock);
    return identity;
}

/* ---- The command */

typedef struct {
    Arena *arena;
    json_t *set;
    String team, role, label, id;
    String output, problem;
} Command;

static bool create_token(Command *command)
{
    command->problem = STRING("token create needs --team NAME (letters, digits, '.', '-' and '_'), and takes "
                              "--role read, build or admin");
    if (!is_team_name(command->team) || !role_named(command->role))
        return false;
    char first[ID_TEXT_SIZE], second[ID_TEXT_SIZE], digest[DIGEST_TEXT_SIZE];
    random_id(first);
    random_id(second);
    String token = string_format(command->arena, "pxx_%s%s", first, second);
    digest_to_text(digest_of(token), digest);
    json_object_set_new(command->set, digest,
                        json_pack("{ss, ss, so, so}", "team", command->team.data, "role", command->role.data, "label",
                                  json_from_text(command->label), "created", json_from_time(time(NULL))));
    command->output = string_join(command->arena, token, STRING("\n"));
    return true;
}

static bool revoke_token(Command *command)
{
    command->problem = STRING("token revoke needs an id from `pxxd token list`");
    for (void *at = json_object_iter(command->set); at; at = json_object_iter_next(command->set, at)) {
        const char *digest = json_object_iter_key(at);
        if (command->id.length >= TOKEN_ID_LENGTH && string_starts_with(string_from(digest), command->id))
            return json_object_del(command->set, digest) == 0;
    }
    return false;
}

static void list_tokens(json_t *set)
{
    for (void *at = json_object_iter(set); at; at = json_object_iter_next(set, at)) {
        const json_t *entry = json_object_iter_value(at);
        printf("%.*s  %-16s %-6s %s  %s\n", TOKEN_ID_LENGTH, json_object_iter_key(at), field(entry, "team").data,
               field(entry, "role").data, field(entry, "created").data, field(entry, "label").data);
    }
}

static bool parse_command(Command *command, int count, char **arguments)
{
    for (int at = 1; at < count; at++) {
        String value = string_from(arguments[at]), name = string_split(&value, '=');
        String *place = string_equal(name, STRING("--team"))    ? &command->team
                        : string_equal(name, STRING("--role"))  ? &command->role
                        : string_equal(name, STRING("--label")) ? &command->label
                                                                : NULL;
        command->problem = string_format(command->arena, "unexpected argument %s", arguments[at]);
        if (!place && (command->id.length || arguments[at][0] == '-'))
            return false;
        if (!place)
            command->id = string_from(arguments[at]);
        else
            *place = !value.length && at + 1 < count ? string_from(arguments[++at]) : value;
    }
    return true;
}

/* Root may run the command, but the daemon's user must go on reading the file: it takes its folder's owner. */
static bool save(Command *command, const char *path, int folder)
{
    struct stat owner;
    bool is_saved = file_publish(path, json_to_line(command->arena, json_incref(command->set)), 0600) &&
                    fstat(folder, &owner) == 0 && (geteuid() != 0 || chown(path, owner.st_uid, owner.st_gid) == 0);
    command->problem = string_format(command->arena, "cannot write %s: %s", path, strerror(errno));
    return is_saved;
}

static bool run_locked(Command *command, const char *verb, const char *path, int folder)
{
    struct stat status;
    command->set = is_absent(path, &status) ? json_object() : read_set(command->arena, path, &command->problem);
    if (!command->set)
        return false;
    if (strcmp(verb, "list") == 0) {
        list_tokens(command->set);
        return true;
    }
    command->problem = STRING("pxxd token takes create, list or revoke");
    bool has_changed =
        strcmp(verb, "create") == 0 ? create_token(command) : strcmp(verb, "revoke") == 0 && revoke_token(command);
    return has_changed && save(command, path, folder) && descriptor_write(STDOUT_FILENO, command->output);
}

bool tokens_run_command(Arena *arena, const Config *config, int count, char **arguments, String *problem)
{
    *problem = STRING("pxxd token needs --data DIR, --tokens FILE or --config FILE");
    if (!config->tokens)
        return false;
    String folder_path = path_join(arena, STRING(""), path_folder(string_from(config->tokens)));
    folder_create(folder_path.data, 0700);
    int folder = open(folder_path.length ? folder_path.data : ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        *problem = string_format(arena, "cannot open %s: %s", folder_path.data, strerror(errno));
        return false;
    }
    flock(folder, LOCK_EX);
    Command command = { .arena = arena, .role = STRING("build") };
    bool succeeded = parse_command(&command, count, arguments) &&
                     run_locked(&command, count ? arguments[0] : "", config->tokens, folder);
    *problem = command.problem;
    json_decref(command.set);
    close(folder);
    return succeeded;
}
