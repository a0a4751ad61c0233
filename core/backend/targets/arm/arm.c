#include "core/backend/targets/arm/arm.h"

ArmCondition arm_condition(RiscCondition condition)
{
    static const uint8_t codes[IR_OPERATION_COUNT] = {
        [IR_EQUAL] = EQ,      [IR_NOT_EQUAL] = NE,           [IR_LESS] = LT,          [IR_GREATER_EQUAL] = GE,
        [IR_GREATER] = GT,    [IR_LESS_EQUAL] = LE,          [IR_BELOW] = LO,         [IR_ABOVE_EQUAL] = HS,
        [IR_ABOVE] = HI,      [IR_BELOW_EQUAL] = LS,         [IR_FLOAT_EQUAL] = EQ,   [IR_FLOAT_NOT_EQUAL] = NE,
        [IR_FLOAT_LESS] = MI, [IR_FLOAT_GREATER_EQUAL] = GE, [IR_FLOAT_GREATER] = GT, [IR_FLOAT_LESS_EQUAL] = LS,
    };
    return codes[condition.comparison] ^ condition.is_negated;
}

void arm_patch(char *place, uint32_t mask, uint32_t bits)
{
    uint32_t word;
    memcpy(&word, place, sizeof word);
    word = (word & ~mask) | (bits & mask);
    memcpy(place, &word, sizeof word);
}

uint32_t arm_homogeneous_floats(const IrAggregate *aggregate, IrType *type)
{
    if (!aggregate->field_count || !ir_type_is_float(aggregate->fields[0].type))
        return 0;
    *type = aggregate->fields[0].type;
    uint32_t size = ir_type_size(*type), covered = 0;
    if (aggregate->size > 4 * (uint64_t)size)
        return 0;
    for (const IrField *field = aggregate->fields; field < aggregate->fields + aggregate->field_count; field++) {
        if (field->type != *type || field->offset % size)
            return 0;
        covered |= 1U << field->offset / size;
    }
    uint32_t count = (uint32_t)aggregate->size / size;
    return covered == (1U << count) - 1 && aggregate->size % size == 0 ? count : 0;
}

Placement arm_consecutive_registers(Register first, IrType type, uint32_t size)
{
    Placement placement = { 0 };
    for (uint32_t offset = 0, step = ir_type_size(type); offset < size; offset += step, placement.count++)
        placement.pieces[placement.count] = (Piece){
            .reg = first + placement.count, .type = type, .offset = offset, .size = MINIMUM(size - offset, step)
        };
    return placement;
}
