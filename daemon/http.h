/* http.h: requests and responses, over libmicrohttpd.
 *
 * Each connection has a thread, so a route may wait. The library bounds silence; this adds deadlines for a request's
 * headers and body, against clients that send a byte now and then. */
#pragma once

#include "daemon/server.h"

#include <microhttpd.h>

typedef struct Listener Listener;
typedef struct Route Route;

typedef struct {
    Digester body_digester; /* first, for its alignment */
    Server *server;
    struct MHD_Connection *connection;
    Arena arena;
    const char *method, *path;
    char id[TEAM_SIZE]; /* the client's X-Request-Id, or a new one */
    int64_t started_at;
    const Route *route;
    String parameter; /* what the path has in place of the route's `{name}` */
    Identity identity;
    int body_file; /* -1 unless the route keeps the body */
    uint64_t body_size;
    Order order;
    char build_id[ID_TEXT_SIZE]; /* for the log */
    uint32_t status;             /* 0 until it has a response */
} Request;

/* NULL, with `problem`, if it cannot listen. */
Listener *listener_start(Server *server, Arena *arena, String *problem);
/* Closes the connections that have missed a deadline. */
void listener_sweep(Listener *listener);
/* Gives the responses that are under way a moment to arrive. */
void listener_stop(Listener *listener);

/* NULL if it is absent. */
const char *request_header(const Request *request, const char *name);
const char *request_argument(const Request *request, const char *name);
int request_socket(const Request *request);

/* Copies the body. */
struct MHD_Response *response_create(const char *type, Bytes body);
/* Takes the reference to `response`, which may be NULL for lack of memory. */
void respond(Request *request, uint32_t status, struct MHD_Response *response);
/* For a response that several requests use, and that therefore cannot name this one. */
void respond_shared(Request *request, uint32_t status, struct MHD_Response *response);
/* Takes the reference. */
void respond_json(Request *request, uint32_t status, json_t *json);
void respond_error(Request *request, uint32_t status, const char *code, const char *format, ...) PRINTF_LIKE(4);
void response_add_entity_tag(struct MHD_Response *response, Digest digest);

/* ---- routes.c. `route_begin` is called with the headers, and may refuse. Otherwise `route_finish` responds. */

void route_begin(Request *request);
void route_finish(Request *request);
/* Probes come every few seconds, and would drown the log. */
bool route_is_quiet(const Request *request);

/* ---- builds.c */

void begin_build(Request *request);
void post_build(Request *request);
void get_build(Request *request);
void delete_build(Request *request);
void list_builds(Request *request);

/* ---- blobs.c */

BlobShelf *blob_shelf_create(Arena *arena);
void blob_shelf_destroy(BlobShelf *shelf);
void get_blob(Request *request);
