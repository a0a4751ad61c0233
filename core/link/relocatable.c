/* relocatable.c: all that is reached, as one ELF object. Relocations refer to sections, or to undefined symbols. */
#include "core/link/deferral.h"
#include "core/link/elf_format.h"

/* Each section's symbol has the section's own number. Offsets in the thread block are from an absolute zero. */
static void add_symbols(Image *image, ElfWriter *writer)
{
    for (AtomSection section = SECTION_CODE; section <= SECTION_ZERO; section++)
        elf_add_symbol(writer, STRING(""),
                       (Elf64_Sym){ .st_info = STT_SECTION, .st_shndx = elf_section_number(section) });
    elf_add_symbol(writer, STRING("pxx_thread_block"), (Elf64_Sym){ .st_shndx = SHN_ABS });
    if (image->request->symbol_table)
        elf_add_atom_symbols(writer, image, STB_LOCAL);
    elf_add_atom_symbols(writer, image, STB_GLOBAL);
    VECTOR_EACH (placed, &image->sections[SECTION_EXTERNAL].atoms)
        (*placed)->symbol = elf_add_symbol(writer, (*placed)->atom.text,
                                           (Elf64_Sym){ .st_info = ELF64_ST_INFO(STB_GLOBAL, STT_NOTYPE) });
}

static void put_relocation(Image *image, Buffer *out, const Placed *placed, uint32_t number)
{
    const LinkTarget *target = image->request->target;
    const Relocation *relocation = &placed->atom.relocations[number];
    const Placed *used = placed->targets[number];
    uint64_t symbol = used->symbol ? used->symbol : elf_section_number(used->atom.section);
    uint64_t type = elf_relocation_type(target, relocation->kind);
    uint64_t fields[] = { placed->address + relocation->offset,
                          target->word_bytes == 8 ? ELF64_R_INFO(symbol, type) : ELF32_R_INFO(symbol, type),
                          used->address + (uint64_t)relocation->addend };
    for (size_t i = 0; i < COUNT_OF(fields) - target->elf_addends_in_place; i++)
        buffer_put(out, &fields[i], target->word_bytes);
    if (!type && !image->failed) {
        String place = image_describe(image, placed);
        image_error(image, "An object file cannot express a reference in %.*s", STRING_ARGUMENTS(place));
    }
}

static void append_relocations(Image *image, ElfWriter *writer, AtomSection section, uint32_t symbols)
{
    const LinkTarget *target = image->request->target;
    Buffer entries = { .arena = image->arena };
    VECTOR_EACH (placed, &image->sections[section].atoms)
        for (uint32_t i = 0; i < (*placed)->atom.relocation_count; i++)
            if (relocation_is_deferred(image, *placed, i))
                put_relocation(image, &entries, *placed, i);
    const char *subject = writer->section_names.data + writer->sections.items[elf_section_number(section)].sh_name;
    String name = string_format(image->arena, "%s%s", target->elf_addends_in_place ? ".rel" : ".rela", subject);
    Elf64_Shdr header = { .sh_type = target->elf_addends_in_place ? SHT_REL : SHT_RELA,
                          .sh_flags = SHF_INFO_LINK,
                          .sh_link = symbols,
                          .sh_info = elf_section_number(section),
                          .sh_addralign = target->word_bytes,
                          .sh_entsize = target->word_bytes * (target->elf_addends_in_place ? 2 : 3) };
    elf_append_section(writer, name.data, header, buffer_bytes(&entries));
}

Bytes image_write_relocatable(Image *image)
{
    image_lay_out(image, (LayoutRule){ .from_zero = true });
    if (image->failed)
        return (Bytes){ 0 };
    ElfWriter writer = elf_start(image->arena, image->request->target, 0);
    for (AtomSection section = SECTION_CODE; section <= SECTION_ZERO; section++)
        elf_append_image_section(&writer, image, section,
                                 MAXIMUM(image->sections[section].alignment, SECTION_ALIGNMENT));
    add_symbols(image, &writer);
    uint32_t symbols = elf_append_symbols(&writer);
    for (AtomSection section = SECTION_CODE; section < SECTION_ZERO; section++)
        append_relocations(image, &writer, section, symbols);
    /* Without this section, a C linker makes the stack executable. */
    elf_append_section(&writer, ".note.GNU-stack", (Elf64_Shdr){ .sh_type = SHT_PROGBITS, .sh_addralign = 1 },
                       (Bytes){ 0 });
    return image->failed ? (Bytes){ 0 } : elf_finish(&writer, ET_REL, 0, NULL, 0);
}
