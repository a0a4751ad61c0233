/* table.h: the instructions that inline assembler may use: all up to AVX2, with BMI, FMA, AES and SHA.
 *
 * A row's operands are letters, in Intel's order. Those marked * have the instruction's size.
 *   r* a register, in the ModRM byte or the opcode     m* a register or memory      R* a register, as r/m
 *   a* the accumulator     V* a register in the VEX prefix     N* memory     M memory of any size
 *   B W D Q  a register or memory of 1, 2, 4 or 8 bytes        E a 32-bit register or any memory
 *   S* the source of a string instruction     T* its target     O* an address beyond 32 bits
 *   c CL     d DX     1 the number 1     e a 32-bit register
 *   g a segment register     h ES, CS, SS or DS, in the opcode     k FS or GS, likewise
 *   C K L  a control, debug or test register
 *   i* an immediate of up to 4 bytes     I* one of any size     s a signed byte     b a byte     w a word
 *   x a vector register     y that or memory, as r/m     Y a vector register, as r/m     v one in the VEX prefix
 *   z one in an immediate     0 XMM0     p an MMX register     q that or memory, as r/m
 *   P an MMX register, as r/m     G memory with a vector for its index
 *   t ST(0)     f ST(i)     j a label or a routine
 * A name that ends in a star takes a condition there. */
#pragma once

#include "core/backend/targets/x86/instruction.h"

enum {
    ROW_BYTE = 1, /* the sizes that it may have */
    ROW_WORD = 2,
    ROW_LONG = 4,
    ROW_QUAD = 8,
    ROW_TEN = 16,
    ROW_STACK = 32,     /* the size of an address */
    ROW_MMX = 1 << 6,   /* also with MMX registers, and then without its 66 prefix */
    ROW_AVX = 1 << 7,   /* also with a V before its name */
    ROW_AVX_3 = 1 << 8, /* likewise, with a further vector operand after the first */
    ROW_ONLY_32 = 1 << 9,
    ROW_ONLY_64 = 1 << 10,
    ROW_WAITS = 1 << 11, /* FWAIT comes first */
    ROW_TAIL = 1 << 12,  /* `tail` follows all else */
    ROW_128 = 1 << 13,   /* it has no form for YMM registers */
    ROW_MIXED = 1 << 14, /* r/m may be a vector of the other width */
    ROW_SIZES = ROW_BYTE | ROW_WORD | ROW_LONG | ROW_QUAD | ROW_TEN | ROW_STACK
};

enum { X86_CALL = 0xe8, X86_BEGIN_TRANSACTION = 0xf8 }; /* for `j`, beside the branches of instruction.h */

typedef struct {
    const char *name, *operands;
    uint32_t encoding;
    uint16_t flags;
    uint8_t tail;
} Row;

/* Each ends with a row that has no name. Of the rows that fit, the first counts. */
extern const Row x86_general_rows[], x86_float_rows[], x86_vector_rows[], x86_system_rows[];
#define X86_ROW_TABLES x86_general_rows, x86_float_rows, x86_vector_rows, x86_system_rows
