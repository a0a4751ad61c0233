/* draft.h: writing an atom of the linker's own, with words that are the addresses of other atoms. */
#pragma once

#include "core/base/buffer.h"
#include "core/link/image.h"

typedef struct {
    Image *image;
    Buffer bytes;
    VECTOR(Relocation) relocations;
    PlacedList targets;
} Draft;

static inline Draft draft_start(Image *image)
{
    return (Draft){ .image = image, .bytes.arena = image->arena };
}

void draft_put_word(Draft *draft, uint64_t value);
/* Zero if there is no target. */
void draft_put_address(Draft *draft, Placed *target, int64_t addend);
/* Zero-terminated. Returns its offset. */
uint32_t draft_put_text(Draft *draft, String text);

/* Makes `placed` the atom, keeping only its name, and adds it to the image. */
void draft_finish_as(Draft *draft, AtomSection section, Placed *placed);
Placed *draft_finish(Draft *draft, AtomSection section);
