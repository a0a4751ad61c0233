/* emit.c: the builder's constants, arithmetic, memory accesses and calls. */
#include "core/ir/edit.h"

#include "core/ir/fold/fold.h"

enum { LARGEST_ACCESS_ALIGNMENT = 16 };

IrValue ir_integer(IrBuilder *builder, IrType type, int64_t value)
{
    ASSERT(ir_type_is_integer(type));
    return ir_intern(builder->function,
                     (IrInstruction){ .operation = IR_CONSTANT, .type = type, .integer = ir_sign_extend(type, value) });
}

IrValue ir_word(IrBuilder *builder, int64_t value)
{
    return ir_integer(builder, builder->function->word, value);
}

IrValue ir_float(IrBuilder *builder, IrType type, long double value)
{
    return ir_intern(builder->function, ir_float_constant(type, value));
}

IrValue ir_float_from_bytes(IrBuilder *builder, IrType type, const void *bytes)
{
    IrInstruction constant = { .operation = IR_CONSTANT, .type = type };
    memcpy(&constant.bits, bytes, MINIMUM(ir_type_size(type), sizeof constant.bits));
    if (type == IR_F80)
        memcpy(&constant.sign_exponent, (const char *)bytes + sizeof constant.bits, sizeof constant.sign_exponent);
    return ir_intern(builder->function, constant);
}

IrValue ir_zero(IrBuilder *builder, IrType type)
{
    return ir_intern(builder->function, (IrInstruction){ .operation = IR_CONSTANT, .type = type });
}

IrValue ir_symbol(IrBuilder *builder, Name symbol)
{
    IrFunction *function = builder->function;
    return ir_intern(function, (IrInstruction){ .operation = IR_SYMBOL, .type = function->word, .symbol = symbol });
}

IrValue ir_new_slot(IrBuilder *builder, uint64_t size, uint32_t alignment)
{
    IrFunction *function = builder->function;
    uint32_t index = function->slots.count;
    VECTOR_PUSH(function->arena, &function->slots, (IrSlot){ .size = size, .alignment = MAXIMUM(alignment, 1U) });
    return ir_intern(function, (IrInstruction){ .operation = IR_SLOT, .type = function->word, .index = index });
}

void ir_grow_slot(IrBuilder *builder, IrValue slot, uint64_t size, uint32_t alignment)
{
    ASSERT(ir_at(builder->function, slot)->operation == IR_SLOT);
    IrSlot *grown = &builder->function->slots.items[ir_at(builder->function, slot)->index];
    grown->size = MAXIMUM(grown->size, size);
    grown->alignment = MAXIMUM(grown->alignment, alignment);
}

IrValue ir_thread_symbol(IrBuilder *builder, Name symbol)
{
    return ir_insert(
        builder, (IrInstruction){ .operation = IR_THREAD_SYMBOL, .type = builder->function->word, .symbol = symbol });
}

IrValue ir_unary(IrBuilder *builder, IrOperation operation, IrValue a)
{
    return ir_emit(builder,
                   (IrInstruction){ .operation = operation, .type = ir_type_of(builder->function, a), .a = a });
}

IrValue ir_binary(IrBuilder *builder, IrOperation operation, IrValue a, IrValue b)
{
    IrShape shape = ir_operations[operation].shape;
    IrType type = ir_type_of(builder->function, a);
    ASSERT(type != IR_VOID && (shape == IR_SHAPE_SHIFT || type == ir_type_of(builder->function, b)));
    if (shape == IR_SHAPE_INTEGER_TEST || shape == IR_SHAPE_FLOAT_TEST)
        type = IR_I8;
    return ir_emit(builder, (IrInstruction){ .operation = operation, .type = type, .a = a, .b = b });
}

IrValue ir_binary_integer(IrBuilder *builder, IrOperation operation, IrValue a, int64_t b)
{
    return ir_binary(builder, operation, a, ir_integer(builder, ir_type_of(builder->function, a), b));
}

IrValue ir_convert(IrBuilder *builder, IrOperation operation, IrType type, IrValue a)
{
    if (ir_type_of(builder->function, a) == type)
        return a;
    return ir_emit(builder, (IrInstruction){ .operation = operation, .type = type, .a = a });
}

IrValue ir_resize(IrBuilder *builder, IrType type, IrValue a, bool is_signed)
{
    IrType from = ir_type_of(builder->function, a);
    ASSERT(ir_type_is_integer(from) && ir_type_is_integer(type));
    return ir_convert(builder, type < from ? IR_TRUNCATE : is_signed ? IR_SIGN_EXTEND : IR_ZERO_EXTEND, type, a);
}

IrValue ir_integer_to_float(IrBuilder *builder, IrType type, IrValue a, bool is_signed)
{
    IrType from = ir_type_of(builder->function, a);
    if (from == IR_I64 && !is_signed)
        return ir_convert(builder, IR_UNSIGNED_TO_FLOAT, type, a);
    IrType wide = from == IR_I64 || (from == IR_I32 && !is_signed) ? IR_I64 : IR_I32;
    return ir_convert(builder, IR_SIGNED_TO_FLOAT, type, ir_resize(builder, wide, a, is_signed));
}

IrValue ir_select(IrBuilder *builder, IrValue condition, IrValue if_not_zero, IrValue if_zero)
{
    IrValue operands[] = { condition, if_not_zero, if_zero };
    return ir_operate(builder, IR_SELECT, ir_type_of(builder->function, if_zero), operands, 3);
}

IrValue ir_operate(IrBuilder *builder, IrOperation operation, IrType type, const IrValue *operands, uint32_t count)
{
    IrInstruction instruction = { .operation = operation, .type = type };
    if (ir_operation_has(operation, IR_LISTED)) {
        instruction.list = ir_new_list(builder->function, operands, count);
    } else {
        ASSERT(count == ir_operations[operation].operand_count);
        for (uint32_t i = 0; i < count; i++)
            instruction.operands[i] = operands[i];
    }
    if (operation == IR_UNREACHABLE) {
        ir_unreachable(builder);
        return 0;
    }
    return ir_emit(builder, instruction);
}

IrValue ir_address_value(IrBuilder *builder, IrAddress address)
{
    return address.offset ? ir_binary_integer(builder, IR_ADD, address.base, address.offset) : address.base;
}

static IrInstruction memory_access(IrBuilder *builder, IrOperation operation, IrType type, IrAddress address)
{
    ASSERT(ir_type_of(builder->function, address.base) == builder->function->word);
    uint32_t natural = type == IR_F80 ? LARGEST_ACCESS_ALIGNMENT : ir_type_size(type);
    bool near = address.offset == (int32_t)address.offset;
    return (IrInstruction){ .operation = operation,
                            .flags = address.flags,
                            .alignment = address.alignment ? MINIMUM(address.alignment, natural) : natural,
                            .a = near ? address.base : ir_address_value(builder, address),
                            .offset = near ? address.offset : 0 };
}

IrValue ir_load(IrBuilder *builder, IrType type, IrAddress address)
{
    IrInstruction load = memory_access(builder, IR_LOAD, type, address);
    load.type = type;
    return ir_emit(builder, load);
}

void ir_store(IrBuilder *builder, IrAddress address, IrValue value)
{
    IrInstruction store = memory_access(builder, IR_STORE, ir_type_of(builder->function, value), address);
    store.b = value;
    ir_emit(builder, store);
}

static uint8_t block_alignment(IrAddress address)
{
    return MINIMUM(MAXIMUM(address.alignment, 1U), (uint32_t)LARGEST_ACCESS_ALIGNMENT);
}

void ir_copy(IrBuilder *builder, IrAddress to, IrAddress from, uint64_t size)
{
    if (!size)
        return;
    IrValue destination = ir_address_value(builder, to), source = ir_address_value(builder, from);
    ir_insert(builder, (IrInstruction){ .operation = IR_COPY,
                                        .flags = (to.flags | from.flags) & IR_VOLATILE,
                                        .alignment = MINIMUM(block_alignment(to), block_alignment(from)),
                                        .a = destination,
                                        .b = source,
                                        .size = size });
}

void ir_clear(IrBuilder *builder, IrAddress to, uint64_t size)
{
    if (size)
        ir_insert(builder, (IrInstruction){ .operation = IR_CLEAR,
                                            .flags = to.flags & IR_VOLATILE,
                                            .alignment = block_alignment(to),
                                            .a = ir_address_value(builder, to),
                                            .size = size });
}

IrValue ir_call(IrBuilder *builder, const IrSignature *signature, IrValue callee, const IrValue *arguments,
                uint8_t flags)
{
    IrFunction *function = builder->function;
    IrList operands = ir_new_list(function, &callee, 1);
    operands.count += ir_new_list(function, arguments, signature->parameter_count).count;
    IrValue result = ir_insert(builder, (IrInstruction){ .operation = IR_CALL,
                                                         .type = signature->result,
                                                         .flags = flags,
                                                         .list = operands,
                                                         .signature = signature });
    if (signature->no_return)
        ir_unreachable(builder);
    return result;
}

void ir_machine_code(IrBuilder *builder, const IrMachineCode *code, const IrValue *slots, uint32_t count)
{
    IrList operands = ir_new_list(builder->function, slots, count);
    ir_insert(builder, (IrInstruction){ .operation = IR_MACHINE_CODE, .list = operands, .code = code });
}
