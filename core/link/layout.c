/* layout.c: addresses for the atoms, and the contents of those that the linker defines. */
#include "core/link/image.h"

#include "core/link/debug/dwarf.h"

#include <inttypes.h>

enum { UNWIND_ALIGNMENT = 4 };

/* Far beyond any real program, and small enough that sums of sizes cannot wrap. */
static const uint64_t largest_address = (uint64_t)1 << 46;

static const uint64_t largest_file = (uint64_t)1 << 31;

static void place_atom(Image *image, ImageSection *section, Placed *placed)
{
    uint64_t limit = image->request->target->word_bytes == 4 ? UINT32_MAX : largest_address;
    placed->address = align_up(section->end, placed->atom.alignment);
    section->alignment = MAXIMUM(section->alignment, placed->atom.alignment);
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
    for (uint32_t i = 0; i < section->atoms.count; i++) {
        placed_look_ahead(&section->atoms, i);
        place_atom(image, section, section->atoms.items[i]);
    }
}

static void append_constant(Image *image, DefinedSymbol symbol, Bytes contents, uint32_t alignment)
{
    Placed *placed = &image->defined[symbol];
    placed->atom.section = SECTION_CONSTANT;
    placed->atom.alignment = alignment;
    placed->atom.contents = contents;
    placed->atom.size = contents.length;
    image_append(image, placed);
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
    const PlacedList *code = &image->sections[SECTION_CODE].atoms;
    Placed *placed = &image->defined[DEFINED_UNWIND_INDEX];
    Relocation *relocations = ARENA_ARRAY(image->arena, Relocation, code->count + 1);
    Buffer index = { .arena = image->arena };
    Table known = { 0 };
    placed->targets = ARENA_ARRAY(image->arena, Placed *, code->count + 1);
    placed->atom.relocations = relocations;
    placed->atom.relocation_count = code->count + 1;
    buffer_put_u32(&index, code->count);
    buffer_extend(&index, (code->count + 1) * sizeof(UnwindIndexEntry));
    for (uint32_t i = 0; i <= code->count; i++) {
        if (i < code->count)
            __builtin_prefetch(placed_look_ahead(code, i)->atom.unwind.data);
        uint32_t offset = sizeof(uint32_t) + i * sizeof(UnwindIndexEntry);
        placed->targets[i] = i < code->count ? code->items[i] : &image->defined[DEFINED_CODE_END];
        relocations[i] = (Relocation){ .addend = offset, .offset = offset, .kind = RELOCATION_RELATIVE32 };
        UnwindIndexEntry entry = { .unwind = add_unwind(&index, &known, placed->targets[i]->atom.unwind) };
        memcpy(index.data + offset, &entry, sizeof entry);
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

/* Position-independent code names a thread variable by a place among the zeroed data, which itself is never used. */
static void move_thread_atoms_into_image(Image *image)
{
    ImageSection *zero = &image->sections[SECTION_ZERO], *thread = &image->sections[SECTION_THREAD];
    Placed *start = &image->defined[DEFINED_THREAD_START];
    start->atom.section = SECTION_ZERO;
    start->address = align_up(zero->end, SECTION_ALIGNMENT);
    zero->end = start->address + thread->end;
    VECTOR_EACH (placed, &thread->atoms) {
        (*placed)->address += start->address;
        (*placed)->atom.section = SECTION_ZERO;
        image_append(image, *placed);
    }
    thread->atoms.count = 0;
}

static void define_bounds(Image *image, AtomSection section, DefinedSymbol start, DefinedSymbol end)
{
    image->defined[start].atom.section = image->defined[end].atom.section = section;
    image->defined[start].address = image->sections[section].start;
    image->defined[end].address = image->sections[section].end;
}

void image_lay_out(Image *image, LayoutRule rule)
{
    place_section(image, SECTION_THREAD, image->request->target->thread_block_offset);
    uint64_t end = 0;
    for (AtomSection section = SECTION_CODE; section <= SECTION_ZERO; section++) {
        place_section(image, section, rule.from_zero ? 0 : align_up(end, SECTION_ALIGNMENT) + rule.shifts[section]);
        if (section == SECTION_CONSTANT) {
            define_thread_size(image);
            append_constant(image, DEFINED_LINE_TABLE, make_line_table(image), sizeof(uint32_t));
            define_unwind_index(image);
        }
        end = image->sections[section].end;
    }
    image->defined[DEFINED_THREAD_START].atom.section = SECTION_THREAD;
    if (image->request->is_position_independent)
        move_thread_atoms_into_image(image);
    if (!image->failed && image_file_size(image) > largest_file)
        image_error(image, "The program is too large: its code and initialised data take %" PRIu64 " bytes",
                    image_file_size(image));
    define_bounds(image, SECTION_CODE, DEFINED_CODE_START, DEFINED_CODE_END);
    define_bounds(image, SECTION_DATA, DEFINED_DATA_START, DEFINED_DATA_END);
    define_bounds(image, SECTION_ZERO, DEFINED_ZERO_START, DEFINED_ZERO_END);
}
