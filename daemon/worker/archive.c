/* An archive is read into a tree in memory, never onto the disk. Links are followed only within that tree. */
#include "core/base/buffer.h"
#include "core/build/path.h"
#include "daemon/worker/worker.h"
#include "host/spelling.h"

#include <archive.h>
#include <archive_entry.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>

enum { DEEPEST_PATH = 64, MOST_LINKS = 40, LONGEST_PATH = 4096 };

typedef struct Entry {
    enum { ENTRY_FOLDER, ENTRY_FILE, ENTRY_LINK } kind;
    String name;
    struct Entry *parent;
    Table children;
    Spellings spellings;
    Bytes contents; /* of a link: where it leads */
    bool has_digest;
    Digest digest;
} Entry;

typedef struct {
    SourceView view;
    FlagFiles files;
    pthread_mutex_t lock; /* guards the arena and the digests */
    Arena *arena;
    Entry root;
    Table variables; /* of String */
    uint64_t entry_count, unpacked_size;
} Tree;

typedef struct {
    Tree *tree;
    uint32_t links;
    String refusal;
} Walk;

/* Writes the real spelling over `spelling`, which is a copy of `path`, or NULL. */
static Entry *walk_to(Walk *walk, Entry *entry, String path, char *spelling)
{
    if (path_is_absolute(path))
        return NULL;
    for (String rest = path; entry && rest.length;) {
        String part = string_split(&rest, '/'), real;
        if (entry->kind != ENTRY_FOLDER)
            return NULL;
        if (!part.length || string_equal(part, STRING(".")) || string_equal(part, STRING(".."))) {
            entry = part.length == 2 ? entry->parent : entry;
            continue;
        }
        Answer answer = spellings_find(walk->tree->arena, &entry->spellings, part, &real);
        if (answer == ANSWER_REFUSED)
            walk->refusal = real;
        if (answer != ANSWER_FOUND)
            return NULL;
        if (spelling)
            memcpy(spelling + (part.data - path.data), real.data, part.length);
        entry = table_get(&entry->children, name_of_bytes(real));
        if (entry->kind == ENTRY_LINK)
            entry = ++walk->links > MOST_LINKS ? NULL : walk_to(walk, entry->parent, entry->contents, NULL);
    }
    return entry;
}

static Entry *find_file(Walk *walk, String path, char *spelling)
{
    Entry *entry = walk_to(walk, &walk->tree->root, path, spelling);
    return entry && entry->kind == ENTRY_FILE ? entry : NULL;
}

static Digest digest_of_entry(Tree *tree, Entry *file)
{
    pthread_mutex_lock(&tree->lock);
    bool is_known = file->has_digest;
    Digest digest = file->digest;
    pthread_mutex_unlock(&tree->lock);
    if (is_known)
        return digest;
    digest = digest_of(file->contents);
    pthread_mutex_lock(&tree->lock);
    file->digest = digest;
    file->has_digest = true;
    pthread_mutex_unlock(&tree->lock);
    return digest;
}

static void answer(SourceView *view, Input *input)
{
    Tree *tree = (Tree *)view;
    *input = (Input){ .kind = input->kind, .name = input->name };
    if (input->kind == INPUT_VARIABLE) {
        const String *value = table_get(&tree->variables, input_key(input->kind, input->name));
        input->answer = value ? ANSWER_FOUND : ANSWER_MISSING;
        input->value = value ? *value : STRING("");
        return;
    }
    Walk walk = { .tree = tree };
    pthread_mutex_lock(&tree->lock);
    String spelling = string_copy(tree->arena, input->name);
    Entry *file = find_file(&walk, input->name, (char *)spelling.data);
    pthread_mutex_unlock(&tree->lock);
    input->answer = file ? ANSWER_FOUND : walk.refusal.length ? ANSWER_REFUSED : ANSWER_MISSING;
    input->value = file ? spelling : walk.refusal;
    if (file)
        input->digest = digest_of_entry(tree, file);
}

static bool copy_file(Tree *tree, String path, Arena *arena, Bytes *contents)
{
    pthread_mutex_lock(&tree->lock);
    const Entry *file = find_file(&(Walk){ .tree = tree }, path, NULL);
    pthread_mutex_unlock(&tree->lock);
    if (file)
        *contents = string_copy(arena, file->contents);
    return file != NULL;
}

static bool read_source(SourceView *view, const Input *file, Arena *arena, Bytes *contents)
{
    return copy_file((Tree *)view, file->value, arena, contents);
}

static Tree *tree_of(FlagFiles *files)
{
    return (Tree *)((char *)files - offsetof(Tree, files));
}

static bool read_flags(FlagFiles *files, Arena *arena, String path, Bytes *contents)
{
    return copy_file(tree_of(files), path_clean(arena, path), arena, contents);
}

static int compare_names(const void *a, const void *b)
{
    return string_compare(*(const String *)a, *(const String *)b);
}

static StringList list_folders(FlagFiles *files, Arena *arena, String path)
{
    Tree *tree = tree_of(files);
    StringList names = { 0 };
    Entry *folder = walk_to(&(Walk){ .tree = tree }, &tree->root, path, NULL);
    for (uint32_t i = 0; folder && i < folder->children.capacity; i++) {
        const Entry *child = folder->children.entries[i].value;
        const Entry *target = child ? walk_to(&(Walk){ .tree = tree }, folder, child->name, NULL) : NULL;
        if (target && target->kind == ENTRY_FOLDER)
            VECTOR_PUSH(arena, &names, child->name);
    }
    if (names.count)
        qsort(names.items, names.count, sizeof(String), compare_names);
    return names;
}

/* Returns NULL if the path is too deep, or passes through something that is not a folder. */
static Entry *add_entry(Tree *tree, String path)
{
    Entry *entry = &tree->root;
    for (uint32_t depth = 0; path.length; depth++) {
        if (depth == DEEPEST_PATH || entry->kind != ENTRY_FOLDER)
            return NULL;
        String name = string_split(&path, '/');
        void **child = table_slot(tree->arena, &entry->children, name_of_bytes(name));
        if (!*child) {
            *child = arena_copy(tree->arena, &(Entry){ .name = name, .parent = entry }, sizeof(Entry));
            spellings_add(tree->arena, &entry->spellings, name);
            tree->entry_count++;
        }
        entry = *child;
    }
    return entry;
}

static bool refuse_archive(Service *service, struct archive *archive)
{
    const char *reason = archive_error_string(archive);
    return reply_with_error(service, 400, "bad_archive",
                            "The body is not a sound tar archive (plain, gzip or zstd): %s",
                            reason ? reason : "it ends too early");
}

static bool read_contents(Service *service, struct archive *archive, struct archive_entry *header, Entry *entry)
{
    Tree *tree = (Tree *)service->sources;
    const char *symbolic = archive_entry_symlink(header), *hard = archive_entry_hardlink(header);
    const Entry *original =
        hard ? find_file(&(Walk){ .tree = tree }, path_clean(tree->arena, string_from(hard)), NULL) : NULL;
    if (symbolic || original) {
        entry->kind = symbolic ? ENTRY_LINK : ENTRY_FILE;
        entry->contents = symbolic ? string_copy(tree->arena, string_from(symbolic)) : original->contents;
    } else if (archive_entry_filetype(header) == AE_IFREG) {
        size_t size = (size_t)archive_entry_size(header);
        char *data = arena_take(tree->arena, size);
        entry->kind = ENTRY_FILE;
        entry->contents = (Bytes){ data, size };
        if (size && archive_read_data(archive, data, size) != (la_ssize_t)size)
            return refuse_archive(service, archive);
    }
    return true;
}

static bool take_entry(Service *service, struct archive *archive, struct archive_entry *header)
{
    const Config *config = service->worker->config;
    Tree *tree = (Tree *)service->sources;
    const char *written = archive_entry_pathname(header);
    if (!written || strlen(written) > LONGEST_PATH)
        return reply_with_error(service, 400, "bad_archive", "A name in the archive is unreadable or too long");
    String path = path_collapse(tree->arena, string_from(written));
    if (path_escapes(path))
        return reply_with_error(service, 400, "bad_archive", "\"%s\" lies outside the archive's top", written);
    uint64_t known = tree->entry_count, size = (uint64_t)archive_entry_size(header);
    Entry *entry = add_entry(tree, path);
    if (!entry)
        return reply_with_error(service, 400, "bad_archive", "\"%s\" is below a file, or more than %d folders deep",
                                written, DEEPEST_PATH);
    tree->entry_count += tree->entry_count == known; /* a repeated name counts too */
    if (tree->entry_count > config->most_files)
        return reply_with_error(service, 413, "too_many_files", "The archive has more than %" PRIu64 " files",
                                config->most_files);
    if (size > config->largest_unpacked || (tree->unpacked_size += size) > config->largest_unpacked)
        return reply_with_error(service, 413, "unpacked_too_large",
                                "The archive unpacks to more than %" PRIu64 " bytes", config->largest_unpacked);
    return entry == &tree->root || read_contents(service, archive, header, entry);
}

static bool unpack(Service *service)
{
    struct archive *archive = archive_read_new();
    archive_read_support_format_tar(archive);
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_zstd(archive);
    int state = archive_read_open_memory(archive, service->body.data, service->body.length);
    bool is_sound = true;
    for (struct archive_entry *header; is_sound && state >= ARCHIVE_WARN;) {
        state = archive_read_next_header(archive, &header);
        if (state != ARCHIVE_OK && state != ARCHIVE_WARN)
            break;
        is_sound = take_entry(service, archive, header);
    }
    is_sound = is_sound && (state == ARCHIVE_EOF || refuse_archive(service, archive));
    archive_read_free(archive);
    return is_sound;
}

static bool take_parameter(Service *service, String name, String value)
{
    BuildOptions *options = &service->options;
    Tree *tree = (Tree *)service->sources;
    uint64_t seconds;
    if (string_equal(name, STRING("main")))
        return options_set_main(options, value);
    if (string_equal(name, STRING("target")))
        return options_add_targets(options, value);
    if (string_equal(name, STRING("flag")))
        return options_add(options, value);
    if (string_equal(name, STRING("env"))) {
        uint64_t key = input_key(INPUT_VARIABLE, string_split(&value, '='));
        table_put(tree->arena, &tree->variables, key, arena_copy(tree->arena, &value, sizeof value));
    } else if (string_equal(name, STRING("source_date_epoch"))) {
        if (!string_to_number(value, &seconds) || seconds > UINT32_MAX)
            return options_refuse(options, "source_date_epoch is not a number of seconds");
        service->time = (int64_t)seconds;
    } else if (string_equal(name, STRING("require_version"))) {
        service->required_version = value;
    } else if (!string_equal(name, STRING("wait"))) {
        return options_refuse(options, "There is no parameter \"%.*s\"", STRING_ARGUMENTS(name));
    }
    return true;
}

bool archive_open(Service *service)
{
    Tree *tree = ARENA_NEW(&service->arena, Tree);
    *tree = (Tree){
        { answer, read_source }, { read_flags, list_folders }, PTHREAD_MUTEX_INITIALIZER, .arena = &service->arena
    };
    service->sources = &tree->view;
    if (!unpack(service))
        return false;
    service->options = options_default(&service->arena, &tree->files);
    for (Reader query = reader_open(service->query); reader_left(&query) && !query.failed;) {
        String name = reader_string(&query);
        if (!take_parameter(service, name, reader_string(&query)))
            return reply_with_error(service, 400, "bad_option", "%s", service->options.error.data);
    }
    return true;
}
