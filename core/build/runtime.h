/* runtime.h: the compiled run-time library of one target, as one file that is read in place. */
#pragma once

#include "core/base/digest.h"

typedef struct {
    Digest identity; /* of the contents */
    Bytes units;     /* has no data if the target has no library */
} Runtime;

typedef struct {
    String name;
    Bytes record; /* see record.h */
} RuntimeUnit;

Bytes runtime_write(Arena *arena, const RuntimeUnit *units, size_t count);
/* Borrows `bytes`, and checks only their header. */
bool runtime_open(Bytes bytes, Runtime *runtime);
bool runtime_find(const Runtime *runtime, String unit, Bytes *record);
