/* name_queries.h: what `{$if}` learns of the declarations that precede it. */
#pragma once

#include "core/pascal/parser.h"

/* A NameOracle whose context is the Parser. */
NameOracle answer_name_query;
