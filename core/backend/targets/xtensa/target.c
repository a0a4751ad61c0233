#include "core/backend/targets/xtensa/xtensa.h"

static const char *const symbols[] = { XTENSA_SYMBOLS, NULL };

const Target target_xtensa = {
    .machine = { .name = "xtensa", .system = "linux", .symbols = symbols, XTENSA_MACHINE },
    .link = { XTENSA_LINK, .base_address = 0x400000, .page_size = 0x1000 },
    XTENSA_CODE_GENERATION,
    .family = &xtensa_linux_processor,
};
