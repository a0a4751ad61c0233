/* Finds the row of the table that fits a mnemonic and its operands, and fills in the instruction. */
#include "core/backend/targets/x86/assembler/assembler.h"
#include "core/backend/targets/x86/assembler/table.h"

/* One reading of a mnemonic, against one row. */
typedef struct {
    Assembler *assembler;
    const Request *request;
    uint32_t suffix_size; /* AT&T's; or 0 */
    bool name_exists;

    const Row *row;
    char letters[MOST_OPERANDS + 2];
    uint32_t encoding, size;
    bool is_mmx;
} Attempt;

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

static bool is_register(const Term *term, RegisterBank bank)
{
    return !term->is_memory && term->base.bank == bank && !term->index.bank && !term->number;
}

static bool is_immediate(const Term *term)
{
    return !term->is_memory && !term->base.bank && !term->index.bank && !term->slot && !term->is_incoming;
}

static bool is_number(const Term *term, int64_t least, int64_t most)
{
    return is_immediate(term) && !term->symbol && !term->label && term->number >= least && term->number <= most;
}

static bool is_vector(const Attempt *attempt, const Term *term)
{
    if (attempt->is_mmx)
        return is_register(term, BANK_MMX);
    return is_register(term, BANK_XMM) || (is_register(term, BANK_YMM) && attempt->encoding & X86_VEX);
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
    if (letter == 'i')
        return number == ir_sign_extend(ir_integer_type(MINIMUM(attempt->size, 4)), number);
    return letter == 'I' || x86_fits_8(number);
}

static bool is_jump_target(const Attempt *attempt, const Term *term)
{
    bool is_plain = attempt->assembler->is_intel ? !term->is_memory : !term->is_indirect;
    return is_plain && (term->label || term->symbol) && !term->base.bank && !term->index.bank;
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
    case 'N':
    case 'M':
        return term->is_memory;
    case 'B':
    case 'W':
    case 'D':
    case 'Q':
        return has_size(term, letter == 'B' ? 1 : letter == 'W' ? 2 : letter == 'D' ? 4 : 8);
    case 'E':
        return term->is_memory || has_size(term, 4);
    case 'c':
    case 'd':
        return is_general && term->base.number == (letter == 'c' ? RCX : RDX) && has_size(term, letter == 'c' ? 1 : 2);
    case 'g':
        return is_register(term, BANK_SEGMENT);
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

/* What is written counts first, then a variable's own size, and last the usual size. */
static bool settle_size(Attempt *attempt)
{
    uint32_t size = attempt->suffix_size;
    uint64_t natural = 0;
    for (uint32_t i = 0; i < attempt->request->count; i++) {
        const Term *term = &attempt->request->operands[i];
        if (!strchr("rmRaVN", attempt->letters[i]))
            continue;
        uint32_t own = term->is_memory ? term->size : term->base.size;
        if (own && size && own != size)
            return false;
        size = own ? own : size;
        natural = term->is_memory ? term->natural_size : natural;
    }
    unsigned sizes = attempt->row->flags & ROW_SIZES, word = attempt->assembler->is_64_bit ? 8 : 4;
    if (!sizes || attempt->letters[0] == 'j')
        return true;
    if (!size && sizes & ROW_STACK)
        size = word;
    if (!size && natural && (attempt->assembler->is_intel || allows_size(attempt, natural)))
        size = (uint32_t)MINIMUM(natural, UINT32_MAX);
    if (!size)
        size = sizes == ROW_BYTE ? 1 : sizes == ROW_QUAD && !strchr(attempt->letters, 'N') ? 8 : 4;
    attempt->size = size;
    return allows_size(attempt, size);
}

static bool match_operands(Attempt *attempt)
{
    const Request *request = attempt->request;
    unsigned flags = attempt->row->flags;
    attempt->size = 0;
    attempt->is_mmx = false;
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
    return true;
}

/* Puts the registers where the encoding can have them. Returns false if it cannot. */
static bool arrange_registers(const Assembler *assembler, Term *term)
{
    bool has_frame_base = term->slot || term->is_incoming;
    if (term->index.bank && !term->base.bank && !has_frame_base &&
        (term->scale == 3 || term->scale == 5 || term->scale == 9)) {
        term->base = term->index;
        term->scale--;
    }
    if ((has_frame_base && !term->index.bank) || (term->index.bank && term->index.number == RSP && term->scale <= 1)) {
        NamedRegister base = term->base;
        term->base = term->index;
        term->index = base;
    }
    NamedRegister base = term->base, index = term->index;
    if (base.bank == BANK_RIP)
        return !index.bank && !has_frame_base && x86_fits_32(term->number);
    uint8_t size = base.bank ? base.size : index.size;
    return base.bank <= BANK_GENERAL && index.bank <= BANK_GENERAL && !(has_frame_base && base.bank) &&
           (!size || size >= 4) && (!index.bank || (index.size == size && index.number != RSP)) &&
           (!term->scale || is_power_of_two(term->scale)) &&
           (x86_fits_32(term->number) || (!assembler->is_64_bit && term->number >> 32 == 0));
}

static void set_memory(const Attempt *attempt, Item *item, Term term)
{
    Assembler *assembler = attempt->assembler;
    if (!arrange_registers(assembler, &term))
        assembler_fail(assembler, attempt->request->mnemonic, "Invalid reference syntax");
    X86Operand *rm = &item->instruction.rm;
    *rm = x86_memory(term.base.bank == BANK_GENERAL ? term.base.number : NO_REGISTER, (int32_t)term.number);
    rm->index = term.index.bank ? term.index.number : NO_REGISTER;
    rm->scale = term.scale ? __builtin_ctz(term.scale) : 0;
    rm->is_narrow = assembler->is_64_bit && (term.base.size == 4 || term.index.size == 4);
    rm->is_relative = term.base.bank == BANK_RIP;
    rm->segment = term.segment;
    rm->symbol = term.symbol;
    rm->label = term.label;
    item->slot = term.slot;
    item->is_incoming = term.is_incoming;
    /* All symbols are the program's own, so loading an entry of the table is taking the address. */
    if (term.through_table && item->instruction.encoding == X86_MOV_FROM_RM)
        item->instruction.encoding = X86_LEA;
    else if (term.through_table)
        assembler_fail(assembler, attempt->request->mnemonic, "Only MOV can read the global offset table");
}

static void place_operand(const Attempt *attempt, Item *item, char letter, const Term *term)
{
    X86Instruction *instruction = &item->instruction;
    if (is_register(term, BANK_YMM))
        instruction->encoding |= X86_VEX_256;
    if (strchr("rxpg", letter)) {
        instruction->reg = term->base.number;
    } else if (strchr("vV", letter)) {
        instruction->vex_register = term->base.number;
    } else if (term->is_memory) {
        set_memory(attempt, item, *term);
    } else if (strchr("mRBWDQEyYqf", letter)) {
        instruction->rm = x86_register(term->base.number);
    } else if (strchr("iIsbwz", letter)) {
        instruction->immediate = letter == 'z' ? term->base.number << 4 : term->number;
        instruction->immediate_symbol = term->symbol;
        instruction->immediate_label = term->label;
        instruction->immediate_size = letter == 'I'   ? attempt->size
                                      : letter == 'i' ? MINIMUM(attempt->size, 4)
                                      : letter == 'w' ? 2
                                                      : 1;
    }
}

/* AH and its kin share their numbers with SPL and its kin, which a REX prefix selects. */
static void check_high_bytes(const Attempt *attempt)
{
    bool has_high_byte = false, needs_rex = attempt->size == 8;
    for (const Term *term = attempt->request->operands; term < attempt->request->operands + attempt->request->count;
         term++) {
        Register number = term->base.number;
        has_high_byte |= number >= X86_HIGH_BYTE;
        needs_rex |= number < X86_HIGH_BYTE && (number >= R8 || (term->base.size == 1 && number >= RSP));
        needs_rex |= term->index.number >= R8;
    }
    if (has_high_byte && needs_rex)
        assembler_fail(attempt->assembler, attempt->request->mnemonic,
                       "AH, BH, CH and DH cannot be used with this operand");
}

static void add_jump(const Attempt *attempt)
{
    Assembler *assembler = attempt->assembler;
    const Term *target = &attempt->request->operands[0];
    uint32_t code = attempt->encoding;
    X86Instruction instruction = { code, .immediate = target->number, .immediate_symbol = target->symbol,
                                   .immediate_label = target->label };
    if (attempt->row->flags & ROW_LONG)
        assembler_add_number(assembler, 0x67, 1);
    if (target->label && !target->number && code != 0xe8) {
        assembler_add(assembler, (Item){ ITEM_BRANCH, .instruction = instruction });
        return;
    }
    if (code & X86_SHORT_ONLY)
        assembler_fail(assembler, attempt->request->mnemonic, "This instruction can only jump to a label");
    if (code < X86_JUMP)
        assembler_add_number(assembler, 0x0f, 1);
    instruction.encoding = code == X86_JUMP ? 0xe9 : code < X86_JUMP ? 0x80 + code : code;
    assembler_add(assembler, (Item){ ITEM_RELATIVE, .instruction = instruction });
}

static void add_instruction(const Attempt *attempt)
{
    const Row *row = attempt->row;
    Item item = { .instruction = { .encoding = attempt->encoding & (attempt->is_mmx ? ~X86_PREFIX : ~0),
                                   .size = attempt->size,
                                   .rm = x86_register(RAX),
                                   .immediate_size = row->flags & ROW_TAIL ? 1 : 0,
                                   .immediate = row->tail } };
    check_high_bytes(attempt);
    for (uint32_t i = 0; i < attempt->request->count; i++)
        place_operand(attempt, &item, attempt->letters[i], &attempt->request->operands[i]);
    if (row->flags & ROW_WAITS)
        assembler_add_number(attempt->assembler, 0x9b, 1);
    assembler_add(attempt->assembler, item);
}

static bool try_name(Attempt *attempt, String name, uint32_t suffix_size)
{
    static const Row *const tables[] = { x86_general_rows, x86_float_rows, x86_vector_rows };
    attempt->suffix_size = suffix_size;
    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        for (attempt->row = tables[table]; attempt->row->name; attempt->row++) {
            if (!match_name(attempt, name))
                continue;
            attempt->name_exists = true;
            if (match_operands(attempt)) {
                (attempt->letters[0] == 'j' ? add_jump : add_instruction)(attempt);
                return true;
            }
        }
    }
    return false;
}

static uint32_t integer_suffix(char letter)
{
    return letter == 'b' ? 1 : letter == 'w' ? 2 : letter == 'l' ? 4 : letter == 'q' ? 8 : 0;
}

/* AT&T names the source's size in `movzbl` and its kin, and in `crc32b`. */
static bool try_source_suffix(Attempt *attempt, String name)
{
    Request request = *attempt->request;
    bool is_move =
        name.length == 6 && (string_starts_with(name, STRING("movz")) || string_starts_with(name, STRING("movs")));
    if ((!is_move && !string_equal(name, STRING("crc32b"))) || request.count != 2)
        return false;
    request.operands[1].size = integer_suffix(name.data[is_move ? 4 : 5]);
    Attempt own = { attempt->assembler, &request, .name_exists = false };
    String stem = !is_move ? STRING("crc32") : name.data[3] == 'z' ? STRING("movzx") : STRING("movsx");
    return request.operands[1].size && try_name(&own, stem, is_move ? integer_suffix(name.data[5]) : 0);
}

static bool try_suffix(Attempt *attempt, String name)
{
    char last = name.data[name.length - 1];
    uint32_t size = integer_suffix(last);
    size_t length = name.length - 1;
    if (string_starts_with(name, STRING("fi"))) {
        length -= string_ends_with(name, STRING("ll"));
        size = length < name.length - 1 ? 8 : last == 's' ? 2 : size;
    } else if (name.data[0] == 'f') {
        size = last == 's' ? 4 : last == 'l' ? 8 : last == 't' ? 10 : size;
    }
    return size && length && try_name(attempt, string_slice(name, 0, length), size);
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

void x86_assemble_instruction(Assembler *assembler, Request *request)
{
    String name = string_lower(assembler->arena, request->mnemonic->text);
    if (string_starts_with(name, STRING("imul")) && request->count == 2 && is_immediate(&request->operands[1])) {
        request->operands[request->count++] = request->operands[1];
        request->operands[1] = request->operands[0];
    }
    Attempt attempt = { assembler, request, .name_exists = false };
    if (!assembler->is_intel)
        name = undo_reversal(assembler, request, name);
    if (try_name(&attempt, name, 0) ||
        (!assembler->is_intel && (try_source_suffix(&attempt, name) || try_suffix(&attempt, name))))
        return;
    assembler_fail(assembler, request->mnemonic,
                   attempt.name_exists ? "Invalid combination of opcode and operands for \"%.*s\""
                                       : "Unrecognized opcode \"%.*s\"",
                   STRING_ARGUMENTS(request->mnemonic->text));
}
