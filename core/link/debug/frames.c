/* frames.c: .debug_frame, translated from the tables that the program's own unwinder reads.
 *
 * Described variables are never in registers, so only the return address and the frame pointer are followed. */
#include "core/backend/unwind.h"
#include "core/link/debug/dwarf.h"

enum {
    FRAME_ADVANCE = 0x04,
    FRAME_SAVED_AT = 0x05,
    FRAME_UNDEFINED = 0x07,
    FRAME_UNCHANGED = 0x08,
    FRAME_DEFINE_TOP = 0x0c
};
enum { SAVES_RETURN_ADDRESS = 1 << 0, SAVES_FRAME_POINTER = 1 << 1 };

typedef struct {
    uint64_t saved_mask, body_header;
    uint64_t depth, saved_count;
    bool from_frame_pointer;
} FrameState;

/* `number` counts the saved words from 1, and is 0 for a register that is not saved now. */
static void put_register_rule(Buffer *out, uint8_t dwarf_register, uint64_t number)
{
    buffer_put_u8(out, number ? FRAME_SAVED_AT : FRAME_UNCHANGED);
    buffer_put_number(out, dwarf_register);
    if (number)
        buffer_put_number(out, number);
}

static void put_state(Buffer *out, const LinkTarget *target, const FrameState *state)
{
    uint64_t return_address = state->saved_mask & SAVES_RETURN_ADDRESS ? 1 : 0;
    uint64_t frame_pointer = state->saved_mask & SAVES_FRAME_POINTER ? return_address + 1 : 0;
    buffer_put_u8(out, FRAME_DEFINE_TOP);
    buffer_put_number(out, state->from_frame_pointer ? target->dwarf.frame_pointer : target->dwarf.stack_pointer);
    buffer_put_number(out, state->depth * target->word_bytes);
    put_register_rule(out, target->dwarf.return_address, return_address <= state->saved_count ? return_address : 0);
    put_register_rule(out, target->dwarf.frame_pointer, frame_pointer <= state->saved_count ? frame_pointer : 0);
}

/* Returns whether the frame has changed. */
static bool play_row(FrameState *state, UnwindAction action, Reader *reader)
{
    switch (action) {
    case UNWIND_PUSH:
    case UNWIND_POP:
        state->depth += action == UNWIND_PUSH ? 1 : -1;
        state->saved_count += action == UNWIND_PUSH ? 1 : -1;
        return true;
    case UNWIND_FRAME:
        state->depth = reader_number(reader);
        state->saved_count = reader_number(reader);
        state->from_frame_pointer = false;
        return true;
    case UNWIND_BODY:
        state->depth = state->body_header / 8;
        state->saved_count = __builtin_popcountll(state->saved_mask);
        state->from_frame_pointer = state->body_header & UNWIND_FRAME_POINTER;
        return true;
    default:
        reader_number(reader);
        return false;
    }
}

static void put_rows(Buffer *out, const LinkTarget *target, Bytes unwind)
{
    Reader reader = reader_open(unwind);
    FrameState state = { 0 };
    state.saved_mask = reader_number(&reader);
    state.body_header = reader_number(&reader);
    put_state(out, target, &state);
    if (!unwind.length || state.body_header & UNWIND_HOLDS_CONTEXT) {
        buffer_put_u8(out, FRAME_UNDEFINED); /* the outermost frame */
        buffer_put_number(out, target->dwarf.return_address);
        return;
    }
    uint32_t distance = 0;
    for (uint64_t row; (row = reader_number(&reader));) {
        distance += (uint32_t)(row / 8);
        if (!play_row(&state, row % 8, &reader))
            continue;
        buffer_put_u8(out, FRAME_ADVANCE);
        buffer_put_u32(out, distance);
        put_state(out, target, &state);
        distance = 0;
    }
}

void dwarf_write_frames(Buffer *out, const Image *image)
{
    const LinkTarget *target = image->request->target;
    size_t start = dwarf_begin_length(out);
    buffer_put_u32(out, UINT32_MAX); /* marks the common entry */
    buffer_put_u8(out, 1);           /* its version */
    buffer_put_u8(out, 0);           /* no augmentation */
    buffer_put_number(out, 1);
    dwarf_put_signed(out, -target->word_bytes);
    buffer_put_u8(out, target->dwarf.return_address);
    buffer_align(out, target->word_bytes);
    dwarf_end_length(out, start);
    VECTOR_EACH (placed, &image->sections[SECTION_CODE].atoms) {
        start = dwarf_begin_length(out);
        buffer_put_u32(out, 0);
        dwarf_put_address(out, image, (*placed)->address);
        dwarf_put_address(out, image, (*placed)->atom.size);
        put_rows(out, target, (*placed)->atom.unwind);
        buffer_align(out, target->word_bytes);
        dwarf_end_length(out, start);
    }
}
