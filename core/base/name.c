#include "core/base/name.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Identifiers are significant to this length. */
enum { LONGEST_IDENTIFIER = 255 };

static Name never_none(uint64_t hash)
{
    return hash ? hash : 1;
}

Name name_of_bytes(Bytes bytes)
{
    return never_none(XXH3_64bits(bytes.data, bytes.length));
}

Name name_of_identifier(String text)
{
    char folded[LONGEST_IDENTIFIER + 1];
    size_t length = MINIMUM(text.length, (size_t)LONGEST_IDENTIFIER);
    folded[0] = '\0';
    for (size_t i = 0; i < length; i++)
        folded[i] = ascii_lower(text.data[i]);
    return never_none(XXH3_64bits(folded, length));
}

Name name_combine(Name parent, uint64_t part)
{
    const uint64_t pair[2] = { parent, part };
    return never_none(XXH3_64bits(pair, sizeof pair));
}
