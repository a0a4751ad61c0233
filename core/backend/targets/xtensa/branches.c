/* Comparisons, which are all branches. A branch's code is its instruction without the distance. */
#include "core/backend/targets/xtensa/xtensa.h"

enum {
    BEQZ = 0x16,
    BLTZ = 0x96,
    BEQI = 0x26,
    BLTI = 0xa6,
    BLTUI = 0xb6,
    BEQ = 0x1007,
    BLT = 0x2007,
    BLTU = 0x3007,
    CALL0 = 0x05,
    JX = 0xa0,
    ADDI = 0xc002,
    ADDMI = 0xd002,
    XOR = 0x300000,
    MOV_N = 0x0d
};

enum { JUMP_REACH = 1 << 17, FAR_STEP = 127 * 256, FAR_OVERHEAD = 26 };

static uint32_t opposite(uint32_t branch)
{
    return branch ^ ((branch & 15) == 7 ? 0x8000 : 0x40);
}

static int find_constant(int64_t number, bool is_unsigned)
{
    static const int32_t constants[] = { -1, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 32, 64, 128, 256 };
    for (int i = 0; i < 16; i++)
        if (number == (is_unsigned && i < 2 ? 32768 << i : constants[i]))
            return i;
    return -1;
}

/* Returns the branch without its register, or 0 if there is none. Every comparison is "equal" or "less", or the
 * opposite; `x <= n` is `x < n + 1`. */
static uint32_t branch_with_immediate(IrOperation comparison, int64_t number)
{
    bool is_unsigned = comparison >= IR_BELOW, is_equality = comparison <= IR_NOT_EQUAL;
    IrOperation as_signed = is_unsigned ? comparison - (IR_BELOW - IR_LESS) : comparison;
    bool is_opposite = as_signed == IR_NOT_EQUAL || as_signed == IR_GREATER_EQUAL || as_signed == IR_GREATER;
    number += as_signed >= IR_GREATER;
    int index = find_constant(number, is_unsigned);
    uint32_t branch = 0;
    if (!number && !is_unsigned)
        branch = is_equality ? BEQZ : BLTZ;
    else if (index >= 0)
        branch = (is_equality ? BEQI : is_unsigned ? BLTUI : BLTI) | xtensa_fields(index, 0, 0);
    return branch && is_opposite ? opposite(branch) : branch;
}

bool xtensa_compares_with(IrOperation comparison, int64_t immediate)
{
    return branch_with_immediate(comparison, immediate);
}

void xtensa_branch(Code *code, RiscCondition condition, Label label)
{
    IrOperation comparison = condition.comparison;
    Register left = condition.left, right = condition.right.reg;
    if (right == NO_REGISTER) {
        uint32_t branch = branch_with_immediate(comparison, condition.right.immediate);
        if (branch) {
            code_branch(code, branch | xtensa_fields(0, left, 0), label);
            return;
        }
        right = SCRATCH;
        xtensa_integer(code, right, condition.right.immediate);
    }
    bool is_swapped = comparison == IR_GREATER || comparison == IR_LESS_EQUAL || comparison >= IR_ABOVE;
    if (is_swapped)
        comparison = ir_comparison_swapped(comparison);
    uint32_t branch = comparison <= IR_NOT_EQUAL ? BEQ : comparison < IR_BELOW ? BLT : BLTU;
    branch |= is_swapped ? xtensa_fields(0, right, left) : xtensa_fields(0, left, right);
    code_branch(code, (comparison - IR_EQUAL) % 2 ? opposite(branch) : branch, label);
}

/* The selector passes only the immediates that a branch takes, so the scratch register is free. */
void xtensa_set(Code *code, Register to, RiscCondition condition)
{
    Register truth = to == condition.left || to == condition.right.reg ? SCRATCH : to;
    Label done = code_new_label(code);
    xtensa_integer(code, truth, 1);
    xtensa_branch(code, condition, done);
    xtensa_integer(code, truth, 0);
    code_bind_label(code, done);
    if (truth != to)
        xtensa_move(code, to, truth);
}

static bool reaches(int64_t distance, int64_t reach)
{
    return distance - 4 >= -reach && distance - 4 < reach;
}

static bool has_long_reach(uint32_t branch)
{
    return (branch & 0x3f) == BEQZ;
}

static uint32_t jump_size(int64_t distance)
{
    if (reaches(distance, JUMP_REACH))
        return 3;
    return FAR_OVERHEAD + 3 * (uint32_t)((distance < 0 ? -distance : distance) / FAR_STEP + 1);
}

/* A branch that cannot reach hops over a jump. If that is far, it goes by a second jump, since it may be long. */
uint32_t xtensa_branch_size(uint32_t branch, int64_t distance)
{
    if (branch == XTENSA_JUMP)
        return jump_size(distance);
    if (reaches(distance, has_long_reach(branch) ? 2048 : 128))
        return 3;
    return reaches(distance - 3, JUMP_REACH) ? 6 : 6 + MAXIMUM(jump_size(distance - 6), FAR_OVERHEAD);
}

static char *put(char *bytes, uint32_t instruction)
{
    return mempcpy(bytes, &instruction, instruction & 8 ? 2 : 3);
}

static char *put_near(char *bytes, uint32_t branch, int64_t distance)
{
    unsigned shift = branch == XTENSA_JUMP ? 6 : has_long_reach(branch) ? 12 : 16;
    return put(bytes, (branch | (uint32_t)(distance - 4) << shift) & 0xffffff);
}

/* Only a call yields the program counter, in A0, which must then change places with its saved value. */
static void put_far_jump(char *bytes, int64_t distance)
{
    char *call = put(bytes, MOV_N | xtensa_fields(0, A0, SCRATCH));
    uintptr_t phase = (uintptr_t)call % 4;
    char *next = call - phase + (phase <= 1 ? 4 : 8);
    put(call, CALL0 | (phase <= 1 ? 0 : 1) << 6);
    distance -= call + 3 - bytes;
    int64_t low = ir_sign_extend(IR_I8, distance);
    next = put(next, ADDI | (uint32_t)(low & 0xff) << 16);
    for (int64_t step, left = distance - low; left; left -= step) {
        step = MAXIMUM(MINIMUM(left, FAR_STEP), -FAR_STEP);
        next = put(next, ADDMI | (uint32_t)(step / 256 & 0xff) << 16);
    }
    next = put(next, XOR | xtensa_fields(A0, A0, SCRATCH));
    next = put(next, XOR | xtensa_fields(SCRATCH, A0, SCRATCH));
    next = put(next, XOR | xtensa_fields(A0, A0, SCRATCH));
    put(next, JX | xtensa_fields(0, SCRATCH, 0));
}

void xtensa_encode_branch(char *bytes, uint32_t size, uint32_t branch, int64_t distance)
{
    xtensa_pad(bytes, size);
    if (size == 3)
        put_near(bytes, branch, distance);
    else if (branch == XTENSA_JUMP)
        put_far_jump(bytes, distance);
    else if (size == 6)
        put_near(put_near(bytes, opposite(branch), 6), XTENSA_JUMP, distance - 3);
    else
        put_far_jump(put_near(put_near(bytes, branch, 6), XTENSA_JUMP, size - 3), distance - 6);
}

/* Padding is never run, so it is illegal instructions. */
void xtensa_pad(char *bytes, uint32_t size)
{
    memset(bytes, 0, size);
}
