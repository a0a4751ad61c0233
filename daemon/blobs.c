/* GET /v1/blobs/DIGEST. The artifacts fetched last stay on a shelf as finished responses. A team's right to one is
 * still checked, though the same team's next requests take that answer for a moment. */
#include "daemon/http.h"

#include <pthread.h>

enum { SHELF_PLACES = 64, SHELF_BYTES = 128 << 20, GRANT_MILLISECONDS = 250 };

typedef struct {
    Digest digest;
    struct MHD_Response *response; /* NULL if the place is free */
    size_t size;
    uint64_t last_turn;
    char granted_team[TEAM_SIZE];
    int64_t granted_at;
} Place;

struct BlobShelf {
    pthread_mutex_t lock;
    Place places[SHELF_PLACES];
    size_t size;
    uint64_t turn;
};

BlobShelf *blob_shelf_create(Arena *arena)
{
    BlobShelf *shelf = ARENA_NEW(arena, BlobShelf);
    pthread_mutex_init(&shelf->lock, NULL);
    return shelf;
}

static void clear_place(BlobShelf *shelf, Place *place)
{
    if (place->response)
        MHD_destroy_response(place->response);
    shelf->size -= place->size;
    *place = (Place){ 0 };
}

void blob_shelf_destroy(BlobShelf *shelf)
{
    for (uint32_t i = 0; i < SHELF_PLACES; i++)
        clear_place(shelf, &shelf->places[i]);
}

static Place *oldest_place(BlobShelf *shelf, bool may_be_free)
{
    Place *oldest = NULL;
    for (Place *place = shelf->places; place < shelf->places + SHELF_PLACES; place++)
        if ((place->response || may_be_free) && (!oldest || place->last_turn < oldest->last_turn))
            oldest = place;
    return oldest;
}

/* Takes the reference to `response`. */
static void shelve(BlobShelf *shelf, Digest digest, struct MHD_Response *response, size_t size)
{
    pthread_mutex_lock(&shelf->lock);
    Place *place = oldest_place(shelf, true);
    clear_place(shelf, place);
    *place = (Place){ digest, response, size, .last_turn = ++shelf->turn };
    for (shelf->size += size; shelf->size > SHELF_BYTES;)
        clear_place(shelf, oldest_place(shelf, false));
    pthread_mutex_unlock(&shelf->lock);
}

static uint32_t status_for(const Request *request)
{
    const char *tags = request_header(request, MHD_HTTP_HEADER_IF_NONE_MATCH);
    bool has_it = tags && (strstr(tags, request->parameter.data) || strcmp(tags, "*") == 0);
    return has_it ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
}

/* `is_granted` says that the team's right has just been checked. */
static bool respond_from_shelf(Request *request, Digest digest, bool is_granted)
{
    BlobShelf *shelf = request->server->shelf;
    const char *team = request->identity.team;
    pthread_mutex_lock(&shelf->lock);
    for (Place *place = shelf->places; place < shelf->places + SHELF_PLACES && !request->status; place++) {
        if (!place->response || !digest_equal(place->digest, digest))
            continue;
        if (is_granted) {
            memcpy(place->granted_team, team, TEAM_SIZE);
            place->granted_at = request->started_at;
        }
        if (strcmp(place->granted_team, team) == 0 && request->started_at - place->granted_at < GRANT_MILLISECONDS) {
            place->last_turn = ++shelf->turn;
            respond_shared(request, status_for(request), place->response);
        }
    }
    pthread_mutex_unlock(&shelf->lock);
    return request->status;
}

void get_blob(Request *request)
{
    Records *records = request->server->records;
    String team = string_from(request->identity.team);
    Digest digest;
    Bytes contents;
    bool is_digest = digest_from_text(request->parameter, &digest);
    if (is_digest && (respond_from_shelf(request, digest, false) ||
                      (records_grant_artifact(records, team, digest) && respond_from_shelf(request, digest, true))))
        return;
    if (!is_digest || !records_find_artifact(records, team, digest, &request->arena, &contents)) {
        respond_error(request, 404, "not_found",
                      "The team has no artifact with this digest; building again restores it");
        return;
    }
    struct MHD_Response *response = response_create("application/octet-stream", contents);
    if (!response)
        return;
    response_add_entity_tag(response, digest);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "private, max-age=31536000, immutable");
    respond_shared(request, status_for(request), response);
    shelve(request->server->shelf, digest, response, contents.length);
}
