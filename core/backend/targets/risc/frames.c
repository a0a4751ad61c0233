/* Prologues and epilogues.
 *
 * A small frame is made in one step. A large one is made in two, so that the saved registers stay within reach of the
 * stack pointer. Nothing in an epilogue can fault, so it needs no unwind rows. */
#include "core/backend/targets/risc/opcodes.h"

enum { LARGEST_SINGLE_STEP = 496 };

static uint32_t first_step(const Emitter *emitter)
{
    const Frame *frame = &emitter->frame;
    if (frame->size <= LARGEST_SINGLE_STEP)
        return frame->size;
    return (uint32_t)align_up(frame->saved_bytes, emitter->function->target->registers->stack_alignment);
}

static void add(Emitter *emitter, Register to, Register from, int64_t bytes)
{
    const Target *target = emitter->function->target;
    if (bytes || to != from)
        risc_processor(target)->compute(emitter->code, IR_ADD, target->machine.word_bytes, to, from,
                                        risc_immediate(bytes));
}

/* `top` is the distance from the stack pointer to the top of the frame. */
static void transfer_saved_registers(Emitter *emitter, uint32_t top, bool is_load)
{
    const Target *target = emitter->function->target;
    const RiscProcessor *processor = risc_processor(target);
    Register saved[REGISTER_LIMIT];
    uint32_t count = 0;
    for (uint32_t i = 0; i < target->registers->save_count; i++)
        if (register_in(target->registers->save_order[i], emitter->frame.saved))
            saved[count++] = target->registers->save_order[i];
    for (uint32_t i = 0; i < count; i++) {
        IrType type = risc_register_type(target, saved[i]);
        top -= ir_type_size(type);
        if (processor->transfer_pair && i + 1 < count && type == risc_register_type(target, saved[i + 1]) &&
            processor->transfer_pair(emitter->code, is_load, saved[i + 1], saved[i],
                                     risc_memory(processor->stack_pointer, top - ir_type_size(type)))) {
            top -= ir_type_size(type);
            i++;
        } else if (is_load) {
            processor->load(emitter->code, type, false, saved[i], risc_memory(processor->stack_pointer, top));
        } else {
            processor->store(emitter->code, type, saved[i], risc_memory(processor->stack_pointer, top));
        }
    }
}

void risc_encode_prologue(Emitter *emitter)
{
    const Target *target = emitter->function->target;
    Register stack = risc_processor(target)->stack_pointer;
    uint32_t step = first_step(emitter), word = target->machine.word_bytes;
    add(emitter, stack, stack, -(int64_t)step);
    if (emitter->frame.saved)
        code_unwind(emitter->code, UNWIND_FRAME, step / word, 0);
    transfer_saved_registers(emitter, step, false);
    if (emitter->frame.has_frame_pointer)
        add(emitter, target->registers->save_order[FRAME_POINTER_INDEX], stack, step - 2 * word);
    add(emitter, stack, stack, (int64_t)step - emitter->frame.size);
    code_unwind(emitter->code, UNWIND_BODY, 0, 0);
}

void risc_encode_epilogue(Emitter *emitter)
{
    const Target *target = emitter->function->target;
    const Register *order = target->registers->save_order;
    Register stack = risc_processor(target)->stack_pointer;
    int64_t step = first_step(emitter);
    if (emitter->frame.has_frame_pointer)
        add(emitter, stack, order[FRAME_POINTER_INDEX], 2 * (int64_t)target->machine.word_bytes - step);
    else
        add(emitter, stack, stack, emitter->frame.size - step);
    transfer_saved_registers(emitter, (uint32_t)step, true);
    add(emitter, stack, stack, step);
    risc_processor(target)->jump(emitter->code, order[LINK_INDEX]);
}
