#include "core/backend/assembler.h"

#include "core/backend/select.h"

bool assembler_result_is_in_registers(Arena *arena, const Target *target, const IrSignature *signature,
                                      uint32_t parameter)
{
    CallPlan plan = { .parameters = ARENA_ARRAY(arena, Placement, signature->parameter_count) };
    target->selection->plan_call(signature, &plan);
    return signature->parameters[parameter].aggregate && !plan.parameters[parameter].is_indirect;
}
