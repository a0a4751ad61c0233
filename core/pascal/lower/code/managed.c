/* managed.c: initialising, copying and finalising values that hold counted references.
 *
 * A value with only a few references is handled one reference at a time. Any other goes to the run-time library with
 * its type information. */
#include "core/pascal/lower/code/lowering.h"

enum { MOST_LISTED_REFERENCES = 4 };

typedef struct {
    uint32_t count;
    struct {
        const Type *type;
        int64_t offset;
    } items[MOST_LISTED_REFERENCES];
} References;

static bool has_own_operators(const Structure *structure)
{
    for (Management which = 0; which < MANAGE_COUNT; which++)
        if (structure->management[which])
            return true;
    return false;
}

bool has_management_operators(const Type *type)
{
    if (!type_is_managed(type))
        return false;
    if (type->kind == TYPE_ARRAY)
        return has_management_operators(type->element);
    if (type->kind != TYPE_RECORD && type->kind != TYPE_OBJECT)
        return false;
    VECTOR_EACH (field, &type->structure->fields)
        if (has_management_operators((*field)->symbol.type))
            return true;
    return has_own_operators(type->structure) ||
           (type->structure->parent && has_management_operators(type->structure->parent));
}

/* Returns false if the type needs the run-time library. */
static bool list_references(Lowering *lowering, const Type *type, int64_t offset, References *references)
{
    if (!type_is_managed(type))
        return true;
    if (scalar_of(lowering, type)) {
        if (references->count == MOST_LISTED_REFERENCES || offset % lowering->word_bytes)
            return false;
        references->items[references->count].type = type;
        references->items[references->count++].offset = offset;
        return true;
    }
    if (type->kind != TYPE_RECORD || type_has(type, TYPE_IS_BIT_PACKED) || has_own_operators(type->structure))
        return false;
    VECTOR_EACH (field, &type->structure->fields)
        if (!list_references(lowering, (*field)->symbol.type, offset + (int64_t)(*field)->offset, references))
            return false;
    return true;
}

static IrValue information_for(Lowering *lowering, const Type *type)
{
    return static_value(lowering, management_info(lowering->emitter, type));
}

static void call_with_information(Lowering *lowering, const char *support, IrAddress address, const Type *type)
{
    CALL_SUPPORT(lowering, support, ir_address_value(lowering->builder, address), information_for(lowering, type));
}

static void release_reference(Lowering *lowering, IrAddress address, const Type *type)
{
    if (type->kind == TYPE_DYNAMIC_ARRAY)
        call_with_information(lowering, "pxx_array_release", address, type);
    else
        CALL_SUPPORT(lowering, support_name(lowering, type, "release"), ir_address_value(lowering->builder, address));
}

void initialize_value(Lowering *lowering, IrAddress address, const Type *type)
{
    References references = { 0 };
    if (type->kind == TYPE_VARIANT)
        return ir_clear(lowering->builder, address, type->size);
    if (!list_references(lowering, type, 0, &references))
        return call_with_information(lowering, "pxx_initialize", address, type);
    for (uint32_t i = 0; i < references.count; i++)
        ir_store(lowering->builder, address_plus(address, references.items[i].offset), ir_word(lowering->builder, 0));
}

void finalize_value(Lowering *lowering, IrAddress address, const Type *type)
{
    References references = { 0 };
    if (type->kind == TYPE_VARIANT)
        return release_reference(lowering, address, type);
    if (!list_references(lowering, type, 0, &references))
        return call_with_information(lowering, "pxx_finalize", address, type);
    for (uint32_t i = 0; i < references.count; i++)
        release_reference(lowering, address_plus(address, references.items[i].offset), references.items[i].type);
}

void add_reference(Lowering *lowering, IrAddress address, const Type *type)
{
    References references = { 0 };
    if (!list_references(lowering, type, 0, &references))
        return call_with_information(lowering, "pxx_add_reference", address, type);
    for (uint32_t i = 0; i < references.count; i++) {
        IrValue reference =
            ir_load(lowering->builder, lowering->word, address_plus(address, references.items[i].offset));
        CALL_SUPPORT(lowering, support_name(lowering, references.items[i].type, "add_reference"), reference);
    }
}

void copy_bytes(Lowering *lowering, IrAddress to, IrAddress from, const Type *type)
{
    to.alignment = to.alignment ? to.alignment : assured_alignment(type);
    from.alignment = from.alignment ? from.alignment : assured_alignment(type);
    if (type->size)
        ir_copy(lowering->builder, to, from, type->size);
}

void copy_value(Lowering *lowering, IrAddress to, IrAddress from, const Type *type)
{
    References references = { 0 };
    if (type->kind == TYPE_VARIANT) {
        CALL_SUPPORT(lowering, "pxx_variant_assign", ir_address_value(lowering->builder, to),
                     ir_address_value(lowering->builder, from));
        return;
    }
    if (!list_references(lowering, type, 0, &references)) {
        CALL_SUPPORT(lowering, "pxx_copy", ir_address_value(lowering->builder, to),
                     ir_address_value(lowering->builder, from), information_for(lowering, type));
        return;
    }
    /* The old references go last: the source may be the destination, or belong to it. */
    IrAddress old[MOST_LISTED_REFERENCES];
    for (uint32_t i = 0; i < references.count; i++)
        old[i] =
            spill(lowering, ir_load(lowering->builder, lowering->word, address_plus(to, references.items[i].offset)));
    add_reference(lowering, from, type);
    copy_bytes(lowering, to, from, type);
    for (uint32_t i = 0; i < references.count; i++)
        release_reference(lowering, old[i], references.items[i].type);
}

void assign_reference(Lowering *lowering, IrAddress to, IrValue reference, const Type *type)
{
    int64_t nil;
    if (ir_is_integer(lowering->builder->function, reference, &nil) && !nil)
        release_reference(lowering, to, type);
    else if (type->kind == TYPE_DYNAMIC_ARRAY)
        CALL_SUPPORT(lowering, "pxx_array_assign", ir_address_value(lowering->builder, to), reference,
                     information_for(lowering, type));
    else
        CALL_SUPPORT(lowering, support_name(lowering, type, "assign"), ir_address_value(lowering->builder, to),
                     reference);
}

void manage_elements(Lowering *lowering, const char *support, IrValue elements, IrValue high, const Type *element)
{
    if (type_is_managed(element))
        CALL_SUPPORT(lowering, support, elements, information_for(lowering, element),
                     ir_binary_integer(lowering->builder, IR_ADD, high, 1));
}
