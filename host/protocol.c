#include "host/protocol.h"

#include "core/base/buffer.h"
#include "core/build/path.h"

#include <inttypes.h>
#include <zstd.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

enum { COMPRESSION_LEVEL = 1 };

static Bytes compressed(Arena *arena, Bytes bytes)
{
    size_t bound = ZSTD_compressBound(bytes.length);
    char *frame = arena_take(arena, bound);
    size_t size = ZSTD_compress(frame, bound, bytes.data, bytes.length, COMPRESSION_LEVEL);
    if (ZSTD_isError(size))
        fail(FAILURE_LIMIT, "Cannot compress: %s", ZSTD_getErrorName(size));
    return (Bytes){ frame, size };
}

static Bytes join(Arena *arena, const Bytes *pieces, uint32_t count)
{
    Buffer joined = { .arena = arena };
    for (uint32_t i = 0; i < count; i++)
        buffer_put_bytes(&joined, pieces[i]);
    return buffer_bytes(&joined);
}

static String checksum_of(Arena *arena, Bytes bytes)
{
    return string_format(arena, "%016" PRIx64, XXH3_64bits(bytes.data, bytes.length));
}

static json_t *describe_attachment(Arena *arena, const Attachment *attachment, ParcelForm form)
{
    json_t *item = json_pack("{sI}", "size", (json_int_t)attachment->contents.length);
    if (form.has_checksums)
        json_object_set_new(item, "checksum", json_from_text(checksum_of(arena, attachment->contents)));
    else
        json_object_set_new(item, "digest", json_from_digest(attachment->digest));
    return item;
}

ParcelPieces parcel_pieces(Arena *arena, json_t *head, const Attachments *attachments, ParcelForm form)
{
    json_t *list = json_array();
    VECTOR_EACH (each, attachments)
        json_array_append_new(list, describe_attachment(arena, each, form));
    bool compress = form.is_compressed && attachments->count;
    json_object_set_new(head, "attachments", list);
    json_object_set_new(head, "compressed", json_boolean(compress));
    ParcelPieces pieces = { 0 };
    VECTOR_PUSH(arena, &pieces, json_to_line(arena, head));
    VECTOR_EACH (each, attachments)
        VECTOR_PUSH(arena, &pieces, each->contents);
    if (compress) {
        pieces.items[1] = compressed(arena, join(arena, pieces.items + 1, pieces.count - 1));
        pieces.count = 2;
    }
    return pieces;
}

Bytes parcel_write(Arena *arena, json_t *head, const Attachments *attachments, ParcelForm form)
{
    ParcelPieces pieces = parcel_pieces(arena, head, attachments, form);
    return join(arena, pieces.items, pieces.count);
}

static ParcelState decompress(Arena *arena, Bytes *bytes, uint64_t limit)
{
    unsigned long long size = ZSTD_getFrameContentSize(bytes->data, bytes->length);
    if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN)
        return PARCEL_MALFORMED;
    if (size > limit)
        return PARCEL_TOO_LARGE;
    char *data = arena_take(arena, size);
    if (ZSTD_decompress(data, size, bytes->data, bytes->length) != size)
        return PARCEL_MALFORMED;
    *bytes = (Bytes){ data, size };
    return PARCEL_SOUND;
}

static ParcelState check_attachment(Arena *arena, const json_t *item, bool takes_checksums, Attachment *attachment)
{
    String checksum = json_to_text(json_object_get(item, "checksum"));
    if (takes_checksums && checksum.length)
        return string_equal(checksum, checksum_of(arena, attachment->contents)) ? PARCEL_SOUND : PARCEL_FALSE_DIGEST;
    if (!digest_from_text(json_to_text(json_object_get(item, "digest")), &attachment->digest))
        return PARCEL_MALFORMED;
    return digest_equal(digest_of(attachment->contents), attachment->digest) ? PARCEL_SOUND : PARCEL_FALSE_DIGEST;
}

static ParcelState read_parcel(Arena *arena, Bytes bytes, uint64_t limit, bool takes_checksums, Parcel *parcel)
{
    String line = string_split(&bytes, '\n');
    *parcel = (Parcel){ .head = json_loadb(line.data, line.length, JSON_ALLOW_NUL, NULL) };
    if (!json_is_object(parcel->head))
        return PARCEL_MALFORMED;
    ParcelState state = json_is_true(json_object_get(parcel->head, "compressed")) ? decompress(arena, &bytes, limit)
                        : bytes.length > limit                                    ? PARCEL_TOO_LARGE
                                                                                  : PARCEL_SOUND;
    const json_t *list = json_object_get(parcel->head, "attachments");
    Reader reader = reader_open(bytes);
    for (size_t i = 0; state == PARCEL_SOUND && i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        Attachment each = { .contents =
                                reader_bytes(&reader, (size_t)json_integer_value(json_object_get(item, "size"))) };
        state = reader.failed ? PARCEL_MALFORMED : check_attachment(arena, item, takes_checksums, &each);
        if (state == PARCEL_SOUND)
            VECTOR_PUSH(arena, &parcel->attachments, each);
    }
    return state == PARCEL_SOUND && reader_left(&reader) ? PARCEL_MALFORMED : state;
}

ParcelState parcel_read(Arena *arena, Bytes bytes, uint64_t limit, Parcel *parcel)
{
    return read_parcel(arena, bytes, limit, false, parcel);
}

ParcelState parcel_read_reply(Arena *arena, Bytes bytes, uint64_t limit, Parcel *parcel)
{
    return read_parcel(arena, bytes, limit, true, parcel);
}

bool is_client_question(const Input *input)
{
    return input->kind == INPUT_VARIABLE ||
           (input->kind == INPUT_FILE && !path_is_within(input->name, STRING(PACKAGES_MOUNT)));
}

static json_t *json_from_name(Arena *arena, String name)
{
    return json_string_nocheck(percent_encode(arena, name).data);
}

json_t *json_from_names(Arena *arena, const StringList *names)
{
    json_t *list = json_array();
    VECTOR_EACH (name, names)
        json_array_append_new(list, json_from_name(arena, *name));
    return list;
}

StringList json_to_names(Arena *arena, const json_t *json)
{
    StringList names = { 0 };
    for (size_t i = 0; i < json_array_size(json); i++)
        VECTOR_PUSH(arena, &names, percent_decode(arena, json_to_text(json_array_get(json, i))));
    return names;
}

static const char *const group_names[] = { [INPUT_FILE] = "files", [INPUT_VARIABLE] = "variables" };

/* A build asks about thousands of files, and a JSON value for each would take longer than compiling an edit. So such a
 * list is one string, in which a space follows each name. */
static void put_listed_name(Buffer *list, String name)
{
    buffer_put_bytes(list, percent_encode(list->arena, name));
    buffer_put_u8(list, ' ');
}

static void read_listed_names(Arena *arena, const json_t *json, InputKind kind, InputList *inputs)
{
    for (String rest = json_to_text(json); rest.length;)
        VECTOR_PUSH(arena, inputs, (Input){ .kind = kind, .name = percent_decode(arena, string_split(&rest, ' ')) });
}

json_t *json_from_questions(Arena *arena, const InputList *inputs)
{
    Buffer lists[] = { [INPUT_FILE].arena = arena, [INPUT_VARIABLE].arena = arena };
    VECTOR_EACH (input, inputs)
        if (is_client_question(input))
            put_listed_name(&lists[input->kind], input->name);
    return json_pack("{so, so}", group_names[INPUT_FILE], json_from_text(buffer_bytes(&lists[INPUT_FILE])),
                     group_names[INPUT_VARIABLE], json_from_text(buffer_bytes(&lists[INPUT_VARIABLE])));
}

void json_to_questions(Arena *arena, const json_t *json, InputList *questions)
{
    for (InputKind kind = INPUT_FILE; kind <= INPUT_VARIABLE; kind++)
        read_listed_names(arena, json_object_get(json, group_names[kind]), kind, questions);
}

static json_t *json_from_answer(Arena *arena, const Input *input)
{
    if (input->answer == ANSWER_MISSING)
        return json_null();
    json_t *value = json_from_name(arena, input->value);
    if (input->kind == INPUT_VARIABLE)
        return value;
    if (input->answer == ANSWER_REFUSED)
        return json_pack("{so}", "refused", value);
    return json_pack("{so, so}", "name", value, "digest", json_from_digest(input->digest));
}

json_t *json_from_answers(Arena *arena, const InputList *inputs)
{
    json_t *groups = json_pack("{s{}, s{}}", group_names[INPUT_FILE], group_names[INPUT_VARIABLE]);
    Buffer absent = { .arena = arena };
    VECTOR_EACH (input, inputs) {
        if (input->kind == INPUT_FILE && input->answer == ANSWER_MISSING)
            put_listed_name(&absent, input->name);
        else
            json_object_set_new_nocheck(json_object_get(groups, group_names[input->kind]),
                                        percent_encode(arena, input->name).data, json_from_answer(arena, input));
    }
    json_object_set_new(groups, "absent", json_from_text(buffer_bytes(&absent)));
    return groups;
}

static bool json_to_answer(Arena *arena, const json_t *json, Input *input)
{
    if (json_is_null(json))
        return true;
    const json_t *refusal = json_object_get(json, "refused");
    const json_t *value = input->kind == INPUT_VARIABLE ? json : refusal ? refusal : json_object_get(json, "name");
    input->answer = refusal ? ANSWER_REFUSED : ANSWER_FOUND;
    input->value = percent_decode(arena, json_to_text(value));
    if (input->kind == INPUT_VARIABLE || refusal)
        return json_is_string(value);
    return string_equal_folded(input->value, input->name) &&
           digest_from_text(json_to_text(json_object_get(json, "digest")), &input->digest);
}

bool json_to_answers(Arena *arena, const json_t *json, InputList *inputs)
{
    for (InputKind kind = INPUT_FILE; kind <= INPUT_VARIABLE; kind++) {
        json_t *group = json_object_get(json, group_names[kind]);
        for (void *at = json_object_iter(group); at; at = json_object_iter_next(group, at)) {
            Input input = { .kind = kind, .name = percent_decode(arena, string_from(json_object_iter_key(at))) };
            if (!json_to_answer(arena, json_object_iter_value(at), &input))
                return false;
            VECTOR_PUSH(arena, inputs, input);
        }
    }
    read_listed_names(arena, json_object_get(json, "absent"), INPUT_FILE, inputs);
    return true;
}
