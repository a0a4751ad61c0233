/* lines.c: source lines, as .debug_line for debuggers and as a table for the program itself. */
#include "core/link/debug/dwarf.h"

enum {
    LINE_EXTENDED = 0,
    LINE_COPY = 1,
    LINE_ADVANCE_ADDRESS = 2,
    LINE_ADVANCE_LINE = 3,
    LINE_SET_FILE = 4,
    LINE_END_PROLOGUE = 10,
    LINE_OPCODE_COUNT
};
enum { LINE_END_SEQUENCE = 1, LINE_SET_ADDRESS = 2 };

static DebugLines lines_of(const Image *image, const Placed *placed)
{
    Reader reader = reader_open(placed->atom.debug);
    return debug_read_lines(image->arena, &reader);
}

/* Distinct texts, each followed by `padding` zeros. */
typedef struct {
    Buffer bytes;
    Table known;
    uint32_t padding;
} TextPool;

typedef struct {
    uint32_t number, offset; /* numbers start at 1 */
} PooledText;

static PooledText pool_text(TextPool *pool, String text)
{
    void **known = table_slot(pool->bytes.arena, &pool->known, name_of_bytes(text));
    if (!*known) {
        *known = arena_copy(pool->bytes.arena, &(PooledText){ pool->known.count, (uint32_t)pool->bytes.length },
                            sizeof(PooledText));
        buffer_put_bytes(&pool->bytes, text);
        buffer_put_zeros(&pool->bytes, pool->padding);
    }
    return *(const PooledText *)*known;
}

static void put_extended(Buffer *program, uint8_t opcode, uint32_t operand_size)
{
    buffer_put_u8(program, LINE_EXTENDED);
    buffer_put_number(program, 1 + operand_size);
    buffer_put_u8(program, opcode);
}

static void write_sequence(Buffer *program, const Image *image, const Placed *placed, TextPool *files)
{
    DebugLines lines = lines_of(image, placed);
    uint32_t offset = 0, number = 1, file = 1;
    if (!lines.count)
        return;
    put_extended(program, LINE_SET_ADDRESS, image->request->target->word_bytes);
    dwarf_put_address(program, image, placed->address);
    VECTOR_EACH (line, &lines) {
        if (pool_text(files, line->file).number != file) {
            file = pool_text(files, line->file).number;
            buffer_put_u8(program, LINE_SET_FILE);
            buffer_put_number(program, file);
        }
        buffer_put_u8(program, LINE_ADVANCE_ADDRESS);
        buffer_put_number(program, line->offset - offset);
        buffer_put_u8(program, LINE_ADVANCE_LINE);
        dwarf_put_signed(program, (int64_t)line->line - number);
        if (line == lines.items + 1)
            buffer_put_u8(program, LINE_END_PROLOGUE);
        buffer_put_u8(program, LINE_COPY);
        offset = line->offset;
        number = line->line;
    }
    buffer_put_u8(program, LINE_ADVANCE_ADDRESS);
    buffer_put_number(program, placed->atom.size - offset);
    put_extended(program, LINE_END_SEQUENCE, 0);
}

void dwarf_write_lines(Buffer *out, const Image *image, const PlacedList *atoms)
{
    /* Addresses count in bytes, every row is a statement, no special opcode is used, and there are no folders. */
    static const uint8_t parameters[] = { 1, 1, true, 0, 1, LINE_OPCODE_COUNT, 0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0 };
    Buffer program = { .arena = image->arena };
    TextPool files = { .bytes = program, .padding = 4 }; /* the name's end, and no folder, time or size */
    VECTOR_EACH (placed, atoms)
        write_sequence(&program, image, *placed, &files);
    size_t start = dwarf_begin_length(out);
    buffer_put_u16(out, DWARF_VERSION);
    size_t header = dwarf_begin_length(out);
    buffer_put(out, parameters, sizeof parameters);
    buffer_put_bytes(out, buffer_bytes(&files.bytes));
    buffer_put_u8(out, 0);
    dwarf_end_length(out, header);
    buffer_put_bytes(out, buffer_bytes(&program));
    dwarf_end_length(out, start);
}

typedef struct {
    uint32_t code, line, file, routine;
} TableRow;

Bytes make_line_table(const Image *image)
{
    const ImageSection *code = &image->sections[SECTION_CODE];
    Buffer table = { .arena = image->arena };
    TextPool texts = { .bytes = table, .padding = 1 };
    size_t start = dwarf_begin_length(&table);
    bool is_wanted = image->request->symbol_table && !image->request->target->board && image->kind != IMAGE_RELOCATABLE;
    for (uint32_t i = 0; is_wanted && i < code->atoms.count; i++) {
        const Placed *placed = code->atoms.items[i];
        DebugLines lines = lines_of(image, placed);
        TableRow row = { .code = (uint32_t)(placed->address - code->start),
                         .routine = pool_text(&texts, placed->atom.text).offset };
        if (!lines.count)
            buffer_put(&table, &row, sizeof row);
        VECTOR_EACH (line, &lines)
            buffer_put(
                &table,
                &(TableRow){ row.code + line->offset, line->line, pool_text(&texts, line->file).offset, row.routine },
                sizeof row);
    }
    dwarf_end_length(&table, start);
    buffer_put_bytes(&table, buffer_bytes(&texts.bytes));
    return buffer_bytes(&table);
}
