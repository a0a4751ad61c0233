/* The layout, little-endian:
 *   header     magic, atom count, bucket count (a power of two, more than the atoms): 32 bits each
 *   directory  an Entry for each atom
 *   buckets    32 bits each: an atom's number plus one, or 0; open addressing by the low bits of the name
 *   records    for each atom: section, alignment, size, text, contents, unwind, debug, relocations */
#include "core/link/object.h"

#include "core/base/buffer.h"
#include "core/base/table.h"

enum { OBJECT_MAGIC = 0x314f5870 /* "pXO1" */, LARGEST_ALIGNMENT = 1 << 20 };

enum { ENTRY_MERGEABLE = 1 << 0, ENTRY_EXTERNAL = 1 << 1, ENTRY_ALIAS = 1 << 2, ENTRY_WEAK = 1 << 3 };

typedef struct {
    uint32_t magic, atom_count, bucket_count;
} Header;

typedef struct {
    Name name;
    uint32_t record; /* its offset in the object */
    uint32_t flags;
} Entry;

static size_t entry_offset(uint32_t number)
{
    return sizeof(Header) + (size_t)number * sizeof(Entry);
}

static uint32_t flags_of(const Atom *atom)
{
    return (atom->mergeable ? ENTRY_MERGEABLE : 0) | (atom->is_weak ? ENTRY_WEAK : 0) |
           (atom->section == SECTION_EXTERNAL ? ENTRY_EXTERNAL : 0) | (atom_is_alias(atom) ? ENTRY_ALIAS : 0);
}

static void write_record(Buffer *out, const Atom *atom)
{
    buffer_put_number(out, atom->section);
    buffer_put_number(out, MAXIMUM(atom->alignment, 1U));
    buffer_put_number(out, atom->size);
    buffer_put_string(out, atom->text);
    buffer_put_string(out, atom->contents);
    buffer_put_string(out, atom->unwind);
    buffer_put_string(out, atom->debug);
    buffer_put_string(out, atom->library);
    buffer_put_number(out, atom->relocation_count);
    for (uint32_t i = 0; i < atom->relocation_count; i++) {
        const Relocation *relocation = &atom->relocations[i];
        buffer_put_u64(out, relocation->symbol);
        buffer_put_signed(out, relocation->addend);
        buffer_put_number(out, relocation->offset);
        buffer_put_number(out, relocation->kind);
    }
}

/* Returns the atoms to write. A second definition that is not mergeable stays, for the linker to report. */
static const Atom **drop_repeats(Arena *arena, const Atom *atoms, uint32_t *count)
{
    const Atom **kept = ARENA_ARRAY(arena, const Atom *, *count);
    uint32_t kept_count = 0;
    Table seen = { 0 };
    table_reserve(arena, &seen, *count);
    for (const Atom *atom = atoms; atom < atoms + *count; atom++) {
        const Atom ***place = (const Atom ***)table_slot(arena, &seen, atom->name);
        if (!*place) {
            *place = &kept[kept_count];
            kept[kept_count++] = atom;
        } else if ((**place)->section == SECTION_EXTERNAL && (**place)->mergeable) {
            /* A definition stays beside its neighbours, since code may rely on a pool that lies just before it. */
            **place = NULL;
            *place = &kept[kept_count];
            kept[kept_count++] = atom;
        } else if (!atom->mergeable) {
            kept[kept_count++] = atom;
        }
    }
    *count = 0;
    for (uint32_t i = 0; i < kept_count; i++)
        if (kept[i])
            kept[(*count)++] = kept[i];
    return kept;
}

Bytes object_write(Arena *arena, const Atom *atoms, uint32_t count)
{
    Arena scratch = { 0 };
    const Atom **kept = drop_repeats(&scratch, atoms, &count);
    Header header = { OBJECT_MAGIC, count, 1 };
    while (header.bucket_count <= count + count / 2)
        header.bucket_count *= 2;
    uint32_t *buckets = ARENA_ARRAY(&scratch, uint32_t, header.bucket_count);
    for (uint32_t number = 0; number < count; number++) {
        uint64_t at = kept[number]->name;
        while (buckets[at & (header.bucket_count - 1)])
            at++;
        buckets[at & (header.bucket_count - 1)] = number + 1;
    }

    Buffer out = { .arena = &scratch };
    buffer_put(&out, &header, sizeof header);
    buffer_extend(&out, count * sizeof(Entry));
    buffer_put(&out, buckets, header.bucket_count * sizeof *buckets);
    for (uint32_t number = 0; number < count; number++) {
        const Atom *atom = kept[number];
        if (out.length > UINT32_MAX)
            fail(FAILURE_LIMIT, "A unit's code and data exceed 4 GB");
        Entry entry = { atom->name, (uint32_t)out.length, flags_of(atom) };
        memcpy(out.data + entry_offset(number), &entry, sizeof entry);
        write_record(&out, atom);
    }
    Bytes object = { arena_copy(arena, out.data, out.length), out.length };
    arena_release(&scratch);
    return object;
}

bool object_open(Bytes bytes, Object *object)
{
    Header header;
    if (bytes.length < sizeof header)
        return false;
    memcpy(&header, bytes.data, sizeof header);
    *object = (Object){ bytes, header.atom_count, header.bucket_count };
    return header.magic == OBJECT_MAGIC && is_power_of_two(header.bucket_count) &&
           entry_offset(header.atom_count) + (size_t)header.bucket_count * sizeof(uint32_t) <= bytes.length;
}

static Entry read_entry(const Object *object, uint32_t number)
{
    Entry entry;
    memcpy(&entry, object->bytes.data + entry_offset(number), sizeof entry);
    return entry;
}

uint32_t object_find_next(const Object *object, Name name, uint32_t *probes)
{
    const char *buckets = object->bytes.data + entry_offset(object->atom_count);
    while (*probes < object->bucket_count) {
        uint32_t bucket;
        memcpy(&bucket, buckets + ((name + (*probes)++) & (object->bucket_count - 1)) * sizeof bucket, sizeof bucket);
        if (!bucket || bucket > object->atom_count)
            break;
        if (read_entry(object, bucket - 1).name == name)
            return bucket - 1;
    }
    return OBJECT_NO_ATOM;
}

uint32_t object_find(const Object *object, Name name)
{
    return object_find_next(object, name, &(uint32_t){ 0 });
}

AtomSummary object_summary(const Object *object, uint32_t number)
{
    Entry entry = read_entry(object, number);
    return (AtomSummary){ entry.name, entry.flags & ENTRY_MERGEABLE, entry.flags & ENTRY_EXTERNAL,
                          entry.flags & ENTRY_ALIAS };
}

static bool read_relocations(Arena *arena, Reader *reader, Atom *atom)
{
    atom->relocation_count = reader_count(reader);
    Relocation *relocations = arena_take(arena, atom->relocation_count * sizeof(Relocation));
    atom->relocations = relocations;
    for (Relocation *relocation = relocations; relocation < relocations + atom->relocation_count; relocation++) {
        relocation->symbol = reader_u64(reader);
        relocation->addend = reader_signed(reader);
        relocation->offset = (uint32_t)reader_number(reader);
        relocation->kind = (uint32_t)reader_number(reader);
        if (!relocation->symbol || relocation->offset > atom->size)
            return false;
    }
    return !reader->failed;
}

bool object_read(Arena *arena, const Object *object, uint32_t number, Atom *atom)
{
    if (number >= object->atom_count)
        return false;
    Entry entry = read_entry(object, number);
    if (entry.record > object->bytes.length)
        return false;
    Reader reader = reader_open(string_slice(object->bytes, entry.record, object->bytes.length));
    uint64_t section = reader_number(&reader), alignment = reader_number(&reader);
    *atom = (Atom){ .name = entry.name,
                    .section = (AtomSection)section,
                    .alignment = (uint32_t)alignment,
                    .mergeable = entry.flags & ENTRY_MERGEABLE,
                    .is_weak = entry.flags & ENTRY_WEAK,
                    .size = reader_number(&reader) };
    atom->text = reader_string(&reader);
    atom->contents = reader_string(&reader);
    atom->unwind = reader_string(&reader);
    atom->debug = reader_string(&reader);
    atom->library = reader_string(&reader);
    return section < SECTION_COUNT && is_power_of_two(alignment) && alignment <= LARGEST_ALIGNMENT &&
           atom->contents.length <= atom->size && read_relocations(arena, &reader, atom) &&
           flags_of(atom) == entry.flags;
}

AtomList object_read_all(Arena *arena, const Object *object, Name name)
{
    AtomList atoms = { 0 };
    Atom atom;
    for (uint32_t probes = 0; object_read(arena, object, object_find_next(object, name, &probes), &atom);)
        VECTOR_PUSH(arena, &atoms, atom);
    return atoms;
}
