#include "core/backend/targets/i386/i386.h"

#include <elf.h>

static const char *const symbols[] = { "CPUI386",
                                       "CPU386",
                                       "CPU86",
                                       "CPU87",
                                       "CPU32",
                                       "CPUINT32",
                                       "CPUPENTIUM4",
                                       "FPUSSE2",
                                       "CPUX86_HAS_CMOV",
                                       "CPUX86_HAS_SSEUNIT",
                                       "CPUX86_HAS_SSE2",
                                       "FPC_ABI_DEFAULT",
                                       "FPC_HAS_TYPE_EXTENDED",
                                       "FPC_STACKALIGNMENT=16",
                                       NULL };

static const Register save_order[] = { NO_REGISTER, RBP, RBX, RSI, RDI };

static const RegisterFile registers = {
    .allocatable = { REGISTER_RANGE(RAX, RDI) & ~REGISTER_BIT(RSP), REGISTER_RANGE(XMM0, XMM0 + 7) },
    .spill_bytes = { 4, 8 },
    .callee_saved = REGISTER_BIT(RBX) | REGISTER_RANGE(RBP, RDI),
    .restricted = REGISTER_RANGE(RAX, RBX),
    .count = XMM0 + 8,
    .save_order = save_order,
    .save_count = COUNT_OF(save_order),
    .stack_alignment = 16,
    .leaf_stack_alignment = 4,
};

static const Selection selection = X86_SELECTION(i386_plan_call);

static const uint16_t elf_relocations[] = {
    [RELOCATION_ADDRESS] = R_386_32,
    [RELOCATION_RELATIVE32] = R_386_PC32,
};

static const ForeignRelocation foreign_relocations[] = {
    { R_386_32, RELOCATION_ADDRESS, .use = FOREIGN_DIRECT },
    { R_386_PC32, RELOCATION_RELATIVE32, .use = FOREIGN_DIRECT },
    { R_386_PLT32, RELOCATION_RELATIVE32, .use = FOREIGN_DIRECT },
    { R_386_GOTPC, RELOCATION_RELATIVE32, .use = FOREIGN_TABLE_BASE },
    { R_386_GOTOFF, RELOCATION_OFFSET, .use = FOREIGN_VARIABLE },
    { R_386_GOT32, RELOCATION_OFFSET, .use = FOREIGN_THROUGH_SLOT },
    { R_386_GOT32X, RELOCATION_OFFSET, .use = FOREIGN_THROUGH_SLOT },
};

static const LinkDynamic dynamic = {
    .foreign_relocations = foreign_relocations,
    .foreign_relocation_count = COUNT_OF(foreign_relocations),
    .interpreter = "/lib/ld-linux.so.2",
    .slot_relocation = R_386_GLOB_DAT,
    .copy_relocation = R_386_COPY,
    .rebase_relocation = R_386_RELATIVE,
    /* jmp [slot] */
    .stub = { "\xff\x25\0\0\0\0", 6, 1, { { .offset = 2, .kind = RELOCATION_ADDRESS } } },
    /* Every register may hold an argument: push eax; call 1f; 1: pop eax; mov eax, [eax + slot - 1b];
     * xchg eax, [esp]; ret */
    .movable_stub = { "\x50\xe8\0\0\0\0\x58\x8b\x80\0\0\0\0\x87\x04\x24\xc3",
                      17,
                      1,
                      { { .addend = 3, .offset = 9, .kind = RELOCATION_RELATIVE32 } } },
};

const Target target_i386 = {
    .machine = { .name = "i386",
                 .cpu = "i386",
                 .system = "linux",
                 .symbols = symbols,
                 .word_bytes = 4,
                 .largest_alignment = 16,
                 .c_packing = 4,
                 .has_extended = true },
    .link = { .word_bytes = 4,
              .elf_machine = EM_386,
              .dwarf = { .stack_pointer = 4, .frame_pointer = 5, .return_address = 8 },
              .base_address = 0x8048000,
              .page_size = 0x1000,
              .thread_block_offset = 16,
              .dynamic = &dynamic,
              .elf_relocations = elf_relocations,
              .elf_relocation_count = COUNT_OF(elf_relocations),
              .elf_addends_in_place = true,
              .code_padding = 0xcc },
    .registers = &registers,
    .selection = &selection,
    .encoder = &x86_encoder,
    .add_stubs = i386_add_stubs,
    .assemble = x86_assemble,
};
