/* Scoring routines against arguments.
 *
 * The routine with the fewest arguments of the worst rank wins. Only then does the distance between types count, and
 * after that the inner scope wins. */
#include "core/pascal/expressions/calls/calls.h"

bool signature_accepts_count(const Signature *signature, uint32_t count)
{
    if (count >= signature->parameters.count)
        return count == signature->parameters.count || signature->has_c_varargs;
    /* Open arrays may follow the parameters that have defaults. */
    return signature->parameters.items[count].default_value && VECTOR_LAST(&signature->parameters).default_value;
}

/* What a `var` parameter accepts besides an equal type. */
static Rank variable_rank(const Parser *parser, const Type *from, const Type *to)
{
    switch (to->kind) {
    case TYPE_INTEGER:
        return is_integer(from) && from->size == to->size && parser_mode(parser) == MODE_TP ? RANK_STEP_1 : RANK_NONE;
    case TYPE_POINTER:
        if (from->kind == TYPE_DYNAMIC_ARRAY)
            return is_untyped_pointer(to) && parser_mode(parser) == MODE_DELPHI ? RANK_STEP_1 : RANK_NONE;
        if (from->kind != TYPE_POINTER)
            return RANK_NONE;
        if (is_untyped_pointer(from) || is_untyped_pointer(to))
            return RANK_STEP_1;
        return from->element->kind == TYPE_OBJECT && type_inherits(from->element, to->element) ? RANK_STEP_1
                                                                                               : RANK_NONE;
    case TYPE_SHORT_STRING:
        if (from->kind != TYPE_SHORT_STRING)
            return RANK_NONE;
        return type_has(to, TYPE_IS_OPEN_STRING) || type_has(from, TYPE_IS_OPEN_STRING) ||
                       !parser_has_switch(parser, SWITCH_STRICT_VAR_STRINGS)
                   ? RANK_EQUAL
                   : RANK_NONE;
    case TYPE_OPEN_ARRAY:
        if (type_is_array(from) && !type_has(from, TYPE_IS_BIT_PACKED) &&
            types_are_equal_in_source(parser, from->element, to->element))
            return from->kind == TYPE_DYNAMIC_ARRAY ? RANK_STEP_2 : RANK_EQUAL;
        return types_are_equal(from, to->element) ? RANK_STEP_3 : RANK_NONE;
    case TYPE_OBJECT:
        return from->kind == TYPE_OBJECT && type_inherits(from, to) ? RANK_STEP_1 : RANK_NONE;
    case TYPE_FILE:
        if (from->kind != TYPE_FILE || from->file != FILE_TYPED)
            return RANK_NONE;
        return type_same(to, parser->types->typed_file) ? RANK_STEP_1
               : to->file == FILE_UNTYPED               ? RANK_STEP_2
                                                        : RANK_NONE;
    default:
        return RANK_NONE;
    }
}

static Rank reference_rank(const Parser *parser, const Expression *argument, const Type *to)
{
    const Type *from = argument->type;
    if (argument->kind >= EXPRESSION_TYPE || are_distinct_arrays(parser, from, to))
        return RANK_NONE;
    if (type_same(from, to))
        return RANK_EXACT;
    if (from->kind == TYPE_ANSI_STRING && to->kind == TYPE_ANSI_STRING)
        return from->code_page == to->code_page  ? RANK_EQUAL
               : to->code_page == CODE_PAGE_NONE ? RANK_STEP_1
                                                 : RANK_NONE;
    if (types_are_equal_in_source(parser, from, to))
        return RANK_EQUAL;
    /* Only a bare `inherited` strips a message of its type like this. */
    return from->kind == TYPE_VOID && argument->kind == EXPRESSION_CONVERT ? RANK_STEP_6
                                                                           : variable_rank(parser, from, to);
}

static Rank untyped_rank(const Expression *argument)
{
    if (argument->kind == EXPRESSION_ADDRESS || argument->kind == EXPRESSION_CLASS ||
        (argument->kind == EXPRESSION_CANDIDATES && argument->pending->is_address))
        return RANK_NONE;
    if (is_constant(argument) && !is_text(argument->type) && argument->type->kind != TYPE_SET &&
        argument->type->kind != TYPE_RECORD)
        return RANK_NONE;
    if (argument->kind == EXPRESSION_LIST)
        return RANK_EQUAL;
    return argument->kind != EXPRESSION_TYPE && argument->type->kind == TYPE_VOID && argument->kind < EXPRESSION_TYPE
               ? RANK_EXACT
               : RANK_STEP_6;
}

/* Twice the room that the parameter has to spare, and one more if it differs in sign. */
static Ordinal integer_distance(const Type *from, const Type *to)
{
    return 2 * (from->low - to->low + to->high - from->high) + (is_signed(from) != is_signed(to));
}

/* Losing precision costs far more than gaining it. */
static Ordinal float_distance(const Type *from, const Type *to)
{
    int gained = (1 << to->real) - (1 << from->real);
    return 2 * (gained < 0 ? -16 * gained : gained);
}

/* The order in which FPC prefers to take a value out of a variant. */
static Ordinal variant_distance(const Type *to)
{
    enum { REAL = 10, LARGE_INTEGER = 20, BOOLEAN = 30, STRING = 40, OTHER = 50 };
    switch (to->kind) {
    case TYPE_REAL:
        return REAL + (is_float(to) ? to->real : REAL_DOUBLE);
    case TYPE_INTEGER:
        return (to->size == 8 ? LARGE_INTEGER : 2 * to->size) + !is_signed(to);
    case TYPE_BOOLEAN:
        return BOOLEAN;
    case TYPE_SHORT_STRING:
    case TYPE_ANSI_STRING:
    case TYPE_UNICODE_STRING:
        return STRING + 2 * (TYPE_UNICODE_STRING - to->kind) + !type_has(to, TYPE_IS_ALTERNATE);
    default:
        return OTHER;
    }
}

static Rank value_argument_rank(Parser *parser, const Expression *argument, const Type *to, Ordinal *distance)
{
    const Type *from = argument->type;
    if (argument->kind == EXPRESSION_CANDIDATES && !argument->pending->is_address && to->kind != TYPE_PROCEDURE)
        from = candidates_result(parser, argument);
    if (from && !type_same(from, to)) {
        if (is_integer(from) && is_integer(to) && range_includes(to, from)) {
            *distance += integer_distance(from, to);
            return RANK_EQUAL;
        }
        if (is_float(from) && is_float(to)) {
            *distance += float_distance(from, to);
            return RANK_EQUAL;
        }
        *distance += argument->kind == EXPRESSION_LIST && to->kind == TYPE_SET;
        if (from->kind == to->kind && from->structure)
            *distance += 2 * inheritance_distance(from, to);
    }
    return conversion_rank(parser, argument, to);
}

Rank argument_rank(Parser *parser, const Expression *argument, const Parameter *parameter, bool uses_operators,
                   Ordinal *distance)
{
    const Type *to = parameter->type;
    if (to->kind == TYPE_VOID)
        return untyped_rank(argument);
    if (parameter->is_universal && argument->type->size == to->size)
        return RANK_STEP_5;
    if (parameter->passing == PASS_VAR || parameter->passing == PASS_OUT)
        return reference_rank(parser, argument, to);
    Rank rank = value_argument_rank(parser, argument, to, distance);
    bool is_variant = argument->type->kind == TYPE_VARIANT;
    if (rank != RANK_NONE && !(is_variant && to->kind != TYPE_VARIANT))
        return rank;
    if (!uses_operators || (rank == RANK_NONE && !conversion_operator(parser, argument, to, OPERATOR_IMPLICIT)))
        return RANK_NONE;
    *distance += is_variant ? variant_distance(to) : type_has(to, TYPE_IS_ALTERNATE);
    return RANK_OPERATOR;
}

static bool score_routine(const Contest *contest, const Signature *signature, Score *score)
{
    uint32_t declared = MINIMUM(contest->arguments.count, signature->parameters.count);
    for (uint32_t i = 0; i < declared; i++) {
        Rank rank = argument_rank(contest->parser, contest->arguments.items[i], &signature->parameters.items[i],
                                  contest->uses_operators, &score->distance);
        if (rank == RANK_NONE)
            return false;
        score->counts[rank]++;
    }
    return true;
}

/* Negative if `a` is better. */
static int compare_scores(const Score *a, const Score *b)
{
    for (Rank rank = RANK_OPERATOR; rank > RANK_EXACT; rank--)
        if (a->counts[rank] != b->counts[rank])
            return a->counts[rank] < b->counts[rank] ? -1 : 1;
    return (a->distance > b->distance) - (a->distance < b->distance);
}

void contest_offer(Contest *contest, const Routine *routine)
{
    Score score = { 0 };
    if (routine == contest->best || !signature_accepts_count(routine->signature, contest->arguments.count) ||
        !score_routine(contest, routine->signature, &score))
        return;
    int order = contest->best ? compare_scores(&score, &contest->score) : -1;
    if (order < 0) {
        contest->best = routine;
        contest->score = score;
        contest->rival = NULL;
    } else if (order == 0 && routine->symbol.scope == contest->best->symbol.scope) {
        contest->rival = routine;
    }
}
