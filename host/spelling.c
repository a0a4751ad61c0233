#include "host/spelling.h"

#include "core/build/path.h"
#include "host/files.h"

typedef struct Spelling {
    String name;
    struct Spelling *next;
} Spelling;

typedef struct {
    Answer answer;
    String path; /* the real spelling, or the reason for a refusal */
    Spellings names;
} Folder;

void spellings_add(Arena *arena, Spellings *spellings, String name)
{
    Spelling *spelling = ARENA_NEW(arena, Spelling);
    void **first = table_slot(arena, &spellings->by_folded_name, name_of_identifier(name));
    *spelling = (Spelling){ name, *first };
    *first = spelling;
}

Answer spellings_find(Arena *arena, const Spellings *spellings, String name, String *result)
{
    const Spelling *first = table_get(&spellings->by_folded_name, name_of_identifier(name));
    if (!first)
        return ANSWER_MISSING;
    for (const Spelling *spelling = first; spelling; spelling = spelling->next) {
        if (string_equal(spelling->name, name) || !first->next) {
            *result = spelling->name;
            return ANSWER_FOUND;
        }
    }
    *result = string_format(arena, "both \"%.*s\" and \"%.*s\" match it, and differ only in case",
                            STRING_ARGUMENTS(first->next->name), STRING_ARGUMENTS(first->name));
    return ANSWER_REFUSED;
}

static const Folder *find_folder(DiskSpellings *disk, String path)
{
    uint64_t key = input_key(INPUT_FILE, path);
    Folder *folder = table_get(&disk->folders, key);
    if (folder)
        return folder;
    folder = ARENA_NEW(disk->arena, Folder);
    folder->path = string_copy(disk->arena, path);
    bool is_top = path_folder(path).length == path.length;
    folder->answer =
        is_top || folder_exists(folder->path.data) ? ANSWER_FOUND : disk_spellings_find(disk, path, &folder->path);
    if (folder->answer == ANSWER_FOUND) {
        NameList names = folder_list(disk->arena, folder->path.data);
        VECTOR_EACH (name, &names)
            spellings_add(disk->arena, &folder->names, *name);
    }
    table_put(disk->arena, &disk->folders, key, folder);
    return folder;
}

Answer disk_spellings_find(DiskSpellings *disk, String path, String *result)
{
    const Folder *folder = find_folder(disk, path_folder(path));
    if (folder->answer == ANSWER_REFUSED)
        *result = folder->path;
    if (folder->answer != ANSWER_FOUND)
        return folder->answer;
    String base = path_base(path);
    Answer answer =
        string_equal(base, STRING("..")) ? ANSWER_FOUND : spellings_find(disk->arena, &folder->names, base, &base);
    if (answer == ANSWER_FOUND)
        *result = path_join(disk->arena, folder->path, base);
    else if (answer == ANSWER_REFUSED)
        *result = base;
    return answer;
}
