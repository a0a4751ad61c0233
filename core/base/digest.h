/* digest.h: BLAKE2b-256, the identity of every source, key and stored result.
 *
 * A program calls `sodium_init` once before its first digest, which selects the CPU's fastest code. */
#pragma once

#include "core/base/text.h"

#include <sodium/crypto_generichash.h>

enum { DIGEST_SIZE = 32, DIGEST_TEXT_SIZE = DIGEST_SIZE * 2 + 1 };

typedef struct {
    uint8_t bytes[DIGEST_SIZE];
} Digest;

/* Its state needs 64-byte alignment: keep it on the stack, not in an arena. */
typedef struct {
    crypto_generichash_state state;
} Digester;

Digest digest_of(Bytes bytes);

void digester_start(Digester *digester);
void digester_add(Digester *digester, const void *data, size_t size);
void digester_add_number(Digester *digester, uint64_t number);
/* Adds the length too, so that the boundaries between fields count. */
void digester_add_string(Digester *digester, String string);
void digester_add_digest(Digester *digester, Digest digest);
Digest digester_finish(Digester *digester);

static inline bool digest_equal(Digest a, Digest b)
{
    return memcmp(a.bytes, b.bytes, DIGEST_SIZE) == 0;
}

/* Lower-case hexadecimal, terminated. */
void digest_to_text(Digest digest, char text[DIGEST_TEXT_SIZE]);
bool digest_from_text(String text, Digest *digest);
