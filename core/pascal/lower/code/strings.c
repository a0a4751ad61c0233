/* strings.c: concatenating, converting and comparing strings of the three kinds. */
#include "core/pascal/lower/code/values.h"

/* The words of a long string's header, counted from its first character. */
enum { HEADER_START = -3, HEADER_REFERENCES = -2, HEADER_LENGTH = -1 };

static IrValue load_header_word(Lowering *lowering, IrValue string, int64_t word)
{
    IrValue characters =
        ir_select(lowering->builder, string, string, static_value(lowering, empty_string_stand_in(lowering->emitter)));
    return ir_load(lowering->builder, lowering->word,
                   address_in(address_at(characters, word * lowering->word_bytes), REGION_HEADER));
}

IrValue string_length(Lowering *lowering, IrValue string)
{
    return load_header_word(lowering, string, HEADER_LENGTH);
}

IrValue unique_string(Lowering *lowering, IrAddress variable, const Type *type)
{
    IrVariable string = ir_new_variable(lowering->builder, lowering->word);
    IrBlockId shared = ir_new_cold_block(lowering->builder), end = ir_new_block(lowering->builder);
    IrValue current = ir_load(lowering->builder, lowering->word, variable);
    ir_set(lowering->builder, string, current);
    ir_branch(lowering->builder,
              ir_binary_integer(lowering->builder, IR_EQUAL, load_header_word(lowering, current, HEADER_REFERENCES), 1),
              end, shared);
    ir_start_block(lowering->builder, shared);
    ir_set(
        lowering->builder, string,
        CALL_SUPPORT(lowering, support_name(lowering, type, "unique"), ir_address_value(lowering->builder, variable)));
    ir_start_block(lowering->builder, end);
    return ir_get(lowering->builder, string);
}

bool string_conversion_is_free(const Expression *node)
{
    const Type *from = node->left->type, *to = node->type;
    if (from->kind != to->kind)
        return false;
    if (to->kind == TYPE_SHORT_STRING)
        return to->high >= from->high;
    return to->kind == TYPE_UNICODE_STRING || from->code_page == to->code_page || from->code_page == CODE_PAGE_NONE ||
           to->code_page == CODE_PAGE_NONE;
}

/* A reference, or the address of a short string. */
static IrValue lower_string(Lowering *lowering, const Expression *node)
{
    return node->type->kind == TYPE_SHORT_STRING ? lower_address_value(lowering, node, ACCESS_READ)
                                                 : lower_scalar(lowering, node);
}

/* A character that becomes a long string of the same width. */
static bool is_single_character(const Expression *node)
{
    if (node->kind != EXPRESSION_CONVERT || node->operation != CONVERT_STRING || node->left->type->kind != TYPE_CHAR)
        return false;
    return node->type->kind == (node->left->type->size == 1 ? TYPE_ANSI_STRING : TYPE_UNICODE_STRING);
}

/* For a routine that keeps no reference to the string: a single character then needs no heap. */
static IrValue lower_transient_string(Lowering *lowering, const Expression *node)
{
    if (!is_single_character(node))
        return lower_string(lowering, node);
    int64_t word = lowering->word_bytes, size = node->left->type->size;
    IrValue character = ir_resize(lowering->builder, IR_I32, lower_scalar(lowering, node->left), false);
    IrAddress string = address_plus(scratch_memory(lowering, (1 - HEADER_START) * word, word), -HEADER_START * word);
    ir_store(lowering->builder, address_plus(string, HEADER_START * word),
             ir_integer(lowering->builder, IR_I32, size << 16 | (size == 1 ? CODE_PAGE_SYSTEM : CODE_PAGE_UTF16)));
    ir_store(lowering->builder, address_plus(string, HEADER_REFERENCES * word), ir_word(lowering->builder, -1));
    ir_store(lowering->builder, address_plus(string, HEADER_LENGTH * word), ir_word(lowering->builder, 1));
    ir_store(lowering->builder, string, character);
    return ir_address_value(lowering->builder, string);
}

static IrValue capacity_of(Lowering *lowering, const Destination *destination)
{
    const Expression *target = destination->target;
    if (target && target->kind == EXPRESSION_VARIABLE && type_is_open(target->type))
        return open_high(lowering, target->variable);
    return ir_word(lowering->builder, (target ? target->type : destination->place.type)->high);
}

/* Calls the routine of `type`'s family with the destination, the arguments, and the capacity or code page. */
static void produce(Lowering *lowering, Destination *destination, const Type *type, const char *operation,
                    const IrValue *arguments, uint32_t count)
{
    enum { MOST_ARGUMENTS = 6 };
    IrValue all[MOST_ARGUMENTS] = { destination_value(lowering, destination) };
    uint32_t total = 1;
    if (type->kind == TYPE_SHORT_STRING)
        all[total++] = capacity_of(lowering, destination);
    for (uint32_t i = 0; i < count; i++)
        all[total++] = arguments[i];
    if (type->kind == TYPE_ANSI_STRING)
        all[total++] = ir_word(lowering->builder, type->code_page);
    call_support(lowering, support_name(lowering, type, operation), all, total);
}

void assign_short_string(Lowering *lowering, Destination *destination, const Expression *value)
{
    const Type *type = destination->target ? destination->target->type : destination->place.type;
    IrAddress source = lower_address(lowering, value, ACCESS_READ);
    if (value->kind == EXPRESSION_CONSTANT && !type_is_open(type)) {
        Ordinal length = MINIMUM((Ordinal)value->constant.text.length, value->type->high);
        if (length <= type->high)
            return ir_copy(lowering->builder, destination_address(lowering, destination), source, length + 1);
    }
    produce(lowering, destination, value->type, "assign", (IrValue[]){ ir_address_value(lowering->builder, source) },
            1);
}

/* ---- Concatenation */

static bool only_recodes(const Expression *node)
{
    return node->kind == EXPRESSION_CONVERT && !(node->flags & EXPRESSION_IS_EXPLICIT) &&
           node->type->kind == TYPE_ANSI_STRING && node->left->type->kind == TYPE_ANSI_STRING;
}

/* The run-time library reconciles code pages when it joins or compares, so an operand keeps its own. */
static const Expression *bare_operand(const Expression *node)
{
    while (only_renames_type(node) || only_recodes(node))
        node = node->left;
    return node;
}

ExpressionList concatenated_parts(Lowering *lowering, const Expression *node)
{
    ExpressionList parts = { 0 }, pending = { 0 };
    VECTOR_PUSH(lowering->emitter->scratch, &pending, (Expression *)node);
    while (pending.count) {
        const Expression *part = bare_operand(VECTOR_POP(&pending));
        if (part->kind == EXPRESSION_BINARY) {
            VECTOR_PUSH(lowering->emitter->scratch, &pending, part->right);
            VECTOR_PUSH(lowering->emitter->scratch, &pending, part->left);
        } else {
            VECTOR_PUSH(lowering->emitter->scratch, &parts, (Expression *)part);
        }
    }
    return parts;
}

IrValue lower_part_list(Lowering *lowering, ExpressionList parts)
{
    IrValue *values = ARENA_ARRAY(lowering->emitter->scratch, IrValue, parts.count);
    lower_operands(lowering, parts.items, parts.count, false, lower_transient_string, values);
    IrAddress list = scratch_memory(lowering, (uint64_t)parts.count * lowering->word_bytes, lowering->word_bytes);
    for (uint32_t i = 0; i < parts.count; i++)
        ir_store(lowering->builder, address_plus(list, (int64_t)i * lowering->word_bytes), values[i]);
    return ir_address_value(lowering->builder, list);
}

/* Both are simple. */
static bool is_same_place(const Expression *a, const Expression *b)
{
    if (a->kind != b->kind)
        return false;
    switch (a->kind) {
    case EXPRESSION_CONSTANT:
        return type_is_ordinal(a->type) && a->constant.ordinal == b->constant.ordinal;
    case EXPRESSION_VARIABLE:
        return a->variable == b->variable;
    case EXPRESSION_FIELD:
        return a->variable == b->variable && is_same_place(a->left, b->left);
    case EXPRESSION_INDEX:
        return is_same_place(a->left, b->left) && is_same_place(a->right, b->right);
    case EXPRESSION_DEREFERENCE:
    case EXPRESSION_CONVERT:
        return a->operation == b->operation && type_same(a->type, b->type) && is_same_place(a->left, b->left);
    default:
        return false;
    }
}

static void build_append(Lowering *lowering, Destination *destination, const Type *type, const Expression *tail)
{
    if (is_single_character(tail))
        produce(lowering, destination, type, "append_char", (IrValue[]){ lower_scalar(lowering, tail->left) }, 1);
    else
        produce(lowering, destination, type, "append", (IrValue[]){ lower_string(lowering, tail) }, 1);
}

/* `type` is that of the result, which decides its code page. */
static void build_concatenation(Lowering *lowering, Destination *destination, const Type *type, const Expression *node)
{
    ExpressionList parts = concatenated_parts(lowering, node);
    const Expression *target = destination->target;
    IrValue arguments[2];
    bool appends = parts.count == 2 && target && expression_is_simple(target) && is_same_place(target, parts.items[0]);
    bool has_character = is_single_character(parts.items[0]) || is_single_character(parts.items[1]);
    if (appends && (type->kind != TYPE_UNICODE_STRING || !has_character)) {
        build_append(lowering, destination, type, parts.items[1]);
    } else if (parts.count > 2 || has_character) {
        arguments[0] = lower_part_list(lowering, parts);
        arguments[1] = ir_word(lowering->builder, parts.count);
        produce(lowering, destination, type, "concat_many", arguments, 2);
    } else {
        lower_operands(lowering, parts.items, 2, true, lower_string, arguments);
        produce(lowering, destination, type, "concat", arguments, 2);
    }
}

/* ---- Conversion */

static const char *source_family(const Type *type)
{
    return type->kind == TYPE_SHORT_STRING ? "short" : type->kind == TYPE_ANSI_STRING ? "ansi" : "unicode";
}

static void build_from_characters(Lowering *lowering, Destination *destination, const Expression *node)
{
    const Type *from = node->left->type;
    Elements elements = lower_elements(lowering, node->left, NULL, ACCESS_READ);
    bool ends_at_zero = from->kind == TYPE_ARRAY ? from->low == 0 : from->kind != TYPE_STRING_CONSTANT;
    IrValue arguments[] = { elements.first, ir_binary_integer(lowering->builder, IR_ADD, elements.high, 1),
                            ir_word(lowering->builder, ends_at_zero) };
    produce(lowering, destination, node->type, from->element->size == 1 ? "from_chars" : "from_widechars", arguments,
            COUNT_OF(arguments));
}

static void build_conversion(Lowering *lowering, Destination *destination, const Expression *node)
{
    const Expression *operand = node->left;
    const Type *from = operand->type;
    const char *operation;
    if (from->kind == node->type->kind && operand->kind == EXPRESSION_BINARY)
        return build_concatenation(lowering, destination, node->type, operand);
    if (type_is_array(from) || from->kind == TYPE_STRING_CONSTANT)
        return build_from_characters(lowering, destination, node);
    if (from->kind == TYPE_CHAR)
        operation = from->size == 1 ? "from_char" : "from_widechar";
    else if (from->kind == TYPE_POINTER)
        operation = from->element->size == 2 ? "from_pwidechar" : "from_pchar";
    else if (from->kind == TYPE_SHORT_STRING && node->type->kind == TYPE_SHORT_STRING)
        operation = "assign";
    else
        operation = string_join(lowering->emitter->scratch, STRING("from_"), string_from(source_family(from))).data;
    produce(lowering, destination, node->type, operation, (IrValue[]){ lower_string(lowering, operand) }, 1);
}

static void build_characters(Lowering *lowering, Destination *destination, const Expression *node)
{
    const Type *array = node->type;
    String name = string_format(lowering->emitter->scratch, "pxx_%s_from_%s",
                                array->element->size == 1 ? "chars" : "widechars", source_family(node->left->type));
    IrValue source = lower_string(lowering, node->left);
    CALL_SUPPORT(lowering, name.data, destination_value(lowering, destination),
                 ir_word(lowering->builder, array->high - array->low + 1), source);
}

void build_string(Lowering *lowering, Destination *destination, const Expression *node)
{
    /* A concatenation takes the code page of the variable that it is assigned to, if that has one. */
    bool has_string_target = destination->target && destination->target->type->kind == node->type->kind &&
                             destination->target->type->code_page != CODE_PAGE_NONE;
    if (node->kind == EXPRESSION_BINARY)
        build_concatenation(lowering, destination, has_string_target ? destination->target->type : node->type, node);
    else if (node->operation == CONVERT_TO_CHARS)
        build_characters(lowering, destination, node);
    else
        build_conversion(lowering, destination, node);
}

/* ---- Comparison */

static bool is_empty_constant(const Expression *node)
{
    return node->kind == EXPRESSION_CONSTANT && !node->constant.text.length;
}

IrValue compare_strings(Lowering *lowering, const Expression *node)
{
    const Type *type = node->left->type;
    bool tests_equality = node->operation == OPERATOR_EQUAL || node->operation == OPERATOR_NOT_EQUAL;
    IrValue values[2], difference;
    if (tests_equality && (is_empty_constant(node->left) || is_empty_constant(node->right))) {
        difference = lower_string(lowering, is_empty_constant(node->left) ? node->right : node->left);
        if (type->kind == TYPE_SHORT_STRING)
            difference = ir_load(lowering->builder, IR_I8, address_at(difference, 0));
    } else {
        Expression *operands[] = { (Expression *)bare_operand(node->left), (Expression *)bare_operand(node->right) };
        lower_operands(lowering, operands, 2, true, lower_transient_string, values);
        difference =
            call_support(lowering, support_name(lowering, type, tests_equality ? "equal" : "compare"), values, 2);
        if (tests_equality)
            difference = ir_binary_integer(lowering->builder, IR_EQUAL, difference, 0);
    }
    return compare_integers(lowering, node->operation, difference,
                            ir_zero(lowering->builder, type_of_value(lowering, difference)), true);
}
