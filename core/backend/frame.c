#include "core/backend/frame.h"

enum { LARGEST_FRAME = 0x7ff00000 };

static void choose_saved_registers(const MirFunction *function, Frame *frame)
{
    const RegisterFile *file = function->target->registers;
    uint32_t word_bytes = function->target->machine.word_bytes, word = 0;
    for (uint32_t i = 0; i < file->save_count; i++) {
        Register reg = file->save_order[i];
        bool is_saved = register_in(reg, function->written) && !function->is_naked;
        if (i == LINK_INDEX)
            is_saved |= reg == NO_REGISTER || function->makes_calls || frame->has_frame_pointer;
        if (i == FRAME_POINTER_INDEX)
            is_saved |= frame->has_frame_pointer;
        uint32_t bytes = register_in(reg, file->allocatable[CLASS_FLOAT]) ? file->spill_bytes[CLASS_FLOAT] : word_bytes;
        if (is_saved) {
            frame->saved |= reg == NO_REGISTER ? 0 : REGISTER_BIT(reg);
            frame->saved_words |= ((1U << bytes / word_bytes) - 1) << word;
            frame->saved_bytes += bytes;
        }
        word += bytes / word_bytes;
    }
}

/* Places the local slots whose sizes lie in a range, from `bottom` upwards. Returns their end. */
static uint64_t place_slots(MirFunction *function, uint64_t bottom, uint64_t least, uint64_t most, uint32_t *alignment)
{
    for (uint32_t i = 1; i < function->slots.count; i++) {
        MirSlot *slot = &function->slots.items[i];
        if (slot->area != AREA_LOCAL || slot->size < least || slot->size > most)
            continue;
        uint32_t wanted = MINIMUM(MAXIMUM(slot->alignment, 1), function->target->registers->stack_alignment);
        *alignment = MAXIMUM(*alignment, wanted);
        bottom = align_up(bottom, wanted);
        slot->offset = (int32_t)bottom;
        bottom += slot->size;
        if (slot->size > LARGEST_FRAME || bottom > LARGEST_FRAME)
            fail(FAILURE_LIMIT, "a routine's local variables take more than 2 GB");
    }
    return bottom;
}

Frame frame_lay_out(MirFunction *function)
{
    const RegisterFile *file = function->target->registers;
    Frame frame = { .saved_bytes = file->window_bytes, .has_frame_pointer = function->needs_frame_pointer };
    choose_saved_registers(function, &frame);
    bool is_leaf = !function->makes_calls && (!frame.has_frame_pointer || function->is_naked);
    uint32_t alignment = is_leaf ? file->leaf_stack_alignment : file->stack_alignment;
    if (frame.has_frame_pointer) /* memory allocated at run time starts where the arguments end */
        function->outgoing_bytes = (uint32_t)align_up(function->outgoing_bytes, file->stack_alignment);
    uint64_t end = place_slots(function, function->outgoing_bytes, 0, 16, &alignment);
    end = place_slots(function, end, 17, 255, &alignment);
    end = place_slots(function, end, 256, UINT64_MAX, &alignment);
    frame.size = (uint32_t)align_up(end + frame.saved_bytes, alignment);
    VECTOR_EACH (slot, &function->slots)
        if (slot->area == AREA_LOCAL)
            slot->offset -= (int32_t)frame.size;
    return frame;
}
