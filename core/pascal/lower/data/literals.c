#include "core/pascal/lower/data/data.h"

enum { CONSTANT_REFERENCES = -1 };

static StaticAddress counted_literal(Emitter *emitter, Bytes text, uint16_t code_page, uint32_t character_size)
{
    if (!text.length)
        return (StaticAddress){ 0 };
    Writer writer = writer_start(emitter);
    write_integer(&writer, code_page, 2);
    write_integer(&writer, character_size, 2);
    writer_align_to_word(&writer);
    write_word(&writer, CONSTANT_REFERENCES);
    write_word(&writer, text.length / character_size);
    int64_t header_size = writer.bytes.length;
    buffer_put_bytes(&writer.bytes, text);
    write_integer(&writer, 0, character_size);
    return (StaticAddress){ writer_finish_anonymous(&writer), header_size };
}

StaticAddress ansi_literal(Emitter *emitter, String text, uint16_t code_page)
{
    return counted_literal(emitter, text, code_page, 1);
}

StaticAddress unicode_literal(Emitter *emitter, Bytes utf16)
{
    return counted_literal(emitter, utf16, CODE_PAGE_UTF16, 2);
}

StaticAddress short_literal(Emitter *emitter, String text)
{
    Writer writer = writer_start(emitter);
    writer.alignment = 1;
    write_short_string(&writer, text);
    write_integer(&writer, 0, 1);
    return (StaticAddress){ writer_finish_anonymous(&writer), 0 };
}

StaticAddress characters_literal(Emitter *emitter, Bytes text, uint32_t character_size)
{
    Writer writer = writer_start(emitter);

    buffer_put_bytes(&writer.bytes, text);
    write_integer(&writer, 0, character_size);
    return (StaticAddress){ writer_finish_anonymous(&writer), 0 };
}

/* It is writable, since programs store the closing zero through PChar of an empty string. */
static StaticAddress stand_in(Emitter *emitter, int64_t last_header_word)
{
    Name name = name_combine(name_of_bytes(STRING("stand-in for nil")), last_header_word);
    if (emitter_claim(emitter, name)) {
        Writer writer = writer_start(emitter);
        write_word(&writer, CONSTANT_REFERENCES);
        write_word(&writer, last_header_word);
        write_word(&writer, 0);
        writer_finish(&writer, name, SECTION_DATA)->mergeable = true;
    }
    return (StaticAddress){ name, 2 * (int64_t)emitter->word_bytes };
}

StaticAddress empty_string_stand_in(Emitter *emitter)
{
    return stand_in(emitter, 0);
}

StaticAddress empty_array_stand_in(Emitter *emitter)
{
    return stand_in(emitter, -1);
}

StaticAddress indirect_address(Emitter *emitter, StaticAddress address)
{
    if (!address.symbol)
        return address;
    Writer writer = writer_start(emitter);
    write_address(&writer, address);
    return (StaticAddress){ writer_finish_anonymous(&writer), 0 };
}

StaticAddress enumeration_names(Emitter *emitter, const Type *type)
{
    Writer writer = writer_start(emitter);
    VECTOR_EACH (symbol, &type->values->symbols) {
        Ordinal value = (*symbol)->value->constant.ordinal;
        if (value < type->low || value > type->high)
            continue;
        write_word(&writer, (int64_t)value);
        write_address(&writer, short_literal(emitter, (*symbol)->text));
    }
    write_word(&writer, 0);
    write_word(&writer, 0);
    return (StaticAddress){ writer_finish_anonymous(&writer), 0 };
}
