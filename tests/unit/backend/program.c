#include "tests/unit/backend/program.h"

#include "core/base/buffer.h"
#include "core/ir/optimize.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

const Platform platforms[] = {
    { "x86_64", "", 1, 60, REGISTER_RANGE(10, 15) | REGISTER_RANGE(24, 31) },
    { "i386", "", 4, 1, 0 },
    { "aarch64", "qemu-aarch64 -cpu cortex-a53", 64, 93, REGISTER_RANGE(9, 15) | REGISTER_RANGE(21, 28) },
    { "arm32", "qemu-arm -cpu cortex-a9", 4, 1, 0 },
    { "riscv32", "qemu-riscv32 -cpu sifive-e31", 64, 93, 0 },
    { "xtensa", "qemu-xtensa -cpu de233_fpu", 13, 118, 0 },
    { 0 },
};

Program program_start(Arena *arena, const Platform *platform, int level)
{
    return (Program){ arena, platform, { target_find(string_from(platform->target)), .verify = true }, level, { 0 } };
}

IrBuilder *program_function(Program *program, Name name, const IrSignature *signature)
{
    return ir_builder_start(program->arena, &program->options.target->machine, name, signature);
}

void program_add(Program *program, IrBuilder *builder)
{
    IrFunction *function = ir_builder_finish(builder);
    ir_optimize(function, &(IrOptions){ .level = program->level,
                                        .verify = true,
                                        .capabilities = &program->options.target->capabilities });
    backend_compile(program->arena, &program->options, function, &program->atoms);
}

void program_add_data(Program *program, Name name, Bytes contents)
{
    VECTOR_PUSH(
        program->arena, &program->atoms,
        (Atom){ name, .section = SECTION_DATA, .alignment = 16, .size = contents.length, .contents = contents });
}

IrBuilder *program_main(Program *program)
{
    static const IrSignature signature = { .no_return = true };
    return program_function(program, name_of_bytes(STRING("pxx_main")), &signature);
}

void program_write(const Program *program, IrBuilder *builder, IrValue address, int64_t size)
{
    IrValue operands[] = { ir_word(builder, program->platform->write_call), ir_word(builder, STDOUT_FILENO), address,
                           ir_word(builder, size) };
    ir_operate(builder, IR_SYSTEM_CALL, builder->function->word, operands, COUNT_OF(operands));
}

void program_write_value(const Program *program, IrBuilder *builder, IrValue value)
{
    IrValue slot = ir_new_slot(builder, 16, 8);
    ir_store(builder, (IrAddress){ .base = slot }, value);
    program_write(program, builder, slot, ir_type_size(ir_type_of(builder->function, value)));
}

static Bytes link_program(Program *program)
{
    Diagnostics diagnostics = { .arena = program->arena };
    LinkInput input = { .name = STRING("test") };
    backend_add_stubs(program->arena, program->options.target, &program->atoms);
    ASSERT(object_open(object_write(program->arena, program->atoms.items, program->atoms.count), &input.object));
    LinkRequest request = { .target = &program->options.target->link,
                            .inputs = &input,
                            .input_count = 1,
                            .entry = name_of_bytes(STRING(BACKEND_ENTRY_SYMBOL)),
                            .symbol_table = true };
    Bytes executable = link_executable(program->arena, &request, &diagnostics);
    if (diagnostics.error_count)
        fail(FAILURE_INTERNAL, "%.*s", STRING_ARGUMENTS(diagnostics.list.items[0].message));
    return executable;
}

Bytes program_run(Program *program, IrBuilder *main_builder)
{
    IrValue operands[] = { ir_word(main_builder, program->platform->exit_call), ir_word(main_builder, 0) };
    ir_operate(main_builder, IR_SYSTEM_CALL, main_builder->function->word, operands, COUNT_OF(operands));
    program_add(program, main_builder);
    Bytes executable = link_program(program);

    char path[] = "/tmp/pxx-backend-XXXXXX", chunk[4096];
    int file = mkstemp(path);
    ASSERT(file >= 0 && write(file, executable.data, executable.length) == (ssize_t)executable.length);
    ASSERT(fchmod(file, S_IRWXU) == 0 && close(file) == 0);
    String command = string_format(program->arena, "exec timeout -s KILL 20 %s %s", program->platform->runner, path);
    FILE *pipe = popen(command.data, "r");
    ASSERT(pipe);
    Buffer output = { .arena = program->arena };
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, pipe)) > 0;)
        buffer_put(&output, chunk, size);
    int status = pclose(pipe);
    if (status)
        fail(FAILURE_INTERNAL, "%s ended with status %#x", path, status);
    unlink(path);
    return buffer_bytes(&output);
}
