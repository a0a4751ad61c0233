#include "core/pascal/lower/code/plan.h"

#include "core/pascal/statements/assembler.h"

/* Each implies those before it. */
typedef enum { USE_READ, USE_WRITE, USE_MEMORY, USE_ESCAPE } Use;

typedef struct {
    Emitter *emitter;
    Plan *plan;
    uint32_t try_depth;
} Walk;

bool self_is_passed_by_address(const Routine *method)
{
    TypeKind kind = routine_subject(method)->kind;
    return kind != TYPE_CLASS && kind != TYPE_INTERFACE && !(method->flags & ROUTINE_IS_CLASS_METHOD);
}

static void walk_statement(Walk *walk, const Statement *statement);
static void walk_expression(Walk *walk, const Expression *node, Use use);

static void note_use(Walk *walk, const Variable *variable, Use use)
{
    if (!variable_is_local(variable))
        return;
    Plan *owner = plan_of(walk->plan, variable->body);
    Home *home = &owner->homes[variable->index];
    home->needs_memory |= use >= USE_MEMORY;
    home->escapes |= use == USE_ESCAPE;
    home->is_captured |= owner != walk->plan;
}

/* Control may come back to SetJmp. After a change of the rounding mode, an operation on the same values gives another
 * result. Either way, the optimiser must not carry a variable's value across the call. */
static bool spoils_values(const Walk *walk, const Routine *routine)
{
    if (routine->symbol.scope == walk->emitter->system->interface)
        return string_equal_folded(routine->symbol.text, STRING("SetJmp"));
    return string_equal(routine->symbol.text, STRING("SetRoundMode"));
}

static void walk_call(Walk *walk, const Call *call)
{
    const Routine *routine = call->routine;
    /* Any routine but System's may keep an address that it is given. */
    Use by_reference = routine && routine->symbol.scope == walk->emitter->system->interface ? USE_MEMORY : USE_ESCAPE;
    walk_expression(walk, call->procedure, USE_READ);
    if (call->self)
        walk_expression(walk, call->self,
                        routine && routine->owner && self_is_passed_by_address(routine) ? USE_MEMORY : USE_READ);
    for (uint32_t i = 0; i < call->arguments.count; i++) {
        const Parameter *parameter =
            i < call->signature->parameters.count ? &call->signature->parameters.items[i] : NULL;
        bool by_address = parameter && (parameter->passing > PASS_CONST || parameter->type->kind == TYPE_VOID);
        walk_expression(walk, call->arguments.items[i], by_address ? by_reference : USE_READ);
    }
    walk->plan->is_volatile |= routine && spoils_values(walk, routine);
}

static Use use_through_conversion(const Walk *walk, const Expression *node, Use use)
{
    if (node->operation == CONVERT_OPEN_ARRAY)
        return node->left->type->kind == TYPE_DYNAMIC_ARRAY ? USE_READ : USE_MEMORY;
    if (node->operation != CONVERT_REINTERPRET)
        return node->type->size == node->left->type->size && use > USE_READ ? MAXIMUM(use, USE_MEMORY) : USE_READ;
    IrType to = scalar_type(walk->emitter->machine, node->type),
           from = scalar_type(walk->emitter->machine, node->left->type);
    bool stays_scalar = use == USE_READ ? to && from : to == from && !type_is_managed(node->type);
    return stays_scalar ? use : MAXIMUM(use, USE_MEMORY);
}

/* How the holder is used when a field or an element is. */
static Use use_of_holder(const Type *holder, Use use)
{
    switch (holder->kind) {
    case TYPE_CLASS:
    case TYPE_DYNAMIC_ARRAY:
    case TYPE_POINTER:
        return USE_READ;
    case TYPE_ANSI_STRING:
    case TYPE_UNICODE_STRING:
        return use == USE_READ ? USE_READ : USE_MEMORY;
    default:
        return MAXIMUM(use, USE_MEMORY);
    }
}

static Use use_by_primitive(Primitive primitive)
{
    if (primitive == PRIMITIVE_INCLUDE || primitive == PRIMITIVE_EXCLUDE)
        return USE_WRITE;
    return primitive == PRIMITIVE_INITIALIZE || primitive == PRIMITIVE_FINALIZE ? USE_MEMORY : USE_READ;
}

/* Iterates on the left operand, since long chains of operators lean that way. */
static void walk_expression(Walk *walk, const Expression *node, Use use)
{
    for (; node; node = node->left) {
        switch (node->kind) {
        case EXPRESSION_CONSTANT:
        case EXPRESSION_CLASS:
        case EXPRESSION_TYPE_INFO:
            return;
        case EXPRESSION_VARIABLE:
            return note_use(walk, node->variable, use);
        case EXPRESSION_CALL:
        case EXPRESSION_ROUTINE:
            return walk_call(walk, node->call);
        case EXPRESSION_SET:
        case EXPRESSION_ARRAY:
        case EXPRESSION_RECORD:
            VECTOR_EACH (item, &node->items)
                walk_expression(walk, *item, USE_READ);
            return;
        case EXPRESSION_FIELD:
        case EXPRESSION_INDEX:
            use = node->left ? use_of_holder(node->left->type, use) : use;
            break;
        case EXPRESSION_ADDRESS:
            use = USE_ESCAPE;
            break;
        case EXPRESSION_SLICE:
            use = USE_MEMORY;
            break;
        case EXPRESSION_CONVERT:
            use = use_through_conversion(walk, node, use);
            break;
        case EXPRESSION_PRIMITIVE:
            use = use_by_primitive(node->operation);
            break;
        case EXPRESSION_SEQUENCE:
            walk_statement(walk, node->statement);
            break;
        case EXPRESSION_CONDITIONAL:
            walk_expression(walk, node->condition, USE_READ);
            use = USE_READ;
            break;
        default:
            use = USE_READ;
        }
        walk_expression(walk, node->right, USE_READ);
    }
}

static void walk_try(Walk *walk, const Statement *statement)
{
    walk->try_depth++;
    walk_statement(walk, statement->body);
    walk_statement(walk, statement->otherwise);
    if (statement->kind == STATEMENT_TRY_EXCEPT) {
        VECTOR_EACH (handler, &statement->handlers)
            walk_statement(walk, handler->body);
    }
    walk->try_depth--;
}

static void walk_statement(Walk *walk, const Statement *statement)
{
    if (!statement)
        return;
    switch (statement->kind) {
    case STATEMENT_BLOCK:
        for (const Statement *child = statement->body; child; child = child->next)
            walk_statement(walk, child);
        return;
    case STATEMENT_TRY_FINALLY:
    case STATEMENT_TRY_EXCEPT:
        return walk_try(walk, statement);
    case STATEMENT_LABEL:
        walk->plan->label_depths[statement->label->index] = walk->try_depth;
        break;
    case STATEMENT_CASE:
        VECTOR_EACH (arm, &statement->arms)
            walk_statement(walk, *arm);
        break;
    case STATEMENT_ASSEMBLER:
        walk->plan->has_assembler = true;
        VECTOR_EACH (named, &statement->assembler->labels)
            if (named->is_placed_here)
                walk->plan->label_depths[named->label->index] = walk->try_depth;
        break;
    default:
        break;
    }
    walk_expression(walk, statement->target, statement->kind == STATEMENT_RAISE ? USE_READ : USE_WRITE);
    walk_expression(walk, statement->value, USE_READ);
    walk_expression(walk, statement->limit, USE_READ);
    walk_statement(walk, statement->body);
    walk_statement(walk, statement->otherwise);
}

/* ---- Homes */

static void mark_indirect_homes(Emitter *emitter, Plan *plan)
{
    const Body *body = plan->body;
    const CallShape *shape = routine_shape(emitter, body->routine);
    for (uint32_t i = 0; i < body->parameters.count; i++)
        plan->homes[body->parameters.items[i]->index].is_indirect = shape->parameters[i].passed != PASSED_AS_SCALAR;
    if (body->self && shape->self != NO_PARAMETER)
        plan->homes[body->self->index].is_indirect = self_is_passed_by_address(body->routine);
    if (body->result && shape->result != NO_PARAMETER)
        plan->homes[body->result->index].is_indirect = true;
}

static uint32_t add_to_frame(Plan *plan, uint64_t size, uint32_t alignment)
{
    uint32_t offset = align_up(plan->frame_size, alignment);
    plan->frame_size = offset + size;
    return offset;
}

static void lay_out_frame(Emitter *emitter, Plan *plan)
{
    uint32_t word = emitter->word_bytes;
    plan->frame_size = word;
    VECTOR_EACH (variable, &plan->body->variables) {
        Home *home = &plan->homes[(*variable)->index];
        const Type *type = (*variable)->symbol.type;
        if (!home->is_captured)
            continue;
        home->is_indirect |= !scalar_type(emitter->machine, type) || home->needs_memory || type_is_managed(type);
        home->value.frame_offset =
            home->is_indirect ? add_to_frame(plan, word, word) : add_to_frame(plan, type->size, type->alignment);
        if (type_is_open(type))
            home->high.frame_offset = add_to_frame(plan, word, word);
    }
    VECTOR_EACH (label, &plan->body->labels) {
        if ((*label)->is_reached_from_nested && !plan->jump_buffer)
            plan->jump_buffer = add_to_frame(plan, system_type(emitter->system, "jmp_buf")->size, 2 * word);
    }
    plan->is_volatile |= plan->jump_buffer != 0;
}

static Plan *plan_within(Emitter *emitter, const Body *body, Plan *outer)
{
    Plan *plan = ARENA_NEW(emitter->scratch, Plan);
    *plan = (Plan){ .body = body,
                    .outer = outer,
                    .homes = ARENA_ARRAY(emitter->scratch, Home, body->variables.count),
                    .label_depths = ARENA_ARRAY(emitter->scratch, uint32_t, body->labels.count) };
    walk_statement(&(Walk){ emitter, plan, 0 }, body->statement);
    VECTOR_EACH (nested, &body->nested)
        VECTOR_PUSH(emitter->scratch, &plan->nested, plan_within(emitter, *nested, plan));
    mark_indirect_homes(emitter, plan);
    if (body->nested.count)
        lay_out_frame(emitter, plan);
    return plan;
}

Plan *plan_body(Emitter *emitter, const Body *body)
{
    return plan_within(emitter, body, NULL);
}

static bool any_mentions(const ExpressionList *list, const Variable *variable)
{
    VECTOR_EACH (item, list)
        if (expression_mentions(*item, variable))
            return true;
    return false;
}

bool expression_mentions(const Expression *node, const Variable *variable)
{
    for (; node; node = node->left) {
        switch (node->kind) {
        case EXPRESSION_CONSTANT:
            return false;
        case EXPRESSION_VARIABLE:
            return node->variable == variable;
        case EXPRESSION_CALL:
        case EXPRESSION_ROUTINE:
            return expression_mentions(node->call->self, variable) ||
                   expression_mentions(node->call->procedure, variable) ||
                   any_mentions(&node->call->arguments, variable);
        case EXPRESSION_SET:
        case EXPRESSION_ARRAY:
        case EXPRESSION_RECORD:
            return any_mentions(&node->items, variable);
        case EXPRESSION_SEQUENCE:
        case EXPRESSION_CONDITIONAL:
            return true;
        default:
            if (expression_mentions(node->right, variable))
                return true;
        }
    }
    return false;
}
