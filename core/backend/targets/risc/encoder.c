/* From allocated machine instructions to the processor's primitives. */
#include "core/backend/targets/risc/opcodes.h"

static const RiscProcessor *processor_of(const Emitter *emitter)
{
    return risc_processor(emitter->function->target);
}

static uint8_t word_size(const Emitter *emitter)
{
    return emitter->function->target->machine.word_bytes;
}

static void add(Emitter *emitter, Register to, Register left, RiscOperand right)
{
    processor_of(emitter)->compute(emitter->code, IR_ADD, word_size(emitter), to, left, right);
}

static RiscAddress slot_address(const Emitter *emitter, uint32_t slot, int64_t offset)
{
    const Target *target = emitter->function->target;
    FrameAddress place = frame_address(emitter->function, &emitter->frame, slot);
    Register base = place.from_frame_pointer ? target->registers->save_order[FRAME_POINTER_INDEX]
                                             : processor_of(emitter)->stack_pointer;
    return risc_memory(base, place.offset + offset);
}

static RiscAddress address_of(const Emitter *emitter, const MirInstruction *instruction, const MirOperand *operands)
{
    if (instruction->slot)
        return slot_address(emitter, instruction->slot, instruction->immediate);
    Register index = instruction->form & FORM_INDEX ? operands[2].reg : NO_REGISTER;
    return (RiscAddress){ operands[1].reg, index, instruction->scale, instruction->immediate };
}

static RiscOperand right_operand(const MirInstruction *instruction, const MirOperand *operands)
{
    if (instruction->form & FORM_IMMEDIATE)
        return risc_immediate(instruction->immediate);
    return (RiscOperand){ .reg = operands[instruction->operand_count - 1].reg, .shift = instruction->scale };
}

static RiscCondition condition_of(const MirInstruction *instruction, const MirOperand *operands)
{
    Register left = operands[instruction->operand_count - (instruction->form & FORM_IMMEDIATE ? 1 : 2)].reg;
    return (RiscCondition){ instruction->code, false, instruction->size, left, right_operand(instruction, operands) };
}

static RiscCondition negated(RiscCondition condition)
{
    if (ir_is_integer_comparison(condition.comparison))
        condition.comparison = ir_comparison_negated(condition.comparison);
    else
        condition.is_negated = !condition.is_negated;
    return condition;
}

void risc_encode_move(Emitter *emitter, Register to, Register from)
{
    if (to != from)
        processor_of(emitter)->move(emitter->code, to, from);
}

void risc_encode_spill(Emitter *emitter, uint32_t slot, Register from)
{
    processor_of(emitter)->store(emitter->code, risc_register_type(emitter->function->target, from), from,
                                 slot_address(emitter, slot, 0));
}

void risc_encode_reload(Emitter *emitter, Register to, uint32_t slot)
{
    processor_of(emitter)->load(emitter->code, risc_register_type(emitter->function->target, to), false, to,
                                slot_address(emitter, slot, 0));
}

void risc_encode_constant(Emitter *emitter, Register to, const MirConstant *constant)
{
    if (constant->kind != CONSTANT_SLOT) {
        processor_of(emitter)->constant(emitter->code, to, constant);
        return;
    }
    RiscAddress address = slot_address(emitter, constant->slot, constant->number);
    add(emitter, to, address.base, risc_immediate(address.offset));
}

static void encode_branch(Emitter *emitter, RiscCondition condition)
{
    const MirEdge *edges = mir_successor(emitter->function, emitter->block, 0);
    bool takes_second = emit_falls_to_successor(emitter, 0) ||
                        (!emit_falls_to_successor(emitter, 1) && edges[1].frequency > edges[0].frequency);
    processor_of(emitter)->branch(emitter->code, takes_second ? negated(condition) : condition,
                                  emit_successor_label(emitter, takes_second));
    emit_jump(emitter, !takes_second);
}

static void encode_choice(Emitter *emitter, RiscCondition condition, Register to, Register if_true, Register if_false)
{
    const RiscProcessor *processor = processor_of(emitter);
    Code *code = emitter->code;
    if (processor->choose) {
        processor->choose(code, to, condition, if_true, if_false);
        return;
    }
    Label other = code_new_label(code), done = code_new_label(code);
    if (to == if_true || to == if_false) {
        processor->branch(code, to == if_true ? condition : negated(condition), done);
        risc_encode_move(emitter, to, to == if_true ? if_false : if_true);
    } else {
        processor->branch(code, condition, other);
        risc_encode_move(emitter, to, if_false);
        code_branch(code, code->target->encoder->jump, done);
        code_bind_label(code, other);
        risc_encode_move(emitter, to, if_true);
    }
    code_bind_label(code, done);
}

/* The entries are distances from the table, so they need no change when the program is loaded elsewhere. */
static void encode_jump_table(Emitter *emitter, const IrJumpTable *entries, Register table, Register entry,
                              Register index)
{
    const RiscProcessor *processor = processor_of(emitter);
    MirConstant address = { .kind = CONSTANT_SYMBOL,
                            .size = word_size(emitter),
                            .symbol = emit_jump_table(emitter, entries, RELOCATION_RELATIVE32) };
    processor->constant(emitter->code, table, &address);
    RiscAddress place = { table, index, 2, 0 };
    if (!processor->takes_index) {
        processor->compute(emitter->code, IR_SHIFT_LEFT, word_size(emitter), entry, index, risc_immediate(2));
        add(emitter, entry, entry, risc_register(table));
        place = risc_memory(entry, 0);
    }
    processor->load(emitter->code, IR_I32, true, entry, place);
    add(emitter, entry, entry, risc_register(table));
    processor->jump(emitter->code, entry);
}

static void encode_allocation(Emitter *emitter, Register result, Register size)
{
    const RiscProcessor *processor = processor_of(emitter);
    Register stack = processor->stack_pointer;
    processor->compute(emitter->code, IR_SUBTRACT, word_size(emitter), stack, stack, risc_register(size));
    add(emitter, result, stack, risc_immediate(emitter->function->outgoing_bytes));
}

/* It works from the end down to the destination's start, which it compares with. */
static void encode_fill_loop(Emitter *emitter, const MirInstruction *instruction, const MirOperand *operands)
{
    const RiscProcessor *processor = processor_of(emitter);
    Code *code = emitter->code;
    IrType type = instruction->variant;
    RiscOperand size = risc_immediate(instruction->immediate), step = risc_immediate(-(int64_t)ir_type_size(type));
    bool has_source = instruction->operand_count > 3;
    Register value = operands[0].reg, to = operands[1].reg, from = operands[2].reg,
             start = operands[2 + has_source].reg;
    add(emitter, to, start, size);
    if (has_source)
        add(emitter, from, operands[4].reg, size);
    else
        processor->constant(code, value, &(MirConstant){ .size = word_size(emitter) });
    Label again = code_new_label(code);
    code_bind_label(code, again);
    if (has_source) {
        add(emitter, from, from, step);
        processor->load(code, type, false, value, risc_memory(from, 0));
    }
    add(emitter, to, to, step);
    processor->store(code, type, value, risc_memory(to, 0));
    processor->branch(code, (RiscCondition){ IR_NOT_EQUAL, false, word_size(emitter), to, risc_register(start) },
                      again);
}

static void encode_special(Emitter *emitter, const MirInstruction *instruction, const MirOperand *operands)
{
    Register registers[RISC_SYSTEM_ARGUMENTS + 2] = { 0 };
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        registers[i] = operands[i].reg;
    processor_of(emitter)->special(emitter->code, instruction->code, instruction->variant, registers);
}

static void encode_control(Emitter *emitter, const MirInstruction *instruction, const MirOperand *operands)
{
    const RiscProcessor *processor = processor_of(emitter);
    switch (instruction->opcode) {
    case MIR_RETURN:
        risc_encode_epilogue(emitter);
        break;
    case MIR_DEAD_END:
        processor->trap(emitter->code);
        break;
    case MIR_CALL:
        processor->call(emitter->code, instruction->symbol,
                        instruction->symbol ? NO_REGISTER : operands[instruction->operand_count - 1].reg);
        break;
    case RISC_BRANCH:
        encode_branch(emitter, condition_of(instruction, operands));
        break;
    case RISC_JUMP_TABLE:
        encode_jump_table(emitter, instruction->data, operands[0].reg, operands[1].reg, operands[2].reg);
        break;
    case RISC_ALLOCATE:
        encode_allocation(emitter, operands[0].reg, operands[1].reg);
        break;
    case RISC_FILL_LOOP:
        encode_fill_loop(emitter, instruction, operands);
        break;
    default:
        encode_special(emitter, instruction, operands);
    }
}

void risc_encode_instruction(Emitter *emitter, const MirInstruction *instruction)
{
    const RiscProcessor *processor = processor_of(emitter);
    const MirOperand *operands = mir_operands(emitter->function, instruction);
    Code *code = emitter->code;
    switch (instruction->opcode) {
    case RISC_COMPUTE:
        processor->compute(code, instruction->code, instruction->size, operands[0].reg, operands[1].reg,
                           right_operand(instruction, operands));
        break;
    case RISC_CONVERT:
        processor->convert(code, instruction->code, instruction->variant, instruction->scale, operands[0].reg,
                           operands[instruction->operand_count - 1].reg, operands[instruction->operand_count - 2].reg);
        break;
    case RISC_LOAD:
        processor->load(code, instruction->variant, instruction->form & FORM_SIGNED, operands[0].reg,
                        address_of(emitter, instruction, operands));
        break;
    case RISC_STORE:
        processor->store(code, instruction->variant, operands[0].reg, address_of(emitter, instruction, operands));
        break;
    case RISC_ADDRESS: {
        RiscAddress address = address_of(emitter, instruction, operands);
        add(emitter, operands[0].reg, address.base, risc_immediate(address.offset));
        break;
    }
    case RISC_SET:
        processor->set(code, operands[0].reg, condition_of(instruction, operands));
        break;
    case RISC_CHOOSE:
        encode_choice(emitter, condition_of(instruction, operands), operands[0].reg, operands[1].reg, operands[2].reg);
        break;
    default:
        encode_control(emitter, instruction, operands);
    }
}
