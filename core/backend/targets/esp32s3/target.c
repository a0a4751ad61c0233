/* The ESP32-S3 without an operating system: one core, one thread and no interrupts. Like the boot loader of ESP-IDF, an
 * image leaves the saving of register windows to the handlers in the chip's ROM. */
#include "core/backend/targets/xtensa/xtensa.h"

static const char *const symbols[] = { XTENSA_SYMBOLS, "ESP32S3", NULL };

/* The stack starts below the ROM's own data. */
static const LinkBoard board = {
    .name = "ESP32-S3", .chip_id = 9, .data_address = 0x3fc88000, .size = 0x63700, .reserved = 40 << 10
};

const Target target_esp32s3 = {
    .machine = { .name = "esp32s3", .system = "embedded", .symbols = symbols, XTENSA_MACHINE },
    .link = { XTENSA_LINK, .base_address = 0x40378000, .board = &board },
    XTENSA_CODE_GENERATION,
    .family = &xtensa_board_processor,
};
