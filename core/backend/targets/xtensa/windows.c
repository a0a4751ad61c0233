/* Frames in the windowed convention.
 *
 * The CPU owns the top XTENSA_SAVE_AREAS bytes of a frame. The unwinder never reads them: a routine that calls stores
 * its return address just below them, and the unwinder's stack pointers are all that much lower than the real ones. So
 * the ordinary tables describe these frames too. A landing gets no register back, so its routine reloads that address.
 */
#include "core/backend/targets/risc/selector.h"
#include "core/backend/targets/xtensa/xtensa.h"

enum { ENTRY = 0x36, MOVSP = 0x1000, RETW_N = 0xf01d, LARGEST_ENTRY = 32752 };
enum { RETURN_ADDRESS_PLACE = -XTENSA_SAVE_AREAS - 4 }; /* from the top */

static const Register save_order[] = { A0 };

const RegisterFile xtensa_registers = {
    .allocatable = { REGISTER_RANGE(A2, A7) | REGISTER_RANGE(A9, A15) },
    .spill_bytes = { 4, 4 },
    .callee_saved = REGISTER_RANGE(A2, A7),
    .count = XTENSA_REGISTER_COUNT,
    .save_order = save_order,
    .save_count = COUNT_OF(save_order),
    .stack_alignment = 16,
    .leaf_stack_alignment = 16,
    .window_bytes = XTENSA_SAVE_AREAS,
};

void xtensa_enter_window(Code *code, uint32_t frame_size)
{
    uint32_t first_step = frame_size <= LARGEST_ENTRY ? frame_size : XTENSA_SAVE_AREAS;
    xtensa_put(code, ENTRY | xtensa_fields(0, SP, 0) | first_step / 8 << 12);
    if (first_step == frame_size)
        return;
    xtensa_compute(code, IR_ADD, 4, SCRATCH, SP, risc_immediate((int64_t)first_step - frame_size));
    xtensa_put(code, MOVSP | xtensa_fields(0, SCRATCH, SP));
}

void xtensa_leave_window(Code *code)
{
    xtensa_put(code, RETW_N);
}

static RiscAddress return_address_place(const Emitter *emitter)
{
    return risc_memory(SP, (int64_t)emitter->frame.size + RETURN_ADDRESS_PLACE);
}

static void encode_prologue(Emitter *emitter)
{
    ASSERT(!emitter->frame.has_frame_pointer);
    xtensa_enter_window(emitter->code, emitter->frame.size);
    if (emitter->frame.saved) {
        code_unwind(emitter->code, UNWIND_FRAME, emitter->frame.size / 4, 0);
        risc_processor(emitter->function->target)->store(emitter->code, IR_I32, A0, return_address_place(emitter));
    }
    code_unwind(emitter->code, UNWIND_BODY, 0, 0);
}

static void encode_instruction(Emitter *emitter, const MirInstruction *instruction)
{
    if (instruction->opcode != MIR_RETURN) {
        risc_encode_instruction(emitter, instruction);
        return;
    }
    if (emitter->function->has_landings && emitter->frame.saved)
        risc_processor(emitter->function->target)
            ->load(emitter->code, IR_I32, false, A0, return_address_place(emitter));
    xtensa_leave_window(emitter->code);
}

/* A return address has the window's size in place of its top two bits, which are those of all the program's code. */
static void select_return_address(Selector *selector, IrValue value)
{
    MirSlot place = { .area = AREA_INCOMING, .offset = RETURN_ADDRESS_PLACE };
    MirValue link = new_word(selector);
    selector->function->makes_calls = true;
    risc_load(selector, IR_I32, link, (MirAddress){ .slot = mir_new_slot(selector->function, place) });
    MirValue offset = risc_compute_with(selector, IR_AND, 4, link, XTENSA_RETURN_BITS);
    int64_t region = (int64_t)selector->function->target->link.base_address & ~XTENSA_RETURN_BITS;
    select_copy(selector, select_value(selector, value), risc_compute_with(selector, IR_ADD, 4, offset, region));
}

static void select_instruction(Selector *selector, IrValue value)
{
    if (select_at(selector, value)->operation == IR_RETURN_ADDRESS)
        select_return_address(selector, value);
    else
        risc_select(selector, value);
}

const Selection xtensa_selection = { .instruction = select_instruction,
                                     .plan_call = xtensa_plan_call,
                                     RISC_SELECTION_HOOKS };

const Encoder xtensa_encoder = { .prologue = encode_prologue,
                                 .instruction = encode_instruction,
                                 .code_alignment = 4,
                                 .jump = XTENSA_JUMP,
                                 .branch_size = xtensa_branch_size,
                                 .encode_branch = xtensa_encode_branch,
                                 .pad = xtensa_pad,
                                 RISC_ENCODER_HOOKS };
