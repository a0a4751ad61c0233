#include "core/backend/select.h"

MirValue select_constant(Selector *selector, RegisterClass register_class, MirConstant constant)
{
    MirFunction *function = selector->function;
    MirValue value = mir_new_value(function, register_class);
    function->values.items[value].constant = function->constants.count;
    VECTOR_PUSH(function->arena, &function->constants, constant);
    return value;
}

MirValue select_integer(Selector *selector, int64_t integer)
{
    MirConstant constant = { .size = selector->function->target->machine.word_bytes, .number = integer };
    return select_constant(selector, CLASS_INTEGER, constant);
}

uint32_t select_slot(Selector *selector, IrValue value)
{
    uint64_t index = select_at(selector, value)->index;
    const IrSlot *slot = &selector->source->slots.items[index];
    if (!selector->slots[index])
        selector->slots[index] = mir_new_slot(
            selector->function, (MirSlot){ .size = slot->size, .alignment = slot->alignment, .watch = slot->watch });
    return selector->slots[index];
}

static MirValue create_value(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    MirConstant constant = { .size = ir_type_size(instruction->type) };
    switch (instruction->operation) {
    case IR_CONSTANT:
        constant.number = instruction->integer;
        break;
    case IR_SYMBOL:
        constant.kind = CONSTANT_SYMBOL;
        constant.symbol = instruction->symbol;
        break;
    case IR_SLOT:
        constant.kind = CONSTANT_SLOT;
        constant.slot = select_slot(selector, value);
        break;
    default:
        return select_temporary(selector, instruction->type);
    }
    return select_constant(selector, class_of_type(instruction->type), constant);
}

MirValue select_value(Selector *selector, IrValue value)
{
    while (!selector->values[value].selected) {
        const IrInstruction *instruction = select_at(selector, value);
        IrValue same = instruction->operation == IR_TRUNCATE ? instruction->operands[0]
                                                             : selector->selection->same_register(selector, value);
        if (same)
            value = same;
        else
            selector->values[value].selected = create_value(selector, value);
    }
    return selector->values[value].selected;
}

/* A phi has a second slot, just after its home, in which its predecessors leave its next value. */
uint32_t select_home(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    if (!selector->values[value].selected) {
        MirSlot slot = { .size = ir_type_size(instruction->type), .alignment = 16 };
        selector->values[value].selected = mir_new_slot(selector->function, slot);
        if (instruction->operation == IR_PHI)
            mir_new_slot(selector->function, slot);
    }
    return selector->values[value].selected;
}

void select_copy(Selector *selector, MirValue to, MirValue from)
{
    select_emit(selector, (MirInstruction){ .opcode = MIR_COPY });
    select_operand(selector, to, MIR_DEFINE | MIR_TIED);
    select_operand(selector, from, 0);
}

static void count_uses(Selector *selector)
{
    const IrFunction *source = selector->source;
    uint32_t epoch = 0;
    for (IrValue value = ir_block(source, IR_ENTRY)->first; value < source->instructions.count; value++) {
        const IrInstruction *instruction = ir_at(source, value);
        IrSpan operands = ir_operands(source, instruction);
        for (uint32_t i = 0; i < operands.count; i++) {
            selector->values[operands.items[i]].use_count++;
            selector->values[operands.items[i]].feeds_phi |= instruction->operation == IR_PHI;
        }
        selector->values[value].epoch = epoch;
        epoch += ir_operation_has(instruction->operation, IR_WRITES) || instruction->flags & IR_VOLATILE;
    }
}

static IrValue end_of_phis(const IrFunction *source, IrBlockId block)
{
    IrValue value = ir_block(source, block)->first;
    while (ir_at(source, value)->operation == IR_PHI)
        value++;
    return value;
}

/* Appends the phis that have registers to the lists or, given a predecessor's number, their arguments. */
static void list_phis(Selector *selector, IrBlockId block, const uint32_t *predecessor)
{
    const IrFunction *source = selector->source;
    for (IrValue phi = ir_block(source, block)->first; ir_at(source, phi)->operation == IR_PHI; phi++) {
        IrValue value = predecessor ? ir_operands(source, ir_at(source, phi)).items[*predecessor] : phi;
        if (has_register(ir_type_of(source, phi)))
            VECTOR_PUSH(selector->function->arena, &selector->function->lists, select_value(selector, value));
    }
}

/* Returns, for each edge, which of its target's predecessors it comes from. */
static uint32_t *select_phis(Selector *selector)
{
    MirFunction *function = selector->function;
    uint32_t *numbers = ARENA_ARRAY(function->arena, uint32_t, function->edges.count);
    uint32_t *number_of_block = ARENA_ARRAY(function->arena, uint32_t, function->blocks.count);
    for (IrBlockId index = IR_ENTRY; index < function->blocks.count; index++) {
        if (end_of_phis(selector->source, index) == ir_block(selector->source, index)->first)
            continue;
        MirBlock *block = mir_block(function, index);
        block->first_phi = function->lists.count;
        list_phis(selector, index, NULL);
        block->phi_count = function->lists.count - block->first_phi;
        IrSpan predecessors = ir_predecessors(selector->source, index);
        for (uint32_t i = 0; i < predecessors.count; i++)
            number_of_block[predecessors.items[i]] = i;
        for (uint32_t i = 0; i < block->entry_count; i++) {
            MirEdge *edge = mir_entry(function, block, i);
            numbers[edge - function->edges.items] = number_of_block[edge->from];
            edge->first_argument = function->lists.count;
            list_phis(selector, index, &number_of_block[edge->from]);
        }
    }
    return numbers;
}

static MirAddress next_phi_value(Selector *selector, IrValue phi)
{
    return (MirAddress){ .slot = select_home(selector, phi) + 1 };
}

static void store_phis_without_registers(Selector *selector, const MirBlock *block, const uint32_t *edge_numbers)
{
    const IrFunction *source = selector->source;
    for (uint32_t edge = block->first_edge; edge < block->first_edge + block->edge_count; edge++) {
        IrBlockId target = selector->function->edges.items[edge].to;
        for (IrValue phi = ir_block(source, target)->first; ir_at(source, phi)->operation == IR_PHI; phi++) {
            IrValue argument = ir_operands(source, ir_at(source, phi)).items[edge_numbers[edge]];
            if (!has_register(ir_type_of(source, phi)))
                selector->selection->store_value(selector, argument, next_phi_value(selector, phi));
        }
    }
}

static bool must_select(const Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    if (select_is_wanted(selector, value) || ir_operation_has(instruction->operation, IR_WRITES | IR_ENDS_BLOCK))
        return true;
    return ir_operation_has(instruction->operation, IR_TRAPS) && !selector->values[value].is_absorbed;
}

static void select_instruction(Selector *selector, IrValue value)
{
    switch (select_at(selector, value)->operation) {
    case IR_PARAMETER:
    case IR_HIGH_RESULT:
        break;
    case IR_PHI:
        if (!has_register(ir_type_of(selector->source, value)))
            selector->selection->load_value(selector, value, next_phi_value(selector, value));
        break;
    case IR_JUMP:
        select_emit(selector, (MirInstruction){ .opcode = MIR_JUMP });
        break;
    case IR_UNREACHABLE:
        select_emit(selector, (MirInstruction){ .opcode = MIR_DEAD_END });
        break;
    default:
        selector->selection->instruction(selector, value);
    }
}

/* The instructions pile up last to first, so each run is reversed as it is finished, and all of them at the end. */
static void reverse_from(MirFunction *function, uint32_t first)
{
    MirInstruction *items = function->instructions.items;
    for (uint32_t last = function->instructions.count; first + 1 < last; first++) {
        MirInstruction swapped = items[--last];
        items[last] = items[first];
        items[first] = swapped;
    }
}

static void select_block(Selector *selector, IrBlockId index, const uint32_t *edge_numbers)
{
    MirFunction *function = selector->function;
    const IrBlock *original = ir_block(selector->source, index);
    MirBlock *block = mir_block(function, index);
    block->end = function->instructions.count;
    for (IrValue value = original->end; value-- > original->first;) {
        if (!must_select(selector, value))
            continue;
        uint32_t first = function->instructions.count;
        selector->current = value;
        if (value == original->end - 1)
            store_phis_without_registers(selector, block, edge_numbers);
        select_instruction(selector, value);
        for (uint32_t i = first; i < function->instructions.count; i++)
            function->instructions.items[i].position = ir_at(selector->source, value)->position;
        reverse_from(function, first);
    }
    if (index == IR_ENTRY) {
        uint32_t first = function->instructions.count;
        select_parameters(selector);
        reverse_from(function, first);
    }
    block->first = function->instructions.count;
}

void select_function(MirFunction *function, const IrFunction *source, Code *code)
{
    Arena *arena = function->arena;
    uint32_t count = source->instructions.count;
    Selector selector = { .function = function,
                          .source = source,
                          .selection = function->target->selection,
                          .code = code,
                          .values = ARENA_ARRAY(arena, SelectedValue, count),
                          .slots = ARENA_ARRAY(arena, uint32_t, source->slots.count) };
    VECTOR_RESERVE(arena, &function->instructions, count + 8);
    VECTOR_RESERVE(arena, &function->operands, 2 * count + 8);
    VECTOR_RESERVE(arena, &function->values, count + 8);
    VECTOR_PUSH(arena, &function->constants, (MirConstant){ 0 });
    mir_new_value(function, CLASS_INTEGER);
    mir_new_slot(function, (MirSlot){ 0 });
    count_uses(&selector);
    select_plan_own_call(&selector);
    const uint32_t *edge_numbers = select_phis(&selector);
    for (IrBlockId block = function->blocks.count; block-- > IR_ENTRY;)
        select_block(&selector, block, edge_numbers);
    reverse_from(function, 0);
    for (IrBlockId index = IR_ENTRY; index < function->blocks.count; index++) {
        MirBlock *block = mir_block(function, index);
        block->first = function->instructions.count - block->first;
        block->end = function->instructions.count - block->end;
    }
}
