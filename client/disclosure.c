#include "client/disclosure.h"

#include "core/backend/target.h"
#include "core/base/pool.h"
#include "core/build/path.h"
#include "host/files.h"
#include "host/protocol.h"

#include <pthread.h>
#include <unistd.h>

enum { LEAST_PARALLEL_QUESTIONS = 64 };

typedef struct {
    const Disclosure *disclosure;
    Input *inputs;
    pthread_mutex_t lock; /* guards the rest */
    Arena arena;
    Table real_folders;
} Answering;

static void add_root(Disclosure *disclosure, String folder)
{
    Arena *arena = disclosure->arena;
    String real = file_real_path(arena, string_copy(arena, folder).data);
    if (real.length)
        VECTOR_PUSH(arena, &disclosure->roots, real);
}

static void add_search_paths(Disclosure *disclosure, const StringList *paths)
{
    Arena *arena = disclosure->arena;
    const BuildOptions *options = &disclosure->session->invocation->options;
    for (uint32_t i = 0; i < options_target_count(options); i++) {
        VECTOR_EACH (path, paths) {
            String name = options_expand_macros(arena, &options_target(options, i)->machine, *path);
            add_root(disclosure, mounted_path(arena, &options->mounts, name));
        }
    }
}

String enclosing_checkout(Arena *arena, String folder)
{
    for (String top = folder; top.length > 1; top = path_folder(top))
        if (access(path_join(arena, top, STRING(".git")).data, F_OK) == 0)
            return top;
    return folder;
}

Disclosure disclosure_open(Session *session, Arena *arena)
{
    const Invocation *invocation = session->invocation;
    const BuildOptions *options = &invocation->options;
    Disclosure disclosure = { .session = session, .arena = arena, .starting_folder = file_real_path(arena, ".") };
    String folder = file_real_path(arena, mounted_path(arena, &options->mounts, path_folder(options->main)).data);
    disclosure.top = enclosing_checkout(arena, folder);
    if (folder.length)
        add_root(&disclosure, disclosure.top);
    for (PathKind kind = 0; kind < PATH_KIND_COUNT; kind++)
        add_search_paths(&disclosure, &options->paths[kind]);
    VECTOR_EACH (group, &options->groups)
        add_search_paths(&disclosure, &(*group)->paths[PATH_INCLUDES]);
    VECTOR_EACH (root, &invocation->roots)
        add_root(&disclosure, *root);
    disclosure_look_afresh(&disclosure);
    return disclosure;
}

static bool is_within_roots(const Disclosure *disclosure, String real)
{
    bool is_allowed = string_equal(path_folder(real), disclosure->starting_folder);
    VECTOR_EACH (root, &disclosure->roots)
        is_allowed |= path_is_within(real, *root);
    return is_allowed;
}

/* Files share their few folders, so a folder is resolved once. */
static String real_folder(Answering *answering, String folder)
{
    pthread_mutex_lock(&answering->lock);
    void **known = table_slot(&answering->arena, &answering->real_folders, name_of_bytes(folder));
    if (!*known) {
        String real = file_real_path(&answering->arena, string_copy(&answering->arena, folder).data);
        *known = arena_copy(&answering->arena, &real, sizeof real);
    }
    String real = *(const String *)*known;
    pthread_mutex_unlock(&answering->lock);
    return real;
}

static bool may_send(Answering *answering, String name)
{
    Arena arena = { 0 };
    String path = disk_view_path(answering->disclosure->session->view, &arena, name);
    struct stat status;
    bool is_plain = lstat(path.data, &status) == 0 && !S_ISLNK(status.st_mode);
    String real = is_plain ? path_join(&arena, real_folder(answering, path_folder(path)), path_base(path))
                           : file_real_path(&arena, path.data);
    bool is_allowed = is_within_roots(answering->disclosure, real);
    arena_release(&arena);
    return is_allowed;
}

static void answer_file(void *context, size_t index, uint32_t thread)
{
    (void)thread;
    Answering *answering = context;
    Input *input = &answering->inputs[index];
    SourceView *view = disk_view_sources(answering->disclosure->session->view);
    view->answer(view, input);
    if (input->answer == ANSWER_FOUND && !may_send(answering, input->value))
        *input = (Input){
            .kind = INPUT_FILE,
            .name = input->name,
            .answer = ANSWER_REFUSED,
            .value = STRING("it is outside the folders that may be sent to the daemon; allow its folder with --root"),
        };
}

/* Whether the text has `$I %NAME%` or `$INCLUDE %NAME%`. */
static bool names_variable(Bytes text, String name)
{
    for (string_split(&text, '$'); text.length; string_split(&text, '$')) {
        String rest = string_slice(text, 0, MINIMUM(text.length, name.length + 64));
        String word = string_trim(string_split(&rest, '%'));
        if ((string_equal_folded(word, STRING("i")) || string_equal_folded(word, STRING("include"))) &&
            string_equal_folded(string_split(&rest, '%'), name))
            return true;
    }
    return false;
}

static bool is_named_by_a_source(SourceView *view, const InputList *answers, String name)
{
    Arena arena = { 0 };
    bool is_named = false;
    VECTOR_EACH (file, answers) {
        Bytes text;
        is_named = is_named || (file->kind == INPUT_FILE && file->answer == ANSWER_FOUND &&
                                view->read(view, file, &arena, &text) && names_variable(text, name));
        arena_reset(&arena);
    }
    arena_release(&arena);
    return is_named;
}

static void answer_new_files(Disclosure *disclosure, const InputList *questions)
{
    InputList *files = &disclosure->files;
    uint32_t known = files->count;
    for (; disclosure->question_count < questions->count; disclosure->question_count++) {
        const Input *question = &questions->items[disclosure->question_count];
        if (question->kind == INPUT_FILE && is_client_question(question))
            VECTOR_PUSH(disclosure->arena, files, *question);
    }
    if (files->count == known)
        return;
    Pool *pool = files->count - known >= LEAST_PARALLEL_QUESTIONS ? disclosure->session->hashers : NULL;
    Answering answering = { disclosure, files->items + known, .lock = PTHREAD_MUTEX_INITIALIZER };
    pool_each(pool, files->count - known, answer_file, &answering);
    arena_release(&answering.arena);
}

void disclosure_look_afresh(Disclosure *disclosure)
{
    session_new_view(disclosure->session, true);
    disclosure->files.count = disclosure->question_count = 0;
}

InputList disclosure_answer(Disclosure *disclosure, Arena *arena, const InputList *questions)
{
    answer_new_files(disclosure, questions);
    InputList answers = { 0 };
    VECTOR_EACH (file, &disclosure->files)
        VECTOR_PUSH(arena, &answers, *file);
    SourceView *view = disk_view_sources(disclosure->session->view);
    VECTOR_EACH (question, questions) {
        if (question->kind == INPUT_VARIABLE && is_named_by_a_source(view, &answers, question->name)) {
            VECTOR_PUSH(arena, &answers, *question);
            view->answer(view, &VECTOR_LAST(&answers));
        }
    }
    return answers;
}
