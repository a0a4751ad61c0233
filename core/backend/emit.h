/* emit.h: walks the allocated function in its final order, and has the target's encoder write each step. */
#pragma once

#include "core/backend/code.h"
#include "core/backend/frame.h"
#include "core/backend/layout.h"

typedef struct {
    const MirFunction *function;
    Code *code;
    Frame frame; /* as it is at the current place */
    Layout layout;
    Label first_label;    /* that of place 0; the others follow */
    uint32_t place_shift; /* from a successor to its place */
    const MirBlock *block;
    uint32_t next_place; /* in memory, or none */
    uint32_t step;
} Emitter;

struct Encoder {
    uint8_t code_alignment; /* of a routine */
    uint8_t loop_alignment; /* the size of the blocks in which the CPU fetches, if loops gain from it; or 0 */
    uint32_t jump;          /* the code of the unconditional branch */

    /* A distance counts from the branch's own start. `size` is at least what `branch_size` gave for it, and
     * `bytes` is aligned as the branch will be. */
    uint32_t (*branch_size)(uint32_t branch, int64_t distance);
    void (*encode_branch)(char *bytes, uint32_t size, uint32_t branch, int64_t distance);
    void (*pad)(char *bytes, uint32_t size);

    /* Builds the frame from `frame_at_entry`, with its unwind rows up to UNWIND_BODY. MIR_RETURN takes it down, and
     * ends with such a row. */
    void (*prologue)(Emitter *emitter);
    /* For all but MIR_COPY, MIR_RECEIVE and MIR_JUMP. */
    void (*instruction)(Emitter *emitter, const MirInstruction *instruction);
    /* These may come between any two instructions, so they keep the condition flags where those are needed. */
    void (*move)(Emitter *emitter, Register to, Register from);
    void (*store)(Emitter *emitter, uint32_t slot, Register from);
    void (*load)(Emitter *emitter, Register to, uint32_t slot);
    void (*constant)(Emitter *emitter, Register to, const MirConstant *constant);
};

void emit_function(MirFunction *function, Code *code);

/* For encoders. */

Label emit_successor_label(const Emitter *emitter, uint32_t number);
bool emit_falls_to_successor(const Emitter *emitter, uint32_t number);
/* Jumps to a successor of the current block, unless it comes next. */
void emit_jump(Emitter *emitter, uint32_t number);
/* Ends a block with two successors. `branch` is taken for the first of them, and `opposite` for the second. */
void emit_conditional_branch(Emitter *emitter, uint32_t branch, uint32_t opposite);
/* Returns the name of a table of the current block's successors. */
Name emit_jump_table(Emitter *emitter, const IrJumpTable *table, RelocationKind kind);
/* The instruction that the current step prepares for; NULL on an edge. */
const MirInstruction *emit_next_instruction(const Emitter *emitter);
