/* Labels, prefixes, directives and instructions. */
#include "core/backend/targets/x86/assembler/assembler.h"

enum { LARGEST_ALIGNMENT = 4096 };

typedef struct {
    const char *name;
    uint8_t value;
} Keyword;

static const Keyword prefixes[] = {
    { "lock", 0xf0 },  { "rep", 0xf3 },      { "repe", 0xf3 },           { "repz", 0xf3 },           { "repne", 0xf2 },
    { "repnz", 0xf2 }, { "xacquire", 0xf2 }, { "xrelease", 0xf3 },       { "segcs", 0x2e },          { "segds", 0x3e },
    { "seges", 0x26 }, { "segss", 0x36 },    { "segfs", X86_PREFIX_FS }, { "seggs", X86_PREFIX_GS }, { 0 }
};
static const Keyword data_sizes[] = { { "db", 1 },    { "dw", 2 },     { "dd", 4 },     { "dq", 8 },    { ".byte", 1 },
                                      { ".word", 2 }, { ".short", 2 }, { ".value", 2 }, { ".long", 4 }, { ".int", 4 },
                                      { ".quad", 8 }, { ".ascii", 1 }, { ".asciz", 1 }, { 0 } };

void assembler_fail(Assembler *assembler, const Lexeme *where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    String message = string_format_list(assembler->arena, format, arguments);
    va_end(arguments);
    assembler_complain(assembler, where, ASSEMBLER_ERROR, message.data);
    longjmp(assembler->recovery, 1);
}

static uint8_t accept_keyword(Assembler *assembler, const Keyword *keywords)
{
    for (; keywords->name; keywords++)
        if (assembler_accept(assembler, keywords->name))
            return keywords->value;
    return 0;
}

static bool at_statement_end(const Assembler *assembler)
{
    return assembler->next->kind <= LEXEME_BREAK;
}

static bool is_label(const Lexeme *lexeme)
{
    return lexeme->kind == LEXEME_NAME && lexeme_is(lexeme + 1, ":");
}

/* Labels may be used before they are placed, and hide other names. */
static void declare_labels(Assembler *assembler)
{
    bool starts_statement = true;
    for (const Lexeme *lexeme = assembler->lexemes.items; lexeme->kind != LEXEME_END; lexeme++) {
        if (!starts_statement || !is_label(lexeme)) {
            starts_statement = lexeme->kind == LEXEME_BREAK;
            continue;
        }
        NamedLabel label = { .label = ++assembler->label_count };
        table_put(assembler->arena, &assembler->labels, name_of_identifier(lexeme->text),
                  arena_copy(assembler->arena, &label, sizeof label));
        lexeme++;
    }
}

static void export_label(Assembler *assembler, const Lexeme *name, bool is_public)
{
    const AssemblerRequest *request = assembler->request;
    const NamedLabel *label = table_get(&assembler->labels, name_of_identifier(name->text));
    if (!label)
        assembler_fail(assembler, name, "Only a label of this block can be made public");
    X86Instruction export = { .immediate_label = label->label,
                              .immediate_symbol = request->link_label(request->context, name->text, is_public) };
    if (export.immediate_symbol)
        assembler_add(assembler, (Item){ ITEM_EXPORT, .instruction = export });
}

static void place_label(Assembler *assembler)
{
    const Lexeme *name = assembler->next;
    NamedLabel *label = table_get(&assembler->labels, name_of_identifier(name->text));
    if (label->is_placed)
        assembler_fail(assembler, name, "Duplicate label %.*s", STRING_ARGUMENTS(name->text));
    label->is_placed = true;
    assembler_add(assembler, (Item){ ITEM_LABEL, .instruction.immediate_label = label->label });
    export_label(assembler, name, false);
    assembler->next += 2;
}

static void parse_datum(Assembler *assembler, uint8_t size, bool ends_with_zero)
{
    const Lexeme *first = assembler->next;
    bool is_text = first->kind == LEXEME_STRING && (first[1].kind <= LEXEME_BREAK || lexeme_is(first + 1, ","));
    if (is_text && size > 1 && first->text.length > size)
        assembler_fail(assembler, first, "The string is longer than the datum");
    if (is_text) {
        for (size_t i = 0; i < (size > 1 ? size : first->text.length + ends_with_zero); i++)
            assembler_add_number(assembler, i < first->text.length ? first->text.data[i] : 0, 1);
        assembler->next++;
        return;
    }
    Term term = x86_parse_expression(assembler);
    if (term.base.bank || term.index.bank || term.slot || term.is_incoming || ((term.symbol || term.label) && size < 4))
        assembler_fail(assembler, first, "Invalid constant expression");
    if (size < 4 && (term.number < -(1 << (8 * size - 1)) || term.number >= 1 << 8 * size))
        assembler_fail(assembler, first, "Constant value out of bounds");
    X86Instruction datum = {
        .immediate_size = size, .immediate = term.number, .immediate_symbol = term.symbol, .immediate_label = term.label
    };
    assembler_add(assembler, (Item){ ITEM_DATA, .instruction = datum });
}

static bool parse_alignment(Assembler *assembler)
{
    const Lexeme *word = assembler->next;
    bool is_exponent = assembler_accept(assembler, ".p2align");
    if (!is_exponent && !assembler_accept(assembler, assembler->is_intel ? "align" : ".align") &&
        !assembler_accept(assembler, ".balign"))
        return false;
    uint64_t number = (uint64_t)x86_parse_expression(assembler).number;
    uint64_t alignment = !is_exponent ? number : number < 32 ? (uint64_t)1 << number : 0;
    if (!is_power_of_two(alignment) || alignment > LARGEST_ALIGNMENT)
        assembler_fail(assembler, word, "An alignment must be a power of two up to %d", LARGEST_ALIGNMENT);
    assembler_add(assembler, (Item){ ITEM_ALIGN, .instruction.encoding = (uint32_t)alignment });
    while (!at_statement_end(assembler)) /* the filler, which is always an instruction that does nothing */
        assembler->next++;
    return true;
}

static bool parse_directive(Assembler *assembler)
{
    if (assembler_accept(assembler, "public") || assembler_accept(assembler, ".globl") ||
        assembler_accept(assembler, ".global")) {
        for (bool more = true; more; more = assembler_accept(assembler, ",")) {
            export_label(assembler, assembler->next, true);
            assembler->next++;
        }
        return true;
    }
    return assembler_accept(assembler, ".text") || parse_alignment(assembler);
}

static void parse_instruction(Assembler *assembler)
{
    Request request = { .mnemonic = assembler->next };
    if (assembler->next++->kind != LEXEME_NAME)
        assembler_fail(assembler, request.mnemonic, "Assembler syntax error");
    request.is_far = assembler->is_intel && assembler_accept(assembler, "far");
    for (bool more = !at_statement_end(assembler); more; more = assembler_accept(assembler, ",")) {
        if (request.count == MOST_OPERANDS)
            assembler_fail(assembler, assembler->next, "Too many operands on line");
        request.operands[request.count++] = x86_parse_operand(assembler);
    }
    if (!at_statement_end(assembler))
        assembler_fail(assembler, assembler->next, "Assembler syntax error in operand");
    for (uint32_t i = 0; !assembler->is_intel && i < request.count / 2; i++) {
        Term first = request.operands[i];
        request.operands[i] = request.operands[request.count - 1 - i];
        request.operands[request.count - 1 - i] = first;
    }
    x86_assemble_instruction(assembler, &request);
}

static void parse_statement(Assembler *assembler)
{
    while (is_label(assembler->next))
        place_label(assembler);
    for (uint8_t prefix; (prefix = accept_keyword(assembler, prefixes));)
        assembler_add_number(assembler, prefix, 1);
    bool ends_with_zero = lexeme_is(assembler->next, ".asciz");
    uint8_t size = accept_keyword(assembler, data_sizes);
    for (bool more = size; more; more = assembler_accept(assembler, ","))
        parse_datum(assembler, size, ends_with_zero);
    if (!size && !at_statement_end(assembler) && !parse_directive(assembler))
        parse_instruction(assembler);
    if (!at_statement_end(assembler))
        assembler_fail(assembler, assembler->next, "Assembler syntax error");
}

/* Returns false after an error. */
static bool try_statement(Assembler *assembler)
{
    assembler->depth = 0;
    if (setjmp(assembler->recovery))
        return false;
    parse_statement(assembler);
    return true;
}

IrMachineCode *x86_assemble(const AssemblerRequest *request)
{
    Assembler assembler = { .request = request,
                            .arena = request->arena,
                            .is_intel = request->is_intel,
                            .is_64_bit = x86_is_64_bit(request->target) };
    if (request->signature) {
        assembler.plan.parameters = ARENA_ARRAY(request->arena, Placement, request->signature->parameter_count);
        request->target->selection->plan_call(request->signature, &assembler.plan);
    }
    x86_split_lexemes(&assembler);
    declare_labels(&assembler);
    bool is_sound = true;
    for (assembler.next = assembler.lexemes.items; assembler.next->kind != LEXEME_END;) {
        is_sound &= try_statement(&assembler);
        while (!at_statement_end(&assembler))
            assembler.next++;
        assembler.next += assembler.next->kind == LEXEME_BREAK;
    }
    IrMachineCode code = { assembler.items.items, assembler.items.count, assembler.label_count,
                           .has_stack_parameters = assembler.plan.stack_bytes > 0 };
    return is_sound ? arena_copy(request->arena, &code, sizeof code) : NULL;
}
