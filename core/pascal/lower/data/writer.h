/* writer.h: builds one data atom, field by field, with no padding unless it is asked for. */
#pragma once

#include "core/pascal/lower/emitter.h"

/* An address that the linker knows. Without a symbol it is the plain number `offset`. */
typedef struct {
    Name symbol;
    int64_t offset;
} StaticAddress;

typedef struct {
    Emitter *emitter;
    Buffer bytes;
    VECTOR(Relocation) relocations;
    uint32_t alignment; /* of the atom; at first, a word's */
} Writer;

Writer writer_start(Emitter *emitter);

/* The low `size` bytes of `value`. */
void write_integer(Writer *writer, Ordinal value, uint32_t size);
void write_word(Writer *writer, int64_t value);
void write_address(Writer *writer, StaticAddress address);
/* Writes nil for 0. */
void write_symbol(Writer *writer, Name symbol);
/* A length byte and at most 255 characters. */
void write_short_string(Writer *writer, String text);
/* Pads with zeros up to `offset`, if that is still ahead. */
void writer_pad_to(Writer *writer, uint64_t offset);
void writer_align_to_word(Writer *writer);
/* Pads where FPC's type information is packed unless the target needs alignment. */
void writer_align_if_required(Writer *writer, uint32_t alignment);
/* Overwrites a word that has been written. */
void writer_patch_address(Writer *writer, uint64_t offset, StaticAddress address);

/* Adds the atom, and returns it until the next is added. Data that is all zeros moves to the zeroed section. */
Atom *writer_finish(Writer *writer, Name name, AtomSection section);
/* As a constant that other items may emit too. */
void writer_finish_table(Writer *writer, Name name);
/* The same, named by its contents. Returns the name. */
Name writer_finish_anonymous(Writer *writer);
