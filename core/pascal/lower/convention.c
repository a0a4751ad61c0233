#include "core/pascal/lower/convention.h"

#include "core/backend/target.h"

static IrType real_type(const Type *type)
{
    static const IrType types[] = { [REAL_SINGLE] = IR_F32,
                                    [REAL_DOUBLE] = IR_F64,
                                    [REAL_EXTENDED] = IR_F80,
                                    [REAL_COMP] = IR_I64,
                                    [REAL_CURRENCY] = IR_I64 };
    return types[type->real];
}

IrType scalar_type(const Machine *machine, const Type *type)
{
    switch (type->kind) {
    case TYPE_INTEGER:
    case TYPE_BOOLEAN:
    case TYPE_CHAR:
    case TYPE_ENUM:
        return ir_integer_type(type->size);
    case TYPE_REAL:
        return real_type(type);
    case TYPE_SET:
        return type->size <= 4 && is_power_of_two(type->size) ? ir_integer_type(type->size) : IR_VOID;
    case TYPE_PROCEDURE:
        return type->signature->context == CONTEXT_NONE ? ir_integer_type(machine->word_bytes) : IR_VOID;
    case TYPE_POINTER:
    case TYPE_ANSI_STRING:
    case TYPE_UNICODE_STRING:
    case TYPE_DYNAMIC_ARRAY:
    case TYPE_CLASS:
    case TYPE_INTERFACE:
    case TYPE_CLASS_REFERENCE:
    case TYPE_NIL:
        return ir_integer_type(machine->word_bytes);
    default:
        return IR_VOID;
    }
}

const Type *routine_subject(const Routine *routine)
{
    const Type *owner = routine->owner;
    return owner && owner->kind == TYPE_HELPER ? owner->structure->extended : owner;
}

uint64_t method_offset(const Machine *machine, const Routine *method)
{
    TypeKind kind = method->owner->kind;
    uint32_t header = kind == TYPE_CLASS ? CLASS_VMT_HEADER_WORDS : kind == TYPE_OBJECT ? OBJECT_VMT_HEADER_WORDS : 0;
    return (uint64_t)(header + method->slot) * machine->word_bytes;
}

/* ---- Aggregates */

typedef VECTOR(IrField) FieldList;

static void add_fields(Emitter *emitter, FieldList *fields, const Type *type, uint64_t offset)
{
    IrType scalar = scalar_type(emitter->machine, type);
    bool is_plain = !type_has(type, TYPE_IS_BIT_PACKED);
    if (scalar) {
        VECTOR_PUSH(emitter->scratch, fields, (IrField){ offset, scalar });
    } else if (type->kind == TYPE_RECORD && is_plain) {
        VECTOR_EACH (field, &type->structure->fields)
            add_fields(emitter, fields, (*field)->symbol.type, offset + (*field)->offset);
    } else if (type->kind == TYPE_ARRAY && is_plain) {
        for (uint64_t at = 0; at < type->size; at += type->element->size)
            add_fields(emitter, fields, type->element, offset + at);
    } else if (type->kind == TYPE_PROCEDURE) {
        add_fields(emitter, fields, emitter->types->pointer, offset);
        add_fields(emitter, fields, emitter->types->pointer, offset + emitter->word_bytes);
    } else {
        for (uint64_t at = 0; at < type->size; at++)
            VECTOR_PUSH(emitter->scratch, fields, (IrField){ offset + at, IR_I8 });
    }
}

static const IrAggregate *describe_aggregate(Emitter *emitter, const Type *type)
{
    FieldList fields = { 0 };
    if (type->size <= IR_LARGEST_DESCRIBED_AGGREGATE)
        add_fields(emitter, &fields, type, 0);
    IrAggregate *aggregate = ARENA_NEW(emitter->scratch, IrAggregate);
    *aggregate = (IrAggregate){ type->size, assured_alignment(type), fields.count, fields.items };
    return aggregate;
}

/* Records and method pointers follow C's rules. Everything else that is not a scalar goes by address. */
static bool is_c_aggregate(const Type *type)
{
    return (type->kind == TYPE_RECORD || type->kind == TYPE_PROCEDURE) && type->size;
}

/* ---- Shapes */

typedef struct {
    Emitter *emitter;
    CallShape *shape;
    IrParameter *parameters;
    IrType word;
    bool follows_c;
} ShapeBuilder;

static int32_t add_parameter(ShapeBuilder *builder, IrParameter parameter)
{
    builder->parameters[builder->shape->signature.parameter_count] = parameter;
    return (int32_t)builder->shape->signature.parameter_count++;
}

static int32_t add_word(ShapeBuilder *builder, IrRole role)
{
    return add_parameter(builder, (IrParameter){ .type = builder->word, .role = role });
}

static Passed way_of_passing(const ShapeBuilder *builder, const Parameter *parameter)
{
    const Type *type = parameter->type;
    if (parameter->passing != PASS_VALUE && parameter->passing != PASS_CONST)
        return PASSED_BY_ADDRESS;
    if (scalar_type(builder->emitter->machine, type))
        return PASSED_AS_SCALAR;
    bool is_large_constant =
        parameter->passing == PASS_CONST && type->size > 2 * (uint64_t)builder->emitter->word_bytes;
    return is_c_aggregate(type) && (!is_large_constant || builder->follows_c) ? PASSED_AS_AGGREGATE : PASSED_BY_ADDRESS;
}

static ParameterShape add_declared(ShapeBuilder *builder, const Parameter *parameter)
{
    const Type *type = parameter->type;
    ParameterShape shape = { way_of_passing(builder, parameter), NO_PARAMETER, NO_PARAMETER };
    IrParameter passed = { .type = builder->word };
    if (shape.passed == PASSED_AS_SCALAR)
        passed = (IrParameter){ .type = scalar_type(builder->emitter->machine, type),
                                .is_signed = type_has(type, TYPE_IS_SIGNED) };
    else if (shape.passed == PASSED_AS_AGGREGATE)
        passed.aggregate = describe_aggregate(builder->emitter, type);
    shape.value = add_parameter(builder, passed);
    if (type_is_open(type) && !builder->follows_c)
        shape.high = add_word(builder, IR_ROLE_VALUE);
    return shape;
}

static void add_result(ShapeBuilder *builder, const Type *type)
{
    CallShape *shape = builder->shape;
    IrType scalar = scalar_type(builder->emitter->machine, type);
    if (type->kind == TYPE_VOID)
        return;
    if (scalar && !type_is_managed(type)) {
        shape->signature.result = scalar;
        shape->signature.result_is_signed = type_has(type, TYPE_IS_SIGNED);
        return;
    }
    shape->result = add_word(builder, IR_ROLE_RESULT);
    if (is_c_aggregate(type) && !type_is_managed(type))
        builder->parameters[shape->result].aggregate = describe_aggregate(builder->emitter, type);
}

static LifeCycle life_cycle_of(const Routine *routine)
{
    if (!routine || (routine->kind != ROUTINE_CONSTRUCTOR && routine->kind != ROUTINE_DESTRUCTOR))
        return LIFE_CYCLE_NONE;
    TypeKind kind = routine_subject(routine)->kind;
    return kind == TYPE_CLASS ? LIFE_CYCLE_CLASS : kind == TYPE_OBJECT ? LIFE_CYCLE_OBJECT : LIFE_CYCLE_NONE;
}

static IrConvention ir_convention(const Target *target, Convention convention)
{
    static const IrConvention conventions[] = {
        [CONVENTION_DEFAULT] = IR_CONVENTION_DEFAULT, [CONVENTION_CDECL] = IR_CONVENTION_C,
        [CONVENTION_STDCALL] = IR_CONVENTION_STDCALL, [CONVENTION_PASCAL] = IR_CONVENTION_PASCAL,
        [CONVENTION_SAFECALL] = IR_CONVENTION_C,      [CONVENTION_MICROSOFT] = IR_CONVENTION_C
    };
    if (convention == CONVENTION_MICROSOFT && target->has_microsoft_convention)
        return IR_CONVENTION_MICROSOFT;
    return conventions[convention];
}

static const CallShape *make_shape(Emitter *emitter, const Signature *signature, const Routine *routine)
{
    enum { MOST_HIDDEN_PARAMETERS = 4 };
    uint32_t count = signature->parameters.count;
    Convention convention = routine ? routine_convention(routine) : signature->convention;
    CallShape *shape = ARENA_NEW(emitter->scratch, CallShape);
    ShapeBuilder builder = { emitter, shape,
                             ARENA_ARRAY(emitter->scratch, IrParameter, 2 * count + MOST_HIDDEN_PARAMETERS),
                             ir_integer_type(emitter->word_bytes), convention == CONVENTION_CDECL };
    shape->signature = (IrSignature){ .parameters = builder.parameters,
                                      .convention = ir_convention(emitter->options->target, convention),
                                      .no_return = routine && routine_flags(routine) & ROUTINE_NEVER_RETURNS };
    shape->life_cycle = life_cycle_of(routine);
    shape->is_safecall = convention == CONVENTION_SAFECALL && !shape->life_cycle;
    shape->self = signature->context == CONTEXT_SELF ? add_word(&builder, IR_ROLE_VALUE) : NO_PARAMETER;
    shape->life = shape->life_cycle ? add_word(&builder, IR_ROLE_VALUE) : NO_PARAMETER;
    shape->result = NO_PARAMETER;
    if (routine && routine->kind == ROUTINE_CONSTRUCTOR)
        shape->signature.result = shape->life_cycle ? builder.word : IR_VOID;
    else if (!shape->is_safecall)
        add_result(&builder, signature->result);
    shape->parameters = ARENA_ARRAY(emitter->scratch, ParameterShape, count);
    for (uint32_t i = 0; i < count; i++)
        shape->parameters[i] = add_declared(&builder, &signature->parameters.items[i]);
    if (shape->is_safecall) {
        shape->signature.result = IR_I32;
        shape->result = signature->result->kind != TYPE_VOID ? add_word(&builder, IR_ROLE_VALUE) : NO_PARAMETER;
    }
    shape->frame = signature->context == CONTEXT_FRAME ? add_word(&builder, IR_ROLE_STATIC_LINK) : NO_PARAMETER;
    return shape;
}

const CallShape *call_shape(Emitter *emitter, const Signature *signature, const Routine *routine)
{
    void **slot = table_slot(emitter->scratch, &emitter->shapes, routine ? (uintptr_t)routine : (uintptr_t)signature);
    if (!*slot)
        *slot = (void *)make_shape(emitter, signature, routine);
    return *slot;
}
