/* program.h: builds a small executable from IR, for any Linux target, and runs it. */
#pragma once

#include "core/backend/backend.h"
#include "core/ir/builder.h"

typedef struct {
    const char *target;
    const char *runner; /* the command that goes before the file's name */
    int write_call, exit_call;
    RegisterSet dispensable; /* registers that a test may take away, to force spills */
} Platform;

/* Ends with an entry that has no target. */
extern const Platform platforms[];

typedef struct {
    Arena *arena;
    const Platform *platform;
    BackendOptions options;
    int level;
    AtomList atoms;
} Program;

Program program_start(Arena *arena, const Platform *platform, int level);
IrBuilder *program_function(Program *program, Name name, const IrSignature *signature);
/* Finishes, optimises and compiles a function, with all checks on. */
void program_add(Program *program, IrBuilder *builder);
/* Adds the helpers of core/ir/capabilities.h, but for those of floats. */
void program_add_helpers(Program *program);
void program_add_data(Program *program, Name name, Bytes contents);

/* The routine at which the program starts. `program_run` ends it. */
IrBuilder *program_main(Program *program);
/* These add code that writes bytes, or a value's bytes, to the standard output. */
void program_write(const Program *program, IrBuilder *builder, IrValue address, int64_t size);
void program_write_value(const Program *program, IrBuilder *builder, IrValue value);
/* Returns what the program wrote. Calls `fail` if it does not link, or does not end well. */
Bytes program_run(Program *program, IrBuilder *main_builder);
