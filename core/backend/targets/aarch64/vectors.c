/* The vector loops of rtl/system/cpu/vectors.inc. The back end has no other use for these instructions, so they stand
 * here as words. */
#include "core/backend/targets/aarch64/aarch64.h"

/* clang-format off */
/* The first and the last 32 bytes are read first and written last. */
static const uint32_t move_vectors[] = {
    0xad400400,              /*    ldp q0, q1, [x0] */
    0x8b020003,              /*    add x3, x0, x2 */
    0x8b020024,              /*    add x4, x1, x2 */
    0xad7f0c62,              /*    ldp q2, q3, [x3, #-32] */
    0xcb000025,              /*    sub x5, x1, x0 */
    0xf1010046,              /*    subs x6, x2, #64 */
    0x54000209,              /*    b.ls 3f */
    0xeb0200bf,              /*    cmp x5, x2 */
    0x54000103,              /*    b.lo 2f */
    0x91008025,              /*    add x5, x1, #32 */
    0x91008000,              /*    add x0, x0, #32 */
    0xacc11404,              /* 1: ldp q4, q5, [x0], #32 */
    0xf10080c6,              /*    subs x6, x6, #32 */
    0xac8114a4,              /*    stp q4, q5, [x5], #32 */
    0x54ffffa8,              /*    b.hi 1b */
    0x14000007,              /*    b 3f */
    0xd1008085,              /* 2: sub x5, x4, #32 */
    0xd1008063,              /*    sub x3, x3, #32 */
    0xadff1464,              /* 4: ldp q4, q5, [x3, #-32]! */
    0xf10080c6,              /*    subs x6, x6, #32 */
    0xadbf14a4,              /*    stp q4, q5, [x5, #-32]! */
    0x54ffffa8,              /*    b.hi 4b */
    0xad000420,              /* 3: stp q0, q1, [x1] */
    0xad3f0c82,              /*    stp q2, q3, [x4, #-32] */
    0xd65f03c0,              /*    ret */
};

/* Every store lies a multiple of 16 bytes from one end, so the pattern keeps its phase. */
static const uint32_t fill_vectors[] = {
    0x4e080c40,              /*    dup v0.2d, x2 */
    0x8b010003,              /*    add x3, x0, x1 */
    0x3d800000,              /*    str q0, [x0] */
    0x3c9f0060,              /*    stur q0, [x3, #-16] */
    0xf1008021,              /*    subs x1, x1, #32 */
    0x540000a9,              /*    b.ls 2f */
    0xac810000,              /* 1: stp q0, q0, [x0], #32 */
    0xf1008021,              /*    subs x1, x1, #32 */
    0x54ffffc8,              /*    b.hi 1b */
    0x3c9e0060,              /*    stur q0, [x3, #-32] */
    0xd65f03c0,              /* 2: ret */
};

/* SHRN leaves four bits for each byte. The last vector overlaps the one before. */
static const uint32_t compare_vectors[] = {
    0xd2800003,              /*    mov x3, #0 */
    0x92800005,              /*    mov x5, #-1 */
    0xd1004042,              /*    sub x2, x2, #16 */
    0x3ce36800,              /* 1: ldr q0, [x0, x3] */
    0x3ce36821,              /*    ldr q1, [x1, x3] */
    0x6e218c00,              /*    cmeq v0.16b, v0.16b, v1.16b */
    0x0f0c8400,              /*    shrn v0.8b, v0.8h, #4 */
    0x9e660004,              /*    fmov x4, d0 */
    0xea2400a4,              /*    bics x4, x5, x4 */
    0x540000e1,              /*    b.ne 2f */
    0xeb02007f,              /*    cmp x3, x2 */
    0x540000a0,              /*    b.eq 2f */
    0x91004063,              /*    add x3, x3, #16 */
    0xeb02007f,              /*    cmp x3, x2 */
    0x9a823063,              /*    csel x3, x3, x2, lo */
    0x17fffff4,              /*    b 1b */
    0xdac00084,              /* 2: rbit x4, x4 */
    0xdac01084,              /*    clz x4, x4 */
    0x8b440860,              /*    add x0, x3, x4, lsr #2 */
    0xd65f03c0,              /*    ret */
};

/* clang-format on */

static void add_routine(const Target *target, Arena *arena, AtomList *atoms, const char *name, Bytes words)
{
    String text = string_from(name);
    Code code = code_start(arena, target, name_of_bytes(text));
    code_unwind(&code, UNWIND_BODY, 0, 0);
    buffer_put_bytes(&code.bytes, words);
    uint32_t index = code_finish(&code, arena, atoms);
    atoms->items[index].text = text;
}

/* T is the arrangement of elements of 2^S bytes. */
static void add_search(const Target *target, Arena *arena, AtomList *atoms, const char *name, unsigned shift)
{
    /* clang-format off */
    const uint32_t words[] = {
        0xb40003e1,                                                  /*    cbz x1, 3f */
        0xd2e20003,                                                  /*    mov x3, #0x1000000000000000 */
        0xeb03003f,                                                  /*    cmp x1, x3 */
        0x9a833021,                                                  /*    csel x1, x1, x3, lo */
        (uint32_t[]){ 0xd340fc21, 0xd37ff821, 0xd37ef421 }[shift],   /*    lsl x1, x1, #S */
        (uint32_t[]){ 0x4e010c40, 0x4e020c40, 0x4e040c40 }[shift],   /*    dup v0.T, w2 */
        0x927cec04,                                                  /*    and x4, x0, #-16 */
        0xd37ef405,                                                  /*    lsl x5, x0, #2 */
        0x3dc00081,                                                  /*    ldr q1, [x4] */
        (uint32_t[]){ 0x6e208c21, 0x6e608c21, 0x6ea08c21 }[shift],   /*    cmeq v1.T, v1.T, v0.T */
        0x0f0c8421,                                                  /*    shrn v1.8b, v1.8h, #4 */
        0x9e660022,                                                  /*    fmov x2, d1 */
        0x9ac52442,                                                  /*    lsr x2, x2, x5 */
        0xd2800003,                                                  /*    mov x3, #0 */
        0xb5000142,                                                  /*    cbnz x2, 2f */
        0xcb000083,                                                  /*    sub x3, x4, x0 */
        0x91004063,                                                  /* 1: add x3, x3, #16 */
        0xeb01007f,                                                  /*    cmp x3, x1 */
        0x540001a2,                                                  /*    b.hs 3f */
        0x3ce36801,                                                  /*    ldr q1, [x0, x3] */
        (uint32_t[]){ 0x6e208c21, 0x6e608c21, 0x6ea08c21 }[shift],   /*    cmeq v1.T, v1.T, v0.T */
        0x0f0c8421,                                                  /*    shrn v1.8b, v1.8h, #4 */
        0x9e660022,                                                  /*    fmov x2, d1 */
        0xb4ffff22,                                                  /*    cbz x2, 1b */
        0xdac00042,                                                  /* 2: rbit x2, x2 */
        0xdac01042,                                                  /*    clz x2, x2 */
        0x8b420863,                                                  /*    add x3, x3, x2, lsr #2 */
        0xeb01007f,                                                  /*    cmp x3, x1 */
        0x54000062,                                                  /*    b.hs 3f */
        (uint32_t[]){ 0xd340fc60, 0xd341fc60, 0xd342fc60 }[shift],   /*    lsr x0, x3, #S */
        0xd65f03c0,                                                  /*    ret */
        0x92800000,                                                  /* 3: mov x0, #-1 */
        0xd65f03c0,                                                  /*    ret */
    };
    /* clang-format on */
    add_routine(target, arena, atoms, name, (Bytes){ (const char *)words, sizeof words });
}

void aarch64_add_stubs(const Target *target, Arena *arena, AtomList *atoms)
{
    risc_add_stubs(target, arena, atoms);
    add_routine(target, arena, atoms, "pxx_move_vectors", (Bytes){ (const char *)move_vectors, sizeof move_vectors });
    add_routine(target, arena, atoms, "pxx_fill_vectors", (Bytes){ (const char *)fill_vectors, sizeof fill_vectors });
    add_routine(target, arena, atoms, "pxx_compare_vectors",
                (Bytes){ (const char *)compare_vectors, sizeof compare_vectors });
    add_search(target, arena, atoms, "pxx_find_byte", 0);
    add_search(target, arena, atoms, "pxx_find_word", 1);
    add_search(target, arena, atoms, "pxx_find_dword", 2);
}
