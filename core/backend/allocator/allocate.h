/* allocate.h: the register allocator of all targets.
 *
 * It is a linear scan of the "second chance" kind (Traub et al.), with the loop rules of Braun and Hack:
 *   1. liveness.c  finds the values that are live into and out of each block;
 *   2. coalesce.c  joins each phi with those of its arguments that it does not overlap, into one variable;
 *   3. uses.c      walks backwards, noting last and next uses, calls crossed, hints and pressure;
 *   4. scan.c      walks forwards with the contents of the registers, and evicts what is needed latest. A live range is
 *                  thus split wherever that helps. entry.c chooses the contents at a block, and loops.c at a loop;
 *   5. edges.c     adds the moves where one block's end differs from the next one's start;
 *   6. stores.c    stores each spilled variable either where it is evicted or where it is defined, whichever is rarer.
 * A live variable that is in no register is in its slot. Nothing is live into a landing, so exceptions do not matter.
 */
#pragma once

#include "core/backend/mir.h"

/* Fills in the operands' registers, the blocks' steps, the spill slots and `written`. */
void allocate_registers(MirFunction *function);

/* Follows every value through the steps, sharing no reasoning with the allocator, and calls `fail` if an operand might
 * read anything but its own value or breaks its constraints. */
void check_allocation(const MirFunction *function);
