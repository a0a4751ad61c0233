/* machine.h: what a front end, the optimiser and the linker may know of a target. All targets are little-endian.
 *
 * Each target fills one in its own folder. Shared code reads these facts and never asks which target it has. */
#pragma once

#include "core/base/common.h"

typedef struct {
    const char *name;           /* as in --target */
    const char *cpu;            /* the CPU's name in FPC, for `%FPCTARGETCPU%` */
    const char *system;         /* "linux" or "embedded" */
    const char *const *symbols; /* predefined conditional symbols, as "NAME" or "NAME=value"; NULL ends the list */
    uint8_t word_bytes;         /* of a pointer */
    uint8_t largest_alignment;  /* that a scalar field gets in a record */
    uint8_t c_packing;          /* the smaller limit of a C struct, or 0 if it has none */
    bool has_extended;          /* 80-bit reals */
    bool requires_alignment;    /* a misaligned access faults */
} Machine;
