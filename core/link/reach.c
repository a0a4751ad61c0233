/* reach.c: resolving names, from the entry point outwards. */
#include "core/link/definitions.h"
#include "core/link/dynamic.h"

#include <inttypes.h>

typedef struct {
    Image *image;
    Definitions definitions; /* undefined names join them, so that each is reported once */
    Table exported;          /* the Placed of each exported name */
    PlacedList reached;
    uint32_t followed; /* how many of those have had their relocations resolved */
} Resolver;

static const char *const defined_texts[DEFINED_COUNT] = {
    [DEFINED_UNWIND_INDEX] = "pxx_unwind_index", [DEFINED_THREAD_SIZE] = "pxx_thread_size",
    [DEFINED_LINE_TABLE] = "pxx_line_table",     [DEFINED_CODE_START] = "pxx_code_start",
    [DEFINED_CODE_END] = "pxx_code_end",         [DEFINED_DATA_START] = "pxx_data_start",
    [DEFINED_DATA_END] = "pxx_data_end",         [DEFINED_ZERO_START] = "pxx_zero_start",
    [DEFINED_ZERO_END] = "pxx_zero_end",         [DEFINED_DYNAMIC_START] = "pxx_dynamic_start",
    [DEFINED_THREAD_START] = "pxx_thread_start",
};

/* What the objects say of a name that none defines. Its text is empty if they say nothing. */
static Atom known_external(const Image *image, Name name)
{
    Atom known = { .name = name, .section = SECTION_EXTERNAL };
    for (uint32_t input = 0; input < image->request->input_count; input++) {
        const Object *object = &image->request->inputs[input].object;
        Atom atom;
        if (!object_read(image->arena, object, object_find(object, name), &atom) || !atom.text.length)
            continue;
        known.is_weak = atom.is_weak && (known.is_weak || !known.text.length);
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
                STRING_ARGUMENTS(inputs[definition->input].name),
                STRING_ARGUMENTS(inputs[definition->rival_input].name));
}

/* Does not look at the atom, which is seldom in the CPU's cache. */
static void reach(Resolver *resolver, Placed *placed, uint32_t mark)
{
    resolver->definitions.is_reached[mark] = true;
    VECTOR_PUSH(resolver->image->arena, &resolver->reached, placed);
}

static void check_reached(Image *image, const Placed *placed)
{
    const LinkInput *input = &image->request->inputs[placed->input];
    if (input->problem.length && !image->failed)
        image_error(image, "%.*s", STRING_ARGUMENTS(input->problem));
    else if (placed->is_damaged && !input->problem.length)
        image_error(image, "The compiled code of %.*s is damaged", STRING_ARGUMENTS(input->name));
}

static Placed *add_undefined(Resolver *resolver, Name name, const Placed *user)
{
    Image *image = resolver->image;
    Placed *placed = ARENA_NEW(image->arena, Placed);
    *placed = (Placed){ .atom = known_external(image, name), .user = user };
    definitions_add(&resolver->definitions, name, placed);
    if (user && placed->atom.text.length)
        VECTOR_PUSH(image->arena, &image->sections[SECTION_EXTERNAL].atoms, placed);
    else
        report_undefined(image, name, user);
    return placed;
}

static Placed *resolve(Resolver *resolver, Name name, const Placed *user)
{
    Definition *definition = table_get(&resolver->definitions.by_name, name);
    if (!definition)
        return add_undefined(resolver, name, user);
    definitions_read(&resolver->definitions, definition);
    if (resolver->definitions.is_reached[definition->mark])
        return definition->placed;
    if (definition->has_rival)
        report_duplicate(resolver->image, name, definition);
    reach(resolver, definition->placed, definition->mark);
    return definition->placed;
}

/* Lists the reached atoms by section, in the order of the inputs. */
static void sort_into_sections(Image *image, const Definitions *definitions)
{
    VECTOR_EACH (definition, &definitions->all) {
        Placed *placed = definition->placed;
        if (definitions->is_reached[definition->mark] && !definition->is_alias)
            VECTOR_PUSH(image->arena, &image->sections[placed->atom.section].atoms, placed);
    }
}

/* The relocations were decoded into the arena for this link, so one that names an alias can be rewritten. */
static void follow_relocation(Resolver *resolver, Placed *placed, uint32_t number)
{
    Relocation *relocation = (Relocation *)&placed->atom.relocations[number];
    Placed *target = resolve(resolver, relocation->symbol, placed);
    if (atom_is_alias(&target->atom)) {
        relocation->addend += target->atom.relocations[0].addend;
        target = resolve(resolver, target->atom.relocations[0].symbol, placed);
    }
    placed->targets[number] = target;
}

static void follow_atom(Resolver *resolver, Placed *placed)
{
    check_reached(resolver->image, placed);
    for (uint32_t i = 0; i < placed->atom.relocation_count && !atom_is_alias(&placed->atom); i++) {
        uint32_t mark = placed->target_marks[i];
        if (mark == MARK_UNRESOLVED)
            follow_relocation(resolver, placed, i);
        else if (!resolver->definitions.is_reached[mark])
            reach(resolver, placed->targets[i], mark);
    }
}

static void follow_relocations(Resolver *resolver)
{
    const PlacedList *reached = &resolver->reached;
    for (; resolver->followed < reached->count; resolver->followed++) {
        const Placed *soon = placed_look_ahead(reached, resolver->followed);
        __builtin_prefetch(soon->target_marks);
        __builtin_prefetch(soon->targets);
        follow_atom(resolver, reached->items[resolver->followed]);
    }
}

static void add_export(Resolver *resolver, Export export)
{
    Image *image = resolver->image;
    void **known = table_slot(image->arena, &resolver->exported, name_of_bytes(export.text));
    if (!*known)
        VECTOR_PUSH(image->arena, &image->exports, export);
    else if (*known != export.placed)
        image_error(image, "Two different things are exported as \"%.*s\"", STRING_ARGUMENTS(export.text));
    *known = export.placed;
}

/* A public atom is named by its text. */
static void reach_public_atoms(Resolver *resolver, const Object *object)
{
    for (uint32_t number = 0; number < object->atom_count; number++) {
        Atom atom;
        if (object_read(resolver->image->arena, object, number, &atom) && atom.section < SECTION_THREAD &&
            !atom.mergeable && atom.name == name_of_bytes(atom.text))
            add_export(resolver, (Export){ atom.text, .placed = resolve(resolver, atom.name, NULL) });
    }
}

static void reach_exports(Resolver *resolver, uint32_t input)
{
    Image *image = resolver->image;
    const Object *object = &image->request->inputs[input].object;
    Atom atom;
    if (!object_read(image->arena, object, object_find(object, name_of_bytes(STRING(ATOM_EXPORTS))), &atom))
        return;
    Placed *list = arena_copy(image->arena, &(Placed){ atom, .input = input }, sizeof *list);
    list->targets = ARENA_ARRAY(image->arena, Placed *, atom.relocation_count);
    for (uint32_t i = 0; i < atom.relocation_count; i++) {
        follow_relocation(resolver, list, i);
        String rest = string_slice(atom.contents, MINIMUM(atom.relocations[i].offset, atom.contents.length),
                                   atom.contents.length);
        Export export = { string_split(&rest, '\0'), list->targets[i], atom.relocations[i].addend };
        /* An import that kept its name would be bound to itself. Those who want it find it as we do. */
        if (export.placed->atom.section != SECTION_EXTERNAL || !string_equal(export.text, export.placed->atom.text))
            add_export(resolver, export);
    }
}

static void reach_global_symbols(Resolver *resolver)
{
    Image *image = resolver->image;
    add_export(resolver, (Export){ image->entry->atom.text, .placed = image->entry });
    for (uint32_t input = 0; input < image->request->input_count; input++) {
        if (image->request->inputs[input].exports) {
            reach_public_atoms(resolver, &image->request->inputs[input].object);
            reach_exports(resolver, input);
        }
    }
}

static void collect_libraries(Image *image)
{
    Name request = name_of_bytes(STRING(ATOM_NEEDED_LIBRARY));
    for (uint32_t input = 0; input < image->request->input_count; input++) {
        AtomList requests = object_read_all(image->arena, &image->request->inputs[input].object, request);
        VECTOR_EACH (atom, &requests)
            image_need_library(image, atom->library);
    }
    VECTOR_EACH (name, &image->request->options.libraries)
        image_need_library(image, *name);
    VECTOR_EACH (import, &image->sections[SECTION_EXTERNAL].atoms)
        if ((*import)->atom.library.length)
            image_need_library(image, (*import)->atom.library);
}

/* With a shared library, any undefined name may be its own. Without one, each is an error. */
static void reach_libraries(Resolver *resolver)
{
    Image *image = resolver->image;
    collect_libraries(image);
    if (image->has_new_archives || image->failed)
        return;
    if (!image_is_dynamic(image)) {
        VECTOR_EACH (import, &image->sections[SECTION_EXTERNAL].atoms)
            if (!(*import)->atom.is_weak)
                report_undefined(image, (*import)->atom.name, (*import)->user);
    } else if (!image->request->target->dynamic) {
        image_error(image, "The program needs %.*s, but this target has no shared libraries",
                    STRING_ARGUMENTS(image->libraries.items[0]));
    } else {
        if (image->kind == IMAGE_EXECUTABLE)
            image->dynamic_start[0] = resolve(resolver, name_of_bytes(STRING("pxx_start_with_libraries")), NULL);
        else
            image->finaliser = resolve(resolver, name_of_bytes(STRING("pxx_unload_library")), NULL);
        for (uint32_t input = 0; input < image->request->input_count; input++)
            reach_exports(resolver, input);
        follow_relocations(resolver);
        collect_libraries(image);
    }
}

void image_reach(Image *image)
{
    Resolver resolver = { .image = image, .definitions.image = image };
    for (DefinedSymbol symbol = 0; symbol < DEFINED_COUNT; symbol++) {
        Atom *atom = &image->defined[symbol].atom;
        atom->text = string_from(defined_texts[symbol]);
        atom->name = name_of_bytes(atom->text);
        definitions_add(&resolver.definitions, atom->name, &image->defined[symbol]);
    }
    definitions_add(&resolver.definitions, name_of_bytes(STRING("pxx_address_zero")), ARENA_NEW(image->arena, Placed));
    definitions_index(&resolver.definitions);
    image->entry = resolve(&resolver, image->request->entry, NULL);
    if (image->kind == IMAGE_RELOCATABLE)
        reach_global_symbols(&resolver);
    follow_relocations(&resolver);
    if (image->kind != IMAGE_RELOCATABLE)
        reach_libraries(&resolver);
    sort_into_sections(image, &resolver.definitions);
}
