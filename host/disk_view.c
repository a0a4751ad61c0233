#include "host/disk_view.h"

#include "core/build/path.h"
#include "host/files.h"
#include "host/spelling.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    Input input;
    Arena arena;    /* holds the contents between hashing and the first read */
    Bytes contents; /* NULL data otherwise */
} KnownInput;

struct DiskView {
    SourceView sources;
    DiskViewSettings settings;
    atomic_bool saw_change;
    pthread_mutex_t lock; /* guards the rest, the packages and the digests; never held while a source is read */
    Arena arena;
    DiskSpellings spellings;
    Table known;
};

String mounted_path(Arena *arena, const MountList *mounts, String name)
{
    VECTOR_EACH (mount, mounts)
        if (path_is_within(name, mount->name))
            return path_clean(arena,
                              string_join(arena, mount->folder, string_slice(name, mount->name.length, name.length)));
    return string_copy(arena, name);
}

String disk_view_path(const DiskView *view, Arena *arena, String name)
{
    return mounted_path(arena, &view->settings.mounts, name);
}

/* The spelling on disk differs only in case, and only after the mount. */
static String respell(Arena *arena, String name, String path)
{
    char *result = (char *)string_copy(arena, name).data;
    for (size_t i = 1; i <= MINIMUM(name.length, path.length); i++) {
        if (ascii_lower(result[name.length - i]) != ascii_lower(path.data[path.length - i]))
            break;
        result[name.length - i] = path.data[path.length - i];
    }
    return (String){ result, name.length };
}

static void refuse(Input *input, Arena *scratch, const char *reason)
{
    input->answer = ANSWER_REFUSED;
    input->value = string_copy(scratch, string_from(reason));
}

static void take_digest(DiskView *view, KnownInput *known, Arena *scratch, const char *path, const struct stat *status)
{
    DigestMemory *digests = view->settings.digests;
    pthread_mutex_lock(&view->lock);
    bool is_remembered = digest_memory_find(digests, status, &known->input.digest);
    pthread_mutex_unlock(&view->lock);
    if (is_remembered)
        return;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (!file_read(&known->arena, path, &known->contents)) {
        refuse(&known->input, scratch, strerror(errno));
        return;
    }
    known->input.digest = digest_of(known->contents);
    pthread_mutex_lock(&view->lock);
    digest_memory_add(digests, status, now, known->input.digest);
    pthread_mutex_unlock(&view->lock);
}

static void find_file(DiskView *view, KnownInput *known, Arena *scratch)
{
    Input *input = &known->input;
    String path = disk_view_path(view, scratch, input->name);
    struct stat status;
    if (stat(path.data, &status) != 0) {
        pthread_mutex_lock(&view->lock);
        Answer answer = disk_spellings_find(&view->spellings, path, &path);
        pthread_mutex_unlock(&view->lock);
        if (answer == ANSWER_REFUSED)
            refuse(input, scratch, path.data);
        if (answer != ANSWER_FOUND || stat(path.data, &status) != 0)
            return;
    }
    if (!S_ISREG(status.st_mode))
        return;
    input->answer = ANSWER_FOUND;
    input->value = respell(scratch, input->name, path);
    if (status.st_size > LARGEST_SOURCE)
        refuse(input, scratch, "it is larger than 256 MB");
    else if (access(path.data, R_OK) != 0)
        refuse(input, scratch, strerror(errno));
    else if (view->settings.digests)
        take_digest(view, known, scratch, path.data, &status);
}

static void find_answer(DiskView *view, KnownInput *known, Arena *scratch)
{
    Input *input = &known->input;
    const char *value = NULL;
    if (memchr(input->name.data, 0, input->name.length))
        return;
    if (input->kind == INPUT_FILE) {
        find_file(view, known, scratch);
    } else if (input->kind == INPUT_VARIABLE) {
        value = getenv(string_copy(scratch, input->name).data);
    } else if (input->kind == INPUT_PACKAGE && view->settings.packages) {
        pthread_mutex_lock(&view->lock);
        value = packages_find(view->settings.packages, input->name);
        pthread_mutex_unlock(&view->lock);
    }
    if (value) {
        input->answer = ANSWER_FOUND;
        input->value = string_from(value);
    }
}

/* Of two threads that look for one answer at once, the first to finish decides it. */
static const KnownInput *learn(DiskView *view, const Input *question, uint64_t key)
{
    Arena scratch = { 0 };
    KnownInput fresh = { .input = { .kind = question->kind, .name = question->name } };
    find_answer(view, &fresh, &scratch);
    pthread_mutex_lock(&view->lock);
    KnownInput *known = table_get(&view->known, key);
    if (known) {
        arena_release(&fresh.arena);
    } else {
        fresh.input = input_copy(&view->arena, &fresh.input);
        known = arena_copy(&view->arena, &fresh, sizeof fresh);
        table_put(&view->arena, &view->known, key, known);
    }
    pthread_mutex_unlock(&view->lock);
    arena_release(&scratch);
    return known;
}

static void answer(SourceView *sources, Input *input)
{
    DiskView *view = (DiskView *)sources;
    uint64_t key = input_key(input->kind, input->name);
    pthread_mutex_lock(&view->lock);
    const KnownInput *known = table_get(&view->known, key);
    pthread_mutex_unlock(&view->lock);
    *input = (known ? known : learn(view, input, key))->input;
}

static bool take_held_contents(DiskView *view, const Input *file, Arena *arena, Bytes *contents)
{
    pthread_mutex_lock(&view->lock);
    KnownInput *known = table_get(&view->known, input_key(file->kind, file->name));
    bool is_held = known && known->contents.data;
    if (is_held) {
        *contents = known->contents;
        known->contents = (Bytes){ 0 };
        arena_adopt(arena, &known->arena);
    }
    pthread_mutex_unlock(&view->lock);
    return is_held;
}

static bool read_source(SourceView *sources, const Input *file, Arena *arena, Bytes *contents)
{
    DiskView *view = (DiskView *)sources;
    if (take_held_contents(view, file, arena, contents))
        return true;
    if (file_read(arena, disk_view_path(view, arena, file->value).data, contents) &&
        (!view->settings.digests || digest_equal(digest_of(*contents), file->digest)))
        return true;
    view->saw_change = true;
    return false;
}

DiskView *disk_view_create(DiskViewSettings settings)
{
    Arena arena = { 0 };
    DiskView *view = ARENA_NEW(&arena, DiskView);
    view->sources = (SourceView){ answer, read_source };
    view->settings = settings;
    MountList *mounts = &view->settings.mounts;
    *mounts = (MountList){ 0 };
    VECTOR_EACH (mount, &settings.mounts)
        VECTOR_PUSH(&arena, mounts, *mount);
    if (settings.packages)
        VECTOR_PUSH(&arena, mounts, (Mount){ STRING(PACKAGES_MOUNT), packages_folder(settings.packages) });
    view->arena = arena;
    view->spellings.arena = &view->arena;
    pthread_mutex_init(&view->lock, NULL);
    return view;
}

void disk_view_destroy(DiskView *view)
{
    if (!view)
        return;
    for (uint32_t i = 0; i < view->known.capacity; i++) {
        KnownInput *known = view->known.entries[i].value;
        if (known)
            arena_release(&known->arena);
    }
    pthread_mutex_destroy(&view->lock);
    Arena arena = view->arena;
    arena_release(&arena);
}

SourceView *disk_view_sources(DiskView *view)
{
    return &view->sources;
}

bool disk_view_saw_change(const DiskView *view)
{
    return view->saw_change;
}
