#include "core/backend/target.h"
#include "core/build/state.h"

/* FPC's order is not plain depth-first. A unit that is still waiting for the uses of its interface is entered again,
 * and that inner visit goes on to its implementation; it is listed when its first visit returns. */
static void visit(Build *build, Node *node)
{
    if (node->mark == MARK_DONE)
        return;
    bool is_first = node->mark == MARK_NONE;
    node->mark = MARK_ENTERED;
    VECTOR_EACH (used, &node->uses[USES_INTERFACE])
        if ((*used)->state != NODE_WAITING || (*used)->mark == MARK_NONE) /* waiting means a circle */
            visit(build, *used);
    if (node->mark != MARK_DONE) {
        node->mark = MARK_DONE;
        VECTOR_EACH (used, &node->uses[USES_IMPLEMENTATION])
            visit(build, *used);
        if (node == build->main)
            VECTOR_EACH (name, &build->implicit_units)
                visit(build, load_find(build, *name));
    }
    if (is_first)
        VECTOR_PUSH(build->arena, &build->order, node);
}

static void clear_marks(Build *build)
{
    VECTOR_EACH (node, &build->reached)
        (*node)->mark = MARK_NONE;
}

void graph_order(Build *build)
{
    clear_marks(build);
    build->order.count = 0;
    visit(build, build->system);
    if (build->system->state != NODE_READY)
        return;
    if (build->main)
        visit(build, build->main);
    VECTOR_EACH (name, &build->request->runtime_units)
        visit(build, load_find(build, *name));
    VECTOR_EACH (name, &build->implicit_units)
        visit(build, load_find(build, *name));
}

enum { CODE_ILLEGAL_UNIT_NAME = 10014, CODE_CIRCULAR_UNITS = 10020, CODE_UNIT_NOT_FOUND = 10022 };

static void report(Node *node, const PascalUse *use, uint32_t code, String message)
{
    Diagnostic diagnostic = { .severity = SEVERITY_FATAL, .code = code, .message = message };
    if (use) {
        diagnostic.file = use->file;
        diagnostic.line = use->line;
        diagnostic.column = use->column;
    }
    diagnostics_add(&node->problems, diagnostic);
}

static String describe_missing(const Node *missing, const Node *user)
{
    Build *build = missing->build;
    const Input *file = &missing->file;
    if (file->answer == ANSWER_REFUSED)
        return string_format(build->arena, "Cannot open file \"%.*s\": %.*s", STRING_ARGUMENTS(file->name),
                             STRING_ARGUMENTS(file->value));
    if (missing == build->main)
        return string_format(build->arena, "Cannot open file \"%s\"", missing->name.data);
    if (missing == build->system && !build->request->runtime_units.count)
        return string_format(build->arena, "The run-time library for %s is not installed", build->target->machine.name);
    return string_format(build->arena, "Can't find unit %s%s%s\n%.*s", missing->name.data, user ? " used by " : "",
                         user ? user->name.data : "", STRING_ARGUMENTS(search_describe(missing)));
}

/* Returns what is wrong with `node` using `used`, if anything. */
static String check_use(const Node *node, Node *used, const PascalUse *use, uint32_t *code)
{
    Arena *arena = node->build->arena;
    *code = CODE_UNIT_NOT_FOUND;
    if (used->origin == ORIGIN_NOWHERE) {
        used->name = string_copy(arena, use->name);
        return describe_missing(used, node);
    }
    if (node->origin == ORIGIN_RUNTIME && used->origin != ORIGIN_RUNTIME)
        return string_format(arena, "\"%.*s\" cannot replace the unit %s, because the run-time library's %s uses ours",
                             STRING_ARGUMENTS(used->file.value), used->name.data, node->name.data);
    if (!used->parsed || used->parsed->has_ended)
        return STRING("");
    *code = CODE_ILLEGAL_UNIT_NAME;
    String declared = pascal_unit_name(used->parsed->unit);
    if (pascal_unit_kind(used->parsed->unit) != PASCAL_UNIT)
        return string_format(arena, "\"%.*s\" is not a unit", STRING_ARGUMENTS(used->file.value));
    if (!string_equal_folded(declared, used->name))
        return string_format(arena, "Illegal unit name: %.*s (expecting %s) in \"%.*s\"", STRING_ARGUMENTS(declared),
                             used->name.data, STRING_ARGUMENTS(used->file.value));
    return STRING("");
}

static void check_uses(Node *node, UsesClause clause)
{
    for (uint32_t i = 0; i < node->uses[clause].count; i++) {
        Node *used = node->uses[clause].items[i];
        const PascalUse *use = &reading_uses(node, clause)->items[i];
        uint32_t code;
        String problem = used->mark == MARK_DONE ? STRING("") : check_use(node, used, use, &code);
        if (problem.length) {
            report(node, use, code, problem);
            used->mark = MARK_DONE;
        }
    }
}

static void check_circles(Node *node)
{
    node->mark = MARK_ENTERED;
    for (uint32_t i = 0; i < node->uses[USES_INTERFACE].count; i++) {
        Node *used = node->uses[USES_INTERFACE].items[i];
        if (used->state == NODE_WAITING && used->mark == MARK_NONE)
            check_circles(used);
        else if (used->mark == MARK_ENTERED)
            report(node, &reading_uses(node, USES_INTERFACE)->items[i], CODE_CIRCULAR_UNITS,
                   string_format(node->build->arena, "Circular unit reference between %s and %s", node->name.data,
                                 used->name.data));
    }
    node->mark = MARK_DONE;
}

void graph_check(Build *build)
{
    /* Which `uses` first named a unit depends on timing, so messages spell it as the unit itself does. */
    VECTOR_EACH (each, &build->order) {
        Node *node = *each;
        if (node->parsed && node->parsed->unit && string_equal_folded(pascal_unit_name(node->parsed->unit), node->name))
            node->name = string_copy(build->arena, pascal_unit_name(node->parsed->unit));
    }
    clear_marks(build);
    VECTOR_EACH (node, &build->order) {
        check_uses(*node, USES_INTERFACE);
        check_uses(*node, USES_IMPLEMENTATION);
    }
    VECTOR_EACH (node, &build->order)
        if ((*node)->origin == ORIGIN_NOWHERE && (*node)->mark != MARK_DONE)
            report(*node, NULL, CODE_UNIT_NOT_FOUND, describe_missing(*node, NULL));
    clear_marks(build);
    for (uint32_t i = build->order.count; i--;)
        if (build->order.items[i]->state == NODE_WAITING && build->order.items[i]->mark == MARK_NONE)
            check_circles(build->order.items[i]);
}
