#include "core/backend/targets/aarch64/aarch64.h"

#include <elf.h>

static const char *const symbols[] = {
    "CPUAARCH64",
    "CPU64",
    "CPUINT64",
    "CPUARMV8",
    "FPUVFP",
    "FPC_ABI_DEFAULT",
    "FPC_CURRENCY_IS_INT64",
    "FPC_STACKALIGNMENT=16",
    NULL,
};

static const Register save_order[] = {
    LINK, FRAME_POINTER, 28,      27,      26,      25,      24,      23,     22,     21, 20,
    19,   V0 + 15,       V0 + 14, V0 + 13, V0 + 12, V0 + 11, V0 + 10, V0 + 9, V0 + 8,
};

/* x18 is left to the platform. */
static const RegisterFile registers = {
    .allocatable = { REGISTER_RANGE(0, 15) | REGISTER_RANGE(19, FRAME_POINTER), REGISTER_RANGE(V0, V0 + 31) },
    .spill_bytes = { 8, 8 },
    .callee_saved = REGISTER_RANGE(19, FRAME_POINTER) | REGISTER_RANGE(V0 + 8, V0 + 15),
    .count = V0 + 32,
    .save_order = save_order,
    .save_count = COUNT_OF(save_order),
    .stack_alignment = 16,
    .leaf_stack_alignment = 16,
};

static const Selection selection = { .instruction = risc_select, .plan_call = aarch64_plan_call, RISC_SELECTION_HOOKS };

static const uint16_t elf_relocations[] = {
    [RELOCATION_ADDRESS] = R_AARCH64_ABS64,
    [RELOCATION_RELATIVE32] = R_AARCH64_PREL32,
    [AARCH64_CALL] = R_AARCH64_CALL26,
    [AARCH64_PAGE] = R_AARCH64_ADR_PREL_PG_HI21,
    [AARCH64_PAGE_OFFSET] = R_AARCH64_ADD_ABS_LO12_NC,
};

static const ForeignRelocation foreign_relocations[] = {
    { R_AARCH64_ABS64, RELOCATION_ADDRESS, .use = FOREIGN_DIRECT },
    { R_AARCH64_PREL32, RELOCATION_RELATIVE32, .use = FOREIGN_DIRECT },
    { R_AARCH64_CALL26, AARCH64_CALL, .use = FOREIGN_DIRECT },
    { R_AARCH64_JUMP26, AARCH64_CALL, .use = FOREIGN_DIRECT },
    { R_AARCH64_ADR_PREL_PG_HI21, AARCH64_PAGE, .use = FOREIGN_VARIABLE },
    { R_AARCH64_ADD_ABS_LO12_NC, AARCH64_PAGE_OFFSET, .use = FOREIGN_VARIABLE },
    { R_AARCH64_LDST8_ABS_LO12_NC, AARCH64_PAGE_OFFSET, .use = FOREIGN_VARIABLE },
    { R_AARCH64_LDST16_ABS_LO12_NC, AARCH64_PAGE_OFFSET + 1, .use = FOREIGN_VARIABLE },
    { R_AARCH64_LDST32_ABS_LO12_NC, AARCH64_PAGE_OFFSET + 2, .use = FOREIGN_VARIABLE },
    { R_AARCH64_LDST64_ABS_LO12_NC, AARCH64_PAGE_OFFSET + 3, .use = FOREIGN_VARIABLE },
    { R_AARCH64_LDST128_ABS_LO12_NC, AARCH64_PAGE_OFFSET + 4, .use = FOREIGN_VARIABLE },
    { R_AARCH64_ADR_GOT_PAGE, AARCH64_PAGE, .use = FOREIGN_THROUGH_SLOT },
    { R_AARCH64_LD64_GOT_LO12_NC, AARCH64_PAGE_OFFSET + 3, .use = FOREIGN_THROUGH_SLOT },
};

static const LinkDynamic dynamic = {
    .foreign_relocations = foreign_relocations,
    .foreign_relocation_count = COUNT_OF(foreign_relocations),
    .interpreter = "/lib/ld-linux-aarch64.so.1",
    .slot_relocation = R_AARCH64_GLOB_DAT,
    .copy_relocation = R_AARCH64_COPY,
    .rebase_relocation = R_AARCH64_RELATIVE,
    /* adrp x16, slot; add x16, x16, :lo12:slot; ldr x17, [x16]; br x17 */
    .stub = { "\x10\0\0\x90\x10\x02\0\x91\x11\x02\x40\xf9\x20\x02\x1f\xd6",
              16,
              2,
              { { .kind = AARCH64_PAGE }, { .offset = 4, .kind = AARCH64_PAGE_OFFSET } } },
};

const Target target_aarch64 = {
    .machine = { .name = "aarch64",
                 .cpu = "aarch64",
                 .system = "linux",
                 .symbols = symbols,
                 .word_bytes = 8,
                 .largest_alignment = 16 },
    .link = { .word_bytes = 8,
              .elf_machine = EM_AARCH64,
              .dwarf = { .stack_pointer = 31, .frame_pointer = 29, .return_address = 30 },
              .base_address = 0x400000,
              .page_size = 0x10000,
              .thread_block_offset = 16,
              .dynamic = &dynamic,
              .elf_relocations = elf_relocations,
              .elf_relocation_count = COUNT_OF(elf_relocations),
              .apply_relocation = aarch64_apply_relocation },
    .capabilities = { RISC_CAPABILITIES, .missing = { RISC_MISSING, [IR_POPULATION_COUNT] = IR_ALL_TYPES } },
    .lacks_float_traps = true,
    .registers = &registers,
    .selection = &selection,
    .encoder = &aarch64_encoder,
    .add_stubs = aarch64_add_stubs,
    .family = &aarch64_processor,
};
