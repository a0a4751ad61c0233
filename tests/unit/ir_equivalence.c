/* Random programs must behave the same as written and at every level of optimisation.
 * PXX_SEEDS sets how many are tried, and PXX_FIRST_SEED where to start. */
#include "core/ir/optimize.h"
#include "tests/unit/ir/generator.h"
#include "tests/unit/ir/interpreter.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>
#undef fail /* ASSERT needs the function of that name */

enum { USUAL_SEEDS = 300, LEVELS = 4 };

typedef struct {
    Arena arena;
    Machine machine;
    IrCapabilities capabilities;
    uint64_t seed;
    int level;
    IrFunction *written[GENERATED_FUNCTIONS], *callees[GENERATED_FUNCTIONS], *optimized[GENERATED_FUNCTIONS];
    bool agrees;
} Trial;

static const IrFunction *find_callee(void *context, Name name, uint32_t room)
{
    (void)room;
    const Trial *trial = context;
    return name >= SYMBOL_FIRST_FUNCTION ? trial->callees[name - SYMBOL_FIRST_FUNCTION] : NULL;
}

static IrFunction *build(Trial *trial, uint32_t number)
{
    return ir_builder_finish(generate_function(&trial->arena, &trial->machine, trial->seed, number, true));
}

static bool behave_alike(const Trial *trial)
{
    static const uint64_t inputs[] = {
        0, 1, 7, UINT64_MAX, 0x8000000080000000U, 0x123456787fffffffU, 0xfedcba9876543210U
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        uint64_t arguments[] = { inputs[i], inputs[(i + trial->seed) % COUNT_OF(inputs)], INTERPRETER_GLOBALS,
                                 INTERPRETER_GLOBALS };
        Outcome expected = interpret(trial->written, arguments), actual = interpret(trial->optimized, arguments);
        if (expected.raised != actual.raised || expected.result != actual.result || expected.trace != actual.trace)
            return false;
    }
    return true;
}

static void take_away_capabilities(Trial *trial)
{
    static const IrOperation optional[] = { IR_SELECT,
                                            IR_MULTIPLY_HIGH,
                                            IR_MULTIPLY_HIGH_UNSIGNED,
                                            IR_DIVIDE,
                                            IR_DIVIDE_UNSIGNED,
                                            IR_REMAINDER,
                                            IR_REMAINDER_UNSIGNED,
                                            IR_BYTE_SWAP,
                                            IR_POPULATION_COUNT,
                                            IR_LOWEST_BIT,
                                            IR_HIGHEST_BIT,
                                            IR_ROTATE_LEFT,
                                            IR_ROTATE_RIGHT,
                                            IR_ADD_OVERFLOWS,
                                            IR_ADD_OVERFLOWS_UNSIGNED,
                                            IR_SUBTRACT_OVERFLOWS,
                                            IR_MULTIPLY_OVERFLOWS,
                                            IR_MULTIPLY_OVERFLOWS_UNSIGNED };
    uint64_t choices = name_combine(trial->seed, 0);
    trial->machine.requires_alignment = choices & 1;
    trial->capabilities.lacks_narrow_operations = choices & 2;
    trial->capabilities.lacks_division_trap = choices & 4;
    trial->capabilities.lacks_block_operations = choices & 8;
    for (size_t i = 0; i < COUNT_OF(optional); i++)
        trial->capabilities.missing[optional[i]] = choices >> (4 + i) & 1 ? IR_ALL_TYPES : 0;
}

static void check_legal(const IrFunction *function, const IrCapabilities *capabilities)
{
    for (IrValue value = 1; value < function->instructions.count; value++) {
        const IrInstruction *instruction = ir_at(function, value);
        IrOperation operation = instruction->operation;
        ASSERT(instruction->type <= function->word && !capabilities->missing[operation] && operation != IR_SWITCH);
        ASSERT(!capabilities->lacks_block_operations || (operation != IR_COPY && operation != IR_CLEAR));
        if (capabilities->lacks_narrow_operations &&
            (ir_is_integer_comparison(operation) || operation == IR_SHIFT_RIGHT))
            ASSERT(ir_type_of(function, instruction->a) >= IR_I32);
        if (function->machine->requires_alignment && operation == IR_LOAD)
            ASSERT(instruction->alignment == ir_type_size(instruction->type));
    }
}

static void run_trial(void *context)
{
    Trial *trial = context;
    for (uint32_t i = 0; i < GENERATED_FUNCTIONS; i++) {
        trial->written[i] = generate_function(&trial->arena, &trial->machine, trial->seed, i, false)->function;
        IrFunction *callee = build(trial, i);
        ir_prepare_callee(callee);
        trial->callees[i] = ir_function_copy(&trial->arena, callee);
    }
    for (trial->level = 0; trial->level < LEVELS; trial->level++) {
        IrOptions options = { .level = trial->level,
                              .verify = true,
                              .find_callee = find_callee,
                              .context = trial,
                              .capabilities = &trial->capabilities };
        for (uint32_t i = 0; i < GENERATED_FUNCTIONS; i++) {
            trial->optimized[i] = build(trial, i);
            ir_optimize(trial->optimized[i], &options);
            check_legal(trial->optimized[i], &trial->capabilities);
        }
        if (!behave_alike(trial))
            return;
    }
    trial->agrees = true;
}

static uint64_t setting(const char *name, uint64_t usual)
{
    const char *text = getenv(name);
    return text ? strtoull(text, NULL, 10) : usual;
}

static void optimizing_keeps_behaviour(void **state)
{
    (void)state;
    uint64_t first = setting("PXX_FIRST_SEED", 1), count = setting("PXX_SEEDS", USUAL_SEEDS), failures = 0;
    for (uint64_t seed = first; seed < first + count; seed++) {
        Trial trial = { .seed = seed, .machine = { .word_bytes = seed % 3 ? 8 : 4 } };
        if (seed % 2)
            take_away_capabilities(&trial);
        Failure failure = { .message = "behaves differently" };
        run_protected(run_trial, &trial, &failure);
        if (!trial.agrees)
            print_error("seed %" PRIu64 " at level %d: %s\n", seed, trial.level, failure.message);
        failures += !trial.agrees;
        arena_release(&trial.arena);
    }
    assert_int_equal(failures, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(optimizing_keeps_behaviour) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
