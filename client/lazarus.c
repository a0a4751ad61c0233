#include "client/lazarus.h"

#include "client/xml.h"
#include "core/build/path.h"

#include <stdlib.h>

typedef struct {
    BuildOptions *options;
    StringList packages; /* the names of those already read */
} Project;

static String value_at(const XmlElement *element, const char *path)
{
    return xml_attribute(xml_find(element, path), "Value");
}

static const XmlElement *read_document(BuildOptions *options, String path)
{
    Bytes contents;
    String problem = STRING("no such readable file");
    const XmlElement *root = options->files->read(options->files, options->arena, path, &contents)
                                 ? xml_parse(options->arena, contents, &problem)
                                 : NULL;
    if (!root)
        options_refuse(options, "cannot read %.*s: %.*s", STRING_ARGUMENTS(path), STRING_ARGUMENTS(problem));
    return root;
}

/* Takes the next part of `rest`, which ends at one of `separators`. `rest` is terminated. */
static String take_part(String *rest, const char *separators)
{
    size_t length = strcspn(rest->data, separators);
    String part = string_slice(*rest, 0, length);
    *rest = string_slice(*rest, MINIMUM(length + 1, rest->length), rest->length);
    return string_trim(part);
}

static String expand_macros(Arena *arena, String text)
{
    static const struct {
        const char *macro, *value;
    } macros[] = {
        { "$(ProjPath)", "." }, { "$(PkgDir)", "." }, { "$(TargetOS)", "linux" }, { "$(TargetCPU)", "$fpccpu" }
    };
    for (size_t i = 0; i < COUNT_OF(macros); i++) {
        text = string_copy(arena, text);
        const char *found = strcasestr(text.data, macros[i].macro);
        if (found)
            text = string_format(arena, "%.*s%s%s", (int)(found - text.data), text.data, macros[i].value,
                                 found + strlen(macros[i].macro));
    }
    return text;
}

static bool add_path(BuildOptions *options, const char *flag, String folder, String written)
{
    String path = path_join(options->arena, folder, expand_macros(options->arena, written));
    /* The other macros name folders of Lazarus and its output, which hold no sources for us. */
    return strstr(path.data, "$(") ||
           options_add(options, string_format(options->arena, "%s%s", flag, path.length ? path.data : "."));
}

static bool add_search_paths(BuildOptions *options, String folder, const XmlElement *compiler)
{
    static const struct {
        const char *element, *flag;
    } kinds[] = { { "SearchPaths/OtherUnitFiles", "-Fu" }, { "SearchPaths/IncludeFiles", "-Fi" } };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        for (String rest = value_at(compiler, kinds[i].element); rest.length;)
            if (!add_path(options, kinds[i].flag, folder, take_part(&rest, ";")))
                return false;
    return true;
}

static bool add_switches(BuildOptions *options, const XmlElement *compiler)
{
    static const struct {
        const char *element, *flag;
    } switches[] = {
        { "Parsing/SyntaxOptions/IncludeAssertionCode", "-Sa" }, { "CodeGeneration/Checks/IOChecks", "-Ci" },
        { "CodeGeneration/Checks/RangeChecks", "-Cr" },          { "CodeGeneration/Checks/OverflowChecks", "-Co" },
        { "CodeGeneration/VerifyObjMethodCallValidity", "-CR" }, { "Linking/Debugging/UseHeaptrc", "-gh" },
    };
    String mode = value_at(compiler, "Parsing/SyntaxOptions/SyntaxMode");
    bool ok = options_add(options, string_format(options->arena, "-M%s", mode.length ? mode.data : "objfpc"));
    if (!string_equal_folded(value_at(compiler, "Parsing/SyntaxOptions/UseAnsiStrings"), STRING("False")))
        ok = ok && options_add(options, STRING("-Sh"));
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (string_equal_folded(value_at(compiler, switches[i].element), STRING("True")))
            ok = ok && options_add(options, string_format(options->arena, "%s", switches[i].flag));
    for (String rest = value_at(compiler, "Other/CustomOptions"); ok && rest.length;) {
        String flag = take_part(&rest, " \t\r\n");
        ok = !flag.length || options_add(options, string_copy(options->arena, flag));
    }
    return ok;
}

/* Returns false if the package has been met before, or needs no reading: the FCL is FPC's own packages. */
static bool is_new_package(Project *project, String name)
{
    VECTOR_EACH (known, &project->packages)
        if (string_equal_folded(*known, name))
            return false;
    VECTOR_PUSH(project->options->arena, &project->packages, name);
    return name.length && !string_equal_folded(name, STRING("FCL"));
}

static bool add_packages(Project *project, String folder, const XmlElement *required)
{
    BuildOptions *options = project->options;
    VECTOR_EACH (item, &required->children) {
        String name = value_at(*item, "PackageName"), file = value_at(*item, "DefaultFilename");
        if (!is_new_package(project, name))
            continue;
        if (string_equal_folded(name, STRING("LCL")) || string_equal_folded(name, STRING("LCLBase")))
            return options_refuse(options, "this project needs the LCL, and pxx builds only programs without it");
        file =
            path_join(options->arena, folder, file.length ? file : string_join(options->arena, name, STRING(".lpk")));
        const XmlElement *root = read_document(options, file);
        if (!root)
            return false;
        String own = path_folder(file);
        if (!add_path(options, "-Fu", own, STRING(".")) ||
            !add_search_paths(options, own, xml_find(root, "Package/CompilerOptions")) ||
            !add_packages(project, own, xml_find(root, "Package/RequiredPkgs")))
            return false;
    }
    return true;
}

/* The default build mode keeps its options at the top of the file. NULL if there is no such mode. */
static const XmlElement *compiler_options(const XmlElement *root, String build_mode)
{
    const XmlElement *usual = xml_find(root, "CompilerOptions");
    if (!build_mode.length)
        return usual;
    VECTOR_EACH (mode, &xml_find(root, "ProjectOptions/BuildModes")->children) {
        const XmlElement *own = xml_find(*mode, "CompilerOptions");
        if (string_equal_folded(xml_attribute(*mode, "Name"), build_mode))
            return own->name.length ? own : usual;
    }
    return NULL;
}

bool lazarus_read_project(BuildOptions *options, String path, String build_mode)
{
    const XmlElement *root = read_document(options, path);
    if (!root)
        return false;
    const XmlElement *compiler = compiler_options(root, build_mode), *units = xml_find(root, "ProjectOptions/Units");
    if (!compiler)
        return options_refuse(options, "%.*s has no build mode called %.*s", STRING_ARGUMENTS(path),
                              STRING_ARGUMENTS(build_mode));
    uint64_t main = strtoull(value_at(root, "ProjectOptions/General/MainUnit").data, NULL, 10);
    if (main >= units->children.count)
        return options_refuse(options, "%.*s names no main source", STRING_ARGUMENTS(path));
    String folder = path_folder(path), output = value_at(compiler, "Target/Filename");
    Project project = { .options = options };
    return options_set_main(options,
                            path_join(options->arena, folder, value_at(units->children.items[main], "Filename"))) &&
           (!output.length || add_path(options, "-o", folder, output)) && add_switches(options, compiler) &&
           add_search_paths(options, folder, compiler) &&
           add_packages(&project, folder, xml_find(root, "ProjectOptions/RequiredPackages"));
}
