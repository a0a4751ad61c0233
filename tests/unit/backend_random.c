/* Random functions must behave on each target as they do in the interpreter, also with few registers to spare.
 * Runs that raise are left out, since the unwinder is part of the run-time library; the golden programs cover those.
 * PXX_SEEDS sets how many are tried, and PXX_FIRST_SEED where to start. */
#include "core/base/buffer.h"
#include "tests/unit/backend/program.h"
#include "tests/unit/ir/generator.h"
#include "tests/unit/ir/interpreter.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdlib.h>

#include <cmocka.h>
#undef fail /* cmocka has a macro of this name */

enum { USUAL_SEEDS = 150 };

typedef struct {
    Arena arena;
    const Platform *platform;
    uint64_t seed;
    uint32_t runs;
} Trial;

static void add_outside_functions(Program *program)
{
    static const IrParameter wide = { .type = IR_I64 };
    static const IrSignature observe = { &wide, 1, .result = IR_VOID }, raise = { .no_return = true };
    IrBuilder *builder = program_function(program, SYMBOL_OBSERVE, &observe);
    IrParameter pointer = { .type = builder->function->word };
    IrSignature scribble = { &pointer, 1, .result = IR_VOID };
    program_write_value(program, builder, ir_parameter(builder, 0));
    ir_return(builder, 0);
    program_add(program, builder);

    builder = program_function(program, SYMBOL_SCRIBBLE, &scribble);
    IrAddress byte = { .base = ir_parameter(builder, 0) };
    ir_store(builder, byte, ir_binary_integer(builder, IR_ADD, ir_load(builder, IR_I8, byte), 1));
    ir_return(builder, 0);
    program_add(program, builder);
    program_add(program, program_function(program, SYMBOL_RAISE, &raise));
}

static void add_globals(Program *program)
{
    for (int global = 0; global < 2; global++) {
        char *bytes = arena_take(program->arena, INTERPRETER_GLOBAL_SIZE);
        for (int i = 0; i < INTERPRETER_GLOBAL_SIZE; i++)
            bytes[i] = (char)interpreter_initial_byte(INTERPRETER_GLOBALS + global * INTERPRETER_GLOBAL_SIZE + i);
        program_add_data(program, SYMBOL_FIRST_GLOBAL + global, (Bytes){ bytes, INTERPRETER_GLOBAL_SIZE });
    }
}

/* The program writes what it observes, its result and its globals. */
static Outcome run_compiled(Program *program, uint64_t seed, const uint64_t *inputs)
{
    const IrSignature *signature = NULL;
    for (uint32_t i = 0; i < GENERATED_FUNCTIONS; i++) {
        IrBuilder *builder = generate_function(program->arena, &program->options.target->machine, seed, i, true);
        signature = builder->function->signature;
        program_add(program, builder);
    }
    add_outside_functions(program);
    add_globals(program);
    program_add_helpers(program);
    IrBuilder *builder = program_main(program);
    IrValue first = ir_symbol(builder, SYMBOL_FIRST_GLOBAL);
    IrValue arguments[] = { ir_integer(builder, IR_I64, (int64_t)inputs[0]),
                            ir_integer(builder, IR_I32, (int64_t)inputs[1]), first, first };
    program_write_value(program, builder,
                        ir_call(builder, signature, ir_symbol(builder, SYMBOL_FIRST_FUNCTION), arguments, 0));
    program_write(program, builder, first, INTERPRETER_GLOBAL_SIZE);
    program_write(program, builder, ir_symbol(builder, SYMBOL_SECOND_GLOBAL), INTERPRETER_GLOBAL_SIZE);

    Reader output = reader_open(program_run(program, builder));
    Outcome outcome = { 0 };
    while (reader_left(&output) > sizeof outcome.result + 2 * INTERPRETER_GLOBAL_SIZE)
        outcome.trace = name_combine(outcome.trace, reader_u64(&output));
    outcome.result = reader_u64(&output);
    outcome.trace = name_combine(outcome.trace, name_of_bytes(reader_bytes(&output, reader_left(&output))));
    return outcome;
}

static void run_trial(void *context)
{
    static const uint64_t values[] = { 0x123456787fffffffU, 7, 0xfedcba9876543210U, 1, UINT64_MAX, 0 };
    Trial *trial = context;
    Program program = program_start(&trial->arena, trial->platform, trial->seed % 3 ? 2 : 0);
    Target target = *program.options.target;
    RegisterFile file = *target.registers;
    for (int i = 0; i < CLASS_COUNT && trial->seed % 2; i++)
        file.allocatable[i] &= ~trial->platform->dispensable;
    target.registers = &file;
    program.options.target = &target;
    program.options.position_independent = trial->seed % 5 == 0;

    IrFunction *written[GENERATED_FUNCTIONS];
    for (uint32_t i = 0; i < GENERATED_FUNCTIONS; i++)
        written[i] = generate_function(&trial->arena, &target.machine, trial->seed, i, false)->function;
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        uint64_t inputs[] = { values[i], values[(i + 1) % COUNT_OF(values)], INTERPRETER_GLOBALS, INTERPRETER_GLOBALS };
        Outcome expected = interpret(written, inputs);
        if (expected.ever_raised)
            continue;
        Outcome actual = run_compiled(&program, trial->seed, inputs);
        ASSERT(actual.result == expected.result && actual.trace == expected.trace);
        trial->runs++;
        return;
    }
}

static uint64_t setting(const char *name, uint64_t usual)
{
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : usual;
}

static void compiling_keeps_behaviour(void **state)
{
    (void)state;
    uint64_t first = setting("PXX_FIRST_SEED", 1), count = setting("PXX_SEEDS", USUAL_SEEDS);
    for (const Platform *platform = platforms; platform->target; platform++) {
        uint64_t failures = 0, runs = 0;
        for (uint64_t seed = first; seed < first + count; seed++) {
            Trial trial = { .platform = platform, .seed = seed };
            Failure failure;
            if (!run_protected(run_trial, &trial, &failure)) {
                print_error("%s, seed %" PRIu64 ": %s\n", platform->target, seed, failure.message);
                failures++;
            }
            runs += trial.runs;
            arena_release(&trial.arena);
        }
        assert_int_equal(failures, 0);
        assert_true(runs >= count / 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(compiling_keeps_behaviour) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
