#include "client/remote.h"

#include "cache/seal.h"
#include "client/disclosure.h"
#include "client/http.h"
#include "client/local.h"
#include "core/backend/target.h"
#include "core/build/inquiry.h"
#include "core/build/path.h"
#include "host/installation.h"
#include "host/protocol.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_ROUNDS = 5000,
    MOST_QUESTIONS = 2000000,
    MOST_RESTARTS = 5,
    ROUNDS_BEFORE_SURVEY = 3,
    FIRST_PAUSE_MILLISECONDS = 40,
    LONGEST_PAUSE_MILLISECONDS = 1500,
    FALLBACK_PATIENCE_MILLISECONDS = 4000,
    PATIENCE_MILLISECONDS = 30000,
};

typedef struct {
    Session *session;
    Progress *progress;
    Http *http;
    Disclosure disclosure;
    char request_id[ID_TEXT_SIZE];
    Arena round; /* emptied before each request */
    BuildResult *result;
    RemoteBuild ending;

    StringList flags;
    Inquiry questions;
    InputList answers;
    Attachments uploads;
    Table uploaded;
    uint32_t delivered; /* the uploads before this need not be sent again */
    bool resends_all;   /* the daemon forgets, or each request reaches another one */
    bool is_fresh, has_had_reply;
    uint32_t restarts, inquiring_rounds;
    Digest memory_keys[2]; /* of the questions: for this very folder, and for any copy of it */
    Bytes remembered;
} Exchange;

/* Returns false, to end the exchange. */
static bool give_up(Exchange *exchange, RemoteOutcome outcome, String problem)
{
    exchange->ending = (RemoteBuild){ outcome, .problem = string_copy(exchange->session->arena, problem) };
    return false;
}

static void add_questions(Exchange *exchange, const json_t *json)
{
    InputList more = { 0 };
    json_to_questions(&exchange->round, json, &more);
    inquiry_add_all(&exchange->questions, &more);
}

static void recall_questions(Exchange *exchange)
{
    Session *session = exchange->session;
    Arena *arena = &exchange->result->arena;
    const BuildOptions *options = &session->invocation->options;
    String flags = json_to_line(arena, json_from_names(arena, &exchange->flags));
    exchange->memory_keys[0] =
        purpose_key("questions", session_project(session), string_join(arena, options->main, flags));
    exchange->memory_keys[1] = purpose_key("questions", options->main, flags);
    exchange->is_fresh = true;
    for (size_t i = 0; session->cache && exchange->is_fresh && i < COUNT_OF(exchange->memory_keys); i++) {
        Bytes text;
        if (!cache_get(session->cache, exchange->memory_keys[i], arena, &text))
            continue;
        json_t *json = json_loadb(text.data, text.length, 0, NULL);
        add_questions(exchange, json);
        json_decref(json);
        exchange->is_fresh = false;
        exchange->remembered = i ? STRING("") : text;
    }
    inquiry_add(&exchange->questions, &(Input){ .kind = INPUT_FILE, .name = options->main });
}

static void remember_questions(Exchange *exchange)
{
    BuildResult *result = exchange->result;
    String text = json_to_line(&result->arena, json_from_questions(&result->arena, &result->inputs));
    for (size_t i = 0; !string_equal(text, exchange->remembered) && i < COUNT_OF(exchange->memory_keys); i++)
        VECTOR_PUSH(&result->arena, &result->entries, (StoreEntry){ exchange->memory_keys[i], text });
}

static Bytes write_manifest(Exchange *exchange)
{
    Arena *arena = &exchange->round;
    const Invocation *invocation = exchange->session->invocation;
    json_t *targets = json_array();
    for (uint32_t i = 0; i < options_target_count(&invocation->options); i++)
        json_array_append_new(targets, json_string(options_target(&invocation->options, i)->machine.name));
    bool compress = !http_is_loopback(exchange->http);
    json_t *head =
        json_pack("{si, ss, so, so, so, sb, sb, sb}", "protocol", PROTOCOL_VERSION, "main",
                  percent_encode(arena, invocation->options.main).data, "targets", targets, "flags",
                  json_from_names(arena, &exchange->flags), "answers", json_from_answers(arena, &exchange->answers),
                  "fresh", exchange->is_fresh, "compress", compress, "checksums", true);
    const char *fixed_time = getenv("SOURCE_DATE_EPOCH");
    if (fixed_time && *fixed_time)
        json_object_set_new(head, "time", json_integer(invocation->time));
    if (invocation->required_version)
        json_object_set_new(head, "require_version", json_from_text(string_from(invocation->required_version)));
    Attachments uploads = { 0 };
    for (uint32_t i = exchange->resends_all ? 0 : exchange->delivered; i < exchange->uploads.count; i++)
        VECTOR_PUSH(arena, &uploads, exchange->uploads.items[i]);
    return parcel_write(arena, head, &uploads, (ParcelForm){ .is_compressed = compress });
}

static void show_remote_progress(void *context)
{
    Exchange *exchange = context;
    if (!exchange->progress->has_terminal)
        return;
    Arena *arena = &exchange->round;
    HttpReply reply = http_get(exchange->http, arena, string_format(arena, "/v1/builds/%s", exchange->request_id).data);
    json_t *record = json_loadb(reply.body.data, reply.body.length, 0, NULL);
    const char *phase = "waiting";
    int done = 0, total = 0;
    json_unpack(record, "{s{ss, si, si}}", "progress", "phase", &phase, "done", &done, "total", &total);
    progress_show(exchange->progress, percent_encode(arena, string_from(phase)), (uint32_t)done, (uint32_t)total);
    json_decref(record);
}

static bool is_worth_retrying(const Exchange *exchange, const HttpReply *reply)
{
    if (reply->outcome == HTTP_ANSWERED)
        return reply->status == 429 || (reply->status >= 502 && reply->status <= 504);
    return reply->outcome == HTTP_INTERRUPTED || (reply->outcome == HTTP_UNREACHABLE && exchange->has_had_reply);
}

/* Builds are idempotent, so sending one again is always safe. */
static HttpReply post_with_retries(Exchange *exchange, Bytes manifest)
{
    int64_t patience =
        exchange->session->invocation->no_fallback ? PATIENCE_MILLISECONDS : FALLBACK_PATIENCE_MILLISECONDS;
    int64_t deadline = 0;
    for (uint32_t pause = FIRST_PAUSE_MILLISECONDS;; pause = MINIMUM(pause * 2, LONGEST_PAUSE_MILLISECONDS)) {
        HttpReply reply =
            http_post(exchange->http, &exchange->round, "/v1/builds", manifest, show_remote_progress, exchange);
        deadline = deadline ? deadline : clock_milliseconds() + patience;
        if (!is_worth_retrying(exchange, &reply) || clock_milliseconds() + pause > deadline)
            return reply;
        exchange->has_had_reply = true;
        usleep((pause / 2 + arc4random_uniform(pause / 2)) * 1000);
    }
}

static uint64_t short_digest(Digest digest)
{
    return name_of_bytes((Bytes){ (const char *)digest.bytes, DIGEST_SIZE });
}

/* Returns whether the next request will carry something that the last did not. */
static bool add_uploads(Exchange *exchange, const json_t *wanted)
{
    Arena *arena = &exchange->result->arena;
    SourceView *view = disk_view_sources(exchange->session->view);
    Table files = { 0 };
    VECTOR_EACH (input, &exchange->answers)
        if (input->kind == INPUT_FILE && input->answer == ANSWER_FOUND)
            table_put(&exchange->round, &files, short_digest(input->digest), input);
    exchange->delivered = exchange->uploads.count;
    bool resent_all = exchange->resends_all;
    for (size_t i = 0; i < json_array_size(wanted); i++) {
        Attachment upload = { 0 };
        digest_from_text(json_to_text(json_array_get(wanted, i)), &upload.digest);
        const Input *file = table_get(&files, short_digest(upload.digest));
        if (table_get(&exchange->uploaded, short_digest(upload.digest))) {
            exchange->resends_all = true;
        } else if (file && view->read(view, file, arena, &upload.contents)) {
            VECTOR_PUSH(arena, &exchange->uploads, upload);
            table_put(arena, &exchange->uploaded, short_digest(upload.digest), exchange);
        }
    }
    return exchange->uploads.count > exchange->delivered || exchange->resends_all != resent_all;
}

/* The daemon learns of one more level of units in each round. Reading them here finds them all at once. */
static void survey(Exchange *exchange)
{
    BuildResult *result = local_survey(exchange->session);
    inquiry_add_all(&exchange->questions, &result->inputs);
    build_result_release(result);
}

static bool follow_up(Exchange *exchange, const json_t *head)
{
    uint32_t known = exchange->questions.inputs.count;
    bool has_news = add_uploads(exchange, json_object_get(head, "missing")) || exchange->is_fresh;
    exchange->is_fresh = false;
    add_questions(exchange, json_object_get(head, "questions"));
    if (exchange->questions.inputs.count > known && ++exchange->inquiring_rounds == ROUNDS_BEFORE_SURVEY)
        survey(exchange);
    if (disk_view_saw_change(exchange->session->view)) {
        disclosure_look_afresh(&exchange->disclosure);
        return ++exchange->restarts < MOST_RESTARTS ||
               give_up(exchange, REMOTE_DENIED, STRING("the sources keep changing while they are read"));
    }
    if (exchange->questions.inputs.count > MOST_QUESTIONS || (!has_news && exchange->questions.inputs.count == known))
        return give_up(exchange, REMOTE_UNAVAILABLE, STRING("it asks for what this build cannot send"));
    return true;
}

static void take_inputs(Exchange *exchange, const json_t *read)
{
    BuildResult *result = exchange->result;
    InputList mattered = { 0 };
    json_to_questions(&exchange->round, read, &mattered);
    Inquiry set = { .arena = &exchange->round };
    inquiry_add_all(&set, &mattered);
    VECTOR_EACH (input, &exchange->answers)
        if (!read || table_get(&set.seen, input_key(input->kind, input->name)))
            VECTOR_PUSH(&result->arena, &result->inputs, *input);
}

static bool take_artifacts(Exchange *exchange, const Parcel *parcel)
{
    const BuildOptions *options = &exchange->session->invocation->options;
    const json_t *described = json_object_get(parcel->head, "artifacts");
    for (uint32_t i = 0; i < parcel->attachments.count; i++) {
        Artifact artifact = { .contents = parcel->attachments.items[i].contents };
        bool is_known = json_to_artifact(json_array_get(described, i), &artifact), is_wanted = false;
        for (uint32_t target = 0; target < options_target_count(options); target++)
            is_wanted |= artifact.target == options_target(options, target);
        if (!is_known || !is_wanted)
            return false;
        VECTOR_PUSH(&exchange->result->arena, &exchange->result->artifacts, artifact);
    }
    return true;
}

static bool take_result(Exchange *exchange, const Parcel *parcel, BuildStatus status)
{
    BuildResult *result = exchange->result;
    if (!take_artifacts(exchange, parcel))
        return give_up(exchange, REMOTE_UNAVAILABLE, STRING("its reply has an artifact that was not asked for"));
    result->status = status;
    result->stats = json_to_stats(json_object_get(parcel->head, "stats"));
    json_to_diagnostics(json_object_get(parcel->head, "diagnostics"), &result->diagnostics);
    json_to_explanations(json_object_get(parcel->head, "explanations"), result);
    take_inputs(exchange, status == BUILD_SUCCEEDED ? json_object_get(parcel->head, "read") : NULL);
    remember_questions(exchange);
    String theirs = json_to_text(json_object_get(parcel->head, "version")), ours = installation_version(&result->arena);
    if (!string_equal(theirs, ours) && !exchange->session->has_warned_of_version)
        warn("the daemon is version %.*s and this is %s; the result is the daemon's", STRING_ARGUMENTS(theirs),
             ours.data);
    exchange->session->has_warned_of_version = true;
    arena_adopt(&result->arena, &exchange->round);
    exchange->ending = (RemoteBuild){ .outcome = REMOTE_BUILT, .result = result };
    return false;
}

static bool take_error(Exchange *exchange, long status, const json_t *head)
{
    const json_t *error = json_object_get(head, "error");
    String message = json_to_text(json_object_get(error, "message"));
    bool speaks_otherwise = string_equal(json_to_text(json_object_get(error, "code")), STRING("unsupported_protocol"));
    bool is_denial =
        status == 401 || status == 403 ||
        (message.length && !speaks_otherwise && (status == 400 || status == 409 || status == 413 || status == 422));
    if (!message.length)
        message = string_format(&exchange->round, "its reply (HTTP %ld) is not that of a pxxd", status);
    return give_up(exchange, is_denial ? REMOTE_DENIED : REMOTE_UNAVAILABLE, message);
}

/* Returns whether another round is needed. */
static bool take_reply(Exchange *exchange, const HttpReply *reply)
{
    if (reply->outcome != HTTP_ANSWERED)
        return give_up(exchange, reply->outcome == HTTP_UNTRUSTED ? REMOTE_DENIED : REMOTE_UNAVAILABLE, reply->problem);
    exchange->has_had_reply = true;
    Parcel parcel;
    bool is_sound = parcel_read_reply(&exchange->round, reply->body, LARGEST_ENTRY, &parcel) == PARCEL_SOUND;
    BuildStatus status;
    bool has_status = is_sound && (reply->status == 200 || reply->status == 422) &&
                      json_is_array(json_object_get(parcel.head, "attachments")) &&
                      json_to_status(json_object_get(parcel.head, "status"), &status);
    bool goes_on = !has_status                  ? take_error(exchange, reply->status, parcel.head)
                   : status == BUILD_INCOMPLETE ? follow_up(exchange, parcel.head)
                                                : take_result(exchange, &parcel, status);
    json_decref(parcel.head);
    return goes_on;
}

/* Returns whether another is needed. */
static bool run_round(Exchange *exchange)
{
    Tracer *tracer = exchange->session->tracer;
    trace_enter(tracer, "hash", STRING(""));
    exchange->answers = disclosure_answer(&exchange->disclosure, &exchange->round, &exchange->questions.inputs);
    Bytes manifest = write_manifest(exchange);
    trace_leave(tracer);
    trace_enter(tracer, "request", STRING(""));
    HttpReply reply = post_with_retries(exchange, manifest);
    trace_leave(tracer);
    trace_enter(tracer, "unpack", STRING(""));
    bool goes_on = take_reply(exchange, &reply);
    trace_leave(tracer);
    return goes_on;
}

/* The same for each checkout of a project under one name, so that they all reach the worker that is warm. */
static const char *project_name(const Exchange *exchange, Arena *arena)
{
    const Invocation *invocation = exchange->session->invocation;
    String name = invocation->project
                      ? string_from(invocation->project)
                      : path_join(arena, path_base(exchange->disclosure.top), path_base(invocation->options.main));
    return percent_encode(arena, name).data;
}

RemoteBuild remote_build(Session *session, Progress *progress)
{
    const Invocation *invocation = session->invocation;
    BuildResult *result = build_result_create();
    Arena *arena = &result->arena;
    Exchange exchange = { .session = session, .progress = progress, .result = result, .questions.arena = arena };
    exchange.disclosure = disclosure_open(session, arena);
    random_id(exchange.request_id);
    exchange.http = http_open(arena, session->http,
                              (HttpSettings){ invocation->remote, invocation->token, invocation->authority_file,
                                              project_name(&exchange, arena), exchange.request_id });
    exchange.flags = options_portable_flags(&invocation->options, arena);
    recall_questions(&exchange);
    give_up(&exchange, REMOTE_UNAVAILABLE, STRING("it never stops asking"));
    for (uint32_t rounds = 0; rounds < MOST_ROUNDS; rounds++) {
        arena_reset(&exchange.round);
        if (!run_round(&exchange))
            break;
    }
    arena_release(&exchange.round);
    if (!exchange.ending.result)
        build_result_release(result);
    return exchange.ending;
}
