#include "core/pascal/lower/data/writer.h"

enum { LONGEST_SHORT_STRING = 255 };

Writer writer_start(Emitter *emitter)
{
    return (Writer){ .emitter = emitter, .bytes.arena = emitter->scratch, .alignment = emitter->word_bytes };
}

void write_integer(Writer *writer, Ordinal value, uint32_t size)
{
    buffer_put(&writer->bytes, &value, size);
}

void write_word(Writer *writer, int64_t value)
{
    write_integer(writer, value, writer->emitter->word_bytes);
}

void writer_patch_address(Writer *writer, uint64_t offset, StaticAddress address)
{
    if (address.symbol)
        VECTOR_PUSH(writer->emitter->scratch, &writer->relocations,
                    (Relocation){ address.symbol, address.offset, offset, RELOCATION_ADDRESS });
    else
        memcpy(writer->bytes.data + offset, &address.offset, writer->emitter->word_bytes);
}

void write_address(Writer *writer, StaticAddress address)
{
    uint64_t offset = writer->bytes.length;
    write_word(writer, 0);
    writer_patch_address(writer, offset, address);
}

void write_symbol(Writer *writer, Name symbol)
{
    write_address(writer, (StaticAddress){ symbol, 0 });
}

void write_short_string(Writer *writer, String text)
{
    size_t length = MINIMUM(text.length, (size_t)LONGEST_SHORT_STRING);
    buffer_put_u8(&writer->bytes, length);
    buffer_put(&writer->bytes, text.data, length);
}

void writer_pad_to(Writer *writer, uint64_t offset)
{
    if (offset > writer->bytes.length)
        buffer_put_zeros(&writer->bytes, offset - writer->bytes.length);
}

void writer_align_to_word(Writer *writer)
{
    buffer_align(&writer->bytes, writer->emitter->word_bytes);
}

void writer_align_if_required(Writer *writer, uint32_t alignment)
{
    if (!writer->emitter->machine->requires_alignment)
        return;
    buffer_align(&writer->bytes, alignment);
    writer->alignment = MAXIMUM(writer->alignment, alignment);
}

static bool is_all_zeros(const Writer *writer)
{
    for (size_t i = 0; i < writer->bytes.length; i++)
        if (writer->bytes.data[i])
            return false;
    return !writer->relocations.count;
}

Atom *writer_finish(Writer *writer, Name name, AtomSection section)
{
    Arena *arena = writer->emitter->arena;
    AtomList *atoms = &writer->emitter->result->atoms;
    Atom atom = { .name = name, .section = section, .alignment = writer->alignment, .size = writer->bytes.length };
    if (section == SECTION_DATA && is_all_zeros(writer)) {
        atom.section = SECTION_ZERO;
    } else {
        atom.contents = (Bytes){ arena_copy(arena, writer->bytes.data, atom.size), atom.size };
        atom.relocation_count = writer->relocations.count;
        atom.relocations = arena_copy(arena, writer->relocations.items, atom.relocation_count * sizeof(Relocation));
    }
    VECTOR_PUSH(arena, atoms, atom);
    return &VECTOR_LAST(atoms);
}

void writer_finish_table(Writer *writer, Name name)
{
    writer_finish(writer, name, SECTION_CONSTANT)->mergeable = true;
}

Name writer_finish_anonymous(Writer *writer)
{
    Name name = name_combine(name_of_bytes(buffer_bytes(&writer->bytes)), writer->alignment);
    VECTOR_EACH (relocation, &writer->relocations)
        name =
            name_combine(name_combine(name_combine(name, relocation->symbol), relocation->addend), relocation->offset);
    if (emitter_claim(writer->emitter, name))
        writer_finish_table(writer, name);
    return name;
}
