/* dwarf.h: the DWARF 4 of a laid-out image. Each input that has records becomes one compilation unit. */
#pragma once

#include "core/link/debug/record.h"
#include "core/link/elf_format.h"

/* Appends the sections .debug_info, .debug_abbrev, .debug_line and .debug_frame. */
void dwarf_append_sections(ElfWriter *writer, const Image *image);

/* Appends the line program of `atoms`, whose code comes in ascending order. */
void dwarf_write_lines(Buffer *out, const Image *image, const PlacedList *atoms);
/* Describes the frames of all code, from the unwinder's tables. */
void dwarf_write_frames(Buffer *out, const Image *image);

/* The table from which a program prints its own backtraces; rtl/system/line_info.inc declares it. Code has been placed.
 */
Bytes make_line_table(const Image *image);

static inline void dwarf_put_address(Buffer *out, const Image *image, uint64_t address)
{
    buffer_put(out, &address, image->request->target->word_bytes);
}

/* A 32-bit length of all that is written between the two. */
static inline size_t dwarf_begin_length(Buffer *out)
{
    buffer_put_u32(out, 0);
    return out->length;
}

static inline void dwarf_end_length(Buffer *out, size_t start)
{
    uint32_t length = (uint32_t)(out->length - start);
    memcpy(out->data + start - sizeof length, &length, sizeof length);
}
