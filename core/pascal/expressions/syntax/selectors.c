/* What may follow an operand: a member, indices, `^`, or arguments. */
#include "core/pascal/analysis/spelling.h"
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/expressions/syntax/syntax.h"
#include "core/pascal/generics/generics.h"
#include "core/pascal/intrinsics/intrinsics.h"

Expression *expression_dereference(Parser *parser, Expression *pointer)
{
    if (is_error(pointer))
        return pointer;
    if (pointer->type->kind == TYPE_FILE && parser_has_feature(parser, FEATURE_ISO_IO))
        return file_buffer(parser, pointer);
    if (pointer->type->kind != TYPE_POINTER && pointer->type->kind != TYPE_NIL)
        return refuse(parser, pointer->position, "Illegal qualifier");
    const Type *target = pointer->type->kind == TYPE_NIL ? parser->types->void_type : pointer->type->element;
    if (!target || type_is_error(target))
        return expression_error(parser, pointer->position);
    Expression *node = expression_new(parser, EXPRESSION_DEREFERENCE, target, pointer->position);
    node->left = pointer;
    return node;
}

/* After the name of a pointer type, `^` names its target, as in `SizeOf(PReal^)`. After that of a
 * procedure it is the code, which is how Turbo Pascal reads `@Routine^`. */
static Expression *dereferenced(Parser *parser, Expression *operand)
{
    if (names_procedure(operand) && has_classic_procedures(parser))
        return expression_dereference(parser, routine_code(parser, operand));
    if (operand->kind != EXPRESSION_TYPE || operand->named->kind != TYPE_POINTER || !operand->named->element)
        return expression_dereference(parser, expression_value(parser, operand));
    return expression_type(parser, operand->named->element, operand->position);
}

/* A string literal is helped as a string of the default kind. */
static Expression *member_holder(Parser *parser, Expression *operand)
{
    if (operand->kind == EXPRESSION_TYPE)
        return operand;
    Expression *holder = expression_value(parser, operand);
    if (holder->type->kind == TYPE_STRING_CONSTANT)
        return expression_convert(parser, holder,
                                  has_wide_characters(holder->type) ? parser->types->unicode_string
                                                                    : type_default_string(parser));
    /* The address of a variable is helped as a Pointer, even under {$T+}. */
    bool is_pointer =
        holder->type->kind == TYPE_NIL ||
        (holder->kind == EXPRESSION_ADDRESS && lookup_member(parser, parser->types->pointer, parser->token->value));
    return is_pointer ? expression_convert(parser, holder, parser->types->pointer) : holder;
}

static const Type *searched_type(const Expression *holder)
{
    return holder->type->kind == TYPE_CLASS_REFERENCE ? holder->type->element : holder->type;
}

static bool dereferences_itself(Parser *parser, const Expression *holder)
{
    const Type *type = holder->type;
    if (type->kind != TYPE_POINTER || holder->kind == EXPRESSION_TYPE || !type->element ||
        type->element->kind == TYPE_VOID)
        return false;
    return parser_has_feature(parser, FEATURE_AUTO_DEREFERENCE) && type->element->structure &&
           !lookup_member(parser, type, parser->token->value);
}

static const Symbol *find_member(Parser *parser, const Expression *holder, Name name)
{
    const Type *type = searched_type(holder);
    const Symbol *member =
        holder->kind == EXPRESSION_TYPE && type->kind == TYPE_ENUM ? scope_find(type->values, name) : NULL;
    if (!member)
        member = lookup_member(parser, type, name);
    if (member && holder->kind != EXPRESSION_TYPE && is_protected_from_stranger(parser, member, type))
        return NULL;
    if (!member && look_ahead_begin(parser)) {
        member = lookup_member(parser, type, name);
        look_ahead_end(parser);
    }
    return member;
}

/* `TArray.Create(a, b)` is `[a, b]` of that type. */
static Expression *parse_array_constructor(Parser *parser, const Expression *type)
{
    Expression *list = expression_new(parser, EXPRESSION_LIST, parser->types->void_type, type->position);
    list->items = parse_argument_list(parser);
    VECTOR_EACH (item, &list->items) {
        *item = expression_convert(parser, *item, type->named->element);
        if (is_error(*item))
            return *item;
    }
    return expression_convert(parser, list, type->named);
}

/* The members of a variable are known even inside a generic, unless its type or an ancestor is a parameter. */
static void report_missing_member(Parser *parser, const Expression *holder, const Type *type, const Token *name)
{
    bool is_certain = (holder->kind == EXPRESSION_VARIABLE || holder->kind == EXPRESSION_FIELD) && type->structure &&
                      !type->structure->has_unknown_ancestor;
    uint32_t met_flags = is_certain ? parser_insist(parser) : parser->pattern.met_flags;
    report_unknown_member(parser, type, name);
    parser->pattern.met_flags = met_flags;
}

/* A type parameter that must be a certain class has the members of that class. */
static Expression *member_of_placeholder(Parser *parser, Expression *holder, const Token *name)
{
    const Constraint *constraint = holder->type->constraint;
    if (constraint && constraint->ancestor && !constraint->interfaces.count &&
        !lookup_member(parser, constraint->ancestor, name->value))
        report_missing_member(parser, holder, constraint->ancestor, name);
    return expression_error(parser, name->position);
}

static Expression *missing_member(Parser *parser, Expression *holder, const Token *name)
{
    const Type *type = searched_type(holder);
    if (holder->kind == EXPRESSION_TYPE && type->kind == TYPE_DYNAMIC_ARRAY &&
        string_equal_folded(token_text(name), STRING("Create")))
        return parse_array_constructor(parser, holder);
    if (type->kind == TYPE_VARIANT && holder->kind != EXPRESSION_TYPE) {
        Pending use = { .holder = holder,
                        .late_name = token_text(name),
                        .is_closed = parser_at(parser, TOKEN_OPEN_PAREN) };
        use.indices = parse_argument_list(parser);
        return pending_new(parser, use, name->position);
    }
    if (!type->structure && !lookup_helper(parser, type) && holder->kind != EXPRESSION_TYPE)
        return refuse(parser, name->position, "Illegal qualifier");
    report_missing_member(parser, holder, type, name);
    return expression_error(parser, name->position);
}

Expression *parse_member(Parser *parser, Expression *operand)
{
    Expression *holder = member_holder(parser, operand);
    if (dereferences_itself(parser, holder))
        holder = expression_dereference(parser, holder);
    Position position = parser_position(parser);
    if (!is_error(holder) && accept_specialization(parser, searched_type(holder), NULL)) {
        Found found = parse_specialization(parser, searched_type(holder), NULL);
        return symbol_operand(parser, (Pending){ .symbol = found.symbol, .holder = holder, .is_closed = true },
                              position);
    }
    const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
    if (is_error(holder))
        return expression_error(parser, position);
    if (holder->type->kind == TYPE_PARAMETER)
        return member_of_placeholder(parser, holder, name);
    const Symbol *member = find_member(parser, holder, name->value);
    if (holder->type->kind == TYPE_HELPER && member && member->kind != SYMBOL_TYPE && member->kind != SYMBOL_CONSTANT &&
        !(parser->structure && type_inherits(parser->structure, holder->type)))
        return refuse(parser, position, "Class helper types cannot be used as types");
    return member ? expression_member(parser, holder, member, position) : missing_member(parser, holder, name);
}

Expression *parse_member_call(Parser *parser, Expression *holder, Life life)
{
    const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
    ExpressionList arguments = parse_argument_list(parser);
    if (is_error(holder))
        return holder;
    bool allocates = life == LIFE_ALLOCATES;
    const Type *type = allocates ? holder->named : holder->type;
    const Symbol *member = lookup_member(parser, type, name->value);
    RoutineKind wanted = allocates ? ROUTINE_CONSTRUCTOR : ROUTINE_DESTRUCTOR;
    if (!member || member->kind != SYMBOL_ROUTINE || symbol_routine(member)->kind != wanted)
        return refuse(parser, name->position, "Expression must be %s call", allocates ? "constructor" : "destructor");
    const Type *pointer = type_pointer_to(parser, type);
    Expression *instance =
        allocates ? expression_dereference(parser, expression_ordinal(parser, pointer, 0, name->position)) : holder;
    Expression *call = expression_call(parser, expression_member(parser, instance, member, name->position), arguments);
    if (call->kind != EXPRESSION_CALL)
        return call;
    call->call->life = life;
    if (allocates) {
        call->call->self = holder;
        call->type = pointer;
    }
    return call;
}

static Expression *parse_cast(Parser *parser, const Expression *type)
{
    parser_advance(parser);
    Expression *operand = parse_open_expression(parser);
    parser_expect(parser, TOKEN_CLOSE_PAREN);
    return expression_cast(parser, operand, type->named);
}

static Expression *parse_call(Parser *parser, Expression *callee)
{
    if (callee->kind == EXPRESSION_TYPE)
        return parse_cast(parser, callee);
    return expression_call(parser, callee, parse_argument_list(parser));
}

Expression *parse_selectors(Parser *parser, Expression *operand)
{
    for (;;) {
        switch (parser->token->kind) {
        case TOKEN_DOT:
            parser_advance(parser);
            operand = parse_member(parser, operand);
            break;
        case TOKEN_OPEN_PAREN:
            operand = parse_call(parser, operand);
            break;
        case TOKEN_OPEN_BRACKET:
            operand = parse_indices(parser, operand);
            break;
        case TOKEN_CARET:
            operand = dereferenced(parser, operand);
            parser_advance(parser);
            break;
        default:
            return operand;
        }
    }
}
