/* `type` sections: naming types, forward classes, and pointers to types that come later. */
#include "core/pascal/declarations/structures.h"
#include "core/pascal/generics/generics.h"

/* Gives `type` its identity and its name, and lists it among what its unit or specialisation declares. */
static Type *type_christen(Parser *parser, Type *type, const TypeNaming *naming)
{
    DeclarationState *state = parser->declarations;
    if (naming) {
        type->identity = naming->identity;
        type->link = naming->link;
        type->name = naming->name;
        naming->symbol->type = type;
    } else {
        Name number = ++parser->scope->last_anonymous_type;
        type->identity = local_identity(parser, parser->scope->identity, number);
        type->link = local_identity(parser, parser->scope->link, number);
        type->name = (String){ 0 };
    }
    type->module = parser->module;
    type->specialization = state->specialization;
    type->flags &= ~(uint32_t)TYPE_IS_LOCAL;
    type->flags |= (parser->body ? TYPE_IS_LOCAL : 0) | (parser_in_open_generic(parser) ? TYPE_IS_GENERIC : 0);
    if (state->data)
        VECTOR_PUSH(parser->arena, &state->data->types, type);
    return type;
}

Type *type_begin(Parser *parser, TypeKind kind, const TypeNaming *naming)
{
    Type *type = ARENA_NEW(parser->arena, Type);
    type->kind = kind;
    type->size = type->alignment = parser->machine->word_bytes;
    return type_christen(parser, type, naming);
}

Type *type_copy(Parser *parser, const Type *model, const TypeNaming *naming)
{
    Type *copy = type_christen(parser, arena_copy(parser->arena, model, sizeof *model), naming);
    if (copy->kind == TYPE_ARRAY)
        await_elements(parser, copy);
    return copy;
}

const Type *type_unfinished(Parser *parser)
{
    Type *type = arena_copy(parser->arena, parser->types->error, sizeof *type);
    type->flags = TYPE_IS_FORWARD;
    return type;
}

static void parse_code_page(Parser *parser, Type *string)
{
    Position position = parser_position(parser);
    Ordinal code_page;
    if (parse_integer_constant(parser, &code_page)) {
        if (code_page < 0 || code_page > UINT16_MAX)
            parser_error(parser, position, "Invalid codepage");
        string->code_page = (uint16_t)code_page;
    }
    parser_expect(parser, TOKEN_CLOSE_PAREN);
}

static void share_pending_target(Parser *parser, const Type *original, Type *copy)
{
    DeclarationState *state = parser->declarations;
    for (uint32_t i = state->pending.count; i--;) {
        PendingTarget pending = state->pending.items[i];
        if (pending.type == original) {
            pending.type = copy;
            VECTOR_PUSH(parser->arena, &state->pending, pending);
            return;
        }
    }
}

/* After `= type`. */
static const Type *parse_distinct_type(Parser *parser, const TypeNaming *naming)
{
    if (parser_at(parser, WORD_HELPER) && parser_has_feature(parser, FEATURE_TYPE_HELPERS))
        return parse_helper(parser, naming, WORD_TYPE);
    const Type *original = parse_type(parser);
    if (type_is_error(original) || original->kind == TYPE_PARAMETER)
        return original;
    if (original->kind == TYPE_CLASS || original->kind == TYPE_INTERFACE)
        return derive_structure(parser, original, naming);
    Type *copy = type_copy(parser, original, naming);
    copy->base = original;
    if (original->kind == TYPE_POINTER || original->kind == TYPE_CLASS_REFERENCE)
        share_pending_target(parser, original, copy);
    if (copy->kind == TYPE_ANSI_STRING && parser_accept(parser, TOKEN_OPEN_PAREN))
        parse_code_page(parser, copy);
    return copy;
}

void parse_named_definition(Parser *parser, const TypeNaming *naming)
{
    const Type *type =
        parser_accept(parser, WORD_TYPE) ? parse_distinct_type(parser, naming) : parse_type_definition(parser, naming);
    naming->symbol->type = type;
}

/* The class or interface that an earlier declaration of this name left open, or NULL. */
static Symbol *find_forward(Parser *parser, const Token *name)
{
    const Symbol *symbol = scope_find(parser->scope, name->value);
    bool is_open = symbol && symbol->kind == SYMBOL_TYPE && type_has(symbol->type, TYPE_IS_FORWARD) &&
                   symbol->type->structure && !symbol->type->structure->reader &&
                   symbol->type->identity == local_identity(parser, parser->scope->identity, name->value);
    return is_open ? (Symbol *)symbol : NULL;
}

static Symbol *parse_plain_type(Parser *parser, const Token *name)
{
    Symbol *forward = find_forward(parser, name);
    parser->scope->last_anonymous_type = name->value;
    TypeNaming naming = { .symbol = forward,
                          .name = token_text(name),
                          .identity = local_identity(parser, parser->scope->identity, name->value),
                          .link = local_identity(parser, parser->scope->link, name->value),
                          .forward = forward ? (Type *)forward->type : NULL };
    if (forward)
        forward->visibility = MINIMUM(forward->visibility, parser->declarations->visibility);
    else
        naming.symbol = declare_name(parser, SYMBOL_TYPE, name, type_unfinished(parser));
    if (parser_mode(parser) != MODE_DELPHI && scope_find(parser->scope, generic_name(name->value, 0)))
        report_duplicate(parser, naming.symbol);
    parser_expect(parser, TOKEN_EQUAL);
    parse_named_definition(parser, &naming);
    if (forward && forward->type != naming.forward && forward->type->kind >= TYPE_OBJECT &&
        forward->type->kind <= TYPE_INTERFACE) {
        parser_error(parser, parser_position(parser), "Forward type definition does not match");
    } else if (forward && (forward->type != naming.forward || type_has(forward->type, TYPE_IS_FORWARD))) {
        forward->position = name->position;
        report_duplicate(parser, forward);
    }
    return naming.symbol;
}

/* Those of a procedural type may follow its semicolon, as a routine's do. */
static bool accept_late_hints(Parser *parser, Symbol *symbol)
{
    return symbol->type->kind == TYPE_PROCEDURE && parser->token->word != TOKEN_IDENTIFIER &&
           parser_at(parser, TOKEN_IDENTIFIER) && parser_at_directive(parser, parser->token->word) &&
           parse_usage_hints(parser, &symbol->hints);
}

static void parse_type_declaration(Parser *parser)
{
    bool is_marked_generic = parser_at(parser, WORD_GENERIC) && parser_mode(parser) != MODE_DELPHI &&
                             parser_peek(parser, 1)->kind == TOKEN_IDENTIFIER;
    if (is_marked_generic)
        parser_advance(parser);
    const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
    bool is_generic = is_marked_generic || (parser_mode(parser) == MODE_DELPHI && parser_at(parser, TOKEN_LESS));
    Symbol *symbol = is_generic ? parse_generic_type(parser, name) : parse_plain_type(parser, name);
    parse_usage_hints(parser, &symbol->hints);
    parser_expect(parser, TOKEN_SEMICOLON);
    while (parser_at_directive(parser, WORD_FAR) ? parser_accept(parser, WORD_FAR) : accept_late_hints(parser, symbol))
        parser_expect(parser, TOKEN_SEMICOLON);
}

static bool resolve_target(Parser *parser, const PendingTarget *pending, bool is_final)
{
    Parser there = *parser;
    there.environment = pending->environment;
    const Symbol *symbol = lookup_type_symbol(&there, pending->target.value);
    if (!symbol && parser->declarations->specialization) {
        there.sees_later = true;
        symbol = lookup_type_symbol(&there, pending->target.value);
    }
    bool is_type = symbol && (symbol->kind == SYMBOL_TYPE || type_is_error(symbol->type));
    if (!is_final && (!is_type || (type_is_error(symbol->type) && type_has(symbol->type, TYPE_IS_FORWARD))))
        return false;
    Type *type = pending->type;
    type->element = is_type ? symbol->type : parser->types->error;
    if (!is_type && lookup_type_symbol(&there, generic_name(pending->target.value, 0)))
        parser_error(parser, pending->target.position,
                     "Generics without specialization cannot be used as a type for a variable");
    else if (!is_type)
        parser_error(parser, parser_position(parser), "Forward type not resolved \"%.*s\"",
                     STRING_ARGUMENTS(token_text(&pending->target)));
    else if (type->element == type)
        parser_error(parser, pending->target.position, "Type \"%.*s\" is not completely defined",
                     STRING_ARGUMENTS(type->name));
    else if (type->kind == TYPE_CLASS_REFERENCE)
        type->element = require_class(parser, type->element, pending->target.position);
    return true;
}

void resolve_pending_targets(Parser *parser, uint32_t first, bool is_final)
{
    DeclarationState *state = parser->declarations;
    uint32_t kept = first;
    for (uint32_t i = first; i < state->pending.count; i++)
        if (!resolve_target(parser, &state->pending.items[i], is_final))
            state->pending.items[kept++] = state->pending.items[i];
    state->pending.count = kept;
}

void parse_type_section(Parser *parser)
{
    DeclarationState *state = parser->declarations;
    uint32_t first_pending = state->pending.count;
    parser_advance(parser);
    if (parser_at_empty_member_section(parser))
        return;
    state->open_type_sections++;
    do
        parse_type_declaration(parser);
    while (parser_at_declared_name(parser));
    state->open_type_sections--;
    resolve_pending_targets(parser, first_pending, !state->open_type_sections);
    if (!state->open_type_sections && state->promises && parser_mode(parser) > MODE_OBJFPC)
        check_forward_classes(parser, state->promises);
}
