/* layout.h: where FPC puts the fields of a record, an object or a class.
 *
 * Packing limits how fields are aligned and how the end is padded. It does not limit the alignment of the whole: that
 * is the best that any field enjoys at its offset, so a packed record that starts with a LongInt is aligned to 4. */
#pragma once

#include "core/pascal/model/type.h"

typedef struct {
    uint64_t end;             /* in bytes, or in bits if bit-packed; saturates */
    uint32_t packing;         /* the largest alignment of a field */
    uint32_t least_alignment; /* of a field */
    uint32_t widest;          /* the largest alignment used so far */
    bool is_bit_packed;
    uint8_t c_packing; /* the Machine's, under `{$packrecords c}` */
} Layout;

/* `packing` is as in Switches. */
Layout layout_start(uint8_t packing, uint8_t least_alignment, bool is_bit_packed);
/* Returns the offset of a new field. */
uint64_t layout_place(Layout *layout, const Type *type);

/* The variants of a record are each laid out from offset 0 in one such layout, which then is placed as a whole. */
Layout layout_start_variants(const Layout *outer);
/* Returns what to add to the offsets in the variants, whose `end` is that of the longest. */
uint64_t layout_place_variants(Layout *layout, const Layout *variants);

/* The alignment of the whole: at least `alignment`, which is that of any parent and hidden fields. */
uint32_t layout_alignment(const Layout *layout, const VariableList *fields, uint32_t alignment);
/* In bytes, with padding. */
uint64_t layout_size(const Layout *layout, uint32_t alignment);
