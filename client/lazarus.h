/* lazarus.h: a Lazarus project file (.lpi) and the packages (.lpk) that it requires, read as flags. */
#pragma once

#include "core/build/options.h"

/* Sets the main source, the output, the paths and the switches. An empty `build_mode` means the default one.
 * On false, `options->error` says why. */
bool lazarus_read_project(BuildOptions *options, String path, String build_mode);
