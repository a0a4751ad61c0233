/* libFuzzer: any text as a program. It may be refused, but must not make the compiler crash or report its own fault. */
#include "tests/unit/build/memory.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Arena lasting;
    static MemorySources sources;
    static BuildRequest request;
    if (!request.options)
        request = memory_request(&lasting, &sources);
    request.thread_count = 1;
    Arena arena = { 0 };
    sources = memory_sources(&arena);
    memory_sources_put(&sources, "main.pas", (Bytes){ (const char *)data, size });
    BuildResult *result = build_run(&request);
    VECTOR_EACH (diagnostic, &result->diagnostics.list) {
        if (result->status == BUILD_FAILED && string_starts_with(diagnostic->message, STRING("Internal error"))) {
            fprintf(stderr, "%.*s\n", STRING_ARGUMENTS(diagnostic->message));
            abort();
        }
    }
    build_result_release(result);
    arena_release(&arena);
    return 0;
}
