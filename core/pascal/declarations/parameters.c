/* Parameter lists and results. */
#include "core/pascal/declarations/routines.h"

Signature *signature_new(Parser *parser)
{
    Signature *signature = ARENA_NEW(parser->arena, Signature);
    signature->result = parser->types->void_type;
    signature->convention = default_convention(parser);
    return signature;
}

static bool accept_modifier(Parser *parser, TokenKind word)
{
    if (!parser_at(parser, word) || parser_peek(parser, 1)->kind != TOKEN_IDENTIFIER)
        return false;
    parser_advance(parser);
    return true;
}

static Passing parse_passing(Parser *parser)
{
    if (parser_accept(parser, WORD_VAR))
        return PASS_VAR;
    if (parser_accept(parser, WORD_CONST))
        return PASS_CONST;
    if (parser_has_feature(parser, FEATURE_OUT) && accept_modifier(parser, WORD_OUT))
        return PASS_OUT;
    return accept_modifier(parser, WORD_CONSTREF) ? PASS_CONSTREF : PASS_VALUE;
}

static const Type *parse_open_array(Parser *parser)
{
    parser_expect(parser, WORD_ARRAY);
    parser_expect(parser, WORD_OF);
    if (parser_mode(parser) == MODE_TP || !parser_accept(parser, WORD_CONST)) {
        const Type *element = parse_type_name(parser);
        return type_is_error(element) ? element : type_open_array_of(parser, element);
    }
    Type *array = (Type *)type_open_array_of(parser, system_type(parser->system, "TVarRec"));
    array->flags |= TYPE_IS_ARRAY_OF_CONST;
    array->identity = array->link = name_combine(array->identity, TYPE_IS_ARRAY_OF_CONST);
    return array;
}

static const Type *parse_parameter_type(Parser *parser, Passing passing)
{
    Position position = parser_position(parser);
    if (parser_accept(parser, WORD_PACKED) || parser_at(parser, WORD_ARRAY))
        return parse_open_array(parser);
    bool opens_strings = parser_has_switch(parser, SWITCH_OPEN_STRINGS);
    const Type *type = parse_type_name(parser);
    bool is_changed = passing == PASS_VAR || passing == PASS_OUT;
    if (type->kind == TYPE_FILE && !is_changed)
        parser_error(parser, position, "File types must be var parameters");
    if (type->kind == TYPE_HELPER)
        return require_storable(parser, type, position);
    if (type == parser->types->open_string && !is_changed)
        return parser->types->short_string;
    return type == parser->types->short_string && is_changed && opens_strings ? parser->types->open_string : type;
}

/* Unlike an initial value, it holds no address. */
static bool is_default_value(const Expression *value)
{
    while (value->kind == EXPRESSION_CONVERT)
        value = value->left;
    return value->kind == EXPRESSION_CONSTANT || value->kind == EXPRESSION_ERROR ||
           (value->kind == EXPRESSION_PRIMITIVE && value->operation == PRIMITIVE_DEFAULT);
}

static const Expression *parse_default_value(Parser *parser, const Parameter *parameter)
{
    const Type *type = parameter->type;
    Position position = parser_position(parser);
    if (type_is_error(type) || parser_in_open_generic(parser)) {
        skip_value(parser);
        return expression_error(parser, position);
    }
    Expression *value = parse_open_expression(parser);
    bool is_aggregate = type->kind == TYPE_ARRAY || type->kind == TYPE_OPEN_ARRAY || type->kind == TYPE_RECORD ||
                        type->kind == TYPE_OBJECT || type->kind == TYPE_VOID || type->kind == TYPE_VARIANT;
    if (parameter->passing == PASS_VAR || parameter->passing == PASS_OUT || is_aggregate) {
        parser_error(parser, position, "This kind of parameter cannot have a default value");
        return expression_error(parser, position);
    }
    value = expression_convert(parser, value, type);
    if (is_default_value(value))
        return value;
    parser_error(parser, position, "Illegal expression: a default value must be constant");
    return expression_error(parser, position);
}

static void add_parameter(Parser *parser, Signature *signature, Parameter parameter, const Token *name)
{
    parameter.name = name->value;
    parameter.text = token_text(name);
    parameter.position = name->position;
    bool follows_default = false;
    VECTOR_EACH (earlier, &signature->parameters) {
        follows_default |= earlier->default_value != NULL;
        if (earlier->name == parameter.name)
            parser_error(parser, name->position, "Duplicate identifier \"%.*s\"", STRING_ARGUMENTS(parameter.text));
    }
    bool may_have_default = parameter.type->kind != TYPE_OPEN_ARRAY && parameter.type->kind != TYPE_VOID;
    if (!parameter.default_value && may_have_default && follows_default)
        parser_error(parser, name->position, "Default parameter required for \"%.*s\"",
                     STRING_ARGUMENTS(parameter.text));
    VECTOR_PUSH(parser->arena, &signature->parameters, parameter);
}

/* ISO Pascal and Mac Pascal write a procedural parameter as a header. */
static void parse_procedural_parameter(Parser *parser, Signature *signature)
{
    Header header = { .place = PLACE_TYPE, .is_function = parser_at(parser, WORD_FUNCTION) };
    parser_descend(parser);
    parser_advance(parser);
    const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
    parse_signature(parser, &header);
    header.signature->context = CONTEXT_FRAME;
    add_parameter(parser, signature, (Parameter){ .type = type_procedure(parser, header.signature) }, name);
    parser_ascend(parser);
}

static void parse_parameter_group(Parser *parser, Signature *signature)
{
    if ((parser_at(parser, WORD_PROCEDURE) || parser_at(parser, WORD_FUNCTION)) &&
        parser_has_feature(parser, FEATURE_NESTED_PROCVARS)) {
        parse_procedural_parameter(parser, signature);
        return;
    }
    Parameter parameter = { .passing = parse_passing(parser), .type = parser->types->void_type };
    NameList names = parse_name_list(parser);
    if (parameter.passing == PASS_VALUE || parser_at(parser, TOKEN_COLON)) {
        parser_expect(parser, TOKEN_COLON);
        parameter.is_universal = parser_mode(parser) == MODE_MACPAS && parser_accept(parser, WORD_UNIV);
        parameter.type = parse_parameter_type(parser, parameter.passing);
    }
    if (parser_has_feature(parser, FEATURE_DEFAULT_PARAMETERS) && parser_accept(parser, TOKEN_EQUAL)) {
        if (names.count > 1)
            parser_error(parser, parser_position(parser), "Default value can only be assigned to one parameter");
        parameter.default_value = parse_default_value(parser, &parameter);
    }
    for (uint32_t i = 0; i < names.count; i++)
        add_parameter(parser, signature, parameter, name_at(names, i));
}

void parse_parameters(Parser *parser, Signature *signature, TokenKind closing)
{
    if (closing == TOKEN_CLOSE_PAREN && parser_accept(parser, closing))
        return;
    do {
        if (parser_mode(parser) == MODE_MACPAS && parser_accept(parser, TOKEN_ELLIPSIS)) {
            signature->has_c_varargs = true;
            break;
        }
        parse_parameter_group(parser, signature);
    } while (parser_accept(parser, TOKEN_SEMICOLON));
    parser_expect(parser, closing);
}

static void parse_result(Parser *parser, Header *header)
{
    if (header->kind == ROUTINE_OPERATOR && parser_at(parser, TOKEN_IDENTIFIER) &&
        parser_peek(parser, 1)->kind == TOKEN_COLON)
        header->result_name = parser_expect(parser, TOKEN_IDENTIFIER)->value;
    bool may_be_left_out = header->kind == ROUTINE_OPERATOR ||
                           (header->place & (PLACE_IMPLEMENTATION | PLACE_NESTED) && !header->has_parameter_list &&
                            !parser_has_feature(parser, FEATURE_REPEAT_FORWARD));
    if (may_be_left_out && !parser_at(parser, TOKEN_COLON))
        return;
    parser_expect(parser, TOKEN_COLON);
    Position position = parser_position(parser);
    const Type *result = parse_type_name(parser);
    if (result->kind == TYPE_FILE)
        parser_error(parser, position, "Illegal function result type");
    header->signature->result = type_has(result, TYPE_IS_FORWARD) ? result : require_storable(parser, result, position);
    header->has_result = true;
}

void parse_signature(Parser *parser, Header *header)
{
    header->signature = signature_new(parser);
    header->has_parameter_list = parser_accept(parser, TOKEN_OPEN_PAREN);
    if (header->has_parameter_list)
        parse_parameters(parser, header->signature, TOKEN_CLOSE_PAREN);
    if (header->is_function)
        parse_result(parser, header);
    header->end = parser_position(parser);
}

Match match_parameters(const Signature *a, const Signature *b)
{
    if (a->parameters.count != b->parameters.count)
        return MATCH_NONE;
    for (uint32_t i = 0; i < a->parameters.count; i++) {
        const Parameter *one = &a->parameters.items[i], *other = &b->parameters.items[i];
        if (one->passing != other->passing || !type_same(one->type, other->type))
            return parameters_are_equal(a, b) ? MATCH_EQUAL : MATCH_NONE;
    }
    return MATCH_EXACT;
}

bool passings_agree(const Signature *a, const Signature *b)
{
    for (uint32_t i = 0; i < a->parameters.count; i++)
        if (a->parameters.items[i].passing != b->parameters.items[i].passing)
            return false;
    return true;
}

bool needs_argument(const Signature *signature)
{
    return signature->parameters.count && !signature->parameters.items[0].default_value;
}

bool signature_has_error(const Signature *signature)
{
    VECTOR_EACH (parameter, &signature->parameters)
        if (type_is_error(parameter->type))
            return true;
    return type_is_error(signature->result);
}
