#include "core/pascal/lower/code/assembler.h"
#include "core/pascal/lower/code/control.h"
#include "core/pascal/lower/code/values.h"

static void lower_if(Lowering *lowering, const Statement *statement)
{
    IrBlockId then = ir_new_block(lowering->builder), end = ir_new_block(lowering->builder);
    IrBlockId otherwise = statement->otherwise ? ir_new_block(lowering->builder) : end;
    uint32_t mark = lowering->busy_temporaries.count;
    lower_condition(lowering, statement->value, then, otherwise);
    if (!lowering->sequence_depth)
        free_temporaries(lowering, mark);
    ir_start_block(lowering->builder, then);
    lower_statement(lowering, statement->body);
    if (statement->otherwise) {
        ir_jump(lowering->builder, end);
        ir_start_block(lowering->builder, otherwise);
        lower_statement(lowering, statement->otherwise);
    }
    ir_start_block(lowering->builder, end);
}

/* Leaves the code at `next`, where `continue` leads. */
static void lower_loop_body(Lowering *lowering, const Statement *loop, IrBlockId next, IrBlockId end)
{
    JumpTarget on_break = lowering->on_break, on_continue = lowering->on_continue;
    lowering->on_break = jump_target(lowering, end);
    lowering->on_continue = jump_target(lowering, next);
    lower_statement(lowering, loop->body);
    set_position(lowering, loop->kind == STATEMENT_REPEAT ? loop->value->position : loop->position);
    lowering->on_break = on_break;
    lowering->on_continue = on_continue;
    ir_start_block(lowering->builder, next);
}

static void lower_while(Lowering *lowering, const Statement *statement)
{
    IrBlockId test = ir_new_block(lowering->builder), body = ir_new_block(lowering->builder),
              next = ir_new_block(lowering->builder), end = ir_new_block(lowering->builder);
    ir_start_block(lowering->builder, test);
    lower_condition(lowering, statement->value, body, end);
    ir_start_block(lowering->builder, body);
    lower_loop_body(lowering, statement, next, end);
    ir_jump(lowering->builder, test);
    ir_start_block(lowering->builder, end);
}

static void lower_repeat(Lowering *lowering, const Statement *statement)
{
    IrBlockId body = ir_new_block(lowering->builder), next = ir_new_block(lowering->builder),
              end = ir_new_block(lowering->builder);
    ir_start_block(lowering->builder, body);
    lower_loop_body(lowering, statement, next, end);
    lower_condition(lowering, statement->value, end, body);
    ir_start_block(lowering->builder, end);
}

/* ---- for */

/* The home of a counter that nothing but its loop can change, or NULL. */
static Home *undisturbed_counter(Lowering *lowering, const Expression *counter)
{
    const Body *body = lowering->plan->body;
    Home *home = counter->kind == EXPRESSION_VARIABLE ? own_home(lowering, counter->variable) : NULL;
    bool may_be_changed = body->switches.mode == MODE_TP || body->labels.count;
    return home && home->value.variable && !home->is_indirect && !may_be_changed ? home : NULL;
}

/* Counts in a word, so that the loop has one branch and indexing needs no extension. */
static void lower_private_loop(Lowering *lowering, const Statement *statement, Home *home, IrValue first, IrValue last,
                               IrBlockId end)
{
    const Type *type = statement->target->type;
    IrType counting = type->size > lowering->word_bytes ? scalar_of(lowering, type) : lowering->word;
    int64_t step = statement->counts_down ? -1 : 1;
    Place variable = cell_place(lowering, lowering->plan, home->value, type);
    IrVariable counter = ir_new_variable(lowering->builder, counting);
    IrBlockId body = ir_new_block(lowering->builder), next = ir_new_block(lowering->builder);
    IrValue beyond = ir_binary_integer(lowering->builder, IR_ADD,
                                       ir_resize(lowering->builder, counting, last, type_is_signed(type)), step);
    ir_set(lowering->builder, counter, ir_resize(lowering->builder, counting, first, type_is_signed(type)));
    ir_start_block(lowering->builder, body);
    store_place(lowering, variable,
                ir_resize(lowering->builder, scalar_of(lowering, type), ir_get(lowering->builder, counter), false));
    IrVariable outer = home->widened;
    home->widened = counting == lowering->word ? counter : 0;
    lower_loop_body(lowering, statement, next, end);
    home->widened = outer;
    IrValue following = ir_binary_integer(lowering->builder, IR_ADD, ir_get(lowering->builder, counter), step);
    ir_set(lowering->builder, counter, following);
    IrBlockId done = ir_new_block(lowering->builder);
    ir_branch(lowering->builder, ir_binary(lowering->builder, IR_NOT_EQUAL, following, beyond), body, done);
    ir_start_block(lowering->builder, done);
    store_place(lowering, variable, last);
}

/* Reads the counter again after each round. */
static void lower_shared_loop(Lowering *lowering, const Statement *statement, IrValue first, IrValue last,
                              IrBlockId end)
{
    const Expression *target = statement->target;
    int64_t step = statement->counts_down ? -1 : 1;
    IrVariable following = ir_new_variable(lowering->builder, scalar_of(lowering, target->type));
    IrBlockId body = ir_new_block(lowering->builder), next = ir_new_block(lowering->builder);
    /* A goto may enter the loop, and a long jump may come back into it. */
    Place limit = { .kind = PLACE_VARIABLE,
                    .type = target->type,
                    .variable = ir_new_variable(lowering->builder, type_of_value(lowering, last)) };
    if (lowering->plan->is_volatile)
        limit =
            cell_place(lowering, lowering->plan,
                       (Cell){ .slot = ir_new_slot(lowering->builder, target->type->size, target->type->alignment) },
                       target->type);
    store_place(lowering, limit, last);
    ir_set(lowering->builder, following, first);
    ir_start_block(lowering->builder, body);
    store_place(lowering, lower_place(lowering, target, ACCESS_WRITE), ir_get(lowering->builder, following));
    lower_loop_body(lowering, statement, next, end);
    IrValue current = lower_scalar(lowering, target);
    ir_set(lowering->builder, following, ir_binary_integer(lowering->builder, IR_ADD, current, step));
    Operator goes_on = statement->counts_down ? OPERATOR_GREATER : OPERATOR_LESS;
    ir_branch(lowering->builder,
              compare_integers(lowering, goes_on, current, load_place(lowering, limit), type_is_signed(target->type)),
              body, end);
}

static void lower_for(Lowering *lowering, const Statement *statement)
{
    IrValue first = lower_scalar(lowering, statement->value);
    IrValue last = lower_scalar(lowering, statement->limit);
    Operator runs = statement->counts_down ? OPERATOR_GREATER_EQUAL : OPERATOR_LESS_EQUAL;
    IrBlockId end =
        begin_if(lowering, compare_integers(lowering, runs, first, last, type_is_signed(statement->target->type)));
    Home *home = undisturbed_counter(lowering, statement->target);
    if (home)
        lower_private_loop(lowering, statement, home, first, last, end);
    else
        lower_shared_loop(lowering, statement, first, last, end);
    end_if(lowering, end);
}

/* ---- case */

static void lower_case(Lowering *lowering, const Statement *statement)
{
    Arena *scratch = lowering->emitter->scratch;
    const Type *type = statement->value->type;
    IrBlockId *arms = ARENA_ARRAY(scratch, IrBlockId, statement->arms.count);
    IrSwitchCase *cases = ARENA_ARRAY(scratch, IrSwitchCase, statement->ranges.count);
    IrValue value = lower_scalar(lowering, statement->value);
    if (type_has(type, TYPE_IS_C_BOOLEAN))
        value = truth_to_boolean(lowering, is_not_zero(lowering, value), type);
    for (uint32_t i = 0; i < statement->arms.count; i++)
        arms[i] = ir_new_block(lowering->builder);
    Ordinal span = (Ordinal)1 << 8 * type->size, least = type_is_signed(type) ? -span / 2 : 0;
    uint32_t count = 0;
    VECTOR_EACH (range, &statement->ranges) {
        Ordinal low = MAXIMUM(range->low, least), high = MINIMUM(range->high, least + span - 1);
        if (low <= high)
            cases[count++] = (IrSwitchCase){ (int64_t)low, (int64_t)high, arms[range->arm] };
    }
    IrBlockId otherwise = ir_new_block(lowering->builder), end = ir_new_block(lowering->builder);
    ir_switch(lowering->builder, value, type_is_signed(type), cases, count, otherwise);
    for (uint32_t i = 0; i < statement->arms.count; i++) {
        ir_start_block(lowering->builder, arms[i]);
        lower_statement(lowering, statement->arms.items[i]);
        ir_jump(lowering->builder, end);
    }
    ir_start_block(lowering->builder, otherwise);
    lower_statement(lowering, statement->otherwise);
    ir_start_block(lowering->builder, end);
}

/* ---- Labels */

IrBlockId label_block(Lowering *lowering, const Label *label)
{
    IrBlockId *block = &lowering->labels[label->index];
    if (!*block)
        *block = ir_new_block(lowering->builder);
    return *block;
}

static IrValue jump_buffer(Lowering *lowering, const Body *body)
{
    return ir_binary_integer(lowering->builder, IR_ADD, frame_of(lowering, body),
                             plan_of(lowering->plan, body)->jump_buffer);
}

void accept_long_jumps(Lowering *lowering)
{
    const Body *body = lowering->plan->body;
    IrSwitchCase *cases = ARENA_ARRAY(lowering->emitter->scratch, IrSwitchCase, body->labels.count);
    uint32_t count = 0;
    VECTOR_EACH (label, &body->labels)
        if ((*label)->is_reached_from_nested)
            cases[count++] = (IrSwitchCase){ (*label)->index + 1, (*label)->index + 1, label_block(lowering, *label) };
    IrBlockId start = ir_new_block(lowering->builder);
    ir_switch(lowering->builder, CALL_SUPPORT(lowering, "SetJmp", jump_buffer(lowering, body)), true, cases, count,
              start);
    ir_start_block(lowering->builder, start);
}

static void place_label(Lowering *lowering, const Label *label)
{
    ir_start_block(lowering->builder, label_block(lowering, label));
    if (label->is_named_in_assembler)
        mark_label_for_assembler(lowering, label);
}

static void lower_goto(Lowering *lowering, const Label *label)
{
    if (label->body == lowering->plan->body)
        return jump_out(lowering,
                        (JumpTarget){ label_block(lowering, label), lowering->plan->label_depths[label->index] });
    CALL_SUPPORT(lowering, "LongJmp", jump_buffer(lowering, label->body), ir_word(lowering->builder, label->index + 1));
    ir_unreachable(lowering->builder);
}

/* ---- Any statement */

static void lower_by_kind(Lowering *lowering, const Statement *statement)
{
    switch (statement->kind) {
    case STATEMENT_BLOCK:
        for (const Statement *child = statement->body; child; child = child->next)
            lower_statement(lowering, child);
        return;
    case STATEMENT_EVALUATE:
        return lower_discarded(lowering, statement->value);
    case STATEMENT_ASSIGN:
        return lower_assignment(lowering, statement->target, statement->value);
    case STATEMENT_IF:
        return lower_if(lowering, statement);
    case STATEMENT_WHILE:
        return lower_while(lowering, statement);
    case STATEMENT_REPEAT:
        return lower_repeat(lowering, statement);
    case STATEMENT_FOR:
        return lower_for(lowering, statement);
    case STATEMENT_CASE:
        return lower_case(lowering, statement);
    case STATEMENT_LABEL:
        return place_label(lowering, statement->label);
    case STATEMENT_GOTO:
        return lower_goto(lowering, statement->label);
    case STATEMENT_BREAK:
        return jump_out(lowering, lowering->on_break);
    case STATEMENT_CONTINUE:
        return jump_out(lowering, lowering->on_continue);
    case STATEMENT_EXIT:
        return jump_out(lowering, lowering->on_exit);
    case STATEMENT_FAIL:
        return lower_fail(lowering);
    case STATEMENT_TRY_FINALLY:
        return lower_try_finally(lowering, statement);
    case STATEMENT_TRY_EXCEPT:
        return lower_try_except(lowering, statement);
    case STATEMENT_RAISE:
        return lower_raise(lowering, statement);
    case STATEMENT_ASSEMBLER:
        return lower_assembler(lowering, statement);
    }
}

/* A hidden variable, as `with` sets one, may point into the statement's temporaries. Then they last as it does. */
static bool keeps_temporaries(const Lowering *lowering, const Statement *statement)
{
    const Expression *target = statement->kind == STATEMENT_ASSIGN ? statement->target : NULL;
    return lowering->sequence_depth ||
           (target && target->kind == EXPRESSION_VARIABLE && target->variable->flags & VARIABLE_IS_TEMPORARY);
}

void lower_statement(Lowering *lowering, const Statement *statement)
{
    if (!statement)
        return;
    if (!lowering->sequence_depth)
        set_position(lowering, statement->position);
    uint32_t mark = lowering->busy_temporaries.count;
    lower_by_kind(lowering, statement);
    if (!keeps_temporaries(lowering, statement))
        free_temporaries(lowering, mark);
}
