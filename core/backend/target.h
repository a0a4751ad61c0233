/* target.h: a target is a table and a few hooks. Shared code reads these fields, and never asks which target it has.
 *
 * docs/targets.md says how to add one. Threads: targets are constant. */
#pragma once

#include "core/backend/registers.h"
#include "core/ir/capabilities.h"
#include "core/ir/ir.h"
#include "core/link/link.h"

typedef struct Selection Selection;
typedef struct Encoder Encoder;
typedef struct AssemblerRequest AssemblerRequest;

typedef struct Target {
    Machine machine;
    LinkTarget link;
    IrCapabilities capabilities;
    bool lacks_float_traps; /* its floating-point unit only sets flags */
    bool lacks_stack_guard; /* running out of stack raises no signal that can be handled */
    bool has_microsoft_convention;
    bool passes_variadic_reals_as_integers; /* of the same bits: all arguments of such a call, and its result */
    const RegisterFile *registers;
    const Selection *selection; /* from the IR to machine instructions: select.h */
    const Encoder *encoder;     /* from those to bytes: emit.h */
    /* Appends what the run-time library cannot say in Pascal; rtl/system/stubs.inc has their contracts. */
    void (*add_stubs)(const struct Target *target, Arena *arena, AtomList *atoms);
    /* Returns NULL after errors: assembler.h. The hook is NULL for a target without inline assembler. */
    IrMachineCode *(*assemble)(const AssemblerRequest *request);
    const void *family; /* the table of the code that several targets share, such as targets/risc */
} Target;

/* The first is the default. NULL ends the list. */
extern const Target *const targets[];

/* Returns NULL if no target has this name. */
const Target *target_find(String name);
