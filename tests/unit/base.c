/* The base library: arenas, tables, buffers and failures. */
#include "core/base/buffer.h"
#include "core/base/digest.h"
#include "core/base/table.h"
#include "core/base/vector.h"

#include <setjmp.h>

#include <cmocka.h>

static uint64_t next_random(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return *state >> (*state >> 58);
}

static void blocks_are_aligned_zeroed_and_disjoint(void **state)
{
    (void)state;
    enum { BLOCKS = 400 };
    Arena arena = { 0 };
    uint64_t seed = 1;
    for (int round = 0; round < 3; round++) {
        uint8_t *blocks[BLOCKS];
        size_t sizes[BLOCKS];
        for (int i = 0; i < BLOCKS; i++) {
            sizes[i] = 1 + next_random(&seed) % (i % 50 ? 300 : 200000);
            blocks[i] = arena_allocate(&arena, sizes[i]);
            assert_int_equal((uintptr_t)blocks[i] % ARENA_ALIGNMENT, 0);
            assert_int_equal(blocks[i][0] | blocks[i][sizes[i] - 1], 0);
            memset(blocks[i], i % 255 + 1, sizes[i]);
        }
        for (int i = 0; i < BLOCKS; i++)
            assert_true(blocks[i][0] == i % 255 + 1 && blocks[i][sizes[i] - 1] == i % 255 + 1);
        arena_reset(&arena);
    }
    arena_release(&arena);
}

static void a_table_finds_what_was_put(void **state)
{
    (void)state;
    static char values[5000];
    Arena arena = { 0 };
    Table table = { 0 };
    for (uint64_t key = 1; key < sizeof values; key++)
        table_put(&arena, &table, key << 32, &values[key]);
    for (uint64_t key = 1; key < sizeof values; key++) {
        assert_ptr_equal(table_get(&table, key << 32), &values[key]);
        assert_null(table_get(&table, key));
    }
    arena_release(&arena);
}

static void numbers_survive_a_buffer_and_truncation_is_noticed(void **state)
{
    (void)state;
    Arena arena = { 0 };
    Buffer buffer = { .arena = &arena };
    uint64_t seed = 7;
    for (int i = 0; i < 1000; i++)
        buffer_put_signed(&buffer, (int64_t)(0 - next_random(&seed)));
    Reader whole = reader_open(buffer_bytes(&buffer)), cut = reader_open((Bytes){ buffer.data, buffer.length - 1 });
    seed = 7;
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(reader_signed(&whole), 0 - next_random(&seed));
        reader_signed(&cut);
    }
    assert_false(whole.failed);
    assert_true(cut.failed);
    arena_release(&arena);
}

static void only_identifiers_ignore_case(void **state)
{
    (void)state;
    assert_int_equal(name_of_identifier(STRING("TStringList")), name_of_bytes(STRING("tstringlist")));
    assert_int_not_equal(name_of_bytes(STRING("A")), name_of_bytes(STRING("a")));
    assert_int_not_equal(name_combine(1, 2), name_combine(2, 1));
}

static void digests_are_blake2b_256(void **state)
{
    (void)state;
    char text[DIGEST_TEXT_SIZE];
    digest_to_text(digest_of(STRING("abc")), text);
    assert_string_equal(text, "bddd813c634239723171ef3fee98579b94964e3bb1cb3e427262c8c068d52319");
}

static void ask_for_too_much(void *arena)
{
    arena_take(arena, SIZE_MAX / 2);
}

static void exhausted_memory_abandons_the_work(void **state)
{
    (void)state;
    Arena arena = { 0 };
    Failure failure;
    assert_false(run_protected(ask_for_too_much, &arena, &failure));
    assert_int_equal(failure.kind, FAILURE_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_are_aligned_zeroed_and_disjoint),
        cmocka_unit_test(a_table_finds_what_was_put),
        cmocka_unit_test(numbers_survive_a_buffer_and_truncation_is_noticed),
        cmocka_unit_test(only_identifiers_ignore_case),
        cmocka_unit_test(digests_are_blake2b_256),
        cmocka_unit_test(exhausted_memory_abandons_the_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
