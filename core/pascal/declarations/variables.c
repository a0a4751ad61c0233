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
    if (parser->scope->kind == SCOPE_MEMBERS ||
        (parser_at(parser, WORD_CVAR) && !parser_has_feature(parser, FEATURE_CVAR)))
        return false;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (parser_at_directive(parser, words[i]))
            return true;
    return false;
}

static void parse_linkage(Parser *parser, Variable *variable)
{
    if (variable->storage == STORAGE_ALIAS || variable->storage == STORAGE_LOCAL)
        parser_error(parser, parser_position(parser), "This variable cannot be external or public");
    else if (variable->storage == STORAGE_EXTERNAL &&
             (parser_at(parser, WORD_PUBLIC) || parser_at(parser, WORD_EXPORT)))
        parser_error(parser, parser_position(parser), "Cannot use both EXPORT and EXTERNAL");
    if (parser_at(parser, WORD_WEAKEXTERNAL))
        variable->flags |= VARIABLE_IS_WEAK;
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
    parse_usage_hints(parser, &variable->symbol.hints);
    if (!at_linkage(parser))
        parser_expect(parser, TOKEN_SEMICOLON);
    while (at_linkage(parser)) {
        parse_linkage(parser, variable);
        parse_usage_hints(parser, &variable->symbol.hints);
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
    return expression_settle(parser, parse_open_expression(parser));
}

/* A variable, or a part of one that lies at a fixed distance from its start. */
static bool is_fixed_place(const Expression *place)
{
    switch (place->kind) {
    case EXPRESSION_VARIABLE:
        return true;
    case EXPRESSION_DEREFERENCE:
        return place->left->kind == EXPRESSION_CONSTANT;
    case EXPRESSION_FIELD:
        return (place->left->type->kind != TYPE_CLASS && !type_has(place->left->type, TYPE_IS_BIT_PACKED)) &&
               is_fixed_place(place->left);
    case EXPRESSION_INDEX:
        return (place->left->type->kind == TYPE_ARRAY || place->left->type->kind == TYPE_SHORT_STRING) &&
               !type_has(place->left->type, TYPE_IS_BIT_PACKED) && place->right->kind == EXPRESSION_CONSTANT &&
               is_fixed_place(place->left);
    default:
        return place->kind == EXPRESSION_CONVERT && place->operation == CONVERT_REINTERPRET &&
               is_fixed_place(place->left);
    }
}

/* A method may also overlay a field of its own instance. */
static bool is_own_field(const Expression *place)
{
    return place->kind == EXPRESSION_FIELD && place->left->kind == EXPRESSION_VARIABLE &&
           place->left->variable->flags & VARIABLE_IS_SELF;
}

static void parse_absolute(Parser *parser, Variable *variable, const Type *type)
{
    Expression *target = parse_absolute_target(parser);
    if (target->kind == EXPRESSION_CONSTANT && target->type->kind == TYPE_INTEGER) {
        Ordinal address = target->constant.ordinal;
        target = expression_ordinal(parser, type_pointer_to(parser, type), address, target->position);
        target = expression_dereference(parser, target);
    } else if (!type_is_error(target->type) && !is_fixed_place(target) && !is_own_field(target)) {
        parser_error(parser, target->position, "absolute can only be associated with a var or const");
        target = expression_error(parser, target->position);
    }
    variable->symbol.type = type_is_error(target->type) ? target->type : type;
    variable->storage = STORAGE_ALIAS;
    variable->initial = target;
}

static void parse_initializer(Parser *parser, Variable *variable, uint32_t name_count)
{
    if (name_count > 1)
        parser_error(parser, parser_position(parser), "Only one variable can be initialized");
    else if (variable->storage == STORAGE_THREAD)
        parser_error(parser, parser_position(parser), "Cannot initialize variables declared as threadvar");
    parser_advance(parser);
    variable->initial = parse_initial_value(parser, variable->symbol.type);
}

static void parse_variable_declaration(Parser *parser, bool is_per_thread)
{
    /* The names already hide others while the type is read. */
    const Scope *scope = parser->scope;
    uint32_t first = scope->symbols.count, count = 0;
    Variable *last;
    do {
        last = declare_variable(parser, parser_expect(parser, TOKEN_IDENTIFIER), parser->types->void_type);
        count++;
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_COLON);
    parser->scope->last_anonymous_type = last->symbol.name;
    const Type *type = parse_storable_type(parser);
    parse_usage_hints(parser, &last->symbol.hints);
    if (count == 1 && parser_accept(parser, WORD_ABSOLUTE)) {
        parse_absolute(parser, last, type);
        finish_variable(parser, last);
        return;
    }
    for (uint32_t i = first; i < first + count; i++) {
        Variable *variable = (Variable *)scope->symbols.items[i];
        variable->symbol.type = type;
        variable->symbol.hints = last->symbol.hints;
        if (parser->body && !is_per_thread)
            make_local(parser, variable);
        else
            make_static(parser, variable, is_per_thread ? STORAGE_THREAD : STORAGE_STATIC);
    }
    if (parser_at(parser, TOKEN_EQUAL) && parser_mode(parser) != MODE_TP)
        parse_initializer(parser, last, count);
    finish_variable(parser, last);
    if (count > 1 && last->link_text.length)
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
