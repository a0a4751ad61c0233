#include "core/build/output.h"

#include "core/build/memo.h"

/* The main source's digest keeps the many programs called main.pas from crowding one list of questions. */
Digest output_subject(Build *build)
{
    const BuildOptions *options = build->request->options;
    Digester digester;
    digester_start(&digester);
    digester_add_string(&digester, STRING("output"));
    profiles_digest(build, &digester);
    digester_add_digest(&digester, build->runtime->identity);
    digester_add_number(&digester, options->strip | options->skip_linking << 1 | options->makes_object << 2);
    digester_add_number(&digester, options->namespaces.count);
    options_digest_path(options, PATH_UNITS, &digester);
    VECTOR_EACH (name, &options->namespaces)
        digester_add_string(&digester, *name);
    digester_add_number(&digester, options->link.libraries.count);
    VECTOR_EACH (library, &options->link.libraries)
        digester_add_string(&digester, *library);
    digester_add_string(&digester, options->link.run_path);
    digester_add_string(&digester, options->link.soname);
    digester_add_string(&digester, options->main);
    digester_add_digest(&digester, request_answer(build->request, build->arena, INPUT_FILE, options->main).digest);
    return digester_finish(&digester);
}

/* Each artifact has an entry of its own, so that keeping it needs no copy. */
static Digest artifact_key(Digest output, ArtifactKind kind)
{
    Digester digester;
    digester_start(&digester);
    digester_add_string(&digester, STRING("artifact"));
    digester_add_digest(&digester, output);
    digester_add_number(&digester, kind);
    return digester_finish(&digester);
}

bool output_find(Build *build, Output *output)
{
    Memo memo;
    if (!memo_find(build->request, build->pool, build->arena, build->output_subject, &memo))
        return false;
    Store *store = build->request->store;
    Reader reader = reader_open(memo.value);
    Output found = { .inputs = memo.inputs, .unit_count = (uint32_t)reader_number(&reader) };
    found.diagnostics = record_read_diagnostics(build->arena, &reader);
    while (reader_left(&reader) && !reader.failed) {
        ArtifactKind kind = reader_number(&reader) % ARTIFACT_KIND_COUNT;
        Artifact artifact = { .target = build->target, .kind = kind };
        reader.failed |= !store->get(store, artifact_key(memo.key, kind), build->arena, &artifact.contents);
        VECTOR_PUSH(build->arena, &found.artifacts, artifact);
    }
    if (!reader.failed)
        *output = found;
    return !reader.failed;
}

void output_keep(Build *build, const Output *output)
{
    Buffer value = { .arena = build->arena };
    buffer_put_number(&value, output->unit_count);
    record_put_diagnostics(&value, &output->diagnostics);
    VECTOR_EACH (artifact, &output->artifacts)
        buffer_put_number(&value, artifact->kind);
    Digest key = memo_keep(build->request, build->arena, build->output_subject, &output->inputs, buffer_bytes(&value),
                           &build->result->entries);
    VECTOR_EACH (artifact, &output->artifacts)
        VECTOR_PUSH(build->arena, &build->result->entries,
                    (StoreEntry){ artifact_key(key, artifact->kind), artifact->contents });
}
