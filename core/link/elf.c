/* elf.c: an executable or a shared library, with one segment for what is run and another for what is written.
 *
 * Under an operating system the first holds the headers, the code and the constants. The second follows it in the file
 * without padding, and is mapped one page further on. On a board only the code is in the first. */
#include "core/link/debug/dwarf.h"

#include <inttypes.h>

enum { STATIC_SEGMENTS = 3, DYNAMIC_SEGMENTS = 3, CODE_ALIGNMENT = 64, ROOM_FOR_HEADERS = 1024 };

static LayoutRule choose_layout(const Image *image, uint64_t header_size)
{
    const LinkTarget *target = image->request->target;
    LayoutRule rule = { .shifts[SECTION_CODE] = image->kind == IMAGE_EXECUTABLE ? target->base_address : 0 };
    if (target->board) {
        rule.shifts[SECTION_CONSTANT] = target->board->data_address - target->base_address;
    } else {
        rule.shifts[SECTION_CODE] += header_size;
        rule.shifts[SECTION_DATA] = target->page_size;
    }
    return rule;
}

static void check_fit(Image *image, const LinkBoard *board)
{
    uint64_t code = image->sections[SECTION_CODE].end - image->sections[SECTION_CODE].start;
    uint64_t total = image->sections[SECTION_ZERO].end - board->data_address;
    if (total + board->reserved > board->size)
        image_error(image,
                    "The program is too large for the %s: %" PRIu64 " bytes of code, %" PRIu64
                    " of data and %u for the stack and the heap, in %u bytes of RAM",
                    board->name, code, total - code, board->reserved, board->size);
}

/* From the start of one section, less `lead` bytes before it, to the end of another. */
static Elf64_Phdr segment(const Image *image, const ElfWriter *writer, AtomSection first, AtomSection last,
                          uint64_t lead)
{
    const LinkTarget *target = image->request->target;
    uint64_t start = image->sections[first].start - lead;
    return (Elf64_Phdr){ .p_type = PT_LOAD,
                         .p_flags = PF_R | (first == SECTION_CODE ? PF_X : PF_W),
                         .p_offset = writer->sections.items[elf_section_number(first)].sh_offset - lead,
                         .p_vaddr = start,
                         .p_paddr = start,
                         .p_filesz = image->sections[MINIMUM(last, SECTION_DATA)].end - start,
                         .p_memsz = image->sections[last].end - start,
                         .p_align = target->board ? SECTION_ALIGNMENT : target->page_size };
}

static Elf64_Phdr atom_segment(const ElfWriter *writer, uint32_t type, const Placed *placed)
{
    const Elf64_Shdr *section = &writer->sections.items[elf_section_number(placed->atom.section)];
    return (Elf64_Phdr){ .p_type = type,
                         .p_flags = PF_R | (section->sh_flags & SHF_WRITE ? PF_W : 0),
                         .p_offset = section->sh_offset + placed->address - section->sh_addr,
                         .p_vaddr = placed->address,
                         .p_paddr = placed->address,
                         .p_filesz = placed->atom.size,
                         .p_memsz = placed->atom.size,
                         .p_align = placed->atom.alignment };
}

/* Describes the atom, which lies in one of the image's sections, as a section of its own. */
static uint32_t add_atom_section(ElfWriter *writer, const char *name, Elf64_Shdr section, const Placed *placed)
{
    const Elf64_Shdr *around = &writer->sections.items[elf_section_number(placed->atom.section)];
    section.sh_flags = around->sh_flags;
    section.sh_offset = around->sh_offset + placed->address - around->sh_addr;
    section.sh_addr = placed->address;
    section.sh_size = placed->atom.size;
    section.sh_addralign = placed->atom.alignment;
    return elf_add_section(writer, name, section);
}

static void end_section_at(ElfWriter *writer, const Placed *placed)
{
    Elf64_Shdr *section = &writer->sections.items[elf_section_number(placed->atom.section)];
    section->sh_size = placed->address - section->sh_addr;
}

/* The loader needs no sections. But linkers look for these, and `strip` keeps only what sections hold without overlap.
 */
static void add_loader_sections(ElfWriter *writer, const Image *image)
{
    const LoaderTables *tables = &image->loader;
    uint64_t word = writer->target->word_bytes;
    bool is_rel = writer->target->elf_addends_in_place;
    uint32_t texts = add_atom_section(writer, ".dynstr", (Elf64_Shdr){ .sh_type = SHT_STRTAB }, tables->texts);
    Elf64_Shdr symbols = { .sh_type = SHT_DYNSYM, .sh_link = texts, .sh_info = 1, .sh_entsize = 2 * word + 8 };
    uint32_t link = add_atom_section(writer, ".dynsym", symbols, tables->symbols);
    Elf64_Shdr hashes = { .sh_type = SHT_HASH, .sh_link = link, .sh_entsize = sizeof(uint32_t) };
    add_atom_section(writer, ".hash", hashes, tables->hashes);
    Elf64_Shdr bindings = { .sh_type = is_rel ? SHT_REL : SHT_RELA,
                            .sh_link = link,
                            .sh_entsize = word * (3 - is_rel) };
    add_atom_section(writer, is_rel ? ".rel.dyn" : ".rela.dyn", bindings, tables->bindings);
    Elf64_Shdr entries = { .sh_type = SHT_DYNAMIC, .sh_link = texts, .sh_entsize = 2 * word };
    add_atom_section(writer, ".dynamic", entries, tables->entries);
    if (tables->interpreter)
        add_atom_section(writer, ".interp", (Elf64_Shdr){ .sh_type = SHT_PROGBITS }, tables->interpreter);
    Placed rest = image->defined[DEFINED_THREAD_SIZE]; /* the first constant that layout adds */
    rest.atom.size = image->sections[SECTION_CONSTANT].end - rest.address;
    add_atom_section(writer, ".pxx_tables", (Elf64_Shdr){ .sh_type = SHT_PROGBITS }, &rest);
    end_section_at(writer, tables->symbols);
    end_section_at(writer, tables->entries);
}

/* The C library makes room for this at the thread pointer of each thread. */
static Elf64_Phdr thread_segment(const Image *image)
{
    const ImageSection *thread = &image->sections[SECTION_THREAD];
    return (Elf64_Phdr){
        .p_type = PT_TLS, .p_flags = PF_R, .p_memsz = thread->end - thread->start, .p_align = SECTION_ALIGNMENT
    };
}

static Bytes finish(const Image *image, ElfWriter *writer, uint64_t header_size)
{
    bool is_board = image->request->target->board;
    AtomSection first_written = is_board ? SECTION_CONSTANT : SECTION_DATA;
    Elf64_Phdr segments[STATIC_SEGMENTS + DYNAMIC_SEGMENTS];
    uint32_t count = 0;
    if (image->loader.interpreter)
        segments[count++] = atom_segment(writer, PT_INTERP, image->loader.interpreter);
    segments[count++] = segment(image, writer, SECTION_CODE, first_written - 1, is_board ? 0 : header_size);
    segments[count++] = segment(image, writer, first_written, SECTION_ZERO, 0);
    segments[count++] = (Elf64_Phdr){ .p_type = PT_GNU_STACK, .p_flags = PF_R | PF_W };
    if (image_is_dynamic(image)) {
        segments[count++] = atom_segment(writer, PT_DYNAMIC, image->loader.entries);
        add_loader_sections(writer, image);
    }
    if (image->loader.interpreter)
        segments[count++] = thread_segment(image);
    if (image->kind == IMAGE_SHARED_LIBRARY)
        return elf_finish(writer, ET_DYN, 0, segments, count);
    return elf_finish(writer, ET_EXEC, image->entry->address, segments, count);
}

Bytes image_write_elf(Image *image)
{
    const LinkTarget *target = image->request->target;
    ElfWriter writer =
        elf_start(image->arena, target, STATIC_SEGMENTS + (image_is_dynamic(image) ? DYNAMIC_SEGMENTS : 0));
    buffer_align(&writer.out, CODE_ALIGNMENT);
    uint64_t header_size = writer.out.length;
    image_lay_out(image, choose_layout(image, header_size));
    if (target->board && !image->failed)
        check_fit(image, target->board);
    if (image->failed)
        return (Bytes){ 0 };
    buffer_grow(&writer.out, image_file_size(image) + ROOM_FOR_HEADERS);
    for (AtomSection section = SECTION_CODE; section <= SECTION_ZERO; section++)
        elf_append_image_section(&writer, image, section, SECTION_ALIGNMENT);
    if (image->request->symbol_table) {
        elf_add_atom_symbols(&writer, image, STB_LOCAL);
        elf_add_atom_symbols(&writer, image, STB_GLOBAL);
        elf_append_symbols(&writer);
        dwarf_append_sections(&writer, image);
    }
    return image->failed ? (Bytes){ 0 } : finish(image, &writer, header_size);
}
