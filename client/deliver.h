/* deliver.h: what follows a build, wherever it ran: messages, output files and reports. */
#pragma once

#include "client/session.h"

/* Returns whether all went well. */
bool deliver(const Session *session, const BuildResult *result);
