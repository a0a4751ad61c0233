/* callees.h: the IR of routines that the optimiser may inline.
 *
 * A callee is parsed and lowered on demand, from nothing but its own declaration, and is kept in the session. Two
 * threads may make the same one at once; the results are equal, so no decision depends on which is kept.
 * The atoms that this makes are dropped: the callee's own item emits all that an inlined copy can name. */
#pragma once

#include "core/pascal/lower/emitter.h"

/* An IrFindCallee whose context is the Emitter. Records each body that it considers in the result. */
const IrFunction *find_callee(void *context, Name name, uint32_t room);
/* Makes a nested routine of the item available for inlining. Call it before the function is optimised. */
void offer_nested_callee(Emitter *emitter, const IrFunction *function);
