/* flash.c: the format in which an ESP32's ROM finds a program: a header, segments, a checksum and a SHA-256. */
#include "core/base/buffer.h"
#include "core/link/link.h"

#include <elf.h>
#include <sodium/crypto_hash_sha256.h>

enum {
    FLASH_MAGIC = 0xe9,
    FLASH_MODE_DIO = 2,
    FLASH_4MB_40MHZ = 0x20,
    WRITE_PROTECT_DISABLED = 0xee,
    ANY_LATER_REVISION = 0xffff,
    CHECKSUM_SEED = 0xef,
    CHECKSUM_BLOCK = 16,
    SEGMENT_COUNT_OFFSET = 1
};

static void put_header(Buffer *out, const LinkBoard *board, uint32_t entry)
{
    buffer_put(out, (uint8_t[]){ FLASH_MAGIC, 0, FLASH_MODE_DIO, FLASH_4MB_40MHZ }, 4);
    buffer_put_u32(out, entry);
    buffer_put_u8(out, WRITE_PROTECT_DISABLED);
    buffer_put_zeros(out, 3); /* drive strengths */
    buffer_put_u16(out, board->chip_id);
    buffer_put_zeros(out, 3); /* the least revision, in two forms */
    buffer_put_u16(out, ANY_LATER_REVISION);
    buffer_put_zeros(out, 4);
    buffer_put_u8(out, 1); /* a hash follows */
}

Bytes link_flash_image(Arena *arena, const LinkBoard *board, Bytes executable)
{
    Elf32_Ehdr header;
    memcpy(&header, executable.data, sizeof header);
    Buffer out = { .arena = arena };
    uint8_t checksum = CHECKSUM_SEED;
    put_header(&out, board, header.e_entry);
    for (uint32_t i = 0; i < header.e_phnum; i++) {
        Elf32_Phdr segment;
        memcpy(&segment, executable.data + header.e_phoff + i * sizeof segment, sizeof segment);
        if (segment.p_type != PT_LOAD || !segment.p_filesz)
            continue;
        out.data[SEGMENT_COUNT_OFFSET]++;
        buffer_put_u32(&out, segment.p_paddr);
        buffer_put_u32(&out, (uint32_t)align_up(segment.p_filesz, 4));
        buffer_put(&out, executable.data + segment.p_offset, segment.p_filesz);
        buffer_align(&out, 4);
        for (uint32_t at = 0; at < segment.p_filesz; at++)
            checksum ^= (uint8_t)executable.data[segment.p_offset + at];
    }
    buffer_put_zeros(&out, CHECKSUM_BLOCK - 1 - out.length % CHECKSUM_BLOCK);
    buffer_put_u8(&out, checksum);
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const uint8_t *)out.data, out.length);
    buffer_put(&out, hash, sizeof hash);
    return buffer_bytes(&out);
}
