/* The stack, threads, floating-point modes and system calls. */
#include "core/backend/assembler.h"
#include "core/backend/targets/x86/selector.h"

static void select_system_call(Selector *selector, IrValue value)
{
    static const Register registers[2][7] = { { RAX, RBX, RCX, RDX, RSI, RDI, NO_REGISTER },
                                              { RAX, RDI, RSI, RDX, R10, R8, R9 } };
    bool is_64_bit = x86_is_64_bit(selector->function->target);
    IrSpan operands = ir_operands(selector->source, select_at(selector, value));
    MirAddress last = { 0 };
    if (registers[is_64_bit][operands.count - 1] == NO_REGISTER) {
        last = select_scratch(selector, 4, 4);
        x86_store_value(selector, operands.items[--operands.count], last);
        emit(selector, X86_LONG_SYSTEM_CALL, 0, 0);
    } else {
        x86_emit_bytes(selector, is_64_bit ? X86_SYSTEM_CALL_64 : X86_SYSTEM_CALL_32, 2);
    }
    VECTOR_LAST(&selector->function->instructions).clobbers = is_64_bit ? REGISTER_BIT(RCX) | REGISTER_BIT(R11) : 0;
    select_fixed(selector, select_value(selector, value), MIR_DEFINE, RAX);
    for (uint32_t i = 0; i < operands.count; i++)
        select_fixed(selector, select_value(selector, operands.items[i]), 0, registers[is_64_bit][i]);
    if (last.slot)
        x86_attach_address(selector, last);
}

static void select_allocation(Selector *selector, IrValue value)
{
    IrType word = selector->source->word;
    uint8_t size = word_size(selector);
    MirValue padded = select_temporary(selector, word), rounded = select_temporary(selector, word);
    MirValue wanted = x86_extend(selector, select_at(selector, value)->a, word, false);
    x86_set_arithmetic_immediate(x86_emit_in_place(selector, 0, size, padded, wanted), ALU_ADD, 15);
    x86_set_arithmetic_immediate(x86_emit_in_place(selector, 0, size, rounded, padded), ALU_AND, -16);
    emit(selector, X86_ALLOCATE, 0, size);
    select_operand(selector, select_value(selector, value), MIR_DEFINE);
    select_operand(selector, rounded, 0);
    selector->function->needs_frame_pointer = true;
}

static MirAddress frame_place(Selector *selector, MirArea area, int32_t offset)
{
    return (MirAddress){ .slot = mir_new_slot(selector->function, (MirSlot){ .area = area, .offset = offset }) };
}

static void take_address(Selector *selector, IrValue value, MirAddress address)
{
    x86_emit_unary(selector, X86_LEA, word_size(selector), select_value(selector, value),
                   (Source){ .address = address }, 0);
}

static void select_thread_symbol(Selector *selector, IrValue value)
{
    MirValue block = select_temporary(selector, selector->source->word);
    x86_load(selector, selector->source->word, block, (MirAddress){ .is_thread_local = true });
    take_address(selector, value, (MirAddress){ .base = block, .symbol = select_at(selector, value)->symbol });
}

/* Control registers are read and written only through memory. */
static void select_control(Selector *selector, IrValue value, uint32_t code)
{
    const IrInstruction *instruction = select_at(selector, value);
    MirAddress scratch = select_scratch(selector, 4, 4);
    if (instruction->type == IR_VOID)
        x86_store_value(selector, instruction->a, scratch);
    emit(selector, X86_RM, code, 0);
    x86_attach_address(selector, scratch);
    if (instruction->type != IR_VOID)
        x86_load_value(selector, value, scratch);
}

static void select_machine_code(Selector *selector, const IrInstruction *instruction)
{
    MirFunction *function = selector->function;
    const RegisterSet *allocatable = function->target->registers->allocatable;
    IrSpan operands = ir_operands(selector->source, instruction);
    uint32_t *slots = ARENA_ARRAY(function->arena, uint32_t, operands.count);
    for (uint32_t i = 0; i < operands.count; i++)
        slots[i] = select_slot(selector, operands.items[i]);
    X86Block block = { instruction->code, slots };
    select_emit(selector, (MirInstruction){ .opcode = X86_MACHINE_CODE,
                                            .clobbers = allocatable[CLASS_INTEGER] | allocatable[CLASS_FLOAT],
                                            .data = arena_copy(function->arena, &block, sizeof block) });
    /* In 64-bit mode, code may call out and count on an aligned stack. */
    bool has_use_for_frame =
        operands.count || instruction->code->has_stack_parameters || x86_is_64_bit(function->target);
    function->needs_frame_pointer |= !function->is_naked || (has_use_for_frame && !instruction->code->forbids_frame);
}

void x86_select_special(Selector *selector, IrValue value)
{
    static const uint32_t controls[IR_OPERATION_COUNT] = { [IR_GET_FLOAT_CONTROL] =
                                                               X86_MAP_0F | X86_EXTENSION(3) | 0xae,
                                                           [IR_SET_FLOAT_CONTROL] =
                                                               X86_MAP_0F | X86_EXTENSION(2) | 0xae,
                                                           [IR_GET_X87_CONTROL] = X86_EXTENSION(7) | 0xd9,
                                                           [IR_SET_X87_CONTROL] = X86_EXTENSION(5) | 0xd9,
                                                           [IR_GET_X87_STATUS] = X86_EXTENSION(7) | 0xdd };
    IrOperation operation = select_at(selector, value)->operation;
    switch (operation) {
    case IR_SYSTEM_CALL:
        select_system_call(selector, value);
        break;
    case IR_MACHINE_CODE:
        select_machine_code(selector, select_at(selector, value));
        break;
    case IR_STACK_ALLOCATE:
        select_allocation(selector, value);
        break;
    case IR_STACK_POINTER:
        take_address(selector, value, frame_place(selector, AREA_OUTGOING, 0));
        break;
    case IR_FRAME_ADDRESS:
        take_address(selector, value, frame_place(selector, AREA_INCOMING, 0));
        break;
    case IR_RETURN_ADDRESS:
        x86_load_value(selector, value, frame_place(selector, AREA_INCOMING, -word_size(selector)));
        break;
    case IR_THREAD_POINTER:
        x86_load_value(selector, value, (MirAddress){ .is_thread_local = true });
        break;
    case IR_THREAD_SYMBOL:
        select_thread_symbol(selector, value);
        break;
    case IR_FENCE:
        x86_emit_bytes(selector, 0xf0ae0f, 3);
        break;
    case IR_CLEAR_X87_STATUS:
        x86_emit_bytes(selector, 0xe2db, 2);
        break;
    default:
        ASSERT(controls[operation]);
        select_control(selector, value, controls[operation]);
    }
}
