/* Single and double precision, in SSE2. */
#include "core/backend/targets/x86/selector.h"

#define SCALAR(opcode) (X86_SCALAR | X86_MAP_0F | (opcode))

static void select_arithmetic(Selector *selector, IrValue value, uint32_t code)
{
    const IrInstruction *instruction = select_at(selector, value);
    bool commutes = ir_operation_has(instruction->operation, IR_COMMUTES);
    bool is_swapped = commutes && x86_is_absorbable_load(selector, instruction->a) &&
                      !x86_is_absorbable_load(selector, instruction->b);
    uint32_t size = ir_type_size(instruction->type);
    x86_emit_binary(selector, code, size, select_value(selector, value),
                    select_value(selector, instruction->operands[is_swapped]),
                    x86_select_source(selector, instruction->operands[!is_swapped], size), commutes);
}

static void select_sign_change(Selector *selector, IrValue value, bool negates)
{
    const IrInstruction *instruction = select_at(selector, value);
    uint64_t sign = (uint64_t)1 << (ir_type_bits(instruction->type) - 1), mask[2] = { negates ? sign : sign - 1 };
    x86_emit_binary(selector, negates ? X86_XORPS : X86_MAP_0F | 0x54, 0, select_value(selector, value),
                    select_value(selector, instruction->a),
                    (Source){ .address = x86_literal_address(selector, mask, sizeof mask) }, false);
}

/* These instructions keep the upper part of their register. Starting from zero, they do not wait for its last user. */
static void select_partial_write(Selector *selector, IrValue value, uint32_t code, uint32_t size)
{
    IrValue operand = select_at(selector, value)->a;
    MirValue zero = select_constant(selector, CLASS_FLOAT, (MirConstant){ .size = 8 });
    x86_emit_binary(selector, code, size, select_value(selector, value), zero,
                    x86_select_source(selector, operand, ir_type_size(type_of(selector, operand))), false);
}

static void select_reinterpretation(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    uint32_t size = ir_type_size(instruction->type), code = X86_SIZED | X86_PREFIX_66 | X86_MAP_0F;
    MirValue result = select_value(selector, value);
    if (ir_type_is_float(instruction->type)) {
        x86_emit_unary(selector, code | 0x6e, size, result, x86_select_source(selector, instruction->a, size), 0);
        return;
    }
    emit(selector, X86_REGISTER_AND_RM, code | 0x7e, size);
    select_operand(selector, select_value(selector, instruction->a), 0);
    select_operand(selector, result, MIR_DEFINE);
}

void x86_select_float(Selector *selector, IrValue value)
{
    static const uint8_t arithmetic[] = { 0x58, 0x5c, 0x59, 0x5e };
    const IrInstruction *instruction = select_at(selector, value);
    IrOperation operation = instruction->operation;
    uint32_t size = ir_type_size(instruction->type), operand_size = ir_type_size(type_of(selector, instruction->a));
    switch (operation) {
    case IR_FLOAT_NEGATE:
    case IR_FLOAT_ABSOLUTE:
        select_sign_change(selector, value, operation == IR_FLOAT_NEGATE);
        break;
    case IR_SQUARE_ROOT:
    case IR_FLOAT_RESIZE:
        select_partial_write(selector, value, SCALAR(operation == IR_SQUARE_ROOT ? 0x51 : 0x5a), operand_size);
        break;
    case IR_SIGNED_TO_FLOAT:
        select_partial_write(selector, value, SCALAR(0x2a) | (operand_size == 8 ? X86_WIDE : 0), size);
        break;
    case IR_FLOAT_TRUNCATE:
    case IR_FLOAT_ROUND:
        x86_emit_unary(selector, SCALAR(operation == IR_FLOAT_TRUNCATE ? 0x2c : 0x2d) | (size == 8 ? X86_WIDE : 0),
                       operand_size, select_value(selector, value),
                       x86_select_source(selector, instruction->a, operand_size), 0);
        break;
    case IR_REINTERPRET:
        select_reinterpretation(selector, value);
        break;
    default:
        select_arithmetic(selector, value, SCALAR(arithmetic[operation - IR_FLOAT_ADD]));
    }
}
