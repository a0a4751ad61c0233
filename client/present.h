/* present.h: diagnostics as the user sees them, with real paths in place of the names inside the build. */
#pragma once

#include "client/session.h"

/* Text goes to standard error; JSON and SARIF to standard output. */
void present_diagnostics(const Session *session, const Diagnostics *diagnostics);
