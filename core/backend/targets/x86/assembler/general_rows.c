/* The instructions on general registers. */
#include "core/backend/targets/x86/assembler/rows.h"

/* clang-format off */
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
#define STRING_OPERATION(name, operands, opcode, sizes) \
    PLAIN(name "b", opcode), PLAIN(name "w", P66 | ((opcode) + 1)), PLAIN(name "d", (opcode) + 1), \
    PLAIN(name "l", (opcode) + 1), ROW(name, operands, ANY | BARE | ((opcode) + 1), sizes)
#define WIDE_STRING_OPERATION(name, operands, opcode) \
    STRING_OPERATION(name, operands, opcode, ALL), ROW(name "q", "", BARE | X86_WIDE | ((opcode) + 1), ROW_ONLY_64)
#define RETURN(name, encoding, flags) ROW(name, "", BARE | ((encoding) + 1), flags), ROW(name, "w", BARE | (encoding), flags)
#define NEAR_RETURNS(name) \
    RETURN(name, 0xc2, 0), RETURN(name "w", P66 | 0xc2, 0), RETURN(name "d", 0xc2, ROW_ONLY_32), \
    RETURN(name "q", 0xc2, ROW_ONLY_64)
#define FAR_RETURNS(name) \
    RETURN(name, 0xca, 0), RETURN(name "w", P66 | 0xca, 0), RETURN(name "d", 0xca, 0), \
    RETURN(name "q", X86_WIDE | 0xca, ROW_ONLY_64)

const Row x86_general_rows[] = {
    ARITHMETIC("add", ALU_ADD), ARITHMETIC("or", ALU_OR), ARITHMETIC("adc", ALU_ADC), ARITHMETIC("sbb", ALU_SBB),
    ARITHMETIC("and", ALU_AND), ARITHMETIC("sub", ALU_SUB), ARITHMETIC("xor", ALU_XOR), ARITHMETIC("cmp", ALU_CMP),
    SHIFT("rol", 0), SHIFT("ror", 1), SHIFT("rcl", 2), SHIFT("rcr", 3), SHIFT("shl", 4), SHIFT("sal", 4),
    SHIFT("shr", 5), SHIFT("sar", 7), DOUBLE_SHIFT("shld", 0xa4), DOUBLE_SHIFT("shrd", 0xac),
    BIT_TEST("bt", 4), BIT_TEST("bts", 5), BIT_TEST("btr", 6), BIT_TEST("btc", 7),
    WIDE_STRING_OPERATION("movs", "TS", 0xa4), WIDE_STRING_OPERATION("cmps", "ST", 0xa6),
    WIDE_STRING_OPERATION("stos", "T", 0xaa), WIDE_STRING_OPERATION("lods", "S", 0xac),
    WIDE_STRING_OPERATION("scas", "T", 0xae), ROW("stos", "Ta", ANY | BARE | 0xab, ALL),
    ROW("lods", "aS", ANY | BARE | 0xad, ALL), ROW("scas", "aT", ANY | BARE | 0xaf, ALL),
    STRING_OPERATION("ins", "Td", 0x6c, ALL & ~ROW_QUAD), STRING_OPERATION("outs", "dS", 0x6e, ALL & ~ROW_QUAD),
    PLAIN("xlat", 0xd7), PLAIN("xlatb", 0xd7), ROW("xlat", "S", BARE | 0xd7, ROW_BYTE),

    ROW("mov", "aO", ANY | BARE | 0xa1, ALL | ROW_ONLY_64), ROW("mov", "Oa", ANY | BARE | 0xa3, ALL | ROW_ONLY_64),
    ROW("mov", "mr", X86_MOV_TO_RM, ALL), ROW("mov", "rm", X86_MOV_FROM_RM, ALL),
    ROW("mov", "ri", ANY | X86_IN_OPCODE | 0xb8, ALL & ~ROW_QUAD), ROW("mov", "mi", X86_MOV_IMMEDIATE, ALL),
    ROW("mov", "rI", X86_MOV_TO_REGISTER, ROW_QUAD), ROW("movabs", "rI", X86_MOV_TO_REGISTER, ROW_QUAD),
    ROW("mov", "Rg", X86_STACK_SIZED | 0x8c, WIDE), ROW("mov", "Mg", 0x8c, 0), ROW("mov", "gm", 0x8e, WIDE),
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
    ROW("crc32", "rB", SIZED | X86_BYTE_SOURCE | PF2 | F38 | 0xf0, BIG),
    ROW("crc32", "rm", SIZED | PF2 | F38 | 0xf1, BIG), ROW("crc32", "em", SIZED | PF2 | F38 | 0xf1, ROW_WORD),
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
    ROW("push", "s", X86_STACK_SIZED | BARE | 0x6a, PUSHED), ROW("push", "i", X86_STACK_SIZED | BARE | 0x68, PUSHED),
    ROW("pop", "r", X86_STACK_SIZED | X86_POP, PUSHED), ROW("pop", "m", X86_STACK_SIZED | X(0) | 0x8f, PUSHED),
    ROW("call", "j", X86_CALL, 0), ROW("call", "m", X86_CALL_RM, ROW_STACK),
    ROW("jmp", "j", X86_JUMP, 0), ROW("jmp", "m", X86_JUMP_RM, ROW_STACK), ROW("j*", "j", 0, 0),
    ROW("loopne", "j", X86_SHORT_ONLY | 0xe0, 0), ROW("loopnz", "j", X86_SHORT_ONLY | 0xe0, 0),
    ROW("loope", "j", X86_SHORT_ONLY | 0xe1, 0), ROW("loopz", "j", X86_SHORT_ONLY | 0xe1, 0),
    ROW("loop", "j", X86_SHORT_ONLY | 0xe2, 0), ROW("jrcxz", "j", X86_SHORT_ONLY | 0xe3, ROW_ONLY_64),
    ROW("jecxz", "j", X86_SHORT_ONLY | 0xe3, ROW_ONLY_32), ROW("jecxz", "j", X86_SHORT_ONLY | 0xe3, ROW_ONLY_64 | ROW_LONG),
    NEAR_RETURNS("ret"), NEAR_RETURNS("retn"), FAR_RETURNS("retf"), FAR_RETURNS("lret"),
    ROW("enter", "wb", BARE | 0xc8, 0), PLAIN("leave", 0xc9), ROW("int", "b", BARE | 0xcd, 0),
    ROW("jcxz", "j", X86_SHORT_ONLY | 0xe3, ROW_ONLY_32 | ROW_LONG),
    ROW("in", "ad", ANY | BARE | 0xed, ALL & ~ROW_QUAD), ROW("in", "ab", ANY | BARE | 0xe5, ALL & ~ROW_QUAD),
    ROW("out", "da", ANY | BARE | 0xef, ALL & ~ROW_QUAD), ROW("out", "ba", ANY | BARE | 0xe7, ALL & ~ROW_QUAD),

    PLAIN("cbw", P66 | 0x98), PLAIN("cbtw", P66 | 0x98), PLAIN("cwde", 0x98), PLAIN("cwtl", 0x98),
    PLAIN("cwd", P66 | 0x99), PLAIN("cwtd", P66 | 0x99), PLAIN("cdq", 0x99), PLAIN("cltd", 0x99),
    ROW("cdqe", "", BARE | X86_WIDE | 0x98, ROW_ONLY_64), ROW("cltq", "", BARE | X86_WIDE | 0x98, ROW_ONLY_64),
    ROW("cqo", "", BARE | X86_WIDE | 0x99, ROW_ONLY_64), ROW("cqto", "", BARE | X86_WIDE | 0x99, ROW_ONLY_64),
    PLAIN("nop", 0x90), ROW("nop", "m", SIZED | F | X(0) | 0x1f, ROW_WORD | ROW_LONG), PLAIN("pause", PF3 | 0x90),
    PLAIN("pushf", 0x9c), PLAIN("popf", 0x9d), PLAIN("sahf", 0x9e), PLAIN("lahf", 0x9f),
    PLAIN("pushfw", P66 | 0x9c), PLAIN("popfw", P66 | 0x9d),
    ROW("pushfq", "", BARE | 0x9c, ROW_ONLY_64), ROW("popfq", "", BARE | 0x9d, ROW_ONLY_64),
    ROW("pushaw", "", BARE | P66 | 0x60, ROW_ONLY_32), ROW("popaw", "", BARE | P66 | 0x61, ROW_ONLY_32),
    ROW("pushfd", "", BARE | 0x9c, ROW_ONLY_32), ROW("popfd", "", BARE | 0x9d, ROW_ONLY_32),
    ROW("pusha", "", BARE | 0x60, ROW_ONLY_32), ROW("pushad", "", BARE | 0x60, ROW_ONLY_32),
    ROW("popa", "", BARE | 0x61, ROW_ONLY_32), ROW("popad", "", BARE | 0x61, ROW_ONLY_32),
    ROW("daa", "", BARE | 0x27, ROW_ONLY_32), ROW("das", "", BARE | 0x2f, ROW_ONLY_32),
    ROW("aaa", "", BARE | 0x37, ROW_ONLY_32), ROW("aas", "", BARE | 0x3f, ROW_ONLY_32),
    { "aam", "", BARE | 0xd4, ROW_ONLY_32 | ROW_TAIL, 10 }, { "aad", "", BARE | 0xd5, ROW_ONLY_32 | ROW_TAIL, 10 },
    ROW("aam", "b", BARE | 0xd4, ROW_ONLY_32), ROW("aad", "b", BARE | 0xd5, ROW_ONLY_32),
    ROW("bound", "rM", SIZED | 0x62, ROW_WORD | ROW_LONG | ROW_ONLY_32), ROW("salc", "", BARE | 0xd6, ROW_ONLY_32),
    ROW("into", "", BARE | 0xce, ROW_ONLY_32), PLAIN("int3", 0xcc),
    PLAIN("hlt", 0xf4), PLAIN("cmc", 0xf5), PLAIN("clc", 0xf8), PLAIN("stc", 0xf9), PLAIN("cli", 0xfa),
    PLAIN("sti", 0xfb), PLAIN("cld", 0xfc), PLAIN("std", 0xfd),
    PLAIN("syscall", F | 0x05), PLAIN("ud2", F | 0x0b), PLAIN("rdtsc", F | 0x31), PLAIN("rdpmc", F | 0x33),
    PLAIN("cpuid", F | 0xa2), TWO_BYTES("rdtscp", F | 0x01, 0xf9), TWO_BYTES("xgetbv", F | 0x01, 0xd0),
    TWO_BYTES("lfence", F | 0xae, 0xe8), TWO_BYTES("mfence", F | 0xae, 0xf0), TWO_BYTES("sfence", F | 0xae, 0xf8),
    ROW("clflush", "M", F | X(7) | 0xae, 0), ROW("prefetchnta", "M", F | X(0) | 0x18, 0),
    ROW("prefetcht0", "M", F | X(1) | 0x18, 0), ROW("prefetcht1", "M", F | X(2) | 0x18, 0),
    ROW("prefetcht2", "M", F | X(3) | 0x18, 0), ROW("prefetch", "M", F | X(0) | 0x0d, 0),
    ROW("prefetchw", "M", F | X(1) | 0x0d, 0), ROW("prefetchwt1", "M", F | X(2) | 0x0d, 0),
    ROW("xbegin", "j", X86_BEGIN_TRANSACTION, 0), ROW("xabort", "b", X(7) | 0xc6, 0), TWO_BYTES("xend", F | 0x01, 0xd5),
    TWO_BYTES("xtest", F | 0x01, 0xd6),
    { 0 }
};
/* clang-format on */
