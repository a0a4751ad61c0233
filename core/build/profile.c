/* Which options each unit is compiled with. */
#include "core/backend/target.h"
#include "core/build/path.h"
#include "core/build/state.h"

static void digest_defines(Digester *digester, const BuildOptions *flags)
{
    VECTOR_EACH (define, &flags->defines) {
        digester_add_string(digester, define->name);
        digester_add_string(digester, define->value);
        digester_add_number(digester, define->is_removed | (define->value.data != NULL) << 1);
    }
}

static Profile make_profile(const Build *build, Origin origin, PascalOptions options, const BuildOptions *flags)
{
    const BuildOptions *whole = build->request->options;
    options.target = build->target;
    options.machine = &build->target->machine;
    options.position_independent = build->is_position_independent;
    options.verify = whole->pascal.verify;
    options.is_runtime = origin == ORIGIN_RUNTIME;
    options.reports_unused = flags && (whole->shown & (1U << SEVERITY_NOTE | 1U << SEVERITY_HINT) ||
                                       switches_have(&options.switches, SWITCH_NOTES_ARE_ERRORS) ||
                                       switches_have(&options.switches, SWITCH_HINTS_ARE_ERRORS));
    Digester digester;
    digester_start(&digester);
    digester_add_digest(&digester, build->request->compiler);
    digester_add_number(&digester, origin);
    pascal_options_digest(&options, &digester);
    if (flags) {
        digester_add_number(&digester, flags == whole);
        /* Of the build's own symbols a unit depends only on those that it tests. A group's rarely change. */
        if (flags != whole)
            digest_defines(&digester, flags);
        options_digest_path(flags, PATH_INCLUDES, &digester);
        options_digest_path(whole, PATH_OBJECTS, &digester);
        options_digest_path(whole, PATH_LIBRARIES, &digester);
    }
    return (Profile){ options, flags, .digest = digester_finish(&digester) };
}

/* The run-time library takes nothing from the user's flags, and the packages only how code is generated. */
void profiles_prepare(Build *build)
{
    const BuildOptions *whole = build->request->options;
    PascalOptions package = pascal_options_default();
    package.optimization = whole->pascal.optimization;
    package.debug_info = whole->pascal.debug_info;
    build->profiles = ARENA_ARRAY(build->arena, Profile, ORIGIN_COUNT + whole->groups.count);
    build->profiles[ORIGIN_PROJECT] = make_profile(build, ORIGIN_PROJECT, whole->pascal, whole);
    build->profiles[ORIGIN_PACKAGE] = make_profile(build, ORIGIN_PACKAGE, package, NULL);
    build->profiles[ORIGIN_RUNTIME] = make_profile(build, ORIGIN_RUNTIME, pascal_options_default(), NULL);
    for (uint32_t i = 0; i < whole->groups.count; i++) {
        const BuildOptions *group = whole->groups.items[i];
        PascalOptions options = group->pascal;
        options.debug_info = whole->pascal.debug_info;
        options.dump_ir = whole->pascal.dump_ir;
        Profile *profile = &build->profiles[ORIGIN_COUNT + i];
        *profile = make_profile(build, ORIGIN_PROJECT, options, group);
        VECTOR_EACH (member, &group->members)
            VECTOR_PUSH(
                build->arena, &profile->members,
                path_collapse(build->arena, options_expand_macros(build->arena, &build->target->machine, *member)));
    }
}

/* The group that has this source or folder, or NULL. A source may be spelt in another case than its flag. */
static const Profile *find_group(Node *node, String path)
{
    const Build *build = node->build;
    const BuildOptions *whole = build->request->options;
    for (uint32_t i = 0; i < whole->groups.count; i++)
        VECTOR_EACH (member, &build->profiles[ORIGIN_COUNT + i].members)
            if (string_equal_folded(*member, path))
                return &build->profiles[ORIGIN_COUNT + i];
    return NULL;
}

const Profile *profile_of(Node *node)
{
    const Build *build = node->build;
    const Profile *group = NULL;
    if (build->request->options->groups.count && node->origin == ORIGIN_PROJECT && node != build->main) {
        String file = path_collapse(&node->arena, node->file.value);
        group = find_group(node, file);
        group = group ? group : find_group(node, path_folder(file));
    }
    return group ? group : &build->profiles[node->origin];
}

void profiles_digest(const Build *build, Digester *digester)
{
    const BuildOptions *whole = build->request->options;
    digester_add_digest(digester, build->profiles[ORIGIN_PROJECT].digest);
    digester_add_number(digester, whole->groups.count);
    for (uint32_t i = 0; i < whole->groups.count; i++) {
        digester_add_digest(digester, build->profiles[ORIGIN_COUNT + i].digest);
        digester_add_number(digester, whole->groups.items[i]->members.count);
        VECTOR_EACH (member, &whole->groups.items[i]->members)
            digester_add_string(digester, *member);
    }
}
