/* entries.c: .debug_info and .debug_abbrev, from the atoms' records. */
#include "core/link/debug/dwarf.h"

enum {
    FORM_ADDRESS = 0x01,
    FORM_STRING = 0x08,
    FORM_SIGNED = 0x0d,
    FORM_UNSIGNED = 0x0f,
    FORM_REFERENCE = 0x10,
    FORM_SECTION_OFFSET = 0x17,
    FORM_EXPRESSION = 0x18
};

typedef struct {
    uint32_t offset;
    Name target;
} Reference;

typedef struct {
    const Image *image;
    Buffer information, abbreviations, lines;
    Table codes;   /* the shape of an entry, to its abbreviation's number */
    Table offsets; /* the name of an entry, to where it is */
    VECTOR(Reference) references;
    /* The entry that is being written. */
    Buffer shape, values;
    uint32_t first_reference;
} Translator;

static void begin_entry(Translator *translator)
{
    translator->shape.length = translator->values.length = 0;
    translator->first_reference = translator->references.count;
}

static Buffer *add_attribute(Translator *translator, uint64_t attribute, uint32_t form)
{
    buffer_put_number(&translator->shape, attribute);
    buffer_put_number(&translator->shape, form);
    return &translator->values;
}

static void add_text(Translator *translator, uint64_t attribute, String text)
{
    buffer_put_bytes(add_attribute(translator, attribute, FORM_STRING), text);
    buffer_put_u8(&translator->values, 0);
}

static uint32_t abbreviation_for(Translator *translator, uint64_t tag, bool has_children)
{
    Arena *arena = translator->image->arena;
    Name key = name_combine(name_of_bytes(buffer_bytes(&translator->shape)), tag * 2 + has_children);
    void **code = table_slot(arena, &translator->codes, key);
    if (!*code) {
        Buffer *out = &translator->abbreviations;
        *code = arena_copy(arena, &translator->codes.count, sizeof(uint32_t));
        buffer_put_number(out, translator->codes.count);
        buffer_put_number(out, tag);
        buffer_put_u8(out, has_children);
        buffer_put_bytes(out, buffer_bytes(&translator->shape));
        buffer_put_u16(out, 0);
    }
    return *(const uint32_t *)*code;
}

static void end_entry(Translator *translator, uint64_t tag, bool has_children)
{
    Buffer *out = &translator->information;
    buffer_put_number(out, abbreviation_for(translator, tag, has_children));
    for (uint32_t i = translator->first_reference; i < translator->references.count; i++)
        translator->references.items[i].offset += (uint32_t)out->length;
    buffer_put_bytes(out, buffer_bytes(&translator->values));
}

static void translate_attribute(Translator *translator, const Placed *placed, uint64_t attribute, Reader *reader)
{
    const Image *image = translator->image;
    Buffer *values = &translator->values;
    switch (reader_number(reader)) {
    case DEBUG_NUMBER: {
        int64_t number = reader_signed(reader);
        if (number < 0)
            return dwarf_put_signed(add_attribute(translator, attribute, FORM_SIGNED), number);
        return buffer_put_number(add_attribute(translator, attribute, FORM_UNSIGNED), number);
    }
    case DEBUG_TEXT:
        return add_text(translator, attribute, reader_string(reader));
    case DEBUG_EXPRESSION:
        return buffer_put_string(add_attribute(translator, attribute, FORM_EXPRESSION), reader_string(reader));
    case DEBUG_REFERENCE:
        VECTOR_PUSH(image->arena, &translator->references, (Reference){ (uint32_t)values->length, reader_u64(reader) });
        return buffer_put_u32(add_attribute(translator, attribute, FORM_REFERENCE), 0);
    case DEBUG_ATOM_START:
        return dwarf_put_address(add_attribute(translator, attribute, FORM_ADDRESS), image, placed->address);
    case DEBUG_ATOM_SIZE:
        return buffer_put_number(add_attribute(translator, attribute, FORM_UNSIGNED), placed->atom.size);
    default:
        buffer_put_number(add_attribute(translator, attribute, FORM_EXPRESSION),
                          1 + image->request->target->word_bytes);
        buffer_put_u8(values, DWARF_ADDRESS);
        return dwarf_put_address(values, image, placed->address + reader_signed(reader));
    }
}

static void translate_record(Translator *translator, const Placed *placed)
{
    Arena *arena = translator->image->arena;
    Buffer *out = &translator->information;
    Reader reader = reader_open(placed->atom.debug);
    debug_read_lines(arena, &reader);
    while (reader_left(&reader) && !reader.failed) {
        uint64_t tag = reader_number(&reader);
        if (!tag) {
            buffer_put_u8(out, 0);
            continue;
        }
        Name name = reader_number(&reader);
        if (name)
            table_put(arena, &translator->offsets, name,
                      arena_copy(arena, &(uint32_t){ (uint32_t)out->length }, sizeof(uint32_t)));
        begin_entry(translator);
        for (uint64_t attribute; (attribute = reader_number(&reader));)
            translate_attribute(translator, placed, attribute, &reader);
        bool has_children = reader_left(&reader) && *reader.next;
        if (!has_children)
            reader_number(&reader);
        end_entry(translator, tag, has_children);
    }
}

/* A unit is named after the file in which its first routine lies. */
static void add_unit_attributes(Translator *translator, const PlacedList *atoms)
{
    const Image *image = translator->image;
    const Placed *first = atoms->items[0], *last = first;
    Reader reader = reader_open(first->atom.debug);
    DebugLines lines = debug_read_lines(image->arena, &reader);
    add_text(translator, ATTRIBUTE_NAME, lines.count ? lines.items[0].file : image->request->inputs[first->input].name);
    add_text(translator, ATTRIBUTE_PRODUCER, STRING("pxx"));
    buffer_put_number(add_attribute(translator, ATTRIBUTE_LANGUAGE, FORM_UNSIGNED), DWARF_LANGUAGE_PASCAL);
    if (first->atom.section != SECTION_CODE)
        return;
    VECTOR_EACH (placed, atoms)
        last = (*placed)->atom.section == SECTION_CODE ? *placed : last;
    dwarf_put_address(add_attribute(translator, ATTRIBUTE_LOW_PC, FORM_ADDRESS), image, first->address);
    buffer_put_number(add_attribute(translator, ATTRIBUTE_HIGH_PC, FORM_UNSIGNED),
                      last->address + last->atom.size - first->address);
    buffer_put_u32(add_attribute(translator, ATTRIBUTE_LINES, FORM_SECTION_OFFSET), (uint32_t)translator->lines.length);
    dwarf_write_lines(&translator->lines, image, atoms);
}

static void translate_unit(Translator *translator, const PlacedList *atoms)
{
    Buffer *out = &translator->information;
    size_t start = dwarf_begin_length(out);
    buffer_put_u16(out, DWARF_VERSION);
    buffer_put_u32(out, 0); /* all units share one table of abbreviations */
    buffer_put_u8(out, translator->image->request->target->word_bytes);
    begin_entry(translator);
    add_unit_attributes(translator, atoms);
    end_entry(translator, ENTRY_COMPILE_UNIT, true);
    VECTOR_EACH (placed, atoms)
        translate_record(translator, *placed);
    buffer_put_u8(out, 0);
    dwarf_end_length(out, start);
}

static void append_section(ElfWriter *writer, const char *name, const Buffer *contents)
{
    elf_append_section(writer, name, (Elf64_Shdr){ .sh_type = SHT_PROGBITS, .sh_addralign = 1 },
                       buffer_bytes(contents));
}

void dwarf_append_sections(ElfWriter *writer, const Image *image)
{
    Buffer empty = { .arena = image->arena }, frames = empty;
    Translator translator = {
        .image = image, .information = empty, .abbreviations = empty, .lines = empty, .shape = empty, .values = empty
    };
    PlacedList *units = ARENA_ARRAY(image->arena, PlacedList, image->request->input_count);
    for (AtomSection section = SECTION_CODE; section <= SECTION_ZERO; section++) {
        VECTOR_EACH (placed, &image->sections[section].atoms)
            if ((*placed)->atom.debug.length)
                VECTOR_PUSH(image->arena, &units[(*placed)->input], *placed);
    }
    for (uint32_t input = 0; input < image->request->input_count; input++)
        if (units[input].count)
            translate_unit(&translator, &units[input]);
    VECTOR_EACH (reference, &translator.references) {
        const uint32_t *target = table_get(&translator.offsets, reference->target);
        ASSERT(target);
        memcpy(translator.information.data + reference->offset, target, sizeof *target);
    }
    buffer_put_u8(&translator.abbreviations, 0);
    dwarf_write_frames(&frames, image);
    append_section(writer, ".debug_info", &translator.information);
    append_section(writer, ".debug_abbrev", &translator.abbreviations);
    append_section(writer, ".debug_line", &translator.lines);
    append_section(writer, ".debug_frame", &frames);
}
