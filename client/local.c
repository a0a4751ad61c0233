#include "client/local.h"

#include "host/installation.h"

enum { MOST_ATTEMPTS = 5 };

static void map_runtimes(Session *session)
{
    const BuildOptions *options = &session->invocation->options;
    session->runtimes = ARENA_ARRAY(session->arena, Runtime, options_target_count(options));
    for (uint32_t i = 0; i < options_target_count(options); i++)
        session->runtimes[i] = installation_runtime(options_target(options, i));
}

static BuildRequest make_request(Session *session)
{
    const Invocation *invocation = session->invocation;
    if (!session->runtimes)
        map_runtimes(session);
    return (BuildRequest){
        .options = &invocation->options,
        .runtimes = session->runtimes,
        .runtime_units = invocation->runtime_units,
        .time = invocation->time,
        .compiler = installation_compiler(),
        .thread_count = invocation->thread_count,
        .project = STRING(""),
    };
}

static BuildResult *run(const BuildRequest *request)
{
    BuildResult *result = build_run(request);
    if (!result)
        fail(FAILURE_LIMIT, "Out of memory");
    return result;
}

BuildResult *local_build(Session *session, BuildObserver *observer)
{
    BuildRequest request = make_request(session);
    request.observer = observer;
    request.tracer = session->tracer;
    if (session->cache) {
        request.store = cache_store(session->cache);
        request.workspace = session->workspace;
        request.project = session_project(session);
    }
    for (int attempt = 1;; attempt++) {
        request.view = session_new_view(session, session->cache || session->invocation->watch);
        BuildResult *result = run(&request);
        if (result->status != BUILD_INCOMPLETE || attempt == MOST_ATTEMPTS)
            return result;
        build_result_release(result);
    }
}

BuildResult *local_survey(Session *session)
{
    BuildRequest request = make_request(session);
    request.view = disk_view_sources(session->view);
    request.only_surveys = true;
    return run(&request);
}
