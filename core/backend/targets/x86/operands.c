/* Addresses, r/m operands, and the common shapes of instruction. */
#include "core/backend/targets/x86/selector.h"

enum { MATCH_DEPTH = 4, LARGEST_OFFSET = 1 << 30 };

/* An address in terms of the IR, so that a match that fails has asked for nothing. */
typedef struct {
    IrValue base, index; /* the base may be a slot */
    IrValue symbol;
    uint8_t scale;
    uint8_t absorbed; /* how many instructions */
    int64_t offset;
} Sum;

typedef struct {
    const Selector *selector;
    bool takes_symbols;
    bool takes_shared; /* instructions that other users need too */
} Matcher;

static bool add_offset(Sum *sum, int64_t offset)
{
    if (!x86_fits_32(offset) || sum->offset + offset >= LARGEST_OFFSET || sum->offset + offset <= -LARGEST_OFFSET)
        return false;
    sum->offset += offset;
    return true;
}

/* Redoing an instruction keeps its operands alive instead of its result. That does not pay in a loop that it is outside
 * of, nor for a loop's next counter, which could then not share a register with the present one. */
static bool may_redo(const Matcher *matcher, IrValue value, bool has_one_register)
{
    const Selector *selector = matcher->selector;
    const SelectedValue *facts = &selector->values[value];
    IrBlockId there = select_at(selector, value)->block, here = select_at(selector, selector->current)->block;
    if (facts->feeds_phi || (facts->use_count > 1 && !matcher->takes_shared))
        return false;
    return has_one_register || mir_block(selector->function, there)->loop == mir_block(selector->function, here)->loop;
}

static bool is_floating(const Selector *selector, IrValue value)
{
    return ir_operation_has(select_at(selector, value)->operation, IR_FLOATS);
}

static bool add_index(const Matcher *matcher, Sum *sum, IrValue value, uint8_t scale)
{
    const IrInstruction *instruction = select_at(matcher->selector, value);
    int64_t constant;
    if (instruction->operation == IR_ADD && is_immediate(matcher->selector, instruction->b, &constant) &&
        may_redo(matcher, value, true) && add_offset(sum, constant * (1 << scale)))
        value = instruction->a;
    sum->index = value;
    sum->scale = scale;
    sum->absorbed++;
    return true;
}

static bool add_term(const Matcher *matcher, Sum *sum, IrValue value, int depth);

static bool add_terms(const Matcher *matcher, Sum *sum, const IrInstruction *addition, int depth)
{
    for (int inner = depth - 1;; inner = 0) {
        Sum trial = *sum;
        trial.absorbed++;
        if (add_term(matcher, &trial, addition->b, depth - 1) && add_term(matcher, &trial, addition->a, inner)) {
            *sum = trial;
            return true;
        }
        if (!inner)
            return false;
    }
}

static bool add_term(const Matcher *matcher, Sum *sum, IrValue value, int depth)
{
    const Selector *selector = matcher->selector;
    const IrInstruction *instruction = select_at(selector, value);
    int64_t shift;
    switch (instruction->operation) {
    case IR_CONSTANT:
        if (add_offset(sum, instruction->integer))
            return true;
        break;
    case IR_SYMBOL:
    case IR_THREAD_SYMBOL:
        if (sum->symbol || !matcher->takes_symbols || (instruction->operation != IR_SYMBOL && !matcher->takes_shared))
            break;
        sum->symbol = value;
        return true;
    case IR_SLOT:
        if (sum->base && !sum->index) { /* only a base can be a slot */
            sum->index = sum->base;
            sum->base = 0;
        }
        break;
    case IR_ADD:
        if (depth > 0 &&
            may_redo(matcher, value, is_floating(selector, instruction->a) || is_floating(selector, instruction->b)) &&
            add_terms(matcher, sum, instruction, depth))
            return true;
        break;
    case IR_SHIFT_LEFT:
        if (!sum->index && is_immediate(selector, instruction->b, &shift) && shift >= 1 && shift <= 3 &&
            may_redo(matcher, value, true))
            return add_index(matcher, sum, instruction->a, (uint8_t)shift);
        break;
    default:
        break;
    }
    IrValue *place = !sum->base ? &sum->base : !sum->index ? &sum->index : NULL;
    if (place)
        *place = value;
    return place;
}

static MirAddress take_sum(Selector *selector, const Sum *sum)
{
    MirAddress address = { .offset = sum->offset, .scale = sum->scale };
    if (sum->symbol) {
        address.symbol = select_at(selector, sum->symbol)->symbol;
        address.is_thread_local = select_at(selector, sum->symbol)->operation == IR_THREAD_SYMBOL;
    }
    if (sum->base && select_at(selector, sum->base)->operation == IR_SLOT)
        address.slot = select_slot(selector, sum->base);
    else if (sum->base)
        address.base = select_value(selector, sum->base);
    if (sum->index)
        address.index = select_value(selector, sum->index);
    return address;
}

/* In 32-bit mode no address is relative to its instruction, so a symbol's must then be put in a register first. */
static bool addresses_take_symbols(const Selector *selector)
{
    return !selector->code->position_independent || x86_is_64_bit(selector->function->target);
}

MirAddress x86_address(Selector *selector, IrValue base, int64_t offset)
{
    Matcher matcher = { selector, .takes_symbols = addresses_take_symbols(selector), .takes_shared = true };
    Sum sum = { .offset = offset };
    add_term(&matcher, &sum, base, MATCH_DEPTH);
    if (sum.symbol && (sum.base || sum.index) && selector->code->position_independent) {
        matcher.takes_symbols = false;
        sum = (Sum){ .offset = offset };
        add_term(&matcher, &sum, base, MATCH_DEPTH);
    }
    return take_sum(selector, &sum);
}

bool x86_match_lea(Selector *selector, IrValue value, MirAddress *address)
{
    Matcher matcher = { selector, .takes_symbols = !selector->code->position_independent };
    Sum sum = { 0 };
    if (!add_terms(&matcher, &sum, select_at(selector, value), MATCH_DEPTH - 1))
        return false;
    if (sum.absorbed < 2 && !sum.symbol && !(sum.base && select_at(selector, sum.base)->operation == IR_SLOT))
        return false;
    *address = take_sum(selector, &sum);
    return true;
}

void x86_attach_address(Selector *selector, MirAddress address)
{
    MirInstruction *instruction = &VECTOR_LAST(&selector->function->instructions);
    instruction->form |= FORM_ADDRESS | (address.base ? FORM_BASE : 0) | (address.index ? FORM_INDEX : 0) |
                         (address.is_thread_local ? FORM_THREAD : 0);
    instruction->scale = address.scale;
    instruction->slot = address.slot;
    instruction->displacement = (int32_t)address.offset;
    if (address.symbol)
        instruction->symbol = address.symbol;
    if (address.base)
        select_operand(selector, address.base, 0);
    if (address.index)
        select_operand(selector, address.index, 0);
}

void x86_attach_source(Selector *selector, Source source, unsigned flags)
{
    if (source.value)
        select_operand(selector, source.value, flags | MIR_MEMORY);
    else
        x86_attach_address(selector, source.address);
}

MirAddress x86_literal_address(Selector *selector, const void *data, uint32_t size)
{
    MirConstant address = { .kind = CONSTANT_SYMBOL,
                            .size = word_size(selector),
                            .symbol = code_literal(selector->code, data, size) };
    if (addresses_take_symbols(selector))
        return (MirAddress){ .symbol = address.symbol };
    return (MirAddress){ .base = select_constant(selector, CLASS_INTEGER, address) };
}

bool x86_is_absorbable_load(const Selector *selector, IrValue value)
{
    return select_at(selector, value)->operation == IR_LOAD && select_can_absorb(selector, value);
}

MirAddress x86_absorb_load(Selector *selector, IrValue load)
{
    select_absorb(selector, load);
    return x86_address(selector, select_at(selector, load)->a, select_at(selector, load)->offset);
}

Source x86_select_source(Selector *selector, IrValue value, uint32_t size)
{
    const IrInstruction *instruction = select_at(selector, value);
    if (ir_type_size(instruction->type) == size && x86_is_absorbable_load(selector, value))
        return (Source){ .address = x86_absorb_load(selector, value) };
    if (instruction->operation == IR_CONSTANT && ir_type_is_float(instruction->type))
        return (Source){ .address = x86_literal_address(selector, &instruction->bits, size) };
    return value_source(select_value(selector, value));
}

void x86_emit_unary(Selector *selector, uint32_t code, uint32_t size, MirValue result, Source source,
                    unsigned source_flags)
{
    emit(selector, X86_REGISTER_AND_RM, code, size);
    select_operand(selector, result, MIR_DEFINE);
    x86_attach_source(selector, source, source_flags);
}

void x86_emit_binary(Selector *selector, uint32_t code, uint32_t size, MirValue result, MirValue left, Source right,
                     bool commutes)
{
    unsigned flags = byte_flags(size);
    emit(selector, X86_REGISTER_AND_RM, code, size);
    select_operand(selector, result, MIR_DEFINE | MIR_TIED | (commutes && right.value ? MIR_SWAPS : 0) | flags);
    select_operand(selector, left, flags);
    x86_attach_source(selector, right, flags);
}

MirInstruction *x86_emit_in_place(Selector *selector, uint32_t code, uint32_t size, MirValue result, MirValue source)
{
    MirInstruction *instruction = emit(selector, code & X86_IN_OPCODE ? X86_BARE : X86_FIRST_AS_RM, code, size);
    select_operand(selector, result, MIR_DEFINE | MIR_TIED | byte_flags(size));
    select_operand(selector, source, byte_flags(size));
    return instruction;
}

void x86_set_arithmetic_immediate(MirInstruction *instruction, X86Arithmetic operation, int64_t immediate)
{
    bool is_small = instruction->size > 1 && x86_fits_8(immediate);
    instruction->code = is_small ? X86_ALU_SMALL_IMMEDIATE(operation) : X86_ALU_IMMEDIATE(operation);
    set_immediate(instruction, immediate, is_small ? 1 : instruction->size);
}

void x86_emit_bytes(Selector *selector, uint64_t bytes, uint32_t size)
{
    emit(selector, X86_BYTES, 0, size)->immediate = (int64_t)bytes;
}
