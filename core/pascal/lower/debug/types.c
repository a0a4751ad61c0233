/* types.c: the entries of types. Each is an atom of its own. */
#include "core/pascal/lower/debug/debug.h"

static Name entry_name(const Type *type)
{
    return name_derive(type->link ? type->link : type->identity, "debug entry");
}

static void add_type_atom(Emitter *emitter, DebugWriter *writer, Name name)
{
    Atom atom = { .name = name, .section = SECTION_CONSTANT, .alignment = 1, .mergeable = true };
    debug_finish(writer, NULL, emitter->arena, &atom);
    VECTOR_PUSH(emitter->arena, &emitter->result->atoms, atom);
}

static void begin_type(DebugWriter *writer, DwarfTag tag, Name name, String text, uint64_t size)
{
    debug_begin(writer, tag, name);
    debug_text(writer, ATTRIBUTE_NAME, text);
    debug_number(writer, ATTRIBUTE_BYTE_SIZE, size);
}

static void write_member(DebugWriter *writer, String text, Name type, uint64_t offset)
{
    debug_begin(writer, ENTRY_MEMBER, 0);
    debug_text(writer, ATTRIBUTE_NAME, text);
    debug_reference(writer, ATTRIBUTE_TYPE, type);
    debug_number(writer, ATTRIBUTE_MEMBER_LOCATION, offset);
    debug_end(writer);
}

static void write_bounds(DebugWriter *writer, Name index, Ordinal low, Ordinal high)
{
    debug_begin(writer, ENTRY_SUBRANGE_TYPE, 0);
    debug_reference(writer, ATTRIBUTE_TYPE, index);
    debug_number(writer, ATTRIBUTE_LOWER_BOUND, (int64_t)low);
    debug_number(writer, ATTRIBUTE_UPPER_BOUND, (int64_t)high);
    debug_end(writer);
}

static DwarfEncoding encoding_of(Emitter *emitter, const Type *type)
{
    if (type->kind == TYPE_BOOLEAN)
        return ENCODING_BOOLEAN;
    if (type->kind == TYPE_CHAR)
        return type->size == 1 ? ENCODING_CHARACTER : ENCODING_UNICODE;
    if (type->kind == TYPE_REAL)
        return ir_type_is_float(scalar_type(emitter->machine, type)) ? ENCODING_FLOAT : ENCODING_SIGNED;
    return type_is_signed(type) ? ENCODING_SIGNED : ENCODING_UNSIGNED;
}

static void write_enumerators(DebugWriter *writer, const Type *type)
{
    VECTOR_EACH (symbol, &type->values->symbols) {
        debug_begin(writer, ENTRY_ENUMERATOR, 0);
        debug_text(writer, ATTRIBUTE_NAME, (*symbol)->text);
        debug_number(writer, ATTRIBUTE_CONSTANT_VALUE, (int64_t)(*symbol)->value->constant.ordinal);
        debug_end(writer);
    }
}

/* The structure that a class's references point to. */
static Name instance_name(const Type *class_type)
{
    return name_derive(entry_name(type_root(class_type)), "instance");
}

static void write_fields(Emitter *emitter, DebugWriter *writer, const Type *type)
{
    const Type *parent = type->structure->parent;
    if (parent) {
        Name reference = debug_type(emitter, parent);
        debug_keep(writer, reference); /* for casts */
        debug_begin(writer, ENTRY_INHERITANCE, 0);
        debug_reference(writer, ATTRIBUTE_TYPE, type->kind == TYPE_CLASS ? instance_name(parent) : reference);
        debug_number(writer, ATTRIBUTE_MEMBER_LOCATION, 0);
        debug_end(writer);
    }
    VECTOR_EACH (field, &type->structure->fields) {
        const Type *field_type = (*field)->symbol.type;
        bool is_bit_packed = type_has(type, TYPE_IS_BIT_PACKED);
        if (!is_bit_packed || !type_is_ordinal(field_type)) {
            write_member(writer, (*field)->symbol.text, debug_type(emitter, field_type),
                         (*field)->offset / (is_bit_packed ? 8 : 1));
            continue;
        }
        debug_begin(writer, ENTRY_MEMBER, 0);
        debug_text(writer, ATTRIBUTE_NAME, (*field)->symbol.text);
        debug_reference(writer, ATTRIBUTE_TYPE, debug_type(emitter, field_type));
        debug_number(writer, ATTRIBUTE_BIT_OFFSET, (*field)->offset);
        debug_number(writer, ATTRIBUTE_BIT_SIZE, type_packed_bits(field_type));
        debug_end(writer);
    }
}

static Name emit_instance(Emitter *emitter, const Type *type)
{
    if (type->base) {
        debug_type(emitter, type_root(type));
        return instance_name(type);
    }
    DebugWriter writer = debug_start(emitter->scratch);
    begin_type(&writer, ENTRY_STRUCTURE_TYPE, instance_name(type), type->name, type->structure->instance_size);
    write_fields(emitter, &writer, type);
    debug_end(&writer);
    add_type_atom(emitter, &writer, instance_name(type));
    return instance_name(type);
}

/* gdb knows a short string by the names of these two members. */
static void write_short_string_type(Emitter *emitter, DebugWriter *writer, const Type *type, Name name)
{
    Name characters = name_derive(name, "characters");
    debug_begin(writer, ENTRY_ARRAY_TYPE, characters);
    debug_reference(writer, ATTRIBUTE_TYPE, debug_type(emitter, emitter->types->character));
    write_bounds(writer, 0, 1, type->high);
    debug_end(writer);
    begin_type(writer, ENTRY_STRUCTURE_TYPE, name, type->name, type->size);
    write_member(writer, STRING("length"), debug_type(emitter, emitter->types->byte), 0);
    debug_begin(writer, ENTRY_MEMBER, 0);
    debug_text(writer, ATTRIBUTE_NAME, STRING("st"));
    debug_local_reference(writer, ATTRIBUTE_TYPE, characters);
    debug_number(writer, ATTRIBUTE_MEMBER_LOCATION, 1);
    debug_end(writer);
}

/* gdb takes an array of arrays for one block, so a dynamic one is described there as a pointer to its first element. */
Name debug_element_type(Emitter *emitter, const Type *element)
{
    if (element->kind != TYPE_DYNAMIC_ARRAY)
        return debug_type(emitter, element);
    Name name = name_derive(entry_name(element), "as an element");
    if (emitter_claim(emitter, name)) {
        DebugWriter writer = debug_start(emitter->scratch);
        begin_type(&writer, ENTRY_POINTER_TYPE, name, STRING(""), element->size);
        bool is_recursive = element->element == element;
        debug_reference(&writer, ATTRIBUTE_TYPE, is_recursive ? 0 : debug_element_type(emitter, element->element));
        debug_end(&writer);
        add_type_atom(emitter, &writer, name);
    }
    return name;
}

static void write_dynamic_array_type(Emitter *emitter, DebugWriter *writer, const Type *type, Name name)
{
    static const uint8_t elements[] = { DWARF_OBJECT_ADDRESS, DWARF_DEREFERENCE };
    /* The word before the first element; or 0 - 1 if the array is nil. */
    const uint8_t high[] = { DWARF_OBJECT_ADDRESS,
                             DWARF_DEREFERENCE,
                             DWARF_DUPLICATE,
                             DWARF_BRANCH,
                             5,
                             0,
                             DWARF_ZERO + 1,
                             DWARF_MINUS,
                             DWARF_SKIP,
                             3,
                             0,
                             DWARF_ZERO + emitter->word_bytes,
                             DWARF_MINUS,
                             DWARF_DEREFERENCE };
    debug_begin(writer, ENTRY_ARRAY_TYPE, name);
    debug_text(writer, ATTRIBUTE_NAME, type->name);
    debug_reference(writer, ATTRIBUTE_TYPE, debug_element_type(emitter, type->element));
    debug_expression(writer, ATTRIBUTE_DATA_LOCATION, (Bytes){ (const char *)elements, sizeof elements });
    debug_begin(writer, ENTRY_SUBRANGE_TYPE, 0);
    debug_reference(writer, ATTRIBUTE_TYPE, debug_type(emitter, emitter->types->native_signed));
    debug_number(writer, ATTRIBUTE_LOWER_BOUND, 0);
    debug_expression(writer, ATTRIBUTE_UPPER_BOUND, (Bytes){ (const char *)high, sizeof high });
    debug_end(writer);
}

static void write_array_type(Emitter *emitter, DebugWriter *writer, const Type *type, Name name)
{
    debug_begin(writer, ENTRY_ARRAY_TYPE, name);
    debug_text(writer, ATTRIBUTE_NAME, type->name);
    debug_reference(writer, ATTRIBUTE_TYPE, debug_element_type(emitter, type->element));
    if (type_has(type, TYPE_IS_BIT_PACKED) && type_is_ordinal(type->element))
        debug_number(writer, ATTRIBUTE_BIT_STRIDE, type->element_bits);
    write_bounds(writer, type->index && type->index->kind != TYPE_INTEGER ? debug_type(emitter, type->index) : 0,
                 type->low, type->high);
}

static void write_set_type(Emitter *emitter, DebugWriter *writer, const Type *type, Name name)
{
    Name elements = name_derive(name, "elements");
    debug_begin(writer, ENTRY_SUBRANGE_TYPE, elements);
    debug_reference(writer, ATTRIBUTE_TYPE, debug_type(emitter, type->element));
    debug_number(writer, ATTRIBUTE_LOWER_BOUND, type->set_origin);
    debug_number(writer, ATTRIBUTE_UPPER_BOUND, (int64_t)type->high);
    debug_end(writer);
    begin_type(writer, ENTRY_SET_TYPE, name, type->name, type->size);
    debug_local_reference(writer, ATTRIBUTE_TYPE, elements);
}

static Name pointer_target(Emitter *emitter, const Type *type)
{
    switch (type->kind) {
    case TYPE_CLASS:
        return emit_instance(emitter, type);
    case TYPE_ANSI_STRING:
        return debug_type(emitter, emitter->types->character);
    case TYPE_UNICODE_STRING:
        return debug_type(emitter, emitter->types->wide_character);
    case TYPE_POINTER:
        return debug_type(emitter, type->element);
    default:
        return 0;
    }
}

/* Leaves the type's entry open. */
static void write_type(Emitter *emitter, DebugWriter *writer, const Type *type, Name name)
{
    switch (type->kind) {
    case TYPE_INTEGER:
    case TYPE_BOOLEAN:
    case TYPE_CHAR:
    case TYPE_REAL:
        begin_type(writer, ENTRY_BASE_TYPE, name, type->name.length ? type->name : type_root(type)->name, type->size);
        return debug_number(writer, ATTRIBUTE_ENCODING, encoding_of(emitter, type));
    case TYPE_ENUM:
        begin_type(writer, ENTRY_ENUMERATION_TYPE, name, type->name, type->size);
        return write_enumerators(writer, type);
    case TYPE_SET:
        return write_set_type(emitter, writer, type, name);
    case TYPE_SHORT_STRING:
        return write_short_string_type(emitter, writer, type, name);
    case TYPE_ARRAY:
        return write_array_type(emitter, writer, type, name);
    case TYPE_DYNAMIC_ARRAY:
        return write_dynamic_array_type(emitter, writer, type, name);
    case TYPE_RECORD:
    case TYPE_OBJECT:
        begin_type(writer, ENTRY_STRUCTURE_TYPE, name, type->name, type->size);
        return write_fields(emitter, writer, type);
    case TYPE_VARIANT:
        begin_type(writer, ENTRY_STRUCTURE_TYPE, name, type->name, type->size);
        return write_fields(emitter, writer, system_type(emitter->system, "TVarData"));
    default:
        break;
    }
    if (scalar_type(emitter->machine, type)) {
        begin_type(writer, ENTRY_POINTER_TYPE, name, STRING(""), type->size);
        return debug_reference(writer, ATTRIBUTE_TYPE, pointer_target(emitter, type));
    }
    begin_type(writer, ENTRY_STRUCTURE_TYPE, name, type->name, type->size);
    if (type->kind == TYPE_PROCEDURE) {
        write_member(writer, STRING("Code"), debug_type(emitter, emitter->types->pointer), 0);
        write_member(writer, STRING("Data"), debug_type(emitter, emitter->types->pointer), emitter->word_bytes);
    }
}

/* gdb finds no other name of a type in an expression, such as a cast. */
static void write_type_name(DebugWriter *writer, const Type *type, Name name)
{
    debug_begin(writer, ENTRY_TYPEDEF, 0);
    debug_text(writer, ATTRIBUTE_NAME, type->name);
    debug_local_reference(writer, ATTRIBUTE_TYPE, name);
    debug_end(writer);
}

static Name emit_type(Emitter *emitter, const Type *type)
{
    Name name = entry_name(type);
    if (emitter_claim(emitter, name)) {
        DebugWriter writer = debug_start(emitter->scratch);
        write_type(emitter, &writer, type, name);
        debug_end(&writer);
        if (type->name.length && (type->kind == TYPE_ENUM || (!type_is_ordinal(type) && type->kind != TYPE_REAL)))
            write_type_name(&writer, type, name);
        add_type_atom(emitter, &writer, name);
    }
    return name;
}

/* Such types lead to many others, so each is described once, and not by every routine that uses it. */
static bool is_described_by_its_unit(const Type *type)
{
    bool has_fields = type->kind == TYPE_RECORD || type->kind == TYPE_OBJECT || type->kind == TYPE_CLASS;
    return has_fields && !type->base && !type->specialization && !type_has(type, TYPE_IS_LOCAL | TYPE_IS_GENERIC) &&
           type->module && unit_options(type->module->unit)->debug_info;
}

Name debug_type(Emitter *emitter, const Type *type)
{
    if (!type || type->kind == TYPE_VOID)
        return 0;
    return is_described_by_its_unit(type) ? entry_name(type) : emit_type(emitter, type);
}

void describe_declared_type(Emitter *emitter, const Type *type)
{
    if (is_described_by_its_unit(type))
        emit_type(emitter, type);
}
