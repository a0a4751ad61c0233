/* optimize.c: the order of the passes. A pass that finds nothing to do costs one look at the function. */
#include "core/ir/legalize/legalize.h"
#include "core/ir/loops.h"
#include "core/ir/passes/passes.h"

enum { PROMOTION_ROUNDS = 3, UNROLLING_ROUNDS = 3, LARGEST_UNROLLED = 128 };

typedef struct {
    IrFunction *function;
    const IrOptions *options;
} Pipeline;

static void verify(Pipeline pipeline, const char *stage)
{
    String complaint =
        pipeline.options->verify ? ir_verify(pipeline.function->arena, pipeline.function) : (String){ 0 };
    if (complaint.length)
        fail(FAILURE_INTERNAL, "Invalid IR after %s: %.*s", stage, STRING_ARGUMENTS(complaint));
}

/* Tidies up after a pass, if it changed anything. */
static bool settle(Pipeline pipeline, const char *stage, bool changed)
{
    if (changed) {
        ir_tidy(pipeline.function);
        verify(pipeline, stage);
    }
    return changed;
}

static void simplify(Pipeline pipeline, const char *stage)
{
    if (pipeline.options->level)
        ir_simplify(pipeline.function);
    settle(pipeline, stage, true);
}

/* Follows a pass that left variables, and tidy edges. */
static void restore_ssa(Pipeline pipeline, const char *stage)
{
    ir_make_ssa(pipeline.function);
    simplify(pipeline, stage);
}

/* Promoting one slot can show that the address of another, which it held, does not escape. */
static void promote_and_simplify(Pipeline pipeline, const char *stage)
{
    ir_promote_slots(pipeline.function);
    restore_ssa(pipeline, stage);
    for (int round = 1; round < PROMOTION_ROUNDS && ir_promote_slots(pipeline.function); round++)
        restore_ssa(pipeline, "promotion");
}

static bool has_selection(Pipeline pipeline)
{
    const IrCapabilities *capabilities = pipeline.options->capabilities;
    return !capabilities || !(capabilities->missing[IR_SELECT] & IR_TYPE_BIT(pipeline.function->word));
}

/* Constant indices can let an array be split into scalars, and an unrolled loop can leave its parent small enough. */
static void unroll(Pipeline pipeline)
{
    uint32_t largest = LARGEST_UNROLLED * (pipeline.options->level - 1);
    for (int round = 0; round < UNROLLING_ROUNDS && ir_unroll_loops(pipeline.function, largest); round++) {
        ir_tidy(pipeline.function);
        restore_ssa(pipeline, "unrolling");
        if (ir_promote_slots(pipeline.function))
            restore_ssa(pipeline, "promotion");
    }
}

static void improve(Pipeline pipeline)
{
    IrFunction *function = pipeline.function;
    if (ir_duplicate_tests(function)) {
        ir_tidy(function);
        restore_ssa(pipeline, "duplicating tests");
    }
    unroll(pipeline);
    settle(pipeline, "if-conversion", has_selection(pipeline) && ir_convert_branches(function));
    bool changed = ir_remove_dead_stores(function);
    changed |= ir_expand_divisions(function);
    changed |= ir_insert_preheaders(function);
    settle(pipeline, "dead stores and division", changed);
    const IrLoops *loops = ir_find_loops(function);
    changed = loops && ir_hoist_invariants(function, loops);
    changed |= loops && ir_reduce_strength(function, loops);
    if (changed)
        simplify(pipeline, "improving loops");
    if (loops && ir_stride_loops(function)) {
        ir_tidy(function);
        restore_ssa(pipeline, "striding");
    }
}

/* Simplifying cleans up after splitting, but may bring back what the target lacks; so expansion comes last again. */
static void legalize(Pipeline pipeline)
{
    IrFunction *function = pipeline.function;
    const IrCapabilities *capabilities = pipeline.options->capabilities;
    settle(pipeline, "testing divisors", ir_test_divisors(function, capabilities));
    if (function->word != IR_I64 || capabilities->soft_floats) {
        bool changed = ir_expand_operations(function, capabilities);
        changed |= ir_soften_floats(function, capabilities);
        changed |= function->word != IR_I64 && ir_split_wide_integers(function);
        if (changed)
            simplify(pipeline, "splitting");
    }
    settle(pipeline, "expanding", ir_expand_operations(function, capabilities));
}

void ir_optimize(IrFunction *function, const IrOptions *options)
{
    Pipeline pipeline = { function, options };
    if (options->verify) {
        IrFunction *copy = ir_function_copy(function->arena, function);
        settle((Pipeline){ copy, options }, "building", true);
    }
    if (ir_inline_calls(function, options)) {
        ir_tidy(function);
        ir_make_ssa(function);
    }
    if (options->level && options->capabilities && options->capabilities->passes_small_aggregates_as_integers)
        ir_pack_aggregates(function);
    if (options->level)
        promote_and_simplify(pipeline, "inlining and simplifying");
    else
        settle(pipeline, "inlining", true);
    if (options->level >= 2)
        improve(pipeline);
    settle(pipeline, "lowering switches", ir_lower_switches(function));
    if (options->capabilities)
        legalize(pipeline);
    ir_lay_out_loops(function);
    verify(pipeline, "layout");
}

void ir_prepare_callee(IrFunction *function)
{
    promote_and_simplify((Pipeline){ function, &(IrOptions){ .level = 1 } }, "simplifying");
    ir_find_loops(function);
}
