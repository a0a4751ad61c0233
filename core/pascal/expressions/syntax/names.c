/* What an identifier stands for. */
#include "core/pascal/analysis/spelling.h"
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/syntax/syntax.h"
#include "core/pascal/intrinsics/intrinsics.h"

bool accept_specialization(Parser *parser, const Type *holder, const Module *unit)
{
    if (parser_mode(parser) == MODE_DELPHI)
        return parser_peek(parser, 1)->kind == TOKEN_LESS && parser_at_specialization(parser, holder, unit);
    if (!parser_at(parser, WORD_SPECIALIZE) || parser_peek(parser, 1)->kind != TOKEN_IDENTIFIER)
        return false;
    parser_advance(parser);
    return true;
}

static bool is_outer_type(const Parser *parser, const Type *type)
{
    const Type *outer = parser->structure && parser->structure->structure ? parser->structure->structure->outer : NULL;
    for (; outer; outer = outer->structure->outer)
        if (type_same(outer, type))
            return true;
    return false;
}

static bool is_instance(const Expression *holder)
{
    return holder && holder->kind != EXPRESSION_TYPE && holder->type->kind != TYPE_CLASS_REFERENCE;
}

/* FPC lets a nested type name the instance members that its outer type inherits, though there is no such instance. */
static bool is_inherited_by_outer_type(const Parser *parser, const Pending *use)
{
    return use->reach == REACHED_IMPLICITLY && is_outer_type(parser, use->holder->type) &&
           !type_same(use->symbol->scope->owner, use->holder->type);
}

/* The instance that a field or property needs. Where only types matter, a type stands for an instance at nil. */
static Expression *require_instance(Parser *parser, const Pending *use, Position position)
{
    Expression *holder = use->holder;
    if (is_instance(holder))
        return holder;
    if (holder && (parser->is_unevaluated || is_inherited_by_outer_type(parser, use))) {
        const Type *type = holder->type->kind == TYPE_CLASS_REFERENCE ? holder->type->element : holder->type;
        return expression_dereference(parser, expression_ordinal(parser, type_pointer_to(parser, type), 0, position));
    }
    return refuse(parser, position, "Only class methods, class properties and class variables can be %s",
                  use->reach == REACHED_BY_DOT ? "referred with class references" : "accessed in class methods");
}

static Expression *variable_operand(Parser *parser, const Pending *use, Position position)
{
    const Variable *variable = symbol_variable(use->symbol);
    if (variable->storage == STORAGE_LOCAL || variable->storage == STORAGE_PARAMETER)
        ((Variable *)variable)->flags |= VARIABLE_WAS_NAMED;
    if (variable->storage != STORAGE_FIELD)
        return expression_variable(parser, variable, position);
    Expression *holder = require_instance(parser, use, position);
    if (is_error(holder) || type_is_error(variable->symbol.type))
        return expression_error(parser, position);
    return expression_field(parser, holder, variable, position);
}

static Expression *property_operand(Parser *parser, Pending use, Position position)
{
    const Property *property = symbol_property(use.symbol);
    if (property->owner && !property->is_class) {
        use.holder = require_instance(parser, &use, position);
        if (is_error(use.holder))
            return use.holder;
    }
    return pending_new(parser, use, position);
}

static Expression *constant_operand(Parser *parser, const Symbol *symbol, Position position)
{
    if (!symbol->value)
        return expression_error(parser, position);
    if (symbol->type->kind == TYPE_STRING_CONSTANT && symbol->value->constant.text.length > SHORT_STRING_LIMIT &&
        !has_wide_characters(symbol->type) && parser->body && parser->body->flow &&
        !parser_has_switch(parser, SWITCH_LONG_STRINGS))
        return refuse(parser, position, "String constant too long while ansistrings are disabled");
    Expression *value = expression_copy(parser, symbol->value, position);
    value->flags &= ~(EXPRESSION_IS_PARENTHESIZED | EXPRESSION_IS_EXPLICIT);
    return value;
}

Expression *symbol_operand(Parser *parser, Pending use, Position position)
{
    const Symbol *symbol = use.symbol;
    if (!symbol)
        return expression_error(parser, position);
    if (UNLIKELY(symbol->hints) && symbol->kind != SYMBOL_ROUTINE)
        warn_of_usage_hints(parser, symbol, position);
    switch ((SymbolKind)symbol->kind) {
    case SYMBOL_VARIABLE:
        return variable_operand(parser, &use, position);
    case SYMBOL_CONSTANT:
        return constant_operand(parser, symbol, position);
    case SYMBOL_ROUTINE:
        return pending_new(parser, use, position);
    case SYMBOL_TYPE:
        return expression_type(parser, symbol->type, position);
    case SYMBOL_PROPERTY:
        return property_operand(parser, use, position);
    case SYMBOL_INTRINSIC:
        return parse_intrinsic(parser, symbol->intrinsic, position);
    case SYMBOL_GENERIC:
        return refuse(parser, position, "Generics without specialization cannot be used as a type for a variable");
    default:
        return refuse(parser, position, "Illegal expression");
    }
}

Expression *expression_member(Parser *parser, Expression *holder, const Symbol *member, Position position)
{
    if (is_error(holder))
        return holder;
    return symbol_operand(parser, (Pending){ .symbol = member, .holder = holder }, position);
}

static Expression *unknown_identifier(Parser *parser, const Token *name)
{
    report_unknown_identifier(parser, name);
    return expression_error(parser, name->position);
}

static Expression *parse_qualified_name(Parser *parser, const Symbol *first)
{
    const Module *unit = parse_unit_qualifier(parser, first);
    parser_expect(parser, TOKEN_DOT);
    Position position = parser_position(parser);
    if (parser_at(parser, WORD_STRING))
        return expression_type(parser, parse_type_name(parser), position);
    if (accept_specialization(parser, NULL, unit))
        return symbol_operand(parser,
                              (Pending){ .symbol = parse_specialization(parser, NULL, unit).symbol, .is_closed = true },
                              position);
    const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
    Pending use = { .symbol = lookup_in_unit(parser, unit, name->value) };
    if (!use.symbol && look_ahead_begin(parser)) {
        use.is_later = true;
        use.symbol = lookup_in_unit(parser, unit, name->value);
        look_ahead_end(parser);
    }
    return use.symbol ? symbol_operand(parser, use, position) : unknown_identifier(parser, name);
}

/* What holds a member that was found by its bare name. */
static Expression *implicit_holder(Parser *parser, const Environment *where, Position position)
{
    if (where->subject)
        return expression_copy(parser, where->subject,
                               where->subject->kind == EXPRESSION_VARIABLE &&
                                       where->subject->variable->flags & VARIABLE_IS_READ_ONLY
                                   ? where->subject->position
                                   : position);
    Expression *self = is_outer_type(parser, where->members_of) ? NULL : current_self(parser, position);
    if (self)
        return self;
    const Type *type = where->members_of;
    return expression_type(parser, type->kind == TYPE_HELPER ? type->structure->extended : type, position);
}

/* Inside a function its name also stands for its result, unless something declared in it has taken the name. */
static const Variable *result_named(const Parser *parser, Found found, Name name)
{
    if (found.symbol->kind != SYMBOL_ROUTINE && found.symbol->kind != SYMBOL_GENERIC &&
        found.symbol->kind != SYMBOL_INTRINSIC)
        return NULL;
    if (found.where && found.where->subject)
        return NULL;
    for (const Body *body = parser->body; body && found.symbol->scope != body->locals; body = body->outer) {
        const Routine *routine = body->routine->pattern ? body->routine->pattern : body->routine;
        if (body->result && routine->kind == ROUTINE_PLAIN && routine->symbol.name == name)
            return body->result;
    }
    return NULL;
}

/* In FPC's own modes a function's bare name is its result. Elsewhere it is a call, unless a statement starts with it to
 * assign to the result or to a part of it. */
static bool name_means_result(const Parser *parser, Role role)
{
    TokenKind next = parser->token->kind;
    if (next == TOKEN_OPEN_PAREN)
        return false;
    if (parser_mode(parser) == MODE_FPC || parser_mode(parser) == MODE_OBJFPC)
        return true;
    return role == ROLE_STATEMENT && (next == TOKEN_DOT || next == TOKEN_OPEN_BRACKET || next == TOKEN_CARET ||
                                      (next >= TOKEN_ASSIGN && next <= TOKEN_SLASH_ASSIGN));
}

static Pending use_of(Parser *parser, Found found, Position position)
{
    Pending use = {
        .symbol = found.symbol, .where = found.where, .is_later = found.is_later, .reach = REACHED_IMPLICITLY
    };
    if (found.symbol && found.where && found.where->members_of) {
        /* A field does not depend on a generic's arguments just because its holder does. */
        uint32_t met_flags = parser->pattern.met_flags;
        use.holder = implicit_holder(parser, found.where, position);
        if (found.symbol->kind == SYMBOL_VARIABLE)
            parser->pattern.met_flags = met_flags;
    }
    return use;
}

/* There `Fail` is reserved, whatever else has that name. */
static bool is_fail_in_constructor(const Parser *parser, const Token *name)
{
    return parser->body && parser->body->routine->kind == ROUTINE_CONSTRUCTOR &&
           string_equal_folded(token_text(name), STRING("Fail"));
}

Expression *parse_name(Parser *parser, Role role)
{
    Position position = parser_position(parser);
    if (accept_specialization(parser, NULL, NULL)) {
        Pending use = use_of(parser, parse_specialization(parser, NULL, NULL), position);
        use.is_closed = true;
        return symbol_operand(parser, use, position);
    }
    const Token *name = parser->token;
    Found found = lookup_required(parser, name->value);
    if (is_fail_in_constructor(parser, name))
        found.symbol = scope_find(parser->system->interface, name->value);
    parser_advance(parser);
    if (!found.symbol)
        return unknown_identifier(parser, name);
    if (found.symbol->kind == SYMBOL_UNIT || found.symbol->kind == SYMBOL_NAMESPACE)
        return parse_qualified_name(parser, found.symbol);
    if (UNLIKELY(parser->pattern.is_active) && found.symbol->scope->kind == SCOPE_IMPLEMENTATION)
        parser->pattern.names_hidden_symbol |= !scope_find(parser->module->interface, name->value);
    const Variable *result = result_named(parser, found, name->value);
    if (result && name_means_result(parser, role))
        return expression_variable(parser, result, position);
    Pending use = use_of(parser, found, position);
    use.result = result;
    return symbol_operand(parser, use, position);
}
