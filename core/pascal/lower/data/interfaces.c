/* interfaces.c: the table of the interfaces that a class implements, and the thunks that lead to its methods. */
#include "core/pascal/lower/code/routine.h"
#include "core/pascal/lower/data/data.h"

/* System's TInterfaceEntryType. */
typedef enum {
    ENTRY_STANDARD,
    ENTRY_VIRTUAL_METHOD,
    ENTRY_STATIC_METHOD,
    ENTRY_FIELD,
    ENTRY_DELEGATES_TO_CLASS = 3 /* added to the last three */
} EntryKind;

static Name emit_method_slots(Emitter *emitter, const ImplementedInterface *implemented)
{
    if (implemented->delegate)
        return 0;
    Writer writer = writer_start(emitter);
    for (uint32_t slot = 0; slot < implemented->interface->structure->virtuals.count; slot++)
        write_symbol(&writer, emit_interface_thunk(emitter, implemented->methods[slot], implemented->offset));
    write_word(&writer, 0);
    return writer_finish_anonymous(&writer);
}

/* Where the run-time library finds the interface, given an instance. */
static EntryKind write_location(Writer *writer, const ImplementedInterface *implemented)
{
    const Property *delegate = implemented->delegate;
    if (!delegate) {
        write_word(writer, implemented->offset);
        return ENTRY_STANDARD;
    }
    const Routine *getter = delegate->read.routine;
    EntryKind kind = !getter                                      ? ENTRY_FIELD
                     : routine_flags(getter) & ROUTINE_IS_VIRTUAL ? ENTRY_VIRTUAL_METHOD
                                                                  : ENTRY_STATIC_METHOD;
    if (kind == ENTRY_FIELD)
        write_address(writer, accessor_path_address(writer->emitter, &delegate->read));
    else if (kind == ENTRY_VIRTUAL_METHOD)
        write_word(writer, method_offset(writer->emitter->machine, getter));
    else
        write_symbol(writer, routine_link(getter));
    return delegate->symbol.type->kind == TYPE_CLASS ? kind + ENTRY_DELEGATES_TO_CLASS : kind;
}

static StaticAddress emit_guid(Emitter *emitter, const Structure *interface)
{
    if (interface->is_corba)
        return (StaticAddress){ 0 };
    Writer writer = writer_start(emitter);
    buffer_put(&writer.bytes, interface->guid, sizeof interface->guid);
    return (StaticAddress){ writer_finish_anonymous(&writer), 0 };
}

Name emit_interface_table(Emitter *emitter, const Type *class_type)
{
    const Structure *structure = class_type->structure;
    if (!structure->interfaces.count)
        return 0;
    Writer writer = writer_start(emitter);
    write_word(&writer, structure->interfaces.count);
    VECTOR_EACH (implemented, &structure->interfaces) {
        const Structure *interface = implemented->interface->structure;
        String text = interface->is_corba ? interface->guid_text : string_upper(emitter->scratch, interface->guid_text);
        write_address(&writer, indirect_address(emitter, emit_guid(emitter, interface)));
        write_symbol(&writer, emit_method_slots(emitter, implemented));
        EntryKind kind = write_location(&writer, implemented);
        write_address(&writer, indirect_address(emitter, short_literal(emitter, text)));
        write_word(&writer, kind);
    }
    return writer_finish_anonymous(&writer);
}
