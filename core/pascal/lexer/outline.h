/* outline.h: tokens as bytes, to store a unit's outline and to digest its parts. */
#pragma once

#include "core/base/buffer.h"
#include "core/pascal/lexer/token.h"

typedef enum {
    POSITIONS_NONE,     /* for the digest of declarations */
    POSITIONS_RELATIVE, /* lines count from the first token: for the digest of a body */
    POSITIONS_ABSOLUTE
} PositionCoding;

/* Appends the tokens of `spans`, which all lie in one list, with their directive states and, unless positions are
 * left out, their files. Equal tokens give equal bytes, wherever they stand in their list. */
void outline_write(Buffer *buffer, const TokenSpan *spans, uint32_t span_count, PositionCoding positions);

/* Reads what one call wrote with POSITIONS_ABSOLUTE, and ends the list with TOKEN_END_OF_INPUT.
 * The tokens borrow the reader's bytes. Returns NULL if these are damaged. */
TokenList *outline_read(Arena *arena, Reader *reader);
