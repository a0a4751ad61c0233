/* libraries.c: from the names that sources give libraries to their files. */
#include "core/link/dynamic.h"

/* The parts of the C library are known by their versioned names, since their plain ones are linker scripts. */
static const char *system_library(String stem)
{
    static const struct {
        const char *stem, *file;
    } versioned[] = { { "c", "libc.so.6" },         { "m", "libm.so.6" },      { "pthread", "libpthread.so.0" },
                      { "dl", "libdl.so.2" },       { "rt", "librt.so.1" },    { "util", "libutil.so.1" },
                      { "gcc_s", "libgcc_s.so.1" }, { "gcc", "libgcc_s.so.1" } };
    for (size_t i = 0; i < COUNT_OF(versioned); i++)
        if (string_equal(stem, string_from(versioned[i].stem)))
            return versioned[i].file;
    return NULL;
}

static bool take_suffix(String *name, String suffix)
{
    bool has_it = name->length >= suffix.length &&
                  string_equal(string_slice(*name, name->length - suffix.length, name->length), suffix);
    name->length -= has_it ? suffix.length : 0;
    return has_it;
}

/* Either file is empty if the name cannot mean it. */
typedef struct {
    String shared, archive;
} LibraryFiles;

static String with_slashes(Arena *arena, String path)
{
    char *text = (char *)string_copy(arena, path).data;
    for (char *slash = text; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return (String){ text, path.length };
}

static LibraryFiles library_files(Arena *arena, String written)
{
    String name = with_slashes(arena, written);
    String stem =
        name.length > 3 && string_starts_with(name, STRING("lib")) ? string_slice(name, 3, name.length) : name;
    bool is_static = take_suffix(&stem, STRING(".a")), is_shared = !is_static && take_suffix(&stem, STRING(".so"));
    if (memchr(name.data, '/', name.length))
        return is_static ? (LibraryFiles){ .archive = name } : (LibraryFiles){ .shared = name };
    if (!is_static && system_library(stem))
        return (LibraryFiles){ .shared = string_from(system_library(stem)) };
    String base = string_join(arena, STRING("lib"), stem);
    if (memmem(stem.data, stem.length, ".so.", 4))
        return (LibraryFiles){ .shared = base };
    return (LibraryFiles){ is_static ? STRING("") : string_join(arena, base, STRING(".so")),
                           is_shared ? STRING("") : string_join(arena, base, STRING(".a")) };
}

static bool take_archive(Image *image, LibraryFiles files)
{
    LinkArchives *archives = image->request->archives;
    Atom archive = { .text = files.archive };
    VECTOR_EACH (known, &image->archives)
        if (string_equal(known->text, files.archive))
            return true;
    if (!files.archive.length || !archives || !archives->find(archives, files.shared, files.archive, &archive.contents))
        return false;
    VECTOR_PUSH(image->arena, &image->archives, archive);
    image->has_new_archives = true;
    return true;
}

void image_need_library(Image *image, String name)
{
    void **seen = table_slot(image->arena, &image->library_names, name_of_bytes(name));
    if (*seen)
        return;
    *seen = image;
    LibraryFiles files = library_files(image->arena, name);
    if (take_archive(image, files))
        return;
    if (!files.shared.length) {
        image_error(image, "The library \"%.*s\" was not found; name its folder with -Fl",
                    STRING_ARGUMENTS(files.archive));
        return;
    }
    VECTOR_EACH (library, &image->libraries)
        if (string_equal(*library, files.shared))
            return;
    VECTOR_PUSH(image->arena, &image->libraries, files.shared);
}
