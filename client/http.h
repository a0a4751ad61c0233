/* http.h: requests to a pxxd, over libcurl.
 *
 * Linking libcurl would slow every start of pxx by more than a small build takes, so it is loaded when needed, on a
 * thread of its own while the caller hashes files. */
#pragma once

#include "core/base/text.h"

typedef struct HttpLibrary HttpLibrary;
typedef struct Http Http;

typedef struct {
    const char *url; /* of the daemon */
    const char *token, *authority_file;
    const char *project, *request_id;
} HttpSettings;

typedef enum {
    HTTP_ANSWERED,
    HTTP_UNREACHABLE, /* nothing listens, or it has stopped answering */
    HTTP_INTERRUPTED, /* worth another try */
    HTTP_UNTRUSTED    /* its certificate, or the settings, are wrong */
} HttpOutcome;

typedef struct {
    HttpOutcome outcome;
    long status;
    Bytes body;
    String problem; /* unless it was answered */
} HttpReply;

/* Returns at once. The library and its connections last until the process ends. */
HttpLibrary *http_load(Arena *arena);
Http *http_open(Arena *arena, HttpLibrary *curl, HttpSettings settings);
bool http_is_loopback(const Http *http);

/* Posts a manifest. While it waits it checks that the daemon is alive, and calls `waiting` about once a second. */
HttpReply http_post(Http *http, Arena *arena, const char *path, Bytes manifest, void (*waiting)(void *context),
                    void *context);
/* A small request on a second connection, with a short time limit. */
HttpReply http_get(Http *http, Arena *arena, const char *path);
