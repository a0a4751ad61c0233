/* Questions about types. */
#include "core/pascal/model/type.h"

const Type *type_unfinished_part(const Type *type)
{
    while (type->kind == TYPE_ARRAY)
        type = type->element;
    return (type->kind == TYPE_RECORD || type->kind == TYPE_OBJECT) && type_has(type, TYPE_IS_FORWARD) ? type : NULL;
}

const Type *type_root(const Type *type)
{
    while (type->base)
        type = type->base;
    return type;
}

bool type_inherits(const Type *type, const Type *ancestor)
{
    for (; type; type = type->structure ? type->structure->parent : NULL)
        if (type_same(type, ancestor))
            return true;
    return false;
}

const ImplementedInterface *type_find_interface(const Type *class_type, const Type *interface)
{
    for (; class_type && class_type->structure; class_type = class_type->structure->parent)
        VECTOR_EACH (entry, &class_type->structure->interfaces)
            if (type_same(entry->interface, interface))
                return entry;
    return NULL;
}

static uint32_t bits_of_magnitude(uint64_t value)
{
    return value ? 64 - (uint32_t)__builtin_clzll(value) : 0;
}

uint64_t type_packed_bits(const Type *type)
{
    if (!type_is_ordinal(type))
        return type->size * 8;
    if (type->kind == TYPE_BOOLEAN)
        return 1;
    uint32_t bits = type->high > 0 ? bits_of_magnitude((uint64_t)type->high) : 0;
    if (type->low < 0)
        bits = MAXIMUM(bits, bits_of_magnitude((uint64_t)(-type->low - 1))) + 1;
    return MINIMUM(MAXIMUM(bits, 1U), type->size * 8);
}

void type_size_enumeration(const Machine *machine, Type *type, uint32_t packing)
{
    uint32_t size = 1;
    if (type->low < INT16_MIN || type->high > UINT16_MAX)
        size = 4;
    else if (type->low < INT8_MIN || type->high > UINT8_MAX)
        size = 2;
    type->size = MAXIMUM(size, packing);
    type->alignment = MINIMUM(type->size, machine->largest_alignment);
    type->flags = type->low < 0 ? type->flags | TYPE_IS_SIGNED : type->flags & ~(uint32_t)TYPE_IS_SIGNED;
}
