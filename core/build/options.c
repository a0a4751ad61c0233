#include "core/build/options.h"

#include "core/backend/target.h"
#include "core/base/buffer.h"

BuildOptions options_default(Arena *arena, FlagFiles *files)
{
    return (BuildOptions){
        .arena = arena,
        .files = files,
        .pascal = pascal_options_default(),
        .shown = 1U << SEVERITY_WARNING,
    };
}

bool options_refuse(BuildOptions *options, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    options->error = string_format_list(options->arena, format, arguments);
    va_end(arguments);
    return false;
}

static bool add_target(BuildOptions *options, String name)
{
    const Target *target = target_find(name);
    if (!target) {
        Buffer known = { .arena = options->arena };
        for (const Target *const *each = targets; *each; each++)
            buffer_print(&known, "%s%s", each == targets ? "" : ", ", (*each)->machine.name);
        return options_refuse(options, "Unknown target \"%.*s\"; the targets are %.*s", STRING_ARGUMENTS(name),
                              STRING_ARGUMENTS(buffer_bytes(&known)));
    }
    VECTOR_EACH (earlier, &options->targets)
        if (*earlier == target)
            return true;
    VECTOR_PUSH(options->arena, &options->targets, target);
    return true;
}

bool options_add_targets(BuildOptions *options, String names)
{
    do {
        if (!add_target(options, string_split(&names, ',')))
            return false;
    } while (names.length);
    return true;
}

uint32_t options_target_count(const BuildOptions *options)
{
    return MAXIMUM(options->targets.count, 1);
}

const Target *options_target(const BuildOptions *options, uint32_t index)
{
    return options->targets.count ? options->targets.items[index] : targets[0];
}

const Define *options_find_define(const BuildOptions *options, String name)
{
    for (uint32_t i = options->defines.count; i--;)
        if (string_equal_folded(options->defines.items[i].name, name))
            return &options->defines.items[i];
    return NULL;
}

bool options_show(const BuildOptions *options, const Diagnostic *diagnostic)
{
    if (diagnostic->severity >= SEVERITY_ERROR)
        return true;
    VECTOR_EACH (code, &options->muted)
        if (*code == diagnostic->code)
            return false;
    return options->shown >> diagnostic->severity & 1;
}

String options_expand_macros(Arena *arena, const Machine *machine, String text)
{
    const struct {
        String name;
        const char *value;
    } macros[] = {
        { STRING("$fpctarget"), string_format(arena, "%s-%s", machine->cpu, machine->system).data },
        { STRING("$fpccpu"), machine->cpu },
        { STRING("$fpcos"), machine->system },
        { STRING("$fpcversion"), FPC_VERSION },
        { STRING("$fpcfullversion"), FPC_VERSION },
    };
    Buffer result = { .arena = arena };
    for (size_t at = 0; at < text.length;) {
        String taken = string_slice(text, at, at + 1), put = taken;
        for (size_t i = 0; i < COUNT_OF(macros); i++) {
            String ahead = string_slice(text, at, MINIMUM(at + macros[i].name.length, text.length));
            if (string_equal_folded(ahead, macros[i].name)) {
                taken = ahead;
                put = string_from(macros[i].value);
            }
        }
        buffer_put_bytes(&result, put);
        at += taken.length;
    }
    return string_copy(arena, buffer_bytes(&result));
}
