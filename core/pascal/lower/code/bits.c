/* bits.c: members of bit-packed records and arrays. Only the bytes that hold the member are touched. */
#include "core/pascal/lower/code/place.h"

Place bits_place(Lowering *lowering, IrAddress address, IrValue bit_offset, uint32_t bit_count, const Type *type)
{
    address.base = ir_binary(lowering->builder, IR_ADD, address.base,
                             ir_binary_integer(lowering->builder, IR_SHIFT_RIGHT, bit_offset, 3));
    address.alignment = 1;
    return (Place){ .kind = PLACE_BITS,
                    .type = type,
                    .address = address,
                    .bit_count = bit_count,
                    .first_bit = ir_binary_integer(lowering->builder, IR_AND, bit_offset, 7) };
}

/* The most bytes that the member can span. In an array, a width that divides 8 never crosses a byte. */
static uint32_t byte_span(Lowering *lowering, Place place)
{
    int64_t first_bit;
    if (!ir_is_integer(lowering->builder->function, place.first_bit, &first_bit))
        first_bit = place.bit_count % 8 == 0 || 8 % place.bit_count == 0 ? 0 : 7;
    return (first_bit + place.bit_count + 7) / 8;
}

/* Byte `index` of the span. If the member ends before it, an earlier byte stands in: its bits are masked out. */
static IrAddress span_byte(Lowering *lowering, Place place, uint32_t index)
{
    if (index * 8 < place.bit_count)
        return address_plus(place.address, index);
    IrValue last_bit = ir_binary_integer(lowering->builder, IR_ADD, place.first_bit, place.bit_count - 1);
    place.address.base = ir_binary(lowering->builder, IR_ADD, place.address.base,
                                   ir_binary_integer(lowering->builder, IR_SHIFT_RIGHT, last_bit, 3));
    return place.address;
}

static IrType working_type(Place place)
{
    return place.bit_count > 32 ? IR_I64 : IR_I32;
}

/* Shifts by the distance from the member's first bit to byte `index`, in two steps since it may be the full width. */
static IrValue shift_to_byte(Lowering *lowering, IrOperation shift, IrValue value, Place place, uint32_t index)
{
    IrValue rest = ir_binary(lowering->builder, IR_SUBTRACT, ir_word(lowering->builder, 8), place.first_bit);
    return ir_binary(lowering->builder, shift, ir_binary_integer(lowering->builder, shift, value, 8 * (index - 1)),
                     rest);
}

IrValue load_bits(Lowering *lowering, Place place)
{
    IrType type = working_type(place);
    IrValue value = ir_zero(lowering->builder, type);
    for (uint32_t i = 0, span = byte_span(lowering, place); i < span; i++) {
        IrValue byte =
            ir_resize(lowering->builder, type, ir_load(lowering->builder, IR_I8, span_byte(lowering, place, i)), false);
        byte = i ? shift_to_byte(lowering, IR_SHIFT_LEFT, byte, place, i)
                 : ir_binary(lowering->builder, IR_SHIFT_RIGHT, byte, place.first_bit);
        value = ir_binary(lowering->builder, IR_OR, value, byte);
    }
    bool is_signed = place.type->low < 0;
    uint32_t unused = ir_type_bits(type) - place.bit_count;
    value = ir_binary_integer(lowering->builder, IR_SHIFT_LEFT, value, unused);
    value = ir_binary_integer(lowering->builder, is_signed ? IR_SHIFT_RIGHT_SIGNED : IR_SHIFT_RIGHT, value, unused);
    return ir_resize(lowering->builder, scalar_of(lowering, place.type), value, is_signed);
}

static IrValue part_in_byte(Lowering *lowering, IrValue value, Place place, uint32_t index)
{
    value = index ? shift_to_byte(lowering, IR_SHIFT_RIGHT, value, place, index)
                  : ir_binary(lowering->builder, IR_SHIFT_LEFT, value, place.first_bit);
    return ir_resize(lowering->builder, IR_I8, value, false);
}

void store_bits(Lowering *lowering, Place place, IrValue value)
{
    IrType type = working_type(place);
    IrValue mask = ir_integer(lowering->builder, type, (int64_t)(UINT64_MAX >> (64 - place.bit_count)));
    value = ir_binary(lowering->builder, IR_AND, ir_resize(lowering->builder, type, value, type_is_signed(place.type)),
                      mask);
    for (uint32_t i = 0, span = byte_span(lowering, place); i < span; i++) {
        IrAddress byte = span_byte(lowering, place, i);
        IrValue others = ir_unary(lowering->builder, IR_NOT, part_in_byte(lowering, mask, place, i));
        IrValue kept = ir_binary(lowering->builder, IR_AND, ir_load(lowering->builder, IR_I8, byte), others);
        ir_store(lowering->builder, byte,
                 ir_binary(lowering->builder, IR_OR, kept, part_in_byte(lowering, value, place, i)));
    }
}
