#include "client/http.h"

#include "core/base/buffer.h"
#include "host/installation.h"
#include "host/protocol.h"

#define CURL_DISABLE_TYPECHECK /* its macros would call the library directly */
#include <curl/curl.h>
#include <dlfcn.h>
#include <pthread.h>

enum {
    CONNECT_MILLISECONDS = 3000,
    SMALL_REQUEST_MILLISECONDS = 2000,
    CHECK_INTERVAL_MILLISECONDS = 900,
    MOST_FAILED_CHECKS = 2,
    LONGEST_BUILD_SECONDS = 3600,
    LARGEST_REPLY = 1 << 30,
};

/* clang-format off */
#define CURL_FUNCTIONS(X) \
    X(global_init) \
    X(easy_init) \
    X(easy_setopt) \
    X(easy_perform) \
    X(easy_getinfo) \
    X(easy_strerror)
/* clang-format on */

struct HttpLibrary {
    pthread_t loader;
    bool is_loading;
    CURL *build_handle, *small_handle;         /* NULL if libcurl did not load */
#define X(name) __typeof__(&curl_##name) name; /* NOLINT(bugprone-macro-parentheses) */
    CURL_FUNCTIONS(X)
#undef X
};

struct Http {
    Arena *arena;
    HttpLibrary *curl;
    HttpSettings settings;
    struct curl_slist *headers;
};

typedef struct {
    HttpLibrary *curl;
    CURL *handle;
    Buffer body;
} Reception;

typedef struct {
    Http *http;
    void (*waiting)(void *context);
    void *context;
    int64_t checked_at;
    curl_off_t transferred;
    int failed_checks;
} Vigil;

static void *load_library(void *context)
{
    HttpLibrary *curl = context;
    void *library = dlopen("libcurl.so.4", RTLD_LAZY | RTLD_LOCAL);
    bool is_loaded = library != NULL;
#define X(name) is_loaded = is_loaded && (curl->name = dlsym(library, "curl_" #name));
    CURL_FUNCTIONS(X)
#undef X
    if (is_loaded && curl->global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK) {
        curl->build_handle = curl->easy_init();
        curl->small_handle = curl->easy_init();
    }
    return NULL;
}

HttpLibrary *http_load(Arena *arena)
{
    HttpLibrary *curl = ARENA_NEW(arena, HttpLibrary);
    curl->is_loading = pthread_create(&curl->loader, NULL, load_library, curl) == 0;
    if (!curl->is_loading)
        load_library(curl);
    return curl;
}

static bool await_library(HttpLibrary *curl)
{
    if (curl->is_loading)
        pthread_join(curl->loader, NULL);
    curl->is_loading = false;
    return curl->build_handle && curl->small_handle;
}

static void add_header(Http *http, const char *name, const char *value)
{
    struct curl_slist *header = ARENA_NEW(http->arena, struct curl_slist);
    *header = (struct curl_slist){ (char *)string_format(http->arena, "%s%s", name, value).data, http->headers };
    http->headers = header;
}

Http *http_open(Arena *arena, HttpLibrary *curl, HttpSettings settings)
{
    Http *http = ARENA_NEW(arena, Http);
    *http = (Http){ .arena = arena, .curl = curl, .settings = settings };
    add_header(http, "Content-Type: ", MANIFEST_TYPE);
    add_header(http, "Expect:", "");
    add_header(http, PROJECT_HEADER ": ", settings.project);
    add_header(http, REQUEST_ID_HEADER ": ", settings.request_id);
    if (settings.token)
        add_header(http, "Authorization: Bearer ", settings.token);
    return http;
}

bool http_is_loopback(const Http *http)
{
    static const char *const hosts[] = { "127.0.0.1", "localhost", "[::1]" };
    const char *scheme_end = strstr(http->settings.url, "://");
    const char *host = scheme_end ? scheme_end + strlen("://") : http->settings.url;
    for (size_t i = 0; i < COUNT_OF(hosts); i++)
        if (strncmp(host, hosts[i], strlen(hosts[i])) == 0 && strchr(":/", host[strlen(hosts[i])]))
            return true;
    return false;
}

static size_t receive(const char *data, size_t size, size_t count, void *context)
{
    Reception *reception = context;
    Buffer *body = &reception->body;
    curl_off_t announced = 0;
    if (!body->length)
        reception->curl->easy_getinfo(reception->handle, CURLINFO_CONTENT_LENGTH_DOWNLOAD_T, &announced);
    if (announced > 0 && announced <= LARGEST_REPLY)
        buffer_grow(body, (size_t)announced);
    if (body->length + size * count > LARGEST_REPLY)
        return 0;
    buffer_put(body, data, size * count);
    return size * count;
}

static HttpOutcome classify(CURLcode code)
{
    switch (code) {
    case CURLE_OK:
        return HTTP_ANSWERED;
    case CURLE_GOT_NOTHING:
    case CURLE_SEND_ERROR:
    case CURLE_RECV_ERROR:
    case CURLE_PARTIAL_FILE:
        return HTTP_INTERRUPTED;
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
    case CURLE_URL_MALFORMAT:
        return HTTP_UNTRUSTED;
    default:
        return HTTP_UNREACHABLE;
    }
}

static HttpReply perform(Http *http, CURL *handle, Arena *arena, const char *path)
{
    String base = string_from(http->settings.url);
    base.length -= string_ends_with(base, STRING("/"));
    Reception reception = { http->curl, handle, .body.arena = arena };
    char *problem = ARENA_ARRAY(arena, char, CURL_ERROR_SIZE);
    http->curl->easy_setopt(handle, CURLOPT_URL, string_join(arena, base, string_from(path)).data);
    http->curl->easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    http->curl->easy_setopt(handle, CURLOPT_HTTPHEADER, http->headers);
    http->curl->easy_setopt(handle, CURLOPT_USERAGENT, "pxx/" PXX_VERSION);
    http->curl->easy_setopt(handle, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_MILLISECONDS);
    http->curl->easy_setopt(handle, CURLOPT_BUFFERSIZE, (long)CURL_MAX_READ_SIZE);
    http->curl->easy_setopt(handle, CURLOPT_WRITEFUNCTION, receive);
    http->curl->easy_setopt(handle, CURLOPT_WRITEDATA, &reception);
    http->curl->easy_setopt(handle, CURLOPT_ERRORBUFFER, problem);
    if (http_is_loopback(http))
        http->curl->easy_setopt(handle, CURLOPT_NOPROXY, "*");
    if (http->settings.authority_file)
        http->curl->easy_setopt(handle, CURLOPT_CAINFO, http->settings.authority_file);
    CURLcode code = http->curl->easy_perform(handle);
    http->curl->easy_setopt(handle, CURLOPT_ERRORBUFFER, NULL);
    HttpReply reply = { .outcome = classify(code),
                        .body = reception.body.length ? buffer_bytes(&reception.body) : STRING("") };
    reply.problem = string_from(code == CURLE_ABORTED_BY_CALLBACK ? "it has stopped answering"
                                : *problem                        ? problem
                                                                  : http->curl->easy_strerror(code));
    http->curl->easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &reply.status);
    return reply;
}

HttpReply http_get(Http *http, Arena *arena, const char *path)
{
    http->curl->easy_setopt(http->curl->small_handle, CURLOPT_TIMEOUT_MS, (long)SMALL_REQUEST_MILLISECONDS);
    return perform(http, http->curl->small_handle, arena, path);
}

/* A long build and a hung daemon are both silent. Only the first answers /healthz. */
static int keep_vigil(void *context, curl_off_t to_receive, curl_off_t received, curl_off_t to_send, curl_off_t sent)
{
    (void)to_receive;
    (void)to_send;
    Vigil *vigil = context;
    int64_t now = clock_milliseconds();
    if (received + sent != vigil->transferred)
        vigil->checked_at = now;
    vigil->transferred = received + sent;
    if (now - vigil->checked_at < CHECK_INTERVAL_MILLISECONDS)
        return 0;
    vigil->checked_at = now;
    Arena arena = { 0 };
    HttpReply health = http_get(vigil->http, &arena, "/healthz");
    arena_release(&arena);
    vigil->failed_checks = health.outcome == HTTP_ANSWERED ? 0 : vigil->failed_checks + 1;
    if (!vigil->failed_checks)
        vigil->waiting(vigil->context);
    return vigil->failed_checks >= MOST_FAILED_CHECKS;
}

HttpReply http_post(Http *http, Arena *arena, const char *path, Bytes manifest, void (*waiting)(void *context),
                    void *context)
{
    if (!await_library(http->curl))
        return (HttpReply){ .outcome = HTTP_UNREACHABLE, .problem = STRING("libcurl.so.4 is not installed") };
    Vigil vigil = { http, waiting, context, .checked_at = clock_milliseconds() };
    CURL *handle = http->curl->build_handle;
    http->curl->easy_setopt(handle, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)manifest.length);
    http->curl->easy_setopt(handle, CURLOPT_POSTFIELDS, manifest.data);
    http->curl->easy_setopt(handle, CURLOPT_TIMEOUT, (long)LONGEST_BUILD_SECONDS);
    http->curl->easy_setopt(handle, CURLOPT_XFERINFOFUNCTION, keep_vigil);
    http->curl->easy_setopt(handle, CURLOPT_XFERINFODATA, &vigil);
    http->curl->easy_setopt(handle, CURLOPT_NOPROGRESS, 0L);
    HttpReply reply = perform(http, handle, arena, path);
    http->curl->easy_setopt(handle, CURLOPT_NOPROGRESS, 1L);
    return reply;
}
