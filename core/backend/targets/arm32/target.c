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
    [RELOCATION_ADDRESS] = R_ARM_ABS32,
    [RELOCATION_RELATIVE32] = R_ARM_REL32,
    [ARM32_CALL] = R_ARM_CALL,
    [ARM32_LOW_HALF] = R_ARM_MOVW_ABS_NC,
    [ARM32_HIGH_HALF] = R_ARM_MOVT_ABS,
    [ARM32_LOW_DISTANCE] = R_ARM_MOVW_PREL_NC,
    [ARM32_HIGH_DISTANCE] = R_ARM_MOVT_PREL,
};

enum { VENEER_FROM_THUMB = 1, VENEER_FROM_ARM = 4 };

/* elf.h knows THM_CALL, GOTOFF32, BASE_PREL and GOT_BREL by their older names. */
static const ForeignRelocation foreign_relocations[] = {
    { R_ARM_ABS32, RELOCATION_ADDRESS, .use = FOREIGN_DIRECT },
    { R_ARM_TARGET1, RELOCATION_ADDRESS, .use = FOREIGN_DIRECT },
    { R_ARM_REL32, RELOCATION_RELATIVE32, .use = FOREIGN_VARIABLE },
    { R_ARM_CALL, ARM32_CALL, .use = FOREIGN_DIRECT },
    { R_ARM_JUMP24, ARM32_JUMP, FOREIGN_JUMP, VENEER_FROM_ARM },
    { R_ARM_MOVW_ABS_NC, ARM32_LOW_HALF, .use = FOREIGN_DIRECT },
    { R_ARM_MOVT_ABS, ARM32_HIGH_HALF, .use = FOREIGN_DIRECT },
    { R_ARM_MOVW_PREL_NC, ARM32_LOW_DISTANCE, .use = FOREIGN_DIRECT },
    { R_ARM_MOVT_PREL, ARM32_HIGH_DISTANCE, .use = FOREIGN_DIRECT },
    { R_ARM_THM_PC22, THUMB_CALL, .use = FOREIGN_DIRECT },
    { R_ARM_THM_JUMP24, THUMB_JUMP, FOREIGN_JUMP, VENEER_FROM_THUMB },
    { R_ARM_THM_JUMP19, THUMB_CONDITIONAL_JUMP, FOREIGN_JUMP, VENEER_FROM_THUMB },
    { R_ARM_THM_MOVW_ABS_NC, THUMB_LOW_HALF, .use = FOREIGN_DIRECT },
    { R_ARM_THM_MOVT_ABS, THUMB_HIGH_HALF, .use = FOREIGN_DIRECT },
    { R_ARM_GOTOFF, RELOCATION_OFFSET, .use = FOREIGN_VARIABLE },
    { R_ARM_GOTPC, RELOCATION_RELATIVE32, .use = FOREIGN_TABLE_BASE },
    { R_ARM_GOT32, RELOCATION_OFFSET, .use = FOREIGN_THROUGH_SLOT },
    { R_ARM_GOT_PREL, RELOCATION_RELATIVE32, .use = FOREIGN_THROUGH_SLOT },
};

static const LinkDynamic dynamic = {
    .foreign_relocations = foreign_relocations,
    .foreign_relocation_count = COUNT_OF(foreign_relocations),
    .read_addend = arm32_read_addend,
    /* In Thumb: bx pc; nop. Then in Arm: ldr ip, [pc, #4]; add ip, pc, ip; bx ip; .word symbol - . */
    .veneer = { "\x78\x47\xc0\x46\x04\xc0\x9f\xe5\x0c\xc0\x8f\xe0\x1c\xff\x2f\xe1\0\0\0\0",
                20,
                1,
                { { .offset = 16, .kind = RELOCATION_RELATIVE32 } } },
    .interpreter = "/lib/ld-linux-armhf.so.3",
    .slot_relocation = R_ARM_GLOB_DAT,
    .copy_relocation = R_ARM_COPY,
    .rebase_relocation = R_ARM_RELATIVE,
    .absolute_kinds = 1U << ARM32_LOW_HALF | 1U << ARM32_HIGH_HALF | 1U << THUMB_LOW_HALF | 1U << THUMB_HIGH_HALF,
    /* ldr ip, [pc]; ldr pc, [pc, ip]; .word slot - (. + 4) */
    .stub = { "\0\xc0\x9f\xe5\x0c\xf0\x9f\xe7\0\0\0\0",
              12,
              1,
              { { .addend = -4, .offset = 8, .kind = RELOCATION_RELATIVE32 } } },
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
    .passes_variadic_reals_as_integers = true,
    .lacks_float_traps = true,
    .registers = &registers,
    .selection = &selection,
    .encoder = &arm32_encoder,
    .add_stubs = risc_add_stubs,
    .family = &arm32_processor,
};
