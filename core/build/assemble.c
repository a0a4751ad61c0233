#include "core/backend/backend.h"
#include "core/build/path.h"
#include "core/build/state.h"

typedef struct {
    ArtifactKind kind;
    const char *entry;
    Bytes (*link)(Arena *arena, const LinkRequest *request, Diagnostics *diagnostics);
} Product;

static Product choose_product(const Build *build)
{
    if (build->request->options->makes_object)
        return (Product){ ARTIFACT_OBJECT, "pxx_init", link_relocatable };
    if (pascal_unit_kind(build->main->parsed->unit) == PASCAL_LIBRARY)
        return (Product){ ARTIFACT_LIBRARY, "pxx_load_library", link_shared_library };
    return (Product){ build->target->link.board ? ARTIFACT_IMAGE_ELF : ARTIFACT_EXECUTABLE, BACKEND_ENTRY_SYMBOL,
                      link_executable };
}

static LinkInput make_startup_input(Build *build)
{
    Arena *arena = build->arena;
    /* The last is taken for the program. A unit or a library has an empty one. */
    uint32_t count = build->order.count + (pascal_unit_kind(build->main->parsed->unit) != PASCAL_PROGRAM);
    PascalStartupUnit *units = ARENA_ARRAY(arena, PascalStartupUnit, count);
    for (uint32_t i = 0; i < build->order.count; i++)
        units[i] = (PascalStartupUnit){ build->order.items[i]->name, build->order.items[i]->record->effects.hooks };
    AtomList atoms = { 0 };
    backend_add_stubs(arena, build->target, &atoms);
    pascal_startup_atoms(&build->profiles[ORIGIN_PROJECT].options, build->system->parsed->unit, units, count, arena,
                         &atoms);
    LinkInput input = { .name = STRING("the start-up code") };
    ASSERT(object_open(object_write(arena, atoms.items, atoms.count), &input.object));
    return input;
}

typedef struct {
    LinkArchives archives;
    Build *build;
    Diagnostics *diagnostics;
} ArchiveFinder;

static bool find_archive(LinkArchives *archives, String shared, String archive, Bytes *contents)
{
    ArchiveFinder *finder = (ArchiveFinder *)archives;
    Build *build = finder->build;
    Input file = search_library(build, shared, archive);
    if (file.answer == ANSWER_MISSING || !string_equal(path_base(file.name), path_base(archive)))
        return false;
    if (file.answer == ANSWER_REFUSED) {
        String message = string_format(build->arena, "Cannot use \"%.*s\": %.*s", STRING_ARGUMENTS(archive),
                                       STRING_ARGUMENTS(file.value));
        diagnostics_add(finder->diagnostics, (Diagnostic){ .severity = SEVERITY_ERROR, .message = message });
        return false;
    }
    bool is_read = build->request->view->read(build->request->view, &file, build->arena, contents);
    build->main->search.is_incomplete |= !is_read;
    return is_read;
}

static Bytes link_units(Build *build, Product product, Diagnostics *diagnostics)
{
    build_progress(build, PHASE_LINK, 0, 0);
    const BuildOptions *options = build->request->options;
    LinkInput *inputs = ARENA_ARRAY(build->arena, LinkInput, build->order.count + 1);
    inputs[0] = make_startup_input(build);
    for (uint32_t i = 0; i < build->order.count; i++) {
        const Node *node = build->order.items[i];
        inputs[i + 1] = (LinkInput){ node->name, node->record->object, .exports = node->origin == ORIGIN_PROJECT,
                                     .is_library = node->origin != ORIGIN_PROJECT };
    }
    ArchiveFinder finder = { { find_archive }, build, diagnostics };
    LinkRequest request = {
        .options = options->link,
        .archives = &finder.archives,
        .target = &build->target->link,
        .inputs = inputs,
        .input_count = build->order.count + 1,
        .entry = name_of_bytes(string_from(product.entry)),
        .is_position_independent = build->is_position_independent,
        .symbol_table = options->pascal.debug_info && !options->strip,
        .pool = build->pool,
    };
    return product.link(build->arena, &request, diagnostics);
}

static Bytes pack_runtime(Build *build)
{
    RuntimeUnit *units = ARENA_ARRAY(build->arena, RuntimeUnit, build->order.count);
    for (uint32_t i = 0; i < build->order.count; i++) {
        UnitRecord record = *build->order.items[i]->record;
        record.effects.diagnostics = (Diagnostics){ 0 }; /* not for the library's users */
        units[i] = (RuntimeUnit){ build->order.items[i]->name, record_write(build->arena, &record) };
    }
    return runtime_write(build->arena, units, build->order.count);
}

static void add_artifact(Build *build, Artifacts *artifacts, ArtifactKind kind, Bytes contents)
{
    VECTOR_PUSH(build->arena, artifacts, (Artifact){ build->target, kind, contents });
}

void assemble(Build *build, Artifacts *artifacts, Diagnostics *diagnostics)
{
    const BuildOptions *options = build->request->options;
    if (!build->main) {
        add_artifact(build, artifacts, ARTIFACT_RUNTIME, pack_runtime(build));
        return;
    }
    if (options->skip_linking || (pascal_unit_kind(build->main->parsed->unit) == PASCAL_UNIT && !options->makes_object))
        return;
    Product product = choose_product(build);
    Bytes linked = link_units(build, product, diagnostics);
    if (diagnostics->error_count)
        return;
    if (product.kind == ARTIFACT_IMAGE_ELF)
        add_artifact(build, artifacts, ARTIFACT_IMAGE,
                     link_flash_image(build->arena, build->target->link.board, linked));
    add_artifact(build, artifacts, product.kind, linked);
}
