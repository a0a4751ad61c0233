/* layout.h: the order of the blocks in memory, after allocation. */
#pragma once

#include "core/backend/frame.h"

/* A PLACE is a block's number, for that block with the frame built. With the number of blocks added, it is reached
 * without the frame: a copy of the block if that `is_frameless`, and otherwise a prologue that leads into it. */
typedef struct {
    VECTOR(uint32_t) order;   /* of places; without the blocks that only jump on */
    uint32_t *destinations;   /* by block: where a jump to it really goes */
    const bool *is_frameless; /* by block; NULL if the frame is built at the entry */
} Layout;

Layout lay_out_blocks(const MirFunction *function);
/* Moves the prologue off the paths that do not need it, if that pays. Returns whether it did. */
bool layout_defer_frame(Layout *layout, const MirFunction *function, const Frame *frame);
