#include "core/build/inquiry.h"

#include <stdlib.h>
#include <time.h>

static String format_time(Arena *arena, String format, int64_t seconds)
{
    char text[64];
    struct tm parts = { 0 };
    gmtime_r(&(time_t){ seconds }, &parts);
    size_t length = strftime(text, sizeof text, string_copy(arena, format).data, &parts);
    return string_copy(arena, (String){ text, length });
}

Input request_answer(const BuildRequest *request, Arena *arena, InputKind kind, String name)
{
    Input input = { .kind = kind, .name = name };
    if (kind == INPUT_CLOCK) {
        input.answer = ANSWER_FOUND;
        input.value = format_time(arena, name, request->time);
    } else if (kind == INPUT_SYMBOL) {
        const Define *define = options_find_define(request->options, name);
        input.answer = !define ? ANSWER_MISSING : define->is_removed ? ANSWER_REFUSED : ANSWER_FOUND;
        if (define && define->value.data)
            input.value = string_join(arena, STRING(":="), define->value);
    } else {
        request->view->answer(request->view, &input);
    }
    return input;
}

void inquiry_add(Inquiry *inquiry, const Input *input)
{
    void **seen = table_slot(inquiry->arena, &inquiry->seen, input_key(input->kind, input->name));
    if (*seen)
        return;
    *seen = inquiry;
    VECTOR_PUSH(inquiry->arena, &inquiry->inputs, input_copy(inquiry->arena, input));
    inquiry->is_incomplete |= input->answer == ANSWER_UNKNOWN;
}

void inquiry_add_all(Inquiry *inquiry, const InputList *inputs)
{
    VECTOR_EACH (input, inputs)
        inquiry_add(inquiry, input);
}

static int compare_questions(const void *first, const void *second)
{
    const Input *a = first, *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : string_compare(a->name, b->name);
}

void inquiry_sort(Inquiry *inquiry)
{
    if (inquiry->inputs.count)
        qsort(inquiry->inputs.items, inquiry->inputs.count, sizeof(Input), compare_questions);
}

Input inquiry_ask(Inquiry *inquiry, const BuildRequest *request, InputKind kind, String name)
{
    Input input = request_answer(request, inquiry->arena, kind, name);
    inquiry_add(inquiry, &input);
    return input;
}

bool inputs_still_hold(const BuildRequest *request, Arena *scratch, const InputList *inputs)
{
    VECTOR_EACH (input, inputs) {
        Input now = request_answer(request, scratch, input->kind, input->name);
        if (!input_same_answer(&now, input))
            return false;
    }
    return true;
}

Digest inputs_key(Digest subject, const InputList *inputs)
{
    Digester digester;
    digester_start(&digester);
    digester_add_string(&digester, STRING("inputs"));
    digester_add_digest(&digester, subject);
    VECTOR_EACH (input, inputs) {
        digester_add_number(&digester, input->kind * ANSWER_COUNT + input->answer);
        digester_add_string(&digester, input->name);
        if (input->answer == ANSWER_MISSING)
            continue;
        digester_add_string(&digester, input->value);
        digester_add_digest(&digester, input->digest);
    }
    return digester_finish(&digester);
}
