/* FPC's conventions.
 *
 *   register  three small integers in EAX, EDX and ECX, the rest pushed first to last; the callee pops
 *   pascal    the same without registers
 *   stdcall   pushed last to first; the callee pops
 *   cdecl     pushed last to first; the callee pops only the address of an aggregate result
 *
 * The address of a result comes last in the first two, and first in the others. A static link comes after all else and
 * is never the callee's to pop, so a routine that has none can be called as if it had. */
#include "core/backend/targets/i386/i386.h"

enum { WORD = 4 };

typedef struct {
    const IrSignature *signature;
    CallPlan *plan;
    bool pushes_first_to_last;
    uint32_t registers_left;
} Planner;

static void place_parameter(Planner *planner, uint32_t index)
{
    static const Register registers[] = { RCX, RDX, RAX };
    const IrParameter *parameter = &planner->signature->parameters[index];
    const IrAggregate *aggregate = parameter->aggregate;
    Placement *placement = &planner->plan->parameters[index];
    bool is_indirect =
        aggregate && (parameter->role == IR_ROLE_RESULT || (planner->pushes_first_to_last && aggregate->size > WORD));
    bool is_small_integer = ir_type_is_integer(parameter->type) && (!aggregate || is_indirect) &&
                            parameter->role != IR_ROLE_LOW_HALF && parameter->role != IR_ROLE_HIGH_HALF;
    uint32_t size = aggregate && !is_indirect ? (uint32_t)aggregate->size : ir_type_size(parameter->type);
    if (is_small_integer && planner->registers_left)
        *placement = placement_in_register(registers[--planner->registers_left], parameter->type);
    else
        *placement = (Placement){ .count = 1, .pieces[0] = piece_on_stack(planner->plan, size, WORD, WORD) };
    placement->is_indirect = is_indirect;
}

static void place_role(Planner *planner, IrRole wanted)
{
    for (uint32_t i = 0; i < planner->signature->parameter_count; i++) {
        IrRole role = planner->signature->parameters[i].role;
        if ((role == IR_ROLE_LOW_HALF || role == IR_ROLE_HIGH_HALF ? IR_ROLE_VALUE : role) == wanted)
            place_parameter(planner, i);
    }
}

/* Turns the stack upside down, but not the halves of one integer. */
static void mirror_stack(const IrSignature *signature, CallPlan *plan)
{
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        Piece *piece = plan->parameters[i].pieces;
        IrRole role = signature->parameters[i].role;
        if (!plan->parameters[i].count || piece->reg != NO_REGISTER)
            continue;
        piece->stack_offset = plan->stack_bytes - piece->stack_offset - (uint32_t)align_up(piece->size, WORD);
        piece->stack_offset += role == IR_ROLE_LOW_HALF ? -WORD : role == IR_ROLE_HIGH_HALF ? WORD : 0;
    }
}

void i386_plan_call(const IrSignature *signature, CallPlan *plan)
{
    IrConvention convention = signature->convention;
    Planner planner = { signature, plan,
                        .pushes_first_to_last =
                            convention == IR_CONVENTION_DEFAULT || convention == IR_CONVENTION_PASCAL,
                        .registers_left = convention == IR_CONVENTION_DEFAULT ? 3 : 0 };
    place_role(&planner, planner.pushes_first_to_last ? IR_ROLE_VALUE : IR_ROLE_RESULT);
    uint32_t first_bytes = plan->stack_bytes;
    place_role(&planner, planner.pushes_first_to_last ? IR_ROLE_RESULT : IR_ROLE_VALUE);
    if (planner.pushes_first_to_last)
        mirror_stack(signature, plan);
    plan->popped_bytes = convention == IR_CONVENTION_C ? first_bytes : plan->stack_bytes;
    place_role(&planner, IR_ROLE_STATIC_LINK);

    if (ir_type_is_integer(signature->result))
        plan->result = placement_in_register(RAX, signature->result);
    if (signature->result_is_pair)
        plan->result.pieces[plan->result.count++] = (Piece){ .reg = RDX, .type = IR_I32 };
    plan->extended_type = IR_I32;
    plan->extends_integers = convention != IR_CONVENTION_DEFAULT;
    plan->echo = planner.pushes_first_to_last ? NO_REGISTER : RAX;
}
