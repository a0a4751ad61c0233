#include "daemon/http.h"

#include "daemon/log.h"
#include "host/files.h"

#include <errno.h>
#include <inttypes.h>
#include <netdb.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { CONNECTION_MEMORY = 128 << 10, THREAD_STACK = 1 << 20, DRAIN_MILLISECONDS = 5000, BODIES_HELD = 8 };

typedef struct Connection {
    struct Connection *next, **link;
    int socket;
    _Atomic int64_t deadline;
} Connection;

struct Listener {
    Server *server;
    struct MHD_Daemon *daemon;
    pthread_mutex_t lock;
    Connection *connections;
    _Atomic uint32_t open_requests;
};

const char *request_header(const Request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

const char *request_argument(const Request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
}

int request_socket(const Request *request)
{
    return MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

/* ---- Responses */

struct MHD_Response *response_create(const char *type, Bytes body)
{
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body.length, (void *)body.data, MHD_RESPMEM_MUST_COPY);
    if (response) {
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, type);
        MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    }
    return response;
}

void response_add_entity_tag(struct MHD_Response *response, Digest digest)
{
    char text[DIGEST_TEXT_SIZE], tag[DIGEST_TEXT_SIZE + 2];
    digest_to_text(digest, text);
    snprintf(tag, sizeof tag, "\"%s\"", text);
    if (response)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ETAG, tag);
}

void respond_shared(Request *request, uint32_t status, struct MHD_Response *response)
{
    if (response && MHD_queue_response(request->connection, status, response) == MHD_YES)
        request->status = status;
}

void respond(Request *request, uint32_t status, struct MHD_Response *response)
{
    if (!response)
        return;
    MHD_add_response_header(response, REQUEST_ID_HEADER, request->id);
    if (status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, MHD_HTTP_HEADER_WWW_AUTHENTICATE, "Bearer");
    if (status == MHD_HTTP_TOO_MANY_REQUESTS || status == MHD_HTTP_SERVICE_UNAVAILABLE)
        MHD_add_response_header(response, MHD_HTTP_HEADER_RETRY_AFTER, "1");
    respond_shared(request, status, response);
    MHD_destroy_response(response);
}

void respond_json(Request *request, uint32_t status, json_t *json)
{
    respond(request, status, response_create("application/json", json_to_line(&request->arena, json)));
}

void respond_error(Request *request, uint32_t status, const char *code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    String message = string_format_list(&request->arena, format, arguments);
    va_end(arguments);
    respond_json(request, status, json_error(code, message));
}

/* ---- Connections */

/* 0 seconds means no deadline. */
static void set_deadline(struct MHD_Connection *connection, uint64_t seconds)
{
    Connection *tracked = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (tracked)
        tracked->deadline = seconds ? clock_milliseconds() + (int64_t)seconds * 1000 : INT64_MAX;
}

static void track_connection(void *context, struct MHD_Connection *connection, void **socket_context,
                             enum MHD_ConnectionNotificationCode change)
{
    Listener *listener = context;
    Connection *tracked = change == MHD_CONNECTION_NOTIFY_STARTED ? malloc(sizeof(Connection)) : *socket_context;
    if (!tracked)
        return;
    pthread_mutex_lock(&listener->lock);
    if (change == MHD_CONNECTION_NOTIFY_STARTED) {
        int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *tracked = (Connection){ listener->connections, &listener->connections, socket,
                                 clock_milliseconds() + (int64_t)listener->server->config->idle_time * 1000 };
        if (tracked->next)
            tracked->next->link = &tracked->next;
        *socket_context = listener->connections = tracked;
    } else {
        *tracked->link = tracked->next;
        if (tracked->next)
            tracked->next->link = tracked->link;
        free(tracked);
    }
    pthread_mutex_unlock(&listener->lock);
}

void listener_sweep(Listener *listener)
{
    int64_t now = clock_milliseconds();
    pthread_mutex_lock(&listener->lock);
    for (const Connection *tracked = listener->connections; tracked; tracked = tracked->next)
        if (tracked->deadline < now)
            shutdown(tracked->socket, SHUT_RDWR);
    pthread_mutex_unlock(&listener->lock);
}

/* ---- Requests */

static void name_request(Request *request)
{
    const char *given = request_header(request, REQUEST_ID_HEADER);
    size_t length = given ? strspn(given, "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_.:") : 0;
    if (length && !given[length] && length < sizeof request->id)
        memcpy(request->id, given, length + 1);
    else
        random_id(request->id);
}

static void begin(void *context)
{
    Request *request = context;
    const Config *config = request->server->config;
    name_request(request);
    route_begin(request);
    const char *length = request_header(request, MHD_HTTP_HEADER_CONTENT_LENGTH);
    uint64_t size;
    if (!request->status && length && string_to_number(string_from(length), &size) && size > config->largest_body)
        respond_error(request, 413, "body_too_large", "The body exceeds %" PRIu64 " bytes", config->largest_body);
    set_deadline(request->connection, config->upload_time);
}

/* The library cannot respond while a body arrives, so one that turns out too large is read to its end and dropped. */
static void take_body(Request *request, Bytes part)
{
    Server *server = request->server;
    uint64_t limit = server->config->largest_body;
    request->body_size += part.length;
    server->held_bytes += part.length;
    bool has_room = server->held_bytes <= limit * BODIES_HELD;
    if (request->body_file < 0)
        return;
    digester_add(&request->body_digester, part.data, part.length);
    if (request->body_size > limit || !has_room || !descriptor_write(request->body_file, part)) {
        close(request->body_file);
        request->body_file = -1;
    }
}

static void finish(void *context)
{
    Request *request = context;
    const Config *config = request->server->config;
    set_deadline(request->connection, 0);
    /* The time that a route takes is not the client's silence. */
    MHD_set_connection_option(request->connection, MHD_CONNECTION_OPTION_TIMEOUT, 0U);
    if (request->body_size > config->largest_body)
        respond_error(request, 413, "body_too_large", "The body exceeds %" PRIu64 " bytes", config->largest_body);
    else
        route_finish(request);
    MHD_set_connection_option(request->connection, MHD_CONNECTION_OPTION_TIMEOUT, (unsigned)config->idle_time);
    set_deadline(request->connection, config->upload_time);
}

static enum MHD_Result handle(void *context, struct MHD_Connection *connection, const char *path, const char *method,
                              const char *version, const char *body, size_t *body_size, void **state)
{
    (void)version;
    Listener *listener = context;
    Request *request = *state;
    Failure failure;
    if (!request) {
        request = *state = aligned_alloc(_Alignof(Request), sizeof(Request));
        if (!request)
            return MHD_NO;
        *request = (Request){ .server = listener->server, .connection = connection, .body_file = -1 };
        request->method = method;
        request->path = path;
        request->started_at = clock_milliseconds();
        listener->open_requests++;
        return run_protected(begin, request, &failure) ? MHD_YES : MHD_NO;
    }
    if (*body_size) {
        take_body(request, (Bytes){ body, *body_size });
        *body_size = 0;
        return request->body_size / 2 > listener->server->config->largest_body ? MHD_NO : MHD_YES;
    }
    return run_protected(finish, request, &failure) && request->status ? MHD_YES : MHD_NO;
}

static void log_request(void *context)
{
    const Request *request = context;
    json_t *fields = json_pack("{ss, so, so, si, sI}", "request", request->id, "method",
                               json_from_text(string_from(request->method)), "path",
                               json_from_text(string_from(request->path)), "status", (int)request->status,
                               "milliseconds", (json_int_t)(clock_milliseconds() - request->started_at));
    if (request->identity.team[0])
        json_object_set_new(fields, "team", json_string(request->identity.team));
    if (request->build_id[0])
        json_object_set_new(fields, "build", json_string(request->build_id));
    log_event("info", "request", fields);
}

static void end_request(void *context, struct MHD_Connection *connection, void **state,
                        enum MHD_RequestTerminationCode reason)
{
    (void)reason;
    Listener *listener = context;
    Request *request = *state;
    if (!request)
        return;
    Failure failure;
    if (!route_is_quiet(request))
        run_protected(log_request, request, &failure);
    listener->server->metrics.responses[request->status / 100 % STATUS_CLASSES]++;
    listener->server->held_bytes -= request->body_size;
    set_deadline(connection, listener->server->config->idle_time);
    if (request->body_file >= 0)
        close(request->body_file);
    arena_release(&request->arena);
    free(request);
    *state = NULL;
    listener->open_requests--;
}

/* ---- Listening */

static bool is_loopback(const struct sockaddr *address)
{
    if (address->sa_family == AF_INET6)
        return IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)address)->sin6_addr);
    return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr) >> 24 == IN_LOOPBACKNET;
}

static int bind_address(const Server *server, Arena *arena, const struct addrinfo *address, String *problem)
{
    *problem = string_format(arena, "without tokens pxxd listens only on loopback, not on %s; see `pxxd token create`",
                             server->config->listen);
    if (!is_loopback(address->ai_addr) && tokens_identify(server->tokens, NULL).is_anonymous)
        return -1;
    int listening = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (setsockopt(listening, SOL_SOCKET, SO_REUSEADDR, &(int){ 1 }, sizeof(int)) == 0 &&
        bind(listening, address->ai_addr, address->ai_addrlen) == 0 && listen(listening, SOMAXCONN) == 0)
        return listening;
    *problem = string_format(arena, "cannot listen on %s: %s", server->config->listen, strerror(errno));
    close(listening);
    return -1;
}

static int open_socket(const Server *server, Arena *arena, String *problem)
{
    const char *text = server->config->listen ? server->config->listen : "", *colon = strrchr(text, ':');
    String host = { text, colon ? (size_t)(colon - text) : 0 };
    if (host.length > 2 && host.data[0] == '[')
        host = string_slice(host, 1, host.length - 1);
    struct addrinfo wanted = { .ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM }, *found;
    uint64_t port;
    *problem = string_format(arena, "\"%s\" is not an address and a port, such as " DEFAULT_ADDRESS, text);
    if (!host.length || !string_to_number(string_from(colon + 1), &port) || port > UINT16_MAX ||
        getaddrinfo(string_copy(arena, host).data, colon + 1, &wanted, &found) != 0)
        return -1;
    int listening = bind_address(server, arena, found, problem);
    freeaddrinfo(found);
    return listening;
}

static bool read_pem(Arena *arena, const char *path, Bytes *contents, String *problem)
{
    bool is_read = file_read(arena, path, contents);
    *problem = string_format(arena, "cannot read %s: %s", path, strerror(errno));
    return is_read;
}

static void log_listening(const Server *server, int listening)
{
    struct sockaddr_storage address;
    socklen_t size = sizeof address;
    char port[NI_MAXSERV] = "";
    if (getsockname(listening, (struct sockaddr *)&address, &size) == 0)
        getnameinfo((struct sockaddr *)&address, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    log_event("info", "listening",
              json_pack("{ss, si, ss}", "address", server->config->listen, "port", (int)strtol(port, NULL, 10),
                        "version", server->version.data));
}

Listener *listener_start(Server *server, Arena *arena, String *problem)
{
    const Config *config = server->config;
    Bytes certificate = { 0 }, key = { 0 };
    bool has_tls = config->tls_key != NULL;
    if (has_tls && !(read_pem(arena, config->tls_certificate, &certificate, problem) &&
                     read_pem(arena, config->tls_key, &key, problem)))
        return NULL;
    int listening = open_socket(server, arena, problem);
    if (listening < 0)
        return NULL;
    Listener *listener = ARENA_NEW(arena, Listener);
    *listener = (Listener){ server, .lock = PTHREAD_MUTEX_INITIALIZER };
    struct MHD_OptionItem options[] = {
        { MHD_OPTION_LISTEN_SOCKET, listening, NULL },
        { MHD_OPTION_CONNECTION_LIMIT, (intptr_t)config->most_connections, NULL },
        { MHD_OPTION_CONNECTION_TIMEOUT, (intptr_t)config->idle_time, NULL },
        { MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_MEMORY, NULL },
        { MHD_OPTION_THREAD_STACK_SIZE, THREAD_STACK, NULL },
        { MHD_OPTION_NOTIFY_CONNECTION, (intptr_t)track_connection, listener },
        { MHD_OPTION_NOTIFY_COMPLETED, (intptr_t)end_request, listener },
        { has_tls ? MHD_OPTION_HTTPS_MEM_CERT : MHD_OPTION_END, 0, (void *)certificate.data },
        { MHD_OPTION_HTTPS_MEM_KEY, 0, (void *)key.data },
        { MHD_OPTION_HTTPS_PRIORITIES, 0, "NORMAL:-VERS-TLS1.0:-VERS-TLS1.1" },
        { MHD_OPTION_END, 0, NULL },
    };
    unsigned flags =
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC | (has_tls ? MHD_USE_TLS : 0);
    listener->daemon =
        MHD_start_daemon(flags, 0, NULL, NULL, handle, listener, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
    *problem = has_tls ? STRING("cannot start with this certificate and key") : STRING("cannot start the HTTP server");
    if (listener->daemon)
        log_listening(server, listening);
    return listener->daemon ? listener : NULL;
}

void listener_stop(Listener *listener)
{
    for (int64_t deadline = clock_milliseconds() + DRAIN_MILLISECONDS;
         listener->open_requests && clock_milliseconds() < deadline;)
        usleep(10000);
    MHD_stop_daemon(listener->daemon);
}
