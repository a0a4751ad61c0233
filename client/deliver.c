#include "client/deliver.h"

#include "client/present.h"
#include "core/backend/target.h"
#include "core/base/buffer.h"
#include "core/build/path.h"
#include "host/files.h"
#include "host/json.h"

#include <errno.h>
#include <stdio.h>

static bool write_file(String path, Bytes contents, mode_t mode)
{
    if (file_publish(path.data, contents, mode))
        return true;
    complain("cannot write %s: %s", path.data, strerror(errno));
    return false;
}

/* As FPC names it: after the source, and beside it unless -FE or a folder in -o says otherwise. */
static String output_path(const Session *session, Arena *arena, const Artifact *artifact)
{
    const Target *target = artifact->target;
    const BuildOptions *options = &session->invocation->options;
    String source = disk_view_path(session->view, arena, options->main);
    String name = path_without_extension(path_base(source));
    if (artifact->kind == ARTIFACT_OBJECT)
        name = string_join(arena, name, STRING(".o"));
    else if (artifact->kind == ARTIFACT_LIBRARY)
        name = string_format(arena, "lib%.*s.so", STRING_ARGUMENTS(name));
    String folder = options->output_folder.length ? options->output_folder : path_folder(source);
    if (options->targets.count > 1) {
        String top = options->output.length ? options->output : folder;
        return path_join(arena, path_join(arena, top, string_from(target->machine.name)), name);
    }
    folder = options_expand_macros(arena, &target->machine, folder);
    String chosen = session->invocation->project_output;
    if (!options->output.length && chosen.length && !options->makes_object)
        return options->output_folder.length ? path_join(arena, folder, path_base(chosen)) : chosen;
    if (!options->output.length)
        return path_join(arena, folder, name);
    bool is_bare = !path_folder(options->output).length;
    return is_bare && options->output_folder.length ? path_join(arena, folder, options->output)
                                                    : string_copy(arena, options->output);
}

static bool is_a_source(const Session *session, Arena *arena, const BuildResult *result, String path)
{
    String real = file_real_path(arena, path.data);
    VECTOR_EACH (input, &result->inputs)
        if (real.length && input->kind == INPUT_FILE && input->answer == ANSWER_FOUND &&
            string_equal(path_base(input->value), path_base(real)) &&
            string_equal(file_real_path(arena, disk_view_path(session->view, arena, input->value).data), real))
            return true;
    return false;
}

static void put_make_name(Buffer *rule, String path)
{
    for (size_t i = 0; i < path.length; i++) {
        if (strchr(" #:$", path.data[i]))
            buffer_put_u8(rule, path.data[i] == '$' ? '$' : '\\');
        buffer_put_u8(rule, (uint8_t)path.data[i]);
    }
}

/* Each source is also a target of its own, so that make goes on when one is removed. */
static bool write_dependencies(const Session *session, Arena *arena, const BuildResult *result, String output)
{
    Buffer rule = { .arena = arena }, targets_of_sources = { .arena = arena };
    put_make_name(&rule, output);
    buffer_print(&rule, ":");
    StringList sources = { 0 };
    VECTOR_EACH (input, &result->inputs)
        if (input->kind == INPUT_FILE && input->answer == ANSWER_FOUND)
            VECTOR_PUSH(arena, &sources, disk_view_path(session->view, arena, input->value));
    VECTOR_EACH (file, &session->invocation->settings_files)
        VECTOR_PUSH(arena, &sources, *file);
    VECTOR_EACH (path, &sources) {
        buffer_print(&rule, " \\\n  ");
        put_make_name(&rule, *path);
        put_make_name(&targets_of_sources, *path);
        buffer_print(&targets_of_sources, ":\n");
    }
    buffer_print(&rule, "\n%.*s", STRING_ARGUMENTS(buffer_bytes(&targets_of_sources)));
    return write_file(string_join(arena, output, STRING(".d")), buffer_bytes(&rule), 0666);
}

static bool write_artifact(const Session *session, Arena *arena, const BuildResult *result, const Artifact *artifact)
{
    const Invocation *invocation = session->invocation;
    String path = output_path(session, arena, artifact);
    if (artifact->kind == ARTIFACT_IMAGE_ELF)
        path = string_join(arena, path, STRING(".elf"));
    if (is_a_source(session, arena, result, path)) {
        complain("the output would overwrite the source %s; name another with -o", path.data);
        return false;
    }
    if (invocation->options.targets.count > 1 || string_equal(path, invocation->project_output))
        folder_create(string_copy(arena, path_folder(path)).data, 0777);
    return write_file(path, artifact->contents, artifact->kind == ARTIFACT_EXECUTABLE ? 0777 : 0666) &&
           (!invocation->write_dependencies || write_dependencies(session, arena, result, path));
}

static void explain(const BuildResult *result)
{
    VECTOR_EACH (explanation, &result->explanations)
        fprintf(stderr, "pxx: compiled %.*s: %.*s\n", STRING_ARGUMENTS(explanation->unit),
                STRING_ARGUMENTS(explanation->reason));
    const BuildStats *stats = &result->stats;
    if (stats->outputs_cached && !stats->units_compiled)
        fprintf(stderr, "pxx: nothing that the build reads has changed\n");
    else
        fprintf(stderr, "pxx: compiled %u of %u units, and %u of their %u routines\n", stats->units_compiled,
                stats->units_compiled + stats->units_cached, stats->routines_compiled,
                stats->routines_compiled + stats->routines_reused);
}

bool deliver(const Session *session, const BuildResult *result)
{
    const Invocation *invocation = session->invocation;
    if (result->status == BUILD_INCOMPLETE) {
        complain("the sources keep changing while they are read");
        return false;
    }
    Arena arena = { 0 };
    present_diagnostics(session, &result->diagnostics);
    if (invocation->explain && result->status == BUILD_SUCCEEDED)
        explain(result);
    bool succeeded = result->status == BUILD_SUCCEEDED;
    VECTOR_EACH (artifact, &result->artifacts)
        succeeded = succeeded && write_artifact(session, &arena, result, artifact);
    if (invocation->stats_file)
        succeeded &= write_file(string_from(invocation->stats_file),
                                json_to_line(&arena, json_from_stats(&result->stats)), 0666);
    arena_release(&arena);
    return succeeded;
}
