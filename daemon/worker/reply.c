#include "cache/seal.h"
#include "daemon/log.h"
#include "daemon/worker/worker.h"

/* A record keeps no more; pxx itself gets them all. */
enum { MOST_RECORDED_DIAGNOSTICS = 500 };

static void set_reply(Service *service, uint32_t http_status, ContentKind content, Bytes body)
{
    service->verdict.http_status = http_status;
    service->verdict.content = content;
    service->reply = (ParcelPieces){ 0 };
    VECTOR_PUSH(&service->arena, &service->reply, body);
}

bool reply_with_error(Service *service, uint32_t http_status, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    String message = string_format_list(&service->arena, format, arguments);
    va_end(arguments);
    set_reply(service, http_status, CONTENT_JSON, json_to_line(&service->arena, json_error(code, message)));
    return false;
}

void reply_with_questions(Service *service)
{
    json_t *head = json_pack("{so, so, sO}", "status", json_from_status(BUILD_INCOMPLETE), "questions",
                             json_from_questions(&service->arena, &service->questions), "missing", service->missing);
    set_reply(service, 200, CONTENT_PARCEL,
              parcel_write(&service->arena, head, &(Attachments){ 0 }, (ParcelForm){ 0 }));
}

/* The time saved is how much sooner this build ended than the project's last one that reused nothing. */
static uint64_t estimate_saving(Service *service, uint64_t milliseconds)
{
    const BuildResult *result = service->result;
    Digest key = purpose_key("cold build", service->project, STRING(""));
    Bytes stored;
    uint64_t cold = 0;
    if (result->status != BUILD_SUCCEEDED)
        return 0;
    if (!result->stats.units_cached && !result->stats.routines_reused)
        VECTOR_PUSH(&service->arena, &service->local_entries,
                    (StoreEntry){ key, string_format(&service->arena, "%llu", (unsigned long long)milliseconds) });
    else if (cache_get(service->worker->cache, key, &service->arena, &stored))
        string_to_number(stored, &cold);
    return cold > milliseconds ? cold - milliseconds : 0;
}

/* Errors go before the limit does. */
static json_t *shown_diagnostics(Service *service, uint32_t limit)
{
    const Diagnostics *all = &service->result->diagnostics;
    Diagnostics shown = { .arena = &service->arena };
    uint32_t room_for_others = limit - MINIMUM(all->error_count, limit);
    VECTOR_EACH (diagnostic, &all->list) {
        bool is_error = diagnostic->severity >= SEVERITY_ERROR;
        if (options_show(&service->options, diagnostic) && shown.list.count < limit &&
            (is_error || shown.list.count - shown.error_count < room_for_others))
            diagnostics_add(&shown, *diagnostic);
    }
    return json_from_diagnostics(&shown);
}

static json_t *describe_failure(const BuildResult *result)
{
    if (result->status == BUILD_CANCELLED)
        return json_error("cancelled", STRING("The build was cancelled"));
    VECTOR_EACH (diagnostic, &result->diagnostics.list)
        if (diagnostic->severity >= (result->status == BUILD_FAILED ? SEVERITY_FATAL : SEVERITY_ERROR))
            return json_error(result->status == BUILD_FAILED ? "compiler_failed" : "compile_error",
                              diagnostic->message);
    return json_object();
}

static json_t *make_record(Service *service)
{
    const BuildResult *result = service->result;
    uint64_t milliseconds = (uint64_t)(clock_milliseconds() - service->started_at);
    service->verdict.saved_milliseconds = estimate_saving(service, milliseconds);
    json_t *record = json_pack(
        "{so, ss, so, so, so, so, so, sI, sI, s[]}", "status", json_from_status(result->status), "version",
        installation_version(&service->arena).data, "project",
        json_from_text(percent_decode(&service->arena, string_from(service->order.project))), "main",
        json_from_text(service->options.main), "diagnostics", shown_diagnostics(service, MOST_RECORDED_DIAGNOSTICS),
        "stats", json_from_stats(&result->stats), "explanations", json_from_explanations(result), "milliseconds",
        (json_int_t)milliseconds, "saved_milliseconds", (json_int_t)service->verdict.saved_milliseconds, "artifacts");
    VECTOR_EACH (artifact, &result->artifacts)
        json_array_append_new(json_object_get(record, "artifacts"), json_from_artifact(artifact));
    if (result->status != BUILD_SUCCEEDED)
        json_object_update_new(record, describe_failure(result));
    return record;
}

static Attachments attach_artifacts(Service *service, bool needs_digests)
{
    Attachments artifacts = { 0 };
    VECTOR_EACH (artifact, &service->result->artifacts) {
        Digest digest = needs_digests ? digest_of(artifact->contents) : (Digest){ 0 };
        VECTOR_PUSH(&service->arena, &artifacts, (Attachment){ digest, artifact->contents });
    }
    return artifacts;
}

/* The artifacts travel with the reply, which names no id. So nothing is promised, and the record can wait. */
static void reply_to_client(Service *service, uint32_t http_status)
{
    Arena *arena = &service->arena;
    json_t *head = json_copy(service->record);
    json_object_set_new(head, "diagnostics", shown_diagnostics(service, UINT32_MAX));
    if (manifest_has_surplus(service))
        json_object_set_new(head, "read", json_from_questions(arena, &service->result->inputs));
    ParcelForm form = { json_is_true(json_object_get(service->manifest, "compress")),
                        json_is_true(json_object_get(service->manifest, "checksums")) };
    Attachments artifacts = attach_artifacts(service, !form.has_checksums);
    service->verdict.http_status = http_status;
    service->verdict.content = CONTENT_PARCEL;
    service->reply = parcel_pieces(arena, head, &artifacts, form);
}

static CommitOutcome promise(Service *service, json_t *json, const Attachments *artifacts)
{
    Worker *worker = service->worker;
    for (uint32_t i = 0; i < artifacts->count; i++) {
        char digest[DIGEST_TEXT_SIZE];
        digest_to_text(artifacts->items[i].digest, digest);
        json_object_update_new(json_array_get(json_object_get(json, "artifacts"), i),
                               json_pack("{ss, ss+}", "digest", digest, "url", "/v1/blobs/", digest));
    }
    BuildRecord record = { string_from(service->order.id), string_from(service->order.team), json, *artifacts,
                           .is_named = true };
    CommitOutcome outcome = records_commit(worker->records, &record);
    if (outcome != COMMIT_FAILED)
        return outcome;
    /* On a full disk, promises come before the cache. */
    cache_trim(worker->cache, 0);
    return records_commit(worker->records, &record);
}

static void reply_to_archive(Service *service, uint32_t http_status, json_t *record, const Attachments *artifacts)
{
    CommitOutcome outcome = promise(service, record, artifacts);
    service->verdict.is_recorded = outcome == COMMIT_DONE;
    if (service->order.wants_executable && artifacts->count) {
        service->verdict.digest = artifacts->items[0].digest;
        set_reply(service, http_status, CONTENT_EXECUTABLE, artifacts->items[0].contents);
    } else if (outcome == COMMIT_OVER_QUOTA) {
        reply_with_error(service, 413, "quota_exceeded", "The artifacts are larger than the team's whole quota");
    } else if (outcome == COMMIT_FAILED) {
        reply_with_error(service, 507, "storage_failed", "The daemon cannot store the result; its disk may be full");
    } else {
        set_reply(service, http_status, CONTENT_JSON, json_to_line(&service->arena, json_incref(record)));
    }
}

void reply_with_result(Service *service)
{
    const BuildResult *result = service->result;
    service->verdict.has_built = true;
    service->verdict.status = result->status;
    service->verdict.stats = result->stats;
    uint32_t http_status = result->status == BUILD_SUCCEEDED ? 200 : result->status == BUILD_CANCELLED ? 409 : 422;
    json_t *record = make_record(service);
    if (service->order.is_manifest) {
        service->record = record;
        reply_to_client(service, http_status);
    } else {
        Attachments artifacts = attach_artifacts(service, true);
        reply_to_archive(service, http_status, record, &artifacts);
        json_decref(record);
    }
}
