/* ilp32: everything goes in a0 to a7 and then on the stack, and what is larger than two words goes by address. */
#include "core/backend/targets/riscv32/riscv32.h"

enum { WORD = 4, ARGUMENT_REGISTERS = 8, S1 = 9, S2 = 18, S11 = 27 };

typedef struct {
    CallPlan *plan;
    uint32_t next;
    bool is_unnamed; /* an argument of a variadic call that has no parameter */
} Assignment;

/* Two words may be split between the last register and the stack. */
static Placement place_words(Assignment *assignment, IrType type, uint32_t size, uint32_t alignment)
{
    Placement placement = { 0 };
    assignment->next += assignment->is_unnamed && alignment > WORD && assignment->next % 2;
    for (uint32_t offset = 0; offset < size; offset += placement.pieces[placement.count++].size) {
        Piece *piece = &placement.pieces[placement.count];
        if (assignment->next < ARGUMENT_REGISTERS)
            *piece = (Piece){ .reg = A0 + assignment->next++, .type = type, .size = MINIMUM(size - offset, WORD) };
        else
            *piece =
                piece_on_stack(assignment->plan, size - offset, offset ? WORD : MINIMUM(alignment, 2 * WORD), WORD);
        piece->offset = offset;
    }
    return placement;
}

static Placement place_parameter(Assignment *assignment, const IrParameter *parameter)
{
    const IrAggregate *aggregate = parameter->aggregate;
    Assignment results = { 0 };
    if (aggregate && aggregate->size <= 2 * (uint64_t)WORD)
        return place_words(parameter->role == IR_ROLE_RESULT ? &results : assignment, IR_I32, (uint32_t)aggregate->size,
                           aggregate->alignment);
    Placement placement = place_words(assignment, parameter->type, ir_type_size(parameter->type),
                                      parameter->role == IR_ROLE_LOW_HALF ? 2 * WORD : WORD);
    placement.is_indirect = aggregate;
    return placement;
}

static void plan_call(const IrSignature *signature, CallPlan *plan)
{
    Assignment assignment = { .plan = plan }, results = { 0 };
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        assignment.is_unnamed = signature->variadic && i >= signature->fixed_count;
        plan->parameters[i] = place_parameter(&assignment, &signature->parameters[i]);
    }
    plan->result =
        place_words(&results, signature->result, ir_type_size(signature->result) << signature->result_is_pair, WORD);
    plan->extended_type = IR_I32;
    plan->extends_integers = signature->convention != IR_CONVENTION_DEFAULT;
}

const Selection riscv_selection = { .instruction = risc_select, .plan_call = plan_call, RISC_SELECTION_HOOKS };

static const Register save_order[] = { LINK, FRAME_POINTER, S1, S2, 19, 20, 21, 22, 23, 24, 25, 26, S11 };

const RegisterFile riscv_registers = {
    .allocatable = { REGISTER_RANGE(FRAME_POINTER, 31) },
    .spill_bytes = { WORD, WORD },
    .callee_saved = REGISTER_RANGE(FRAME_POINTER, S1) | REGISTER_RANGE(S2, S11),
    .count = 32,
    .save_order = save_order,
    .save_count = COUNT_OF(save_order),
    .stack_alignment = 16,
    .leaf_stack_alignment = 16,
};
