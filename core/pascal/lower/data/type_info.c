#include "core/pascal/lower/data/type_info.h"

TypeInfoKind type_info_kind(const Type *type)
{
    static const TypeInfoKind kinds[TYPE_STRING_CONSTANT + 1] = { [TYPE_BOOLEAN] = KIND_BOOLEAN,
                                                                  [TYPE_ENUM] = KIND_ENUMERATION,
                                                                  [TYPE_REAL] = KIND_FLOAT,
                                                                  [TYPE_POINTER] = KIND_POINTER,
                                                                  [TYPE_SET] = KIND_SET,
                                                                  [TYPE_SHORT_STRING] = KIND_SHORT_STRING,
                                                                  [TYPE_ANSI_STRING] = KIND_ANSI_STRING,
                                                                  [TYPE_UNICODE_STRING] = KIND_UNICODE_STRING,
                                                                  [TYPE_ARRAY] = KIND_ARRAY,
                                                                  [TYPE_OPEN_ARRAY] = KIND_ARRAY,
                                                                  [TYPE_DYNAMIC_ARRAY] = KIND_DYNAMIC_ARRAY,
                                                                  [TYPE_RECORD] = KIND_RECORD,
                                                                  [TYPE_OBJECT] = KIND_OBJECT,
                                                                  [TYPE_CLASS] = KIND_CLASS,
                                                                  [TYPE_HELPER] = KIND_HELPER,
                                                                  [TYPE_CLASS_REFERENCE] = KIND_CLASS_REFERENCE,
                                                                  [TYPE_VARIANT] = KIND_VARIANT };
    switch (type->kind) {
    case TYPE_INTEGER:
        return type->size < 8 ? KIND_INTEGER : type_has(type, TYPE_IS_SIGNED) ? KIND_INT64 : KIND_QWORD;
    case TYPE_CHAR:
        return type->size == 1 ? KIND_CHAR : KIND_WIDE_CHAR;
    case TYPE_INTERFACE:
        return type->structure->is_corba ? KIND_RAW_INTERFACE : KIND_INTERFACE;
    case TYPE_PROCEDURE:
        return type->signature->context == CONTEXT_SELF ? KIND_METHOD : KIND_PROCEDURE;
    default:
        return kinds[type->kind];
    }
}

String qualified_type_name(Emitter *emitter, const Type *type)
{
    if (!type->structure || !type->structure->outer || !type->name.length)
        return type->name;
    String outer = qualified_type_name(emitter, type->structure->outer);
    return string_format(emitter->scratch, "%.*s.%.*s", STRING_ARGUMENTS(outer), STRING_ARGUMENTS(type->name));
}

Writer type_info_start(Emitter *emitter, Name name, const Type *type)
{
    Writer writer = writer_start(emitter);
    write_address(&writer, (StaticAddress){ name, emitter->word_bytes });
    write_integer(&writer, type_info_kind(type), 1);
    write_short_string(&writer, type->name);
    writer_align_if_required(&writer, sizeof(int64_t)); /* the data may hold 64-bit bounds */
    return writer;
}

void write_reference_to(Writer *writer, StaticAddress information)
{
    writer_align_if_required(writer, writer->emitter->word_bytes);
    write_symbol(writer, information.symbol);
}

void write_type_reference(Writer *writer, const Type *type)
{
    write_reference_to(writer,
                       type && type->kind != TYPE_VOID ? type_info(writer->emitter, type) : (StaticAddress){ 0 });
}

void write_unit_name(Writer *writer, const Type *type)
{
    write_short_string(writer, (type->module ? type->module : writer->emitter->system)->name);
}

/* ---- The data of each kind */

/* A TOrdType. What follows it is a variant part that has 64-bit bounds among its variants. */
static void write_ordinal_type(Writer *writer, uint64_t size, bool is_signed)
{
    write_integer(writer, 2 * __builtin_ctzll(size) + !is_signed, 1);
    writer_align_if_required(writer, sizeof(int64_t));
}

static void write_ordinal_data(Writer *writer, const Type *type)
{
    uint32_t bound_size = type->size == 8 ? 8 : 4;
    bool is_c_boolean = type_has(type, TYPE_IS_C_BOOLEAN);
    Ordinal largest = ((Ordinal)1 << (8 * bound_size - 1)) - 1;
    write_ordinal_type(writer, type->size, type->kind == TYPE_ENUM ? type->low < 0 : type_has(type, TYPE_IS_SIGNED));
    write_integer(writer, is_c_boolean ? -largest - 1 : type->low, bound_size);
    write_integer(writer, is_c_boolean ? largest : type->high, bound_size);
}

static void write_enumeration_data(Writer *writer, const Type *type)
{
    write_ordinal_data(writer, type);
    write_type_reference(writer, type->base ? type_root(type) : NULL);
    VECTOR_EACH (symbol, &type->values->symbols) {
        Ordinal value = (*symbol)->value->constant.ordinal;
        if (value >= type->low && value <= type->high)
            write_short_string(writer, (*symbol)->text);
    }
    write_unit_name(writer, type);
    write_integer(writer, 0, 1);
}

static void write_set_data(Writer *writer, const Type *type)
{
    write_ordinal_type(writer, type->size == 2 || type->size == 4 ? type->size : 1, false);
    write_word(writer, type->size);
    write_type_reference(writer, type->element);
}

/* Arrays inside an array are its further dimensions. */
static void write_array_data(Writer *writer, const Type *type)
{
    int64_t count = 1;
    uint32_t dimensions = 0;
    const Type *element = type;
    do {
        count *= (int64_t)(element->high - element->low + 1);
        dimensions++;
        element = element->element;
    } while (element->kind == TYPE_ARRAY);
    write_word(writer, type->size);
    write_word(writer, count);
    write_type_reference(writer, element);
    write_integer(writer, dimensions, 1);
    for (const Type *dimension = type; dimension != element; dimension = dimension->element)
        write_type_reference(writer, dimension->index);
}

/* It has no size and no count, and one dimension without a type. */
static void write_open_array_data(Writer *writer, const Type *type)
{
    write_word(writer, 0);
    write_word(writer, 0);
    write_type_reference(writer, type->element);
    write_integer(writer, 1, 1);
    write_word(writer, 0);
}

/* The VarType that holds the same bytes, or -1. */
static int32_t variant_type_code(const Type *type)
{
    enum {
        VAR_SINGLE = 4,
        VAR_DOUBLE,
        VAR_CURRENCY,
        VAR_DATE,
        VAR_BOOLEAN = 11,
        VAR_VARIANT,

        VAR_STRING = 256,
        VAR_UNICODE_STRING = 258
    };
    static const int32_t signed_codes[] = { 16, 2, 3, 20 }, unsigned_codes[] = { 17, 18, 19, 21 };
    static const int32_t real_codes[] = { VAR_SINGLE, VAR_DOUBLE, -1, -1, VAR_CURRENCY };
    switch (type->kind) {
    case TYPE_INTEGER:
        return (type_has(type, TYPE_IS_SIGNED) ? signed_codes : unsigned_codes)[__builtin_ctzll(type->size)];
    case TYPE_BOOLEAN:
        return VAR_BOOLEAN;
    case TYPE_REAL:
        return string_equal(type->name, STRING("TDateTime")) ? VAR_DATE : real_codes[type->real];
    case TYPE_ANSI_STRING:
        return VAR_STRING;
    case TYPE_UNICODE_STRING:
        return VAR_UNICODE_STRING;
    case TYPE_VARIANT:
        return VAR_VARIANT;

    default:
        return -1;
    }
}

static void write_dynamic_array_data(Writer *writer, const Type *type)
{
    write_word(writer, type->element->size);
    write_type_reference(writer, type->element);
    write_integer(writer, variant_type_code(type->element), 4);
    write_type_reference(writer, type_is_managed(type->element) ? type->element : NULL);
    write_unit_name(writer, type);
}

static void write_class_data(Writer *writer, const Type *type)
{
    if (type->kind == TYPE_CLASS)
        write_symbol(writer, vmt_name(type));
    write_type_reference(writer, type->structure->parent);
    if (type->kind == TYPE_HELPER)
        write_type_reference(writer, type->structure->extended);
    write_integer(writer, published_property_count(writer->emitter, type), 2);
    write_unit_name(writer, type);
    write_properties(writer, type);
}

static void write_interface_data(Writer *writer, const Type *type)
{
    enum { HAS_GUID = 1, HAS_STRING_GUID = 8 };
    const Structure *structure = type->structure;
    bool has_text = structure->is_corba && structure->guid_text.length;
    write_type_reference(writer, structure->parent);
    write_integer(writer, has_text ? HAS_GUID | HAS_STRING_GUID : structure->has_guid ? HAS_GUID : 0, 1);
    writer_align_if_required(writer, 4);
    buffer_put(&writer->bytes, structure->guid, sizeof structure->guid);
    write_unit_name(writer, type);
    if (structure->is_corba)
        write_short_string(writer, structure->guid_text);
    write_properties(writer, type);
    write_interface_methods(writer, type);
}

static void write_type_data(Writer *writer, const Type *type)
{
    switch (type->kind) {
    case TYPE_INTEGER:
    case TYPE_BOOLEAN:
    case TYPE_CHAR:
        return write_ordinal_data(writer, type);
    case TYPE_ENUM:
        return write_enumeration_data(writer, type);
    case TYPE_REAL:
        return write_integer(writer, type->real, 1);
    case TYPE_SET:
        return write_set_data(writer, type);
    case TYPE_SHORT_STRING:
        return write_integer(writer, type->high, 1);
    case TYPE_ANSI_STRING:
        return write_integer(writer, type->code_page, 2);
    case TYPE_ARRAY:
        return write_array_data(writer, type);
    case TYPE_OPEN_ARRAY:
        return write_open_array_data(writer, type);
    case TYPE_DYNAMIC_ARRAY:
        return write_dynamic_array_data(writer, type);
    case TYPE_RECORD:
    case TYPE_OBJECT:
        return write_record_data(writer, type);
    case TYPE_CLASS:
    case TYPE_HELPER:
        return write_class_data(writer, type);
    case TYPE_INTERFACE:
        return write_interface_data(writer, type);
    case TYPE_POINTER:
    case TYPE_CLASS_REFERENCE:
        return write_type_reference(writer, type->element);
    case TYPE_PROCEDURE:
        return write_procedure_data(writer, type);
    default:
        return;
    }
}

static StaticAddress type_info_address(const Emitter *emitter, const Type *type)
{
    return (StaticAddress){ name_derive(type->link ? type->link : type->identity, "type information"),
                            emitter->word_bytes };
}

StaticAddress emit_type_info(Emitter *emitter, const Type *type)
{
    StaticAddress address = type_info_address(emitter, type);
    if (emitter_claim(emitter, address.symbol)) {
        Writer writer = type_info_start(emitter, address.symbol, type);
        write_type_data(&writer, type);
        writer_finish_table(&writer, address.symbol);
    }
    return address;
}

StaticAddress type_info(Emitter *emitter, const Type *type)
{
    return type->kind == TYPE_CLASS && !type->base ? type_info_address(emitter, type) : emit_type_info(emitter, type);
}
