/* layout.h: the order of the blocks in memory, after allocation. */
#pragma once

#include "core/backend/mir.h"

typedef struct {
    VECTOR(uint32_t) order; /* without the blocks that only jump on */
    uint32_t *destinations; /* by block: where a jump to it really goes */
} Layout;

Layout lay_out_blocks(const MirFunction *function);
