/* variables.c: static and thread variables, typed constants and resource strings. */
#include "core/pascal/lower/code/routine.h"
#include "core/pascal/lower/debug/debug.h"
#include "core/pascal/lower/linkage.h"

enum { LARGEST_VARIABLE_ALIGNMENT = 16 };

StaticAddress variable_address(const Emitter *emitter, const Variable *variable)
{
    /* A resource string's current value follows its name. */
    return (StaticAddress){ variable->link, variable->flags & VARIABLE_IS_RESOURCE_STRING ? emitter->word_bytes : 0 };
}

/* FPC aligns a variable by its size too, and programs that use SSE rely on that. */
static uint32_t variable_alignment(const Type *type)
{
    uint32_t alignment = MAXIMUM(type->alignment, 1);
    while (alignment < LARGEST_VARIABLE_ALIGNMENT && alignment < type->size)
        alignment *= 2;
    return alignment;
}

static uint32_t resource_string_hash(String text)
{
    uint32_t hash = elf_hash(text); /* which translation files hold */
    return hash ? hash : UINT32_MAX;
}

static void emit_resource_string(Emitter *emitter, const Variable *variable)
{
    String name = string_format(emitter->scratch, "%.*s.%.*s", STRING_ARGUMENTS(emitter->module->name),
                                STRING_ARGUMENTS(variable->symbol.text));
    const Constant *value = &variable->initial->constant;
    StaticAddress text = ansi_literal(emitter, value->text, value->code_page);
    Writer writer = writer_start(emitter);
    write_address(&writer, ansi_literal(emitter, string_lower(emitter->scratch, name), CODE_PAGE_SYSTEM));
    write_address(&writer, text);
    write_address(&writer, text);
    write_word(&writer, resource_string_hash(value->text));
    writer_finish(&writer, variable->link, SECTION_DATA);
}

static void emit_variable(Emitter *emitter, const Variable *variable)
{
    const Type *type = variable->symbol.type;
    AtomList *atoms = &emitter->result->atoms;
    if (variable->initial) {
        Writer writer = writer_start(emitter);
        write_value(&writer, variable->initial, type, variable->link);
        writer_finish(&writer, variable->link,
                      variable->flags & VARIABLE_IS_READ_ONLY ? SECTION_CONSTANT : SECTION_DATA);
    } else {
        AtomSection section = variable->storage == STORAGE_THREAD ? SECTION_THREAD : SECTION_ZERO;
        VECTOR_PUSH(emitter->arena, atoms, (Atom){ .name = variable->link, .section = section, .size = type->size });
    }
    VECTOR_LAST(atoms).alignment = MAXIMUM(variable_alignment(type), variable->least_alignment);
    VECTOR_LAST(atoms).text =
        string_copy(emitter->arena, variable->flags & VARIABLE_IS_PUBLIC ? variable->link_text : variable->symbol.text);
    if (emitter->describes && variable->storage == STORAGE_STATIC) {
        uint32_t index = atoms->count - 1;
        Atom atom = atoms->items[index]; /* describing its type moves the list */
        describe_static_variable(emitter, variable, &atom);
        atoms->items[index] = atom;
    }
}

/* What may be missing cannot be copied into the executable, so it goes without a size, as a routine does. */
static void emit_external_variable(Emitter *emitter, const Variable *variable)
{
    bool is_weak = variable->flags & VARIABLE_IS_WEAK;
    emitter_add_external(emitter, (Atom){ .name = variable->link,
                                          .text = variable->link_text,
                                          .library = variable->library,
                                          .size = is_weak ? 0 : MAXIMUM(variable->symbol.type->size, 1U),
                                          .is_weak = is_weak });
}

void emit_variables(Emitter *emitter, Name owner, const VariableList *variables)
{
    Writer resource_strings = writer_start(emitter);
    VariableList managed = { 0 };
    VECTOR_EACH (each, variables) {
        Variable *variable = *each;
        if (variable_has_slot(emitter, variable))
            emitter_add_slot(emitter, variable->link);
        if (variable->flags & VARIABLE_IS_RESOURCE_STRING) {
            emit_resource_string(emitter, variable);
            write_symbol(&resource_strings, variable->link);
        } else if (variable->storage == STORAGE_EXTERNAL) {
            emit_external_variable(emitter, variable);
        } else if (variable->storage != STORAGE_ALIAS) {
            emit_variable(emitter, variable);
            if (variable->storage == STORAGE_STATIC && type_is_managed(variable->symbol.type) &&
                !(variable->flags & VARIABLE_IS_READ_ONLY))
                VECTOR_PUSH(emitter->scratch, &managed, variable);
        }
    }
    if (resource_strings.bytes.length) {
        write_word(&resource_strings, 0);
        emitter_add_hook(emitter, HOOK_RESOURCE_STRINGS, writer_finish_anonymous(&resource_strings));
    }
    if (managed.count)
        emit_variable_hooks(emitter, owner, &managed);
}
