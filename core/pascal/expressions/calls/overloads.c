/* Resolving a call by name, and explaining why that failed. */
#include "core/pascal/expressions/calls/calls.h"

static void offer_all(Contest *contest, const Pending *use)
{
    Candidates candidates = candidates_start(contest->parser, use);
    for (const Routine *routine; (routine = candidates_next(&candidates));)
        contest_offer(contest, routine);
}

/* A routine that needs an overloaded conversion loses to any that does not, so that costly search comes second. */
static Contest hold_contest(Parser *parser, const Pending *use, ExpressionList arguments)
{
    Contest contest = { .parser = parser, .arguments = arguments };
    offer_all(&contest, use);
    if (!contest.best) {
        contest.uses_operators = true;
        offer_all(&contest, use);
    }
    return contest;
}

const Routine *overload_try(Parser *parser, const Pending *use, ExpressionList arguments)
{
    Contest contest = hold_contest(parser, use, arguments);
    return contest.rival ? NULL : contest.best;
}

const Type *candidates_result(Parser *parser, const Expression *candidates)
{
    const Routine *routine = overload_try(parser, candidates->pending, (ExpressionList){ 0 });
    return routine ? call_result_type(parser, routine, candidates->pending) : NULL;
}

/* The same name, once later declarations are visible. */
static Pending with_later_overloads(const Parser *parser, const Pending *use)
{
    Pending later = *use;
    const Scope *scope = use->symbol->scope;
    if (use->is_closed || scope->kind == SCOPE_MEMBERS || scope->kind == SCOPE_LOCAL)
        return later;
    Found found = { .symbol = lookup_in_unit(parser, scope->module, use->symbol->name) };
    if (use->where)
        found = lookup_from(parser, parser->environment, use->symbol->name);
    if (found.symbol && found.symbol->kind == SYMBOL_ROUTINE) {
        later.symbol = found.symbol;
        later.where = found.where;
    }
    return later;
}

/* Further lines of a message: the candidates, or just the two that tie. */
static const char *list_candidates(Parser *parser, const Pending *use, const Contest *contest)
{
    enum { LISTED_LIMIT = 12 };
    Buffer text = { .arena = parser->arena };
    Candidates candidates = candidates_start(parser, use);
    uint32_t listed = 0;
    for (const Routine *routine; (routine = candidates_next(&candidates)) && listed < LISTED_LIMIT;) {
        if (contest->rival && routine != contest->best && routine != contest->rival)
            continue;
        String description = routine_describe(parser->arena, routine);
        buffer_print(&text, "\nCandidate: %.*s", STRING_ARGUMENTS(description));
        listed++;
    }
    buffer_put_u8(&text, 0);
    return text.data;
}

/* Returns the number of leading arguments that suit the routine. */
static uint32_t suitable_arguments(Parser *parser, const Routine *routine, ExpressionList arguments)
{
    const Signature *signature = routine->signature;
    uint32_t count = 0;
    Ordinal distance = 0;
    while (count < MINIMUM(arguments.count, signature->parameters.count) &&
           argument_rank(parser, arguments.items[count], &signature->parameters.items[count], true, &distance) !=
               RANK_NONE)
        count++;
    return count;
}

static void report_failure(Parser *parser, const Pending *use, const Contest *contest, Position position)
{
    const char *list = list_candidates(parser, use, contest);
    if (contest->rival)
        return parser_error(parser, position, "Can't determine which overloaded function to call%s", list);
    const Routine *closest = NULL;
    uint32_t most = 0;
    Candidates candidates = candidates_start(parser, use);
    for (const Routine *routine; (routine = candidates_next(&candidates));) {
        uint32_t suitable = suitable_arguments(parser, routine, contest->arguments);
        if (signature_accepts_count(routine->signature, contest->arguments.count) && (!closest || suitable > most)) {
            closest = routine;
            most = suitable;
        }
    }
    if (!closest)
        return parser_error(parser, position, "Wrong number of parameters specified for call to \"%.*s\"%s",
                            STRING_ARGUMENTS(use->symbol->text), list);
    report_argument(parser, contest->arguments.items[most], &closest->signature->parameters.items[most], most, list);
}

const Routine *overload_resolve(Parser *parser, const Pending *use, ExpressionList arguments, Position position)
{
    bool was_looking_ahead = parser->sees_later;
    parser->sees_later |= use->is_later;
    Contest contest = hold_contest(parser, use, arguments);
    const Routine *routine = contest.rival ? NULL : contest.best;
    if (!routine && look_ahead_begin(parser)) {
        Pending later = with_later_overloads(parser, use);
        routine = overload_try(parser, &later, arguments);
        look_ahead_end(parser);
    }
    if (!routine)
        report_failure(parser, use, &contest, position);
    parser->sees_later = was_looking_ahead;
    return routine;
}
