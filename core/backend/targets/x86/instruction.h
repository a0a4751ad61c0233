/* instruction.h: how one x86 instruction becomes bytes, in 32-bit or 64-bit mode as the code's target says.
 *
 * An encoding is a 32-bit word: the opcode, its map and prefix, and flags that say how the operand size changes them.
 */
#pragma once

#include "core/backend/code.h"

/* clang-format off */
enum {
    RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, R8, R9, R10, R11, R12, R13, R14, R15,
    XMM0,
    X86_REGISTER_COUNT = XMM0 + 16,
    X86_HIGH_BYTE = 32 /* plus 4 to 7: AH, CH, DH and BH */
};

typedef enum {
    X86_OVERFLOW, X86_NO_OVERFLOW, X86_BELOW, X86_ABOVE_EQUAL, X86_EQUAL, X86_NOT_EQUAL, X86_BELOW_EQUAL, X86_ABOVE,
    X86_SIGN, X86_NO_SIGN, X86_PARITY, X86_NO_PARITY, X86_LESS, X86_GREATER_EQUAL, X86_LESS_EQUAL, X86_GREATER,
    X86_FLOAT_EQUAL, X86_FLOAT_NOT_EQUAL /* these two look at the parity flag too */
} X86Condition; /* `condition ^ 1` is its opposite */
/* clang-format on */

enum {
    X86_MAP_0F = 1 << 8,
    X86_MAP_0F38 = 2 << 8,
    X86_MAP_0F3A = 3 << 8,
    X86_MAP = 3 << 8,
    X86_PREFIX_66 = 1 << 10,
    X86_PREFIX_F3 = 2 << 10,
    X86_PREFIX_F2 = 3 << 10,
    X86_PREFIX = 3 << 10,
    X86_EXTENSION_SHIFT = 12, /* three bits that stand in the ModRM byte for a register */
    X86_EXTENDED = 1 << 15,
    X86_SIZED = 1 << 16,       /* size 2 takes the 66 prefix, and size 8 REX.W */
    X86_BYTE_FORM = 1 << 17,   /* size 1 takes the opcode before */
    X86_SCALAR = 1 << 18,      /* size 4 takes the F3 prefix, and size 8 F2 */
    X86_PACKED = 1 << 19,      /* size 8 takes the 66 prefix */
    X86_BYTE_SOURCE = 1 << 20, /* r/m is a byte, whatever the size */
    X86_NO_MODRM = 1 << 21,
    X86_IN_OPCODE = 1 << 22, /* the register is added to the opcode; there is no ModRM byte */
    X86_WIDE = 1 << 23,      /* REX.W, whatever the size */
    X86_LOCKED = 1 << 24,
    X86_STACK_SIZED = 1 << 25, /* like X86_SIZED, but size 8 needs no REX.W */
    X86_VEX = 1 << 26,
    X86_VEX_256 = 1 << 27,
    X86_ANY_SIZE = X86_SIZED | X86_BYTE_FORM
};

#define X86_EXTENSION(number) (X86_EXTENDED | (number) << X86_EXTENSION_SHIFT)

/* The eight classic operations, numbered as in their opcodes. */
typedef enum { ALU_ADD, ALU_OR, ALU_ADC, ALU_SBB, ALU_AND, ALU_SUB, ALU_XOR, ALU_CMP } X86Arithmetic;

#define X86_ALU_TO_RM(operation) (X86_ANY_SIZE | ((operation)*8 + 1))
#define X86_ALU_FROM_RM(operation) (X86_ANY_SIZE | ((operation)*8 + 3))
#define X86_ALU_IMMEDIATE(operation) (X86_ANY_SIZE | X86_EXTENSION(operation) | 0x81)
#define X86_ALU_SMALL_IMMEDIATE(operation) (X86_SIZED | X86_EXTENSION(operation) | 0x83)

/* The encodings that compiled code uses in several places. */
enum {
    X86_MOV_TO_RM = X86_ANY_SIZE | 0x89,
    X86_MOV_FROM_RM = X86_ANY_SIZE | 0x8b,
    X86_MOV_IMMEDIATE = X86_ANY_SIZE | X86_EXTENSION(0) | 0xc7,
    X86_MOV_TO_REGISTER = X86_SIZED | X86_IN_OPCODE | 0xb8,
    X86_MOVZX_BYTE = X86_SIZED | X86_BYTE_SOURCE | X86_MAP_0F | 0xb6,
    X86_MOVZX_WORD = X86_SIZED | X86_MAP_0F | 0xb7,
    X86_MOVSX_BYTE = X86_SIZED | X86_BYTE_SOURCE | X86_MAP_0F | 0xbe,
    X86_MOVSX_WORD = X86_SIZED | X86_MAP_0F | 0xbf,
    X86_MOVSXD = X86_SIZED | 0x63,
    X86_LEA = X86_SIZED | 0x8d,
    X86_TEST = X86_ANY_SIZE | 0x85,
    X86_TEST_IMMEDIATE = X86_ANY_SIZE | X86_EXTENSION(0) | 0xf7,
    X86_IMUL = X86_SIZED | X86_MAP_0F | 0xaf,
    X86_WIDE_MUL = X86_ANY_SIZE | X86_EXTENSION(4) | 0xf7,
    X86_WIDE_IMUL = X86_ANY_SIZE | X86_EXTENSION(5) | 0xf7,
    X86_CMOV = X86_SIZED | X86_MAP_0F | 0x40,
    X86_SETCC = X86_BYTE_SOURCE | X86_EXTENSION(0) | X86_MAP_0F | 0x90,
    X86_PUSH = X86_IN_OPCODE | 0x50,
    X86_POP = X86_IN_OPCODE | 0x58,
    X86_CALL_RM = X86_EXTENSION(2) | 0xff,
    X86_JUMP_RM = X86_EXTENSION(4) | 0xff,
    X86_MOVAPS = X86_MAP_0F | 0x28,
    X86_MOVUPS_FROM_RM = X86_MAP_0F | 0x10,
    X86_MOVUPS_TO_RM = X86_MAP_0F | 0x11,
    X86_SCALAR_FROM_RM = X86_SCALAR | X86_MOVUPS_FROM_RM,
    X86_SCALAR_TO_RM = X86_SCALAR | X86_MOVUPS_TO_RM,
    X86_XORPS = X86_MAP_0F | 0x57,
    X86_SYSTEM_CALL_32 = 0x80cd, /* these two are bytes */
    X86_SYSTEM_CALL_64 = 0x050f,
    X86_PREFIX_FS = 0x64,
    X86_PREFIX_GS = 0x65
};

enum { X86_RELOCATION_ABSOLUTE32 = RELOCATION_TARGET_FIRST }; /* sign-extended to an address */

/* What the ModRM byte names. */
typedef struct {
    bool is_memory;
    Register base, index; /* `base` is the register itself if this is not memory */
    uint8_t scale;        /* as a shift */
    uint8_t segment;      /* its prefix, or 0 */
    bool is_absolute;     /* in 64-bit mode a symbol or label alone is otherwise relative to the instruction */
    bool is_relative;     /* to the next instruction, though there is no symbol or label */
    bool is_narrow;       /* 32-bit registers in 64-bit mode */
    int32_t displacement;
    Label label;
    Name symbol;
} X86Operand;

typedef struct {
    uint32_t encoding;
    uint8_t size;
    Register reg;
    Register vex_register;
    uint8_t immediate_size;
    X86Operand rm;
    int64_t immediate;
    Name immediate_symbol; /* the immediate is added to it, or to the label */
    Label immediate_label;
} X86Instruction;

static inline X86Operand x86_register(Register reg)
{
    return (X86Operand){ .base = reg, .index = NO_REGISTER };
}

static inline X86Operand x86_memory(Register base, int32_t displacement)
{
    return (X86Operand){ .is_memory = true, .base = base, .index = NO_REGISTER, .displacement = displacement };
}

static inline bool x86_fits_8(int64_t value)
{
    return value == (int8_t)value;
}

static inline bool x86_fits_32(int64_t value)
{
    return value == (int32_t)value;
}

static inline bool x86_is_64_bit(const Target *target)
{
    return target->machine.word_bytes == 8;
}

/* The segment whose base is the thread's block: the one that C libraries leave alone. */
static inline uint8_t x86_thread_segment(const Target *target)
{
    return x86_is_64_bit(target) ? X86_PREFIX_GS : X86_PREFIX_FS;
}

void x86_encode(Code *code, const X86Instruction *instruction);
/* Writes `opcode` and the 32-bit distance to a symbol or a label: a direct call or jump. */
void x86_encode_relative(Code *code, uint8_t opcode, Name symbol, Label label);

/* Branches, for `code_branch`: an X86Condition below 16, X86_JUMP, or X86_SHORT_ONLY plus the opcode of a loop. */
enum { X86_JUMP = 0x20, X86_SHORT_ONLY = 0x100 };

uint32_t x86_branch_size(uint32_t branch, int64_t distance);
void x86_encode_branch(char *bytes, uint32_t size, uint32_t branch, int64_t distance);
void x86_pad(char *bytes, uint32_t size);
bool x86_apply_relocation(const LinkFixup *fixup);
