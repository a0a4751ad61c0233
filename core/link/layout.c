/* layout.c: addresses for the atoms, and the contents of those that the linker defines. */
#include "core/link/image.h"

#include "core/base/buffer.h"

enum { SECTION_ALIGNMENT = 16, UNWIND_ALIGNMENT = 4 };

/* Far beyond any real program, and small enough that sums of sizes cannot wrap. */
static const uint64_t largest_address = (uint64_t)1 << 46;

static void place_atom(Image *image, ImageSection *section, Placed *placed)
{
    uint64_t limit = image->request->target->word_bytes == 4 ? UINT32_MAX : largest_address;
    placed->address = align_up(section->end, placed->atom.alignment);
    if (placed->atom.size <= limit && placed->address + placed->atom.size <= limit) {
        section->end = placed->address + placed->atom.size;
    } else if (!image->failed) {
        String place = image_describe(image, placed);
        image_error(image, "The program is too large for its address space: no room for %.*s", STRING_ARGUMENTS(place));
    }
}

static void place_section(Image *image, AtomSection kind, uint64_t start)
{
    ImageSection *section = &image->sections[kind];
    section->start = section->end = start;
    VECTOR_EACH (placed, &section->atoms)
        place_atom(image, section, *placed);
}

static void append_constant(Image *image, DefinedSymbol symbol, Bytes contents, uint32_t alignment)
{
    Placed *placed = &image->defined[symbol];
    placed->atom.section = SECTION_CONSTANT;
    placed->atom.alignment = alignment;
    placed->atom.contents = contents;
    placed->atom.size = contents.length;
    VECTOR_PUSH(image->arena, &image->sections[SECTION_CONSTANT].atoms, placed);
    place_atom(image, &image->sections[SECTION_CONSTANT], placed);
}

/* Returns the offset of a copy of `unwind` in the index. Many routines have the same, and share it. */
static int32_t add_unwind(Buffer *index, Table *known, Bytes unwind)
{
    if (!unwind.length)
        return 0;
    void **offset = table_slot(index->arena, known, name_of_bytes(unwind));
    if (!*offset) {
        buffer_align(index, UNWIND_ALIGNMENT);
        *offset = arena_copy(index->arena, &(int32_t){ (int32_t)index->length }, sizeof(int32_t));
        buffer_put_bytes(index, unwind);
    }
    return *(const int32_t *)*offset;
}

static void define_unwind_index(Image *image)
{
    const ImageSection *code = &image->sections[SECTION_CODE];
    uint64_t address = align_up(image->sections[SECTION_CONSTANT].end, UNWIND_ALIGNMENT);
    Buffer index = { .arena = image->arena };
    Table known = { 0 };
    buffer_put_u32(&index, code->atoms.count);
    buffer_extend(&index, (code->atoms.count + 1) * sizeof(UnwindIndexEntry));
    for (uint32_t i = 0; i <= code->atoms.count; i++) {
        const Placed *placed = i < code->atoms.count ? code->atoms.items[i] : NULL;
        UnwindIndexEntry entry = { (int32_t)((placed ? placed->address : code->end) - address),
                                   placed ? add_unwind(&index, &known, placed->atom.unwind) : 0 };
        memcpy(index.data + sizeof(uint32_t) + i * sizeof entry, &entry, sizeof entry);
    }
    append_constant(image, DEFINED_UNWIND_INDEX, buffer_bytes(&index), UNWIND_ALIGNMENT);
}

static void define_thread_size(Image *image)
{
    const LinkTarget *target = image->request->target;
    uint64_t size = align_up(image->sections[SECTION_THREAD].end - target->thread_block_offset, SECTION_ALIGNMENT);
    Bytes word = { arena_copy(image->arena, &size, target->word_bytes), target->word_bytes };
    append_constant(image, DEFINED_THREAD_SIZE, word, target->word_bytes);
}

static void define_bounds(Image *image, AtomSection section, DefinedSymbol start, DefinedSymbol end)
{
    image->defined[start].address = image->sections[section].start;
    image->defined[end].address = image->sections[section].end;
}

static uint64_t address_after(const Image *image, AtomSection section)
{
    return align_up(image->sections[section].end, SECTION_ALIGNMENT);
}

void image_lay_out(Image *image, uint64_t code_address, uint64_t data_gap)
{
    place_section(image, SECTION_THREAD, image->request->target->thread_block_offset);
    place_section(image, SECTION_CODE, code_address);
    place_section(image, SECTION_CONSTANT, address_after(image, SECTION_CODE));
    define_thread_size(image);
    define_unwind_index(image);
    place_section(image, SECTION_DATA, address_after(image, SECTION_CONSTANT) + data_gap);
    place_section(image, SECTION_ZERO, address_after(image, SECTION_DATA));
    define_bounds(image, SECTION_CODE, DEFINED_CODE_START, DEFINED_CODE_END);
    define_bounds(image, SECTION_DATA, DEFINED_DATA_START, DEFINED_DATA_END);
    define_bounds(image, SECTION_ZERO, DEFINED_ZERO_START, DEFINED_ZERO_END);
}
