#include "core/backend/backend.h"

#include "core/backend/allocator/allocate.h"
#include "core/backend/emit.h"
#include "core/backend/select.h"

uint32_t backend_compile(Arena *output, const BackendOptions *options, const IrFunction *function, AtomList *atoms)
{
    MirFunction machine = { .arena = function->arena, .target = options->target, .is_naked = function->is_naked };
    Code code = code_start(function->arena, options->target, function->name);
    code.map = options->map;
    code.position_independent = options->position_independent;
    mir_build_flow(&machine, function);
    select_function(&machine, function, &code);
    allocate_registers(&machine);
    if (options->verify)
        check_allocation(&machine);
    emit_function(&machine, &code);
    return code_finish(&code, output, atoms);
}
