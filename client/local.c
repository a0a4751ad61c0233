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

BuildResult *local_build(Session *session, BuildObserver *observer)
{
    const Invocation *invocation = session->invocation;
    if (!session->runtimes)
        map_runtimes(session);
    BuildRequest request = {
        .options = &invocation->options,
        .runtimes = session->runtimes,
        .runtime_units = invocation->runtime_units,
        .time = invocation->time,
        .compiler = installation_compiler(),
        .thread_count = invocation->thread_count,
        .store = session->cache ? cache_store(session->cache) : NULL,
        .workspace = session->workspace,
        .project = session->cache ? session_project(session) : STRING(""),
        .observer = observer,
        .tracer = session->tracer,
    };
    for (int attempt = 1;; attempt++) {
        request.view = session_new_view(session, session->cache || invocation->watch);
        BuildResult *result = build_run(&request);
        if (!result)
            fail(FAILURE_LIMIT, "Out of memory");
        if (result->status != BUILD_INCOMPLETE || attempt == MOST_ATTEMPTS)
            return result;
        build_result_release(result);
    }
}
