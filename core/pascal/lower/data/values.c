/* values.c: the bytes of constants and of initial values. */
#include "core/pascal/lower/data/data.h"

#include <float.h>

_Static_assert(LDBL_MANT_DIG == 64, "an Extended constant is written as the host's long double");

enum { EXTENDED_BYTES = 10, SET_CONSTANT_BYTES = 32 };

StaticAddress constant_pointer(Emitter *emitter, const Expression *constant)
{
    const Type *type = constant->type;
    const Constant *value = &constant->constant;
    switch (type->kind) {
    case TYPE_ANSI_STRING: {
        bool is_declared = type->code_page != CODE_PAGE_SYSTEM && type->code_page != CODE_PAGE_NONE;
        return ansi_literal(emitter, value->text, is_declared ? type->code_page : value->code_page);
    }
    case TYPE_UNICODE_STRING:
        return unicode_literal(emitter, value->text);
    default:
        if (value->is_text)
            return characters_literal(emitter, value->text, type->element && type->element->size == 2 ? 2 : 1);
        return (StaticAddress){ 0, (int64_t)value->ordinal };
    }
}

void set_constant_bytes(const Type *type, const uint8_t *set, uint8_t *bytes)
{
    for (uint64_t i = 0, from = type->set_origin / 8; i < type->size; i++, from++)
        bytes[i] = from < SET_CONSTANT_BYTES ? set[from] : 0;
}

/* ---- Addresses */

static StaticAddress static_pointer(Emitter *emitter, const Expression *value);

static StaticAddress static_place(Emitter *emitter, const Expression *place)
{
    StaticAddress address;
    switch (place->kind) {
    case EXPRESSION_VARIABLE:
        return variable_address(emitter, place->variable);
    case EXPRESSION_FIELD:
        address = place->left->type->kind == TYPE_CLASS ? static_pointer(emitter, place->left)
                                                        : static_place(emitter, place->left);
        address.offset += place->variable->offset / (type_has(place->left->type, TYPE_IS_BIT_PACKED) ? 8 : 1);
        return address;
    case EXPRESSION_INDEX:
        address = static_place(emitter, place->left);
        address.offset += (place->right->constant.ordinal - place->left->type->low) * place->type->size;
        return address;
    case EXPRESSION_DEREFERENCE:
        return static_pointer(emitter, place->left);
    case EXPRESSION_CONVERT:
        return static_place(emitter, place->left);
    default:
        return constant_in_memory(emitter, place, place->type);
    }
}

static StaticAddress static_pointer(Emitter *emitter, const Expression *value)
{
    switch (value->kind) {
    case EXPRESSION_CONSTANT:
        return constant_pointer(emitter, value);
    case EXPRESSION_ADDRESS:
        return static_place(emitter, value->left);
    case EXPRESSION_ROUTINE:
        return (StaticAddress){ method_entry(emitter, value->call->routine), 0 };
    case EXPRESSION_PRIMITIVE: /* the address of a label, as in code */
        return (StaticAddress){ routine_link(value->label->body->routine), 0 };
    case EXPRESSION_CLASS:
        return (StaticAddress){ vmt_name(value->named), 0 };
    case EXPRESSION_TYPE_INFO:
        return type_info(emitter, value->named);
    case EXPRESSION_CONVERT:
        return static_pointer(emitter, value->left);
    case EXPRESSION_VARIABLE: /* a resource string */
        return static_pointer(emitter, value->variable->initial);
    case EXPRESSION_BINARY: {
        StaticAddress left = static_pointer(emitter, value->left), right = static_pointer(emitter, value->right);
        if (value->operation == OPERATOR_SUBTRACT)
            return (StaticAddress){ right.symbol ? 0 : left.symbol, left.offset - right.offset };
        return (StaticAddress){ left.symbol ? left.symbol : right.symbol, left.offset + right.offset };
    }
    default:
        UNREACHABLE();
    }
}

/* ---- Values. The bytes have been zeroed, and each function fills in those at `offset`. */

typedef struct {
    Writer *writer;
    Name owner;
    uint32_t array_count;
} Filler;

static void fill(Filler *filler, uint64_t offset, const Expression *value, const Type *type);

static void fill_real(char *bytes, const Constant *constant, const Type *type)
{
    float single = (float)constant->real;
    double wide = (double)constant->real;
    if (type->real == REAL_SINGLE)
        memcpy(bytes, &single, sizeof single);
    else if (type->real == REAL_DOUBLE)
        memcpy(bytes, &wide, sizeof wide);
    else if (type->real == REAL_EXTENDED)
        memcpy(bytes, &constant->real, EXTENDED_BYTES);
    else
        memcpy(bytes, &constant->ordinal, type->size);
}

static void fill_constant(Writer *writer, uint64_t offset, const Expression *value, const Type *type)
{
    char *bytes = writer->bytes.data + offset;
    const Constant *constant = &value->constant;
    if (type_is_ordinal(type)) {
        memcpy(bytes, &constant->ordinal, type->size);
    } else if (type->kind == TYPE_REAL) {
        fill_real(bytes, constant, type);
    } else if (type->kind == TYPE_SET) {
        set_constant_bytes(type, constant->set, (uint8_t *)bytes);
    } else if (type->kind == TYPE_SHORT_STRING) {
        size_t length = MINIMUM(constant->text.length, (size_t)type->high);
        bytes[0] = (char)length;
        if (length)
            memcpy(bytes + 1, constant->text.data, length);
    } else if (type->kind == TYPE_ARRAY || type->kind == TYPE_RECORD) {
        if (constant->text.length)
            memcpy(bytes, constant->text.data, MINIMUM(constant->text.length, type->size));
    } else {
        writer_patch_address(writer, offset, constant_pointer(writer->emitter, value));
    }
}

/* A member of a bit-packed record or array. */
static void fill_bits(Filler *filler, uint64_t bit_offset, uint64_t bit_count, const Expression *value,
                      const Type *type)
{
    if (!type_is_ordinal(type)) {
        fill(filler, bit_offset / 8, value, type);
        return;
    }
    for (uint64_t i = 0; i < bit_count; i++)
        if (value->constant.ordinal >> i & 1)
            filler->writer->bytes.data[(bit_offset + i) / 8] |= (char)(1 << (bit_offset + i) % 8);
}

static void fill_elements(Filler *filler, uint64_t offset, const Expression *array, const Type *type)
{
    for (uint64_t i = 0; i < array->items.count; i++) {
        if (type_has(type, TYPE_IS_BIT_PACKED))
            fill_bits(filler, offset * 8 + i * type->element_bits, type->element_bits, array->items.items[i],
                      type->element);
        else
            fill(filler, offset + i * type->element->size, array->items.items[i], type->element);
    }
}

static StaticAddress emit_dynamic_array(Filler *filler, const Expression *array, const Type *type)
{
    if (!array->items.count)
        return (StaticAddress){ 0 };
    Writer writer = writer_start(filler->writer->emitter);
    Filler inner = { &writer, filler->owner ? name_combine(filler->owner, ++filler->array_count) : 0, 0 };
    writer.alignment = 2 * writer.emitter->word_bytes;
    write_word(&writer, -1);
    write_word(&writer, array->items.count - 1);
    int64_t header_size = writer.bytes.length;
    buffer_put_zeros(&writer.bytes, array->items.count * type->element->size);
    fill_elements(&inner, header_size, array, type);
    if (!inner.owner)
        return (StaticAddress){ writer_finish_anonymous(&writer), header_size };
    writer_finish(&writer, inner.owner, SECTION_DATA);
    return (StaticAddress){ inner.owner, header_size };
}

static void fill_record(Filler *filler, uint64_t offset, const Expression *record, const Type *type)
{
    if (type->kind == TYPE_OBJECT && type->structure->has_vmt)
        writer_patch_address(filler->writer, offset + type->structure->vmt_offset,
                             (StaticAddress){ vmt_name(type), 0 });
    VECTOR_EACH (item, &record->items) {
        const Variable *field = (*item)->variable;
        const Type *field_type = field->symbol.type;
        if (type_has(type, TYPE_IS_BIT_PACKED))
            fill_bits(filler, offset * 8 + field->offset, type_packed_bits(field_type), (*item)->left, field_type);
        else
            fill(filler, offset + field->offset, (*item)->left, field_type);
    }
}

static void fill(Filler *filler, uint64_t offset, const Expression *value, const Type *type)
{
    Writer *writer = filler->writer;
    if (value->kind == EXPRESSION_CONSTANT) {
        fill_constant(writer, offset, value, type);
    } else if (value->kind == EXPRESSION_RECORD) {
        fill_record(filler, offset, value, type);
    } else if (value->kind == EXPRESSION_ARRAY && type->kind == TYPE_DYNAMIC_ARRAY) {
        writer_patch_address(writer, offset, emit_dynamic_array(filler, value, type));
    } else if (value->kind == EXPRESSION_ARRAY) {
        fill_elements(filler, offset, value, type);
    } else if (value->kind != EXPRESSION_PRIMITIVE ||
               value->operation != PRIMITIVE_DEFAULT) { /* `Default` is all zeros */
        StaticAddress address = static_pointer(writer->emitter, value);
        if (address.symbol)
            writer_patch_address(writer, offset, address);
        else
            memcpy(writer->bytes.data + offset, &address.offset, MINIMUM(type->size, sizeof address.offset));
        if (value->kind == EXPRESSION_ROUTINE && type->size > writer->emitter->word_bytes && value->call->self)
            writer_patch_address(writer, offset + writer->emitter->word_bytes,
                                 static_pointer(writer->emitter, value->call->self));
    }
}

void write_value(Writer *writer, const Expression *value, const Type *type, Name owner)
{
    uint64_t offset = writer->bytes.length;
    buffer_put_zeros(&writer->bytes,
                     type->kind == TYPE_OPEN_ARRAY ? value->items.count * type->element->size : type->size);
    fill(&(Filler){ writer, owner, 0 }, offset, value, type);
}

StaticAddress constant_in_memory(Emitter *emitter, const Expression *value, const Type *type)
{
    if (type->kind == TYPE_STRING_CONSTANT)
        return characters_literal(emitter, value->constant.text, type->element->size);
    if (type->kind == TYPE_SHORT_STRING && value->kind == EXPRESSION_CONSTANT) {
        String text = value->constant.text;
        return short_literal(emitter, string_slice(text, 0, MINIMUM(text.length, (size_t)type->high)));
    }
    Writer writer = writer_start(emitter);
    writer.alignment =
        MAXIMUM(writer.alignment, type->kind == TYPE_OPEN_ARRAY ? type->element->alignment : type->alignment);
    write_value(&writer, value, type, 0);
    return (StaticAddress){ writer_finish_anonymous(&writer), 0 };
}
