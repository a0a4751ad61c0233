/* The helpers that legalised integer code calls. They are the run-time library's job, so these are only simple. */
#include "tests/unit/backend/program.h"

static IrValue negate_if(IrBuilder *builder, IrValue condition, IrValue value)
{
    return ir_select(builder, condition, ir_unary(builder, IR_NEGATE, value), value);
}

/* One bit of the quotient in each round. */
static void divide(IrBuilder *builder, IrType type, IrVariable quotient, IrVariable remainder, IrValue divisor)
{
    IrVariable rounds = ir_new_variable(builder, IR_I32);
    IrBlockId top = ir_new_block(builder), done = ir_new_block(builder);
    ir_start_block(builder, top);
    IrValue bits = ir_get(builder, quotient), rest = ir_get(builder, remainder);
    IrValue next = ir_binary(builder, IR_OR, ir_binary(builder, IR_ADD, rest, rest),
                             ir_binary_integer(builder, IR_SHIFT_RIGHT, bits, ir_type_bits(type) - 1));
    IrValue fits = ir_binary(builder, IR_OR, ir_binary(builder, IR_ABOVE_EQUAL, next, divisor),
                             ir_binary_integer(builder, IR_LESS, rest, 0));
    ir_set(builder, remainder, ir_select(builder, fits, ir_binary(builder, IR_SUBTRACT, next, divisor), next));
    ir_set(builder, quotient,
           ir_binary(builder, IR_OR, ir_binary(builder, IR_ADD, bits, bits), ir_resize(builder, type, fits, false)));
    ir_set(builder, rounds, ir_binary_integer(builder, IR_ADD, ir_get(builder, rounds), 1));
    ir_branch(builder, ir_binary_integer(builder, IR_LESS, ir_get(builder, rounds), ir_type_bits(type)), top, done);
    ir_start_block(builder, done);
}

static void add_division(Program *program, IrOperation operation, IrType type)
{
    IrParameter parameters[] = { { .type = type }, { .type = type } };
    IrSignature signature = { parameters, 2, .result = type };
    String name = string_format(program->arena, "pxx_%s_%s", ir_operations[operation].text, ir_type_name(type));
    IrBuilder *builder = program_function(program, name_of_bytes(name), &signature);
    bool is_signed = operation == IR_DIVIDE || operation == IR_REMAINDER;
    IrValue magnitudes[2], signs[2];
    for (int i = 0; i < 2; i++) {
        signs[i] =
            is_signed ? ir_binary_integer(builder, IR_LESS, ir_parameter(builder, i), 0) : ir_zero(builder, IR_I8);
        magnitudes[i] = negate_if(builder, signs[i], ir_parameter(builder, i));
    }
    IrVariable quotient = ir_new_variable(builder, type), remainder = ir_new_variable(builder, type);
    ir_set(builder, quotient, magnitudes[0]);
    divide(builder, type, quotient, remainder, magnitudes[1]);
    if (operation == IR_DIVIDE || operation == IR_DIVIDE_UNSIGNED)
        ir_return(builder,
                  negate_if(builder, ir_binary(builder, IR_XOR, signs[0], signs[1]), ir_get(builder, quotient)));
    else
        ir_return(builder, negate_if(builder, signs[0], ir_get(builder, remainder)));
    program_add(program, builder);
}

/* `pxx_copy(to, from, size)`, or `pxx_clear(to, size)`. The size is not zero. */
static void add_block_operation(Program *program, bool copies)
{
    IrType word = ir_integer_type(program->options.target->machine.word_bytes);
    IrParameter parameters[] = { { .type = word }, { .type = word }, { .type = word } };
    IrSignature signature = { parameters, 2 + copies, .result = IR_VOID };
    IrBuilder *builder =
        program_function(program, name_of_bytes(string_from(copies ? "pxx_copy" : "pxx_clear")), &signature);
    IrVariable done = ir_new_variable(builder, word);
    IrBlockId top = ir_new_block(builder), end = ir_new_block(builder);
    ir_start_block(builder, top);
    IrValue offset = ir_get(builder, done), next = ir_binary_integer(builder, IR_ADD, offset, 1);
    IrAddress from = { .base = ir_binary(builder, IR_ADD, ir_parameter(builder, 1), offset) };
    IrAddress to = { .base = ir_binary(builder, IR_ADD, ir_parameter(builder, 0), offset) };
    ir_store(builder, to, copies ? ir_load(builder, IR_I8, from) : ir_zero(builder, IR_I8));
    ir_set(builder, done, next);
    ir_branch(builder, ir_binary(builder, IR_BELOW, next, ir_parameter(builder, 1 + copies)), top, end);
    ir_start_block(builder, end);
    ir_return(builder, 0);
    program_add(program, builder);
}

void program_add_helpers(Program *program)
{
    static const IrSignature never_returns = { .no_return = true };
    for (IrOperation operation = IR_DIVIDE; operation <= IR_REMAINDER_UNSIGNED; operation++) {
        add_division(program, operation, IR_I32);
        add_division(program, operation, IR_I64);
    }
    add_block_operation(program, true);
    add_block_operation(program, false);
    program_add(program,
                program_function(program, name_of_bytes(STRING("pxx_raise_division_by_zero")), &never_returns));
}
