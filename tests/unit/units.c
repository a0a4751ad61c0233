/* A unit's digests, its outline, and taking over an interface. System here declares nothing of its own. */
#include "core/pascal/front.h"

#include <setjmp.h>

#include <cmocka.h>

static DefineState answer_define(void *context, String name, String *value)
{
    (void)context, (void)name, (void)value;
    return DEFINE_UNSPECIFIED;
}

static const char *const no_symbols[] = { NULL };
static const Machine machine = {
    .name = "test", .cpu = "test", .system = "linux", .symbols = no_symbols, .word_bytes = 8, .largest_alignment = 8
};
static const PascalHost host = { .define = answer_define };

typedef struct {
    Arena arena;
    PascalOptions options;
    PascalUnit *system;
    VECTOR(PascalUnit *) units;
} World;

static PascalUnit *with_interface(World *world, PascalUnit *unit)
{
    assert_non_null(unit);
    VECTOR_PUSH(&world->arena, &world->units, unit);
    assert_true(pascal_unit_parse_interface(unit, &world->system));
    return unit;
}

static PascalUnit *scanned(PascalUnit *unit)
{
    assert_true(pascal_unit_scan(unit, NULL));
    assert_false(pascal_unit_failed(unit));
    return unit;
}

static PascalUnit *open_sample(World *world, const char *interface, const char *implementation)
{
    String text =
        string_format(&world->arena, "unit sample; interface %s implementation %s end.", interface, implementation);
    SourceFile source = { STRING("sample.pas"), text };
    return with_interface(world, pascal_unit_open(&world->options, &host, world->system, source));
}

static PascalUnit *sample(World *world, const char *interface, const char *implementation)
{
    return scanned(open_sample(world, interface, implementation));
}

static Bytes outline_of(World *world, const PascalUnit *unit)
{
    Buffer outline = { .arena = &world->arena };
    pascal_unit_write_outline(unit, &outline);
    return buffer_bytes(&outline);
}

static int set_up(void **state)
{
    World *world = *state = test_calloc(1, sizeof(World));
    world->options = pascal_options_default();
    world->options.machine = &machine;
    SourceFile source = { STRING("system.pas"), STRING("unit System; interface implementation end.") };
    world->system = scanned(with_interface(world, pascal_unit_open(&world->options, &host, NULL, source)));
    return 0;
}

/* System goes first, while the others still point into it. */
static int tear_down(void **state)
{
    World *world = *state;
    VECTOR_EACH (unit, &world->units)
        pascal_unit_release(*unit);
    arena_release(&world->arena);
    test_free(world);
    return 0;
}

static bool same_interface(const PascalUnit *a, const PascalUnit *b)
{
    return digest_equal(pascal_unit_interface_digest(a), pascal_unit_interface_digest(b));
}

static bool same_declarations(const PascalUnit *a, const PascalUnit *b)
{
    return digest_equal(pascal_unit_declarations_digest(a), pascal_unit_declarations_digest(b));
}

static void digests_change_with_what_they_cover(void **state)
{
    const PascalUnit *original = sample(*state, "procedure P;", "procedure P; begin end;");
    const PascalUnit *moved = sample(*state, "\n{ note } procedure P;", "procedure P; var x: Byte; begin x := 1 end;");
    assert_true(same_interface(original, moved) && same_declarations(original, moved));
    const PascalUnit *with_constant = sample(*state, "procedure P;", "const c = 1; procedure P; begin end;");
    assert_true(same_interface(original, with_constant));
    assert_false(same_declarations(original, with_constant));
    assert_false(same_interface(original, sample(*state, "procedure P;", "procedure P; inline; begin end;")));
    assert_false(same_interface(original, sample(*state, "procedure P;", "procedure P; external name 'p';")));
}

static void outline_agrees_with_its_source(void **state)
{
    World *world = *state;
    const PascalUnit *source = sample(world, "function F: Byte; inline;",
                                      "var unused: Byte; const used = 2; function F: Byte; begin F := used end;");
    Bytes outline = outline_of(world, source);
    const PascalUnit *read =
        scanned(with_interface(world, pascal_unit_open_outline(&world->options, world->system, outline)));
    assert_true(same_interface(source, read) && same_declarations(source, read));
    Name body = pascal_item_name(VECTOR_LAST(pascal_unit_items(source)));
    Digest from_source, from_outline;
    assert_true(pascal_unit_body_digest(source, body, &from_source) &&
                pascal_unit_body_digest(read, body, &from_outline));
    assert_true(digest_equal(from_source, from_outline));
    assert_non_null(memmem(outline.data, outline.length, "used", 4));
    assert_null(memmem(outline.data, outline.length, "unused", 6));
}

static void cut_outline_is_refused(void **state)
{
    World *world = *state;
    Bytes outline = outline_of(world, sample(world, "const c = 1;", ""));
    for (size_t length = 0; length < outline.length; length++)
        assert_null(pascal_unit_open_outline(&world->options, world->system, string_slice(outline, 0, length)));
}

static void only_an_equal_interface_is_taken_over(void **state)
{
    World *world = *state;
    PascalUnit *older = sample(world, "procedure P;", "procedure P; begin end;");
    SourceFile source = { STRING("user.pas"), STRING("uses sample; begin end.") };
    PascalUnit *user = pascal_unit_open(&world->options, &host, world->system, source);
    VECTOR_PUSH(&world->arena, &world->units, user);
    assert_true(pascal_unit_parse_interface(user, (PascalUnit *[]){ world->system, older }));

    PascalUnit *changed = open_sample(world, "procedure Q;", "procedure Q; begin end;");
    assert_false(pascal_unit_adopt_interface(changed, older));

    PascalUnit *edited = open_sample(world, "procedure P;", "procedure P; begin P end;");
    assert_true(pascal_unit_adopt_interface(edited, older));
    scanned(edited);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(digests_change_with_what_they_cover, set_up, tear_down),
        cmocka_unit_test_setup_teardown(outline_agrees_with_its_source, set_up, tear_down),
        cmocka_unit_test_setup_teardown(cut_outline_is_refused, set_up, tear_down),
        cmocka_unit_test_setup_teardown(only_an_equal_interface_is_taken_over, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
