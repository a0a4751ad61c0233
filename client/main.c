/* pxx: the Pascal compiler's command line. */
#include "client/commands.h"
#include "client/deliver.h"
#include "client/local.h"
#include "client/remote.h"
#include "client/timeline.h"
#include "host/files.h"
#include "host/installation.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { WATCH_INTERVAL_MICROSECONDS = 150000, RESERVED_HEAP = 1536 << 20 };

typedef struct {
    int count;
    char **arguments;
    Arena arena;
    Invocation invocation;
    Session session;
    BuildResult *result;
    bool succeeded;
} Program;

/* Returns NULL after saying why. */
static BuildResult *build_somewhere(Session *session, Progress *progress)
{
    const Invocation *invocation = session->invocation;
    if (invocation->remote) {
        RemoteBuild remote = remote_build(session, progress);
        if (remote.outcome == REMOTE_BUILT)
            return remote.result;
        progress_finish(progress);
        if (remote.outcome == REMOTE_DENIED || invocation->no_fallback) {
            complain("cannot build on %s: %s", invocation->remote, remote.problem.data);
            return NULL;
        }
        warn("cannot build on %s, so building here: %s", invocation->remote, remote.problem.data);
    }
    return local_build(session, &progress->observer);
}

static bool report_timeline(const Invocation *invocation, const Timeline *timeline)
{
    if (invocation->show_times)
        timeline_print(timeline);
    Arena arena = { 0 };
    bool is_written =
        !invocation->trace_file || file_publish(invocation->trace_file, timeline_to_json(timeline, &arena), 0666);
    if (!is_written)
        complain("cannot write %s: %s", invocation->trace_file, strerror(errno));
    arena_release(&arena);
    return is_written;
}

static void build_once(Program *program)
{
    const Invocation *invocation = &program->invocation;
    Session *session = &program->session;
    Timeline *timeline = invocation->show_times || invocation->trace_file ? timeline_create() : NULL;
    session->tracer = timeline_tracer(timeline);
    Progress progress;
    progress_start(&progress);
    program->result = build_somewhere(session, &progress);
    progress_finish(&progress);
    trace_enter(session->tracer, "write", STRING(""));
    program->succeeded = program->result && deliver(session, program->result);
    trace_leave(session->tracer);
    trace_enter(session->tracer, "store", STRING(""));
    if (program->result)
        session_keep(session, &program->result->entries);
    trace_leave(session->tracer);
    program->succeeded &= report_timeline(invocation, timeline);
    timeline_destroy(timeline);
}

static void watch_file(SourceView *view, Arena *arena, String name, InputList *files)
{
    Input file = { .kind = INPUT_FILE, .name = name };
    view->answer(view, &file);
    VECTOR_PUSH(arena, files, input_copy(arena, &file));
}

static bool any_has_changed(SourceView *view, const InputList *files)
{
    VECTOR_EACH (file, files) {
        Input now = *file;
        view->answer(view, &now);
        if (!input_same_answer(&now, file))
            return true;
    }
    return false;
}

/* Asking the build's own questions again also notices a unit that appears earlier on the path, on any file system.
 * Returns false if the change is to a file that gave the options. */
static bool await_change(Session *session, const InputList *inputs)
{
    Arena arena = { 0 };
    InputList sources = { 0 }, settings = { 0 };
    SourceView *view = disk_view_sources(session->view);
    VECTOR_EACH (input, inputs)
        if (input->kind == INPUT_FILE)
            watch_file(view, &arena, input->name, &sources);
    VECTOR_EACH (file, &session->invocation->settings_files)
        watch_file(view, &arena, *file, &settings);
    fprintf(stderr, "watching for changes\n");
    bool has_same_options;
    do {
        usleep(WATCH_INTERVAL_MICROSECONDS);
        view = session_new_view(session, true);
        has_same_options = !any_has_changed(view, &settings);
    } while (has_same_options && !any_has_changed(view, &sources));
    arena_release(&arena);
    return has_same_options;
}

/* With other options nothing in memory is of use. */
static void start_again(Program *program)
{
    session_close(&program->session);
    execv(file_real_path(&program->arena, "/proc/self/exe").data, program->arguments - 1);
    fail(FAILURE_LIMIT, "cannot start pxx again: %s", strerror(errno));
}

static void build(Program *program)
{
    const size_t workspace_budget = 1ULL << 30;
    Session *session = &program->session;
    installation_reserve_heap(RESERVED_HEAP);
    session_open(session, &program->invocation);
    build_once(program);
    while (program->invocation.watch && program->result && program->result->inputs.count) {
        fprintf(stderr, "pxx: %s; ", program->succeeded ? "built" : "not built");
        if (!await_change(session, &program->result->inputs))
            start_again(program);
        build_result_release(program->result);
        if (session->workspace)
            workspace_trim(session->workspace, workspace_budget);
        build_time(&program->invocation.time);
        build_once(program);
    }
    session_close(session);
}

static void run(void *context)
{
    Program *program = context;
    Invocation *invocation = &program->invocation;
    if (program->count == 2 && strcmp(program->arguments[0], "cache") == 0 && program->arguments[1][0] != '-')
        program->succeeded = run_cache_command(&program->arena, program->arguments[1]);
    else if (!invocation_parse(invocation, &program->arena, program->count, program->arguments))
        complain("%s", invocation->options.error.data);
    else if (invocation->wants_help)
        program->succeeded = print_help();
    else if (invocation->wants_version)
        program->succeeded = print_version(&program->arena);
    else if (invocation->wants_targets)
        program->succeeded = print_targets();
    else if (invocation->options.questions.count)
        program->succeeded = print_information(&invocation->options);
    else if (!invocation->options.main.length && !invocation->runtime_units.count)
        complain("no source file given; see pxx --help");
    else
        build(program);
}

int main(int count, char **arguments)
{
    /* Its memory is left to the system, which takes it back faster than we could. */
    static Program program;
    program = (Program){ .count = count - 1, .arguments = arguments + 1 };
    Failure failure;
    if (!installation_start())
        complain("cannot start libsodium");
    else if (!run_protected(run, &program, &failure))
        complain("%s", failure.message);
    /* Likewise what libcurl and its thirty libraries would tidy away. */
    fflush(NULL);
    _exit(program.succeeded ? EXIT_SUCCESS : EXIT_FAILURE);
}
