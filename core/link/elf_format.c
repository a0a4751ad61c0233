#include "core/link/elf_format.h"

static bool is_wide(const ElfWriter *writer)
{
    return writer->target->word_bytes == 8;
}

#define SIZE_OF(writer, Structure) (is_wide(writer) ? sizeof(Elf64_##Structure) : sizeof(Elf32_##Structure))

static void put_word(const ElfWriter *writer, Buffer *out, uint64_t value)
{
    buffer_put(out, &value, writer->target->word_bytes);
}

static uint32_t add_name(Buffer *names, String name)
{
    uint32_t offset = (uint32_t)names->length;
    buffer_put_bytes(names, name);
    buffer_put_u8(names, 0);
    return offset;
}

ElfWriter elf_start(Arena *arena, const LinkTarget *target, uint32_t segment_count)
{
    Buffer empty = { .arena = arena };
    ElfWriter writer = {
        .target = target, .out = empty, .section_names = empty, .symbols = empty, .symbol_names = empty
    };
    buffer_put_zeros(&writer.out, SIZE_OF(&writer, Ehdr) + segment_count * SIZE_OF(&writer, Phdr));
    elf_add_section(&writer, "", (Elf64_Shdr){ 0 });
    elf_add_symbol(&writer, STRING(""), (Elf64_Sym){ 0 });
    return writer;
}

uint32_t elf_add_section(ElfWriter *writer, const char *name, Elf64_Shdr section)
{
    section.sh_name = add_name(&writer->section_names, string_from(name));
    VECTOR_PUSH(writer->out.arena, &writer->sections, section);
    return writer->sections.count - 1;
}

uint32_t elf_append_section(ElfWriter *writer, const char *name, Elf64_Shdr section, Bytes contents)
{
    buffer_align(&writer->out, section.sh_addralign);
    section.sh_offset = writer->out.length;
    section.sh_size = contents.length;
    buffer_put_bytes(&writer->out, contents);
    return elf_add_section(writer, name, section);
}

uint32_t elf_add_symbol(ElfWriter *writer, String name, Elf64_Sym symbol)
{
    symbol.st_name = add_name(&writer->symbol_names, name);
    Elf32_Sym narrow = { symbol.st_name, symbol.st_value, symbol.st_size,
                         symbol.st_info, symbol.st_other, symbol.st_shndx };
    buffer_put(&writer->symbols, is_wide(writer) ? (void *)&symbol : &narrow, SIZE_OF(writer, Sym));
    writer->local_count += ELF64_ST_BIND(symbol.st_info) == STB_LOCAL;
    return writer->symbol_count++;
}

void elf_append_image_section(ElfWriter *writer, Image *image, AtomSection section, uint32_t alignment)
{
    static const struct {
        const char *name;
        uint64_t flags;
    } facts[] = {
        [SECTION_CODE] = { ".text", SHF_ALLOC | SHF_EXECINSTR },
        [SECTION_CONSTANT] = { ".rodata", SHF_ALLOC },
        [SECTION_DATA] = { ".data", SHF_ALLOC | SHF_WRITE },
        [SECTION_ZERO] = { ".bss", SHF_ALLOC | SHF_WRITE },
    };
    const ImageSection *written = &image->sections[section];
    buffer_align(&writer->out, alignment);
    Elf64_Shdr header = { .sh_type = section == SECTION_ZERO ? SHT_NOBITS : SHT_PROGBITS,
                          .sh_flags = facts[section].flags,
                          .sh_addr = written->start,
                          .sh_offset = writer->out.length,
                          .sh_size = written->end - written->start,
                          .sh_addralign = alignment };
    if (section != SECTION_ZERO)
        image_fill(image, section, buffer_extend(&writer->out, header.sh_size));
    elf_add_section(writer, facts[section].name, header);
}

static void add_atom_symbols(ElfWriter *writer, const Image *image, AtomSection section, unsigned binding)
{
    VECTOR_EACH (placed, &image->sections[section].atoms) {
        const Atom *atom = &(*placed)->atom;
        Elf64_Sym symbol = { .st_info = ELF64_ST_INFO(binding, section == SECTION_CODE ? STT_FUNC : STT_OBJECT),
                             .st_shndx = elf_section_number(section),
                             .st_value = (*placed)->address,
                             .st_size = atom->size };
        if (atom->text.length && (*placed == image->entry) == (binding == STB_GLOBAL))
            elf_add_symbol(writer, atom->text, symbol);
    }
}

void elf_add_atom_symbols(ElfWriter *writer, const Image *image, unsigned binding)
{
    for (AtomSection section = SECTION_CODE; section <= SECTION_ZERO; section++)
        add_atom_symbols(writer, image, section, binding);
}

uint32_t elf_append_symbols(ElfWriter *writer)
{
    Elf64_Shdr names = { .sh_type = SHT_STRTAB, .sh_addralign = 1 };
    Elf64_Shdr symbols = { .sh_type = SHT_SYMTAB,
                           .sh_link = elf_append_section(writer, ".strtab", names, buffer_bytes(&writer->symbol_names)),
                           .sh_info = writer->local_count,
                           .sh_addralign = writer->target->word_bytes,
                           .sh_entsize = SIZE_OF(writer, Sym) };
    return elf_append_section(writer, ".symtab", symbols, buffer_bytes(&writer->symbols));
}

static void put_section_header(ElfWriter *writer, const Elf64_Shdr *section)
{
    Elf32_Shdr narrow = { section->sh_name,      section->sh_type,   section->sh_flags, section->sh_addr,
                          section->sh_offset,    section->sh_size,   section->sh_link,  section->sh_info,
                          section->sh_addralign, section->sh_entsize };
    buffer_put(&writer->out, is_wide(writer) ? (const void *)section : &narrow, SIZE_OF(writer, Shdr));
}

/* Returns the offset of the headers. The section of names comes last. */
static uint64_t append_section_headers(ElfWriter *writer)
{
    Elf64_Shdr names = { .sh_type = SHT_STRTAB, .sh_offset = writer->out.length, .sh_addralign = 1 };
    elf_add_section(writer, ".shstrtab", names);
    VECTOR_LAST(&writer->sections).sh_size = writer->section_names.length;
    buffer_put_bytes(&writer->out, buffer_bytes(&writer->section_names));
    buffer_align(&writer->out, writer->target->word_bytes);
    uint64_t offset = writer->out.length;
    VECTOR_EACH (section, &writer->sections)
        put_section_header(writer, section);
    return offset;
}

static void put_segment_header(const ElfWriter *writer, Buffer *out, const Elf64_Phdr *segment)
{
    Elf32_Phdr narrow = { segment->p_type,   segment->p_offset, segment->p_vaddr, segment->p_paddr,
                          segment->p_filesz, segment->p_memsz,  segment->p_flags, segment->p_align };
    buffer_put(out, is_wide(writer) ? (const void *)segment : &narrow, SIZE_OF(writer, Phdr));
}

Bytes elf_finish(ElfWriter *writer, uint16_t type, uint64_t entry, const Elf64_Phdr *segments, uint32_t segment_count)
{
    uint64_t section_headers = append_section_headers(writer);
    const char identity[EI_NIDENT] = {
        ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, is_wide(writer) ? ELFCLASS64 : ELFCLASS32, ELFDATA2LSB, EV_CURRENT
    };
    Buffer head = { .arena = writer->out.arena };
    buffer_put(&head, identity, sizeof identity);
    buffer_put_u16(&head, type);
    buffer_put_u16(&head, writer->target->elf_machine);
    buffer_put_u32(&head, EV_CURRENT);
    put_word(writer, &head, entry);
    put_word(writer, &head, segment_count ? SIZE_OF(writer, Ehdr) : 0);
    put_word(writer, &head, section_headers);
    buffer_put_u32(&head, writer->target->elf_flags);
    buffer_put_u16(&head, SIZE_OF(writer, Ehdr));
    buffer_put_u16(&head, SIZE_OF(writer, Phdr));
    buffer_put_u16(&head, segment_count);
    buffer_put_u16(&head, SIZE_OF(writer, Shdr));
    buffer_put_u16(&head, writer->sections.count);
    buffer_put_u16(&head, writer->sections.count - 1);
    for (uint32_t i = 0; i < segment_count; i++)
        put_segment_header(writer, &head, &segments[i]);
    memcpy(writer->out.data, head.data, head.length);
    return buffer_bytes(&writer->out);
}
