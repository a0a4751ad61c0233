/* vmt.c: the VMTs of classes and objects, with the tables of messages and of published methods and fields. */
#include "core/pascal/lower/data/type_info.h"

Name vmt_name(const Type *type)
{
    return name_derive(type_root(type)->link, "vmt");
}

Name method_entry(Emitter *emitter, const Routine *method)
{
    bool is_missing =
        routine_flags(method) & ROUTINE_IS_ABSTRACT || (method->owner && method->owner->kind == TYPE_INTERFACE);
    return routine_link(is_missing ? system_routine(emitter->system, "pxx_abstract_error") : method);
}

typedef enum { METHODS_PUBLISHED, METHODS_BY_NUMBER, METHODS_BY_STRING } MethodTableKind;

static bool belongs_in_table(const Symbol *symbol, MethodTableKind kind)
{
    if (symbol->kind != SYMBOL_ROUTINE)
        return false;
    const Expression *message = symbol_routine(symbol)->message;
    if (kind == METHODS_PUBLISHED)
        return symbol->visibility == VISIBILITY_PUBLISHED;
    return message && (message->type->kind == TYPE_INTEGER) == (kind == METHODS_BY_NUMBER);
}

static String message_text(const Expression *message)
{
    return message->type->kind == TYPE_CHAR ? (String){ (const char *)&message->constant.ordinal, 1 }
                                            : message->constant.text;
}

/* A 32-bit count, then a key and the code for each method. */
static Name emit_method_table(Emitter *emitter, const Type *type, MethodTableKind kind)
{
    const Scope *members = type->structure->members;
    uint32_t count = 0;
    VECTOR_EACH (member, &members->symbols)
        count += belongs_in_table(*member, kind);
    if (!count)
        return 0;
    Writer writer = writer_start(emitter);
    write_integer(&writer, count, 4);
    if (kind != METHODS_PUBLISHED || emitter->machine->requires_alignment)
        writer_align_to_word(&writer);
    VECTOR_EACH (member, &members->symbols) {
        if (!belongs_in_table(*member, kind))
            continue;
        const Routine *method = symbol_routine(*member);
        if (kind == METHODS_BY_NUMBER)
            write_word(&writer, (uint32_t)method->message->constant.ordinal);
        else
            write_address(&writer, short_literal(emitter, kind == METHODS_PUBLISHED ? method->symbol.text
                                                                                    : message_text(method->message)));
        write_symbol(&writer, method_entry(emitter, method));
    }
    return writer_finish_anonymous(&writer);
}

static bool is_published_field(const Variable *field)
{
    return field->symbol.visibility == VISIBILITY_PUBLISHED && field->symbol.type->kind == TYPE_CLASS;
}

/* Counts from 1. */
static uint32_t class_number(Emitter *emitter, TypeList *classes, const Type *type)
{
    for (uint32_t i = 0; i < classes->count; i++)
        if (type_same(classes->items[i], type))
            return i + 1;
    VECTOR_PUSH(emitter->scratch, classes, type);
    return classes->count;
}

static Name emit_class_table(Emitter *emitter, const TypeList *classes)
{
    Writer writer = writer_start(emitter);
    write_integer(&writer, classes->count, 2);
    writer_align_if_required(&writer, emitter->word_bytes);
    VECTOR_EACH (type, classes)
        write_address(&writer, indirect_address(emitter, (StaticAddress){ vmt_name(*type), 0 }));
    return writer_finish_anonymous(&writer);
}

static Name emit_field_table(Emitter *emitter, const Type *type)
{
    TypeList classes = { 0 };
    uint32_t count = 0;
    VECTOR_EACH (field, &type->structure->fields) {
        if (is_published_field(*field)) {
            class_number(emitter, &classes, (*field)->symbol.type);
            count++;
        }
    }
    if (!count)
        return 0;
    Writer writer = writer_start(emitter);
    write_integer(&writer, count, 2);
    writer_align_if_required(&writer, emitter->word_bytes);
    write_symbol(&writer, emit_class_table(emitter, &classes));
    VECTOR_EACH (field, &type->structure->fields) {
        if (!is_published_field(*field))
            continue;
        writer_align_if_required(&writer, emitter->word_bytes);
        write_word(&writer, (*field)->offset);
        write_integer(&writer, class_number(emitter, &classes, (*field)->symbol.type), 2);
        write_short_string(&writer, (*field)->symbol.text);
    }
    return writer_finish_anonymous(&writer);
}

static void write_class_header(Writer *writer, const Type *type)
{
    Emitter *emitter = writer->emitter;
    write_address(writer, short_literal(emitter, qualified_type_name(emitter, type)));
    write_symbol(writer, emit_method_table(emitter, type, METHODS_BY_NUMBER));
    write_symbol(writer, emit_method_table(emitter, type, METHODS_PUBLISHED));
    write_symbol(writer, emit_field_table(emitter, type));
    write_address(writer, emit_type_info(emitter, type));
    write_address(writer, has_own_managed_fields(type) ? emit_field_info(emitter, type) : (StaticAddress){ 0 });
    write_word(writer, 0); /* automation */
    write_symbol(writer, emit_interface_table(emitter, type));
    write_symbol(writer, emit_method_table(emitter, type, METHODS_BY_STRING));
}

static void emit_vmt(Emitter *emitter, const Type *type)
{
    const Structure *structure = type->structure;
    int64_t size = type->kind == TYPE_CLASS ? structure->instance_size : type->size;
    bool has_parent = structure->parent && (type->kind == TYPE_CLASS || structure->parent->structure->has_vmt);
    Writer writer = writer_start(emitter);
    write_word(&writer, size);
    write_word(&writer, -size);
    write_address(&writer,
                  indirect_address(emitter, (StaticAddress){ has_parent ? vmt_name(structure->parent) : 0, 0 }));
    if (type->kind == TYPE_CLASS)
        write_class_header(&writer, type);
    VECTOR_EACH (method, &structure->virtuals)
        write_symbol(&writer, method_entry(emitter, *method));
    write_word(&writer, 0);
    writer_finish(&writer, vmt_name(type), SECTION_CONSTANT)->text =
        string_format(emitter->arena, "VMT of %.*s", STRING_ARGUMENTS(type->name));
}

void emit_declared_type(Emitter *emitter, const Type *type)
{
    if (type->base || type_has(type, TYPE_IS_GENERIC))
        return;
    if (type->kind == TYPE_CLASS || (type->kind == TYPE_OBJECT && type->structure->has_vmt))
        emit_vmt(emitter, type);
    if ((type->kind == TYPE_RECORD || type->kind == TYPE_OBJECT) && type_is_managed(type))
        emit_field_info(emitter, type);
}
