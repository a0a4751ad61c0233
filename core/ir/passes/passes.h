/* passes.h: the optimiser's passes. optimize.c runs them.
 *
 * Each takes a function whose edges are tidy, and returns whether it changed anything. If so the function must be
 * tidied before a back end sees it, and also before the next pass unless the comment says that it keeps the edges. */
#pragma once

#include "core/ir/flow.h"
#include "core/ir/optimize.h"

/* Replaces each IR_SWITCH by comparisons, bit tests and jump tables. */
bool ir_lower_switches(IrFunction *function);
