/* The ESP32-C3 without an operating system: RV32IMC, with one thread and no interrupts. */
#include "core/backend/targets/riscv32/riscv32.h"

#include <elf.h>

static RiscAddress thread_cell(Code *code, Register base)
{
    riscv_constant(code, base, &(MirConstant){ .symbol = name_of_bytes(STRING(RISC_THREAD_CELL)) });
    return risc_memory(base, 0);
}

/* Nothing else can run in between, so an atomic operation is a load and a store. */
static void atomic(Code *code, IrOperation operation, IrType type, const Register *registers)
{
    Register old = registers[0], stored = operation == IR_ATOMIC_ADD ? registers[1] : registers[3];
    Label done = code_new_label(code);
    riscv_load(code, type, false, old, risc_memory(registers[2], 0));
    if (operation == IR_ATOMIC_ADD) {
        riscv_compute(code, IR_ADD, 4, stored, old, risc_register(registers[3]));
    } else if (operation == IR_ATOMIC_COMPARE_EXCHANGE) {
        riscv_branch(code, (RiscCondition){ IR_NOT_EQUAL, false, 4, old, risc_register(stored) }, done);
        stored = registers[4];
    }
    riscv_store(code, type, stored, risc_memory(registers[2], 0));
    code_bind_label(code, done);
}

static void special(Code *code, IrOperation operation, IrType type, const Register *registers)
{
    if (operation == IR_THREAD_POINTER)
        riscv_load(code, IR_I32, false, registers[0], thread_cell(code, registers[0]));
    else if (operation == IR_SYSTEM_CALL)
        riscv_trap(code);
    else if (operation != IR_FENCE)
        atomic(code, operation, type, registers);
}

static void set_thread_pointer(Code *code)
{
    riscv_store(code, IR_I32, A0, thread_cell(code, SCRATCH));
}

/* The chip has a performance counter of its own in place of the standard one. It is told to count cycles. */
static void read_cycle_count(Code *code)
{
    enum { EVENTS = 0x7e0, MODE = 0x7e1, COUNT = 0x7e2, READ = 2 << 12, WRITE_NUMBER = 5 << 12 };
    riscv_put(code, with_immediate(OPCODE_SYSTEM | WRITE_NUMBER, ZERO, 1, EVENTS));
    riscv_put(code, with_immediate(OPCODE_SYSTEM | WRITE_NUMBER, ZERO, 1, MODE));
    riscv_put(code, with_immediate(OPCODE_SYSTEM | READ, A0, ZERO, COUNT));
}

static const RiscProcessor processor = {
    RISCV_PRIMITIVES,
    .special = special,
    .set_thread_pointer = set_thread_pointer,
    .read_cycle_count = read_cycle_count,
};

static const char *const symbols[] = { RISCV_SYMBOLS, "ESP32C3", NULL };

/* The stack starts below the ROM's own data. */
static const LinkBoard board = {
    .name = "ESP32-C3", .chip_id = 5, .data_address = 0x3fc80000, .size = 0x5e700, .reserved = 40 << 10
};

const Target target_esp32c3 = {
    .machine = { .name = "esp32c3", .system = "embedded", .symbols = symbols, RISCV_MACHINE },
    .link = { RISCV_LINK, .base_address = 0x40380000, .board = &board },
    RISCV_CODE_GENERATION,
    .lacks_stack_guard = true,
    .add_stubs = risc_add_stubs,
    .family = &processor,
};
