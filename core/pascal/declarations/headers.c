/* The header of a routine, from its first word to its last semicolon. */
#include "core/pascal/generics/generics.h"

static bool is_routine_word(const Token *token)
{
    return token->kind == WORD_PROCEDURE || token->kind == WORD_FUNCTION || token->kind == WORD_CONSTRUCTOR ||
           token->kind == WORD_DESTRUCTOR || token->kind == WORD_OPERATOR;
}

bool parser_at_routine(Parser *parser)
{
    uint32_t distance = parser_at(parser, WORD_GENERIC);
    if (parser_peek(parser, distance)->word == WORD_CLASS && parser_peek(parser, ++distance)->word == WORD_OPERATOR)
        return true;
    return is_routine_word(parser_peek(parser, distance));
}

static void parse_routine_kind(Parser *parser, Header *header)
{
    header->is_marked_generic = parser_accept(parser, WORD_GENERIC);
    bool is_class = parser_accept(parser, WORD_CLASS);
    if (parser_at(parser, WORD_CONSTRUCTOR))
        header->kind = is_class ? ROUTINE_CLASS_CONSTRUCTOR : ROUTINE_CONSTRUCTOR;
    else if (parser_at(parser, WORD_DESTRUCTOR))
        header->kind = is_class ? ROUTINE_CLASS_DESTRUCTOR : ROUTINE_DESTRUCTOR;
    else if (parser_at(parser, WORD_OPERATOR))
        header->kind = ROUTINE_OPERATOR;
    header->is_function = parser_at(parser, WORD_FUNCTION) || header->kind == ROUTINE_OPERATOR;
    if (is_class)
        header->flags = ROUTINE_IS_CLASS_METHOD | (header->kind == ROUTINE_PLAIN ? 0 : ROUTINE_IS_STATIC);
    parser_advance(parser);
}

/* Methods are implemented in the unit that declares their type. */
static const Symbol *find_own_type(Parser *parser, const Type *outer, Name name)
{
    if (outer)
        return scope_find(outer->structure->members, name);
    const Symbol *symbol = scope_find(parser->scope, name);
    return symbol ? symbol : scope_find(parser->module->interface, name);
}

static void parse_repeated_parameters(Parser *parser, const Generic *generic)
{
    parser_expect(parser, TOKEN_LESS);
    NameList names = parse_name_list(parser);
    for (uint32_t i = 0; generic && i < names.count; i++)
        if (name_at(names, i)->value != generic->parameters.items[i].value)
            parser_error(parser, name_at(names, i)->position,
                         "Generic type parameter \"%.*s\" does not match with the declaration",
                         STRING_ARGUMENTS(token_text(name_at(names, i))));
    parser_expect_closing_angle(parser);
}

/* Reads `TFoo.` or `TFoo<T>.`, and enters that type. A generic is entered as its pattern. */
static const Type *parse_owner(Parser *parser, const Type *outer)
{
    uint32_t distance = 1, arity = scan_type_arguments(parser, &distance);
    const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
    bool is_lost = outer && type_is_error(outer);
    const Symbol *symbol = is_lost || arity ? NULL : find_own_type(parser, outer, name->value);
    if (arity && parser_mode(parser) != MODE_DELPHI)
        parser_error(parser, name->position, "Only mode delphi repeats the type parameters in a method's name");
    if (!symbol && !is_lost && (arity || parser_mode(parser) != MODE_DELPHI))
        symbol = find_own_type(parser, outer, generic_name(name->value, arity));
    const Generic *generic = symbol && symbol->kind == SYMBOL_GENERIC ? symbol->generic : NULL;
    if (arity)
        parse_repeated_parameters(parser, generic);
    parser_expect(parser, TOKEN_DOT);
    if (generic) {
        symbol = generic->pattern->symbol;
        parser->declarations->specialization = generic->pattern;
    } else if (symbol && symbol->kind == SYMBOL_TYPE && symbol->type->specialization && !outer) {
        parser_error(parser, name->position,
                     "Explicit implementation of methods for specializations of generics is not allowed");
        return parser->types->error;
    }
    if (symbol && symbol->kind == SYMBOL_TYPE && symbol->type->structure && symbol->type->kind != TYPE_INTERFACE) {
        enter_structure(parser, symbol->type->structure->members->owner);
        return parser->structure;
    }
    if (!is_lost && !(symbol && type_is_error(symbol->type)))
        parser_error(parser, name->position,
                     symbol ? "Class identifier expected, but got \"%.*s\"" : "Identifier not found \"%.*s\"",
                     STRING_ARGUMENTS(token_text(name)));
    return parser->types->error;
}

Header parse_header_name(Parser *parser, HeaderPlace place)
{
    Header header = { .place = place, .start = parser->index };
    parse_routine_kind(parser, &header);
    if (place == PLACE_MEMBER)
        header.owner = parser->structure;
    while (place == PLACE_IMPLEMENTATION && parser_at_qualifier(parser))
        header.owner = parse_owner(parser, header.owner);
    if (header.kind == ROUTINE_OPERATOR) {
        parse_operator_name(parser, &header);
        return header;
    }
    header.name = *parser_expect(parser, TOKEN_IDENTIFIER);
    if (header.kind == ROUTINE_CLASS_CONSTRUCTOR || header.kind == ROUTINE_CLASS_DESTRUCTOR)
        header.name.value = name_derive(header.name.value, header.kind == ROUTINE_CLASS_CONSTRUCTOR ? "start" : "stop");
    if (header.is_marked_generic || (parser_mode(parser) == MODE_DELPHI && parser_at(parser, TOKEN_LESS)))
        header.generic = parse_generic_parameters(parser, &header.name);
    return header;
}

static void check_header_kind(Parser *parser, const Header *header)
{
    Position position = header->name.position;
    if (header->generic && header->kind != ROUTINE_PLAIN)
        parser_error(parser, position, "Constructors and destructors cannot be generic");
    else if (header->generic && header->place == PLACE_NESTED)
        parser_error(parser, position, "Nested routines cannot be generic");
    else if (!header->owner && (header->kind == ROUTINE_CONSTRUCTOR || header->kind == ROUTINE_DESTRUCTOR))
        parser_error(parser, position, "Constructors and destructors must be methods");
    else if (!header->owner && header->flags & ROUTINE_IS_CLASS_METHOD)
        parser_error(parser, position, "Only methods can be class methods");
    else if (header->kind == ROUTINE_OPERATOR && header->place == PLACE_NESTED)
        parser_error(parser, position, "Local operators not supported");
    else if (header->owner && header->kind == ROUTINE_OPERATOR && !(header->flags & ROUTINE_IS_CLASS_METHOD))
        parser_error(parser, position, "An operator of a record is written CLASS OPERATOR");
}

/* -Ss asks for Turbo Pascal's customary names. */
static void check_lifetime_method(Parser *parser, const Header *header)
{
    bool is_constructor = header->kind == ROUTINE_CONSTRUCTOR;
    if ((!is_constructor && header->kind != ROUTINE_DESTRUCTOR) || header->place != PLACE_MEMBER)
        return;
    if (parser_has_switch(parser, SWITCH_CONSTRUCTORS_NAMED_INIT) &&
        header->name.value != name_of_identifier(is_constructor ? STRING("Init") : STRING("Done")))
        parser_error(parser, header->end,
                     is_constructor ? "Constructor name must be INIT" : "Destructor name must be DONE");
    else if (!is_constructor && header->signature->parameters.count && parser_mode(parser) <= MODE_OBJFPC)
        parser_error(parser, header->end, "Destructors cannot have parameters");
}

static void check_parameter_names(Parser *parser, const Header *header)
{
    const Specialization *specialization = parser->declarations->specialization;
    VECTOR_EACH (parameter, &header->signature->parameters)
        if (header->generic && scope_find(header->generic->pattern->parameters, parameter->name))
            parser_error(parser, parameter->position, "Duplicate identifier \"%.*s\"",
                         STRING_ARGUMENTS(parameter->text));
    if (header->place != PLACE_MEMBER || header->owner->kind == TYPE_INTERFACE ||
        parser_has_feature(parser, FEATURE_DUPLICATE_LOCALS) ||
        (specialization && !specialization_is_pattern(specialization)))
        return;
    VECTOR_EACH (parameter, &header->signature->parameters)
        check_hides_no_member(parser, header->owner, parameter->name, parameter->text, parameter->position);
}

void parse_header_rest(Parser *parser, Header *header)
{
    uint32_t start = parser->index;
    check_header_kind(parser, header);
    parse_signature(parser, header);
    if (header->generic)
        header->generic->tokens = (TokenSpan){ parser->list, start, parser->index + 1 };
    check_parameter_names(parser, header);
    check_lifetime_method(parser, header);
    if (header->kind == ROUTINE_OPERATOR)
        check_operator(parser, header);
    parse_routine_directives(parser, header);
    if (header->owner && !(header->flags & ROUTINE_IS_STATIC))
        header->signature->context = CONTEXT_SELF;
    else if (header->place == PLACE_NESTED && !(header->flags & ROUTINE_IS_EXTERNAL))
        header->signature->context = CONTEXT_FRAME;
}

Routine *routine_new(Parser *parser, const Header *header)
{
    Routine *routine = ARENA_NEW(parser->arena, Routine);
    symbol_start(parser, &routine->symbol, SYMBOL_ROUTINE, &header->name, header->signature->result);
    routine->symbol.hints = header->hints;
    routine->kind = header->kind;
    routine->flags = header->flags;
    routine->signature = header->signature;
    routine->owner = header->owner;
    routine->enclosing_body = parser->body;
    routine->link = name_combine(parser->scope->link, header->name.value);
    routine->link_text = header->link_text;
    routine->library = header->library;
    routine->message = header->message;
    routine->is_move_next = header->is_move_next;
    routine->specialization =
        parser->body ? parser->body->routine->specialization : parser->declarations->specialization;
    return routine;
}
