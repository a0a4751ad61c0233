/* Enumerations and subranges. */
#include "core/pascal/declarations/internal.h"

static void declare_value(Parser *parser, Scope *values, Scope *outside, const Token *name, Expression *value)
{
    Symbol *listed = ARENA_NEW(parser->arena, Symbol);
    symbol_start(parser, listed, SYMBOL_CONSTANT, name, value->type);
    listed->value = value;
    if (outside) {
        Scope *current = parser->scope;
        parser->scope = outside;
        declare_name(parser, SYMBOL_CONSTANT, name, value->type)->value = value;
        parser->scope = current;
    } else if (scope_find(values, name->value)) {
        report_duplicate(parser, listed);
    }
    listed->visibility = VISIBILITY_PUBLIC;
    scope_add(parser->arena, values, listed);
}

static void parse_assigned_value(Parser *parser, const Type *enumeration, Ordinal *ordinal)
{
    const Expression *value = parse_declared_constant(parser);
    if (value->kind != EXPRESSION_CONSTANT)
        return;
    if (value->type->kind != TYPE_INTEGER && value->type->kind != TYPE_CHAR && value->type != enumeration)
        parser_error(parser, value->position, "Incompatible types: got \"%.*s\" expected \"LongInt\"",
                     STRING_ARGUMENTS(type_describe(parser->arena, value->type)));
    else if (value->constant.ordinal < INT32_MIN || value->constant.ordinal > UINT32_MAX)
        parser_error(parser, value->position, "Range check error while evaluating constants");
    else
        *ordinal = (int32_t)value->constant.ordinal;
}

const Type *parse_enumeration(Parser *parser, const TypeNaming *naming)
{
    Type *type = type_begin(parser, TYPE_ENUM, naming);
    Scope *values = scope_new(parser, SCOPE_OTHER, type->identity, type->link);
    bool is_scoped = naming && parser_has_switch(parser, SWITCH_SCOPED_ENUMS);
    Scope *outside = is_scoped ? NULL : scope_outside_types(parser);
    uint32_t packing = parser_switches(parser)->pack_enums;
    const Environment *environment = parser->environment;
    parser->environment = environment_with_scope(parser->arena, environment, values);
    type->values = values;
    type->size = 4;
    parser_expect(parser, TOKEN_OPEN_PAREN);
    /* Until it is complete, its values count as integers: `(A = 1, B = A + 1)`. */
    type->flags |= TYPE_IS_FORWARD;
    Ordinal next = 0;
    do {
        const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
        Ordinal ordinal = next;
        if ((parser_mode(parser) != MODE_TP && parser_accept(parser, TOKEN_EQUAL)) ||
            (parser_mode(parser) <= MODE_OBJFPC && parser_accept(parser, TOKEN_ASSIGN)))
            parse_assigned_value(parser, type, &ordinal);
        bool is_first = !values->symbols.count;
        type->flags |= (is_first ? ordinal > 0 : ordinal != next) ? TYPE_HAS_GAPS : 0;
        type->low = is_first ? ordinal : MINIMUM(type->low, ordinal);
        type->high = is_first ? ordinal : MAXIMUM(type->high, ordinal);
        declare_value(parser, values, outside, name, expression_ordinal(parser, type, ordinal, name->position));
        next = ordinal + 1;
    } while (parser_accept(parser, TOKEN_COMMA));
    parser->environment = environment;
    type->flags &= ~TYPE_IS_FORWARD;
    type_size_enumeration(parser->machine, type, packing);
    parser_expect(parser, TOKEN_CLOSE_PAREN);
    return type;
}

/* Returns NULL after an error, and for a bound that an open generic does not know yet. */
static const Expression *parse_bound(Parser *parser)
{
    PatternReading outer = parser->pattern;
    parser->pattern = (PatternReading){ .is_active = parser_in_open_generic(parser), .met_flags = TYPE_IS_GENERIC };
    const Expression *bound = expression_value(parser, parse_simple_expression(parser));
    bool is_valid = bound->kind == EXPRESSION_CONSTANT && type_is_ordinal(bound->type);
    if (!is_valid && !type_is_error(bound->type))
        parser_error(parser, bound->position, "Error in type definition: an ordinal constant is expected");
    parser->pattern = outer;
    return is_valid ? bound : NULL;
}

static bool bounds_agree(const Type *low, const Type *high)
{
    return low->kind == high->kind && (low->kind != TYPE_ENUM || low->values == high->values);
}

const Type *parse_subrange(Parser *parser)
{
    const Expression *low = parse_bound(parser);
    if (!parser_accept(parser, TOKEN_DOT_DOT)) {
        if (low)
            parser_error(parser, low->position, "Error in type definition");
        return parser->types->error;
    }
    const Expression *high = parse_bound(parser);
    if (!low || !high)
        return parser->types->error;
    Ordinal first = low->constant.ordinal, last = high->constant.ordinal;
    if (!bounds_agree(low->type, high->type))
        parser_error(parser, high->position, "Incompatible types: got \"%.*s\" expected \"%.*s\"",
                     STRING_ARGUMENTS(type_describe(parser->arena, high->type)),
                     STRING_ARGUMENTS(type_describe(parser->arena, low->type)));
    else if (last < first && !parser_in_open_generic(parser))
        parser_error(parser, parser_position(parser), "High range limit < low range limit");
    else if (first < 0 && last > INT64_MAX)
        parser_error(parser, high->position, "The range does not fit in 64 bits");
    else if (first <= last)
        return type_subrange(parser, high->type->size > low->type->size ? high->type : low->type, first, last);
    return parser->types->error;
}
