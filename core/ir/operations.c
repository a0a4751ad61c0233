#include "core/ir/operations.h"

#define DESCRIBE(identifier, text, operand_count, shape, properties) \
    [IR_##identifier] = { text, operand_count, IR_SHAPE_##shape, properties },

const IrOperationFacts ir_operations[IR_OPERATION_COUNT] = { IR_OPERATIONS(DESCRIBE) };

IrOperation ir_operation_find(String text)
{
    for (IrOperation operation = 0; operation < IR_OPERATION_COUNT; operation++)
        if (string_equal(text, string_from(ir_operations[operation].text)))
            return operation;
    return IR_NOTHING;
}

IrOperation ir_comparison_swapped(IrOperation comparison)
{
    static const uint8_t swapped[IR_OPERATION_COUNT] = {
        [IR_LESS] = IR_GREATER,
        [IR_GREATER] = IR_LESS,
        [IR_LESS_EQUAL] = IR_GREATER_EQUAL,
        [IR_GREATER_EQUAL] = IR_LESS_EQUAL,
        [IR_BELOW] = IR_ABOVE,
        [IR_ABOVE] = IR_BELOW,
        [IR_BELOW_EQUAL] = IR_ABOVE_EQUAL,
        [IR_ABOVE_EQUAL] = IR_BELOW_EQUAL,
        [IR_FLOAT_LESS] = IR_FLOAT_GREATER,
        [IR_FLOAT_GREATER] = IR_FLOAT_LESS,
        [IR_FLOAT_LESS_EQUAL] = IR_FLOAT_GREATER_EQUAL,
        [IR_FLOAT_GREATER_EQUAL] = IR_FLOAT_LESS_EQUAL,
    };
    return swapped[comparison] ? (IrOperation)swapped[comparison] : comparison;
}
