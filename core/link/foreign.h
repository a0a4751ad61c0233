/* foreign.h: relocatable ELF objects from other compilers, as `{$L}` names them. */
#pragma once

#include "core/link/image.h"

/* Returns the image's request with one more input for each foreign object that its inputs carry. */
const LinkRequest *image_add_foreign_objects(Image *image);

/* Of the word through which position-independent code reaches `symbol`. */
static inline Name foreign_slot_name(Name symbol)
{
    return name_combine(symbol, name_of_bytes(STRING("slot")));
}
