/* item.c: compiles one item, from its tokens or declarations to its atoms. */
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/generics/generics.h"
#include "core/pascal/lower/code/routine.h"
#include "core/pascal/lower/data/writer.h"
#include "core/pascal/lower/debug/debug.h"
#include "core/pascal/lower/linkage.h"

static void add_routine_hook(Emitter *emitter, const Routine *routine)
{
    switch (routine->kind) {

    case ROUTINE_INITIALIZATION:
        emitter_add_hook(emitter, HOOK_INITIALIZATION, routine_link(routine));
        break;
    case ROUTINE_FINALIZATION:
        emitter_add_hook(emitter, HOOK_FINALIZATION, routine_link(routine));
        break;
    default:
        break;
    }
}

static void compile_routine(Emitter *emitter, const PascalItem *item)
{
    const Body *body = parse_routine_body(item->routine, emitter->scratch, emitter->result);
    if (!body || pascal_unit_failed(item_unit(item)))
        return;
    if (item->specialization && item == &item->specialization->item)
        item_request_parts(item, emitter->result);
    emit_body(emitter, body);
    add_routine_hook(emitter, item->routine);
    emit_aliases(emitter, item->routine);
}

/* Each file is its size in a word, then its bytes. */
static void emit_resource_files(Emitter *emitter, const PascalUnit *unit)
{
    VECTOR_EACH (contents, &pascal_unit_link_requests(unit)->resources) {
        Writer writer = writer_start(emitter);
        write_word(&writer, (int64_t)contents->length);
        buffer_put_bytes(&writer.bytes, *contents);
        emitter_add_hook(emitter, HOOK_RESOURCE_FILE, writer_finish_anonymous(&writer));
    }
}

/* Class constructors and destructors run in the order of their types, wherever their bodies stand. */
static void add_class_hooks(Emitter *emitter, const Type *type)
{
    const Structure *structure = type->structure;
    if (!structure || structure->members->owner != type)
        return;
    if (structure->class_constructor)
        emitter_add_hook(emitter, HOOK_CLASS_CONSTRUCTOR, routine_link(structure->class_constructor));
    if (structure->class_destructor)
        emitter_add_hook(emitter, HOOK_CLASS_DESTRUCTOR, routine_link(structure->class_destructor));
}

static void compile_data(Emitter *emitter, const PascalItem *item)
{
    if (item->kind == ITEM_SPECIALIZATION)
        item_request_parts(item, emitter->result);
    if (pascal_unit_failed(item_unit(item)))
        return;
    emit_variables(emitter, name_combine(item->module->link, item->name), &item->data->variables);
    if (item->kind == ITEM_UNIT_DATA)
        emit_resource_files(emitter, item_unit(item));
    VECTOR_EACH (type, &item->data->types) {
        emit_declared_type(emitter, *type);
        describe_declared_type(emitter, *type);
        add_class_hooks(emitter, *type);
    }
    emit_linkage(emitter, item->data);
}

void pascal_compile_item(PascalSession *session, const PascalItem *item, Arena *scratch, Arena *arena,
                         PascalResult *result)
{
    arena_reset(scratch);
    *result = (PascalResult){ .diagnostics.arena = arena };
    Emitter emitter = emitter_start(session, item->module, scratch, arena, result);
    if (item->kind == ITEM_ROUTINE)
        compile_routine(&emitter, item);
    else
        compile_data(&emitter, item);
}
