/* atom.h: the unit of linking, one named piece of code or data.
 *
 * Atoms refer to each other only by Name. The linker keeps those that the entry point reaches, in the order given. */
#pragma once

#include "core/base/name.h"
#include "core/base/vector.h"

typedef enum {
    SECTION_CODE,
    SECTION_CONSTANT,
    SECTION_DATA,
    SECTION_ZERO,     /* has a size but no contents */
    SECTION_THREAD,   /* zeroed, one copy for each thread */
    SECTION_EXTERNAL, /* defines nothing: spells a name that is expected from elsewhere, for messages and C linkers */
    SECTION_COUNT
} AtomSection;

/* Kinds from RELOCATION_TARGET_FIRST up belong to the target, which applies them. */
typedef enum {
    RELOCATION_ADDRESS,    /* a word that holds the address */
    RELOCATION_RELATIVE32, /* 32 bits: the address less the relocation's own */
    RELOCATION_KEEP,       /* writes nothing; only keeps the symbol alive */
    RELOCATION_ALIAS,      /* the only one of an empty atom, whose name then means the symbol plus the addend */
    RELOCATION_OFFSET,     /* a word that holds the distance from the image's address zero, wherever that is loaded */
    RELOCATION_TARGET_FIRST
} RelocationKind;

typedef struct {
    Name symbol;
    int64_t addend;
    uint32_t offset;
    uint32_t kind; /* RelocationKind */
} Relocation;

typedef struct {
    Name name;   /* `name_of_bytes` of the text for a public or external symbol; otherwise structural */
    String text; /* for symbol tables and messages; may be empty */
    AtomSection section;
    uint32_t alignment;
    bool mergeable; /* several atoms may have this name, all equivalent; the first is kept */
    bool is_weak;   /* an external that may be missing; its slot then holds zero */
    uint64_t size;
    Bytes contents; /* may be shorter than `size`; the rest is zero */
    const Relocation *relocations;
    uint32_t relocation_count;
    Bytes unwind; /* for code: its frame and handlers, as the back end encodes them */
    Bytes debug;  /* what debuggers are told of it: debug/record.h */
    /* For an external: the shared library that has it, if one is named. Its `size` is zero unless it is a variable. */
    String library;
} Atom;

static inline bool atom_is_alias(const Atom *atom)
{
    return atom->relocation_count == 1 && atom->relocations[0].kind == RELOCATION_ALIAS;
}

/* Externals with this name stand for no symbol. Each says that the program needs its `library`. */
#define ATOM_NEEDED_LIBRARY "pxx_needed_library"
/* Likewise. The `library` of each is a folder that may hold static libraries. The linker itself ignores them. */
#define ATOM_LIBRARY_FOLDER "pxx_library_folder"
/* Likewise. The contents of each are an ELF object, or an archive of them, to link in, and its text is the file's name.
 */
#define ATOM_FOREIGN_OBJECT "pxx_foreign_object"
/* Likewise. Each relocation keeps an atom that other modules may use, and lies at the zero-terminated name for it. */
#define ATOM_EXPORTS "pxx_exports"

typedef VECTOR(Atom) AtomList;

/* A symbol's slot is a word that holds its address. Code that cannot know in which module the symbol is reads that. */
static inline Name atom_slot_name(Name symbol)
{
    return name_combine(symbol, name_of_bytes(STRING("slot")));
}

Atom atom_slot(Arena *arena, Name symbol, uint8_t word_bytes);

/* The hash of ELF's tables of symbols. */
uint32_t elf_hash(String text);
