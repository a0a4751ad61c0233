/* fill.c: the final bytes of the atoms. */
#include "core/link/deferral.h"

enum { ATOMS_PER_TASK = 512 };

typedef struct {
    const Placed *user, *used;
} Overreach;

typedef struct {
    const Image *image;
    AtomSection section;
    char *bytes;
    Overreach *overreaches; /* the first of each task */
} Filling;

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
    case RELOCATION_OFFSET:
        return put(fixup, fixup->value, target->word_bytes);
    case RELOCATION_RELATIVE32:
        return (target->word_bytes == 4 || distance == (int32_t)distance) && put(fixup, (uint64_t)distance, 4);
    case RELOCATION_KEEP:
        return true;
    default:
        return target->apply_relocation(fixup);
    }
}

/* Returns the first target that the atom cannot reach, if any. */
static const Placed *fill_atom(const Image *image, const Placed *placed, char *bytes)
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
            fixup.is_addend = true;
            fixup.value = (uint64_t)relocation->addend;
        }
        if (!apply(image->request->target, &fixup))
            return placed->targets[i];
    }
    return NULL;
}

/* Each atom takes the padding before it. */
static void fill_atoms(void *context, size_t task, uint32_t thread)
{
    (void)thread;
    const Filling *filling = context;
    const ImageSection *section = &filling->image->sections[filling->section];
    int padding = filling->section == SECTION_CODE ? filling->image->request->target->code_padding : 0;
    Placed *const *atoms = section->atoms.items;
    for (size_t i = task * ATOMS_PER_TASK; i < MINIMUM((task + 1) * ATOMS_PER_TASK, section->atoms.count); i++) {
        uint64_t gap = i ? atoms[i - 1]->address + atoms[i - 1]->atom.size : section->start;
        memset(filling->bytes + (gap - section->start), padding, atoms[i]->address - gap);
        const Placed *used = fill_atom(filling->image, atoms[i], filling->bytes + (atoms[i]->address - section->start));
        if (used) {
            filling->overreaches[task] = (Overreach){ atoms[i], used };
            return;
        }
    }
}

void image_fill(Image *image, AtomSection section, char *bytes)
{
    size_t tasks = (image->sections[section].atoms.count + ATOMS_PER_TASK - 1) / ATOMS_PER_TASK;
    Filling filling = { image, section, bytes, ARENA_ARRAY(image->arena, Overreach, tasks) };
    pool_each(tasks > 2 ? image->request->pool : NULL, tasks, fill_atoms, &filling);
    for (const Overreach *each = filling.overreaches; each < filling.overreaches + tasks && !image->failed; each++) {
        if (!each->user)
            continue;
        String user = image_describe(image, each->user), used = image_describe(image, each->used);
        image_error(image, "The program is too large: %.*s cannot reach %.*s", STRING_ARGUMENTS(user),
                    STRING_ARGUMENTS(used));
    }
}
