/* reach.c: resolving names, from the entry point outwards.
 *
 * A name is looked up in the index of every object, which costs nothing for the atoms that are not reached. When a link
 * has made as many such probes as there are atoms, one table of all definitions is cheaper, and takes over. */
#include "core/link/dynamic.h"

#include <inttypes.h>

typedef struct {
    uint32_t input, number;
} Location;

typedef struct {
    Location first, rival; /* the definition to keep, and one that conflicts with it */
    bool is_defined, is_mergeable, has_rival;
} Definition;

typedef struct {
    Image *image;
    Table placed;      /* by name; undefined names are there too, so that each is reported once */
    Table definitions; /* by name, once built */
    int64_t probes_left;
    PlacedList reached;
    uint32_t followed; /* how many of those have had their relocations resolved */
} Resolver;

static const char *const defined_texts[DEFINED_COUNT] = {
    [DEFINED_UNWIND_INDEX] = "pxx_unwind_index", [DEFINED_THREAD_SIZE] = "pxx_thread_size",
    [DEFINED_LINE_TABLE] = "pxx_line_table",     [DEFINED_CODE_START] = "pxx_code_start",
    [DEFINED_CODE_END] = "pxx_code_end",         [DEFINED_DATA_START] = "pxx_data_start",
    [DEFINED_DATA_END] = "pxx_data_end",         [DEFINED_ZERO_START] = "pxx_zero_start",
    [DEFINED_ZERO_END] = "pxx_zero_end",         [DEFINED_DYNAMIC_START] = "pxx_dynamic_start",
};

static void add_candidate(Definition *definition, const Object *object, Location location)
{
    bool is_mergeable;
    object_atom_name(object, location.number, &is_mergeable);
    if (object_atom_is_external(object, location.number))
        return;
    if (!definition->is_defined) {
        *definition = (Definition){ .first = location, .is_defined = true, .is_mergeable = is_mergeable };
    } else if (!is_mergeable && !definition->is_mergeable && !definition->has_rival) {
        definition->rival = location;
        definition->has_rival = true;
    }
}

static size_t count_atoms(const LinkRequest *request)
{
    size_t count = 0;
    for (uint32_t input = 0; input < request->input_count; input++)
        count += request->inputs[input].object.atom_count;
    return count;
}

static void index_definitions(Resolver *resolver)
{
    const LinkRequest *request = resolver->image->request;
    Arena *arena = resolver->image->arena;
    Definition *unused = ARENA_ARRAY(arena, Definition, count_atoms(request));
    table_reserve(arena, &resolver->definitions, count_atoms(request));
    for (uint32_t input = 0; input < request->input_count; input++) {
        const Object *object = &request->inputs[input].object;
        for (uint32_t number = 0; number < object->atom_count; number++) {
            Name name = object_atom_name(object, number, &(bool){ false });
            if (!name)
                continue;
            Definition **definition = (Definition **)table_slot(arena, &resolver->definitions, name);
            *definition = *definition ? *definition : unused++;
            add_candidate(*definition, object, (Location){ input, number });
        }
    }
}

static Definition find_definition(Resolver *resolver, Name name)
{
    const LinkRequest *request = resolver->image->request;
    resolver->probes_left -= request->input_count;
    if (resolver->probes_left < 0) {
        if (!resolver->definitions.capacity)
            index_definitions(resolver);
        const Definition *found = table_get(&resolver->definitions, name);
        return found ? *found : (Definition){ 0 };
    }
    Definition definition = { 0 };
    for (uint32_t input = 0; input < request->input_count; input++) {
        const Object *object = &request->inputs[input].object;
        for (uint32_t probes = 0, number; (number = object_find_next(object, name, &probes)) != OBJECT_NO_ATOM;)
            add_candidate(&definition, object, (Location){ input, number });
    }
    return definition;
}

/* What the objects say of a name that none defines. Its text is empty if they say nothing. */
static Atom known_external(const Image *image, Name name)
{
    Atom known = { .name = name, .section = SECTION_EXTERNAL };
    for (uint32_t input = 0; input < image->request->input_count; input++) {
        const Object *object = &image->request->inputs[input].object;
        Atom atom;
        if (!object_read(image->arena, object, object_find(object, name), &atom) || !atom.text.length)
            continue;
        known.text = atom.text;
        known.size = MAXIMUM(known.size, atom.size);
        known.library = atom.library.length ? atom.library : known.library;
    }
    return known;
}

static String spell(const Image *image, Name name)
{
    String text = known_external(image, name).text;
    return text.length ? text : string_format(image->arena, "#%016" PRIx64, name);
}

static void report_undefined(Image *image, Name name, const Placed *user)
{
    String text = spell(image, name), place = user ? image_describe(image, user) : STRING("the executable's header");
    image_error(image, "Undefined symbol \"%.*s\", needed by %.*s", STRING_ARGUMENTS(text), STRING_ARGUMENTS(place));
}

static void report_duplicate(Image *image, Name name, const Definition *definition)
{
    String text = spell(image, name);
    const LinkInput *inputs = image->request->inputs;
    image_error(image, "Symbol \"%.*s\" is defined twice, in %.*s and in %.*s", STRING_ARGUMENTS(text),
                STRING_ARGUMENTS(inputs[definition->first.input].name),
                STRING_ARGUMENTS(inputs[definition->rival.input].name));
}

static bool is_alias(const Atom *atom)
{
    return atom->relocation_count == 1 && atom->relocations[0].kind == RELOCATION_ALIAS;
}

static Placed *resolve(Resolver *resolver, Name name, const Placed *user)
{
    Image *image = resolver->image;
    Placed **known = (Placed **)table_slot(image->arena, &resolver->placed, name);
    if (*known)
        return *known;
    Placed *placed = *known = ARENA_NEW(image->arena, Placed);
    Definition definition = find_definition(resolver, name);
    if (!definition.is_defined) {
        placed->atom = known_external(image, name);
        placed->user = user;
        if (user && placed->atom.text.length)
            VECTOR_PUSH(image->arena, &image->sections[SECTION_EXTERNAL].atoms, placed);
        else
            report_undefined(image, name, user);
        return placed;
    }
    if (definition.has_rival)
        report_duplicate(image, name, &definition);
    placed->input = definition.first.input;
    placed->number = definition.first.number;
    const LinkInput *input = &image->request->inputs[placed->input];
    if (!object_read(image->arena, &input->object, placed->number, &placed->atom))
        image_error(image, "The compiled code of %.*s is damaged", STRING_ARGUMENTS(input->name));
    else if (!is_alias(&placed->atom))
        VECTOR_PUSH(image->arena, &resolver->reached, placed);
    return placed;
}

/* Lists the reached atoms by section, in the order of the inputs. */
static void sort_into_sections(Image *image, const PlacedList *reached)
{
    const LinkRequest *request = image->request;
    size_t *starts = ARENA_ARRAY(image->arena, size_t, request->input_count + 1);
    for (uint32_t input = 0; input < request->input_count; input++)
        starts[input + 1] = starts[input] + request->inputs[input].object.atom_count;
    uint32_t *places = ARENA_ARRAY(image->arena, uint32_t, starts[request->input_count]);
    for (uint32_t i = 0; i < reached->count; i++)
        places[starts[reached->items[i]->input] + reached->items[i]->number] = i + 1;
    for (size_t i = 0; i < starts[request->input_count]; i++) {
        Placed *placed = places[i] ? reached->items[places[i] - 1] : NULL;
        if (placed)
            VECTOR_PUSH(image->arena, &image->sections[placed->atom.section].atoms, placed);
    }
}

/* A public atom is named by its text. */
static void reach_exports(Resolver *resolver, const Object *object)
{
    for (uint32_t number = 0; number < object->atom_count; number++) {
        Atom atom;
        if (object_read(resolver->image->arena, object, number, &atom) && atom.section < SECTION_THREAD &&
            !atom.mergeable && atom.name == name_of_bytes(atom.text))
            resolve(resolver, atom.name, NULL)->is_exported = true;
    }
}

/* The relocations were decoded into the arena for this link, so one that names an alias can be rewritten. */
static void follow_relocation(Resolver *resolver, Placed *placed, uint32_t number)
{
    Relocation *relocation = (Relocation *)&placed->atom.relocations[number];
    Placed *target = resolve(resolver, relocation->symbol, placed);
    if (is_alias(&target->atom)) {
        relocation->addend += target->atom.relocations[0].addend;
        target = resolve(resolver, target->atom.relocations[0].symbol, placed);
    }
    placed->targets[number] = target;
}

static void follow_relocations(Resolver *resolver)
{
    for (; resolver->followed < resolver->reached.count; resolver->followed++) {
        Placed *placed = resolver->reached.items[resolver->followed];
        placed->targets = arena_take(resolver->image->arena, placed->atom.relocation_count * sizeof(Placed *));
        for (uint32_t i = 0; i < placed->atom.relocation_count; i++)
            follow_relocation(resolver, placed, i);
    }
}

static void collect_libraries(Image *image)
{
    Name request = name_of_bytes(STRING(ATOM_NEEDED_LIBRARY));
    for (uint32_t input = 0; input < image->request->input_count; input++) {
        const Object *object = &image->request->inputs[input].object;
        Atom atom;
        for (uint32_t probes = 0; object_read(image->arena, object, object_find_next(object, request, &probes), &atom);)
            image_need_library(image, atom.library);
    }
    VECTOR_EACH (import, &image->sections[SECTION_EXTERNAL].atoms)
        if ((*import)->atom.library.length)
            image_need_library(image, (*import)->atom.library);
}

/* With a shared library, any undefined name may be its own. Without one, each is an error. */
static void reach_libraries(Resolver *resolver)
{
    Image *image = resolver->image;
    collect_libraries(image);
    if (!image->libraries.count) {
        VECTOR_EACH (import, &image->sections[SECTION_EXTERNAL].atoms)
            report_undefined(image, (*import)->atom.name, (*import)->user);
    } else if (!image->request->target->dynamic) {
        image_error(image, "The program needs %.*s, but this target has no shared libraries",
                    STRING_ARGUMENTS(image->libraries.items[0]));
    } else {
        image->dynamic_start[0] = resolve(resolver, name_of_bytes(STRING("pxx_start_with_libraries")), NULL);
        follow_relocations(resolver);
        collect_libraries(image);
    }
}

void image_reach(Image *image)
{
    Resolver resolver = { .image = image, .probes_left = (int64_t)count_atoms(image->request) };
    for (DefinedSymbol symbol = 0; symbol < DEFINED_COUNT; symbol++) {
        Atom *atom = &image->defined[symbol].atom;
        atom->text = string_from(defined_texts[symbol]);
        atom->name = name_of_bytes(atom->text);
        table_put(image->arena, &resolver.placed, atom->name, &image->defined[symbol]);
    }
    table_put(image->arena, &resolver.placed, name_of_bytes(STRING("pxx_address_zero")),
              ARENA_NEW(image->arena, Placed));
    image->entry = resolve(&resolver, image->request->entry, NULL);
    image->entry->is_exported = true;
    for (uint32_t input = 0; input < image->request->input_count && image->is_relocatable; input++)
        if (image->request->inputs[input].exports)
            reach_exports(&resolver, &image->request->inputs[input].object);
    follow_relocations(&resolver);
    if (!image->is_relocatable)
        reach_libraries(&resolver);
    sort_into_sections(image, &resolver.reached);
}
