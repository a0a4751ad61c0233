/* AAPCS with floats in VFP registers. */
#include "core/backend/targets/arm32/arm32.h"

enum { CORE_ARGUMENTS = 4, SINGLE_ARGUMENTS = 16 };

typedef struct {
    CallPlan *plan;
    uint32_t next_core;
    uint32_t taken_singles; /* a bit for each of s0 to s15 */
    bool is_variadic;
} Assignment;

static Placement on_stack(Assignment *assignment, uint32_t size, uint32_t alignment)
{
    return (Placement){ .count = 1, .pieces[0] = piece_on_stack(assignment->plan, size, MINIMUM(alignment, 8), 4) };
}

/* The lowest free run, so a single may fill a gap that a double left; but none once a float has gone on the stack. */
static Placement place_floats(Assignment *assignment, IrType type, uint32_t count)
{
    uint32_t size = ir_type_size(type), step = size / 4, run = (1U << count * step) - 1;
    for (uint32_t first = 0; first + count * step <= SINGLE_ARGUMENTS; first += step) {
        if (assignment->taken_singles & run << first)
            continue;
        assignment->taken_singles |= run << first;
        Placement placement = arm_consecutive_registers(0, type, count * size);
        for (uint32_t i = 0, single = first; i < count; i++, single += step)
            placement.pieces[i].reg = (D0 + single / 2) | (single % 2 ? REGISTER_UPPER_HALF : 0);
        return placement;
    }
    assignment->taken_singles = UINT32_MAX;
    return on_stack(assignment, count * size, size);
}

/* A value may start in registers and go on into the stack, if nothing is there yet. */
static Placement place_words(Assignment *assignment, IrType type, uint32_t size, uint32_t alignment)
{
    uint32_t first = assignment->next_core + (alignment >= 8 && assignment->next_core % 2);
    uint32_t room = first < CORE_ARGUMENTS ? (CORE_ARGUMENTS - first) * 4 : 0;
    assignment->next_core = MINIMUM(first + (size + 3) / 4, CORE_ARGUMENTS);
    if (size <= room)
        return arm_consecutive_registers(first, type, size);
    if (!room || assignment->plan->stack_bytes)
        return on_stack(assignment, size, alignment);
    Placement placement = arm_consecutive_registers(first, type, room);
    placement.pieces[placement.count] = piece_on_stack(assignment->plan, size - room, 4, 4);
    placement.pieces[placement.count++].offset = room;
    return placement;
}

static Placement place_aggregate(Assignment *assignment, const IrParameter *parameter)
{
    const IrAggregate *aggregate = parameter->aggregate;
    Assignment results = { .plan = assignment->plan };
    bool is_result = parameter->role == IR_ROLE_RESULT;
    IrType type;
    uint32_t floats = assignment->is_variadic ? 0 : arm_homogeneous_floats(aggregate, &type);
    if (floats)
        return place_floats(is_result ? &results : assignment, type, floats);
    if (!is_result || aggregate->size <= 4)
        return place_words(is_result ? &results : assignment, IR_I32, (uint32_t)aggregate->size, aggregate->alignment);
    Placement placement = place_words(assignment, IR_I32, 4, 4);
    placement.is_indirect = true;
    return placement;
}

static Placement place_parameter(Assignment *assignment, const IrParameter *parameter)
{
    if (parameter->aggregate)
        return place_aggregate(assignment, parameter);
    if (!ir_type_is_float(parameter->type))
        return place_words(assignment, parameter->type, ir_type_size(parameter->type),
                           parameter->role == IR_ROLE_LOW_HALF ? 8 : 4);
    return place_floats(assignment, parameter->type, 1);
}

void arm32_plan_call(const IrSignature *signature, CallPlan *plan)
{
    Assignment assignment = { .plan = plan, .is_variadic = signature->variadic };
    for (uint32_t i = 0; i < signature->parameter_count; i++)
        plan->parameters[i] = place_parameter(&assignment, &signature->parameters[i]);
    if (signature->result_is_pair)
        plan->result = arm_consecutive_registers(0, IR_I32, 8);
    else if (signature->result != IR_VOID)
        plan->result = placement_in_register(ir_type_is_float(signature->result) ? D0 : 0, signature->result);
    plan->extended_type = IR_I32;
    plan->extends_integers = signature->convention != IR_CONVENTION_DEFAULT;
}
