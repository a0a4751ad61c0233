/* Anonymous types, whose identity follows from their parts. */
#include "core/pascal/parser.h"

static void mix_number(Type *type, uint64_t number)
{
    type->identity = name_combine(type->identity, number);
    type->link = name_combine(type->link, number);
}

static void mix_part(Type *type, const Type *part)
{
    type->identity = name_combine(type->identity, part->identity);
    type->link = name_combine(type->link, part->link);
    type->flags |= part->flags & (TYPE_IS_GENERIC | TYPE_IS_LOCAL);
}

static Type *composite_new(Parser *parser, TypeKind kind, const Type *element)
{
    Type *type = ARENA_NEW(parser->arena, Type);
    *type = (Type){ .kind = kind, .identity = kind, .link = kind, .module = parser->module, .element = element };
    type->size = type->alignment = parser->machine->word_bytes;
    mix_part(type, element);
    return type;
}

const Type *type_pointer_to(Parser *parser, const Type *target)
{
    return composite_new(parser, TYPE_POINTER, target);
}

/* The narrowest integer type that holds the range, unsigned where that is possible. */
static const Type *integer_for_range(const BuiltinTypes *types, Ordinal low, Ordinal high)
{
    const Type *const *candidates = low < 0 ? types->signed_integers : types->unsigned_integers;
    for (uint32_t i = 0; i < 3; i++)
        if (low >= candidates[i]->low && high <= candidates[i]->high)
            return candidates[i];
    return high > INT64_MAX ? types->qword : types->int64;
}

const Type *type_subrange(Parser *parser, const Type *base, Ordinal low, Ordinal high)
{
    if (type_is_error(base))
        return base;
    base = base->kind == TYPE_INTEGER ? integer_for_range(parser->types, low, high) : type_root(base);
    Type *type = arena_copy(parser->arena, base, sizeof *base);
    type->base = base;
    type->name = (String){ 0 };
    type->flags &= ~TYPE_HAS_GAPS;
    type->low = low;
    type->high = high;
    if (type->kind == TYPE_ENUM)
        type_size_enumeration(parser->machine, type, parser_switches(parser)->pack_enums);
    mix_number(type, (uint64_t)low);
    mix_number(type, (uint64_t)high);
    mix_number(type, type->size);
    return type;
}

static uint32_t alignment_for_size(uint64_t size, uint32_t limit)
{
    uint32_t alignment = 1;
    while (alignment < size && alignment < limit)
        alignment *= 2;
    return alignment;
}

const Type *type_set_of(Parser *parser, const Type *element)
{
    if (type_is_error(element))
        return element;
    Type *type = composite_new(parser, TYPE_SET, element);
    type->low = MAXIMUM(element->low, 0);
    type->high = MINIMUM(element->high, UINT8_MAX);
    uint32_t granule = parser_switches(parser)->pack_sets * 8U;
    if (granule) {
        type->set_origin = (uint32_t)type->low / granule * granule;
        type->size = (align_up((uint64_t)type->high + 1, granule) - type->set_origin) / 8;
        type->size += type->size == 3;
    } else {
        type->size = type->high < 32 ? 4 : 32;
    }
    type->alignment = alignment_for_size(type->size, parser->machine->word_bytes);
    mix_number(type, type->size << 8 | type->set_origin);
    return type;
}

/* The size of the loads that reach any element of a bit-packed array in at most one step. */
static uint32_t packed_load_size(const Machine *machine, uint32_t bits)
{
    uint32_t worst_shift = 8 - MINIMUM(bits & -bits, 8U);
    return alignment_for_size((bits + worst_shift + 7) / 8, machine->word_bytes);
}

void type_measure_array(const Machine *machine, Type *array)
{
    const Type *element = array->element;
    unsigned __int128 count = (unsigned __int128)(array->high - array->low + 1);
    unsigned __int128 size = array->element_bits ? (count * array->element_bits + 7) / 8 : count * element->size;
    array->size = size > UINT64_MAX ? UINT64_MAX : (uint64_t)size;
    array->alignment = array->element_bits ? packed_load_size(machine, array->element_bits) : element->alignment;
    array->flags |= element->flags & TYPE_IS_MANAGED;
}

const Type *type_indexed_array(Parser *parser, const Type *index, const Type *element, bool is_bit_packed)
{
    if (type_is_error(element) || type_is_error(index))
        return parser->types->error;
    Type *type = composite_new(parser, TYPE_ARRAY, element);
    mix_part(type, index);
    type->index = index;
    type->low = index->low;
    type->high = index->high;
    if (is_bit_packed && type_is_ordinal(element)) {
        type->flags |= TYPE_IS_BIT_PACKED;
        type->element_bits = (uint32_t)type_packed_bits(element);
        mix_number(type, type->element_bits);
    }
    type_measure_array(parser->machine, type);
    return type;
}

const Type *type_array_of(Parser *parser, const Type *element, Ordinal low, Ordinal high)
{
    return type_indexed_array(parser, type_subrange(parser, parser->types->int64, low, high), element, false);
}

const Type *type_short_string(Parser *parser, uint32_t capacity)
{
    Type *type = composite_new(parser, TYPE_SHORT_STRING, parser->types->character);
    type->high = capacity;
    type->size = capacity + 1;
    type->alignment = 1;
    mix_number(type, capacity);
    return type;
}

static Type *unbounded_array_new(Parser *parser, TypeKind kind, const Type *element)
{
    Type *type = composite_new(parser, kind, element);
    type->index = parser->types->native_signed;
    type->high = -1;
    return type;
}

const Type *type_dynamic_array_of(Parser *parser, const Type *element)
{
    Type *type = unbounded_array_new(parser, TYPE_DYNAMIC_ARRAY, element);
    type->flags |= TYPE_IS_MANAGED;
    return type;
}

const Type *type_open_array_of(Parser *parser, const Type *element)
{
    Type *type = unbounded_array_new(parser, TYPE_OPEN_ARRAY, element);
    type->flags |= element->flags & TYPE_IS_MANAGED;
    type->size = 0;
    type->alignment = MAXIMUM(element->alignment, 1U);
    return type;
}

const Type *type_procedure(Parser *parser, const Signature *signature)
{
    Type *type = composite_new(parser, TYPE_PROCEDURE, signature->result);
    type->element = NULL;
    type->signature = signature;
    if (signature->context != CONTEXT_NONE)
        type->size *= 2;
    mix_number(type, signature->convention << 8 | signature->context << 1 | signature->has_c_varargs);
    VECTOR_EACH (parameter, &signature->parameters) {
        mix_number(type, parameter->passing);
        mix_part(type, parameter->type);
    }
    return type;
}

const Type *type_default_string(Parser *parser)
{
    if (!parser_has_switch(parser, SWITCH_LONG_STRINGS))
        return parser->types->short_string;
    return parser_has_feature(parser, FEATURE_UNICODE_STRINGS) ? parser->types->unicode_string
                                                               : parser->types->ansi_string;
}
