/* remote.h: a build on a pxxd.
 *
 * The client sends its answers to the questions that this project's last build asked. The daemon replies with the
 * result, or with further questions and the digests whose contents it lacks, and the client sends again. */
#pragma once

#include "client/progress.h"
#include "client/session.h"

typedef enum {
    REMOTE_BUILT,       /* there is a result, if perhaps a refusal */
    REMOTE_UNAVAILABLE, /* a local build may stand in */
    REMOTE_DENIED       /* it may not: the token, the certificate, the version or the request is wrong */
} RemoteOutcome;

typedef struct {
    RemoteOutcome outcome;
    BuildResult *result; /* its entries are for the local cache */
    String problem;
} RemoteBuild;

RemoteBuild remote_build(Session *session, Progress *progress);
