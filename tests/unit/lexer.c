/* The lexer, its directives, and outlines. Tokens are compared as text, separated by spaces. */
#include "core/pascal/lexer/lexer.h"
#include "core/pascal/lexer/outline.h"

#include <setjmp.h>

#include <cmocka.h>

static DefineState answer_define(void *context, String name, String *value)
{
    (void)context;
    if (string_equal(name, STRING("LEVEL")))
        *value = STRING("3");
    return value->data ? DEFINE_SET : string_equal(name, STRING("UNIX")) ? DEFINE_REMOVED : DEFINE_UNSPECIFIED;
}

static bool answer_include(void *context, String from, String written, const StringList *paths, SourceFile *found)
{
    (void)context, (void)from, (void)paths;
    if (string_equal(written, STRING("missing")))
        return false;
    *found = (SourceFile){ written, string_equal(written, STRING("self")) ? STRING("{$I self}") : STRING("inner") };
    return true;
}

static bool answer_environment(void *context, String name, String *value)
{
    (void)context, (void)name;
    *value = STRING("it's\n{$I x}");
    return true;
}

static const TokenList *lex(Arena *arena, String source, Diagnostics *diagnostics)
{
    static const char *const symbols[] = { "CPU64", NULL };
    static const Machine machine = { .name = "test", .cpu = "test", .system = "linux", .symbols = symbols };
    static const PascalHost host = { .define = answer_define,
                                     .include = answer_include,
                                     .environment = answer_environment };
    PascalOptions options = pascal_options_default();
    options.machine = &machine;
    Lexer *lexer = lexer_open(arena, &options, &host, (SourceFile){ STRING("test.pas"), source }, diagnostics);
    const TokenList *list = lexer_tokens(lexer);
    while (lexer_advance(lexer, NULL, NULL) && VECTOR_LAST(&list->tokens).kind != TOKEN_END_OF_INPUT)
        continue;
    lexer_end_section(lexer);
    return list;
}

static const char *show(Arena *arena, const TokenList *list, const Diagnostics *diagnostics)
{
    Buffer text = { .arena = arena };
    VECTOR_EACH (token, &list->tokens) {
        if (token->kind == TOKEN_INTEGER || token->kind == TOKEN_BIT_PATTERN)
            buffer_print(&text, "%lld ", (long long)token->value);
        else if (token->kind == TOKEN_WIDE_STRING)
            buffer_print(&text, "wide:%u ", token->length / 2);
        else if (token->kind == TOKEN_STRING || token->kind == TOKEN_ASSEMBLER)
            buffer_print(&text, "<%.*s> ", STRING_ARGUMENTS(token_text(token)));
        else if (token->kind == TOKEN_IDENTIFIER || token->kind == TOKEN_REAL)
            buffer_print(&text, "%.*s ", STRING_ARGUMENTS(token_text(token)));
        else if (token->kind != TOKEN_END_OF_INPUT)
            buffer_print(&text, "%s ", token_kind_spelling(token->kind));
    }
    VECTOR_EACH (diagnostic, &diagnostics->list)
        buffer_print(&text, "%s@%u ", severity_label(diagnostic->severity), diagnostic->line);
    return string_copy(arena, string_trim(buffer_bytes(&text))).data;
}

static void check(const char *source, const char *expected)
{
    Arena arena = { 0 };
    Diagnostics diagnostics = { .arena = &arena };
    assert_string_equal(show(&arena, lex(&arena, string_from(source), &diagnostics), &diagnostics), expected);
    arena_release(&arena);
}

static void literals(void **state)
{
    (void)state;
    check("1..2 1.5e3 $FF %11 &17 $FFFFFFFFFFFFFFFF 1.ToString", "1 .. 2 1.5e3 255 3 15 -1 1 . ToString");
    check("'it''s'#65^a'' ''", "<it'sA\1> <>");
    check("#$41 #$041 'a'#300 #$1F600", "<A> wide:1 wide:2 wide:2");
    check("'open\nend", "Fatal@1");
}

static void carets_are_characters_only_where_an_operand_starts(void **state)
{
    (void)state;
    check("c := ^{; p^ := ^'", "c := <;> ; p ^ := <g>");
    check("p = ^T; q: ^Integer; s = ^I^I", "p = ^ T ; q : ^ Integer ; s = <\t\t>");
}

static void reserved_words_follow_the_mode(void **state)
{
    (void)state;
    check("try class operator &begin", "try class OPERATOR begin");
    check("{$mode delphi} try class operator { { } x", "TRY CLASS operator x");
}

static void conditionals(void **state)
{
    (void)state;
    check("{$ifdef FPC} a {$else} b {$ifdef X} '{$endif}' {$endif} {$endif} c", "a c");
    check("{$if LEVEL > 5} a {$elseif (LEVEL * 2 = 6) and defined(CPU64)} b {$else} c {$ifend}", "b");
    check("{$ifdef UNIX} a {$endif} {$R+,Q-} {$ifopt R+} b {$endif} {$ifopt Q+} c {$endif}", "b");
    check("{$if defined(X) and (Unknown > 1)} a {$endif} b", "b");
    check("a {$if declared(X)} b {$endif}", "a"); /* it waits for an oracle */
    check("{$endif}\n{$ifdef X}", "Error@1 Fatal@2");
}

static void macros_and_includes(void **state)
{
    (void)state;
    check("{$macro on}{$define two := a b} two {$I other} LEVEL", "a b inner 3");
    check("{$I %NAME%}", "<it's\n{$I x}>");
    check("{$I missing} a", "Fatal@1");
    check("{$I self}", "Fatal@1");
    check("{$macro on}{$define a := a} a", "Fatal@1");
}

static void assembler_text_has_its_own_quotes(void **state)
{
    (void)state;
    check("asm mov al, \"'\" {c}\n@end: end;", "ASM < mov al, \"'\"\n@end: > END ;");
}

static void every_way_of_saving_gives_the_same_lines(void **state)
{
    (void)state;
    check("a\r\nb // c\r\n?", "a b Fatal@3");
    check("a\rb // c\r?", "a b Fatal@3");
    check("\xef\xbb\xbfz\x1a", "z");
    check("\xff\xfez", "Fatal@1");
}

static void an_outline_gives_back_its_tokens_and_survives_damage(void **state)
{
    (void)state;
    Arena arena = { 0 };
    Diagnostics diagnostics = { .arena = &arena };
    const TokenList *list = lex(&arena, STRING("const A = 1.5; {$R+}\n{$I other} 'x' $10 #300"), &diagnostics);
    Buffer stored = { .arena = &arena };
    outline_write(&stored, &(TokenSpan){ list, 0, list->tokens.count - 1 }, 1, POSITIONS_ABSOLUTE);
    Reader reader = reader_open(buffer_bytes(&stored));
    const TokenList *copy = outline_read(&arena, &reader);
    assert_string_equal(show(&arena, copy, &diagnostics), "CONST A = 1.5 ; inner <x> 16 wide:1");
    const Token *inner = &copy->tokens.items[5];
    assert_true(switches_have(&copy->states.items[inner->switches], SWITCH_RANGE_CHECKS));
    assert_true(string_equal(copy->files.items[inner->position.file], STRING("other")));
    for (size_t length = 0; length < stored.length; length++) {
        reader = reader_open((Bytes){ stored.data, length });
        assert_null(outline_read(&arena, &reader));
    }
    arena_release(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(literals),
        cmocka_unit_test(carets_are_characters_only_where_an_operand_starts),
        cmocka_unit_test(reserved_words_follow_the_mode),
        cmocka_unit_test(conditionals),
        cmocka_unit_test(macros_and_includes),
        cmocka_unit_test(assembler_text_has_its_own_quotes),
        cmocka_unit_test(every_way_of_saving_gives_the_same_lines),
        cmocka_unit_test(an_outline_gives_back_its_tokens_and_survives_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
