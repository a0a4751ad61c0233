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
/* Likewise. The contents of each are an ELF object to link in, and its text is the file's name. */
#define ATOM_FOREIGN_OBJECT "pxx_foreign_object"

typedef VECTOR(Atom) AtomList;
