/* selector.h: what the files of the x86 selector share. */
#pragma once

#include "core/backend/targets/x86/opcodes.h"

/* An r/m operand: a value, which may turn out to be spilled, or else memory. */
typedef struct {
    MirValue value;
    MirAddress address;
} Source;

static inline uint8_t word_size(const Selector *selector)
{
    return selector->function->target->machine.word_bytes;
}

static inline IrType type_of(const Selector *selector, IrValue value)
{
    return ir_type_of(selector->source, value);
}

/* Narrow integers are computed in 32 bits. */
static inline uint8_t register_size(IrType type)
{
    return MAXIMUM(ir_type_size(type), 4);
}

/* In 32-bit mode only four registers have a low byte. */
static inline unsigned byte_flags(uint32_t size)
{
    return size == 1 ? MIR_RESTRICTED : 0;
}

static inline MirInstruction *emit(Selector *selector, unsigned opcode, uint32_t code, uint32_t size)
{
    return select_emit(selector, (MirInstruction){ .opcode = opcode, .code = code, .size = size });
}

static inline void set_immediate(MirInstruction *instruction, int64_t immediate, uint32_t size)
{
    instruction->immediate = immediate;
    instruction->variant = MINIMUM(size, 4);
}

static inline bool is_immediate(const Selector *selector, IrValue value, int64_t *immediate)
{
    return ir_is_integer(selector->source, value, immediate) && x86_fits_32(*immediate);
}

static inline Source value_source(MirValue value)
{
    return (Source){ .value = value };
}

/* operands.c. What attaches operands does so to the newest instruction. */

void x86_attach_address(Selector *selector, MirAddress address);
void x86_attach_source(Selector *selector, Source source, unsigned flags);
MirAddress x86_literal_address(Selector *selector, const void *data, uint32_t size);
/* Tells whether `value` is a load that the current instruction may do itself. */
bool x86_is_absorbable_load(const Selector *selector, IrValue value);
MirAddress x86_absorb_load(Selector *selector, IrValue load);
/* For an instruction that reads `size` bytes of the value. */
Source x86_select_source(Selector *selector, IrValue value, uint32_t size);
/* Tells whether one LEA would compute `value` and absorb another instruction, and if so gives its address. */
bool x86_match_lea(Selector *selector, IrValue value, MirAddress *address);
/* result = `code`(source) */
void x86_emit_unary(Selector *selector, uint32_t code, uint32_t size, MirValue result, Source source,
                    unsigned source_flags);
/* result = left `code` right, overwriting a copy of left. */
void x86_emit_binary(Selector *selector, uint32_t code, uint32_t size, MirValue result, MirValue left, Source right,
                     bool commutes);
/* result = `code`(source) in place. The caller may add an immediate or further operands. */
MirInstruction *x86_emit_in_place(Selector *selector, uint32_t code, uint32_t size, MirValue result, MirValue source);
/* Makes an X86_RM instruction the operation with this immediate. */
void x86_set_arithmetic_immediate(MirInstruction *instruction, X86Arithmetic operation, int64_t immediate);
void x86_emit_bytes(Selector *selector, uint64_t bytes, uint32_t size);

/* integer.c */
void x86_select_integer(Selector *selector, IrValue value);
void x86_extend_into(Selector *selector, MirValue result, IrValue value, IrType type, bool is_signed);
/* Tells whether the operation is one of the classic eight, and gives it. */
bool x86_find_arithmetic(IrOperation operation, X86Arithmetic *arithmetic);

/* condition.c */
/* Sets the flags, and returns the condition under which the integer `value` is not zero. */
X86Condition x86_select_condition(Selector *selector, IrValue value);
void x86_select_test(Selector *selector, IrValue value);
void x86_select_choice(Selector *selector, IrValue value);

/* memory.c */
void x86_select_memory(Selector *selector, IrValue value);

/* vector.c: IR_F32 and IR_F64 */
void x86_select_float(Selector *selector, IrValue value);

/* x87.c: IR_F80, and what only the x87 can do. The x87's stack is empty between the instructions of the IR. */
void x87_push(Selector *selector, IrValue value);
void x87_load(Selector *selector, IrType type, MirAddress address);
void x87_pop_to_memory(Selector *selector, IrType type, MirAddress address);
/* Makes the top of the stack the value of `result`, if that is wanted. */
void x87_pop_to_value(Selector *selector, IrValue result);
/* Sets the flags as an unsigned comparison would. */
void x87_compare(Selector *selector, IrValue left, IrValue right);
void x87_select(Selector *selector, IrValue value);

/* special.c: the stack, threads, floating-point modes and system calls */
void x86_select_special(Selector *selector, IrValue value);
