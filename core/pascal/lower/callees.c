#include "core/pascal/lower/callees.h"

#include "core/ir/optimize.h"
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/generics/generics.h"
#include "core/pascal/lower/code/routine.h"

#include <pthread.h>
#include <stdlib.h>

/* Beyond these sizes a routine is not worth looking at, unless it is marked `inline`. Of the bodies that would fit, one
 * in a hundred has more tokens than this. Looking has a price: an edit to the body then recompiles the caller. */
enum { TOKENS_PER_INSTRUCTION = 4, LARGEST_CONSIDERED_INSTRUCTIONS = 400 };

typedef struct {
    const IrFunction *function; /* NULL if it cannot be inlined */
    VECTOR(const Routine *) calls;
} Callee;

struct PascalSession {
    pthread_mutex_t lock;
    Arena arena;
    Table callees;
};

PascalSession *pascal_session_open(void)
{
    PascalSession *session = calloc(1, sizeof *session);
    if (!session)
        fail(FAILURE_LIMIT, "out of memory");
    pthread_mutex_init(&session->lock, NULL);
    return session;
}

void pascal_session_release(PascalSession *session)
{
    if (!session)
        return;
    pthread_mutex_destroy(&session->lock);
    arena_release(&session->arena);
    free(session);
}

/* ---- Moving a callee into the session */

static const IrAggregate *copy_aggregate(Arena *arena, const IrAggregate *aggregate)
{
    IrAggregate *copy = arena_copy(arena, aggregate, sizeof *aggregate);
    copy->fields = arena_copy(arena, aggregate->fields, aggregate->field_count * sizeof(IrField));
    return copy;
}

static const IrSignature *copy_signature(Arena *arena, const IrSignature *signature)
{
    IrSignature *copy = arena_copy(arena, signature, sizeof *signature);
    IrParameter *parameters = arena_copy(arena, signature->parameters, signature->parameter_count * sizeof *parameters);
    for (uint32_t i = 0; i < signature->parameter_count; i++)
        if (parameters[i].aggregate)
            parameters[i].aggregate = copy_aggregate(arena, parameters[i].aggregate);
    copy->parameters = parameters;
    return copy;
}

static const IrFunction *copy_function(Arena *arena, const IrFunction *function)
{
    IrFunction *copy = ir_function_copy(arena, function);
    copy->signature = copy_signature(arena, copy->signature);
    VECTOR_EACH (instruction, &copy->instructions)
        if (instruction->operation == IR_CALL)
            instruction->signature = copy_signature(arena, instruction->signature);
    return copy;
}

typedef struct {
    PascalSession *session;
    Name name;
    const IrFunction *function;
    const Table *calls;
    const Callee *kept;
} Publication;

/* What a body declares is dropped with that body's arena. */
static bool outlives_bodies(const Routine *routine)
{
    return routine->symbol.scope->kind != SCOPE_LOCAL && !(routine->owner && type_has(routine->owner, TYPE_IS_LOCAL));
}

/* A body calls a generic routine through its own copy of the specialisation. */
static const Routine *original_routine(const Routine *routine)
{
    const Specialization *specialization = routine->specialization;
    return specialization && specialization->link == routine->link ? symbol_routine(specialization->symbol) : routine;
}

static void publish(void *context)
{
    Publication *publication = context;
    PascalSession *session = publication->session;
    publication->kept = table_get(&session->callees, publication->name);
    if (publication->kept)
        return;
    Callee *callee = ARENA_NEW(&session->arena, Callee);
    if (publication->function)
        callee->function = copy_function(&session->arena, publication->function);
    for (uint32_t i = 0; publication->function && i < publication->calls->capacity; i++)
        if (publication->calls->entries[i].key && outlives_bodies(publication->calls->entries[i].value))
            VECTOR_PUSH(&session->arena, &callee->calls, original_routine(publication->calls->entries[i].value));
    table_put(&session->arena, &session->callees, publication->name, callee);
    publication->kept = callee;
}

/* ---- Making one */

static const Callee *make_callee(Emitter *emitter, const Routine *routine, Name name)
{
    Arena *scratch = emitter->scratch;
    PascalResult dropped = { .diagnostics.arena = scratch };
    Emitter inner = emitter_start(NULL, unit_module(routine_unit(routine)), scratch, scratch, &dropped);
    const Body *body = parse_routine_body(routine, scratch, &dropped);
    /* A copy of a body that embeds its line would go stale when the body moves. */
    IrFunction *function = body && !dropped.embeds_line ? lower_outermost_body(&inner, body) : NULL;
    if (function && (function->never_inline || dropped.diagnostics.error_count))
        function = NULL;
    if (function)
        ir_prepare_callee(function);

    Publication publication = { emitter->session, name, function, &inner.callees, NULL };
    Failure failure;
    pthread_mutex_lock(&emitter->session->lock);
    bool is_published = run_protected(publish, &publication, &failure);
    pthread_mutex_unlock(&emitter->session->lock);
    if (!is_published)
        fail(failure.kind, "%s", failure.message);
    return publication.kept;
}

static bool may_consider(const Emitter *emitter, const Routine *routine, uint32_t room)
{
    const Definition *definition = routine_definition(routine);
    uint32_t flags = routine_flags(routine);
    if (!definition || !definition->may_be_consulted || !definition->tokens.list ||
        flags & (ROUTINE_IS_NEVER_INLINE | ROUTINE_IS_EXTERNAL | ROUTINE_IS_ASSEMBLER | ROUTINE_NEVER_RETURNS))
        return false;
    if (flags & ROUTINE_IS_INLINE)
        return true;
    /* Breakpoints and backtraces need the calls that the source has. */
    return !emitter->describes && routine_unit(routine) == emitter->module->unit &&
           definition->tokens.end - definition->tokens.start <= room * TOKENS_PER_INSTRUCTION;
}

const IrFunction *find_callee(void *context, Name name, uint32_t room)
{
    Emitter *emitter = context;
    const Routine *routine = table_get(&emitter->callees, name);
    if (!routine)
        return table_get(&emitter->nested, name);
    if (!may_consider(emitter, routine, room))
        return NULL;
    result_consult(emitter->result, routine);

    pthread_mutex_lock(&emitter->session->lock);
    const Callee *callee = table_get(&emitter->session->callees, name);
    pthread_mutex_unlock(&emitter->session->lock);
    if (!callee)
        callee = make_callee(emitter, routine, name);
    VECTOR_EACH (called, &callee->calls)
        table_put(emitter->scratch, &emitter->callees, routine_link(*called), *called);
    return callee->function;
}

void offer_nested_callee(Emitter *emitter, const IrFunction *function)
{
    if (!emitter->options->optimization || emitter->describes || function->never_inline ||
        function->instructions.count > LARGEST_CONSIDERED_INSTRUCTIONS)
        return;
    IrFunction *copy = ir_function_copy(emitter->scratch, function);
    ir_prepare_callee(copy);
    table_put(emitter->scratch, &emitter->nested, function->name, copy);
}
