/* code.h: the bytes of one routine while it is being written, with labels, branches that take the shortest form that
 * reaches, relocations, literals and unwind rows. Compiled routines, stubs and inline assembler all use it.
 *
 * Offsets in `bytes` are provisional until `code_finish`. Everything lives in `bytes.arena`, except what is finished.
 */
#pragma once

#include "core/backend/target.h"
#include "core/backend/unwind.h"
#include "core/base/buffer.h"
#include "core/base/table.h"
#include "core/link/debug/record.h"

typedef uint32_t Label; /* 0 is "none" */

/* A branch or an alignment. It holds one byte of `bytes` until its size is known. */
typedef struct {
    uint32_t offset;
    uint32_t code; /* of a branch, as the target pleases; else the alignment */
    Label label;
    Label loop_end; /* of an alignment that only keeps a loop from crossing a boundary */
    uint32_t size;
    uint32_t final_offset;
} CodeGap;

typedef struct {
    uint32_t offset;
    uint32_t gaps_before;
} CodeLabel;

typedef struct {
    Relocation relocation;
    Label label; /* if there is one, it stands in for the symbol */
} CodeRelocation;

typedef struct {
    uint32_t offset;
    UnwindAction action;
    uint32_t operands[2]; /* a landing is a label */
} CodeUnwindRow;

typedef struct {
    Name name;
    RelocationKind kind; /* an address, or a distance from the table's start */
    const Label *labels;
    uint32_t count;
} CodeJumpTable;

typedef struct {
    Name name;
    Label label;
} CodeExport;

typedef struct {
    const Target *target;
    Name name;
    bool position_independent; /* it may hold no absolute address */
    Buffer bytes;
    uint32_t alignment;
    VECTOR(CodeGap) gaps;
    VECTOR(CodeLabel) labels;
    VECTOR(CodeRelocation) relocations;
    VECTOR(CodeUnwindRow) rows; /* without any, unwinding stops at this routine */
    uint32_t saved_words, body_depth, unwind_flags;
    DebugMap *map; /* or NULL. Until `code_finish`, the offsets of its lines are labels */
    VECTOR(CodeJumpTable) jump_tables;
    VECTOR(CodeExport) exports;
    AtomList literals;
    Table literal_names;
    VECTOR(Relocation) pool; /* a word without a symbol is its addend */
    Table pool_offsets;
} Code;

Code code_start(Arena *arena, const Target *target, Name name);

Label code_new_label(Code *code);
void code_bind_label(Code *code, Label label);
/* The target's `encode_branch` will get `branch`. */
void code_branch(Code *code, uint32_t branch, Label label);
/* Pads with instructions that do nothing. */
void code_align(Code *code, uint32_t alignment);
/* The same, but only if the code from here to `end` would then span fewer blocks of that size. */
void code_align_loop(Code *code, uint32_t alignment, Label end);
/* The row holds from the next byte on. */
void code_unwind(Code *code, UnwindAction action, uint32_t first, uint32_t second);

/* Notes in the map, if there is one, where the next bytes come from. */
void code_position(Code *code, IrPosition position);

/* For the bytes that are written next. */
static inline void code_relocate(Code *code, uint32_t kind, Name symbol, Label label, int64_t addend)
{
    VECTOR_PUSH(code->bytes.arena, &code->relocations,
                (CodeRelocation){ { symbol, addend, (uint32_t)code->bytes.length, kind }, label });
}

/* Gives a label a name by which the linker knows it. */
static inline void code_export(Code *code, Name name, Label label)
{
    VECTOR_PUSH(code->bytes.arena, &code->exports, (CodeExport){ name, label });
}

/* These return the name of a constant atom that `code_finish` will add. A literal is aligned to its size, rounded up.
 */
Name code_literal(Code *code, const void *data, uint32_t size);
Name code_address_literal(Code *code, Name symbol);
Name code_jump_table(Code *code, RelocationKind kind, const Label *labels, uint32_t count);

/* For a CPU that loads its constants from just before the code: returns the offset of a word in the routine's pool, a
 * code atom that precedes it. */
uint32_t code_pool_word(Code *code, Name symbol, int64_t number);

static inline Name code_pool_name(const Code *code)
{
    return name_derive(code->name, "pool");
}

/* Appends any pool, the routine's atom and then its constants, all in `output`. Returns the routine's index. */
uint32_t code_finish(Code *code, Arena *output, AtomList *atoms);
