/* Puts the operands of an instruction where its row says. */
#include "core/backend/targets/x86/assembler/attempt.h"

/* Puts the registers where the encoding can have them. Returns false if it cannot. */
static bool arrange_registers(const Assembler *assembler, Term *term)
{
    bool has_frame_base = term->slot || term->is_incoming;
    if (term->index.bank && !term->base.bank && !has_frame_base &&
        (term->scale == 3 || term->scale == 5 || term->scale == 9)) {
        term->base = term->index;
        term->scale--;
    }
    if ((has_frame_base && !term->index.bank) ||
        (term->index.bank == BANK_GENERAL && term->index.number == RSP && term->scale <= 1)) {
        NamedRegister base = term->base;
        term->base = term->index;
        term->index = base;
    }
    NamedRegister base = term->base, index = term->index;
    if (base.bank == BANK_RIP)
        return !index.bank && !has_frame_base && x86_fits_32(term->number);
    if (has_vector_index(term))
        index = (NamedRegister){ 0 };
    uint8_t size = base.bank ? base.size : index.size;
    return base.bank <= BANK_GENERAL && index.bank <= BANK_GENERAL && !(has_frame_base && base.bank) &&
           (!size || size >= 4) && (!index.bank || (index.size == size && index.number != RSP)) &&
           (!term->scale || is_power_of_two(term->scale)) &&
           (x86_fits_32(term->number) || (!assembler->is_64_bit && term->number >> 32 == 0));
}

/* A prefix that names the segment which the address has anyway is left out. */
static uint8_t segment_override(const Term *term)
{
    bool is_on_stack = term->base.bank == BANK_GENERAL && (term->base.number == RSP || term->base.number == RBP);
    return term->segment == x86_segment_prefix(is_on_stack ? SEGMENT_SS : SEGMENT_DS) ? 0 : term->segment;
}

static void set_memory(const Attempt *attempt, Item *item, Term term, bool allows_vector)
{
    Assembler *assembler = attempt->assembler;
    if (!arrange_registers(assembler, &term) || (has_vector_index(&term) && !allows_vector))
        assembler_fail(assembler, attempt->request->mnemonic, "Invalid reference syntax");
    X86Operand *rm = &item->instruction.rm;
    *rm = x86_memory(term.base.bank == BANK_GENERAL ? term.base.number : NO_REGISTER, (int32_t)term.number);
    rm->index = term.index.bank ? term.index.number : NO_REGISTER;
    rm->scale = term.scale ? __builtin_ctz(term.scale) : 0;
    rm->is_narrow = assembler->is_64_bit && (term.base.size == 4 || term.index.size == 4);
    rm->is_relative = term.base.bank == BANK_RIP;
    rm->segment = segment_override(&term);
    rm->symbol = term.symbol;
    rm->label = term.label;
    item->slot = term.slot;
    item->is_incoming = term.is_incoming;
    item->through_table = term.through_table;
    if (term.index.bank == BANK_YMM || (term.size == 32 && attempt->encoding & X86_VEX))
        item->instruction.encoding |= X86_VEX_256;
}

/* A string instruction has fixed registers, so its operands give only a segment and the width of the addresses. */
static void set_string_operand(const Attempt *attempt, X86Operand *rm, char letter, const Term *term)
{
    rm->is_narrow |= term->base.size == (attempt->assembler->is_64_bit ? 4 : 2);
    if (letter == 'S')
        rm->segment = segment_override(term);
}

/* A second immediate follows the first. */
static void add_immediate(const Attempt *attempt, X86Instruction *instruction, char letter, const Term *term)
{
    unsigned before = instruction->immediate_size;
    uint64_t number = letter == 'z' ? (uint64_t)term->base.number << 4 : (uint64_t)term->number;
    uint64_t earlier = (uint64_t)instruction->immediate & (((uint64_t)1 << 8 * before) - 1);
    instruction->immediate = (int64_t)(earlier | number << 8 * before);
    instruction->immediate_symbol = term->symbol;
    instruction->immediate_label = term->label;
    instruction->immediate_size += letter == 'O'   ? 8
                                   : letter == 'I' ? attempt->size
                                   : letter == 'i' ? MINIMUM(attempt->size, 4)
                                   : letter == 'w' ? 2
                                                   : 1;
}

static void place_operand(const Attempt *attempt, Item *item, char letter, const Term *term)
{
    X86Instruction *instruction = &item->instruction;
    if (is_register(term, BANK_YMM))
        instruction->encoding |= X86_VEX_256;
    if (strchr("rexpgCKL", letter)) {
        instruction->reg = term->base.number;
    } else if (strchr("vV", letter)) {
        instruction->vex_register = term->base.number;
    } else if (strchr("hk", letter)) {
        instruction->encoding += 8 * term->base.number;
    } else if (strchr("ST", letter)) {
        set_string_operand(attempt, &instruction->rm, letter, term);
    } else if (strchr("iIsbwzO", letter)) {
        add_immediate(attempt, instruction, letter, term);
        instruction->rm.segment |= term->segment;
    } else if (term->is_memory || letter == 'M') {
        set_memory(attempt, item, *term, letter == 'G');
    } else if (strchr("mRBWDQEyYqPf", letter)) {
        instruction->rm = x86_register(term->base.number);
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
    if (code == X86_BEGIN_TRANSACTION)
        assembler_add_number(assembler, 0xc7, 1);
    if (target->label && !target->number && code != X86_CALL && code != X86_BEGIN_TRANSACTION) {
        assembler_add(assembler, (Item){ ITEM_BRANCH, .instruction = instruction });
        return;
    }
    if (code & X86_SHORT_ONLY)
        assembler_fail(assembler, attempt->request->mnemonic,
                       "This instruction can only jump to a label of its own block");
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

void x86_add_match(const Attempt *attempt)
{
    (attempt->letters[0] == 'j' ? add_jump : add_instruction)(attempt);
}
