#include "core/pascal/model/layout.h"

#include "core/pascal/model/symbol.h"

enum { NATURAL_PACKING = 32 };

/* Beyond any size that a target accepts, and far enough from overflow to be aligned and added to. */
static const uint64_t saturation = UINT64_C(1) << 63;

static uint64_t add_saturating(uint64_t a, uint64_t b)
{
    return a >= saturation || b >= saturation ? saturation : MINIMUM(a + b, saturation);
}

Layout layout_start(uint8_t packing, uint8_t least_alignment, bool is_bit_packed)
{
    bool is_natural = packing == PACK_DEFAULT || packing == PACK_C;
    return (Layout){ .packing = is_bit_packed ? 1
                                : is_natural  ? NATURAL_PACKING
                                              : packing,
                     .least_alignment = MAXIMUM(least_alignment, 1),
                     .widest = 1,
                     .is_bit_packed = is_bit_packed };
}

static uint64_t place_bits(Layout *layout, const Type *type)
{
    uint64_t offset = type_is_ordinal(type) ? layout->end : align_up(layout->end, 8);
    layout->end = add_saturating(offset, type->size < saturation / 8 ? type_packed_bits(type) : saturation);
    return offset;
}

static uint64_t place_bytes(Layout *layout, uint64_t size, uint32_t alignment)
{
    alignment = MINIMUM(MAXIMUM(alignment, layout->least_alignment), layout->packing);
    layout->widest = MAXIMUM(layout->widest, alignment);
    uint64_t offset = align_up(layout->end, alignment);
    layout->end = add_saturating(offset, size);
    return offset;
}

/* C limits only the eight bytes that a scalar asks for. More comes from a directive, and stands. */
static uint32_t wanted_alignment(const Layout *layout, const Type *type)
{
    return layout->c_packing && type->alignment == 8 ? layout->c_packing : type->alignment;
}

uint64_t layout_place(Layout *layout, const Type *type)
{
    return layout->is_bit_packed ? place_bits(layout, type)
                                 : place_bytes(layout, type->size, wanted_alignment(layout, type));
}

Layout layout_start_variants(const Layout *outer)
{
    Layout variants = *outer;
    variants.end = 0;
    variants.widest = 1;
    return variants;
}

uint64_t layout_place_variants(Layout *layout, const Layout *variants)
{
    if (!layout->is_bit_packed)
        return place_bytes(layout, align_up(variants->end, variants->widest), variants->widest);
    uint64_t offset = align_up(layout->end, 8);
    layout->end = add_saturating(offset, variants->end);
    return offset;
}

uint32_t layout_alignment(const Layout *layout, const VariableList *fields, uint32_t alignment)
{
    VECTOR_EACH (field, fields) {
        const Type *type = (*field)->symbol.type;
        uint64_t enjoyed = wanted_alignment(layout, type), offset = (*field)->offset;
        if (layout->is_bit_packed)
            enjoyed = type_is_ordinal(type) ? 1 : enjoyed;
        else if (offset)
            enjoyed = MINIMUM(enjoyed, offset & -offset);
        alignment = MAXIMUM(alignment, (uint32_t)enjoyed);
    }
    return MAXIMUM(alignment, layout->widest);
}

uint64_t layout_size(const Layout *layout, uint32_t alignment)
{
    if (layout->is_bit_packed)
        return (layout->end + 7) / 8;
    return align_up(layout->end, MINIMUM(alignment, layout->packing));
}
