#include "core/backend/targets/xtensa/xtensa.h"

#include <elf.h>

static const char *const symbols[] = { XTENSA_SYMBOLS, "FPC_ABI_WINDOWED", NULL };

const Target target_xtensa = {
    .machine = { .name = "xtensa",
                 .cpu = "xtensa",
                 .system = "linux",
                 .symbols = symbols,
                 .word_bytes = 4,
                 .largest_alignment = 8,
                 .requires_alignment = true },
    .link = { .word_bytes = 4,
              .elf_machine = EM_XTENSA,
              .dwarf = { .stack_pointer = 1, .frame_pointer = 7, .return_address = 0 },
              .elf_flags = XTENSA_ELF_FLAGS,
              .base_address = 0x400000,
              .page_size = 0x1000,
              .thread_block_offset = 16,
              .apply_relocation = xtensa_apply_relocation },
    .capabilities = XTENSA_CAPABILITIES,
    .registers = &xtensa_windowed_registers,
    .selection = &xtensa_windowed_selection,
    .encoder = &xtensa_windowed_encoder,
    .add_stubs = xtensa_add_windowed_stubs,
    .family = &xtensa_windowed_processor,
};
