/* path.h: the names of sources inside a build, as text. Nothing here touches a file.
 *
 * A name is relative to the folder where the build started, or begins with a mount: `<1>` stands for the first
 * absolute folder on the command line, and `<packages>` for FPC's packages. So a project keeps its names when it
 * moves. The empty name is the starting folder. All results are terminated, except slices of the argument. */
#pragma once

#include "core/base/text.h"

#define PACKAGES_MOUNT "<packages>"

/* Turns backslashes into slashes, and drops `.` parts and needless slashes. `..` stays: it may follow a link. */
String path_clean(Arena *arena, String path);
/* Also removes each `..` with the part before it, where there is one. */
String path_collapse(Arena *arena, String path);
/* Cleans the result. An absolute `path` replaces the folder. */
String path_join(Arena *arena, String folder, String path);

static inline bool path_is_absolute(String path)
{
    return path.length && path.data[0] == '/';
}

/* Whether a collapsed path is absolute or starts with `..`. */
bool path_escapes(String path);
/* Whether `path` is `folder` or lies below it. */
bool path_is_within(String path, String folder);

String path_folder(String path);
String path_base(String path);
/* With its dot; empty if there is none. */
String path_extension(String path);
String path_without_extension(String path);
