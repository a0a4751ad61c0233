#include "core/pascal/name_queries.h"

#include "core/pascal/unit/state.h"

enum { SET_BYTES = 32 };

static const Symbol *find_within(const Parser *parser, const Symbol *holder, Name name)
{
    switch (holder->kind) {
    case SYMBOL_UNIT:
        return lookup_in_unit(parser, holder->unit, name);
    case SYMBOL_NAMESPACE:
        return scope_find(holder->names, name);
    default:
        if (holder->type && holder->type->values)
            return scope_find(holder->type->values, name);
        return holder->type && holder->type->structure ? lookup_any_member(holder->type, name) : NULL;
    }
}

static const Symbol *find_path(const Parser *parser, const Name *path, uint32_t length, uint32_t arity)
{
    const Symbol *symbol = NULL;
    for (uint32_t i = 0; i < length && (symbol || !i); i++) {
        Name name = arity && i == length - 1 ? generic_name(path[i], arity) : path[i];
        symbol = i ? find_within(parser, symbol, name) : lookup_from(parser, parser->environment, name).symbol;
    }
    return symbol;
}

static bool describe_constant(Parser *parser, const Expression *value, ConditionValue *answer)
{
    const Constant *constant = &value->constant;
    switch (value->type->kind) {
    case TYPE_BOOLEAN:
        *answer = (ConditionValue){ .kind = CONDITION_BOOLEAN, .integer = constant->ordinal != 0 };
        return true;
    case TYPE_INTEGER:
    case TYPE_ENUM:
        *answer = (ConditionValue){ .kind = CONDITION_INTEGER, .integer = constant->ordinal };
        return true;
    case TYPE_CHAR:
        *answer = (ConditionValue){ .kind = CONDITION_STRING,
                                    .text = { arena_copy(parser->arena, &constant->ordinal, 1), 1 } };
        return true;
    case TYPE_REAL:
        *answer = (ConditionValue){ .kind = CONDITION_REAL, .real = constant->real };
        return value->type->real <= REAL_EXTENDED;
    case TYPE_SET:
        *answer = (ConditionValue){ .kind = CONDITION_SET, .text = { (const char *)constant->set, SET_BYTES } };
        return true;
    case TYPE_STRING_CONSTANT:
        *answer = (ConditionValue){ .kind = CONDITION_STRING, .text = constant->text };
        return true;
    default:
        return false;
    }
}

bool answer_name_query(void *context, NameQuery query, const Name *path, uint32_t length, uint32_t arity,
                       ConditionValue *answer)
{
    Parser *parser = context;
    Section *section =
        parser->unit->implementation.scope ? &parser->unit->implementation : &parser->unit->interface->section;
    for (uint32_t i = 0; i < length; i++)
        VECTOR_PUSH(&section->arena, &section->queried, path[i]);
    const Symbol *symbol = parser->environment ? find_path(parser, path, length, arity) : NULL;
    if (!symbol || query == QUERY_DECLARED)
        return symbol;
    if (query == QUERY_VALUE)
        return symbol->kind == SYMBOL_CONSTANT && symbol->value->kind == EXPRESSION_CONSTANT &&
               describe_constant(parser, symbol->value, answer);
    if (symbol->kind > SYMBOL_VARIABLE || !symbol->type)
        return false;
    *answer = (ConditionValue){ .kind = CONDITION_INTEGER,
                                .integer = query == QUERY_SIZE ? (Ordinal)symbol->type->size : symbol->type->high };
    return true;
}
