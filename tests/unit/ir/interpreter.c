#include "tests/unit/ir/interpreter.h"

#include "core/ir/fold/fold.h"
#include "core/ir/legalize/legalize.h"

#include <stdlib.h>

enum { STACK_START = INTERPRETER_GLOBALS + 2 * INTERPRETER_GLOBAL_SIZE, MOST_ARGUMENTS = 16 };

typedef struct {
    IrFunction *const *functions;
    uint8_t memory[INTERPRETER_MEMORY];
    uint64_t stack, trace, high_result;
    bool raised, ever_raised;
} Computer;

/* Integers are kept sign-extended, and floats as their bits. */
typedef struct {
    Computer *computer;
    const IrFunction *function;
    const uint64_t *arguments;
    uint64_t *values, *incoming, *variables, *slots;
} Frame;

static uint64_t call_function(Computer *computer, const IrFunction *function, const uint64_t *arguments);

static uint64_t value_of(const Frame *frame, IrValue value)
{
    const IrInstruction *made = ir_at(frame->function, value);
    if (made->operation == IR_SLOT)
        return frame->slots[made->index];
    if (made->operation == IR_SYMBOL && made->symbol <= SYMBOL_SECOND_GLOBAL)
        return INTERPRETER_GLOBALS + (made->symbol - SYMBOL_FIRST_GLOBAL) * INTERPRETER_GLOBAL_SIZE;
    return made->block ? frame->values[value] : made->bits;
}

static uint8_t *locate(const Frame *frame, uint64_t address, uint64_t size)
{
    address = ir_zero_extend(frame->function->word, (int64_t)address);
    frame->computer->raised |= address < INTERPRETER_GLOBALS;
    ASSERT(address + size <= INTERPRETER_MEMORY);
    return frame->computer->memory + address;
}

static uint64_t normalise(IrType type, uint64_t bits)
{
    if (type == IR_F32)
        return (uint32_t)bits;
    return ir_type_is_integer(type) ? (uint64_t)ir_sign_extend(type, (int64_t)bits) : bits;
}

static uint64_t access_memory(const Frame *frame, const IrInstruction *access, uint64_t a, uint64_t b)
{
    bool is_scalar = access->operation == IR_LOAD || access->operation == IR_STORE;
    IrType type = access->operation == IR_STORE ? ir_type_of(frame->function, access->b) : access->type;
    uint64_t size = is_scalar ? ir_type_size(type) : access->size, loaded = 0;
    uint8_t *place = locate(frame, a + (is_scalar ? access->bits : 0), size);
    ASSERT(!is_scalar || !frame->function->machine->requires_alignment || (a + access->bits) % access->alignment == 0);
    const void *source = access->operation == IR_COPY ? (const void *)locate(frame, b, size) : &b;
    if (frame->computer->raised)
        return 0;
    if (access->operation == IR_LOAD)
        memcpy(&loaded, place, size);
    else if (access->operation == IR_CLEAR)
        memset(place, 0, size);
    else
        memmove(place, source, size);
    return loaded;
}

static uint64_t compute_integer(const Frame *frame, IrOperation operation, IrType type, uint64_t a, uint64_t b)
{
    int64_t result;
    if (ir_evaluate_integers(operation, type, (int64_t)a, (int64_t)b, &result))
        return (uint64_t)result;
    frame->computer->raised |= !b;
    frame->computer->ever_raised = true;
    return operation == IR_DIVIDE ? a : 0; /* the least integer divided by -1 wraps */
}

static uint64_t join(uint64_t low, uint64_t high)
{
    return high << 32 | (uint32_t)low;
}

/* What the run-time library would do. */
static uint64_t run_helper(const Frame *frame, Name helper, const uint64_t *arguments)
{
    for (IrOperation operation = IR_DIVIDE; operation <= IR_REMAINDER_UNSIGNED; operation++)
        for (IrType type = IR_I32; type <= IR_I64; type++)
            if (helper == ir_helper_name(operation, type, IR_VOID))
                return compute_integer(frame, operation, type, arguments[0], arguments[1]);
    if (helper == name_of_bytes(STRING("pxx_copy")))
        return access_memory(frame, &(IrInstruction){ .operation = IR_COPY, .size = arguments[2] }, arguments[0],
                             arguments[1]);
    if (helper == name_of_bytes(STRING("pxx_clear")))
        return access_memory(frame, &(IrInstruction){ .operation = IR_CLEAR, .size = arguments[1] }, arguments[0], 0);
    ASSERT(helper == name_of_bytes(STRING("pxx_raise_division_by_zero")));
    frame->computer->raised = true;
    return 0;
}

static uint64_t run_call(const Frame *frame, const IrInstruction *call)
{
    Computer *computer = frame->computer;
    IrSpan operands = ir_operands(frame->function, call);
    uint64_t callee = value_of(frame, operands.items[0]), arguments[MOST_ARGUMENTS] = { 0 };
    uint32_t count = 0;
    for (uint32_t i = 1; i < operands.count; i++) {
        uint64_t argument = value_of(frame, operands.items[i]);
        if (call->signature->parameters[i - 1].role == IR_ROLE_HIGH_HALF)
            arguments[count - 1] = join(arguments[count - 1], argument);
        else
            arguments[count++] = argument;
    }
    if (callee > UINT8_MAX)
        return run_helper(frame, callee, arguments);
    if (callee >= SYMBOL_FIRST_FUNCTION)
        return call_function(computer, computer->functions[callee - SYMBOL_FIRST_FUNCTION], arguments);
    for (uint32_t i = 0; callee == SYMBOL_OBSERVE && i < count; i++)
        computer->trace = name_combine(computer->trace, arguments[i]);
    if (callee == SYMBOL_SCRIBBLE)
        ++*locate(frame, arguments[0], 1);
    computer->raised |= callee == SYMBOL_RAISE;
    return 0;
}

static uint64_t execute(const Frame *frame, const IrInstruction *instruction)
{
    uint32_t count = ir_operations[instruction->operation].operand_count;
    uint64_t a = count > 0 ? value_of(frame, instruction->a) : 0, b = count > 1 ? value_of(frame, instruction->b) : 0;
    IrType from = count ? ir_type_of(frame->function, instruction->a) : IR_VOID;
    switch (instruction->operation) {
    case IR_GET:
        return frame->variables[instruction->index];
    case IR_SET:
        return frame->variables[instruction->index] = a;
    case IR_PARAMETER:
        return frame->arguments[instruction->index];
    case IR_SELECT:
        return a ? b : value_of(frame, instruction->operands[2]);
    case IR_SIGN_EXTEND:
    case IR_TRUNCATE:
    case IR_REINTERPRET:
        return a;
    case IR_ZERO_EXTEND:
        return ir_zero_extend(from, (int64_t)a);
    case IR_CALL:
        a = run_call(frame, instruction);
        frame->computer->high_result = a >> 32;
        return a;
    case IR_HIGH_RESULT:
        return frame->computer->high_result;
    default:
        if (ir_operations[instruction->operation].shape == IR_SHAPE_MEMORY)
            return access_memory(frame, instruction, a, b);
        ASSERT(ir_type_is_integer(from));
        return compute_integer(frame, instruction->operation, from, a, b);
    }
}

static uint32_t choose_successor(const Frame *frame, const IrInstruction *terminator)
{
    ASSERT(terminator->operation != IR_UNREACHABLE);
    if (terminator->operation == IR_JUMP)
        return 0;
    uint64_t value = value_of(frame, terminator->a);
    if (terminator->operation == IR_BRANCH)
        return !value;
    if (terminator->operation == IR_JUMP_TABLE) {
        ASSERT(value < terminator->table->count);
        return terminator->table->entries[value];
    }
    const IrCases *cases = terminator->cases;
    uint64_t natural = ir_zero_extend(ir_type_of(frame->function, terminator->a), (int64_t)value);
    for (const IrCase *item = cases->items; item < cases->items + cases->count; item++)
        if (cases->is_signed ? item->low <= (int64_t)value && (int64_t)value <= item->high
                             : (uint64_t)item->low <= natural && natural <= (uint64_t)item->high)
            return item->successor;
    return 0;
}

/* Sets the phis of `to` all at once, and returns the instruction after them. */
static IrValue follow_edge(const Frame *frame, IrBlockId from, IrBlockId to)
{
    const IrFunction *function = frame->function;
    IrValue first = ir_block(function, to)->first, value = first;
    for (; ir_at(function, value)->operation == IR_PHI; value++) {
        uint32_t index = 0;
        while (ir_predecessors(function, to).items[index] != from)
            index++;
        frame->incoming[value] = value_of(frame, ir_operands(function, ir_at(function, value)).items[index]);
    }
    memcpy(frame->values + first, frame->incoming + first, (value - first) * sizeof(uint64_t));
    return value;
}

static uint64_t returned_value(const Frame *frame, IrSpan operands)
{
    uint64_t low = operands.count ? value_of(frame, operands.items[0]) : 0;
    return operands.count == 2 ? join(low, value_of(frame, operands.items[1])) : low;
}

static uint64_t run_frame(const Frame *frame)
{
    const IrFunction *function = frame->function;
    for (IrValue value = ir_block(function, IR_ENTRY)->first;;) {
        const IrInstruction *instruction = ir_at(function, value);
        IrBlockId block = instruction->block, landing = ir_block(function, block)->landing;
        if (instruction->operation == IR_RETURN)
            return returned_value(frame, ir_operands(function, instruction));
        if (ir_operation_has(instruction->operation, IR_ENDS_BLOCK)) {
            value =
                follow_edge(frame, block, ir_successors(function, block).items[choose_successor(frame, instruction)]);
            continue;
        }
        frame->values[value] = normalise(instruction->type, execute(frame, instruction));
        frame->computer->ever_raised |= frame->computer->raised;
        if (frame->computer->raised && !landing)
            return 0;
        value = frame->computer->raised ? ir_block(function, landing)->first : instruction->next;
        frame->computer->raised = false;
    }
}

static uint64_t push(Computer *computer, uint64_t size)
{
    uint64_t address = computer->stack;
    computer->stack += align_up(size, 16);
    ASSERT(computer->stack <= INTERPRETER_MEMORY);
    return address;
}

static uint64_t call_function(Computer *computer, const IrFunction *function, const uint64_t *arguments)
{
    size_t count = function->instructions.count;
    uint64_t *words = calloc(2 * count + function->variables.count + function->slots.count, sizeof(uint64_t));
    uint64_t own[MOST_ARGUMENTS] = { 0 }, stack = computer->stack;
    Frame frame = {
        computer, function, own, words, words + count, words + 2 * count, words + 2 * count + function->variables.count
    };
    for (uint32_t i = 0; i < function->signature->parameter_count; i++) {
        const IrAggregate *aggregate = function->signature->parameters[i].aggregate;
        bool is_high = function->signature->parameters[i].role == IR_ROLE_HIGH_HALF;
        uint64_t argument = is_high ? arguments[-1] >> 32 : *arguments++;
        own[i] = aggregate ? push(computer, aggregate->size) : argument;
        if (aggregate)
            memcpy(computer->memory + own[i], computer->memory + argument, aggregate->size);
    }
    for (uint32_t i = 0; i < function->slots.count; i++)
        frame.slots[i] = push(computer, function->slots.items[i].size);
    uint64_t result = run_frame(&frame);
    computer->stack = stack;
    free(words);
    return result;
}

Outcome interpret(IrFunction *const *functions, const uint64_t *arguments)
{
    Computer computer = { .functions = functions, .stack = STACK_START };
    for (size_t i = INTERPRETER_GLOBALS; i < STACK_START; i++)
        computer.memory[i] = interpreter_initial_byte(i);
    uint64_t result = call_function(&computer, functions[0], arguments);
    Bytes globals = { (const char *)computer.memory + INTERPRETER_GLOBALS, STACK_START - INTERPRETER_GLOBALS };
    return (Outcome){ computer.raised, result, name_combine(computer.trace, name_of_bytes(globals)),
                      computer.ever_raised };
}
