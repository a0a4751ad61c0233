/* The names of overloaded operators, and which of them may be declared. */
#include "core/pascal/declarations/routines.h"
#include "core/pascal/expressions/conversions/conversions.h"

typedef struct {
    Operator which;
    TokenKind sign;         /* as FPC's own modes write it, if not by name */
    const char *name;       /* as all modes write it, if there is no sign; else as mode delphi does */
    const char *other_name; /* in mode delphi */
} Spelling;

static const Spelling spellings[] = {
    { OPERATOR_ADD, TOKEN_PLUS, "Add", "Positive" },
    { OPERATOR_SUBTRACT, TOKEN_MINUS, "Subtract", "Negative" },
    { OPERATOR_MULTIPLY, TOKEN_STAR, "Multiply", NULL },
    { OPERATOR_DIVIDE, TOKEN_SLASH, "Divide", NULL },
    { OPERATOR_DIV, WORD_DIV, "IntDivide", NULL },
    { OPERATOR_MOD, WORD_MOD, "Modulus", NULL },
    { OPERATOR_POWER, TOKEN_POWER, NULL, NULL },
    { OPERATOR_SYMMETRIC_DIFFERENCE, TOKEN_SYMMETRIC_DIFFERENCE, NULL, NULL },
    { OPERATOR_AND, WORD_AND, "LogicalAnd", "BitwiseAnd" },
    { OPERATOR_OR, WORD_OR, "LogicalOr", "BitwiseOr" },
    { OPERATOR_XOR, WORD_XOR, "LogicalXor", "BitwiseXor" },
    { OPERATOR_SHL, WORD_SHL, "LeftShift", NULL },
    { OPERATOR_SHL, TOKEN_SHIFT_LEFT, NULL, NULL },
    { OPERATOR_SHR, WORD_SHR, "RightShift", NULL },
    { OPERATOR_SHR, TOKEN_SHIFT_RIGHT, NULL, NULL },
    { OPERATOR_EQUAL, TOKEN_EQUAL, "Equal", NULL },
    { OPERATOR_NOT_EQUAL, TOKEN_NOT_EQUAL, "NotEqual", NULL },
    { OPERATOR_LESS, TOKEN_LESS, "LessThan", NULL },
    { OPERATOR_LESS_EQUAL, TOKEN_LESS_EQUAL, "LessThanOrEqual", NULL },
    { OPERATOR_GREATER, TOKEN_GREATER, "GreaterThan", NULL },
    { OPERATOR_GREATER_EQUAL, TOKEN_GREATER_EQUAL, "GreaterThanOrEqual", NULL },
    { OPERATOR_IN, WORD_IN, NULL, NULL },
    { OPERATOR_NOT, WORD_NOT, "LogicalNot", NULL },
    { OPERATOR_IMPLICIT, TOKEN_ASSIGN, "Implicit", NULL },
    { OPERATOR_EXPLICIT, TOKEN_IDENTIFIER, "Explicit", NULL },
    { OPERATOR_INC, TOKEN_IDENTIFIER, "Inc", NULL },
    { OPERATOR_DEC, TOKEN_IDENTIFIER, "Dec", NULL },
    { OPERATOR_ENUMERATOR, TOKEN_IDENTIFIER, "Enumerator", NULL },
    { OPERATOR_INITIALIZE, TOKEN_IDENTIFIER, "Initialize", NULL },
    { OPERATOR_FINALIZE, TOKEN_IDENTIFIER, "Finalize", NULL },
    { OPERATOR_ADD_REFERENCE, TOKEN_IDENTIFIER, "AddRef", NULL },
    { OPERATOR_COPY, TOKEN_IDENTIFIER, "Copy", NULL },
};

static bool is_named(const Token *token, const char *name)
{
    return name && string_equal_folded(token_text(token), string_from(name));
}

static bool is_spelled(const Parser *parser, const Spelling *spelling)
{
    const Token *token = parser->token;
    if (token->kind != TOKEN_IDENTIFIER)
        return token->kind == spelling->sign;
    return (spelling->sign == TOKEN_IDENTIFIER || parser_mode(parser) == MODE_DELPHI) &&
           (is_named(token, spelling->name) || is_named(token, spelling->other_name));
}

void parse_operator_name(Parser *parser, Header *header)
{
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (!is_spelled(parser, &spellings[i]))
            continue;
        header->name = *parser->token;
        header->name.value = operator_name(spellings[i].which);
        if (header->name.kind != TOKEN_IDENTIFIER) {
            header->name.text = token_kind_spelling(header->name.kind);
            header->name.length = strlen(header->name.text);
        }
        header->flags |= ROUTINE_IS_OVERLOAD;
        parser_advance(parser);
        return;
    }
    parser_syntax_error(parser, "It is not possible to overload this operator");
}

static bool is_comparison(Operator which)
{
    return which >= OPERATOR_EQUAL && which <= OPERATOR_GREATER_EQUAL;
}

/* Numbers, Booleans and characters. */
static bool is_plain_scalar(const Type *type)
{
    return type->kind == TYPE_REAL || (type_is_ordinal(type) && type->kind != TYPE_ENUM);
}

static bool is_instance_reference(const Type *type)
{
    return type->kind == TYPE_CLASS || type->kind == TYPE_INTERFACE;
}

static bool has_built_in_equality(const Type *left, const Type *right)
{
    if (is_instance_reference(left))
        return is_instance_reference(right) || right->kind == TYPE_POINTER;
    if (left->kind == TYPE_POINTER)
        return is_instance_reference(right) && !is_character_pointer(left);
    if (left->kind == TYPE_PROCEDURE)
        return right->kind == TYPE_PROCEDURE || right->kind == TYPE_POINTER;
    return left->kind == right->kind && (left->kind == TYPE_CLASS_REFERENCE || types_are_equal(left, right)) &&
           is_reference(left);
}

static bool has_built_in_comparison(Operator which, const Type *left, const Type *right)
{
    if (left->kind == right->kind && (left->kind == TYPE_SET || left->kind == TYPE_POINTER || left->kind == TYPE_ENUM))
        return true;
    if ((is_plain_scalar(left) && is_plain_scalar(right)) ||
        (is_textual(right) && (is_textual(left) || (is_plain_scalar(left) && left->kind != TYPE_REAL))))
        return true;
    return (which == OPERATOR_EQUAL || which == OPERATOR_NOT_EQUAL) && has_built_in_equality(left, right);
}

/* Whether the language already gives `left which right` a meaning. */
static bool has_built_in_binary(Operator which, const Type *left, const Type *right)
{
    if (left->kind == TYPE_ENUM && is_integer(right) && which <= OPERATOR_GREATER_EQUAL && which != OPERATOR_DIVIDE &&
        which != OPERATOR_POWER && which != OPERATOR_SYMMETRIC_DIFFERENCE)
        return true;
    bool are_integers = is_integer(left) && is_integer(right);
    bool are_numbers = is_number(left) && is_number(right);
    bool are_sets = left->kind == TYPE_SET && right->kind == TYPE_SET;
    bool are_enumerations = left->kind == TYPE_ENUM && right->kind == TYPE_ENUM;
    bool moves_pointer = left->kind == TYPE_POINTER && right->kind == TYPE_INTEGER;
    switch (which) {
    case OPERATOR_ADD:
        return are_numbers || are_sets || moves_pointer || (is_textual(left) && is_textual(right)) ||
               (left->kind == TYPE_SET && type_is_ordinal(right)) || are_enumerations ||
               (left->kind == TYPE_INTEGER && right->kind == TYPE_POINTER);
    case OPERATOR_SUBTRACT:
        return are_numbers || are_sets || are_enumerations || moves_pointer ||
               (left->kind == TYPE_POINTER && right->kind == TYPE_POINTER);
    case OPERATOR_MULTIPLY:
        return are_numbers || are_sets;
    case OPERATOR_DIVIDE:
        return are_numbers;
    case OPERATOR_SYMMETRIC_DIFFERENCE:
        return are_sets;
    case OPERATOR_AND:
    case OPERATOR_OR:
    case OPERATOR_XOR:
        return are_integers || (left->kind == TYPE_BOOLEAN && right->kind == TYPE_BOOLEAN);
    case OPERATOR_POWER:
        return false;
    case OPERATOR_IN:
        return type_is_ordinal(left) && right->kind == TYPE_SET;
    default:
        return is_comparison(which) ? has_built_in_comparison(which, left, right) : are_integers;
    }
}

static bool has_move_next(const Type *enumerator)
{
    Name name = name_of_identifier(STRING("MoveNext"));
    for (const Type *type = enumerator; type; type = type->structure->parent) {
        VECTOR_EACH (member, &type->structure->members->symbols) {
            const Routine *method = (*member)->kind == SYMBOL_ROUTINE ? symbol_routine(*member) : NULL;
            if (method && (method->is_move_next || (method->symbol.name == name && !needs_argument(method->signature))))
                return true;
        }
    }
    return false;
}

static bool may_overload_conversion(Parser *parser, Operator which, const Type *operand, const Type *result)
{
    if (type_same(operand, result) || (is_number(operand) && operand->kind == result->kind) ||
        (type_is_string(operand) && type_is_string(result)))
        return false;
    if (which == OPERATOR_EXPLICIT && type_is_ordinal(result) &&
        (type_is_ordinal(operand) || (operand->kind == TYPE_POINTER && result->kind != TYPE_ENUM)))
        return false;
    return operand->kind == result->kind || result->kind == TYPE_VARIANT || parser->module == parser->system ||
           (operand->flags | result->flags) & TYPE_IS_GENERIC ||
           conversion_rank(parser, &(Expression){ .kind = EXPRESSION_CALL, .type = operand }, result) == RANK_NONE;
}

static bool may_overload_unary(Parser *parser, Operator which, const Type *operand, const Type *result)
{
    switch (which) {
    case OPERATOR_NOT:
        return !is_plain_scalar(operand) || operand->kind == TYPE_REAL;
    case OPERATOR_NEGATE:
    case OPERATOR_POSITIVE:
        return !is_number(operand) && !type_is_ordinal(operand);
    case OPERATOR_INC:
    case OPERATOR_DEC:
        return !is_number(operand) && !type_is_ordinal(operand) && types_are_equal(operand, result);
    case OPERATOR_ENUMERATOR:
        return result->structure && has_move_next(result);
    default:
        return may_overload_conversion(parser, which, operand, result);
    }
}

static bool management_fits(Operator which, const Header *header)
{
    const Signature *signature = header->signature;
    uint32_t count = signature->parameters.count;
    if (!header->owner || header->has_result || count != (which == OPERATOR_COPY ? 2 : 1))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        const Parameter *parameter = &signature->parameters.items[i];
        if (!type_same(parameter->type, header->owner) ||
            parameter->passing != (i + 1 < count ? PASS_CONSTREF : PASS_VAR))
            return false;
    }
    return true;
}

static bool mentions_owner(const Header *header)
{
    VECTOR_EACH (parameter, &header->signature->parameters)
        if (type_same(parameter->type, header->owner))
            return true;
    return type_same(header->signature->result, header->owner);
}

static bool may_overload(Parser *parser, Operator which, const Header *header)
{
    const Signature *signature = header->signature;
    const Parameter *operands = signature->parameters.items;
    if (which >= OPERATOR_INITIALIZE)
        return management_fits(which, header);
    if (!header->has_result || signature->parameters.count != (which >= OPERATOR_NOT ? 1 : 2))
        return false;
    if (header->owner)
        return mentions_owner(header) &&
               (which != OPERATOR_IMPLICIT || !type_same(operands[0].type, signature->result));
    return which >= OPERATOR_NOT ? may_overload_unary(parser, which, operands[0].type, signature->result)
                                 : !has_built_in_binary(which, operands[0].type, operands[1].type);
}

void check_operator(Parser *parser, Header *header)
{
    Operator which = (Operator)(header->name.value - operator_name(0));
    if (header->signature->parameters.count == 1 && (which == OPERATOR_ADD || which == OPERATOR_SUBTRACT))
        which = which == OPERATOR_ADD ? OPERATOR_POSITIVE : OPERATOR_NEGATE;
    header->name.value = operator_name(which);
    bool is_unknown = signature_has_error(header->signature) || (header->owner && type_is_error(header->owner));
    if (!is_unknown && !may_overload(parser, which, header))
        parser_error(parser, header->end, "Impossible operator overload");
    else if (header->has_result && !header->result_name && !parser_has_feature(parser, FEATURE_RESULT))
        parser_error(parser, header->end, "An operator needs a name for its result in this mode");
}
