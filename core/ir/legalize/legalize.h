/* legalize.h: the passes that fit a function to its target's capabilities, once for all targets.
 *
 * They follow the rules of passes/passes.h. All but the first keep the edges. */
#pragma once

#include "core/ir/capabilities.h"
#include "core/ir/flow.h"

/* Adds a test before each division that would not raise by itself. */
bool ir_test_divisors(IrFunction *function, const IrCapabilities *capabilities);

/* Rewrites the operations that the target lacks. On IR_I64 it leaves those that `ir_split_wide_integers` knows, and on
 * soft floats those that only move bits. */
bool ir_expand_operations(IrFunction *function, const IrCapabilities *capabilities);

/* Gives soft floats integer types. */
bool ir_soften_floats(IrFunction *function, const IrCapabilities *capabilities);

/* Turns each IR_I64 into two IR_I32. */
bool ir_split_wide_integers(IrFunction *function);

/* The parts of `ir_expand_operations`. Each writes the equivalent of `instruction`, and returns its value if it has
 * one. */
IrValue ir_expand_integer(IrBuilder *builder, IrInstruction instruction);
IrValue ir_expand_narrow(IrBuilder *builder, IrInstruction instruction);
IrValue ir_expand_float(IrBuilder *builder, IrInstruction instruction);
IrValue ir_expand_misaligned(IrBuilder *builder, IrInstruction access);
IrValue ir_expand_block(IrBuilder *builder, IrInstruction block);

/* The name of a helper. The types are left out of it where they are IR_VOID. */
Name ir_helper_name(IrOperation operation, IrType from, IrType to);
IrValue ir_call_helper(IrBuilder *builder, Name helper, IrType result, const IrValue *arguments, uint32_t count);
