/* Addresses, loads, stores, block copies and atomics. */
#include "core/backend/targets/risc/selector.h"

enum { LONGEST_UNROLLED = 10 }; /* accesses */

MirAddress risc_address(Selector *selector, IrValue base, int64_t offset)
{
    const IrInstruction *instruction = select_at(selector, base);
    int64_t addend;
    if (instruction->operation == IR_ADD && ir_is_integer(selector->source, instruction->b, &addend) &&
        addend == (int16_t)addend) {
        offset += addend;
        base = instruction->a;
    }
    if (select_at(selector, base)->operation == IR_SLOT)
        return (MirAddress){ .slot = select_slot(selector, base), .offset = offset };
    return (MirAddress){ .base = select_value(selector, base), .offset = offset };
}

static MirAddress access_address(Selector *selector, const IrInstruction *access, IrType type)
{
    const IrInstruction *sum = select_at(selector, access->a);
    bool (*takes_index)(IrType, uint8_t) = processor_of(selector)->takes_index;
    int64_t scale;
    if (!takes_index || access->offset || sum->operation != IR_ADD || sum->block != access->block ||
        ir_is_integer(selector->source, sum->b, &scale))
        return risc_address(selector, access->a, access->offset);
    for (int i = 0; i < 2; i++) {
        const IrInstruction *shift = select_at(selector, sum->operands[i]);
        if (shift->operation == IR_SHIFT_LEFT && ir_is_integer(selector->source, shift->b, &scale) && scale >= 0 &&
            scale < 8 && takes_index(type, (uint8_t)scale))
            return (MirAddress){ .base = select_value(selector, sum->operands[!i]),
                                 .index = select_value(selector, shift->a),
                                 .scale = (uint8_t)scale };
    }
    if (!takes_index(type, 0))
        return risc_address(selector, access->a, 0);
    return (MirAddress){ .base = select_value(selector, sum->a), .index = select_value(selector, sum->b) };
}

static void emit_access(Selector *selector, MirInstruction instruction, MirValue value, MirAddress address)
{
    instruction.slot = address.slot;
    instruction.immediate = address.offset;
    instruction.scale = address.scale;
    instruction.form |= address.index ? FORM_INDEX : 0;
    select_emit(selector, instruction);
    select_operand(selector, value, instruction.opcode == RISC_STORE ? 0 : MIR_DEFINE);
    if (address.base)
        select_operand(selector, address.base, 0);
    if (address.index)
        select_operand(selector, address.index, 0);
}

void risc_load(Selector *selector, IrType type, MirValue result, MirAddress address)
{
    emit_access(selector, (MirInstruction){ .opcode = RISC_LOAD, .variant = type }, result, address);
}

void risc_store(Selector *selector, IrType type, MirValue value, MirAddress address)
{
    emit_access(selector, (MirInstruction){ .opcode = RISC_STORE, .variant = type }, value, address);
}

void risc_take_address(Selector *selector, MirValue result, MirAddress address)
{
    emit_access(selector, (MirInstruction){ .opcode = RISC_ADDRESS }, result, address);
}

void risc_load_value(Selector *selector, IrValue result, MirAddress address)
{
    risc_load(selector, operand_type(selector, result), select_value(selector, result), address);
}

void risc_store_value(Selector *selector, IrValue value, MirAddress address)
{
    risc_store(selector, operand_type(selector, value), select_value(selector, value), address);
}

void risc_load_signed(Selector *selector, MirValue result, IrValue load)
{
    const IrInstruction *instruction = select_at(selector, load);
    select_absorb(selector, load);
    emit_access(selector, (MirInstruction){ .opcode = RISC_LOAD, .variant = instruction->type, .form = FORM_SIGNED },
                result, access_address(selector, instruction, instruction->type));
}

static uint32_t widest_access(const Selector *selector, uint32_t alignment)
{
    const Machine *machine = &selector->function->target->machine;
    return machine->requires_alignment ? MINIMUM(MAXIMUM(alignment, 1), machine->word_bytes) : machine->word_bytes;
}

static MirValue address_in_register(Selector *selector, MirAddress address)
{
    if (address.base && !address.offset)
        return address.base;
    MirValue pointer = new_word(selector);
    risc_take_address(selector, pointer, address);
    return pointer;
}

static void emit_fill_loop(Selector *selector, MirAddress to, const MirAddress *from, uint64_t size, uint32_t unit)
{
    MirValue destination = address_in_register(selector, to), source = from ? address_in_register(selector, *from) : 0;
    select_emit(selector, (MirInstruction){
                              .opcode = RISC_FILL_LOOP, .variant = ir_integer_type(unit), .immediate = (int64_t)size });
    for (int i = 0; i < (from ? 3 : 2); i++)
        select_operand(selector, new_word(selector), MIR_DEFINE | MIR_EARLY);
    select_operand(selector, destination, 0);
    if (from)
        select_operand(selector, source, 0);
}

/* Copies from `from`, or clears if that is NULL. */
static void fill(Selector *selector, MirAddress to, const MirAddress *from, uint64_t size)
{
    uint32_t unit = widest_access(selector, from ? MINIMUM(to.alignment, from->alignment) : to.alignment);
    MirValue zero = from ? 0 : select_integer(selector, 0);
    uint64_t done = 0;
    if (size / unit > LONGEST_UNROLLED) {
        done = size - size % unit;
        emit_fill_loop(selector, to, from, done, unit);
    }
    for (; done < size; done += unit) {
        while (unit > size - done)
            unit /= 2;
        MirValue value = from ? new_word(selector) : zero;
        if (from)
            risc_load(selector, ir_integer_type(unit), value, address_plus(*from, done));
        risc_store(selector, ir_integer_type(unit), value, address_plus(to, done));
    }
}

void risc_copy(Selector *selector, MirAddress to, MirAddress from, uint64_t size)
{
    fill(selector, to, &from, size);
}

static MirAddress block_address(Selector *selector, IrValue value, uint8_t alignment)
{
    MirAddress address = risc_address(selector, value, 0);
    address.alignment = alignment;
    return address;
}

static void select_atomic(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    IrSpan operands = ir_operands(selector->source, instruction);
    MirValue inputs[3];
    for (uint32_t i = 0; i < operands.count; i++)
        inputs[i] = risc_extend(selector, operands.items[i], IR_I32, false);
    select_emit(selector, (MirInstruction){
                              .opcode = RISC_SPECIAL, .code = instruction->operation, .variant = instruction->type });
    select_operand(selector, select_value(selector, value), MIR_DEFINE | MIR_EARLY);
    select_operand(selector, new_word(selector), MIR_DEFINE | MIR_EARLY);
    for (uint32_t i = 0; i < operands.count; i++)
        select_operand(selector, inputs[i], 0);
}

void risc_select_memory(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    switch (instruction->operation) {
    case IR_LOAD:
        risc_load_value(selector, value, access_address(selector, instruction, instruction->type));
        break;
    case IR_STORE:
        risc_store_value(selector, instruction->b,
                         access_address(selector, instruction, operand_type(selector, instruction->b)));
        break;
    case IR_COPY:
        risc_copy(selector, block_address(selector, instruction->a, instruction->alignment),
                  block_address(selector, instruction->b, instruction->alignment), instruction->size);
        break;
    case IR_CLEAR:
        fill(selector, block_address(selector, instruction->a, instruction->alignment), NULL, instruction->size);
        break;
    default:
        select_atomic(selector, value);
    }
}
