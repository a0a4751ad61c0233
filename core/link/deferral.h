/* deferral.h: which relocations a relocatable object leaves to the next linker. */
#pragma once

#include "core/link/image.h"

/* Returns 0 if ELF has no such relocation. */
static inline uint32_t elf_relocation_type(const LinkTarget *target, uint32_t kind)
{
    return kind < target->elf_relocation_count ? target->elf_relocations[kind] : 0;
}

/* A kind that ELF lacks is taken to be a distance, which is already known within one section. */
static inline bool relocation_is_deferred(const Image *image, const Placed *placed, uint32_t number)
{
    uint32_t kind = placed->atom.relocations[number].kind;
    return image->kind == IMAGE_RELOCATABLE && kind != RELOCATION_KEEP &&
           (elf_relocation_type(image->request->target, kind) ||
            placed->targets[number]->atom.section != placed->atom.section);
}
