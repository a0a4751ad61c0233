#include "core/link/draft.h"

void draft_put_word(Draft *draft, uint64_t value)
{
    buffer_put(&draft->bytes, &value, draft->image->request->target->word_bytes);
}

void draft_put_address(Draft *draft, Placed *target, int64_t addend)
{
    if (target) {
        Relocation relocation = { .addend = addend, .offset = (uint32_t)draft->bytes.length };
        relocation.kind = RELOCATION_ADDRESS;
        VECTOR_PUSH(draft->image->arena, &draft->relocations, relocation);
        VECTOR_PUSH(draft->image->arena, &draft->targets, target);
    }
    draft_put_word(draft, 0);
}

uint32_t draft_put_text(Draft *draft, String text)
{
    uint32_t offset = (uint32_t)draft->bytes.length;
    buffer_put_bytes(&draft->bytes, text);
    buffer_put_u8(&draft->bytes, 0);
    return offset;
}

void draft_finish_as(Draft *draft, AtomSection section, Placed *placed)
{
    placed->atom = (Atom){ .name = placed->atom.name,
                           .text = placed->atom.text,
                           .section = section,
                           .alignment = draft->image->request->target->word_bytes,
                           .size = draft->bytes.length,
                           .contents = buffer_bytes(&draft->bytes),
                           .relocations = draft->relocations.items,
                           .relocation_count = draft->relocations.count };
    placed->targets = draft->targets.items;
    image_append(draft->image, placed);
}

Placed *draft_finish(Draft *draft, AtomSection section)
{
    Placed *placed = ARENA_NEW(draft->image->arena, Placed);
    draft_finish_as(draft, section, placed);
    return placed;
}
