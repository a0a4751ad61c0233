/* The routes under /v1/builds. The daemon only carries a request to a worker, and its reply back. */
#include "core/base/buffer.h"
#include "daemon/http.h"
#include "daemon/log.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/stat.h>
#include <unistd.h>

enum { USUAL_LIST_LENGTH = 50, LONGEST_LIST = 500 };

static enum MHD_Result put_argument(void *query, enum MHD_ValueKind kind, const char *name, const char *value)
{
    (void)kind;
    buffer_put_string(query, string_from(name));
    buffer_put_string(query, string_from(value ? value : ""));
    return MHD_YES;
}

static bool header_starts_with(const Request *request, const char *name, const char *prefix)
{
    const char *value = request_header(request, name);
    return value && strncasecmp(value, prefix, strlen(prefix)) == 0;
}

void begin_build(Request *request)
{
    Order *order = &request->order;
    const char *wait = request_argument(request, "wait"), *project = request_header(request, PROJECT_HEADER);
    project = project ? project : request_argument(request, "main");
    random_id(order->id);
    memcpy(order->team, request->identity.team, TEAM_SIZE);
    snprintf(order->project, sizeof order->project, "%s", project ? project : "");
    order->is_manifest = header_starts_with(request, MHD_HTTP_HEADER_CONTENT_TYPE, MANIFEST_TYPE);
    order->is_submitted = !order->is_manifest && wait && strcmp(wait, "false") == 0;
    order->wants_executable = !order->is_manifest && !order->is_submitted &&
                              header_starts_with(request, MHD_HTTP_HEADER_ACCEPT, "application/octet-stream");
    if (wait && !order->is_submitted && strcmp(wait, "true") != 0) {
        respond_error(request, 400, "bad_option", "The parameter wait is true or false");
        return;
    }
    Buffer query = { .arena = &request->arena };
    MHD_get_connection_values(request->connection, MHD_GET_ARGUMENT_KIND, put_argument, &query);
    order->query_size = query.length;
    request->body_file = memory_file(buffer_bytes(&query));
    Digester *identity = &request->body_digester;
    digester_start(identity);
    digester_add_string(identity, string_from(order->team));
    digester_add_number(identity, order->is_manifest | order->wants_executable << 1);
    digester_add_string(identity, buffer_bytes(&query));
}

static void turn_away(Request *request, Admission admission)
{
    request->server->metrics.turned_away += admission == QUEUE_FULL;
    if (admission == QUEUE_FULL)
        respond_error(request, 429, "queue_full", "Too many builds are waiting; try again shortly");
    else
        respond_error(request, 503, "stopping", "The daemon is stopping");
}

static Admission enqueue(Request *request, Waiter *waiter)
{
    int file = request->body_file;
    request->body_file = -1;
    return queue_add(request->server->queue, &request->order, file, digester_finish(&request->body_digester), waiter);
}

static void add_location(Request *request, struct MHD_Response *response, const char *id)
{
    if (response)
        MHD_add_response_header(response, MHD_HTTP_HEADER_LOCATION,
                                string_format(&request->arena, "/v1/builds/%s", id).data);
}

static void submit(Request *request)
{
    const Order *order = &request->order;
    Records *records = request->server->records;
    BuildRecord record = { string_from(order->id), string_from(order->team), json_pack("{ss}", "status", "queued"),
                           .is_pending = true, .is_named = true };
    bool is_recorded = records_commit(records, &record) == COMMIT_DONE;
    String body = json_to_line(&request->arena, record.json);
    Admission admission = is_recorded ? enqueue(request, NULL) : QUEUE_CLOSED;
    if (!is_recorded) {
        respond_error(request, 507, "storage_failed", "The daemon cannot store the record; its disk may be full");
    } else if (admission != ADMITTED) {
        records_delete(records, record.team, record.id);
        turn_away(request, admission);
    } else {
        memcpy(request->build_id, order->id, ID_TEXT_SIZE);
        struct MHD_Response *response = response_create("application/json", body);
        add_location(request, response, order->id);
        respond(request, MHD_HTTP_ACCEPTED, response);
    }
}

static void respond_with_outcome(Request *request, const Outcome *outcome)
{
    static const char *const types[] = { [CONTENT_JSON] = "application/json",
                                         [CONTENT_PARCEL] = RESULT_TYPE,
                                         [CONTENT_EXECUTABLE] = "application/octet-stream" };
    const Verdict *verdict = &outcome->verdict;
    struct stat status;
    struct MHD_Response *response = fstat(outcome->body, &status) == 0
                                        ? MHD_create_response_from_fd64((uint64_t)status.st_size, outcome->body)
                                        : NULL;
    if (!response) {
        close(outcome->body);
        turn_away(request, QUEUE_FULL);
        return;
    }
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, types[verdict->content]);
    if (verdict->content == CONTENT_EXECUTABLE)
        response_add_entity_tag(response, verdict->digest);
    if (verdict->is_recorded)
        add_location(request, response, outcome->id);
    if (verdict->has_built)
        memcpy(request->build_id, outcome->id, ID_TEXT_SIZE);
    respond(request, verdict->http_status, response);
}

/* A client that closes its connection has left, and gets no response. */
static void await_build(Request *request, Waiter *waiter)
{
    Admission admission = enqueue(request, waiter);
    if (admission != ADMITTED && admission != JOINED) {
        turn_away(request, admission);
        return;
    }
    request->server->metrics.joined += admission == JOINED;
    struct pollfd events[] = { { .fd = waiter->wake, .events = POLLIN },
                               { .fd = request_socket(request), .events = POLLRDHUP } };
    while (poll(events, COUNT_OF(events), -1) < 0)
        continue;
    Outcome outcome;
    if (queue_leave(request->server->queue, waiter, &outcome))
        respond_with_outcome(request, &outcome);
}

void post_build(Request *request)
{
    Waiter waiter = { .request_id = request->id, .wake = eventfd(0, EFD_CLOEXEC) };
    if (request->body_file < 0 || waiter.wake < 0)
        turn_away(request, QUEUE_FULL);
    else if (request->order.is_submitted)
        submit(request);
    else
        await_build(request, &waiter);
    close(waiter.wake);
}

static void respond_no_such_build(Request *request)
{
    respond_error(request, 404, "not_found", "The team has no build with this id; it may have expired");
}

void get_build(Request *request)
{
    String team = string_from(request->identity.team), json;
    JobProgress progress;
    if (queue_progress(request->server->queue, team, request->parameter, &progress))
        respond_json(request, MHD_HTTP_OK,
                     json_pack("{so, ss, s{ss, si, si}}", "id", json_from_text(request->parameter), "status",
                               progress.is_running ? "running" : "queued", "progress", "phase",
                               progress.is_running ? phase_name(progress.phase) : "waiting", "done", (int)progress.done,
                               "total", (int)progress.total));
    else if (records_find_build(request->server->records, team, request->parameter, &request->arena, &json))
        respond(request, MHD_HTTP_OK, response_create("application/json", json));
    else
        respond_no_such_build(request);
}

void delete_build(Request *request)
{
    Server *server = request->server;
    String team = string_from(request->identity.team), id = request->parameter, json;
    if (queue_cancel(server->queue, team, id))
        respond_json(request, MHD_HTTP_ACCEPTED,
                     json_pack("{so, ss}", "id", json_from_text(id), "status", "cancelling"));
    else if (request->identity.role == ROLE_ADMIN && records_delete(server->records, team, id))
        respond(request, MHD_HTTP_NO_CONTENT, response_create("text/plain", STRING("")));
    else if (records_find_build(server->records, team, id, &request->arena, &json))
        respond_error(
            request, 409, "not_running",
            "This replica is not running the build, and only an admin deletes a record, on the replica that made it");
    else
        respond_no_such_build(request);
}

void list_builds(Request *request)
{
    const char *text = request_argument(request, "limit");
    uint64_t limit = USUAL_LIST_LENGTH;
    if (text && (!string_to_number(string_from(text), &limit) || limit > LONGEST_LIST)) {
        respond_error(request, 400, "bad_option", "The parameter limit is a number up to %d", LONGEST_LIST);
        return;
    }
    String list = records_list_builds(request->server->records, string_from(request->identity.team), (uint32_t)limit,
                                      &request->arena);
    respond(request, MHD_HTTP_OK,
            response_create("application/json", string_format(&request->arena, "{\"builds\":%s}\n", list.data)));
}
