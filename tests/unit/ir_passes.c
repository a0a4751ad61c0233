/* What each pass achieves on a small function. ir_equivalence.c checks that they keep behaviour. */
#include "core/ir/builder.h"
#include "core/ir/fold/fold.h"
#include "core/ir/optimize.h"

#include <setjmp.h>

#include <cmocka.h>

enum { ELSEWHERE = 1, CALLEE, GLOBAL };

static const Machine machine = { .word_bytes = 8 };
static const IrParameter words[] = { { .type = IR_I64 }, { .type = IR_I64 } };
static const IrSignature binary = { .parameters = words, .parameter_count = 2, .result = IR_I64 };

typedef struct {
    Arena arena;
    IrBuilder *builder;
    IrValue a, b;
    IrFunction *callee, *result;
} Fixture;

static void start(Fixture *fixture, Name name)
{
    fixture->builder = ir_builder_start(&fixture->arena, &machine, name, &binary);
    fixture->a = ir_parameter(fixture->builder, 0);
    fixture->b = ir_parameter(fixture->builder, 1);
}

static int set_up(void **state)
{
    start(*state = test_calloc(1, sizeof(Fixture)), 0);
    return 0;
}

static int tear_down(void **state)
{
    arena_release(&((Fixture *)*state)->arena);
    test_free(*state);
    return 0;
}

static const IrFunction *find_callee(void *context, Name name, uint32_t room)
{
    (void)room;
    return name == CALLEE ? ((Fixture *)context)->callee : NULL;
}

static void finish(Fixture *fixture, IrValue result, int level)
{
    ir_return(fixture->builder, result);
    fixture->result = ir_builder_finish(fixture->builder);
    ir_optimize(fixture->result,
                &(IrOptions){ .level = level, .verify = true, .find_callee = find_callee, .context = fixture });
}

static uint32_t count_at_depth(const Fixture *fixture, IrOperation operation, uint32_t least_depth)
{
    uint32_t count = 0;
    VECTOR_EACH (instruction, &fixture->result->instructions)
        count += instruction->operation == operation &&
                 ir_block(fixture->result, instruction->block)->loop_depth >= least_depth;
    return count;
}

static uint32_t count(const Fixture *fixture, IrOperation operation)
{
    return count_at_depth(fixture, operation, 0);
}

static IrValue call(Fixture *fixture, Name callee, IrValue a, uint8_t flags)
{
    return ir_call(fixture->builder, &binary, ir_symbol(fixture->builder, callee), (IrValue[]){ a, fixture->b }, flags);
}

static void evaluates_at_the_edges(void **state)
{
    (void)state;
    static const struct {
        IrOperation operation;
        IrType type;
        int64_t a, b, result;
    } cases[] = {
        { IR_ADD, IR_I8, 127, 1, -128 },
        { IR_DIVIDE, IR_I32, -7, 2, -3 },
        { IR_REMAINDER, IR_I32, -7, 2, -1 },
        { IR_DIVIDE_UNSIGNED, IR_I16, -1, 2, 32767 },
        { IR_SHIFT_LEFT, IR_I32, 1, 33, 2 },
        { IR_SHIFT_RIGHT, IR_I8, -1, 4, 15 },
        { IR_ROTATE_RIGHT, IR_I16, 1, 1, INT16_MIN },
        { IR_BYTE_SWAP, IR_I16, 0x0102, 0, 0x0201 },
        { IR_MULTIPLY_HIGH, IR_I64, -1, 1, -1 },
        { IR_MULTIPLY_HIGH_UNSIGNED, IR_I64, -1, -1, -2 },
        { IR_BELOW, IR_I32, 1, -1, 1 },
        { IR_ADD_OVERFLOWS, IR_I64, INT64_MAX, 1, 1 },
        { IR_MULTIPLY_OVERFLOWS_UNSIGNED, IR_I8, 15, 17, 0 },
        { IR_HIGHEST_BIT, IR_I32, -1, 0, 31 },
    };
    int64_t result;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(ir_evaluate_integers(cases[i].operation, cases[i].type, cases[i].a, cases[i].b, &result));
        assert_int_equal(result, cases[i].result);
    }
    assert_false(ir_evaluate_integers(IR_DIVIDE, IR_I64, INT64_MIN, -1, &result));
    assert_false(ir_evaluate_integers(IR_REMAINDER_UNSIGNED, IR_I8, 1, 0, &result));
}

static void folds_only_exact_floats(void **state)
{
    IrBuilder *builder = ((Fixture *)*state)->builder;
    IrValue one = ir_float(builder, IR_F64, 1), three = ir_float(builder, IR_F64, 3);
    assert_int_equal(ir_binary(builder, IR_FLOAT_ADD, one, three), ir_float(builder, IR_F64, 4));
    IrValue third = ir_binary(builder, IR_FLOAT_DIVIDE, one, three);
    assert_int_equal(ir_at(builder->function, third)->operation, IR_FLOAT_DIVIDE);
    assert_int_equal(ir_float(builder, IR_F80, -1.5L),
                     ir_float_from_bytes(builder, IR_F80, "\0\0\0\0\0\0\0\xc0\xff\xbf"));
}

static void narrows_promoted_arithmetic(void **state)
{
    Fixture *fixture = *state;
    IrBuilder *builder = fixture->builder;
    IrValue narrow = ir_load(builder, IR_I32, (IrAddress){ .base = fixture->a });
    IrValue sum = ir_binary_integer(builder, IR_ADD, ir_resize(builder, IR_I64, narrow, true), 1);
    ir_store(builder, (IrAddress){ .base = fixture->a }, ir_resize(builder, IR_I32, sum, true));
    finish(fixture, fixture->b, 0);
    String listing = string_copy(&fixture->arena, ir_print(&fixture->arena, fixture->result));
    assert_string_equal(listing.data, "b1:\n  v2: i64 = parameter #0\n  v3: i64 = parameter #1\n  v4: i32 = load v2\n"
                                      "  v5: i32 = add v4, 1\n  store v2, v5\n  return v3\n");
}

static void inlines_and_then_promotes_a_var_argument(void **state)
{
    Fixture *fixture = *state;
    start(fixture, CALLEE);
    ir_store(fixture->builder, (IrAddress){ .base = fixture->a, .offset = 8 }, fixture->b);
    ir_return(fixture->builder, fixture->b);
    fixture->callee = ir_builder_finish(fixture->builder);
    ir_prepare_callee(fixture->callee);
    start(fixture, 0);
    IrValue record = ir_new_slot(fixture->builder, 16, 8);
    call(fixture, CALLEE, fixture->a, IR_NEVER_INLINE);
    call(fixture, CALLEE, record, 0);
    finish(fixture, ir_load(fixture->builder, IR_I64, (IrAddress){ .base = record, .offset = 8 }), 1);
    assert_int_equal(count(fixture, IR_CALL), 1);
    assert_int_equal(fixture->result->slots.count, 0);
}

static void reuses_loads_until_memory_may_change(void **state)
{
    Fixture *fixture = *state;
    IrBuilder *builder = fixture->builder;
    IrAddress field = { .base = fixture->a }, neighbour = { .base = fixture->a, .offset = 8 };
    ir_store(builder, neighbour, ir_load(builder, IR_I64, field));
    ir_store(builder, (IrAddress){ .base = fixture->b }, ir_load(builder, IR_I64, field));
    finish(fixture, ir_load(builder, IR_I64, field), 2);
    assert_int_equal(count(fixture, IR_LOAD), 2);
}

static void keeps_what_may_raise_though_unused(void **state)
{
    Fixture *fixture = *state;
    ir_load(fixture->builder, IR_I64, (IrAddress){ .base = fixture->a });
    ir_binary(fixture->builder, IR_DIVIDE, fixture->a, fixture->b);
    finish(fixture, ir_binary_integer(fixture->builder, IR_DIVIDE, fixture->a, 7), 2);
    assert_int_equal(count(fixture, IR_LOAD), 1);
    assert_int_equal(count(fixture, IR_DIVIDE), 1);
    assert_int_equal(count(fixture, IR_MULTIPLY_HIGH), 1);
}

static void passes_values_to_a_landing_through_memory(void **state)
{
    Fixture *fixture = *state;
    IrBuilder *builder = fixture->builder;
    IrBlockId landing = ir_new_landing(builder);
    ir_set_landing(builder, landing);
    ir_return(builder, call(fixture, ELSEWHERE, fixture->a, 0));
    ir_set_landing(builder, 0);
    ir_start_block(builder, landing);
    finish(fixture, fixture->a, 2);
    const IrBlock *last = &VECTOR_LAST(&fixture->result->blocks);
    assert_true(last->is_landing);
    assert_int_equal(ir_at(fixture->result, last->first)->operation, IR_LOAD);
}

static void grows_linearly_with_variables_and_landings(void **state)
{
    enum { MANY = 200 };
    Fixture *fixture = *state;
    IrBuilder *builder = fixture->builder;
    IrVariable variables[MANY];
    for (int i = 0; i < MANY; i++)
        variables[i] = ir_new_variable(builder, IR_I64);
    for (int i = 0; i < 2 * MANY; i++) {
        IrBlockId landing = ir_new_landing(builder), done = ir_new_block(builder);
        ir_set_landing(builder, landing);
        ir_set(builder, variables[i % MANY], call(fixture, ELSEWHERE, ir_get(builder, variables[i % MANY]), 0));
        ir_set_landing(builder, 0);
        ir_jump(builder, done);
        ir_start_block(builder, landing);
        ir_start_block(builder, done);
    }
    finish(fixture, fixture->a, 2);
    assert_in_range(fixture->result->instructions.count, MANY, 30 * MANY);
    assert_int_equal(count(fixture, IR_CALL), 2 * MANY);
}

static void shares_one_phi_among_distant_reads(void **state)
{
    enum { READS = 3, BRANCHES_BETWEEN = 40 };
    Fixture *fixture = *state;
    IrBuilder *builder = fixture->builder;
    IrVariable variable = ir_new_variable(builder, IR_I64);
    for (int i = 0; i <= READS * BRANCHES_BETWEEN; i++) {
        IrBlockId taken = ir_new_block(builder), done = ir_new_block(builder);
        ir_branch(builder, ir_binary(builder, IR_LESS, call(fixture, ELSEWHERE, fixture->a, 0), fixture->b), taken,
                  done);
        ir_start_block(builder, taken);
        IrValue result = call(fixture, ELSEWHERE, i % BRANCHES_BETWEEN ? fixture->a : ir_get(builder, variable), 0);
        if (!i)
            ir_set(builder, variable, result);
        ir_start_block(builder, done);
    }
    finish(fixture, ir_get(builder, variable), 0);
    assert_int_equal(count(fixture, IR_PHI), 1);
}

/* while counter < b do counter += 1, after `body` has added to a sum. */
static void sum_in_loop(Fixture *fixture, IrValue (*body)(Fixture *, IrValue counter))
{
    IrBuilder *builder = fixture->builder;
    IrVariable counter = ir_new_variable(builder, IR_I64), sum = ir_new_variable(builder, IR_I64);
    IrBlockId top = ir_new_block(builder), inside = ir_new_block(builder), done = ir_new_block(builder);
    ir_start_block(builder, top);
    ir_branch(builder, ir_binary(builder, IR_LESS, ir_get(builder, counter), fixture->b), inside, done);
    ir_start_block(builder, inside);
    IrValue term = body(fixture, ir_get(builder, counter));
    ir_set(builder, sum, ir_binary(builder, IR_ADD, ir_get(builder, sum), term));
    ir_set(builder, counter, ir_binary_integer(builder, IR_ADD, ir_get(builder, counter), 1));
    ir_jump(builder, top);
    ir_start_block(builder, done);
    finish(fixture, ir_get(builder, sum), 2);
}

static IrValue scale_by_field(Fixture *fixture, IrValue counter)
{
    return ir_binary(fixture->builder, IR_MULTIPLY, counter,
                     ir_load(fixture->builder, IR_I64, (IrAddress){ .base = fixture->a }));
}

static void rotates_hoists_and_reduces_a_loop(void **state)
{
    Fixture *fixture = *state;
    sum_in_loop(fixture, scale_by_field);
    assert_int_equal(count_at_depth(fixture, IR_BRANCH, 1), 1);
    assert_int_equal(count_at_depth(fixture, IR_JUMP, 1), 0);
    assert_int_equal(count_at_depth(fixture, IR_LOAD, 1), 0);
    assert_int_equal(count_at_depth(fixture, IR_MULTIPLY, 1), 0);
}

static IrValue store_and_load_another_region(Fixture *fixture, IrValue counter)
{
    IrBuilder *builder = fixture->builder;
    IrValue field = ir_load(builder, IR_I64, (IrAddress){ .base = fixture->a, .flags = IR_FIRST_REGION });
    ir_store(builder, (IrAddress){ .base = ir_binary(builder, IR_ADD, field, counter), .flags = IR_REGIONS }, counter);
    return field;
}

static void hoists_a_load_past_stores_to_another_region(void **state)
{
    sum_in_loop(*state, store_and_load_another_region);
    assert_int_equal(count_at_depth(*state, IR_LOAD, 1), 0);
    assert_int_equal(count_at_depth(*state, IR_STORE, 1), 1);
}

static void keeps_a_fault_before_a_visible_store(void **state)
{
    Fixture *fixture = *state;
    IrBuilder *builder = fixture->builder;
    ir_store(builder, (IrAddress){ .base = fixture->a }, fixture->a);
    ir_store(builder, (IrAddress){ .base = ir_symbol(builder, GLOBAL) }, fixture->b);
    ir_store(builder, (IrAddress){ .base = fixture->a }, fixture->b);
    finish(fixture, fixture->a, 2);
    assert_int_equal(count(fixture, IR_STORE), 3);
}

static IrValue square(Fixture *fixture, IrValue counter)
{
    return ir_binary(fixture->builder, IR_MULTIPLY, counter, counter);
}

static void unrolls_a_short_loop(void **state)
{
    Fixture *fixture = *state;
    fixture->b = ir_integer(fixture->builder, IR_I64, 5);
    sum_in_loop(fixture, square);
    assert_int_equal(count(fixture, IR_BRANCH), 0);
    const IrFunction *result = fixture->result;
    assert_int_equal(ir_at(result, ir_operands(result, ir_terminator(result, IR_ENTRY)).items[0])->integer, 30);
}

static void keeps_reading_a_flag_that_a_loop_waits_for(void **state)
{
    Fixture *fixture = *state;
    IrBuilder *builder = fixture->builder;
    IrBlockId top = ir_new_block(builder), done = ir_new_block(builder);
    ir_start_block(builder, top);
    ir_branch(builder, ir_load(builder, IR_I8, (IrAddress){ .base = ir_symbol(builder, GLOBAL) }), done, top);
    ir_start_block(builder, done);
    finish(fixture, fixture->a, 3);
    assert_int_equal(count_at_depth(fixture, IR_LOAD, 1), 1);
}

static void decides_an_implied_test_and_selects(void **state)
{
    Fixture *fixture = *state;
    IrBuilder *builder = fixture->builder;
    IrVariable result = ir_new_variable(builder, IR_I64);
    IrBlockId small = ir_new_block(builder), impossible = ir_new_block(builder), done = ir_new_block(builder);
    ir_branch(builder, ir_binary_integer(builder, IR_BELOW, fixture->a, 10), small, done);
    ir_start_block(builder, small);
    ir_set(builder, result, fixture->b);
    ir_branch(builder, ir_binary_integer(builder, IR_GREATER, fixture->a, 100), impossible, done);
    ir_start_block(builder, impossible);
    call(fixture, ELSEWHERE, fixture->a, 0);
    ir_start_block(builder, done);
    finish(fixture, ir_get(builder, result), 2);
    assert_int_equal(count(fixture, IR_CALL) + count(fixture, IR_BRANCH), 0);
    assert_int_equal(count(fixture, IR_SELECT), 1);
}

static void gives_dense_cases_a_table(void **state)
{
    Fixture *fixture = *state;
    IrBuilder *builder = fixture->builder;
    IrSwitchCase cases[8];
    IrBlockId otherwise = ir_new_block(builder);
    for (int i = 0; i < 8; i++)
        cases[i] = (IrSwitchCase){ i ? i : -1000, i ? i : -900, ir_new_block(builder) };
    ir_switch(builder, fixture->a, true, cases, 8, otherwise);
    for (int i = 0; i < 8; i++) {
        ir_start_block(builder, cases[i].target);
        ir_return(builder, ir_word(builder, i));
    }
    ir_start_block(builder, otherwise);
    finish(fixture, fixture->b, 0);
    assert_int_equal(count(fixture, IR_JUMP_TABLE), 1);
    assert_int_equal(count(fixture, IR_SWITCH), 0);
}

static void verifier_finds_a_use_before_its_definition(void **state)
{
    Fixture *fixture = *state;
    IrValue product = ir_binary(fixture->builder, IR_MULTIPLY, fixture->a, fixture->b);
    finish(fixture, ir_unary(fixture->builder, IR_NEGATE, product), 0);
    ir_at(fixture->result, 3)->a = 4;
    assert_string_equal(ir_verify(&fixture->arena, fixture->result).data,
                        "v3 (multiply) in b1 uses a value that may not have been computed");
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(evaluates_at_the_edges),
        TEST(folds_only_exact_floats),
        TEST(narrows_promoted_arithmetic),
        TEST(inlines_and_then_promotes_a_var_argument),
        TEST(reuses_loads_until_memory_may_change),
        TEST(keeps_what_may_raise_though_unused),
        TEST(passes_values_to_a_landing_through_memory),
        TEST(rotates_hoists_and_reduces_a_loop),
        TEST(hoists_a_load_past_stores_to_another_region),
        TEST(keeps_a_fault_before_a_visible_store),
        TEST(unrolls_a_short_loop),
        TEST(keeps_reading_a_flag_that_a_loop_waits_for),
        TEST(decides_an_implied_test_and_selects),
        TEST(gives_dense_cases_a_table),
        TEST(grows_linearly_with_variables_and_landings),
        TEST(shares_one_phi_among_distant_reads),
        TEST(verifier_finds_a_use_before_its_definition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
