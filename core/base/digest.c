#include "core/base/digest.h"

#include <sodium/utils.h>

Digest digest_of(Bytes bytes)
{
    Digester digester;
    digester_start(&digester);
    digester_add(&digester, bytes.data, bytes.length);
    return digester_finish(&digester);
}

void digester_start(Digester *digester)
{
    crypto_generichash_init(&digester->state, NULL, 0, DIGEST_SIZE);
}

void digester_add(Digester *digester, const void *data, size_t size)
{
    if (size)
        crypto_generichash_update(&digester->state, data, size);
}

void digester_add_number(Digester *digester, uint64_t number)
{
    digester_add(digester, &number, sizeof number);
}

void digester_add_string(Digester *digester, String string)
{
    digester_add_number(digester, string.length);
    digester_add(digester, string.data, string.length);
}

void digester_add_digest(Digester *digester, Digest digest)
{
    digester_add(digester, digest.bytes, DIGEST_SIZE);
}

Digest digester_finish(Digester *digester)
{
    Digest digest;
    crypto_generichash_final(&digester->state, digest.bytes, DIGEST_SIZE);
    return digest;
}

void digest_to_text(Digest digest, char text[DIGEST_TEXT_SIZE])
{
    sodium_bin2hex(text, DIGEST_TEXT_SIZE, digest.bytes, DIGEST_SIZE);
}

bool digest_from_text(String text, Digest *digest)
{
    return text.length == DIGEST_TEXT_SIZE - 1 &&
           sodium_hex2bin(digest->bytes, DIGEST_SIZE, text.data, text.length, NULL, NULL, NULL) == 0;
}
