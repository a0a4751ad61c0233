/* rows.h: the shorthand in which the rows of the table are written. */
#pragma once

#include "core/backend/targets/x86/assembler/table.h"

#define X X86_EXTENSION
#define F (X86_MAP_0F)
#define F38 (X86_MAP_0F38)
#define F3A (X86_MAP_0F3A)
#define P66 (X86_PREFIX_66)
#define PF2 (X86_PREFIX_F2)
#define PF3 (X86_PREFIX_F3)
#define BARE (X86_NO_MODRM)
#define ANY (X86_ANY_SIZE)
#define SIZED (X86_SIZED)
#define VEX (X86_VEX)

enum { WIDE = ROW_WORD | ROW_LONG | ROW_QUAD, ALL = ROW_BYTE | WIDE, BIG = ROW_LONG | ROW_QUAD };
enum { PUSHED = ROW_WORD | ROW_STACK, AVX = ROW_AVX, AVX3 = ROW_AVX_3, MMX = ROW_MMX };
enum { AVX_128 = ROW_AVX | ROW_128, AVX3_128 = ROW_AVX_3 | ROW_128, MIXED = ROW_MIXED };

/* clang-format off */
#define ROW(name, operands, encoding, flags) { name, operands, encoding, flags, 0 }
#define PLAIN(name, encoding) ROW(name, "", BARE | (encoding), 0)
#define TWO_BYTES(name, encoding, tail) { name, "", BARE | (encoding), ROW_TAIL, tail }
/* clang-format on */
