#include "core/link/atom.h"

Atom atom_slot(Arena *arena, Name symbol, uint8_t word_bytes)
{
    static const char zeros[sizeof(uint64_t)];
    return (Atom){ .name = atom_slot_name(symbol),
                   .section = SECTION_DATA,
                   .alignment = word_bytes,
                   .mergeable = true,
                   .size = word_bytes,
                   .contents = { zeros, word_bytes },
                   .relocations =
                       arena_copy(arena, &(Relocation){ symbol, .kind = RELOCATION_ADDRESS }, sizeof(Relocation)),
                   .relocation_count = 1 };
}

uint32_t elf_hash(String text)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < text.length; i++) {
        hash = (hash << 4) + (uint8_t)text.data[i];
        uint32_t top = hash & 0xf0000000;
        hash ^= top | top >> 24;
    }
    return hash;
}
