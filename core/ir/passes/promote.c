/* promote.c: scalar replacement of slots.
 *
 * A slot that is only accessed at constant offsets is cut into pieces where its loads and stores say, and each piece
 * becomes a variable. Block copies carry the cuts from slot to slot; what is only ever copied is cut into words.
 * Where accesses nest, the widest makes the piece, and the others shift and mask it. */
#include "core/ir/passes/passes.h"

enum { LARGEST_SLOT = 512, LARGEST_COPY = 64, MOST_PIECES_COPIED = 16, SHARING_ROUNDS = 2 };

/* A byte of a slot is free, starts a piece (and holds its IrType), or continues one. */
enum { BYTE_FREE = IR_VOID, BYTE_INSIDE = IR_TYPE_COUNT };

typedef struct {
    uint32_t size;
    bool is_candidate;
    uint8_t *bytes;
    IrVariable *variables; /* by the offset of a piece */
} Slot;

typedef struct {
    Slot *slot; /* NULL unless the address is within a candidate */
    int64_t offset;
} Place;

typedef struct {
    IrFunction *function;
    Slot *slots;
    IrWorklist accesses, transfers; /* loads and stores; copies and clears */
} Promoter;

static Place place_of(const Promoter *promoter, IrValue address)
{
    const IrFunction *function = promoter->function;
    const IrInstruction *made = ir_at(function, ir_resolve(function, address));
    int64_t offset = 0;
    if (made->operation == IR_ADD && ir_is_integer(function, ir_resolve(function, made->b), &offset))
        made = ir_at(function, ir_resolve(function, made->a));
    Slot *slot = made->operation == IR_SLOT ? &promoter->slots[made->index] : NULL;
    return (Place){ slot && slot->is_candidate ? slot : NULL, offset };
}

static void reject(Place place)
{
    if (place.slot)
        place.slot->is_candidate = false;
}

static bool is_within(Place place, uint64_t size)
{
    return place.offset >= 0 && size <= place.slot->size && (uint64_t)place.offset <= place.slot->size - size;
}

static bool is_free(const uint8_t *bytes, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++)
        if (bytes[i] != BYTE_FREE)
            return false;
    return true;
}

/* Returns whether there is now a piece of this size here. An integer and a float of one size can share a piece. */
static bool claim(uint8_t *bytes, IrType type)
{
    uint32_t size = ir_type_size(type);
    if (!is_free(bytes, size))
        return *bytes != BYTE_INSIDE && ir_type_size(*bytes) == size;
    memset(bytes, BYTE_INSIDE, size);
    *bytes = type;
    return true;
}

static IrType accessed_type(const IrFunction *function, const IrInstruction *access)
{
    return access->operation == IR_LOAD ? access->type : ir_type_of(function, access->b);
}

static void note_use(Promoter *promoter, IrValue user, uint32_t operand_number, Place place)
{
    IrFunction *function = promoter->function;
    const IrInstruction *instruction = ir_at(function, user);
    IrOperation operation = instruction->flags & IR_VOLATILE ? IR_NOTHING : instruction->operation;
    if ((operation == IR_LOAD || operation == IR_STORE) && operand_number == 0) {
        IrType type = accessed_type(function, instruction);
        place.offset = (int64_t)((uint64_t)place.offset + (uint64_t)instruction->offset);
        if (!is_within(place, ir_type_size(type)))
            reject(place);
        VECTOR_PUSH(function->arena, &promoter->accesses, user);
    } else if (operation == IR_COPY || operation == IR_CLEAR) {
        if (!is_within(place, instruction->size) || (operation == IR_COPY && instruction->size > LARGEST_COPY))
            reject(place);
        if (!promoter->transfers.count || VECTOR_LAST(&promoter->transfers) != user)
            VECTOR_PUSH(function->arena, &promoter->transfers, user);
    } else if (!place_of(promoter, user).slot) {
        reject(place);
    }
}

static void scan_uses(Promoter *promoter)
{
    IrFunction *function = promoter->function;
    IR_EACH_BLOCK (block, function)
        IR_EACH_IN_BLOCK (value, function, block) {
            IrSpan operands = ir_resolve_operands(function, ir_at(function, value));
            for (uint32_t i = 0; i < operands.count; i++) {
                Place place = place_of(promoter, operands.items[i]);
                if (place.slot)
                    note_use(promoter, value, i, place);
            }
        }
}

static uint32_t piece_start(const Slot *slot, uint32_t offset)
{
    while (slot->bytes[offset] == BYTE_INSIDE)
        offset--;
    return offset;
}

static bool is_inside_piece(Place place, uint32_t size)
{
    uint32_t start = piece_start(place.slot, (uint32_t)place.offset);
    IrType piece = place.slot->bytes[start];
    return piece != IR_F80 && place.offset + size <= start + ir_type_size(piece);
}

static void cut_for_accesses(Promoter *promoter)
{
    static const uint8_t sizes[] = { 10, 8, 4, 2, 1 };
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        VECTOR_EACH (value, &promoter->accesses) {
            const IrInstruction *access = ir_at(promoter->function, *value);
            IrType type = accessed_type(promoter->function, access);
            Place place = ir_type_size(type) == sizes[i] ? place_of(promoter, access->a) : (Place){ 0 };
            place.offset += access->offset;
            if (place.slot && !claim(place.slot->bytes + place.offset, type) && !is_inside_piece(place, sizes[i]))
                reject(place);
        }
    }
}

/* The bytes of a candidate from an address on, or NULL. */
static uint8_t *bytes_at(const Promoter *promoter, IrValue address)
{
    Place place = place_of(promoter, address);
    return place.slot ? place.slot->bytes + place.offset : NULL;
}

static void share_cuts(uint8_t *to, const uint8_t *from, uint32_t size)
{
    for (uint32_t i = 0; i < size; i++)
        if (from[i] != BYTE_FREE && from[i] != BYTE_INSIDE && i + ir_type_size(from[i]) <= size)
            claim(to + i, from[i]);
}

static void cut_free_bytes(uint8_t *bytes, uint32_t size, IrType word)
{
    for (uint32_t i = 0; i < size; i++) {
        uint32_t width = ir_type_size(word);
        while (width && (i % width || i + width > size || !is_free(bytes + i, width)))
            width /= 2;
        if (width)
            claim(bytes + i, ir_integer_type(width));
    }
}

static void cut_for_copies(Promoter *promoter)
{
    for (int round = 0; round <= SHARING_ROUNDS; round++) {
        for (uint32_t i = 0; i < promoter->transfers.count; i++) {
            uint32_t number = round % 2 ? promoter->transfers.count - 1 - i : i;
            const IrInstruction *copy = ir_at(promoter->function, promoter->transfers.items[number]);
            if (copy->operation != IR_COPY)
                continue;
            uint8_t *to = bytes_at(promoter, copy->a), *from = bytes_at(promoter, copy->b);
            if (to && from) {
                share_cuts(to, from, copy->size);
                share_cuts(from, to, copy->size);
            }
            if (round == SHARING_ROUNDS && to)
                cut_free_bytes(to, copy->size, promoter->function->word);
            if (round == SHARING_ROUNDS && from)
                cut_free_bytes(from, copy->size, promoter->function->word);
        }
    }
}

/* Returns a bit for the start of each piece. Only the count of the bits is right beyond 64 bytes. */
static uint64_t piece_starts(const uint8_t *bytes, uint32_t size)
{
    uint64_t starts = 0;
    for (uint32_t i = 0; i < size; i++)
        starts |= (uint64_t)(bytes[i] != BYTE_INSIDE) << i % 64;
    return starts;
}

static void check_transfer(const Promoter *promoter, const IrInstruction *transfer)
{
    uint32_t size = (uint32_t)transfer->size;
    uint64_t starts[2] = { 0 };
    for (uint32_t i = 0; i < ir_operations[transfer->operation].operand_count; i++) {
        Place place = place_of(promoter, transfer->operands[i]);
        if (!place.slot)
            continue;
        const uint8_t *bytes = place.slot->bytes + place.offset;
        starts[i] = transfer->operation == IR_COPY ? piece_starts(bytes, size) : 0;
        if (bytes[0] == BYTE_INSIDE || bytes[size] == BYTE_INSIDE ||
            __builtin_popcountll(starts[i]) > MOST_PIECES_COPIED || (i == 1 && starts[0] && starts[0] != starts[1]))
            reject(place);
    }
}

static IrVariable variable_at(IrFunction *function, Place place)
{
    Slot *slot = place.slot;
    if (!slot->variables)
        slot->variables = ARENA_ARRAY(function->arena, IrVariable, slot->size);
    if (!slot->variables[place.offset])
        slot->variables[place.offset] = ir_add_variable(function, slot->bytes[place.offset]);
    return slot->variables[place.offset];
}

static IrAddress part_of(IrValue base, int64_t offset, uint32_t alignment)
{
    return (
        IrAddress){ .base = base, .offset = offset, .alignment = 1U << __builtin_ctz(alignment | (uint32_t)offset) };
}

static IrValue as_integer(IrBuilder *builder, IrValue value)
{
    return ir_convert(builder, IR_REINTERPRET, ir_integer_type(ir_type_size(ir_type_of(builder->function, value))),
                      value);
}

static IrValue extract(IrBuilder *builder, IrValue piece, int64_t offset, IrType type)
{
    if (ir_type_size(type) < ir_type_size(ir_type_of(builder->function, piece))) {
        piece = ir_binary_integer(builder, IR_SHIFT_RIGHT, as_integer(builder, piece), offset * 8);
        piece = ir_resize(builder, ir_integer_type(ir_type_size(type)), piece, false);
    }
    return ir_convert(builder, IR_REINTERPRET, type, piece);
}

static IrValue deposit(IrBuilder *builder, IrValue piece, int64_t offset, IrValue part)
{
    piece = as_integer(builder, piece);
    part = as_integer(builder, part);
    uint64_t mask = ir_zero_extend(ir_type_of(builder->function, part), -1) << offset * 8;
    part = ir_resize(builder, ir_type_of(builder->function, piece), part, false);
    part = ir_binary_integer(builder, IR_SHIFT_LEFT, part, offset * 8);
    return ir_binary(builder, IR_OR, ir_binary_integer(builder, IR_AND, piece, (int64_t)~mask), part);
}

static IrValue read_part(const Promoter *promoter, IrBuilder *builder, IrType type, IrAddress address)
{
    Place place = place_of(promoter, address.base);
    if (!place.slot)
        return ir_load(builder, type, address);
    place.offset += address.offset;
    uint32_t start = piece_start(place.slot, (uint32_t)place.offset);
    IrValue piece = ir_get(builder, variable_at(builder->function, (Place){ place.slot, start }));
    return extract(builder, piece, place.offset - start, type);
}

static void write_part(const Promoter *promoter, IrBuilder *builder, IrAddress address, IrValue value)
{
    Place place = place_of(promoter, address.base);
    if (!place.slot) {
        ir_store(builder, address, value);
        return;
    }
    place.offset += address.offset;
    uint32_t start = piece_start(place.slot, (uint32_t)place.offset);
    IrType type = place.slot->bytes[start];
    IrVariable variable = variable_at(builder->function, (Place){ place.slot, start });
    value = ir_resolve(builder->function, value);
    if (ir_type_size(ir_type_of(builder->function, value)) < ir_type_size(type))
        value = deposit(builder, ir_get(builder, variable), place.offset - start, value);
    ir_set(builder, variable, ir_convert(builder, IR_REINTERPRET, type, value));
}

static void rewrite_access(const Promoter *promoter, IrValue value)
{
    IrFunction *function = promoter->function;
    IrInstruction access = *ir_at(function, value);
    if (!place_of(promoter, access.a).slot)
        return;
    IrBuilder builder = ir_builder_after(function, access.block, value);
    IrAddress address = { .base = access.a, .offset = access.offset };
    if (access.operation == IR_LOAD) {
        ir_replace(function, value, read_part(promoter, &builder, access.type, address));
    } else {
        write_part(promoter, &builder, address, access.b);
        ir_delete(function, value);
    }
}

static void rewrite_transfer(const Promoter *promoter, IrValue value)
{
    IrFunction *function = promoter->function;
    IrInstruction transfer = *ir_at(function, value);
    const uint8_t *bytes = bytes_at(promoter, transfer.a);
    if (!bytes && transfer.operation == IR_COPY)
        bytes = bytes_at(promoter, transfer.b);
    if (!bytes)
        return;
    IrBuilder builder = ir_builder_after(function, transfer.block, value);
    IrValue parts[LARGEST_SLOT];
    ir_delete(function, value);
    for (uint32_t i = 0; i < transfer.size; i++) {
        IrAddress source = part_of(transfer.b, i, transfer.alignment);
        source.flags = i ? IR_DROPPABLE : 0;
        parts[i] = bytes[i] == BYTE_FREE || bytes[i] == BYTE_INSIDE ? 0
                   : transfer.operation == IR_CLEAR                 ? ir_zero(&builder, bytes[i])
                                                                    : read_part(promoter, &builder, bytes[i], source);
    }
    for (uint32_t i = 0; i < transfer.size; i++)
        if (parts[i])
            write_part(promoter, &builder, part_of(transfer.a, i, transfer.alignment), parts[i]);
}

bool ir_promote_slots(IrFunction *function)
{
    if (!function->slots.count)
        return false;
    Promoter promoter = { .function = function, .slots = ARENA_ARRAY(function->arena, Slot, function->slots.count) };
    for (uint32_t i = 0; i < function->slots.count; i++) {
        uint64_t size = function->slots.items[i].size;
        if (size <= LARGEST_SLOT && !function->slots.items[i].watch)
            promoter.slots[i] =
                (Slot){ .size = size, .is_candidate = true, .bytes = arena_allocate(function->arena, size + 1) };
    }
    scan_uses(&promoter);
    cut_for_accesses(&promoter);
    cut_for_copies(&promoter);
    VECTOR_EACH (transfer, &promoter.transfers)
        check_transfer(&promoter, ir_at(function, *transfer));
    uint32_t variable_count = function->variables.count;
    VECTOR_EACH (access, &promoter.accesses)
        rewrite_access(&promoter, *access);
    VECTOR_EACH (transfer, &promoter.transfers)
        rewrite_transfer(&promoter, *transfer);
    bool changed = function->variables.count != variable_count;
    VECTOR_EACH (transfer, &promoter.transfers)
        changed |= ir_at(function, *transfer)->operation == IR_NOTHING;
    return changed;
}
