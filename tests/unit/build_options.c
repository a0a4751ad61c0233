#include "core/build/options.h"
#include "core/build/path.h"

#include <setjmp.h>

#include <cmocka.h>

static void paths_are_cleaned_and_collapsed(void **state)
{
    static const struct {
        const char *path, *clean, *collapsed;
    } cases[] = {
        { "./a//b\\c/", "a/b/c", "a/b/c" },
        { "a/../b", "a/../b", "b" },
        { "a/../../b", "a/../../b", "../b" },
        { "../..", "../..", "../.." },
        { "/a/..", "/a/..", "/" },
        { "//", "/", "/" },
        { ".", "", "" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(path_clean(*state, string_from(cases[i].path)).data, cases[i].clean);
        assert_string_equal(path_collapse(*state, string_from(cases[i].path)).data, cases[i].collapsed);
    }
    assert_true(path_escapes(STRING("../a")) && path_escapes(STRING("/a")) && !path_escapes(STRING("..a")));
    assert_true(path_is_within(STRING("/a/b"), STRING("/a")) && !path_is_within(STRING("/ab"), STRING("/a")));
    assert_true(string_equal(path_extension(STRING("a.b/c.d.pas")), STRING(".pas")));
    assert_int_equal(path_extension(STRING("a.b/.c")).length, 0);
}

static BuildOptions parse(Arena *arena, const char *line)
{
    BuildOptions options = options_default(arena, NULL);
    for (String rest = string_from(line); rest.length;)
        assert_true(options_add(&options, string_split(&rest, ' ')));
    return options;
}

static void absolute_folders_are_named_by_position(void **state)
{
    BuildOptions options = parse(*state, "-Fu/x/lib;near -Fi/x/lib/ -Fu/x/units/$FPCTARGET/rtl /x/app/main.pas");
    assert_string_equal(options.paths[PATH_UNITS].items[0].data, "<1>");
    assert_string_equal(options.paths[PATH_UNITS].items[1].data, "near");
    assert_string_equal(options.paths[PATH_UNITS].items[2].data, "<2>/$FPCTARGET/rtl");
    assert_string_equal(options.paths[PATH_INCLUDES].items[0].data, "<1>");
    assert_string_equal(options.main.data, "<3>/main.pas");
    assert_string_equal(options.mounts.items[1].folder.data, "/x/units");
    assert_int_equal(options.portable.count, 0);
}

static void the_last_flag_wins(void **state)
{
    BuildOptions options = parse(*state, "-O4 -O- -dA -ua -db:=1+2 -glh -gh- -vhw- -vm5024,5025");
    assert_int_equal(options.pascal.optimization, 0);
    assert_true(options_find_define(&options, STRING("A"))->is_removed);
    assert_true(string_equal(options_find_define(&options, STRING("B"))->value, STRING("1+2")));
    assert_true(options.pascal.debug_info && !options.pascal.heap_trace);
    assert_true(options_show(&options, &(Diagnostic){ .severity = SEVERITY_HINT, .code = 1 }));
    assert_false(options_show(&options, &(Diagnostic){ .severity = SEVERITY_HINT, .code = 5024 }));
    assert_false(options_show(&options, &(Diagnostic){ .severity = SEVERITY_WARNING }));
    assert_true(options_show(&options, &(Diagnostic){ .severity = SEVERITY_ERROR, .code = 5024 }));
}

int main(void)
{
    Arena arena = { 0 };
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(paths_are_cleaned_and_collapsed, &arena),
        cmocka_unit_test_prestate(absolute_folders_are_named_by_position, &arena),
        cmocka_unit_test_prestate(the_last_flag_wins, &arena),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_release(&arena);
    return failures;
}
