/* mir.h: the machine IR, a function in one target's instructions but in no target's terms.
 *
 * Selection fills it in SSA form, with the blocks of the IR under their own numbers. The target gives meaning to an
 * instruction's opcode and fields; shared code reads only its operands and what it clobbers. Allocation then gives each
 * operand a register, and each block a list of steps: its instructions, with the moves that are needed between them.
 *
 * Index 0 is "none" for values, blocks, loops, slots and constants. Everything lives in the function's arena. */
#pragma once

#include "core/backend/target.h"

typedef uint32_t MirValue;

enum {
    MIR_DEFINE = 1 << 0, /* written; any other operand is read */
    MIR_FIXED = 1 << 1,  /* `reg` is prescribed */
    MIR_TIED = 1 << 2,   /* a definition that overwrites the register of the next operand */
    MIR_SWAPS = 1 << 3,  /* with MIR_TIED: the next two operands may change places */
    MIR_EARLY = 1 << 4,  /* a definition that is written before all operands are read, or a temporary */
    MIR_LATE = 1 << 5,   /* still read after the clobbered and defined registers are written */
    MIR_MEMORY = 1 << 6, /* may be read from its spill slot, which NO_REGISTER then says */
    MIR_RESTRICTED = 1 << 7,
    MIR_LAST = 1 << 8 /* set by the allocator: the value is dead afterwards */
};

typedef struct {
    MirValue value;
    uint16_t flags;
    Register reg;
} MirOperand;

/* Opcodes that all targets share. Each block ends in one that passes control on. */
enum {
    MIR_COPY,        /* a tied definition and its source; it needs no code of its own */
    MIR_RECEIVE,     /* opens the function, and defines the parameters that come in registers */
    MIR_JUMP,        /* to the block's only successor */
    MIR_RETURN,      /* reads the results; `immediate` bytes of arguments are the callee's to pop */
    MIR_DEAD_END,    /* never reached */
    MIR_CALL,        /* to `symbol`, or else to the last operand; the callee pops `immediate` bytes */
    MIR_JOIN_HALVES, /* a tied definition, with the third operand in its upper half: see REGISTER_UPPER_HALF */
    MIR_UPPER_HALF,  /* defines the first operand as the upper half of the second */
    MIR_TARGET_FIRST
};

typedef struct {
    uint16_t opcode;
    uint16_t operand_count;
    uint32_t first_operand;
    RegisterSet clobbers;
    IrPosition position;

    /* The rest is the target's own. */
    uint32_t code; /* the bits that the encoding starts from */
    uint8_t size;  /* in bytes */
    uint8_t variant;
    uint8_t form;
    uint8_t scale;
    uint32_t slot;
    int32_t displacement;
    union {
        int64_t immediate;
        const void *data;
    };
    Name symbol;
} MirInstruction;

typedef enum { CONSTANT_NUMBER, CONSTANT_SYMBOL, CONSTANT_SLOT } MirConstantKind;

/* A value that no instruction defines. It is made anew wherever it is needed, and never spilled. */
typedef struct {
    uint8_t kind; /* MirConstantKind */
    uint8_t size;
    uint32_t slot;
    int64_t number; /* the bits, or an offset from the symbol or slot */
    Name symbol;
} MirConstant;

typedef struct {
    uint8_t register_class;
    uint32_t constant;
    MirValue variable; /* values that phis join and that never overlap share one; it is named by one of them */
    uint32_t slot;     /* of a variable that was spilled */
} MirValueFacts;

typedef enum {
    AREA_LOCAL,
    AREA_INCOMING, /* `offset` counts from the top of the frame */
    AREA_OUTGOING  /* `offset` counts from the stack pointer */
} MirArea;

typedef struct {
    uint64_t size;
    uint32_t alignment;
    uint8_t area;   /* MirArea */
    int32_t offset; /* the frame layout sets it for local slots, from the top of the frame */
    uint32_t watch; /* that of the IrSlot */
} MirSlot;

typedef enum {
    STEP_INSTRUCTION, /* number `index` */
    STEP_MOVE,        /* between registers of one class */
    STEP_STORE,       /* to the slot of variable `index` */
    STEP_LOAD,        /* from it */
    STEP_CONSTANT,    /* makes value `index` */
    /* Only inside the allocator, which keeps one of these kinds for each variable. */
    STEP_STORE_ON_EVICTION,
    STEP_STORE_ON_DEFINITION
} MirStepKind;

typedef struct {
    uint8_t kind; /* MirStepKind */
    Register to, from;
    uint32_t index;
} MirStep;

typedef struct {
    uint32_t from, to;
    uint32_t first_argument; /* in `lists`, one for each phi of `to` */
    float frequency;
} MirEdge;

typedef struct {
    uint32_t first, end;               /* instructions */
    uint32_t first_step, end_step;     /* after allocation */
    uint32_t first_edge, edge_count;   /* to its successors, in the order of the IR */
    uint32_t first_entry, entry_count; /* in `lists`: the edges that lead here, before allocation */
    uint32_t first_phi, phi_count;     /* in `lists`: the values that its phis define */
    uint32_t landing;
    uint32_t loop;   /* the innermost one */
    float frequency; /* a guess at its runs for each call of the function */
    bool is_cold;
    bool is_landing;
} MirBlock;

/* A run of blocks that are not cold. */
typedef struct {
    uint32_t header, last;
    uint32_t parent;
    bool has_inner_loop;
} MirLoop;

typedef struct {
    Arena *arena;
    const Target *target;
    VECTOR(MirInstruction) instructions;
    VECTOR(MirOperand) operands;
    VECTOR(MirValueFacts) values;
    VECTOR(MirConstant) constants;
    VECTOR(MirSlot) slots;
    VECTOR(MirBlock) blocks; /* the allocator appends those that hold the moves of an edge */
    VECTOR(MirEdge) edges;
    VECTOR(MirLoop) loops;
    VECTOR(uint32_t) lists;
    VECTOR(MirStep) steps;
    uint32_t source_block_count; /* the blocks below this come from the IR */
    uint32_t outgoing_bytes;     /* of arguments on the stack */
    RegisterSet written;         /* after allocation */
    RegisterSet also_kept;       /* see convention.h. The encoder keeps each in 16 bytes of `keeping_slot` */
    uint32_t keeping_slot;
    bool makes_calls;
    bool has_landings;
    bool needs_frame_pointer;
    bool is_naked;
} MirFunction;

static inline MirOperand *mir_operands(const MirFunction *function, const MirInstruction *instruction)
{
    return function->operands.items + instruction->first_operand;
}

static inline MirBlock *mir_block(const MirFunction *function, uint32_t block)
{
    return &function->blocks.items[block];
}

static inline MirEdge *mir_successor(const MirFunction *function, const MirBlock *block, uint32_t number)
{
    return &function->edges.items[block->first_edge + number];
}

static inline MirEdge *mir_entry(const MirFunction *function, const MirBlock *block, uint32_t number)
{
    return &function->edges.items[function->lists.items[block->first_entry + number]];
}

static inline MirValue mir_phi(const MirFunction *function, const MirBlock *block, uint32_t number)
{
    return function->lists.items[block->first_phi + number];
}

static inline MirValue mir_phi_argument(const MirFunction *function, const MirEdge *edge, uint32_t number)
{
    return function->lists.items[edge->first_argument + number];
}

static inline bool mir_is_constant(const MirFunction *function, MirValue value)
{
    return function->values.items[value].constant != 0;
}

static inline uint32_t mir_spill_slot(const MirFunction *function, MirValue value)
{
    return function->values.items[function->values.items[value].variable].slot;
}

static inline MirValue mir_new_value(MirFunction *function, RegisterClass register_class)
{
    MirValue value = function->values.count;
    VECTOR_PUSH(function->arena, &function->values,
                (MirValueFacts){ .register_class = register_class, .variable = value });
    return value;
}

static inline uint32_t mir_new_slot(MirFunction *function, MirSlot slot)
{
    VECTOR_PUSH(function->arena, &function->slots, slot);
    return function->slots.count - 1;
}

/* Copies the blocks and edges of `source`, finds the loops and guesses the frequencies. */
void mir_build_flow(MirFunction *function, const IrFunction *source);
