/* A compiled unit holds while its sources, its context and the bodies that it consulted are the same. In the store:
 *
 *   subject and inputs (a memo)   ->  the key of the latest record from those sources, whose outline is worth trying
 *   sources and context           ->  the record
 *   project, options, unit name   ->  the key of the record that the project last compiled, for its routines */
#include "core/build/memo.h"
#include "core/build/state.h"

static Digest digest_pair(const char *purpose, Digest first, Digest second)
{
    Digester digester;
    digester_start(&digester);
    digester_add_string(&digester, string_from(purpose));
    digester_add_digest(&digester, first);
    digester_add_digest(&digester, second);
    return digester_finish(&digester);
}

static Digest key_of(const Node *node)
{
    return digest_pair("record", node->parsed->sources, node->context);
}

static Digest basis_of(const Node *node)
{
    Digest declared = digest_pair("declared", node->parsed->declarations, node->profile->digest);
    return digest_pair("basis", declared, node->context);
}

static Digest lineage_key(const Node *node)
{
    Digester digester;
    digester_start(&digester);
    digester_add_string(&digester, STRING("latest"));
    digester_add_string(&digester, node->build->request->project);
    digester_add_digest(&digester, node->profile->digest);
    digester_add_string(&digester, node->file.value);
    return digester_finish(&digester);
}

static bool fetch_record(const Node *node, Bytes key, Arena *arena, UnitRecord *record)
{
    Store *store = node->build->request->store;
    Digest digest;
    Bytes bytes;
    if (key.length != DIGEST_SIZE)
        return false;
    memcpy(digest.bytes, key.data, DIGEST_SIZE);
    return store->get(store, digest, arena, &bytes) && record_open(arena, bytes, record);
}

static Bytes bytes_of(const Digest *digest)
{
    return (Bytes){ (const char *)digest->bytes, DIGEST_SIZE };
}

static bool fetch_candidate(Node *node, Bytes key)
{
    compiled_unit_release(node->candidate);
    node->candidate = compiled_unit_create();
    return fetch_record(node, key, &node->candidate->arena, &node->candidate->record);
}

bool reuse_find_outline(Node *node, ParsedUnit *parsed)
{
    Memo memo;
    if (!memo_find(node->build->request, NULL, &node->arena, parsed->subject, &memo) ||
        !fetch_candidate(node, memo.value))
        return false;
    parsed->outline = string_copy(&parsed->arena, node->candidate->record.outline);
    inquiry_add_all(&parsed->inquiry, &memo.inputs);
    return true;
}

const UnitRecord *reuse_find_previous(Node *node, Arena *arena)
{
    Store *store = node->build->request->store;
    if (!store || node->kept->compiled)
        return store ? &node->kept->compiled->record : NULL;
    UnitRecord *record = ARENA_NEW(arena, UnitRecord);
    Bytes key;
    return store->get(store, lineage_key(node), arena, &key) && fetch_record(node, key, arena, record) ? record : NULL;
}

const Node *reuse_consulted_unit(const Node *node, String name)
{
    const Node *owner = string_equal_folded(name, node->name) ? node : load_find(node->build, name);
    return owner && owner->round == node->build->round ? owner : NULL;
}

bool reuse_body_holds(const Node *node, const UnitRecord *record, const ConsultedBody *body)
{
    const ConsultedUnit *unit = &record->consulted_units.items[body->unit];
    const Node *owner = reuse_consulted_unit(node, unit->name);
    Digest now;
    return owner &&
           (digest_equal(owner->key, unit->key) ||
            (digest_equal(owner->basis, unit->basis) &&
             pascal_unit_body_digest(owner->parsed->unit, body->body, &now) && digest_equal(now, body->digest)));
}

static bool holds(const Node *node, const CompiledUnit *compiled)
{
    if (!compiled || !digest_equal(compiled->record.key, node->key))
        return false;
    const UnitRecord *record = &compiled->record;
    if (reading_is_outline(node) && !string_equal(node->parsed->outline, record->outline))
        return false;
    VECTOR_EACH (body, &record->consulted_bodies)
        if (!reuse_body_holds(node, record, body))
            return false;
    return true;
}

static void find_record(void *context, size_t index, uint32_t thread)
{
    (void)thread;
    Node *node = ((Build *)context)->order.items[index];
    if (node->origin == ORIGIN_RUNTIME)
        return;
    if (holds(node, node->kept->compiled))
        node->record = &node->kept->compiled->record;
    else if (holds(node, node->candidate) ||
             (fetch_candidate(node, bytes_of(&node->key)) && holds(node, node->candidate)))
        node->record = &node->candidate->record;
    else
        node->record = NULL;
}

static Digest digest_uses(const Node *node, Digest first, UsesClause last)
{
    Digester digester;
    digester_start(&digester);
    digester_add_digest(&digester, first);
    for (UsesClause clause = USES_INTERFACE; clause <= last; clause++)
        VECTOR_EACH (used, &node->uses[clause])
            digester_add_digest(&digester, (*used)->closure);
    return digester_finish(&digester);
}

static void compute_closure(Node *node)
{
    if (node->mark == MARK_DONE)
        return;
    node->mark = MARK_DONE;
    VECTOR_EACH (used, &node->uses[USES_INTERFACE])
        compute_closure(*used);
    node->closure = digest_uses(node, node->parsed->interface, USES_INTERFACE);
}

static void compute_keys(Build *build)
{
    VECTOR_EACH (node, &build->order)
        (*node)->mark = MARK_NONE;
    VECTOR_EACH (node, &build->order)
        compute_closure(*node);
    VECTOR_EACH (each, &build->order) {
        Node *node = *each;
        node->context = digest_uses(node, (Digest){ 0 }, USES_IMPLEMENTATION);
        node->key = key_of(node);
        node->basis = basis_of(node);
    }
}

void reuse_accept(Node *node)
{
    workspace_retire_compiled(node->build->workspace, node->kept->compiled);
    node->kept->compiled = node->candidate;
    node->candidate = NULL;
    node->record = &node->kept->compiled->record;
}

bool reuse_settle(Build *build)
{
    build_progress(build, PHASE_REUSE, 0, 0);
    compute_keys(build);
    pool_each(build->pool, build->order.count, find_record, build);
    bool is_settled = true;
    VECTOR_EACH (each, &build->order) {
        Node *node = *each;
        ParsedUnit *parsed = node->parsed;
        if (node->candidate && node->record == &node->candidate->record)
            reuse_accept(node);
        /* An implementation can change its unit's interface without the interface being read again. */
        bool is_outdated = parsed->has_context && !digest_equal(parsed->context, node->context);
        parsed->context = node->context;
        parsed->has_context = true;
        if (is_outdated || (!node->record && reading_is_outline(node))) {
            parsed->is_discarded = node->needs_source = true;
            is_settled = false;
        }
    }
    return is_settled;
}

void reuse_keep(Node *node)
{
    BuildResult *result = node->build->result;
    const UnitRecord *record = node->record;
    VECTOR_PUSH(&result->arena, &result->entries, (StoreEntry){ record->key, record->bytes });
    VECTOR_PUSH(&result->arena, &result->entries, (StoreEntry){ lineage_key(node), bytes_of(&record->key) });
    memo_keep(node->build->request, &result->arena, node->parsed->subject, &node->parsed->inquiry.inputs,
              bytes_of(&record->key), &result->entries);
}
