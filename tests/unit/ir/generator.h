/* generator.h: seeded random functions with loops, jumps, exceptions, memory and calls, for the interpreter. */
#pragma once

#include "core/ir/builder.h"

enum { GENERATED_FUNCTIONS = 4 };

/* Writes function `number` of the program for `seed`, and leaves it unfinished. It calls only higher numbers, and takes
 * an I64, an I32, a pointer to 32 bytes and 16 bytes by value. Without `fold`, arithmetic is inserted as it is. */
IrBuilder *generate_function(Arena *arena, const Machine *machine, uint64_t seed, uint32_t number, bool fold);
