/* image.h: what the phases of a link share. Each phase only reads the results of those before it:
 *   reach.c   finds the atoms to keep, through definitions.c
 *   dynamic.c adds what the system's loader needs, if there are shared libraries
 *   layout.c  gives them addresses, and makes the atoms that the linker defines
 *   fill.c    copies their contents and applies relocations
 *   elf.c     wraps the result in an executable or a shared library; or relocatable.c in an object */
#pragma once

#include "core/base/table.h"
#include "core/link/link.h"

enum { SECTION_ALIGNMENT = 16 };

typedef struct Placed Placed;

/* An atom that is read, and kept if it is reached. */
struct Placed {
    Atom atom;
    uint32_t input, number; /* where it was found */
    const Placed *user;     /* of an undefined one: the first atom that needs it */
    Placed **targets;       /* of its relocations */
    uint32_t *target_marks; /* see definitions.h */
    uint64_t address;
    bool is_damaged;
    uint32_t local_symbol;  /* its number in a relocatable object */
    uint32_t global_symbol; /* the number by which the loader or the next linker binds it, or 0 */
};

typedef VECTOR(Placed *) PlacedList;

/* For a walk that is at `index`. Waiting for memory is most of what a link costs.
 * Returns an atom that has arrived by now, so that what it points to can be fetched in turn. */
static inline const Placed *placed_look_ahead(const PlacedList *list, size_t index)
{
    enum { DISTANCE = 12, CACHE_LINE = 64 };
    for (size_t offset = 0; index + DISTANCE < list->count && offset < sizeof(Placed); offset += CACHE_LINE)
        __builtin_prefetch((const char *)list->items[index + DISTANCE] + offset);
    return list->items[MINIMUM(index + DISTANCE / 3, list->count - 1)];
}

typedef struct {
    PlacedList atoms;
    uint64_t start, end;
    uint32_t alignment; /* the strictest of its atoms' */
} ImageSection;

/* A name by which other modules reach `offset` bytes into an atom. */
typedef struct {
    String text;
    Placed *placed;
    int64_t offset;
} Export;

typedef enum { IMAGE_EXECUTABLE, IMAGE_SHARED_LIBRARY, IMAGE_RELOCATABLE } ImageKind;

/* The tables for the system's loader. `entries` ends the data; the rest, from `symbols` on, end the inputs' constants.
 */
typedef struct {
    Placed *entries, *symbols, *texts, *hashes, *bindings, *interpreter;
} LoaderTables;

typedef enum {
    DEFINED_UNWIND_INDEX,
    DEFINED_THREAD_SIZE,
    DEFINED_LINE_TABLE,
    DEFINED_DYNAMIC_START,
    DEFINED_THREAD_START,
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
    ImageKind kind;
    bool failed;
    Placed *entry;
    VECTOR(Export) exports;
    VECTOR(String) libraries; /* the files of the shared ones; the next two lines are set only if there are any */
    Placed *dynamic_start[2], *finaliser;
    LoaderTables loader;
    Table library_names; /* that have been looked for */
    AtomList archives;   /* the texts and contents of the static libraries; those of an earlier attempt come first */
    bool has_new_archives;
    Placed defined[DEFINED_COUNT];
    ImageSection sections[SECTION_COUNT];
} Image;

void image_error(Image *image, const char *format, ...) PRINTF_LIKE(2);
/* For messages. */
String image_describe(const Image *image, const Placed *placed);

static inline bool image_is_dynamic(const Image *image)
{
    return image->libraries.count || image->kind == IMAGE_SHARED_LIBRARY;
}

/* Adds an atom of the linker's own to the end of its section. */
static inline void image_append(Image *image, Placed *placed)
{
    VECTOR_PUSH(image->arena, &image->sections[placed->atom.section].atoms, placed);
}

void image_reach(Image *image);

/* Where the sections go. Each follows the one before, moved by its `shifts`; with `from_zero`, each starts at 0. */
typedef struct {
    uint64_t shifts[SECTION_COUNT];
    bool from_zero;
} LayoutRule;

void image_lay_out(Image *image, LayoutRule rule);

/* The bytes of the code and of the initialised data, with the padding between them. */
static inline uint64_t image_file_size(const Image *image)
{
    uint64_t size = 0;
    for (AtomSection section = SECTION_CODE; section < SECTION_ZERO; section++)
        size += align_up(image->sections[section].end - image->sections[section].start, SECTION_ALIGNMENT);
    return size;
}

/* Writes all the bytes of a section, from its start to its end. */
void image_fill(Image *image, AtomSection section, char *bytes);

Bytes image_write_elf(Image *image);
Bytes image_write_relocatable(Image *image);
