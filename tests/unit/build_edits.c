/* Random edits to a project of several units. After each, a build that reuses memory and the store, and one that
 * reuses a store that loses entries, must both equal a build from nothing. SEEDS sets how many histories are tried. */
#include "core/base/buffer.h"
#include "host/installation.h"
#include "tests/unit/build/memory.h"

#include <setjmp.h>
#include <stdlib.h>

#include <cmocka.h>

enum { UNIT_COUNT = 5, EDITS = 60 };

/* Each is one thing about a unit that an edit can change. */
typedef enum {
    KNOB_CONSTANT,
    KNOB_FIELD_TYPE,
    KNOB_DEFAULT_ARGUMENT,
    KNOB_OPTIONAL_NAME,
    KNOB_PRIVATE_CONSTANT,
    KNOB_PLAIN_BODY,
    KNOB_INLINE_BODY,
    KNOB_IS_INLINE,
    KNOB_GENERIC_BODY,
    KNOB_SMALL_BODY,
    KNOB_LOCAL_TYPE,
    KNOB_INCLUDED,
    KNOB_LINES_AT_TOP,
    KNOB_LINES_IN_MIDDLE,
    KNOB_INTERFACE_USE,
    KNOB_IMPLEMENTATION_USE,
    KNOB_CHECKS,
    KNOB_FAULT, /* last, since it is set more rarely */
    KNOB_COUNT
} Knob;

typedef struct {
    Arena *arena;
    unsigned seed;
    uint32_t knobs[UNIT_COUNT][KNOB_COUNT];
    MemorySources sources;
    String latest; /* describes the last edit, for a failure's message */
} Project;

static const char *const types[] = { "Byte", "LongInt", "Int64" };
static const char *const blank_lines[] = { "", "\n", "\n{ a remark }\n" };

static void write_interface(Buffer *text, uint32_t unit, const uint32_t *knob, const char *lower)
{
    buffer_print(text, "%sunit u%u; {$mode objfpc}{$C+}\ninterface\n", blank_lines[knob[KNOB_LINES_AT_TOP]], unit);
    if (unit)
        buffer_print(text, "uses %s; const Sum = %s.Sum + %u;\n", lower, lower, knob[KNOB_CONSTANT]);
    else
        buffer_print(text, "const Sum = %u;\n", knob[KNOB_CONSTANT]);
    if (knob[KNOB_OPTIONAL_NAME] == 1)
        buffer_print(text, "const Optional%u = 1;\n", unit);
    buffer_print(text, "{$if declared(Optional0)} const Seen = 1; {$else} const Seen = 2; {$endif}\n");
    buffer_print(text, "type TPair = record A, B: %s end;\n",
                 knob[KNOB_FAULT] == 1 ? "Nothing" : types[knob[KNOB_FIELD_TYPE]]);
    buffer_print(text,
                 "generic TBox<T> = class Item: T; class function Size: LongInt; procedure Idle; virtual; end;\n");
    buffer_print(text, "TMine = %s%sspecialize TBox<TPair>;\n", unit ? lower : "", unit ? "." : "");
    buffer_print(text, "function Plain(X: LongInt = %u): LongInt;\nfunction Quick(X: LongInt): LongInt;\n",
                 knob[KNOB_DEFAULT_ARGUMENT]);
}

static void write_implementation(Buffer *text, uint32_t unit, const uint32_t *knob, const char *other)
{
    buffer_print(text, "implementation\n%s%s%s{$I u%u.inc}\nconst Hidden = %u;\n", *other ? "uses " : "", other,
                 *other ? ";\n" : "", unit, knob[KNOB_PRIVATE_CONSTANT]);
    other = *other ? other : string_format(text->arena, "u%u", unit).data;
    buffer_print(text, "function Small(X: LongInt): LongInt; begin Assert(X > 0); {$R%c} Result := X + %u end;\n",
                 knob[KNOB_CHECKS] ? '+' : '-', knob[KNOB_SMALL_BODY]);
    buffer_print(text,
                 "%sclass function TBox.Size: LongInt;\nbegin Assert(SizeOf(T) > Sum); Result := SizeOf(T) + %u end;\n",
                 blank_lines[knob[KNOB_LINES_IN_MIDDLE]], knob[KNOB_GENERIC_BODY]);
    buffer_print(text, "procedure TBox.Idle; var Spare: T; begin Write(Hidden) end;\n");
    buffer_print(text,
                 "function Quick(X: LongInt): LongInt; %s\nbegin Assert(X < 99); Result := X * Hidden + %u end;\n",
                 knob[KNOB_IS_INLINE] ? "inline;" : "", knob[KNOB_INLINE_BODY]);
    buffer_print(text,
                 "function Local: LongInt; type TOwn = record V: %s end; TOwnBox = specialize TBox<TOwn>;\n"
                 "var Unused, Unset: LongInt; begin Result := TOwnBox.Size + Unset end;\n",
                 types[knob[KNOB_LOCAL_TYPE]]);
    buffer_print(
        text,
        "function Plain(X: LongInt): LongInt; var P: %s.TPair;\n"
        "begin P.A := X; Result := Small(X) + %s.Quick(P.A) + %s.TMine.Size + Local + Included + Seen + %s end;\n",
        other, other, other,
        knob[KNOB_FAULT] == 2   ? "Nowhere"
        : knob[KNOB_PLAIN_BODY] ? "Sum"
                                : "{$I %LINENUM%}");
    buffer_print(text, "initialization WriteLn(%u)%s\n", unit, knob[KNOB_FAULT] == 3 ? "; {" : " end.");
}

/* An interface uses a lower unit; an implementation uses any other, so there are circles. */
static void write_unit(Project *project, uint32_t unit)
{
    Arena *arena = project->arena;
    const uint32_t *knob = project->knobs[unit];
    uint32_t lower = unit ? knob[KNOB_INTERFACE_USE] % unit : 0;
    uint32_t other = (unit + 1 + knob[KNOB_IMPLEMENTATION_USE]) % UNIT_COUNT;
    Buffer text = { .arena = arena };
    write_interface(&text, unit, knob, string_format(arena, "u%u", lower).data);
    write_implementation(&text, unit, knob, unit && other == lower ? "" : string_format(arena, "u%u", other).data);
    memory_sources_put(&project->sources, string_format(arena, "u%u.pas", unit).data, buffer_bytes(&text));
    memory_sources_put(&project->sources, string_format(arena, "u%u.inc", unit).data,
                       string_format(arena, "const Included = %u {$ifdef MORE} + 1 {$endif};", knob[KNOB_INCLUDED]));
}

static void edit(Project *project)
{
    for (uint32_t unit = 0; unit < UNIT_COUNT; unit++)
        project->knobs[unit][KNOB_FAULT] = 0;
    for (int count = 1 + rand_r(&project->seed) % 2; count; count--) {
        Knob knob = rand_r(&project->seed) % KNOB_COUNT;
        uint32_t unit = rand_r(&project->seed) % UNIT_COUNT, *value = &project->knobs[unit][knob];
        project->latest = string_format(project->arena, "%s, knob %d of u%u", project->latest.data, knob, unit);
        uint32_t chance = (uint32_t)rand_r(&project->seed);
        *value = knob == KNOB_FAULT ? 1 + chance % 3 : (*value + 1 + chance % 2) % 3;
    }
    for (uint32_t unit = 0; unit < UNIT_COUNT; unit++)
        write_unit(project, unit);
}

static const char *describe(Arena *arena, const BuildResult *result)
{
    Buffer text = { .arena = arena };
    buffer_print(&text, "status %d\n", result->status);
    VECTOR_EACH (each, &result->diagnostics.list)
        buffer_print(&text, "%.*s(%u,%u) %.*s\n", STRING_ARGUMENTS(each->file), each->line, each->column,
                     STRING_ARGUMENTS(each->message));
    VECTOR_EACH (artifact, &result->artifacts)
        buffer_print(&text, "artifact %016llx\n", (unsigned long long)name_of_bytes(artifact->contents));
    return string_copy(arena, buffer_bytes(&text)).data;
}

static void expect_same(Project *project, const BuildRequest *request, const char *expected, int lost_percent,
                        BuildStats *total)
{
    BuildResult *result = build_run(request);
    const char *actual = describe(project->arena, result);
    if (strcmp(actual, expected) != 0)
        fail_msg("%s, from %s:\n%swanted:\n%s", project->latest.data, request->workspace ? "memory" : "the store",
                 actual, expected);
    VECTOR_EACH (entry, &result->entries)
        if (rand_r(&project->seed) % 100 >= lost_percent)
            memory_store_put((MemoryStore *)request->store, entry);
#define X(name) total->name += result->stats.name;
    BUILD_COUNTERS(X)
#undef X
    build_result_release(result);
}

static void play_history(unsigned seed, BuildStats *total, uint32_t *refusals)
{
    Arena arena = { 0 };
    Project project = { .arena = &arena, .seed = seed, .sources = memory_sources(&arena) };
    memory_sources_put(
        &project.sources, "main.pas",
        STRING("uses u4, u2, u3, u1, u0; begin WriteLn(u0.Plain, u1.Plain, u2.Plain, u3.Plain, u4.Quick(1)) end."));
    BuildRequest clean = memory_request(&arena, &project.sources), warm = clean, lossy = clean;
    if (seed % 2)
        assert_true(options_add((BuildOptions *)clean.options, STRING("-g")) &&
                    options_add((BuildOptions *)clean.options, STRING("-vnh")));
    MemoryStore stores[] = { memory_store(&arena), memory_store(&arena) };
    warm.store = &stores[0].store;
    warm.workspace = workspace_create();
    lossy.store = &stores[1].store;
    for (int step = 0; step < EDITS; step++) {
        project.latest = string_format(&arena, "seed %u, step %d", seed, step);
        edit(&project);
        if (step % 16 == 15)
            options_add((BuildOptions *)clean.options, step % 32 == 15 ? STRING("-dMORE") : STRING("-uMORE"));
        BuildResult *reference = build_run(&clean);
        const char *expected = describe(&arena, reference);
        bool has_fault = false;
        for (uint32_t unit = 0; unit < UNIT_COUNT; unit++)
            has_fault |= project.knobs[unit][KNOB_FAULT] != 0;
        if (reference->status != (has_fault ? BUILD_REFUSED : BUILD_SUCCEEDED))
            fail_msg("%s: %s", project.latest.data, expected);
        *refusals += has_fault;
        build_result_release(reference);
        expect_same(&project, &warm, expected, 0, total);
        expect_same(&project, &lossy, expected, 10, total);
    }
    workspace_destroy(warm.workspace);
    arena_release(&arena);
}

static void incremental_builds_equal_clean_ones(void **state)
{
    (void)state;
    BuildStats total = { 0 };
    uint32_t refusals = 0;
    for (unsigned seed = 1; seed <= strtoul(environment_or("SEEDS", "4"), NULL, 10); seed++)
        play_history(seed, &total, &refusals);
    assert_true(refusals && total.units_cached && total.routines_reused && total.interfaces_from_memory);
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(incremental_builds_equal_clean_ones) };
    return !installation_start() || cmocka_run_group_tests(tests, NULL, NULL);
}
