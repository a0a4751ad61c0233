/* A manifest answers questions with digests. A digest is no password: contents are stored under a key that names the
 * team, and a build starts only when the team has sent the contents of every digest that it names. */
#include "cache/seal.h"
#include "core/build/inquiry.h"
#include "daemon/worker/worker.h"

#include <inttypes.h>
#include <pthread.h>

enum { MOST_KNOWN_SOURCES = 200000 };

typedef struct {
    SourceView view;
    Service *service;
    Table answers;        /* of Input */
    Table uploads;        /* of Attachment, by source key */
    pthread_mutex_t lock; /* guards the service's `missing` and the worker's `known_sources` */
} Manifest;

static Digest source_key(const Service *service, Digest digest)
{
    return purpose_key("source", string_from(service->order.team), (Bytes){ (const char *)digest.bytes, DIGEST_SIZE });
}

static Name short_key(Digest key)
{
    return name_of_bytes((Bytes){ (const char *)key.bytes, DIGEST_SIZE });
}

static void answer(SourceView *view, Input *input)
{
    const Input *known = table_get(&((Manifest *)view)->answers, input_key(input->kind, input->name));
    *input = known ? *known : (Input){ .kind = input->kind, .name = input->name, .answer = ANSWER_UNKNOWN };
}

static bool read_source(SourceView *view, const Input *file, Arena *arena, Bytes *contents)
{
    Manifest *manifest = (Manifest *)view;
    Service *service = manifest->service;
    Worker *worker = service->worker;
    Digest key = source_key(service, file->digest);
    const Attachment *upload = table_get(&manifest->uploads, short_key(key));
    if (upload && digest_equal(upload->digest, file->digest)) {
        *contents = string_copy(arena, upload->contents);
        return true;
    }
    if (cache_get(worker->cache, key, arena, contents))
        return true;
    pthread_mutex_lock(&manifest->lock);
    json_array_append_new(service->missing, json_from_digest(file->digest));
    table_put(&worker->source_arena, &worker->known_sources, short_key(key), NULL);
    pthread_mutex_unlock(&manifest->lock);
    return false;
}

static bool team_has_sent(Manifest *manifest, Digest digest)
{
    Worker *worker = manifest->service->worker;
    Digest key = source_key(manifest->service, digest);
    const Attachment *upload = table_get(&manifest->uploads, short_key(key));
    const Digest *known = table_get(&worker->known_sources, short_key(key));
    if ((upload && digest_equal(upload->digest, digest)) || (known && digest_equal(*known, key)))
        return true;
    if (!cache_contains(worker->cache, key))
        return false;
    table_put(&worker->source_arena, &worker->known_sources, short_key(key),
              arena_copy(&worker->source_arena, &key, sizeof key));
    return true;
}

static bool take_sources(Manifest *manifest, const Attachments *uploads)
{
    Service *service = manifest->service;
    Worker *worker = service->worker;
    Arena *arena = &service->arena;
    InputList answers = { 0 };
    if (!json_to_answers(arena, json_object_get(service->manifest, "answers"), &answers))
        return reply_with_error(service, 400, "bad_manifest", "An answer in the manifest is malformed");
    if (worker->known_sources.count > MOST_KNOWN_SOURCES) {
        arena_release(&worker->source_arena);
        worker->known_sources = (Table){ 0 };
    }
    uint64_t file_count = 0;
    VECTOR_EACH (input, &answers)
        file_count += input->answer == ANSWER_FOUND;
    if (MAXIMUM(file_count, uploads->count) > worker->config->most_files)
        return reply_with_error(service, 413, "too_many_files", "The build has more than %" PRIu64 " files",
                                worker->config->most_files);
    VECTOR_EACH (upload, uploads) {
        Digest key = source_key(service, upload->digest);
        table_put(arena, &manifest->uploads, short_key(key), upload);
        VECTOR_PUSH(arena, &service->local_entries, (StoreEntry){ key, upload->contents });
    }
    VECTOR_EACH (input, &answers) {
        table_put(arena, &manifest->answers, input_key(input->kind, input->name), input);
        if (input->kind == INPUT_FILE && input->answer == ANSWER_FOUND && !team_has_sent(manifest, input->digest))
            json_array_append_new(service->missing, json_from_digest(input->digest));
    }
    return true;
}

static bool read_no_flags(FlagFiles *files, Arena *arena, String path, Bytes *contents)
{
    (void)files, (void)arena, (void)path, (void)contents;
    return false;
}

static StringList list_no_folders(FlagFiles *files, Arena *arena, String path)
{
    (void)files, (void)arena, (void)path;
    return (StringList){ 0 };
}

static bool take_options(Service *service)
{
    Arena *arena = &service->arena;
    const json_t *head = service->manifest;
    FlagFiles *files = arena_copy(arena, &(FlagFiles){ read_no_flags, list_no_folders }, sizeof(FlagFiles));
    BuildOptions *options = &service->options;
    *options = options_default(arena, files);
    bool is_sound = options_set_main(options, percent_decode(arena, json_to_text(json_object_get(head, "main"))));
    StringList targets = json_to_names(arena, json_object_get(head, "targets"));
    VECTOR_EACH (name, &targets)
        is_sound = is_sound && options_add_targets(options, *name);
    StringList flags = json_to_names(arena, json_object_get(head, "flags"));
    VECTOR_EACH (flag, &flags)
        is_sound = is_sound && options_add(options, *flag);
    if (json_is_integer(json_object_get(head, "time")))
        service->time = json_integer_value(json_object_get(head, "time"));
    service->required_version = json_to_text(json_object_get(head, "require_version"));
    return is_sound || reply_with_error(service, 400, "bad_option", "%s", options->error.data);
}

/* What the team's last build of this program asked, which saves a new client a round for each level of units.
 * The program is known by its main source's contents, or else by the project's name. */
static Digest hint_key(Service *service, bool by_contents)
{
    Arena *arena = &service->arena;
    Input main = { .kind = INPUT_FILE, .name = service->options.main };
    answer(service->sources, &main);
    String which =
        by_contents ? (Bytes){ (const char *)main.digest.bytes, DIGEST_SIZE } : string_from(service->order.project);
    String flags = json_to_line(arena, json_incref(json_object_get(service->manifest, "flags")));
    return purpose_key("hints", string_from(service->order.team),
                       string_join(arena, string_join(arena, main.name, flags), which));
}

static void ask_unanswered(Service *service, const InputList *questions)
{
    const Manifest *manifest = (Manifest *)service->sources;
    VECTOR_EACH (question, questions)
        if (is_client_question(question) && !table_get(&manifest->answers, input_key(question->kind, question->name)))
            VECTOR_PUSH(&service->arena, &service->questions, *question);
}

static void ask_hinted(Service *service)
{
    Bytes text;
    if (!cache_get(service->worker->cache, hint_key(service, true), &service->arena, &text) &&
        !cache_get(service->worker->cache, hint_key(service, false), &service->arena, &text))
        return;
    json_t *json = json_loadb(text.data, text.length, 0, NULL);
    InputList hints = { 0 };
    json_to_questions(&service->arena, json, &hints);
    json_decref(json);
    ask_unanswered(service, &hints);
}

static bool read_parcel(Service *service, Parcel *parcel)
{
    uint64_t limit = service->worker->config->largest_unpacked;
    ParcelState state = parcel_read(&service->arena, service->body, limit, parcel);
    service->manifest = parcel->head;
    json_int_t protocol = json_integer_value(json_object_get(parcel->head, "protocol"));
    if (protocol && protocol != PROTOCOL_VERSION)
        return reply_with_error(service, 400, "unsupported_protocol", "This daemon speaks protocol %d, not %lld",
                                PROTOCOL_VERSION, protocol);
    if (state == PARCEL_TOO_LARGE)
        return reply_with_error(service, 413, "unpacked_too_large", "The sources exceed %" PRIu64 " bytes", limit);
    if (state == PARCEL_FALSE_DIGEST)
        return reply_with_error(service, 400, "false_digest", "An upload does not have the digest that it claims");
    return (state == PARCEL_SOUND && protocol) ||
           reply_with_error(service, 400, "bad_manifest", "The body is not a manifest");
}

bool manifest_open(Service *service)
{
    Manifest *manifest = ARENA_NEW(&service->arena, Manifest);
    *manifest = (Manifest){ { answer, read_source }, service, .lock = PTHREAD_MUTEX_INITIALIZER };
    service->sources = &manifest->view;
    service->missing = json_array();
    Parcel parcel;
    if (!read_parcel(service, &parcel) || !take_options(service) || !take_sources(manifest, &parcel.attachments))
        return false;
    if (json_is_true(json_object_get(service->manifest, "fresh")))
        ask_hinted(service);
    return true;
}

void manifest_ask(Service *service)
{
    ask_unanswered(service, &service->result->inputs);
    ask_hinted(service);
}

void manifest_leave_hints(Service *service)
{
    const BuildResult *result = service->result;
    Arena *arena = &service->arena;
    if (!service->manifest || !result || result->status != BUILD_SUCCEEDED || result->stats.outputs_cached)
        return;
    String hints = json_to_line(arena, json_from_questions(arena, &result->inputs));
    VECTOR_PUSH(arena, &service->local_entries, (StoreEntry){ hint_key(service, true), hints });
    VECTOR_PUSH(arena, &service->local_entries, (StoreEntry){ hint_key(service, false), hints });
}

bool manifest_has_surplus(const Service *service)
{
    uint32_t count = 0;
    VECTOR_EACH (input, &service->result->inputs)
        count += is_client_question(input);
    return count != ((const Manifest *)service->sources)->answers.count;
}
