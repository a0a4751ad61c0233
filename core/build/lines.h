/* lines.h: files of settings as editors save them: with a byte order mark, any line ends, or a final Ctrl-Z. */
#pragma once

#include "core/base/text.h"

/* Drops the marks. Returns false for UTF-16, or anything else that is not text. */
bool lines_open(Bytes *text);
/* Takes the next line, without the space around it. */
String lines_take(Bytes *text);

/* Follows the name of a file that `lines_open` refused. */
#define LINES_PROBLEM "is in UTF-16, or is not text; save it as UTF-8"
