/* frame.h: the stack frame, which has one shape on all targets. From the top, which is the caller's stack pointer:
 *
 *   the return address and the other saved registers, in the target's `save_order`
 *   large slots
 *   small slots
 *   (memory allocated at run time)
 *   arguments of calls                                                              <- the stack pointer
 *
 * A frame pointer is kept only if the stack pointer moves in the body. It points two words below the top. */
#pragma once

#include "core/backend/mir.h"

typedef struct {
    RegisterSet saved;
    uint32_t saved_words; /* the unwinder's bits for them and for the return address */
    uint32_t saved_bytes;
    uint32_t size; /* from the top down to the stack pointer */
    bool has_frame_pointer;
} Frame;

typedef struct {
    bool from_frame_pointer; /* else from the stack pointer */
    int32_t offset;
} FrameAddress;

/* Follows allocation, and sets the offsets of the local slots. */
Frame frame_lay_out(MirFunction *function);

/* What there is of a frame before the prologue: the return address, where calls push it. */
static inline Frame frame_at_entry(const MirFunction *function)
{
    const Target *target = function->target;
    uint32_t size = target->registers->save_order[LINK_INDEX] == NO_REGISTER ? target->machine.word_bytes : 0;
    return (Frame){ .saved_bytes = size, .size = size };
}

static inline FrameAddress frame_top(const MirFunction *function, const Frame *frame)
{
    if (frame->has_frame_pointer)
        return (FrameAddress){ true, 2 * function->target->machine.word_bytes };
    return (FrameAddress){ false, (int32_t)frame->size };
}

static inline FrameAddress frame_address(const MirFunction *function, const Frame *frame, uint32_t slot)
{
    const MirSlot *item = &function->slots.items[slot];
    FrameAddress address = item->area == AREA_OUTGOING ? (FrameAddress){ 0 } : frame_top(function, frame);
    address.offset += item->offset;
    return address;
}
