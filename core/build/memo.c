#include "core/build/memo.h"

#include "core/base/buffer.h"

enum { MOST_LISTS = 8, LEAST_PARALLEL_QUESTIONS = 200 };

typedef struct {
    SourceView *view;
    Input *inputs;
} Prefetch;

static bool read_questions(Arena *arena, Bytes list, InputList *inputs)
{
    Reader reader = reader_open(list);
    while (reader_left(&reader) && !reader.failed) {
        uint64_t kind = reader_number(&reader);
        reader.failed |= kind >= INPUT_KIND_COUNT;
        VECTOR_PUSH(arena, inputs, (Input){ .kind = (InputKind)kind, .name = reader_string(&reader) });
    }
    return !reader.failed;
}

static void prefetch(void *context, size_t index, uint32_t thread)
{
    (void)thread;
    Prefetch *files = context;
    Input input = files->inputs[index];
    if (input.kind == INPUT_FILE)
        files->view->answer(files->view, &input);
}

static bool answer_all(const BuildRequest *request, Pool *pool, Arena *arena, InputList *inputs)
{
    if (pool && inputs->count >= LEAST_PARALLEL_QUESTIONS)
        pool_each(pool, inputs->count, prefetch, &(Prefetch){ request->view, inputs->items });
    VECTOR_EACH (input, inputs) {
        *input = request_answer(request, arena, input->kind, input->name);
        if (input->answer == ANSWER_UNKNOWN)
            return false;
    }
    return true;
}

static Reader open_lists(Store *store, Arena *arena, Digest subject)
{
    Bytes lists;
    return reader_open(store->get(store, subject, arena, &lists) ? lists : STRING(""));
}

bool memo_find(const BuildRequest *request, Pool *pool, Arena *arena, Digest subject, Memo *memo)
{
    for (Reader lists = open_lists(request->store, arena, subject); reader_left(&lists) && !lists.failed;) {
        *memo = (Memo){ 0 };
        if (!read_questions(arena, reader_string(&lists), &memo->inputs) ||
            !answer_all(request, pool, arena, &memo->inputs))
            continue;
        memo->key = inputs_key(subject, &memo->inputs);
        if (request->store->get(request->store, memo->key, arena, &memo->value))
            return true;
    }
    return false;
}

Digest memo_keep(const BuildRequest *request, Arena *arena, Digest subject, const InputList *inputs, Bytes value,
                 StoreEntries *entries)
{
    Digest key = inputs_key(subject, inputs);
    VECTOR_PUSH(arena, entries, (StoreEntry){ key, value });
    Buffer questions = { .arena = arena }, lists = { .arena = arena };
    VECTOR_EACH (input, inputs) {
        buffer_put_number(&questions, input->kind);
        buffer_put_string(&questions, input->name);
    }
    buffer_put_string(&lists, buffer_bytes(&questions));
    Reader older = open_lists(request->store, arena, subject);
    for (uint32_t count = 1; count < MOST_LISTS && reader_left(&older) && !older.failed; count++) {
        Bytes list = reader_string(&older);
        if (!string_equal(list, buffer_bytes(&questions)))
            buffer_put_string(&lists, list);
    }
    VECTOR_PUSH(arena, entries, (StoreEntry){ subject, buffer_bytes(&lists) });
    return key;
}
