/* print.c: a function as text. Floating values are shown where they are used. */
#include "core/base/buffer.h"
#include "core/ir/edit.h"

#include <inttypes.h>

static void print_value(Buffer *out, const IrFunction *function, IrValue value)
{
    const IrInstruction *made = ir_at(function, value);
    if (made->operation == IR_SLOT)
        buffer_print(out, "slot%" PRIu64, made->index);
    else if (made->operation == IR_SYMBOL)
        buffer_print(out, "@%" PRIx64, made->symbol);
    else if (made->operation != IR_CONSTANT)
        buffer_print(out, "v%u", value);
    else if (ir_type_is_integer(made->type))
        buffer_print(out, "%" PRId64, made->integer);
    else
        buffer_print(out, "%Lg", ir_float_value(made));
}

static void print_details(Buffer *out, const IrInstruction *instruction)
{
    IrOperation operation = instruction->operation;
    if (operation == IR_PARAMETER || operation == IR_GET || operation == IR_SET)
        buffer_print(out, " #%" PRIu64, instruction->index);
    else if (operation == IR_THREAD_SYMBOL)
        buffer_print(out, " @%" PRIx64, instruction->symbol);
    else if ((operation == IR_LOAD || operation == IR_STORE) && instruction->offset)
        buffer_print(out, " offset %" PRId64, instruction->offset);
    else if (operation == IR_COPY || operation == IR_CLEAR)
        buffer_print(out, " size %" PRIu64, instruction->size);
    for (uint32_t i = 0; operation == IR_SWITCH && i < instruction->cases->count; i++) {
        const IrCase *item = &instruction->cases->items[i];
        buffer_print(out, " %" PRId64 "..%" PRId64 ":%u", item->low, item->high, item->successor);
    }
    for (uint32_t i = 0; operation == IR_JUMP_TABLE && i < instruction->table->count; i++)
        buffer_print(out, " :%u", instruction->table->entries[i]);
    if (instruction->flags & IR_VOLATILE)
        buffer_print(out, " volatile");
}

static void print_blocks(Buffer *out, const char *label, IrSpan blocks)
{
    for (uint32_t i = 0; i < blocks.count; i++)
        buffer_print(out, "%s b%u", i ? "," : label, blocks.items[i]);
}

static void print_instruction(Buffer *out, const IrFunction *function, IrValue value)
{
    const IrInstruction *instruction = ir_at(function, value);
    buffer_print(out, "  ");
    if (instruction->type != IR_VOID)
        buffer_print(out, "v%u: %s = ", value, ir_type_name(instruction->type));
    buffer_print(out, "%s", ir_operations[instruction->operation].text);
    IrSpan operands = ir_operands(function, instruction);
    for (uint32_t i = 0; i < operands.count; i++) {
        buffer_print(out, i ? ", " : " ");
        print_value(out, function, operands.items[i]);
    }
    print_details(out, instruction);
    if (ir_operation_has(instruction->operation, IR_ENDS_BLOCK))
        print_blocks(out, " to", ir_successors(function, instruction->block));
    buffer_print(out, "\n");
}

static void print_block(Buffer *out, const IrFunction *function, IrBlockId number)
{
    const IrBlock *block = ir_block(function, number);
    buffer_print(out, "b%u:%s", number, block->is_landing ? " landing" : block->is_cold ? " cold" : "");
    print_blocks(out, " from", ir_predecessors(function, number));
    if (block->landing)
        buffer_print(out, " raises to b%u", block->landing);
    if (block->loop_depth)
        buffer_print(out, " depth %u", block->loop_depth);
    buffer_print(out, "\n");
    IR_EACH_IN_BLOCK (value, function, number)
        print_instruction(out, function, value);
}

String ir_print(Arena *arena, const IrFunction *function)
{
    Buffer out = { .arena = arena };
    for (uint32_t i = 0; i < function->slots.count; i++)
        buffer_print(&out, "slot%u: size %" PRIu64 " alignment %u\n", i, function->slots.items[i].size,
                     function->slots.items[i].alignment);
    IR_EACH_BLOCK (block, function)
        print_block(&out, function, block);
    return buffer_bytes(&out);
}
