/* usage.h: warnings about how a body uses its variables, and about code that cannot run.
 *
 * As in FPC, the statements are read in source order without regard to their jumps: a variable seems uninitialised if
 * no statement before its first read could have set it. A global is followed only if a program's main block alone
 * names it, since bodies are parsed in any order. */
#pragma once

#include "core/pascal/parser.h"

/* Call it at the end of `parser->body`, after its nested routines. */
void warn_of_usage(Parser *parser);
