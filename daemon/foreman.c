#include "daemon/log.h"
#include "daemon/server.h"
#include "host/files.h"

#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_ATTEMPTS = 3,
    TICK_MILLISECONDS = 50,
    CANCEL_MILLISECONDS = 2000, /* for a worker to notice, before it is killed */
    TIDY_MILLISECONDS = 60000,
    STOP_MILLISECONDS = 10000,
    FIRST_FREE_DESCRIPTOR = 10,
};

typedef struct {
    Server *server;
    uint32_t number;
    pthread_t thread;
    char **command;
    int board_file, socket;
    pid_t process; /* 0 if there is none */
} Foreman;

struct Foremen {
    uint32_t count;
    Foreman each[];
};

typedef enum { RUN_ANSWERED, RUN_DIED, RUN_TIMED_OUT, RUN_CANCELLED } RunEnd;

/* Moves a descriptor clear of the numbers that a worker inherits. */
static int move_up(int descriptor)
{
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
    close(descriptor);
    return moved;
}

/* The worker inherits the blocked SIGTERM and SIGINT, so that only the daemon decides when it stops. */
static void start_worker(Foreman *foreman)
{
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, sockets) != 0)
        return;
    int theirs = move_up(sockets[1]);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, theirs, WORKER_SOCKET);
    posix_spawn_file_actions_adddup2(&actions, foreman->board_file, WORKER_BOARD);
    posix_spawn_file_actions_addclosefrom_np(&actions, WORKER_BOARD + 1);
    int error = posix_spawn(&foreman->process, "/proc/self/exe", &actions, NULL, foreman->command, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(theirs);
    foreman->socket = sockets[0];
    if (!error) {
        log_event("info", "worker_started", json_pack("{si}", "pid", foreman->process));
        return;
    }
    close(foreman->socket);
    foreman->process = 0;
    log_problem("worker_not_started", string_from(strerror(error)));
}

/* Returns how the worker ended, as `waitpid` says it. */
static int end_worker(Foreman *foreman)
{
    int status = 0;
    if (!foreman->process)
        return SIGKILL;
    kill(foreman->process, SIGKILL);
    waitpid(foreman->process, &status, 0);
    close(foreman->socket);
    foreman->process = 0;
    foreman->server->boards[foreman->number]->warm_bytes = 0;
    return status;
}

static int replace_worker(Foreman *foreman)
{
    int status = end_worker(foreman);
    foreman->server->metrics.worker_restarts++;
    log_event("warning", "worker_ended", json_pack("{si}", "signal", WIFSIGNALED(status) ? WTERMSIG(status) : 0));
    start_worker(foreman);
    return status;
}

static bool is_readable(int socket, int milliseconds)
{
    return poll(&(struct pollfd){ .fd = socket, .events = POLLIN }, 1, milliseconds) > 0;
}

static RunEnd run_job(Foreman *foreman, const Job *job, Outcome *outcome)
{
    Board *board = foreman->server->boards[foreman->number];
    board->is_cancelled = false;
    if (!foreman->process || !channel_send(foreman->socket, job_order(job), sizeof(Order), job_request_file(job)))
        return RUN_DIED;
    int64_t deadline = clock_milliseconds() + (int64_t)foreman->server->config->build_time * 1000;
    while (!is_readable(foreman->socket, TICK_MILLISECONDS)) {
        if (job_is_cancelled(job) && !board->is_cancelled) {
            board->is_cancelled = true;
            deadline = clock_milliseconds() + CANCEL_MILLISECONDS;
        }
        if (clock_milliseconds() > deadline)
            return board->is_cancelled ? RUN_CANCELLED : RUN_TIMED_OUT;
    }
    return channel_receive(foreman->socket, &outcome->verdict, sizeof(Verdict), &outcome->body) ? RUN_ANSWERED
                                                                                                : RUN_DIED;
}

static Outcome failure(uint32_t http_status, BuildStatus status, const char *code, String message)
{
    Arena arena = { 0 };
    Outcome outcome = { .verdict = { .http_status = http_status, .has_built = true, .status = status } };
    outcome.body = memory_file(json_to_line(&arena, json_error(code, message)));
    arena_release(&arena);
    return outcome;
}

static Outcome explain_end(const Foreman *foreman, RunEnd end, int wait_status)
{
    char message[160];
    if (end == RUN_CANCELLED)
        return failure(409, BUILD_CANCELLED, "cancelled", STRING("The build was cancelled"));
    if (end == RUN_TIMED_OUT) {
        snprintf(message, sizeof message, "The build took more than %" PRIu64 " seconds",
                 foreman->server->config->build_time);
        return failure(422, BUILD_FAILED, "time_limit", string_from(message));
    }
    if (!WIFSIGNALED(wait_status))
        return failure(503, BUILD_FAILED, "no_worker", STRING("The daemon cannot start a worker; see its log"));
    snprintf(message, sizeof message, "The compiler was ended by a signal: %s", sigdescr_np(WTERMSIG(wait_status)));
    return failure(422, BUILD_FAILED, "compiler_crashed", string_from(message));
}

/* A worker that was killed from outside, perhaps while idle, says nothing about the job, which gets another try. */
static Outcome see_through(Foreman *foreman, const Job *job, bool *is_tidying)
{
    Outcome outcome = { .body = -1 };
    *is_tidying = false;
    if (job_is_cancelled(job))
        return explain_end(foreman, RUN_CANCELLED, 0);
    for (int attempts = 1;; attempts++) {
        bool was_alive = foreman->process && !is_readable(foreman->socket, 0);
        RunEnd end = was_alive ? run_job(foreman, job, &outcome) : RUN_DIED;
        *is_tidying = end == RUN_ANSWERED;
        if (*is_tidying)
            return outcome;
        int status = replace_worker(foreman);
        bool has_crashed = was_alive && WIFSIGNALED(status) && WTERMSIG(status) != SIGKILL;
        if (end != RUN_DIED || has_crashed || attempts == MOST_ATTEMPTS)
            return explain_end(foreman, end, status);
    }
}

/* Whoever polls a submitted build must learn how it ended, also when no worker wrote its record. */
static void record_failure(Server *server, const Order *order, const Outcome *outcome)
{
    Bytes body = STRING("");
    descriptor_map(outcome->body, &body);
    json_t *json = json_loadb(body.data, body.length, 0, NULL);
    file_unmap(body);
    bool is_cancelled = outcome->verdict.status == BUILD_CANCELLED;
    json_object_set_new(json, "status", json_from_status(is_cancelled ? BUILD_CANCELLED : BUILD_FAILED));
    if (json)
        records_commit(server->records,
                       &(BuildRecord){ string_from(order->id), string_from(order->team), json, .is_named = true });
    json_decref(json);
}

static void conclude(Foreman *foreman, const Job *job, Outcome outcome)
{
    Server *server = foreman->server;
    const Order *order = job_order(job);
    const Verdict *verdict = &outcome.verdict;
    int64_t milliseconds = clock_milliseconds() - job_arrival(job);
    if (order->is_submitted && !verdict->is_recorded)
        record_failure(server, order, &outcome);
    if (verdict->has_built) {
        metrics_count_build(&server->metrics, verdict, milliseconds);
        log_event("info", "build",
                  json_pack("{ss, ss, ss, sI, so}", "build", order->id, "team", order->team, "status",
                            status_name(verdict->status), "milliseconds", (json_int_t)milliseconds, "stats",
                            json_from_stats(&verdict->stats)));
    }
    queue_finish(server->queue, foreman->number, outcome);
}

static void *supervise(void *context)
{
    Foreman *foreman = context;
    start_worker(foreman);
    for (const Job *job; (job = queue_take(foreman->server->queue, foreman->number));) {
        bool is_tidying;
        conclude(foreman, job, see_through(foreman, job, &is_tidying));
        char idle;
        if (is_tidying &&
            !(is_readable(foreman->socket, TIDY_MILLISECONDS) && channel_receive(foreman->socket, &idle, 1, NULL)))
            replace_worker(foreman);
    }
    if (foreman->process && shutdown(foreman->socket, SHUT_WR) == 0)
        is_readable(foreman->socket, STOP_MILLISECONDS);
    end_worker(foreman);
    return NULL;
}

static char **worker_command(Arena *arena, char **daemon_command)
{
    VECTOR(char *) command = { 0 };
    for (char **word = daemon_command; *word; word++)
        VECTOR_PUSH(arena, &command, *word);
    VECTOR_PUSH(arena, &command, WORKER_FLAG);
    VECTOR_PUSH(arena, &command, NULL);
    return command.items;
}

Foremen *foremen_start(Server *server, Arena *arena)
{
    uint32_t count = (uint32_t)server->config->workers;
    Foremen *foremen = arena_allocate(arena, sizeof(Foremen) + count * sizeof(Foreman));
    server->boards = ARENA_ARRAY(arena, Board *, count);
    for (uint32_t i = 0; i < count; i++) {
        int file = move_up(memory_file((Bytes){ arena_allocate(arena, sizeof(Board)), sizeof(Board) }));
        server->boards[i] = mmap(NULL, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        if (server->boards[i] == MAP_FAILED)
            return NULL;
        foremen->each[i] =
            (Foreman){ server, i, .command = worker_command(arena, server->command), .board_file = file };
    }
    server->queue = queue_create(arena, server->config, server->boards);
    for (; foremen->count < count; foremen->count++)
        if (pthread_create(&foremen->each[foremen->count].thread, NULL, supervise, &foremen->each[foremen->count]) != 0)
            return NULL;
    return foremen;
}

void foremen_finish(Foremen *foremen)
{
    for (uint32_t i = 0; i < foremen->count; i++)
        pthread_join(foremen->each[i].thread, NULL);
}
