#include "core/backend/code.h"

#include "core/backend/emit.h"

Code code_start(Arena *arena, const Target *target, Name name)
{
    Code code = { .target = target, .name = name, .bytes.arena = arena, .alignment = target->encoder->code_alignment };
    code_new_label(&code);
    return code;
}

Label code_new_label(Code *code)
{
    VECTOR_PUSH(code->bytes.arena, &code->labels, (CodeLabel){ 0 });
    return code->labels.count - 1;
}

void code_bind_label(Code *code, Label label)
{
    code->labels.items[label] = (CodeLabel){ (uint32_t)code->bytes.length, code->gaps.count };
}

static void add_gap(Code *code, uint32_t gap_code, Label label)
{
    VECTOR_PUSH(code->bytes.arena, &code->gaps,
                (CodeGap){ .offset = (uint32_t)code->bytes.length, .code = gap_code, .label = label });
    buffer_put_u8(&code->bytes, 0);
}

void code_branch(Code *code, uint32_t branch, Label label)
{
    add_gap(code, branch, label);
    VECTOR_LAST(&code->gaps).size = code->target->encoder->branch_size(branch, 0);
}

void code_align(Code *code, uint32_t alignment)
{
    code->alignment = MAXIMUM(code->alignment, alignment);
    add_gap(code, alignment, 0);
}

void code_align_loop(Code *code, uint32_t alignment, Label end)
{
    code_align(code, alignment);
    VECTOR_LAST(&code->gaps).loop_end = end;
}

void code_unwind(Code *code, UnwindAction action, uint32_t first, uint32_t second)
{
    VECTOR_PUSH(code->bytes.arena, &code->rows,
                (CodeUnwindRow){ (uint32_t)code->bytes.length, action, { first, second } });
}

Name code_literal(Code *code, const void *data, uint32_t size)
{
    Arena *arena = code->bytes.arena;
    Name name = name_derive(name_of_bytes((Bytes){ data, size }), "literal");
    if (table_get(&code->literal_names, name))
        return name;
    table_put(arena, &code->literal_names, name, code);
    Atom atom = { .name = name, .section = SECTION_CONSTANT, .alignment = 1, .mergeable = true, .size = size };
    while (atom.alignment < size)
        atom.alignment *= 2;
    atom.contents = (Bytes){ arena_copy(arena, data, size), size };
    VECTOR_PUSH(arena, &code->literals, atom);
    return name;
}

Name code_address_literal(Code *code, Name symbol)
{
    static const char zeros[8];
    Arena *arena = code->bytes.arena;
    uint32_t size = code->target->machine.word_bytes;
    Relocation address = { symbol, .kind = RELOCATION_ADDRESS };
    Atom atom = { .name = name_derive(symbol, "address"),
                  .section = SECTION_CONSTANT,
                  .alignment = size,
                  .mergeable = true,
                  .size = size,
                  .contents = { zeros, size },
                  .relocations = arena_copy(arena, &address, sizeof address),
                  .relocation_count = 1 };
    VECTOR_PUSH(arena, &code->literals, atom);
    return atom.name;
}

uint32_t code_pool_word(Code *code, Name symbol, int64_t number)
{
    Arena *arena = code->bytes.arena;
    void **offset = table_slot(arena, &code->pool_offsets, name_combine(symbol, (uint64_t)number));
    if (!*offset) {
        Relocation word = { symbol, number, code->pool.count * code->target->machine.word_bytes, RELOCATION_ADDRESS };
        VECTOR_PUSH(arena, &code->pool, word);
        *offset = arena_copy(arena, &word.offset, sizeof word.offset);
    }
    return *(uint32_t *)*offset;
}

Name code_jump_table(Code *code, RelocationKind kind, const Label *labels, uint32_t count)
{
    Name name = name_combine(name_derive(code->name, "jump table"), code->jump_tables.count);
    VECTOR_PUSH(code->bytes.arena, &code->jump_tables, (CodeJumpTable){ name, kind, labels, count });
    return name;
}

static uint32_t final_offset(const Code *code, uint32_t offset, uint32_t gaps_before)
{
    if (!gaps_before)
        return offset;
    const CodeGap *gap = &code->gaps.items[gaps_before - 1];
    return gap->final_offset + gap->size + (offset - gap->offset - 1);
}

void code_position(Code *code, IrPosition position)
{
    DebugMap *map = code->map;
    if (!map || !position || (map->lines.count && VECTOR_LAST(&map->lines).position == position))
        return;
    Label label = code_new_label(code);
    code_bind_label(code, label);
    VECTOR_PUSH(code->bytes.arena, &map->lines, (DebugMapLine){ label, position });
}

static uint32_t label_offset(const Code *code, Label label)
{
    return final_offset(code, code->labels.items[label].offset, code->labels.items[label].gaps_before);
}

/* For offsets that are asked in ascending order; `gaps_before` starts at 0. */
static uint32_t next_final_offset(const Code *code, uint32_t offset, uint32_t *gaps_before)
{
    while (*gaps_before < code->gaps.count && code->gaps.items[*gaps_before].offset < offset)
        ++*gaps_before;
    return final_offset(code, offset, *gaps_before);
}

static int64_t branch_distance(const Code *code, const CodeGap *gap)
{
    return (int64_t)label_offset(code, gap->label) - gap->final_offset;
}

static uint32_t padding_size(const Code *code, uint32_t index)
{
    const CodeGap *gap = &code->gaps.items[index];
    uint32_t alignment = gap->code, padding = -gap->final_offset & (alignment - 1);
    if (!gap->loop_end)
        return padding;
    CodeLabel end = code->labels.items[gap->loop_end];
    uint32_t size = end.offset - gap->offset - 1;
    for (uint32_t i = index + 1; i < end.gaps_before; i++)
        size += code->gaps.items[i].size - 1;
    bool is_short = size <= 2 * alignment && padding <= alignment * 3 / 4;
    return is_short && (size - 1) % alignment >= padding ? padding : 0;
}

/* Branches only grow, so this ends. */
static void size_gaps(Code *code)
{
    for (bool grew = true; grew;) {
        for (uint32_t i = 0; i < code->gaps.count; i++) {
            CodeGap *gap = &code->gaps.items[i];
            gap->final_offset = final_offset(code, gap->offset, i);
            if (!gap->label)
                gap->size = padding_size(code, i);
        }
        grew = false;
        for (uint32_t i = code->gaps.count; i-- > 0;) {
            CodeGap *gap = &code->gaps.items[i];
            uint32_t size = gap->label ? code->target->encoder->branch_size(gap->code, branch_distance(code, gap)) : 0;
            grew |= size > gap->size;
            gap->size = MAXIMUM(gap->size, size);
        }
    }
}

static Bytes finish_bytes(const Code *code, Arena *output)
{
    const Encoder *encoder = code->target->encoder;
    uint32_t size = final_offset(code, (uint32_t)code->bytes.length, code->gaps.count), copied = 0;
    char *bytes = arena_take(output, size), *next = bytes;
    for (uint32_t i = 0; i < code->gaps.count; i++) {
        const CodeGap *gap = &code->gaps.items[i];
        next = mempcpy(next, code->bytes.data + copied, gap->offset - copied);
        if (gap->label)
            encoder->encode_branch(next, gap->size, gap->code, branch_distance(code, gap));
        else
            encoder->pad(next, gap->size);
        next += gap->size;
        copied = gap->offset + 1;
    }
    if (copied < code->bytes.length)
        memcpy(next, code->bytes.data + copied, code->bytes.length - copied);
    return (Bytes){ bytes, size };
}

static const Relocation *finish_relocations(const Code *code, Arena *output)
{
    Relocation *relocations = arena_take(output, sizeof(Relocation) * code->relocations.count);
    uint32_t gaps_before = 0;
    for (uint32_t i = 0; i < code->relocations.count; i++) {
        const CodeRelocation *item = &code->relocations.items[i];
        relocations[i] = item->relocation;
        relocations[i].offset = next_final_offset(code, item->relocation.offset, &gaps_before);
        if (item->label) {
            relocations[i].symbol = code->name;
            relocations[i].addend += label_offset(code, item->label);
        }
    }
    return relocations;
}

static Bytes finish_unwind(const Code *code, Arena *output)
{
    if (!code->rows.count)
        return (Bytes){ 0 };
    Buffer buffer = { .arena = code->bytes.arena };
    buffer_put_number(&buffer, code->saved_words);
    buffer_put_number(&buffer, (uint64_t)code->body_depth << 3 | code->unwind_flags);
    uint32_t gaps_before = 0, previous = 0;
    for (uint32_t i = 0; i < code->rows.count; i++) {
        const CodeUnwindRow *row = &code->rows.items[i];
        uint32_t offset = next_final_offset(code, row->offset, &gaps_before);
        buffer_put_number(&buffer, (uint64_t)(offset - previous) << 3 | row->action);
        previous = offset;
        if (row->action == UNWIND_LANDING)
            buffer_put_number(&buffer, row->operands[0] ? label_offset(code, row->operands[0]) : 0);
        if (row->action == UNWIND_FRAME) {
            buffer_put_number(&buffer, row->operands[0]);
            buffer_put_number(&buffer, row->operands[1]);
        }
    }
    buffer_put_u8(&buffer, 0);
    return (Bytes){ arena_copy(output, buffer.data, buffer.length), buffer.length };
}

/* It is mergeable because its routine may be. */
static Atom finish_jump_table(const Code *code, const CodeJumpTable *table, Arena *output)
{
    bool is_relative = table->kind == RELOCATION_RELATIVE32;
    uint32_t entry_size = is_relative ? 4 : code->target->machine.word_bytes;
    Relocation *relocations = arena_take(output, sizeof(Relocation) * table->count);
    for (uint32_t i = 0; i < table->count; i++) {
        uint32_t offset = i * entry_size;
        int64_t addend = label_offset(code, table->labels[i]) + (is_relative ? offset : 0);
        relocations[i] = (Relocation){ code->name, addend, offset, table->kind };
    }
    size_t size = (size_t)table->count * entry_size;
    return (Atom){ .name = table->name,
                   .section = SECTION_CONSTANT,
                   .alignment = entry_size,
                   .mergeable = true,
                   .size = size,
                   .contents = { arena_allocate(output, size), size },
                   .relocations = relocations,
                   .relocation_count = table->count };
}

static Atom finish_pool(const Code *code, Arena *output)
{
    uint32_t word_bytes = code->target->machine.word_bytes, count = 0;
    size_t size = (size_t)code->pool.count * word_bytes;
    char *bytes = arena_allocate(output, size);
    Relocation *relocations = arena_take(output, sizeof(Relocation) * code->pool.count);
    for (const Relocation *word = code->pool.items; word < code->pool.items + code->pool.count; word++) {
        if (word->symbol)
            relocations[count++] = *word;
        else
            memcpy(bytes + word->offset, &word->addend, word_bytes);
    }
    return (Atom){ .name = code_pool_name(code),
                   .section = SECTION_CODE,
                   .alignment = word_bytes,
                   .mergeable = true,
                   .size = size,
                   .contents = { bytes, size },
                   .relocations = relocations,
                   .relocation_count = count };
}

uint32_t code_finish(Code *code, Arena *output, AtomList *atoms)
{
    if (code->pool.count)
        VECTOR_PUSH(output, atoms, finish_pool(code, output));
    size_gaps(code);
    Atom atom = { .name = code->name,
                  .section = SECTION_CODE,
                  .alignment = code->alignment,
                  .contents = finish_bytes(code, output),
                  .relocations = finish_relocations(code, output),
                  .relocation_count = code->relocations.count,
                  .unwind = finish_unwind(code, output) };
    atom.size = atom.contents.length;
    for (uint32_t i = 0; code->map && i < code->map->lines.count; i++)
        code->map->lines.items[i].offset = label_offset(code, code->map->lines.items[i].offset);
    uint32_t index = atoms->count;
    VECTOR_PUSH(output, atoms, atom);
    VECTOR_EACH (literal, &code->literals) {
        literal->contents.data = arena_copy(output, literal->contents.data, literal->contents.length);
        if (literal->relocation_count)
            literal->relocations = arena_copy(output, literal->relocations, sizeof(Relocation));
        VECTOR_PUSH(output, atoms, *literal);
    }
    VECTOR_EACH (export, &code->exports) {
        Relocation place = { code->name, label_offset(code, export->label), .kind = RELOCATION_ALIAS };
        VECTOR_PUSH(output, atoms,
                    (Atom){ .name = export->name,
                            .section = SECTION_CODE,
                            .alignment = 1,
                            .relocations = arena_copy(output, &place, sizeof place),
                            .relocation_count = 1 });
    }
    VECTOR_EACH (table, &code->jump_tables)
        VECTOR_PUSH(output, atoms, finish_jump_table(code, table, output));
    return index;
}
