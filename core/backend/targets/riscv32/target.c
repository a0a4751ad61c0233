/* Linux on RV32IMAC. */
#include "core/backend/targets/riscv32/riscv32.h"

#include <elf.h>

enum { FENCE = 0x0ff0000f, ECALL = OPCODE_SYSTEM };
enum { ATOMIC_ADD, ATOMIC_SWAP, LOAD_RESERVED, STORE_CONDITIONAL };

static void put_atomic(Code *code, uint32_t function, Register to, Register address, Register value)
{
    enum { WORD = 2 << 12, ACQUIRES_AND_RELEASES = 3 << 25 };
    riscv_put(code, with_registers(OPCODE_ATOMIC | WORD | ACQUIRES_AND_RELEASES | function << 27, to, address, value));
}

static void compare_and_exchange(Code *code, const Register *registers)
{
    Label again = code_new_label(code), done = code_new_label(code);
    code_bind_label(code, again);
    put_atomic(code, LOAD_RESERVED, registers[0], registers[2], ZERO);
    riscv_branch(code, (RiscCondition){ IR_NOT_EQUAL, false, 4, registers[0], risc_register(registers[3]) }, done);
    put_atomic(code, STORE_CONDITIONAL, registers[1], registers[2], registers[4]);
    riscv_branch(code, (RiscCondition){ IR_NOT_EQUAL, false, 4, registers[1], risc_immediate(0) }, again);
    code_bind_label(code, done);
}

static void special(Code *code, IrOperation operation, IrType type, const Register *registers)
{
    if (operation == IR_FENCE || operation == IR_SYSTEM_CALL) {
        riscv_put(code, operation == IR_FENCE ? FENCE : ECALL);
    } else if (operation == IR_THREAD_POINTER) {
        riscv_move(code, registers[0], THREAD);
    } else {
        ASSERT(type == IR_I32);
        if (operation == IR_ATOMIC_COMPARE_EXCHANGE)
            compare_and_exchange(code, registers);
        else
            put_atomic(code, operation == IR_ATOMIC_ADD ? ATOMIC_ADD : ATOMIC_SWAP, registers[0], registers[2],
                       registers[3]);
    }
}

static void set_thread_pointer(Code *code)
{
    riscv_move(code, THREAD, A0);
}

static const RiscProcessor processor = {
    RISCV_PRIMITIVES,
    /* In a ucontext the program counter takes the place of x0. */
    .system = { .number = A7,
                .arguments = { A0, A0 + 1, A0 + 2, A0 + 3, A0 + 4, A0 + 5 },
                .result = A0,
                .signal_return = 139,
                .clone = 220,
                .saved_program_counter = 160,
                .saved_registers = 160 },
    .special = special,
    .set_thread_pointer = set_thread_pointer,
};

static const char *const symbols[] = { RISCV_SYMBOLS, "CPURV_HAS_ATOMIC", NULL };

const Target target_riscv32 = {
    .machine = { .name = "riscv32", .system = "linux", .symbols = symbols, RISCV_MACHINE },
    .link = { RISCV_LINK, .base_address = 0x10000, .page_size = 0x1000 },
    RISCV_CODE_GENERATION,
    .add_stubs = risc_add_stubs,
    .family = &processor,
};
