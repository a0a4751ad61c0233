/* name.h: 64-bit names for identifiers, types and linker symbols.
 *
 * A name is a hash of what it names (XXH3), so it is the same in every thread, run and stored file. Nothing is
 * interned, and nothing is renumbered when a stored unit is read. Among a million names the chance of any two
 * colliding is 3 in 10^8. Names never key the cache; digests do. 0 is "none". */
#pragma once

#include "core/base/text.h"

typedef uint64_t Name;

/* Case matters: linker symbols and the contents of literals. */
Name name_of_bytes(Bytes bytes);
/* Case does not matter: identifiers. Equals `name_of_bytes` of the text in lower case. */
Name name_of_identifier(String text);

/* The name of a part of `parent`. `part` is another name or any number; order matters. */
Name name_combine(Name parent, uint64_t part);

/* For example `name_derive(class_name, "vmt")`. */
static inline Name name_derive(Name parent, const char *role)
{
    return name_combine(parent, name_of_bytes(string_from(role)));
}
