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

const Machine *options_machine(const BuildOptions *options)
{
    return &options_target(options, 0)->machine;
}

void options_digest_path(const BuildOptions *options, PathKind kind, Digester *digester)
{
    digester_add_number(digester, options->paths[kind].count);
    VECTOR_EACH (folder, &options->paths[kind])
        digester_add_string(digester, *folder);
}

static void put_portable_flags(const BuildOptions *options, Arena *arena, StringList *flags)
{
    static const char *const path_flags[PATH_KIND_COUNT] = { "-Fu", "-Fi", "-Fo", "-Fl" };
    VECTOR_EACH (flag, &options->portable)
        VECTOR_PUSH(arena, flags, *flag);
    for (PathKind kind = 0; kind < PATH_KIND_COUNT; kind++)
        VECTOR_EACH (folder, &options->paths[kind])
            VECTOR_PUSH(arena, flags,
                        string_format(arena, "%s\"./%.*s\"", path_flags[kind], STRING_ARGUMENTS(*folder)));
}

StringList options_portable_flags(const BuildOptions *options, Arena *arena)
{
    StringList flags = { 0 };
    put_portable_flags(options, arena, &flags);
    VECTOR_EACH (group, &options->groups) {
        Buffer opening = { .arena = arena };
        buffer_print(&opening, "--group=");
        VECTOR_EACH (member, &(*group)->members)
            buffer_print(&opening, "\"./%.*s\";", STRING_ARGUMENTS(*member));
        if (!(*group)->members.count)
            continue;
        VECTOR_PUSH(arena, &flags, string_copy(arena, buffer_bytes(&opening)));
        put_portable_flags(*group, arena, &flags);
    }
    return flags;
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
