/* runtime.h: the compiled run-time library of one target, as one file that is read in place. */
#pragma once

#include "core/base/digest.h"

typedef struct {
    Digest identity; /* of the contents, the twin's included */
    Bytes units;     /* has no data if the target has no library */
    Bytes twin;      /* the same library as position-independent code, if the target has that */
} Runtime;

typedef struct {
    String name;
    Bytes record; /* see record.h */
} RuntimeUnit;

Bytes runtime_write(Arena *arena, const RuntimeUnit *units, size_t count);
/* Both are from `runtime_write`. */
Bytes runtime_add_twin(Arena *arena, Bytes plain, Bytes twin);
/* Borrows `bytes`, and checks only their header. */
bool runtime_open(Bytes bytes, Runtime *runtime);
Runtime runtime_twin(const Runtime *runtime);
bool runtime_find(const Runtime *runtime, String unit, Bytes *record);
