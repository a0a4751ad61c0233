/* Joining and comparing strings, and joining dynamic arrays. */
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/operators/operators.h"

static bool is_known_text(const Expression *operand)
{
    return is_constant(operand) && (is_text(operand->type) || operand->type->kind == TYPE_CHAR);
}

static bool may_be_long(const Expression *operand)
{
    const Type *type = operand->type;
    if (type->kind == TYPE_STRING_CONSTANT)
        return constant_length(operand) > SHORT_STRING_LIMIT;
    return type->kind == TYPE_POINTER || type->kind == TYPE_OPEN_ARRAY ||
           (type->kind == TYPE_ARRAY && type->size > SHORT_STRING_LIMIT);
}

/* Short strings stay short among themselves, even under {$H+}; joining a literal to one makes it long. */
static const Type *working_type(Parser *parser, const Operation *operation)
{
    const BuiltinTypes *types = parser->types;
    const Type *left = operation->left->type, *right = operation->right->type;
    if (has_wide_characters(left) || has_wide_characters(right))
        return type_has(left, TYPE_IS_ALTERNATE) || type_has(right, TYPE_IS_ALTERNATE) ? types->wide_string
                                                                                       : types->unicode_string;
    if (left->kind == right->kind && left->code_page == CODE_PAGE_SYSTEM && has_declared_code_page(right))
        return right;
    if (left->kind == TYPE_ANSI_STRING || right->kind == TYPE_ANSI_STRING)
        return left->kind == TYPE_ANSI_STRING ? left : right;
    bool joins_literal =
        operation->which == OPERATOR_ADD && (left->kind == TYPE_STRING_CONSTANT || right->kind == TYPE_STRING_CONSTANT);
    bool is_long = joins_literal || may_be_long(operation->left) || may_be_long(operation->right);
    return is_long && parser_has_switch(parser, SWITCH_LONG_STRINGS) ? types->ansi_string : types->short_string;
}

static int compare_constants(const Expression *left, const Expression *right)
{
    size_t left_length = constant_length(left), right_length = constant_length(right);
    for (size_t i = 0; i < MINIMUM(left_length, right_length); i++) {
        int difference = constant_character_at(left, i) - constant_character_at(right, i);
        if (difference)
            return difference;
    }
    return (left_length > right_length) - (left_length < right_length);
}

static size_t block_size(size_t length)
{
    return (size_t)1 << (64 - __builtin_clzll(length | 1));
}

/* Generated sources join thousands of literals, so the text is copied only when its block is full. */
static String append_text(Arena *arena, String text, bool has_room, String more)
{
    size_t length = text.length + more.length;
    char *block = (char *)text.data;
    if (!has_room || block_size(length) != block_size(text.length))
        block = arena_allocate(arena, block_size(length));
    if (block != text.data && text.length)
        memcpy(block, text.data, text.length);
    if (more.length)
        memcpy(block + text.length, more.data, more.length);
    return (String){ block, length };
}

static Expression *fold(Parser *parser, const Operation *operation, const Type *working)
{
    bool keeps_type =
        working->kind == TYPE_ANSI_STRING && (operation->left->type == working || operation->right->type == working);
    const Type *type = keeps_type                     ? working
                       : has_wide_characters(working) ? parser->types->wide_string_constant
                                                      : parser->types->string_constant;
    Expression *left = constant_convert_text(parser, operation->left, type),
               *right = constant_convert_text(parser, operation->right, type);
    if (operator_compares(operation->which))
        return fold_comparison(parser, operation, compare_constants(left, right));
    bool has_room =
        operation->left->flags & EXPRESSION_HAS_ROOM && operation->left->constant.text.data == left->constant.text.data;
    left->constant.text = append_text(parser->arena, left->constant.text, has_room, right->constant.text);
    left->flags |= EXPRESSION_HAS_ROOM;
    return left;
}

/* The run-time library looks at each ANSI string's own code page, so none is converted beforehand. */
static Expression *string_operand(Parser *parser, Expression *operand, const Type *type)
{
    if (operand->type->kind == type->kind && !is_constant(operand))
        return type->kind == TYPE_SHORT_STRING || operand->kind == EXPRESSION_BINARY
                   ? operand
                   : expression_reinterpret(parser, operand, type);
    return text_convert(parser, operand, type);
}

/* Two character pointers, or one and an array, are compared as addresses. */
static bool compares_addresses(const Operation *operation)
{
    const Type *left = operation->left->type, *right = operation->right->type;
    if (left->kind != TYPE_POINTER && right->kind != TYPE_POINTER)
        return false;
    return left->kind == right->kind && operation->which != OPERATOR_ADD;
}

Expression *text_binary(Parser *parser, const Operation *operation)
{
    if ((operation->which != OPERATOR_ADD && !operator_compares(operation->which)) || compares_addresses(operation))
        return NULL;
    const Type *type = working_type(parser, operation);
    if (is_known_text(operation->left) && is_known_text(operation->right))
        return fold(parser, operation, type);
    Expression *left = string_operand(parser, operation->left, type),
               *right = string_operand(parser, operation->right, type);
    return node_binary(parser, operation->which, left, right,
                       operation->which == OPERATOR_ADD ? type : parser->types->boolean);
}

Expression *array_binary(Parser *parser, const Operation *operation)
{
    Expression *left = operation->left, *right = operation->right;
    const Type *type = left->type->kind == TYPE_DYNAMIC_ARRAY ? left->type : right->type;
    if (operation->which != OPERATOR_ADD || !parser_has_feature(parser, FEATURE_ARRAY_OPERATORS))
        return NULL;
    for (Expression *const *operand = (Expression *[]){ left, right, NULL }; *operand; operand++)
        if (!((*operand)->kind == EXPRESSION_LIST || (*operand)->type->kind == TYPE_DYNAMIC_ARRAY) ||
            conversion_rank(parser, *operand, type) == RANK_NONE)
            return NULL;
    return operation_node(parser, operation, conversion_apply(parser, left, type),
                          conversion_apply(parser, right, type));
}
