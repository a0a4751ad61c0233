/* startup.c: the tables from which System runs a program. rtl/system/compiler_support.inc declares their layouts. */
#include "core/pascal/lower/data/writer.h"

typedef VECTOR(Name) NameList;

static const IrSignature no_parameters = { 0 };

static void collect_hooks(Emitter *emitter, const PascalStartupUnit *unit, PascalHookKind kind, NameList *names)
{
    VECTOR_EACH (hook, &unit->hooks)
        if (hook->kind == kind)
            VECTOR_PUSH(emitter->scratch, names, hook->symbol);
}

/* Returns a procedure that runs the unit's hooks from kind `first` to `last`, or 0 if there are none. */
static Name hook_runner(Emitter *emitter, const PascalStartupUnit *unit, PascalHookKind first, PascalHookKind last)
{
    NameList names = { 0 };
    for (PascalHookKind kind = first; kind <= last; kind++)
        collect_hooks(emitter, unit, kind, &names);
    if (names.count <= 1)
        return names.count ? names.items[0] : 0;

    Name name = name_derive(names.items[0], "and the following hooks");
    IrBuilder *builder = ir_builder_start(emitter->scratch, emitter->machine, name, &no_parameters);
    VECTOR_EACH (hook, &names)
        ir_call(builder, &no_parameters, ir_symbol(builder, *hook), NULL, 0);
    ir_return(builder, 0);
    emitter_add_function(emitter, ir_builder_finish(builder), unit->name, false);
    return name;
}

static void emit_program_table(Emitter *emitter, const PascalStartupUnit *units, uint32_t unit_count)
{
    Writer entries = writer_start(emitter);
    uint32_t entry_count = 0;
    for (uint32_t i = 0; i < unit_count; i++) {
        bool is_program = i + 1 == unit_count;
        Name initializer = hook_runner(emitter, &units[i], HOOK_SET_UP_VARIABLES,
                                       is_program ? HOOK_CLASS_CONSTRUCTOR : HOOK_INITIALIZATION);
        Name finalizer = hook_runner(emitter, &units[i], HOOK_FINALIZATION, HOOK_RELEASE_VARIABLES);
        if (!initializer && !finalizer && !is_program)
            continue;
        write_symbol(&entries, initializer);
        write_symbol(&entries, finalizer);
        entry_count++;
    }
    Writer program = writer_start(emitter);
    write_symbol(&program, hook_runner(emitter, &units[unit_count - 1], HOOK_INITIALIZATION, HOOK_INITIALIZATION));
    write_word(&program, entry_count);
    write_symbol(&program, writer_finish_anonymous(&entries));
    writer_finish_table(&program, name_of_bytes(STRING("pxx_program")));
}

/* An array, ended by nil, of what the hooks of one kind name. */
static void emit_hook_table(Emitter *emitter, const PascalStartupUnit *units, uint32_t unit_count, PascalHookKind kind,
                            String name)
{
    NameList tables = { 0 };
    for (uint32_t i = 0; i < unit_count; i++)
        collect_hooks(emitter, &units[i], kind, &tables);
    Writer writer = writer_start(emitter);
    VECTOR_EACH (table, &tables)
        write_symbol(&writer, *table);
    write_word(&writer, 0);
    writer_finish_table(&writer, name_of_bytes(name));
}

void pascal_startup_atoms(const PascalOptions *options, const PascalUnit *system, const PascalStartupUnit *units,
                          uint32_t unit_count, Arena *arena, AtomList *atoms)
{
    PascalResult result = { .atoms = *atoms, .diagnostics.arena = arena };
    Emitter emitter = emitter_start(NULL, unit_module(system), arena, arena, &result);
    emitter.options = options;
    emit_program_table(&emitter, units, unit_count);
    emit_hook_table(&emitter, units, unit_count, HOOK_RESOURCE_STRINGS, STRING("pxx_resource_strings"));
    emit_hook_table(&emitter, units, unit_count, HOOK_RESOURCE_FILE, STRING("pxx_resource_files"));
    *atoms = result.atoms;
}
