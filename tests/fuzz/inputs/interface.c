/* libFuzzer: any bytes as a compiled unit, down to its outline, items and atoms. The first run writes a real one to
 * the file that FUZZ_SEED_FILE names. */
#include "core/backend/target.h"
#include "core/build/record.h"
#include "host/files.h"
#include "tests/unit/build/memory.h"

#include <stdlib.h>

typedef struct {
    PascalOptions options;
    PascalUnit *system, *unit;
    Arena arena;
    Bytes input;
} Trial;

static void start(Trial *trial)
{
    static Arena lasting;
    const Runtime *runtime = memory_request(&lasting, &(MemorySources){ 0 }).runtimes;
    Bytes bytes;
    UnitRecord record;
    ASSERT(runtime_find(runtime, STRING("System"), &bytes) && record_open(&lasting, bytes, &record));
    trial->options = pascal_options_default();
    trial->options.target = targets[0];
    trial->options.machine = &targets[0]->machine;
    trial->system = pascal_unit_open_outline(&trial->options, NULL, record.outline);
    ASSERT(pascal_unit_parse_interface(trial->system, NULL));
    const char *seed_file = getenv("FUZZ_SEED_FILE");
    if (seed_file && runtime_find(runtime, STRING("ObjPas"), &bytes))
        file_publish(seed_file, bytes, 0666);
}

static void read_unit(void *context)
{
    Trial *trial = context;
    UnitRecord record;
    if (!record_open(&trial->arena, trial->input, &record))
        return;
    record_read_items(&trial->arena, &record, &(ItemRecords){ 0 });
    record_read_facts(&trial->arena, &record);
    for (uint32_t i = 0; i < record.object.atom_count; i++)
        object_read(&trial->arena, &record.object, i, &(Atom){ 0 });
    PascalUnit *unit = trial->unit = pascal_unit_open_outline(&trial->options, trial->system, record.outline);
    if (unit && pascal_unit_interface_uses(unit)->count == 1 && pascal_unit_parse_interface(unit, &trial->system) &&
        !pascal_unit_implementation_uses(unit)->count)
        pascal_unit_scan(unit, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Trial trial;
    if (!trial.system)
        start(&trial);
    trial.input = (Bytes){ (const char *)data, size };
    trial.unit = NULL;
    run_protected(read_unit, &trial, &(Failure){ 0 });
    if (trial.unit)
        pascal_unit_release(trial.unit);
    arena_release(&trial.arena);
    return 0;
}
