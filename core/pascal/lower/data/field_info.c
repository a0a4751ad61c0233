/* field_info.c: the tables of a structure's fields: all of them, or only those that are managed. */
#include "core/pascal/lower/data/type_info.h"

bool has_own_managed_fields(const Type *type)
{
    VECTOR_EACH (field, &type->structure->fields)
        if (type_is_managed((*field)->symbol.type))
            return true;
    return false;
}

/* An object's parent counts as its first field. */
static void write_fields(Writer *writer, const Type *type, bool only_managed)
{
    Emitter *emitter = writer->emitter;
    const Structure *structure = type->structure;
    StaticAddress (*information)(Emitter *, const Type *) = only_managed ? management_info : type_info;
    uint64_t count_offset = writer->bytes.length;
    uint32_t count = 0;
    write_integer(writer, 0, 4);
    if (type->kind == TYPE_OBJECT && structure->parent && (!only_managed || type_is_managed(structure->parent))) {
        write_reference_to(writer, information(emitter, structure->parent));
        write_word(writer, 0);
        count++;
    }
    VECTOR_EACH (field, &structure->fields) {
        if (only_managed && !type_is_managed((*field)->symbol.type))
            continue;
        write_reference_to(writer, information(emitter, (*field)->symbol.type));
        write_word(writer, (*field)->offset / (type_has(type, TYPE_IS_BIT_PACKED) ? 8 : 1));
        count++;
    }
    memcpy(writer->bytes.data + count_offset, &count, sizeof count);
}

static Name emit_operator_table(Emitter *emitter, const Structure *structure)
{
    Writer writer = writer_start(emitter);
    for (Management which = 0; which < MANAGE_COUNT; which++)
        write_symbol(&writer, structure->management[which] ? routine_link(structure->management[which]) : 0);
    return writer.relocations.count ? writer_finish_anonymous(&writer) : 0;
}

static void write_initializers(Writer *writer, const Type *type, uint64_t offset);

static void write_field_initializers(Writer *writer, const Type *type, uint64_t offset)
{
    if (type->structure->parent)
        write_field_initializers(writer, type->structure->parent, offset);
    VECTOR_EACH (field, &type->structure->fields)
        write_initializers(writer, (*field)->symbol.type, offset + (*field)->offset);
}

static void write_initializers(Writer *writer, const Type *type, uint64_t offset)
{
    if (!type_is_managed(type))
        return;
    if (type->kind == TYPE_ARRAY) {
        uint32_t before = writer->relocations.count;
        for (uint64_t at = 0; at < type->size && (!at || writer->relocations.count > before); at += type->element->size)
            write_initializers(writer, type->element, offset + at);
    } else if (type->kind == TYPE_RECORD || type->kind == TYPE_OBJECT) {
        write_field_initializers(writer, type, offset);
        if (type->structure->management[MANAGE_INITIALIZE]) {
            write_symbol(writer, routine_link(type->structure->management[MANAGE_INITIALIZE]));
            write_word(writer, offset);
        }
    }
}

/* The Initialize operators that a new, zeroed instance of the class needs, each with its offset. */
static Name emit_initializer_table(Emitter *emitter, const Type *type)
{
    Writer writer = writer_start(emitter);
    write_integer(&writer, 0, 4);
    writer_align_if_required(&writer, emitter->word_bytes);
    write_field_initializers(&writer, type, 0);
    memcpy(writer.bytes.data, &writer.relocations.count, 4);
    return writer.relocations.count ? writer_finish_anonymous(&writer) : 0;
}

static StaticAddress field_info_address(const Emitter *emitter, const Type *type)
{
    return (StaticAddress){ name_derive(type->link, "managed fields"), emitter->word_bytes };
}

StaticAddress emit_field_info(Emitter *emitter, const Type *type)
{
    StaticAddress address = field_info_address(emitter, type);
    if (!emitter_claim(emitter, address.symbol))
        return address;
    Writer writer = type_info_start(emitter, address.symbol, type);
    write_word(&writer, 0); /* tells this table from the full one */
    write_integer(&writer, type->size, 4);
    writer_align_if_required(&writer, emitter->word_bytes);
    write_symbol(&writer, type->kind == TYPE_CLASS ? emit_initializer_table(emitter, type) : 0);
    write_symbol(&writer, emit_operator_table(emitter, type->structure));
    write_fields(&writer, type, true);
    writer_finish_table(&writer, address.symbol);
    return address;
}

StaticAddress management_info(Emitter *emitter, const Type *type)
{
    if (type->kind != TYPE_RECORD && type->kind != TYPE_OBJECT)
        return type_info(emitter, type);
    bool is_declared = type_is_managed(type) && !type->base && !type_has(type, TYPE_IS_LOCAL);
    return is_declared ? field_info_address(emitter, type) : emit_field_info(emitter, type);
}

void write_record_data(Writer *writer, const Type *type)
{
    write_address(writer, management_info(writer->emitter, type));
    write_integer(writer, type->size, 4);
    write_fields(writer, type, false);
}
