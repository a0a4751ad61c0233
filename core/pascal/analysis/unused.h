/* unused.h: what a unit declares or uses and never names.
 *
 * Bodies are compiled in any order, or reused, so they cannot mark what they use. Names are counted in the unit's
 * tokens instead. A name that also stands for something else hides a finding, but none is ever false. */
#pragma once

#include "core/pascal/unit/state.h"

/* After the scan. Sets `runs_code` of the unit, and VARIABLE_IS_MAIN_ONLY. */
void survey_unit(PascalUnit *unit);
