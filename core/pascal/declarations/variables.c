/* `var` and `threadvar` sections. */
#include "core/pascal/declarations/routines.h"

const Type *parse_storable_type(Parser *parser)
{
    Position position = parser_position(parser);
    return require_storable(parser, parse_type(parser), position);
}

static void parse_external_variable(Parser *parser, Variable *variable)
{
    if (variable->initial)
        parser_error(parser, parser_position(parser), "Cannot initialize variables declared as external");
    variable->storage = STORAGE_EXTERNAL;
    if (!parser_at(parser, TOKEN_SEMICOLON) && !parser_at(parser, WORD_NAME))
        variable->library = parse_text_constant(parser);
}

static bool at_linkage(Parser *parser)
{
    static const TokenKind words[] = { WORD_CVAR, WORD_EXTERNAL, WORD_WEAKEXTERNAL, WORD_PUBLIC, WORD_EXPORT };
    if (parser->scope->kind == SCOPE_MEMBERS)
        return false;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (parser_at_directive(parser, words[i]))
            return true;
    return false;
}

static void parse_linkage(Parser *parser, Variable *variable)
{
    if (variable->storage == STORAGE_ALIAS || (variable->storage == STORAGE_LOCAL && !parser_at(parser, WORD_EXTERNAL)))
        parser_error(parser, parser_position(parser), "This variable cannot be external or public");
    if (parser_accept(parser, WORD_EXTERNAL) || parser_accept(parser, WORD_WEAKEXTERNAL))
        parse_external_variable(parser, variable);
    else
        parser_advance(parser);
    if (parser_accept(parser, WORD_NAME))
        variable->link_text = parse_text_constant(parser);
    if (!variable->link_text.length)
        variable->link_text = variable->symbol.text;
    variable->link = name_of_bytes(variable->link_text);
    variable->flags &= ~(uint32_t)VARIABLE_IS_PUBLIC;
    if (variable->storage != STORAGE_EXTERNAL)
        variable->flags |= VARIABLE_IS_PUBLIC;
}

void finish_variable(Parser *parser, Variable *variable)
{
    const Type *type = variable->symbol.type;
    if (variable->initial && type->kind == TYPE_PROCEDURE && !type->name.length)
        parse_procedure_type_directives(parser, (Signature *)type->signature);
    variable->symbol.hints |= parse_usage_hints(parser);
    if (!at_linkage(parser))
        parser_expect(parser, TOKEN_SEMICOLON);
    while (at_linkage(parser)) {
        parse_linkage(parser, variable);
        variable->symbol.hints |= parse_usage_hints(parser);
        parser_expect(parser, TOKEN_SEMICOLON);
    }
    if (parser_at_directive(parser, WORD_SECTION)) {
        parser_advance(parser);
        parse_text_constant(parser);
        parser_expect(parser, TOKEN_SEMICOLON);
    }
}

/* Inside a function, its bare name stands for its result. */
static Expression *parse_absolute_target(Parser *parser)
{
    const Token *name = parser->token;
    const Symbol *symbol = name->kind == TOKEN_IDENTIFIER ? lookup_required(parser, name->value).symbol : NULL;
    for (const Body *body = parser->body; body && symbol && symbol->kind == SYMBOL_ROUTINE; body = body->outer) {
        if (body->result && body->routine->symbol.name == name->value) {
            parser_advance(parser);
            return expression_variable(parser, body->result, name->position);
        }
    }
    return parse_expression(parser);
}

static void parse_absolute(Parser *parser, const Token *name, const Type *type)
{
    Expression *target = parse_absolute_target(parser);
    if (target->kind == EXPRESSION_CONSTANT && target->type->kind == TYPE_INTEGER) {
        Ordinal address = target->constant.ordinal;
        target = expression_ordinal(parser, type_pointer_to(parser, type), address, target->position);
        target = expression_dereference(parser, target);
    } else if (!type_is_error(target->type) && (!expression_is_place(target) || expression_has_side_effects(target))) {
        parser_error(parser, target->position, "ABSOLUTE can only be associated with a var or const");
        target = expression_error(parser, target->position);
    }
    Variable *variable = ARENA_NEW(parser->arena, Variable);
    symbol_start(parser, &variable->symbol, SYMBOL_VARIABLE, name, type_is_error(target->type) ? target->type : type);
    variable->storage = STORAGE_ALIAS;
    variable->initial = target;
    declare_symbol(parser, &variable->symbol);
    finish_variable(parser, variable);
}

static Variable *declare_variable(Parser *parser, const Token *name, const Type *type, bool is_per_thread)
{
    if (parser->body && !is_per_thread)
        return declare_local(parser, name, type);
    return declare_static(parser, name, type, is_per_thread ? STORAGE_THREAD : STORAGE_STATIC);
}

static void parse_variable_declaration(Parser *parser, bool is_per_thread)
{
    NameList names = parse_name_list(parser);
    parser_expect(parser, TOKEN_COLON);
    const Type *type = parse_storable_type(parser);
    uint8_t hints = parse_usage_hints(parser);
    if (parser_at(parser, WORD_ABSOLUTE)) {
        if (names.count > 1)
            parser_error(parser, parser_position(parser), "ABSOLUTE can only be associated to one variable");
        parser_advance(parser);
        parse_absolute(parser, &names.items[0], type);
        return;
    }
    Variable *last = NULL;
    for (uint32_t i = 0; !last || i < names.count; i++) {
        last = declare_variable(parser, &names.items[i], type, is_per_thread);
        last->symbol.hints = hints;
    }
    if (parser_at(parser, TOKEN_EQUAL)) {
        if (names.count > 1)
            parser_error(parser, parser_position(parser), "Only one variable can be initialized");
        else if (is_per_thread)
            parser_error(parser, parser_position(parser), "Cannot initialize variables declared as threadvar");
        parser_advance(parser);
        last->initial = parse_initial_value(parser, type);
    }
    finish_variable(parser, last);
    if (names.count > 1 && last->link_text.length)
        parser_error(parser, last->symbol.position, "Only one variable can be external or public");
}

void parse_variable_section(Parser *parser, bool is_per_thread)
{
    if (is_per_thread && parser->body)
        parser_error(parser, parser_position(parser), "Threadvars can be only static or global");
    parser_advance(parser);
    do
        parse_variable_declaration(parser, is_per_thread);
    while (parser_at_declared_name(parser));
}
