/* loader_tables.c: ELF's dynamic section and its tables, built as atoms so that the later phases need not know of them.
 */
#include "core/link/draft.h"
#include "core/link/dynamic.h"
#include "core/link/elf_format.h"

static bool is_wide(const Image *image)
{
    return image->request->target->word_bytes == 8;
}

static Placed *make_symbols(Image *image, const LoaderWork *work, Draft *texts)
{
    Draft table = draft_start(image);
    VECTOR_EACH (symbol, &work->symbols) {
        Placed *placed = symbol->placed;
        uint32_t information_and_section =
            symbol->information | (placed ? elf_section_number(placed->atom.section) : SHN_UNDEF) << 16;
        buffer_put_u32(&table.bytes, draft_put_text(texts, symbol->text));
        if (is_wide(image))
            buffer_put_u32(&table.bytes, information_and_section);
        draft_put_address(&table, placed, symbol->offset);
        draft_put_word(&table, placed ? placed->atom.size - (uint64_t)symbol->offset : 0);
        if (!is_wide(image))
            buffer_put_u32(&table.bytes, information_and_section);
    }
    return draft_finish(&table, SECTION_CONSTANT);
}

static Placed *make_bindings(Image *image, const LoaderWork *work)
{
    Draft table = draft_start(image);
    VECTOR_EACH (binding, &work->bindings) {
        uint64_t symbol = binding->symbol;
        draft_put_address(&table, binding->place, binding->offset);
        draft_put_word(&table,
                       is_wide(image) ? ELF64_R_INFO(symbol, binding->type) : ELF32_R_INFO(symbol, binding->type));
        if (!image->request->target->elf_addends_in_place)
            draft_put_address(&table, binding->target, binding->addend);
    }
    return draft_finish(&table, SECTION_CONSTANT);
}

/* Only what is defined here is in a chain. */
static Placed *make_hash_table(Image *image, const LoaderWork *work)
{
    uint32_t count = work->symbols.count, bucket_count = count | 1;
    uint32_t *buckets = ARENA_ARRAY(image->arena, uint32_t, bucket_count + count), *chains = buckets + bucket_count;
    for (uint32_t i = 0; i < count; i++) {
        if (!work->symbols.items[i].placed)
            continue;
        uint32_t *bucket = &buckets[elf_hash(work->symbols.items[i].text) % bucket_count];
        chains[i] = *bucket;
        *bucket = i;
    }
    Draft table = draft_start(image);
    buffer_put_u32(&table.bytes, bucket_count);
    buffer_put_u32(&table.bytes, count);
    buffer_put(&table.bytes, buckets, (bucket_count + count) * sizeof *buckets);
    return draft_finish(&table, SECTION_CONSTANT);
}

static void put_number_entry(Draft *entries, uint64_t tag, uint64_t value)
{
    draft_put_word(entries, tag);
    draft_put_word(entries, value);
}

static void put_address_entry(Draft *entries, uint64_t tag, Placed *target)
{
    draft_put_word(entries, tag);
    draft_put_address(entries, target, 0);
}

static void put_binding_entries(Draft *entries, const LoaderWork *work)
{
    const LinkTarget *target = entries->image->request->target;
    bool is_rel = target->elf_addends_in_place;
    Placed *bindings = entries->image->loader.bindings = make_bindings(entries->image, work);
    put_address_entry(entries, is_rel ? DT_REL : DT_RELA, bindings);
    put_number_entry(entries, is_rel ? DT_RELSZ : DT_RELASZ, bindings->atom.size);
    put_number_entry(entries, is_rel ? DT_RELENT : DT_RELAENT, (uint64_t)target->word_bytes * (is_rel ? 2 : 3));
    if (work->changes_code)
        put_number_entry(entries, DT_TEXTREL, 0);
}

static void put_start_entries(Draft *entries)
{
    Image *image = entries->image;
    if (image->kind == IMAGE_SHARED_LIBRARY) {
        put_address_entry(entries, DT_INIT, image->entry);
        put_address_entry(entries, DT_FINI, image->finaliser);
        return;
    }
    Draft path = draft_start(image);
    draft_put_text(&path, string_from(image->request->target->dynamic->interpreter));
    image->loader.interpreter = draft_finish(&path, SECTION_CONSTANT);
    put_number_entry(entries, DT_DEBUG, 0);
}

void image_add_loader_tables(Image *image, const LoaderWork *work)
{
    LoaderTables *tables = &image->loader;
    Draft texts = draft_start(image), entries = draft_start(image);
    tables->symbols = make_symbols(image, work, &texts);
    VECTOR_EACH (library, &image->libraries)
        put_number_entry(&entries, DT_NEEDED, draft_put_text(&texts, *library));
    const LinkOptions *options = &image->request->options;
    if (options->run_path.length)
        put_number_entry(&entries, DT_RUNPATH, draft_put_text(&texts, options->run_path));
    if (options->soname.length)
        put_number_entry(&entries, DT_SONAME, draft_put_text(&texts, options->soname));
    tables->texts = draft_finish(&texts, SECTION_CONSTANT);
    tables->hashes = make_hash_table(image, work);
    put_address_entry(&entries, DT_HASH, tables->hashes);
    put_address_entry(&entries, DT_STRTAB, tables->texts);
    put_number_entry(&entries, DT_STRSZ, texts.bytes.length);
    put_address_entry(&entries, DT_SYMTAB, tables->symbols);
    put_number_entry(&entries, DT_SYMENT, is_wide(image) ? sizeof(Elf64_Sym) : sizeof(Elf32_Sym));
    put_binding_entries(&entries, work);
    put_start_entries(&entries);
    put_number_entry(&entries, DT_NULL, 0);
    tables->entries = draft_finish(&entries, SECTION_DATA);
}
