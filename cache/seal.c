#include "cache/seal.h"

#include <zstd.h>

enum { COMPRESSION_LEVEL = 1 };

/* zstd cannot expand further: a block of at most 128 KB takes at least four bytes. */
enum { LARGEST_RATIO = 32768 };

static bool compress_entry(ZSTD_CCtx *context, const StoreEntry *entry, ZSTD_outBuffer *output)
{
    ZSTD_CCtx_reset(context, ZSTD_reset_session_only);
    ZSTD_CCtx_setPledgedSrcSize(context, entry->value.length + DIGEST_SIZE);
    ZSTD_inBuffer key = { entry->key.bytes, DIGEST_SIZE, 0 }, value = { entry->value.data, entry->value.length, 0 };
    return !ZSTD_isError(ZSTD_compressStream2(context, output, &key, ZSTD_e_continue)) &&
           ZSTD_compressStream2(context, output, &value, ZSTD_e_end) == 0;
}

StoreEntries seal_entries(Arena *arena, const StoreEntry *entries, size_t count)
{
    StoreEntries sealed = { 0 };
    ZSTD_CCtx *context = count ? ZSTD_createCCtx() : NULL;
    if (!context)
        return sealed;
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    for (const StoreEntry *entry = entries; entry < entries + count; entry++) {
        if (entry->value.length > LARGEST_ENTRY)
            continue;
        size_t bound = ZSTD_compressBound(entry->value.length + DIGEST_SIZE);
        ZSTD_outBuffer output = { arena_take(arena, bound), bound, 0 };
        if (compress_entry(context, entry, &output))
            VECTOR_PUSH(arena, &sealed, (StoreEntry){ entry->key, { output.dst, output.pos } });
    }
    ZSTD_freeCCtx(context);
    return sealed;
}

static bool has_checksum(Bytes frame)
{
    enum { DESCRIPTOR_OFFSET = 4, CHECKSUM_FLAG = 4 };
    return frame.data[DESCRIPTOR_OFFSET] & CHECKSUM_FLAG;
}

bool unseal(Arena *arena, Digest key, Bytes sealed, Bytes *value)
{
    unsigned long long size = ZSTD_getFrameContentSize(sealed.data, sealed.length);
    if (size < DIGEST_SIZE || size > LARGEST_ENTRY + DIGEST_SIZE || size / LARGEST_RATIO > sealed.length ||
        !has_checksum(sealed))
        return false;
    char *data = arena_take(arena, size + 1);
    if (ZSTD_decompress(data, size, sealed.data, sealed.length) != size || memcmp(data, key.bytes, DIGEST_SIZE) != 0)
        return false;
    data[size] = 0;
    *value = (Bytes){ data + DIGEST_SIZE, size - DIGEST_SIZE };
    return true;
}

Digest purpose_key(const char *purpose, String owner, Bytes subject)
{
    Digester digester;
    digester_start(&digester);
    digester_add_string(&digester, string_from(purpose));
    digester_add_string(&digester, owner);
    digester_add_string(&digester, subject);
    return digester_finish(&digester);
}
