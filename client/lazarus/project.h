/* project.h: a Lazarus project (.lpi) and its packages (.lpk), as the flags that lazbuild would give FPC. */
#pragma once

#include "core/build/options.h"

typedef struct {
    String file;
    String build_mode;     /* empty for the default one */
    StringList packages;   /* .lpk files that the user named */
    const char *folder;    /* where Lazarus is installed, or NULL to look for it */
    bool overrides_system; /* -T is on the command line */
} LazarusRequest;

/* Sets `output` to where the project puts its executable. On false, `options->error` says why. */
bool lazarus_read_project(BuildOptions *options, const LazarusRequest *request, String *output);
