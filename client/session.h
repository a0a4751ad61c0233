/* session.h: what the builds of one run of pxx share: the cache, and what it remembers of this project's files. */
#pragma once

#include "cache/cache.h"
#include "client/http.h"
#include "client/invocation.h"
#include "core/base/pool.h"
#include "core/build/build.h"
#include "host/disk_view.h"

typedef struct {
    const Invocation *invocation;
    Arena *arena;
    Cache *cache; /* NULL under --no-cache */
    String cache_folder;
    bool has_warned_of_cache, has_warned_of_version;
    Packages *packages;
    Arena digest_arena;
    DigestMemory digests;
    Pool *hashers;        /* only for remote builds */
    HttpLibrary *http;    /* likewise */
    Tracer *tracer;       /* of the current build, or NULL */
    DiskView *view;       /* of the latest build */
    Workspace *workspace; /* only under --watch */
    Runtime *runtimes;    /* mapped by the first local build */
} Session;

/* PXX_CACHE_DIR, else the XDG cache folder; NULL if there is neither. Bounded by PXX_CACHE_SIZE. */
Cache *user_cache_open(Arena *arena, String *folder);

void session_open(Session *session, const Invocation *invocation);
/* Looks at the files afresh. */
SourceView *session_new_view(Session *session, bool needs_digests);
/* The main source's real path. */
String session_project(const Session *session);
/* Stores the entries, and warns once if the cache has had a problem. */
void session_keep(Session *session, const StoreEntries *entries);
void session_close(Session *session);
