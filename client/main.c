/* pxx: the Pascal compiler's command line. */
#include "client/deliver.h"
#include "client/local.h"
#include "host/installation.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int count;
    char **arguments;
    Arena arena;
    Invocation invocation;
    Session session;
    BuildResult *result;
    bool succeeded;
} Program;

static void run(void *context)
{
    Program *program = context;
    Invocation *invocation = &program->invocation;
    if (!invocation_parse(invocation, &program->arena, program->count, program->arguments)) {
        complain("%s", invocation->options.error.data);
        return;
    }
    session_open(&program->session, invocation);
    program->result = local_build(&program->session, NULL);
    program->succeeded = deliver(&program->session, program->result);
    session_keep(&program->session, &program->result->entries);
    session_close(&program->session);
}

int main(int count, char **arguments)
{
    /* Its memory is left to the system, which takes it back faster than we could. */
    static Program program;
    program = (Program){ .count = count - 1, .arguments = arguments + 1 };
    Failure failure;
    if (!installation_start())
        complain("cannot start libsodium");
    else if (!run_protected(run, &program, &failure))
        complain("%s", failure.message);
    return program.succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
