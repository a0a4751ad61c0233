/* Memory and control flow, and the tables that name all the primitives. */
#include "core/backend/targets/arm32/arm32.h"

enum { UPWARDS = 1 << 23, LOADS = 1 << 20, B = 0x0a000000, BL = 0x0b000000, SVC = 0x0f000000 };
#define DMB_ISH 0xf57ff05bU
#define NOP 0xe320f000U

/* Halfwords and signed bytes have no scaled index, and floats no index at all. */
static bool takes_index(IrType type, uint8_t scale)
{
    return !ir_type_is_float(type) && (!scale || type == IR_I32);
}

typedef struct {
    uint32_t with_offset, with_index; /* the instruction's bits; the second is 0 if there is no such form */
    uint32_t reach;
} AccessForm;

static AccessForm access_form(IrType type, bool is_signed)
{
    enum { BYTE = 1 << 22, HALF_IMMEDIATE = 1 << 22 };
    if (ir_type_is_float(type))
        return (AccessForm){ 0x0d000a00 | doubled(ir_type_size(type)), 0, 1020 };
    if (type == IR_I32 || (type == IR_I8 && !is_signed))
        return (AccessForm){ 0x05000000 | (type == IR_I8 ? BYTE : 0), 0x07000000 | (type == IR_I8 ? BYTE : 0), 4095 };
    uint32_t bits = 0x01000090 | is_signed << 6 | (type == IR_I16) << 5;
    return (AccessForm){ bits | HALF_IMMEDIATE, bits, 255 };
}

static void access(Code *code, IrType type, bool is_signed, uint32_t direction, Register reg, RiscAddress address)
{
    AccessForm form = access_form(type, is_signed);
    if (address.index != NO_REGISTER) {
        put(code, form.with_index | direction | UPWARDS | address.scale << 7, reg, address.base, address.index);
        return;
    }
    uint32_t distance = (uint32_t)(address.offset < 0 ? -address.offset : address.offset);
    if (distance > form.reach || (ir_type_is_float(type) && distance % 4)) {
        arm32_compute(code, IR_ADD, 4, SCRATCH, address.base, risc_immediate(address.offset));
        address = risc_memory(SCRATCH, 0);
        distance = 0;
    }
    uint32_t field = ir_type_is_float(type) ? distance / 4
                     : form.reach == 255    ? (distance >> 4) << 8 | (distance & 15)
                                            : distance;
    put(code, form.with_offset | direction | (address.offset < 0 ? 0 : UPWARDS) | field, reg, address.base, 0);
}

static void load(Code *code, IrType type, bool is_signed, Register to, RiscAddress address)
{
    access(code, type, is_signed, LOADS, to, address);
}

static void store(Code *code, IrType type, Register from, RiscAddress address)
{
    access(code, type, false, 0, from, address);
}

/* LDRD and STRD take an even register and the next. */
static bool transfer_pair(Code *code, bool is_load, Register low, Register high, RiscAddress address)
{
    if (low >= D0 || low % 2 || high != low + 1 || address.offset < 0 || address.offset > 255)
        return false;
    uint32_t offset = (uint32_t)address.offset;
    put(code, (is_load ? 0x01c000d0 : 0x01c000f0) | (offset >> 4) << 8 | (offset & 15), low, address.base, 0);
    return true;
}

static void move(Code *code, Register to, Register from)
{
    arm32_move_if(code, ALWAYS, to, from);
}

/* The code of a branch is its condition. */
static void branch(Code *code, RiscCondition condition, Label label)
{
    arm32_compare(code, condition);
    code_branch(code, arm_condition(condition), label);
}

/* The program counter reads eight bytes ahead. */
static bool is_in_reach(int64_t distance)
{
    return distance - 8 >= -(1 << 25) && distance - 8 < 1 << 25;
}

static uint32_t branch_size(uint32_t branch, int64_t distance)
{
    (void)branch;
    if (!is_in_reach(distance))
        fail(FAILURE_LIMIT, "a routine's code takes more than 32 MB");
    return 4;
}

static void encode_branch(char *bytes, uint32_t size, uint32_t branch, int64_t distance)
{
    uint32_t word = when(branch) | B | ((uint32_t)((distance - 8) / 4) & 0xffffff);
    memcpy(bytes, &word, size);
}

static void pad(char *bytes, uint32_t size)
{
    for (uint32_t at = 0, word = NOP; at < size; at += 4)
        memcpy(bytes + at, &word, sizeof word);
}

static void set(Code *code, Register to, RiscCondition condition)
{
    arm32_compare(code, condition);
    arm32_set_number(code, to, 0);
    arm_put(code, when(arm_condition(condition)) | 0x03a00001 | to << 12);
}

static void choose(Code *code, Register to, RiscCondition condition, Register if_true, Register if_false)
{
    arm32_compare(code, condition);
    arm32_move_if(code, arm_condition(condition), to, if_true);
    arm32_move_if(code, arm_condition(condition) ^ 1U, to, if_false);
}

static void call(Code *code, Name symbol, Register reg)
{
    if (symbol)
        code_relocate(code, ARM32_CALL, symbol, 0, 0);
    put(code, symbol ? BL : 0x012fff30, 0, 0, symbol ? 0 : reg);
}

static void jump(Code *code, Register reg)
{
    put(code, 0x012fff10, 0, 0, reg);
}

static void trap(Code *code)
{
    put(code, 0x07f000f0, 0, 0, 0);
}

static void atomic(Code *code, IrOperation operation, IrType type, const Register *registers)
{
    enum { LDREX = 0x01900f9f, STREX = 0x01800f90 };
    uint32_t size = type == IR_I32 ? 0 : type == IR_I8 ? 2 << 21 : 3 << 21;
    Register old = registers[0], address = registers[2], stored = registers[3];
    Label again = code_new_label(code), done = code_new_label(code);
    arm_put(code, DMB_ISH);
    code_bind_label(code, again);
    put(code, LDREX | size, old, address, 0);
    if (operation == IR_ATOMIC_ADD) {
        arm32_compute(code, IR_ADD, 4, registers[1], old, risc_register(stored));
        stored = registers[1];
    } else if (operation == IR_ATOMIC_COMPARE_EXCHANGE) {
        branch(code, (RiscCondition){ IR_NOT_EQUAL, false, 4, old, risc_register(stored) }, done);
        stored = registers[4];
    }
    put(code, STREX | size, SCRATCH, address, stored);
    branch(code, (RiscCondition){ IR_NOT_EQUAL, false, 4, SCRATCH, risc_immediate(0) }, again);
    code_bind_label(code, done);
    arm_put(code, DMB_ISH);
}

static void special(Code *code, IrOperation operation, IrType type, const Register *registers)
{
    switch (operation) {
    case IR_FENCE:
        arm_put(code, DMB_ISH);
        break;
    case IR_SYSTEM_CALL:
        put(code, SVC, 0, 0, 0);
        break;
    case IR_THREAD_POINTER:
        put(code, 0x0e1d0f70, registers[0], 0, 0);
        break;
    case IR_GET_FLOAT_CONTROL:
        put(code, 0x0ef10a10, registers[0], 0, 0);
        break;
    case IR_SET_FLOAT_CONTROL:
        put(code, 0x0ee10a10, registers[0], 0, 0);
        break;
    default:
        atomic(code, operation, type, registers);
    }
}

/* Only the kernel can write the register. */
static void set_thread_pointer(Code *code)
{
    enum { SET_TLS = 0xf0005, NUMBER = 7, KEPT = 3 };
    move(code, KEPT, NUMBER);
    arm32_set_number(code, NUMBER, SET_TLS);
    put(code, SVC, 0, 0, 0);
    move(code, NUMBER, KEPT);
}

static void encode_instruction(Emitter *emitter, const MirInstruction *instruction)
{
    const MirOperand *operands = mir_operands(emitter->function, instruction);
    if (instruction->opcode == MIR_JOIN_HALVES)
        put(emitter->code, VFP_MOVE | UPPER_D, operands[0].reg, 0, operands[2].reg);
    else if (instruction->opcode == MIR_UPPER_HALF)
        put(emitter->code, VFP_MOVE | UPPER_M, operands[0].reg, 0, operands[1].reg);
    else
        risc_encode_instruction(emitter, instruction);
}

const RiscProcessor arm32_processor = {
    .stack_pointer = STACK,
    .arguments = { 0, 1, 2, 3, NO_REGISTER },
    .temporaries = { SCRATCH, 3 },
    .has_shifted_operands = true,
    .system = { .number = 7,
                .arguments = { 0, 1, 2, 3, 4, 5 },
                .result = 0,
                .signal_return = 173,
                .clone = 120,
                .saved_program_counter = 92,
                .saved_registers = 32 },
    .takes_immediate = arm32_takes_immediate,
    .takes_index = takes_index,
    .compute = arm32_compute,
    .convert = arm32_convert,
    .load = load,
    .store = store,
    .transfer_pair = transfer_pair,
    .move = move,
    .constant = arm32_constant,
    .branch = branch,
    .set = set,
    .choose = choose,
    .call = call,
    .jump = jump,
    .trap = trap,
    .special = special,
    .set_thread_pointer = set_thread_pointer,
};

const Encoder arm32_encoder = {
    .code_alignment = 4,
    .jump = ALWAYS,
    .branch_size = branch_size,
    .encode_branch = encode_branch,
    .pad = pad,
    .prologue = risc_encode_prologue,
    .instruction = encode_instruction,
    RISC_ENCODER_HOOKS,
};
