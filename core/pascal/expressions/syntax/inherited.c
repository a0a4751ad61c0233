/* `inherited Name`, and the bare `inherited` that passes the method's own parameters on. */
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/expressions/syntax/syntax.h"
#include "core/pascal/statements/statements.h"

/* A helper inherits first from the type that it extends, then from its own ancestors, then from those of that type. */
static const Symbol *inherited_in_helper(const Structure *helper, Name name)
{
    const Structure *extended = helper->extended->structure;
    const Symbol *member = extended ? scope_find(extended->members, name) : NULL;
    if (!member && helper->parent)
        member = lookup_any_member(helper->parent, name);
    if (!member && extended)
        member = lookup_any_member(helper->extended, name);
    return member;
}

static const Symbol *inherited_member(const Parser *parser, const Type *owner, Name name)
{
    if (owner->kind == TYPE_HELPER)
        return inherited_in_helper(owner->structure, name);
    return owner->structure->parent ? lookup_member(parser, owner->structure->parent, name) : NULL;
}

static bool same_message(const Expression *a, const Expression *b)
{
    if (is_text_constant(a) || is_text_constant(b))
        return is_text_constant(a) && is_text_constant(b) && string_equal(a->constant.text, b->constant.text);
    return a->constant.ordinal == b->constant.ordinal;
}

/* The ancestor's handler of the same message, whatever its name, or else the default handler. */
static const Symbol *inherited_handler(const Routine *method)
{
    for (const Type *type = method->owner->structure->parent; type; type = type->structure->parent) {
        VECTOR_EACH (member, &type->structure->members->symbols) {
            const Expression *message = (*member)->kind == SYMBOL_ROUTINE ? symbol_routine(*member)->message : NULL;
            if (message && same_message(message, method->message))
                return *member;
        }
    }
    String name = is_text_constant(method->message) ? STRING("DefaultHandlerStr") : STRING("DefaultHandler");
    return lookup_any_member(method->owner, name_of_identifier(name));
}

static ExpressionList own_parameters(Parser *parser, Position position)
{
    const Body *body = parser->body;
    while (body->outer)
        body = body->outer;
    ExpressionList arguments = { 0 };
    VECTOR_EACH (parameter, &body->parameters)
        VECTOR_PUSH(parser->arena, &arguments, expression_variable(parser, *parameter, position));
    return arguments;
}

static const Routine *with_same_parameters(Parser *parser, const Pending *use, const Routine *method)
{
    Candidates candidates = candidates_start(parser, use);
    const Routine *routine = candidates_next(&candidates);
    while (routine && !parameters_are_equal(routine->signature, method->signature))
        routine = candidates_next(&candidates);
    return routine;
}

/* It does nothing where the ancestors have no such method, or in mode delphi only an abstract one. */
static Expression *bare_inherited(Parser *parser, const Routine *method, Pending use, Position position)
{
    use.symbol =
        method->message ? inherited_handler(method) : inherited_member(parser, method->owner, method->symbol.name);
    if (use.symbol && use.symbol->kind == SYMBOL_ROUTINE) {
        ExpressionList arguments = own_parameters(parser, position);
        /* Handlers of one message may each declare it with a type of their own. */
        if (method->message)
            arguments.items[0] = expression_reinterpret(parser, arguments.items[0], parser->types->void_type);
        const Routine *routine = with_same_parameters(parser, &use, method);
        if (!routine)
            routine = overload_try(parser, &use, arguments);
        if (!routine && (parser_mode(parser) != MODE_DELPHI || !(method->flags & ROUTINE_IS_OVERLOAD)))
            return expression_call(parser, pending_new(parser, use, position), arguments);
        if (routine && !(routine->flags & ROUTINE_IS_ABSTRACT && parser_mode(parser) == MODE_DELPHI))
            return call_resolved(parser, routine, &use, arguments, position);
    }
    return statements_then(parser, (StatementList){ 0 }, NULL, position);
}

Expression *parse_inherited(Parser *parser)
{
    Position position = parser_position(parser);
    parser_advance(parser);
    const Routine *method = current_method(parser);
    const Type *owner = method ? method->owner : NULL;
    bool is_record_helper = owner && owner->kind == TYPE_HELPER && owner->structure->extended->kind == TYPE_RECORD &&
                            !owner->structure->parent;
    if (!owner || owner->kind == TYPE_RECORD || (is_record_helper && parser_mode(parser) == MODE_DELPHI)) {
        parser_accept(parser, TOKEN_IDENTIFIER);
        return refuse(parser, position,
                      owner ? "The use of \"inherited\" is not allowed in a record"
                            : "Only methods can use \"inherited\"");
    }
    Pending use = { .holder = current_self(parser, position), .reach = REACHED_AS_INHERITED };
    if (!use.holder)
        use.holder = expression_type(parser, owner->kind == TYPE_HELPER ? owner->structure->extended : owner, position);
    if (!parser_at(parser, TOKEN_IDENTIFIER))
        return bare_inherited(parser, method, use, position);
    position = parser_position(parser);
    if (owner->structure->parent && accept_specialization(parser, owner->structure->parent, NULL)) {
        use.symbol = parse_specialization(parser, owner->structure->parent, NULL).symbol;
        use.is_closed = true;
        return symbol_operand(parser, use, position);
    }
    const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
    use.symbol = inherited_member(parser, owner, name->value);
    if (!use.symbol)
        return refuse(parser, position, "identifier idents no member \"%.*s\"", STRING_ARGUMENTS(token_text(name)));
    return symbol_operand(parser, use, position);
}
