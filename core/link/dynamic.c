/* dynamic.c: what the system's loader must do for an image.
 *
 * No shared library is opened: every import is left to the loader, which binds them all at once. An imported routine
 * becomes a stub that jumps through a slot. In an executable, whose code uses plain addresses, an imported variable
 * becomes zeroed data into which the loader copies it. In a shared library, the loader sets every word that holds an
 * address; so also those of the exported variables, since an executable may have copied them. */
#include "core/link/dynamic.h"

#include "core/link/draft.h"

#include <elf.h>

enum { STUB_ALIGNMENT = 4, VARIABLE_ALIGNMENT = 16 };

static uint32_t add_symbol(Image *image, LoaderWork *work, LoaderSymbol symbol)
{
    VECTOR_PUSH(image->arena, &work->symbols, symbol);
    return work->symbols.count - 1;
}

static void add_binding(Image *image, LoaderWork *work, Binding binding)
{
    VECTOR_PUSH(image->arena, &work->bindings, binding);
}

/* Compiled code may have a slot for the import already. Only the loader is to fill it. */
static Placed *find_slot(Image *image, const Table *data, const Placed *import)
{
    Placed *slot = table_get(data, atom_slot_name(import->atom.name));
    if (slot) {
        slot->atom.relocation_count = 0;
        return slot;
    }
    Draft empty = draft_start(image);
    draft_put_word(&empty, 0);
    return draft_finish(&empty, SECTION_DATA);
}

static void make_stub(Image *image, Placed *import, Placed *slot)
{
    const LinkDynamic *facts = image->request->target->dynamic;
    bool must_move = image->kind == IMAGE_SHARED_LIBRARY && facts->movable_stub.code;
    const LinkStub *stub = must_move ? &facts->movable_stub : &facts->stub;
    import->atom = (Atom){ .text = import->atom.text,
                           .section = SECTION_CODE,
                           .alignment = STUB_ALIGNMENT,
                           .size = stub->size,
                           .contents = { stub->code, stub->size },
                           .relocations = stub->relocations,
                           .relocation_count = stub->relocation_count };
    import->targets = ARENA_ARRAY(image->arena, Placed *, stub->relocation_count);
    for (uint32_t i = 0; i < stub->relocation_count; i++)
        import->targets[i] = slot;
    image_append(image, import);
}

static void bind_variable(Image *image, LoaderWork *work, Placed *import)
{
    LoaderSymbol symbol = { import->atom.text, .information = ELF64_ST_INFO(STB_GLOBAL, STT_OBJECT) };
    if (image->kind == IMAGE_SHARED_LIBRARY) {
        import->global_symbol = add_symbol(image, work, symbol);
        return;
    }
    import->atom.section = SECTION_ZERO;
    import->atom.alignment = VARIABLE_ALIGNMENT;
    image_append(image, import);
    symbol.placed = import;
    add_binding(image, work,
                (Binding){ import, .type = image->request->target->dynamic->copy_relocation,
                           .symbol = add_symbol(image, work, symbol) });
}

static void bind_routine(Image *image, LoaderWork *work, Placed *import, Placed *slot)
{
    LoaderSymbol symbol = { import->atom.text,
                            .information = ELF64_ST_INFO(import->atom.is_weak ? STB_WEAK : STB_GLOBAL, STT_NOTYPE) };
    add_binding(image, work,
                (Binding){ slot, .type = image->request->target->dynamic->slot_relocation,
                           .symbol = add_symbol(image, work, symbol) });
    make_stub(image, import, slot);
}

/* Returns the list of routines for pxx_dynamic_start. */
static Placed *bind_imports(Image *image, LoaderWork *work)
{
    Draft routines = draft_start(image);
    Table data = { 0 };
    VECTOR_EACH (placed, &image->sections[SECTION_DATA].atoms)
        table_put(image->arena, &data, (*placed)->atom.name, *placed);
    VECTOR_EACH (import, &image->sections[SECTION_EXTERNAL].atoms) {
        if ((*import)->atom.size) {
            bind_variable(image, work, *import);
            continue;
        }
        Placed *slot = find_slot(image, &data, *import);
        bind_routine(image, work, *import, slot);
        draft_put_address(&routines, slot, 0);
        draft_put_text(&routines, (*import)->atom.text);
        buffer_align(&routines.bytes, image->request->target->word_bytes);
    }
    draft_put_word(&routines, 0);
    return draft_finish(&routines, SECTION_CONSTANT);
}

static void bind_exports(Image *image, LoaderWork *work)
{
    VECTOR_EACH (export, &image->exports) {
        bool is_code = export->placed->atom.section == SECTION_CODE;
        uint8_t information = ELF64_ST_INFO(STB_GLOBAL, is_code ? STT_FUNC : STT_OBJECT);
        uint32_t number =
            add_symbol(image, work, (LoaderSymbol){ export->text, information, export->placed, export->offset });
        if (!is_code && !export->offset)
            export->placed->global_symbol = number;
    }
}

static bool holds_an_address(const Atom *atom)
{
    for (uint32_t i = 0; i < atom->relocation_count; i++)
        if (atom->relocations[i].kind == RELOCATION_ADDRESS)
            return true;
    return false;
}

/* A loader can only write where there is data. */
static void move_constants_with_addresses(Image *image)
{
    PlacedList constants = image->sections[SECTION_CONSTANT].atoms;
    image->sections[SECTION_CONSTANT].atoms = (PlacedList){ 0 };
    VECTOR_EACH (placed, &constants) {
        if (holds_an_address(&(*placed)->atom))
            (*placed)->atom.section = SECTION_DATA;
        image_append(image, *placed);
    }
}

static void bind_address(Image *image, LoaderWork *work, Placed *placed, uint32_t number)
{
    static Placed nowhere; /* only read */
    const LinkTarget *target = image->request->target;
    const Relocation *relocation = &placed->atom.relocations[number];
    Placed *used = placed->targets[number];
    Binding binding = { placed, relocation->offset, .symbol = used->global_symbol, .addend = relocation->addend };
    binding.type = binding.symbol ? target->elf_relocations[RELOCATION_ADDRESS] : target->dynamic->rebase_relocation;
    /* What the word holds in the file is the addend, on some targets. */
    binding.target = placed->targets[number] = binding.symbol ? &nowhere : used;
    add_binding(image, work, binding);
    work->changes_code |= placed->atom.section == SECTION_CODE;
}

static void bind_addresses_in(Image *image, LoaderWork *work, Placed *placed)
{
    for (uint32_t i = 0; i < placed->atom.relocation_count && !image->failed; i++) {
        uint32_t kind = placed->atom.relocations[i].kind;
        if (kind == RELOCATION_ADDRESS) {
            bind_address(image, work, placed, i);
        } else if (image->request->target->dynamic->absolute_kinds >> kind & 1 ||
                   (kind != RELOCATION_KEEP && placed->targets[i]->atom.section == SECTION_EXTERNAL)) {
            String user = image_describe(image, placed);
            image_error(image, "A library needs position-independent code, but %.*s uses the address of \"%.*s\"",
                        STRING_ARGUMENTS(user), STRING_ARGUMENTS(placed->targets[i]->atom.text));
        }
    }
}

static void define_dynamic_start(Image *image)
{
    Draft words = draft_start(image);
    for (size_t i = 0; i < COUNT_OF(image->dynamic_start); i++)
        draft_put_address(&words, image->dynamic_start[i], 0);
    draft_finish_as(&words, SECTION_CONSTANT, &image->defined[DEFINED_DYNAMIC_START]);
}

void image_bind_libraries(Image *image)
{
    LoaderWork work = { 0 };
    if (image_is_dynamic(image)) {
        add_symbol(image, &work, (LoaderSymbol){ 0 });
        image->dynamic_start[1] = bind_imports(image, &work);
        bind_exports(image, &work);
    }
    if (!image->request->target->board)
        define_dynamic_start(image);
    if (image->request->is_position_independent)
        move_constants_with_addresses(image);
    for (AtomSection section = SECTION_CODE; section < SECTION_ZERO && image->kind == IMAGE_SHARED_LIBRARY; section++)
        VECTOR_EACH (placed, &image->sections[section].atoms)
            bind_addresses_in(image, &work, *placed);
    if (image_is_dynamic(image))
        image_add_loader_tables(image, &work);
}
