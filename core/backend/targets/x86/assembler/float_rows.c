/* The instructions of the x87. */
#include "core/backend/targets/x86/assembler/rows.h"

/* clang-format off */
/* `reversed` is the extension where ST(i) is the destination. Without operands, these pop. */
#define X87_ARITHMETIC(name, number, reversed) \
    ROW("f" name, "N", X(number) | 0xd8, ROW_LONG), ROW("f" name, "N", X(number) | 0xdc, ROW_QUAD), \
    ROW("f" name, "tf", X(number) | 0xd8, 0), ROW("f" name, "f", X(number) | 0xd8, 0), \
    ROW("f" name, "ft", X(reversed) | 0xdc, 0), TWO_BYTES("f" name, 0xde, 0xc1 + 8 * (reversed)), \
    ROW("f" name "p", "ft", X(reversed) | 0xde, 0), ROW("f" name "p", "f", X(reversed) | 0xde, 0), \
    TWO_BYTES("f" name "p", 0xde, 0xc1 + 8 * (reversed)), \
    ROW("fi" name, "N", X(number) | 0xda, ROW_LONG), ROW("fi" name, "N", X(number) | 0xde, ROW_WORD)
#define X87_REGISTER(name, opcode, number) \
    ROW(name, "f", X(number) | (opcode), 0), ROW(name, "tf", X(number) | (opcode), 0), \
    TWO_BYTES(name, opcode, 0xc1 + 8 * (number))
#define X87_COMPARISON(name, number) \
    X87_REGISTER("f" name, 0xd8, number), \
    ROW("f" name, "N", X(number) | 0xd8, ROW_LONG), ROW("f" name, "N", X(number) | 0xdc, ROW_QUAD), \
    ROW("fi" name, "N", X(number) | 0xda, ROW_LONG), ROW("fi" name, "N", X(number) | 0xde, ROW_WORD)
#define X87_CONTROL(name, operands, encoding, flags, tail) \
    { "fn" name, operands, encoding, flags, tail }, { "f" name, operands, encoding, (flags) | ROW_WAITS, tail }

const Row x86_float_rows[] = {
    X87_ARITHMETIC("add", 0, 0), X87_ARITHMETIC("mul", 1, 1), X87_ARITHMETIC("sub", 4, 5), X87_ARITHMETIC("subr", 5, 4),
    X87_ARITHMETIC("div", 6, 7), X87_ARITHMETIC("divr", 7, 6), X87_COMPARISON("com", 2), X87_COMPARISON("comp", 3),
    X87_REGISTER("fucom", 0xdd, 4), X87_REGISTER("fucomp", 0xdd, 5), X87_REGISTER("fucomi", 0xdb, 5),
    X87_REGISTER("fcomi", 0xdb, 6), X87_REGISTER("fucomip", 0xdf, 5), X87_REGISTER("fcomip", 0xdf, 6),
    X87_REGISTER("fxch", 0xd9, 1), ROW("fxch", "ft", X(1) | 0xd9, 0),
    X87_REGISTER("fcmovb", 0xda, 0), X87_REGISTER("fcmove", 0xda, 1), X87_REGISTER("fcmovbe", 0xda, 2),
    X87_REGISTER("fcmovu", 0xda, 3), X87_REGISTER("fcmovnb", 0xdb, 0), X87_REGISTER("fcmovne", 0xdb, 1),
    X87_REGISTER("fcmovnbe", 0xdb, 2), X87_REGISTER("fcmovnu", 0xdb, 3),
    ROW("fld", "N", X(0) | 0xd9, ROW_LONG), ROW("fld", "N", X(0) | 0xdd, ROW_QUAD), ROW("fld", "N", X(5) | 0xdb, ROW_TEN),
    ROW("fst", "N", X(2) | 0xd9, ROW_LONG), ROW("fst", "N", X(2) | 0xdd, ROW_QUAD),
    ROW("fstp", "N", X(3) | 0xd9, ROW_LONG), ROW("fstp", "N", X(3) | 0xdd, ROW_QUAD), ROW("fstp", "N", X(7) | 0xdb, ROW_TEN),
    ROW("fld", "f", X(0) | 0xd9, 0), ROW("fst", "f", X(2) | 0xdd, 0), ROW("fstp", "f", X(3) | 0xdd, 0),
    ROW("ffree", "f", X(0) | 0xdd, 0), ROW("ffreep", "f", X(0) | 0xdf, 0),
    ROW("fild", "N", X(0) | 0xdb, ROW_LONG), ROW("fild", "N", X(0) | 0xdf, ROW_WORD), ROW("fild", "N", X(5) | 0xdf, ROW_QUAD),
    ROW("fist", "N", X(2) | 0xdb, ROW_LONG), ROW("fist", "N", X(2) | 0xdf, ROW_WORD),
    ROW("fistp", "N", X(3) | 0xdb, ROW_LONG), ROW("fistp", "N", X(3) | 0xdf, ROW_WORD), ROW("fistp", "N", X(7) | 0xdf, ROW_QUAD),
    ROW("fisttp", "N", X(1) | 0xdb, ROW_LONG), ROW("fisttp", "N", X(1) | 0xdf, ROW_WORD),
    ROW("fisttp", "N", X(1) | 0xdd, ROW_QUAD), ROW("fbld", "M", X(4) | 0xdf, 0), ROW("fbstp", "M", X(6) | 0xdf, 0),
    ROW("fldenv", "M", X(4) | 0xd9, 0), ROW("fldcw", "M", X(5) | 0xd9, 0), ROW("frstor", "M", X(4) | 0xdd, 0),
    ROW("fxsave", "M", F | X(0) | 0xae, 0), ROW("fxrstor", "M", F | X(1) | 0xae, 0),
    X87_CONTROL("stenv", "M", X(6) | 0xd9, 0, 0), X87_CONTROL("stcw", "M", X(7) | 0xd9, 0, 0),
    X87_CONTROL("save", "M", X(6) | 0xdd, 0, 0), X87_CONTROL("stsw", "M", X(7) | 0xdd, 0, 0),
    X87_CONTROL("stsw", "a", BARE | 0xdf, ROW_WORD | ROW_TAIL, 0xe0), X87_CONTROL("stsw", "", BARE | 0xdf, ROW_TAIL, 0xe0),
    X87_CONTROL("clex", "", BARE | 0xdb, ROW_TAIL, 0xe2), X87_CONTROL("init", "", BARE | 0xdb, ROW_TAIL, 0xe3),
    X87_CONTROL("eni", "", BARE | 0xdb, ROW_TAIL, 0xe0), X87_CONTROL("disi", "", BARE | 0xdb, ROW_TAIL, 0xe1),
    X87_CONTROL("setpm", "", BARE | 0xdb, ROW_TAIL, 0xe4),
    PLAIN("fwait", 0x9b), PLAIN("wait", 0x9b), TWO_BYTES("fcompp", 0xde, 0xd9), TWO_BYTES("fucompp", 0xda, 0xe9),
    TWO_BYTES("fnop", 0xd9, 0xd0), TWO_BYTES("fchs", 0xd9, 0xe0), TWO_BYTES("fabs", 0xd9, 0xe1),
    TWO_BYTES("ftst", 0xd9, 0xe4), TWO_BYTES("fxam", 0xd9, 0xe5), TWO_BYTES("fld1", 0xd9, 0xe8),
    TWO_BYTES("fldl2t", 0xd9, 0xe9), TWO_BYTES("fldl2e", 0xd9, 0xea), TWO_BYTES("fldpi", 0xd9, 0xeb),
    TWO_BYTES("fldlg2", 0xd9, 0xec), TWO_BYTES("fldln2", 0xd9, 0xed), TWO_BYTES("fldz", 0xd9, 0xee),
    TWO_BYTES("f2xm1", 0xd9, 0xf0), TWO_BYTES("fyl2x", 0xd9, 0xf1), TWO_BYTES("fptan", 0xd9, 0xf2),
    TWO_BYTES("fpatan", 0xd9, 0xf3), TWO_BYTES("fxtract", 0xd9, 0xf4), TWO_BYTES("fprem1", 0xd9, 0xf5),
    TWO_BYTES("fdecstp", 0xd9, 0xf6), TWO_BYTES("fincstp", 0xd9, 0xf7), TWO_BYTES("fprem", 0xd9, 0xf8),
    TWO_BYTES("fyl2xp1", 0xd9, 0xf9), TWO_BYTES("fsqrt", 0xd9, 0xfa), TWO_BYTES("fsincos", 0xd9, 0xfb),
    TWO_BYTES("frndint", 0xd9, 0xfc), TWO_BYTES("fscale", 0xd9, 0xfd), TWO_BYTES("fsin", 0xd9, 0xfe),
    TWO_BYTES("fcos", 0xd9, 0xff),
    { 0 }
};
/* clang-format on */
