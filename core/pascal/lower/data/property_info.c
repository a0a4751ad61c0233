/* property_info.c: the TPropInfo of published properties. */
#include "core/pascal/lower/data/type_info.h"

/* How a property is read, written or tested: two bits of PropProcs. */
typedef enum { ACCESS_FIELD, ACCESS_STATIC, ACCESS_VIRTUAL, ACCESS_CONSTANT } AccessKind;

enum { PROPERTY_IS_INDEXED = 1 << 6 };

StaticAddress accessor_path_address(const Emitter *emitter, const Accessor *accessor)
{
    StaticAddress address = { 0 };
    const Type *type = NULL;
    VECTOR_EACH (step, &accessor->path) {
        if (!step->field) {
            ASSERT(type);
            address.offset += (int64_t)(step->index - type->low) * type->element->size;
        } else if (step->field->storage == STORAGE_FIELD) {
            address.offset += step->field->offset;
        } else {
            address = variable_address(emitter, step->field);
        }
        type = step->field ? step->field->symbol.type : type->element;
    }
    return address;
}

static bool is_published_property(const Symbol *symbol)
{
    if (symbol->kind != SYMBOL_PROPERTY)
        return false;
    const Type *owner = symbol_property(symbol)->owner;
    if (owner->kind == TYPE_INTERFACE)
        return owner->structure->has_type_info && !owner->structure->is_corba;
    return symbol->visibility == VISIBILITY_PUBLISHED;
}

/* Maps each published name to its NameIndex. A property keeps the number of the one that it redeclares. */
static void number_properties(Emitter *emitter, const Type *type, Table *numbers)
{
    if (type->structure->parent)
        number_properties(emitter, type->structure->parent, numbers);
    VECTOR_EACH (member, &type->structure->members->symbols) {
        if (!is_published_property(*member) || table_get(numbers, (*member)->name))
            continue;
        uint32_t number = numbers->count;
        table_put(emitter->scratch, numbers, (*member)->name, arena_copy(emitter->scratch, &number, sizeof number));
    }
}

uint32_t published_property_count(Emitter *emitter, const Type *type)
{
    Table numbers = { 0 };
    number_properties(emitter, type, &numbers);
    return numbers.count;
}

static AccessKind write_accessor(Writer *writer, const Accessor *accessor, int64_t otherwise)
{
    const Routine *routine = accessor->routine;
    if (routine && routine_flags(routine) & ROUTINE_IS_VIRTUAL) {
        write_word(writer, method_offset(writer->emitter->machine, routine));
        return ACCESS_VIRTUAL;
    }
    if (routine) {
        write_symbol(writer, routine_link(routine));
        return ACCESS_STATIC;
    }
    if (accessor->path.count) {
        write_address(writer, accessor_path_address(writer->emitter, accessor));
        return ACCESS_FIELD;
    }
    write_word(writer, otherwise);
    return ACCESS_CONSTANT;
}

static int32_t default_of(const Property *property)
{
    const Expression *value = property->default_value;
    const Type *type = property->symbol.type;
    if (!value)
        return property->has_no_default || type_is_ordinal(type) || type->kind == TYPE_SET ||
                       type->kind == TYPE_INTERFACE
                   ? INT32_MIN
                   : 0;
    int32_t bits = 0;
    if (type->kind == TYPE_SET && type->size <= sizeof bits) {
        set_constant_bytes(type, value->constant.set, (uint8_t *)&bits);
    } else if (type->kind == TYPE_REAL) {
        float single = (float)value->constant.real;
        memcpy(&bits, &single, sizeof bits);
    } else if (type_is_ordinal(type)) {
        bits = (int32_t)value->constant.ordinal;
    }
    return bits;
}

static void write_property(Writer *writer, const Property *property, uint32_t number)
{
    write_type_reference(writer, property->symbol.type);
    uint32_t kinds = write_accessor(writer, &property->read, 0);
    kinds |= write_accessor(writer, &property->write, 0) << 2;
    kinds |= write_accessor(writer, &property->stored, !property->is_never_stored) << 4;
    write_integer(writer, property->index ? property->index->constant.ordinal : 0, 4);
    write_integer(writer, default_of(property), 4);
    write_integer(writer, number, 2);
    write_integer(writer, kinds | (property->index ? PROPERTY_IS_INDEXED : 0), 1);
    write_short_string(writer, property->symbol.text);
}

void write_properties(Writer *writer, const Type *type)
{
    const Scope *members = type->structure->members;
    uint32_t count = 0;
    VECTOR_EACH (member, &members->symbols)
        count += is_published_property(*member);
    writer_align_if_required(writer, writer->emitter->word_bytes);
    write_integer(writer, count, 2);
    if (!count)
        return;
    Table numbers = { 0 };
    number_properties(writer->emitter, type, &numbers);
    VECTOR_EACH (member, &members->symbols)
        if (is_published_property(*member))
            write_property(writer, symbol_property(*member), *(uint32_t *)table_get(&numbers, (*member)->name));
}
