/* `for in`, rewritten into a counted loop or into the calls of an enumerator.
 *
 * Each rewriting leaves a hole for the user's statement, which is parsed afterwards so that errors come in order. */
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/statements/flow.h"

typedef struct {
    Expression *element; /* the loop's variable */
    Position position;
    StatementList statements; /* of the whole rewritten loop */
    Statement *hole;          /* an empty block that will hold the user's statement */
} ForIn;

/* The statements of one turn: set the variable, and run the user's statement. */
static Statement *turn(Parser *parser, ForIn *loop, Expression *value)
{
    StatementList statements = { 0 };
    value = expression_convert(parser, value, loop->element->type);
    statements_add(&statements, statement_store(parser, loop->element, value));
    statements_add(&statements, loop->hole);
    return statements_block(parser, statements, loop->position);
}

static Expression *size_constant(Parser *parser, Ordinal value, Position position)
{
    return expression_ordinal(parser, parser->types->native_signed, value, position);
}

/* A set type stands for all that it can hold. */
static void iterate_type(Parser *parser, ForIn *loop, const Type *type)
{
    if (type->kind == TYPE_SET)
        type = type->element;
    if (!type_is_ordinal(type) || type_has(type, TYPE_HAS_GAPS)) {
        if (!type_is_error(type))
            parser_error(parser, loop->position, "For in loop cannot be used for the type \"%.*s\"",
                         STRING_ARGUMENTS(type_describe(parser->arena, type)));
        return;
    }
    Statement *count = statement_count(parser, type, expression_ordinal(parser, type, type->low, loop->position),
                                       expression_ordinal(parser, type, type->high, loop->position));
    count->body = turn(parser, loop, count->target);
    statements_add(&loop->statements, count);
}

static void iterate_set(Parser *parser, ForIn *loop, Expression *set)
{
    const Type *element = set->type->element;
    if (!element)
        return;
    set = hold_value(parser, &loop->statements, set);
    Statement *count =
        statement_count(parser, element, expression_ordinal(parser, element, set->type->low, loop->position),
                        expression_ordinal(parser, element, set->type->high, loop->position));
    Expression *is_member = expression_binary(parser, OPERATOR_IN, count->target, set, loop->position);
    count->body = statement_if(parser, is_member, turn(parser, loop, count->target), NULL);
    statements_add(&loop->statements, count);
}

static Expression *element_at(Parser *parser, Expression *sequence, Expression *index)
{
    Expression *element = expression_new(parser, EXPRESSION_INDEX, sequence->type->element, index->position);
    element->flags = 0; /* the index is always in range */
    element->left = sequence;
    element->right = index;
    return element;
}

static Expression *measure(Parser *parser, Primitive primitive, Expression *sequence)
{
    Expression *result = expression_new(parser, EXPRESSION_PRIMITIVE, parser->types->native_signed, sequence->position);
    result->operation = primitive;
    result->left = sequence;
    return result;
}

/* An array of arrays is one flat sequence, unless the variable can take its rows. One loop serves all dimensions, so
 * that Break leaves them all. */
static Expression *flatten(Parser *parser, const ForIn *loop, Expression *array)
{
    const Type *element = array->type->element;
    Ordinal count = array->type->high - array->type->low + 1;
    for (; element->kind == TYPE_ARRAY && !type_has(element, TYPE_IS_BIT_PACKED); element = element->element) {
        Expression *row = expression_new(parser, EXPRESSION_DEREFERENCE, element, loop->position);
        row->left = expression_ordinal(parser, parser->types->pointer, 0, loop->position);
        if (expression_is_convertible(parser, row, loop->element->type))
            break;
        count *= element->high - element->low + 1;
    }
    if (element == array->type->element)
        return array;
    return expression_reinterpret(parser, array, type_array_of(parser, element, 0, count - 1));
}

/* A long string or a dynamic array is held by a counted reference, unless nothing can change the variable. */
static Expression *hold_sequence(Parser *parser, ForIn *loop, Expression *sequence)
{
    TypeKind kind = sequence->type->kind;
    if (kind == TYPE_ARRAY)
        return flatten(parser, loop, hold_place(parser, &loop->statements, sequence));
    bool is_fixed = sequence->kind == EXPRESSION_VARIABLE && sequence->variable->storage == STORAGE_PARAMETER &&
                    sequence->variable->passing == PASS_CONST;
    if (is_fixed || kind == TYPE_OPEN_ARRAY || type_has(sequence->type, TYPE_IS_OPEN_STRING))
        return sequence;
    Expression *held = expression_temporary(parser, sequence->type, loop->position);
    statements_add(&loop->statements, statement_store(parser, held, sequence));
    return held;
}

static void iterate_sequence(Parser *parser, ForIn *loop, Expression *sequence)
{
    sequence = hold_sequence(parser, loop, sequence);
    const Type *type = sequence->type;
    if (type_is_error(type))
        return;
    Expression *first =
        size_constant(parser, type->kind == TYPE_ARRAY ? type->low : type_is_string(type), loop->position);
    Expression *last = type->kind == TYPE_ARRAY
                           ? size_constant(parser, type->high, loop->position)
                           : measure(parser, type_is_string(type) ? PRIMITIVE_LENGTH : PRIMITIVE_HIGH, sequence);
    Statement *count = statement_count(parser, parser->types->native_signed, first, last);
    count->body = turn(parser, loop, element_at(parser, sequence, count->target));
    statements_add(&loop->statements, count);
}

static bool is_move_next(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_ROUTINE && symbol_routine(symbol)->is_move_next;
}

static bool is_current(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_PROPERTY && symbol_property(symbol)->is_current;
}

static bool is_destructor(const Symbol *symbol)
{
    return symbol->kind == SYMBOL_ROUTINE && symbol_routine(symbol)->kind == ROUTINE_DESTRUCTOR;
}

/* The member that `matches`, or else the one with the usual name, if there is one. */
static const Symbol *find_role(Parser *parser, const Type *type, bool (*matches)(const Symbol *), const char *usual)
{
    for (const Type *owner = type; owner; owner = owner->structure->parent)
        VECTOR_EACH (member, &owner->structure->members->symbols)
            if (matches(*member))
                return *member;
    return usual ? lookup_member(parser, type, name_of_identifier(string_from(usual))) : NULL;
}

static Expression *use_member(Parser *parser, Expression *holder, const Symbol *member)
{
    Expression *open = expression_member(parser, holder, member, holder->position);
    return member->kind == SYMBOL_ROUTINE ? expression_call(parser, open, (ExpressionList){ 0 })
                                          : expression_value(parser, open);
}

/* The loop owns an enumerator that is a class or an object, and a nil one means that there is nothing to visit. */
static Statement *destroy_afterwards(Parser *parser, Expression *enumerator, Statement *loop)
{
    const Type *type = enumerator->type;
    const Symbol *destructor = type->kind == TYPE_CLASS ? lookup_any_member(type, name_of_identifier(STRING("Destroy")))
                                                        : find_role(parser, type, is_destructor, NULL);
    if (!destructor || !is_destructor(destructor))
        return loop;
    Statement *guarded = statement_new(parser, STATEMENT_TRY_FINALLY, loop->position);
    guarded->body = loop;
    guarded->otherwise = statement_evaluate(parser, use_member(parser, enumerator, destructor));
    if (type->kind != TYPE_CLASS)
        return guarded;
    Expression *nil = expression_ordinal(parser, parser->types->nil, 0, loop->position);
    return statement_if(parser, expression_binary(parser, OPERATOR_NOT_EQUAL, enumerator, nil, loop->position), guarded,
                        NULL);
}

static void iterate_enumerator(Parser *parser, ForIn *loop, Expression *enumerator)
{
    const Type *type = enumerator->type;
    const Symbol *move_next = type->structure ? find_role(parser, type, is_move_next, "MoveNext") : NULL;
    const Symbol *current = type->structure ? find_role(parser, type, is_current, "Current") : NULL;
    if (!move_next || move_next->kind != SYMBOL_ROUTINE || !current || current->kind != SYMBOL_PROPERTY) {
        if (!type_is_error(type))
            parser_error(parser, enumerator->position,
                         "The enumerator \"%.*s\" needs a function MoveNext and a property Current",
                         STRING_ARGUMENTS(type_describe(parser->arena, type)));
        return;
    }
    enumerator = hold_value(parser, &loop->statements, enumerator);
    Statement *walk = statement_new(parser, STATEMENT_WHILE, loop->position);
    walk->value = expression_convert(parser, use_member(parser, enumerator, move_next), parser->types->boolean);
    walk->body = turn(parser, loop, use_member(parser, enumerator, current));
    statements_add(&loop->statements, destroy_afterwards(parser, enumerator, walk));
}

static bool yields_element(Parser *parser, const ForIn *loop, const Type *enumerator)
{
    const Symbol *current = enumerator->structure ? find_role(parser, enumerator, is_current, "Current") : NULL;
    if (!current || current->kind != SYMBOL_PROPERTY)
        return true;
    return expression_is_convertible(parser, &(Expression){ .kind = EXPRESSION_CALL, .type = current->type },
                                     loop->element->type);
}

/* An operator comes first, unless its elements do not suit the variable and the collection has another way. */
static Expression *find_enumerator(Parser *parser, const ForIn *loop, Expression *collection)
{
    ExpressionList operands = { &collection, 1, 1 };
    Expression *enumerator = expression_try_operator(parser, OPERATOR_ENUMERATOR, operands, collection->position);
    if (enumerator && yields_element(parser, loop, enumerator->type))
        return enumerator;
    const Type *type = collection->type;
    const Symbol *getter =
        type->structure ? lookup_member(parser, type, name_of_identifier(STRING("GetEnumerator"))) : NULL;
    if (getter && getter->kind == SYMBOL_ROUTINE)
        return use_member(parser, collection, getter);
    return type->structure ? enumerator : NULL;
}

static void iterate_value(Parser *parser, ForIn *loop, Expression *collection)
{
    if (collection->type->kind == TYPE_STRING_CONSTANT || collection->type->kind == TYPE_CHAR) {
        bool is_wide = (collection->type->element ? collection->type->element : collection->type)->size > 1;
        collection = expression_convert(parser, collection,
                                        is_wide ? parser->types->unicode_string : parser->types->ansi_string);
    }
    const Type *type = collection->type;
    if (type_is_error(type))
        return;
    Expression *enumerator = find_enumerator(parser, loop, collection);
    if (enumerator) {
        iterate_enumerator(parser, loop, enumerator);
    } else if (type->kind == TYPE_SET) {
        iterate_set(parser, loop, collection);
    } else if (type_is_string(type) || type_is_array(type)) {
        iterate_sequence(parser, loop, collection);
    } else if (!parser->sees_later && !parser->options->require_forward) {
        parser->sees_later = true;
        iterate_value(parser, loop, collection);
        parser->sees_later = false;
    } else {
        parser_error(parser, collection->position, "Cannot find an enumerator for the type \"%.*s\"",
                     STRING_ARGUMENTS(type_describe(parser->arena, type)));
    }
}

static bool can_be_set(const Expression *list)
{
    VECTOR_EACH (item, &list->items) {
        const Expression *value = *item;
        if (value->kind == EXPRESSION_RANGE)
            return true;
        if (!type_is_ordinal(value->type) || (value->kind == EXPRESSION_CONSTANT &&
                                              (value->constant.ordinal < 0 || value->constant.ordinal > UINT8_MAX)))
            return false;
    }
    return true;
}

/* `[...]` is a set, and so visited in ascending order, if it can be one. Otherwise it is an array. */
static Expression *settle_list(Parser *parser, const ForIn *loop, Expression *list)
{
    if (!list->items.count || (type_is_ordinal(loop->element->type) && can_be_set(list)))
        return expression_value(parser, list);
    const Type *element = loop->element->type;
    Expression *array = expression_new(parser, EXPRESSION_ARRAY,
                                       type_array_of(parser, element, 0, list->items.count - 1), list->position);
    VECTOR_EACH (item, &list->items)
        VECTOR_PUSH(parser->arena, &array->items, expression_convert(parser, *item, element));
    return array;
}

Statement *parse_for_in(Parser *parser, Expression *element, Position position)
{
    ForIn loop = { .element = element, .position = position, .hole = statement_new(parser, STATEMENT_BLOCK, position) };
    Expression *collection = parse_open_expression(parser);
    if (!type_is_error(element->type)) {
        if (collection->kind == EXPRESSION_TYPE)
            iterate_type(parser, &loop, collection->named);
        else if (collection->kind == EXPRESSION_LIST)
            iterate_value(parser, &loop, settle_list(parser, &loop, collection));
        else
            iterate_value(parser, &loop, expression_value(parser, collection));
    }
    loop.hole->body = parse_counted_body(parser, element);
    return statements_block(parser, loop.statements, position);
}
