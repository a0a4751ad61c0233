/* Loads, stores, block copies and atomic operations. */
#include "core/backend/targets/x86/selector.h"

enum { VECTOR_BYTES = 16, LARGEST_UNROLLED = 256 };

void x86_load(Selector *selector, IrType type, MirValue result, MirAddress address)
{
    static const uint32_t codes[IR_TYPE_COUNT] = {
        [IR_I8] = X86_MOVZX_BYTE,   [IR_I16] = X86_MOVZX_WORD,     [IR_I32] = X86_MOV_FROM_RM,
        [IR_I64] = X86_MOV_FROM_RM, [IR_F32] = X86_SCALAR_FROM_RM, [IR_F64] = X86_SCALAR_FROM_RM
    };
    x86_emit_unary(selector, codes[type], register_size(type), result, (Source){ .address = address }, 0);
}

static void emit_to_memory(Selector *selector, uint32_t code, uint32_t size, MirValue value, MirAddress address)
{
    emit(selector, X86_REGISTER_AND_RM, code, size);
    select_operand(selector, value, byte_flags(size));
    x86_attach_address(selector, address);
}

void x86_store(Selector *selector, IrType type, MirValue value, MirAddress address)
{
    emit_to_memory(selector, ir_type_is_float(type) ? X86_SCALAR_TO_RM : X86_MOV_TO_RM, ir_type_size(type), value,
                   address);
}

static void store_immediate(Selector *selector, uint32_t size, int64_t immediate, MirAddress address)
{
    set_immediate(emit(selector, X86_RM, X86_MOV_IMMEDIATE, size), immediate, size);
    x86_attach_address(selector, address);
}

void x86_load_value(Selector *selector, IrValue result, MirAddress address)
{
    IrType type = type_of(selector, result);
    if (has_register(type)) {
        x86_load(selector, type, select_value(selector, result), address);
        return;
    }
    x87_load(selector, type, address);
    x87_pop_to_value(selector, result);
}

void x86_store_value(Selector *selector, IrValue value, MirAddress address)
{
    const IrInstruction *instruction = select_at(selector, value);
    uint32_t size = ir_type_size(instruction->type);
    if (!has_register(instruction->type)) {
        x87_push(selector, value);
        x87_pop_to_memory(selector, instruction->type, address);
    } else if (instruction->operation == IR_CONSTANT && size <= word_size(selector) &&
               (size <= 4 || x86_fits_32(instruction->integer))) {
        store_immediate(selector, size, instruction->integer, address);
    } else if (instruction->operation == IR_SYMBOL && !address.symbol && !selector->code->position_independent) {
        store_immediate(selector, size, 0, address);
        VECTOR_LAST(&selector->function->instructions).symbol = instruction->symbol;
        VECTOR_LAST(&selector->function->instructions).form |= FORM_SYMBOL_IMMEDIATE;
    } else {
        x86_store(selector, instruction->type, select_value(selector, value), address);
    }
}

/* Matches a store of `[address] operation x` back to the same address, which is one instruction. */
static bool select_update(Selector *selector, const IrInstruction *store)
{
    const IrInstruction *update = select_at(selector, store->b);
    X86Arithmetic operation;
    if (!x86_find_arithmetic(update->operation, &operation) || !select_can_absorb(selector, store->b))
        return false;
    for (int side = 0; side <= ir_operation_has(update->operation, IR_COMMUTES); side++) {
        IrValue old = update->operands[side], other = update->operands[!side];
        const IrInstruction *load = select_at(selector, old);
        if (!x86_is_absorbable_load(selector, old) || load->a != store->a || load->offset != store->offset)
            continue;
        MirAddress address = x86_absorb_load(selector, old);
        uint32_t size = ir_type_size(update->type);
        int64_t immediate;
        if (is_immediate(selector, other, &immediate)) {
            x86_set_arithmetic_immediate(emit(selector, X86_RM, 0, size), operation, immediate);
            x86_attach_address(selector, address);
        } else {
            emit_to_memory(selector, X86_ALU_TO_RM(operation), size, select_value(selector, other), address);
        }
        return true;
    }
    return false;
}

static MirValue address_value(Selector *selector, MirAddress address)
{
    if (address.base && !address.index && !address.symbol && !address.offset)
        return address.base;
    MirValue result = select_temporary(selector, selector->source->word);
    x86_emit_unary(selector, X86_LEA, word_size(selector), result, (Source){ .address = address }, 0);
    if (!address.is_thread_local)
        return result;
    MirValue sum = select_temporary(selector, selector->source->word);
    x86_emit_binary(selector, X86_ALU_FROM_RM(ALU_ADD), word_size(selector), sum, result,
                    (Source){ .address.is_thread_local = true }, false);
    return sum;
}

/* The size of the next step through a block. */
static uint32_t step_size(const Selector *selector, uint64_t left)
{
    uint32_t size = left >= VECTOR_BYTES ? VECTOR_BYTES : word_size(selector);
    while (size > left)
        size /= 2;
    return size;
}

/* REP MOVSB or REP STOSB, whose source is in `source_register`. */
static void emit_repeated(Selector *selector, uint8_t opcode, MirAddress to, MirValue source, Register source_register,
                          uint64_t size)
{
    MirValue target = address_value(selector, to);
    emit(selector, X86_BARE, X86_PREFIX_F3 | X86_NO_MODRM | opcode, 0)->clobbers =
        REGISTER_BIT(RDI) | REGISTER_BIT(RCX) | REGISTER_BIT(source_register);
    select_fixed(selector, target, 0, RDI);
    select_fixed(selector, source, 0, source_register);
    select_fixed(selector, select_integer(selector, (int64_t)size), 0, RCX);
}

/* A spill keeps only half of a vector. None can happen here, since no other vector register is needed in between. */
void x86_copy(Selector *selector, MirAddress to, MirAddress from, uint64_t size)
{
    if (size > LARGEST_UNROLLED) {
        emit_repeated(selector, 0xa4, to, address_value(selector, from), RSI, size);
        return;
    }
    for (uint64_t done = 0, step; done < size; done += step) {
        step = step_size(selector, size - done);
        IrType type = step == VECTOR_BYTES ? IR_F64 : ir_integer_type(step);
        MirValue part = select_temporary(selector, type);
        if (step == VECTOR_BYTES) {
            x86_emit_unary(selector, X86_MOVUPS_FROM_RM, 0, part, (Source){ .address = address_plus(from, done) }, 0);
            emit_to_memory(selector, X86_MOVUPS_TO_RM, 0, part, address_plus(to, done));
        } else {
            x86_load(selector, type, part, address_plus(from, done));
            x86_store(selector, type, part, address_plus(to, done));
        }
    }
}

static void clear_block(Selector *selector, MirAddress to, uint64_t size)
{
    if (size > LARGEST_UNROLLED) {
        emit_repeated(selector, 0xaa, to, select_integer(selector, 0), RAX, size);
        return;
    }
    MirValue zeros = select_constant(selector, CLASS_FLOAT, (MirConstant){ .size = VECTOR_BYTES });
    for (uint64_t done = 0, step; done < size; done += step) {
        step = step_size(selector, size - done);
        if (step == VECTOR_BYTES)
            emit_to_memory(selector, X86_MOVUPS_TO_RM, 0, zeros, address_plus(to, done));
        else
            store_immediate(selector, step, 0, address_plus(to, done));
    }
}

static void select_atomic(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    uint32_t size = ir_type_size(instruction->type);
    MirValue result = select_value(selector, value), operand = select_value(selector, instruction->operands[1]);
    MirAddress address = { .base = select_value(selector, instruction->operands[0]) };
    if (instruction->operation != IR_ATOMIC_COMPARE_EXCHANGE) {
        uint32_t code = instruction->operation == IR_ATOMIC_ADD ? X86_LOCKED | X86_MAP_0F | 0xc1 : 0x87;
        x86_emit_binary(selector, X86_ANY_SIZE | code, size, result, operand, (Source){ .address = address }, false);
        return;
    }
    emit(selector, X86_REGISTER_AND_RM, X86_ANY_SIZE | X86_LOCKED | X86_MAP_0F | 0xb1, size);
    select_operand(selector, select_value(selector, instruction->operands[2]), byte_flags(size));
    select_fixed(selector, result, MIR_DEFINE, RAX);
    select_fixed(selector, operand, 0, RAX);
    x86_attach_address(selector, address);
}

void x86_select_memory(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    switch (instruction->operation) {
    case IR_LOAD:
        x86_load_value(selector, value, x86_address(selector, instruction->a, instruction->offset));
        break;
    case IR_STORE:
        if (!select_update(selector, instruction))
            x86_store_value(selector, instruction->b, x86_address(selector, instruction->a, instruction->offset));
        break;
    case IR_COPY:
        x86_copy(selector, x86_address(selector, instruction->a, 0), x86_address(selector, instruction->b, 0),
                 instruction->size);
        break;
    case IR_CLEAR:
        clear_block(selector, x86_address(selector, instruction->a, 0), instruction->size);
        break;
    default:
        select_atomic(selector, value);
    }
}
