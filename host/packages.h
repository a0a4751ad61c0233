/* packages.h: finding a unit among the sources of FPC's packages.
 *
 * The folder holds PACKAGE/src/..., as in FPC's source tree. It is first read when a unit is looked for.
 * Threads: one at a time. */
#pragma once

#include "core/base/text.h"

/* Where Debian's fpc-source puts them. */
#define DEFAULT_PACKAGES_FOLDER "/usr/share/fpcsrc/3.2.2/packages"

typedef struct Packages Packages;

/* NULL if there is no such folder. It goes on using `arena`. */
Packages *packages_open(Arena *arena, const char *folder);
String packages_folder(const Packages *packages);
/* The name of the unit's source, under PACKAGES_MOUNT; or NULL. */
const char *packages_find(Packages *packages, String unit);
