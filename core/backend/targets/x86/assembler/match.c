/* Finds the row of the table that fits a mnemonic and its operands. */
#include "core/backend/targets/x86/assembler/attempt.h"

static int find_condition(String name)
{
    static const char *const names[] = { "o", "no", "b c nae", "ae nb nc", "e z",   "ne nz", "be na", "a nbe",
                                         "s", "ns", "p pe",    "np po",    "l nge", "ge nl", "le ng", "g nle" };
    for (int condition = 0; condition < (int)COUNT_OF(names); condition++)
        for (const char *word = names[condition]; *word; word += *word == ' ') {
            size_t length = strcspn(word, " ");
            if (string_equal(name, (String){ word, length }))
                return condition;
            word += length;
        }
    return -1;
}

static bool match_name(Attempt *attempt, String name)
{
    const Row *row = attempt->row;
    if (row->name[0] != name.data[0] && name.data[0] != 'v')
        return false;
    String own = string_from(row->name), stem = string_slice(own, 0, own.length - 1);
    attempt->encoding = row->encoding;
    memcpy(attempt->letters, row->operands, strlen(row->operands) + 1);
    if (own.data[stem.length] == '*') {
        int condition =
            string_starts_with(name, stem) ? find_condition(string_slice(name, stem.length, name.length)) : -1;
        attempt->encoding += condition;
        return condition >= 0;
    }
    if (string_equal(name, own))
        return true;
    if (name.data[0] != 'v' || !(row->flags & (ROW_AVX | ROW_AVX_3)) ||
        !string_equal(string_slice(name, 1, name.length), own))
        return false;
    attempt->encoding |= X86_VEX;
    if (row->flags & ROW_AVX_3) {
        attempt->letters[1] = 'v';
        memcpy(attempt->letters + 2, row->operands + 1, strlen(row->operands));
    }
    return true;
}

static bool is_number(const Term *term, int64_t least, int64_t most)
{
    return is_immediate(term) && !term->symbol && !term->label && term->number >= least && term->number <= most;
}

static bool is_vector(const Attempt *attempt, const Term *term)
{
    if (attempt->is_mmx)
        return is_register(term, BANK_MMX);
    return is_register(term, BANK_XMM) ||
           (is_register(term, BANK_YMM) && attempt->encoding & X86_VEX && !(attempt->row->flags & ROW_128));
}

static uint32_t memory_size(const Term *term)
{
    return term->size ? term->size : (uint32_t)term->natural_size;
}

static bool has_size(const Term *term, uint32_t size)
{
    if (term->is_memory)
        return memory_size(term) == size;
    return is_register(term, BANK_GENERAL) && term->base.size == size;
}

/* The value of an immediate as the instruction will see it, so that $FFFFFFFF is -1 in 32 bits. */
static int64_t wrapped(const Attempt *attempt, int64_t number)
{
    unsigned bits = 8 * attempt->size;
    return bits && bits < 64 && number >> bits == 0 ? ir_sign_extend(ir_integer_type(attempt->size), number) : number;
}

static bool fits_immediate(const Attempt *attempt, char letter, const Term *term)
{
    if (!is_immediate(term))
        return false;
    if (term->symbol || term->label)
        return (letter == 'i' || letter == 'I') && attempt->size >= 4;
    int64_t number = wrapped(attempt, term->number);
    if (letter == 'i' && attempt->is_lenient && attempt->size == 4)
        return true;
    if (letter == 'i')
        return number == ir_sign_extend(ir_integer_type(MINIMUM(attempt->size, 4)), number);
    return letter == 'I' || x86_fits_8(number);
}

static bool is_jump_target(const Attempt *attempt, const Term *term)
{
    bool is_plain = attempt->assembler->is_intel ? !term->is_memory : !term->is_indirect;
    return is_plain && (term->label || term->symbol) && !term->base.bank && !term->index.bank;
}

/* Only ES can hold the target of a string instruction. */
static bool fits_string(char letter, const Term *term)
{
    return term->is_memory && (letter == 'S' || !term->segment || term->segment == x86_segment_prefix(SEGMENT_ES));
}

static bool fits_special_register(const Attempt *attempt, char letter, const Term *term)
{
    bool is_segment = is_register(term, BANK_SEGMENT), is_code = term->base.number == SEGMENT_CS;
    switch (letter) {
    case 'g':
        return is_segment;
    case 'h':
        return is_segment && term->base.number < SEGMENT_FS && !(is_code && attempt->encoding & 1); /* no POP CS */
    case 'k':
        return is_segment && term->base.number >= SEGMENT_FS;
    default:
        return is_register(term, letter == 'C' ? BANK_CONTROL : letter == 'K' ? BANK_DEBUG : BANK_TEST);
    }
}

static bool fits_letter(const Attempt *attempt, char letter, const Term *term)
{
    bool is_general = is_register(term, BANK_GENERAL);
    switch (letter) {
    case 'r':
    case 'R':
    case 'V':
        return is_general;
    case 'm':
        return is_general || term->is_memory;
    case 'a':
        return is_general && term->base.number == RAX;
    case 'e':
        return is_general && has_size(term, 4);
    case 'N':
        return term->is_memory;
    case 'M': /* a routine or a label is memory too */
        return term->is_memory || (attempt->assembler->is_intel && is_jump_target(attempt, term));
    case 'G':
        return term->is_memory && has_vector_index(term);
    case 'O':
        return term->is_memory && !term->base.bank && !term->index.bank && !x86_fits_32(term->number);
    case 'S':
    case 'T':
        return fits_string(letter, term);
    case 'B':
    case 'W':
    case 'D':
    case 'Q':
        return has_size(term, letter == 'B' ? 1 : letter == 'W' ? 2 : letter == 'D' ? 4 : 8);
    case 'E':
        return term->is_memory || has_size(term, 4) || (is_general && attempt->is_lenient);
    case 'c':
    case 'd':
        return is_general && term->base.number == (letter == 'c' ? RCX : RDX) && has_size(term, letter == 'c' ? 1 : 2);
    case 'g':
    case 'h':
    case 'k':
    case 'C':
    case 'K':
    case 'L':
        return fits_special_register(attempt, letter, term);
    case '1':
        return is_number(term, 1, 1);
    case 'b':
        return is_number(term, INT8_MIN, UINT8_MAX);
    case 'w':
        return is_number(term, INT16_MIN, UINT16_MAX);
    case 'i':
    case 'I':
    case 's':
        return fits_immediate(attempt, letter, term);
    case 'y':
        return term->is_memory || is_vector(attempt, term);
    case '0':
        return is_vector(attempt, term) && !term->base.number;
    case 'p':
    case 'P':
    case 'q':
        return is_register(term, BANK_MMX) || (letter == 'q' && term->is_memory);
    case 't':
    case 'f':
        return is_register(term, BANK_X87) && (letter == 'f' || !term->base.number);
    case 'j':
        return is_jump_target(attempt, term);
    default:
        return is_vector(attempt, term);
    }
}

static bool allows_size(const Attempt *attempt, uint64_t size)
{
    unsigned flags = attempt->row->flags, word = attempt->assembler->is_64_bit ? 8 : 4;
    if (size == 10)
        return flags & ROW_TEN;
    return is_power_of_two(size) && size <= 8 && (flags & size || (flags & ROW_STACK && size == word)) &&
           (size <= word || strchr(attempt->letters, 'N'));
}

/* The size that registers, `ptr` and a suffix give, or 0. Returns false if they disagree. */
static bool find_written_size(const Attempt *attempt, uint32_t *size)
{
    const Request *request = attempt->request;
    uint32_t suffix = attempt->suffix_size;
    *size = 0;
    for (uint32_t i = 0; i < request->count; i++) {
        const Term *term = &request->operands[i];
        bool is_sized = strchr("rmRaVNSTO", attempt->letters[i]) || (request->count == 1 && is_immediate(term));
        uint32_t own = !is_sized ? 0 : term->is_memory || is_immediate(term) ? term->size : term->base.size;
        uint32_t other = *size ? *size : suffix;
        if (own && other && own != other && (!attempt->is_lenient || own == 1 || other == 1))
            return false;
        *size = *size ? *size : own;
    }
    /* The suffix is the size of a target in memory. FPC has no one rule for a register that is narrower. */
    bool is_store = request->count && request->operands[0].is_memory;
    if (suffix && *size && is_store && suffix > *size)
        return false;
    *size = suffix && (!*size || is_store) ? suffix : *size;
    return true;
}

static uint32_t natural_size(const Attempt *attempt)
{
    for (uint32_t i = 0; i < attempt->request->count; i++)
        if (attempt->request->operands[i].is_memory && strchr("mNST", attempt->letters[i]))
            return (uint32_t)MINIMUM(attempt->request->operands[i].natural_size, UINT32_MAX);
    return 0;
}

/* What is written counts first, then a variable's own size, and last the usual size. */
static bool settle_size(Attempt *attempt)
{
    uint32_t size;
    unsigned sizes = attempt->row->flags & ROW_SIZES, word = attempt->assembler->is_64_bit ? 8 : 4;
    if (!sizes || attempt->letters[0] == 'j')
        return true;
    if (!find_written_size(attempt, &size))
        return false;
    if (sizes & ROW_STACK && (!size || (size == 4 && is_immediate(&attempt->request->operands[0]))))
        size = word;
    /* Intel's syntax has no other way to choose; in AT&T's, a variable of an odd size is no mistake. */
    if (!size && (attempt->assembler->is_intel || !attempt->is_lenient))
        size = natural_size(attempt);
    attempt->size_is_guessed = !size && sizes != ROW_BYTE;
    if (!size)
        size = sizes == ROW_BYTE ? 1 : sizes == ROW_QUAD && !strchr(attempt->letters, 'N') ? 8 : 4;
    attempt->size = size;
    return allows_size(attempt, size);
}

static bool vectors_agree(const Attempt *attempt)
{
    const char *letters = attempt->row->flags & ROW_MIXED ? "xvz" : "xvzyY";
    uint8_t bank = BANK_NONE;
    for (uint32_t i = 0; i < attempt->request->count; i++) {
        const Term *term = &attempt->request->operands[i];
        if (term->is_memory || !strchr(letters, attempt->letters[i]))
            continue;
        if (bank && bank != term->base.bank)
            return false;
        bank = term->base.bank;
    }
    return true;
}

static bool match_operands(Attempt *attempt)
{
    const Request *request = attempt->request;
    unsigned flags = attempt->row->flags;
    attempt->size = 0;
    attempt->is_mmx = attempt->size_is_guessed = false;
    if (strlen(attempt->letters) != request->count ||
        flags & (attempt->assembler->is_64_bit ? ROW_ONLY_32 : ROW_ONLY_64))
        return false;
    for (uint32_t i = 0; i < request->count; i++)
        attempt->is_mmx |=
            flags & ROW_MMX && !(attempt->encoding & X86_VEX) && is_register(&request->operands[i], BANK_MMX);
    if (!settle_size(attempt))
        return false;
    for (uint32_t i = 0; i < request->count; i++)
        if (!fits_letter(attempt, attempt->letters[i], &request->operands[i]))
            return false;
    return vectors_agree(attempt);
}

bool x86_match(Attempt *attempt, String name, uint32_t suffix_size)
{
    static const Row *const tables[] = { X86_ROW_TABLES };
    attempt->suffix_size = suffix_size;
    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        for (attempt->row = tables[table]; attempt->row->name; attempt->row++) {
            if (!match_name(attempt, name))
                continue;
            attempt->name_exists = true;
            if (match_operands(attempt))
                return true;
        }
    }
    return false;
}
