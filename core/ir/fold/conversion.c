/* conversion.c: conversions of conversions, and wide arithmetic whose result is only wanted narrow. */
#include "core/ir/fold/fold.h"

enum { NARROWING_DEPTH = 6 };

/* The low bits of these results depend only on the low bits of the operands. */
static bool keeps_low_bits(const IrFunction *function, const IrInstruction *made, IrType narrow)
{
    int64_t count;
    switch (made->operation) {
    case IR_ADD:
    case IR_SUBTRACT:
    case IR_MULTIPLY:
    case IR_AND:
    case IR_OR:
    case IR_XOR:
    case IR_NEGATE:
    case IR_NOT:
        return true;
    case IR_SHIFT_LEFT:
        return ir_is_integer(function, made->b, &count) && count < ir_type_bits(narrow);
    case IR_SHIFT_RIGHT:
        return ir_is_integer(function, made->b, &count) && count < ir_type_bits(narrow) &&
               ir_possible_bits(function, made->a) <= ir_zero_extend(narrow, -1);
    default:
        return false;
    }
}

/* Whether computing in the narrow type would make an extension unnecessary. */
static bool narrowing_pays(const IrFunction *function, IrValue value, IrType narrow, int depth)
{
    IrInstruction made = ir_definition(function, value);
    if (made.operation == IR_SIGN_EXTEND || made.operation == IR_ZERO_EXTEND)
        return true;
    if (!depth || !keeps_low_bits(function, &made, narrow))
        return false;
    return (ir_operations[made.operation].operand_count == 2 && narrowing_pays(function, made.b, narrow, depth - 1)) ||
           narrowing_pays(function, made.a, narrow, depth - 1);
}

/* The depth is bounded because operands may be shared, and each path to them is narrowed separately. */
static IrValue narrow_value(IrBuilder *builder, IrValue value, IrType narrow, int depth)
{
    IrInstruction made = ir_definition(builder->function, value);
    if (made.operation == IR_CONSTANT)
        return ir_integer(builder, narrow, made.integer);
    if (made.operation == IR_SIGN_EXTEND || made.operation == IR_ZERO_EXTEND)
        return ir_type_of(builder->function, made.a) > narrow ? narrow_value(builder, made.a, narrow, depth)
                                                              : ir_convert(builder, made.operation, narrow, made.a);
    if (!narrowing_pays(builder->function, value, narrow, depth))
        return ir_insert(builder, (IrInstruction){ .operation = IR_TRUNCATE, .type = narrow, .a = value });
    IrValue a = narrow_value(builder, made.a, narrow, depth - 1);
    if (ir_operations[made.operation].operand_count == 1)
        return ir_unary(builder, made.operation, a);
    return ir_binary(builder, made.operation, a, narrow_value(builder, made.b, narrow, depth - 1));
}

static IrValue fold_truncation(IrBuilder *builder, const IrInstruction *truncation, const IrInstruction *a)
{
    IrType type = truncation->type;
    IrValue source = ir_source_of_bits(builder->function, truncation->a, ir_zero_extend(type, -1));
    if (source != truncation->a || a->operation == IR_TRUNCATE)
        return ir_convert(builder, IR_TRUNCATE, type, source != truncation->a ? source : a->a);
    if (a->operation == IR_SIGN_EXTEND || a->operation == IR_ZERO_EXTEND)
        return ir_resize(builder, type, a->a, a->operation == IR_SIGN_EXTEND);
    /* No target computes on fewer than 32 bits any faster. */
    IrType narrow = MAXIMUM(type, IR_I32);
    if (narrow >= a->type || !narrowing_pays(builder->function, truncation->a, narrow, NARROWING_DEPTH))
        return 0;
    return ir_convert(builder, IR_TRUNCATE, type, narrow_value(builder, truncation->a, narrow, NARROWING_DEPTH));
}

static IrValue fold_extension(IrBuilder *builder, IrInstruction *extension, const IrInstruction *a)
{
    IrFunction *function = builder->function;
    if (a->operation == IR_ZERO_EXTEND || a->operation == extension->operation)
        return ir_convert(builder, a->operation, extension->type, a->a);
    if (extension->operation == IR_SIGN_EXTEND && ir_is_nonnegative(function, extension->a))
        extension->operation = IR_ZERO_EXTEND;
    if (extension->operation == IR_ZERO_EXTEND && a->operation == IR_TRUNCATE &&
        ir_type_of(function, a->a) == extension->type &&
        ir_possible_bits(function, a->a) <= ir_zero_extend(a->type, -1))
        return a->a;
    return 0;
}

IrValue ir_fold_conversion(IrBuilder *builder, IrInstruction *instruction)
{
    IrInstruction a = ir_definition(builder->function, instruction->a);
    switch (instruction->operation) {
    case IR_TRUNCATE:
        return fold_truncation(builder, instruction, &a);
    case IR_SIGN_EXTEND:
    case IR_ZERO_EXTEND:
        return fold_extension(builder, instruction, &a);
    case IR_REINTERPRET:
        return a.operation == IR_REINTERPRET ? a.a : 0;
    case IR_SIGNED_TO_FLOAT:
        if (a.operation == IR_SIGN_EXTEND && ir_type_of(builder->function, a.a) == IR_I32)
            instruction->a = a.a;
        return 0;
    case IR_UNSIGNED_TO_FLOAT:
        return ir_is_nonnegative(builder->function, instruction->a)
                   ? ir_convert(builder, IR_SIGNED_TO_FLOAT, instruction->type, instruction->a)
                   : 0;
    default:
        /* The rest convert a float, and widening it first changed nothing. */
        if (a.operation != IR_FLOAT_RESIZE || ir_type_of(builder->function, a.a) > a.type)
            return 0;
        return ir_convert(builder, instruction->operation, instruction->type, a.a);
    }
}
