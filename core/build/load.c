/* Loading is optimistic. A round takes each unit from the cheapest place that may do (memory, then a stored outline,
 * then its source), parses the interfaces in dependency order and scans the implementations. Only then is it known
 * what each interface has become, and so whether those guesses held. Units for which they did not are read from
 * their sources in another round, in which the rest stay as they are. Most builds need one round. */
#include "core/backend/target.h"
#include "core/build/path.h"
#include "core/build/state.h"

enum { MOST_UNITS = 100000 };

static void advance(Node *node);

Node *load_find(const Build *build, String name)
{
    return table_get(&build->nodes_by_name, name_of_identifier(name));
}

static Node *add_node(Build *build, String name, Name key)
{
    if (build->nodes.count == MOST_UNITS)
        fail(FAILURE_LIMIT, "A program can have at most %d units", MOST_UNITS);
    Node *node = ARENA_NEW(build->arena, Node);
    node->build = build;
    node->name = node->searched_spelling = string_copy(build->arena, name);
    node->kept = project_unit(build->project, key);
    node->search.arena = &node->arena;
    VECTOR_PUSH(build->arena, &build->nodes, node);
    table_put(build->arena, &build->nodes_by_name, key, node);
    return node;
}

static Node *node_named(Build *build, String name)
{
    Node *node = load_find(build, name);
    node = node ? node : add_node(build, name, name_of_identifier(name));
    VECTOR_EACH (spelling, &node->spellings)
        if (string_equal(*spelling, name))
            return node;
    VECTOR_PUSH(build->arena, &node->spellings, string_copy(build->arena, name));
    return node;
}

static void run_task(Task *task, uint32_t thread)
{
    (void)thread;
    Node *node = (Node *)task;
    if (node->state == NODE_OPENING)
        reading_open(node);
    else
        reading_parse_interface(node);
}

static void submit(Node *node, NodeState state)
{
    node->state = state;
    node->task.run = run_task;
    pool_submit(node->build->pool, &node->task);
}

static void open_node(Node *node)
{
    reading_drop(node);
    node->uses[USES_INTERFACE].count = node->uses[USES_IMPLEMENTATION].count = 0;
    submit(node, NODE_OPENING);
}

static void reach(Node *node)
{
    Build *build = node->build;
    if (node->round == build->round)
        return;
    node->round = build->round;
    node->waiters.count = 0;
    node->problems = (Diagnostics){ .arena = &node->arena };
    VECTOR_PUSH(build->arena, &build->reached, node);
    open_node(node);
}

/* Directives and `in` count for the whole program, so that it does not matter which unit is read first. */
static void note_unit_folders(Node *node)
{
    Build *build = node->build;
    StringList *folders = &build->directive_folders;
    VECTOR_EACH (written, &pascal_unit_link_requests(node->parsed->unit)->unit_paths) {
        String folder = path_join(build->arena, path_folder(node->file.value), *written);
        uint32_t at = 0;
        while (at < folders->count && string_compare(folders->items[at], folder) < 0)
            at++;
        if (at < folders->count && string_equal(folders->items[at], folder))
            continue;
        VECTOR_PUSH(build->arena, folders, folder);
        memmove(&folders->items[at + 1], &folders->items[at], (folders->count - at - 1) * sizeof(String));
        folders->items[at] = folder;
        build->needs_search = true;
    }
}

static void note_named_file(Node *used, const PascalUse *use)
{
    Build *build = used->build;
    if (!use->path.length || used == build->main)
        return;
    String file = path_clean(build->arena, use->path);
    if (used->next_named_file.length && string_compare(used->next_named_file, file) <= 0)
        return;
    used->next_named_file = file;
    used->next_named_from = string_copy(build->arena, use->file);
    if (used->round) {
        build->needs_search = true;
    } else {
        used->named_file = used->next_named_file;
        used->named_from = used->next_named_from;
    }
}

static void reach_uses(Node *node, UsesClause clause)
{
    Build *build = node->build;
    note_unit_folders(node);
    VECTOR_EACH (use, reading_uses(node, clause)) {
        Node *used = node_named(build, use->path.length ? use->name : search_full_name(build, use->name));
        note_named_file(used, use);
        VECTOR_PUSH(build->arena, &node->uses[clause], used);
        reach(used);
    }
}

static bool is_current(const Node *node, UsesClause clause)
{
    const Serials *serials = &node->parsed->used[clause];
    for (uint32_t i = 0; i < node->uses[clause].count; i++)
        if (i >= serials->count || serials->items[i] != node->uses[clause].items[i]->parsed->serial)
            return false;
    return true;
}

/* Something that it uses has changed, so its record is unlikely to hold either. */
static void discard(Node *node)
{
    node->parsed->is_discarded = true;
    node->needs_source = true;
}

static void finish(Node *node, NodeState state)
{
    node->state = state;
    if (state == NODE_READY)
        reach_uses(node, USES_IMPLEMENTATION);
    VECTOR_EACH (waiter, &node->waiters)
        if (--(*waiter)->awaited == 0)
            advance(*waiter);
}

/* The interfaces that the node's own uses are ready, or have ended. */
static void advance(Node *node)
{
    bool is_blocked = false;
    VECTOR_EACH (used, &node->uses[USES_INTERFACE])
        is_blocked |= (*used)->state == NODE_ENDED;
    if (is_blocked) {
        finish(node, NODE_ENDED);
    } else if (node->parsed->stage == STAGE_OPENED) {
        submit(node, NODE_PARSING);
    } else if (is_current(node, USES_INTERFACE)) {
        finish(node, NODE_READY);
    } else {
        discard(node);
        open_node(node);
    }
}

/* Other units may use the main source, if it is a unit. */
static void name_main(Build *build)
{
    Node *main = build->main;
    main->name = string_copy(build->arena, pascal_unit_name(main->parsed->unit));
    if (pascal_unit_kind(main->parsed->unit) == PASCAL_UNIT && !load_find(build, main->name))
        table_put(build->arena, &build->nodes_by_name, name_of_identifier(main->name), main);
}

bool load_needs_position_independence(const Build *build)
{
    const ParsedUnit *main = build->main ? build->main->parsed : NULL;
    return main && main->unit && pascal_unit_kind(main->unit) == PASCAL_LIBRARY && build->target->link.dynamic &&
           !build->is_position_independent;
}

static void after_opening(Node *node)
{
    Build *build = node->build;
    if (!node->parsed || node->parsed->has_ended || (node == build->main && load_needs_position_independence(build))) {
        finish(node, NODE_ENDED);
        return;
    }
    if (node == build->main)
        name_main(build);
    node->state = NODE_WAITING;
    node->awaited = 0;
    reach_uses(node, USES_INTERFACE);
    VECTOR_EACH (used, &node->uses[USES_INTERFACE]) {
        if ((*used)->state < NODE_READY) {
            VECTOR_PUSH(build->arena, &(*used)->waiters, node);
            node->awaited++;
        }
    }
    if (!node->awaited)
        advance(node);
}

static void after_interface(Node *node)
{
    Workspace *workspace = node->build->workspace;
    ParsedUnit *parsed = node->parsed;
    if (!parsed->has_ended) {
        parsed->serial = parsed->serial ? parsed->serial : workspace_next_serial(workspace);
        workspace_retire_parsed(workspace, node->kept->parsed);
        node->kept->parsed = parsed;
    }
    finish(node, parsed->has_ended ? NODE_ENDED : NODE_READY);
}

static void drain(Build *build)
{
    for (Node *node; (node = (Node *)pool_collect(build->pool));) {
        if (node->state == NODE_OPENING)
            after_opening(node);
        else
            after_interface(node);
    }
}

static void forget_locations(Build *build)
{
    search_prepare(build);
    VECTOR_EACH (each, &build->nodes) {
        (*each)->is_located = false;
        (*each)->named_file = (*each)->next_named_file;
        (*each)->named_from = (*each)->next_named_from;
    }
    build->needs_search = false;
}

static void read_interfaces(Build *build)
{
    const BuildRequest *request = build->request;
    build_progress(build, PHASE_INTERFACES, 0, 0);
    build->round++;
    build->reached.count = 0;
    build->system = node_named(build, STRING("System"));
    reach(build->system);
    drain(build);
    if (build->system->state != NODE_READY)
        return;
    if (!build->main && !request->runtime_units.count)
        build->main = add_node(build, request->options->main, name_of_bytes(STRING("the main source")));
    if (build->main)
        reach(build->main);
    VECTOR_EACH (name, &request->runtime_units)
        reach(node_named(build, *name));
    drain(build);
    VECTOR_EACH (name, &build->implicit_units)
        reach(node_named(build, *name));
    drain(build);
}

static bool any_node(const Build *build, bool (*holds)(const Node *node))
{
    VECTOR_EACH (node, &build->reached)
        if (holds(*node))
            return true;
    return false;
}

static bool cannot_be_scanned(const Node *node)
{
    return node->state != NODE_READY || node->problems.error_count;
}

bool load_is_incomplete(const Node *node)
{
    return node->search.is_incomplete || (node->parsed && node->parsed->inquiry.is_incomplete);
}

static bool discard_outdated_scans(Build *build)
{
    bool found = false;
    VECTOR_EACH (each, &build->reached) {
        Node *node = *each;
        if (node->parsed->used[USES_IMPLEMENTATION].count && !is_current(node, USES_IMPLEMENTATION)) {
            discard(node);
            found = true;
        }
    }
    return found;
}

static void scan_node(void *context, size_t index, uint32_t thread)
{
    (void)thread;
    const NodeList *nodes = context;
    build_progress(nodes->items[index]->build, PHASE_SCAN, (uint32_t)index + 1, nodes->count);
    reading_scan(nodes->items[index]);
}

static void scan_units(Build *build)
{
    build_progress(build, PHASE_SCAN, 0, 0);
    NodeList unscanned = { 0 };
    VECTOR_EACH (node, &build->order)
        if ((*node)->parsed->stage != STAGE_SCANNED && !(*node)->parsed->has_ended)
            VECTOR_PUSH(build->arena, &unscanned, *node);
    pool_each(build->pool, unscanned.count, scan_node, &unscanned);
}

/* An outline that is out of date can cause errors or hide them. So errors count only once all comes from sources. */
static bool distrust_outlines(Build *build)
{
    if (build->has_failed || any_node(build, load_is_incomplete) || !any_node(build, reading_is_outline))
        return false;
    VECTOR_EACH (node, &build->nodes)
        (*node)->needs_source = true;
    return true;
}

bool load_units(Build *build)
{
    for (;;) {
        read_interfaces(build);
        if (load_needs_position_independence(build))
            return false;
        VECTOR_EACH (node, &build->reached)
            build->needs_search |= search_settle_spelling(*node);
        if (build->needs_search) {
            forget_locations(build);
            continue;
        }
        graph_order(build);
        graph_check(build);
        build->is_scanned = !any_node(build, cannot_be_scanned);
        if (build->is_scanned && discard_outdated_scans(build))
            continue;
        if (build->is_scanned)
            scan_units(build);
        if (!build->is_scanned || any_node(build, reading_has_errors) || any_node(build, load_is_incomplete)) {
            if (!distrust_outlines(build))
                return false;
        } else if (!build->request->store || reuse_settle(build)) {
            return true;
        }
    }
}
