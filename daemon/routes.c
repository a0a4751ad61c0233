#include "daemon/http.h"
#include "daemon/log.h"
#include "daemon/web/assets.h"

#include <arpa/inet.h>

struct Route {
    const char *method, *path; /* a path may end in one `{name}` */
    Role role;
    void (*finish)(Request *request);
    void (*begin)(Request *request);
};

static void respond_text(Request *request, const char *type, String text)
{
    respond(request, MHD_HTTP_OK, response_create(type, text));
}

static void get_health(Request *request)
{
    respond_text(request, "text/plain", STRING("ok\n"));
}

static void get_readiness(Request *request)
{
    if (request->server->is_stopping)
        respond_error(request, 503, "stopping", "The daemon is stopping");
    else
        get_health(request);
}

static void get_metrics(Request *request)
{
    respond_text(request, "text/plain; version=0.0.4", metrics_text(request->server, &request->arena));
}

static void get_openapi(Request *request)
{
    respond_text(request, "application/json", ASSET(openapi_json));
}

static void get_dashboard(Request *request)
{
    struct MHD_Response *response = response_create("text/html; charset=utf-8", ASSET(dashboard_html));
    if (response)
        MHD_add_response_header(response, "Content-Security-Policy",
                                "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
                                "form-action 'none'; frame-ancestors 'none'");
    respond(request, MHD_HTTP_OK, response);
}

static void get_script(Request *request)
{
    respond_text(request, "text/javascript; charset=utf-8", ASSET(dashboard_js));
}

static void get_style(Request *request)
{
    respond_text(request, "text/css; charset=utf-8", ASSET(dashboard_css));
}

static void get_status(Request *request)
{
    Server *server = request->server;
    const char *team = request->identity.team;
    QueueLoad load = queue_load(server->queue);
    CacheUsage usage = cache_usage(server->cache);
    respond_json(request, MHD_HTTP_OK,
                 json_pack("{ss, s{ss, ss, sI, sI}, s{si, si, si}, s{sI, sI, sI, sI}}", "version", server->version.data,
                           "team", "name", team, "role", role_name(request->identity.role), "bytes",
                           (json_int_t)records_team_bytes(server->records, string_from(team)), "quota",
                           (json_int_t)server->config->team_quota, "queue", "waiting", (int)load.waiting, "running",
                           (int)load.running, "workers", (int)server->config->workers, "store", "bytes",
                           (json_int_t)usage.bytes, "limit", (json_int_t)usage.limit, "entries",
                           (json_int_t)usage.entries, "evictions", (json_int_t)usage.evictions));
}

/* tests/integration/api.sh holds this table and the OpenAPI document to each other. */
static const Route routes[] = {
    { "GET", "/healthz", ROLE_NONE, get_health, NULL },
    { "GET", "/readyz", ROLE_NONE, get_readiness, NULL },
    { "GET", "/metrics", ROLE_NONE, get_metrics, NULL },
    { "GET", "/v1/blobs/{digest}", ROLE_READ, get_blob, NULL },
    { "POST", "/v1/builds", ROLE_BUILD, post_build, begin_build },
    { "GET", "/v1/builds", ROLE_READ, list_builds, NULL },
    { "GET", "/v1/builds/{id}", ROLE_READ, get_build, NULL },
    { "DELETE", "/v1/builds/{id}", ROLE_BUILD, delete_build, NULL },
    { "GET", "/v1/status", ROLE_READ, get_status, NULL },
    { "GET", "/v1/openapi.json", ROLE_NONE, get_openapi, NULL },
    { "GET", "/", ROLE_NONE, get_dashboard, NULL },
    { "GET", "/dashboard.js", ROLE_NONE, get_script, NULL },
    { "GET", "/dashboard.css", ROLE_NONE, get_style, NULL },
};

static bool match_path(const Route *route, Request *request)
{
    size_t fixed = strcspn(route->path, "{");
    if (strncmp(request->path, route->path, fixed) != 0)
        return false;
    request->parameter = string_from(request->path + fixed);
    return route->path[fixed] ? request->parameter.length && !strchr(request->parameter.data, '/')
                              : !request->parameter.length;
}

static void find_route(Request *request)
{
    const char *method = strcmp(request->method, "HEAD") == 0 ? "GET" : request->method;
    String allowed = STRING("");
    for (const Route *route = routes; route < routes + COUNT_OF(routes) && !request->route; route++) {
        if (!match_path(route, request))
            continue;
        if (strcmp(method, route->method) == 0)
            request->route = route;
        else
            allowed = string_format(&request->arena, "%s%s%s", allowed.data, allowed.length ? ", " : "", route->method);
    }
    if (request->route)
        return;
    if (!allowed.length) {
        respond_error(request, 404, "not_found", "There is no such route; see /v1/openapi.json");
        return;
    }
    json_t *error =
        json_error("method_not_allowed", string_join(&request->arena, STRING("This route takes "), allowed));
    struct MHD_Response *response = response_create("application/json", json_to_line(&request->arena, error));
    if (response)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, allowed.data);
    respond(request, MHD_HTTP_METHOD_NOT_ALLOWED, response);
}

static bool names_loopback(Arena *arena, const char *authority)
{
    const char *name = string_copy(arena, (String){ authority, strcspn(authority, ":") }).data;
    struct in_addr address;
    return strcasecmp(name, "localhost") == 0 || strncmp(authority, "[::1]", strlen("[::1]")) == 0 ||
           (inet_pton(AF_INET, name, &address) == 1 && ntohl(address.s_addr) >> 24 == IN_LOOPBACKNET);
}

/* A page on another site can make a browser call loopback, by its address or by a name that it points there. */
static bool comes_from_another_site(Request *request)
{
    const char *host = request_header(request, MHD_HTTP_HEADER_HOST), *origin = request_header(request, "Origin");
    const char *origin_host = origin ? strstr(origin, "://") : NULL;
    if (host && !names_loopback(&request->arena, host))
        return true;
    return origin && (!host || !origin_host || strcasecmp(origin_host + strlen("://"), host) != 0);
}

static void check_access(Request *request)
{
    const char *authorization = request_header(request, MHD_HTTP_HEADER_AUTHORIZATION), *scheme = "Bearer ";
    bool has_token = authorization && strncasecmp(authorization, scheme, strlen(scheme)) == 0;
    Identity identity = tokens_identify(request->server->tokens, has_token ? authorization + strlen(scheme) : NULL);
    request->identity = identity;
    if (identity.is_anonymous && comes_from_another_site(request))
        respond_error(request, 403, "foreign_origin",
                      "Without tokens, the daemon serves only its own loopback address");
    else if (request->route->role && !identity.role)
        respond_error(request, 401, "unauthorized",
                      has_token ? "The token is unknown or revoked"
                                : "A token is needed: set PXX_TOKEN, or send it as a bearer");
    else if (identity.role < request->route->role)
        respond_error(request, 403, "forbidden", "This needs a token with the role %s",
                      role_name(request->route->role));
}

void route_begin(Request *request)
{
    find_route(request);
    if (request->route)
        check_access(request);
    if (request->route && request->route->begin && !request->status)
        request->route->begin(request);
}

void route_finish(Request *request)
{
    if (request->route && !request->status && request->identity.role >= request->route->role)
        request->route->finish(request);
}

bool route_is_quiet(const Request *request)
{
    const Route *route = request->route;
    return request->status == MHD_HTTP_OK &&
           (route->finish == get_health || route->finish == get_readiness || route->finish == get_metrics);
}
