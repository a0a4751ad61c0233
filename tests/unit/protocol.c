#include "host/protocol.h"

#include <setjmp.h>

#include <cmocka.h>

static void any_bytes_survive_percent_encoding(void **state)
{
    Arena *arena = *state;
    char all[256];
    for (size_t i = 0; i < sizeof all; i++)
        all[i] = (char)i;
    for (size_t length = 0; length <= sizeof all; length++) {
        String text = { all, length };
        assert_true(string_equal(percent_decode(arena, percent_encode(arena, text)), text));
    }
    assert_string_equal(percent_encode(arena, STRING("a b/\xe9%.pas")).data, "a%20b/%E9%25.pas");
    assert_string_equal(percent_decode(arena, STRING("100%zz%4")).data, "100%zz%4");
}

static void a_parcel_is_checked_as_it_is_read(void **state)
{
    Arena *arena = *state;
    Attachment files[] = { { digest_of(STRING("one\n")), STRING("one\n") }, { digest_of(STRING("")), STRING("") } };
    Attachments attachments = { .items = files, .count = 2 };
    for (int compress = 0; compress < 2; compress++) {
        Bytes bytes = parcel_write(arena, json_object(), &attachments, (ParcelForm){ .is_compressed = compress });
        const struct {
            size_t length, limit;
            ParcelState state;
        } cases[] = {
            { bytes.length, 3, PARCEL_TOO_LARGE },
            { bytes.length - 1, 4, PARCEL_MALFORMED },
            { 10, 4, PARCEL_MALFORMED },
            { bytes.length, 4, PARCEL_SOUND },
        };
        Parcel parcel;
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            assert_int_equal(parcel_read(arena, string_slice(bytes, 0, cases[i].length), cases[i].limit, &parcel),
                             cases[i].state);
            json_decref(parcel.head);
        }
        assert_int_equal(parcel.attachments.count, 2);
        assert_true(string_equal(parcel.attachments.items[0].contents, files[0].contents));
    }
    files[0].contents = STRING("two\n");
    Parcel parcel;
    assert_int_equal(
        parcel_read(arena, parcel_write(arena, json_object(), &attachments, (ParcelForm){ 0 }), 4, &parcel),
        PARCEL_FALSE_DIGEST);
    json_decref(parcel.head);
}

static void only_a_reply_may_have_checksums(void **state)
{
    Arena *arena = *state;
    Attachments attachments = { .items = &(Attachment){ .contents = STRING("one\n") }, .count = 1 };
    Bytes bytes = parcel_write(arena, json_object(), &attachments, (ParcelForm){ .has_checksums = true });
    Parcel parcel;
    assert_int_equal(parcel_read(arena, bytes, 4, &parcel), PARCEL_MALFORMED);
    json_decref(parcel.head);
    assert_int_equal(parcel_read_reply(arena, bytes, 4, &parcel), PARCEL_SOUND);
    assert_true(string_equal(parcel.attachments.items[0].contents, STRING("one\n")));
    json_decref(parcel.head);
    ((char *)bytes.data)[bytes.length - 2] ^= 1;
    assert_int_equal(parcel_read_reply(arena, bytes, 4, &parcel), PARCEL_FALSE_DIGEST);
    json_decref(parcel.head);
}

static void answers_arrive_as_they_were_sent(void **state)
{
    Arena *arena = *state;
    Input sent[] = {
        { INPUT_FILE, STRING("caf\xe9/A.pas"), ANSWER_FOUND, STRING("caf\xe9/a.pas"), digest_of(STRING("a")) },
        { INPUT_FILE, STRING("c.inc"), ANSWER_REFUSED, .value = STRING("it is outside") },
        { INPUT_VARIABLE, STRING("EMPTY"), .answer = ANSWER_FOUND },
        { INPUT_VARIABLE, STRING("UNSET"), .answer = ANSWER_MISSING },
        { INPUT_FILE, STRING("b.pp"), .answer = ANSWER_MISSING },
        { INPUT_FILE, STRING("two words.pp"), .answer = ANSWER_MISSING },
    };
    json_t *json = json_from_answers(arena, &(InputList){ .items = sent, .count = COUNT_OF(sent) });
    InputList received = { 0 };
    assert_true(json_to_answers(arena, json, &received));
    json_decref(json);
    assert_int_equal(received.count, COUNT_OF(sent));
    for (size_t i = 0; i < COUNT_OF(sent); i++)
        assert_true(string_equal(received.items[i].name, sent[i].name) &&
                    input_same_answer(&received.items[i], &sent[i]));
    /* An answer cannot pass off one file as another, such as one among the daemon's packages. */
    sent[0].value = STRING("<packages>/a.pas");
    json = json_from_answers(arena, &(InputList){ .items = sent, .count = 1 });
    assert_false(json_to_answers(arena, json, &received));
    json_decref(json);
}

int main(void)
{
    Arena arena = { 0 };
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(any_bytes_survive_percent_encoding, &arena),
        cmocka_unit_test_prestate(a_parcel_is_checked_as_it_is_read, &arena),
        cmocka_unit_test_prestate(only_a_reply_may_have_checksums, &arena),
        cmocka_unit_test_prestate(answers_arrive_as_they_were_sent, &arena),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_release(&arena);
    return failures;
}
