#include "core/build/state.h"

static Fact fact_of_input(Arena *arena, const Input *input)
{
    static const char *const forms[INPUT_KIND_COUNT] = {
        [INPUT_FILE] = "the file ",   [INPUT_VARIABLE] = "the variable ", [INPUT_PACKAGE] = "the package unit ",
        [INPUT_CLOCK] = "the clock ", [INPUT_SYMBOL] = "the symbol ",
    };
    Name state = name_combine(name_of_bytes(input->value), input->answer);
    return (Fact){ string_join(arena, string_from(forms[input->kind]), input->name),
                   name_combine(state, name_of_bytes((Bytes){ (const char *)input->digest.bytes, DIGEST_SIZE })) };
}

Bytes explain_facts(const Node *node, Arena *arena)
{
    Buffer facts = { .arena = arena };
    Input file = node->file;
    file.name = file.value;
    record_put_fact(&facts, fact_of_input(arena, &file));
    VECTOR_EACH (input, &node->parsed->inquiry.inputs)
        record_put_fact(&facts, fact_of_input(arena, input));
    for (UsesClause clause = USES_INTERFACE; clause < USES_COUNT; clause++) {
        VECTOR_EACH (used, &node->uses[clause]) {
            Bytes closure = { (const char *)(*used)->closure.bytes, DIGEST_SIZE };
            record_put_fact(&facts, (Fact){ string_join(arena, STRING("the interface of "), (*used)->name),
                                            name_of_bytes(closure) });
        }
    }
    return buffer_bytes(&facts);
}

String explain_compilation(const Node *node, const UnitRecord *previous, Arena *arena)
{
    if (!node->build->request->store)
        return STRING("the cache is off");
    if (!previous)
        return STRING("it has not been built with these options before");
    /* Questions come in one order up to the first answer that differs. */
    Facts before = record_read_facts(arena, previous), now = record_read_facts(arena, node->record);
    for (uint32_t i = 0; i < MINIMUM(before.count, now.count); i++)
        if (before.items[i].state != now.items[i].state)
            return string_join(arena, now.items[i].subject, STRING(" changed"));
    VECTOR_EACH (body, &previous->consulted_bodies)
        if (!reuse_body_holds(node, previous, body))
            return string_format(arena, "an inline or generic routine of %.*s changed",
                                 STRING_ARGUMENTS(previous->consulted_units.items[body->unit].name));
    return STRING("its stored result was incomplete");
}
