#include "core/pascal/analysis/spelling.h"

/* The search reads every visible name, so a body full of errors soon goes without. */
enum { LONGEST_NAME = 64, ERRORS_WITH_SUGGESTIONS = 20 };

typedef struct {
    const Parser *parser;
    String written;
    const Symbol *best;
    uint32_t allowed; /* edits that a better candidate may need */
} Search;

/* The least number of insertions, removals, changes and swaps of neighbours, whatever the letter case. */
static uint32_t edit_distance(String a, String b)
{
    uint8_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (!i || !j) {
                cost[i][j] = (uint8_t)(i + j);
                continue;
            }
            char last_of_a = ascii_lower(a.data[i - 1]), last_of_b = ascii_lower(b.data[j - 1]);
            int least =
                MINIMUM(cost[i - 1][j - 1] + (last_of_a != last_of_b), MINIMUM(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && last_of_a == ascii_lower(b.data[j - 2]) && last_of_b == ascii_lower(a.data[i - 2]))
                least = MINIMUM(least, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)least;
        }
    }
    return cost[a.length][b.length];
}

/* `holder` is the type whose members the scope has, or NULL. */
static void search_scope(Search *search, const Scope *scope, const Type *holder)
{
    size_t length = search->written.length;
    VECTOR_EACH (symbol, &scope->symbols) {
        String text = (*symbol)->text;
        if (!search->allowed || text.length > LONGEST_NAME || text.length + search->allowed < length ||
            text.length > length + search->allowed)
            continue;
        uint32_t distance = edit_distance(search->written, text);
        bool is_spelled_so = (*symbol)->name == name_of_identifier(text);
        if (distance && distance <= search->allowed && is_spelled_so &&
            (!holder || member_is_accessible(search->parser, *symbol, holder))) {
            search->best = *symbol;
            search->allowed = distance - 1;
        }
    }
}

static void search_members(Search *search, const Type *holder)
{
    const Type *const families[] = { lookup_helper(search->parser, holder), holder };
    for (size_t i = 0; i < COUNT_OF(families); i++)
        for (const Type *type = families[i]; type && type->structure; type = type->structure->parent)
            search_scope(search, type->structure->members, holder);
}

static Search search_start(const Parser *parser, const Token *name)
{
    bool is_worth_it = name->length <= LONGEST_NAME && parser->diagnostics->error_count < ERRORS_WITH_SUGGESTIONS;
    return (Search){ .parser = parser,
                     .written = token_text(name),
                     .allowed = is_worth_it ? MINIMUM(name->length / 3, 3) : 0 };
}

static void report(Parser *parser, const Search *search, const Token *name, const char *problem)
{
    if (search->best)
        parser_error(parser, name->position, "%s \"%.*s\"\nDid you mean \"%.*s\"?", problem,
                     STRING_ARGUMENTS(search->written), STRING_ARGUMENTS(search->best->text));
    else
        parser_error(parser, name->position, "%s \"%.*s\"", problem, STRING_ARGUMENTS(search->written));
}

void report_unknown_identifier(Parser *parser, const Token *name)
{
    Search search = search_start(parser, name);
    for (const Environment *link = parser->environment; link && search.allowed; link = link->outer) {
        if (link->members_of)
            search_members(&search, link->members_of);
        else if (link->scope)
            search_scope(&search, link->scope, NULL);
    }
    uint32_t met_flags = parser_insist(parser);
    report(parser, &search, name, "Identifier not found");
    parser->pattern.met_flags = met_flags;
}

void report_unknown_member(Parser *parser, const Type *type, const Token *name)
{
    Search search = search_start(parser, name);
    if (search.allowed)
        search_members(&search, type);
    report(parser, &search, name, "identifier idents no member");
}
