#include "core/backend/backend.h"
#include "core/build/state.h"

static LinkInput make_startup_input(Build *build)
{
    Arena *arena = build->arena;
    PascalStartupUnit *units = ARENA_ARRAY(arena, PascalStartupUnit, build->order.count);
    for (uint32_t i = 0; i < build->order.count; i++)
        units[i] = (PascalStartupUnit){ build->order.items[i]->name, build->order.items[i]->record->effects.hooks };
    AtomList atoms = { 0 };
    backend_add_stubs(arena, build->target, &atoms);
    pascal_startup_atoms(&build->options[ORIGIN_PROJECT], build->system->parsed->unit, units, build->order.count, arena,
                         &atoms);
    LinkInput input = { .name = STRING("the start-up code") };
    ASSERT(object_open(object_write(arena, atoms.items, atoms.count), &input.object));
    return input;
}

Bytes assemble_program(Build *build, Diagnostics *diagnostics)
{
    build_progress(build, PHASE_LINK, 0, 0);
    const BuildOptions *options = build->request->options;
    LinkInput *inputs = ARENA_ARRAY(build->arena, LinkInput, build->order.count + 1);
    inputs[0] = make_startup_input(build);
    for (uint32_t i = 0; i < build->order.count; i++)
        inputs[i + 1] =
            (LinkInput){ .name = build->order.items[i]->name, .object = build->order.items[i]->record->object };
    LinkRequest request = {
        .target = &build->target->link,
        .inputs = inputs,
        .input_count = build->order.count + 1,
        .entry = name_of_bytes(STRING(BACKEND_ENTRY_SYMBOL)),
        .symbol_table = options->pascal.debug_info && !options->strip,
    };
    return link_executable(build->arena, &request, diagnostics);
}

Bytes assemble_runtime(Build *build)
{
    RuntimeUnit *units = ARENA_ARRAY(build->arena, RuntimeUnit, build->order.count);
    for (uint32_t i = 0; i < build->order.count; i++) {
        UnitRecord record = *build->order.items[i]->record;
        record.effects.diagnostics = (Diagnostics){ 0 }; /* not for the library's users */
        units[i] = (RuntimeUnit){ build->order.items[i]->name, record_write(build->arena, &record) };
    }
    return runtime_write(build->arena, units, build->order.count);
}
