/* The C extension: the two-byte forms of common instructions. Each function returns 0 if there is none. */
#include "core/backend/targets/riscv32/riscv32.h"

typedef struct {
    Register to, left, right;
    unsigned function, variant; /* funct3 and funct7 */
    int32_t immediate;
} Decoded;

static uint32_t six_bits(int32_t immediate)
{
    return field(immediate, 5, 5, 12) | field(immediate, 4, 0, 2);
}

static uint32_t compress_addition(Decoded it)
{
    int32_t n = it.immediate;
    if (it.left == ZERO && fits_signed(n, 6))
        return 0x4001 | it.to << 7 | six_bits(n);
    if (!n)
        return 0x8002 | it.to << 7 | it.left << 2;
    if (it.to == it.left && fits_signed(n, 6))
        return 0x0001 | it.to << 7 | six_bits(n);
    if (it.to == STACK && it.left == STACK && n % 16 == 0 && fits_signed(n, 10))
        return 0x6101 | field(n, 9, 9, 12) | field(n, 4, 4, 6) | field(n, 6, 6, 5) | field(n, 8, 7, 3) |
               field(n, 5, 5, 2);
    if (it.left == STACK && is_compressible(it.to) && n > 0 && n < 1024 && n % 4 == 0)
        return field(n, 5, 4, 11) | field(n, 9, 6, 7) | field(n, 2, 2, 6) | field(n, 3, 3, 5) | field(it.to, 2, 0, 2);
    return 0;
}

static uint32_t compress_immediate(Decoded it)
{
    enum { ADD = 0, SHIFT_LEFT = 1, SHIFT_RIGHT = 5, AND = 7 };
    if (it.function == ADD)
        return compress_addition(it);
    if (it.to != it.left)
        return 0;
    if (it.function == SHIFT_LEFT)
        return 0x0002 | it.to << 7 | it.right << 2;
    if (it.function == SHIFT_RIGHT && is_compressible(it.to))
        return (it.variant ? 0x8401 : 0x8001) | field(it.to, 2, 0, 7) | it.right << 2;
    if (it.function == AND && is_compressible(it.to) && fits_signed(it.immediate, 6))
        return 0x8801 | field(it.to, 2, 0, 7) | six_bits(it.immediate);
    return 0;
}

static uint32_t compress_registers(Decoded it)
{
    enum { SUBTRACTS = 0x20 };
    static const uint16_t logic[8] = { [4] = 0x8c21, [6] = 0x8c41, [7] = 0x8c61 };
    Register other = it.to == it.left ? it.right : it.to == it.right && !it.variant ? it.left : ZERO;
    if (other == ZERO)
        return 0;
    if (!it.function && !it.variant)
        return 0x9002 | it.to << 7 | other << 2;
    uint32_t bits = !it.variant ? logic[it.function] : it.variant == SUBTRACTS && !it.function ? 0x8c01 : 0;
    return bits && is_compressible(it.to) && is_compressible(other)
               ? bits | field(it.to, 2, 0, 7) | field(other, 2, 0, 2)
               : 0;
}

static uint32_t compress_access(bool is_store, Register reg, Register base, int32_t offset)
{
    if (offset < 0 || offset % 4)
        return 0;
    if (base == STACK && offset < 256)
        return is_store ? 0xc002 | field(offset, 5, 2, 9) | field(offset, 7, 6, 7) | reg << 2
                        : 0x4002 | field(offset, 5, 5, 12) | reg << 7 | field(offset, 4, 2, 4) | field(offset, 7, 6, 2);
    if (!is_compressible(reg) || !is_compressible(base) || offset >= 128)
        return 0;
    return (is_store ? 0xc000 : 0x4000) | field(offset, 5, 3, 10) | field(base, 2, 0, 7) | field(offset, 2, 2, 6) |
           field(offset, 6, 6, 5) | field(reg, 2, 0, 2);
}

static uint32_t compress(uint32_t instruction)
{
    enum { WORD = 2 };
    Decoded it = { .to = field(instruction, 11, 7, 0),
                   .left = field(instruction, 19, 15, 0),
                   .right = field(instruction, 24, 20, 0),
                   .function = field(instruction, 14, 12, 0),
                   .variant = field(instruction, 31, 25, 0),
                   .immediate = (int32_t)instruction >> 20 };
    switch (field(instruction, 6, 0, 0)) {
    case OPCODE_IMMEDIATE:
        return compress_immediate(it);
    case OPCODE_REGISTER:
        return compress_registers(it);
    case OPCODE_LOAD:
        return it.function == WORD ? compress_access(false, it.to, it.left, it.immediate) : 0;
    case OPCODE_STORE:
        return it.function == WORD ? compress_access(true, it.right, it.left, (it.immediate & ~31) | it.to) : 0;
    case OPCODE_JALR:
        return !it.immediate && it.to <= LINK ? 0x8002 | it.to << 12 | it.left << 7 : 0;
    default:
        return 0;
    }
}

void riscv_put(Code *code, uint32_t instruction)
{
    uint32_t compressed = compress(instruction);
    if (compressed)
        buffer_put_u16(&code->bytes, (uint16_t)compressed);
    else
        buffer_put_u32(&code->bytes, instruction);
}
