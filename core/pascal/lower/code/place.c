#include "core/pascal/lower/code/values.h"

IrValue load_place(Lowering *lowering, Place place)
{
    switch (place.kind) {
    case PLACE_VARIABLE:
        return ir_get(lowering->builder, place.variable);
    case PLACE_BITS:
        return load_bits(lowering, place);
    default:
        return ir_load(lowering->builder, scalar_of(lowering, place.type), place.address);
    }
}

void store_place(Lowering *lowering, Place place, IrValue value)
{
    switch (place.kind) {
    case PLACE_VARIABLE:
        if (place.address.base)
            ir_store(lowering->builder, place.address, value);
        return ir_set(lowering->builder, place.variable, value);
    case PLACE_BITS:
        return store_bits(lowering, place, value);
    default:
        return ir_store(lowering->builder, place.address, value);
    }
}

static Place named(const Lowering *lowering, Place place)
{
    if (place.type->kind != TYPE_ARRAY && place.type->kind != TYPE_RECORD && scalar_of(lowering, place.type))
        place.address.flags |= REGION_NAMED;
    return place;
}

/* A parameter by reference, or a variable that is `absolute` at a number, may lie anywhere. */
static Place named_variable_place(Lowering *lowering, const Variable *variable)
{
    Place place = variable_place(lowering, variable);
    if (place.kind != PLACE_MEMORY)
        return place;
    bool is_on_stack = ir_at(lowering->builder->function, place.address.base)->operation == IR_SLOT;
    return is_on_stack || place.address.flags & IR_CANNOT_FAULT ? named(lowering, place) : place;
}

/* The place of a member of `holder`, which may be less aligned than the member's type asks. */
static Place member_place(IrAddress address, const Type *holder, const Type *type)
{
    bool is_tight = type_has(holder, TYPE_IS_PACKED | TYPE_IS_BIT_PACKED) && holder->kind != TYPE_ARRAY;
    if (address.alignment || is_tight || (holder->kind == TYPE_RECORD && assured_alignment(holder) < type->alignment))
        address.alignment = 1;
    return memory_place(address, type);
}

static Place field_place(Lowering *lowering, const Expression *node, Access access)
{
    const Type *holder = node->left->type;
    uint64_t offset = node->variable->offset;
    if (node->variable->storage != STORAGE_FIELD)
        return variable_place(lowering, node->variable);
    IrAddress address = holder->kind == TYPE_CLASS ? address_at(lower_scalar(lowering, node->left), 0)
                                                   : lower_address(lowering, node->left, access);
    if (type_has(holder, TYPE_IS_BIT_PACKED)) {
        uint64_t bit_count = type_packed_bits(node->type);
        if (type_is_ordinal(node->type) && (offset % 8 || bit_count != node->type->size * 8))
            return bits_place(lowering, address, ir_word(lowering->builder, offset), bit_count, node->type);
        offset /= 8;
    }
    address.offset += offset;
    Place place = member_place(address, holder, node->type);
    return holder->kind == TYPE_CLASS ? named(lowering, place) : place;
}

/* ---- Elements */

static IrAddress add_scaled(Lowering *lowering, IrAddress address, IrValue index, int64_t first, uint64_t size)
{
    int64_t constant;
    if (ir_is_integer(lowering->builder->function, index, &constant)) {
        address.offset += (int64_t)((uint64_t)(constant - first) * size);
        return address;
    }
    address.base = ir_binary(lowering->builder, IR_ADD, address.base,
                             ir_binary_integer(lowering->builder, IR_MULTIPLY, index, size));
    address.offset -= (int64_t)((uint64_t)first * size);
    address.flags &= ~IR_CANNOT_FAULT;
    return address;
}

/* Evaluates the index as a word. A checked one lies in low..high. */
static IrValue lower_index(Lowering *lowering, const Expression *node, Ordinal low, Ordinal high)
{
    const Type *type = node->right->type;
    if (!(node->flags & EXPRESSION_CHECKS_RANGE))
        return lower_word(lowering, node->right);
    IrValue index = lower_scalar(lowering, node->right);
    check_range(lowering, index, type, low, high);
    return ir_resize(lowering->builder, lowering->word, index, type_is_signed(type));
}

/* For bounds that are known only at run time, when the index must at least fit a word. */
static IrValue lower_open_index(Lowering *lowering, const Expression *node)
{
    const Type *word = lowering->emitter->types->native_signed;
    return lower_index(lowering, node, word->low, word->high);
}

static void check_count(Lowering *lowering, const Expression *node, IrValue index, int64_t first, IrValue count)
{
    if (node->flags & EXPRESSION_CHECKS_RANGE)
        fail_if(lowering,
                ir_binary(lowering->builder, IR_ABOVE_EQUAL,
                          ir_binary_integer(lowering->builder, IR_SUBTRACT, index, first), count),
                "pxx_range_error");
}

static Place fixed_element(Lowering *lowering, const Expression *node, Access access)
{
    const Type *array = node->left->type;
    IrAddress address = lower_address(lowering, node->left, access);
    IrValue index = lower_index(lowering, node, array->low, array->high);
    if (type_has(array, TYPE_IS_BIT_PACKED) && type_is_ordinal(node->type) &&
        array->element_bits != node->type->size * 8) {
        IrValue bit = ir_binary_integer(lowering->builder, IR_MULTIPLY,
                                        ir_binary_integer(lowering->builder, IR_SUBTRACT, index, array->low),
                                        array->element_bits);
        address.flags &= ~IR_CANNOT_FAULT;
        return bits_place(lowering, address, bit, array->element_bits, node->type);
    }
    return member_place(add_scaled(lowering, address, index, array->low, node->type->size), array, node->type);
}

/* The first element of a long string, a dynamic array or an open array, or what a pointer points to. */
static IrValue first_element(Lowering *lowering, const Expression *holder, Access access)
{
    if (holder->type->kind == TYPE_OPEN_ARRAY || holder->type->kind == TYPE_STRING_CONSTANT)
        return lower_address_value(lowering, holder, access);
    if (access == ACCESS_WRITE && type_is_string(holder->type))
        return unique_string(lowering, lower_address(lowering, holder, access), holder->type);
    return lower_scalar(lowering, holder);
}

static IrValue element_count(Lowering *lowering, const Expression *holder, IrValue first)
{
    switch (holder->type->kind) {
    case TYPE_DYNAMIC_ARRAY:
        return ir_binary_integer(lowering->builder, IR_ADD, dynamic_array_high(lowering, first), 1);
    case TYPE_OPEN_ARRAY:
        return ir_binary_integer(lowering->builder, IR_ADD,
                                 lower_elements(lowering, holder, holder->type, ACCESS_READ).high, 1);
    case TYPE_STRING_CONSTANT:
        return ir_word(lowering->builder, holder->constant.text.length / holder->type->element->size);
    default:
        return string_length(lowering, first);
    }
}

static Place counted_element(Lowering *lowering, const Expression *node, Access access)
{
    const Expression *holder = node->left;
    /* An index that calls something may resize the holder. */
    bool index_first = expression_is_simple(holder);
    IrValue index = index_first ? lower_open_index(lowering, node) : 0;
    IrValue first = first_element(lowering, holder, access);
    index = index_first ? index : lower_open_index(lowering, node);
    int64_t origin = type_is_string(holder->type) || holder->type->kind == TYPE_STRING_CONSTANT;
    if (node->flags & EXPRESSION_CHECKS_RANGE && holder->type->kind != TYPE_POINTER)
        check_count(lowering, node, index, origin, element_count(lowering, holder, first));
    bool is_in_heap = holder->type->kind == TYPE_DYNAMIC_ARRAY || type_is_string(holder->type);
    IrAddress elements = address_in(address_at(first, 0), is_in_heap ? REGION_ELEMENTS : 0);
    return memory_place(add_scaled(lowering, elements, index, origin, node->type->size), node->type);
}

static Place element_place(Lowering *lowering, const Expression *node, Access access)
{
    TypeKind kind = node->left->type->kind;
    return kind == TYPE_ARRAY || kind == TYPE_SHORT_STRING ? fixed_element(lowering, node, access)
                                                           : counted_element(lowering, node, access);
}

/* ---- Any expression */

static Place reinterpreted_place(Lowering *lowering, const Expression *node, Access access)
{
    Place place = lower_place(lowering, node->left, access);
    if (place.kind != PLACE_MEMORY && scalar_of(lowering, node->type) != scalar_of(lowering, place.type))
        place = memory_place(spill(lowering, load_place(lowering, place)), node->type);
    if (place.kind == PLACE_MEMORY && node->left->type->kind != TYPE_VOID &&
        assured_alignment(node->left->type) < node->type->alignment)
        place.address.alignment = 1;
    if (place.kind != PLACE_BITS)
        place.type = node->type;
    return place;
}

static Place find_place(Lowering *lowering, const Expression *node, Access access)
{
    switch (node->kind) {
    case EXPRESSION_VARIABLE:
        return named_variable_place(lowering, node->variable);
    case EXPRESSION_FIELD:
        return field_place(lowering, node, access);
    case EXPRESSION_INDEX:
        return element_place(lowering, node, access);
    case EXPRESSION_DEREFERENCE:
        return memory_place(address_at(lower_scalar(lowering, node->left), 0), node->type);
    case EXPRESSION_SEQUENCE:
        lower_sequence(lowering, node);
        return lower_place(lowering, node->left, access);
    case EXPRESSION_CONSTANT:
        if (!scalar_of(lowering, node->type))
            return memory_place(static_address(lowering, constant_in_memory(lowering->emitter, node, node->type)),
                                node->type);
        break;
    case EXPRESSION_CONVERT:
        if (node->operation == CONVERT_REINTERPRET ||
            (node->operation == CONVERT_STRING && string_conversion_is_free(node)) ||
            (node->operation == CONVERT_ORDINAL && access == ACCESS_WRITE &&
             node->type->size == node->left->type->size))
            return reinterpreted_place(lowering, node, access);
        break;
    default:
        break;
    }
    if (node->type->kind == TYPE_OPEN_ARRAY)
        return memory_place(address_at(lower_elements(lowering, node, node->type, access).first, 0), node->type);
    return memory_place(expression_is_built(lowering, node) ? build_in_temporary(lowering, node)
                                                            : spill(lowering, lower_scalar(lowering, node)),
                        node->type);
}

Place lower_place(Lowering *lowering, const Expression *node, Access access)
{
    Place place = find_place(lowering, node, access);
    if (node->flags & EXPRESSION_IS_UNALIGNED)
        place.address.alignment = 1;
    return place;
}

IrAddress lower_address(Lowering *lowering, const Expression *node, Access access)
{
    Place place = lower_place(lowering, node, access);
    return place.kind == PLACE_MEMORY ? place.address : spill(lowering, load_place(lowering, place));
}

IrValue lower_address_value(Lowering *lowering, const Expression *node, Access access)
{
    return ir_address_value(lowering->builder, lower_address(lowering, node, access));
}
