#include "cache/cache.h"
#include "cache/database.h"
#include "cache/seal.h"
#include "host/files.h"

#include <setjmp.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <cmocka.h>

enum { VALUE_SIZE = 50000 };

typedef struct {
    Arena arena;
    char folder[32];
} Fixture;

static int set_up(void **state)
{
    Fixture *fixture = *state = calloc(1, sizeof(Fixture));
    snprintf(fixture->folder, sizeof fixture->folder, "/tmp/pxx-cache-XXXXXX");
    return !mkdtemp(fixture->folder);
}

static const char *path_in(Fixture *fixture, const char *name)
{
    return string_format(&fixture->arena, "%s/%s", fixture->folder, name).data;
}

static int tear_down(void **state)
{
    Fixture *fixture = *state;
    NameList names = folder_list(&fixture->arena, fixture->folder);
    VECTOR_EACH (name, &names)
        unlink(path_in(fixture, name->data));
    rmdir(fixture->folder);
    arena_release(&fixture->arena);
    free(fixture);
    return 0;
}

/* Its value does not compress, so its size in the cache is known. */
static StoreEntry entry_numbered(Fixture *fixture, uint32_t number)
{
    Digest key = digest_of((Bytes){ (const char *)&number, sizeof number });
    char *value = arena_take(&fixture->arena, VALUE_SIZE);
    randombytes_buf_deterministic(value, VALUE_SIZE, key.bytes);
    return (StoreEntry){ key, { value, VALUE_SIZE } };
}

static void put(Fixture *fixture, Cache *cache, uint32_t number)
{
    StoreEntry entry = entry_numbered(fixture, number);
    assert_true(cache_put(cache, &entry, 1));
}

static bool has(Fixture *fixture, Cache *cache, uint32_t number)
{
    StoreEntry entry = entry_numbered(fixture, number);
    Bytes value;
    bool is_found = cache_get(cache, entry.key, &fixture->arena, &value);
    assert_true(!is_found || string_equal(value, entry.value));
    return is_found;
}

static void entries_outlive_the_process_and_are_replaced(void **state)
{
    Fixture *fixture = *state;
    Cache *cache = cache_open(fixture->folder, 1 << 30);
    put(fixture, cache, 1);
    cache_close(cache);
    cache = cache_open(fixture->folder, 1 << 30);
    assert_true(has(fixture, cache, 1));
    assert_false(has(fixture, cache, 2));
    StoreEntry empty = { entry_numbered(fixture, 1).key, STRING("") };
    Bytes value;
    assert_true(cache_put(cache, &empty, 1) && cache_get(cache, empty.key, &fixture->arena, &value));
    assert_int_equal(value.length, 0);
    assert_int_equal(cache_usage(cache).entries, 1);
    cache_close(cache);
}

static void the_least_recently_used_go_first(void **state)
{
    Fixture *fixture = *state;
    Cache *cache = cache_open(fixture->folder, 10 * VALUE_SIZE);
    for (uint32_t number = 0; number < 30; number++) {
        put(fixture, cache, number);
        assert_true(has(fixture, cache, 0));
        assert_in_range(cache_usage(cache).bytes, 1, 10 * VALUE_SIZE);
    }
    assert_false(has(fixture, cache, 1));
    assert_true(has(fixture, cache, 28) && has(fixture, cache, 29));
    CacheUsage usage = cache_usage(cache);
    assert_int_equal(usage.entries + usage.evictions, 30);
    cache_close(cache);
}

static void a_seal_shows_any_damage_and_a_wrong_key(void **state)
{
    Arena *arena = &((Fixture *)*state)->arena;
    StoreEntry entry = { digest_of(STRING("key")), STRING("a value, a value, a value") };
    Bytes sealed = seal_entries(arena, &entry, 1).items[0].value, value;
    assert_true(unseal(arena, entry.key, sealed, &value) && string_equal(value, entry.value));
    assert_false(unseal(arena, digest_of(STRING("other")), sealed, &value));
    for (size_t bit = 0; bit < sealed.length * 8; bit++) {
        char *damaged = arena_copy(arena, sealed.data, sealed.length);
        damaged[bit / 8] ^= (char)(1 << bit % 8);
        assert_true(!unseal(arena, entry.key, (Bytes){ damaged, sealed.length }, &value) ||
                    string_equal(value, entry.value));
        assert_false(unseal(arena, entry.key, string_slice(sealed, 0, bit / 8), &value));
    }
}

static void a_schema_is_migrated_step_by_step(void **state)
{
    static const char *const steps[] = { "CREATE TABLE t (a); INSERT INTO t VALUES (1)", "UPDATE t SET a = a + 10" };
    static const Schema first = { steps, 1, false }, second = { steps, 2, false };
    const char *path = path_in(*state, "test.db");
    database_close(database_open(path, &first));
    for (int round = 0; round < 2; round++) {
        Database *database = database_open(path, &second);
        assert_int_equal(database_integer(database, "SELECT a FROM t", NULL), 11);
        database_close(database);
    }
    Database *older = database_open(path, &first);
    assert_int_equal(database_fault(older), FAULT_OTHER);
    database_close(older);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(entries_outlive_the_process_and_are_replaced, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_least_recently_used_go_first, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_seal_shows_any_damage_and_a_wrong_key, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_schema_is_migrated_step_by_step, set_up, tear_down),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
