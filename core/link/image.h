/* image.h: what the phases of a link share. Each phase only reads the results of those before it:
 *   reach.c   finds the atoms to keep
 *   layout.c  gives them addresses, and makes the atoms that the linker defines
 *   fill.c    copies their contents and applies relocations
 *   elf.c     wraps the result in a file */
#pragma once

#include "core/base/table.h"
#include "core/link/link.h"

typedef struct Placed Placed;

/* An atom that is kept. */
struct Placed {
    Atom atom;
    uint32_t input, number; /* where it was found */
    Placed **targets;       /* of its relocations */
    uint64_t address;
};

typedef VECTOR(Placed *) PlacedList;

typedef struct {
    PlacedList atoms;
    uint64_t start, end;
} ImageSection;

typedef enum {
    DEFINED_UNWIND_INDEX,
    DEFINED_THREAD_SIZE,
    DEFINED_CODE_START,
    DEFINED_CODE_END,
    DEFINED_DATA_START,
    DEFINED_DATA_END,
    DEFINED_ZERO_START,
    DEFINED_ZERO_END,
    DEFINED_COUNT
} DefinedSymbol;

typedef struct {
    Arena *arena;
    const LinkRequest *request;
    Diagnostics *diagnostics;
    bool failed;
    Placed *entry;
    Placed defined[DEFINED_COUNT];
    ImageSection sections[SECTION_COUNT];
} Image;

void image_error(Image *image, const char *format, ...) PRINTF_LIKE(2);
/* For messages. */
String image_describe(const Image *image, const Placed *placed);

void image_reach(Image *image);

/* Code starts at `code_address`, and the other sections follow; writable data starts `data_gap` bytes further on. */
void image_lay_out(Image *image, uint64_t code_address, uint64_t data_gap);

/* Writes all the bytes of a section, from its start to its end. */
void image_fill(Image *image, AtomSection section, char *bytes);

Bytes image_write_elf(Image *image);
