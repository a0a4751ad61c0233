/* floats.c: float operations as calls of helpers, and floats without registers as integers. */
#include "core/ir/legalize/legalize.h"

/* The type in which a helper takes or gives a value. */
static IrType passed_type(IrType type)
{
    return type == IR_F32 || type == IR_F64 ? ir_integer_type(ir_type_size(type)) : type;
}

static IrValue as_passed(IrBuilder *builder, IrValue value)
{
    return ir_convert(builder, IR_REINTERPRET, passed_type(ir_type_of(builder->function, value)), value);
}

static IrValue call(IrBuilder *builder, IrOperation operation, IrType result, IrValue a, IrValue b)
{
    bool converts = ir_operations[operation].shape == IR_SHAPE_CONVERSION;
    Name helper = ir_helper_name(operation, ir_type_of(builder->function, a), converts ? result : IR_VOID);
    IrValue arguments[2] = { as_passed(builder, a) };
    arguments[1] = b ? as_passed(builder, b) : 0;
    return ir_convert(builder, IR_REINTERPRET, result,
                      ir_call_helper(builder, helper, passed_type(result), arguments, b ? 2 : 1));
}

static IrValue change_sign(IrBuilder *builder, IrInstruction instruction)
{
    uint64_t sign = (uint64_t)1 << (ir_type_bits(instruction.type) - 1);
    bool negates = instruction.operation == IR_FLOAT_NEGATE;
    IrValue bits = ir_binary_integer(builder, negates ? IR_XOR : IR_AND, as_passed(builder, instruction.a),
                                     (int64_t)(negates ? sign : ~sign));
    return ir_convert(builder, IR_REINTERPRET, instruction.type, bits);
}

/* An IR_F80 holds any 64-bit integer exactly, so only the final narrowing rounds. */
static IrValue convert_through_extended(IrBuilder *builder, IrInstruction conversion)
{
    IrValue top = ir_resize(builder, IR_I32, ir_binary_integer(builder, IR_SHIFT_RIGHT, conversion.a, 32), false);
    IrValue halves[] = { top, ir_resize(builder, IR_I32, conversion.a, false) };
    for (int i = 0; i < 2; i++) {
        bool is_signed = !i && conversion.operation == IR_SIGNED_TO_FLOAT;
        IrValue biased = ir_binary_integer(builder, IR_XOR, halves[i], is_signed ? 0 : INT32_MIN);
        halves[i] = ir_convert(builder, IR_SIGNED_TO_FLOAT, IR_F80, biased);
        if (!is_signed)
            halves[i] = ir_binary(builder, IR_FLOAT_ADD, halves[i], ir_float(builder, IR_F80, 0x1p31L));
    }
    IrValue scaled = ir_binary(builder, IR_FLOAT_MULTIPLY, halves[0], ir_float(builder, IR_F80, 0x1p32L));
    return ir_convert(builder, IR_FLOAT_RESIZE, conversion.type, ir_binary(builder, IR_FLOAT_ADD, scaled, halves[1]));
}

static IrValue convert_to_integer(IrBuilder *builder, IrInstruction conversion)
{
    IrValue value = conversion.a;
    if (builder->function->machine->has_extended)
        value = ir_convert(builder, IR_FLOAT_RESIZE, IR_F80, value);
    return ir_resize(builder, conversion.type, call(builder, conversion.operation, IR_I64, value, 0), true);
}

IrValue ir_expand_float(IrBuilder *builder, IrInstruction instruction)
{
    IrOperation operation = instruction.operation;
    IrValue a = instruction.a, b = ir_operations[operation].operand_count == 2 ? instruction.b : 0;
    switch (operation) {
    case IR_FLOAT_NEGATE:
    case IR_FLOAT_ABSOLUTE:
        return change_sign(builder, instruction);
    case IR_FLOAT_NOT_EQUAL:
        return ir_binary_integer(builder, IR_XOR, call(builder, IR_FLOAT_EQUAL, IR_I8, a, b), 1);
    case IR_FLOAT_GREATER:
    case IR_FLOAT_GREATER_EQUAL:
        return call(builder, ir_comparison_swapped(operation), IR_I8, b, a);
    case IR_SIGNED_TO_FLOAT:
    case IR_UNSIGNED_TO_FLOAT:
        if (builder->function->machine->has_extended)
            return convert_through_extended(builder, instruction);
        return call(builder, operation, instruction.type, ir_resize(builder, IR_I64, a, true), 0);
    case IR_FLOAT_TRUNCATE:
    case IR_FLOAT_ROUND:
        return convert_to_integer(builder, instruction);
    default:
        return call(builder, operation, instruction.type, a, b);
    }
}

static IrType softened(const IrCapabilities *capabilities, IrType type)
{
    return capabilities->soft_floats & IR_TYPE_BIT(type) ? passed_type(type) : type;
}

static const IrSignature *soften_signature(Arena *arena, const IrCapabilities *capabilities,
                                           const IrSignature *signature)
{
    unsigned types = IR_TYPE_BIT(signature->result);
    for (uint32_t i = 0; i < signature->parameter_count; i++)
        types |= IR_TYPE_BIT(signature->parameters[i].type);
    if (!(types & capabilities->soft_floats))
        return signature;
    IrSignature *soft = arena_copy(arena, signature, sizeof *signature);
    IrParameter *parameters =
        arena_copy(arena, signature->parameters, signature->parameter_count * sizeof(IrParameter));
    for (uint32_t i = 0; i < signature->parameter_count; i++)
        parameters[i].type = softened(capabilities, parameters[i].type);
    soft->parameters = parameters;
    soft->result = softened(capabilities, signature->result);
    return soft;
}

/* A constant may now equal another, which costs nothing but a little folding. */
bool ir_soften_floats(IrFunction *function, const IrCapabilities *capabilities)
{
    if (!capabilities->soft_floats)
        return false;
    bool changed = false;
    function->signature = soften_signature(function->arena, capabilities, function->signature);
    for (IrValue value = 1; value < function->instructions.count; value++) {
        IrInstruction *instruction = ir_at(function, value);
        IrType type = softened(capabilities, instruction->type);
        if (instruction->operation == IR_CALL)
            instruction->signature = soften_signature(function->arena, capabilities, instruction->signature);
        if (instruction->operation == IR_CONSTANT && type != instruction->type)
            instruction->integer = ir_sign_extend(type, instruction->integer);
        changed |= type != instruction->type;
        instruction->type = type;
    }
    for (IrValue value = 1; changed && value < function->instructions.count; value++) {
        const IrInstruction *instruction = ir_at(function, value);
        if (instruction->operation == IR_REINTERPRET && instruction->type == ir_type_of(function, instruction->a))
            ir_replace(function, value, instruction->a);
    }
    return changed;
}
