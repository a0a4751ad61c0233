#include "core/pascal/lower/linkage.h"

#include "core/base/buffer.h"

bool routine_has_slot(const Emitter *emitter, const Routine *routine)
{
    return routine_flags(routine) & (emitter->options->position_independent ? ROUTINE_IS_EXTERNAL : ROUTINE_IS_WEAK);
}

bool variable_has_slot(const Emitter *emitter, const Variable *variable)
{
    bool is_shared = variable->storage == STORAGE_EXTERNAL ||
                     (variable->storage == STORAGE_STATIC && variable->flags & VARIABLE_IS_PUBLIC);
    return variable->flags & VARIABLE_IS_WEAK || (is_shared && emitter->options->position_independent);
}

static void emit_external_routine(Emitter *emitter, const Routine *routine)
{
    const Definition *definition = routine_definition(routine);
    emitter_add_external(
        emitter, (Atom){ .name = routine_link(routine),
                         .text = routine_link_text(routine),
                         .library = definition && definition->library.length ? definition->library : routine->library,
                         .is_weak = routine_flags(routine) & ROUTINE_IS_WEAK });
    if (routine_has_slot(emitter, routine))
        emitter_add_slot(emitter, routine_link(routine));
}

/* Returns the atom's name, and sets `text` to what it is exported as unless the clause says otherwise. */
static Name exported_link(const Symbol *symbol, String *text)
{
    if (symbol->kind == SYMBOL_VARIABLE) {
        *text = ((const Variable *)symbol)->link_text;
        return ((const Variable *)symbol)->link;
    }
    const Routine *routine = (const Routine *)symbol;
    bool has_public_name = routine_flags(routine) & ROUTINE_IS_PUBLIC && routine_link_text(routine).length;
    *text = has_public_name ? routine_link_text(routine) : symbol->text;
    return routine_link(routine);
}

static void emit_exports(Emitter *emitter, const DeclaredData *data)
{
    Buffer texts = { .arena = emitter->arena };
    VECTOR(Relocation) relocations = { 0 };
    VECTOR_EACH (exported, &data->exports) {
        String text;
        Relocation entry = { exported_link(exported->symbol, &text), 0, (uint32_t)texts.length, RELOCATION_KEEP };
        VECTOR_PUSH(emitter->arena, &relocations, entry);
        buffer_put_bytes(&texts, exported->text.length ? exported->text : text);
        buffer_put_u8(&texts, 0);
    }
    VECTOR_PUSH(emitter->arena, &emitter->result->atoms,
                (Atom){ .name = name_of_bytes(STRING(ATOM_EXPORTS)),
                        .section = SECTION_EXTERNAL,
                        .size = texts.length,
                        .contents = buffer_bytes(&texts),
                        .relocations = relocations.items,
                        .relocation_count = relocations.count });
}

void emit_aliases(Emitter *emitter, const Routine *routine)
{
    VECTOR_EACH (text, &routine_definition(routine)->aliases) {
        Relocation target = { routine_link(routine), 0, 0, RELOCATION_ALIAS };
        VECTOR_PUSH(emitter->arena, &emitter->result->atoms,
                    (Atom){ .name = name_of_bytes(*text),
                            .text = string_copy(emitter->arena, *text),
                            .section = SECTION_CODE,
                            .alignment = 1,
                            .relocations = arena_copy(emitter->arena, &target, sizeof target),
                            .relocation_count = 1 });
    }
}

void emit_linkage(Emitter *emitter, const DeclaredData *data)
{
    VECTOR_EACH (routine, &data->externals)
        emit_external_routine(emitter, *routine);
    if (data->exports.count)
        emit_exports(emitter, data);
}
