/* array_of_const.c: the TVarRecs of an `array of const`, on the stack. They borrow what they point to. */
#include "core/pascal/lower/code/values.h"

/* System's vt constants. */
typedef enum {
    TAG_INTEGER,
    TAG_BOOLEAN,
    TAG_CHAR,
    TAG_EXTENDED,
    TAG_SHORT_STRING,
    TAG_POINTER,
    TAG_PCHAR,
    TAG_OBJECT,
    TAG_CLASS,
    TAG_WIDE_CHAR,
    TAG_PWIDECHAR,
    TAG_ANSI_STRING,
    TAG_CURRENCY,
    TAG_VARIANT,
    TAG_INTERFACE,
    TAG_WIDE_STRING,
    TAG_INT64,
    TAG_QWORD,
    TAG_UNICODE_STRING
} Tag;

static Tag tag_of(const Type *type)
{
    switch (type->kind) {
    case TYPE_INTEGER:
    case TYPE_ENUM:
        return type->size < 8 ? TAG_INTEGER : type_is_signed(type) ? TAG_INT64 : TAG_QWORD;
    case TYPE_BOOLEAN:
        return TAG_BOOLEAN;
    case TYPE_CHAR:
        return type->size == 1 ? TAG_CHAR : TAG_WIDE_CHAR;
    case TYPE_REAL:
        return type->real == REAL_CURRENCY ? TAG_CURRENCY : TAG_EXTENDED;
    case TYPE_POINTER:
    case TYPE_ARRAY:
        return type->element->kind != TYPE_CHAR ? TAG_POINTER : type->element->size == 1 ? TAG_PCHAR : TAG_PWIDECHAR;
    case TYPE_SHORT_STRING:
        return TAG_SHORT_STRING;
    case TYPE_ANSI_STRING:
        return TAG_ANSI_STRING;
    case TYPE_UNICODE_STRING:
        return TAG_UNICODE_STRING; /* WideString too */
    case TYPE_CLASS:
        return TAG_OBJECT;
    case TYPE_CLASS_REFERENCE:
        return TAG_CLASS;
    case TYPE_INTERFACE:
        return TAG_INTERFACE;
    case TYPE_VARIANT:
        return TAG_VARIANT;
    default:
        return TAG_POINTER;
    }
}

static IrValue lower_payload(Lowering *lowering, const Expression *item, Tag tag)
{
    if (!scalar_of(lowering, item->type))
        return lower_address_value(lowering, item, ACCESS_READ);
    switch (tag) {
    case TAG_BOOLEAN:
        return ir_resize(lowering->builder, lowering->word, lower_truth(lowering, item), false);
    case TAG_EXTENDED:
        return spill(lowering, convert_real(lowering, lower_scalar(lowering, item), item->type,
                                            lowering->emitter->types->extended))
            .base;
    case TAG_CURRENCY:
    case TAG_INT64:
    case TAG_QWORD:
        return spill(lowering, lower_scalar(lowering, item)).base;
    default:
        return lower_word(lowering, item);
    }
}

IrValue lower_array_of_const(Lowering *lowering, const Expression *node)
{
    int64_t record_size = 2 * (int64_t)lowering->word_bytes;
    if (!node->items.count)
        return no_items(lowering);
    IrAddress records = scratch_memory(lowering, node->items.count * record_size, lowering->word_bytes);
    for (uint32_t i = 0; i < node->items.count; i++) {
        const Expression *item = node->items.items[i];
        Tag tag = tag_of(item->type);
        ir_store(lowering->builder, address_plus(records, i * record_size + lowering->word_bytes),
                 lower_payload(lowering, item, tag));
        ir_store(lowering->builder, address_plus(records, i * record_size), ir_word(lowering->builder, tag));
    }
    return ir_address_value(lowering->builder, records);
}
