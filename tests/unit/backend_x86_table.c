/* Every row of the x86 assembler's table, with several choices of operands, must disassemble as it does when the GNU
 * assembler encodes the same line. */
#include "core/backend/targets/x86/assembler/assembler.h"
#include "core/backend/targets/x86/assembler/table.h"

#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

enum { SLOT_BYTES = 16, VARIANTS = 4 };

typedef struct {
    Arena arena;
    const Target *target;
    bool is_64_bit;
    Buffer source, bytes;
    uint32_t lines;
} Listing;

typedef struct {
    const Row *row;
    unsigned size, variant;
    const char *vectors; /* "xmm", "ymm" or "mm" */
} Choice;

static const char *general_register(const Listing *listing, unsigned size, unsigned number)
{
    static const char *const names[2][4][3] = {
        { { "bl", "dh", "cl" }, { "bx", "si", "bp" }, { "ebx", "esi", "ebp" } },
        { { "bl", "sil", "r9b" }, { "bx", "si", "r9w" }, { "ebx", "esi", "r9d" }, { "rbx", "rsi", "r9" } },
    };
    return names[listing->is_64_bit][__builtin_ctz(size)][number % 3];
}

static const char *const size_names[11] = { [1] = "byte", [2] = "word", [4] = "dword", [8] = "qword", [10] = "tbyte" };

static void put_memory(Buffer *line, const Listing *listing, unsigned size, unsigned variant)
{
    static const char *const addresses[2][4] = { { "[ebp]", "[esp + 8]", "[eax + edi * 4 - 300]", "[ecx * 8 + 5]" },
                                                 { "[r13]", "[r12 + 8]", "[rax + r10 * 4 - 300]", "[rcx * 8 + 5]" } };
    buffer_print(line, "%s%s%s", size ? size_names[size] : "", size ? " ptr " : "",
                 addresses[listing->is_64_bit][variant % 4]);
}

static void put_operand(Buffer *line, const Listing *listing, Choice choice, char letter, unsigned position)
{
    static const char *const accumulators[9] = { [1] = "al", [2] = "ax", [4] = "eax", [8] = "rax" };
    static const char *const fixed[128] = {
        ['c'] = "cl",  ['d'] = "dx",   ['1'] = "1",     ['g'] = "fs",    ['s'] = "-3",          ['b'] = "7",
        ['w'] = "300", ['0'] = "xmm0", ['t'] = "st(0)", ['f'] = "st(3)", ['I'] = "0x123456789", ['O'] = "[0x123456789]",
        ['e'] = "edx", ['h'] = "ds",   ['k'] = "gs",    ['C'] = "cr3",   ['K'] = "dr2",         ['L'] = "tr4",
        ['P'] = "mm5"
    };
    unsigned number = choice.variant + position, size = choice.size;
    const char *sized = strchr("BWDQ", letter);
    if (sized || letter == 'E')
        size = letter == 'B' ? 1 : letter == 'W' ? 2 : letter == 'Q' ? 8 : 4;
    char width = listing->is_64_bit && choice.variant % 2 ? 'r' : 'e';
    if (strchr("ST", letter))
        buffer_print(line, "%s ptr [%c%s]", size_names[size], width,
                     choice.row->name[0] == 'x' ? "bx"
                     : letter == 'S'            ? "si"
                                                : "di");
    else if (letter == 'G')
        buffer_print(line, "[%cbp + %s%u * 4]", width, choice.vectors, choice.variant + 3);
    else if (strchr("NM", letter) || (choice.variant % 2 && strchr("mBWDQEyq", letter)))
        put_memory(line, listing, strchr("MEyq", letter) ? 0 : size, choice.variant + choice.size + position);
    else if (strchr("rmRVBWDQE", letter))
        buffer_print(line, "%s", general_register(listing, size, number));
    else if (strchr("yY", letter) && choice.row->flags & ROW_MIXED && *choice.vectors == 'y')
        buffer_print(line, "xmm%u", number);
    else if (strchr("xyYvzpq", letter))
        buffer_print(line, "%s%u", strchr("pq", letter) ? "mm" : choice.vectors,
                     (3 * number + 1) %
                         (listing->is_64_bit && !strchr("pq", letter) && *choice.vectors != 'm' ? 16 : 8));
    else
        buffer_print(line, "%s",
                     letter == 'a'   ? accumulators[size]
                     : letter == 'i' ? (size == 1 ? "100" : "1000")
                                     : fixed[(int)letter]);
}

static void report(void *context, size_t offset, AssemblerFault fault, const char *message)
{
    (void)offset;
    (void)fault;
    fail_msg("%s: %s", (const char *)context, message);
}

static void add_line(Listing *listing, Choice choice, const char *prefix, String letters)
{
    Buffer line = { .arena = &listing->arena };
    String name = string_from(choice.row->name);
    bool has_condition = string_ends_with(name, STRING("*"));
    buffer_print(&line, "%s%.*s%s", prefix, (int)name.length - has_condition, name.data, has_condition ? "nle" : "");
    for (unsigned i = 0; i < letters.length; i++) {
        buffer_print(&line, "%s ", i ? "," : "");
        put_operand(&line, listing, choice, letters.data[i], i);
    }
    String text = string_copy(&listing->arena, buffer_bytes(&line));
    AssemblerRequest request = {
        &listing->arena, listing->target, text, true, .report = report, .context = (char *)text.data
    };
    Code code = code_start(&listing->arena, listing->target, 1);
    x86_replay(&(Emitter){ .code = &code }, &(X86Block){ x86_assemble(&request), NULL });
    buffer_put_bytes(&listing->bytes, buffer_bytes(&code.bytes));
    memset(buffer_extend(&listing->bytes, SLOT_BYTES - code.bytes.length), 0xcc, SLOT_BYTES - code.bytes.length);
    buffer_print(&listing->source, "%s\n.balign %d, 0xcc\n", text.data, SLOT_BYTES);
    listing->lines++;
}

static void add_choice(Listing *listing, Choice choice)
{
    const Row *row = choice.row;
    String letters = string_from(row->operands);
    choice.vectors = row->encoding & X86_VEX_256 ? "ymm" : "xmm";
    add_line(listing, choice, "", letters);
    if (row->flags & ROW_AVX)
        add_line(listing, choice, "v", letters);
    if (row->flags & ROW_AVX_3)
        add_line(listing, choice, "v", string_format(&listing->arena, "%cv%s", row->operands[0], row->operands + 1));
    choice.vectors = "ymm";
    if (row->flags & ROW_AVX_3 && row->flags & ROW_MMX && !strchr(row->operands, 'E'))
        add_line(listing, choice, "v", string_format(&listing->arena, "%cv%s", row->operands[0], row->operands + 1));
    choice.vectors = "mm";
    if (row->flags & ROW_MMX)
        add_line(listing, choice, "", letters);
}

static void add_row(Listing *listing, const Row *row)
{
    static const unsigned sizes[] = { 1, 2, 4, 8, 10 };
    unsigned word = listing->target->machine.word_bytes, allowed = row->flags & ROW_SIZES;
    if (strchr(row->operands, 'j') || row->flags & (listing->is_64_bit ? ROW_ONLY_32 : ROW_ONLY_64))
        return;
    if (strchr(row->operands, 'L') && listing->is_64_bit) /* FPC takes these there, but binutils does not */
        return;
    allowed &= strpbrk(row->operands, "hk") || !strcmp(row->operands, "s") ? ~ROW_WORD : ~0; /* only a suffix says it */
    allowed |= allowed & ROW_STACK ? word : allowed ? 0 : ROW_LONG;
    for (unsigned i = 0; i < COUNT_OF(sizes); i++)
        if (allowed >> i & 1 && (sizes[i] <= word || (row->name[0] == 'f' && strchr(row->operands, 'N'))))
            for (unsigned variant = 0; variant < (*row->operands ? VARIANTS : 1); variant++)
                add_choice(listing, (Choice){ row, sizes[i], variant, NULL });
}

static void write_file(const char *folder, const char *name, Bytes contents, Arena *arena)
{
    FILE *file = fopen(string_format(arena, "%s/%s", folder, name).data, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(contents.data, 1, contents.length, file), contents.length);
    assert_int_equal(fclose(file), 0);
}

static void check_target(const char *name)
{
    static const Row *const tables[] = { X86_ROW_TABLES };
    Listing listing = { .target = target_find(string_from(name)) };
    listing.is_64_bit = x86_is_64_bit(listing.target);
    listing.source.arena = listing.bytes.arena = &listing.arena;
    buffer_print(&listing.source, ".intel_syntax noprefix\n");
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const Row *row = tables[i]; row->name; row++)
            add_row(&listing, row);
    char folder[] = "/tmp/pxx-x86-XXXXXX";
    assert_non_null(mkdtemp(folder));
    write_file(folder, "lines.s", buffer_bytes(&listing.source), &listing.arena);
    write_file(folder, "ours.bin", buffer_bytes(&listing.bytes), &listing.arena);
    assert_int_equal(system(string_format(&listing.arena, "tests/unit/backend/compare_x86.sh %s %d", folder,
                                          8 * listing.target->machine.word_bytes)
                                .data),
                     0);
    arena_release(&listing.arena);
}

static void table_agrees_with_binutils(void **state)
{
    (void)state;
    check_target("x86_64");
    check_target("i386");
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(table_agrees_with_binutils) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
