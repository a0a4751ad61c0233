/* pxxd: the build server. */
#include "daemon/http.h"
#include "daemon/log.h"
#include "daemon/worker/worker.h"
#include "host/files.h"

#include <curl/curl.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>

enum { EXPIRY_INTERVAL_SECONDS = 60 };

typedef struct {
    int count;
    char **command;
    Arena arena;
    Config config;
    Server server;
    String problem;
    int exit_status;
} Program;

static void print_help(void)
{
    puts("Usage: pxxd --data DIR [--config FILE] [settings]\n"
         "       pxxd token create --team NAME [--role read|build|admin] [--label TEXT] --data DIR\n"
         "       pxxd token list --data DIR\n"
         "       pxxd token revoke ID --data DIR\n"
         "\n"
         "Builds Pascal programs for `pxx --remote` and over REST. The file has one `name = value` a line.\n");
    config_print_help(stdout);
}

/* The lock lasts as long as the process. A second daemon would take the first one's pending builds for lost. */
static bool claim_data_folder(Program *program)
{
    const char *folder = program->config.data;
    int descriptor = folder_create(folder, 0700) ? open(string_format(&program->arena, "%s/lock", folder).data,
                                                        O_RDWR | O_CREAT | O_CLOEXEC, 0600)
                                                 : -1;
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return true;
    program->problem = string_format(&program->arena, "cannot use the data folder %s: %s", folder,
                                     errno == EWOULDBLOCK ? "another pxxd has it" : strerror(errno));
    return false;
}

static bool open_stores(Program *program)
{
    Server *server = &program->server;
    const Config *config = &program->config;
    Arena *arena = &program->arena;
    if (!claim_data_folder(program) || !(server->tokens = tokens_open(arena, config, &program->problem)))
        return false;
    program->problem = STRING("--s3 needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY");
    if (config->bucket && !(server->bucket = bucket_open(config->bucket, &server->metrics.bucket)))
        return false;
    server->cache = cache_open(config->data, config->cache_size);
    String trouble = cache_take_problem(server->cache, arena);
    if (trouble.length)
        log_problem("cache_fault", trouble);
    server->records = records_open(arena, config, server->bucket, &program->problem);
    if (server->records)
        records_fail_pending(server->records);
    return server->records != NULL;
}

static void keep_house(Server *server, Listener *listener, const sigset_t *stop_signals)
{
    for (uint64_t seconds = 0; sigtimedwait(stop_signals, NULL, &(struct timespec){ .tv_sec = 1 }) < 0; seconds++) {
        listener_sweep(listener);
        if (seconds % MINIMUM(server->config->retention, EXPIRY_INTERVAL_SECONDS) == 0)
            records_expire(server->records);
    }
}

static sigset_t prepare_process(void)
{
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGTERM);
    sigaddset(&stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stop_signals, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){ files.rlim_max, files.rlim_max });
    return stop_signals;
}

/* It goes on listening while builds finish: clients poll /healthz meanwhile, and balancers /readyz. */
static bool run_server(Program *program)
{
    Server *server = &program->server;
    Arena *arena = &program->arena;
    sigset_t stop_signals = prepare_process();
    *server =
        (Server){ &program->config, program->command, installation_version(arena), .shelf = blob_shelf_create(arena) };
    if (!open_stores(program))
        return false;
    program->problem = STRING("cannot start the workers");
    Foremen *foremen = foremen_start(server, arena);
    if (!foremen)
        return false;
    Listener *listener = listener_start(server, arena, &program->problem);
    if (listener)
        keep_house(server, listener, &stop_signals);
    server->is_stopping = true;
    queue_close(server->queue);
    foremen_finish(foremen);
    if (listener)
        listener_stop(listener);
    blob_shelf_destroy(server->shelf);
    records_close(server->records);
    bucket_close(server->bucket, 0);
    cache_close(server->cache);
    tokens_close(server->tokens);
    log_event("info", "stopped", NULL);
    return listener != NULL;
}

static bool dispatch(Program *program)
{
    Arena *arena = &program->arena;
    int count = program->count - 1;
    char **others = arena_copy(arena, program->command + 1, (size_t)count * sizeof(char *));
    if (!config_parse(&program->config, arena, &count, others, &program->problem))
        return false;
    const char *first = count ? others[0] : "";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        print_help();
        return true;
    }
    if (strcmp(first, "--version") == 0)
        return printf("pxxd %s\n", installation_version(arena).data) > 0;
    if (strcmp(first, "token") == 0)
        return tokens_run_command(arena, &program->config, count - 1, others + 1, &program->problem);
    bool is_worker = strcmp(first, WORKER_FLAG) == 0;
    program->problem = count ? string_format(arena, "unknown argument %s; see pxxd --help", first)
                             : STRING("--data DIR is needed; see pxxd --help");
    if ((count && !is_worker) || !program->config.data)
        return false;
    if (program->config.bucket)
        curl_global_init(CURL_GLOBAL_DEFAULT);
    if (is_worker)
        program->problem = STRING("a worker cannot start");
    return is_worker ? worker_main(&program->config) == EXIT_SUCCESS : run_server(program);
}

static void run(void *context)
{
    Program *program = context;
    if (dispatch(program))
        program->exit_status = EXIT_SUCCESS;
    else
        fprintf(stderr, "pxxd: error: %s\n", program->problem.data);
}

int main(int count, char **arguments)
{
    static Program program;
    program = (Program){ .count = count, .command = arguments, .exit_status = EXIT_FAILURE };
    Failure failure = { .message = "cannot start libsodium" };
    json_object_seed(0);
    if (!installation_start() || !run_protected(run, &program, &failure))
        fprintf(stderr, "pxxd: error: %s\n", failure.message);
    return program.exit_status;
}
