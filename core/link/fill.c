/* fill.c: the final bytes of the atoms. */
#include "core/link/deferral.h"

static bool put(const LinkFixup *fixup, uint64_t value, size_t size)
{
    if (size <= fixup->room)
        memcpy(fixup->place, &value, size);
    return size <= fixup->room;
}

static bool apply(const LinkTarget *target, const LinkFixup *fixup)
{
    int64_t distance = (int64_t)(fixup->value - fixup->address);
    switch (fixup->kind) {
    case RELOCATION_ADDRESS:
        return put(fixup, fixup->value, target->word_bytes);
    case RELOCATION_RELATIVE32:
        return (target->word_bytes == 4 || distance == (int32_t)distance) && put(fixup, (uint64_t)distance, 4);
    case RELOCATION_KEEP:
        return true;
    default:
        return target->apply_relocation(fixup);
    }
}

static void fill_atom(Image *image, const Placed *placed, char *bytes)
{
    const Atom *atom = &placed->atom;
    if (atom->contents.length)
        memcpy(bytes, atom->contents.data, atom->contents.length);
    memset(bytes + atom->contents.length, 0, atom->size - atom->contents.length);
    for (uint32_t i = 0; i < atom->relocation_count; i++) {
        const Relocation *relocation = &atom->relocations[i];
        LinkFixup fixup = { .kind = relocation->kind,
                            .place = bytes + relocation->offset,
                            .room = atom->size - relocation->offset,
                            .address = placed->address + relocation->offset,
                            .value = placed->targets[i]->address + (uint64_t)relocation->addend };
        if (relocation_is_deferred(image, placed, i)) {
            if (!image->request->target->elf_addends_in_place)
                continue;
            /* As if the place and the symbol were both at 0, which leaves the addend that ELF wants. */
            fixup.address = 0;
            fixup.value = (uint64_t)relocation->addend;
        }
        if (!apply(image->request->target, &fixup) && !image->failed) {
            String user = image_describe(image, placed), used = image_describe(image, placed->targets[i]);
            image_error(image, "The program is too large: %.*s cannot reach %.*s", STRING_ARGUMENTS(user),
                        STRING_ARGUMENTS(used));
        }
    }
}

void image_fill(Image *image, AtomSection section, char *bytes)
{
    const ImageSection *filled = &image->sections[section];
    int padding = section == SECTION_CODE ? image->request->target->code_padding : 0;
    uint64_t done = 0;
    VECTOR_EACH (placed, &filled->atoms) {
        uint64_t offset = (*placed)->address - filled->start;
        memset(bytes + done, padding, offset - done);
        fill_atom(image, *placed, bytes + offset);
        done = offset + (*placed)->atom.size;
    }
}
