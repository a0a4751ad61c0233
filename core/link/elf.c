/* elf.c: a static executable.
 *
 * One segment holds the headers, the code and the constants, and another the data. The second follows the first in
 * the file without padding, and is mapped one page further on. */
#include "core/link/elf_format.h"
#include "core/link/image.h"

#include <inttypes.h>

enum { SEGMENT_COUNT = 3, CODE_ALIGNMENT = 64, SECTION_HEADER_ALIGNMENT = 16, ROOM_FOR_HEADERS = 1024 };

static const uint64_t largest_file = (uint64_t)1 << 31;

static const struct {
    const char *name;
    uint64_t flags;
} section_facts[] = {
    [SECTION_CODE] = { ".text", SHF_ALLOC | SHF_EXECINSTR },
    [SECTION_CONSTANT] = { ".rodata", SHF_ALLOC },
    [SECTION_DATA] = { ".data", SHF_ALLOC | SHF_WRITE },
    [SECTION_ZERO] = { ".bss", SHF_ALLOC | SHF_WRITE },
};

static uint64_t file_offset(const Image *image, AtomSection section)
{
    const LinkTarget *target = image->request->target;
    return image->sections[section].start - target->base_address - (section >= SECTION_DATA ? target->page_size : 0);
}

static void add_symbols(const Image *image, ElfWriter *writer, AtomSection section, uint32_t section_number)
{
    VECTOR_EACH (placed, &image->sections[section].atoms) {
        const Atom *atom = &(*placed)->atom;
        Elf64_Sym symbol = { .st_info = ELF64_ST_INFO(STB_LOCAL, section == SECTION_CODE ? STT_FUNC : STT_OBJECT),
                             .st_shndx = section_number,
                             .st_value = (*placed)->address,
                             .st_size = atom->size };
        if (atom->text.length)
            elf_add_symbol(writer, atom->text, symbol);
    }
}

static void write_section(Image *image, ElfWriter *writer, AtomSection section)
{
    const ImageSection *written = &image->sections[section];
    Elf64_Shdr header = { .sh_type = section == SECTION_ZERO ? SHT_NOBITS : SHT_PROGBITS,
                          .sh_flags = section_facts[section].flags,
                          .sh_addr = written->start,
                          .sh_offset = file_offset(image, section),
                          .sh_size = written->end - written->start,
                          .sh_addralign = SECTION_HEADER_ALIGNMENT };
    buffer_put_zeros(&writer->out, header.sh_offset - writer->out.length);
    if (section != SECTION_ZERO)
        image_fill(image, section, buffer_extend(&writer->out, header.sh_size));
    uint32_t number = elf_add_section(writer, section_facts[section].name, header);
    if (image->request->symbol_table)
        add_symbols(image, writer, section, number);
}

static Elf64_Phdr loaded_segment(const Image *image, uint64_t address, uint64_t offset, uint32_t flags)
{
    return (Elf64_Phdr){ .p_type = PT_LOAD,
                         .p_flags = flags,
                         .p_offset = offset,
                         .p_vaddr = address,
                         .p_paddr = address,
                         .p_align = image->request->target->page_size };
}

static Bytes finish(const Image *image, ElfWriter *writer)
{
    const ImageSection *sections = image->sections;
    uint64_t base = image->request->target->base_address, data = sections[SECTION_DATA].start;
    Elf64_Phdr segments[SEGMENT_COUNT] = {
        loaded_segment(image, base, 0, PF_R | PF_X),
        loaded_segment(image, data, file_offset(image, SECTION_DATA), PF_R | PF_W),
        { .p_type = PT_GNU_STACK, .p_flags = PF_R | PF_W },
    };
    segments[0].p_filesz = segments[0].p_memsz = sections[SECTION_CONSTANT].end - base;
    segments[1].p_filesz = sections[SECTION_DATA].end - data;
    segments[1].p_memsz = sections[SECTION_ZERO].end - data;
    return elf_finish(writer, ET_EXEC, image->entry->address, segments, SEGMENT_COUNT);
}

Bytes image_write_elf(Image *image)
{
    const LinkTarget *target = image->request->target;
    ElfWriter writer = elf_start(image->arena, target, SEGMENT_COUNT);
    image_lay_out(image, target->base_address + align_up(writer.out.length, CODE_ALIGNMENT), target->page_size);
    uint64_t size = file_offset(image, SECTION_ZERO);
    if (!image->failed && size > largest_file)
        image_error(image, "The program is too large: its code and initialised data take %" PRIu64 " bytes", size);
    if (image->failed)
        return (Bytes){ 0 };
    buffer_grow(&writer.out, size + ROOM_FOR_HEADERS);
    for (AtomSection section = SECTION_CODE; section <= SECTION_ZERO; section++)
        write_section(image, &writer, section);
    if (image->request->symbol_table)
        elf_append_symbols(&writer);
    return image->failed ? (Bytes){ 0 } : finish(image, &writer);
}
