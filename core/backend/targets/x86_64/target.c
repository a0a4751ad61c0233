#include "core/backend/target.h"

#include <elf.h>

static const char *const symbols[] = { "CPUX86_64",
                                       "CPUAMD64",
                                       "CPUX64",
                                       "CPU64",
                                       "CPUINT64",
                                       "CPUATHLON64",
                                       "FPUSSE64",
                                       "CPUX86_HAS_CMOV",
                                       "CPUX86_HAS_SSEUNIT",
                                       "CPUX86_HAS_SSE2",
                                       "FPC_ABI_DEFAULT",
                                       "FPC_HAS_TYPE_EXTENDED",
                                       "FPC_HAS_RIP_RELATIVE",
                                       "FPC_HAS_INTERNAL_ABS_INT64",
                                       "FPC_STACKALIGNMENT=16",
                                       NULL };

const Target target_x86_64 = {
    .machine = { .name = "x86_64",
                 .cpu = "x86_64",
                 .system = "linux",
                 .symbols = symbols,
                 .word_bytes = 8,
                 .largest_alignment = 16,
                 .has_extended = true },
    .link = { .word_bytes = 8,
              .elf_machine = EM_X86_64,
              .base_address = 0x400000,
              .page_size = 0x1000,
              .thread_block_offset = 16,
              .code_padding = 0xcc },
};
