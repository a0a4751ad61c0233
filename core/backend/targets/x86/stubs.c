#include "core/backend/targets/x86/stubs.h"

#include "core/backend/backend.h"

enum { PROGRAM_COUNTER, STACK_POINTER, SAVED_REGISTERS }; /* the words of a context */

static int32_t word_size(const Stub *stub)
{
    return stub->code.target->machine.word_bytes;
}

Stub stub_start(const Target *target, Arena *arena, AtomList *atoms, const char *text, bool is_outermost)
{
    Stub stub = { code_start(arena, target, name_of_bytes(string_from(text))), atoms, text };
    stub.code.saved_words = 1;
    if (!is_outermost)
        code_unwind(&stub.code, UNWIND_PUSH, 0, 0);
    return stub;
}

void stub_finish(Stub *stub)
{
    uint32_t index = code_finish(&stub->code, stub->code.bytes.arena, stub->atoms);
    stub->atoms->items[index].text = string_from(stub->text);
}

void stub_put(Stub *stub, uint32_t encoding, Register reg, X86Operand rm)
{
    x86_encode(&stub->code, &(X86Instruction){ .encoding = encoding, .size = word_size(stub), .reg = reg, .rm = rm });
}

void stub_move(Stub *stub, Register to, Register from)
{
    stub_put(stub, X86_MOV_FROM_RM, to, x86_register(from));
}

static void put_immediate(Stub *stub, uint32_t encoding, uint8_t size, X86Operand rm, int32_t value)
{
    x86_encode(&stub->code,
               &(X86Instruction){ encoding, size, .reg = rm.base, .immediate_size = 4, .rm = rm, .immediate = value });
}

void stub_set(Stub *stub, Register to, int32_t value)
{
    put_immediate(stub, X86_MOV_TO_REGISTER, 4, x86_register(to), value);
}

void stub_arithmetic(Stub *stub, X86Arithmetic operation, X86Operand rm, int32_t value)
{
    put_immediate(stub, X86_ALU_IMMEDIATE(operation), word_size(stub), rm, value);
}

void stub_return(Stub *stub)
{
    buffer_put_u8(&stub->code.bytes, 0xc3);
}

void stub_system_call(Stub *stub, int32_t number)
{
    stub_set(stub, RAX, number);
    buffer_put_u16(&stub->code.bytes, x86_is_64_bit(stub->code.target) ? X86_SYSTEM_CALL_64 : X86_SYSTEM_CALL_32);
}

/* A record of words: some registers, a stack pointer and a program counter. */
typedef struct {
    const Register *registers;
    int count, first, stack_pointer, program_counter;
} SavedState;

static void write_save(Stub *stub, SavedState state, Register record)
{
    int32_t word = word_size(stub);
    for (int i = 0; i < state.count; i++)
        stub_put(stub, X86_MOV_TO_RM, state.registers[i], x86_memory(record, (state.first + i) * word));
    stub_put(stub, X86_LEA, RCX, x86_memory(RSP, word));
    stub_put(stub, X86_MOV_TO_RM, RCX, x86_memory(record, state.stack_pointer * word));
    stub_put(stub, X86_MOV_FROM_RM, RCX, x86_memory(RSP, 0));
    stub_put(stub, X86_MOV_TO_RM, RCX, x86_memory(record, state.program_counter * word));
    stub_set(stub, RAX, 0);
    stub_return(stub);
    stub_finish(stub);
}

/* The record, at RCX, may lie in the stack that is given up, so nothing reads it after that. */
static void write_restore(Stub *stub, SavedState state)
{
    int32_t word = word_size(stub);
    for (int i = 0; i < state.count; i++)
        stub_put(stub, X86_MOV_FROM_RM, state.registers[i], x86_memory(RCX, (state.first + i) * word));
    stub_put(stub, X86_MOV_FROM_RM, RDX, x86_memory(RCX, state.program_counter * word));
    stub_put(stub, X86_MOV_FROM_RM, RSP, x86_memory(RCX, state.stack_pointer * word));
    stub_put(stub, X86_JUMP_RM, 0, x86_register(RDX));
    stub_finish(stub);
}

/* Puts SetJmp's result in RAX: LongJmp's second argument, or 1 for 0. */
static void write_jump_result(Stub *stub, Register argument)
{
    stub_move(stub, RAX, argument);
    put_immediate(stub, X86_ALU_IMMEDIATE(ALU_CMP), 4, x86_register(RAX), 1);
    put_immediate(stub, X86_ALU_IMMEDIATE(ALU_ADC), 4, x86_register(RAX), 0);
}

static void copy_from_signal(Stub *stub, Register context, uint16_t offset, int word_number)
{
    stub_put(stub, X86_MOV_FROM_RM, RBX, x86_memory(context, offset));
    stub_put(stub, X86_MOV_TO_RM, RBX, x86_memory(RSP, word_number * word_size(stub)));
}

/* The kernel gives a handler the default floating-point modes. The flags of past exceptions stay behind. */
static void write_float_modes(Stub *stub, const X86StubFacts *facts)
{
    enum { MXCSR_FLAGS = 0x3f };
    X86Operand mxcsr = x86_memory(RBX, facts->float_state_mxcsr);
    stub_put(stub, X86_MOV_FROM_RM, RBX, x86_memory(facts->arguments[0], facts->signal_float_state));
    stub_put(stub, X86_EXTENSION(5) | 0xd9, 0, x86_memory(RBX, 0));
    put_immediate(stub, X86_ALU_IMMEDIATE(ALU_AND), 4, mxcsr, ~MXCSR_FLAGS);
    stub_put(stub, X86_MAP_0F | X86_EXTENSION(2) | 0xae, 0, mxcsr);
}

/* It never returns, so it saves no register. */
static void write_call_from_signal(Stub *stub, const X86StubFacts *facts, SavedState state)
{
    const Register *arguments = facts->arguments;
    stub_arithmetic(stub, ALU_SUB, x86_register(RSP), UNWIND_CONTEXT_WORDS * word_size(stub));
    stub_arithmetic(stub, ALU_AND, x86_register(RSP), -16);
    stub->code.unwind_flags = UNWIND_HOLDS_CONTEXT;
    code_unwind(&stub->code, UNWIND_BODY, 0, 0);
    write_float_modes(stub, facts);
    for (int i = 0; i < state.count; i++)
        copy_from_signal(stub, arguments[0], facts->signal_registers[state.registers[i]], state.first + i);
    copy_from_signal(stub, arguments[0], facts->signal_registers[RSP], STACK_POINTER);
    copy_from_signal(stub, arguments[0], facts->signal_program_counter, PROGRAM_COUNTER);
    stub_move(stub, RBP, arguments[1]);
    stub_move(stub, arguments[0], arguments[2]);
    stub_move(stub, arguments[1], RBX);
    stub_put(stub, X86_CALL_RM, 0, x86_register(RBP));
    buffer_put_u8(&stub->code.bytes, 0xcc);
    stub_finish(stub);
}

static void write_start(Stub *stub, const Register *arguments)
{
    stub_move(stub, arguments[0], RSP);
    stub_move(stub, arguments[1], RDX);
    stub_arithmetic(stub, ALU_AND, x86_register(RSP), -16);
    x86_encode_relative(&stub->code, 0xe8, name_of_bytes(STRING("pxx_main")), 0);
    buffer_put_u8(&stub->code.bytes, 0xcc);
    stub_finish(stub);
}

void x86_add_common_stubs(const Target *target, const X86StubFacts *facts, Arena *arena, AtomList *atoms)
{
    const RegisterFile *file = target->registers;
    SavedState context = { file->save_order + 1, file->save_count - 1, SAVED_REGISTERS + 1, STACK_POINTER,
                           PROGRAM_COUNTER };
    SavedState jump = { facts->jump_buffer, facts->jump_buffer_count, 0, facts->jump_buffer_count,
                        facts->jump_buffer_count + 1 };
    Stub stub = stub_start(target, arena, atoms, BACKEND_ENTRY_SYMBOL, true);
    write_start(&stub, facts->arguments);

    stub = stub_start(target, arena, atoms, "pxx_signal_return", true);
    stub_system_call(&stub, facts->signal_return);
    stub_finish(&stub);

    stub = stub_start(target, arena, atoms, "pxx_capture_context", false);
    write_save(&stub, context, facts->arguments[0]);

    stub = stub_start(target, arena, atoms, "pxx_setjmp", false);
    write_save(&stub, jump, facts->arguments[0]);

    stub = stub_start(target, arena, atoms, "pxx_resume_context", true);
    stub_move(&stub, RCX, facts->arguments[0]);
    write_restore(&stub, context);

    stub = stub_start(target, arena, atoms, "pxx_longjmp", true);
    stub_move(&stub, RCX, facts->arguments[0]);
    write_jump_result(&stub, facts->arguments[1]);
    write_restore(&stub, jump);

    stub = stub_start(target, arena, atoms, "pxx_call_from_signal", false);
    write_call_from_signal(&stub, facts, context);
}
