/* assembler.h: the x86 text assembler, for FPC's dialects of the Intel and the AT&T syntax.
 *
 * tokens.c splits the text, operands.c evaluates operands, mnemonics.c has match.c find a row of table.h and place.c
 * fill it in, and statements.c drives them. The result is a list of items, which replay.c encodes once the frame is
 * known. */
#pragma once

#include "core/backend/assembler.h"
#include "core/backend/targets/x86/opcodes.h"

#include <setjmp.h>

typedef enum { LEXEME_END, LEXEME_BREAK, LEXEME_NAME, LEXEME_NUMBER, LEXEME_STRING, LEXEME_MARK } LexemeKind;

typedef struct {
    LexemeKind kind;
    String text; /* of a string: its characters */
    size_t offset;
    int64_t number;
} Lexeme;

typedef enum {
    BANK_NONE,
    BANK_GENERAL,
    BANK_XMM,
    BANK_YMM,
    BANK_MMX,
    BANK_X87,
    BANK_SEGMENT,
    BANK_RIP,
    BANK_CONTROL,
    BANK_DEBUG,
    BANK_TEST
} RegisterBank;

enum { SEGMENT_ES, SEGMENT_CS, SEGMENT_SS, SEGMENT_DS, SEGMENT_FS, SEGMENT_GS };

static inline uint8_t x86_segment_prefix(unsigned segment)
{
    return (uint8_t)(segment < SEGMENT_FS ? 0x26 + 8 * segment : X86_PREFIX_FS + segment - SEGMENT_FS);
}

typedef struct {
    uint8_t bank; /* RegisterBank */
    uint8_t size;
    Register number;
} NamedRegister;

/* An operand, or a part of one: a sum, with what is known of its size. */
typedef struct {
    NamedRegister base, index; /* `base` alone, if this is not memory, is a register operand */
    uint8_t scale;             /* as a factor */
    uint8_t segment;
    bool is_memory;
    bool is_indirect;      /* AT&T's star */
    bool through_table;    /* it names the global offset table's entry for `symbol` */
    bool is_parameter;     /* `base` holds one, so a member is at that address */
    uint32_t size;         /* as written */
    uint64_t natural_size; /* of the variable or field, or of its elements */
    uint64_t whole_size;   /* what TYPE gives */
    int64_t number;
    Name symbol;
    Label label;
    uint32_t slot;    /* the IR operand's number plus 1 */
    bool is_incoming; /* `number` counts from the top of the frame */
    const void *type;
} Term;

typedef enum { ITEM_INSTRUCTION, ITEM_BRANCH, ITEM_RELATIVE, ITEM_LABEL, ITEM_EXPORT, ITEM_ALIGN, ITEM_DATA } ItemKind;

/* All but an instruction use only its `encoding` and its immediate. */
typedef struct {
    ItemKind kind;
    uint32_t slot;
    bool is_incoming, through_table;
    X86Instruction instruction;
} Item;

typedef struct {
    Label label;
    bool is_placed;
} NamedLabel;

typedef struct {
    const AssemblerRequest *request;
    Arena *arena;
    bool is_intel, is_64_bit;
    VECTOR(Lexeme) lexemes;
    const Lexeme *next;
    Table labels; /* of NamedLabel */
    uint32_t label_count;
    CallPlan plan; /* of a whole routine */
    VECTOR(Item) items;
    uint32_t depth;
    jmp_buf recovery;
} Assembler;

enum { MOST_OPERANDS = 4 };

/* A mnemonic with its operands, in Intel's order. */
typedef struct {
    const Lexeme *mnemonic;
    Term operands[MOST_OPERANDS];
    uint32_t count;
    bool is_far;
} Request;

static inline void assembler_complain(const Assembler *assembler, const Lexeme *where, AssemblerFault fault,
                                      const char *message)
{
    assembler->request->report(assembler->request->context, where->offset, fault, message);
}

/* Reports at a lexeme, and abandons the statement. */
_Noreturn void assembler_fail(Assembler *assembler, const Lexeme *where, const char *format, ...) PRINTF_LIKE(3);

static inline bool lexeme_is(const Lexeme *lexeme, const char *text)
{
    return (lexeme->kind == LEXEME_NAME || lexeme->kind == LEXEME_MARK) &&
           string_equal_folded(lexeme->text, string_from(text));
}

static inline bool assembler_accept(Assembler *assembler, const char *text)
{
    bool found = lexeme_is(assembler->next, text);
    assembler->next += found;
    return found;
}

static inline void assembler_add(Assembler *assembler, Item item)
{
    VECTOR_PUSH(assembler->arena, &assembler->items, item);
}

static inline void assembler_add_number(Assembler *assembler, int64_t number, uint8_t size)
{
    assembler_add(assembler, (Item){ ITEM_DATA, .instruction = { .immediate = number, .immediate_size = size } });
}

/* tokens.c */
void x86_split_lexemes(Assembler *assembler);
/* The result's bank is BANK_NONE if there is no such register in this mode. */
NamedRegister x86_find_register(const Assembler *assembler, String name);

/* operands.c */
Term x86_parse_expression(Assembler *assembler);
Term x86_parse_operand(Assembler *assembler);

/* mnemonics.c */
void x86_assemble_instruction(Assembler *assembler, Request *request);
