/* From allocated machine instructions to bytes. */
#include "core/backend/targets/x86/opcodes.h"

static uint8_t word_size(const Emitter *emitter)
{
    return emitter->function->target->machine.word_bytes;
}

static bool is_vector(Register reg)
{
    return reg >= XMM0;
}

static void put(Emitter *emitter, uint32_t encoding, uint8_t size, Register reg, X86Operand rm)
{
    x86_encode(emitter->code, &(X86Instruction){ .encoding = encoding, .size = size, .reg = reg, .rm = rm });
}

static void put_arithmetic(Emitter *emitter, X86Arithmetic operation, uint8_t size, Register reg, int64_t immediate)
{
    bool is_small = x86_fits_8(immediate);
    X86Instruction instruction = { .encoding =
                                       is_small ? X86_ALU_SMALL_IMMEDIATE(operation) : X86_ALU_IMMEDIATE(operation),
                                   .size = size,
                                   .rm = x86_register(reg),
                                   .immediate_size = is_small ? 1 : 4,
                                   .immediate = immediate };
    x86_encode(emitter->code, &instruction);
}

static X86Operand slot_operand(const Emitter *emitter, uint32_t slot, int64_t offset)
{
    FrameAddress address = frame_address(emitter->function, &emitter->frame, slot);
    return x86_memory(address.from_frame_pointer ? RBP : RSP, (int32_t)(address.offset + offset));
}

static X86Operand value_operand(const Emitter *emitter, const MirOperand *operand)
{
    if (operand->reg == NO_REGISTER)
        return slot_operand(emitter, mir_spill_slot(emitter->function, operand->value), 0);
    return x86_register(operand->reg);
}

static X86Operand rm_operand(const Emitter *emitter, const MirInstruction *instruction)
{
    const MirOperand *last = mir_operands(emitter->function, instruction) + instruction->operand_count - 1;
    if (!(instruction->form & FORM_ADDRESS))
        return value_operand(emitter, last);
    X86Operand rm = instruction->slot ? slot_operand(emitter, instruction->slot, instruction->displacement)
                                      : x86_memory(NO_REGISTER, instruction->displacement);
    if (instruction->form & FORM_INDEX) {
        rm.index = last->reg;
        last--;
        rm.scale = instruction->scale;
    }
    if (instruction->form & FORM_BASE)
        rm.base = last->reg;
    rm.symbol = instruction->form & FORM_SYMBOL_IMMEDIATE ? 0 : instruction->symbol;
    if (instruction->form & FORM_THREAD) {
        rm.segment = instruction->code == X86_LEA ? 0 : x86_thread_segment(emitter->function->target);
        rm.is_absolute = true;
    }
    return rm;
}

static void encode_move(Emitter *emitter, Register to, Register from)
{
    put(emitter, is_vector(to) ? X86_MOVAPS : X86_MOV_FROM_RM, word_size(emitter), to, x86_register(from));
}

static void encode_store(Emitter *emitter, uint32_t slot, Register from)
{
    put(emitter, is_vector(from) ? X86_SCALAR_TO_RM : X86_MOV_TO_RM, is_vector(from) ? 8 : word_size(emitter), from,
        slot_operand(emitter, slot, 0));
}

static void encode_load(Emitter *emitter, Register to, uint32_t slot)
{
    put(emitter, is_vector(to) ? X86_SCALAR_FROM_RM : X86_MOV_FROM_RM, is_vector(to) ? 8 : word_size(emitter), to,
        slot_operand(emitter, slot, 0));
}

static X86Operand symbol_operand(Name symbol, int64_t offset)
{
    X86Operand rm = x86_memory(NO_REGISTER, (int32_t)offset);
    rm.symbol = symbol;
    return rm;
}

static void encode_integer(Emitter *emitter, Register to, const MirConstant *constant)
{
    X86Instruction move = { .encoding = X86_MOV_TO_REGISTER,
                            .size = 4,
                            .reg = to,
                            .immediate_size = 4,
                            .immediate = constant->number,
                            .immediate_symbol = constant->symbol };
    if (!constant->number && !constant->symbol) {
        const MirInstruction *next = emit_next_instruction(emitter);
        if (!next || !(next->form & FORM_READS_FLAGS)) {
            put(emitter, X86_ALU_FROM_RM(ALU_XOR), 4, to, x86_register(to));
            return;
        }
    }
    if (constant->size == 8 && !constant->symbol && (uint64_t)constant->number > UINT32_MAX) {
        move.size = 8;
        if (x86_fits_32(constant->number)) {
            move.encoding = X86_MOV_IMMEDIATE;
            move.rm = x86_register(to);
        } else {
            move.immediate_size = 8;
        }
    }
    x86_encode(emitter->code, &move);
}

/* In 32-bit mode only a call tells where the code is. CPUs know that one to the next instruction will not return. */
static void encode_relative_address(Emitter *emitter, Register to, Name symbol, int64_t offset)
{
    enum { CALL = 0xe8, FROM_POP_TO_DISPLACEMENT = 3, LEA = 0x8d, WITH_LONG_DISPLACEMENT = 0x80 };
    Code *code = emitter->code;
    if (x86_is_64_bit(code->target)) {
        put(emitter, X86_LEA, 8, to, symbol_operand(symbol, offset));
        return;
    }
    uint8_t bytes[] = { CALL, 0, 0, 0, 0, (uint8_t)(X86_POP + to), LEA, WITH_LONG_DISPLACEMENT | to << 3 | to };
    buffer_put(&code->bytes, bytes, sizeof bytes);
    code_relocate(code, RELOCATION_RELATIVE32, symbol, 0, offset + FROM_POP_TO_DISPLACEMENT);
    buffer_put_u32(&code->bytes, 0);
}

/* No register is free to hold a literal's address, so the bits go by way of the stack. */
static void encode_float_from_stack(Emitter *emitter, Register to, const MirConstant *constant)
{
    enum { PUSH_IMMEDIATE = 0x68 };
    for (int word = constant->size / 4; word-- > 0;) {
        buffer_put_u8(&emitter->code->bytes, PUSH_IMMEDIATE);
        buffer_put_u32(&emitter->code->bytes, (uint32_t)((uint64_t)constant->number >> 32 * word));
    }
    put(emitter, X86_SCALAR_FROM_RM, constant->size, to, x86_memory(RSP, 0));
    put(emitter, X86_LEA, 4, RSP, x86_memory(RSP, constant->size));
}

static void encode_constant(Emitter *emitter, Register to, const MirConstant *constant)
{
    if (constant->kind == CONSTANT_SLOT)
        put(emitter, X86_LEA, word_size(emitter), to, slot_operand(emitter, constant->slot, constant->number));
    else if (constant->kind == CONSTANT_SYMBOL && emitter->code->position_independent)
        encode_relative_address(emitter, to, constant->symbol, constant->number);
    else if (!is_vector(to))
        encode_integer(emitter, to, constant);
    else if (!constant->number)
        put(emitter, X86_XORPS, 0, to, x86_register(to));
    else if (emitter->code->position_independent && !x86_is_64_bit(emitter->code->target))
        encode_float_from_stack(emitter, to, constant);
    else
        put(emitter, X86_SCALAR_FROM_RM, constant->size, to,
            symbol_operand(code_literal(emitter->code, &constant->number, constant->size), 0));
}

static void transfer_kept_registers(Emitter *emitter, uint32_t integer_move, uint32_t vector_move)
{
    int64_t offset = 0;
    for (RegisterSet left = emitter->function->also_kept; left; left &= left - 1, offset += 16) {
        Register reg = (Register)__builtin_ctzll(left);
        put(emitter, is_vector(reg) ? vector_move : integer_move, word_size(emitter), reg,
            slot_operand(emitter, emitter->function->keeping_slot, offset));
    }
}

static void encode_prologue(Emitter *emitter)
{
    const Frame *frame = &emitter->frame;
    const RegisterFile *file = emitter->function->target->registers;
    for (uint32_t i = 0; i < file->save_count; i++) {
        Register reg = file->save_order[i];
        if (!register_in(reg, frame->saved))
            continue;
        put(emitter, X86_PUSH, 0, reg, x86_register(reg));
        code_unwind(emitter->code, UNWIND_PUSH, 0, 0);
        if (reg == RBP && frame->has_frame_pointer)
            encode_move(emitter, RBP, RSP);
    }
    if (frame->size > frame->saved_bytes)
        put_arithmetic(emitter, ALU_SUB, word_size(emitter), RSP, frame->size - frame->saved_bytes);
    if (frame->size > frame->saved_bytes || frame->has_frame_pointer)
        code_unwind(emitter->code, UNWIND_BODY, 0, 0);
    transfer_kept_registers(emitter, X86_MOV_TO_RM, X86_MOVUPS_TO_RM);
}

static void encode_return(Emitter *emitter, const MirInstruction *instruction)
{
    const Frame *frame = &emitter->frame;
    const RegisterFile *file = emitter->function->target->registers;
    uint8_t word = word_size(emitter);
    transfer_kept_registers(emitter, X86_MOV_FROM_RM, X86_MOVUPS_FROM_RM);
    if (frame->has_frame_pointer)
        put(emitter, X86_LEA, word, RSP, x86_memory(RBP, 2 * word - (int32_t)frame->saved_bytes));
    else if (frame->size > frame->saved_bytes)
        put_arithmetic(emitter, ALU_ADD, word, RSP, frame->size - frame->saved_bytes);
    if (frame->size > frame->saved_bytes || frame->has_frame_pointer)
        code_unwind(emitter->code, UNWIND_FRAME, frame->saved_bytes / word, frame->saved_bytes / word);
    for (uint32_t i = file->save_count; i-- > 0;) {
        if (register_in(file->save_order[i], frame->saved)) {
            put(emitter, X86_POP, 0, file->save_order[i], x86_register(RAX));
            code_unwind(emitter->code, UNWIND_POP, 0, 0);
        }
    }
    buffer_put_u8(&emitter->code->bytes, instruction->immediate ? 0xc2 : 0xc3);
    if (instruction->immediate)
        buffer_put_u16(&emitter->code->bytes, (uint16_t)instruction->immediate);
    if (frame->size > word && emitter->next_place)
        code_unwind(emitter->code, UNWIND_BODY, 0, 0);
}

static void encode_call(Emitter *emitter, const MirInstruction *instruction)
{
    if (instruction->symbol)
        x86_encode_relative(emitter->code, 0xe8, instruction->symbol, 0);
    else
        put(emitter, X86_CALL_RM, 0, 0, rm_operand(emitter, instruction));
    if (!instruction->immediate)
        return;
    /* The callee popped its arguments, but their room is part of this frame. */
    const Frame *frame = &emitter->frame;
    uint8_t word = word_size(emitter);
    if (!frame->has_frame_pointer)
        code_unwind(emitter->code, UNWIND_FRAME, (frame->size - instruction->immediate) / word,
                    frame->saved_bytes / word);
    put_arithmetic(emitter, ALU_SUB, word, RSP, instruction->immediate);
    if (!frame->has_frame_pointer)
        code_unwind(emitter->code, UNWIND_BODY, 0, 0);
}

static void encode_add(Emitter *emitter, const MirInstruction *instruction, const MirOperand *operands)
{
    Register sum = operands[0].reg, left = operands[1].reg;
    uint8_t size = instruction->size;
    if (instruction->operand_count == 2) {
        /* Stepping back by addition would set the carry, which assembler routines written for FPC count on being clear.
         */
        if (sum == left && instruction->immediate < 0 && instruction->immediate != INT32_MIN)
            put_arithmetic(emitter, ALU_SUB, size, sum, -instruction->immediate);
        else if (sum == left)
            put_arithmetic(emitter, ALU_ADD, size, sum, instruction->immediate);
        else
            put(emitter, X86_LEA, size, sum, x86_memory(left, (int32_t)instruction->immediate));
        return;
    }
    Register right = operands[2].reg;
    if (sum == right) {
        put(emitter, X86_ALU_FROM_RM(ALU_ADD), size, sum, x86_register(left));
    } else if (sum == left || right == NO_REGISTER) {
        if (sum != left)
            encode_move(emitter, sum, left);
        put(emitter, X86_ALU_FROM_RM(ALU_ADD), size, sum, value_operand(emitter, &operands[2]));
    } else {
        put(emitter, X86_LEA, size, sum, (X86Operand){ .is_memory = true, .base = left, .index = right });
    }
}

static void encode_set(Emitter *emitter, X86Condition condition, const MirOperand *operands)
{
    X86Operand result = x86_register(operands[0].reg);
    if (condition >= X86_FLOAT_EQUAL) {
        bool is_equal = condition == X86_FLOAT_EQUAL;
        put(emitter, X86_SETCC + (is_equal ? X86_NO_PARITY : X86_PARITY), 1, 0, x86_register(operands[1].reg));
        put(emitter, X86_SETCC + (is_equal ? X86_EQUAL : X86_NOT_EQUAL), 1, 0, result);
        put(emitter, X86_ALU_TO_RM(is_equal ? ALU_AND : ALU_OR), 1, operands[1].reg, result);
    } else {
        put(emitter, X86_SETCC + condition, 1, 0, result);
    }
    put(emitter, X86_MOVZX_BYTE, 4, result.base, result);
}

static void encode_move_if(Emitter *emitter, const MirInstruction *instruction, Register to)
{
    if (!is_vector(to)) {
        put(emitter, X86_CMOV + instruction->variant, instruction->size, to, rm_operand(emitter, instruction));
        return;
    }
    Label skip = code_new_label(emitter->code);
    code_branch(emitter->code, instruction->variant ^ 1U, skip);
    put(emitter, X86_MOVAPS, 0, to, rm_operand(emitter, instruction));
    code_bind_label(emitter->code, skip);
}

static void encode_branch(Emitter *emitter, X86Condition condition)
{
    if (condition >= X86_FLOAT_EQUAL) {
        code_branch(emitter->code, X86_PARITY, emit_successor_label(emitter, condition == X86_FLOAT_EQUAL));
        condition = condition == X86_FLOAT_EQUAL ? X86_EQUAL : X86_NOT_EQUAL;
    }
    emit_conditional_branch(emitter, condition, condition ^ 1U);
}

static void encode_jump_table(Emitter *emitter, const MirInstruction *instruction, const MirOperand *operands)
{
    Register index = operands[instruction->operand_count - 1].reg;
    if (instruction->operand_count == 1) {
        X86Operand entry = symbol_operand(emit_jump_table(emitter, instruction->data, RELOCATION_ADDRESS), 0);
        entry.index = index;
        entry.scale = word_size(emitter) == 8 ? 3 : 2;
        put(emitter, X86_JUMP_RM, 0, 0, entry);
        return;
    }
    Register table = operands[0].reg, distance = operands[1].reg;
    uint8_t word = word_size(emitter);
    encode_relative_address(emitter, table, emit_jump_table(emitter, instruction->data, RELOCATION_RELATIVE32), 0);
    put(emitter, word == 8 ? X86_MOVSXD : X86_MOV_FROM_RM, word, distance,
        (X86Operand){ .is_memory = true, .base = table, .index = index, .scale = 2 });
    put(emitter, X86_ALU_FROM_RM(ALU_ADD), word, table, x86_register(distance));
    put(emitter, X86_JUMP_RM, 0, 0, x86_register(table));
}

static void encode_ordinary(Emitter *emitter, const MirInstruction *instruction, const MirOperand *operands)
{
    X86Instruction encoded = { .encoding = instruction->code,
                               .size = instruction->size,
                               .reg = instruction->operand_count ? operands[0].reg : 0,
                               .immediate_size = instruction->variant,
                               .immediate = instruction->immediate,
                               .immediate_symbol =
                                   instruction->form & FORM_SYMBOL_IMMEDIATE ? instruction->symbol : 0 };
    if (instruction->opcode == X86_FIRST_AS_RM)
        encoded.rm = x86_register(operands[0].reg);
    else if (instruction->opcode != X86_BARE)
        encoded.rm = rm_operand(emitter, instruction);
    x86_encode(emitter->code, &encoded);
}

static void encode_long_system_call(Emitter *emitter, const MirInstruction *instruction)
{
    put(emitter, X86_EXTENSION(6) | 0xff, 0, 0, rm_operand(emitter, instruction)); /* push */
    put(emitter, 0x87, 0, RBP, x86_memory(RSP, 0));                                /* xchg */
    buffer_put_u16(&emitter->code->bytes, X86_SYSTEM_CALL_32);
    put(emitter, X86_POP, 0, RBP, x86_register(RBP));
}

static void encode_instruction(Emitter *emitter, const MirInstruction *instruction)
{
    const MirOperand *operands = mir_operands(emitter->function, instruction);
    switch (instruction->opcode) {
    case MIR_RETURN:
        encode_return(emitter, instruction);
        break;
    case MIR_DEAD_END:
        buffer_put_u8(&emitter->code->bytes, 0xcc);
        break;
    case MIR_CALL:
        encode_call(emitter, instruction);
        break;
    case X86_BYTES:
        buffer_put(&emitter->code->bytes, &instruction->immediate, instruction->size);
        break;
    case X86_ADD:
        encode_add(emitter, instruction, operands);
        break;
    case X86_SET:
        encode_set(emitter, instruction->variant, operands);
        break;
    case X86_MOVE_IF:
        encode_move_if(emitter, instruction, operands[0].reg);
        break;
    case X86_BRANCH:
        encode_branch(emitter, instruction->variant);
        break;
    case X86_JUMP_TABLE:
        encode_jump_table(emitter, instruction, operands);
        break;
    case X86_ALLOCATE:
        put(emitter, X86_ALU_FROM_RM(ALU_SUB), word_size(emitter), RSP, x86_register(operands[1].reg));
        put(emitter, X86_LEA, word_size(emitter), operands[0].reg,
            x86_memory(RSP, (int32_t)emitter->function->outgoing_bytes));
        break;
    case X86_LONG_SYSTEM_CALL:
        encode_long_system_call(emitter, instruction);
        break;
    case X86_MACHINE_CODE:
        x86_replay(emitter, instruction->data);
        break;
    default:
        encode_ordinary(emitter, instruction, operands);
    }
}

const Encoder x86_encoder = { .code_alignment = 16,
                              .loop_alignment = 64,
                              .jump = X86_JUMP,
                              .branch_size = x86_branch_size,
                              .encode_branch = x86_encode_branch,
                              .pad = x86_pad,
                              .prologue = encode_prologue,
                              .instruction = encode_instruction,
                              .move = encode_move,
                              .store = encode_store,
                              .load = encode_load,
                              .constant = encode_constant };
