#include "core/backend/backend.h"
#include "core/build/state.h"

/* The routine that a C program calls to initialise the units in a relocatable object. */
#define OBJECT_ENTRY_SYMBOL "pxx_init"

static LinkInput make_startup_input(Build *build)
{
    Arena *arena = build->arena;
    /* The last is taken for the program. An object made from a unit has an empty one. */
    uint32_t count = build->order.count + (pascal_unit_kind(build->main->parsed->unit) == PASCAL_UNIT);
    PascalStartupUnit *units = ARENA_ARRAY(arena, PascalStartupUnit, count);
    for (uint32_t i = 0; i < build->order.count; i++)
        units[i] = (PascalStartupUnit){ build->order.items[i]->name, build->order.items[i]->record->effects.hooks };
    AtomList atoms = { 0 };
    backend_add_stubs(arena, build->target, &atoms);
    pascal_startup_atoms(&build->options[ORIGIN_PROJECT], build->system->parsed->unit, units, count, arena, &atoms);
    LinkInput input = { .name = STRING("the start-up code") };
    ASSERT(object_open(object_write(arena, atoms.items, atoms.count), &input.object));
    return input;
}

static Bytes link_units(Build *build, Diagnostics *diagnostics)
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
    LinkRequest request = {
        .target = &build->target->link,
        .inputs = inputs,
        .input_count = build->order.count + 1,
        .entry = name_of_bytes(options->makes_object ? STRING(OBJECT_ENTRY_SYMBOL) : STRING(BACKEND_ENTRY_SYMBOL)),
        .symbol_table = options->pascal.debug_info && !options->strip,
        .pool = build->pool,
    };
    return (options->makes_object ? link_relocatable : link_executable)(build->arena, &request, diagnostics);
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
    Bytes linked = link_units(build, diagnostics);
    const LinkBoard *board = options->makes_object ? NULL : build->target->link.board;
    if (diagnostics->error_count)
        return;
    if (board)
        add_artifact(build, artifacts, ARTIFACT_IMAGE, link_flash_image(build->arena, board, linked));
    ArtifactKind kind = board ? ARTIFACT_IMAGE_ELF : options->makes_object ? ARTIFACT_OBJECT : ARTIFACT_EXECUTABLE;
    add_artifact(build, artifacts, kind, linked);
}
