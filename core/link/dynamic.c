/* dynamic.c: what makes an executable dynamic, built as atoms so that the later phases need not know of it.
 *
 * No shared library is opened: every import is left to the system's loader, which binds them all at start-up. Our code
 * keeps using plain addresses. An imported routine becomes a stub that jumps through a slot, and an imported variable
 * becomes zeroed data into which the loader copies it. */
#include "core/link/dynamic.h"

#include "core/base/buffer.h"
#include "core/link/foreign.h"

#include <elf.h>

enum { STUB_ALIGNMENT = 4, VARIABLE_ALIGNMENT = 16 };

/* The contents of an atom, with words that are the addresses of others. */
typedef struct {
    Image *image;
    Buffer bytes;
    VECTOR(Relocation) relocations;
    PlacedList targets;
} Draft;

static Draft draft_start(Image *image)
{
    return (Draft){ .image = image, .bytes.arena = image->arena };
}

static uint8_t word_bytes(const Image *image)
{
    return image->request->target->word_bytes;
}

static void put_word(Draft *draft, uint64_t value)
{
    buffer_put(&draft->bytes, &value, word_bytes(draft->image));
}

/* Zero if there is no target. */
static void put_address(Draft *draft, Placed *target)
{
    if (target) {
        VECTOR_PUSH(draft->image->arena, &draft->relocations,
                    (Relocation){ .offset = (uint32_t)draft->bytes.length, .kind = RELOCATION_ADDRESS });
        VECTOR_PUSH(draft->image->arena, &draft->targets, target);
    }
    put_word(draft, 0);
}

static Placed *draft_finish(Draft *draft, AtomSection section)
{
    Image *image = draft->image;
    Placed *placed = ARENA_NEW(image->arena, Placed);
    placed->atom = (Atom){ .section = section,
                           .alignment = word_bytes(image),
                           .size = draft->bytes.length,
                           .contents = buffer_bytes(&draft->bytes),
                           .relocations = draft->relocations.items,
                           .relocation_count = draft->relocations.count };
    placed->targets = draft->targets.items;
    VECTOR_PUSH(image->arena, &image->sections[section].atoms, placed);
    return placed;
}

/* Returns the text's offset. */
static uint32_t put_text(Draft *texts, String text)
{
    uint32_t offset = (uint32_t)texts->bytes.length;
    buffer_put_bytes(&texts->bytes, text);
    buffer_put_u8(&texts->bytes, 0);
    return offset;
}

/* `copy` is the variable's place in this executable, or NULL for a routine. */
static void put_symbol(Draft *symbols, uint32_t text, uint8_t info, Placed *copy)
{
    bool is_wide = word_bytes(symbols->image) == 8;
    uint32_t info_and_section = info | (uint32_t)(copy ? SECTION_ZERO + 1 : SHN_UNDEF) << 16;
    buffer_put_u32(&symbols->bytes, text);
    if (is_wide)
        buffer_put_u32(&symbols->bytes, info_and_section);
    put_address(symbols, copy);
    put_word(symbols, copy ? copy->atom.size : 0);
    if (!is_wide)
        buffer_put_u32(&symbols->bytes, info_and_section);
}

static void put_binding(Draft *bindings, Placed *place, uint64_t symbol, uint32_t type)
{
    put_address(bindings, place);
    put_word(bindings, word_bytes(bindings->image) == 8 ? ELF64_R_INFO(symbol, type) : ELF32_R_INFO(symbol, type));
    if (!bindings->image->request->target->elf_addends_in_place)
        put_word(bindings, 0);
}

/* A foreign object may have a slot for the import already. */
static Placed *find_slot(Image *image, const Table *slots, const Placed *import)
{
    Placed *slot = table_get(slots, foreign_slot_name(import->atom.name));
    if (slot)
        return slot;
    Draft empty = draft_start(image);
    put_word(&empty, 0);
    return draft_finish(&empty, SECTION_DATA);
}

/* Returns the slot. */
static Placed *make_stub(Image *image, const Table *slots, Placed *import)
{
    const LinkDynamic *facts = image->request->target->dynamic;
    Placed *slot = find_slot(image, slots, import);
    import->atom = (Atom){ .text = import->atom.text,
                           .section = SECTION_CODE,
                           .alignment = STUB_ALIGNMENT,
                           .size = facts->stub_size,
                           .contents = { facts->stub, facts->stub_size },
                           .relocations = facts->stub_relocations,
                           .relocation_count = facts->stub_relocation_count };
    import->targets = ARENA_ARRAY(image->arena, Placed *, facts->stub_relocation_count);
    for (uint32_t i = 0; i < facts->stub_relocation_count; i++)
        import->targets[i] = slot;
    return slot;
}

/* `routines` gets the slot and the text of each, for pxx_dynamic_start. */
static void bind_imports(Image *image, Draft *texts, Draft *symbols, Draft *bindings, Draft *routines)
{
    const LinkDynamic *facts = image->request->target->dynamic;
    uint32_t number = 0;
    Table slots = { 0 };
    VECTOR_EACH (data, &image->sections[SECTION_DATA].atoms)
        table_put(image->arena, &slots, (*data)->atom.name, *data);
    put_symbol(symbols, put_text(texts, STRING("")), 0, NULL);
    VECTOR_EACH (each, &image->sections[SECTION_EXTERNAL].atoms) {
        Placed *import = *each;
        uint32_t text = put_text(texts, import->atom.text);
        if (import->atom.size) {
            import->atom.section = SECTION_ZERO;
            import->atom.alignment = VARIABLE_ALIGNMENT;
            put_symbol(symbols, text, ELF64_ST_INFO(STB_GLOBAL, STT_OBJECT), import);
            put_binding(bindings, import, ++number, facts->copy_relocation);
        } else {
            put_symbol(symbols, text, ELF64_ST_INFO(STB_GLOBAL, STT_FUNC), NULL);
            Placed *slot = make_stub(image, &slots, import);
            put_binding(bindings, slot, ++number, facts->slot_relocation);
            put_address(routines, slot);
            put_text(routines, import->atom.text);
            buffer_align(&routines->bytes, word_bytes(image));
        }
        VECTOR_PUSH(image->arena, &image->sections[import->atom.section].atoms, import);
    }
}

/* Libraries look here for the variables that were copied. One chain will do for so few. */
static Placed *make_hash_table(Image *image)
{
    const PlacedList *imports = &image->sections[SECTION_EXTERNAL].atoms;
    Draft table = draft_start(image), chain = draft_start(image);
    uint32_t last_variable = 0;
    buffer_put_u32(&chain.bytes, 0);
    for (uint32_t i = 0; i < imports->count; i++) {
        buffer_put_u32(&chain.bytes, last_variable);
        if (imports->items[i]->atom.section == SECTION_ZERO)
            last_variable = i + 1;
    }
    buffer_put_u32(&table.bytes, 1);
    buffer_put_u32(&table.bytes, imports->count + 1);
    buffer_put_u32(&table.bytes, last_variable);
    buffer_put_bytes(&table.bytes, buffer_bytes(&chain.bytes));
    return draft_finish(&table, SECTION_CONSTANT);
}

static void put_number_entry(Draft *entries, uint64_t tag, uint64_t value)
{
    put_word(entries, tag);
    put_word(entries, value);
}

static void put_address_entry(Draft *entries, uint64_t tag, Placed *target)
{
    put_word(entries, tag);
    put_address(entries, target);
}

void image_bind_libraries(Image *image)
{
    const LinkTarget *target = image->request->target;
    bool is_rel = target->elf_addends_in_place;
    Draft texts = draft_start(image), symbols = texts, bindings = texts, entries = texts, interpreter = texts,
          routines = texts;
    put_text(&interpreter, string_from(target->dynamic->interpreter));
    image->interpreter = draft_finish(&interpreter, SECTION_CONSTANT);
    bind_imports(image, &texts, &symbols, &bindings, &routines);
    put_address(&routines, NULL);
    image->dynamic_start[1] = draft_finish(&routines, SECTION_CONSTANT);
    VECTOR_EACH (library, &image->libraries)
        put_number_entry(&entries, DT_NEEDED, put_text(&texts, *library));
    put_address_entry(&entries, DT_HASH, make_hash_table(image));
    image->dynamic_texts = draft_finish(&texts, SECTION_CONSTANT);
    put_address_entry(&entries, DT_STRTAB, image->dynamic_texts);
    put_number_entry(&entries, DT_STRSZ, texts.bytes.length);
    put_address_entry(&entries, DT_SYMTAB, draft_finish(&symbols, SECTION_CONSTANT));
    put_number_entry(&entries, DT_SYMENT, target->word_bytes == 8 ? sizeof(Elf64_Sym) : sizeof(Elf32_Sym));
    put_address_entry(&entries, is_rel ? DT_REL : DT_RELA, draft_finish(&bindings, SECTION_CONSTANT));
    put_number_entry(&entries, is_rel ? DT_RELSZ : DT_RELASZ, bindings.bytes.length);
    put_number_entry(&entries, is_rel ? DT_RELENT : DT_RELAENT, (uint64_t)target->word_bytes * (is_rel ? 2 : 3));
    put_number_entry(&entries, DT_DEBUG, 0);
    put_number_entry(&entries, DT_NULL, 0);
    image->dynamic_entries = draft_finish(&entries, SECTION_DATA);
}

/* The parts of the C library are known by their versioned names, since their plain ones are linker scripts. */
static String library_file(Arena *arena, String name)
{
    static const struct {
        const char *name, *file;
    } versioned[] = { { "c", "libc.so.6" },         { "m", "libm.so.6" },      { "pthread", "libpthread.so.0" },
                      { "dl", "libdl.so.2" },       { "rt", "librt.so.1" },    { "util", "libutil.so.1" },
                      { "gcc_s", "libgcc_s.so.1" }, { "gcc", "libgcc_s.so.1" } };
    const char *suffix = memmem(name.data, name.length, ".so", 3);
    if (memchr(name.data, '/', name.length))
        return name;
    size_t start = name.length > 3 && memcmp(name.data, "lib", 3) == 0 ? 3 : 0;
    size_t end = suffix && suffix + 3 == name.data + name.length ? name.length - 3 : name.length;
    String stem = string_slice(name, MINIMUM(start, end), end);
    for (size_t i = 0; i < COUNT_OF(versioned); i++)
        if (string_equal(stem, string_from(versioned[i].name)))
            return string_from(versioned[i].file);
    return string_format(arena, "lib%.*s%s", STRING_ARGUMENTS(stem), suffix && end == name.length ? "" : ".so");
}

void image_need_library(Image *image, String name)
{
    String file = library_file(image->arena, name);
    VECTOR_EACH (library, &image->libraries)
        if (string_equal(*library, file))
            return;
    VECTOR_PUSH(image->arena, &image->libraries, file);
}
