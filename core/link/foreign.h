/* foreign.h: relocatable ELF objects from other compilers, and archives of them. */
#pragma once

#include "core/link/image.h"

/* Returns the image's request with one more input for each foreign object that its inputs carry, and for each member of
 * the archives that they carry or that the image has. */
const LinkRequest *image_add_foreign_objects(Image *image);

/* The member of an archive counts only for names that nothing else defines, and may be unusable while unreached.
 * Returns false, after an error, if it is refused. */
bool foreign_convert(Image *image, String name, Bytes contents, bool is_member, LinkInput *input);
