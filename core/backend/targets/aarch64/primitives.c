/* Memory, control flow and relocations, and the tables that name all the primitives. */
#include "core/backend/targets/aarch64/aarch64.h"

enum { B = 0x14000000, B_IF = 0x54000000, CBZ = 0x34000000, CBNZ = 0x35000000, NOP = 0xd503201f, DMB_ISH = 0xd5033bbf };

static unsigned size_field(IrType type)
{
    return (unsigned)__builtin_ctz(ir_type_size(type));
}

static bool takes_index(IrType type, uint8_t scale)
{
    return !scale || scale == size_field(type);
}

/* `direction` is 0 to store, 1 to load, and 2 to load and extend the sign. */
static void access(Code *code, IrType type, uint32_t direction, Register reg, RiscAddress address)
{
    enum { UNSCALED = 0x38000000, SCALED = 0x39000000, INDEXED = 0x38206800 };
    uint32_t size = size_field(type), bits = size << 30 | ir_type_is_float(type) << 26 | direction << 22;
    int64_t offset = address.offset;
    if (address.index != NO_REGISTER) {
        put(code, INDEXED | bits | (address.scale != 0) << 12, reg, address.base, address.index);
    } else if (offset >= 0 && offset % ir_type_size(type) == 0 && offset >> size <= 0xfff) {
        put(code, SCALED | bits | (uint32_t)(offset >> size) << 10, reg, address.base, 0);
    } else if (offset >= -256 && offset < 256) {
        put(code, UNSCALED | bits | ((uint32_t)offset & 0x1ff) << 12, reg, address.base, 0);
    } else {
        aarch64_set_number(code, SCRATCH, 8, offset);
        put(code, INDEXED | bits, reg, address.base, SCRATCH);
    }
}

static void load(Code *code, IrType type, bool is_signed, Register to, RiscAddress address)
{
    access(code, type, is_signed && type < IR_I64 ? 2 : 1, to, address);
}

static void store(Code *code, IrType type, Register from, RiscAddress address)
{
    access(code, type, 0, from, address);
}

static bool transfer_pair(Code *code, bool is_load, Register low, Register high, RiscAddress address)
{
    if (address.offset < 0 || address.offset > 504)
        return false;
    uint32_t bits = (low >= V0 ? 0x6d000000 : 0xa9000000) | is_load << 22 | (uint32_t)(address.offset / 8) << 15;
    put(code, bits | (high & 31U) << 10, low, address.base, 0);
    return true;
}

/* The code of a branch is its instruction without the distance. */
static void branch(Code *code, RiscCondition condition, Label label)
{
    bool tests_zero = condition.right.reg == NO_REGISTER && !condition.right.immediate;
    if (tests_zero && (condition.comparison == IR_EQUAL || condition.comparison == IR_NOT_EQUAL)) {
        code_branch(code, (condition.comparison == IR_EQUAL ? CBZ : CBNZ) | wide(condition.size) | condition.left,
                    label);
        return;
    }
    aarch64_compare(code, condition);
    code_branch(code, B_IF | arm_condition(condition), label);
}

static uint32_t branch_size(uint32_t branch, int64_t distance)
{
    return branch == B || (distance >= -(1 << 20) && distance < 1 << 20) ? 4 : 8;
}

/* Beyond a megabyte, the opposite branch skips an unconditional one. */
static void encode_branch(char *bytes, uint32_t size, uint32_t branch, int64_t distance)
{
    if (size == 8) {
        encode_branch(bytes, 4, branch ^ ((branch & 0xff000000) == B_IF ? 1 : CBZ ^ CBNZ), 8);
        encode_branch(bytes + 4, 4, B, distance - 4);
        return;
    }
    uint32_t words = (uint32_t)(distance / 4),
             word = branch | (branch == B ? words & 0x3ffffff : (words & 0x7ffff) << 5);
    memcpy(bytes, &word, sizeof word);
}

static void pad(char *bytes, uint32_t size)
{
    for (uint32_t at = 0, word = NOP; at < size; at += 4)
        memcpy(bytes + at, &word, sizeof word);
}

static void set(Code *code, Register to, RiscCondition condition)
{
    aarch64_compare(code, condition);
    put(code, 0x1a800400 | (arm_condition(condition) ^ 1U) << 12, to, ZERO, ZERO);
}

static void choose(Code *code, Register to, RiscCondition condition, Register if_true, Register if_false)
{
    aarch64_compare(code, condition);
    put(code, (to >= V0 ? 0x1e600c00 : 0x9a800000) | arm_condition(condition) << 12, to, if_true, if_false);
}

static void call(Code *code, Name symbol, Register reg)
{
    if (symbol)
        code_relocate(code, AARCH64_CALL, symbol, 0, 0);
    put(code, symbol ? 0x94000000 : 0xd63f0000, 0, symbol ? 0 : reg, 0);
}

static void jump(Code *code, Register reg)
{
    put(code, reg == LINK ? 0xd65f0000 : 0xd61f0000, 0, reg, 0);
}

static void trap(Code *code)
{
    arm_put(code, 0xd4200000);
}

/* The releasing store orders what came before, and the barrier what comes after. */
static void atomic(Code *code, IrOperation operation, IrType type, const Register *registers)
{
    enum { LDXR = 0x085f7c00, STLXR = 0x0800fc00 };
    Register old = registers[0], address = registers[2], stored = registers[3];
    uint8_t size = (uint8_t)MAXIMUM(ir_type_size(type), 4);
    Label again = code_new_label(code), done = code_new_label(code);
    code_bind_label(code, again);
    put(code, LDXR | size_field(type) << 30, old, address, 0);
    if (operation == IR_ATOMIC_ADD) {
        aarch64_compute(code, IR_ADD, size, registers[1], old, risc_register(stored));
        stored = registers[1];
    } else if (operation == IR_ATOMIC_COMPARE_EXCHANGE) {
        branch(code, (RiscCondition){ IR_NOT_EQUAL, false, size, old, risc_register(stored) }, done);
        stored = registers[4];
    }
    put(code, STLXR | size_field(type) << 30, stored, address, STATUS);
    code_branch(code, CBNZ | STATUS, again);
    code_bind_label(code, done);
    arm_put(code, DMB_ISH);
}

static void special(Code *code, IrOperation operation, IrType type, const Register *registers)
{
    enum { FLOAT_FLAGS = 0xff };
    switch (operation) {
    case IR_FENCE:
        arm_put(code, DMB_ISH);
        break;
    case IR_SYSTEM_CALL:
        arm_put(code, 0xd4000001);
        break;
    case IR_THREAD_POINTER:
        arm_put(code, 0xd53bd040 | registers[0]);
        break;
    case IR_GET_FLOAT_CONTROL: /* FPCR and the flags of FPSR, as one word like that of 32-bit Arm */
        arm_put(code, 0xd53b4400 | registers[0]);
        arm_put(code, 0xd53b4420 | SCRATCH);
        aarch64_compute(code, IR_AND, 4, SCRATCH, SCRATCH, risc_immediate(FLOAT_FLAGS));
        aarch64_compute(code, IR_OR, 4, registers[0], registers[0], risc_register(SCRATCH));
        break;
    case IR_SET_FLOAT_CONTROL:
        aarch64_compute(code, IR_AND, 4, SCRATCH, registers[0], risc_immediate(~FLOAT_FLAGS));
        arm_put(code, 0xd51b4400 | SCRATCH);
        aarch64_compute(code, IR_AND, 4, SCRATCH, registers[0], risc_immediate(FLOAT_FLAGS));
        arm_put(code, 0xd51b4420 | SCRATCH);
        break;
    default:
        atomic(code, operation, type, registers);
    }
}

static void set_thread_pointer(Code *code)
{
    arm_put(code, 0xd51bd040);
}

bool aarch64_apply_relocation(const LinkFixup *fixup)
{
    int64_t distance = (int64_t)(fixup->value - fixup->address);
    int64_t pages = (int64_t)(fixup->value >> 12) - (int64_t)(fixup->address >> 12);
    if (fixup->room < 4)
        return false;
    switch (fixup->kind) {
    case AARCH64_CALL:
        arm_patch(fixup->place, 0x3ffffff, (uint32_t)(distance / 4));
        return distance >= -(1 << 27) && distance < 1 << 27;
    case AARCH64_PAGE:
        arm_patch(fixup->place, 0x60ffffe0, ((uint32_t)pages & 3) << 29 | ((uint32_t)(pages >> 2) & 0x7ffff) << 5);
        return pages >= -(1 << 20) && pages < 1 << 20;
    case AARCH64_PAGE_OFFSET ... AARCH64_PAGE_OFFSET + 4:
        arm_patch(fixup->place, 0xfff << 10,
                  ((uint32_t)fixup->value & 0xfff) >> (fixup->kind - AARCH64_PAGE_OFFSET) << 10);
        return true;
    default:
        return false;
    }
}

const RiscProcessor aarch64_processor = {
    .stack_pointer = STACK,
    .arguments = { 0, 1, 2, 3, 4 },
    .temporaries = { 9, 10 },
    .has_shifted_operands = true,
    .masks_shift_counts = true,
    .system = { .number = 8,
                .arguments = { 0, 1, 2, 3, 4, 5 },
                .result = 0,
                .signal_return = 139,
                .clone = 220,
                .saved_program_counter = 440,
                .saved_registers = 184 },
    .takes_immediate = aarch64_takes_immediate,
    .takes_index = takes_index,
    .compute = aarch64_compute,
    .convert = aarch64_convert,
    .load = load,
    .store = store,
    .transfer_pair = transfer_pair,
    .move = aarch64_move,
    .constant = aarch64_constant,
    .branch = branch,
    .set = set,
    .choose = choose,
    .call = call,
    .jump = jump,
    .trap = trap,
    .special = special,
    .set_thread_pointer = set_thread_pointer,
};

const Encoder aarch64_encoder = {
    .code_alignment = 4,
    .jump = B,
    .branch_size = branch_size,
    .encode_branch = encode_branch,
    .pad = pad,
    .prologue = risc_encode_prologue,
    .instruction = risc_encode_instruction,
    RISC_ENCODER_HOOKS,
};
