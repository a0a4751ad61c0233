/* The instructions on MMX, XMM and YMM registers. */
#include "core/backend/targets/x86/assembler/rows.h"

/* clang-format off */
#define PACKED(name, opcode, avx) ROW(name "ps", "xy", F | (opcode), avx), ROW(name "pd", "xy", P66 | F | (opcode), avx)
#define SCALAR(name, opcode) ROW(name "ss", "xy", PF3 | F | (opcode), AVX3_128), ROW(name "sd", "xy", PF2 | F | (opcode), AVX3_128)
#define FLOATS(name, opcode) PACKED(name, opcode, AVX3), SCALAR(name, opcode)
#define COMPARISONS(name, operands, flags, tail) \
    { name "ps", operands, F | 0xc2, flags, tail }, { name "pd", operands, P66 | F | 0xc2, flags, tail }, \
    { name "ss", operands, PF3 | F | 0xc2, (flags) | ROW_128, tail }, \
    { name "sd", operands, PF2 | F | 0xc2, (flags) | ROW_128, tail }
#define COMPARISON(name, number) COMPARISONS("cmp" name, "xy", AVX3 | ROW_TAIL, number)
#define MOVE(name, load, store, flags) ROW(name, "xy", F | (load), flags), ROW(name, "yx", F | (store), flags)
#define SCALAR_MOVE(name, prefix) \
    ROW(name, "xY", (prefix) | F | 0x10, AVX3_128), ROW(name, "xM", (prefix) | F | 0x10, AVX_128), \
    ROW(name, "Mx", (prefix) | F | 0x11, AVX_128)
#define HALF_MOVE(name, encoding) ROW(name, "xM", F | (encoding), AVX3_128), ROW(name, "Mx", F | ((encoding) + 1), AVX_128)
#define INTEGERS(name, opcode) ROW(name, "xy", P66 | F | (opcode), MMX | AVX3)
#define SUPPLEMENT(name, opcode, flags) ROW(name, "xy", P66 | F38 | (opcode), flags)
#define WITH_BYTE(name, opcode, flags) ROW(name, "xyb", P66 | F3A | (opcode), flags)
#define VECTOR_SHIFT(name, opcode, group, number) \
    ROW(name, "xy", P66 | F | (opcode), MMX | AVX3 | MIXED), ROW(name, "Yb", P66 | F | X(number) | (group), MMX), \
    ROW("v" name, "vYb", VEX | P66 | F | X(number) | (group), 0)
#define BLEND(name, opcode, avx_opcode) \
    SUPPLEMENT(name, opcode, 0), ROW(name, "xy0", P66 | F38 | (opcode), 0), \
    ROW("v" name, "xvyz", VEX | P66 | F3A | (avx_opcode), 0)
#define WIDENING(name, opcode) SUPPLEMENT(name, opcode, AVX | MIXED)
#define WIDENINGS(name, opcode) \
    WIDENING(name "bw", opcode), WIDENING(name "bd", (opcode) + 1), WIDENING(name "bq", (opcode) + 2), \
    WIDENING(name "wd", (opcode) + 3), WIDENING(name "wq", (opcode) + 4), WIDENING(name "dq", (opcode) + 5)
#define MIXED_AVX(name, operands, encoding) ROW(name, operands, VEX | P66 | (encoding), MIXED)
#define ONLY_AVX(name, operands, encoding) ROW(name, operands, VEX | P66 | (encoding), 0)
#define FUSED_ORDERS(name, kind, encoding, flags) \
    ROW(name "132" kind, "xvy", VEX | P66 | F38 | (encoding), flags), \
    ROW(name "213" kind, "xvy", VEX | P66 | F38 | ((encoding) + 0x10), flags), \
    ROW(name "231" kind, "xvy", VEX | P66 | F38 | ((encoding) + 0x20), flags)
#define FUSED_PACKED(name, opcode) FUSED_ORDERS(name, "ps", opcode, 0), FUSED_ORDERS(name, "pd", X86_WIDE | (opcode), 0)
#define FUSED(name, opcode) \
    FUSED_PACKED(name, opcode), FUSED_ORDERS(name, "ss", (opcode) + 1, ROW_128), \
    FUSED_ORDERS(name, "sd", X86_WIDE | ((opcode) + 1), ROW_128)
#define GATHERS(name, narrow, wide, opcode) \
    ONLY_AVX(name narrow, "xGv", F38 | (opcode)), ONLY_AVX(name wide, "xGv", X86_WIDE | F38 | (opcode))
#define AVX_COMPARISON(name, number) \
    { "vcmp" name "ps", "xvy", VEX | F | 0xc2, ROW_TAIL, number }, { "vcmp" name "pd", "xvy", VEX | P66 | F | 0xc2, ROW_TAIL, number }, \
    { "vcmp" name "ss", "xvy", VEX | PF3 | F | 0xc2, ROW_TAIL | ROW_128, number }, \
    { "vcmp" name "sd", "xvy", VEX | PF2 | F | 0xc2, ROW_TAIL | ROW_128, number }
#define CARRYLESS(halves, number) { "pclmul" halves "dq", "xy", P66 | F3A | 0x44, AVX3_128 | ROW_TAIL, number }
#define THREE_D_NOW(name, opcode) { name, "pq", F | 0x0f, ROW_TAIL, opcode }

const Row x86_vector_rows[] = {
    MOVE("movups", 0x10, 0x11, AVX), MOVE("movupd", P66 | 0x10, P66 | 0x11, AVX), MOVE("movaps", 0x28, 0x29, AVX),
    MOVE("movapd", P66 | 0x28, P66 | 0x29, AVX), MOVE("movdqa", P66 | 0x6f, P66 | 0x7f, AVX),
    MOVE("movdqu", PF3 | 0x6f, PF3 | 0x7f, AVX), SCALAR_MOVE("movss", PF3), SCALAR_MOVE("movsd", PF2),
    HALF_MOVE("movlps", 0x12), HALF_MOVE("movlpd", P66 | 0x12), HALF_MOVE("movhps", 0x16), HALF_MOVE("movhpd", P66 | 0x16),
    ROW("movhlps", "xY", F | 0x12, AVX3_128), ROW("movlhps", "xY", F | 0x16, AVX3_128), ROW("lddqu", "xM", PF2 | F | 0xf0, AVX),
    ROW("movddup", "xy", PF2 | F | 0x12, AVX), ROW("movsldup", "xy", PF3 | F | 0x12, AVX),
    ROW("movshdup", "xy", PF3 | F | 0x16, AVX),
    ROW("movd", "xE", P66 | F | 0x6e, MMX | AVX_128), ROW("movd", "Ex", P66 | F | 0x7e, MMX | AVX_128),
    ROW("movd", "xR", SIZED | P66 | F | 0x6e, ROW_QUAD | MMX), ROW("movd", "Rx", SIZED | P66 | F | 0x7e, ROW_QUAD | MMX),
    ROW("movq", "xy", PF3 | F | 0x7e, AVX_128), ROW("movq", "yx", P66 | F | 0xd6, AVX_128),
    ROW("movq", "pq", F | 0x6f, 0), ROW("movq", "qp", F | 0x7f, 0),
    ROW("movq", "xR", SIZED | P66 | F | 0x6e, ROW_QUAD | MMX | AVX_128), ROW("movq", "Rx", SIZED | P66 | F | 0x7e, ROW_QUAD | MMX | AVX_128),
    ROW("movntps", "Mx", F | 0x2b, AVX), ROW("movntpd", "Mx", P66 | F | 0x2b, AVX), ROW("movntq", "Mp", F | 0xe7, 0),
    ROW("movntdq", "Mx", P66 | F | 0xe7, AVX), ROW("movntdqa", "xM", P66 | F38 | 0x2a, AVX),
    ROW("movmskps", "rY", F | 0x50, BIG | AVX), ROW("movmskpd", "rY", P66 | F | 0x50, BIG | AVX),
    ROW("pmovmskb", "rY", P66 | F | 0xd7, BIG | MMX | AVX), ROW("maskmovdqu", "xY", P66 | F | 0xf7, AVX_128),
    ROW("ldmxcsr", "M", F | X(2) | 0xae, AVX), ROW("stmxcsr", "M", F | X(3) | 0xae, AVX), PLAIN("emms", F | 0x77),
    PLAIN("vzeroupper", VEX | F | 0x77), PLAIN("vzeroall", VEX | X86_VEX_256 | F | 0x77),

    FLOATS("add", 0x58), FLOATS("mul", 0x59), FLOATS("sub", 0x5c), FLOATS("min", 0x5d), FLOATS("div", 0x5e),
    FLOATS("max", 0x5f), PACKED("sqrt", 0x51, AVX), SCALAR("sqrt", 0x51),
    ROW("rsqrtps", "xy", F | 0x52, AVX), ROW("rsqrtss", "xy", PF3 | F | 0x52, AVX3_128), ROW("rcpps", "xy", F | 0x53, AVX),
    ROW("rcpss", "xy", PF3 | F | 0x53, AVX3_128), PACKED("and", 0x54, AVX3), PACKED("andn", 0x55, AVX3),
    PACKED("or", 0x56, AVX3), PACKED("xor", 0x57, AVX3), PACKED("unpckl", 0x14, AVX3), PACKED("unpckh", 0x15, AVX3),
    ROW("shufps", "xyb", F | 0xc6, AVX3), ROW("shufpd", "xyb", P66 | F | 0xc6, AVX3),
    ROW("haddpd", "xy", P66 | F | 0x7c, AVX3), ROW("haddps", "xy", PF2 | F | 0x7c, AVX3),
    ROW("hsubpd", "xy", P66 | F | 0x7d, AVX3), ROW("hsubps", "xy", PF2 | F | 0x7d, AVX3),
    ROW("addsubpd", "xy", P66 | F | 0xd0, AVX3), ROW("addsubps", "xy", PF2 | F | 0xd0, AVX3),
    ROW("ucomiss", "xy", F | 0x2e, AVX_128), ROW("ucomisd", "xy", P66 | F | 0x2e, AVX_128), ROW("comiss", "xy", F | 0x2f, AVX_128),
    ROW("comisd", "xy", P66 | F | 0x2f, AVX_128), COMPARISONS("cmp", "xyb", AVX3, 0), COMPARISON("eq", 0), COMPARISON("lt", 1),
    COMPARISON("le", 2), COMPARISON("unord", 3), COMPARISON("neq", 4), COMPARISON("nlt", 5), COMPARISON("nle", 6),
    COMPARISON("ord", 7),
    ROW("cvtsi2ss", "xm", SIZED | PF3 | F | 0x2a, BIG | AVX3_128), ROW("cvtsi2sd", "xm", SIZED | PF2 | F | 0x2a, BIG | AVX3_128),
    ROW("cvttss2si", "ry", SIZED | PF3 | F | 0x2c, BIG | AVX_128), ROW("cvttsd2si", "ry", SIZED | PF2 | F | 0x2c, BIG | AVX_128),
    ROW("cvtss2si", "ry", SIZED | PF3 | F | 0x2d, BIG | AVX_128), ROW("cvtsd2si", "ry", SIZED | PF2 | F | 0x2d, BIG | AVX_128),
    ROW("cvtps2pd", "xy", F | 0x5a, AVX | MIXED), ROW("cvtpd2ps", "xy", P66 | F | 0x5a, AVX | MIXED),
    ROW("cvtss2sd", "xy", PF3 | F | 0x5a, AVX3_128), ROW("cvtsd2ss", "xy", PF2 | F | 0x5a, AVX3_128),
    ROW("cvtdq2ps", "xy", F | 0x5b, AVX), ROW("cvtps2dq", "xy", P66 | F | 0x5b, AVX), ROW("cvttps2dq", "xy", PF3 | F | 0x5b, AVX),
    ROW("cvttpd2dq", "xy", P66 | F | 0xe6, AVX | MIXED), ROW("cvtdq2pd", "xy", PF3 | F | 0xe6, AVX | MIXED),
    ROW("cvtpd2dq", "xy", PF2 | F | 0xe6, AVX | MIXED), ROW("cvtpi2ps", "xq", F | 0x2a, 0), ROW("cvtpi2pd", "xq", P66 | F | 0x2a, 0),
    ROW("cvttps2pi", "py", F | 0x2c, 0), ROW("cvtps2pi", "py", F | 0x2d, 0),
    ROW("cvttpd2pi", "py", P66 | F | 0x2c, 0), ROW("cvtpd2pi", "py", P66 | F | 0x2d, 0),
    ROW("movdq2q", "pY", PF2 | F | 0xd6, 0), ROW("movq2dq", "xP", PF3 | F | 0xd6, 0), ROW("maskmovq", "pP", F | 0xf7, 0),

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
    ROW("pinsrw", "xEb", P66 | F | 0xc4, MMX | AVX3_128), ROW("pextrw", "rYb", P66 | F | 0xc5, BIG | MMX | AVX_128),
    ROW("pinsrb", "xEb", P66 | F3A | 0x20, AVX3_128), ROW("pinsrd", "xEb", P66 | F3A | 0x22, AVX3_128),
    ROW("pinsrq", "xmb", SIZED | P66 | F3A | 0x22, ROW_QUAD | AVX3_128), ROW("pextrb", "Exb", P66 | F3A | 0x14, AVX_128),
    ROW("pextrw", "Mxb", P66 | F3A | 0x15, AVX_128), ROW("pextrd", "Exb", P66 | F3A | 0x16, AVX_128),
    ROW("pextrq", "mxb", SIZED | P66 | F3A | 0x16, ROW_QUAD | AVX_128), ROW("extractps", "Exb", P66 | F3A | 0x17, AVX_128),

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
    SUPPLEMENT("pmaxud", 0x3f, AVX3), SUPPLEMENT("pmulld", 0x40, AVX3), SUPPLEMENT("phminposuw", 0x41, AVX_128),
    SUPPLEMENT("aesimc", 0xdb, AVX_128), SUPPLEMENT("aesenc", 0xdc, AVX3), SUPPLEMENT("aesenclast", 0xdd, AVX3),
    SUPPLEMENT("aesdec", 0xde, AVX3), SUPPLEMENT("aesdeclast", 0xdf, AVX3), WITH_BYTE("aeskeygenassist", 0xdf, AVX_128),
    WITH_BYTE("roundps", 0x08, AVX), WITH_BYTE("roundpd", 0x09, AVX), WITH_BYTE("roundss", 0x0a, AVX3_128),
    WITH_BYTE("roundsd", 0x0b, AVX3_128), WITH_BYTE("blendps", 0x0c, AVX3), WITH_BYTE("blendpd", 0x0d, AVX3),
    WITH_BYTE("pblendw", 0x0e, AVX3), WITH_BYTE("palignr", 0x0f, MMX | AVX3), WITH_BYTE("insertps", 0x21, AVX3_128),
    WITH_BYTE("dpps", 0x40, AVX3), WITH_BYTE("dppd", 0x41, AVX3_128), WITH_BYTE("mpsadbw", 0x42, AVX3),
    WITH_BYTE("pclmulqdq", 0x44, AVX3), WITH_BYTE("pcmpestrm", 0x60, AVX_128), WITH_BYTE("pcmpestri", 0x61, AVX_128),
    WITH_BYTE("pcmpistrm", 0x62, AVX_128), WITH_BYTE("pcmpistri", 0x63, AVX_128),
    CARRYLESS("lqlq", 0x00), CARRYLESS("hqlq", 0x01), CARRYLESS("lqhq", 0x10), CARRYLESS("hqhq", 0x11),
    ROW("sha1rnds4", "xyb", F3A | 0xcc, 0), ROW("sha1nexte", "xy", F38 | 0xc8, 0), ROW("sha1msg1", "xy", F38 | 0xc9, 0),
    ROW("sha1msg2", "xy", F38 | 0xca, 0), ROW("sha256rnds2", "xy", F38 | 0xcb, 0), ROW("sha256rnds2", "xy0", F38 | 0xcb, 0),
    ROW("sha256msg1", "xy", F38 | 0xcc, 0), ROW("sha256msg2", "xy", F38 | 0xcd, 0),

    MIXED_AVX("vbroadcastss", "xy", F38 | 0x18), MIXED_AVX("vbroadcastsd", "xy", X86_VEX_256 | F38 | 0x19),
    MIXED_AVX("vbroadcastf128", "xM", X86_VEX_256 | F38 | 0x1a), MIXED_AVX("vbroadcasti128", "xM", X86_VEX_256 | F38 | 0x5a),
    MIXED_AVX("vpbroadcastb", "xy", F38 | 0x78), MIXED_AVX("vpbroadcastw", "xy", F38 | 0x79),
    MIXED_AVX("vpbroadcastd", "xy", F38 | 0x58), MIXED_AVX("vpbroadcastq", "xy", F38 | 0x59),
    MIXED_AVX("vinsertf128", "xvyb", X86_VEX_256 | F3A | 0x18), MIXED_AVX("vextractf128", "yxb", X86_VEX_256 | F3A | 0x19),
    MIXED_AVX("vinserti128", "xvyb", X86_VEX_256 | F3A | 0x38), MIXED_AVX("vextracti128", "yxb", X86_VEX_256 | F3A | 0x39),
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
    FUSED_PACKED("vfmaddsub", 0x96), FUSED_PACKED("vfmsubadd", 0x97),
    ONLY_AVX("vpmaskmovd", "xvM", F38 | 0x8c), ONLY_AVX("vpmaskmovq", "xvM", X86_WIDE | F38 | 0x8c),
    ONLY_AVX("vpmaskmovd", "Mvx", F38 | 0x8e), ONLY_AVX("vpmaskmovq", "Mvx", X86_WIDE | F38 | 0x8e),
    GATHERS("vpgatherd", "d", "q", 0x90), GATHERS("vpgatherq", "d", "q", 0x91), GATHERS("vgatherd", "ps", "pd", 0x92),
    GATHERS("vgatherq", "ps", "pd", 0x93),
    MIXED_AVX("vcvtph2ps", "xy", F38 | 0x13), MIXED_AVX("vcvtps2ph", "yxb", F3A | 0x1d),
    AVX_COMPARISON("eq_uq", 8), AVX_COMPARISON("nge", 9), AVX_COMPARISON("ngt", 10), AVX_COMPARISON("false", 11),
    AVX_COMPARISON("neq_oq", 12), AVX_COMPARISON("ge", 13), AVX_COMPARISON("gt", 14), AVX_COMPARISON("true", 15),
    AVX_COMPARISON("eq_os", 16), AVX_COMPARISON("lt_oq", 17), AVX_COMPARISON("le_oq", 18),
    AVX_COMPARISON("unord_s", 19), AVX_COMPARISON("neq_us", 20), AVX_COMPARISON("nlt_uq", 21),
    AVX_COMPARISON("nle_uq", 22), AVX_COMPARISON("ord_s", 23), AVX_COMPARISON("eq_us", 24),
    AVX_COMPARISON("nge_uq", 25), AVX_COMPARISON("ngt_uq", 26), AVX_COMPARISON("false_os", 27),
    AVX_COMPARISON("neq_os", 28), AVX_COMPARISON("ge_oq", 29), AVX_COMPARISON("gt_oq", 30),
    AVX_COMPARISON("true_us", 31),

    /* AMD's own. */
    ROW("movntss", "Mx", PF3 | F | 0x2b, 0), ROW("movntsd", "Mx", PF2 | F | 0x2b, 0),
    ROW("extrq", "xY", P66 | F | 0x79, 0), ROW("extrq", "Ybb", P66 | F | X(0) | 0x78, 0),
    ROW("insertq", "xY", PF2 | F | 0x79, 0), ROW("insertq", "xYbb", PF2 | F | 0x78, 0), PLAIN("femms", F | 0x0e),
    THREE_D_NOW("pi2fw", 0x0c), THREE_D_NOW("pi2fd", 0x0d), THREE_D_NOW("pf2iw", 0x1c), THREE_D_NOW("pf2id", 0x1d),
    THREE_D_NOW("pfnacc", 0x8a), THREE_D_NOW("pfpnacc", 0x8e), THREE_D_NOW("pfcmpge", 0x90),
    THREE_D_NOW("pfmin", 0x94), THREE_D_NOW("pfrcp", 0x96), THREE_D_NOW("pfrsqrt", 0x97), THREE_D_NOW("pfsub", 0x9a),
    THREE_D_NOW("pfadd", 0x9e), THREE_D_NOW("pfcmpgt", 0xa0), THREE_D_NOW("pfmax", 0xa4),
    THREE_D_NOW("pfrcpit1", 0xa6), THREE_D_NOW("pfrsqit1", 0xa7), THREE_D_NOW("pfsubr", 0xaa),
    THREE_D_NOW("pfacc", 0xae), THREE_D_NOW("pfcmpeq", 0xb0), THREE_D_NOW("pfmul", 0xb4),
    THREE_D_NOW("pfrcpit2", 0xb6), THREE_D_NOW("pmulhrw", 0xb7), THREE_D_NOW("pswapd", 0xbb),
    THREE_D_NOW("pavgusb", 0xbf),
    { 0 }
};
/* clang-format on */
