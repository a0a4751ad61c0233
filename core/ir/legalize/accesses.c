/* accesses.c: misaligned loads and stores, block copies and clears, as accesses that the target can make. */
#include "core/ir/legalize/legalize.h"

enum { MOST_INLINE_ACCESSES = 8 };

static IrValue load_in_parts(IrBuilder *builder, IrInstruction load, IrType part)
{
    IrType whole = ir_integer_type(ir_type_size(load.type)), sum_type = MAXIMUM(whole, IR_I32);
    IrValue sum = ir_zero(builder, sum_type);
    for (uint32_t offset = 0; offset < ir_type_size(whole); offset += load.alignment) {
        IrAddress address = { .base = load.a, .offset = load.offset + offset, .flags = load.flags };
        IrValue loaded = ir_resize(builder, sum_type, ir_load(builder, part, address), false);
        sum = ir_binary(builder, IR_OR, sum, ir_binary_integer(builder, IR_SHIFT_LEFT, loaded, offset * 8));
    }
    return ir_convert(builder, IR_REINTERPRET, load.type, ir_resize(builder, whole, sum, false));
}

IrValue ir_expand_misaligned(IrBuilder *builder, IrInstruction access)
{
    IrType part = ir_integer_type(access.alignment);
    if (access.operation == IR_LOAD)
        return load_in_parts(builder, access, part);
    IrType whole = ir_integer_type(ir_type_size(ir_type_of(builder->function, access.b)));
    IrValue bits =
        ir_resize(builder, MAXIMUM(whole, IR_I32), ir_convert(builder, IR_REINTERPRET, whole, access.b), false);
    for (uint32_t offset = 0; offset < ir_type_size(whole); offset += access.alignment) {
        IrValue stored = ir_resize(builder, part, ir_binary_integer(builder, IR_SHIFT_RIGHT, bits, offset * 8), false);
        ir_store(builder, (IrAddress){ .base = access.a, .offset = access.offset + offset, .flags = access.flags },
                 stored);
    }
    return 0;
}

IrValue ir_expand_block(IrBuilder *builder, IrInstruction block)
{
    const Machine *machine = builder->function->machine;
    uint32_t width = machine->requires_alignment ? MINIMUM(block.alignment, machine->word_bytes) : machine->word_bytes;
    if (block.size > (uint64_t)width * MOST_INLINE_ACCESSES) {
        uint32_t count = ir_operations[block.operation].operand_count;
        IrValue arguments[] = { block.a, block.b, 0 };
        arguments[count] = ir_word(builder, (int64_t)block.size);
        return ir_call_helper(builder, ir_helper_name(block.operation, IR_VOID, IR_VOID), IR_VOID, arguments,
                              count + 1);
    }
    for (uint32_t offset = 0; offset < block.size; offset += width) {
        while (offset + width > block.size)
            width /= 2;
        IrAddress to = { block.a, offset, block.alignment, block.flags }, from = to;
        from.base = block.b;
        IrType type = ir_integer_type(width);
        ir_store(builder, to, block.operation == IR_COPY ? ir_load(builder, type, from) : ir_zero(builder, type));
    }
    return 0;
}
