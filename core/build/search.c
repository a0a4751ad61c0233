/* FPC's order of search. Units: the starting folder, the main source's, {$unitpath}, -Fu; then ours, then the packages.
 * Includes: the including file's folder, the starting folder, {$includepath}, -Fi; for objects, then -Fo and -Fl.
 * Libraries: the starting folder, the main source's, {$librarypath}, -Fl. */
#include "core/backend/target.h"
#include "core/build/path.h"
#include "core/build/state.h"

/* A search goes on past an unknown answer, so that one round of questions settles it. */
typedef struct {
    Inquiry *inquiry;
    const BuildRequest *request;
    Input best;
    bool met_unknown;
} Search;

static bool is_over(const Search *search)
{
    return search->best.answer != ANSWER_MISSING;
}

static void try_file(Search *search, String folder, String name, const char *extension)
{
    if (is_over(search))
        return;
    Arena *arena = search->inquiry->arena;
    String path = path_join(arena, folder, string_join(arena, name, string_from(extension)));
    Input input = inquiry_ask(search->inquiry, search->request, INPUT_FILE, path);
    if (input.answer == ANSWER_UNKNOWN)
        search->met_unknown = true;
    else
        search->best = input;
}

static void add_folder(Arena *arena, StringList *folders, String folder)
{
    VECTOR_EACH (earlier, folders)
        if (string_equal(*earlier, folder))
            return;
    VECTOR_PUSH(arena, folders, folder);
}

static void add_folders(const Build *build, Arena *arena, StringList *folders, const StringList *more)
{
    VECTOR_EACH (folder, more)
        add_folder(arena, folders, options_expand_macros(arena, &build->target->machine, *folder));
}

void search_prepare(Build *build)
{
    const BuildOptions *options = build->request->options;
    build->unit_folders = (StringList){ 0 };
    build->full_names = (Table){ 0 };
    add_folder(build->arena, &build->unit_folders, STRING(""));
    add_folder(build->arena, &build->unit_folders, path_folder(options->main));
    add_folders(build, build->arena, &build->unit_folders, &build->directive_folders);
    add_folders(build, build->arena, &build->unit_folders, &options->paths[PATH_UNITS]);
}

/* Why a well-known unit is not to be had, or NULL. */
static const char *explain_absence(String unit)
{
    static const char *const graphical[] = { "Interfaces", "Forms",    "Controls",   "Dialogs", "Graphics",
                                             "StdCtrls",   "ExtCtrls", "LResources", "LCLType", "LCLIntf" };
    for (size_t i = 0; i < COUNT_OF(graphical); i++)
        if (string_equal_folded(unit, string_from(graphical[i])))
            return "It is a unit of the LCL, and pxx builds only programs without it";
    return string_equal_folded(unit, STRING("Windows")) ? "pxx builds for Linux only" : NULL;
}

String search_describe(const Node *node)
{
    const Build *build = node->build;
    if (node->precompiled.length)
        return string_format(build->arena,
                             "There is only \"%.*s\", which FPC compiled, and pxx needs the unit's source",
                             STRING_ARGUMENTS(node->precompiled));
    Buffer text = { .arena = build->arena };
    buffer_print(&text, "Searched the run-time library and these folders:");
    VECTOR_EACH (folder, &build->unit_folders)
        buffer_print(&text, "\n  %.*s", STRING_ARGUMENTS(folder->length ? *folder : STRING(".")));
    const char *reason = explain_absence(node->name);
    buffer_print(&text, "\n%s",
                 reason ? reason : "Units of FPC's packages need their sources: install fpc-source, or see --packages");
    return buffer_bytes(&text);
}

static void try_unit_extensions(Search *search, String folder, String name)
{
    try_file(search, folder, name, ".pp");
    try_file(search, folder, name, ".pas");
}

static void try_named_file(Search *search, String folder, String name)
{
    if (path_extension(name).length)
        try_file(search, folder, name, "");
    try_unit_extensions(search, folder, name);
}

static bool find_in_runtime(Node *node)
{
    Bytes bytes;
    UnitRecord *record = ARENA_NEW(&node->arena, UnitRecord);
    if (!runtime_find(node->build->runtime, node->name, &bytes) || !record_open(&node->arena, bytes, record))
        return false;
    node->record = record;
    return true;
}

static Origin find_in_packages(Node *node, Search *search)
{
    Input unit = inquiry_ask(search->inquiry, search->request, INPUT_PACKAGE, string_lower(&node->arena, node->name));
    if (unit.answer == ANSWER_FOUND)
        try_file(search, STRING(""), unit.value, "");
    return search->best.answer == ANSWER_FOUND ? ORIGIN_PACKAGE : ORIGIN_NOWHERE;
}

static void try_own_files(const Node *node, Search *search, String spelling)
{
    if (node->named_file.length) {
        try_named_file(search, path_folder(node->named_from), node->named_file);
        try_named_file(search, STRING(""), node->named_file);
    }
    VECTOR_EACH (folder, &node->build->unit_folders)
        try_unit_extensions(search, *folder, spelling);
}

bool search_settle_spelling(Node *node)
{
    if (node->spellings.count < 2 || node == node->build->main || node == node->build->system)
        return false;
    Input so_far = { 0 }, least = { 0 };
    String least_spelling = node->searched_spelling;
    VECTOR_EACH (spelling, &node->spellings) {
        Search search = { .inquiry = &node->search, .request = node->build->request };
        try_own_files(node, &search, *spelling);
        if (string_equal(*spelling, node->searched_spelling))
            so_far = search.best;
        if (string_compare(*spelling, least_spelling) <= 0) {
            least_spelling = *spelling;
            least = search.best;
        }
    }
    node->searched_spelling = least_spelling;
    return !node->search.is_incomplete && !input_same_answer(&least, &so_far);
}

static Origin find_unit(Node *node, Search *search)
{
    Build *build = node->build;
    if (node == build->system && !build->request->runtime_units.count)
        return find_in_runtime(node) ? ORIGIN_RUNTIME : ORIGIN_NOWHERE;
    if (node == build->main)
        try_named_file(search, STRING(""), build->request->options->main);
    else
        try_own_files(node, search, node->searched_spelling);
    if (search->met_unknown || is_over(search) || node == build->main)
        return !search->met_unknown && search->best.answer == ANSWER_FOUND ? ORIGIN_PROJECT : ORIGIN_NOWHERE;
    return find_in_runtime(node) ? ORIGIN_RUNTIME : find_in_packages(node, search);
}

/* Only to explain why the unit cannot be used. */
static String find_precompiled(Node *node)
{
    Search search = { .inquiry = &node->search, .request = node->build->request };
    VECTOR_EACH (folder, &node->build->unit_folders)
        try_file(&search, *folder, node->name, ".ppu");
    return search.best.answer == ANSWER_FOUND ? search.best.value : STRING("");
}

/* The questions count as System's, which is part of every build. */
static bool unit_may_exist(Build *build, String name)
{
    Search search = { .inquiry = &build->system->search, .request = build->request };
    VECTOR_EACH (folder, &build->unit_folders)
        try_unit_extensions(&search, *folder, name);
    Bytes record;
    return search.met_unknown || is_over(&search) || runtime_find(build->runtime, name, &record) ||
           inquiry_ask(search.inquiry, search.request, INPUT_PACKAGE, string_lower(build->arena, name)).answer !=
               ANSWER_MISSING;
}

static String find_full_name(Build *build, String name)
{
    if (unit_may_exist(build, name))
        return name;
    VECTOR_EACH (prefix, &build->request->options->namespaces) {
        String full = string_format(build->arena, "%.*s.%.*s", STRING_ARGUMENTS(*prefix), STRING_ARGUMENTS(name));
        if (unit_may_exist(build, full))
            return full;
    }
    return name;
}

String search_full_name(Build *build, String name)
{
    if (!build->request->options->namespaces.count)
        return name;
    void **known = table_slot(build->arena, &build->full_names, name_of_identifier(name));
    if (!*known) {
        String full = find_full_name(build, string_copy(build->arena, name));
        *known = arena_copy(build->arena, &full, sizeof full);
    }
    return *(const String *)*known;
}

void search_unit(Node *node)
{
    Search search = { .inquiry = &node->search, .request = node->build->request };
    node->record = NULL;
    node->origin = find_unit(node, &search);
    node->file = search.best;
    node->profile = profile_of(node);
    if (node->origin == ORIGIN_NOWHERE && !node->search.is_incomplete && node != node->build->main)
        node->precompiled = find_precompiled(node);
    node->is_located = true;
}

/* A package has the same include path whoever uses it: the folders that FPC's own build gives it on Linux. */
static void add_package_folders(const Node *node, Arena *arena, StringList *folders)
{
    String rest = node->file.value;
    string_split(&rest, '/');
    String package = string_split(&rest, '/');
    const char *const places[] = { "", "linux", "unix", "inc", node->build->target->machine.cpu, "base", "dummy" };
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        String folder = string_format(arena, PACKAGES_MOUNT "/%.*s/src/%s", STRING_ARGUMENTS(package), places[i]);
        add_folder(arena, folders, path_clean(arena, folder));
    }
}

static StringList include_folders(const Node *node, Arena *arena, String from, const StringList *directive_folders)
{
    StringList folders = { 0 };
    String own = path_folder(node->file.value);
    add_folder(arena, &folders, path_folder(from));
    if (node->origin == ORIGIN_PROJECT)
        add_folder(arena, &folders, STRING(""));
    VECTOR_EACH (folder, directive_folders)
        add_folder(arena, &folders, path_join(arena, own, *folder));
    if (node->origin == ORIGIN_PACKAGE)
        add_package_folders(node, arena, &folders);
    else
        add_folders(node->build, arena, &folders, &node->profile->flags->paths[PATH_INCLUDES]);
    add_folder(arena, &folders, own);
    return folders;
}

static bool is_linked(String file)
{
    return string_equal_folded(path_extension(file), STRING(".o")) ||
           string_equal_folded(path_extension(file), STRING(".a"));
}

Input search_include(Node *node, String from, String written, const StringList *directive_folders)
{
    static const char *const extensions[] = { "", ".inc", ".pp", ".pas" };
    Search search = { .inquiry = &node->parsed->inquiry, .request = node->build->request };
    Arena *arena = search.inquiry->arena;
    StringList folders = include_folders(node, arena, from, directive_folders);
    written = path_clean(arena, written);
    if (node->origin == ORIGIN_PROJECT && is_linked(written)) {
        const BuildOptions *options = node->build->request->options;
        add_folders(node->build, arena, &folders, &options->paths[PATH_OBJECTS]);
        add_folders(node->build, arena, &folders, &options->paths[PATH_LIBRARIES]);
    }
    for (size_t i = 0; i < (path_extension(written).length ? 1 : COUNT_OF(extensions)); i++)
        VECTOR_EACH (folder, &folders)
            try_file(&search, *folder, written, extensions[i]);
    return search.met_unknown ? (Input){ .answer = ANSWER_UNKNOWN } : search.best;
}

static StringList library_folders(Build *build)
{
    StringList folders = { 0 };
    add_folder(build->arena, &folders, STRING(""));
    add_folder(build->arena, &folders, path_folder(build->main->file.value));
    VECTOR_EACH (node, &build->order) {
        AtomList named =
            object_read_all(build->arena, &(*node)->record->object, name_of_bytes(STRING(ATOM_LIBRARY_FOLDER)));
        VECTOR_EACH (atom, &named)
            add_folder(build->arena, &folders,
                       path_join(build->arena, path_folder((*node)->file.value), atom->library));
    }
    add_folders(build, build->arena, &folders, &build->request->options->paths[PATH_LIBRARIES]);
    add_folders(build, build->arena, &folders, &build->request->options->paths[PATH_OBJECTS]);
    return folders;
}

Input search_library(Build *build, String shared, String archive)
{
    Search search = { .inquiry = &build->main->search, .request = build->request };
    StringList folders = library_folders(build);
    VECTOR_EACH (folder, &folders) {
        if (shared.length)
            try_file(&search, *folder, shared, "");
        try_file(&search, *folder, archive, "");
    }
    return search.best;
}
