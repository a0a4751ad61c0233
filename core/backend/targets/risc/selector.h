/* selector.h: what the files of the selector share. */
#pragma once

#include "core/backend/targets/risc/opcodes.h"

/* The right side of an operation or a comparison. */
typedef struct {
    MirValue value; /* none for an immediate */
    uint8_t shift;
    int64_t immediate;
} Operand;

static inline const RiscProcessor *processor_of(const Selector *selector)
{
    return risc_processor(selector->function->target);
}

static inline IrType operand_type(const Selector *selector, IrValue value)
{
    return ir_type_of(selector->source, value);
}

static inline uint8_t operation_size(IrType type)
{
    return (uint8_t)MAXIMUM(ir_type_size(type), 4);
}

static inline MirValue new_word(Selector *selector)
{
    return mir_new_value(selector->function, CLASS_INTEGER);
}

static inline Operand operand_of(MirValue value)
{
    return (Operand){ .value = value };
}

/* integer.c */
void risc_compute_into(Selector *selector, MirValue result, IrOperation operation, uint8_t size, MirValue left,
                       Operand right);
MirValue risc_compute_with(Selector *selector, IrOperation operation, uint8_t size, MirValue left, int64_t immediate);
void risc_select_integer(Selector *selector, IrValue value);
void risc_select_conversion(Selector *selector, IrValue value);

/* condition.c: a test, a branch or a choice. */
void risc_select_conditional(Selector *selector, IrValue value);

/* memory.c */
void risc_select_memory(Selector *selector, IrValue value);
void risc_load_signed(Selector *selector, MirValue result, IrValue load);
void risc_take_address(Selector *selector, MirValue result, MirAddress address);
