/* routine_info.c: type information for procedural types and for the methods of interfaces. */
#include "core/pascal/lower/data/type_info.h"

/* TypInfo's TParamFlags. */
enum {
    FLAG_VAR = 1 << 0,
    FLAG_CONST = 1 << 1,
    FLAG_ARRAY = 1 << 2,
    FLAG_ADDRESS = 1 << 3,
    FLAG_REFERENCE = 1 << 4,
    FLAG_OUT = 1 << 5,
    FLAG_CONSTREF = 1 << 6,
    FLAG_HIDDEN = 1 << 7,
    FLAG_HIGH = 1 << 8,
    FLAG_SELF = 1 << 9,
    FLAG_RESULT = 1 << 11
};

typedef struct {
    uint16_t flags;
    String name;
    const Type *type; /* of an open array, its element's */
} Described;

typedef VECTOR(Described) DescribedList;

static Described describe_declared(const Parameter *parameter)
{
    static const uint16_t by_passing[] = {
        [PASS_CONST] = FLAG_CONST, [PASS_VAR] = FLAG_VAR, [PASS_OUT] = FLAG_OUT, [PASS_CONSTREF] = FLAG_CONSTREF
    };
    Described described = { by_passing[parameter->passing], parameter->text, parameter->type };
    if (parameter->type->kind == TYPE_OPEN_ARRAY) {
        described.flags |= FLAG_ARRAY | FLAG_REFERENCE;
        described.type = parameter->type->element;
    } else if (parameter->type->kind == TYPE_CLASS || parameter->type->kind == TYPE_INTERFACE) {
        described.flags |= FLAG_ADDRESS;
    }
    return described;
}

/* Hidden parameters too. `self` is their type in a method. */
static DescribedList describe_parameters(Emitter *emitter, const Signature *signature, const Type *self)
{
    const CallShape *shape = call_shape(emitter, signature, NULL);
    DescribedList list = { 0 };
    if (shape->self != NO_PARAMETER)
        VECTOR_PUSH(
            emitter->scratch, &list,
            (Described){ FLAG_HIDDEN | FLAG_SELF | (self->structure ? FLAG_ADDRESS : 0), STRING("$self"), self });
    if (shape->result != NO_PARAMETER && !shape->signature.parameters[shape->result].aggregate)
        VECTOR_PUSH(emitter->scratch, &list,
                    (Described){ FLAG_HIDDEN | FLAG_RESULT | FLAG_VAR, STRING("$result"), signature->result });
    for (uint32_t i = 0; i < signature->parameters.count; i++) {
        const Parameter *parameter = &signature->parameters.items[i];
        VECTOR_PUSH(emitter->scratch, &list, describe_declared(parameter));
        if (shape->parameters[i].high == NO_PARAMETER)
            continue;
        String name = string_join(emitter->scratch, STRING("$high"), string_upper(emitter->scratch, parameter->text));
        VECTOR_PUSH(emitter->scratch, &list,
                    (Described){ FLAG_HIDDEN | FLAG_HIGH | FLAG_CONST, name, emitter->types->native_signed });
    }
    return list;
}

/* A TCallConv. */
static void write_convention(Writer *writer, const Signature *signature)
{
    static const uint8_t codes[] = { [CONVENTION_DEFAULT] = 0, [CONVENTION_CDECL] = 1,    [CONVENTION_PASCAL] = 2,
                                     [CONVENTION_STDCALL] = 3, [CONVENTION_SAFECALL] = 4, [CONVENTION_MICROSOFT] = 1 };
    /* Off x86, FPC's default is called stdcall. */
    bool is_standard = signature->convention == CONVENTION_DEFAULT && !writer->emitter->machine->has_extended;
    write_integer(writer, codes[is_standard ? CONVENTION_STDCALL : signature->convention], 1);
}

static void write_flags(Writer *writer, const Described *parameter)
{
    writer_align_if_required(writer, 2);
    write_integer(writer, parameter->flags, 2);
}

static void write_method_data(Writer *writer, const Signature *signature, const DescribedList *parameters)
{
    bool is_function = signature->result->kind != TYPE_VOID;
    write_integer(writer, is_function, 1);
    write_integer(writer, parameters->count, 1);
    VECTOR_EACH (parameter, parameters) {
        write_flags(writer, parameter);
        write_short_string(writer, parameter->name);
        write_short_string(writer, parameter->type->kind == TYPE_VOID ? STRING("$formal") : parameter->type->name);
    }
    if (is_function) {
        write_short_string(writer, signature->result->name);
        write_type_reference(writer, signature->result);
    }
    write_convention(writer, signature);
    VECTOR_EACH (parameter, parameters)
        write_type_reference(writer, parameter->type);
}

void write_procedure_data(Writer *writer, const Type *type)
{
    const Signature *signature = type->signature;
    DescribedList parameters = describe_parameters(writer->emitter, signature, writer->emitter->types->pointer);
    if (signature->context == CONTEXT_SELF)
        return write_method_data(writer, signature, &parameters);
    write_integer(writer, 0, 1);
    write_convention(writer, signature);
    write_type_reference(writer, signature->result);
    write_integer(writer, parameters.count, 1);
    VECTOR_EACH (parameter, &parameters) {
        writer_align_if_required(writer, writer->emitter->word_bytes);
        write_flags(writer, parameter);
        write_type_reference(writer, parameter->type);
        write_short_string(writer, parameter->name);
    }
}

/* Only the back end knows registers, so every list of locations is empty. */
static void write_interface_method(Writer *writer, const Type *interface, const Routine *method)
{
    Emitter *emitter = writer->emitter;
    const Signature *signature = method->signature;
    DescribedList parameters = describe_parameters(emitter, signature, interface);
    StaticAddress no_locations = characters_literal(emitter, STRING(""), 1);
    write_type_reference(writer, signature->result);
    write_convention(writer, signature);
    write_integer(writer, signature->result->kind != TYPE_VOID, 1);
    write_integer(writer, parameters.count, 2);
    writer_align_if_required(writer, emitter->word_bytes);
    write_word(writer, 0);
    write_address(writer, short_literal(emitter, method->symbol.text));
    VECTOR_EACH (parameter, &parameters) {
        write_type_reference(writer, parameter->type);
        write_flags(writer, parameter);
        writer_align_if_required(writer, emitter->word_bytes);
        write_address(writer, short_literal(emitter, parameter->name));
        write_address(writer, no_locations);
    }
    if (signature->result->kind != TYPE_VOID)
        write_address(writer, no_locations);
}

void write_interface_methods(Writer *writer, const Type *type)
{
    enum { NOT_DESCRIBED = 0xffff };
    const Structure *structure = type->structure;
    uint32_t inherited = structure->parent ? structure->parent->structure->virtuals.count : 0;
    uint32_t count = structure->virtuals.count - inherited;
    writer_align_if_required(writer, writer->emitter->word_bytes);
    write_integer(writer, count, 2);
    bool is_described = structure->has_type_info && !structure->is_corba && count;
    write_integer(writer, is_described ? count : NOT_DESCRIBED, 2);
    for (uint32_t i = 0; is_described && i < count; i++)
        write_interface_method(writer, type, structure->virtuals.items[inherited + i]);
}
