/* The System V convention, which FPC uses whatever a routine's directive says, unless that is Microsoft's. */
#include "core/backend/targets/x86_64/x86_64.h"

enum { VECTOR_ARGUMENTS = 8 };

typedef struct {
    const Register *integers;
    uint32_t integer_count, integers_used, vectors_used;
} RegisterPool;

/* Gives the type of each eight bytes, and returns their number; or -1 if the aggregate goes in memory. */
static int classify(const IrAggregate *aggregate, IrType types[2])
{
    if (aggregate->size > 16)
        return -1;
    types[0] = types[1] = IR_VOID;
    for (const IrField *field = aggregate->fields; field < aggregate->fields + aggregate->field_count; field++) {
        if (field->type == IR_F80 || field->offset % ir_type_size(field->type))
            return -1;
        IrType *type = &types[field->offset / 8];
        *type = ir_type_is_float(field->type) && *type != IR_I64 ? IR_F64 : IR_I64;
    }
    return (int)(aggregate->size + 7) / 8;
}

static bool take_register(RegisterPool *pool, IrType type, Register *reg)
{
    if (type == IR_F80)
        return false;
    if (ir_type_is_float(type)) {
        *reg = XMM0 + pool->vectors_used;
        return pool->vectors_used++ < VECTOR_ARGUMENTS;
    }
    if (pool->integers_used == pool->integer_count)
        return false;
    *reg = pool->integers[pool->integers_used++];
    return true;
}

/* An aggregate gets registers for all of it, or for none. */
static bool place_in_registers(RegisterPool *pool, const IrAggregate *aggregate, Placement *placement)
{
    IrType types[2];
    int count = classify(aggregate, types);
    RegisterPool trial = *pool;
    for (int i = 0; i < count; i++) {
        Piece *piece = &placement->pieces[i];
        piece->offset = 8 * i;
        piece->size = MINIMUM(aggregate->size - piece->offset, 8);
        if (types[i] == IR_F64)
            piece->type = piece->size <= 4 ? IR_F32 : IR_F64;
        else
            piece->type = is_power_of_two(piece->size) ? ir_integer_type(piece->size) : IR_I64;
        if (!take_register(&trial, piece->type, &piece->reg))
            return false;
    }
    if (count < 0)
        return false;
    *pool = trial;
    placement->count = count;
    return true;
}

static Placement place_scalar(RegisterPool *pool, CallPlan *plan, IrType type)
{
    Register reg;
    if (take_register(pool, type, &reg))
        return placement_in_register(reg, type);
    return (Placement){ .count = 1, .pieces[0] = piece_on_stack(plan, ir_type_size(type), type == IR_F80 ? 16 : 8, 8) };
}

static Placement place_parameter(RegisterPool *pool, CallPlan *plan, const IrParameter *parameter)
{
    static const Register results[] = { RAX, RDX };
    const IrAggregate *aggregate = parameter->aggregate;
    Placement placement = { 0 };
    if (!aggregate)
        return place_scalar(pool, plan, parameter->type);
    if (parameter->role == IR_ROLE_RESULT) {
        if (place_in_registers(&(RegisterPool){ results, COUNT_OF(results), 0, 0 }, aggregate, &placement))
            return placement;
        placement = place_scalar(pool, plan, parameter->type);
        placement.is_indirect = true;
    } else if (!place_in_registers(pool, aggregate, &placement)) {
        placement.count = 1;
        placement.pieces[0] = piece_on_stack(plan, (uint32_t)aggregate->size, MINIMUM(aggregate->alignment, 16), 8);
    }
    return placement;
}

static void plan_system_v(const IrSignature *signature, CallPlan *plan)
{
    static const Register arguments[] = { RDI, RSI, RDX, RCX, R8, R9 };
    RegisterPool pool = { arguments, COUNT_OF(arguments), 0, 0 };
    for (uint32_t i = 0; i < signature->parameter_count; i++)
        plan->parameters[i] = place_parameter(&pool, plan, &signature->parameters[i]);
    if (signature->variadic) {
        plan->count_register = RAX;
        plan->count = MINIMUM(pool.vectors_used, VECTOR_ARGUMENTS);
    }
}

/* Each argument has eight bytes of the stack, though the first four travel in registers. An aggregate goes as an
 * integer of its size, or by the address of a copy. */
static void plan_microsoft(const IrSignature *signature, CallPlan *plan)
{
    static const Register integers[] = { RCX, RDX, R8, R9 };
    uint32_t position = 0;
    bool has_extended = signature->result == IR_F80;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        const IrParameter *parameter = &signature->parameters[i];
        uint64_t size = parameter->aggregate ? parameter->aggregate->size : 0;
        bool is_small = size <= 8 && is_power_of_two(size);
        IrType type = is_small ? ir_integer_type((uint32_t)size) : parameter->type;
        Placement *placement = &plan->parameters[i];
        has_extended |= type == IR_F80;
        *placement = placement_in_register(is_small && parameter->role == IR_ROLE_RESULT ? RAX : NO_REGISTER, type);
        placement->is_indirect = size && !is_small;
        if (placement->pieces[0].reg == RAX)
            continue;
        if (position < COUNT_OF(integers))
            placement->pieces[0].reg = ir_type_is_float(type) ? XMM0 + position : integers[position];
        placement->pieces[0].stack_offset = 8 * position++;
    }
    if (has_extended)
        fail(FAILURE_LIMIT, "Not supported: Extended as a parameter or the result of an ms_abi routine");
    plan->stack_bytes = 8 * MAXIMUM(position, COUNT_OF(integers));
    plan->also_kept = REGISTER_BIT(RSI) | REGISTER_BIT(RDI) | REGISTER_RANGE(XMM0 + 6, XMM0 + 15);
}

void x86_64_plan_call(const IrSignature *signature, CallPlan *plan)
{
    (signature->convention == IR_CONVENTION_MICROSOFT ? plan_microsoft : plan_system_v)(signature, plan);
    if (signature->result != IR_VOID && signature->result != IR_F80)
        plan->result = placement_in_register(ir_type_is_float(signature->result) ? XMM0 : RAX, signature->result);
    /* Only C relies on these two. */
    plan->extended_type = IR_I32;
    plan->extends_integers = signature->convention != IR_CONVENTION_DEFAULT;
    plan->echo = signature->convention != IR_CONVENTION_DEFAULT ? RAX : NO_REGISTER;
}
