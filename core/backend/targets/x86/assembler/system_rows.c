/* The instructions on segments, control registers and the state of the machine. */
#include "core/backend/targets/x86/assembler/rows.h"

/* clang-format off */
#define SEGMENT_LOAD(name, encoding, flags) ROW(name, "rM", SIZED | (encoding), ROW_WORD | ROW_LONG | (flags))
#define SPECIAL_MOVE(letter, opcode) \
    ROW("mov", "R" letter, F | (opcode), ROW_STACK), ROW("mov", letter "R", F | ((opcode) + 2), ROW_STACK)
#define SELECTOR(name, number, opcode) ROW(name, "W", F | X(number) | (opcode), 0), ROW(name, "E", F | X(number) | (opcode), 0)
#define STATE(name, number) \
    ROW(name, "M", F | X(number) | 0xae, 0), ROW(name "64", "M", X86_WIDE | F | X(number) | 0xae, ROW_ONLY_64)
#define SEGMENT_STACK(name, pops) \
    ROW(name, "h", X86_STACK_SIZED | BARE | (0x06 + (pops)), PUSHED | ROW_ONLY_32), \
    ROW(name, "k", X86_STACK_SIZED | BARE | F | (0x80 + (pops)), PUSHED)
#define GROUP_7(name, tail) TWO_BYTES(name, F | 0x01, tail)
#define SEGMENT_BASE(name, number) ROW(name, "R", SIZED | PF3 | F | X(number) | 0xae, BIG | ROW_ONLY_64)

const Row x86_system_rows[] = {
    SPECIAL_MOVE("C", 0x20), SPECIAL_MOVE("K", 0x21), SPECIAL_MOVE("L", 0x24),
    SEGMENT_STACK("push", 0), SEGMENT_STACK("pop", 1),
    SEGMENT_LOAD("lds", 0xc5, ROW_ONLY_32), SEGMENT_LOAD("les", 0xc4, ROW_ONLY_32), SEGMENT_LOAD("lss", F | 0xb2, 0),
    SEGMENT_LOAD("lfs", F | 0xb4, 0), SEGMENT_LOAD("lgs", F | 0xb5, 0),
    SEGMENT_BASE("rdfsbase", 0), SEGMENT_BASE("rdgsbase", 1), SEGMENT_BASE("wrfsbase", 2), SEGMENT_BASE("wrgsbase", 3),
    ROW("lcall", "M", X(3) | 0xff, 0), ROW("ljmp", "M", X(5) | 0xff, 0),
    PLAIN("iret", 0xcf), PLAIN("iretw", P66 | 0xcf), PLAIN("iretd", 0xcf), ROW("iretq", "", BARE | X86_WIDE | 0xcf, ROW_ONLY_64),
    ROW("lar", "rm", SIZED | F | 0x02, WIDE), ROW("lsl", "rm", SIZED | F | 0x03, WIDE),
    ROW("arpl", "mr", 0x63, ROW_WORD | ROW_ONLY_32),
    ROW("sldt", "R", SIZED | F | X(0) | 0x00, ROW_WORD | ROW_LONG), ROW("sldt", "M", F | X(0) | 0x00, 0),
    ROW("str", "R", SIZED | F | X(1) | 0x00, ROW_WORD | ROW_LONG), ROW("str", "M", F | X(1) | 0x00, 0),
    ROW("smsw", "R", SIZED | F | X(4) | 0x01, WIDE), ROW("smsw", "M", F | X(4) | 0x01, 0),
    SELECTOR("lldt", 2, 0x00), SELECTOR("ltr", 3, 0x00), SELECTOR("verr", 4, 0x00), SELECTOR("verw", 5, 0x00),
    SELECTOR("lmsw", 6, 0x01), ROW("sgdt", "M", F | X(0) | 0x01, 0), ROW("sidt", "M", F | X(1) | 0x01, 0),
    ROW("lgdt", "M", F | X(2) | 0x01, 0), ROW("lidt", "M", F | X(3) | 0x01, 0), ROW("invlpg", "M", F | X(7) | 0x01, 0),
    STATE("xsave", 4), STATE("xrstor", 5), STATE("xsaveopt", 6),
    PLAIN("clts", F | 0x06), PLAIN("sysret", F | 0x07), PLAIN("invd", F | 0x08), PLAIN("wbinvd", F | 0x09),
    PLAIN("wrmsr", F | 0x30), PLAIN("rdmsr", F | 0x32), PLAIN("sysenter", F | 0x34), PLAIN("sysexit", F | 0x35),
    PLAIN("rsm", F | 0xaa), PLAIN("int1", 0xf1), PLAIN("icebp", 0xf1),
    GROUP_7("vmcall", 0xc1), GROUP_7("vmlaunch", 0xc2), GROUP_7("vmresume", 0xc3), GROUP_7("vmxoff", 0xc4),
    GROUP_7("monitor", 0xc8), GROUP_7("mwait", 0xc9), GROUP_7("xsetbv", 0xd1), GROUP_7("vmrun", 0xd8),
    GROUP_7("vmmcall", 0xd9), GROUP_7("vmload", 0xda), GROUP_7("vmsave", 0xdb), GROUP_7("stgi", 0xdc),
    GROUP_7("clgi", 0xdd), GROUP_7("skinit", 0xde), GROUP_7("invlpga", 0xdf),
    { "swapgs", "", BARE | F | 0x01, ROW_ONLY_64 | ROW_TAIL, 0xf8 },
    ROW("vmread", "mr", F | 0x78, ROW_STACK), ROW("vmwrite", "rm", F | 0x79, ROW_STACK),
    ROW("vmptrld", "M", F | X(6) | 0xc7, 0), ROW("vmclear", "M", P66 | F | X(6) | 0xc7, 0),
    ROW("vmxon", "M", PF3 | F | X(6) | 0xc7, 0), ROW("vmptrst", "M", F | X(7) | 0xc7, 0),

    /* VIA's cryptography. */
    TWO_BYTES("xstore", F | 0xa7, 0xc0), TWO_BYTES("xcryptecb", PF3 | F | 0xa7, 0xc8),
    TWO_BYTES("xcryptcbc", PF3 | F | 0xa7, 0xd0), TWO_BYTES("xcryptcfb", PF3 | F | 0xa7, 0xe0),
    TWO_BYTES("xcryptofb", PF3 | F | 0xa7, 0xe8), TWO_BYTES("montmul", PF3 | F | 0xa6, 0xc0),
    TWO_BYTES("xsha1", PF3 | F | 0xa6, 0xc8), TWO_BYTES("xsha256", PF3 | F | 0xa6, 0xd0),
    { 0 }
};
/* clang-format on */
