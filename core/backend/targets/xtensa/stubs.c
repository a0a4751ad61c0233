/* The stubs of rtl/system/stubs.inc in the windowed convention.
 *
 * When the CPU runs out of registers, it saves a routine's a0 to a3 just below its callee's stack pointer, and its a4
 * to a7 below the first of its own save areas. A return reloads them from there if they are gone. So to capture a
 * context is to force them out and read them; and to resume one is to force them out, overwrite them, and return. */
#include "core/backend/backend.h"
#include "core/backend/targets/xtensa/xtensa.h"

/* Offsets in a context, and from a stack pointer. */
enum { PROGRAM_COUNTER = 0, STACK_POINTER = 4, LINK = 8, LOW_REGISTERS = 12, HIGH_REGISTERS = 20 };
enum { CALLER_A0 = -16, CALLER_SP = -12, CALLER_A2 = -8, OWN_A4 = -XTENSA_SAVE_AREAS };
enum { SMALLEST_FRAME = XTENSA_SAVE_AREAS, MOST_WINDOWS = 8, FIRST_PAGE = 4096 };

static void load(Code *code, Register to, Register base, int offset)
{
    risc_processor(code->target)->load(code, IR_I32, false, to, risc_memory(base, offset));
}

static void store(Code *code, Register from, Register base, int offset)
{
    risc_processor(code->target)->store(code, IR_I32, from, risc_memory(base, offset));
}

static void copy_words(Code *code, Register to, int to_offset, Register from, int from_offset, int count)
{
    for (int i = 0; i < count; i++) {
        load(code, A9, from, from_offset + 4 * i);
        store(code, A9, to, to_offset + 4 * i);
    }
}

static void compute(Code *code, IrOperation operation, Register to, Register from, int64_t immediate)
{
    risc_processor(code->target)->compute(code, operation, 4, to, from, risc_immediate(immediate));
}

static void branch(Code *code, IrOperation comparison, Register reg, int64_t immediate, Label label)
{
    risc_processor(code->target)
        ->branch(code, (RiscCondition){ comparison, false, 4, reg, risc_immediate(immediate) }, label);
}

static void system_call(Code *code, uint32_t number)
{
    xtensa_integer(code, A2, number);
    risc_processor(code->target)->special(code, IR_SYSTEM_CALL, IR_VOID, NULL);
}

static void call_for_good(Code *code, Name symbol, Register reg)
{
    risc_processor(code->target)->call(code, symbol, reg);
    risc_processor(code->target)->trap(code);
}

/* Calls itself as often as its argument says, which pushes all older windows out. */
static void write_flush(Code *code)
{
    Label done = code_new_label(code);
    xtensa_enter_window(code, SMALLEST_FRAME);
    compute(code, IR_ADD, A10, A2, -1);
    branch(code, IR_EQUAL, A10, 0, done);
    risc_processor(code->target)->call(code, code->name, NO_REGISTER);
    code_bind_label(code, done);
    xtensa_leave_window(code);
}

static void enter_and_flush(Code *code)
{
    xtensa_enter_window(code, SMALLEST_FRAME);
    xtensa_integer(code, A10, MOST_WINDOWS);
    risc_processor(code->target)->call(code, name_of_bytes(STRING("pxx_flush_windows")), NO_REGISTER);
}

/* SetJmp too: a jump buffer is a context. */
static void write_capture(Code *code)
{
    code_unwind(code, UNWIND_BODY, 0, 0);
    enter_and_flush(code);
    compute(code, IR_AND, A3, A0, XTENSA_RETURN_BITS);
    xtensa_constant(code, A4, &(MirConstant){ .symbol = code->name }); /* all code shares the top two bits */
    compute(code, IR_AND, A4, A4, ~XTENSA_RETURN_BITS);
    risc_processor(code->target)->compute(code, IR_OR, 4, A3, A3, risc_register(A4));
    store(code, A3, A2, PROGRAM_COUNTER);
    load(code, A3, SP, CALLER_SP);
    compute(code, IR_ADD, A4, A3, -XTENSA_SAVE_AREAS);
    store(code, A4, A2, STACK_POINTER);
    copy_words(code, A2, LINK, SP, CALLER_A0, 1);
    copy_words(code, A2, LOW_REGISTERS, SP, CALLER_A2, 2);
    load(code, A3, A3, CALLER_SP);
    copy_words(code, A2, HIGH_REGISTERS, A3, OWN_A4, 4);
    xtensa_integer(code, A2, 0);
    xtensa_leave_window(code);
}

/* LongJmp too. */
static void write_resume(Code *code)
{
    Label has_result = code_new_label(code);
    enter_and_flush(code);
    load(code, A4, A2, STACK_POINTER);
    compute(code, IR_ADD, A4, A4, XTENSA_SAVE_AREAS);
    store(code, A4, SP, CALLER_SP);
    copy_words(code, SP, CALLER_A0, A2, LINK, 1);
    copy_words(code, SP, CALLER_A2, A2, LOW_REGISTERS, 2);
    load(code, A4, A4, CALLER_SP);
    copy_words(code, A4, OWN_A4, A2, HIGH_REGISTERS, 4);
    load(code, A4, A2, PROGRAM_COUNTER);
    compute(code, IR_AND, A4, A4, XTENSA_RETURN_BITS);
    compute(code, IR_OR, A0, A4, INT32_MIN); /* as CALL8 leaves it */
    branch(code, IR_NOT_EQUAL, A3, 0, has_result);
    xtensa_integer(code, A3, 1);
    code_bind_label(code, has_result);
    xtensa_move(code, A2, A3);
    xtensa_leave_window(code);
}

/* A call of nil faults before the window turns, so its return address is still in a8. */
static void write_call_from_signal(Code *code)
{
    Label has_entered = code_new_label(code);
    xtensa_enter_window(code, XTENSA_SAVE_AREAS + (uint32_t)align_up(4 * UNWIND_CONTEXT_WORDS, 16));
    code->unwind_flags = UNWIND_HOLDS_CONTEXT;
    code->body_depth = XTENSA_SAVE_AREAS / 4;
    code_unwind(code, UNWIND_BODY, 0, 0);
    load(code, A11, A2, XTENSA_SIGNAL_PC);
    store(code, A11, SP, PROGRAM_COUNTER);
    load(code, A5, A2, XTENSA_SIGNAL_REGISTERS + 4 * SP);
    compute(code, IR_ADD, A5, A5, -XTENSA_SAVE_AREAS);
    store(code, A5, SP, STACK_POINTER);
    load(code, A5, A2, XTENSA_SIGNAL_REGISTERS + 4 * A0);
    branch(code, IR_ABOVE_EQUAL, A11, FIRST_PAGE, has_entered);
    load(code, A5, A2, XTENSA_SIGNAL_REGISTERS + 4 * SCRATCH);
    code_bind_label(code, has_entered);
    store(code, A5, SP, LINK);
    xtensa_move(code, A10, A4);
    call_for_good(code, 0, A3);
}

/* An outermost routine has no caller, but the CPU will ask for that one's stack pointer to save its registers. */
static void make_outermost_frame(Code *code)
{
    compute(code, IR_AND, A9, SP, -16);
    compute(code, IR_ADD, SP, A9, -SMALLEST_FRAME);
    store(code, A9, SP, CALLER_SP);
}

/* Forgets the windows of the ROM's loader, whose stack is about to be reused. */
static void take_over_board(Code *code, const LinkBoard *board)
{
    enum { RSR_WINDOWBASE = 0x034800, WSR_WINDOWSTART = 0x134900, RSYNC = 0x2010 };
    xtensa_put(code, RSR_WINDOWBASE | xtensa_fields(0, 0, A2));
    xtensa_integer(code, A3, 1);
    xtensa_compute(code, IR_SHIFT_LEFT, 4, A3, A3, risc_register(A2));
    xtensa_put(code, WSR_WINDOWSTART | xtensa_fields(0, 0, A3));
    xtensa_put(code, RSYNC);
    xtensa_integer(code, SP, board->data_address + board->size);
}

static void write_start(Code *code)
{
    if (code->target->link.board)
        take_over_board(code, code->target->link.board);
    xtensa_move(code, A10, SP);
    make_outermost_frame(code);
    call_for_good(code, name_of_bytes(STRING("pxx_main")), NO_REGISTER);
}

static void write_signal_return(Code *code)
{
    system_call(code, risc_processor(code->target)->system.signal_return);
}

/* The new thread has a copy of this window, and no other. */
static void write_clone_thread(Code *code)
{
    Label child = code_new_label(code);
    xtensa_enter_window(code, SMALLEST_FRAME);
    xtensa_move(code, A7, A5);
    xtensa_move(code, A11, A6);
    xtensa_move(code, A6, A2);
    xtensa_move(code, A10, A4);
    system_call(code, risc_processor(code->target)->system.clone);
    branch(code, IR_EQUAL, A2, 0, child);
    xtensa_leave_window(code);
    code_bind_label(code, child);
    make_outermost_frame(code);
    xtensa_move(code, A10, A11);
    call_for_good(code, 0, A7);
}

static void write_set_thread_block(Code *code)
{
    xtensa_enter_window(code, SMALLEST_FRAME);
    risc_processor(code->target)->set_thread_pointer(code);
    xtensa_leave_window(code);
}

static void write_cycle_count(Code *code)
{
    xtensa_enter_window(code, SMALLEST_FRAME);
    risc_processor(code->target)->read_cycle_count(code);
    xtensa_leave_window(code);
}

void xtensa_add_stubs(const Target *target, Arena *arena, AtomList *atoms)
{
    static const struct {
        const char *name;
        void (*write)(Code *);
        bool on_linux, on_board;
    } stubs[] = {
        { BACKEND_ENTRY_SYMBOL, write_start, true, true },
        { "pxx_flush_windows", write_flush, true, true },
        { "pxx_signal_return", write_signal_return, true, false },
        { "pxx_clone_thread", write_clone_thread, true, false },
        { "pxx_set_thread_block", write_set_thread_block, true, true },
        { "pxx_capture_context", write_capture, true, true },
        { "pxx_setjmp", write_capture, true, true },
        { "pxx_resume_context", write_resume, true, true },
        { "pxx_longjmp", write_resume, true, true },
        { "pxx_call_from_signal", write_call_from_signal, true, false },
        { "pxx_cycle_count", write_cycle_count, false, true },
    };
    for (size_t i = 0; i < COUNT_OF(stubs); i++) {
        if (!(target->link.board ? stubs[i].on_board : stubs[i].on_linux))
            continue;
        String text = string_from(stubs[i].name);
        Code code = code_start(arena, target, name_of_bytes(text));
        stubs[i].write(&code);
        uint32_t index = code_finish(&code, arena, atoms);
        atoms->items[index].text = text;
    }
    if (target->link.board)
        risc_add_thread_cell(target, arena, atoms);
}
