#include "core/build/path.h"
#include "core/build/state.h"

/* ---- The front end's questions. Packages see neither the command line's symbols nor the environment. */

static DefineState answer_define(void *context, String name, String *value)
{
    Node *node = context;
    *value = (String){ 0 };
    const BuildOptions *flags = node->profile->flags;
    if (!flags)
        return DEFINE_UNSPECIFIED;
    if (flags == node->build->request->options)
        inquiry_ask(&node->parsed->inquiry, node->build->request, INPUT_SYMBOL, name);
    const Define *define = options_find_define(flags, name);
    if (!define)
        return DEFINE_UNSPECIFIED;
    *value = define->value;
    return define->is_removed ? DEFINE_REMOVED : DEFINE_SET;
}

/* A file that is unknown or lost reads as empty, so that the unit goes on to ask its other questions. */
static SourceFile read_file(Node *node, const Input *file)
{
    ParsedUnit *parsed = node->parsed;
    SourceView *view = node->build->request->view;
    SourceFile source = { .name = string_copy(&parsed->arena, file->value) };
    if (file->answer != ANSWER_FOUND || !view->read(view, file, &parsed->files, &source.contents)) {
        parsed->inquiry.is_incomplete = true;
        source.contents = STRING("");
    }
    return source;
}

static bool answer_include(void *context, String from, String written, const StringList *paths, SourceFile *found)
{
    Input file = search_include(context, from, written, paths);
    if (file.answer == ANSWER_MISSING || file.answer == ANSWER_REFUSED) {
        found->name = file.value;
        return false;
    }
    *found = read_file(context, &file);
    return true;
}

static bool answer_environment(void *context, String name, String *value)
{
    Node *node = context;
    if (node->origin == ORIGIN_PACKAGE)
        return false;
    Input variable = inquiry_ask(&node->parsed->inquiry, node->build->request, INPUT_VARIABLE, name);
    *value = variable.value;
    return variable.answer == ANSWER_FOUND;
}

static String answer_moment(void *context, bool wants_time)
{
    Node *node = context;
    String format = wants_time ? STRING("%H:%M:%S") : STRING("%Y/%m/%d");
    return inquiry_ask(&node->parsed->inquiry, node->build->request, INPUT_CLOCK, format).value;
}

/* ---- Stages */

static Digest subject_of(const Node *node)
{
    Digester digester;
    digester_start(&digester);
    digester_add_string(&digester, STRING("unit"));
    digester_add_digest(&digester, node->profile->digest);
    digester_add_string(&digester, node->origin == ORIGIN_RUNTIME ? STRING("") : node->file.value);
    digester_add_digest(&digester, node->origin == ORIGIN_RUNTIME ? node->build->runtime->identity : node->file.digest);
    return digester_finish(&digester);
}

static bool can_use_again(Node *node, const ParsedUnit *kept, Digest subject)
{
    if (!kept || kept->is_discarded || !digest_equal(kept->subject, subject))
        return false;
    if (node->needs_source && kept->outline.data && node->origin != ORIGIN_RUNTIME)
        return false;
    return kept->build == node->build->serial ||
           (kept->stage == STAGE_SCANNED && !pascal_unit_failed(kept->unit) && !kept->inquiry.is_incomplete &&
            inputs_still_hold(node->build->request, &node->arena, &kept->inquiry.inputs));
}

static PascalOptions options_of(const Node *node)
{
    PascalOptions options = node->profile->options;
    options.dump_ir = string_copy(&node->parsed->arena, options.dump_ir);
    options.first_units = string_copy(&node->parsed->arena, options.first_units);
    /* As in FPC's own build of its packages. */
    if (node->origin == ORIGIN_PACKAGE && (string_starts_with(node->file.value, STRING(PACKAGES_MOUNT "/fcl-")) ||
                                           string_starts_with(node->file.value, STRING(PACKAGES_MOUNT "/pastojs/"))))
        pascal_options_apply(&options, STRING("-S2h"));
    return options;
}

static void open_unit(void *context)
{
    Node *node = context;
    Build *build = node->build;
    if (!node->is_located)
        search_unit(node);
    if (node->origin == ORIGIN_NOWHERE)
        return;
    Digest subject = subject_of(node);
    if (can_use_again(node, node->kept->parsed, subject)) {
        node->parsed = node->kept->parsed;
        return;
    }
    ParsedUnit *parsed = node->parsed = parsed_unit_create();
    parsed->subject = subject;
    parsed->build = build->serial;
    PascalOptions options = options_of(node);
    const PascalUnit *system = node == build->system ? NULL : build->system->parsed->unit;
    if (node->origin == ORIGIN_RUNTIME) {
        parsed->outline = node->record->outline;
        parsed->unit = pascal_unit_open_outline(&options, system, parsed->outline);
        if (!parsed->unit)
            fail(FAILURE_INTERNAL, "the run-time library is damaged, or another version of pxx built it");
        return;
    }
    node->record = NULL;
    if (build->request->store && !node->needs_source && reuse_find_outline(node, parsed))
        parsed->unit = pascal_unit_open_outline(&options, system, parsed->outline);
    if (parsed->unit)
        return;
    parsed->outline = (Bytes){ 0 };
    parsed->inquiry = (Inquiry){ .arena = &parsed->arena };
    node->host = (PascalHost){ node, answer_define, answer_include, answer_environment, answer_moment };
    parsed->unit = pascal_unit_open(&options, &node->host, system, read_file(node, &node->file));
}

/* Returns the used units for the front end, and notes which interfaces they have now. */
static PascalUnit **bind_uses(Node *node, UsesClause clause)
{
    ParsedUnit *parsed = node->parsed;
    PascalUnit **used = ARENA_ARRAY(&parsed->arena, PascalUnit *, node->uses[clause].count);
    for (uint32_t i = 0; i < node->uses[clause].count; i++) {
        const ParsedUnit *other = node->uses[clause].items[i]->parsed;
        used[i] = other->unit;
        VECTOR_PUSH(&parsed->arena, &parsed->used[clause], other->serial);
    }
    return used;
}

static bool same_serials(const Serials *a, const Serials *b)
{
    return a->count == b->count && (!a->count || memcmp(a->items, b->items, a->count * sizeof(uint64_t)) == 0);
}

static void parse_interface(void *context)
{
    Node *node = context;
    ParsedUnit *parsed = node->parsed, *older = node->kept->parsed;
    parsed->has_ended = !pascal_unit_parse_interface(parsed->unit, bind_uses(node, USES_INTERFACE));
    if (parsed->has_ended)
        return;
    parsed->stage = STAGE_INTERFACE;
    parsed->has_sound_interface = !pascal_unit_failed(parsed->unit);
    if (older && older->has_sound_interface && parsed->has_sound_interface &&
        same_serials(&older->used[USES_INTERFACE], &parsed->used[USES_INTERFACE]) &&
        pascal_unit_adopt_interface(parsed->unit, older->unit))
        parsed->serial = older->serial;
}

static void scan(void *context)
{
    Node *node = context;
    ParsedUnit *parsed = node->parsed;
    parsed->has_ended = !pascal_unit_scan(parsed->unit, bind_uses(node, USES_IMPLEMENTATION));
    if (parsed->has_ended)
        return;
    parsed->stage = STAGE_SCANNED;
    if (!node->build->request->store || pascal_unit_failed(parsed->unit))
        return;
    parsed->sources = inputs_key(parsed->subject, &parsed->inquiry.inputs);
    parsed->interface = pascal_unit_interface_digest(parsed->unit);
    parsed->declarations = pascal_unit_declarations_digest(parsed->unit);
}

static void run_stage(Node *node, const char *activity, void (*stage)(void *context))
{
    Failure failure;
    trace_enter(node->build->request->tracer, activity, node->name);
    bool has_finished = run_protected(stage, node, &failure);
    trace_leave(node->build->request->tracer);
    if (node->parsed)
        arena_release(&node->parsed->files);
    if (has_finished)
        return;
    build_report_failure(node->build, &node->problems, &failure,
                         node->file.value.length ? node->file.value : node->name, 0);
    if (node->parsed)
        node->parsed->has_ended = true;
}

void reading_open(Node *node)
{
    run_stage(node, "open", open_unit);
}

void reading_parse_interface(Node *node)
{
    run_stage(node, "interface", parse_interface);
}

void reading_scan(Node *node)
{
    run_stage(node, "pre-scan", scan);
}

void reading_drop(Node *node)
{
    if (node->parsed != node->kept->parsed)
        workspace_retire_parsed(node->build->workspace, node->parsed);
    workspace_retire_compiled(node->build->workspace, node->candidate);
    node->parsed = NULL;
    node->candidate = NULL;
}

bool reading_has_errors(const Node *node)
{
    const ParsedUnit *parsed = node->parsed;
    return node->problems.error_count || (parsed && (parsed->has_ended || pascal_unit_failed(parsed->unit)));
}

const PascalUses *reading_uses(const Node *node, UsesClause clause)
{
    const PascalUnit *unit = node->parsed->unit;
    return clause == USES_INTERFACE ? pascal_unit_interface_uses(unit) : pascal_unit_implementation_uses(unit);
}

bool reading_is_outline(const Node *node)
{
    return node->parsed && node->parsed->outline.data && node->origin != ORIGIN_RUNTIME;
}
