/* requests TARGET FILE: asks a load/store CPU for each of its primitives. The bytes of each request go into a slot of
 * FILE, and a line of output gives their offset, their length and what was asked. Registers are named by our numbers.
 */
#include "core/backend/targets/risc/processor.h"

#include <inttypes.h>
#include <stdio.h>

enum { SLOT_BYTES = 64 };

typedef struct {
    Arena arena;
    const Target *target;
    const RiscProcessor *cpu;
    Code code;
    Buffer file;
    bool is_in_place; /* keeps to the first few registers, and to two operands, as short encodings do */
    uint32_t turn;    /* moves on through the registers, so that each comes up in each field */
} Requests;

static Register next_register(Requests *requests, IrType type)
{
    RegisterSet set = requests->target->registers->allocatable[ir_type_is_float(type) ? CLASS_FLOAT : CLASS_INTEGER];
    uint32_t count = requests->is_in_place ? 7 : (uint32_t)__builtin_popcountll(set);
    for (uint32_t skipped = requests->turn++ % count; skipped; skipped--)
        set &= set - 1;
    return (Register)__builtin_ctzll(set);
}

static void finish(Requests *requests, const char *format, ...) PRINTF_LIKE(2);

static void finish(Requests *requests, const char *format, ...)
{
    AtomList atoms = { 0 };
    uint32_t index = code_finish(&requests->code, &requests->arena, &atoms);
    Bytes bytes = atoms.items[index].contents;
    va_list arguments;
    va_start(arguments, format);
    printf("%zu %zu %s\n", requests->file.length, bytes.length,
           string_format_list(&requests->arena, format, arguments).data);
    va_end(arguments);
    buffer_put_bytes(&requests->file, bytes);
    buffer_put_zeros(&requests->file, SLOT_BYTES - bytes.length);
    requests->code = code_start(&requests->arena, requests->target, 1);
}

static bool has_registers(const Requests *requests, IrType type)
{
    return ir_type_is_float(type) ? !requests->target->capabilities.soft_floats
                                  : ir_type_size(type) <= requests->target->machine.word_bytes;
}

static RiscOperand operand(Requests *requests, IrType type, int64_t immediate)
{
    return immediate == INT64_MIN ? risc_register(next_register(requests, type)) : risc_immediate(immediate);
}

static const char *operand_text(Requests *requests, RiscOperand right)
{
    if (right.reg == NO_REGISTER)
        return string_format(&requests->arena, "%" PRId64, right.immediate).data;
    return string_format(&requests->arena, right.shift ? "r%u<<%u" : "r%u", right.reg, right.shift).data;
}

static void compute(Requests *requests, IrOperation operation, IrType type, RiscOperand right)
{
    uint8_t size = (uint8_t)ir_type_size(type);
    if (right.reg == NO_REGISTER && ir_operations[operation].operand_count > 1 &&
        ir_operations[operation].shape != IR_SHAPE_SHIFT &&
        !requests->cpu->takes_immediate(operation, size, right.immediate))
        return;
    Register to = next_register(requests, type), left = requests->is_in_place ? to : next_register(requests, type);
    requests->cpu->compute(&requests->code, operation, size, to, left, right);
    finish(requests, "%s %s r%u r%u %s", ir_operations[operation].text, ir_type_name(type), to, left,
           ir_operations[operation].operand_count > 1 ? operand_text(requests, right) : "-");
}

static void request_arithmetic(Requests *requests, IrType type)
{
    bool is_float = ir_type_is_float(type);
    for (IrOperation operation = is_float ? IR_FLOAT_ADD : IR_ADD;
         operation <= (is_float ? IR_SQUARE_ROOT : IR_ROTATE_RIGHT); operation++) {
        if (operation == IR_ROTATE_LEFT || requests->target->capabilities.missing[operation] & IR_TYPE_BIT(type) ||
            (type == IR_I32 && requests->target->machine.word_bytes == 8 &&
             (operation == IR_MULTIPLY_HIGH || operation == IR_MULTIPLY_HIGH_UNSIGNED)))
            continue;
        bool is_unary = ir_operations[operation].operand_count == 1;
        compute(requests, operation, type, operand(requests, type, is_unary ? 0 : INT64_MIN));
        if (!is_unary && !is_float)
            compute(requests, operation, type,
                    risc_immediate(ir_operations[operation].shape == IR_SHAPE_SHIFT ? 19 : 60));
    }
    if (is_float)
        return;
    compute(requests, IR_ADD, type, risc_immediate(-7));
    compute(requests, IR_ADD, type, risc_immediate(0x3000));
    if (requests->cpu->has_shifted_operands)
        compute(requests, IR_SUBTRACT, type, (RiscOperand){ .reg = next_register(requests, type), .shift = 5 });
}

static void branch(Requests *requests, IrOperation comparison, IrType type, int64_t immediate)
{
    uint8_t size = (uint8_t)ir_type_size(type);
    RiscCondition condition = { comparison, false, size, next_register(requests, type),
                                operand(requests, type, immediate) };
    if (immediate != INT64_MIN && !requests->cpu->takes_immediate(comparison, size, immediate))
        return;
    Label start = code_new_label(&requests->code);
    code_bind_label(&requests->code, start);
    requests->cpu->branch(&requests->code, condition, start);
    finish(requests, "repeat while %s %s r%u %s", ir_operations[comparison].text, ir_type_name(type), condition.left,
           operand_text(requests, condition.right));
}

static void request_conditions(Requests *requests, IrType type)
{
    bool is_float = ir_type_is_float(type);
    IrOperation first = is_float ? IR_FLOAT_EQUAL : IR_EQUAL, last = is_float ? IR_FLOAT_LESS_EQUAL : IR_BELOW_EQUAL;
    for (IrOperation comparison = first; comparison <= last; comparison++) {
        branch(requests, comparison, type, INT64_MIN);
        if (!is_float && comparison <= IR_GREATER_EQUAL)
            branch(requests, comparison, type, comparison % 2 ? 0 : 12);
    }
    RiscCondition less = { first + 2, false, (uint8_t)ir_type_size(type), next_register(requests, type),
                           operand(requests, type, INT64_MIN) };
    Register to = next_register(requests, IR_I32);
    requests->cpu->set(&requests->code, to, less);
    finish(requests, "set r%u if %s %s r%u r%u", to, ir_operations[less.comparison].text, ir_type_name(type), less.left,
           less.right.reg);
}

static void request_memory(Requests *requests, IrType type)
{
    static const int64_t offsets[] = { 24, -16, 40000 };
    for (size_t i = 0; i <= COUNT_OF(offsets); i++) {
        RiscAddress address = risc_memory(next_register(requests, IR_I32), i < COUNT_OF(offsets) ? offsets[i] : 0);
        if (!address.offset && !(requests->cpu->takes_index && requests->cpu->takes_index(type, 0)))
            return;
        address.index = address.offset ? NO_REGISTER : next_register(requests, IR_I32);
        Register reg = next_register(requests, type);
        bool is_signed = i == 1 && type < IR_I32;
        requests->cpu->load(&requests->code, type, is_signed, reg, address);
        requests->cpu->store(&requests->code, type, reg, address);
        finish(requests, "load and store %s%s r%u at r%u + %s", is_signed ? "signed " : "", ir_type_name(type), reg,
               address.base, operand_text(requests, (RiscOperand){ address.index, 0, address.offset }));
    }
}

static void convert(Requests *requests, IrOperation operation, IrType to_type, IrType from_type)
{
    if (!has_registers(requests, to_type) || !has_registers(requests, from_type))
        return;
    Register to = next_register(requests, to_type), from = next_register(requests, from_type);
    Register spare = has_registers(requests, IR_F64) ? next_register(requests, IR_F64) : NO_REGISTER;
    requests->cpu->convert(&requests->code, operation, to_type, from_type, to, from, spare);
    finish(requests, "%s %s r%u from %s r%u", ir_operations[operation].text, ir_type_name(to_type), to,
           ir_type_name(from_type), from);
}

static void request_conversions(Requests *requests)
{
    for (IrType type = IR_I8; type <= IR_I32; type++)
        for (IrOperation operation = IR_SIGN_EXTEND; operation <= IR_ZERO_EXTEND; operation++)
            convert(requests, operation, type + 1 + (type == IR_I8), type);
    for (IrType real = IR_F32; real <= IR_F64; real++) {
        IrType integer = ir_integer_type(ir_type_size(real));
        convert(requests, IR_FLOAT_RESIZE, real, real == IR_F32 ? IR_F64 : IR_F32);
        convert(requests, IR_REINTERPRET, real, integer);
        convert(requests, IR_REINTERPRET, integer, real);
        convert(requests, IR_SIGNED_TO_FLOAT, real, IR_I32);
        convert(requests, IR_UNSIGNED_TO_FLOAT, real, IR_I64);
        convert(requests, IR_FLOAT_TRUNCATE, IR_I32, real);
        convert(requests, IR_FLOAT_ROUND, IR_I32, real);
    }
}

static void request_others(Requests *requests)
{
    static const int64_t numbers[] = { 0, 21, -2, 1500, -70000, 0x12345678 };
    const RiscProcessor *cpu = requests->cpu;
    Register registers[5];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        Register to = next_register(requests, IR_I32);
        cpu->constant(&requests->code, to, &(MirConstant){ .size = 4, .number = numbers[i] });
        finish(requests, "constant r%u %" PRId64, to, numbers[i]);
    }
    for (size_t i = 0; i < COUNT_OF(registers); i++)
        registers[i] = next_register(requests, IR_I32);
    for (IrOperation operation = IR_ATOMIC_EXCHANGE; operation <= IR_ATOMIC_COMPARE_EXCHANGE; operation++) {
        cpu->special(&requests->code, operation, IR_I32, registers);
        finish(requests, "%s r%u, with r%u, at r%u, of r%u r%u", ir_operations[operation].text, registers[0],
               registers[1], registers[2], registers[3], registers[4]);
    }
    cpu->move(&requests->code, registers[0], registers[1]);
    cpu->call(&requests->code, 0, registers[2]);
    cpu->jump(&requests->code, registers[3]);
    finish(requests, "move r%u r%u, call r%u, jump r%u", registers[0], registers[1], registers[2], registers[3]);
    cpu->special(&requests->code, IR_THREAD_POINTER, IR_VOID, registers);
    cpu->special(&requests->code, IR_FENCE, IR_VOID, registers);
    cpu->special(&requests->code, IR_SYSTEM_CALL, IR_VOID, registers);
    cpu->trap(&requests->code);
    finish(requests, "thread_pointer r%u, fence, system_call, trap", registers[0]);
}

int main(int count, char **arguments)
{
    Requests requests = { .target = count == 3 ? target_find(string_from(arguments[1])) : NULL };
    if (!requests.target)
        return 2;
    requests.cpu = risc_processor(requests.target);
    requests.file.arena = &requests.arena;
    requests.code = code_start(&requests.arena, requests.target, 1);
    for (IrType type = IR_I8; type <= IR_F64; type++) {
        if (!has_registers(&requests, type))
            continue;
        request_memory(&requests, type);
        if (type >= IR_I32) {
            request_arithmetic(&requests, type);
            request_conditions(&requests, type);
        }
    }
    request_conversions(&requests);
    request_others(&requests);
    requests.is_in_place = true;
    if (requests.target->encoder->code_alignment < 4) { /* it has short encodings */
        request_memory(&requests, IR_I32);
        request_arithmetic(&requests, IR_I32);
    }
    FILE *file = fopen(arguments[2], "wb");
    bool is_written = file && fwrite(requests.file.data, requests.file.length, 1, file) && fclose(file) == 0;
    arena_release(&requests.arena);
    return !is_written;
}
