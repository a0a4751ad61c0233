/* fold.h: what can be said of one instruction by looking at its operands and at theirs. */
#pragma once

#include "core/ir/edit.h"

/* Returns a value that equals the instruction, or 0 after perhaps rewriting the instruction into a simpler or more
 * usual form: constants on the right, subtractions of constants as additions, constant parts of addresses as offsets.
 * It may insert instructions with `builder`. The operands must not be aliases, and `instruction` must not point into
 * the function. */
IrValue ir_fold(IrBuilder *builder, IrInstruction *instruction);

/* The parts of `ir_fold`, with the same contract. */
IrValue ir_fold_constants(IrBuilder *builder, const IrInstruction *instruction); /* if all operands are constants */
IrValue ir_fold_arithmetic(IrBuilder *builder, IrInstruction *instruction);
IrValue ir_fold_comparison(IrBuilder *builder, IrInstruction *instruction);
IrValue ir_fold_conversion(IrBuilder *builder, IrInstruction *instruction);

/* Computes an integer operation or test on operands of `type`, all sign-extended. False if it would raise. */
bool ir_evaluate_integers(IrOperation operation, IrType type, int64_t a, int64_t b, int64_t *result);

/* The constant nearest to `value`. */
IrInstruction ir_float_constant(IrType type, long double value);

/* The bits of an integer that may be set, within its type. */
uint64_t ir_possible_bits(const IrFunction *function, IrValue value);

/* Where only the bits in `wanted` matter, looks past operations that do not affect them. This undoes packing. */
IrValue ir_source_of_bits(const IrFunction *function, IrValue value, uint64_t wanted);

static inline bool ir_is_truth(const IrFunction *function, IrValue value)
{
    return ir_possible_bits(function, value) <= 1;
}

static inline bool ir_is_nonnegative(const IrFunction *function, IrValue value)
{
    return !(ir_possible_bits(function, value) >> (ir_type_bits(ir_type_of(function, value)) - 1));
}

/* Strips from a condition what does not change whether it is zero. Flips `*negated` for each test against zero that
 * reverses it. */
IrValue ir_plain_condition(const IrFunction *function, IrValue condition, bool *negated);

/* A copy of the instruction that makes `value`, with operands that are not aliases. */
static inline IrInstruction ir_definition(const IrFunction *function, IrValue value)
{
    IrInstruction *instruction = ir_at(function, value);
    for (uint32_t i = 0; i < ir_operations[instruction->operation].operand_count; i++)
        instruction->operands[i] = ir_resolve(function, instruction->operands[i]);
    return *instruction;
}

/* Tells whether `value` is `*a operation *b` with a constant b. */
static inline bool ir_match_constant(const IrFunction *function, IrValue value, IrOperation operation, IrValue *a,
                                     int64_t *b)
{
    const IrInstruction *instruction = ir_at(function, value);
    if (instruction->operation != operation || !ir_is_integer(function, ir_resolve(function, instruction->b), b))
        return false;
    *a = ir_resolve(function, instruction->a);
    return true;
}
