/* Finding overloaded operators: those of the operands' own record types, and all global ones in scope. */
#include "core/pascal/expressions/calls/calls.h"

typedef void OperatorVisitor(void *context, const Routine *routine);

static void visit_chain(const Symbol *symbol, OperatorVisitor *visit, void *context)
{
    for (; symbol; symbol = symbol->earlier)
        visit(context, symbol_routine(symbol));
}

static void visit_members(const Type *type, Operator which, OperatorVisitor *visit, void *context)
{
    if (type && type->kind == TYPE_RECORD)
        visit_chain(scope_find(type->structure->members, operator_name(which)), visit, context);
}

static void visit_globals(const Parser *parser, Operator which, OperatorVisitor *visit, void *context)
{
    Found found = lookup_from(parser, parser->environment, operator_name(which));
    for (; found.symbol; found = lookup_from(parser, found.where->outer, operator_name(which)))
        visit_chain(found.symbol, visit, context);
}

/* NULL if the operand cannot be a value. */
static const Type *value_type(Parser *parser, const Expression *operand)
{
    return operand->kind == EXPRESSION_CANDIDATES && !operand->pending->is_address ? candidates_result(parser, operand)
                                                                                   : operand->type;
}

/* ---- Conversions */

typedef struct {
    Parser *parser;
    const Expression *operand;
    const Type *operand_type, *target;
    const Routine *best;
    Rank result_rank, operand_rank;
    Ordinal distance;
} ConversionSearch;

/* An implicit conversion to any short string prefers the one to ShortString; a cast needs its own type. */
static Rank result_rank(const Type *result, const Type *target, bool is_cast)
{
    if (result->kind == TYPE_SHORT_STRING && target->kind == TYPE_SHORT_STRING && !is_cast)
        return result->high == UINT8_MAX ? RANK_STEP_1 : type_same(result, target) ? RANK_STEP_2 : RANK_STEP_3;
    if (type_same(result, target))
        return RANK_EXACT;
    if (result->kind != target->kind)
        return RANK_NONE;
    if (result->kind == TYPE_SHORT_STRING)
        return RANK_NONE;
    return types_are_equal(target, result) ? RANK_EQUAL : result->kind == TYPE_ANSI_STRING ? RANK_STEP_1 : RANK_NONE;
}

/* Of equally good ones in a scope, the first declared wins, which is the last visited. */
static void consider_conversion(void *context, const Routine *routine)
{
    ConversionSearch *search = context;
    Rank of_result = result_rank(routine->signature->result, search->target,
                                 routine->symbol.name == operator_name(OPERATOR_EXPLICIT));
    if (of_result == RANK_NONE || routine->signature->parameters.count != 1)
        return;
    const Parameter *parameter = &routine->signature->parameters.items[0];
    /* A value is not made a variant only to be taken out again. */
    if (parameter->type->kind == TYPE_VARIANT && search->operand_type && search->operand_type->kind != TYPE_VARIANT)
        return;
    /* Of all that converts to a UCS4String, only an array or nil becomes a variant that way. */
    if (parameter->type->kind == TYPE_DYNAMIC_ARRAY && search->target->kind == TYPE_VARIANT &&
        search->operand->type->kind != TYPE_NIL && !type_is_array(search->operand->type))
        return;
    Ordinal distance = 0;
    Rank of_operand = argument_rank(search->parser, search->operand, parameter, false, &distance);
    if (of_operand == RANK_NONE)
        return;
    bool is_better = of_operand != search->operand_rank ? of_operand < search->operand_rank
                     : of_result != search->result_rank ? of_result < search->result_rank
                     : distance != search->distance     ? distance < search->distance
                                                        : routine->symbol.scope == search->best->symbol.scope;
    if (!is_better)
        return;
    search->best = routine;
    search->result_rank = of_result;
    search->operand_rank = of_operand;
    search->distance = distance;
}

const Routine *conversion_operator(Parser *parser, const Expression *operand, const Type *type, Operator which)
{
    ConversionSearch search = { .parser = parser, .operand = operand, .target = type, .operand_rank = RANK_NONE };
    search.operand_type = value_type(parser, operand);
    visit_members(search.operand_type, which, consider_conversion, &search);
    visit_members(type, which, consider_conversion, &search);
    visit_globals(parser, which, consider_conversion, &search);
    return search.best;
}

Expression *call_conversion_operator(Parser *parser, const Routine *conversion, Expression *operand, const Type *type)
{
    Pending use = { .symbol = &conversion->symbol };
    Expression *result = call_resolved(parser, conversion, &use, (ExpressionList){ &operand, 1, 1 }, operand->position);
    return is_error(result) ? result : expression_convert(parser, result, type);
}

/* ---- Other operators */

typedef struct {
    Contest contest;
    bool has_variant;
} OperatorSearch;

/* Nearly everything converts to a variant, so the operators on variants apply only if an operand is one already. */
static void consider_operator(void *context, const Routine *routine)
{
    OperatorSearch *search = context;
    bool takes_only_variants = true;
    VECTOR_EACH (parameter, &routine->signature->parameters)
        takes_only_variants &= parameter->type->kind == TYPE_VARIANT;
    if (search->has_variant || !takes_only_variants)
        contest_offer(&search->contest, routine);
}

static const Routine *find_operator(Parser *parser, Operator which, ExpressionList operands)
{
    OperatorSearch search = { .contest = { .parser = parser, .arguments = operands, .uses_operators = true } };
    VECTOR_EACH (operand, &operands) {
        const Type *type = value_type(parser, *operand);
        search.has_variant |= type && type->kind == TYPE_VARIANT;
    }
    VECTOR_EACH (operand, &operands)
        visit_members(value_type(parser, *operand), which, consider_operator, &search);
    visit_globals(parser, which, consider_operator, &search);
    const Routine *best = search.contest.best, *rival = search.contest.rival;
    /* Of a record's LogicalOr and BitwiseOr, and their kin, the one declared first is meant. */
    if (rival && parameters_are_equal(best->signature, rival->signature))
        return rival->symbol.scope == best->symbol.scope && rival->symbol.order < best->symbol.order ? rival : best;
    return rival ? NULL : best;
}

Expression *expression_try_operator(Parser *parser, Operator which, ExpressionList operands, Position position)
{
    VECTOR_EACH (operand, &operands)
        *operand = operand_prepare(parser, *operand);
    const Routine *routine = find_operator(parser, which, operands);
    return routine ? call_resolved(parser, routine, &(Pending){ .symbol = &routine->symbol }, operands, position)
                   : NULL;
}
