/* A routine as its declaration and its implementation together make it. */
#include "core/pascal/model/symbol.h"

const Definition *routine_definition(const Routine *routine)
{
    return routine->pattern ? routine->pattern->definition : routine->definition;
}

uint32_t routine_flags(const Routine *routine)
{
    const Definition *definition = routine_definition(routine);
    return routine->flags | (definition ? definition->flags : 0);
}

String routine_link_text(const Routine *routine)
{
    if (!(routine_flags(routine) & (ROUTINE_IS_EXTERNAL | ROUTINE_IS_PUBLIC)))
        return (String){ 0 };
    const Definition *definition = routine_definition(routine);
    return definition && definition->link_text.length ? definition->link_text : routine->link_text;
}

Name routine_link(const Routine *routine)
{
    String text = routine_link_text(routine);
    return text.length ? name_of_bytes(text) : routine->link;
}

Convention routine_convention(const Routine *routine)
{
    const Definition *definition = routine_definition(routine);
    return (definition ? definition->signature : routine->signature)->convention;
}
