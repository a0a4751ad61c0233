/* sets.c: sets of any size. A set is worked on as a row of equal integers, so a small one is a single value. */
#include "core/pascal/lower/code/values.h"

enum { LARGEST_SET_BYTES = 32, LARGEST_SET_BITS = 256 };

typedef struct {
    IrType type;
    uint32_t count;
    IrValue parts[LARGEST_SET_BYTES];
} SetValue;

static SetValue empty_set(Lowering *lowering, const Type *type)
{
    uint32_t part_size = lowering->word_bytes;
    while (type->size % part_size)
        part_size /= 2;
    SetValue set = { ir_integer_type(part_size), type->size / part_size, { 0 } };
    for (uint32_t i = 0; i < set.count; i++)
        set.parts[i] = ir_zero(lowering->builder, set.type);
    return set;
}

static IrAddress part_address(IrAddress address, const SetValue *set, uint32_t index, const Type *type)
{
    address.alignment = address.alignment ? address.alignment : MINIMUM(type->alignment, ir_type_size(set->type));
    return address_plus(address, (int64_t)index * ir_type_size(set->type));
}

static SetValue load_set(Lowering *lowering, IrAddress address, const Type *type)
{
    SetValue set = empty_set(lowering, type);
    for (uint32_t i = 0; i < set.count; i++)
        set.parts[i] = ir_load(lowering->builder, set.type, part_address(address, &set, i, type));
    return set;
}

static void store_set(Lowering *lowering, IrAddress address, const SetValue *set, const Type *type)
{
    for (uint32_t i = 0; i < set->count; i++)
        ir_store(lowering->builder, part_address(address, set, i, type), set->parts[i]);
}

static SetValue constant_set(Lowering *lowering, const uint8_t *elements, const Type *type)
{
    uint8_t bytes[LARGEST_SET_BYTES];
    SetValue set = empty_set(lowering, type);
    set_constant_bytes(type, elements, bytes);
    for (uint32_t i = 0; i < set.count; i++) {
        int64_t part = 0;
        memcpy(&part, bytes + (size_t)i * ir_type_size(set.type), ir_type_size(set.type));
        set.parts[i] = ir_integer(lowering->builder, set.type, part);
    }
    return set;
}

/* The number of an element's bit, as a word. */
static IrValue lower_bit_number(Lowering *lowering, const Expression *element, const Type *set)
{
    return ir_binary_integer(lowering->builder, IR_SUBTRACT, lower_word(lowering, element), set->set_origin);
}

static IrValue with_bit(Lowering *lowering, IrValue bits, IrValue number, bool is_included)
{
    IrValue bit = ir_binary(lowering->builder, IR_SHIFT_LEFT,
                            ir_integer(lowering->builder, type_of_value(lowering, bits), 1), number);
    return is_included ? ir_binary(lowering->builder, IR_OR, bits, bit)
                       : ir_binary(lowering->builder, IR_AND, bits, ir_unary(lowering->builder, IR_NOT, bit));
}

static IrAddress byte_of_bit(Lowering *lowering, IrAddress set, IrValue number)
{
    IrValue index = ir_binary_integer(lowering->builder, IR_SHIFT_RIGHT,
                                      ir_binary_integer(lowering->builder, IR_AND, number, LARGEST_SET_BITS - 1), 3);
    return address_at(ir_binary(lowering->builder, IR_ADD, set.base, index), set.offset);
}

static void update_bit(Lowering *lowering, IrAddress set, IrValue number, bool is_included)
{
    IrAddress byte = byte_of_bit(lowering, set, number);
    ir_store(lowering->builder, byte,
             with_bit(lowering, ir_load(lowering->builder, IR_I8, byte),
                      ir_binary_integer(lowering->builder, IR_AND, number, 7), is_included));
}

static bool has_ranges(const Expression *constructor)
{
    VECTOR_EACH (item, &constructor->items)
        if ((*item)->kind == EXPRESSION_RANGE)
            return true;
    return false;
}

static SetValue construct_set(Lowering *lowering, const Expression *node)
{
    const Type *type = node->type;
    if (scalar_of(lowering, type) && !has_ranges(node)) {
        SetValue set = empty_set(lowering, type);
        VECTOR_EACH (item, &node->items)
            set.parts[0] = with_bit(lowering, set.parts[0], lower_bit_number(lowering, *item, type), true);
        return set;
    }
    IrAddress memory = scratch_memory(lowering, LARGEST_SET_BYTES, lowering->word_bytes);
    ir_clear(lowering->builder, memory, LARGEST_SET_BYTES);
    VECTOR_EACH (item, &node->items) {
        if ((*item)->kind != EXPRESSION_RANGE) {
            update_bit(lowering, memory, lower_bit_number(lowering, *item, type), true);
            continue;
        }
        IrValue first = lower_bit_number(lowering, (*item)->left, type);
        IrValue last = lower_bit_number(lowering, (*item)->right, type);
        CALL_SUPPORT(lowering, "pxx_set_include_range", ir_address_value(lowering->builder, memory),
                     ir_word(lowering->builder, type->size), first, last);
    }
    return load_set(lowering, memory, type);
}

static SetValue lower_set(Lowering *lowering, const Expression *node);

/* Goes through a set that starts at element 0 and is large enough for any. */
static SetValue convert_set(Lowering *lowering, const Expression *node)
{
    const Type *from = node->left->type, *to = node->type;
    SetValue source = lower_set(lowering, node->left);
    if (from->set_origin == to->set_origin && scalar_of(lowering, from) && scalar_of(lowering, to)) {
        SetValue set = empty_set(lowering, to);
        set.parts[0] = ir_resize(lowering->builder, set.type, source.parts[0], false);
        return set;
    }
    uint64_t size = MAXIMUM(from->set_origin / 8 + from->size, to->set_origin / 8 + to->size);
    IrAddress memory = scratch_memory(lowering, size, lowering->word_bytes);
    memory.alignment = lowering->word_bytes;
    ir_clear(lowering->builder, memory, size);
    store_set(lowering, address_plus(memory, from->set_origin / 8), &source, from);
    return load_set(lowering, address_plus(memory, to->set_origin / 8), to);
}

static SetValue combine_sets(Lowering *lowering, Operator which, SetValue left, const SetValue *right)
{
    IrOperation operation = which == OPERATOR_ADD ? IR_OR : which == OPERATOR_SYMMETRIC_DIFFERENCE ? IR_XOR : IR_AND;
    for (uint32_t i = 0; i < left.count; i++) {
        IrValue other =
            which == OPERATOR_SUBTRACT ? ir_unary(lowering->builder, IR_NOT, right->parts[i]) : right->parts[i];
        left.parts[i] = ir_binary(lowering->builder, operation, left.parts[i], other);
    }
    return left;
}

static SetValue lower_set(Lowering *lowering, const Expression *node)
{
    if (node->kind == EXPRESSION_CONSTANT)
        return constant_set(lowering, node->constant.set, node->type);
    if (node->kind == EXPRESSION_SET)
        return construct_set(lowering, node);
    if (node->kind == EXPRESSION_CONVERT && node->operation == CONVERT_SET)
        return convert_set(lowering, node);
    if (node->kind == EXPRESSION_BINARY) {
        SetValue left = lower_set(lowering, node->left);
        SetValue right = lower_set(lowering, node->right);
        return combine_sets(lowering, node->operation, left, &right);
    }
    if (scalar_of(lowering, node->type))
        return (SetValue){ scalar_of(lowering, node->type), 1, { lower_scalar(lowering, node) } };
    return load_set(lowering, lower_address(lowering, node, ACCESS_READ), node->type);
}

IrValue lower_small_set(Lowering *lowering, const Expression *node)
{
    return lower_set(lowering, node).parts[0];
}

void build_set(Lowering *lowering, Destination *destination, const Expression *node)
{
    SetValue set = lower_set(lowering, node);
    store_set(lowering, destination_address(lowering, destination), &set, node->type);
}

IrValue compare_sets(Lowering *lowering, const Expression *node)
{
    SetValue left = lower_set(lowering, node->left);
    SetValue right = lower_set(lowering, node->right);
    SetValue extra = node->operation == OPERATOR_LESS_EQUAL ? combine_sets(lowering, OPERATOR_SUBTRACT, left, &right)
                     : node->operation == OPERATOR_GREATER_EQUAL
                         ? combine_sets(lowering, OPERATOR_SUBTRACT, right, &left)
                         : combine_sets(lowering, OPERATOR_SYMMETRIC_DIFFERENCE, left, &right);
    IrValue any = ir_zero(lowering->builder, extra.type);
    for (uint32_t i = 0; i < extra.count; i++)
        any = ir_binary(lowering->builder, IR_OR, any, extra.parts[i]);
    return ir_binary_integer(lowering->builder, node->operation == OPERATOR_NOT_EQUAL ? IR_NOT_EQUAL : IR_EQUAL, any,
                             0);
}

void lower_set_update(Lowering *lowering, const Expression *node)
{
    bool is_included = node->operation == PRIMITIVE_INCLUDE;
    IrValue number = lower_bit_number(lowering, node->right, node->left->type);
    Place place = lower_place(lowering, node->left, ACCESS_WRITE);
    if (scalar_of(lowering, place.type))
        store_place(lowering, place, with_bit(lowering, load_place(lowering, place), number, is_included));
    else
        update_bit(lowering, place.address, number, is_included);
}

/* ---- Membership */

static bool has_element(const uint8_t *set, uint32_t element)
{
    return element < LARGEST_SET_BITS && set[element / 8] >> element % 8 & 1;
}

/* Tests against a constant of few ranges by comparing. Returns 0 for any other. */
static IrValue test_ranges(Lowering *lowering, IrValue value, const Type *type, const uint8_t *set)
{
    enum { MOST_COMPARED_RANGES = 2 };
    uint32_t lows[MOST_COMPARED_RANGES], highs[MOST_COMPARED_RANGES], count = 0;
    for (uint32_t element = 0; element < LARGEST_SET_BITS; element++) {
        if (!has_element(set, element))
            continue;
        if (count == MOST_COMPARED_RANGES)
            return 0;
        lows[count] = element;
        while (has_element(set, element + 1))
            element++;
        highs[count++] = element;
    }
    IrValue truth = ir_integer(lowering->builder, IR_I8, 0);
    for (uint32_t i = 0; i < count; i++)
        truth = ir_binary(lowering->builder, IR_OR, truth, is_within(lowering, value, type, lows[i], highs[i]));
    return truth;
}

static IrValue test_items(Lowering *lowering, IrValue value, const Expression *constructor)
{
    IrValue truth = ir_integer(lowering->builder, IR_I8, 0);
    VECTOR_EACH (item, &constructor->items) {
        bool is_range = (*item)->kind == EXPRESSION_RANGE;
        IrValue test = ir_binary(lowering->builder, is_range ? IR_GREATER_EQUAL : IR_EQUAL, value,
                                 lower_word(lowering, is_range ? (*item)->left : *item));
        if (is_range)
            test = ir_binary(lowering->builder, IR_AND, test,
                             ir_binary(lowering->builder, IR_LESS_EQUAL, value, lower_word(lowering, (*item)->right)));
        truth = ir_binary(lowering->builder, IR_OR, truth, test);
    }
    return truth;
}

static IrValue test_bit(Lowering *lowering, IrValue value, const Type *type, const Expression *set)
{
    Ordinal origin = set->type->set_origin;
    IrValue is_inside = is_within(lowering, value, type, origin, origin + (Ordinal)set->type->size * 8 - 1);
    IrValue number =
        ir_binary_integer(lowering->builder, IR_SUBTRACT,
                          ir_resize(lowering->builder, lowering->word, value, type_is_signed(type)), origin);
    IrValue bits;
    if (scalar_of(lowering, set->type)) {
        bits = lower_scalar(lowering, set);
    } else {
        if (set->type->size < LARGEST_SET_BYTES)
            number = ir_select(lowering->builder, is_inside, number, ir_word(lowering->builder, 0));
        bits =
            ir_load(lowering->builder, IR_I8, byte_of_bit(lowering, lower_address(lowering, set, ACCESS_READ), number));
        number = ir_binary_integer(lowering->builder, IR_AND, number, 7);
    }
    bits = ir_binary(lowering->builder, IR_SHIFT_RIGHT, ir_resize(lowering->builder, IR_I32, bits, false), number);
    return ir_binary(lowering->builder, IR_AND,
                     is_not_zero(lowering, ir_binary_integer(lowering->builder, IR_AND, bits, 1)), is_inside);
}

IrValue lower_membership(Lowering *lowering, const Expression *node)
{
    const Type *type = node->left->type;
    const Expression *set = node->right;
    IrValue value = lower_scalar(lowering, node->left);
    if (set->kind == EXPRESSION_SET && type->size <= lowering->word_bytes)
        return test_items(lowering, ir_resize(lowering->builder, lowering->word, value, type_is_signed(type)), set);
    IrValue truth = set->kind == EXPRESSION_CONSTANT ? test_ranges(lowering, value, type, set->constant.set) : 0;
    return truth ? truth : test_bit(lowering, value, type, set);
}
