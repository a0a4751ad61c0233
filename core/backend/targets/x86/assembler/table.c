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

/* clang-format off */
#define ROW(name, operands, encoding, flags) { name, operands, encoding, flags, 0 }
#define PLAIN(name, encoding) ROW(name, "", BARE | (encoding), 0)
#define TWO_BYTES(name, encoding, tail) { name, "", BARE | (encoding), ROW_TAIL, tail }
#define ARITHMETIC(name, number) \
    ROW(name, "ms", X86_ALU_SMALL_IMMEDIATE(number), WIDE), ROW(name, "ai", ANY | BARE | ((number) * 8 + 5), ALL), \
    ROW(name, "mi", X86_ALU_IMMEDIATE(number), ALL), ROW(name, "mr", X86_ALU_TO_RM(number), ALL), \
    ROW(name, "rm", X86_ALU_FROM_RM(number), ALL)
#define SHIFT(name, number) \
    ROW(name, "m1", ANY | X(number) | 0xd1, ALL), ROW(name, "m", ANY | X(number) | 0xd1, ALL), \
    ROW(name, "mc", ANY | X(number) | 0xd3, ALL), ROW(name, "mb", ANY | X(number) | 0xc1, ALL)
#define DOUBLE_SHIFT(name, opcode) \
    ROW(name, "mrb", SIZED | F | (opcode), WIDE), ROW(name, "mrc", SIZED | F | ((opcode) + 1), WIDE)
#define BIT_TEST(name, number) \
    ROW(name, "mr", SIZED | F | (0x83 + 8 * (number)), WIDE), ROW(name, "mb", SIZED | F | X(number) | 0xba, WIDE)
#define STRING_OPERATION(name, opcode) \
    PLAIN(name "b", opcode), PLAIN(name "w", P66 | ((opcode) + 1)), PLAIN(name "d", (opcode) + 1), \
    PLAIN(name "l", (opcode) + 1), ROW(name "q", "", BARE | X86_WIDE | ((opcode) + 1), ROW_ONLY_64)

const Row x86_general_rows[] = {
    ARITHMETIC("add", ALU_ADD), ARITHMETIC("or", ALU_OR), ARITHMETIC("adc", ALU_ADC), ARITHMETIC("sbb", ALU_SBB),
    ARITHMETIC("and", ALU_AND), ARITHMETIC("sub", ALU_SUB), ARITHMETIC("xor", ALU_XOR), ARITHMETIC("cmp", ALU_CMP),
    SHIFT("rol", 0), SHIFT("ror", 1), SHIFT("rcl", 2), SHIFT("rcr", 3), SHIFT("shl", 4), SHIFT("sal", 4),
    SHIFT("shr", 5), SHIFT("sar", 7), DOUBLE_SHIFT("shld", 0xa4), DOUBLE_SHIFT("shrd", 0xac),
    BIT_TEST("bt", 4), BIT_TEST("bts", 5), BIT_TEST("btr", 6), BIT_TEST("btc", 7),
    STRING_OPERATION("movs", 0xa4), STRING_OPERATION("cmps", 0xa6), STRING_OPERATION("stos", 0xaa),
    STRING_OPERATION("lods", 0xac), STRING_OPERATION("scas", 0xae),

    ROW("mov", "mr", X86_MOV_TO_RM, ALL), ROW("mov", "rm", X86_MOV_FROM_RM, ALL),
    ROW("mov", "ri", ANY | X86_IN_OPCODE | 0xb8, ALL & ~ROW_QUAD), ROW("mov", "mi", X86_MOV_IMMEDIATE, ALL),
    ROW("mov", "rI", X86_MOV_TO_REGISTER, ROW_QUAD), ROW("movabs", "rI", X86_MOV_TO_REGISTER, ROW_QUAD),
    ROW("mov", "Rg", SIZED | 0x8c, ROW_WORD | ROW_LONG), ROW("mov", "Wg", 0x8c, 0), ROW("mov", "gW", 0x8e, 0),
    ROW("movzx", "rB", X86_MOVZX_BYTE, WIDE), ROW("movzx", "rW", X86_MOVZX_WORD, BIG),
    ROW("movsx", "rB", X86_MOVSX_BYTE, WIDE), ROW("movsx", "rW", X86_MOVSX_WORD, BIG),
    ROW("movsx", "rD", X86_MOVSXD, ROW_QUAD), ROW("movsxd", "rE", X86_MOVSXD, ROW_QUAD),
    ROW("movbe", "rN", SIZED | F38 | 0xf0, WIDE), ROW("movbe", "Nr", SIZED | F38 | 0xf1, WIDE),
    ROW("movnti", "Nr", SIZED | F | 0xc3, BIG), ROW("lea", "rM", X86_LEA, WIDE),
    ROW("xchg", "mr", ANY | 0x87, ALL), ROW("xchg", "rm", ANY | 0x87, ALL), ROW("xadd", "mr", ANY | F | 0xc1, ALL),
    ROW("cmpxchg", "mr", ANY | F | 0xb1, ALL), ROW("cmpxchg8b", "M", F | X(1) | 0xc7, 0),
    ROW("cmpxchg16b", "M", X86_WIDE | F | X(1) | 0xc7, ROW_ONLY_64),
    ROW("bswap", "r", SIZED | X86_IN_OPCODE | F | 0xc8, BIG),
    ROW("cmov*", "rm", X86_CMOV, WIDE), ROW("set*", "m", X86_SETCC, ROW_BYTE),
    ROW("test", "mr", X86_TEST, ALL), ROW("test", "rm", X86_TEST, ALL), ROW("test", "ai", ANY | BARE | 0xa9, ALL),
    ROW("test", "mi", X86_TEST_IMMEDIATE, ALL),
    ROW("inc", "m", ANY | X(0) | 0xff, ALL), ROW("dec", "m", ANY | X(1) | 0xff, ALL),
    ROW("not", "m", ANY | X(2) | 0xf7, ALL), ROW("neg", "m", ANY | X(3) | 0xf7, ALL),
    ROW("mul", "m", X86_WIDE_MUL, ALL), ROW("imul", "m", X86_WIDE_IMUL, ALL), ROW("imul", "rm", X86_IMUL, WIDE),
    ROW("imul", "rms", SIZED | 0x6b, WIDE), ROW("imul", "rmi", SIZED | 0x69, WIDE),
    ROW("div", "m", ANY | X(6) | 0xf7, ALL), ROW("idiv", "m", ANY | X(7) | 0xf7, ALL),
    ROW("div", "am", ANY | X(6) | 0xf7, ALL), ROW("idiv", "am", ANY | X(7) | 0xf7, ALL),
    ROW("bsf", "rm", SIZED | F | 0xbc, WIDE), ROW("bsr", "rm", SIZED | F | 0xbd, WIDE),
    ROW("tzcnt", "rm", SIZED | PF3 | F | 0xbc, WIDE), ROW("lzcnt", "rm", SIZED | PF3 | F | 0xbd, WIDE),
    ROW("popcnt", "rm", SIZED | PF3 | F | 0xb8, WIDE),
    ROW("crc32", "rB", SIZED | X86_BYTE_SOURCE | PF2 | F38 | 0xf0, BIG), ROW("crc32", "rm", SIZED | PF2 | F38 | 0xf1, BIG),
    ROW("adcx", "rm", SIZED | P66 | F38 | 0xf6, BIG), ROW("adox", "rm", SIZED | PF3 | F38 | 0xf6, BIG),
    ROW("rdrand", "R", SIZED | F | X(6) | 0xc7, WIDE), ROW("rdseed", "R", SIZED | F | X(7) | 0xc7, WIDE),
    ROW("andn", "rVm", VEX | SIZED | F38 | 0xf2, BIG), ROW("bextr", "rmV", VEX | SIZED | F38 | 0xf7, BIG),
    ROW("blsr", "Vm", VEX | SIZED | F38 | X(1) | 0xf3, BIG), ROW("blsmsk", "Vm", VEX | SIZED | F38 | X(2) | 0xf3, BIG),
    ROW("blsi", "Vm", VEX | SIZED | F38 | X(3) | 0xf3, BIG), ROW("bzhi", "rmV", VEX | SIZED | F38 | 0xf5, BIG),
    ROW("pext", "rVm", VEX | SIZED | PF3 | F38 | 0xf5, BIG), ROW("pdep", "rVm", VEX | SIZED | PF2 | F38 | 0xf5, BIG),
    ROW("mulx", "rVm", VEX | SIZED | PF2 | F38 | 0xf6, BIG), ROW("rorx", "rmb", VEX | SIZED | PF2 | F3A | 0xf0, BIG),
    ROW("shlx", "rmV", VEX | SIZED | P66 | F38 | 0xf7, BIG), ROW("sarx", "rmV", VEX | SIZED | PF3 | F38 | 0xf7, BIG),
    ROW("shrx", "rmV", VEX | SIZED | PF2 | F38 | 0xf7, BIG),

    ROW("push", "r", X86_STACK_SIZED | X86_PUSH, PUSHED), ROW("push", "m", X86_STACK_SIZED | X(6) | 0xff, PUSHED),
    ROW("push", "s", BARE | 0x6a, ROW_STACK), ROW("push", "i", X86_STACK_SIZED | BARE | 0x68, PUSHED),
    ROW("pop", "r", X86_STACK_SIZED | X86_POP, PUSHED), ROW("pop", "m", X86_STACK_SIZED | X(0) | 0x8f, PUSHED),
    ROW("call", "j", 0xe8, 0), ROW("call", "m", X86_CALL_RM, ROW_STACK),
    ROW("jmp", "j", X86_JUMP, 0), ROW("jmp", "m", X86_JUMP_RM, ROW_STACK), ROW("j*", "j", 0, 0),
    ROW("loopne", "j", X86_SHORT_ONLY | 0xe0, 0), ROW("loopnz", "j", X86_SHORT_ONLY | 0xe0, 0),
    ROW("loope", "j", X86_SHORT_ONLY | 0xe1, 0), ROW("loopz", "j", X86_SHORT_ONLY | 0xe1, 0),
    ROW("loop", "j", X86_SHORT_ONLY | 0xe2, 0), ROW("jrcxz", "j", X86_SHORT_ONLY | 0xe3, ROW_ONLY_64),
    ROW("jecxz", "j", X86_SHORT_ONLY | 0xe3, ROW_ONLY_32), ROW("jecxz", "j", X86_SHORT_ONLY | 0xe3, ROW_ONLY_64 | ROW_LONG),
    PLAIN("ret", 0xc3), ROW("ret", "w", BARE | 0xc2, 0), PLAIN("leave", 0xc9),  ROW("int", "b", BARE | 0xcd, 0),
    PLAIN("retn", 0xc3), ROW("retn", "w", BARE | 0xc2, 0), PLAIN("retf", 0xcb), ROW("retf", "w", BARE | 0xca, 0),
    PLAIN("iret", 0xcf), PLAIN("iretd", 0xcf), ROW("iretq", "", BARE | X86_WIDE | 0xcf, ROW_ONLY_64),
    PLAIN("insb", 0x6c), PLAIN("insw", P66 | 0x6d), PLAIN("insd", 0x6d), PLAIN("outsb", 0x6e), PLAIN("outsw", P66 | 0x6f),
    PLAIN("outsd", 0x6f),
    ROW("in", "ad", ANY | BARE | 0xed, ALL & ~ROW_QUAD), ROW("in", "ab", ANY | BARE | 0xe5, ALL & ~ROW_QUAD),
    ROW("out", "da", ANY | BARE | 0xef, ALL & ~ROW_QUAD), ROW("out", "ba", ANY | BARE | 0xe7, ALL & ~ROW_QUAD),

    PLAIN("cbw", P66 | 0x98), PLAIN("cbtw", P66 | 0x98), PLAIN("cwde", 0x98), PLAIN("cwtl", 0x98),
    PLAIN("cwd", P66 | 0x99), PLAIN("cwtd", P66 | 0x99), PLAIN("cdq", 0x99), PLAIN("cltd", 0x99),
    ROW("cdqe", "", BARE | X86_WIDE | 0x98, ROW_ONLY_64), ROW("cltq", "", BARE | X86_WIDE | 0x98, ROW_ONLY_64),
    ROW("cqo", "", BARE | X86_WIDE | 0x99, ROW_ONLY_64), ROW("cqto", "", BARE | X86_WIDE | 0x99, ROW_ONLY_64),
    PLAIN("nop", 0x90), ROW("nop", "m", SIZED | F | X(0) | 0x1f, ROW_WORD | ROW_LONG), PLAIN("pause", PF3 | 0x90),
    PLAIN("pushf", 0x9c), PLAIN("popf", 0x9d), PLAIN("sahf", 0x9e), PLAIN("lahf", 0x9f),
    ROW("pushfd", "", BARE | 0x9c, ROW_ONLY_32), ROW("popfd", "", BARE | 0x9d, ROW_ONLY_32),
    ROW("pusha", "", BARE | 0x60, ROW_ONLY_32), ROW("pushad", "", BARE | 0x60, ROW_ONLY_32),
    ROW("popa", "", BARE | 0x61, ROW_ONLY_32), ROW("popad", "", BARE | 0x61, ROW_ONLY_32),
    ROW("daa", "", BARE | 0x27, ROW_ONLY_32), ROW("das", "", BARE | 0x2f, ROW_ONLY_32),
    ROW("aaa", "", BARE | 0x37, ROW_ONLY_32), ROW("aas", "", BARE | 0x3f, ROW_ONLY_32),
    { "aam", "", BARE | 0xd4, ROW_ONLY_32 | ROW_TAIL, 10 }, { "aad", "", BARE | 0xd5, ROW_ONLY_32 | ROW_TAIL, 10 },
    ROW("into", "", BARE | 0xce, ROW_ONLY_32), PLAIN("int3", 0xcc), PLAIN("xlat", 0xd7), PLAIN("xlatb", 0xd7),
    PLAIN("hlt", 0xf4), PLAIN("cmc", 0xf5), PLAIN("clc", 0xf8), PLAIN("stc", 0xf9), PLAIN("cli", 0xfa),
    PLAIN("sti", 0xfb), PLAIN("cld", 0xfc), PLAIN("std", 0xfd),
    PLAIN("syscall", F | 0x05), PLAIN("ud2", F | 0x0b), PLAIN("rdtsc", F | 0x31), PLAIN("rdpmc", F | 0x33),
    PLAIN("cpuid", F | 0xa2), TWO_BYTES("rdtscp", F | 0x01, 0xf9), TWO_BYTES("xgetbv", F | 0x01, 0xd0),
    TWO_BYTES("lfence", F | 0xae, 0xe8), TWO_BYTES("mfence", F | 0xae, 0xf0), TWO_BYTES("sfence", F | 0xae, 0xf8),
    ROW("clflush", "M", F | X(7) | 0xae, 0), ROW("prefetchnta", "M", F | X(0) | 0x18, 0),
    ROW("prefetcht0", "M", F | X(1) | 0x18, 0), ROW("prefetcht1", "M", F | X(2) | 0x18, 0),
    ROW("prefetcht2", "M", F | X(3) | 0x18, 0), ROW("prefetch", "M", F | X(0) | 0x0d, 0),
    ROW("prefetchw", "M", F | X(1) | 0x0d, 0),
    { 0 }
};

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

#define PACKED(name, opcode, avx) ROW(name "ps", "xy", F | (opcode), avx), ROW(name "pd", "xy", P66 | F | (opcode), avx)
#define SCALAR(name, opcode) ROW(name "ss", "xy", PF3 | F | (opcode), AVX3), ROW(name "sd", "xy", PF2 | F | (opcode), AVX3)
#define FLOATS(name, opcode) PACKED(name, opcode, AVX3), SCALAR(name, opcode)
#define COMPARISONS(name, operands, flags, tail) \
    { name "ps", operands, F | 0xc2, flags, tail }, { name "pd", operands, P66 | F | 0xc2, flags, tail }, \
    { name "ss", operands, PF3 | F | 0xc2, flags, tail }, { name "sd", operands, PF2 | F | 0xc2, flags, tail }
#define COMPARISON(name, number) COMPARISONS("cmp" name, "xy", AVX3 | ROW_TAIL, number)
#define MOVE(name, load, store, flags) ROW(name, "xy", F | (load), flags), ROW(name, "yx", F | (store), flags)
#define SCALAR_MOVE(name, prefix) \
    ROW(name, "xY", (prefix) | F | 0x10, AVX3), ROW(name, "xM", (prefix) | F | 0x10, AVX), \
    ROW(name, "Mx", (prefix) | F | 0x11, AVX)
#define HALF_MOVE(name, encoding) ROW(name, "xM", F | (encoding), AVX3), ROW(name, "Mx", F | ((encoding) + 1), AVX)
#define INTEGERS(name, opcode) ROW(name, "xy", P66 | F | (opcode), MMX | AVX3)
#define SUPPLEMENT(name, opcode, flags) ROW(name, "xy", P66 | F38 | (opcode), flags)
#define WITH_BYTE(name, opcode, flags) ROW(name, "xyb", P66 | F3A | (opcode), flags)
#define VECTOR_SHIFT(name, opcode, group, number) \
    INTEGERS(name, opcode), ROW(name, "Yb", P66 | F | X(number) | (group), MMX), \
    ROW("v" name, "vYb", VEX | P66 | F | X(number) | (group), 0)
#define BLEND(name, opcode, avx_opcode) \
    SUPPLEMENT(name, opcode, 0), ROW(name, "xy0", P66 | F38 | (opcode), 0), \
    ROW("v" name, "xvyz", VEX | P66 | F3A | (avx_opcode), 0)
#define WIDENINGS(name, opcode) \
    SUPPLEMENT(name "bw", opcode, AVX), SUPPLEMENT(name "bd", (opcode) + 1, AVX), SUPPLEMENT(name "bq", (opcode) + 2, AVX), \
    SUPPLEMENT(name "wd", (opcode) + 3, AVX), SUPPLEMENT(name "wq", (opcode) + 4, AVX), SUPPLEMENT(name "dq", (opcode) + 5, AVX)
#define ONLY_AVX(name, operands, encoding) ROW(name, operands, VEX | P66 | (encoding), 0)
#define FUSED_ORDER(name, opcode) \
    ONLY_AVX(name "ps", "xvy", F38 | (opcode)), ONLY_AVX(name "pd", "xvy", X86_WIDE | F38 | (opcode)), \
    ONLY_AVX(name "ss", "xvy", F38 | ((opcode) + 1)), ONLY_AVX(name "sd", "xvy", X86_WIDE | F38 | ((opcode) + 1))
#define FUSED(name, opcode) \
    FUSED_ORDER(name "132", opcode), FUSED_ORDER(name "213", (opcode) + 0x10), FUSED_ORDER(name "231", (opcode) + 0x20)

const Row x86_vector_rows[] = {
    MOVE("movups", 0x10, 0x11, AVX), MOVE("movupd", P66 | 0x10, P66 | 0x11, AVX), MOVE("movaps", 0x28, 0x29, AVX),
    MOVE("movapd", P66 | 0x28, P66 | 0x29, AVX), MOVE("movdqa", P66 | 0x6f, P66 | 0x7f, AVX),
    MOVE("movdqu", PF3 | 0x6f, PF3 | 0x7f, AVX), SCALAR_MOVE("movss", PF3), SCALAR_MOVE("movsd", PF2),
    HALF_MOVE("movlps", 0x12), HALF_MOVE("movlpd", P66 | 0x12), HALF_MOVE("movhps", 0x16), HALF_MOVE("movhpd", P66 | 0x16),
    ROW("movhlps", "xY", F | 0x12, AVX3), ROW("movlhps", "xY", F | 0x16, AVX3), ROW("lddqu", "xM", PF2 | F | 0xf0, AVX),
    ROW("movddup", "xy", PF2 | F | 0x12, AVX), ROW("movsldup", "xy", PF3 | F | 0x12, AVX),
    ROW("movshdup", "xy", PF3 | F | 0x16, AVX),
    ROW("movd", "xE", P66 | F | 0x6e, MMX | AVX), ROW("movd", "Ex", P66 | F | 0x7e, MMX | AVX),
    ROW("movd", "xR", SIZED | P66 | F | 0x6e, ROW_QUAD | MMX), ROW("movd", "Rx", SIZED | P66 | F | 0x7e, ROW_QUAD | MMX),
    ROW("movq", "xy", PF3 | F | 0x7e, AVX), ROW("movq", "yx", P66 | F | 0xd6, AVX),
    ROW("movq", "pq", F | 0x6f, 0), ROW("movq", "qp", F | 0x7f, 0),
    ROW("movq", "xR", SIZED | P66 | F | 0x6e, ROW_QUAD | MMX | AVX), ROW("movq", "Rx", SIZED | P66 | F | 0x7e, ROW_QUAD | MMX | AVX),
    ROW("movntps", "Mx", F | 0x2b, AVX), ROW("movntpd", "Mx", P66 | F | 0x2b, AVX), ROW("movntq", "Mp", F | 0xe7, 0),
    ROW("movntdq", "Mx", P66 | F | 0xe7, AVX), ROW("movntdqa", "xM", P66 | F38 | 0x2a, AVX),
    ROW("movmskps", "rY", F | 0x50, BIG | AVX), ROW("movmskpd", "rY", P66 | F | 0x50, BIG | AVX),
    ROW("pmovmskb", "rY", P66 | F | 0xd7, BIG | MMX | AVX), ROW("maskmovdqu", "xY", P66 | F | 0xf7, AVX),
    ROW("ldmxcsr", "M", F | X(2) | 0xae, AVX), ROW("stmxcsr", "M", F | X(3) | 0xae, AVX), PLAIN("emms", F | 0x77),
    PLAIN("vzeroupper", VEX | F | 0x77), PLAIN("vzeroall", VEX | X86_VEX_256 | F | 0x77),

    FLOATS("add", 0x58), FLOATS("mul", 0x59), FLOATS("sub", 0x5c), FLOATS("min", 0x5d), FLOATS("div", 0x5e),
    FLOATS("max", 0x5f), PACKED("sqrt", 0x51, AVX), SCALAR("sqrt", 0x51),
    ROW("rsqrtps", "xy", F | 0x52, AVX), ROW("rsqrtss", "xy", PF3 | F | 0x52, AVX3), ROW("rcpps", "xy", F | 0x53, AVX),
    ROW("rcpss", "xy", PF3 | F | 0x53, AVX3), PACKED("and", 0x54, AVX3), PACKED("andn", 0x55, AVX3),
    PACKED("or", 0x56, AVX3), PACKED("xor", 0x57, AVX3), PACKED("unpckl", 0x14, AVX3), PACKED("unpckh", 0x15, AVX3),
    ROW("shufps", "xyb", F | 0xc6, AVX3), ROW("shufpd", "xyb", P66 | F | 0xc6, AVX3),
    ROW("haddpd", "xy", P66 | F | 0x7c, AVX3), ROW("haddps", "xy", PF2 | F | 0x7c, AVX3),
    ROW("hsubpd", "xy", P66 | F | 0x7d, AVX3), ROW("hsubps", "xy", PF2 | F | 0x7d, AVX3),
    ROW("addsubpd", "xy", P66 | F | 0xd0, AVX3), ROW("addsubps", "xy", PF2 | F | 0xd0, AVX3),
    ROW("ucomiss", "xy", F | 0x2e, AVX), ROW("ucomisd", "xy", P66 | F | 0x2e, AVX), ROW("comiss", "xy", F | 0x2f, AVX),
    ROW("comisd", "xy", P66 | F | 0x2f, AVX), COMPARISONS("cmp", "xyb", AVX3, 0), COMPARISON("eq", 0), COMPARISON("lt", 1),
    COMPARISON("le", 2), COMPARISON("unord", 3), COMPARISON("neq", 4), COMPARISON("nlt", 5), COMPARISON("nle", 6),
    COMPARISON("ord", 7),
    ROW("cvtsi2ss", "xm", SIZED | PF3 | F | 0x2a, BIG | AVX3), ROW("cvtsi2sd", "xm", SIZED | PF2 | F | 0x2a, BIG | AVX3),
    ROW("cvttss2si", "ry", SIZED | PF3 | F | 0x2c, BIG | AVX), ROW("cvttsd2si", "ry", SIZED | PF2 | F | 0x2c, BIG | AVX),
    ROW("cvtss2si", "ry", SIZED | PF3 | F | 0x2d, BIG | AVX), ROW("cvtsd2si", "ry", SIZED | PF2 | F | 0x2d, BIG | AVX),
    ROW("cvtps2pd", "xy", F | 0x5a, AVX), ROW("cvtpd2ps", "xy", P66 | F | 0x5a, AVX),
    ROW("cvtss2sd", "xy", PF3 | F | 0x5a, AVX3), ROW("cvtsd2ss", "xy", PF2 | F | 0x5a, AVX3),
    ROW("cvtdq2ps", "xy", F | 0x5b, AVX), ROW("cvtps2dq", "xy", P66 | F | 0x5b, AVX), ROW("cvttps2dq", "xy", PF3 | F | 0x5b, AVX),
    ROW("cvttpd2dq", "xy", P66 | F | 0xe6, AVX), ROW("cvtdq2pd", "xy", PF3 | F | 0xe6, AVX),
    ROW("cvtpd2dq", "xy", PF2 | F | 0xe6, AVX), ROW("cvtpi2ps", "xq", F | 0x2a, 0), ROW("cvtpi2pd", "xq", P66 | F | 0x2a, 0),
    ROW("cvttps2pi", "py", F | 0x2c, 0), ROW("cvtps2pi", "py", F | 0x2d, 0),

    INTEGERS("punpcklbw", 0x60), INTEGERS("punpcklwd", 0x61), INTEGERS("punpckldq", 0x62), INTEGERS("packsswb", 0x63),
    INTEGERS("pcmpgtb", 0x64), INTEGERS("pcmpgtw", 0x65), INTEGERS("pcmpgtd", 0x66), INTEGERS("packuswb", 0x67),
    INTEGERS("punpckhbw", 0x68), INTEGERS("punpckhwd", 0x69), INTEGERS("punpckhdq", 0x6a), INTEGERS("packssdw", 0x6b),
    ROW("punpcklqdq", "xy", P66 | F | 0x6c, AVX3), ROW("punpckhqdq", "xy", P66 | F | 0x6d, AVX3),
    INTEGERS("pcmpeqb", 0x74), INTEGERS("pcmpeqw", 0x75), INTEGERS("pcmpeqd", 0x76), INTEGERS("paddq", 0xd4),
    INTEGERS("pmullw", 0xd5), INTEGERS("psubusb", 0xd8), INTEGERS("psubusw", 0xd9), INTEGERS("pminub", 0xda),
    INTEGERS("pand", 0xdb), INTEGERS("paddusb", 0xdc), INTEGERS("paddusw", 0xdd), INTEGERS("pmaxub", 0xde),
    INTEGERS("pandn", 0xdf), INTEGERS("pavgb", 0xe0), INTEGERS("pavgw", 0xe3), INTEGERS("pmulhuw", 0xe4),
    INTEGERS("pmulhw", 0xe5), INTEGERS("psubsb", 0xe8), INTEGERS("psubsw", 0xe9), INTEGERS("pminsw", 0xea),
    INTEGERS("por", 0xeb), INTEGERS("paddsb", 0xec), INTEGERS("paddsw", 0xed), INTEGERS("pmaxsw", 0xee),
    INTEGERS("pxor", 0xef), INTEGERS("pmuludq", 0xf4), INTEGERS("pmaddwd", 0xf5), INTEGERS("psadbw", 0xf6),
    INTEGERS("psubb", 0xf8), INTEGERS("psubw", 0xf9), INTEGERS("psubd", 0xfa), INTEGERS("psubq", 0xfb),
    INTEGERS("paddb", 0xfc), INTEGERS("paddw", 0xfd), INTEGERS("paddd", 0xfe),
    VECTOR_SHIFT("psrlw", 0xd1, 0x71, 2), VECTOR_SHIFT("psrld", 0xd2, 0x72, 2), VECTOR_SHIFT("psrlq", 0xd3, 0x73, 2),
    VECTOR_SHIFT("psraw", 0xe1, 0x71, 4), VECTOR_SHIFT("psrad", 0xe2, 0x72, 4), VECTOR_SHIFT("psllw", 0xf1, 0x71, 6),
    VECTOR_SHIFT("pslld", 0xf2, 0x72, 6), VECTOR_SHIFT("psllq", 0xf3, 0x73, 6),
    ROW("psrldq", "Yb", P66 | F | X(3) | 0x73, 0), ONLY_AVX("vpsrldq", "vYb", F | X(3) | 0x73),
    ROW("pslldq", "Yb", P66 | F | X(7) | 0x73, 0), ONLY_AVX("vpslldq", "vYb", F | X(7) | 0x73),
    ROW("pshufw", "pqb", F | 0x70, 0), ROW("pshufd", "xyb", P66 | F | 0x70, AVX), ROW("pshufhw", "xyb", PF3 | F | 0x70, AVX),
    ROW("pshuflw", "xyb", PF2 | F | 0x70, AVX),
    ROW("pinsrw", "xEb", P66 | F | 0xc4, MMX | AVX3), ROW("pextrw", "rYb", P66 | F | 0xc5, BIG | MMX | AVX),
    ROW("pinsrb", "xEb", P66 | F3A | 0x20, AVX3), ROW("pinsrd", "xEb", P66 | F3A | 0x22, AVX3),
    ROW("pinsrq", "xmb", SIZED | P66 | F3A | 0x22, ROW_QUAD | AVX3), ROW("pextrb", "Exb", P66 | F3A | 0x14, AVX),
    ROW("pextrw", "Mxb", P66 | F3A | 0x15, AVX), ROW("pextrd", "Exb", P66 | F3A | 0x16, AVX),
    ROW("pextrq", "mxb", SIZED | P66 | F3A | 0x16, ROW_QUAD | AVX), ROW("extractps", "Exb", P66 | F3A | 0x17, AVX),

    SUPPLEMENT("pshufb", 0x00, MMX | AVX3), SUPPLEMENT("phaddw", 0x01, MMX | AVX3), SUPPLEMENT("phaddd", 0x02, MMX | AVX3),
    SUPPLEMENT("phaddsw", 0x03, MMX | AVX3), SUPPLEMENT("pmaddubsw", 0x04, MMX | AVX3), SUPPLEMENT("phsubw", 0x05, MMX | AVX3),
    SUPPLEMENT("phsubd", 0x06, MMX | AVX3), SUPPLEMENT("phsubsw", 0x07, MMX | AVX3), SUPPLEMENT("psignb", 0x08, MMX | AVX3),
    SUPPLEMENT("psignw", 0x09, MMX | AVX3), SUPPLEMENT("psignd", 0x0a, MMX | AVX3), SUPPLEMENT("pmulhrsw", 0x0b, MMX | AVX3),
    SUPPLEMENT("pabsb", 0x1c, MMX | AVX), SUPPLEMENT("pabsw", 0x1d, MMX | AVX), SUPPLEMENT("pabsd", 0x1e, MMX | AVX),
    BLEND("pblendvb", 0x10, 0x4c), BLEND("blendvps", 0x14, 0x4a), BLEND("blendvpd", 0x15, 0x4b), SUPPLEMENT("ptest", 0x17, AVX),
    WIDENINGS("pmovsx", 0x20), WIDENINGS("pmovzx", 0x30), SUPPLEMENT("pmuldq", 0x28, AVX3), SUPPLEMENT("pcmpeqq", 0x29, AVX3),
    SUPPLEMENT("packusdw", 0x2b, AVX3), SUPPLEMENT("pcmpgtq", 0x37, AVX3), SUPPLEMENT("pminsb", 0x38, AVX3),
    SUPPLEMENT("pminsd", 0x39, AVX3), SUPPLEMENT("pminuw", 0x3a, AVX3), SUPPLEMENT("pminud", 0x3b, AVX3),
    SUPPLEMENT("pmaxsb", 0x3c, AVX3), SUPPLEMENT("pmaxsd", 0x3d, AVX3), SUPPLEMENT("pmaxuw", 0x3e, AVX3),
    SUPPLEMENT("pmaxud", 0x3f, AVX3), SUPPLEMENT("pmulld", 0x40, AVX3), SUPPLEMENT("phminposuw", 0x41, AVX),
    SUPPLEMENT("aesimc", 0xdb, AVX), SUPPLEMENT("aesenc", 0xdc, AVX3), SUPPLEMENT("aesenclast", 0xdd, AVX3),
    SUPPLEMENT("aesdec", 0xde, AVX3), SUPPLEMENT("aesdeclast", 0xdf, AVX3), WITH_BYTE("aeskeygenassist", 0xdf, AVX),
    WITH_BYTE("roundps", 0x08, AVX), WITH_BYTE("roundpd", 0x09, AVX), WITH_BYTE("roundss", 0x0a, AVX3),
    WITH_BYTE("roundsd", 0x0b, AVX3), WITH_BYTE("blendps", 0x0c, AVX3), WITH_BYTE("blendpd", 0x0d, AVX3),
    WITH_BYTE("pblendw", 0x0e, AVX3), WITH_BYTE("palignr", 0x0f, MMX | AVX3), WITH_BYTE("insertps", 0x21, AVX3),
    WITH_BYTE("dpps", 0x40, AVX3), WITH_BYTE("dppd", 0x41, AVX3), WITH_BYTE("mpsadbw", 0x42, AVX3),
    WITH_BYTE("pclmulqdq", 0x44, AVX3), WITH_BYTE("pcmpestrm", 0x60, AVX), WITH_BYTE("pcmpestri", 0x61, AVX),
    WITH_BYTE("pcmpistrm", 0x62, AVX), WITH_BYTE("pcmpistri", 0x63, AVX),
    ROW("sha1rnds4", "xyb", F3A | 0xcc, 0), ROW("sha1nexte", "xy", F38 | 0xc8, 0), ROW("sha1msg1", "xy", F38 | 0xc9, 0),
    ROW("sha1msg2", "xy", F38 | 0xca, 0), ROW("sha256rnds2", "xy", F38 | 0xcb, 0), ROW("sha256rnds2", "xy0", F38 | 0xcb, 0),
    ROW("sha256msg1", "xy", F38 | 0xcc, 0), ROW("sha256msg2", "xy", F38 | 0xcd, 0),

    ONLY_AVX("vbroadcastss", "xy", F38 | 0x18), ONLY_AVX("vbroadcastsd", "xy", X86_VEX_256 | F38 | 0x19),
    ONLY_AVX("vbroadcastf128", "xM", X86_VEX_256 | F38 | 0x1a), ONLY_AVX("vbroadcasti128", "xM", X86_VEX_256 | F38 | 0x5a),
    ONLY_AVX("vpbroadcastb", "xy", F38 | 0x78), ONLY_AVX("vpbroadcastw", "xy", F38 | 0x79),
    ONLY_AVX("vpbroadcastd", "xy", F38 | 0x58), ONLY_AVX("vpbroadcastq", "xy", F38 | 0x59),
    ONLY_AVX("vinsertf128", "xvyb", X86_VEX_256 | F3A | 0x18), ONLY_AVX("vextractf128", "yxb", X86_VEX_256 | F3A | 0x19),
    ONLY_AVX("vinserti128", "xvyb", X86_VEX_256 | F3A | 0x38), ONLY_AVX("vextracti128", "yxb", X86_VEX_256 | F3A | 0x39),
    ONLY_AVX("vperm2f128", "xvyb", X86_VEX_256 | F3A | 0x06), ONLY_AVX("vperm2i128", "xvyb", X86_VEX_256 | F3A | 0x46),
    ONLY_AVX("vpermq", "xyb", X86_VEX_256 | X86_WIDE | F3A | 0x00), ONLY_AVX("vpermpd", "xyb", X86_VEX_256 | X86_WIDE | F3A | 0x01),
    ONLY_AVX("vpermd", "xvy", X86_VEX_256 | F38 | 0x36), ONLY_AVX("vpermps", "xvy", X86_VEX_256 | F38 | 0x16),
    ONLY_AVX("vpermilps", "xvy", F38 | 0x0c), ONLY_AVX("vpermilps", "xyb", F3A | 0x04), ONLY_AVX("vpermilpd", "xvy", F38 | 0x0d),
    ONLY_AVX("vpermilpd", "xyb", F3A | 0x05), ONLY_AVX("vpblendd", "xvyb", F3A | 0x02), ONLY_AVX("vtestps", "xy", F38 | 0x0e),
    ONLY_AVX("vtestpd", "xy", F38 | 0x0f), ONLY_AVX("vpsrlvd", "xvy", F38 | 0x45), ONLY_AVX("vpsrlvq", "xvy", X86_WIDE | F38 | 0x45),
    ONLY_AVX("vpsravd", "xvy", F38 | 0x46), ONLY_AVX("vpsllvd", "xvy", F38 | 0x47), ONLY_AVX("vpsllvq", "xvy", X86_WIDE | F38 | 0x47),
    ONLY_AVX("vmaskmovps", "xvM", F38 | 0x2c), ONLY_AVX("vmaskmovpd", "xvM", F38 | 0x2d), ONLY_AVX("vmaskmovps", "Mvx", F38 | 0x2e),
    ONLY_AVX("vmaskmovpd", "Mvx", F38 | 0x2f),
    FUSED("vfmadd", 0x98), FUSED("vfmsub", 0x9a), FUSED("vfnmadd", 0x9c), FUSED("vfnmsub", 0x9e),
    { 0 }
};
/* clang-format on */
