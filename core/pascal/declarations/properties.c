/* Properties of types, and global ones. */
#include "core/pascal/declarations/structures.h"

typedef enum { ACCESS_READ, ACCESS_WRITE, ACCESS_STORED } Access;

static bool fits(const Type *a, const Type *b)
{
    return type_is_error(a) || type_is_error(b) || types_are_equal(a, b);
}

static void report_illegal_accessor(Parser *parser, Position position)
{
    parser_error(parser, position, "Illegal symbol for property access");
}

/* An accessor takes the indices, then the value of `index`, and a setter then the new value. */
static bool passes_by_reference(Passing passing)
{
    return passing != PASS_VALUE && passing != PASS_CONST;
}

static bool index_fits(const Parameter *taken, const Parameter *declared)
{
    return fits(taken->type, declared->type) &&
           (taken->passing == declared->passing ||
            (!passes_by_reference(taken->passing) && !passes_by_reference(declared->passing)));
}

/* An integer after `index` is a LongInt. */
static const Type *index_constant_type(const Parser *parser, const Expression *index)
{
    return index->type->kind == TYPE_INTEGER ? parser->types->longint : index->type;
}

/* An accessor takes the indices, then the value of `index`, and a setter then the new value. */
static bool accessor_fits(const Parser *parser, const Property *property, const Signature *signature, Access access,
                          const Type *type)
{
    uint32_t indices = access != ACCESS_STORED && property->indices ? property->indices->parameters.count : 0;
    const Parameter *parameters = signature->parameters.items;
    uint32_t count = indices + (property->index != NULL) + (access == ACCESS_WRITE);
    if (signature->parameters.count < count ||
        (signature->parameters.count > count && !parameters[count].default_value))
        return false;
    for (uint32_t i = 0; i < indices; i++)
        if (!index_fits(&parameters[i], &property->indices->parameters.items[i]))
            return false;
    if (property->index && !fits(index_constant_type(parser, property->index), parameters[indices].type))
        return false;
    if (access != ACCESS_WRITE)
        return fits(signature->result, type);
    return signature->result->kind == TYPE_VOID && fits(parameters[count - 1].type, type);
}

static const Routine *choose_accessor(const Parser *parser, const Property *property, const Symbol *symbol,
                                      Access access, const Type *type)
{
    while (symbol && symbol->kind == SYMBOL_ROUTINE) {
        if (accessor_fits(parser, property, symbol_routine(symbol)->signature, access, type))
            return symbol_routine(symbol);
        const Type *owner = symbol->scope->owner;
        symbol =
            symbol->earlier || !owner ? symbol->earlier : lookup_any_member(owner->structure->parent, symbol->name);
    }
    return NULL;
}

/* A class property is read and written through static members, and any other through those of an instance. */
static bool has_same_level(const Property *property, Access access, bool is_static)
{
    return !property->owner || access == ACCESS_STORED || property->is_class == is_static;
}

static void check_accessor_routine(Parser *parser, const Property *property, const Routine *routine, Access access,
                                   Position position)
{
    if (!routine || routine->kind != ROUTINE_PLAIN ||
        !has_same_level(property, access, routine->flags & ROUTINE_IS_STATIC)) {
        report_illegal_accessor(parser, position);
        return;
    }
    if (access != ACCESS_WRITE || parser_has_switch(parser, SWITCH_VAR_PROPERTY_SETTERS))
        return;
    if (passes_by_reference(VECTOR_LAST(&routine->signature->parameters).passing))
        report_illegal_accessor(parser, position);
}

static const Type *parse_field_step(Parser *parser, Accessor *accessor, const Type *holder)
{
    const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
    if (type_is_error(holder) || holder->kind == TYPE_PARAMETER)
        return parser->types->error;
    bool has_fields = holder->kind == TYPE_RECORD || holder->kind == TYPE_OBJECT;
    const Symbol *member = has_fields ? lookup_member(parser, holder, name->value) : NULL;
    if (!member || member->kind != SYMBOL_VARIABLE || symbol_variable(member)->storage != STORAGE_FIELD) {
        parser_error(parser, name->position, "Unknown record field identifier \"%.*s\"",
                     STRING_ARGUMENTS(token_text(name)));
        return parser->types->error;
    }
    VECTOR_PUSH(parser->arena, &accessor->path, (AccessStep){ .field = symbol_variable(member) });
    return member->type;
}

static const Type *parse_index_step(Parser *parser, Accessor *accessor, const Type *array)
{
    Expression *index = parse_declared_constant(parser);
    if (array->kind != TYPE_ARRAY && array->kind != TYPE_DYNAMIC_ARRAY) {
        if (!type_is_error(array))
            parser_error(parser, index->position, "Illegal qualifier");
        return parser->types->error;
    }
    if (!type_is_ordinal(index->type) || index->constant.ordinal < array->low ||
        (array->kind == TYPE_ARRAY && index->constant.ordinal > array->high)) {
        if (!type_is_error(index->type))
            parser_error(parser, index->position, "Range check error while evaluating constants");
        return parser->types->error;
    }
    VECTOR_PUSH(parser->arena, &accessor->path, (AccessStep){ .index = index->constant.ordinal });
    return array->element;
}

/* Reads the `.Field` and `[Index]` after a value of `type`, and returns the type that they lead to. */
static const Type *parse_path(Parser *parser, Accessor *accessor, const Type *type)
{
    for (;;) {
        if (parser_accept(parser, TOKEN_DOT)) {
            type = parse_field_step(parser, accessor, type);
        } else if (parser_accept(parser, TOKEN_OPEN_BRACKET)) {
            do
                type = parse_index_step(parser, accessor, type);
            while (parser_accept(parser, TOKEN_COMMA));
            parser_expect(parser, TOKEN_CLOSE_BRACKET);
        } else {
            return type;
        }
    }
}

static const Symbol *find_accessor(Parser *parser, const Property *property, Name name)
{
    if (!property->owner)
        return lookup_required(parser, name).symbol;
    return property->owner->kind == TYPE_HELPER ? lookup_any_member(property->owner, name)
                                                : lookup_member(parser, property->owner, name);
}

static Accessor parse_accessor(Parser *parser, const Property *property, Access access)
{
    const Type *type = access == ACCESS_STORED ? parser->types->boolean : property->symbol.type;
    const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
    const Symbol *symbol = find_accessor(parser, property, name->value);
    Accessor accessor = { 0 };
    if (symbol && symbol->kind == SYMBOL_ROUTINE) {
        accessor.routine = choose_accessor(parser, property, symbol, access, type);
        check_accessor_routine(parser, property, accessor.routine, access, name->position);
    } else if (symbol && symbol->kind == SYMBOL_VARIABLE) {
        const Variable *variable = symbol_variable(symbol);
        VECTOR_PUSH(parser->arena, &accessor.path, (AccessStep){ .field = variable });
        const Type *reached = parse_path(parser, &accessor, symbol->type);
        if (!fits(reached, type))
            parser_error(parser, name->position, "Incompatible types: got \"%.*s\" expected \"%.*s\"",
                         STRING_ARGUMENTS(type_describe(parser->arena, reached)),
                         STRING_ARGUMENTS(type_describe(parser->arena, type)));
        else if ((property->indices && access != ACCESS_STORED) ||
                 !has_same_level(property, access, variable->storage != STORAGE_FIELD))
            report_illegal_accessor(parser, name->position);
    } else {
        if (symbol)
            report_illegal_accessor(parser, name->position);
        else if (!property->owner || !property->owner->structure->has_unknown_ancestor)
            parser_error(parser, name->position, "Unknown class field or method identifier \"%.*s\"",
                         STRING_ARGUMENTS(token_text(name)));
        parse_path(parser, &accessor, parser->types->error);
    }
    return accessor;
}

static void parse_stored(Parser *parser, Property *property)
{
    const Symbol *member =
        parser_at(parser, TOKEN_IDENTIFIER) ? find_accessor(parser, property, parser->token->value) : NULL;
    property->stored = (Accessor){ 0 };
    property->is_never_stored = false;
    if (member && member->kind != SYMBOL_CONSTANT) {
        property->stored = parse_accessor(parser, property, ACCESS_STORED);
    } else if (!parser_at(parser, TOKEN_SEMICOLON) && !parser_at(parser, WORD_DEFAULT)) {
        const Expression *value = expression_convert(parser, parse_declared_constant(parser), parser->types->boolean);
        property->is_never_stored = value->kind == EXPRESSION_CONSTANT && !value->constant.ordinal;
    }
}

static void forget_default_value(Property *property)
{
    property->default_value = NULL;
    property->has_no_default = true;
}

static void parse_default_value(Parser *parser, Property *property)
{
    const Type *type = property->symbol.type;
    Position position = parser_position(parser);
    bool is_small = type_is_ordinal(type) || type->kind == TYPE_POINTER || type->kind == TYPE_CLASS ||
                    ((type->kind == TYPE_SET || type->kind == TYPE_REAL) && type->size <= 4);
    Expression *value = parse_declared_constant(parser);
    if (type_is_error(type) || type->kind == TYPE_PARAMETER)
        return;
    if (!is_small || property->indices)
        parser_error(parser, position, "Property cannot have a default value");
    else
        property->default_value = expression_convert(parser, value, type);
}

static bool has_accessor(const Accessor *accessor)
{
    return accessor->routine || accessor->path.count;
}

static bool has_resolutions(const Type *owner, const Type *interface)
{
    VECTOR_EACH (resolution, &owner->structure->reader->resolutions)
        if (type_same(resolution->interface, interface))
            return true;
    return false;
}

static void parse_delegation(Parser *parser, Type *owner, const Property *property)
{
    Position position = parser_position(parser);
    const Type *interface = parse_type_name(parser), *type = property->symbol.type;
    if (type_is_error(interface) || type_is_error(type) || type->kind == TYPE_PARAMETER)
        return;
    ImplementedInterface *listed = NULL;
    VECTOR_EACH (entry, &owner->structure->interfaces)
        listed = type_same(entry->interface, interface) ? entry : listed;
    bool provides =
        type->kind == TYPE_CLASS ? type_find_interface(type, interface) != NULL : type_inherits(type, interface);
    if (!listed)
        parser_error(parser, position, "Implements uses non-implemented interface \"%.*s\"",
                     STRING_ARGUMENTS(interface->name));
    else if (listed->delegate)
        parser_error(parser, position, "Only one property can implement interface \"%.*s\"",
                     STRING_ARGUMENTS(interface->name));
    else if (has_resolutions(owner, interface))
        parser_error(parser, position, "Interface \"%.*s\" has method resolutions, so it cannot be delegated",
                     STRING_ARGUMENTS(interface->name));
    else if (!provides)
        parser_error(parser, position, "The type of the property does not implement \"%.*s\"",
                     STRING_ARGUMENTS(interface->name));
    else if (property->indices || property->index || has_accessor(&property->write) || !has_accessor(&property->read))
        parser_error(parser, position,
                     "A property that implements an interface must be read, with no indices or setter");
    else if (property->read.routine && property->read.routine->signature->convention != CONVENTION_DEFAULT)
        parser_error(parser, position, "Getter for implements interface must use the default calling convention");
    else
        listed->delegate = property;
}

static void parse_specifiers(Parser *parser, Type *owner, Property *property)
{
    if (parser_accept(parser, WORD_INDEX)) {
        property->index = parse_declared_constant(parser);
        const Expression *index = property->index;
        bool fits_index = type_is_ordinal(index->type) && index->constant.ordinal >= INT32_MIN &&
                          index->constant.ordinal <= UINT32_MAX;
        if (!fits_index && !type_is_error(index->type))
            parser_error(parser, index->position, "The value for a property index must be an ordinal of 32 bits");
    }
    bool needs_accessor =
        !property->overridden && !type_is_error(property->symbol.type) && !(owner && owner->kind == TYPE_INTERFACE);
    if (needs_accessor && !parser_at(parser, WORD_READ) && !parser_at(parser, WORD_WRITE))
        parser_expected(parser, WORD_READ);
    if (parser_accept(parser, WORD_READ))
        property->read = parse_accessor(parser, property, ACCESS_READ);
    if (parser_accept(parser, WORD_WRITE))
        property->write = parse_accessor(parser, property, ACCESS_WRITE);
    if (!parser_accept(parser, WORD_READONLY))
        parser_accept(parser, WORD_WRITEONLY);
    if (parser_accept(parser, WORD_DISPID))
        parse_declared_constant(parser);
    bool is_streamable = owner && owner->kind != TYPE_RECORD && !property->is_class;
    if (is_streamable && parser_accept(parser, WORD_STORED))
        parse_stored(parser, property);
    if (is_streamable && parser_accept(parser, WORD_DEFAULT))
        parse_default_value(parser, property);
    else if (is_streamable && parser_accept(parser, WORD_NODEFAULT))
        forget_default_value(property);
    if (owner && owner->kind == TYPE_CLASS && parser_accept(parser, WORD_IMPLEMENTS)) {
        do
            parse_delegation(parser, owner, property);
        while (parser_accept(parser, TOKEN_COMMA));
    }
}

/* `property Name;` with no type starts as a copy of the inherited one. */
static void redeclare(Parser *parser, Property *property, Type *owner)
{
    Symbol symbol = property->symbol;
    const Symbol *inherited = NULL;
    for (const Type *type = owner ? owner->structure->parent : NULL; type && !inherited;
         type = type->structure->parent) {
        inherited = scope_find(type->structure->members, symbol.name);
        inherited = inherited && inherited->kind == SYMBOL_PROPERTY ? inherited : NULL;
    }
    if (!inherited) {
        if (!owner || !owner->structure->has_unknown_ancestor)
            parser_error(parser, symbol.position, "No property found to override");
        return;
    }
    *property = *symbol_property(inherited);
    property->symbol = symbol;
    property->symbol.type = inherited->type;
    property->owner = owner;
    property->overridden = symbol_property(inherited);
    if (owner->structure->default_property == property->overridden)
        owner->structure->default_property = property;
}

static void make_default(Parser *parser, Type *owner, const Property *property)
{
    const Property *earlier = owner->structure->default_property;
    if (!property->indices)
        parser_error(parser, parser_position(parser), "The default property must be an array property");
    else if (earlier && earlier != property && earlier->owner == owner)
        parser_error(parser, parser_position(parser), "Only one default property is allowed");
    else
        owner->structure->default_property = property;
}

static bool has_current(const Type *enumerator)
{
    VECTOR_EACH (member, &enumerator->structure->members->symbols)
        if ((*member)->kind == SYMBOL_PROPERTY && symbol_property(*member)->is_current)
            return true;
    return false;
}

static void parse_trailing_directives(Parser *parser, Type *owner, Property *property)
{
    for (;;) {
        if (parser_at_directive(parser, parser->token->word) && parse_usage_hints(parser, &property->symbol.hints)) {
            parser_expect(parser, TOKEN_SEMICOLON);
            continue;
        }
        if (owner && parser_at_directive(parser, WORD_DEFAULT)) {
            make_default(parser, owner, property);
            parser_advance(parser);
        } else if (owner && parser_at_directive(parser, WORD_ENUMERATOR)) {
            parser_advance(parser);
            if (parser_expect(parser, TOKEN_IDENTIFIER)->value != name_of_identifier(STRING("Current")))
                parser_error(parser, parser_position(parser), "Invalid enumerator identifier");
            if (!has_accessor(&property->read) || has_current(owner))
                parser_error(parser, parser_position(parser),
                             "An enumerator has one Current property, which must have a getter");
            property->is_current = true;
        } else {
            return;
        }
        parser_expect(parser, TOKEN_SEMICOLON);
    }
}

static bool has_stream_form(const Type *type)
{
    switch (type->kind) {
    case TYPE_ARRAY:
    case TYPE_RECORD:
    case TYPE_OBJECT:
    case TYPE_FILE:
    case TYPE_POINTER:
        return false;
    case TYPE_SET:
        return type->size <= 4;
    case TYPE_PROCEDURE:
        return type->signature->context == CONTEXT_SELF;
    default:
        return true;
    }
}

/* Delphi takes a property with indices there, and leaves it out of the type information. */
static void check_may_be_published(Parser *parser, const Property *property)
{
    if (property->is_class || !has_stream_form(property->symbol.type) ||
        (property->indices && parser_mode(parser) != MODE_DELPHI))
        parser_error(parser, property->symbol.position, "This kind of property cannot be published");
}

Property *parse_property(Parser *parser, Type *owner, bool is_class)
{
    Property *property = ARENA_NEW(parser->arena, Property);
    symbol_start(parser, &property->symbol, SYMBOL_PROPERTY, parser_expect(parser, TOKEN_IDENTIFIER),
                 parser->types->error);
    property->owner = owner;
    property->is_class = is_class;
    if (parser_accept(parser, TOKEN_OPEN_BRACKET)) {
        Signature *indices = signature_new(parser);
        parse_parameters(parser, indices, TOKEN_CLOSE_BRACKET);
        property->indices = indices;
    }
    if (property->indices || parser_at(parser, TOKEN_COLON)) {
        parser_expect(parser, TOKEN_COLON);
        property->symbol.type = parse_type_name(parser);
    } else {
        redeclare(parser, property, owner);
    }
    if (property->symbol.visibility == VISIBILITY_PUBLISHED)
        check_may_be_published(parser, property);
    parse_specifiers(parser, owner, property);
    parse_usage_hints(parser, &property->symbol.hints);
    declare_symbol(parser, &property->symbol);
    parser_expect(parser, TOKEN_SEMICOLON);
    parse_trailing_directives(parser, owner, property);
    return property;
}
