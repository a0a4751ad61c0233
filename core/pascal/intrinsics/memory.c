/* Intrinsics on pointers and on the lifetime of variables. */
#include "core/pascal/intrinsics/arguments.h"

static bool check_typed_pointer(const Use *use, const Expression *argument)
{
    const Type *type = argument_type(argument);
    Mode mode = parser_mode(use->parser);
    if (type->kind == TYPE_POINTER && (type->element->kind != TYPE_VOID || mode == MODE_TP || mode == MODE_DELPHI))
        return true;
    refuse_argument(use, argument, "a typed pointer");
    return false;
}

/* After a refusal: the second argument is a member's name, which means nothing on its own. */
static Expression *abandon_arguments(const Use *use)
{
    if (!parser_accept(use->parser, TOKEN_CLOSE_PAREN))
        parser_abandon(use->parser);
    return use_failed(use);
}

/* Standard Pascal lets New and Dispose name the tags of a variant record. The whole record is allocated anyway. */
static const VariantLabel *find_variant(const VariantPart *part, const Expression *tag)
{
    VECTOR_EACH (label, &part->labels)
        if (tag->constant.ordinal >= label->low && tag->constant.ordinal <= label->high)
            return label;
    return NULL;
}

/* Standard Pascal lets New and Dispose name the tags of a variant record. The whole record is allocated anyway.
 * Returns the statements that store the tags in `record`, if that is given. */
static StatementList parse_tags(const Use *use, const Type *target, Expression *record)
{
    Parser *parser = use->parser;
    StatementList stores = { 0 };
    const VariantPart *part =
        target->kind == TYPE_RECORD && parser_mode(parser) >= MODE_ISO ? target->structure->variant_part : NULL;
    while (part && parser_accept(parser, TOKEN_COMMA)) {
        Expression *tag = expression_convert(parser, parse_constant(parser), part->tag_type);
        const VariantLabel *label = tag->kind == EXPRESSION_CONSTANT ? find_variant(part, tag) : NULL;
        if (!label && tag->kind == EXPRESSION_CONSTANT)
            parser_error(parser, tag->position, "No variant of the record has this tag");
        if (record && part->tag)
            statements_add(
                &stores,
                statement_store(parser, expression_member(parser, record, &part->tag->symbol, use->position), tag));
        part = label ? label->nested : NULL;
    }
    return stores;
}

static bool check_object(const Use *use, const Type *target)
{
    if (target->kind != TYPE_OBJECT)
        parser_error(use->parser, parser_position(use->parser),
                     "The extended syntax of %s needs a pointer to an object", use->name);
    return target->kind == TYPE_OBJECT;
}

static Expression *allocate(const Use *use, const Type *pointer)
{
    Parser *parser = use->parser;
    Expression *block = expression_reinterpret(
        parser, RUNTIME_CALL(use, "pxx_get_memory", size_constant(use, pointer->element->size)), pointer);
    if (!type_has(pointer->element, TYPE_IS_MANAGED))
        return block;
    StatementList statements = { 0 };
    block = hold_value(parser, &statements, block);
    add_call(
        use, &statements,
        primitive(use, PRIMITIVE_INITIALIZE, parser->types->void_type, expression_dereference(parser, block), NULL));
    return statements_then(parser, statements, block, use->position);
}

static Expression *construct(const Use *use, const Type *pointer)
{
    Parser *parser = use->parser;
    Expression *table = expression_new(parser, EXPRESSION_CLASS, parser->types->pointer, use->position);
    table->named = pointer->element;
    Expression *instance = parse_member_call(parser, table, LIFE_ALLOCATES);
    return type_is_error(instance->type) ? instance : expression_reinterpret(parser, instance, pointer);
}

/* In mode macpas an `object` is a class, whose instances New and Dispose make and free. */
static bool is_mac_object(const Use *use, const Expression *argument)
{
    return parser_mode(use->parser) == MODE_MACPAS && argument->kind != EXPRESSION_TYPE &&
           argument->type->kind == TYPE_CLASS;
}

static Expression *call_root_method(const Use *use, Expression *holder, String name)
{
    Parser *parser = use->parser;
    parser_expect(parser, TOKEN_CLOSE_PAREN);
    const Symbol *method = lookup_any_member(system_type(parser->system, "TObject"), name_of_identifier(name));
    return expression_value(parser, expression_member(parser, holder, method, use->position));
}

static Expression *new_mac_object(const Use *use, Expression *variable)
{
    Expression *class = expression_new(use->parser, EXPRESSION_TYPE, variable->type, use->position);
    class->named = variable->type;
    return only_statement(use, statement_store(use->parser, variable, call_root_method(use, class, STRING("Create"))));
}

/* New(p) and New(PType), each with or without a constructor. */
Expression *parse_new(const Use *use)
{
    Parser *parser = use->parser;
    parser_expect(parser, TOKEN_OPEN_PAREN);
    Expression *argument = parse_open_expression(parser);
    if (argument->kind != EXPRESSION_TYPE)
        argument = expression_require_variable(parser, argument);
    if (is_mac_object(use, argument))
        return new_mac_object(use, argument);
    if (!check_typed_pointer(use, argument))
        return abandon_arguments(use);
    const Type *pointer = argument_type(argument);
    bool is_variable = argument->kind != EXPRESSION_TYPE;
    StatementList tags =
        parse_tags(use, pointer->element, is_variable ? expression_dereference(parser, argument) : NULL);
    bool has_constructor = parser_accept(parser, TOKEN_COMMA);
    if (has_constructor && !check_object(use, pointer->element))
        return abandon_arguments(use);
    Expression *instance = has_constructor ? construct(use, pointer) : allocate(use, pointer);
    parser_expect(parser, TOKEN_CLOSE_PAREN);
    if (!is_variable)
        return instance;
    Statement *store = statement_store(parser, argument, instance);
    store->next = tags.first;
    return statements_then(parser, (StatementList){ store, tags.last ? tags.last : store }, NULL, use->position);
}

Expression *parse_dispose(const Use *use)
{
    Parser *parser = use->parser;
    parser_expect(parser, TOKEN_OPEN_PAREN);
    Expression *pointer = parse_expression(parser);
    if (is_mac_object(use, pointer))
        return call_root_method(use, pointer, STRING("Free"));
    if (!check_typed_pointer(use, pointer))
        return abandon_arguments(use);
    const Type *target = pointer->type->element;
    StatementList statements = { 0 };
    parse_tags(use, target, NULL);
    if (parser_accept(parser, TOKEN_COMMA)) {
        if (!check_object(use, target))
            return abandon_arguments(use);
        add_call(use, &statements, parse_member_call(parser, expression_dereference(parser, pointer), LIFE_FREES));
    } else {
        if (type_has(target, TYPE_IS_MANAGED)) {
            pointer = hold_value(parser, &statements, pointer);
            add_call(use, &statements,
                     primitive(use, PRIMITIVE_FINALIZE, parser->types->void_type,
                               expression_dereference(parser, pointer), NULL));
        }
        add_call(use, &statements, RUNTIME_CALL(use, "pxx_free_memory", pointer));
    }
    parser_expect(parser, TOKEN_CLOSE_PAREN);
    return statements_then(parser, statements, NULL, use->position);
}

Expression *parse_lifetime(const Use *use)
{
    Parser *parser = use->parser;
    ExpressionList arguments;
    if (!parse_arguments(use, 1, 2, &arguments))
        return use_failed(use);
    Expression *place = expression_settle(parser, arguments.items[0]);
    if (!expression_is_place(place))
        return refuse_argument(use, place, "a variable");
    if (place->kind == EXPRESSION_VARIABLE && place->variable->storage == STORAGE_PARAMETER)
        place = expression_require_variable(parser, place);
    Expression *count =
        arguments.count > 1 ? expression_convert(parser, arguments.items[1], parser->types->native_signed) : NULL;
    const Type *type = place->type;
    if (type->kind == TYPE_OPEN_ARRAY && !count) {
        count = primitive(use, PRIMITIVE_LENGTH, parser->types->native_signed, place, NULL);
        type = type->element;
    }
    if (!type_has(type, TYPE_IS_MANAGED))
        return statements_then(parser, (StatementList){ 0 }, NULL, use->position);
    if (!count)
        return primitive(use, use->variant, parser->types->void_type, place, NULL);
    return RUNTIME_CALL(use, use->variant == PRIMITIVE_INITIALIZE ? "pxx_initialize_many" : "pxx_finalize_many",
                        untyped_address(use, place), type_information(use, type), count);
}

Expression *parse_addr(const Use *use)
{
    Parser *parser = use->parser;
    parser_expect(parser, TOKEN_OPEN_PAREN);
    Expression *address = parse_address_operand(parser, use->position);
    parser_expect(parser, TOKEN_CLOSE_PAREN);
    return expression_cast(parser, address, parser->types->pointer);
}

Expression *parse_offset(const Use *use)
{
    return expression_cast(use->parser, parse_addr(use), use->parser->types->native_unsigned);
}

Expression *parse_segment(const Use *use)
{
    parse_addr(use);
    return expression_ordinal(use->parser, use->parser->types->longint, 0, use->position);
}

Expression *parse_assigned(const Use *use)
{
    Parser *parser = use->parser;
    ExpressionList arguments;
    if (!parse_arguments(use, 1, 1, &arguments))
        return use_failed(use);
    Expression *value = expression_settle(parser, arguments.items[0]);
    TypeKind kind = value->type->kind;
    if (kind != TYPE_POINTER && kind != TYPE_CLASS && kind != TYPE_INTERFACE && kind != TYPE_CLASS_REFERENCE &&
        kind != TYPE_PROCEDURE && kind != TYPE_DYNAMIC_ARRAY && kind != TYPE_NIL)
        return refuse_argument(use, value, "a pointer or a reference");
    const Type *pointer = parser->types->pointer;
    /* A method pointer is assigned if its first word, the code, is. */
    if (value->type->size > pointer->size)
        value = expression_dereference(parser, expression_address(parser, value, type_pointer_to(parser, pointer)));
    Expression *nil = expression_ordinal(parser, pointer, 0, use->position);
    return expression_binary(parser, OPERATOR_NOT_EQUAL, expression_reinterpret(parser, value, pointer), nil,
                             use->position);
}

Expression *parse_alignment(const Use *use)
{
    Expression *place = arena_copy(use->parser->arena, parse_value_argument(use), sizeof *place);
    place->flags = (place->flags & ~EXPRESSION_IS_UNALIGNED) | use->variant;
    return place;
}
