#include "core/backend/targets/x86/instruction.h"

enum { LONGEST_INSTRUCTION = 24, REX = 0x40, REX_W = 8, REX_R = 4, REX_X = 2, REX_B = 1 };

typedef struct {
    Code *code;
    const X86Instruction *instruction;
    uint8_t *next;
} Writer;

static void put(Writer *writer, unsigned byte)
{
    *writer->next++ = (uint8_t)byte;
}

static void put_number(Writer *writer, int64_t value, unsigned size)
{
    memcpy(writer->next, &value, sizeof value);
    writer->next += size;
}

static void relocate(Writer *writer, uint32_t kind, Name symbol, Label label, int64_t addend)
{
    writer->code->bytes.length = (size_t)((char *)writer->next - writer->code->bytes.data);
    code_relocate(writer->code, kind, symbol, label, addend);
}

static uint32_t absolute_kind(const Writer *writer, unsigned size)
{
    return size == writer->code->target->machine.word_bytes ? RELOCATION_ADDRESS : X86_RELOCATION_ABSOLUTE32;
}

static unsigned high_bit(Register reg)
{
    return reg != NO_REGISTER && reg & 8;
}

/* SPL, BPL, SIL and DIL exist only with a REX prefix. */
static bool needs_rex_as_byte(Register reg)
{
    return reg >= RSP && reg <= RDI;
}

static unsigned find_rex(const X86Instruction *instruction)
{
    uint32_t encoding = instruction->encoding;
    bool has_bytes = encoding & X86_BYTE_FORM && instruction->size == 1;
    unsigned rex = encoding & X86_WIDE || (encoding & X86_SIZED && instruction->size == 8) ? REX_W : 0;
    if (encoding & X86_NO_MODRM)
        return rex ? REX | rex : 0;
    if (!(encoding & X86_EXTENDED)) {
        rex |= high_bit(instruction->reg) * (encoding & X86_IN_OPCODE ? REX_B : REX_R);
        rex |= has_bytes && needs_rex_as_byte(instruction->reg) ? REX : 0;
    }
    if (!(encoding & X86_IN_OPCODE)) {
        const X86Operand *rm = &instruction->rm;
        rex |= high_bit(rm->base) * REX_B | high_bit(rm->index) * REX_X;
        rex |= (has_bytes || encoding & X86_BYTE_SOURCE) && !rm->is_memory && needs_rex_as_byte(rm->base) ? REX : 0;
    }
    return rex ? REX | rex : 0;
}

static uint32_t find_prefix(const X86Instruction *instruction)
{
    if (instruction->encoding & X86_SCALAR)
        return instruction->size == 4 ? X86_PREFIX_F3 : X86_PREFIX_F2;
    if (instruction->encoding & X86_PACKED && instruction->size == 8)
        return X86_PREFIX_66;
    return instruction->encoding & X86_PREFIX;
}

static void put_vex(Writer *writer, unsigned rex, uint32_t prefix)
{
    uint32_t encoding = writer->instruction->encoding;
    unsigned map = (encoding & X86_MAP) / X86_MAP_0F;
    unsigned last = (~writer->instruction->vex_register & 15) << 3 | (encoding & X86_VEX_256 ? 4 : 0);
    last |= prefix / X86_PREFIX_66;
    if (map == 1 && !(rex & (REX_W | REX_X | REX_B))) {
        put(writer, 0xc5);
        put(writer, (rex & REX_R ? 0 : 0x80) | last);
        return;
    }
    put(writer, 0xc4);
    put(writer, (~rex & 7) << 5 | map);
    put(writer, (rex & REX_W ? 0x80 : 0) | last);
}

static void put_prefixes(Writer *writer)
{
    static const uint8_t prefix_bytes[] = { 0, 0x66, 0xf3, 0xf2 };
    const X86Instruction *instruction = writer->instruction;
    uint32_t encoding = instruction->encoding, prefix = find_prefix(instruction), map = encoding & X86_MAP;
    unsigned rex = find_rex(instruction);
    if (instruction->rm.segment)
        put(writer, instruction->rm.segment);
    if (instruction->rm.is_narrow)
        put(writer, 0x67);
    if (encoding & X86_VEX) {
        put_vex(writer, rex, prefix);
        return;
    }
    if (encoding & (X86_SIZED | X86_STACK_SIZED) && instruction->size == 2)
        put(writer, 0x66);
    if (encoding & X86_LOCKED)
        put(writer, 0xf0);
    if (prefix)
        put(writer, prefix_bytes[prefix / X86_PREFIX_66]);
    if (rex)
        put(writer, rex);
    if (map)
        put(writer, 0x0f);
    if (map > X86_MAP_0F)
        put(writer, map == X86_MAP_0F38 ? 0x38 : 0x3a);
}

static void put_long_displacement(Writer *writer)
{
    const X86Operand *rm = &writer->instruction->rm;
    bool is_relocated = rm->symbol || rm->label;
    if (is_relocated)
        relocate(writer, absolute_kind(writer, 4), rm->symbol, rm->label, rm->displacement);
    put_number(writer, is_relocated ? 0 : rm->displacement, 4);
}

static void put_address_without_base(Writer *writer, unsigned field)
{
    const X86Operand *rm = &writer->instruction->rm;
    bool is_64_bit = x86_is_64_bit(writer->code->target);
    if (rm->index == NO_REGISTER && is_64_bit && (rm->symbol || rm->label) && !rm->is_absolute) {
        put(writer, field | 5);
        int64_t addend = (int64_t)rm->displacement - 4 - writer->instruction->immediate_size;
        relocate(writer, RELOCATION_RELATIVE32, rm->symbol, rm->label, addend);
        put_number(writer, 0, 4);
        return;
    }
    if (rm->index == NO_REGISTER && (!is_64_bit || rm->is_relative)) {
        put(writer, field | 5);
    } else {
        put(writer, field | 4);
        put(writer, (rm->index == NO_REGISTER ? 4 << 3 : rm->scale << 6 | (rm->index & 7) << 3) | 5);
    }
    put_long_displacement(writer);
}

static void put_modrm(Writer *writer, unsigned field)
{
    const X86Operand *rm = &writer->instruction->rm;
    unsigned base = rm->base & 7;
    if (!rm->is_memory) {
        put(writer, 0xc0 | field | base);
        return;
    }
    if (rm->base == NO_REGISTER) {
        put_address_without_base(writer, field);
        return;
    }
    bool is_long = rm->symbol || rm->label || !x86_fits_8(rm->displacement);
    unsigned mode = is_long ? 0x80 : rm->displacement || base == RBP ? 0x40 : 0;
    if (rm->index != NO_REGISTER || base == RSP) {
        put(writer, mode | field | 4);
        put(writer, (rm->index == NO_REGISTER ? 4 << 3 : rm->scale << 6 | (rm->index & 7) << 3) | base);
    } else {
        put(writer, mode | field | base);
    }
    if (is_long)
        put_long_displacement(writer);
    else if (mode)
        put(writer, (unsigned)rm->displacement);
}

void x86_encode(Code *code, const X86Instruction *instruction)
{
    Writer writer = { code, instruction, (uint8_t *)buffer_extend(&code->bytes, LONGEST_INSTRUCTION) };
    uint32_t encoding = instruction->encoding;
    unsigned opcode = encoding & 0xff;
    put_prefixes(&writer);
    if (encoding & X86_BYTE_FORM && instruction->size == 1)
        opcode -= encoding & X86_IN_OPCODE ? 8 : 1;
    put(&writer, opcode + (encoding & X86_IN_OPCODE ? instruction->reg & 7 : 0));
    if (!(encoding & (X86_NO_MODRM | X86_IN_OPCODE)))
        put_modrm(&writer, ((encoding & X86_EXTENDED ? encoding >> X86_EXTENSION_SHIFT : instruction->reg) & 7) << 3);
    bool is_relocated = instruction->immediate_symbol || instruction->immediate_label;
    if (is_relocated)
        relocate(&writer, absolute_kind(&writer, instruction->immediate_size), instruction->immediate_symbol,
                 instruction->immediate_label, instruction->immediate);
    put_number(&writer, is_relocated ? 0 : instruction->immediate, instruction->immediate_size);
    code->bytes.length = (size_t)((char *)writer.next - code->bytes.data);
}

void x86_encode_relative(Code *code, uint8_t opcode, Name symbol, Label label)
{
    buffer_put_u8(&code->bytes, opcode);
    code_relocate(code, RELOCATION_RELATIVE32, symbol, label, -4);
    buffer_put_u32(&code->bytes, 0);
}

/* A loop instruction that cannot reach hops to a long jump: `loop +2; jmp +5; jmp target`. */
uint32_t x86_branch_size(uint32_t branch, int64_t distance)
{
    if (x86_fits_8(distance - 2))
        return 2;
    return branch == X86_JUMP ? 5 : branch & X86_SHORT_ONLY ? 9 : 6;
}

void x86_encode_branch(char *bytes, uint32_t size, uint32_t branch, int64_t distance)
{
    int32_t displacement = (int32_t)(distance - size);
    if (size == 2) {
        bytes[0] = (char)(branch == X86_JUMP ? 0xeb : branch & X86_SHORT_ONLY ? branch : 0x70 + branch);
        bytes[1] = (char)displacement;
        return;
    }
    if (branch == X86_JUMP)
        bytes[0] = (char)0xe9;
    else if (branch & X86_SHORT_ONLY)
        memcpy(bytes, (uint8_t[]){ (uint8_t)branch, 2, 0xeb, 5, 0xe9 }, 5);
    else
        memcpy(bytes, (uint8_t[]){ 0x0f, 0x80 + branch }, 2);
    memcpy(bytes + size - 4, &displacement, 4);
}

void x86_pad(char *bytes, uint32_t size)
{
    static const char *const nops[] = { "\x90",
                                        "\x66\x90",
                                        "\x0f\x1f\x00",
                                        "\x0f\x1f\x40\x00",
                                        "\x0f\x1f\x44\x00\x00",
                                        "\x66\x0f\x1f\x44\x00\x00",
                                        "\x0f\x1f\x80\x00\x00\x00\x00",
                                        "\x0f\x1f\x84\x00\x00\x00\x00\x00",
                                        "\x66\x0f\x1f\x84\x00\x00\x00\x00\x00",
                                        "\x66\x2e\x0f\x1f\x84\x00\x00\x00\x00\x00" };
    while (size) {
        uint32_t length = MINIMUM(size, COUNT_OF(nops));
        bytes = mempcpy(bytes, nops[length - 1], length);
        size -= length;
    }
}

bool x86_apply_relocation(const LinkFixup *fixup)
{
    int32_t value = (int32_t)fixup->value;
    if (fixup->kind != X86_RELOCATION_ABSOLUTE32 || fixup->room < sizeof value || !x86_fits_32((int64_t)fixup->value))
        return false;
    memcpy(fixup->place, &value, sizeof value);
    return true;
}
