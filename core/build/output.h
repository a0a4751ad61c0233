/* output.h: reuse of a whole output, when nothing that its build read has changed. */
#pragma once

#include "core/build/state.h"

typedef struct {
    Artifacts artifacts;
    Diagnostics diagnostics;
    InputList inputs;
    uint32_t unit_count;
} Output;

/* What both functions below look under. It follows from the request alone. */
Digest output_subject(Build *build);
bool output_find(Build *build, Output *output);
void output_keep(Build *build, const Output *output);
