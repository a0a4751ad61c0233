/* Operands. Both syntaxes share one grammar of expressions, whose values are sums of registers, a place and a number.
 */
#include "core/backend/targets/x86/assembler/assembler.h"

enum { DEEPEST_NESTING = 200, TIGHTEST_LEVEL = 3 };

static Term parse_level(Assembler *assembler, int level);

static void expect(Assembler *assembler, const char *text)
{
    if (!assembler_accept(assembler, text))
        assembler_fail(assembler, assembler->next, "Assembler syntax error: \"%s\" expected", text);
}

static bool has_place(const Term *term)
{
    return term->symbol || term->label || term->slot || term->is_incoming;
}

static int64_t number_of(Assembler *assembler, const Term *term)
{
    if (term->base.bank || term->index.bank || has_place(term))
        assembler_fail(assembler, assembler->next - 1, "Invalid constant expression");
    return term->number;
}

static void add_register(Assembler *assembler, Term *sum, NamedRegister reg, uint8_t scale)
{
    if (!reg.bank)
        return;
    if (!scale && !sum->base.bank) {
        sum->base = reg;
    } else if (!sum->index.bank) {
        sum->index = reg;
        sum->scale = scale;
    } else {
        assembler_fail(assembler, assembler->next - 1, "Invalid base and index register usage");
    }
}

static Term add_terms(Assembler *assembler, Term sum, Term term)
{
    if (has_place(&sum) && has_place(&term))
        assembler_fail(assembler, assembler->next - 1, "Only one variable or label can be used in an operand");
    add_register(assembler, &sum, term.base, 0);
    add_register(assembler, &sum, term.index, term.scale);
    sum.number = (int64_t)((uint64_t)sum.number + (uint64_t)term.number);
    sum.symbol |= term.symbol;
    sum.label |= term.label;
    sum.slot |= term.slot;
    sum.is_incoming |= term.is_incoming;
    sum.is_memory |= term.is_memory;
    sum.through_table |= term.through_table;
    sum.segment = term.segment ? term.segment : sum.segment;
    sum.size = sum.size ? sum.size : term.size;
    if (term.natural_size && !term.is_parameter) {
        sum.natural_size = term.natural_size;
        sum.whole_size = term.whole_size;
        sum.type = term.type;
    }
    return sum;
}

static Term parameter_term(Assembler *assembler, const Meaning *meaning)
{
    const IrParameter *parameter = &assembler->request->signature->parameters[meaning->index];
    const Piece *piece = &assembler->plan.parameters[meaning->index].pieces[0];
    if (piece->reg == NO_REGISTER)
        return (Term){ .is_memory = true, .is_incoming = true, .number = piece->stack_offset };
    if (piece->reg >= XMM0)
        return (Term){ .base = { BANK_XMM, 16, piece->reg - XMM0 } };
    uint8_t size = ir_type_size(parameter->aggregate ? piece->type : parameter->type);
    return (Term){ .base = { BANK_GENERAL, size, piece->reg }, .is_parameter = true };
}

static Term term_of(Assembler *assembler, const Meaning *meaning)
{
    Term term = meaning->kind == MEANING_PARAMETER ? parameter_term(assembler, meaning) : (Term){ 0 };
    term.number += meaning->number;
    term.natural_size = meaning->element_size;
    term.whole_size = meaning->kind == MEANING_FIELD ? meaning->element_size : meaning->size;
    term.type = meaning->type;
    term.symbol = meaning->symbol;
    term.slot = meaning->kind == MEANING_SLOT ? meaning->index + 1 : 0;
    term.is_memory |= meaning->kind == MEANING_DATA || meaning->kind == MEANING_SLOT;
    return term;
}

/* A member of what precedes the dot, or else the name of a type to see that as. */
static Meaning resolve_name(Assembler *assembler, const void *type)
{
    const AssemblerRequest *request = assembler->request;
    const Lexeme *lexeme = assembler->next;
    if (lexeme->kind != LEXEME_NAME)
        assembler_fail(assembler, lexeme, "Assembler syntax error in operand");
    String name = lexeme->text;
    if (name.data[0] == '&')
        name = string_slice(name, 1, name.length);
    Meaning meaning = { 0 };
    if (!(type && request->resolve(request->context, type, name, &meaning)) &&
        !request->resolve(request->context, NULL, name, &meaning))
        assembler_fail(assembler, lexeme, "Unknown identifier \"%.*s\"", STRING_ARGUMENTS(name));
    assembler->next++;
    return meaning;
}

static NamedRegister next_register(const Assembler *assembler, const Lexeme *lexeme)
{
    if (lexeme->kind != LEXEME_NAME || (lexeme->text.data[0] == '%') == assembler->is_intel)
        return (NamedRegister){ 0 };
    return x86_find_register(assembler, string_slice(lexeme->text, !assembler->is_intel, lexeme->text.length));
}

static Term parse_register(Assembler *assembler, NamedRegister reg)
{
    assembler->next++;
    if (reg.bank == BANK_X87 && assembler_accept(assembler, "(")) {
        Term number = x86_parse_expression(assembler);
        if ((uint64_t)number_of(assembler, &number) > 7)
            assembler_fail(assembler, assembler->next, "Invalid floating point register name");
        reg.number = (Register)number.number;
        expect(assembler, ")");
    }
    if (reg.bank != BANK_SEGMENT || !assembler_accept(assembler, ":"))
        return (Term){ .base = reg };
    Term address = assembler->is_intel ? x86_parse_expression(assembler) : x86_parse_operand(assembler);
    address.segment = x86_segment_prefix(reg.number);
    address.is_memory = true;
    return address;
}

static Term parse_brackets(Assembler *assembler)
{
    if (lexeme_is(assembler->next, "rel") && assembler->next[1].kind == LEXEME_NAME)
        assembler->next++;
    Term term = x86_parse_expression(assembler);
    expect(assembler, "]");
    if (term.is_parameter)
        term.natural_size = 0;
    term.is_memory = true;
    return term;
}

static Term parse_name(Assembler *assembler)
{
    const NamedLabel *label = table_get(&assembler->labels, name_of_identifier(assembler->next->text));
    if (label) {
        assembler->next++;
        return (Term){ .label = label->label };
    }
    Meaning meaning = resolve_name(assembler, NULL);
    if (meaning.kind != MEANING_TYPE)
        return term_of(assembler, &meaning);
    /* A cast ends at its bracket, so that a field after it is one of this type. */
    Term term = { 0 };
    if (assembler_accept(assembler, "(")) {
        term = x86_parse_expression(assembler);
        expect(assembler, ")");
    } else if (assembler_accept(assembler, "ptr")) {
        term = parse_level(assembler, TIGHTEST_LEVEL + 1);
    }
    term.natural_size = term.whole_size = meaning.size;
    term.type = meaning.type;
    term.is_parameter = term.base.bank;
    return term;
}

/* After `vmtoffset`. */
static Term parse_method_offset(Assembler *assembler)
{
    Meaning meaning = resolve_name(assembler, NULL);
    while (assembler_accept(assembler, "."))
        meaning = resolve_name(assembler, meaning.type);
    if (!meaning.is_virtual)
        assembler_fail(assembler, assembler->next - 1, "VMTOFFSET needs a virtual method");
    return (Term){ .number = (int64_t)meaning.index };
}

static Term parse_primary(Assembler *assembler)
{
    const Lexeme *lexeme = assembler->next;
    NamedRegister reg = next_register(assembler, lexeme);
    Term term = { .number = lexeme->number };
    if (reg.bank)
        return parse_register(assembler, reg);
    if (lexeme->kind == LEXEME_NUMBER || (lexeme->kind == LEXEME_STRING && lexeme->text.length <= 8)) {
        for (size_t i = 0; lexeme->kind == LEXEME_STRING && i < lexeme->text.length; i++)
            term.number = (int64_t)((uint64_t)term.number << 8 | (uint8_t)lexeme->text.data[i]);
        assembler->next++;
    } else if (assembler->is_intel && assembler_accept(assembler, "[")) {
        term = parse_brackets(assembler);
    } else if (assembler_accept(assembler, "(")) {
        term = x86_parse_expression(assembler);
        expect(assembler, ")");
    } else if (assembler_accept(assembler, "vmtoffset")) {
        term = parse_method_offset(assembler);
    } else {
        term = parse_name(assembler);
    }
    return term;
}

/* `@GOTPCREL` or `wrt ..gotpcrel`, and their kin. */
static bool accept_linkage(Assembler *assembler, Term *term)
{
    if (!assembler_accept(assembler, assembler->is_intel ? "wrt" : "@"))
        return false;
    while (assembler_accept(assembler, "."))
        continue;
    term->through_table = assembler_accept(assembler, "gotpcrel");
    if (!term->through_table)
        expect(assembler, "plt");
    return true;
}

static Term parse_postfix(Assembler *assembler)
{
    Term term = parse_primary(assembler);
    for (;;) {
        if (assembler->is_intel && assembler_accept(assembler, "[")) {
            Term inside = parse_brackets(assembler);
            term.natural_size = term.is_parameter ? 0 : term.natural_size;
            term = add_terms(assembler, term, inside);
        } else if (assembler_accept(assembler, ".")) {
            Meaning member = resolve_name(assembler, term.type);
            term.is_memory |= term.base.bank != BANK_NONE;
            term.is_parameter = false;
            term = add_terms(assembler, term, term_of(assembler, &member));
            term.type = member.type;
        } else if (!accept_linkage(assembler, &term)) {
            return term;
        }
    }
}

static uint32_t size_keyword(const Lexeme *lexeme)
{
    static const struct {
        const char *word;
        uint8_t size;
    } sizes[] = { { "byte", 1 },    { "word", 2 },     { "dword", 4 },    { "qword", 8 },
                  { "mmword", 8 },  { "tbyte", 10 },   { "tword", 10 },   { "oword", 16 },
                  { "dqword", 16 }, { "xmmword", 16 }, { "ymmword", 32 }, { "yword", 32 } };
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (lexeme_is(lexeme, sizes[i].word))
            return sizes[i].size;
    return 0;
}

static Term parse_unary(Assembler *assembler)
{
    bool is_intel = assembler->is_intel;
    const Lexeme *word = assembler->next;
    uint32_t size = is_intel ? size_keyword(word) : 0;
    bool asks_size = lexeme_is(word, "type") || lexeme_is(word, "sizeof");
    bool negates = lexeme_is(word, "-"),
         inverts = is_intel ? lexeme_is(word, "not") : lexeme_is(word, "~") || lexeme_is(word, "!");
    bool takes_address = is_intel && lexeme_is(word, "offset");
    bool says_nothing = lexeme_is(word, "+") || (is_intel && (lexeme_is(word, "short") || lexeme_is(word, "near")));
    if (!size && !asks_size && !negates && !inverts && !takes_address && !says_nothing)
        return parse_postfix(assembler);
    assembler->next++;
    bool is_pointer = assembler_accept(assembler, "ptr");
    if (size && (lexeme_is(assembler->next, ")") || assembler->next->kind <= LEXEME_BREAK)) /* a type's name */
        return (Term){ .size = size };
    Term term = parse_level(assembler, TIGHTEST_LEVEL + 1);
    if (asks_size)
        return (Term){ .number = (int64_t)(term.size ? term.size : term.whole_size) };
    if (negates || inverts)
        term.number = (int64_t)(~(uint64_t)number_of(assembler, &term) + negates);
    if (size) {
        term.size = size;
        term.is_memory |= is_pointer && has_place(&term);
        if (term.is_parameter && !term.is_memory)
            term.base.size = size;
    }
    term.is_memory &= !takes_address;
    return term;
}

static Term multiply(Assembler *assembler, Term left, Term right)
{
    if (!left.base.bank && !right.base.bank)
        return (Term){ .number = (int64_t)((uint64_t)number_of(assembler, &left) * number_of(assembler, &right)),
                       .natural_size = left.natural_size };
    int64_t scale = number_of(assembler, left.base.bank ? &right : &left);
    if (scale > 9 || scale < 1)
        assembler_fail(assembler, assembler->next - 1, "Wrong scale factor specified");
    return (Term){ .index = left.base.bank ? left.base : right.base, .scale = (uint8_t)scale };
}

static Term apply(Assembler *assembler, char operation, Term left, Term right)
{
    if (operation == '*')
        return multiply(assembler, left, right);
    if (operation == '-')
        right =
            (Term){ .number = (int64_t) - (uint64_t)number_of(assembler, &right), .natural_size = right.natural_size };
    if (operation == '+' || operation == '-')
        return add_terms(assembler, left, right);
    int64_t a = number_of(assembler, &left), b = number_of(assembler, &right);
    if ((operation == '/' || operation == '%') && (b == 0 || (b == -1 && a == INT64_MIN)))
        assembler_fail(assembler, assembler->next - 1, "Divide by zero in asm evaluator");
    switch (operation) {
    case '/':
        return (Term){ .number = a / b };
    case '%':
        return (Term){ .number = a % b };
    case '<':
        return (Term){ .number = (int64_t)((uint64_t)a << (b & 63)) };
    case '>':
        return (Term){ .number = (int64_t)((uint64_t)a >> (b & 63)) };
    default:
        return (Term){ .number = operation == '&' ? a & b : operation == '|' ? a | b : a ^ b };
    }
}

/* Passes an operator of this level, and returns the first character of its mark; or 0. */
static char accept_operator(Assembler *assembler, int level)
{
    static const struct {
        int level;
        const char *mark, *word;
    } operators[] = { { 0, "|", "or" }, { 0, "^", "xor" }, { 1, "&", "and" }, { 2, "+", "+" },    { 2, "-", "-" },
                      { 3, "*", "*" },  { 3, "/", "div" }, { 3, "%", "mod" }, { 3, "<<", "shl" }, { 3, ">>", "shr" } };
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (operators[i].level == level &&
            (assembler_accept(assembler, operators[i].mark) || assembler_accept(assembler, operators[i].word)))
            return operators[i].mark[0];
    return 0;
}

static Term parse_level(Assembler *assembler, int level)
{
    if (level > TIGHTEST_LEVEL) {
        if (++assembler->depth > DEEPEST_NESTING)
            assembler_fail(assembler, assembler->next, "Nesting is deeper than %d levels", DEEPEST_NESTING);
        Term term = parse_unary(assembler);
        assembler->depth--;
        return term;
    }
    Term term = parse_level(assembler, level + 1);
    for (char operation; (operation = accept_operator(assembler, level));)
        term = apply(assembler, operation, term, parse_level(assembler, level + 1));
    return term;
}

Term x86_parse_expression(Assembler *assembler)
{
    return parse_level(assembler, 0);
}

/* AT&T's `(base, index, scale)`. A parameter's name may stand for its register. */
static Term parse_registers(Assembler *assembler)
{
    Term term = lexeme_is(assembler->next, ",") ? (Term){ 0 } : x86_parse_expression(assembler);
    if (assembler_accept(assembler, ",")) {
        Term index = x86_parse_expression(assembler);
        Term scale = assembler_accept(assembler, ",") ? x86_parse_expression(assembler) : (Term){ .number = 1 };
        if (index.base.bank)
            term = add_terms(assembler, term, multiply(assembler, index, scale));
    }
    expect(assembler, ")");
    if (term.is_parameter)
        term.natural_size = 0;
    return term;
}

Term x86_parse_operand(Assembler *assembler)
{
    if (assembler->is_intel)
        return x86_parse_expression(assembler);
    bool is_indirect = assembler_accept(assembler, "*"), is_immediate = assembler_accept(assembler, "$");
    bool has_only_registers = lexeme_is(assembler->next, "(") && lexeme_is(assembler->next + 1, ",");
    bool is_named = assembler->next->kind == LEXEME_NAME;
    bool is_enclosed = lexeme_is(assembler->next, "(");
    bool starts_with_register = is_enclosed && next_register(assembler, assembler->next + 1).bank;
    Term term = has_only_registers || starts_with_register ? (Term){ 0 } : x86_parse_expression(assembler);
    /* As in FPC, a constant's name alone is its value, not an address. */
    is_immediate |=
        is_named && !has_place(&term) && !term.base.bank && !term.is_memory && !lexeme_is(assembler->next, "(");
    bool has_registers = !is_immediate && assembler_accept(assembler, "(");
    if (has_registers)
        term = add_terms(assembler, term, parse_registers(assembler));
    term.is_memory = !is_immediate && (term.is_memory || has_registers || is_enclosed || !term.base.bank);
    term.is_indirect = is_indirect;
    return term;
}
