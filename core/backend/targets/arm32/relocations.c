/* Relocations. Our own code is all Arm, but C objects are mostly Thumb: the address of such a routine is odd.
 * A Thumb instruction is taken as one word here, with its first half in the low bits. */
#include "core/backend/targets/arm32/arm32.h"

enum { ARM_AHEAD = 8, THUMB_AHEAD = 4 }; /* what the program counter reads */

static uint32_t bits(uint64_t word, unsigned lowest, unsigned count)
{
    return (uint32_t)(word >> lowest) & ((1U << count) - 1);
}

static int64_t with_sign(uint64_t value, unsigned count)
{
    return (int64_t)(value << (64 - count)) >> (64 - count);
}

static bool fits(int64_t value, unsigned count)
{
    return with_sign((uint64_t)value, count) == value;
}

/* BL keeps the instruction set, and BLX changes it. */
static bool patch_arm_branch(const LinkFixup *fixup, int64_t distance, bool reaches_thumb)
{
    uint32_t operation = reaches_thumb ? 0xfa | bits(distance, 1, 1) : 0xeb;
    if (fixup->kind == ARM32_CALL)
        arm_patch(fixup->place, 0xff000000, operation << 24);
    arm_patch(fixup->place, 0xffffff, bits(distance, 2, 24));
    return fits(distance, 26) && (fixup->kind == ARM32_CALL || !reaches_thumb);
}

static bool patch_thumb_branch(const LinkFixup *fixup, int64_t distance, bool reaches_thumb)
{
    if (!reaches_thumb)
        distance += (int64_t)(fixup->address & 2); /* BLX counts from a whole word */
    uint32_t sign = distance < 0, low = bits(distance, 1, 11) << 16 | sign << 10;
    if (fixup->kind == THUMB_CONDITIONAL_JUMP) {
        arm_patch(fixup->place, 0x2fff043f,
                  low | bits(distance, 12, 6) | bits(distance, 18, 1) << 29 | bits(distance, 19, 1) << 27);
        return fits(distance, 21) && reaches_thumb;
    }
    arm_patch(fixup->place, 0x3fff07ff,
              low | bits(distance, 12, 10) | (uint32_t)(bits(distance, 23, 1) == sign) << 29 |
                  (uint32_t)reaches_thumb << 28 | (uint32_t)(bits(distance, 22, 1) == sign) << 27);
    return fits(distance, 25) && (fixup->kind == THUMB_CALL || reaches_thumb);
}

static void patch_half(const LinkFixup *fixup, uint64_t whole, bool is_high)
{
    uint32_t half = bits(whole, is_high && !fixup->is_addend ? 16 : 0, 16);
    if (fixup->kind >= THUMB_LOW_HALF)
        arm_patch(fixup->place, 0x70ff040f,
                  bits(half, 12, 4) | bits(half, 11, 1) << 10 | bits(half, 8, 3) << 28 | bits(half, 0, 8) << 16);
    else
        arm_patch(fixup->place, 0xf0fff, bits(half, 12, 4) << 16 | bits(half, 0, 12));
}

bool arm32_apply_relocation(const LinkFixup *fixup)
{
    int64_t distance = (int64_t)(fixup->value - fixup->address);
    bool reaches_thumb = fixup->value & 1;
    if (fixup->room < 4)
        return false;
    switch (fixup->kind) {
    case ARM32_CALL:
    case ARM32_JUMP:
        return patch_arm_branch(fixup, distance - ARM_AHEAD, reaches_thumb);
    case THUMB_CALL ... THUMB_CONDITIONAL_JUMP:
        return patch_thumb_branch(fixup, distance - THUMB_AHEAD, reaches_thumb);
    case ARM32_LOW_DISTANCE:
    case ARM32_HIGH_DISTANCE:
        patch_half(fixup, (uint64_t)distance, fixup->kind == ARM32_HIGH_DISTANCE);
        return true;
    default:
        patch_half(fixup, fixup->value, fixup->kind == ARM32_HIGH_HALF || fixup->kind == THUMB_HIGH_HALF);
        return fixup->kind <= THUMB_HIGH_HALF;
    }
}

int64_t arm32_read_addend(uint32_t kind, uint32_t word)
{
    uint32_t sign = bits(word, 10, 1), first = bits(word, 29, 1), second = bits(word, 27, 1);
    uint32_t low = bits(word, 16, 11) << 1;
    switch (kind) {
    case ARM32_CALL:
    case ARM32_JUMP:
        return with_sign(bits(word, 0, 24) << 2, 26) + ARM_AHEAD;
    case THUMB_CALL:
    case THUMB_JUMP:
        return with_sign(sign << 24 | (first == sign) << 23 | (second == sign) << 22 | bits(word, 0, 10) << 12 | low,
                         25) +
               THUMB_AHEAD;
    case THUMB_CONDITIONAL_JUMP:
        return with_sign(sign << 20 | second << 19 | first << 18 | bits(word, 0, 6) << 12 | low, 21) + THUMB_AHEAD;
    case THUMB_LOW_HALF:
    case THUMB_HIGH_HALF:
        return with_sign(bits(word, 0, 4) << 12 | sign << 11 | bits(word, 28, 3) << 8 | bits(word, 16, 8), 16);
    default:
        return with_sign(bits(word, 16, 4) << 12 | bits(word, 0, 12), 16);
    }
}
