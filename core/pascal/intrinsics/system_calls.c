/* Calls of System's ordinary routines that the compiler folds, or completes with a fact about an argument's type. */
#include "core/pascal/intrinsics/arguments.h"
#include "core/pascal/intrinsics/intrinsics.h"

#include <math.h>

static bool is_called(const Routine *routine, const char *name)
{
    return string_equal_folded(routine->symbol.text, string_from(name));
}

static bool name_starts_with(const Routine *routine, const char *prefix)
{
    String text = routine->symbol.text;
    return text.length >= strlen(prefix) &&
           string_equal_folded(string_slice(text, 0, strlen(prefix)), string_from(prefix));
}

static long double fraction_of(long double value)
{
    return value - truncl(value);
}

static Expression *fold_real(const Use *use, const Routine *routine, long double argument)
{
    static const struct {
        const char *name;
        long double (*apply)(long double);
    } functions[] = {
        { "Trunc", truncl }, { "Round", rintl }, { "Int", truncl }, { "Frac", fraction_of }, { "Sqrt", sqrtl },
        { "Exp", expl },     { "Ln", logl },     { "Sin", sinl },   { "Cos", cosl },         { "ArcTan", atanl },
    };
    Parser *parser = use->parser;
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (!is_called(routine, functions[i].name))
            continue;
        long double result = functions[i].apply(argument);
        if (routine->signature->result->kind == TYPE_REAL)
            return expression_real(parser, parser->types->extended, result, use->position);
        if (result >= -0x1p63L && result < 0x1p63L)
            return expression_ordinal(parser, parser->types->int64, (int64_t)result, use->position);
        parser_error(parser, use->position, "Range check error while evaluating constants");
        return use_failed(use);
    }
    return NULL;
}

/* Returns false unless the routine is a pure function of an integer's bits. */
static bool fold_bits(const Routine *routine, const Expression *argument, unsigned count, uint64_t *result)
{
    unsigned width = (unsigned)argument->type->size * 8, half = width / 2;
    uint64_t all = UINT64_MAX >> (64 - width), bits = (uint64_t)argument->constant.ordinal & all;
    count &= width - 1;
    if (is_called(routine, "Lo"))
        *result = bits & all >> half;
    else if (is_called(routine, "Hi"))
        *result = bits >> half;
    else if (is_called(routine, "Swap"))
        *result = bits >> half | bits << half;
    else if (is_called(routine, "PopCnt"))
        *result = (uint64_t)__builtin_popcountll(bits);
    else if (name_starts_with(routine, "Rol"))
        *result = bits << count | bits >> ((width - count) & (width - 1));
    else if (name_starts_with(routine, "Ror"))
        *result = bits >> count | bits << ((width - count) & (width - 1));
    else if (name_starts_with(routine, "Sar"))
        *result = (uint64_t)(argument->constant.ordinal >> count);
    else if (name_starts_with(routine, "Bsf"))
        *result = bits ? (uint64_t)__builtin_ctzll(bits) : UINT8_MAX;
    else if (name_starts_with(routine, "Bsr"))
        *result = bits ? 63 - (uint64_t)__builtin_clzll(bits) : UINT8_MAX;
    else
        return false;
    return true;
}

static Expression *fold_constants(const Use *use, const Routine *routine, ExpressionList arguments)
{
    Parser *parser = use->parser;
    if (!arguments.count)
        return is_called(routine, "Pi") ? expression_real(parser, parser->types->extended, M_PIl, use->position) : NULL;
    Expression *first = arguments.items[0];
    if (first->type->kind == TYPE_REAL)
        return fold_real(use, routine, expression_convert(parser, first, parser->types->extended)->constant.real);
    if (is_called(routine, "Ptr"))
        return expression_cast(parser, arguments.items[1], routine->signature->result);
    uint64_t result;
    unsigned count = arguments.count > 1 ? (unsigned)arguments.items[1]->constant.ordinal : 1;
    if (first->type->kind != TYPE_INTEGER || !fold_bits(routine, first, count, &result))
        return NULL;
    return expression_cast(parser, expression_integer(parser, result, use->position), routine->signature->result);
}

static Expression *with_io_check(const Use *use, Expression *call)
{
    StatementList statements = { 0 };
    add_call(use, &statements, call);
    add_io_check(use, &statements);
    return statements_then(use->parser, statements, NULL, use->position);
}

static Expression *complete_file_call(const Use *use, const Routine *routine, ExpressionList arguments)
{
    Expression *file = arguments.items[0];
    if (arguments.count == 2 && is_called(routine, "SetTextBuf"))
        return RUNTIME_CALL(use, "SetTextBuf", file, arguments.items[1],
                            size_constant(use, arguments.items[1]->type->size));
    if (arguments.count != 1 || file->type->file != FILE_TYPED || !file->type->element)
        return NULL;
    const char *opener = is_called(routine, "Reset")     ? "pxx_typed_reset"
                         : is_called(routine, "Rewrite") ? "pxx_typed_rewrite"
                                                         : NULL;
    return opener ? with_io_check(use, RUNTIME_CALL(use, opener, untyped_address(use, file),
                                                    size_constant(use, file->type->element->size)))
                  : NULL;
}

/* These are declared on the widest real, but work in their argument's own type. Returns NULL for any other. */
static Expression *narrow_real_call(const Use *use, const Routine *routine, const Expression *argument)
{
    if (argument->kind != EXPRESSION_CONVERT || argument->operation != CONVERT_REAL ||
        argument->flags & EXPRESSION_IS_EXPLICIT || argument->left->type->kind != TYPE_REAL ||
        argument->left->type->real > REAL_DOUBLE)
        return NULL;
    const char *narrow = is_called(routine, "Sqrt")    ? "pxx_square_root"
                         : is_called(routine, "Trunc") ? "pxx_truncate"
                         : is_called(routine, "Round") ? "pxx_round"
                                                       : NULL;
    return narrow ? RUNTIME_CALL(use, narrow, argument->left) : NULL;
}

Expression *fold_system_call(Parser *parser, const Routine *routine, ExpressionList arguments, Position position)
{
    const Use use = { .parser = parser, .position = position };
    if (arguments.count && arguments.items[0]->type->kind == TYPE_FILE)
        return complete_file_call(&use, routine, arguments);
    VECTOR_EACH (argument, &arguments)
        if ((*argument)->kind != EXPRESSION_CONSTANT)
            return narrow_real_call(&use, routine, *argument);
    return fold_constants(&use, routine, arguments);
}
