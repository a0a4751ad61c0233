/* capabilities.h: what a target's instructions cannot do. The optimiser rewrites all of it into what they can.
 *
 * A zeroed table describes a CPU that has everything. Besides the table, the Machine decides two things:
 *   - With 4-byte words no IR_I64 is left. Such a parameter becomes two, IR_ROLE_LOW_HALF then IR_ROLE_HIGH_HALF.
 *     Such a result makes the signature's `result_is_pair`: IR_RETURN lists both halves, an IR_CALL gives the low one,
 *     and an IR_HIGH_RESULT that directly follows it gives the high one.
 *   - With `requires_alignment` no load or store is less aligned than its size, or than a word.
 *
 * What cannot be done inline becomes a call of a helper in the run-time library. Its public name is made of the
 * operation's text and of types, as in `pxx_divide_i64`, `pxx_float_add_f32` and `pxx_float_round_f64_i64`. Helpers
 * take and give IR_F32 and IR_F64 as integers of the same bits. */
#pragma once

#include "core/ir/operations.h"
#include "core/ir/signature.h"

#define IR_TYPE_BIT(type) (1U << (type))
enum { IR_ALL_TYPES = 0xff };

typedef struct {
    /* The types of the first operand (for IR_SELECT, of the result) for which there is no instruction. These may be
     * missing: divisions, high multiplications, overflow tests, rotations, byte swaps, bit counts and scans,
     * IR_SELECT, atomics, and all float operations and conversions but the x87's. */
    uint8_t missing[IR_OPERATION_COUNT];
    /* Float types without registers. No value has them any more, not even in signatures: they become integers. */
    uint8_t soft_floats;
    /* The upper bits of a register that holds an IR_I8 or IR_I16 are arbitrary. Such values are then only loaded,
     * stored, passed, selected, converted, added, subtracted, multiplied, negated and combined by logic. A condition
     * is a test itself, or has 32 bits at least. */
    bool lacks_narrow_operations;
    /* Division by zero does not trap, so it is tested for, and calls `pxx_raise_division_by_zero`. */
    bool lacks_division_trap;
    /* IR_COPY and IR_CLEAR become loads and stores, or calls of `pxx_copy(to, from, size)` and `pxx_clear(to, size)`.
     */
    bool lacks_block_operations;
    /* Not a lack: an aggregate of 1, 2, 4 or 8 bytes, a word at most, whose fields are aligned integers is passed and
     * returned exactly as an integer of its size. The optimiser may then make it one. */
    bool passes_small_aggregates_as_integers;
} IrCapabilities;
