/* assembler.h: an `asm` block. Its text is assembled when its body is lowered, since only then is it known which
 * parameters are in registers. So the block keeps the means to look up its names and to report its errors. */
#pragma once

#include "core/backend/assembler.h"
#include "core/pascal/parser.h"

/* A label of the routine, as a block names it. */
typedef struct {
    const Label *label;
    bool is_placed_here;
} AssemblerLabel;

typedef struct AssemblerBlock {
    String text;
    bool is_intel;
    bool is_whole_routine;
    Position position;
    VECTOR(AssemblerLabel) labels;
    Parser parser; /* as it stood at the block */
} AssemblerBlock;

/* Looks up a name in the block or, given `holder`, what follows it and a dot. Returns NULL if there is none. */
const Symbol *assembler_lookup(const AssemblerBlock *block, const Symbol *holder, String name);
/* `offset` is in the text. */
void assembler_report(AssemblerBlock *block, size_t offset, AssemblerFault fault, const char *message);
