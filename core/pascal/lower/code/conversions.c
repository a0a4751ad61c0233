/* conversions.c: conversions that yield a scalar, and those of variants. */
#include "core/pascal/lower/code/values.h"

static bool is_currency(const Type *type)
{
    return type->kind == TYPE_REAL && type->real == REAL_CURRENCY;
}

static IrValue to_float(Lowering *lowering, IrValue value, const Type *from, IrType type)
{
    if (ir_type_is_float(type_of_value(lowering, value)))
        return ir_convert(lowering->builder, IR_FLOAT_RESIZE, type, value);
    if (!is_currency(from))
        return ir_integer_to_float(lowering->builder, type, value, from->kind == TYPE_REAL || type_is_signed(from));
    IrType widest = scalar_of(lowering, lowering->emitter->types->extended);
    value = ir_binary(lowering->builder, IR_FLOAT_DIVIDE, ir_integer_to_float(lowering->builder, widest, value, true),
                      ir_float(lowering->builder, widest, CURRENCY_SCALE));
    return ir_convert(lowering->builder, IR_FLOAT_RESIZE, type, value);
}

IrValue convert_real(Lowering *lowering, IrValue value, const Type *from, const Type *to)
{
    IrType type = scalar_of(lowering, to), widest = scalar_of(lowering, lowering->emitter->types->extended);
    if (ir_type_is_float(type))
        return to_float(lowering, value, from, type);
    if (ir_type_is_integer(type_of_value(lowering, value)) && (is_currency(to) || !is_currency(from))) {
        value = ir_resize(lowering->builder, IR_I64, value, type_is_signed(from));
        return is_currency(to) == is_currency(from)
                   ? value
                   : ir_binary_integer(lowering->builder, IR_MULTIPLY, value, CURRENCY_SCALE);
    }
    IrType working = ir_type_is_float(type_of_value(lowering, value)) ? type_of_value(lowering, value) : widest;
    value = to_float(lowering, value, from, working);
    if (is_currency(to))
        value = ir_binary(lowering->builder, IR_FLOAT_MULTIPLY, value,
                          ir_float(lowering->builder, working, CURRENCY_SCALE));
    return ir_convert(lowering->builder, IR_FLOAT_ROUND, IR_I64, value);
}

static IrValue reinterpret(Lowering *lowering, const Expression *node)
{
    IrType from = scalar_of(lowering, node->left->type), to = scalar_of(lowering, node->type);
    if (ir_type_is_integer(from) && ir_type_is_integer(to))
        return ir_resize(lowering->builder, to, lower_scalar(lowering, node->left), type_is_signed(node->left->type));
    if (from && ir_type_size(from) == ir_type_size(to) && !(node->flags & EXPRESSION_IS_UNALIGNED))
        return ir_convert(lowering->builder, IR_REINTERPRET, to, lower_scalar(lowering, node->left));
    return load_place(lowering, lower_place(lowering, node, ACCESS_READ));
}

static IrValue convert_ordinal(Lowering *lowering, const Expression *node)
{
    IrType type = scalar_of(lowering, node->type);
    const Type *from = node->left->type;
    bool is_checked = (node->flags & (EXPRESSION_CHECKS_RANGE | EXPRESSION_IS_EXPLICIT)) == EXPRESSION_CHECKS_RANGE &&
                      type_is_ordinal(node->type);
    if (type == lowering->word && (!is_checked || (from->low >= node->type->low && from->high <= node->type->high)))
        return lower_word(lowering, node->left);
    IrValue value = lower_scalar(lowering, node->left);
    if (is_checked)
        check_range(lowering, value, from, node->type->low, node->type->high);
    return ir_resize(lowering->builder, type, value, type_is_signed(from));
}

/* Reads the property that `implements` an interface. */
static IrValue read_delegate(Lowering *lowering, IrValue instance, const Property *delegate)
{
    const Routine *getter = delegate->read.routine;
    if (!getter)
        return ir_load(lowering->builder, lowering->word,
                       address_at(instance, accessor_path_address(lowering->emitter, &delegate->read).offset));
    if (routine_shape(lowering->emitter, getter)->result == NO_PARAMETER)
        return call_method(lowering, getter, &instance);
    IrAddress result = temporary_for(lowering, delegate->symbol.type);
    call_method(lowering, getter, (IrValue[]){ instance, ir_address_value(lowering->builder, result) });
    return ir_load(lowering->builder, lowering->word, result);
}

IrValue instance_to_interface(Lowering *lowering, IrValue instance, const Type *class_type, const Type *interface)
{
    const ImplementedInterface *implemented = type_find_interface(class_type, interface);
    ASSERT(implemented);
    if (!implemented->delegate)
        return ir_select(lowering->builder, instance,
                         ir_binary_integer(lowering->builder, IR_ADD, instance, implemented->offset),
                         ir_word(lowering->builder, 0));
    IrVariable result = ir_new_variable(lowering->builder, lowering->word);
    ir_set(lowering->builder, result, instance);
    IrBlockId end = begin_if(lowering, instance);
    IrValue delegate = read_delegate(lowering, instance, implemented->delegate);
    const Type *type = implemented->delegate->symbol.type;
    ir_set(lowering->builder, result,
           type->kind == TYPE_CLASS ? instance_to_interface(lowering, delegate, type, interface) : delegate);
    end_if(lowering, end);
    return ir_get(lowering->builder, result);
}

IrValue lower_conversion(Lowering *lowering, const Expression *node)
{
    const Expression *operand = node->left;
    switch ((Conversion)node->operation) {
    case CONVERT_REINTERPRET:
    case CONVERT_STRING: /* one that is free */
    case CONVERT_PROCEDURE:
        if (scalar_of(lowering, operand->type) || node->operation == CONVERT_REINTERPRET)
            return reinterpret(lowering, node);
        return ir_load(lowering->builder, lowering->word, lower_address(lowering, operand, ACCESS_READ));
    case CONVERT_ORDINAL:
        return convert_ordinal(lowering, node);
    case CONVERT_BOOLEAN:
        return truth_to_boolean(lowering, lower_truth(lowering, operand), node->type);
    case CONVERT_REAL:
        return convert_real(lowering, lower_scalar(lowering, operand), operand->type, node->type);
    case CONVERT_CHARACTER:
        return CALL_SUPPORT(lowering, node->type->size == 1 ? "pxx_char_from_widechar" : "pxx_widechar_from_char",
                            lower_scalar(lowering, operand));
    case CONVERT_TO_PCHAR: {
        IrValue string = lower_scalar(lowering, operand);
        return ir_select(lowering->builder, string, string,
                         static_value(lowering, empty_string_stand_in(lowering->emitter)));
    }
    case CONVERT_SET:
        return lower_small_set(lowering, node);
    case CONVERT_INTERFACE:
        return instance_to_interface(lowering, lower_scalar(lowering, operand), operand->type, node->type);
    default:
        UNREACHABLE();
    }
}

/* ---- Variants */

static bool is_dispatch(Lowering *lowering, const Type *interface)
{
    return type_inherits(interface, system_type(lowering->emitter->system, "IDispatch"));
}

/* Calls System's implicit operator from `operand`, seen as `from`, to `to`. */
static const Expression *implicit_operator_call(Lowering *lowering, const Expression *operand, const Type *from,
                                                const Type *to)
{
    const Symbol *symbol = scope_find(lowering->emitter->system->interface, operator_name(OPERATOR_IMPLICIT));
    for (; symbol; symbol = symbol->earlier) {
        const Signature *signature = symbol_routine(symbol)->signature;
        if (type_same(signature->result, to) && type_same(signature->parameters.items[0].type, from))
            return synthetic_call(lowering, symbol_routine(symbol), &operand, 1);
    }
    UNREACHABLE();
}

static void build_to_variant(Lowering *lowering, Destination *destination, const Expression *node)
{
    const BuiltinTypes *types = lowering->emitter->types;
    const Type *from = node->left->type;
    if (type_is_ordinal(from)) {
        Expression integer = {
            .kind = EXPRESSION_CONVERT, .operation = CONVERT_ORDINAL, .type = types->longint, .left = node->left
        };
        IrAddress variant =
            build_in_temporary(lowering, implicit_operator_call(lowering, &integer, types->longint, types->variant));
        return copy_value(lowering, destination_address(lowering, destination), variant, node->type);
    }
    IrValue source = lower_scalar(lowering, node->left);
    IrValue variant = destination_value(lowering, destination);
    if (from->kind == TYPE_DYNAMIC_ARRAY)
        CALL_SUPPORT(lowering, "pxx_variant_from_array", variant, source,
                     static_value(lowering, type_info(lowering->emitter, from)));
    else
        CALL_SUPPORT(lowering, is_dispatch(lowering, from) ? "pxx_variant_from_dispatch" : "pxx_variant_from_interface",
                     variant, source);
}

void build_variant_conversion(Lowering *lowering, Destination *destination, const Expression *node)
{
    const BuiltinTypes *types = lowering->emitter->types;
    if (node->operation == CONVERT_TO_VARIANT)
        return build_to_variant(lowering, destination, node);
    if (type_is_ordinal(node->type)) {
        IrValue integer =
            lower_call(lowering, implicit_operator_call(lowering, node->left, types->variant, types->longint));
        return ir_store(lowering->builder, destination_address(lowering, destination),
                        ir_resize(lowering->builder, scalar_of(lowering, node->type), integer, true));
    }
    IrValue variant = lower_address_value(lowering, node->left, ACCESS_READ);
    IrValue result = destination_value(lowering, destination);
    if (node->type->kind == TYPE_DYNAMIC_ARRAY)
        CALL_SUPPORT(lowering, "pxx_array_from_variant", result, variant,
                     static_value(lowering, type_info(lowering->emitter, node->type)));
    else
        CALL_SUPPORT(lowering,
                     is_dispatch(lowering, node->type) ? "pxx_dispatch_from_variant" : "pxx_interface_from_variant",
                     result, variant);
}
