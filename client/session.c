#include "client/session.h"

#include "cache/seal.h"
#include "host/files.h"
#include "host/installation.h"

#include <stdlib.h>

static const uint64_t default_cache_size = 2ULL << 30;

Cache *user_cache_open(Arena *arena, String *folder)
{
    const char *own = getenv("PXX_CACHE_DIR"), *shared = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    *folder = own && *own                ? string_from(own)
              : shared && *shared == '/' ? string_format(arena, "%s/pxx", shared)
              : home && *home            ? string_format(arena, "%s/.cache/pxx", home)
                                         : STRING("");
    if (!folder->length) {
        warn("there is no cache, since neither PXX_CACHE_DIR nor HOME is set");
        return NULL;
    }
    const char *size_text = getenv("PXX_CACHE_SIZE");
    uint64_t size = default_cache_size;
    if (size_text && !parse_size(string_from(size_text), &size)) {
        warn("PXX_CACHE_SIZE is not a size such as 500M, and is ignored");
        size = default_cache_size;
    }
    return cache_open(folder->data, size);
}

static Digest digests_key(const Session *session)
{
    return purpose_key("digests", STRING(""), session_project(session));
}

String session_project(const Session *session)
{
    const BuildOptions *options = &session->invocation->options;
    return file_real_path(session->arena, mounted_path(session->arena, &options->mounts, options->main).data);
}

/* No thread can start while a library is being loaded, so the hashers come first. */
static void prepare_remote_builds(Session *session)
{
    enum { MOST_HASHERS = 8 };
    session->hashers = pool_create(MINIMUM(session->invocation->thread_count, (uint32_t)MOST_HASHERS), NULL);
    pool_start_threads(session->hashers);
    session->http = http_load(session->arena);
}

void session_open(Session *session, const Invocation *invocation)
{
    *session = (Session){ .invocation = invocation, .arena = invocation->arena };
    if (invocation->remote)
        prepare_remote_builds(session);
    session->digests.arena = &session->digest_arena;
    if (!invocation->runtime_units.count)
        session->packages = packages_open(ARENA_NEW(session->arena, Arena), invocation->packages);
    if (!invocation->no_cache)
        session->cache = user_cache_open(session->arena, &session->cache_folder);
    Bytes saved;
    if (session->cache && cache_get(session->cache, digests_key(session), session->arena, &saved))
        digest_memory_load(&session->digests, saved);
    if (session->cache && invocation->watch)
        session->workspace = workspace_create();
}

SourceView *session_new_view(Session *session, bool needs_digests)
{
    if (session->view && disk_view_saw_change(session->view))
        digest_memory_clear(&session->digests);
    disk_view_destroy(session->view);
    session->view = disk_view_create((DiskViewSettings){
        .mounts = session->invocation->options.mounts,
        .packages = session->packages,
        .digests = needs_digests ? &session->digests : NULL,
    });
    return disk_view_sources(session->view);
}

void session_keep(Session *session, const StoreEntries *entries)
{
    if (!session->cache)
        return;
    Arena arena = { 0 };
    StoreEntries all = { 0 };
    VECTOR_EACH (entry, entries)
        VECTOR_PUSH(&arena, &all, *entry);
    if (session->digests.has_news)
        VECTOR_PUSH(&arena, &all, (StoreEntry){ digests_key(session), digest_memory_save(&session->digests, &arena) });
    session->digests.has_news = false;
    cache_put(session->cache, all.items, all.count);
    String problem = cache_take_problem(session->cache, &arena);
    if (problem.length && !session->has_warned_of_cache)
        warn("the cache in %s had a problem, which does not affect the result: %s", session->cache_folder.data,
             problem.data);
    session->has_warned_of_cache |= problem.length > 0;
    arena_release(&arena);
}

void session_close(Session *session)
{
    cache_close(session->cache);
}
