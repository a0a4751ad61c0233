/* place.h: where a value is. Finding a place evaluates what selects it, once; loads and stores may follow. */
#pragma once

#include "core/pascal/lower/code/lowering.h"

typedef enum { PLACE_VARIABLE, PLACE_MEMORY, PLACE_BITS } PlaceKind;

typedef struct {
    PlaceKind kind;
    const Type *type;
    IrVariable variable;
    IrAddress address; /* PLACE_VARIABLE: of its copy for debuggers, if it has one */
    IrValue first_bit; /* PLACE_BITS: a word in 0..7 */
    uint32_t bit_count;
} Place;

/* What a program can reach in one of these ways it cannot reach in another, short of forging a string or an array. */
enum {
    REGION_NAMED = IR_FIRST_REGION,        /* a scalar variable, or a scalar field of a class's instance */
    REGION_ELEMENTS = 2 * IR_FIRST_REGION, /* of a long string or a dynamic array */
    REGION_HEADER = 3 * IR_FIRST_REGION    /* what lies before those elements */
};

static inline IrAddress address_in(IrAddress address, uint8_t region)
{
    address.flags |= region;
    return address;
}

/* Writing to a character of a long string makes the string unique first. */
typedef enum { ACCESS_READ, ACCESS_WRITE } Access;

static inline Place memory_place(IrAddress address, const Type *type)
{
    return (Place){ .kind = PLACE_MEMORY, .type = type, .address = address };
}

/* Any expression: one that is not a place is evaluated into a temporary. */
Place lower_place(Lowering *lowering, const Expression *node, Access access);
/* The same, in memory. For reading only, a scalar that is elsewhere is copied there. */
IrAddress lower_address(Lowering *lowering, const Expression *node, Access access);
IrValue lower_address_value(Lowering *lowering, const Expression *node, Access access);

/* These two take scalars, and count no references. */
IrValue load_place(Lowering *lowering, Place place);
void store_place(Lowering *lowering, Place place, IrValue value);

/* ---- variables.c */

Place variable_place(Lowering *lowering, const Variable *variable);
/* A cell of `owner`, which is this body or one around it. */
Place cell_place(Lowering *lowering, const Plan *owner, Cell cell, const Type *type);
/* High of an open array or open string parameter. */
IrValue open_high(Lowering *lowering, const Variable *parameter);
/* The address of the frame record of this body or one around it. */
IrValue frame_of(Lowering *lowering, const Body *body);
/* The variable's home if it belongs to this very body, else NULL. */
Home *own_home(const Lowering *lowering, const Variable *variable);

/* ---- bits.c */

/* `bit_count` bits that start `bit_offset` (a word) bits after `address`. */
Place bits_place(Lowering *lowering, IrAddress address, IrValue bit_offset, uint32_t bit_count, const Type *type);
IrValue load_bits(Lowering *lowering, Place place);
void store_bits(Lowering *lowering, Place place, IrValue value);
