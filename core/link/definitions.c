#include "core/link/definitions.h"

enum { ATOMS_PER_TASK = 512 };

typedef struct {
    const Definitions *definitions;
    Arena *arenas; /* one for each thread */
} ReadingAhead;

void definitions_add(Definitions *definitions, Name name, Placed *placed)
{
    Arena *arena = definitions->image->arena;
    Definition definition = { placed, .mark = MARK_ALWAYS_REACHED, .is_mergeable = true };
    table_put(arena, &definitions->by_name, name, arena_copy(arena, &definition, sizeof definition));
}

static void index_object(Definitions *definitions, uint32_t input, bool reads_ahead)
{
    Arena *arena = definitions->image->arena;
    const LinkInput *source = &definitions->image->request->inputs[input];
    for (uint32_t number = 0; number < source->object.atom_count; number++) {
        AtomSummary atom = object_summary(&source->object, number);
        if (!atom.name || atom.is_external)
            continue;
        Definition **known = (Definition **)table_slot(arena, &definitions->by_name, atom.name);
        if (!*known) {
            *known = &definitions->all.items[definitions->all.count++];
            **known = (Definition){ reads_ahead ? arena_take(arena, sizeof(Placed)) : NULL,
                                    input,
                                    number,
                                    .mark = MARK_FIRST + definitions->all.count - 1,
                                    .is_mergeable = atom.is_mergeable,
                                    .is_alias = atom.is_alias };
        } else if (!atom.is_mergeable && !(*known)->is_mergeable && !(*known)->has_rival) {
            (*known)->has_rival = true;
            (*known)->rival_input = input;
        }
    }
}

static void read_atom(const Definitions *definitions, const Definition *definition, Arena *arena)
{
    const Object *object = &definitions->image->request->inputs[definition->input].object;
    Placed *placed = definition->placed;
    *placed = (Placed){ .input = definition->input, .number = definition->number };
    placed->is_damaged = !object_read(arena, object, placed->number, &placed->atom);
    if (placed->is_damaged)
        placed->atom = (Atom){ 0 };
    placed->targets = arena_take(arena, placed->atom.relocation_count * sizeof(Placed *));
    uint32_t *marks = placed->target_marks = arena_take(arena, placed->atom.relocation_count * sizeof(uint32_t));
    for (uint32_t i = 0; i < placed->atom.relocation_count; i++) {
        const Definition *target = table_get(&definitions->by_name, placed->atom.relocations[i].symbol);
        bool is_plain = target && target->placed && !target->has_rival && !target->is_alias;
        placed->targets[i] = is_plain ? target->placed : NULL;
        marks[i] = is_plain ? target->mark : MARK_UNRESOLVED;
    }
}

static void read_ahead(void *context, size_t task, uint32_t thread)
{
    const ReadingAhead *reading = context;
    const Definitions *definitions = reading->definitions;
    for (size_t i = task * ATOMS_PER_TASK; i < MINIMUM((task + 1) * ATOMS_PER_TASK, definitions->all.count); i++)
        if (definitions->all.items[i].placed)
            read_atom(definitions, &definitions->all.items[i], &reading->arenas[thread]);
}

void definitions_index(Definitions *definitions)
{
    Image *image = definitions->image;
    const LinkRequest *request = image->request;
    size_t count = 0, own_count = 0;
    for (const LinkInput *input = request->inputs; input < request->inputs + request->input_count; input++) {
        count += input->object.atom_count;
        own_count += input->is_library ? 0 : input->object.atom_count;
    }
    definitions->all.items = arena_take(image->arena, count * sizeof(Definition));
    definitions->is_reached = ARENA_ARRAY(image->arena, bool, MARK_FIRST + count);
    definitions->is_reached[MARK_ALWAYS_REACHED] = true;
    table_reserve(image->arena, &definitions->by_name, definitions->by_name.count + count);
    for (uint32_t input = 0; input < request->input_count; input++)
        index_object(definitions, input, !request->inputs[input].is_library || own_count > count / 2);

    Pool *pool = own_count > ATOMS_PER_TASK ? request->pool : NULL;
    ReadingAhead reading = { definitions, ARENA_ARRAY(image->arena, Arena, pool_thread_limit(pool)) };
    pool_each(pool, (definitions->all.count + ATOMS_PER_TASK - 1) / ATOMS_PER_TASK, read_ahead, &reading);
    for (uint32_t thread = 0; thread < pool_thread_limit(pool); thread++)
        arena_adopt(image->arena, &reading.arenas[thread]);
}

void definitions_read(const Definitions *definitions, Definition *definition)
{
    if (definition->placed)
        return;
    definition->placed = arena_take(definitions->image->arena, sizeof(Placed));
    read_atom(definitions, definition, definitions->image->arena);
}
