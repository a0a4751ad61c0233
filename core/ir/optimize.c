/* optimize.c: the order of the passes. */
#include "core/ir/loops.h"
#include "core/ir/passes/passes.h"

static void verify(const IrFunction *function, const IrOptions *options, const char *stage)
{
    String complaint = options->verify ? ir_verify(function->arena, function) : (String){ 0 };
    if (complaint.length)
        fail(FAILURE_INTERNAL, "Invalid IR after %s: %.*s", stage, STRING_ARGUMENTS(complaint));
}

void ir_optimize(IrFunction *function, const IrOptions *options)
{
    verify(function, options, "building");
    if (ir_lower_switches(function))
        ir_tidy(function);
    ir_lay_out_loops(function);
    verify(function, options, "layout");
}

void ir_prepare_callee(IrFunction *function)
{
    ir_tidy(function);
}
