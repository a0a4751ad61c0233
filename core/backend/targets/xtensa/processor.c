/* Memory, calls and the system, and the tables of primitives. */
#include "core/backend/targets/xtensa/xtensa.h"

enum {
    L8UI = 0x0002,
    L16UI = 0x1002,
    L32I = 0x2002,
    STORING = 0x4000,
    L16SI = 0x9002,
    S32C1I = 0xe002,
    L32I_N = 0x08,
    S32I_N = 0x09,
    CALLX8 = 0xe0,
    JX = 0xa0,
    RSR_CCOUNT = 0x03ea00,
    ILL_N = 0xf06d,
    SYSCALL = 0x5000,
    MEMW = 0x20c0,
    WSR_SCOMPARE1 = 0x130c00,
    RUR_THREADPTR = 0xe30e70,
    WUR_THREADPTR = 0xf3e700
};

static void transfer(Code *code, uint32_t opcode, IrType type, Register reg, RiscAddress address)
{
    int64_t size = ir_type_size(type), offset = address.offset;
    if (offset < 0 || offset > 255 * size || offset % size) {
        int64_t kept = offset > 0 && offset % size == 0 ? offset % 256 : 0;
        xtensa_compute(code, IR_ADD, 4, SCRATCH, address.base, risc_immediate(offset - kept));
        address.base = SCRATCH;
        offset = kept;
    }
    if (size == 4 && offset < 64)
        xtensa_put(code, (opcode & STORING ? S32I_N : L32I_N) | xtensa_fields(offset / 4, address.base, reg));
    else
        xtensa_put(code, opcode | xtensa_fields(0, address.base, reg) | (uint32_t)(offset / size) << 16);
}

static uint32_t load_opcode(IrType type)
{
    return type == IR_I8 ? L8UI : type == IR_I16 ? L16UI : L32I;
}

static void load(Code *code, IrType type, bool is_signed, Register to, RiscAddress address)
{
    transfer(code, is_signed && type == IR_I16 ? L16SI : load_opcode(type), type, to, address);
    if (is_signed && type == IR_I8)
        xtensa_convert(code, IR_SIGN_EXTEND, IR_I32, type, to, to, NO_REGISTER);
}

static void store(Code *code, IrType type, Register from, RiscAddress address)
{
    transfer(code, load_opcode(type) | STORING, type, from, address);
}

/* A direct call reaches only half a megabyte, so every call goes through a register. */
static void call(Code *code, Name symbol, Register reg)
{
    if (symbol)
        xtensa_constant(code, SCRATCH, &(MirConstant){ .symbol = symbol });
    xtensa_put(code, CALLX8 | xtensa_fields(0, symbol ? SCRATCH : reg, 0));
}

static void jump(Code *code, Register reg)
{
    xtensa_put(code, JX | xtensa_fields(0, reg, 0));
}

static void trap(Code *code)
{
    xtensa_put(code, ILL_N);
}

/* S32C1I stores if memory equals SCOMPARE1, and gives what was there. */
static void atomic(Code *code, IrOperation operation, const Register *registers)
{
    Register result = registers[0], seen = registers[1], address = registers[2], operand = registers[3];
    xtensa_put(code, MEMW);
    if (operation == IR_ATOMIC_COMPARE_EXCHANGE) {
        xtensa_put(code, WSR_SCOMPARE1 | xtensa_fields(0, 0, operand));
        xtensa_move(code, result, registers[4]);
        xtensa_put(code, S32C1I | xtensa_fields(0, address, result));
        return;
    }
    Label again = code_new_label(code);
    code_bind_label(code, again);
    load(code, IR_I32, false, seen, risc_memory(address, 0));
    xtensa_put(code, WSR_SCOMPARE1 | xtensa_fields(0, 0, seen));
    xtensa_compute(code, IR_ADD, 4, result, operand,
                   operation == IR_ATOMIC_ADD ? risc_register(seen) : risc_immediate(0));
    xtensa_put(code, S32C1I | xtensa_fields(0, address, result));
    xtensa_branch(code, (RiscCondition){ IR_NOT_EQUAL, false, 4, result, risc_register(seen) }, again);
}

static void special(Code *code, IrOperation operation, IrType type, const Register *registers)
{
    switch (operation) {
    case IR_SYSTEM_CALL: /* its fifth argument belongs in the scratch register */
        xtensa_move(code, SCRATCH, A10);
        xtensa_put(code, SYSCALL);
        break;
    case IR_FENCE:
        xtensa_put(code, MEMW);
        break;
    case IR_THREAD_POINTER:
        xtensa_put(code, RUR_THREADPTR | xtensa_fields(registers[0], 0, 0));
        break;
    default:
        ASSERT(ir_operations[operation].shape == IR_SHAPE_MEMORY && type == IR_I32);
        atomic(code, operation, registers);
    }
}

static void set_thread_pointer(Code *code)
{
    xtensa_put(code, WUR_THREADPTR | xtensa_fields(0, 0, A2));
}

static RiscAddress thread_cell(Code *code, Register base)
{
    xtensa_constant(code, base, &(MirConstant){ .symbol = name_of_bytes(STRING(RISC_THREAD_CELL)) });
    return risc_memory(base, 0);
}

static void special_on_board(Code *code, IrOperation operation, IrType type, const Register *registers)
{
    if (operation == IR_THREAD_POINTER)
        load(code, IR_I32, false, registers[0], thread_cell(code, registers[0]));
    else if (operation == IR_SYSTEM_CALL)
        trap(code);
    else
        special(code, operation, type, registers);
}

static void set_thread_cell(Code *code)
{
    store(code, IR_I32, A2, thread_cell(code, A9));
}

static void read_cycle_count(Code *code)
{
    xtensa_put(code, RSR_CCOUNT | xtensa_fields(0, 0, A2));
}

#define COMMON_FACTS \
    .stack_pointer = SP, .arguments = { A2, A3, A4, A5, A6 }, .temporaries = { A9, A11 }, \
    .has_shifted_operands = true, .masks_shift_counts = true, \
    .system = { A2, \
                { A6, A3, A4, A5, A10, A9 }, \
                A2, \
                .signal_return = 225, \
                .clone = 116, \
                .saved_program_counter = XTENSA_SIGNAL_PC, \
                .saved_registers = XTENSA_SIGNAL_REGISTERS }, \
    .takes_immediate = xtensa_takes_immediate, .compute = xtensa_compute, .convert = xtensa_convert, .load = load, \
    .store = store, .move = xtensa_move, .constant = xtensa_constant, .branch = xtensa_branch, .set = xtensa_set, \
    .jump = jump, .trap = trap, .call = call

const RiscProcessor xtensa_linux_processor = { COMMON_FACTS, .special = special,
                                               .set_thread_pointer = set_thread_pointer };

const RiscProcessor xtensa_board_processor = { COMMON_FACTS, .special = special_on_board,
                                               .set_thread_pointer = set_thread_cell,
                                               .read_cycle_count = read_cycle_count };
