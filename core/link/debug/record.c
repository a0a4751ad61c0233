/* An entry is its tag, its name, its attributes ended by 0, and its children ended by 0. */
#include "core/link/debug/record.h"

static void close_attributes(DebugWriter *writer)
{
    if (writer->has_open_attributes)
        buffer_put_number(&writer->entries, 0);
    writer->has_open_attributes = false;
}

void debug_begin(DebugWriter *writer, DwarfTag tag, Name name)
{
    close_attributes(writer);
    buffer_put_number(&writer->entries, tag);
    buffer_put_number(&writer->entries, name);
    writer->has_open_attributes = true;
}

void debug_end(DebugWriter *writer)
{
    close_attributes(writer);
    buffer_put_number(&writer->entries, 0);
}

static Buffer *start_attribute(DebugWriter *writer, DwarfAttribute attribute, DebugForm form)
{
    ASSERT(writer->has_open_attributes);
    buffer_put_number(&writer->entries, attribute);
    buffer_put_number(&writer->entries, form);
    return &writer->entries;
}

void debug_number(DebugWriter *writer, DwarfAttribute attribute, int64_t number)
{
    buffer_put_signed(start_attribute(writer, attribute, DEBUG_NUMBER), number);
}

void debug_text(DebugWriter *writer, DwarfAttribute attribute, String text)
{
    if (text.length)
        buffer_put_string(start_attribute(writer, attribute, DEBUG_TEXT), text);
}

void debug_expression(DebugWriter *writer, DwarfAttribute attribute, Bytes expression)
{
    buffer_put_string(start_attribute(writer, attribute, DEBUG_EXPRESSION), expression);
}

void debug_local_reference(DebugWriter *writer, DwarfAttribute attribute, Name name)
{
    buffer_put_u64(start_attribute(writer, attribute, DEBUG_REFERENCE), name);
}

void debug_keep(DebugWriter *writer, Name name)
{
    VECTOR_PUSH(writer->entries.arena, &writer->references, name);
}

void debug_reference(DebugWriter *writer, DwarfAttribute attribute, Name name)
{
    if (!name)
        return;
    debug_local_reference(writer, attribute, name);
    debug_keep(writer, name);
}

void debug_code_range(DebugWriter *writer)
{
    start_attribute(writer, ATTRIBUTE_LOW_PC, DEBUG_ATOM_START);
    start_attribute(writer, ATTRIBUTE_HIGH_PC, DEBUG_ATOM_SIZE);
    debug_expression(writer, ATTRIBUTE_FRAME_BASE, (Bytes){ (const char[]){ (char)DWARF_FRAME_TOP }, 1 });
}

void debug_data_location(DebugWriter *writer, int64_t offset)
{
    buffer_put_signed(start_attribute(writer, ATTRIBUTE_LOCATION, DEBUG_ATOM_LOCATION), offset);
}

/* A line names its file only if that differs from the one before. */
static void write_lines(Buffer *out, const DebugLines *lines)
{
    buffer_put_number(out, lines->count);
    VECTOR_EACH (line, lines) {
        buffer_put_number(out, line->offset);
        buffer_put_number(out, line->line);
        buffer_put_string(out,
                          line > lines->items && string_equal(line->file, line[-1].file) ? STRING("") : line->file);
    }
}

DebugLines debug_read_lines(Arena *arena, Reader *reader)
{
    DebugLines lines = { 0 };
    DebugLine line = { 0 };
    for (uint32_t left = reader_left(reader) ? reader_count(reader) : 0; left; left--) {
        line.offset = (uint32_t)reader_number(reader);
        line.line = (uint32_t)reader_number(reader);
        String file = reader_string(reader);
        line.file = file.length ? file : line.file;
        VECTOR_PUSH(arena, &lines, line);
    }
    return lines;
}

void debug_finish(DebugWriter *writer, const DebugLines *lines, Arena *arena, Atom *atom)
{
    Buffer record = { .arena = writer->entries.arena };
    write_lines(&record, lines ? lines : &(DebugLines){ 0 });
    buffer_put_bytes(&record, buffer_bytes(&writer->entries));
    atom->debug = (Bytes){ arena_copy(arena, record.data, record.length), record.length };

    Relocation *relocations = ARENA_ARRAY(arena, Relocation, atom->relocation_count + writer->references.count);
    for (uint32_t i = 0; i < atom->relocation_count; i++)
        relocations[i] = atom->relocations[i];
    VECTOR_EACH (name, &writer->references)
        relocations[atom->relocation_count++] = (Relocation){ .symbol = *name, .kind = RELOCATION_KEEP };
    atom->relocations = relocations;
}

void dwarf_put_signed(Buffer *buffer, int64_t value)
{
    for (; value < -0x40 || value >= 0x40; value >>= 7)
        buffer_put_u8(buffer, (uint8_t)(value | 0x80));
    buffer_put_u8(buffer, value & 0x7f);
}
