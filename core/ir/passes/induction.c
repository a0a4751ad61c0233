/* induction.c: strength reduction. The product of a loop's counter and an invariant becomes a counter of its own.
 *
 * Arithmetic wraps, so this is exact whatever the bounds. Shifts are left alone: addresses absorb them. */
#include "core/ir/fold/fold.h"
#include "core/ir/loops.h"
#include "core/ir/passes/passes.h"

enum { MOST_NEW_COUNTERS = 2 }; /* in one loop: each takes a register */

typedef struct {
    IrBlockId header, preheader, latch;
    uint32_t entering; /* the place of the preheader among the header's predecessors */
    IrValue start;
    int64_t step;
} Counter;

/* Whether `value` is a phi that grows by a constant on its loop's one way back. */
static bool find_counter(const IrFunction *function, const IrLoops *loops, IrValue value, Counter *counter)
{
    const IrInstruction *phi = ir_at(function, value);
    if (phi->operation != IR_PHI || phi->list.count != 2 || !ir_block(function, phi->block)->is_loop_header)
        return false;
    *counter = (Counter){ .header = phi->block, .preheader = ir_preheader(function, loops, phi->block) };
    if (!counter->preheader)
        return false;
    const IrValue *operands = ir_span(function, phi->list).items;
    IrValue stepped;
    counter->entering = ir_predecessor_index(function, counter->header, counter->preheader);
    counter->latch = ir_predecessors(function, counter->header).items[!counter->entering];
    counter->start = ir_resolve(function, operands[counter->entering]);
    return ir_match_constant(function, ir_resolve(function, operands[!counter->entering]), IR_ADD, &stepped,
                             &counter->step) &&
           stepped == value;
}

static IrValue add_counter(IrFunction *function, const Counter *counter, IrValue factor)
{
    IrBuilder builder = ir_builder_at_end(function, counter->preheader);
    IrValue start = ir_binary(&builder, IR_MULTIPLY, counter->start, factor);
    IrValue step = ir_binary_integer(&builder, IR_MULTIPLY, factor, counter->step);
    IrValue phi = ir_insert_phi(function, counter->header, ir_type_of(function, factor));
    builder = ir_builder_at_start(function, counter->latch);
    IrValue next = ir_binary(&builder, IR_ADD, phi, step);
    IrValue *operands = ir_span(function, ir_at(function, phi)->list).items;
    operands[counter->entering] = start;
    operands[!counter->entering] = next;
    return phi;
}

bool ir_reduce_strength(IrFunction *function, const IrLoops *loops)
{
    uint8_t *added = IR_BLOCK_ARRAY(function, uint8_t);
    bool changed = false;
    for (IrValue value = 1, end = function->instructions.count; value < end; value++) {
        if (ir_at(function, value)->operation != IR_MULTIPLY)
            continue;
        IrInstruction product = ir_definition(function, value);
        for (int i = 0; i < 2 && !ir_block(function, product.block)->is_cold; i++) {
            Counter counter;
            IrValue factor = product.operands[!i];
            if (!find_counter(function, loops, product.operands[i], &counter) ||
                added[counter.header] == MOST_NEW_COUNTERS || loops->innermost[product.block] != counter.header ||
                ir_loop_contains(loops, counter.header, ir_at(function, factor)->block))
                continue;
            ir_replace(function, value, add_counter(function, &counter, factor));
            added[counter.header]++;
            changed = true;
            break;
        }
    }
    return changed;
}
