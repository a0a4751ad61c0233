/* processor.h: a load/store CPU, as a table of facts and primitives.
 *
 * This folder selects instructions, builds frames and writes stubs for every such CPU. A target supplies the
 * primitives, each of which writes one or a few instructions. No condition flag lives from one primitive to the next.
 * A primitive takes any immediate and any offset: what does not fit goes through a scratch register that the target
 * keeps out of `allocatable`. A `size` is 4 or 8 bytes. */
#pragma once

#include "core/backend/emit.h"
#include "core/backend/select.h"

typedef struct {
    Register reg;  /* NO_REGISTER for an immediate */
    uint8_t shift; /* the register is shifted left by this, only if the CPU `has_shifted_operands` */
    int64_t immediate;
} RiscOperand;

typedef struct {
    Register base;
    Register index; /* NO_REGISTER, unless `takes_index` allowed it; then there is no offset */
    uint8_t scale;
    int64_t offset;
} RiscAddress;

typedef struct {
    IrOperation comparison; /* of integers or of floats */
    bool is_negated;        /* only of floats, whose opposite also holds for a NaN */
    uint8_t size;
    Register left;
    RiscOperand right;
} RiscCondition;

enum { RISC_SYSTEM_ARGUMENTS = 6, RISC_TEMPORARIES = 2 };

typedef struct {
    Register number, arguments[RISC_SYSTEM_ARGUMENTS], result;
    uint32_t signal_return, clone; /* the numbers of these calls */
    /* Where a ucontext holds the program counter, and integer register 0; the others follow that by their numbers. */
    uint16_t saved_program_counter, saved_registers;
} RiscSystem;

typedef struct RiscProcessor {
    Register stack_pointer;
    Register arguments[5];                  /* the first ones of a call; NO_REGISTER for one on the stack */
    Register temporaries[RISC_TEMPORARIES]; /* for stubs: caller-saved, and no argument but that the second may be the
                                               fourth */
    bool has_shifted_operands;              /* in ADD, SUBTRACT, AND, OR and XOR */
    bool masks_shift_counts;                /* to the width of the operation */
    RiscSystem system;

    /* Whether the operation, or the comparison, has a form with this immediate. */
    bool (*takes_immediate)(IrOperation operation, uint8_t size, int64_t immediate);
    /* NULL if the CPU has no indexed addresses. */
    bool (*takes_index)(IrType type, uint8_t scale);

    /* Any operation of the shapes INTEGER, SHIFT and FLOAT that legalising leaves, but ROTATE_LEFT. */
    void (*compute)(Code *code, IrOperation operation, uint8_t size, Register to, Register left, RiscOperand right);
    /* An extension fills the whole register. `spare` is a float register, if one side is a float and the other not. */
    void (*convert)(Code *code, IrOperation operation, IrType to_type, IrType from_type, Register to, Register from,
                    Register spare);
    /* A load fills the whole register too. */
    void (*load)(Code *code, IrType type, bool is_signed, Register to, RiscAddress address);
    void (*store)(Code *code, IrType type, Register from, RiscAddress address);
    /* Optional: loads or stores two registers of one class at once, `low` at the address. False if it cannot. */
    bool (*transfer_pair)(Code *code, bool is_load, Register low, Register high, RiscAddress address);
    void (*move)(Code *code, Register to, Register from);
    /* A number, a float's bits, or a symbol's address. */
    void (*constant)(Code *code, Register to, const MirConstant *constant);

    void (*branch)(Code *code, RiscCondition condition, Label label);
    void (*set)(Code *code, Register to, RiscCondition condition);
    /* Optional, else a branch does it. `to` may be any of the others. */
    void (*choose)(Code *code, Register to, RiscCondition condition, Register if_true, Register if_false);
    /* To `symbol`, or without one to the address in `reg`. */
    void (*call)(Code *code, Name symbol, Register reg);
    void (*jump)(Code *code, Register reg);
    void (*trap)(Code *code);

    /* An atomic operation: `registers` are the result, a temporary, and the operands; the first two differ from all.
     * FENCE, SYSTEM_CALL: none. THREAD_POINTER, GET_FLOAT_CONTROL: the result. SET_FLOAT_CONTROL: the operand. */
    void (*special)(Code *code, IrOperation operation, IrType type, const Register *registers);
    /* The body of the stub that makes its argument the thread pointer. */
    void (*set_thread_pointer)(Code *code);
    /* Only on a board: the body of the stub that returns the count of the CPU's cycles. */
    void (*read_cycle_count)(Code *code);
} RiscProcessor;

/* A word in which a board keeps its thread pointer. The register belongs to any C code that it is linked with. */
#define RISC_THREAD_CELL "pxx_thread_cell"

static inline RiscOperand risc_register(Register reg)
{
    return (RiscOperand){ .reg = reg };
}

static inline RiscOperand risc_immediate(int64_t immediate)
{
    return (RiscOperand){ .reg = NO_REGISTER, .immediate = immediate };
}

static inline RiscAddress risc_memory(Register base, int64_t offset)
{
    return (RiscAddress){ .base = base, .index = NO_REGISTER, .offset = offset };
}

static inline const RiscProcessor *risc_processor(const Target *target)
{
    return target->family;
}

/* A target fills its Selection and Encoder with these, and points `family` at its RiscProcessor. */
void risc_select(Selector *selector, IrValue value);
IrValue risc_same_register(const Selector *selector, IrValue value);
MirAddress risc_address(Selector *selector, IrValue base, int64_t offset);
void risc_load(Selector *selector, IrType type, MirValue result, MirAddress address);
void risc_store(Selector *selector, IrType type, MirValue value, MirAddress address);
void risc_load_value(Selector *selector, IrValue result, MirAddress address);
void risc_store_value(Selector *selector, IrValue value, MirAddress address);
void risc_copy(Selector *selector, MirAddress to, MirAddress from, uint64_t size);
MirValue risc_extend(Selector *selector, IrValue value, IrType type, bool is_signed);

void risc_encode_prologue(Emitter *emitter);
void risc_encode_instruction(Emitter *emitter, const MirInstruction *instruction);
void risc_encode_move(Emitter *emitter, Register to, Register from);
void risc_encode_spill(Emitter *emitter, uint32_t slot, Register from);
void risc_encode_reload(Emitter *emitter, Register to, uint32_t slot);
void risc_encode_constant(Emitter *emitter, Register to, const MirConstant *constant);

void risc_add_thread_cell(const Target *target, Arena *arena, AtomList *atoms);
void risc_add_stubs(const Target *target, Arena *arena, AtomList *atoms);

/* What the selector needs the optimiser to rewrite, whatever else the CPU lacks. RISC_MISSING goes in `missing`. */
#define RISC_CAPABILITIES .lacks_narrow_operations = true, .lacks_division_trap = true
#define RISC_MISSING \
    [IR_ADD_OVERFLOWS] = IR_ALL_TYPES, [IR_ADD_OVERFLOWS_UNSIGNED] = IR_ALL_TYPES, \
    [IR_SUBTRACT_OVERFLOWS] = IR_ALL_TYPES, [IR_MULTIPLY_OVERFLOWS] = IR_ALL_TYPES, \
    [IR_MULTIPLY_OVERFLOWS_UNSIGNED] = IR_ALL_TYPES

#define RISC_SELECTION_HOOKS \
    .same_register = risc_same_register, .address = risc_address, .load = risc_load, .store = risc_store, \
    .load_value = risc_load_value, .store_value = risc_store_value, .copy = risc_copy, .extend = risc_extend

#define RISC_ENCODER_HOOKS \
    .move = risc_encode_move, .store = risc_encode_spill, .load = risc_encode_reload, .constant = risc_encode_constant
