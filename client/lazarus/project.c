#include "client/invocation.h"
#include "client/lazarus/state.h"
#include "core/base/buffer.h"
#include "core/build/path.h"

#include <stdlib.h>

enum { MOST_PACKAGES = 1000 };

/* XML reads a line end in an attribute as a space. Lazarus keeps it, and in a script it ends a comment. */
static Bytes protect_script_lines(Arena *arena, Bytes document)
{
    const String opening = STRING("<Conditionals Value=\"");
    Buffer result = { .arena = arena };
    for (const char *found; (found = memmem(document.data, document.length, opening.data, opening.length));) {
        size_t at = (size_t)(found - document.data) + opening.length;
        buffer_put_bytes(&result, string_slice(document, 0, at));
        for (; at < document.length && document.data[at] != '"'; at++)
            buffer_put_bytes(&result,
                             strchr("\r\n", document.data[at]) ? STRING("&#10;") : string_slice(document, at, at + 1));
        document = string_slice(document, at, document.length);
    }
    buffer_put_bytes(&result, document);
    return buffer_bytes(&result);
}

static const XmlElement *read_document(Lazarus *lazarus, String path)
{
    BuildOptions *options = lazarus->options;
    Bytes contents;
    String problem = STRING("no such readable file");
    const XmlElement *root = options->files->read(options->files, options->arena, path, &contents)
                                 ? xml_parse(options->arena, protect_script_lines(options->arena, contents), &problem)
                                 : NULL;
    if (!root)
        options_refuse(options, "cannot read %.*s: %.*s", STRING_ARGUMENTS(path), STRING_ARGUMENTS(problem));
    return root;
}

Part *find_part(const Lazarus *lazarus, String name)
{
    VECTOR_EACH (part, &lazarus->parts)
        if (string_equal_folded((*part)->name, name))
            return *part;
    return NULL;
}

static Part *add_part(Lazarus *lazarus, Part part)
{
    part.file = path_clean(lazarus->arena, part.file);
    VECTOR_PUSH(lazarus->arena, &lazarus->parts, arena_copy(lazarus->arena, &part, sizeof part));
    return VECTOR_LAST(&lazarus->parts);
}

static bool read_required(Lazarus *lazarus, Part *user, const XmlElement *list);

static bool read_package(Lazarus *lazarus, Part *user, const XmlElement *requirement)
{
    String name = value_at(requirement, "PackageName"), file;
    bool is_direct = user == lazarus->parts.items[0];
    if (string_equal_folded(name, STRING("LCL")) || string_equal_folded(name, STRING("LCLBase")))
        return options_refuse(lazarus->options, "%s needs the LCL%s%s, and pxx builds only programs without it",
                              lazarus->request->file.data, is_direct ? "" : " for the package ",
                              is_direct ? "" : user->name.data);
    if (lazarus->parts.count > MOST_PACKAGES)
        return options_refuse(lazarus->options, "a project can have at most %d packages", MOST_PACKAGES);
    const XmlElement *root = locate_package(lazarus, user, requirement, &file) ? read_document(lazarus, file) : NULL;
    if (!root)
        return false;
    const XmlElement *top = xml_find(root, "Package");
    if (!top->name.length)
        return options_refuse(lazarus->options, "%s is not a Lazarus package", file.data);
    if (value_is(top, "Type", "DesignTime"))
        return true;
    Part *package = add_part(lazarus, (Part){ name, file, top, .compiler = xml_find(top, "CompilerOptions") });
    return read_required(lazarus, package, xml_find(top, "RequiredPkgs"));
}

static bool read_required(Lazarus *lazarus, Part *user, const XmlElement *list)
{
    VECTOR_EACH (requirement, &list->children) {
        String name = value_at(*requirement, "PackageName");
        /* These are FPC's own packages, which every build has. Lazarus adds a unit with which others register. */
        bool has_registration = lazarus->lazarus_folder.length && user != lazarus->parts.items[0];
        if (!name.length || (string_equal_folded(name, STRING("FCL")) && !has_registration) ||
            value_is(*requirement, "DependencyType", "FPMake"))
            continue;
        if (!find_part(lazarus, name) && !read_package(lazarus, user, *requirement))
            return false;
        if (find_part(lazarus, name))
            VECTOR_PUSH(lazarus->arena, &user->required, find_part(lazarus, name));
    }
    return true;
}

/* The first mode is the default one, and keeps its options at the top of the file. Old files have no modes. */
static bool choose_mode(Lazarus *lazarus, Part *project, const XmlElement **chosen)
{
    const XmlElement *modes = xml_find(project->top, "BuildModes");
    String wanted = lazarus->request->build_mode, known = STRING("");
    VECTOR_EACH (mode, &modes->children) {
        String name = xml_attribute(*mode, "Name");
        if (name.length && (!wanted.length || string_equal_folded(name, wanted))) {
            lazarus->mode = name;
            *chosen = *mode;
            if (known.length)
                project->compiler = xml_find(*mode, "CompilerOptions");
            return true;
        }
        if (name.length)
            known = string_format(lazarus->arena, "%s%s%s", known.data, known.length ? ", " : "", name.data);
    }
    lazarus->mode = STRING("Default");
    *chosen = project->top;
    return !wanted.length || (!known.length && string_equal_folded(wanted, lazarus->mode)) ||
           options_refuse(lazarus->options, "%s has no build mode called %.*s; it has %s", project->file.data,
                          STRING_ARGUMENTS(wanted), known.length ? known.data : lazarus->mode.data);
}

static void set_macros(Lazarus *lazarus, Part *project, const XmlElement *mode)
{
    VECTOR_EACH (macro, &xml_find(mode, "MacroValues")->children)
        VECTOR_PUSH(lazarus->arena, &project->variables,
                    (Variable){ xml_attribute(*macro, "Name"), xml_attribute(*macro, "Value") });
    VECTOR_EACH (item, &xml_find(project->top, "BuildModes/SharedMatrixOptions")->children)
        if (string_equal(xml_attribute(*item, "Type"), STRING("IDEMacro")) &&
            matrix_item_applies(lazarus, *item, project))
            VECTOR_PUSH(lazarus->arena, &project->variables,
                        (Variable){ xml_attribute(*item, "MacroName"), xml_attribute(*item, "Value") });
}

/* The command line's target comes first. */
static bool choose_target(Lazarus *lazarus, const Part *project)
{
    BuildOptions *options = lazarus->options;
    String system = value_at(project->compiler, "CodeGeneration/TargetOS");
    String cpu = value_at(project->compiler, "CodeGeneration/TargetCPU");
    if (system.length && !string_equal_folded(system, STRING("linux")) && !lazarus->request->overrides_system)
        return options_refuse(options,
                              "the mode %s of %s is for %s, and pxx builds for Linux only; choose another "
                              "with --build-mode, or add -Tlinux",
                              lazarus->mode.data, project->file.data, system.data);
    return !cpu.length || options->targets.count ||
           options_add(options, string_join(lazarus->arena, STRING("-P"), cpu));
}

static bool set_main(Lazarus *lazarus, const Part *project)
{
    const XmlElement *units = xml_find(project->top, "Units");
    uint64_t index = strtoull(value_at(project->top, "General/MainUnit").data, NULL, 10);
    if (index >= units->children.count || !value_at(units->children.items[index], "Filename").length)
        return options_refuse(lazarus->options, "%s names no main source", project->file.data);
    lazarus->main = path_clean(lazarus->arena, value_at(units->children.items[index], "Filename"));
    return options_set_main(lazarus->options, path_join(lazarus->arena, path_folder(project->file), lazarus->main));
}

/* Without a name of its own, the executable goes where FPC would put the compiled units. */
static String output_of(const Lazarus *lazarus, const Part *project)
{
    Arena *arena = lazarus->arena;
    const XmlElement *target = xml_find(project->compiler, "Target/Filename");
    String path = xml_attribute(target, "Value"),
           units = value_at(project->compiler, "SearchPaths/UnitOutputDirectory");
    if (!path.length)
        path = path_join(arena, units.length ? units : path_folder(lazarus->main),
                         path_without_extension(path_base(lazarus->main)));
    path = path_clean(arena, expand_macros(lazarus, project, path, &(bool){ false }));
    if (value_is(project->compiler, "Linking/Options/ExecutableType", "Library") &&
        !string_equal(xml_attribute(target, "ApplyConventions"), STRING("False"))) {
        String name = string_lower(arena, path_without_extension(path_base(path)));
        const char *prefix = string_starts_with(name, STRING("lib")) ? "" : "lib";
        path = path_join(arena, path_folder(path), string_format(arena, "%s%s.so", prefix, name.data));
    }
    return path_join(arena, path_folder(project->file), path);
}

static bool prepare_parts(Lazarus *lazarus)
{
    VECTOR_EACH (each, &lazarus->parts) {
        Part *part = *each;
        String command = value_at(part->compiler, "Other/ExecuteBefore/Command");
        if (command.length)
            warn("%s has a command to run before it is built, which pxx does not run: %s", part->file.data,
                 command.data);
        if (!run_conditionals(lazarus, part))
            return false;
    }
    return true;
}

bool lazarus_read_project(BuildOptions *options, const LazarusRequest *request, String *output)
{
    Lazarus lazarus = { options, options->arena, request,
                        .lazarus_folder = locate_lazarus(options->arena, request->folder) };
    const XmlElement *root = read_document(&lazarus, request->file), *mode;
    if (!root)
        return false;
    Part *project = add_part(&lazarus, (Part){ STRING("#project"), request->file, xml_find(root, "ProjectOptions"),
                                               .compiler = xml_find(root, "CompilerOptions") });
    if (!choose_mode(&lazarus, project, &mode) || !choose_target(&lazarus, project) || !set_main(&lazarus, project))
        return false;
    set_macros(&lazarus, project, mode);
    if (!read_required(&lazarus, project, xml_find(project->top, "RequiredPackages")) || !prepare_parts(&lazarus))
        return false;
    *output = output_of(&lazarus, project);
    return add_flags(&lazarus);
}
