/* Constants, arithmetic and conversions. */
#include "core/backend/targets/arm32/arm32.h"

enum { IS_IMMEDIATE = 1 << 25, SETS_FLAGS = 1 << 20, MOVW = 0x03000000, MOVT = 0x03400000 };
enum { CORE_TO_SINGLE = 0x0e000a10, SINGLE_TO_CORE = 0x0e100a10 };

/* An immediate is a byte rotated by an even count. Returns its twelve bits, or -1. */
static int32_t rotated_byte(uint32_t value)
{
    for (unsigned rotation = 0; rotation < 32; rotation += 2) {
        uint32_t byte = value << rotation | value >> (-rotation & 31);
        if (byte <= UINT8_MAX)
            return (int32_t)(rotation << 7 | byte);
    }
    return -1;
}

bool arm32_takes_immediate(IrOperation operation, uint8_t size, int64_t immediate)
{
    uint32_t value = (uint32_t)immediate;
    (void)size;
    if (operation == IR_ADD || operation == IR_SUBTRACT || ir_is_integer_comparison(operation))
        return rotated_byte(value) >= 0 || rotated_byte(-value) >= 0;
    if (operation == IR_AND || operation == IR_OR || operation == IR_XOR)
        return rotated_byte(value) >= 0 || (operation == IR_AND && rotated_byte(~value) >= 0);
    return ir_operations[operation].shape == IR_SHAPE_SHIFT;
}

static void put_data(Code *code, DataOperation operation, Register to, Register left, uint32_t operand)
{
    put(code, (uint32_t)operation << 21 | (operation >= TST && operation <= CMN ? SETS_FLAGS : 0) | operand, to, left,
        0);
}

static bool try_immediate(Code *code, DataOperation operation, Register to, Register left, uint32_t value)
{
    int32_t bits = rotated_byte(value);
    if (bits >= 0)
        put_data(code, operation, to, left, IS_IMMEDIATE | (uint32_t)bits);
    return bits >= 0;
}

static void put_half(Code *code, uint32_t opcode, Register to, uint16_t half)
{
    put(code, opcode | (half & 0xfffU), to, half >> 12, 0);
}

void arm32_set_number(Code *code, Register to, uint32_t number)
{
    if (try_immediate(code, MOV, to, 0, number) || try_immediate(code, MVN, to, 0, ~number))
        return;
    put_half(code, MOVW, to, (uint16_t)number);
    if (number >> 16)
        put_half(code, MOVT, to, (uint16_t)(number >> 16));
}

/* A distance counts from the program counter of the addition, which reads 16 bytes past the first instruction. */
static void set_address(Code *code, Register to, Name symbol, int64_t offset)
{
    enum { PROGRAM_COUNTER = 15 };
    bool is_relative = code->position_independent;
    code_relocate(code, is_relative ? ARM32_LOW_DISTANCE : ARM32_LOW_HALF, symbol, 0, offset - (is_relative ? 16 : 0));
    put_half(code, MOVW, to, 0);
    code_relocate(code, is_relative ? ARM32_HIGH_DISTANCE : ARM32_HIGH_HALF, symbol, 0,
                  offset - (is_relative ? 12 : 0));
    put_half(code, MOVT, to, 0);
    if (is_relative)
        arm32_compute(code, IR_ADD, 4, to, PROGRAM_COUNTER, risc_register(to));
}

void arm32_constant(Code *code, Register to, const MirConstant *constant)
{
    if (constant->symbol) {
        set_address(code, to, constant->symbol, constant->number);
        return;
    }
    arm32_set_number(code, to < D0 ? to : SCRATCH, (uint32_t)constant->number);
    if (to < D0)
        return;
    put(code, CORE_TO_SINGLE, SCRATCH, to, 0);
    if (constant->size == 8) {
        arm32_set_number(code, SCRATCH, (uint32_t)((uint64_t)constant->number >> 32));
        put(code, CORE_TO_SINGLE | UPPER_N, SCRATCH, to, 0);
    }
}

void arm32_move_if(Code *code, ArmCondition condition, Register to, Register from)
{
    if (to != from)
        arm_put(code,
                when(condition) | (to >= D0 ? VFP_MOVE | VFP_DOUBLE : MOV << 21) | (to & 15U) << 12 | (from & 15U));
}

static void operate(Code *code, DataOperation operation, Register to, Register left, RiscOperand right)
{
    if (right.reg != NO_REGISTER) {
        put_data(code, operation, to, left, right.shift << 7 | right.reg);
        return;
    }
    static const uint8_t opposites[] = { [ADD] = SUB, [SUB] = ADD, [CMP] = CMN, [MVN] = 0 };
    uint32_t value = (uint32_t)right.immediate;
    if (try_immediate(code, operation, to, left, value) ||
        (operation == AND && try_immediate(code, BIC, to, left, ~value)) ||
        (opposites[operation] && try_immediate(code, opposites[operation], to, left, -value)))
        return;
    arm32_set_number(code, SCRATCH, value);
    put_data(code, operation, to, left, SCRATCH);
}

void arm32_compare(Code *code, RiscCondition condition)
{
    enum { VCMP = 0x0eb40a40, FLAGS_FROM_FPSCR = 0x0ef1fa10 };
    if (!ir_is_float_comparison(condition.comparison)) {
        operate(code, CMP, 0, condition.left, condition.right);
        return;
    }
    put(code, VCMP | doubled(condition.size), condition.left, 0, condition.right.reg);
    put(code, FLAGS_FROM_FPSCR, 0, 0, 0);
}

static void shift(Code *code, IrOperation operation, Register to, Register left, RiscOperand right)
{
    enum { BY_REGISTER = 1 << 4 };
    uint32_t kind = operation == IR_ROTATE_RIGHT ? 3 : operation - IR_SHIFT_LEFT;
    uint32_t count = right.reg == NO_REGISTER ? (uint32_t)right.immediate << 7 : (uint32_t)right.reg << 8 | BY_REGISTER;
    put_data(code, MOV, to, 0, count | kind << 5 | left);
}

static void compute_integer(Code *code, IrOperation operation, Register to, Register left, RiscOperand right)
{
    enum {
        MUL = 0x00000090,
        UMULL = 0x00800090,
        SMULL = 0x00c00090,
        REV = 0x06bf0f30,
        RBIT = 0x06ff0f30,
        CLZ = 0x016f0f10
    };
    static const uint8_t plain[] = {
        [IR_ADD] = ADD, [IR_SUBTRACT] = SUB, [IR_AND] = AND, [IR_OR] = ORR, [IR_XOR] = EOR
    };
    switch (operation) {
    case IR_MULTIPLY:
        put(code, MUL | right.reg << 8, 0, to, left);
        break;
    case IR_MULTIPLY_HIGH:
    case IR_MULTIPLY_HIGH_UNSIGNED:
        put(code, (operation == IR_MULTIPLY_HIGH ? SMULL : UMULL) | right.reg << 8, SCRATCH, to, left);
        break;
    case IR_NEGATE:
        operate(code, RSB, to, left, risc_immediate(0));
        break;
    case IR_NOT:
        put_data(code, MVN, to, 0, left);
        break;
    case IR_BYTE_SWAP:
        put(code, REV, to, 0, left);
        break;
    case IR_LOWEST_BIT:
        put(code, RBIT, to, 0, left);
        put(code, CLZ, to, 0, to);
        break;
    case IR_HIGHEST_BIT:
        put(code, CLZ, to, 0, left);
        operate(code, EOR, to, to, risc_immediate(31));
        break;
    default:
        ASSERT(operation <= IR_SUBTRACT || (operation >= IR_AND && operation <= IR_XOR));
        operate(code, plain[operation], to, left, right);
    }
}

void arm32_compute(Code *code, IrOperation operation, uint8_t size, Register to, Register left, RiscOperand right)
{
    static const uint32_t floats[IR_OPERATION_COUNT] = {
        [IR_FLOAT_ADD] = 0x0e300a00,    [IR_FLOAT_SUBTRACT] = 0x0e300a40, [IR_FLOAT_MULTIPLY] = 0x0e200a00,
        [IR_FLOAT_DIVIDE] = 0x0e800a00, [IR_FLOAT_NEGATE] = 0x0eb10a40,   [IR_FLOAT_ABSOLUTE] = 0x0eb00ac0,
        [IR_SQUARE_ROOT] = 0x0eb10ac0,
    };
    if (floats[operation] && right.reg == NO_REGISTER)
        put(code, floats[operation] | doubled(size), to, 0, left);
    else if (floats[operation])
        put(code, floats[operation] | doubled(size), to, left, right.reg);
    else if (ir_operations[operation].shape == IR_SHAPE_SHIFT)
        shift(code, operation, to, left, right);
    else
        compute_integer(code, operation, to, left, right);
}

void arm32_convert(Code *code, IrOperation operation, IrType to_type, IrType from_type, Register to, Register from,
                   Register spare)
{
    enum { SXTB = 0x06af0070, HALFWORD = 1 << 20, UNSIGNED = 1 << 22 };
    enum { RESIZE = 0x0eb70ac0, FROM_SIGNED = 0x0eb80ac0, TO_SIGNED = 0x0ebd0a40, TOWARDS_ZERO = 1 << 7 };
    switch (operation) {
    case IR_SIGN_EXTEND:
    case IR_ZERO_EXTEND:
        put(code, SXTB | (from_type == IR_I16 ? HALFWORD : 0) | (operation == IR_ZERO_EXTEND ? UNSIGNED : 0), to, 0,
            from);
        break;
    case IR_REINTERPRET:
        ASSERT(ir_type_size(to_type) == 4);
        put(code, to >= D0 ? CORE_TO_SINGLE : SINGLE_TO_CORE, MINIMUM(to, from), MAXIMUM(to, from), 0);
        break;
    case IR_FLOAT_RESIZE:
        put(code, RESIZE | doubled(ir_type_size(from_type)), to, 0, from);
        break;
    case IR_SIGNED_TO_FLOAT:
        put(code, CORE_TO_SINGLE, from, to, 0);
        put(code, FROM_SIGNED | doubled(ir_type_size(to_type)), to, 0, to);
        break;
    default:
        put(code, TO_SIGNED | doubled(ir_type_size(from_type)) | (operation == IR_FLOAT_TRUNCATE ? TOWARDS_ZERO : 0),
            spare, 0, from);
        put(code, SINGLE_TO_CORE, to, spare, 0);
    }
}
