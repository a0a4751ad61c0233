/* Constants, arithmetic, conversions, loads and stores. */
#include "core/backend/targets/riscv32/riscv32.h"

#define FUNCTION(funct3, funct7) ((funct3) << 12 | (funct7) << 25)

static const uint32_t functions[IR_OPERATION_COUNT] = {
    [IR_ADD] = FUNCTION(0, 0),
    [IR_SUBTRACT] = FUNCTION(0, 0x20),
    [IR_SHIFT_LEFT] = FUNCTION(1, 0),
    [IR_LESS] = FUNCTION(2, 0),
    [IR_BELOW] = FUNCTION(3, 0),
    [IR_XOR] = FUNCTION(4, 0),
    [IR_SHIFT_RIGHT] = FUNCTION(5, 0),
    [IR_SHIFT_RIGHT_SIGNED] = FUNCTION(5, 0x20),
    [IR_OR] = FUNCTION(6, 0),
    [IR_AND] = FUNCTION(7, 0),
    [IR_MULTIPLY] = FUNCTION(0, 1),
    [IR_MULTIPLY_HIGH] = FUNCTION(1, 1),
    [IR_MULTIPLY_HIGH_UNSIGNED] = FUNCTION(3, 1),
    [IR_DIVIDE] = FUNCTION(4, 1),
    [IR_DIVIDE_UNSIGNED] = FUNCTION(5, 1),
    [IR_REMAINDER] = FUNCTION(6, 1),
    [IR_REMAINDER_UNSIGNED] = FUNCTION(7, 1),
};

/* A branch compares registers, of which one is always zero. */
bool riscv_takes_immediate(IrOperation operation, uint8_t size, int64_t immediate)
{
    (void)size;
    if (ir_is_integer_comparison(operation))
        return !immediate;
    bool has_form = operation == IR_ADD || (operation >= IR_AND && operation <= IR_XOR) ||
                    ir_operations[operation].shape == IR_SHAPE_SHIFT;
    return has_form && fits_signed(immediate, 12);
}

void riscv_set_number(Code *code, Register to, int32_t number)
{
    uint32_t upper = upper_part(number);
    if (upper)
        riscv_put(code, with_registers(OPCODE_LUI | upper, to, 0, 0));
    if (!upper || upper != (uint32_t)number)
        riscv_put(code, with_immediate(OPCODE_IMMEDIATE, to, upper ? to : ZERO, number));
}

void riscv_constant(Code *code, Register to, const MirConstant *constant)
{
    if (!constant->symbol) {
        riscv_set_number(code, to, (int32_t)constant->number);
        return;
    }
    code_relocate(code, RISCV_HIGH_20, constant->symbol, 0, constant->number);
    buffer_put_u32(&code->bytes, with_registers(OPCODE_LUI, to, 0, 0));
    code_relocate(code, RISCV_LOW_12, constant->symbol, 0, constant->number);
    buffer_put_u32(&code->bytes, with_immediate(OPCODE_IMMEDIATE, to, to, 0));
}

void riscv_move(Code *code, Register to, Register from)
{
    riscv_put(code, with_immediate(OPCODE_IMMEDIATE, to, from, 0));
}

/* IR_LESS and IR_BELOW are here too, for `riscv_set`. */
void riscv_compute(Code *code, IrOperation operation, uint8_t size, Register to, Register left, RiscOperand right)
{
    if (operation == IR_NEGATE) {
        riscv_compute(code, IR_SUBTRACT, size, to, ZERO, risc_register(left));
        return;
    }
    if (operation == IR_NOT) {
        riscv_compute(code, IR_XOR, size, to, left, risc_immediate(-1));
        return;
    }
    ASSERT(functions[operation] || operation == IR_ADD);
    if (right.reg == NO_REGISTER &&
        riscv_takes_immediate(operation == IR_BELOW ? IR_ADD : operation, size, right.immediate)) {
        riscv_put(code, with_immediate(OPCODE_IMMEDIATE | functions[operation], to, left, right.immediate));
        return;
    }
    if (right.reg == NO_REGISTER) {
        riscv_set_number(code, SCRATCH, (int32_t)right.immediate);
        right.reg = SCRATCH;
    }
    riscv_put(code, with_registers(OPCODE_REGISTER | functions[operation], to, left, right.reg));
}

void riscv_convert(Code *code, IrOperation operation, IrType to_type, IrType from_type, Register to, Register from,
                   Register spare)
{
    (void)to_type;
    (void)spare;
    ASSERT(operation == IR_SIGN_EXTEND || operation == IR_ZERO_EXTEND);
    RiscOperand unused_bits = risc_immediate(32 - ir_type_bits(from_type));
    if (operation == IR_ZERO_EXTEND && from_type == IR_I8) {
        riscv_compute(code, IR_AND, 4, to, from, risc_immediate(UINT8_MAX));
        return;
    }
    riscv_compute(code, IR_SHIFT_LEFT, 4, to, from, unused_bits);
    riscv_compute(code, operation == IR_SIGN_EXTEND ? IR_SHIFT_RIGHT_SIGNED : IR_SHIFT_RIGHT, 4, to, to, unused_bits);
}

/* Afterwards only the low twelve bits of the offset count. */
static Register base_within_reach(Code *code, RiscAddress address)
{
    if (fits_signed(address.offset, 12))
        return address.base;
    riscv_compute(code, IR_ADD, 4, SCRATCH, address.base, risc_immediate((int32_t)upper_part(address.offset)));
    return SCRATCH;
}

void riscv_load(Code *code, IrType type, bool is_signed, Register to, RiscAddress address)
{
    enum { UNSIGNED = 4 };
    uint32_t width = (type - IR_I8) | (is_signed || type == IR_I32 ? 0 : UNSIGNED);
    riscv_put(code, with_immediate(OPCODE_LOAD | width << 12, to, base_within_reach(code, address), address.offset));
}

void riscv_store(Code *code, IrType type, Register from, RiscAddress address)
{
    uint32_t offset = field(address.offset, 11, 5, 25) | field(address.offset, 4, 0, 7);
    riscv_put(code,
              with_registers(OPCODE_STORE | (type - IR_I8) << 12 | offset, 0, base_within_reach(code, address), from));
}
