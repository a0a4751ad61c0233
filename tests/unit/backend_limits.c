/* Routines beyond the reach of every target's short branches, literals and frame offsets, and calls of every shape. */
#include "core/base/buffer.h"
#include "tests/unit/backend/program.h"

#include <setjmp.h>

#include <cmocka.h>

enum { STEPS = 24000, ROUNDS = 3, CALLEE = 1, DATA = 2, MOST_PARAMETERS = 24, CALL_SHAPES = 40, LARGEST_RECORD = 40 };

static uint32_t step_constant(uint32_t step)
{
    return (uint32_t)name_combine(step, 1);
}

/* A loop, skipped once in its middle, whose body stores distinct constants all over a frame of 3 MB. */
static void write_long_routine(Program *program, IrBuilder *builder)
{
    enum { STRIDE = 132 };
    IrValue frame = ir_new_slot(builder, (uint64_t)STEPS * STRIDE, 4);
    IrVariable round = ir_new_variable(builder, IR_I32), sum = ir_new_variable(builder, IR_I32);
    IrBlockId top = ir_new_block(builder), body = ir_new_block(builder), next = ir_new_block(builder);
    IrBlockId done = ir_new_block(builder);
    ir_start_block(builder, top);
    ir_branch(builder, ir_binary_integer(builder, IR_NOT_EQUAL, ir_get(builder, round), 1), body, next);
    ir_start_block(builder, body);
    for (uint32_t i = 0; i < STEPS; i++) {
        IrAddress place = { frame, (int64_t)i * STRIDE, 4, IR_VOLATILE };
        ir_store(builder, place, ir_binary_integer(builder, IR_XOR, ir_get(builder, sum), step_constant(i)));
        ir_set(builder, sum, ir_binary(builder, IR_ADD, ir_load(builder, IR_I32, place), ir_get(builder, round)));
    }
    ir_start_block(builder, next);
    ir_set(builder, round, ir_binary_integer(builder, IR_ADD, ir_get(builder, round), 1));
    ir_branch(builder, ir_binary_integer(builder, IR_LESS, ir_get(builder, round), ROUNDS), top, done);
    ir_start_block(builder, done);
    program_write_value(program, builder, ir_get(builder, sum));
}

static void long_routines_work(void **state)
{
    (void)state;
    uint32_t expected = 0;
    for (uint32_t round = 0; round < ROUNDS; round++)
        for (uint32_t i = 0; i < STEPS && round != 1; i++)
            expected = (expected ^ step_constant(i)) + round;
    for (const Platform *platform = platforms; platform->target; platform++) {
        Arena arena = { 0 };
        Program program = program_start(&arena, platform, 0);
        IrBuilder *builder = program_main(&program);
        write_long_routine(&program, builder);
        Bytes output = program_run(&program, builder);
        assert_int_equal(output.length, sizeof expected);
        assert_memory_equal(output.data, &expected, sizeof expected);
        arena_release(&arena);
    }
}

/* A scalar, or an array of bytes, words or floats. */
static IrParameter random_parameter(Arena *arena, IrType word, uint64_t random)
{
    static const IrType types[] = { IR_I8, IR_I16, IR_I32, IR_I64, IR_F32, IR_F64 };
    IrType type = types[random % COUNT_OF(types)];
    if (random / 8 % 3)
        return (IrParameter){ .type = type };
    uint32_t size = ir_type_size(type), count = 1 + random / 32 % MINIMUM(LARGEST_RECORD / size, 13);
    IrField *fields = ARENA_ARRAY(arena, IrField, count);
    for (uint32_t i = 0; i < count; i++)
        fields[i] = (IrField){ i * size, type };
    IrAggregate aggregate = { (uint64_t)count * size, size, count * size <= IR_LARGEST_DESCRIBED_AGGREGATE ? count : 0,
                              fields };
    return (IrParameter){ .type = word, .aggregate = arena_copy(arena, &aggregate, sizeof aggregate) };
}

static uint32_t size_of(const IrParameter *parameter)
{
    return parameter->aggregate ? (uint32_t)parameter->aggregate->size : ir_type_size(parameter->type);
}

/* Parameter `i` is the data at 8 * i. The callee writes all its parameters, and returns the data at 0. */
static void write_callee(Program *program, Name name, const IrSignature *signature)
{
    IrBuilder *builder = program_function(program, name, signature);
    IrAddress data = { .base = ir_symbol(builder, DATA) };
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        const IrParameter *parameter = &signature->parameters[i];
        if (parameter->role == IR_ROLE_RESULT)
            ir_copy(builder, (IrAddress){ .base = ir_parameter(builder, i) }, data, size_of(parameter));
        else if (parameter->aggregate)
            program_write(program, builder, ir_parameter(builder, i), size_of(parameter));
        else
            program_write_value(program, builder, ir_parameter(builder, i));
    }
    ir_return(builder, signature->result ? ir_load(builder, signature->result, data) : 0);
    program_add(program, builder);
}

static void write_call(Program *program, IrBuilder *builder, uint32_t shape, Bytes data, Buffer *expected)
{
    IrParameter *parameters = ARENA_ARRAY(program->arena, IrParameter, MOST_PARAMETERS);
    uint32_t count = 1 + shape % MOST_PARAMETERS;
    for (uint32_t i = 0; i < count; i++)
        parameters[i] = random_parameter(program->arena, builder->function->word, name_combine(shape, i));
    IrParameter result = parameters[0];
    IrSignature model = { parameters, count, result.aggregate ? IR_VOID : result.type, .convention = shape % 4 };
    const IrSignature *signature = arena_copy(program->arena, &model, sizeof model);
    parameters[0].role = result.aggregate ? IR_ROLE_RESULT : IR_ROLE_VALUE;
    write_callee(program, name_combine(CALLEE, shape), signature);

    IrValue arguments[MOST_PARAMETERS], room = ir_new_slot(builder, LARGEST_RECORD, 8);
    for (uint32_t i = 0; i < count; i++) {
        IrAddress place = { .base = ir_symbol(builder, DATA), .offset = 8 * i };
        arguments[i] =
            parameters[i].aggregate ? ir_address_value(builder, place) : ir_load(builder, parameters[i].type, place);
        if (parameters[i].role == IR_ROLE_RESULT)
            arguments[i] = room;
        else
            buffer_put(expected, data.data + 8 * i, size_of(&parameters[i]));
    }
    IrValue returned = ir_call(builder, signature, ir_symbol(builder, name_combine(CALLEE, shape)), arguments, 0);
    if (!result.aggregate)
        ir_store(builder, (IrAddress){ .base = room }, returned);
    program_write(program, builder, room, size_of(&result));
    buffer_put(expected, data.data, size_of(&result));
}

static void arguments_and_results_arrive(void **state)
{
    (void)state;
    char data[8 * MOST_PARAMETERS + LARGEST_RECORD];
    for (size_t i = 0; i < sizeof data; i++)
        data[i] = (char)(1 + i * 37 % 113); /* never the bits of a NaN, which the x87 may change */
    for (const Platform *platform = platforms; platform->target; platform++) {
        for (int level = 0; level <= 2; level += 2) {
            Arena arena = { 0 };
            Program program = program_start(&arena, platform, level);
            Buffer expected = { .arena = &arena };
            IrBuilder *builder = program_main(&program);
            program_add_data(&program, DATA, (Bytes){ data, sizeof data });
            program_add_helpers(&program);
            for (uint32_t shape = 0; shape < CALL_SHAPES; shape++)
                write_call(&program, builder, shape, (Bytes){ data, sizeof data }, &expected);
            Bytes output = program_run(&program, builder);
            if (!string_equal(output, buffer_bytes(&expected)))
                fail_msg("%s at level %d", platform->target, level);
            arena_release(&arena);
        }
    }
}

/* Two blocks and a slot must not overlap. Frames with register windows cannot grow. */
static void frames_grow_at_run_time(void **state)
{
    (void)state;
    for (const Platform *platform = platforms; platform->target; platform++) {
        Arena arena = { 0 };
        Program program = program_start(&arena, platform, 2);
        if (program.options.target->registers->window_bytes)
            continue;
        IrBuilder *builder = program_main(&program);
        IrValue size = ir_word(builder, 5), places[3] = { ir_new_slot(builder, 4, 4) };
        for (int i = 1; i < 3; i++)
            places[i] = ir_operate(builder, IR_STACK_ALLOCATE, builder->function->word, &size, 1);
        for (int i = 0; i < 3; i++)
            ir_store(builder, (IrAddress){ .base = places[i] }, ir_integer(builder, IR_I32, 0x01010101 * ('a' + i)));
        for (int i = 0; i < 3; i++)
            program_write(&program, builder, places[i], 4);
        assert_true(string_equal(program_run(&program, builder), STRING("aaaabbbbcccc")));
        arena_release(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(long_routines_work), cmocka_unit_test(frames_grow_at_run_time),
                                        cmocka_unit_test(arguments_and_results_arrive) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
