/* The stubs of rtl/system/stubs.inc, written with the processor's primitives. */
#include "core/backend/backend.h"
#include "core/backend/targets/risc/opcodes.h"

enum { PROGRAM_COUNTER, STACK_POINTER, SAVED_REGISTERS }; /* the words of a context */

typedef struct {
    Code code;
    const RiscProcessor *cpu;
    const RegisterFile *file;
    int64_t word;
} Stub;

static IrType word_type(const Stub *stub)
{
    return ir_integer_type((uint32_t)stub->word);
}

static void load_word(Stub *stub, Register to, Register base, int64_t number)
{
    stub->cpu->load(&stub->code, word_type(stub), false, to, risc_memory(base, number * stub->word));
}

static void store_word(Stub *stub, Register from, Register base, int64_t number)
{
    stub->cpu->store(&stub->code, word_type(stub), from, risc_memory(base, number * stub->word));
}

static void move(Stub *stub, Register to, Register from)
{
    if (to != from)
        stub->cpu->move(&stub->code, to, from);
}

static void set(Stub *stub, Register to, int64_t number)
{
    stub->cpu->constant(&stub->code, to, &(MirConstant){ .size = (uint8_t)stub->word, .number = number });
}

static void compute(Stub *stub, IrOperation operation, Register to, Register from, int64_t immediate)
{
    stub->cpu->compute(&stub->code, operation, (uint8_t)stub->word, to, from, risc_immediate(immediate));
}

static void branch_on_zero(Stub *stub, IrOperation comparison, uint8_t size, Register reg, Label label)
{
    stub->cpu->branch(&stub->code, (RiscCondition){ comparison, false, size, reg, risc_immediate(0) }, label);
}

static void system_call(Stub *stub, uint32_t number)
{
    set(stub, stub->cpu->system.number, number);
    stub->cpu->special(&stub->code, IR_SYSTEM_CALL, IR_VOID, NULL);
}

static void write_return(Stub *stub)
{
    stub->cpu->jump(&stub->code, stub->file->save_order[LINK_INDEX]);
}

static void call_for_good(Stub *stub, Name symbol, Register reg)
{
    stub->cpu->call(&stub->code, symbol, reg);
    stub->cpu->trap(&stub->code);
}

/* The unwinder copies a frame's words from the top down, so in a context a register of two words has its high one
 * first. */
static void swap_words(Stub *stub, Register context, int64_t number)
{
    const Register *temporaries = stub->cpu->temporaries;
    load_word(stub, temporaries[0], context, number);
    load_word(stub, temporaries[1], context, number + 1);
    store_word(stub, temporaries[0], context, number + 1);
    store_word(stub, temporaries[1], context, number);
}

typedef enum { SAVE_ALL, SAVE_FROM_SIGNAL, RESTORE_ALL } Transfer;

/* A signal's handler still has the interrupted code's float registers; the others are in the ucontext, its argument. */
static void transfer_registers(Stub *stub, Transfer transfer, Register context)
{
    const RiscProcessor *cpu = stub->cpu;
    int64_t number = SAVED_REGISTERS;
    for (const Register *reg = stub->file->save_order; reg < stub->file->save_order + stub->file->save_count; reg++) {
        IrType type = risc_register_type(stub->code.target, *reg);
        bool is_double = ir_type_size(type) > stub->word;
        RiscAddress place = risc_memory(context, number * stub->word);
        if (transfer == RESTORE_ALL) {
            if (is_double)
                swap_words(stub, context, number);
            cpu->load(&stub->code, type, false, *reg, place);
        } else if (transfer == SAVE_FROM_SIGNAL && !ir_type_is_float(type)) {
            load_word(stub, cpu->temporaries[0], cpu->arguments[0], cpu->system.saved_registers / stub->word + *reg);
            cpu->store(&stub->code, type, cpu->temporaries[0], place);
        } else {
            cpu->store(&stub->code, type, *reg, place);
        }
        if (is_double)
            swap_words(stub, context, number);
        number += 1 + is_double;
    }
}

/* SetJmp too: a jump buffer is a context. */
static void write_capture(Stub *stub)
{
    Register context = stub->cpu->arguments[0], temporary = stub->cpu->temporaries[0];
    code_unwind(&stub->code, UNWIND_BODY, 0, 0);
    transfer_registers(stub, SAVE_ALL, context);
    store_word(stub, stub->file->save_order[LINK_INDEX], context, PROGRAM_COUNTER);
    move(stub, temporary, stub->cpu->stack_pointer);
    store_word(stub, temporary, context, STACK_POINTER);
    set(stub, context, 0);
    write_return(stub);
}

/* The second argument becomes the result. The context may lie in the stack that is given up, so that comes last. */
static void write_resume(Stub *stub)
{
    const Register *arguments = stub->cpu->arguments, *temporaries = stub->cpu->temporaries;
    transfer_registers(stub, RESTORE_ALL, arguments[0]);
    load_word(stub, temporaries[0], arguments[0], PROGRAM_COUNTER);
    load_word(stub, temporaries[1], arguments[0], STACK_POINTER);
    move(stub, arguments[0], arguments[1]);
    move(stub, stub->cpu->stack_pointer, temporaries[1]);
    stub->cpu->jump(&stub->code, temporaries[0]);
}

static void write_long_jump(Stub *stub)
{
    Label has_result = code_new_label(&stub->code);
    branch_on_zero(stub, IR_NOT_EQUAL, 4, stub->cpu->arguments[1], has_result);
    set(stub, stub->cpu->arguments[1], 1);
    code_bind_label(&stub->code, has_result);
    write_resume(stub);
}

static void write_call_from_signal(Stub *stub)
{
    const RiscProcessor *cpu = stub->cpu;
    const Register *arguments = cpu->arguments;
    Register stack = cpu->stack_pointer, temporary = cpu->temporaries[0];
    compute(stub, IR_ADD, stack, stack,
            -(int64_t)align_up(UNWIND_CONTEXT_WORDS * stub->word, stub->file->stack_alignment));
    stub->code.unwind_flags = UNWIND_HOLDS_CONTEXT;
    code_unwind(&stub->code, UNWIND_BODY, 0, 0);
    transfer_registers(stub, SAVE_FROM_SIGNAL, stack);
    load_word(stub, temporary, arguments[0], cpu->system.saved_registers / stub->word + stack);
    store_word(stub, temporary, stack, STACK_POINTER);
    move(stub, temporary, arguments[1]);
    load_word(stub, arguments[1], arguments[0], cpu->system.saved_program_counter / stub->word);
    store_word(stub, arguments[1], stack, PROGRAM_COUNTER);
    move(stub, arguments[0], arguments[2]);
    call_for_good(stub, 0, temporary);
}

static void write_start(Stub *stub)
{
    const RiscProcessor *cpu = stub->cpu;
    const LinkBoard *board = stub->code.target->link.board;
    move(stub, cpu->arguments[1], cpu->arguments[0]);
    if (board)
        set(stub, cpu->arguments[0], board->data_address + board->size);
    else
        move(stub, cpu->arguments[0], cpu->stack_pointer);
    compute(stub, IR_AND, cpu->temporaries[0], cpu->arguments[0], -(int64_t)stub->file->stack_alignment);
    move(stub, cpu->stack_pointer, cpu->temporaries[0]);
    call_for_good(stub, name_of_bytes(STRING("pxx_main")), NO_REGISTER);
}

static void write_signal_return(Stub *stub)
{
    system_call(stub, stub->cpu->system.signal_return);
}

/* The routine and its argument wait on the new stack. The call may use two registers that this stub must keep. */
static void write_clone_thread(Stub *stub)
{
    enum { RESERVE = 16, CHILD_ID = 4 };
    const RiscProcessor *cpu = stub->cpu;
    const Register *arguments = cpu->arguments, *system = cpu->system.arguments;
    Register stack = cpu->stack_pointer, argument = arguments[4] == NO_REGISTER ? cpu->temporaries[0] : arguments[4];
    if (arguments[4] == NO_REGISTER)
        load_word(stub, argument, stack, 0);
    compute(stub, IR_AND, arguments[1], arguments[1], -RESERVE);
    compute(stub, IR_ADD, arguments[1], arguments[1], -RESERVE);
    store_word(stub, arguments[3], arguments[1], 0);
    store_word(stub, argument, arguments[1], 1);
    compute(stub, IR_ADD, stack, stack, -RESERVE);
    store_word(stub, system[CHILD_ID], stack, 0);
    store_word(stub, cpu->system.number, stack, 1);
    move(stub, system[CHILD_ID], arguments[2]);
    system_call(stub, cpu->system.clone);
    Label child = code_new_label(&stub->code);
    branch_on_zero(stub, IR_EQUAL, (uint8_t)stub->word, cpu->system.result, child);
    load_word(stub, system[CHILD_ID], stack, 0);
    load_word(stub, cpu->system.number, stack, 1);
    compute(stub, IR_ADD, stack, stack, RESERVE);
    write_return(stub);
    code_bind_label(&stub->code, child);
    load_word(stub, cpu->temporaries[0], stack, 0);
    load_word(stub, arguments[0], stack, 1);
    call_for_good(stub, 0, cpu->temporaries[0]);
}

static void write_set_thread_block(Stub *stub)
{
    stub->cpu->set_thread_pointer(&stub->code);
    write_return(stub);
}

static void write_cycle_count(Stub *stub)
{
    stub->cpu->read_cycle_count(&stub->code);
    write_return(stub);
}

void risc_add_thread_cell(const Target *target, Arena *arena, AtomList *atoms)
{
    uint32_t word = target->machine.word_bytes;
    String text = STRING(RISC_THREAD_CELL);
    VECTOR_PUSH(
        arena, atoms,
        (Atom){ .name = name_of_bytes(text), .text = text, .section = SECTION_ZERO, .alignment = word, .size = word });
}

void risc_add_stubs(const Target *target, Arena *arena, AtomList *atoms)
{
    enum { ON_LINUX = 1, ON_BOARD = 2, ANYWHERE = ON_LINUX | ON_BOARD };
    static const struct {
        const char *name;
        void (*write)(Stub *);
        unsigned systems;
    } stubs[] = {
        { BACKEND_ENTRY_SYMBOL, write_start, ANYWHERE },
        { "pxx_signal_return", write_signal_return, ON_LINUX },
        { "pxx_clone_thread", write_clone_thread, ON_LINUX },
        { "pxx_set_thread_block", write_set_thread_block, ANYWHERE },
        { "pxx_capture_context", write_capture, ANYWHERE },
        { "pxx_setjmp", write_capture, ANYWHERE },
        { "pxx_resume_context", write_resume, ANYWHERE },
        { "pxx_longjmp", write_long_jump, ANYWHERE },
        { "pxx_call_from_signal", write_call_from_signal, ON_LINUX },
        { "pxx_cycle_count", write_cycle_count, ON_BOARD },
    };
    for (size_t i = 0; i < COUNT_OF(stubs); i++) {
        if (!(stubs[i].systems & (target->link.board ? ON_BOARD : ON_LINUX)))
            continue;
        String text = string_from(stubs[i].name);
        Stub stub = { code_start(arena, target, name_of_bytes(text)), risc_processor(target), target->registers,
                      target->machine.word_bytes };
        stubs[i].write(&stub);
        uint32_t index = code_finish(&stub.code, arena, atoms);
        atoms->items[index].text = text;
    }
    if (target->link.board)
        risc_add_thread_cell(target, arena, atoms);
}
