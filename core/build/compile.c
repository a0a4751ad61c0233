/* Items are compiled in waves, each in parallel across all units: first the units' own, then what those request. */
#include "core/build/job.h"

/* Each wave is one more level of specialisation, so only a generic that grows without end gets this far. */
enum { MOST_WAVES = 10000, MOST_PIECES = 4000000 };

typedef struct {
    Build *build;
    Job *jobs;
    uint32_t job_count;
    VECTOR(Piece *) wave;
    uint32_t done; /* in earlier waves */
} Compilation;

typedef struct {
    Piece *piece;
    ThreadMemory *memory;
} Attempt;

static Piece *add_piece(Job *job, Name name, const PascalItem *item)
{
    void **slot = table_slot(job->arena, &job->pieces_by_name, name);
    Piece *piece = *slot = ARENA_NEW(job->arena, Piece);
    piece->job = job;
    piece->name = name;
    piece->item = item;
    VECTOR_PUSH(job->arena, &job->pieces, piece);
    return piece;
}

static void plan_job(void *context, size_t index, uint32_t thread)
{
    (void)thread;
    Job *job = &((Compilation *)context)->jobs[index];
    Node *node = job->node;
    bool keeps = node->build->request->store && !reading_has_errors(node);
    VECTOR_EACH (item, pascal_unit_items(node->parsed->unit)) {
        Piece *piece = add_piece(job, pascal_item_name(*item), *item);
        if (keeps)
            piece->digest = pascal_item_digest(*item);
    }
    job->previous = keeps ? reuse_find_previous(node, job->arena) : NULL;
    routines_find_reusable(job);
}

static void attempt_piece(void *context)
{
    Attempt *attempt = context;
    Piece *piece = attempt->piece;
    piece->result = (PascalResult){ .diagnostics.arena = &attempt->memory->results };
    pascal_compile_item(piece->job->node->build->session, piece->item, &attempt->memory->scratch,
                        &attempt->memory->results, &piece->result);
}

static String describe_piece(const Piece *piece)
{
    String routine = pascal_item_routine_name(piece->item);
    return routine.length ? routine : piece->job->node->name;
}

static void compile_piece(void *context, size_t index, uint32_t thread)
{
    Compilation *compilation = context;
    Build *build = compilation->build;
    build_progress(build, PHASE_COMPILE, compilation->done + (uint32_t)index + 1,
                   compilation->done + compilation->wave.count);
    Piece *piece = compilation->wave.items[index];
    Attempt attempt = { piece, &build->threads[thread] };
    Failure failure;
    trace_enter(build->request->tracer, "compile", describe_piece(piece));
    bool has_finished = run_protected(attempt_piece, &attempt, &failure);
    trace_leave(build->request->tracer);
    if (has_finished)
        return;
    if (failure.kind == FAILURE_LIMIT)
        fail(FAILURE_LIMIT, "%s", failure.message);
    piece->result.requests.count = 0;
    build_report_failure(build, &piece->result.diagnostics, &failure, piece->job->node->file.value,
                         pascal_item_line(piece->item));
}

static void add_request(Job *job, Name name, const PascalItem *item)
{
    if (table_get(&job->pieces_by_name, name))
        return;
    Piece *piece = add_piece(job, name, item);
    piece->is_requested = true;
    piece->reused = table_get(&job->reusable, name);
    ASSERT(piece->item || piece->reused);
}

static void expand_requests(Job *job)
{
    for (uint32_t end = job->pieces.count; job->expanded < end; job->expanded++) {
        const Piece *piece = job->pieces.items[job->expanded];
        if (piece->reused)
            VECTOR_EACH (name, &piece->reused->requests)
                add_request(job, *name, NULL);
        VECTOR_EACH (request, &piece->result.requests)
            add_request(job, pascal_item_name(*request), *request);
    }
}

/* Returns false if no job has new pieces. */
static bool gather_wave(Compilation *compilation)
{
    BuildStats *stats = &compilation->build->result->stats;
    bool has_more = false;
    compilation->done += compilation->wave.count;
    compilation->wave.count = 0;
    for (Job *job = compilation->jobs; job < compilation->jobs + compilation->job_count; job++) {
        for (uint32_t i = job->expanded; i < job->pieces.count; i++) {
            Piece *piece = job->pieces.items[i];
            has_more = true;
            stats->routines_reused += piece->reused && piece->reused->is_routine;
            stats->routines_compiled += !piece->reused && pascal_item_is_routine(piece->item);
            if (!piece->reused)
                VECTOR_PUSH(compilation->build->arena, &compilation->wave, piece);
        }
    }
    return has_more;
}

static void merge_job(void *context, size_t index, uint32_t thread)
{
    Compilation *compilation = context;
    Arena *scratch = &compilation->build->threads[thread].scratch;
    arena_reset(scratch);
    Tracer *tracer = compilation->build->request->tracer;
    trace_enter(tracer, "merge", compilation->jobs[index].node->name);
    merge_pieces(&compilation->jobs[index], scratch);
    trace_leave(tracer);
}

static void finish_job(Job *job)
{
    Node *node = job->node;
    Build *build = node->build;
    BuildResult *result = build->result;
    node->was_compiled = true;
    node->record = &node->candidate->record;
    Explanation explanation = { string_copy(&result->arena, node->name),
                                explain_compilation(node, job->previous, &result->arena) };
    VECTOR_PUSH(&result->arena, &result->explanations, explanation);
    if (build->request->store && !node->record->effects.diagnostics.error_count && !build->has_failed) {
        reuse_accept(node);
        reuse_keep(node);
    }
}

void compile_units(Build *build, const NodeList *nodes)
{
    if (!nodes->count)
        return;
    build_progress(build, PHASE_COMPILE, 0, 0);
    if (!build->session)
        build->session = pascal_session_open();
    Compilation compilation = { .build = build, .job_count = nodes->count };
    compilation.jobs = ARENA_ARRAY(build->arena, Job, nodes->count);
    for (uint32_t i = 0; i < nodes->count; i++)
        compilation.jobs[i] = (Job){ .node = nodes->items[i], .arena = &nodes->items[i]->arena };
    pool_each(build->pool, nodes->count, plan_job, &compilation);
    for (uint32_t waves = 0; gather_wave(&compilation); waves++) {
        if (waves == MOST_WAVES || compilation.done + compilation.wave.count > MOST_PIECES)
            fail(FAILURE_LIMIT, "Generics are specialised without end");
        pool_each(build->pool, compilation.wave.count, compile_piece, &compilation);
        for (uint32_t i = 0; i < nodes->count; i++)
            expand_requests(&compilation.jobs[i]);
    }
    pool_each(build->pool, nodes->count, merge_job, &compilation);
    for (uint32_t i = 0; i < nodes->count; i++)
        finish_job(&compilation.jobs[i]);
    for (uint32_t i = 0; i < build->request->thread_count; i++)
        arena_release(&build->threads[i].results);
}
