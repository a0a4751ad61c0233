/* Calls, returns and parameters, by the plan of the target's convention. */
#include "core/backend/select.h"

/* The values that one instruction reads or defines in prescribed registers. */
typedef struct {
    MirOperand items[REGISTER_LIMIT];
    uint32_t count;
} FixedOperands;

static void add_fixed(FixedOperands *operands, MirValue value, unsigned flags, Register reg)
{
    operands->items[operands->count++] = (MirOperand){ value, flags, reg };
}

static MirOperand *find_fixed(FixedOperands *operands, Register reg)
{
    for (MirOperand *operand = operands->items; operand < operands->items + operands->count; operand++)
        if (operand->reg == reg)
            return operand;
    return NULL;
}

/* Before the instruction that reads `operands`: moves each upper half in with its lower one. */
static void join_halves(Selector *selector, FixedOperands *operands)
{
    for (const MirOperand *upper = operands->items; upper < operands->items + operands->count; upper++) {
        if (!(upper->reg & REGISTER_UPPER_HALF))
            continue;
        MirOperand *lower = find_fixed(operands, upper->reg - REGISTER_UPPER_HALF);
        MirValue whole = select_temporary(selector, IR_F64);
        select_emit(selector, (MirInstruction){ .opcode = MIR_JOIN_HALVES });
        select_operand(selector, whole, MIR_DEFINE | MIR_TIED);
        select_operand(selector, lower->value, 0);
        select_operand(selector, upper->value, 0);
        lower->value = whole;
    }
}

/* An upper half that arrives needs its register to be defined, even if the lower half is not wanted. */
static void attach_fixed(Selector *selector, FixedOperands *operands)
{
    for (const MirOperand *operand = operands->items; operand < operands->items + operands->count; operand++) {
        if (!(operand->reg & REGISTER_UPPER_HALF))
            select_fixed(selector, operand->value, operand->flags, operand->reg);
        else if (!find_fixed(operands, operand->reg - REGISTER_UPPER_HALF))
            add_fixed(operands, select_temporary(selector, IR_F64), MIR_DEFINE, operand->reg - REGISTER_UPPER_HALF);
    }
}

/* After the instruction that defines `operands`. */
static void split_halves(Selector *selector, FixedOperands *operands)
{
    for (const MirOperand *upper = operands->items; upper < operands->items + operands->count; upper++) {
        if (!(upper->reg & REGISTER_UPPER_HALF))
            continue;
        select_emit(selector, (MirInstruction){ .opcode = MIR_UPPER_HALF });
        select_operand(selector, upper->value, MIR_DEFINE);
        select_operand(selector, find_fixed(operands, upper->reg - REGISTER_UPPER_HALF)->value, 0);
    }
}

static CallPlan plan_call(const Selector *selector, const IrSignature *signature)
{
    CallPlan plan = { .parameters = ARENA_ARRAY(selector->function->arena, Placement, signature->parameter_count),
                      .echo = NO_REGISTER,
                      .count_register = NO_REGISTER };
    selector->selection->plan_call(signature, &plan);
    return plan;
}

static MirAddress stack_address(Selector *selector, MirArea area, const Piece *piece)
{
    MirSlot slot = { .area = area, .offset = (int32_t)piece->stack_offset };
    return (MirAddress){ .slot = mir_new_slot(selector->function, slot),
                         .alignment = selector->function->target->machine.word_bytes };
}

static MirValue slot_value(Selector *selector, uint32_t slot)
{
    uint8_t size = selector->function->target->machine.word_bytes;
    return select_constant(selector, CLASS_INTEGER, (MirConstant){ .kind = CONSTANT_SLOT, .size = size, .slot = slot });
}

/* With room for whole registers, however odd the size. */
static MirAddress new_copy(Selector *selector, const IrAggregate *aggregate)
{
    return select_scratch(selector, align_up(aggregate->size, 8), MAXIMUM(aggregate->alignment, 8));
}

static MirAddress aggregate_address(Selector *selector, IrValue value, const IrAggregate *aggregate)
{
    MirAddress address = selector->selection->address(selector, value, 0);
    address.alignment = MINIMUM(MAXIMUM(aggregate->alignment, 1), 16);
    return address;
}

/* Tells whether each register's piece can be loaded and stored in place. */
static bool has_whole_pieces(const Selector *selector, const Placement *placement, const IrAggregate *aggregate)
{
    for (const Piece *piece = placement->pieces; piece < placement->pieces + placement->count; piece++) {
        if (piece->reg == NO_REGISTER)
            continue;
        if (piece->size != ir_type_size(piece->type) ||
            (selector->function->target->machine.requires_alignment && aggregate->alignment < piece->size))
            return false;
    }
    return true;
}

static void send_pieces(Selector *selector, const Placement *placement, MirAddress from, FixedOperands *operands)
{
    for (const Piece *piece = placement->pieces; piece < placement->pieces + placement->count; piece++) {
        MirAddress part = address_plus(from, piece->offset);
        if (piece->reg == NO_REGISTER) {
            selector->selection->copy(selector, stack_address(selector, AREA_OUTGOING, piece), part, piece->size);
            continue;
        }
        MirValue value = select_temporary(selector, piece->type);
        selector->selection->load(selector, piece->type, value, part);
        add_fixed(operands, value, 0, piece->reg);
    }
}

/* Returns the first of the values that it adds, which are consecutive. */
static MirValue expect_pieces(Selector *selector, const Placement *placement, FixedOperands *operands)
{
    MirValue first = selector->function->values.count;
    for (const Piece *piece = placement->pieces; piece < placement->pieces + placement->count; piece++)
        if (piece->reg != NO_REGISTER)
            add_fixed(operands, select_temporary(selector, piece->type), MIR_DEFINE, piece->reg);
    return first;
}

static void store_pieces(Selector *selector, const Placement *placement, MirValue next, MirAddress to)
{
    for (const Piece *piece = placement->pieces; piece < placement->pieces + placement->count; piece++) {
        MirAddress part = address_plus(to, piece->offset);
        if (piece->reg == NO_REGISTER)
            selector->selection->copy(selector, part, stack_address(selector, AREA_INCOMING, piece), piece->size);
        else
            selector->selection->store(selector, piece->type, next++, part);
    }
}

static void send_value(Selector *selector, const Piece *piece, IrType type, MirValue value, FixedOperands *operands)
{
    if (piece->reg == NO_REGISTER)
        selector->selection->store(selector, type, value, stack_address(selector, AREA_OUTGOING, piece));
    else
        add_fixed(operands, value, 0, piece->reg);
}

static void send_scalar(Selector *selector, const CallPlan *plan, const Piece *piece, IrValue value, bool is_signed,
                        FixedOperands *operands)
{
    IrType type = ir_type_of(selector->source, value);
    int64_t integer;
    if (type < plan->extended_type && ir_is_integer(selector->source, value, &integer)) {
        MirValue extended = select_integer(selector, is_signed ? integer : (int64_t)ir_zero_extend(type, integer));
        send_value(selector, piece, plan->extended_type, extended, operands);
    } else if (type < plan->extended_type && plan->extends_integers) {
        MirValue extended = selector->selection->extend(selector, value, plan->extended_type, is_signed);
        send_value(selector, piece, plan->extended_type, extended, operands);
    } else if (piece->reg == NO_REGISTER) {
        selector->selection->store_value(selector, value, stack_address(selector, AREA_OUTGOING, piece));
    } else {
        add_fixed(operands, select_value(selector, value), 0, piece->reg);
    }
}

static void send_aggregate(Selector *selector, const Placement *placement, const IrAggregate *aggregate, IrValue value,
                           FixedOperands *operands)
{
    MirAddress address = aggregate_address(selector, value, aggregate);
    if (placement->is_indirect || !has_whole_pieces(selector, placement, aggregate)) {
        MirAddress copy = new_copy(selector, aggregate);
        selector->selection->copy(selector, copy, address, aggregate->size);
        address = copy;
    }
    if (placement->is_indirect)
        send_value(selector, placement->pieces, selector->source->word, slot_value(selector, address.slot), operands);
    else
        send_pieces(selector, placement, address, operands);
}

static bool comes_back_in_registers(const IrParameter *parameter, const Placement *placement)
{
    return parameter->role == IR_ROLE_RESULT && parameter->aggregate && !placement->is_indirect;
}

static void receive_aggregate(Selector *selector, const Placement *placement, const IrAggregate *aggregate,
                              MirValue first, IrValue destination)
{
    MirAddress to = aggregate_address(selector, destination, aggregate);
    if (has_whole_pieces(selector, placement, aggregate)) {
        store_pieces(selector, placement, first, to);
        return;
    }
    MirAddress copy = new_copy(selector, aggregate);
    store_pieces(selector, placement, first, copy);
    selector->selection->copy(selector, to, copy, aggregate->size);
}

static void emit_call(Selector *selector, const CallPlan *plan, IrValue callee, FixedOperands *results,
                      FixedOperands *arguments)
{
    MirFunction *function = selector->function;
    const RegisterFile *file = function->target->registers;
    const IrInstruction *address = select_at(selector, callee);
    RegisterSet clobbers = (file->allocatable[CLASS_INTEGER] | file->allocatable[CLASS_FLOAT]) & ~file->callee_saved;
    join_halves(selector, arguments);
    select_emit(selector, (MirInstruction){ .opcode = MIR_CALL,
                                            .clobbers = clobbers,
                                            .immediate = plan->popped_bytes,
                                            .symbol = address->operation == IR_SYMBOL ? address->symbol : 0 });
    attach_fixed(selector, results);
    attach_fixed(selector, arguments);
    if (plan->count_register != NO_REGISTER)
        select_fixed(selector, select_integer(selector, plan->count), 0, plan->count_register);
    if (address->operation != IR_SYMBOL)
        select_operand(selector, select_value(selector, callee), 0);
    split_halves(selector, results);
    function->makes_calls = true;
    function->outgoing_bytes = MAXIMUM(function->outgoing_bytes, plan->stack_bytes);
}

void select_call(Selector *selector, IrValue value)
{
    const IrInstruction *call = select_at(selector, value);
    const IrSignature *signature = call->signature;
    const IrValue *operands = ir_operands(selector->source, call).items, *values = operands + 1;
    CallPlan plan = plan_call(selector, signature);
    FixedOperands arguments, results;
    arguments.count = results.count = 0;
    uint32_t returned = UINT32_MAX;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        const IrParameter *parameter = &signature->parameters[i];
        const Placement *placement = &plan.parameters[i];
        if (comes_back_in_registers(parameter, placement))
            returned = i;
        else if (parameter->aggregate && parameter->role == IR_ROLE_VALUE)
            send_aggregate(selector, placement, parameter->aggregate, values[i], &arguments);
        else
            send_scalar(selector, &plan, placement->pieces, values[i], parameter->is_signed, &arguments);
    }
    MirValue first = returned == UINT32_MAX ? 0 : expect_pieces(selector, &plan.parameters[returned], &results);
    if (plan.result.count && select_is_wanted(selector, value))
        add_fixed(&results, select_value(selector, value), MIR_DEFINE, plan.result.pieces[0].reg);
    if (signature->result_is_pair && select_at(selector, value + 1)->operation == IR_HIGH_RESULT &&
        select_is_wanted(selector, value + 1))
        add_fixed(&results, select_value(selector, value + 1), MIR_DEFINE, plan.result.pieces[1].reg);
    emit_call(selector, &plan, operands[0], &results, &arguments);
    if (first)
        receive_aggregate(selector, &plan.parameters[returned], signature->parameters[returned].aggregate, first,
                          values[returned]);
}

static void turn_window(Placement *placement, uint8_t window)
{
    for (Piece *piece = placement->pieces; piece < placement->pieces + placement->count; piece++)
        piece->reg -= piece->reg == NO_REGISTER ? 0 : window;
}

/* A function with a frame pointer has its frame on every path. */
static void keep_registers(Selector *selector, RegisterSet registers)
{
    selector->function->also_kept = registers;
    selector->function->keeping_slot =
        select_scratch(selector, 16 * (uint64_t)__builtin_popcountll(registers), 16).slot;
    selector->function->needs_frame_pointer = true;
}

void select_plan_own_call(Selector *selector)
{
    const IrSignature *signature = selector->source->signature;
    CallPlan *plan = &selector->own_plan;
    *plan = plan_call(selector, signature);
    for (uint32_t i = 0; i <= signature->parameter_count && plan->window; i++)
        turn_window(i < signature->parameter_count ? &plan->parameters[i] : &plan->result, plan->window);
    if (plan->also_kept && !selector->source->is_naked)
        keep_registers(selector, plan->also_kept);
    for (uint32_t i = 0; i < signature->parameter_count && !selector->source->is_naked; i++) {
        const IrParameter *parameter = &signature->parameters[i];
        if (comes_back_in_registers(parameter, &selector->own_plan.parameters[i]))
            selector->result_slot = new_copy(selector, parameter->aggregate).slot;
        else if (parameter->role == IR_ROLE_RESULT && selector->own_plan.echo != NO_REGISTER)
            selector->result_slot = select_scratch(selector, 8, 8).slot;
    }
}

void select_return(Selector *selector, IrValue value)
{
    const IrSignature *signature = selector->source->signature;
    const CallPlan *plan = &selector->own_plan;
    IrSpan result = ir_operands(selector->source, select_at(selector, value));
    MirAddress kept = { .slot = selector->result_slot, .alignment = 8 };
    FixedOperands operands;
    operands.count = 0;
    for (uint32_t i = 0; i < MINIMUM(plan->result.count, result.count); i++)
        send_scalar(selector, plan, &plan->result.pieces[i], result.items[i], signature->result_is_signed, &operands);
    for (uint32_t i = 0; kept.slot && i < signature->parameter_count; i++) {
        if (signature->parameters[i].role != IR_ROLE_RESULT)
            continue;
        bool is_echo = !comes_back_in_registers(&signature->parameters[i], &plan->parameters[i]);
        Placement placement = is_echo ? placement_in_register(plan->echo, selector->source->word) : plan->parameters[i];
        send_pieces(selector, &placement, kept, &operands);
    }
    join_halves(selector, &operands);
    select_emit(selector, (MirInstruction){ .opcode = MIR_RETURN, .immediate = plan->popped_bytes });
    attach_fixed(selector, &operands);
}

/* One of the function's own parameters. */
typedef struct {
    IrValue value;  /* none if the body ignores it */
    MirValue first; /* what arrives in registers */
} Arrival;

static bool arrives_as_scalar(const IrParameter *parameter, const Placement *placement)
{
    return !parameter->aggregate || placement->is_indirect;
}

static bool is_echoed(const Selector *selector, uint32_t index)
{
    const IrParameter *parameter = &selector->source->signature->parameters[index];
    return selector->result_slot && parameter->role == IR_ROLE_RESULT &&
           arrives_as_scalar(parameter, &selector->own_plan.parameters[index]);
}

static void expect_parameter(Selector *selector, uint32_t index, Arrival *arrival, FixedOperands *operands)
{
    const IrParameter *parameter = &selector->source->signature->parameters[index];
    const Placement *placement = &selector->own_plan.parameters[index];
    if (!arrives_as_scalar(parameter, placement)) {
        if (arrival->value && parameter->role != IR_ROLE_RESULT)
            arrival->first = expect_pieces(selector, placement, operands);
    } else if (placement->pieces[0].reg != NO_REGISTER && (arrival->value || is_echoed(selector, index))) {
        arrival->first =
            arrival->value ? select_value(selector, arrival->value) : select_temporary(selector, parameter->type);
        add_fixed(operands, arrival->first, MIR_DEFINE, placement->pieces[0].reg);
    }
}

/* Returns the slot in which the body finds an aggregate. */
static uint32_t settle_aggregate(Selector *selector, const IrParameter *parameter, const Placement *placement,
                                 MirValue first)
{
    if (parameter->role == IR_ROLE_RESULT)
        return selector->result_slot;
    if (placement->count == 1 && placement->pieces[0].reg == NO_REGISTER)
        return stack_address(selector, AREA_INCOMING, placement->pieces).slot;
    MirAddress copy = new_copy(selector, parameter->aggregate);
    store_pieces(selector, placement, first, copy);
    return copy.slot;
}

static void settle_parameter(Selector *selector, uint32_t index, Arrival arrival)
{
    const IrParameter *parameter = &selector->source->signature->parameters[index];
    const Placement *placement = &selector->own_plan.parameters[index];
    const Piece *piece = placement->pieces;
    MirAddress kept = { .slot = selector->result_slot, .alignment = 8 };
    if (is_echoed(selector, index) && piece->reg == NO_REGISTER)
        selector->selection->copy(selector, kept, stack_address(selector, AREA_INCOMING, piece), piece->size);
    else if (is_echoed(selector, index))
        selector->selection->store(selector, parameter->type, arrival.first, kept);
    if (!arrival.value)
        return;
    if (!arrives_as_scalar(parameter, placement)) {
        MirValue address = slot_value(selector, settle_aggregate(selector, parameter, placement, arrival.first));
        select_copy(selector, select_value(selector, arrival.value), address);
    } else if (piece->reg == NO_REGISTER) {
        selector->selection->load_value(selector, arrival.value, stack_address(selector, AREA_INCOMING, piece));
    }
}

void select_parameters(Selector *selector)
{
    const IrFunction *source = selector->source;
    uint32_t count = source->signature->parameter_count;
    Arrival *arrivals = ARENA_ARRAY(selector->function->arena, Arrival, count);
    for (IrValue value = ir_block(source, IR_ENTRY)->first; ir_at(source, value)->operation == IR_PARAMETER; value++)
        if (select_is_wanted(selector, value))
            arrivals[ir_at(source, value)->index].value = value;
    FixedOperands operands;
    operands.count = 0;
    for (uint32_t i = 0; i < count; i++)
        expect_parameter(selector, i, &arrivals[i], &operands);
    select_emit(selector, (MirInstruction){ .opcode = MIR_RECEIVE });
    attach_fixed(selector, &operands);
    split_halves(selector, &operands);
    for (uint32_t i = 0; i < count; i++)
        settle_parameter(selector, i, arrivals[i]);
}
