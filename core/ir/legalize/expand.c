/* expand.c: finds the instructions that the target lacks. What replaces one is looked at in its turn. */
#include "core/ir/legalize/legalize.h"

#include <stdio.h>

Name ir_helper_name(IrOperation operation, IrType from, IrType to)
{
    char text[64];
    snprintf(text, sizeof text, "pxx_%s%s%s%s%s", ir_operations[operation].text, from ? "_" : "",
             from ? ir_type_name(from) : "", to ? "_" : "", to ? ir_type_name(to) : "");
    return name_of_bytes(string_from(text));
}

IrValue ir_call_helper(IrBuilder *builder, Name helper, IrType result, const IrValue *arguments, uint32_t count)
{
    IrFunction *function = builder->function;
    IrParameter *parameters = ARENA_ARRAY(function->arena, IrParameter, count);
    for (uint32_t i = 0; i < count; i++)
        parameters[i].type = ir_type_of(function, arguments[i]);
    IrSignature *signature = ARENA_NEW(function->arena, IrSignature);
    *signature = (IrSignature){ .parameters = parameters, .parameter_count = count, .result = result };
    return ir_call(builder, signature, ir_symbol(builder, helper), arguments, 0);
}

static bool is_division(IrOperation operation)
{
    return operation >= IR_DIVIDE && operation <= IR_REMAINDER_UNSIGNED;
}

static void test_divisor(IrFunction *function, IrValue division)
{
    static const IrSignature raising = { .no_return = true };
    IrBlockId block = ir_at(function, division)->block;
    IrBlockId rest = ir_split_block(function, block, division == ir_block(function, block)->first ? 0 : division - 1);
    IrBlockId failure = ir_add_block(function, block);
    IrBuilder builder = ir_builder_at_end(function, block);
    builder.position = ir_at(function, division)->position;
    ir_branch(&builder, ir_at(function, division)->b, rest, failure);
    builder.block = failure;
    builder.after = 0;
    ir_call(&builder, &raising, ir_symbol(&builder, name_of_bytes(STRING("pxx_raise_division_by_zero"))), NULL, 0);
}

bool ir_test_divisors(IrFunction *function, const IrCapabilities *capabilities)
{
    uint32_t block_count = function->blocks.count;
    for (IrValue value = function->instructions.count; capabilities->lacks_division_trap && --value;) {
        const IrInstruction *instruction = ir_at(function, value);
        if (is_division(instruction->operation) && instruction->type <= function->word &&
            ir_may_raise(function, instruction))
            test_divisor(function, value);
    }
    return function->blocks.count > block_count;
}

static bool is_narrow(IrType type)
{
    return type == IR_I8 || type == IR_I16;
}

static bool ignores_upper_bits(IrOperation operation)
{
    return (operation >= IR_ADD && operation <= IR_MULTIPLY) || (operation >= IR_AND && operation <= IR_NOT);
}

static bool can_be_split(IrOperation operation)
{
    return ignores_upper_bits(operation) || (operation >= IR_BYTE_SWAP && operation <= IR_SHIFT_RIGHT_SIGNED) ||
           ir_is_integer_comparison(operation) || operation == IR_SELECT;
}

static bool lacks_integer(const IrFunction *function, const IrCapabilities *capabilities, IrOperation operation,
                          IrType type)
{
    return type > function->word ? !can_be_split(operation) : capabilities->missing[operation] & IR_TYPE_BIT(type);
}

static bool lacks_float(const IrFunction *function, const IrCapabilities *capabilities,
                        const IrInstruction *instruction)
{
    IrType from = ir_type_of(function, instruction->a);
    unsigned types = IR_TYPE_BIT(from) | IR_TYPE_BIT(instruction->type);
    unsigned absent = capabilities->soft_floats | (function->word == IR_I64 ? 0 : IR_TYPE_BIT(IR_I64));
    return types & absent || capabilities->missing[instruction->operation] & IR_TYPE_BIT(from);
}

static bool is_misaligned(const IrFunction *function, const IrInstruction *access)
{
    IrType type = access->operation == IR_LOAD ? access->type : ir_type_of(function, access->b);
    return function->machine->requires_alignment &&
           access->alignment < MINIMUM(ir_type_size(type), function->machine->word_bytes);
}

static bool widen_condition(IrFunction *function, IrValue previous, IrValue value)
{
    IrValue condition = ir_at(function, value)->a;
    const IrInstruction *made = ir_at(function, condition);
    IrShape shape = ir_operations[made->operation].shape;
    if (!is_narrow(made->type) || shape == IR_SHAPE_INTEGER_TEST || shape == IR_SHAPE_FLOAT_TEST)
        return false;
    IrBuilder builder = ir_builder_after(function, ir_at(function, value)->block, previous);
    IrValue wide = ir_resize(&builder, IR_I32, condition, false);
    ir_at(function, value)->a = wide;
    return true;
}

typedef IrValue Expansion(IrBuilder *builder, IrInstruction instruction);

static Expansion *choose_for_memory(const IrFunction *function, const IrCapabilities *capabilities,
                                    const IrInstruction *access)
{
    if (access->operation == IR_LOAD || access->operation == IR_STORE)
        return is_misaligned(function, access) ? ir_expand_misaligned : NULL;
    if (access->operation == IR_COPY || access->operation == IR_CLEAR)
        return capabilities->lacks_block_operations ? ir_expand_block : NULL;
    return lacks_integer(function, capabilities, access->operation, access->type) ? ir_expand_integer : NULL;
}

static Expansion *choose(const IrFunction *function, const IrCapabilities *capabilities,
                         const IrInstruction *instruction)
{
    IrOperation operation = instruction->operation;
    IrShape shape = ir_operations[operation].shape;
    if (shape == IR_SHAPE_MEMORY)
        return choose_for_memory(function, capabilities, instruction);
    if (operation == IR_SELECT)
        return capabilities->missing[IR_SELECT] & IR_TYPE_BIT(instruction->type) ? ir_expand_integer : NULL;
    if (shape == IR_SHAPE_OTHER || (shape == IR_SHAPE_CONVERSION && operation <= IR_REINTERPRET))
        return NULL;
    if (shape == IR_SHAPE_FLOAT || shape == IR_SHAPE_FLOAT_TEST || shape == IR_SHAPE_CONVERSION)
        return lacks_float(function, capabilities, instruction) ? ir_expand_float : NULL;
    IrType type = ir_type_of(function, instruction->a);
    if (is_narrow(type) && !ignores_upper_bits(operation) &&
        (capabilities->lacks_narrow_operations || capabilities->missing[operation] & IR_TYPE_BIT(type)))
        return ir_expand_narrow;
    return lacks_integer(function, capabilities, operation, type) ? ir_expand_integer : NULL;
}

static bool expand_block(IrFunction *function, const IrCapabilities *capabilities, IrBlockId block)
{
    bool changed = false;
    IR_EACH_IN_BLOCK (value, function, block) {
        if (ir_at(function, value)->operation <= IR_ALIAS)
            continue;
        ir_resolve_operands(function, ir_at(function, value));
        Expansion *expansion = choose(function, capabilities, ir_at(function, value));
        if (!expansion)
            continue;
        IrBuilder builder = ir_builder_after(function, block, value);
        builder.position = ir_at(function, value)->position;
        IrValue result = expansion(&builder, *ir_at(function, value));
        if (ir_type_of(function, value) == IR_VOID)
            ir_delete(function, value);
        else
            ir_replace(function, value, result);
        changed = true;
    }
    return changed;
}

static bool widen_conditions(IrFunction *function, IrBlockId block)
{
    bool changed = false;
    IrValue previous = 0;
    IR_EACH_IN_BLOCK (value, function, block) {
        if (ir_at(function, value)->operation == IR_BRANCH || ir_at(function, value)->operation == IR_SELECT)
            changed |= widen_condition(function, previous, value);
        previous = value;
    }
    return changed;
}

bool ir_expand_operations(IrFunction *function, const IrCapabilities *capabilities)
{
    bool changed = false;
    IR_EACH_BLOCK (block, function) {
        changed |= expand_block(function, capabilities, block);
        changed |= capabilities->lacks_narrow_operations && widen_conditions(function, block);
    }
    return changed;
}
