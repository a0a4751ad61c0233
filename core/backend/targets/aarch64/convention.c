/* AAPCS64, as on Linux, where variadic arguments go like any others. */
#include "core/backend/targets/aarch64/aarch64.h"

enum { ARGUMENT_REGISTERS = 8, LARGEST_IN_REGISTERS = 16 };

typedef struct {
    CallPlan *plan;
    uint32_t used[CLASS_COUNT];
} Assignment;

/* A value gets registers for all of it; or else it, and all later ones of its class, go on the stack. */
static Placement place(Assignment *assignment, IrType type, uint32_t size, uint32_t alignment)
{
    uint32_t *used = &assignment->used[class_of_type(type)];
    if (alignment >= 16 && !ir_type_is_float(type))
        *used += *used % 2;
    Register first = (ir_type_is_float(type) ? V0 : 0) + *used;
    *used += (size + ir_type_size(type) - 1) / ir_type_size(type);
    if (*used <= ARGUMENT_REGISTERS)
        return arm_consecutive_registers(first, type, size);
    *used = ARGUMENT_REGISTERS;
    return (Placement){ .count = 1, .pieces[0] = piece_on_stack(assignment->plan, size, MINIMUM(alignment, 16), 8) };
}

static Placement place_aggregate(Assignment *assignment, const IrParameter *parameter)
{
    const IrAggregate *aggregate = parameter->aggregate;
    Assignment results = { .plan = assignment->plan };
    bool is_result = parameter->role == IR_ROLE_RESULT;
    IrType type;
    bool is_floats = arm_homogeneous_floats(aggregate, &type);
    if (is_floats || aggregate->size <= LARGEST_IN_REGISTERS)
        return place(is_result ? &results : assignment, is_floats ? type : IR_I64, (uint32_t)aggregate->size,
                     aggregate->alignment);
    Placement placement = is_result ? placement_in_register(RESULT_ADDRESS, IR_I64) : place(assignment, IR_I64, 8, 8);
    placement.is_indirect = true;
    return placement;
}

void aarch64_plan_call(const IrSignature *signature, CallPlan *plan)
{
    Assignment assignment = { .plan = plan };
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        const IrParameter *parameter = &signature->parameters[i];
        plan->parameters[i] = parameter->aggregate
                                  ? place_aggregate(&assignment, parameter)
                                  : place(&assignment, parameter->type, ir_type_size(parameter->type), 8);
    }
    if (signature->result != IR_VOID)
        plan->result = placement_in_register(ir_type_is_float(signature->result) ? V0 : 0, signature->result);
    plan->extended_type = IR_I32;
    plan->extends_integers = signature->variadic;
}
