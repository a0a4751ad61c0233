#include "core/backend/targets/x86_64/x86_64.h"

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

static const Register save_order[] = { NO_REGISTER, RBP, RBX, R12, R13, R14, R15 };

static const RegisterFile registers = {
    .allocatable = { REGISTER_RANGE(RAX, R15) & ~REGISTER_BIT(RSP), REGISTER_RANGE(XMM0, XMM0 + 15) },
    .spill_bytes = { 8, 8 },
    .callee_saved = REGISTER_BIT(RBX) | REGISTER_BIT(RBP) | REGISTER_RANGE(R12, R15),
    .restricted = REGISTER_RANGE(RAX, R15),
    .count = X86_REGISTER_COUNT,
    .save_order = save_order,
    .save_count = COUNT_OF(save_order),
    .stack_alignment = 16,
    .leaf_stack_alignment = 8,
};

static const Selection selection = X86_SELECTION(x86_64_plan_call);

static const uint16_t elf_relocations[] = {
    [RELOCATION_ADDRESS] = R_X86_64_64,
    [RELOCATION_RELATIVE32] = R_X86_64_PC32,
    [X86_RELOCATION_ABSOLUTE32] = R_X86_64_32S,
};

static const ForeignRelocation foreign_relocations[] = {
    { R_X86_64_64, RELOCATION_ADDRESS, .use = FOREIGN_DIRECT },
    { R_X86_64_PLT32, RELOCATION_RELATIVE32, .use = FOREIGN_DIRECT },
    { R_X86_64_PC32, RELOCATION_RELATIVE32, .use = FOREIGN_VARIABLE },
    { R_X86_64_32, X86_RELOCATION_ABSOLUTE32, .use = FOREIGN_DIRECT },
    { R_X86_64_32S, X86_RELOCATION_ABSOLUTE32, .use = FOREIGN_DIRECT },
    { R_X86_64_GOTPCREL, RELOCATION_RELATIVE32, .use = FOREIGN_THROUGH_SLOT },
    { R_X86_64_GOTPCRELX, RELOCATION_RELATIVE32, .use = FOREIGN_THROUGH_SLOT },
    { R_X86_64_REX_GOTPCRELX, RELOCATION_RELATIVE32, .use = FOREIGN_THROUGH_SLOT },
};

static const LinkDynamic dynamic = {
    .foreign_relocations = foreign_relocations,
    .foreign_relocation_count = COUNT_OF(foreign_relocations),
    .interpreter = "/lib64/ld-linux-x86-64.so.2",
    .slot_relocation = R_X86_64_GLOB_DAT,
    .copy_relocation = R_X86_64_COPY,
    .rebase_relocation = R_X86_64_RELATIVE,
    .absolute_kinds = 1U << X86_RELOCATION_ABSOLUTE32,
    /* jmp [rip + slot] */
    .stub = { "\xff\x25\0\0\0\0", 6, 1, { { .addend = -4, .offset = 2, .kind = RELOCATION_RELATIVE32 } } },
};

const Target target_x86_64 = {
    .machine = { .name = "x86_64",
                 .cpu = "x86_64",
                 .system = "linux",
                 .symbols = symbols,
                 .word_bytes = 8,
                 .largest_alignment = 16,
                 .has_extended = true },
    .capabilities = { .passes_small_aggregates_as_integers = true },
    .link = { .word_bytes = 8,
              .elf_machine = EM_X86_64,
              .dwarf = { .stack_pointer = 7, .frame_pointer = 6, .return_address = 16 },
              .base_address = 0x400000,
              .page_size = 0x1000,
              .thread_block_offset = 16,
              .dynamic = &dynamic,
              .elf_relocations = elf_relocations,
              .elf_relocation_count = COUNT_OF(elf_relocations),
              .code_padding = 0xcc,
              .apply_relocation = x86_apply_relocation },
    .has_microsoft_convention = true,
    .registers = &registers,
    .selection = &selection,
    .encoder = &x86_encoder,
    .add_stubs = x86_64_add_stubs,
    .assemble = x86_assemble,
};
