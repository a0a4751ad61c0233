#include "core/backend/target.h"
#include "core/build/path.h"
#include "daemon/worker/worker.h"

#include <time.h>

/* All that a build can see: its request's sources, and the packages. */
typedef struct {
    SourceView view;
    SourceView *request, *packages;
} ConfinedView;

typedef struct {
    BuildObserver observer;
    Board *board;
} BoardObserver;

static bool stays_in_packages(String name)
{
    Arena arena = { 0 };
    String inside = string_slice(name, MINIMUM(strlen(PACKAGES_MOUNT "/"), name.length), name.length);
    bool stays = !path_escapes(path_collapse(&arena, inside));
    arena_release(&arena);
    return stays;
}

static void answer(SourceView *view, Input *input)
{
    ConfinedView *confined = (ConfinedView *)view;
    if (is_client_question(input))
        confined->request->answer(confined->request, input);
    else if (confined->packages && (input->kind == INPUT_PACKAGE || stays_in_packages(input->name)))
        confined->packages->answer(confined->packages, input);
    else
        *input = (Input){ .kind = input->kind, .name = input->name };
}

static bool read_source(SourceView *view, const Input *file, Arena *arena, Bytes *contents)
{
    ConfinedView *confined = (ConfinedView *)view;
    SourceView *owner = is_client_question(file) ? confined->request : confined->packages;
    return owner->read(owner, file, arena, contents);
}

static bool report_progress(BuildObserver *observer, Phase phase, uint32_t done, uint32_t total)
{
    Board *board = ((BoardObserver *)observer)->board;
    board->phase = phase;
    board->done = done;
    board->total = total;
    return !board->is_cancelled;
}

static const Runtime *choose_runtimes(Service *service)
{
    uint32_t count = options_target_count(&service->options);
    Runtime *runtimes = ARENA_ARRAY(&service->arena, Runtime, count);
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t known = 0; targets[known]; known++)
            if (targets[known] == options_target(&service->options, i))
                runtimes[i] = service->worker->runtimes[known];
    return runtimes;
}

static void run_build(Service *service)
{
    Worker *worker = service->worker;
    if (worker->packages)
        service->packages =
            disk_view_create((DiskViewSettings){ .packages = worker->packages, .digests = &worker->package_digests });
    ConfinedView view = { { answer, read_source },
                          service->sources,
                          service->packages ? disk_view_sources(service->packages) : NULL };
    BoardObserver observer = { { report_progress }, worker->board };
    Tiers tiers;
    tiers_start(&tiers, worker);
    service->result = build_run(&(BuildRequest){
        .options = &service->options,
        .runtimes = choose_runtimes(service),
        .view = &view.view,
        .time = service->time,
        .compiler = installation_compiler(),
        .thread_count = (uint32_t)worker->config->threads,
        .store = &tiers.store,
        .workspace = worker->workspace,
        .project = service->project,
        .observer = &observer.observer,
    });
    if (!service->result)
        fail(FAILURE_LIMIT, "Out of memory");
}

/* A release alone, such as 0.1.0, matches every build of it. */
static bool check_version(Service *service)
{
    String ours = installation_version(&service->arena), wanted = service->required_version;
    return !wanted.length || string_equal(wanted, ours) || string_equal(wanted, STRING(PXX_VERSION)) ||
           reply_with_error(service, 409, "version_mismatch", "This daemon is version %s, not %.*s", ours.data,
                            STRING_ARGUMENTS(wanted));
}

static bool check_options(Service *service)
{
    const BuildOptions *options = &service->options;
    if (!options->main.length)
        return reply_with_error(service, 400, "bad_option", "The parameter main must name the program's source");
    if (options->mounts.count)
        return reply_with_error(service, 400, "bad_option",
                                "Paths are relative to the archive's top, but \"%s\" is absolute",
                                options->mounts.items[0].folder.data);
    if (service->order.wants_executable && options_target_count(options) > 1)
        return reply_with_error(service, 406, "not_acceptable",
                                "Only a build for one target can reply with an executable");
    return true;
}

static bool lacks_something(const Service *service)
{
    return service->questions.count || json_array_size(service->missing);
}

void serve(Service *service)
{
    const Order *order = &service->order;
    service->started_at = clock_milliseconds();
    service->time = time(NULL);
    if (!(order->is_manifest ? manifest_open(service) : archive_open(service)) || !check_version(service) ||
        !check_options(service))
        return;
    service->project =
        string_format(&service->arena, "%s\n%s\n%s", order->team, order->project, service->options.main.data);
    if (!lacks_something(service)) {
        run_build(service);
        if (order->is_manifest && service->result->status == BUILD_INCOMPLETE)
            manifest_ask(service);
    }
    if (lacks_something(service))
        reply_with_questions(service);
    else if (service->result->status == BUILD_INCOMPLETE)
        reply_with_error(service, 503, "packages_changed", "The packages changed during the build; send it again");
    else
        reply_with_result(service);
}
