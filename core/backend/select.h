/* select.h: from the IR to machine instructions.
 *
 * Instructions are visited last to first, so every use comes before its definition. One without an effect is selected
 * only if something asked for its value; a pattern absorbs an operand simply by not asking. For each instruction the
 * target emits a run of machine instructions, in their natural order.
 *
 * An integer narrower than its register has unspecified upper bits. IR_F80 values have no register: each has a slot. */
#pragma once

#include "core/backend/code.h"
#include "core/backend/convention.h"
#include "core/backend/mir.h"

/* The sum of its parts. A target's hooks get only the forms that its own `address` makes, and slots and bases, with any
 * offset. */
typedef struct {
    MirValue base, index;
    uint8_t scale;     /* the index is shifted left by this */
    uint8_t alignment; /* that the address is known to have */
    bool is_thread_local;
    uint32_t slot;
    int64_t offset;
    Name symbol;
} MirAddress;

typedef struct {
    uint32_t selected; /* its MirValue, or its slot if it has no register; none until something asks */
    uint32_t use_count;
    uint32_t epoch; /* the number of instructions before it that change memory */
    bool feeds_phi;
    bool is_absorbed;
} SelectedValue;

typedef struct {
    MirFunction *function;
    const IrFunction *source;
    const Selection *selection;
    Code *code; /* for literals */
    SelectedValue *values;
    uint32_t *slots; /* by the IR's slot */
    IrValue current;
    CallPlan own_plan;
    uint32_t result_slot; /* holds an aggregate that goes back in registers, or else the address to echo */
} Selector;

struct Selection {
    /* Selects one instruction: any but a parameter, a phi, a jump, IR_HIGH_RESULT and IR_UNREACHABLE. */
    void (*instruction)(Selector *selector, IrValue value);
    /* Returns an earlier value whose register already holds this one, or none. Truncations are known to. */
    IrValue (*same_register)(const Selector *selector, IrValue value);
    /* `plan` comes with room for the parameters, and without echo and count. */
    void (*plan_call)(const IrSignature *signature, CallPlan *plan);

    MirAddress (*address)(Selector *selector, IrValue base, int64_t offset);
    void (*load)(Selector *selector, IrType type, MirValue result, MirAddress address);
    void (*store)(Selector *selector, IrType type, MirValue value, MirAddress address);
    /* The same for values of the IR, which may be constants or have no register. */
    void (*load_value)(Selector *selector, IrValue result, MirAddress address);
    void (*store_value)(Selector *selector, IrValue value, MirAddress address);
    void (*copy)(Selector *selector, MirAddress to, MirAddress from, uint64_t size);
    /* Returns the integer `value`, widened to `type`. */
    MirValue (*extend)(Selector *selector, IrValue value, IrType type, bool is_signed);
};

void select_function(MirFunction *function, const IrFunction *source, Code *code);

/* Values */

/* Asks for a value in a register. Its own instruction defines the same MirValue. */
MirValue select_value(Selector *selector, IrValue value);
/* Asks for a value that has no register, and is not a constant. Returns its slot. */
uint32_t select_home(Selector *selector, IrValue value);
/* Returns the machine IR's slot for an IR_SLOT. */
uint32_t select_slot(Selector *selector, IrValue value);
MirValue select_constant(Selector *selector, RegisterClass register_class, MirConstant constant);
MirValue select_integer(Selector *selector, int64_t integer);

static inline bool has_register(IrType type)
{
    return type != IR_F80;
}

static inline RegisterClass class_of_type(IrType type)
{
    return ir_type_is_float(type) ? CLASS_FLOAT : CLASS_INTEGER;
}

static inline MirValue select_temporary(Selector *selector, IrType type)
{
    return mir_new_value(selector->function, class_of_type(type));
}

static inline MirAddress select_scratch(Selector *selector, uint64_t size, uint32_t alignment)
{
    MirSlot slot = { .size = size, .alignment = alignment };
    return (MirAddress){ .slot = mir_new_slot(selector->function, slot), .alignment = MINIMUM(alignment, 16) };
}

static inline MirAddress address_plus(MirAddress address, uint64_t offset)
{
    address.offset += (int64_t)offset;
    if (offset && (offset & -offset) < address.alignment)
        address.alignment = offset & -offset;
    return address;
}

static inline const IrInstruction *select_at(const Selector *selector, IrValue value)
{
    return ir_at(selector->source, value);
}

static inline bool select_is_wanted(const Selector *selector, IrValue value)
{
    return selector->values[value].selected != 0;
}

/* Tells whether the current instruction may do the work of `value`, effects included, as its only user. */
static inline bool select_can_absorb(const Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    return selector->values[value].use_count == 1 &&
           instruction->block == select_at(selector, selector->current)->block &&
           selector->values[value].epoch == selector->values[selector->current].epoch &&
           !(instruction->flags & IR_VOLATILE);
}

/* Says that it did. Only a value that may raise needs this. */
static inline void select_absorb(Selector *selector, IrValue value)
{
    selector->values[value].is_absorbed = true;
}

/* Instructions */

/* Appends an instruction, to which the operands that follow belong. The result is valid until the next one. */
static inline MirInstruction *select_emit(Selector *selector, MirInstruction instruction)
{
    MirFunction *function = selector->function;
    instruction.first_operand = function->operands.count;
    VECTOR_PUSH(function->arena, &function->instructions, instruction);
    return &VECTOR_LAST(&function->instructions);
}

static inline void select_fixed(Selector *selector, MirValue value, unsigned flags, Register reg)
{
    MirFunction *function = selector->function;
    VECTOR_PUSH(function->arena, &function->operands,
                (MirOperand){ value, flags | (reg == NO_REGISTER ? 0 : MIR_FIXED), reg });
    VECTOR_LAST(&function->instructions).operand_count++;
}

static inline void select_operand(Selector *selector, MirValue value, unsigned flags)
{
    select_fixed(selector, value, flags, NO_REGISTER);
}

void select_copy(Selector *selector, MirValue to, MirValue from);

/* Calls, in call.c. A target's `instruction` passes IR_CALL and IR_RETURN on to these. */

void select_call(Selector *selector, IrValue value);
void select_return(Selector *selector, IrValue value);
/* The driver calls these two before and after the body. */
void select_plan_own_call(Selector *selector);
void select_parameters(Selector *selector);
