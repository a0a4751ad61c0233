#include "core/build/view.h"

#include "core/base/name.h"

uint64_t input_key(InputKind kind, String name)
{
    return name_combine(name_of_bytes(name), kind);
}

bool input_same_answer(const Input *a, const Input *b)
{
    return a->answer == b->answer && string_equal(a->value, b->value) && digest_equal(a->digest, b->digest);
}

Input input_copy(Arena *arena, const Input *input)
{
    Input copy = *input;
    copy.name = string_copy(arena, input->name);
    copy.value = string_copy(arena, input->value);
    return copy;
}
