/* resources.h: the files that `{$R}` links, in the layout of a .res file, which the run-time library reads. */
#pragma once

#include "core/base/text.h"

/* A .res file as it is, or a form in text (.lfm, .dfm) as one RCDATA entry that is named after its class. The text
 * stays text until Classes loads it. Returns no data for any other contents. */
Bytes resource_from_file(Arena *arena, Bytes contents);
