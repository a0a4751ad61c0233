/* ir.h: the intermediate representation, a function in SSA form held in flat arrays.
 *
 * A value is the index of the instruction that makes it. Index 0 is "none", for values and for blocks.
 *
 * A function that the optimiser hands out is TIDY:
 *   - Every block is reachable, and every instruction is needed.
 *   - Blocks are numbered in the order in which to lay them out: a block comes after its dominator, and cold blocks
 *     come last. The entry block has no predecessor. No block lists a successor twice; an edge may be critical.
 *   - Constants, symbols and slot addresses (IR_FLOATS) come first, in no block. Then come the instructions of each
 *     block, contiguous and in order: parameters or phis, the rest, and one that ends the block.
 *
 * Exceptions. A block may name a landing, where execution continues if one of its instructions raises. A landing has
 * no predecessors and is a second entry to the function: nothing reaches it but the contents of memory, and only
 * floating values are live into it. So register allocation need not know of exceptions, provided that it keeps
 * stores in order with whatever may raise. The builder passes variables and values to landings through slots.
 *
 * Ownership: a function lives in its arena. Threads: any number of readers, or one writer. */
#pragma once

#include "core/base/machine.h"
#include "core/base/name.h"
#include "core/base/vector.h"
#include "core/ir/operations.h"
#include "core/ir/signature.h"

typedef uint32_t IrValue;
typedef uint32_t IrBlockId;
/* A place in the source, relative to the start of the routine. The front end chooses the encoding; 0 is "none". */
typedef uint32_t IrPosition;

enum { IR_ENTRY = 1 };

/* A run of values or blocks in the function's `pool`. */
typedef struct {
    uint32_t first, count;
} IrList;

typedef struct {
    int64_t low, high; /* inclusive */
    uint32_t successor;
} IrCase;

typedef struct {
    bool is_signed;
    uint32_t count;
    IrCase items[]; /* ascending and disjoint; bounds are extended from the operand's type as `is_signed` says */
} IrCases;

typedef struct {
    uint32_t count;
    uint32_t entries[];
} IrJumpTable;

/* Assembled instructions, defined by the back end. They may change any register and any memory. */
typedef struct IrMachineCode IrMachineCode;

enum {
    IR_VOLATILE = 1 << 0,      /* an access that is never removed, merged or moved */
    IR_ALWAYS_INLINE = 1 << 1, /* a call */
    IR_NEVER_INLINE = 1 << 2,
    IR_CANNOT_FAULT = 1 << 3, /* a load that may be dropped if unused, or run early */
    IR_IMMUTABLE = 1 << 4,    /* a load of memory that nothing changes while the address is valid, such as a VMT */
    IR_DROPPABLE = 1 << 5     /* a load that may be dropped if unused, because another access would fault first */
};

/* Also among an access's flags: a part of memory that it stays within. The front end gives the parts their meaning.
 * Accesses in different ones never overlap; 0 is "anywhere". */
enum { IR_FIRST_REGION = 1 << 6, IR_REGIONS = 3 * IR_FIRST_REGION };

typedef struct {
    uint8_t operation; /* IrOperation */
    uint8_t type;      /* IrType of the result */
    uint8_t flags;
    uint8_t alignment; /* of an access: a power of two that divides its addresses */
    IrBlockId block;
    IrValue next; /* in its block */
    IrPosition position;
    union {
        IrValue operands[3]; /* an operation with three has none of the fields below */
        struct {
            union {
                struct {
                    IrValue a, b; /* the first two operands */
                };
                IrList list;            /* for IR_LISTED operations */
                uint16_t sign_exponent; /* of an IR_F80 constant, whose significand is `bits` */
            };
            union {
                int64_t integer;
                uint64_t bits;
                int64_t offset; /* fits in 32 bits */
                uint64_t size;
                uint64_t index;
                Name symbol;
                const IrSignature *signature; /* of a call */
                const IrCases *cases;
                const IrJumpTable *table;
                const IrMachineCode *code;
            };
        };
    };
} IrInstruction;

typedef struct {
    IrValue first, end; /* its instructions; the one before `end` ends the block */
    IrValue last_inner; /* the instruction before that one, if any */
    IrList successors, predecessors;
    IrBlockId landing;
    IrBlockId dominator; /* the immediate one; none for the entry, for landings and where paths from them meet */
    IrBlockId origin;    /* see edit.h */
    uint16_t loop_depth; /* set by the optimiser */
    bool is_loop_header; /* likewise */
    bool is_landing;
    bool is_cold;
} IrBlock;

typedef struct {
    uint64_t size;
    uint32_t alignment;
    uint32_t watch; /* if not 0, a debugger reads the slot, and this is the front end's number for it */
} IrSlot;

typedef VECTOR(IrInstruction) IrInstructionList;

typedef struct {
    Arena *arena;
    const Machine *machine;
    Name name;
    const IrSignature *signature;
    IrType word;
    bool is_naked;         /* its machine code is all of it: no prologue and no epilogue */
    bool has_hidden_jumps; /* its machine code jumps between blocks, so it must not be optimised */
    bool never_inline;     /* the front end's wish; the optimiser knows what cannot be inlined */
    IrInstructionList instructions;
    VECTOR(IrBlock) blocks;
    VECTOR(IrSlot) slots;
    VECTOR(uint32_t) pool;
    VECTOR(uint8_t) variables; /* their IrTypes; empty in SSA form */
    IrInstructionList spare;   /* memory for the next tidy copy of the instructions */
    struct {
        IrValue *entries;
        uint32_t count, capacity;
    } floating; /* a hash set, which keeps floating values unique */
} IrFunction;

/* A view of values or blocks. It is valid until the function grows. */
typedef struct {
    uint32_t *items;
    uint32_t count;
} IrSpan;

static inline IrInstruction *ir_at(const IrFunction *function, IrValue value)
{
    return &function->instructions.items[value];
}

static inline IrBlock *ir_block(const IrFunction *function, IrBlockId block)
{
    return &function->blocks.items[block];
}

static inline IrType ir_type_of(const IrFunction *function, IrValue value)
{
    return (IrType)ir_at(function, value)->type;
}

static inline IrSpan ir_span(const IrFunction *function, IrList list)
{
    return (IrSpan){ function->pool.items + list.first, list.count };
}

/* A phi's operands are in the order of its block's predecessors. */
static inline IrSpan ir_operands(const IrFunction *function, const IrInstruction *instruction)
{
    const IrOperationFacts *facts = &ir_operations[instruction->operation];
    if (facts->properties & IR_LISTED)
        return ir_span(function, instruction->list);
    return (IrSpan){ (IrValue *)instruction->operands, facts->operand_count };
}

static inline IrSpan ir_successors(const IrFunction *function, IrBlockId block)
{
    return ir_span(function, ir_block(function, block)->successors);
}

static inline IrSpan ir_predecessors(const IrFunction *function, IrBlockId block)
{
    return ir_span(function, ir_block(function, block)->predecessors);
}

static inline IrInstruction *ir_terminator(const IrFunction *function, IrBlockId block)
{
    return ir_at(function, ir_block(function, block)->end - 1);
}

/* Tells whether `value` is an integer constant, and if so gives it, sign-extended. */
static inline bool ir_is_integer(const IrFunction *function, IrValue value, int64_t *integer)
{
    const IrInstruction *instruction = ir_at(function, value);
    *integer = instruction->integer;
    return instruction->operation == IR_CONSTANT && ir_type_is_integer((IrType)instruction->type);
}

static inline int64_t ir_sign_extend(IrType type, int64_t value)
{
    unsigned unused = 64 - ir_type_bits(type);
    return (int64_t)((uint64_t)value << unused) >> unused;
}

static inline uint64_t ir_zero_extend(IrType type, int64_t value)
{
    unsigned unused = 64 - ir_type_bits(type);
    return (uint64_t)value << unused >> unused;
}

/* The value of a floating constant. */
long double ir_float_value(const IrInstruction *constant);

/* Returns a copy that shares nothing with `function` but its machine, signatures and machine code. */
IrFunction *ir_function_copy(Arena *arena, const IrFunction *function);

/* A listing for people and for tests. */
String ir_print(Arena *arena, const IrFunction *function);

/* Checks a tidy function's structure, types and dominance. Returns the first fault, or an empty string. */
String ir_verify(Arena *arena, const IrFunction *function);
