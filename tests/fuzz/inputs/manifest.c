/* libFuzzer: any bytes as the body of a request from `pxx --remote`. */
#include "host/protocol.h"

static bool read_no_flags(FlagFiles *files, Arena *arena, String path, Bytes *contents)
{
    (void)files, (void)arena, (void)path, (void)contents;
    return false;
}

static StringList list_no_folders(FlagFiles *files, Arena *arena, String path)
{
    (void)files, (void)arena, (void)path;
    return (StringList){ 0 };
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = { 0 };
    Parcel parcel;
    parcel_read(&arena, (Bytes){ (const char *)data, size }, 1 << 20, &parcel);
    InputList inputs = { 0 };
    json_to_answers(&arena, json_object_get(parcel.head, "answers"), &inputs);
    BuildOptions options = options_default(&arena, &(FlagFiles){ read_no_flags, list_no_folders });
    options_set_main(&options, percent_decode(&arena, json_to_text(json_object_get(parcel.head, "main"))));
    StringList flags = json_to_names(&arena, json_object_get(parcel.head, "flags"));
    VECTOR_EACH (flag, &flags)
        options_add(&options, *flag);
    json_decref(parcel.head);
    arena_release(&arena);
    return 0;
}
