/* Objects and the linker, on atoms made by hand. */
#include "core/link/link.h"

#include <elf.h>
#include <setjmp.h>

#include <cmocka.h>

enum { BASE = 0x10000, PAGE = 0x1000, THREAD_OFFSET = 16, MOST_INPUTS = 4 };

typedef struct {
    Arena arena;
    LinkTarget target;
    LinkInput inputs[MOST_INPUTS];
    uint32_t input_count;
    Diagnostics diagnostics;
    Bytes file;
} Fixture;

static Name named(const char *text)
{
    return name_of_bytes(string_from(text));
}

static bool never_in_range(const LinkFixup *fixup)
{
    (void)fixup;
    return false;
}

static int set_up(void **state)
{
    Fixture *fixture = *state = test_calloc(1, sizeof *fixture);
    fixture->target = (LinkTarget){ .word_bytes = 8,
                                    .base_address = BASE,
                                    .page_size = PAGE,
                                    .thread_block_offset = THREAD_OFFSET,
                                    .apply_relocation = never_in_range };
    fixture->diagnostics.arena = &fixture->arena;
    return 0;
}

static int tear_down(void **state)
{
    arena_release(&((Fixture *)*state)->arena);
    test_free(*state);
    return 0;
}

static Atom data(const char *name, AtomSection section, const char *contents)
{
    Bytes bytes = section == SECTION_ZERO || section == SECTION_THREAD ? (Bytes){ 0 } : string_from(contents);
    return (Atom){ .name = named(name),
                   .text = string_from(name),
                   .section = section,
                   .alignment = 8,
                   .size = strlen(contents),
                   .contents = bytes };
}

/* The entry point: a word for the address of each of the names, which end with NULL. */
static Atom start(Fixture *fixture, const char *const *names)
{
    Atom atom = data("start", SECTION_CODE, "");
    Relocation *relocations = ARENA_ARRAY(&fixture->arena, Relocation, 8);
    for (; *names; names++, atom.size += 8)
        relocations[atom.relocation_count++] = (Relocation){ .symbol = named(*names), .offset = (uint32_t)atom.size };
    atom.relocations = relocations;
    return atom;
}

#define START(fixture, ...) start(fixture, (const char *[]){ __VA_ARGS__, NULL })
#define ADD_OBJECT(fixture, name, ...) \
    add_object(fixture, name, (Atom[]){ __VA_ARGS__ }, COUNT_OF(((Atom[]){ __VA_ARGS__ })))

static void add_object(Fixture *fixture, const char *name, const Atom *atoms, uint32_t count)
{
    LinkInput *input = &fixture->inputs[fixture->input_count++];
    input->name = string_from(name);
    assert_true(object_open(object_write(&fixture->arena, atoms, count), &input->object));
}

static bool run_link(Fixture *fixture)
{
    LinkRequest request = { .target = &fixture->target,
                            .inputs = fixture->inputs,
                            .input_count = fixture->input_count,
                            .entry = named("start") };
    fixture->file = link_executable(&fixture->arena, &request, &fixture->diagnostics);
    return fixture->file.length;
}

/* What the loader would put at an address, or NULL if that is zeroed or unmapped. */
static const char *loaded(const Fixture *fixture, uint64_t address)
{
    const Elf64_Ehdr *header = (const void *)fixture->file.data;
    const Elf64_Phdr *segments = (const void *)(fixture->file.data + header->e_phoff);
    for (int i = 0; i < header->e_phnum; i++) {
        assert_int_equal(segments[i].p_vaddr % PAGE, segments[i].p_offset % PAGE);
        if (address - segments[i].p_vaddr < segments[i].p_filesz)
            return fixture->file.data + segments[i].p_offset + (address - segments[i].p_vaddr);
    }
    return NULL;
}

static uint64_t entry_address(const Fixture *fixture)
{
    return ((const Elf64_Ehdr *)(const void *)fixture->file.data)->e_entry;
}

static uint64_t linked_address(const Fixture *fixture, int number)
{
    return ((const uint64_t *)(const void *)loaded(fixture, entry_address(fixture)))[number];
}

static void assert_refused(Fixture *fixture, const char *message)
{
    assert_false(run_link(fixture));
    assert_int_equal(fixture->diagnostics.list.count, 1);
    assert_string_equal(fixture->diagnostics.list.items[0].message.data, message);
}

static void keeps_only_what_is_reached(void **state)
{
    Fixture *fixture = *state;
    ADD_OBJECT(fixture, "library", data("unused", SECTION_CONSTANT, "dropped"), data("text", SECTION_CONSTANT, "hello"),
               data("variable", SECTION_DATA, "world"), data("zeros", SECTION_ZERO, "12345678"));
    ADD_OBJECT(fixture, "main", START(fixture, "text", "variable", "zeros", "pxx_zero_end"));
    assert_true(run_link(fixture));
    assert_memory_equal(loaded(fixture, linked_address(fixture, 0)), "hello", 5);
    assert_memory_equal(loaded(fixture, linked_address(fixture, 1)), "world", 5);
    assert_null(loaded(fixture, linked_address(fixture, 2)));
    assert_int_equal(linked_address(fixture, 3), linked_address(fixture, 2) + 8);
    assert_null(memmem(fixture->file.data, fixture->file.length, "dropped", 7));
}

static void keeps_the_first_mergeable_atom(void **state)
{
    Fixture *fixture = *state;
    Atom first = data("shared", SECTION_CONSTANT, "first"), second = data("shared", SECTION_CONSTANT, "second");
    first.mergeable = second.mergeable = true;
    ADD_OBJECT(fixture, "library", first, second);
    ADD_OBJECT(fixture, "main", second, START(fixture, "shared"));
    assert_int_equal(fixture->inputs[0].object.atom_count, 1);
    assert_true(run_link(fixture));
    assert_memory_equal(loaded(fixture, linked_address(fixture, 0)), "first", 5);
    assert_null(memmem(fixture->file.data, fixture->file.length, "second", 6));
}

static void lays_out_the_thread_block(void **state)
{
    Fixture *fixture = *state;
    ADD_OBJECT(fixture, "main", data("a", SECTION_THREAD, "123456789"), data("b", SECTION_THREAD, "1"),
               START(fixture, "a", "b", "pxx_thread_size"));
    assert_true(run_link(fixture));
    assert_int_equal(linked_address(fixture, 0), THREAD_OFFSET);
    assert_int_equal(linked_address(fixture, 1), THREAD_OFFSET + 16);
    assert_memory_equal(loaded(fixture, linked_address(fixture, 2)), &(uint64_t){ 32 }, 8);
}

static void indexes_code_by_address(void **state)
{
    Fixture *fixture = *state;
    Atom routine = data("routine", SECTION_CODE, "code");
    routine.unwind = STRING("frame");
    ADD_OBJECT(fixture, "main", routine, START(fixture, "pxx_unwind_index", "routine"));
    assert_true(run_link(fixture));
    uint64_t index = linked_address(fixture, 0);
    const UnwindIndexEntry *entries = (const void *)loaded(fixture, index + 4);
    assert_memory_equal(loaded(fixture, index), &(uint32_t){ 2 }, 4);
    assert_int_equal(index + entries[0].code, linked_address(fixture, 1));
    assert_memory_equal(loaded(fixture, index + entries[0].unwind), "frame", 5);
    assert_int_equal(index + entries[1].code, entry_address(fixture));
    assert_int_equal(entries[1].unwind, 0);
    assert_int_equal(index + entries[2].code, entry_address(fixture) + 16);
}

static void spells_an_undefined_symbol_once(void **state)
{
    Fixture *fixture = *state;
    ADD_OBJECT(fixture, "main", data("missing", SECTION_EXTERNAL, ""), START(fixture, "missing", "missing"));
    assert_refused(fixture, "Undefined symbol \"missing\", needed by \"start\" in main");
}

static void reports_a_duplicate(void **state)
{
    Fixture *fixture = *state;
    ADD_OBJECT(fixture, "library", data("twice", SECTION_DATA, "1"));
    ADD_OBJECT(fixture, "main", data("twice", SECTION_DATA, "2"), START(fixture, "twice"));
    assert_refused(fixture, "Symbol \"twice\" is defined twice, in library and in main");
}

static void reports_a_relocation_out_of_range(void **state)
{
    Fixture *fixture = *state;
    Atom entry = START(fixture, "far");
    ((Relocation *)entry.relocations)->kind = RELOCATION_TARGET_FIRST;
    ADD_OBJECT(fixture, "main", data("far", SECTION_DATA, "1"), entry);
    assert_refused(fixture, "The program is too large: \"start\" in main cannot reach \"far\" in main");
}

static void refuses_more_than_the_address_space(void **state)
{
    Fixture *fixture = *state;
    Atom huge = data("huge", SECTION_ZERO, "");
    huge.size = UINT32_MAX;
    fixture->target.word_bytes = 4;
    ADD_OBJECT(fixture, "main", huge, START(fixture, "huge"));
    assert_refused(fixture, "The program is too large for its address space: no room for \"huge\" in main");
}

/* Each result is a file or a message; the sanitizers see the rest. */
static void survives_any_damaged_byte(void **state)
{
    Fixture *fixture = *state;
    ADD_OBJECT(fixture, "main", data("text", SECTION_CONSTANT, "hello"), START(fixture, "text"));
    Bytes sound = fixture->inputs[0].object.bytes;
    uint32_t refusals = 0;
    for (size_t place = 0; place < sound.length * 2; place++) {
        char *bytes = arena_copy(&fixture->arena, sound.data, sound.length);
        bytes[place / 2] ^= place % 2 ? 0x01 : 0xf0;
        uint32_t errors = fixture->diagnostics.error_count;
        if (!object_open((Bytes){ bytes, sound.length }, &fixture->inputs[0].object))
            continue;
        bool linked = run_link(fixture);
        assert_int_equal(linked, fixture->diagnostics.error_count == errors);
        refusals += !linked;
    }
    assert_in_range(refusals, 1, sound.length * 2);
}

static const LinkBoard board = {
    .name = "chip", .chip_id = 5, .data_address = 0x8000, .size = 0x1000, .reserved = 0x800
};

static void makes_a_flash_image(void **state)
{
    Fixture *fixture = *state;
    fixture->target.word_bytes = 4;
    fixture->target.board = &board;
    ADD_OBJECT(fixture, "main", data("text", SECTION_CONSTANT, "hello"), START(fixture, "text"));
    assert_true(run_link(fixture));
    Bytes image = link_flash_image(&fixture->arena, &board, fixture->file);
    assert_memory_equal(image.data, "\xe9\x02\x02\x20\0\0\x01\0\xee\0\0\0\x05\0", 14);
    /* The code's segment, whose one word addresses the text; then the data's, after the code in the same RAM. */
    assert_memory_equal(image.data + 24, ((uint32_t[]){ BASE, 8, 0x8010, 0, 0x8010 }), 20);
    assert_memory_equal(image.data + 48, "hello", 5);
    assert_int_equal(image.length % 16, 0);
}

static void refuses_more_than_the_board_holds(void **state)
{
    Fixture *fixture = *state;
    Atom large = data("large", SECTION_ZERO, "");
    large.size = 0x800;
    fixture->target.word_bytes = 4;
    fixture->target.board = &board;
    ADD_OBJECT(fixture, "main", large, START(fixture, "large"));
    assert_refused(fixture,
                   "The program is too large for the chip: 8 bytes of code, 2088 of data and 2048 for the stack "
                   "and the heap, in 4096 bytes of RAM");
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(keeps_only_what_is_reached),        TEST(keeps_the_first_mergeable_atom),
        TEST(lays_out_the_thread_block),         TEST(indexes_code_by_address),
        TEST(spells_an_undefined_symbol_once),   TEST(reports_a_duplicate),
        TEST(reports_a_relocation_out_of_range), TEST(refuses_more_than_the_address_space),
        TEST(survives_any_damaged_byte),         TEST(makes_a_flash_image),
        TEST(refuses_more_than_the_board_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
