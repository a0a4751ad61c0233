/* opcodes.h: x86 in the machine IR, the contract between the selector and the encoder.
 *
 * Most instructions carry their whole encoding in `code`, their operand size in `size` and the size of their immediate
 * in `variant`; the opcode only says which operands go where. An address takes the last operands: its base and then
 * its index, as `form` says. "r/m" is that address if there is one, and otherwise the last operand. */
#pragma once

#include "core/backend/emit.h"
#include "core/backend/select.h"
#include "core/backend/targets/x86/instruction.h"

enum {
    X86_REGISTER_AND_RM = MIR_TARGET_FIRST, /* the first operand is the register */
    X86_RM,
    X86_FIRST_AS_RM,
    X86_BARE,             /* `code` needs no operand; any are in fixed registers */
    X86_BYTES,            /* the `size` bytes of `immediate` are the instruction */
    X86_ADD,              /* first = second + third, or + `immediate`: an addition or an LEA, as the registers allow */
    X86_SET,              /* first = the condition `variant`, zero-extended; a float condition has a temporary */
    X86_MOVE_IF,          /* first, tied to the second, = the third if the condition `variant` holds */
    X86_BRANCH,           /* on the condition `variant` */
    X86_JUMP_TABLE,       /* by the last operand through `data`; with two temporaries if the table is relative */
    X86_ALLOCATE,         /* first = the address of as many new bytes of stack as the second says, a multiple of 16 */
    X86_LONG_SYSTEM_CALL, /* in 32-bit mode, with r/m as the sixth argument, since EBP may be the frame pointer */
    X86_MACHINE_CODE      /* `data` is an X86Block */
};

enum {
    FORM_ADDRESS = 1 << 0,
    FORM_BASE = 1 << 1,
    FORM_INDEX = 1 << 2,
    FORM_THREAD = 1 << 3,
    FORM_READS_FLAGS = 1 << 4,
    FORM_SYMBOL_IMMEDIATE = 1 << 5 /* `symbol` belongs to the immediate, not to the address */
};

typedef struct {
    const IrMachineCode *code;
    const uint32_t *slots;
} X86Block;

extern const Encoder x86_encoder;

/* Inline assembler. */
IrMachineCode *x86_assemble(const AssemblerRequest *request);
void x86_replay(Emitter *emitter, const X86Block *block);

/* The hooks that both modes share. */
void x86_select(Selector *selector, IrValue value);
IrValue x86_same_register(const Selector *selector, IrValue value);
MirAddress x86_address(Selector *selector, IrValue base, int64_t offset);
void x86_load(Selector *selector, IrType type, MirValue result, MirAddress address);
void x86_store(Selector *selector, IrType type, MirValue value, MirAddress address);
void x86_load_value(Selector *selector, IrValue result, MirAddress address);
void x86_store_value(Selector *selector, IrValue value, MirAddress address);
void x86_copy(Selector *selector, MirAddress to, MirAddress from, uint64_t size);
MirValue x86_extend(Selector *selector, IrValue value, IrType type, bool is_signed);

#define X86_SELECTION(plan) \
    { \
        .instruction = x86_select, .same_register = x86_same_register, .plan_call = (plan), .address = x86_address, \
        .load = x86_load, .store = x86_store, .load_value = x86_load_value, .store_value = x86_store_value, \
        .copy = x86_copy, .extend = x86_extend \
    }
