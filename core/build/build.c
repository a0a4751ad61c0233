#include "core/backend/target.h"
#include "core/build/output.h"

/* All targets of one request. */
typedef struct {
    const BuildRequest *request;
    BuildResult *result;
    Pool *pool;
    ThreadMemory *threads;
    Inquiry inputs;
    Table shown; /* the diagnostics so far, since targets, inlining and generics repeat them */
    Build build; /* for the current target */
} Run;

const char *phase_name(Phase phase)
{
    static const char *const names[PHASE_COUNT] = { "lookup", "interfaces", "pre-scan", "reuse", "compile", "link" };
    return names[phase];
}

static void end_phase(Build *build)
{
    if (build->is_in_phase)
        trace_leave(build->request->tracer);
    build->is_in_phase = false;
}

void build_progress(Build *build, Phase phase, uint32_t done, uint32_t total)
{
    if (!done) {
        end_phase(build);
        trace_enter(build->request->tracer, phase_name(phase), STRING(""));
        build->is_in_phase = true;
    }
    BuildObserver *observer = build->request->observer;
    if (!observer || observer->progress(observer, phase, done, total))
        return;
    build->is_cancelled = true;
    fail(FAILURE_LIMIT, "The build was cancelled");
}

void build_report_failure(Build *build, Diagnostics *diagnostics, const Failure *failure, String file, uint32_t line)
{
    build->has_failed = true;
    const char *prefix = failure->kind == FAILURE_INTERNAL ? "Internal error: " : "";
    diagnostics_add(diagnostics, (Diagnostic){
                                     .severity = SEVERITY_FATAL,
                                     .file = file,
                                     .line = MAXIMUM(line, 1),
                                     .column = 1,
                                     .message = string_format(diagnostics->arena, "%s%s", prefix, failure->message),
                                 });
}

static Project *find_project(const Build *build)
{
    Digester digester;
    digester_start(&digester);
    digester_add_string(&digester, build->request->project);
    digester_add_digest(&digester, build->profiles[ORIGIN_PROJECT].digest);
    return workspace_project(build->workspace, digester_finish(&digester));
}

/* Units that the code needs though no `uses` names them. Returns whether there were new ones. */
static bool add_implicit_units(Build *build)
{
    StringList *units = &build->implicit_units;
    uint32_t before = units->count;
    VECTOR_EACH (node, &build->order) {
        /* The library serves variants that a program hands it, and such a program asks for their unit itself. */
        if ((*node)->origin == ORIGIN_RUNTIME)
            continue;
        VECTOR_EACH (name, &(*node)->record->effects.implicit_units) {
            const Node *known = load_find(build, *name);
            bool is_listed = known && known->round == build->round;
            VECTOR_EACH (earlier, units)
                is_listed |= string_equal_folded(*earlier, *name);
            if (!is_listed)
                VECTOR_PUSH(build->arena, units, string_copy(build->arena, *name));
        }
    }
    return units->count > before;
}

static bool is_incomplete(const Build *build)
{
    VECTOR_EACH (node, &build->order)
        if (load_is_incomplete(*node))
            return true;
    return false;
}

/* Reports the units that could not be read, with the errors in their bodies where the pre-scan got through. */
static void report_load_errors(Build *build, Diagnostics *diagnostics)
{
    NodeList checked = { 0 };
    bool can_check = build->is_scanned && !build->has_failed;
    VECTOR_EACH (node, &build->order) {
        can_check = can_check && !(*node)->parsed->has_ended;
        if (reading_has_errors(*node) && (*node)->origin != ORIGIN_RUNTIME)
            VECTOR_PUSH(build->arena, &checked, *node);
    }
    if (can_check)
        compile_units(build, &checked);
    VECTOR_EACH (each, &build->order) {
        const Node *node = *each;
        if (!reading_has_errors(node))
            continue;
        if (can_check && node->was_compiled)
            diagnostics_append(diagnostics, &node->record->effects.diagnostics);
        else if (node->parsed && node->parsed->unit)
            diagnostics_append(diagnostics, pascal_unit_diagnostics(node->parsed->unit));
        diagnostics_append(diagnostics, &node->problems);
    }
    ASSERT(diagnostics->error_count);
}

static bool compile_outdated_units(Build *build)
{
    NodeList outdated = { 0 };
    VECTOR_EACH (node, &build->order)
        if (!(*node)->record)
            VECTOR_PUSH(build->arena, &outdated, *node);
    compile_units(build, &outdated);
    VECTOR_EACH (node, &outdated)
        if ((*node)->record->effects.diagnostics.error_count)
            return false;
    return true;
}

static void make_output(Build *build, Output *output)
{
    build->project = find_project(build);
    search_prepare(build);
    if (build->request->only_surveys) {
        load_units(build);
        return;
    }
    do {
        if (!load_units(build)) {
            if (!is_incomplete(build) && !load_needs_position_independence(build))
                report_load_errors(build, &output->diagnostics);
            return;
        }
    } while (compile_outdated_units(build) && build->main && add_implicit_units(build));
    VECTOR_EACH (node, &build->order)
        diagnostics_append(&output->diagnostics, &(*node)->record->effects.diagnostics);
    if (!output->diagnostics.error_count)
        assemble(build, &output->artifacts, &output->diagnostics);
}

static void account_for_units(Build *build, Output *output)
{
    BuildStats *stats = &build->result->stats;
    Inquiry all = { .arena = build->arena };
    VECTOR_EACH (each, &build->order) {
        Node *node = *each;
        inquiry_sort(&node->search);
        inquiry_add_all(&all, &node->search.inputs);
        if (!node->parsed || node->origin == ORIGIN_RUNTIME)
            continue;
        inquiry_add_all(&all, &node->parsed->inquiry.inputs);
        output->unit_count++;
        stats->units_compiled += node->was_compiled;
        stats->units_cached += !node->was_compiled && node->record;
        stats->interfaces_from_memory += node->parsed->build != build->serial;
    }
    /* A unit that an earlier round reached may have said where the others are. */
    VECTOR_EACH (node, &build->nodes)
        inquiry_add_all(&all, &(*node)->search.inputs);
    output->inputs = all.inputs;
}

static void end_build(Build *build)
{
    if (build->session)
        pascal_session_release(build->session);
    if (build->project && (build->has_failed || build->is_cancelled))
        project_spoil(build->project);
    VECTOR_EACH (each, &build->nodes) {
        Node *node = *each;
        if (!build->has_failed && !build->is_cancelled && node->parsed && node->parsed->stage == STAGE_SCANNED)
            pascal_unit_end_build(node->parsed->unit);
        reading_drop(node);
        arena_adopt(build->arena, &node->arena);
    }
    end_phase(build);
    *build = (Build){ 0 };
}

static void show(Run *run, const Diagnostics *diagnostics)
{
    VECTOR_EACH (diagnostic, &diagnostics->list) {
        Name place =
            name_combine(name_of_bytes(diagnostic->file), (uint64_t)diagnostic->line << 32 | diagnostic->column);
        void **seen =
            table_slot(&run->result->arena, &run->shown, name_combine(place, name_of_bytes(diagnostic->message)));
        if (!*seen)
            diagnostics_add(&run->result->diagnostics, *diagnostic);
        *seen = run;
    }
}

static void start_build(Run *run, uint32_t index, bool is_position_independent)
{
    const BuildRequest *request = run->request;
    BuildResult *result = run->result;
    Runtime *runtime = ARENA_NEW(&result->arena, Runtime);
    if (!request->runtime_units.count)
        *runtime = is_position_independent ? runtime_twin(&request->runtimes[index]) : request->runtimes[index];
    run->build = (Build){
        .request = request,
        .result = result,
        .arena = &result->arena,
        .pool = run->pool,
        .threads = run->threads,
        .workspace = result->workspace,
        .serial = workspace_next_serial(result->workspace),
        .target = options_target(request->options, index),
        .runtime = runtime,
        .is_position_independent = is_position_independent,
    };
    profiles_prepare(&run->build);
}

/* Only the main source tells whether it is a library. A run-time library is built both ways, into one artifact. */
static void make_output_of_either_kind(Run *run, uint32_t index, Output *output)
{
    Build *build = &run->build;
    make_output(build, output);
    bool needs_twin = run->request->runtime_units.count && build->target->link.dynamic && output->artifacts.count;
    if (!needs_twin && !load_needs_position_independence(build))
        return;
    Digest subject = build->output_subject;
    end_build(build);
    start_build(run, index, true);
    build->output_subject = subject;
    make_output(build, output);
    if (output->artifacts.count == 2) {
        Bytes twin = VECTOR_POP(&output->artifacts).contents, *plain = &output->artifacts.items[0].contents;
        *plain = runtime_add_twin(build->arena, *plain, twin);
    }
}

static void build_target(Run *run, uint32_t index)
{
    const BuildRequest *request = run->request;
    BuildResult *result = run->result;
    Build *build = &run->build;
    start_build(run, index, request->options->makes_object && options_target(request->options, index)->link.dynamic);
    if (request->store)
        build->output_subject = output_subject(build);
    build_progress(build, PHASE_LOOK_UP, 0, 0);
    Output output = { .diagnostics.arena = build->arena };
    if (request->store && output_find(build, &output)) {
        result->stats.outputs_cached++;
        result->stats.units_cached += output.unit_count;
    } else {
        make_output_of_either_kind(run, index, &output);
        account_for_units(build, &output);
        result->status = is_incomplete(build)             ? BUILD_INCOMPLETE
                         : build->has_failed              ? BUILD_FAILED
                         : output.diagnostics.error_count ? BUILD_REFUSED
                                                          : BUILD_SUCCEEDED;
        if (request->store && result->status == BUILD_SUCCEEDED)
            output_keep(build, &output);
    }
    show(run, &output.diagnostics);
    inquiry_add_all(&run->inputs, &output.inputs);
    VECTOR_EACH (artifact, &output.artifacts)
        VECTOR_PUSH(&result->arena, &result->artifacts, *artifact);
    end_build(build);
}

static void build_targets(void *context)
{
    Run *run = context;
    const BuildRequest *request = run->request;
    BuildResult *result = run->result;
    ASSERT(request->store || !request->workspace);
    result->owns_workspace = !request->workspace;
    result->workspace = request->workspace ? request->workspace : workspace_create();
    run->threads = ARENA_ARRAY(&result->arena, ThreadMemory, request->thread_count);
    run->pool = pool_create(request->thread_count, request->tracer);
    for (uint32_t i = 0; i < options_target_count(request->options) && result->status == BUILD_SUCCEEDED; i++)
        build_target(run, i);
}

static void release_threads(Run *run)
{
    pool_destroy(run->pool);
    for (uint32_t i = 0; run->threads && i < run->request->thread_count; i++) {
        arena_release(&run->threads[i].scratch);
        arena_release(&run->threads[i].results);
    }
}

BuildResult *build_result_create(void)
{
    Arena arena = { 0 };
    BuildResult *result = ARENA_NEW(&arena, BuildResult);
    result->arena = arena;
    result->diagnostics.arena = &result->arena;
    return result;
}

static void run_request(void *context)
{
    Run *run = context;
    BuildResult *result = run->result = build_result_create();
    run->inputs.arena = &result->arena;
    Failure failure;
    bool has_finished = run_protected(build_targets, run, &failure);
    release_threads(run);
    if (!has_finished) {
        result->status = run->build.is_cancelled ? BUILD_CANCELLED : BUILD_FAILED;
        build_report_failure(&run->build, &result->diagnostics, &failure, STRING(""), 0);
        end_build(&run->build);
    }
    result->inputs = run->inputs.inputs;
}

BuildResult *build_run(const BuildRequest *request)
{
    Run run = { .request = request };
    Failure failure;
    run_protected(run_request, &run, &failure);
    if (run.result && run.result->status != BUILD_SUCCEEDED)
        run.result->artifacts.count = 0;
    return run.result;
}

void build_result_release(BuildResult *result)
{
    if (!result)
        return;
    if (result->owns_workspace)
        workspace_destroy(result->workspace);
    else if (result->workspace)
        workspace_sweep(result->workspace);
    Arena arena = result->arena;
    arena_release(&arena);
}
