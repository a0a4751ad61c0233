#include "host/packages.h"

#include "core/base/table.h"
#include "core/build/path.h"
#include "host/files.h"

struct Packages {
    Arena *arena;
    String folder;
    bool is_indexed;
    Table units; /* of PackageUnit */
};

typedef struct {
    String source;
    int rank;
} PackageUnit;

enum { DEEPEST_FOLDER = 3 };

/* A folder with one of these names holds a unit's version for another system, a retired version, or no units at all. */
static const char *const foreign_folders[] = {
    "aix",       "amicommon", "amiga",    "android",  "aros",    "atari",   "beos",     "bsd",      "darwin",
    "dragonfly", "dummy",     "emx",      "examples", "freebsd", "gba",     "go32v2",   "haiku",    "java",
    "macos",     "morphos",   "msdos",    "nds",      "netbsd",  "netware", "netwlibc", "nativent", "old",
    "openbsd",   "os2",       "os2commn", "qnx",      "solaris", "symbian", "tests",    "watcom",   "wii",
    "win",       "win16",     "win32",    "win64",    "wince",
};

/* Packages for other systems, retired ones, and FPC's own editor. */
static const char *const foreign_packages[] = {
    "ami-extra", "amunits",   "arosunits", "cocoaint",   "httpd13",       "httpd20",       "ide",      "iosxlocale",
    "libgbafpc", "libndsfpc", "libogcfpc", "morphunits", "nvapi",         "objcrtl",       "os2units", "os4units",
    "palmunits", "tosunits",  "univint",   "winceunits", "winunits-base", "winunits-jedi",
};

static bool is_among(String name, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (string_equal(name, string_from(names[i])))
            return true;
    return false;
}

/* Of units with one name the most specific wins, then the FCL's, then the first in the alphabet. */
static int rank_of(String package, String folder)
{
    String name = path_base(folder);
    int specific = string_equal(name, STRING("linux")) ? 2 : string_equal(name, STRING("unix"));
    return specific * 2 + (string_starts_with(package, STRING("fcl-")) || string_starts_with(package, STRING("rtl-")));
}

static void add_unit(Packages *packages, String package, String folder, String file)
{
    Arena *arena = packages->arena;
    PackageUnit **known =
        (PackageUnit **)table_slot(arena, &packages->units, name_of_identifier(path_without_extension(file)));
    int rank = rank_of(package, folder);
    if (*known && (*known)->rank >= rank)
        return;
    PackageUnit unit = {
        string_format(arena, PACKAGES_MOUNT "/%.*s/%.*s", STRING_ARGUMENTS(folder), STRING_ARGUMENTS(file)), rank
    };
    *known = arena_copy(arena, &unit, sizeof unit);
}

static void index_folder(Packages *packages, Arena *scratch, String package, String folder, int depth)
{
    NameList names = folder_list(scratch, path_join(scratch, packages->folder, folder).data);
    VECTOR_EACH (name, &names) {
        String extension = path_extension(*name);
        if (string_equal(extension, STRING(".pp")) || string_equal(extension, STRING(".pas")))
            add_unit(packages, package, folder, *name);
        else if (!extension.length && depth < DEEPEST_FOLDER &&
                 !is_among(*name, foreign_folders, COUNT_OF(foreign_folders)))
            index_folder(packages, scratch, package, path_join(scratch, folder, *name), depth + 1);
    }
}

Packages *packages_open(Arena *arena, const char *folder)
{
    if (!*folder || !folder_exists(folder))
        return NULL;
    Packages *packages = ARENA_NEW(arena, Packages);
    packages->arena = arena;
    packages->folder = file_real_path(arena, folder);
    return packages;
}

String packages_folder(const Packages *packages)
{
    return packages->folder;
}

const char *packages_find(Packages *packages, String unit)
{
    if (!packages->is_indexed) {
        Arena scratch = { 0 };
        NameList names = folder_list(&scratch, packages->folder.data);
        VECTOR_EACH (package, &names)
            if (!is_among(*package, foreign_packages, COUNT_OF(foreign_packages)))
                index_folder(packages, &scratch, *package, path_join(&scratch, *package, STRING("src")), 0);
        arena_release(&scratch);
        packages->is_indexed = true;
    }
    const PackageUnit *found = table_get(&packages->units, name_of_identifier(unit));
    return found ? found->source.data : NULL;
}
