#include "core/pascal/analysis/usage.h"

typedef enum {
    USE_READ,
    USE_WRITE,
    USE_UPDATE, /* as a `var` argument, which the callee may or may not read first */
    USE_UNKNOWN /* through its address */
} Use;

typedef struct {
    Parser *parser;
    bool may_halt;             /* it calls a routine that never returns */
    bool has_assembler;        /* which may use anything */
    const Token *first, *last; /* of the statements, and of the latest warning; NULL before any */
    Table globals;             /* those that it has met; their flags are shared, and cannot say so */
} Walk;

static void walk_statement(Walk *walk, const Statement *statement);
static void walk_expression(Walk *walk, const Expression *expression, Use use);

static bool same_position(Position a, Position b)
{
    return a.line == b.line && a.column == b.column && a.file == b.file;
}

/* A copy of the parser that stands at `position`, whose directives decide whether a warning is wanted there. Warnings
 * come nearly in source order, so the search starts at the previous one. */
static Parser parser_at_statement(Walk *walk, Position position)
{
    Parser parser = *walk->parser;
    const Token *tokens = parser.list->tokens.items,
                *end = tokens + MINIMUM(parser.index, parser.list->tokens.count - 1);
    if (!walk->first)
        for (walk->first = end; walk->first > tokens && !same_position(walk->first->position, parser.body->start);)
            walk->first--;
    const Token *token = walk->last ? walk->last : walk->first;
    for (ptrdiff_t left = end - walk->first; left > 0 && !same_position(token->position, position); left--)
        token = token < end ? token + 1 : walk->first;
    parser.token = walk->last = token;
    return parser;
}

static bool starts_undefined(const Variable *variable)
{
    if (variable->flags & (VARIABLE_IS_TEMPORARY | VARIABLE_IS_SELF) || variable->initial ||
        !variable->symbol.type->size)
        return false;
    return variable->storage != STORAGE_PARAMETER || variable->passing == PASS_OUT;
}

static void warn_of_early_read(Walk *walk, const Expression *mention, Use use)
{
    /* Each has a number for a read and one for a `var` argument, and the same again for a managed type. */
    static const struct {
        const char *subject;
        Warning warnings[4];
    } kinds[] = {
        { "Local variable",
          { WARNING_UNINITIALIZED, WARNING_UNINITIALIZED_ARGUMENT, WARNING_UNINITIALIZED_MANAGED,
            WARNING_UNINITIALIZED_MANAGED_ARGUMENT } },
        { "Variable",
          { WARNING_UNINITIALIZED_OTHER, WARNING_UNINITIALIZED_OTHER_ARGUMENT, WARNING_UNINITIALIZED_MANAGED_OTHER,
            WARNING_UNINITIALIZED_MANAGED_OTHER_ARGUMENT } },
        { "Function result variable",
          { WARNING_UNINITIALIZED_RESULT, WARNING_UNINITIALIZED_RESULT_ARGUMENT, WARNING_UNINITIALIZED_MANAGED_RESULT,
            WARNING_UNINITIALIZED_MANAGED_RESULT_ARGUMENT } },
    };
    const Variable *variable = mention->variable;
    if ((use != USE_READ && use != USE_UPDATE) || walk->has_assembler || !starts_undefined(variable))
        return;
    Parser parser = parser_at_statement(walk, mention->position);
    bool is_managed = type_has(variable->symbol.type, TYPE_IS_MANAGED),
         is_result = variable->flags & VARIABLE_IS_RESULT;
    size_t kind = is_result ? 2 : variable->storage != STORAGE_LOCAL;
    const char *name =
        is_result ? "" : string_format(parser.arena, " \"%.*s\"", STRING_ARGUMENTS(variable->symbol.text)).data;
    parser_warn(&parser, mention->position, kinds[kind].warnings[is_managed * 2 + (use == USE_UPDATE)],
                "%s%s%s does not seem to be initialized", kinds[kind].subject, name,
                is_managed ? " of a managed type" : "");
}

static void note_use(Walk *walk, const Expression *mention, Use use)
{
    Variable *variable = (Variable *)mention->variable;
    if (variable->flags & VARIABLE_IS_MAIN_ONLY) {
        void **seen = table_slot(walk->parser->arena, &walk->globals, variable->link);
        if (!*seen)
            warn_of_early_read(walk, mention, use);
        *seen = walk;
    }
    if (variable->storage != STORAGE_LOCAL && variable->storage != STORAGE_PARAMETER)
        return;
    if (!(variable->flags & (VARIABLE_WAS_READ | VARIABLE_WAS_WRITTEN)) && variable->body == walk->parser->body)
        warn_of_early_read(walk, mention, use);
    variable->flags |= (use != USE_WRITE ? VARIABLE_WAS_READ : 0) | (use != USE_READ ? VARIABLE_WAS_WRITTEN : 0);
}

static Use argument_use(const Walk *walk, const Call *call, const Parameter *parameter)
{
    if (parameter->passing == PASS_OUT)
        return USE_UNKNOWN;
    if (parameter->passing != PASS_VAR)
        return parameter->type->kind == TYPE_VOID ? USE_UPDATE : USE_READ;
    /* System's routines, and so the intrinsics, fill their variables. */
    return call->routine && call->routine->symbol.scope->module == walk->parser->system ? USE_UNKNOWN : USE_UPDATE;
}

static void walk_call(Walk *walk, const Call *call)
{
    walk->may_halt |= call->routine && call->routine->flags & ROUTINE_NEVER_RETURNS;
    walk_expression(walk, call->procedure, USE_READ);
    if (call->self) {
        TypeKind kind = call->self->type->kind;
        walk_expression(walk, call->self,
                        kind == TYPE_CLASS || kind == TYPE_INTERFACE || kind == TYPE_CLASS_REFERENCE ? USE_READ
                                                                                                     : USE_UNKNOWN);
    }
    for (uint32_t i = 0; i < call->arguments.count; i++) {
        bool is_declared = i < call->signature->parameters.count;
        walk_expression(walk, call->arguments.items[i],
                        is_declared ? argument_use(walk, call, &call->signature->parameters.items[i]) : USE_READ);
    }
}

/* How the use of an expression uses its `left`. */
static Use use_of_left(const Expression *expression, Use use)
{
    TypeKind kind = expression->left->type->kind;
    switch (expression->kind) {
    case EXPRESSION_FIELD:
    case EXPRESSION_INDEX:
        return kind == TYPE_CLASS || kind == TYPE_DYNAMIC_ARRAY || kind == TYPE_ANSI_STRING ||
                       kind == TYPE_UNICODE_STRING
                   ? USE_READ
                   : use;
    case EXPRESSION_CONVERT:
        return expression->operation == CONVERT_REINTERPRET || expression->operation == CONVERT_OPEN_ARRAY ? use
                                                                                                           : USE_READ;
    case EXPRESSION_SEQUENCE:
    case EXPRESSION_SLICE:
        return use;
    case EXPRESSION_ADDRESS:
        return USE_UNKNOWN;
    case EXPRESSION_PRIMITIVE:
        return expression->operation == PRIMITIVE_ABS ||
                       (expression->operation <= PRIMITIVE_HIGH && kind != TYPE_OPEN_ARRAY)
                   ? USE_READ
                   : USE_UNKNOWN;
    default:
        return USE_READ;
    }
}

/* Long chains of operators lean left, so that side is a loop. */
static void walk_expression(Walk *walk, const Expression *expression, Use use)
{
    for (; expression; expression = expression->left) {
        switch (expression->kind) {
        case EXPRESSION_ERROR:
        case EXPRESSION_CONSTANT:
            return;
        case EXPRESSION_VARIABLE:
            return note_use(walk, expression, use);
        case EXPRESSION_CALL:
        case EXPRESSION_ROUTINE:
            return walk_call(walk, expression->call);
        case EXPRESSION_SET:
        case EXPRESSION_ARRAY:
        case EXPRESSION_RECORD:
            VECTOR_EACH (item, &expression->items)
                walk_expression(walk, *item, USE_READ);
            return;
        case EXPRESSION_SEQUENCE:
            walk_statement(walk, expression->statement);
            break;
        case EXPRESSION_CONDITIONAL:
            walk_expression(walk, expression->condition, USE_READ);
            break;
        default:
            break;
        }
        /* A call on the left may set what the right reads, as in `TryRead(x) and (x > 0)`. */
        if (expression->right && expression->kind == EXPRESSION_BINARY && expression->operation >= OPERATOR_EQUAL) {
            walk_expression(walk, expression->left, USE_READ);
            return walk_expression(walk, expression->right, USE_READ);
        }
        walk_expression(walk, expression->right, USE_READ);
        if (expression->left)
            use = use_of_left(expression, use);
    }
}

static bool is_empty(const Statement *statement)
{
    return !statement || (statement->kind == STATEMENT_BLOCK && !statement->body);
}

/* A specialisation's conditions are often constant by design. FPC keeps quiet about some that are cut short. */
static void warn_of_dead_branch(Walk *walk, const Statement *choice)
{
    if (choice->value->kind != EXPRESSION_CONSTANT || choice->value->flags & EXPRESSION_IS_CUT_SHORT ||
        walk->parser->body->routine->pattern)
        return;
    const Statement *dead = choice->value->constant.ordinal ? choice->otherwise : choice->body;
    if (is_empty(dead))
        return;
    Parser there = parser_at_statement(walk, dead->position);
    parser_warn(&there, dead->position, WARNING_UNREACHABLE, "unreachable code");
}

static void walk_children(Walk *walk, const Statement *statement)
{
    switch (statement->kind) {
    case STATEMENT_BLOCK:
        for (const Statement *child = statement->body; child; child = child->next)
            walk_statement(walk, child);
        return;
    case STATEMENT_CASE:
        VECTOR_EACH (arm, &statement->arms)
            walk_statement(walk, *arm);
        return;
    case STATEMENT_TRY_EXCEPT:
        walk_statement(walk, statement->body);
        VECTOR_EACH (handler, &statement->handlers) {
            if (handler->variable)
                ((Variable *)handler->variable)->flags |= VARIABLE_WAS_READ | VARIABLE_WAS_WRITTEN;
            walk_statement(walk, handler->body);
        }
        return;
    case STATEMENT_ASSEMBLER:
        walk->has_assembler = true;
        return;
    default:
        return walk_statement(walk, statement->body);
    }
}

/* A chain of `else if` is a loop too. */
static void walk_statement(Walk *walk, const Statement *statement)
{
    for (; statement; statement = statement->otherwise) {
        if (statement->kind == STATEMENT_REPEAT) {
            walk_statement(walk, statement->body);
            return walk_expression(walk, statement->value, USE_READ);
        }
        walk_expression(walk, statement->value, USE_READ);
        walk_expression(walk, statement->limit, USE_READ);
        walk_expression(walk, statement->target, statement->kind == STATEMENT_ASSIGN ? USE_WRITE : USE_UNKNOWN);
        if (statement->kind == STATEMENT_IF)
            warn_of_dead_branch(walk, statement);
        walk_children(walk, statement);
    }
}

/* In the header above the body. */
static Position parameter_position(const Variable *variable)
{
    const Definition *definition = routine_definition(variable->body->routine);
    if (definition && definition->signature)
        VECTOR_EACH (parameter, &definition->signature->parameters)
            if (parameter->name == variable->symbol.name)
                return parameter->position;
    return variable->symbol.position;
}

static void warn_if_unused(Parser *parser, const Variable *variable)
{
    const Symbol *symbol = &variable->symbol;
    uint32_t flags = variable->flags;
    if (flags & (VARIABLE_IS_TEMPORARY | VARIABLE_IS_SELF | VARIABLE_IS_RESULT | VARIABLE_WAS_READ))
        return;
    bool is_unused = !(flags & (VARIABLE_WAS_NAMED | VARIABLE_WAS_WRITTEN));
    if (variable->storage == STORAGE_PARAMETER && is_unused)
        parser_warn(parser, parameter_position(variable), WARNING_UNUSED_PARAMETER, "Parameter \"%.*s\" not used",
                    STRING_ARGUMENTS(symbol->text));
    else if (variable->storage == STORAGE_LOCAL && is_unused)
        parser_warn(parser, symbol->position, WARNING_UNUSED_VARIABLE, "Local variable \"%.*s\" not used",
                    STRING_ARGUMENTS(symbol->text));
    else if (variable->storage == STORAGE_LOCAL && flags & VARIABLE_WAS_WRITTEN &&
             !type_has(symbol->type, TYPE_IS_MANAGED))
        parser_warn(parser, symbol->position, WARNING_UNREAD_VARIABLE,
                    "Local variable \"%.*s\" is assigned but never used", STRING_ARGUMENTS(symbol->text));
}

void warn_of_usage(Parser *parser)
{
    const Body *body = parser->body;
    Walk walk = { .parser = parser };
    walk_statement(&walk, body->statement);
    if (walk.has_assembler)
        return;
    VECTOR_EACH (variable, &body->variables)
        warn_if_unused(parser, *variable);
    if (body->result && !walk.may_halt && !(body->result->flags & (VARIABLE_WAS_READ | VARIABLE_WAS_WRITTEN)))
        parser_warn(parser, body->start, WARNING_RESULT_NOT_SET, "Function result does not seem to be set");
    VECTOR_EACH (label, &body->labels)
        if (!(*label)->is_placed && !(*label)->is_used)
            parser_warn(parser, (*label)->symbol.position, WARNING_UNUSED_LABEL, "Label not defined \"%.*s\"",
                        STRING_ARGUMENTS((*label)->symbol.text));
}
