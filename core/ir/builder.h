/* builder.h: how a front end writes a function.
 *
 * Instructions go to the end of the current block. Blocks are made and filled in any order and are never sealed.
 * After an instruction that ends a block, code may follow: it is unreachable, and is dropped.
 * Constants are folded on the way, so a result may be an earlier value or a constant: ask `ir_is_integer`.
 *
 * A value may be used wherever its instruction is sure to have run, in landings and beyond them too. Anything that is
 * assigned more than once is a variable or a slot. Slots cost little more: the optimiser splits and promotes those
 * whose address does not escape. */
#pragma once

#include "core/ir/ir.h"

typedef uint32_t IrVariable; /* 0 is "none" */
typedef struct IrBuilderState IrBuilderState;

typedef struct {
    IrFunction *function;
    IrBlockId block;     /* the current one; none after an instruction that ends a block */
    IrPosition position; /* given to each new instruction: set it freely */
    IrValue after;       /* the instruction that the next one follows; none at the start of the block */
    IrBuilderState *state;
} IrBuilder;

/* Starts in the entry block. The builder and the function live in `arena`. */
IrBuilder *ir_builder_start(Arena *arena, const Machine *machine, Name name, const IrSignature *signature);
/* Returns the function in SSA form, for the optimiser: its edges are tidy, but not its instructions.
 * A block that was not ended is taken to end in IR_UNREACHABLE. */
IrFunction *ir_builder_finish(IrBuilder *builder);

/* Blocks */

IrBlockId ir_new_block(IrBuilder *builder);
/* For a path that is rarely taken. A block that calls a no-return function is found cold without this. */
IrBlockId ir_new_cold_block(IrBuilder *builder);
/* A block that is entered by exceptions only, never by a jump. */
IrBlockId ir_new_landing(IrBuilder *builder);
/* Makes `block` current; if the current block is still open, it jumps there first. A block is started once. */
void ir_start_block(IrBuilder *builder, IrBlockId block);
/* Sends the exceptions of all code that is written from now on to `landing`, or with 0 to the caller.
 * Returns the previous landing. */
IrBlockId ir_set_landing(IrBuilder *builder, IrBlockId landing);
/* Leaves the current block open and returns it, so that code can be added to it later: a prologue that clears
 * temporaries which are not known yet, for example. There is then no current block. */
IrBlockId ir_suspend_block(IrBuilder *builder);
/* Makes a suspended block current again, with the landing that it had. There must be no current block. */
void ir_resume_block(IrBuilder *builder, IrBlockId block);

void ir_jump(IrBuilder *builder, IrBlockId target);
void ir_branch(IrBuilder *builder, IrValue condition, IrBlockId if_not_zero, IrBlockId if_zero);

typedef struct {
    int64_t low, high; /* inclusive, and within the value's type */
    IrBlockId target;
} IrSwitchCase;

/* The cases are disjoint and in any order. */
void ir_switch(IrBuilder *builder, IrValue value, bool is_signed, const IrSwitchCase *cases, uint32_t count,
               IrBlockId otherwise);
/* `value` is 0 if the signature has no result. */
void ir_return(IrBuilder *builder, IrValue value);
void ir_unreachable(IrBuilder *builder);

/* Variables. One that was never set reads as zero. */

IrVariable ir_new_variable(IrBuilder *builder, IrType type);
IrValue ir_get(IrBuilder *builder, IrVariable variable);
void ir_set(IrBuilder *builder, IrVariable variable, IrValue value);

/* Values that are valid everywhere, and need no current block. */

/* `value` is truncated to the type. */
IrValue ir_integer(IrBuilder *builder, IrType type, int64_t value);
IrValue ir_word(IrBuilder *builder, int64_t value);
/* `value` is rounded to the type. */
IrValue ir_float(IrBuilder *builder, IrType type, long double value);
/* From the bytes that the value has in memory. */
IrValue ir_float_from_bytes(IrBuilder *builder, IrType type, const void *bytes);
IrValue ir_zero(IrBuilder *builder, IrType type);
IrValue ir_symbol(IrBuilder *builder, Name symbol);
/* Returns the address of a new stack slot. */
IrValue ir_new_slot(IrBuilder *builder, uint64_t size, uint32_t alignment);
/* Enlarges a slot, for a frame record that gains fields while the body is written. */
void ir_grow_slot(IrBuilder *builder, IrValue slot, uint64_t size, uint32_t alignment);
IrValue ir_parameter(IrBuilder *builder, uint32_t index);

/* Computing */

IrValue ir_thread_symbol(IrBuilder *builder, Name symbol);
/* For the shapes INTEGER and FLOAT. */
IrValue ir_unary(IrBuilder *builder, IrOperation operation, IrValue a);
/* For those, for shifts, and for comparisons and other tests. */
IrValue ir_binary(IrBuilder *builder, IrOperation operation, IrValue a, IrValue b);
/* The same, where b is a constant of a's type. */
IrValue ir_binary_integer(IrBuilder *builder, IrOperation operation, IrValue a, int64_t b);
/* For the shape CONVERSION. Converting to the value's own type gives the value. */
IrValue ir_convert(IrBuilder *builder, IrOperation operation, IrType type, IrValue a);
/* Truncates or extends an integer, or does nothing. */
IrValue ir_resize(IrBuilder *builder, IrType type, IrValue a, bool is_signed);
/* Converts an integer of any width. */
IrValue ir_integer_to_float(IrBuilder *builder, IrType type, IrValue a, bool is_signed);
IrValue ir_select(IrBuilder *builder, IrValue condition, IrValue if_not_zero, IrValue if_zero);
/* Any operation that needs nothing but operands: intrinsics, atomics, IR_SYSTEM_CALL, IR_STACK_ALLOCATE and so on.
 * `type` is the result's. */
IrValue ir_operate(IrBuilder *builder, IrOperation operation, IrType type, const IrValue *operands, uint32_t count);

/* Memory */

typedef struct {
    IrValue base;
    int64_t offset;
    uint32_t alignment; /* of base + offset; 0 promises the natural one of a load's or store's type */
    uint8_t flags;      /* IR_VOLATILE, IR_CANNOT_FAULT, IR_IMMUTABLE and a region */
} IrAddress;

/* Returns base + offset. */
IrValue ir_address_value(IrBuilder *builder, IrAddress address);
IrValue ir_load(IrBuilder *builder, IrType type, IrAddress address);
void ir_store(IrBuilder *builder, IrAddress address, IrValue value);
/* The blocks are the same or do not overlap. An alignment of 0 means 1. */
void ir_copy(IrBuilder *builder, IrAddress to, IrAddress from, uint64_t size);
void ir_clear(IrBuilder *builder, IrAddress to, uint64_t size);

/* Calls */

/* `callee` is any address; an `ir_symbol` makes the call direct. There is one argument for each of the signature's
 * parameters. `flags` is 0, IR_ALWAYS_INLINE or IR_NEVER_INLINE. A no-return call ends the block. */
IrValue ir_call(IrBuilder *builder, const IrSignature *signature, IrValue callee, const IrValue *arguments,
                uint8_t flags);
/* `slots` are the addresses of the slots that the code refers to. */
void ir_machine_code(IrBuilder *builder, const IrMachineCode *code, const IrValue *slots, uint32_t count);
