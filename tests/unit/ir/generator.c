#include "tests/unit/ir/generator.h"

#include "core/ir/edit.h"
#include "tests/unit/ir/interpreter.h"

enum { VARIABLES = 8, SLOTS = 3, REGION_SIZE = 32, BY_VALUE_SIZE = 16, LABELS = 2, MOST_CASES = 12 };

typedef struct {
    IrBuilder *builder;
    uint64_t random;
    uint32_t number;
    bool fold;
    IrVariable variables[VARIABLES], fuel;
    IrValue slots[SLOTS];
    IrValue kept; /* a value that was computed before the current statement */
    IrBlockId loop_exit, labels[LABELS];
    const IrSignature *signature;
} Generator;

static void statements(Generator *generator, int depth);

static uint64_t below(Generator *generator, uint64_t limit)
{
    generator->random = name_combine(generator->random, 1);
    return generator->random % limit;
}

static IrType any_type(Generator *generator)
{
    static const IrType types[] = { IR_I8, IR_I16, IR_I32, IR_I32, IR_I64, IR_I64 };
    return types[below(generator, COUNT_OF(types))];
}

static IrValue operate(Generator *generator, IrOperation operation, IrType type, IrValue a, IrValue b)
{
    IrInstruction instruction = { .operation = operation, .type = type, .a = a, .b = b };
    return generator->fold ? ir_emit(generator->builder, instruction) : ir_insert(generator->builder, instruction);
}

static IrValue resize(Generator *generator, IrType type, IrValue value)
{
    IrType from = ir_type_of(generator->builder->function, value);
    IrOperation extension = below(generator, 2) ? IR_SIGN_EXTEND : IR_ZERO_EXTEND;
    return from == type ? value : operate(generator, type < from ? IR_TRUNCATE : extension, type, value, 0);
}

static IrValue constant(Generator *generator, IrType type)
{
    uint64_t power = (uint64_t)1 << below(generator, ir_type_bits(type));
    uint64_t edge = (uint64_t)1 << (ir_type_bits(any_type(generator)) - 1);
    uint64_t small = below(generator, 12), any = generator->random;
    uint64_t choices[] = { 0,      1,    small,    small,        -small, power, power - 1,
                           -power, edge, edge - 1, edge * 2 - 1, -edge,  any };
    return ir_integer(generator->builder, type, (int64_t)choices[below(generator, COUNT_OF(choices))]);
}

/* The address of REGION_SIZE bytes. */
static IrValue region(Generator *generator)
{
    uint64_t choice = below(generator, SLOTS + 3);
    if (choice < SLOTS)
        return generator->slots[choice];
    return choice == SLOTS ? ir_parameter(generator->builder, 2) : ir_symbol(generator->builder, choice - SLOTS);
}

static IrValue expression(Generator *generator, IrType type, int depth);

/* Most accesses agree on a layout, so that slots can be promoted. */
static IrAddress place(Generator *generator, IrType type, int depth)
{
    static const int64_t usual_offsets[] = { [IR_I8] = 30, [IR_I16] = 24, [IR_I32] = 16, [IR_I64] = 0 };
    IrBuilder *builder = generator->builder;
    IrType word = builder->function->word;
    IrAddress address = { .base = region(generator) };
    address.offset = usual_offsets[type] + (int64_t)below(generator, 2) * ir_type_size(type);
    uint64_t choice = below(generator, 40);
    if (choice > 34) {
        address.offset = (int64_t)below(generator, 8 / ir_type_size(type)) * ir_type_size(type);
    } else if (choice == 0) {
        address.offset = (int64_t)below(generator, REGION_SIZE - 8);
        address.alignment = 1;
    } else if (choice < 4) {
        IrValue index = operate(generator, IR_AND, word, expression(generator, word, depth - 1), ir_word(builder, 1));
        index = operate(generator, IR_MULTIPLY, word, operate(generator, IR_ADD, word, index, ir_word(builder, 3)),
                        ir_word(builder, 8));
        address = (IrAddress){ .base = operate(generator, IR_ADD, word, address.base, index), .offset = -16 };
    } else if (choice == 4) {
        IrValue is_valid = expression(generator, IR_I32, depth - 1);
        address.base = ir_select(builder, is_valid, address.base, ir_word(builder, 0));
    }
    return address;
}

static IrValue test(Generator *generator, int depth)
{
    IrType type = any_type(generator);
    IrOperation operation = IR_EQUAL + below(generator, below(generator, 4) ? 10 : IR_FLOAT_ADD - IR_EQUAL);
    IrValue a = expression(generator, type, depth - 1);
    IrValue b = below(generator, 2) ? constant(generator, type) : expression(generator, type, depth - 1);
    return operate(generator, operation, IR_I8, a, b);
}

static IrValue arithmetic(Generator *generator, IrType type, int depth)
{
    IrOperation operation = IR_ADD + below(generator, IR_EQUAL - IR_ADD);
    IrValue a = expression(generator, type, depth - 1);
    if (operation == IR_LOWEST_BIT || operation == IR_HIGHEST_BIT)
        a = operate(generator, IR_OR, type, a, ir_integer(generator->builder, type, 64));
    if (ir_operations[operation].operand_count == 1)
        return operate(generator, operation, type, a, 0);
    IrType b_type = ir_operations[operation].shape == IR_SHAPE_SHIFT ? any_type(generator) : type;
    IrValue b = below(generator, 2) ? constant(generator, b_type) : expression(generator, b_type, depth - 1);
    if (ir_operation_has(operation, IR_TRAPS) && below(generator, 8))
        b = operate(generator, IR_OR, type, b, ir_integer(generator->builder, type, 1 << below(generator, 4)));
    return operate(generator, operation, type, a, b);
}

/* As a front end makes a value of `a and b`. */
static IrValue short_circuit(Generator *generator, int depth)
{
    IrBuilder *builder = generator->builder;
    IrVariable result = ir_new_variable(builder, IR_I8);
    IrBlockId second = ir_new_block(builder), done = ir_new_block(builder);
    ir_set(builder, result, ir_integer(builder, IR_I8, (int64_t)below(generator, 2)));
    ir_branch(builder, test(generator, depth), second, done);
    ir_start_block(builder, second);
    ir_set(builder, result, test(generator, depth));
    ir_start_block(builder, done);
    return ir_get(builder, result);
}

static IrValue call_later_function(Generator *generator, int depth)
{
    IrBuilder *builder = generator->builder;
    if (generator->number + 1 == GENERATED_FUNCTIONS)
        return constant(generator, IR_I64);
    Name callee =
        SYMBOL_FIRST_FUNCTION + GENERATED_FUNCTIONS - 1 - below(generator, GENERATED_FUNCTIONS - 1 - generator->number);
    IrValue arguments[4];
    arguments[0] = expression(generator, IR_I64, depth - 1);
    arguments[1] = expression(generator, IR_I32, depth - 1);
    arguments[2] = region(generator);
    arguments[3] = region(generator);
    return ir_call(builder, generator->signature, ir_symbol(builder, callee), arguments,
                   below(generator, 3) ? IR_ALWAYS_INLINE : 0);
}

static IrValue expression(Generator *generator, IrType type, int depth)
{
    IrBuilder *builder = generator->builder;
    uint64_t choice = below(generator, depth > 0 ? 40 : 10);
    if (choice < 8)
        return resize(generator, type, ir_get(builder, generator->variables[choice]));
    if (choice < 9)
        return constant(generator, type);
    if (choice < 10)
        return resize(generator, type, generator->kept);
    if (choice < 15)
        return ir_load(builder, type, place(generator, type, depth));
    if (choice < 17)
        return resize(generator, type, test(generator, depth));
    if (choice < 23)
        return resize(generator, type, expression(generator, any_type(generator), depth));
    if (choice < 24)
        return resize(generator, type, short_circuit(generator, depth));
    if (choice < 25)
        return resize(generator, type, call_later_function(generator, depth));
    return arithmetic(generator, type, depth);
}

static IrValue condition(Generator *generator)
{
    uint64_t choice = below(generator, 6);
    return choice == 0   ? short_circuit(generator, 1)
           : choice == 1 ? expression(generator, any_type(generator), 2)
                         : test(generator, 1);
}

static void call_outside(Generator *generator, Name callee, IrValue argument)
{
    static const IrParameter parameters[] = { { .type = IR_I32 }, { .type = IR_I64 } };
    static const IrSignature signatures[] = { { .parameters = parameters, .parameter_count = 1 },
                                              { .parameters = parameters + 1, .parameter_count = 1 },
                                              { .no_return = true } };
    IrBuilder *builder = generator->builder;
    const IrSignature *signature = &signatures[!argument ? 2 : ir_type_of(builder->function, argument) == IR_I64];
    ir_call(builder, signature, ir_symbol(builder, callee), &argument, 0);
}

/* Goes to `target` only while there is fuel, so that every program ends. */
static void go_while_fuelled(Generator *generator, IrBlockId target, IrBlockId otherwise)
{
    IrBuilder *builder = generator->builder;
    IrValue fuel = ir_binary_integer(builder, IR_SUBTRACT, ir_get(builder, generator->fuel), 1);
    ir_set(builder, generator->fuel, fuel);
    ir_branch(builder, ir_binary_integer(builder, IR_GREATER, fuel, 0), target, otherwise);
}

static void if_statement(Generator *generator, int depth)
{
    IrBuilder *builder = generator->builder;
    IrBlockId yes = below(generator, 8) ? ir_new_block(builder) : ir_new_cold_block(builder);
    IrBlockId no = ir_new_block(builder), done = ir_new_block(builder);
    ir_branch(builder, condition(generator), yes, no);
    ir_start_block(builder, yes);
    uint64_t choice = below(generator, 16);
    statements(generator, depth - 1);
    if (choice == 0)
        call_outside(generator, SYMBOL_RAISE, 0);
    else if (choice == 1)
        ir_return(builder, expression(generator, IR_I64, 1));
    else if (choice == 2 && generator->labels[0])
        go_while_fuelled(generator, generator->labels[below(generator, LABELS)], done);
    else
        ir_jump(builder, choice < 6 && generator->loop_exit ? generator->loop_exit : done);
    ir_start_block(builder, no);
    if (below(generator, 2))
        statements(generator, depth - 1);
    ir_start_block(builder, done);
}

static void loop_statement(Generator *generator, int depth)
{
    IrBuilder *builder = generator->builder;
    IrBlockId top = ir_new_block(builder), body = ir_new_block(builder), outer_exit = generator->loop_exit;
    IrBlockId done = generator->loop_exit = ir_new_block(builder);
    bool tests_first = below(generator, 2);
    ir_start_block(builder, top);
    if (tests_first)
        go_while_fuelled(generator, body, done);
    ir_start_block(builder, body);
    statements(generator, depth - 1);
    if (tests_first)
        ir_jump(builder, top);
    else
        go_while_fuelled(generator, top, done);
    ir_start_block(builder, done);
    generator->loop_exit = outer_exit;
}

static void counted_loop(Generator *generator, int depth)
{
    IrBuilder *builder = generator->builder;
    IrVariable counter = generator->variables[2];
    IrBlockId body = ir_new_block(builder), done = ir_new_block(builder);
    int64_t step = below(generator, 2) ? 1 : -1;
    /* The last value may be the type's extreme, but is never beyond it. */
    IrValue edge =
        ir_binary_integer(builder, step > 0 ? IR_OR : IR_AND, expression(generator, IR_I32, 0), step > 0 ? 7 : ~7);
    IrValue first = ir_binary_integer(builder, IR_SUBTRACT, edge, 2 * step), outer = generator->kept;
    IrValue last = ir_binary_integer(builder, IR_ADD, first, step * ((int64_t)below(generator, 4) - 1));
    IrVariable own = ir_new_variable(builder, IR_I32);
    ir_set(builder, own, first);
    ir_branch(builder, ir_binary(builder, step > 0 ? IR_LESS_EQUAL : IR_GREATER_EQUAL, first, last), body, done);
    ir_start_block(builder, body);
    IrValue index = generator->kept = ir_get(builder, own);
    ir_set(builder, counter,
           below(generator, 2) ? index : ir_binary(builder, IR_MULTIPLY, index, expression(generator, IR_I32, 0)));
    statements(generator, depth - 1);
    ir_set(builder, own, ir_binary_integer(builder, IR_ADD, index, step));
    ir_branch(builder, ir_binary(builder, step > 0 ? IR_LESS : IR_GREATER, index, last), body, done);
    ir_start_block(builder, done);
    generator->kept = outer;
}

static void switch_statement(Generator *generator, int depth)
{
    IrBuilder *builder = generator->builder;
    IrType type = any_type(generator);
    bool is_signed = below(generator, 2);
    IrBlockId arms[] = { ir_new_block(builder), ir_new_block(builder), ir_new_block(builder), ir_new_block(builder) };
    IrSwitchCase cases[MOST_CASES];
    uint32_t count = below(generator, MOST_CASES);
    uint64_t arm_count = 1 + below(generator, COUNT_OF(arms));
    int64_t next = is_signed ? -20 : 0;
    for (uint32_t i = 0; i < count; i++) {
        cases[i].low = next + (int64_t)below(generator, i == 5 ? 70 : 3);
        cases[i].high = cases[i].low + (int64_t)below(generator, 2);
        cases[i].target = arms[below(generator, arm_count)];
        next = cases[i].high + 1;
    }
    IrValue value = expression(generator, type, 1);
    value = operate(generator, is_signed ? IR_REMAINDER : IR_REMAINDER_UNSIGNED, type, value,
                    ir_integer(builder, type, 41));
    ir_switch(builder, value, is_signed, cases, count, arms[3]);
    for (size_t i = 0; i < COUNT_OF(arms) - 1; i++) {
        ir_start_block(builder, arms[i]);
        statements(generator, depth - 2);
        ir_jump(builder, arms[3]);
    }
    ir_start_block(builder, arms[3]);
}

static void try_statement(Generator *generator, int depth)
{
    IrBuilder *builder = generator->builder;
    IrBlockId landing = ir_new_landing(builder), done = ir_new_block(builder);
    IrValue outer_kept = generator->kept;
    generator->kept = expression(generator, IR_I64, 1);
    IrBlockId outer = ir_set_landing(builder, landing);
    statements(generator, depth - 1);
    ir_set_landing(builder, outer);
    ir_jump(builder, done);
    ir_start_block(builder, landing);
    statements(generator, depth - 2);
    if (!below(generator, 4))
        call_outside(generator, SYMBOL_RAISE, 0);
    ir_start_block(builder, done);
    call_outside(generator, SYMBOL_OBSERVE, generator->kept);
    generator->kept = outer_kept;
}

static void simple_statement(Generator *generator)
{
    IrBuilder *builder = generator->builder;
    uint64_t choice = below(generator, 20);
    IrType type = any_type(generator);
    if (choice < VARIABLES) {
        IrVariable variable = generator->variables[choice];
        ir_set(builder, variable,
               expression(generator, builder->function->variables.items[variable], (int)below(generator, 4)));
    } else if (choice < 14) {
        IrValue value = expression(generator, type, 2);
        ir_store(builder, place(generator, type, 1), value);
    } else if (choice < 17) {
        call_outside(generator, SYMBOL_OBSERVE, expression(generator, IR_I64, 3));
    } else if (choice == 17) {
        call_outside(generator, SYMBOL_SCRIBBLE, region(generator));
    } else {
        IrAddress to = { .base = region(generator), .offset = 16 * (int64_t)below(generator, 2), .alignment = 8 };
        IrAddress from = { .base = region(generator), .offset = 16 * (int64_t)below(generator, 2), .alignment = 8 };
        uint64_t size = below(generator, 4) ? 16 : 1 + below(generator, 16);
        if (choice == 18)
            ir_copy(builder, to, from, size);
        else
            ir_clear(builder, to, size);
    }
}

static void statements(Generator *generator, int depth)
{
    static void (*const compound[])(Generator *, int) = { if_statement, if_statement,     if_statement, loop_statement,
                                                          counted_loop, switch_statement, try_statement };
    for (uint64_t count = 1 + below(generator, 3); count--;) {
        uint64_t choice = below(generator, 2 * COUNT_OF(compound));
        if (depth > 0 && choice < COUNT_OF(compound))
            compound[choice](generator, depth);
        else
            simple_statement(generator);
    }
}

static const IrSignature *make_signature(Arena *arena, IrType word)
{
    static const IrAggregate by_value = { .size = BY_VALUE_SIZE, .alignment = 8 };
    IrParameter parameters[] = {
        { .type = IR_I64 }, { .type = IR_I32 }, { .type = word }, { .type = word, .aggregate = &by_value }
    };
    IrSignature signature = { arena_copy(arena, parameters, sizeof parameters), COUNT_OF(parameters),
                              .result = IR_I64 };
    return arena_copy(arena, &signature, sizeof signature);
}

static void write_prologue(Generator *generator)
{
    static const IrType types[VARIABLES] = { IR_I64, IR_I64, IR_I32, IR_I32, IR_I32, IR_I16, IR_I8, IR_I8 };
    IrBuilder *builder = generator->builder;
    generator->kept = ir_parameter(builder, 0);
    generator->fuel = ir_new_variable(builder, IR_I32);
    ir_set(builder, generator->fuel, ir_integer(builder, IR_I32, 8));
    for (int i = 0; i < VARIABLES; i++) {
        generator->variables[i] = ir_new_variable(builder, types[i]);
        if (below(generator, 4))
            ir_set(builder, generator->variables[i], resize(generator, types[i], ir_parameter(builder, i % 2)));
    }
    for (int i = 0; i < SLOTS; i++) {
        generator->slots[i] = ir_new_slot(builder, REGION_SIZE, 8);
        ir_clear(builder, (IrAddress){ .base = generator->slots[i], .alignment = 8 }, REGION_SIZE);
    }
    ir_copy(builder, (IrAddress){ .base = generator->slots[0] }, (IrAddress){ .base = ir_parameter(builder, 3) },
            BY_VALUE_SIZE);
}

IrBuilder *generate_function(Arena *arena, const Machine *machine, uint64_t seed, uint32_t number, bool fold)
{
    Generator generator = { .random = name_combine(seed, number),
                            .number = number,
                            .fold = fold,
                            .signature = make_signature(arena, ir_integer_type(machine->word_bytes)) };
    IrBuilder *builder = generator.builder =
        ir_builder_start(arena, machine, SYMBOL_FIRST_FUNCTION + number, generator.signature);
    write_prologue(&generator);
    bool has_labels = !below(&generator, 3);
    for (int i = 0; i < LABELS && has_labels; i++)
        generator.labels[i] = ir_new_block(builder);
    for (int i = 0; i <= LABELS; i++) {
        statements(&generator, number ? GENERATED_FUNCTIONS - 1 - (int)number : 3);
        if (i < LABELS && has_labels)
            ir_start_block(builder, generator.labels[i]);
    }
    for (int i = 0; i < VARIABLES && !number; i++)
        call_outside(&generator, SYMBOL_OBSERVE, resize(&generator, IR_I64, ir_get(builder, generator.variables[i])));
    ir_return(builder, expression(&generator, IR_I64, 2));
    return builder;
}
