/* An item of a changed unit is reused if the unit's basis, the item's own digest and the bodies that it consulted are
 * the same. Only compiling an item yields the items that it requests, so those must all be reusable too. */
#include "core/build/job.h"

typedef struct {
    const ItemRecord *item;
    bool holds;
} Verdict;

static bool has_sound_parts(const ItemRecord *item, const UnitRecord *previous, const bool *body_holds)
{
    VECTOR_EACH (index, &item->consulted)
        if (!body_holds[*index])
            return false;
    VECTOR_EACH (name, &item->atoms)
        if (object_find(&previous->object, *name) == OBJECT_NO_ATOM)
            return false;
    /* Messages move with their routine, unless they point outside it. */
    VECTOR_EACH (diagnostic, &item->effects.diagnostics.list)
        if (item->is_requested || !item->is_routine || diagnostic->line < item->line)
            return false;
    return true;
}

static bool requests_hold(const ItemRecord *item, const Table *verdicts)
{
    VECTOR_EACH (name, &item->requests) {
        const Verdict *requested = table_get(verdicts, *name);
        if (!requested || (requested->item->is_requested && !requested->holds))
            return false;
    }
    return true;
}

static Table judge_items(Job *job, const ItemRecords *items)
{
    const UnitRecord *previous = job->previous;
    bool *body_holds = ARENA_ARRAY(job->arena, bool, previous->consulted_bodies.count);
    for (uint32_t i = 0; i < previous->consulted_bodies.count; i++)
        body_holds[i] = reuse_body_holds(job->node, previous, &previous->consulted_bodies.items[i]);
    Table by_name = { 0 };
    Verdict *verdicts = ARENA_ARRAY(job->arena, Verdict, items->count);
    for (uint32_t i = 0; i < items->count; i++) {
        verdicts[i] = (Verdict){ &items->items[i], has_sound_parts(&items->items[i], previous, body_holds) };
        table_put(job->arena, &by_name, items->items[i].name, &verdicts[i]);
    }
    /* Requests mostly point forwards, so a backward pass or two settles it. */
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = items->count; i--;) {
            if (verdicts[i].holds && !requests_hold(verdicts[i].item, &by_name)) {
                verdicts[i].holds = false;
                changed = true;
            }
        }
    }
    return by_name;
}

/* A requested item may depend on types local to the routine that asks for it. So it is only taken on the word of a
 * routine that has not changed. */
static void vouch_for_requests(Job *job, const ItemRecord *item, const Table *verdicts)
{
    VECTOR_EACH (name, &item->requests) {
        const ItemRecord *requested = ((const Verdict *)table_get(verdicts, *name))->item;
        if (requested->is_requested && !table_get(&job->reusable, *name)) {
            table_put(job->arena, &job->reusable, *name, requested);
            vouch_for_requests(job, requested, verdicts);
        }
    }
}

void routines_find_reusable(Job *job)
{
    ItemRecords items = { 0 };
    if (!job->previous || !digest_equal(job->previous->basis, job->node->basis) ||
        !record_read_items(job->arena, job->previous, &items))
        return;
    Table verdicts = judge_items(job, &items);
    VECTOR_EACH (each, &job->pieces) {
        Piece *piece = *each;
        const Verdict *verdict = table_get(&verdicts, piece->name);
        if (!verdict || !verdict->holds || !digest_equal(verdict->item->digest, piece->digest) ||
            (verdict->item->embeds_line && verdict->item->line != pascal_item_line(piece->item)))
            continue;
        piece->reused = verdict->item;
        vouch_for_requests(job, piece->reused, &verdicts);
    }
}

void routines_restore(Piece *piece, Arena *arena)
{
    const UnitRecord *previous = piece->job->previous;
    const ItemRecord *item = piece->reused;
    PascalResult *result = &piece->result;
    *result = (PascalResult){
        .diagnostics.arena = arena,
        .hooks = item->effects.hooks,
        .implicit_units = item->effects.implicit_units,
        .embeds_line = item->embeds_line,
    };
    VECTOR_EACH (name, &item->atoms) {
        Atom atom;
        ASSERT(object_read(arena, &previous->object, object_find(&previous->object, *name), &atom));
        VECTOR_PUSH(arena, &result->atoms, atom);
    }
    VECTOR_EACH (diagnostic, &item->effects.diagnostics.list) {
        Diagnostic moved = *diagnostic;
        moved.line += pascal_item_line(piece->item) - item->line;
        diagnostics_add(&result->diagnostics, moved);
    }
    VECTOR_EACH (index, &item->consulted) {
        const ConsultedBody *body = &previous->consulted_bodies.items[*index];
        VECTOR_PUSH(arena, &result->consulted,
                    (PascalConsultation){ previous->consulted_units.items[body->unit].name, body->body });
    }
}
