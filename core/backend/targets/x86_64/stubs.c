#include "core/backend/targets/x86/stubs.h"

#include "core/backend/targets/x86_64/x86_64.h"

enum { SYS_RT_SIGRETURN = 15, SYS_CLONE = 56, SYS_ARCH_PRCTL = 158 };
enum { ARCH_SET_GS = 0x1001, BREAKPOINT = 0xcc };

#define GREG(number) (40 + 8 * (number))

static const X86StubFacts facts = {
    .arguments = { RDI, RSI, RDX },
    .jump_buffer = { RBX, RBP, R12, R13, R14, R15 },
    .jump_buffer_count = 6,
    .signal_registers = { [R12] = GREG(4),
                          [R13] = GREG(5),
                          [R14] = GREG(6),
                          [R15] = GREG(7),
                          [RBP] = GREG(10),
                          [RBX] = GREG(11),
                          [RSP] = GREG(15) },
    .signal_program_counter = GREG(16),
    .signal_float_state = GREG(23),
    .signal_return = SYS_RT_SIGRETURN,
    .float_state_mxcsr = 24,
};

/* The routine and its argument stay in R9 and R8, which the kernel leaves alone. */
static void write_clone_thread(Stub stub)
{
    Label child = code_new_label(&stub.code);
    stub_arithmetic(&stub, ALU_AND, x86_register(RSI), -16);
    stub_move(&stub, R9, RCX);
    stub_move(&stub, R10, RDX);
    stub_system_call(&stub, SYS_CLONE);
    stub_put(&stub, X86_TEST, RAX, x86_register(RAX));
    code_branch(&stub.code, X86_EQUAL, child);
    stub_return(&stub);
    code_bind_label(&stub.code, child);
    stub_move(&stub, RDI, R8);
    stub_put(&stub, X86_CALL_RM, 0, x86_register(R9));
    buffer_put_u8(&stub.code.bytes, BREAKPOINT);
    stub_finish(&stub);
}

static void write_set_thread_block(Stub stub)
{
    stub_move(&stub, RSI, RDI);
    stub_set(&stub, RDI, ARCH_SET_GS);
    stub_system_call(&stub, SYS_ARCH_PRCTL);
    stub_return(&stub);
    stub_finish(&stub);
}

void x86_64_add_stubs(const Target *target, Arena *arena, AtomList *atoms)
{
    write_clone_thread(stub_start(target, arena, atoms, "pxx_clone_thread", true));
    write_set_thread_block(stub_start(target, arena, atoms, "pxx_set_thread_block", false));
    x86_add_common_stubs(target, &facts, arena, atoms);
}
