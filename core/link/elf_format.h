/* elf_format.h: writing ELF's structures for either word size. They are given in their 64-bit form. */
#pragma once

#include "core/base/buffer.h"
#include "core/link/image.h"

#include <elf.h>

typedef struct {
    const LinkTarget *target;
    Buffer out;
    VECTOR(Elf64_Shdr) sections;
    Buffer section_names;
    Buffer symbols, symbol_names;
    uint32_t symbol_count, local_count;
} ElfWriter;

/* Leaves room for the file's header and for `segment_count` program headers. */
ElfWriter elf_start(Arena *arena, const LinkTarget *target, uint32_t segment_count);

/* Describes bytes that are in the file, or will be. Returns the section's number. */
uint32_t elf_add_section(ElfWriter *writer, const char *name, Elf64_Shdr section);
/* Appends the bytes too, and sets the section's offset and size. */
uint32_t elf_append_section(ElfWriter *writer, const char *name, Elf64_Shdr section, Bytes contents);

/* Appends a section of the image, filled in, in the order of AtomSection. */
void elf_append_image_section(ElfWriter *writer, Image *image, AtomSection section, uint32_t alignment);

/* Adds a symbol for each atom that has a text. Only the entry has a global one. */
void elf_add_atom_symbols(ElfWriter *writer, const Image *image, unsigned binding);

/* The image's sections are the first to be added. */
static inline uint32_t elf_section_number(AtomSection section)
{
    return section + 1;
}

/* Local symbols come first. Returns the symbol's number. */
uint32_t elf_add_symbol(ElfWriter *writer, String name, Elf64_Sym symbol);
/* Appends the symbols and their names. Returns the number of the symbols' section. */
uint32_t elf_append_symbols(ElfWriter *writer);

/* Appends the section headers, and writes the headers that start the file. */
Bytes elf_finish(ElfWriter *writer, uint16_t type, uint64_t entry, const Elf64_Phdr *segments, uint32_t segment_count);
