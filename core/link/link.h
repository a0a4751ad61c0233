/* link.h: from objects to an ELF executable, a shared library, or one relocatable ELF object for another linker.
 * An executable is static unless it needs a shared library.
 *
 * The linker keeps the atoms that the entry point reaches, in the order of the objects and of the atoms in each.
 * The output's bytes depend on nothing else.
 *
 * It defines these symbols (as `name_of_bytes` of the text) for the run-time library:
 *   pxx_unwind_index
 *       A 32-bit count, an UnwindIndexEntry for each code atom by ascending address, and one for the end of the code.
 *   pxx_line_table
 *       The routine, file and line of each piece of code, for backtraces. It is empty without `symbol_table`.
 *   pxx_thread_size
 *       A constant word: the size in bytes of a thread's block of SECTION_THREAD atoms, a multiple of 16.
 *   pxx_thread_start
 *       What the address of a SECTION_THREAD atom counts from.
 *   pxx_code_start, pxx_code_end, pxx_data_start, pxx_data_end, pxx_zero_start, pxx_zero_end
 *       The bounds of the code, of the initialised writable data and of the zeroed data.
 *   pxx_address_zero
 *       The address 0.
 *   pxx_dynamic_start
 *       Two constant words, zero unless the program needs a shared library: the addresses of pxx_start_with_libraries,
 *       in an executable, and of the imported routines. Each is its slot's address and its zero-terminated name, padded
 *       to a word; a zero word ends them.
 * The address of a SECTION_THREAD atom, less pxx_thread_start, is its offset in a thread's block, whose first
 * `thread_block_offset` bytes are the target's. The run-time library allocates each block, zeroed and aligned to 16.
 * pxx_thread_start is 0, except in position-independent code, which can only name addresses inside its image. */
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/pool.h"
#include "core/link/object.h"

/* Offsets are from `pxx_unwind_index`. */
typedef struct {
    int32_t code;   /* where the atom starts; it ends where the next one starts */
    int32_t unwind; /* a copy of its Atom.unwind, aligned to 4; or 0 if that is empty */
} UnwindIndexEntry;

typedef struct {
    uint32_t kind;
    char *place;      /* the bytes to change */
    size_t room;      /* how many bytes of the atom are left from there */
    uint64_t address; /* of the place */
    uint64_t value;   /* the symbol's address plus the addend */
    bool is_addend;   /* the value is only left in place, for another linker */
} LinkFixup;

/* A chip whose one RAM appears at two addresses: one for fetching code and one for data. The code comes first in it. */
typedef struct {
    const char *name;
    uint16_t chip_id;      /* in a flash image */
    uint32_t data_address; /* of the byte whose address as code is the target's `base_address` */
    uint32_t size;         /* from there to the top of the stack */
    uint32_t reserved;     /* for the stack and a small heap */
} LinkBoard;

/* DWARF's numbers for the registers that lead from a frame to its caller's. */
typedef struct {
    uint8_t stack_pointer, frame_pointer, return_address;
} DwarfRegisters;

typedef enum {
    FOREIGN_DIRECT,
    FOREIGN_VARIABLE,     /* also direct, but a symbol from a shared library is then a variable of at most a word */
    FOREIGN_THROUGH_SLOT, /* refers to a word that holds the symbol's address */
    FOREIGN_JUMP,         /* cannot change the instruction set, so it leaves its object by way of the `veneer` */
    FOREIGN_TABLE_BASE    /* refers to the global offset table, which for us starts at address zero */
} ForeignUse;

/* What a relocation in another compiler's ELF object means. */
typedef struct {
    uint32_t type, kind;
    ForeignUse use;
    uint32_t veneer_entry; /* of a FOREIGN_JUMP: what it adds to the veneer's address */
} ForeignRelocation;

/* A few instructions, all of whose relocations refer to one symbol. */
typedef struct {
    const char *code;
    uint32_t size, relocation_count;
    Relocation relocations[2];
} LinkStub;

/* How a target's executables use shared libraries and C objects. */
typedef struct {
    const char *interpreter;
    uint32_t slot_relocation, copy_relocation, rebase_relocation; /* ELF's GLOB_DAT, COPY and RELATIVE */
    uint32_t absolute_kinds; /* a bit for each of the target's own kinds of relocation that no loader can move */
    /* Both jump to the address in a slot. The second is for shared libraries, if the first will not do there. */
    LinkStub stub, movable_stub;
    const ForeignRelocation *foreign_relocations;
    uint32_t foreign_relocation_count;
    LinkStub veneer; /* jumps to its symbol */
    /* With `elf_addends_in_place`: the addend that the four bytes hold for one of the target's own kinds. */
    int64_t (*read_addend)(uint32_t kind, uint32_t word);
} LinkDynamic;

/* What the linker needs of a target. The back end fills one for each. */
typedef struct {
    uint8_t word_bytes;
    uint16_t elf_machine;
    DwarfRegisters dwarf;
    uint32_t elf_flags;
    uint64_t base_address;
    uint32_t page_size;
    uint32_t thread_block_offset; /* the bytes at the thread pointer that the run-time library keeps for itself */
    uint8_t code_padding;         /* the byte between code atoms */
    /* Applies a kind from RELOCATION_TARGET_FIRST up. Returns false if the value is out of its range. */
    bool (*apply_relocation)(const LinkFixup *fixup);
    const LinkDynamic *dynamic; /* NULL if it has no shared libraries */
    const LinkBoard *board;     /* NULL under an operating system */
    /* For relocatable objects: ELF's type for each kind of relocation; or NULL if the target cannot write them. */
    const uint16_t *elf_relocations;
    uint32_t elf_relocation_count;
    bool elf_addends_in_place; /* REL sections, not RELA */
} LinkTarget;

typedef struct {
    String name; /* for messages */
    Object object;
    bool exports;    /* in a relocatable object, its public atoms and its ATOM_EXPORTS are global symbols */
    bool is_library; /* few of its atoms are likely to be reached */
    String problem;  /* if not empty, the error for reaching any of its atoms */
} LinkInput;

/* What a user may ask of a dynamic executable or a shared library. */
typedef struct {
    VECTOR(String) libraries; /* besides those that the inputs name */
    String run_path;          /* folders in which the loader looks for them, separated by colons */
    String soname;
} LinkOptions;

typedef struct LinkArchives {
    /* Whether the library is the static one named `archive`, and not the shared one. `shared` may be empty. */
    bool (*find)(struct LinkArchives *archives, String shared, String archive, Bytes *contents);
} LinkArchives;

typedef struct {
    const LinkTarget *target;
    const LinkInput *inputs;
    uint32_t input_count;
    Name entry;
    bool is_position_independent; /* the inputs' code is */
    bool symbol_table;            /* name and describe the atoms for debuggers and profilers */
    LinkOptions options;
    LinkArchives *archives; /* optional */
    Pool *pool;             /* optional */
} LinkRequest;

/* Returns the executable, in `arena`. If a reached symbol is undefined or defined twice, a relocation is out of range
 * or an object is damaged, it adds errors to `diagnostics` and returns no bytes. */
Bytes link_executable(Arena *arena, const LinkRequest *request, Diagnostics *diagnostics);

/* The same, for position-independent inputs. The loader calls the entry once it has loaded the library, and
 * pxx_unload_library before it unloads it. */
Bytes link_shared_library(Arena *arena, const LinkRequest *request, Diagnostics *diagnostics);

/* The same, but the entry is one of the global symbols, and a SECTION_EXTERNAL name may stay undefined. */
Bytes link_relocatable(Arena *arena, const LinkRequest *request, Diagnostics *diagnostics);

/* Turns what `link_executable` made for a board into the image that an ESP32's ROM loads from flash. */
Bytes link_flash_image(Arena *arena, const LinkBoard *board, Bytes executable);
