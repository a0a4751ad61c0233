#include "core/backend/targets/arm32/arm32.h"

#include <elf.h>

static const char *const symbols[] = {
    "CPUARM",
    "CPU32",
    "CPUINT32",
    "CPUARMV7A",
    "CPUARM_HAS_BX",
    "CPUARM_HAS_BLX",
    "CPUARM_HAS_CLZ",
    "CPUARM_HAS_REV",
    "CPUARM_HAS_RBIT",
    "CPUARM_HAS_DMB",
    "CPUARM_HAS_LDREX",
    "CPUARM_HAS_UMULL",
    "FPUVFPV3_D16",
    "FPC_ARMHF",
    "FPC_ABI_EABIHF",
    "FPC_REQUIRES_PROPER_ALIGNMENT",
    "FPC_COMP_IS_INT64",
    "FPC_CURRENCY_IS_INT64",
    "FPC_STACKALIGNMENT=8",
    NULL,
};

static const Register save_order[] = {
    LINK, FRAME_POINTER, 10, 9, 8, 7, 6, 5, 4, D0 + 15, D0 + 14, D0 + 13, D0 + 12, D0 + 11, D0 + 10, D0 + 9, D0 + 8,
};

static const RegisterFile registers = {
    .allocatable = { REGISTER_RANGE(0, FRAME_POINTER), REGISTER_RANGE(D0, D0 + 15) },
    .spill_bytes = { 4, 8 },
    .callee_saved = REGISTER_RANGE(4, FRAME_POINTER) | REGISTER_RANGE(D0 + 8, D0 + 15),
    .count = D0 + 16,
    .save_order = save_order,
    .save_count = COUNT_OF(save_order),
    .stack_alignment = 8,
    .leaf_stack_alignment = 8,
};

static const Selection selection = { .instruction = risc_select, .plan_call = arm32_plan_call, RISC_SELECTION_HOOKS };

static const uint16_t elf_relocations[] = {
    [RELOCATION_ADDRESS] = R_ARM_ABS32,   [RELOCATION_RELATIVE32] = R_ARM_REL32, [ARM32_CALL] = R_ARM_CALL,
    [ARM32_LOW_HALF] = R_ARM_MOVW_ABS_NC, [ARM32_HIGH_HALF] = R_ARM_MOVT_ABS,
};

static const LinkDynamic dynamic = {
    .interpreter = "/lib/ld-linux-armhf.so.3",
    .slot_relocation = R_ARM_GLOB_DAT,
    .copy_relocation = R_ARM_COPY,
    /* ldr ip, [pc]; ldr pc, [ip]; .word slot */
    .stub = "\0\xc0\x9f\xe5\0\xf0\x9c\xe5\0\0\0\0",
    .stub_size = 12,
    .stub_relocation_count = 1,
    .stub_relocations = { { .offset = 8, .kind = RELOCATION_ADDRESS } },
};

const Target target_arm32 = {
    .machine = { .name = "arm32",
                 .cpu = "arm",
                 .system = "linux",
                 .symbols = symbols,
                 .word_bytes = 4,
                 .largest_alignment = 8,
                 .requires_alignment = true },
    .link = { .word_bytes = 4,
              .elf_machine = EM_ARM,
              .dwarf = { .stack_pointer = 13, .frame_pointer = 11, .return_address = 14 },
              .elf_flags = EF_ARM_EABI_VER5 | EF_ARM_ABI_FLOAT_HARD,
              .base_address = 0x10000,
              .page_size = 0x1000,
              .thread_block_offset = 16,
              .dynamic = &dynamic,
              .elf_relocations = elf_relocations,
              .elf_relocation_count = COUNT_OF(elf_relocations),
              .elf_addends_in_place = true,
              .apply_relocation = arm32_apply_relocation },
    .capabilities = { RISC_CAPABILITIES,
                      .missing = { RISC_MISSING, [IR_POPULATION_COUNT] = IR_ALL_TYPES, [IR_DIVIDE] = IR_ALL_TYPES,
                                   [IR_DIVIDE_UNSIGNED] = IR_ALL_TYPES, [IR_REMAINDER] = IR_ALL_TYPES,
                                   [IR_REMAINDER_UNSIGNED] = IR_ALL_TYPES } },
    .registers = &registers,
    .selection = &selection,
    .encoder = &arm32_encoder,
    .add_stubs = risc_add_stubs,
    .family = &arm32_processor,
};
