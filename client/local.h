/* local.h: a build in this process. */
#pragma once

#include "client/session.h"

/* Builds again if a source changes meanwhile. */
BuildResult *local_build(Session *session, BuildObserver *observer);
/* Only finds what a build would read, through the session's present view. */
BuildResult *local_survey(Session *session);
