/* dynamic.h: executables that use shared libraries. */
#pragma once

#include "core/link/image.h"

/* `name` is as a source writes it: "z", "libz.so" or "libz.so.1". */
void image_need_library(Image *image, String name);

/* Gives every undefined atom a place, and adds the tables for the loader. Comes between reaching and layout. */
void image_bind_libraries(Image *image);
