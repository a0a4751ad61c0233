/* spelling.h: reporting an unknown name, with the visible one that it most resembles. */
#pragma once

#include "core/pascal/parser.h"

void report_unknown_identifier(Parser *parser, const Token *name);
void report_unknown_member(Parser *parser, const Type *type, const Token *name);
