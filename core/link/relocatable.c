/* relocatable.c: all that is reached, as one ELF object. */
#include "core/link/deferral.h"
#include "core/link/elf_format.h"

/* An offset in the thread block is an absolute symbol. */
static Elf64_Sym describe(const Placed *placed, unsigned binding)
{
    AtomSection section = placed->atom.section;
    unsigned type = section == SECTION_CODE ? STT_FUNC : section <= SECTION_ZERO ? STT_OBJECT : STT_NOTYPE;
    return (Elf64_Sym){ .st_info = ELF64_ST_INFO(binding, type),
                        .st_shndx = section == SECTION_EXTERNAL ? SHN_UNDEF
                                    : section == SECTION_THREAD ? SHN_ABS
                                                                : elf_section_number(section),
                        .st_value = placed->address,
                        .st_size = placed->atom.size };
}

static void add_local_symbol(const Image *image, ElfWriter *writer, Placed *placed)
{
    String text = image->request->symbol_table ? placed->atom.text : STRING("");
    placed->local_symbol = elf_add_symbol(writer, text, describe(placed, STB_LOCAL));
}

/* Every atom gets one, because some instructions have no room for an offset from the start of a section. */
static void add_symbols(Image *image, ElfWriter *writer)
{
    for (DefinedSymbol defined = DEFINED_THREAD_START; defined <= DEFINED_ZERO_END; defined++)
        add_local_symbol(image, writer, &image->defined[defined]);
    for (AtomSection section = SECTION_CODE; section <= SECTION_THREAD; section++)
        VECTOR_EACH (placed, &image->sections[section].atoms)
            add_local_symbol(image, writer, *placed);
    VECTOR_EACH (export, &image->exports) {
        if (export->placed->atom.section == SECTION_EXTERNAL)
            image_error(image, "An object file cannot export the external \"%.*s\"", STRING_ARGUMENTS(export->text));
        export->placed->global_symbol = elf_add_symbol(writer, export->text, describe(export->placed, STB_GLOBAL));
    }
    VECTOR_EACH (each, &image->sections[SECTION_EXTERNAL].atoms) {
        Placed *import = *each;
        import->global_symbol =
            elf_add_symbol(writer, import->atom.text, describe(import, import->atom.is_weak ? STB_WEAK : STB_GLOBAL));
    }
}

/* Code names what is here by local symbols, so that the object can become part of a shared library. */
static uint32_t symbol_for(const Placed *used, uint32_t kind)
{
    bool may_be_elsewhere = !used->local_symbol || (kind == RELOCATION_ADDRESS && used->atom.section != SECTION_CODE);
    return may_be_elsewhere && used->global_symbol ? used->global_symbol : used->local_symbol;
}

static void put_relocation(Image *image, Buffer *out, const Placed *placed, uint32_t number)
{
    const LinkTarget *target = image->request->target;
    const Relocation *relocation = &placed->atom.relocations[number];
    uint64_t symbol = symbol_for(placed->targets[number], relocation->kind);
    uint64_t type = elf_relocation_type(target, relocation->kind);
    uint64_t fields[] = { placed->address + relocation->offset,
                          target->word_bytes == 8 ? ELF64_R_INFO(symbol, type) : ELF32_R_INFO(symbol, type),
                          (uint64_t)relocation->addend };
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
