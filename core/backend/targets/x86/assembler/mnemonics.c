/* The ways to read a mnemonic: as it stands, without AT&T's suffixes, and last with FPC's tolerance of sizes. */
#include "core/backend/targets/x86/assembler/attempt.h"

static uint32_t integer_suffix(char letter)
{
    return letter == 'b' ? 1 : letter == 'w' ? 2 : letter == 'l' ? 4 : letter == 'q' ? 8 : 0;
}

static uint32_t vector_suffix(char letter)
{
    return letter == 'x' ? 16 : letter == 'y' ? 32 : 0;
}

/* In these, AT&T's first suffix is the size of the source alone. */
static bool try_source_suffix(Attempt *attempt, Request *request, String name)
{
    static const struct {
        const char *stem, *name;
    } stems[] = { { "movz", "movzx" },          { "movs", "movsx" },          { "crc32", "crc32" },
                  { "vcvtpd2ps", "vcvtpd2ps" }, { "vcvtpd2dq", "vcvtpd2dq" }, { "vcvttpd2dq", "vcvttpd2dq" } };
    for (size_t i = 0; i < COUNT_OF(stems) && request->count == 2; i++) {
        size_t at = strlen(stems[i].stem);
        if (!string_starts_with(name, string_from(stems[i].stem)) || name.length <= at || name.length > at + 2)
            continue;
        uint32_t source = name.data[0] == 'v' ? vector_suffix(name.data[at]) : integer_suffix(name.data[at]);
        uint32_t target = name.length > at + 1 ? integer_suffix(name.data[at + 1]) : 0;
        request->operands[1].size = source;
        if (source && !request->operands[0].is_memory && x86_match(attempt, string_from(stems[i].name), target))
            return true;
        request->operands[1].size = 0;
    }
    return false;
}

static bool try_suffix(Attempt *attempt, String name)
{
    char last = name.data[name.length - 1];
    uint32_t size = integer_suffix(last);
    size_t length = name.length - 1;
    if (string_starts_with(name, STRING("fi"))) {
        length -= string_ends_with(name, STRING("ll")) && !string_equal(name, STRING("fimull"));
        size = length < name.length - 1 ? 8 : last == 's' ? 2 : size;
    } else if (name.data[0] == 'f') {
        size = last == 's' ? 4 : last == 'l' ? 8 : last == 't' ? 10 : size;
    }
    return size && length && x86_match(attempt, string_slice(name, 0, length), size);
}

/* AT&T exchanges FSUB and FSUBR, and FDIV and FDIVR, where ST(i) is the destination. */
static String undo_reversal(Assembler *assembler, const Request *request, String name)
{
    if (!string_starts_with(name, STRING("fsub")) && !string_starts_with(name, STRING("fdiv")))
        return name;
    bool pops = string_ends_with(name, STRING("p")) || !request->count,
         is_reversed = name.length > 4 && name.data[4] == 'r';
    if (!pops && !(request->count == 2 && request->operands[0].base.number))
        return name;
    return string_format(assembler->arena, "%.4s%s%s", name.data, is_reversed ? "" : "r", pops ? "p" : "");
}

static bool try_spellings(Attempt *attempt, Request *request, String name)
{
    return x86_match(attempt, name, 0) ||
           (!attempt->assembler->is_intel && (try_source_suffix(attempt, request, name) || try_suffix(attempt, name)));
}

/* Nothing says how much of the memory a string instruction takes, or an immediate is to be combined with. */
static bool lacks_size(const Attempt *attempt)
{
    const Request *request = attempt->request;
    return attempt->size_is_guessed &&
           (strpbrk(attempt->letters, "ST") ||
            (request->count == 2 && request->operands[0].is_memory && is_immediate(&request->operands[1])));
}

void x86_assemble_instruction(Assembler *assembler, Request *request)
{
    const Lexeme *mnemonic = request->mnemonic;
    String name = string_lower(assembler->arena, mnemonic->text);
    if (request->is_far)
        name = string_format(assembler->arena, "l%.*s", STRING_ARGUMENTS(name));
    if (string_starts_with(name, STRING("imul")) && request->count == 2 && is_immediate(&request->operands[1])) {
        request->operands[request->count++] = request->operands[1];
        request->operands[1] = request->operands[0];
    }
    if (!assembler->is_intel)
        name = undo_reversal(assembler, request, name);
    Attempt attempt = { assembler, request, .is_lenient = false };
    attempt.is_lenient = !try_spellings(&attempt, request, name);
    if (attempt.is_lenient && !try_spellings(&attempt, request, name))
        assembler_fail(assembler, mnemonic,
                       attempt.name_exists ? "Invalid combination of opcode and operands for \"%.*s\""
                                           : "Unrecognized opcode \"%.*s\"",
                       STRING_ARGUMENTS(mnemonic->text));
    if (lacks_size(&attempt))
        assembler_complain(assembler, mnemonic, ASSEMBLER_NO_SIZE,
                           "No size specified and unable to determine the size of the operands");
    else if (attempt.is_lenient)
        assembler_complain(assembler, mnemonic, ASSEMBLER_SIZES_DIFFER,
                           "Size suffix and destination or source size do not match");
    x86_add_match(&attempt);
}
