/* passes.h: the optimiser's passes. optimize.c runs them.
 *
 * Each takes a function whose edges are tidy, and returns whether it changed anything. If so the function must be
 * tidied before a back end sees it, and also before the next pass unless the comment says that it keeps the edges. */
#pragma once

#include "core/ir/loops.h"
#include "core/ir/optimize.h"

/* Replaces each IR_SWITCH by comparisons, bit tests and jump tables. */
bool ir_lower_switches(IrFunction *function);

/* Replaces calls by the bodies that `options` finds. `ir_make_ssa` must follow. */
bool ir_inline_calls(IrFunction *function, const IrOptions *options);

/* Passes small aggregates as integers, for a target with `passes_small_aggregates_as_integers`. Keeps the edges. */
void ir_pack_aggregates(IrFunction *function);

/* Splits the slots whose address does not escape into variables. Keeps the edges; `ir_make_ssa` must follow. */
bool ir_promote_slots(IrFunction *function);

/* Folds instructions, merges equal ones, reuses loaded and stored values, and decides branches. It always
 * needs tidying after it. */
void ir_simplify(IrFunction *function);

/* Lets a predecessor skip a branch whose outcome it decides, and moves loops' tests from the top to the bottom.
 * `ir_make_ssa` must follow. */
bool ir_duplicate_tests(IrFunction *function);

/* Unrolls the innermost loops that run a few times and come to at most `largest` instructions. The function must be
 * tidy; `ir_make_ssa` must follow. */
bool ir_unroll_loops(IrFunction *function, uint32_t largest);

/* Makes tiny counted loops take several trips for each test. Likewise. */
bool ir_stride_loops(IrFunction *function);

/* Gives each loop one block that leads to it and nowhere else. */
bool ir_insert_preheaders(IrFunction *function);

/* Computes before a loop what does not change in it. Keeps the edges. */
bool ir_hoist_invariants(IrFunction *function, const IrLoops *loops);

/* Replaces multiplications of a loop's counter by additions. Keeps the edges. */
bool ir_reduce_strength(IrFunction *function, const IrLoops *loops);

/* Replaces small conditional computations by selections. The function must be tidy. */
bool ir_convert_branches(IrFunction *function);

/* Removes stores that are overwritten before anything can see them. The function must be tidy; keeps the edges. */
bool ir_remove_dead_stores(IrFunction *function);

/* Replaces division by constants with multiplication. Keeps the edges. */
bool ir_expand_divisions(IrFunction *function);
