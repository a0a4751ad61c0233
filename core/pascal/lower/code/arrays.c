/* arrays.c: open arrays, array constructors and dynamic arrays. */
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/lower/code/values.h"

IrValue dynamic_array_high(Lowering *lowering, IrValue array)
{
    IrValue elements =
        ir_select(lowering->builder, array, array, static_value(lowering, empty_array_stand_in(lowering->emitter)));
    return ir_load(lowering->builder, lowering->word,
                   address_in(address_at(elements, -(int64_t)lowering->word_bytes), REGION_HEADER));
}

IrValue no_items(Lowering *lowering)
{
    return static_value(lowering, empty_array_stand_in(lowering->emitter));
}

static bool has_only_constants(const Expression *constructor)
{
    VECTOR_EACH (item, &constructor->items)
        if ((*item)->kind != EXPRESSION_CONSTANT)
            return false;
    return true;
}

/* Lays the items out in memory. References among them are borrowed. */
static IrValue lower_items(Lowering *lowering, const Expression *node, Access access)
{
    const Type *element = node->type->element;
    uint32_t count = node->items.count;
    if (!count)
        return no_items(lowering);
    if (access == ACCESS_READ && has_only_constants(node)) {
        Type open_array = { .kind = TYPE_OPEN_ARRAY, .element = element };
        return static_value(lowering, constant_in_memory(lowering->emitter, node, &open_array));
    }
    IrAddress memory = scratch_memory(lowering, count * element->size, element->alignment);
    for (uint32_t i = 0; i < count; i++) {
        const Expression *item = node->items.items[i];
        IrAddress address = address_plus(memory, (int64_t)(i * element->size));
        if (!type_is_managed(element))
            lower_into(lowering, address, element, item);
        else if (scalar_of(lowering, element))
            ir_store(lowering->builder, address, lower_scalar(lowering, item));
        else
            copy_bytes(lowering, address, lower_address(lowering, item, ACCESS_READ), element);
    }
    return ir_address_value(lowering->builder, memory);
}

static Elements string_elements(Lowering *lowering, const Expression *node)
{
    IrValue first, length;
    if (node->type->kind == TYPE_STRING_CONSTANT) {
        first = lower_address_value(lowering, node, ACCESS_READ);
        length = ir_word(lowering->builder, node->constant.text.length / node->type->element->size);
    } else if (node->type->kind == TYPE_SHORT_STRING) {
        IrAddress string = lower_address(lowering, node, ACCESS_READ);
        first = ir_address_value(lowering->builder, address_plus(string, 1));
        length = ir_resize(lowering->builder, lowering->word, ir_load(lowering->builder, IR_I8, string), false);
    } else {
        first = lower_scalar(lowering, node);
        length = string_length(lowering, first);
    }
    return (Elements){ first, ir_binary_integer(lowering->builder, IR_SUBTRACT, length, 1) };
}

static bool is_single_element(const Type *type, const Type *open_array)
{
    if (!open_array)
        return false;
    if (type_is_string(type) || type->kind == TYPE_STRING_CONSTANT)
        return open_array->element->kind != TYPE_CHAR;
    if (!type_is_array(type))
        return true;
    return type->kind != TYPE_OPEN_ARRAY && types_are_equal(type, open_array->element) &&
           !types_are_equal(type->element, open_array->element);
}

Elements lower_elements(Lowering *lowering, const Expression *node, const Type *open_array, Access access)
{
    const Type *type = node->type;
    if (node->kind == EXPRESSION_CONVERT && type->kind == TYPE_OPEN_ARRAY)
        return lower_elements(lowering, node->left, open_array, access);
    if (node->kind == EXPRESSION_SEQUENCE) {
        lower_sequence(lowering, node);
        return lower_elements(lowering, node->left, open_array, access);
    }
    if (is_single_element(type, open_array))
        return (Elements){ lower_address_value(lowering, node, access), ir_word(lowering->builder, 0) };
    if (node->kind == EXPRESSION_SLICE) {
        IrValue first = lower_address_value(lowering, node->left, access);
        return (Elements){ first,
                           ir_binary_integer(lowering->builder, IR_SUBTRACT, lower_word(lowering, node->right), 1) };
    }
    if (node->kind == EXPRESSION_ARRAY && type->kind == TYPE_OPEN_ARRAY) {
        IrValue first = type_has(type, TYPE_IS_ARRAY_OF_CONST) ? lower_array_of_const(lowering, node)
                                                               : lower_items(lowering, node, access);
        return (Elements){ first, ir_word(lowering->builder, (int64_t)node->items.count - 1) };
    }
    switch (type->kind) {
    case TYPE_ARRAY:
        return (Elements){ lower_address_value(lowering, node, access),
                           ir_word(lowering->builder, type->high - type->low) };
    case TYPE_DYNAMIC_ARRAY: {
        IrValue array = lower_scalar(lowering, node);
        return (Elements){ array, dynamic_array_high(lowering, array) };
    }
    case TYPE_OPEN_ARRAY: {
        ASSERT(node->kind == EXPRESSION_VARIABLE);
        IrValue first = lower_address_value(lowering, node, access);
        return (Elements){ first, open_high(lowering, node->variable) };
    }
    default:
        return string_elements(lowering, node);
    }
}

static void build_fixed_array(Lowering *lowering, Destination *destination, const Expression *node)
{
    const Type *element = node->type->element;
    IrAddress array = destination_address(lowering, destination);
    if (has_only_constants(node))
        return copy_value(lowering, array,
                          static_address(lowering, constant_in_memory(lowering->emitter, node, node->type)),
                          node->type);
    for (uint32_t i = 0; i < node->items.count; i++)
        lower_into(lowering, address_plus(array, (int64_t)(i * element->size)), element, node->items.items[i]);
}

/* Records with operators are initialised and then assigned to, as in FPC: they may have Copy but no AddRef. */
static void build_by_assignments(Lowering *lowering, Destination *destination, const Expression *node)
{
    const Type *element = node->type->element;
    IrAddress fresh = temporary_for(lowering, node->type);
    empty_temporary(lowering, fresh, node->type);
    CALL_SUPPORT(lowering, "pxx_array_set_length", ir_address_value(lowering->builder, fresh),
                 static_value(lowering, type_info(lowering->emitter, node->type)),
                 ir_word(lowering->builder, node->items.count));
    IrValue array = ir_load(lowering->builder, lowering->word, fresh);
    for (uint32_t i = 0; i < node->items.count; i++)
        lower_into(lowering, address_at(array, (int64_t)(i * element->size)), element, node->items.items[i]);
    assign_reference(lowering, destination_address(lowering, destination), array, node->type);
    finalize_value(lowering, fresh, node->type);
}

void build_array(Lowering *lowering, Destination *destination, const Expression *node)
{
    if (node->type->kind == TYPE_ARRAY)
        return build_fixed_array(lowering, destination, node);
    if (node->kind == EXPRESSION_ARRAY && has_management_operators(node->type->element))
        return build_by_assignments(lowering, destination, node);
    const char *support = "pxx_array_from_elements";
    IrValue items, count;
    if (node->kind == EXPRESSION_BINARY) {
        ExpressionList parts = concatenated_parts(lowering, node);
        support = "pxx_array_concat_many";
        items = lower_part_list(lowering, parts);
        count = ir_word(lowering->builder, parts.count);
    } else if (node->kind == EXPRESSION_ARRAY) {
        items = lower_items(lowering, node, ACCESS_READ);
        count = ir_word(lowering->builder, node->items.count);
    } else {
        Elements elements = lower_elements(lowering, node->left, NULL, ACCESS_READ);
        items = elements.first;
        count = ir_binary_integer(lowering->builder, IR_ADD, elements.high, 1);
    }
    CALL_SUPPORT(lowering, support, destination_value(lowering, destination),
                 static_value(lowering, type_info(lowering->emitter, node->type)), items, count);
}
