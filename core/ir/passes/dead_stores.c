/* dead_stores.c: walks each block backwards, remembering a few places that are sure to be overwritten unseen. */
#include "core/ir/passes/memory.h"
#include "core/ir/passes/passes.h"

enum { MOST_REMEMBERED = 8 };

typedef struct {
    IrMemory memory;
    IrLocation doomed[MOST_REMEMBERED];
    uint32_t count;
    bool shows_write; /* a write that a handler could see lies between here and the latest instruction that may raise */
} Scan;

/* `seen` is what is read; NULL stands for all that other code can reach. */
static void forget(Scan *scan, const IrLocation *seen)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < scan->count; i++)
        if (seen ? !ir_may_overlap(&scan->memory, &scan->doomed[i], seen)
                 : ir_is_private(&scan->memory, &scan->doomed[i]))
            scan->doomed[kept++] = scan->doomed[i];
    scan->count = kept;
}

static bool is_doomed(const Scan *scan, const IrLocation *location)
{
    for (uint32_t i = 0; i < scan->count; i++)
        if (ir_location_covers(&scan->doomed[i], location))
            return true;
    return false;
}

static void note_reads(Scan *scan, const IrInstruction *instruction, bool has_landing)
{
    const IrFunction *function = scan->memory.function;
    if (ir_may_raise(function, instruction) || instruction->flags & IR_VOLATILE) {
        forget(scan, NULL);
        scan->count = has_landing ? 0 : scan->count;
        scan->shows_write = false;
    }
    if (instruction->operation == IR_LOAD || instruction->operation == IR_COPY) {
        IrLocation read = instruction->operation == IR_LOAD
                              ? ir_location_of(function, instruction)
                              : ir_location_at(function, instruction->b, 0, instruction->size);
        forget(scan, &read);
    }
}

static bool scan_block(IrFunction *function, Scan *scan, const IrBlock *block)
{
    bool changed = false;
    scan->count = 0;
    for (IrValue value = block->end; value-- > block->first;) {
        const IrInstruction *instruction = ir_at(function, value);
        if (!ir_is_plain_write(instruction)) {
            if (scan->count)
                note_reads(scan, instruction, block->landing);
            continue;
        }
        IrLocation written = ir_location_of(function, instruction);
        bool may_raise = ir_may_raise(function, instruction);
        if (instruction->operation != IR_COPY && is_doomed(scan, &written) && !(may_raise && scan->shows_write)) {
            ir_delete(function, value);
            changed = true;
            continue;
        }
        /* If this write faults, so would one that it covers; but what it reads is needed. */
        if (instruction->operation != IR_COPY)
            note_reads(scan, instruction, block->landing);
        scan->shows_write |= !may_raise && (block->landing || !ir_is_private(&scan->memory, &written));
        if (scan->count < MOST_REMEMBERED)
            scan->doomed[scan->count++] = written;
        if (instruction->operation == IR_COPY)
            note_reads(scan, instruction, block->landing);
    }
    return changed;
}

bool ir_remove_dead_stores(IrFunction *function)
{
    Scan scan = { .memory = ir_study_memory(function) };
    bool changed = false;
    IR_EACH_BLOCK (block, function)
        changed |= scan_block(function, &scan, ir_block(function, block));
    return changed;
}
