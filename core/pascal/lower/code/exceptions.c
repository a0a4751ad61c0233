/* exceptions.c: `try` and `raise`, by the protocol in rtl/system/compiler_support.inc.
 *
 * A `finally` part is written twice: once for exceptions, so that nothing merges back into the normal path, and once
 * for all normal ways out, after which a selector says where to go on. Parts that lie deep inside other `finally`
 * parts, or that could hold labels, are written once, so the code never grows exponentially. */
#include "core/pascal/lower/code/control.h"
#include "core/pascal/lower/code/values.h"

enum { DEEPEST_DUPLICATED_FINALLY = 2 };

typedef enum {
    REGION_PROTECTED, /* the body of `try` ... `except` */
    REGION_GUARDED,   /* the body of `try` ... `finally` */
    REGION_HANDLER,
    REGION_FINALLY
} RegionKind;

typedef struct Region {
    struct Region *outer;
    RegionKind kind;
    uint32_t depth, finally_depth;
    IrBlockId outer_landing;
    IrValue is_handling; /* a truth: an exception is current in this part. 0 if none can be */
    /* REGION_GUARDED: where the `finally` part starts, and where to go after it */
    IrBlockId finally;
    IrVariable selector;
    VECTOR(JumpTarget) exits;
} Region;

JumpTarget jump_target(Lowering *lowering, IrBlockId block)
{
    return (JumpTarget){ block, lowering->region ? lowering->region->depth : 0 };
}

/* `landing` is 0 to keep the current one. */
static void open_region(Lowering *lowering, Region *region, IrBlockId landing)
{
    Region *outer = lowering->region;
    region->outer = outer;
    region->depth = outer ? outer->depth + 1 : 1;
    region->finally_depth = (outer ? outer->finally_depth : 0) + (region->kind == REGION_FINALLY);
    region->outer_landing = lowering->landing;
    if (landing)
        set_landing(lowering, landing);
    lowering->region = region;
}

static void close_region(Lowering *lowering)
{
    set_landing(lowering, lowering->region->outer_landing);
    lowering->region = lowering->region->outer;
}

static void call_if_handling(Lowering *lowering, const Region *region, const char *support)
{
    IrBlockId end = begin_if(lowering, region->is_handling);
    call_support(lowering, support, NULL, 0);
    end_if(lowering, end);
}

static void enter_finally(Lowering *lowering, Region *region, JumpTarget target)
{
    uint32_t exit = 0;
    while (exit < region->exits.count && region->exits.items[exit].block != target.block)
        exit++;
    if (exit == region->exits.count)
        VECTOR_PUSH(lowering->emitter->scratch, &region->exits, target);
    ir_set(lowering->builder, region->selector, ir_integer(lowering->builder, IR_I32, exit));
    ir_jump(lowering->builder, region->finally);
}

void jump_out(Lowering *lowering, JumpTarget target)
{
    IrBlockId landing = lowering->landing;
    Region *region = lowering->region;
    for (; region && region->depth > target.depth && region->kind != REGION_GUARDED; region = region->outer) {
        if (region->is_handling) {
            set_landing(lowering, region->outer_landing);
            call_if_handling(lowering, region, "pxx_leave_handler");
        }
    }
    if (region && region->depth > target.depth)
        enter_finally(lowering, region, target);
    else
        ir_jump(lowering->builder, target.block);
    if (lowering->landing != landing)
        set_landing(lowering, landing);
}

/* Writes the landing for an exception that escapes from a part in which another may be current. */
static void write_abandonment(Lowering *lowering, const Region *region, IrBlockId landing)
{
    IrBlockId suspended = lowering->builder->block ? ir_suspend_block(lowering->builder) : 0;
    ir_start_block(lowering->builder, landing);
    call_if_handling(lowering, region, "pxx_abandon_handler");
    call_support(lowering, "pxx_resume", NULL, 0);
    if (suspended)
        ir_resume_block(lowering->builder, suspended);
}

/* ---- finally */

static void lower_finally_part(Lowering *lowering, const Statement *part, IrValue is_handling)
{
    Region region = { .kind = REGION_FINALLY, .is_handling = is_handling };
    IrBlockId landing = is_handling ? ir_new_landing(lowering->builder) : 0;
    open_region(lowering, &region, landing);
    lower_statement(lowering, part);
    close_region(lowering);
    if (landing)
        write_abandonment(lowering, &region, landing);
}

/* Goes on to the exit that the selector names, or to `otherwise`. */
static void leave_finally(Lowering *lowering, const Region *region, IrValue selector, IrBlockId otherwise)
{
    IrSwitchCase *cases = ARENA_ARRAY(lowering->emitter->scratch, IrSwitchCase, region->exits.count);
    for (uint32_t i = 0; i < region->exits.count; i++)
        cases[i] = (IrSwitchCase){ i, i, ir_new_block(lowering->builder) };
    if (otherwise)
        ir_switch(lowering->builder, selector, true, cases, region->exits.count, otherwise);
    else
        ir_switch(lowering->builder, selector, true, cases + 1, region->exits.count - 1, cases[0].target);
    for (uint32_t i = 0; i < region->exits.count; i++) {
        ir_start_block(lowering->builder, cases[i].target);
        jump_out(lowering, region->exits.items[i]);
    }
}

void lower_try_finally(Lowering *lowering, const Statement *statement)
{
    enum { EXCEPTION_PASSES = -1 };
    Region region = { .kind = REGION_GUARDED,
                      .finally = ir_new_block(lowering->builder),
                      .selector = ir_new_variable(lowering->builder, IR_I32) };
    IrBlockId landing = ir_new_landing(lowering->builder), resume = ir_new_cold_block(lowering->builder);
    JumpTarget end = jump_target(lowering, ir_new_block(lowering->builder));
    open_region(lowering, &region, landing);
    lower_statement(lowering, statement->body);
    jump_out(lowering, end);
    close_region(lowering);

    bool is_shared = region.finally_depth >= DEEPEST_DUPLICATED_FINALLY || lowering->plan->body->labels.count;
    ir_start_block(lowering->builder, landing);
    if (is_shared) {
        ir_set(lowering->builder, region.selector, ir_integer(lowering->builder, IR_I32, EXCEPTION_PASSES));
    } else {
        lower_finally_part(lowering, statement->otherwise, ir_integer(lowering->builder, IR_I8, true));
        ir_jump(lowering->builder, resume);
    }
    ir_start_block(lowering->builder, region.finally);
    IrValue selector = ir_get(lowering->builder, region.selector);
    lower_finally_part(lowering, statement->otherwise,
                       is_shared ? ir_binary_integer(lowering->builder, IR_EQUAL, selector, EXCEPTION_PASSES) : 0);
    leave_finally(lowering, &region, selector, is_shared ? resume : 0);
    ir_start_block(lowering->builder, resume);
    call_support(lowering, "pxx_resume", NULL, 0);
    ir_start_block(lowering->builder, end.block);
}

/* ---- except */

static void lower_handler(Lowering *lowering, const Statement *body, IrBlockId abandonment, JumpTarget end)
{
    Region region = { .kind = REGION_HANDLER, .is_handling = ir_integer(lowering->builder, IR_I8, true) };
    open_region(lowering, &region, abandonment);
    lower_statement(lowering, body);
    jump_out(lowering, end);
    close_region(lowering);
}

void lower_try_except(Lowering *lowering, const Statement *statement)
{
    Region region = { .kind = REGION_PROTECTED };
    IrBlockId landing = ir_new_landing(lowering->builder), abandonment = ir_new_landing(lowering->builder);
    JumpTarget end = jump_target(lowering, ir_new_block(lowering->builder));
    open_region(lowering, &region, landing);
    lower_statement(lowering, statement->body);
    ir_jump(lowering->builder, end.block);
    close_region(lowering);

    ir_start_block(lowering->builder, landing);
    VECTOR_EACH (handler, &statement->handlers) {
        IrValue exception =
            CALL_SUPPORT(lowering, "pxx_exception_is", ir_symbol(lowering->builder, vmt_name(handler->class_type)));
        IrBlockId next = begin_if(lowering, exception);
        if (handler->variable)
            store_place(lowering, variable_place(lowering, handler->variable), exception);
        lower_handler(lowering, handler->body, abandonment, end);
        end_if(lowering, next);
    }
    if (statement->otherwise)
        lower_handler(lowering, statement->otherwise, abandonment, end);
    else
        call_support(lowering, "pxx_resume", NULL, 0);
    write_abandonment(lowering, &(Region){ .is_handling = ir_integer(lowering->builder, IR_I8, true) }, abandonment);
    ir_start_block(lowering->builder, end.block);
}

void lower_raise(Lowering *lowering, const Statement *statement)
{
    if (!statement->value) {
        call_support(lowering, "pxx_reraise", NULL, 0);
        return;
    }
    IrValue instance = lower_scalar(lowering, statement->value);
    IrValue address = statement->target ? lower_scalar(lowering, statement->target) : ir_word(lowering->builder, 0);
    IrValue frame = statement->limit ? lower_scalar(lowering, statement->limit) : ir_word(lowering->builder, 0);
    CALL_SUPPORT(lowering, "pxx_raise", instance, address, frame);
}
