#include "core/backend/targets/x86/stubs.h"

#include "core/backend/targets/i386/i386.h"

enum { SYS_CLONE = 120, SYS_RT_SIGRETURN = 173, SYS_SET_THREAD_AREA = 243 };
enum { BREAKPOINT = 0xcc, FS = 4, FROM_SEGMENT = 0x8c, TO_SEGMENT = 0x8e };

#define GREG(number) (20 + 4 * (number))

static const X86StubFacts facts = {
    .arguments = { RAX, RDX, RCX },
    .jump_buffer = { RBX, RSI, RDI, RBP },
    .jump_buffer_count = 4,
    .signal_registers = { [RDI] = GREG(4), [RSI] = GREG(5), [RBP] = GREG(6), [RSP] = GREG(7), [RBX] = GREG(8) },
    .signal_program_counter = GREG(14),
    .signal_float_state = GREG(19),
    .signal_return = SYS_RT_SIGRETURN,
    .float_state_mxcsr = 136,
};

static void push(Stub *stub, Register reg)
{
    stub_put(stub, X86_PUSH, reg, x86_register(reg));
}

static void pop(Stub *stub, Register reg)
{
    stub_put(stub, X86_POP, reg, x86_register(reg));
}

/* The routine and its argument go along in ESI and EBP; the kernel reads ESI only to set a thread area. */
static void write_clone_thread(Stub stub)
{
    static const Register saved[] = { RBX, RSI, RDI, RBP };
    enum { ARGUMENT = 5 * 4, ROUTINE = 6 * 4, RETURN_POPPING = 0xc2 };
    Label child = code_new_label(&stub.code);
    for (size_t i = 0; i < COUNT_OF(saved); i++)
        push(&stub, saved[i]);
    stub_put(&stub, X86_MOV_FROM_RM, RSI, x86_memory(RSP, ROUTINE));
    stub_put(&stub, X86_MOV_FROM_RM, RBP, x86_memory(RSP, ARGUMENT));
    stub_move(&stub, RBX, RAX);
    stub_move(&stub, RDI, RCX);
    stub_move(&stub, RCX, RDX);
    stub_move(&stub, RDX, RDI);
    stub_arithmetic(&stub, ALU_AND, x86_register(RCX), -16);
    stub_system_call(&stub, SYS_CLONE);
    stub_put(&stub, X86_TEST, RAX, x86_register(RAX));
    code_branch(&stub.code, X86_EQUAL, child);
    for (size_t i = COUNT_OF(saved); i-- > 0;)
        pop(&stub, saved[i]);
    buffer_put_u8(&stub.code.bytes, RETURN_POPPING);
    buffer_put_u16(&stub.code.bytes, 8);
    code_bind_label(&stub.code, child);
    stub_move(&stub, RAX, RBP);
    stub_put(&stub, X86_CALL_RM, 0, x86_register(RSI));
    buffer_put_u8(&stub.code.bytes, BREAKPOINT);
    stub_finish(&stub);
}

/* A new thread inherits FS, and so knows which of the few descriptors to replace. The first asks for one with -1. */
static void write_set_thread_block(Stub stub)
{
    enum { WHOLE_DATA_SEGMENT = 0x51, LIMIT_IN_PAGES = 0xfffff, USER_PRIVILEGE = 3 };
    Label has_descriptor = code_new_label(&stub.code);
    push(&stub, RBX);
    stub_set(&stub, RCX, WHOLE_DATA_SEGMENT);
    push(&stub, RCX);
    stub_set(&stub, RCX, LIMIT_IN_PAGES);
    push(&stub, RCX);
    push(&stub, RAX);
    stub_put(&stub, FROM_SEGMENT, FS, x86_register(RCX));
    x86_encode(&stub.code, &(X86Instruction){ X86_EXTENSION(5) | 0xc1, .rm = x86_register(RCX), .immediate_size = 1,
                                              .immediate = 3 });
    code_branch(&stub.code, X86_NOT_EQUAL, has_descriptor);
    stub_set(&stub, RCX, -1);
    code_bind_label(&stub.code, has_descriptor);
    push(&stub, RCX);
    stub_move(&stub, RBX, RSP);
    stub_system_call(&stub, SYS_SET_THREAD_AREA);
    pop(&stub, RCX);
    stub_put(&stub, X86_LEA, RCX,
             (X86Operand){ true, .base = NO_REGISTER, .index = RCX, .scale = 3, .displacement = USER_PRIVILEGE });
    stub_put(&stub, TO_SEGMENT, FS, x86_register(RCX));
    stub_arithmetic(&stub, ALU_ADD, x86_register(RSP), 3 * 4);
    pop(&stub, RBX);
    stub_return(&stub);
    stub_finish(&stub);
}

void i386_add_stubs(const Target *target, Arena *arena, AtomList *atoms)
{
    write_clone_thread(stub_start(target, arena, atoms, "pxx_clone_thread", true));
    write_set_thread_block(stub_start(target, arena, atoms, "pxx_set_thread_block", true));
    x86_add_common_stubs(target, &facts, arena, atoms);
}
