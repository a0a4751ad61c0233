/* archives.c: finding the foreign objects of a link, in its inputs and in `ar` archives. */
#include "core/link/foreign.h"

#include <ar.h>

typedef struct {
    Image *image;
    VECTOR(LinkInput) inputs;
    Table seen; /* by contents */
} Gathering;

static void add_object(Gathering *gathering, String name, Bytes contents, bool is_member)
{
    Image *image = gathering->image;
    void **seen = table_slot(image->arena, &gathering->seen, name_of_bytes(contents));
    LinkInput input;
    if (!*seen && foreign_convert(image, name, contents, is_member, &input))
        VECTOR_PUSH(image->arena, &gathering->inputs, input);
    *seen = image;
}

/* A name ends at a slash. A long one is a slash and its offset in `long_names`. The archive's own tables have none. */
static String member_name(String field, Bytes long_names)
{
    uint64_t offset;
    if (field.data[0] == '/' && string_to_number(string_trim(string_slice(field, 1, field.length)), &offset))
        field = string_slice(long_names, MINIMUM(offset, long_names.length), long_names.length);
    return string_split(&field, '/');
}

/* Returns false if the archive is damaged. */
static bool add_members(Gathering *gathering, const Atom *archive)
{
    Bytes bytes = archive->contents, long_names = STRING("");
    for (uint64_t at = SARMAG, size; at < bytes.length && !gathering->image->failed; at += size + size % 2) {
        const struct ar_hdr *header = (const struct ar_hdr *)(bytes.data + at);
        at += sizeof *header;
        if (at > bytes.length || memcmp(header->ar_fmag, ARFMAG, sizeof header->ar_fmag) != 0 ||
            !string_to_number(string_trim((String){ header->ar_size, sizeof header->ar_size }), &size) ||
            size > bytes.length - at)
            return false;
        Bytes contents = string_slice(bytes, at, at + size);
        String field = { header->ar_name, sizeof header->ar_name }, name = member_name(field, long_names);
        if (string_starts_with(field, STRING("//")))
            long_names = contents;
        else if (name.length)
            add_object(gathering,
                       string_format(gathering->image->arena, "%.*s(%.*s)", STRING_ARGUMENTS(archive->text),
                                     STRING_ARGUMENTS(name)),
                       contents, true);
    }
    return true;
}

static bool is_archive(const Atom *file)
{
    return string_starts_with(file->contents, STRING(ARMAG)) || string_starts_with(file->contents, STRING("!<thin>\n"));
}

static void add_archive(Gathering *gathering, const Atom *archive)
{
    if (!string_starts_with(archive->contents, STRING(ARMAG)))
        image_error(gathering->image, "The library \"%.*s\" is not an archive that holds its objects",
                    STRING_ARGUMENTS(archive->text));
    else if (!add_members(gathering, archive))
        image_error(gathering->image, "The library \"%.*s\" is damaged", STRING_ARGUMENTS(archive->text));
}

const LinkRequest *image_add_foreign_objects(Image *image)
{
    LinkRequest *request = arena_copy(image->arena, image->request, sizeof *request);
    Gathering gathering = { .image = image };
    AtomList archives = { 0 };
    for (const LinkInput *input = request->inputs; input < request->inputs + request->input_count; input++) {
        VECTOR_PUSH(image->arena, &gathering.inputs, *input);
        AtomList files = object_read_all(image->arena, &input->object, name_of_bytes(STRING(ATOM_FOREIGN_OBJECT)));
        VECTOR_EACH (file, &files) {
            if (is_archive(file))
                VECTOR_PUSH(image->arena, &archives, *file);
            else
                add_object(&gathering, file->text, file->contents, false);
        }
    }
    VECTOR_EACH (archive, &archives)
        add_archive(&gathering, archive);
    VECTOR_EACH (archive, &image->archives)
        add_archive(&gathering, archive);
    request->inputs = gathering.inputs.items;
    request->input_count = gathering.inputs.count;
    return request;
}
