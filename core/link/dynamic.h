/* dynamic.h: images that use shared libraries, or are one. */
#pragma once

#include "core/link/image.h"

/* `name` is as a source writes it: "z", "libz.so", "libz.so.1" or "libz.a". */
void image_need_library(Image *image, String name);

/* Defines pxx_dynamic_start. In a dynamic image it also gives every import a place, and adds the loader's tables.
 * Comes between reaching and layout. */
void image_bind_libraries(Image *image);

typedef struct {
    String text;
    uint8_t information; /* ELF's binding and type */
    Placed *placed;      /* NULL if it is undefined */
    int64_t offset;
} LoaderSymbol;

/* A word that the loader fills: with the address of the symbol numbered `symbol`, or else of `target`; plus `addend`.
 */
typedef struct {
    Placed *place;
    uint32_t offset, type, symbol;
    Placed *target;
    int64_t addend;
} Binding;

typedef struct {
    VECTOR(LoaderSymbol) symbols; /* the first is ELF's empty one */
    VECTOR(Binding) bindings;
    bool changes_code;
} LoaderWork;

/* In loader_tables.c. */
void image_add_loader_tables(Image *image, const LoaderWork *work);
