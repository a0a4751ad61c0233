/* calls.c: calls of every kind, and routines as values. */
#include "core/backend/target.h"
#include "core/pascal/lower/code/values.h"

typedef struct {
    const Expression *node;
    const Call *call;
    const CallShape *shape;
    IrValue *arguments; /* by IR parameter */
    IrValue code;       /* unless the call is direct */
} CallSite;

IrValue load_vmt(Lowering *lowering, IrValue instance, const Type *type)
{
    return ir_load(lowering->builder, lowering->word,
                   address_at(instance, type->kind == TYPE_OBJECT ? (int64_t)type->structure->vmt_offset : 0));
}

IrValue call_method(Lowering *lowering, const Routine *method, const IrValue *arguments)
{
    if (!(routine_flags(method) & ROUTINE_IS_VIRTUAL))
        return call_routine(lowering, method, arguments);
    IrValue vmt =
        method->flags & ROUTINE_IS_CLASS_METHOD ? arguments[0] : load_vmt(lowering, arguments[0], method->owner);
    IrValue code = load_table_entry(lowering, vmt, method_offset(lowering->emitter->machine, method));
    return ir_call(lowering->builder, &routine_shape(lowering->emitter, method)->signature, code, arguments, 0);
}

/* ---- Self and the code */

static bool is_instance(const Type *type)
{
    return type->kind == TYPE_CLASS || type->kind == TYPE_OBJECT;
}

static IrValue lower_self(Lowering *lowering, const Call *call)
{
    const Routine *routine = call->routine;
    const Expression *self = call->self;
    bool wants_class = routine->flags & ROUTINE_IS_CLASS_METHOD;
    if (self->kind == EXPRESSION_CLASS)
        return lower_scalar(lowering, self);
    bool by_address = self->type->kind == TYPE_OBJECT || self_is_passed_by_address(routine);
    IrValue value = by_address ? lower_address_value(lowering, self, ACCESS_READ) : lower_scalar(lowering, self);
    return wants_class && is_instance(self->type) ? load_vmt(lowering, value, self->type) : value;
}

static void check_vmt(Lowering *lowering, const Expression *node, IrValue vmt)
{
    const Type *type = node->call->self->type;
    if (node->flags & EXPRESSION_CHECKS_OBJECT && is_instance(type))
        CALL_SUPPORT(lowering, "pxx_check_vmt_inherits", vmt, ir_symbol(lowering->builder, vmt_name(type)));
    else if (node->flags & EXPRESSION_CHECKS_RANGE && type->kind == TYPE_OBJECT)
        CALL_SUPPORT(lowering, "pxx_check_vmt", vmt);
}

/* The code of a virtual or interface method, given Self as it is passed. */
static IrValue dispatched_code(Lowering *lowering, const Expression *node, IrValue self)
{
    const Call *call = node->call;
    const Type *type = call->self->type;
    bool is_table = call->routine->flags & ROUTINE_IS_CLASS_METHOD || type->kind == TYPE_CLASS_REFERENCE ||
                    call->self->kind == EXPRESSION_CLASS;
    if (!is_table && type->kind == TYPE_CLASS && node->flags & (EXPRESSION_CHECKS_RANGE | EXPRESSION_CHECKS_OBJECT)) {
        IrBlockId end = begin_if(lowering, ir_binary_integer(lowering->builder, IR_EQUAL, self, 0));
        CALL_SUPPORT(lowering, "pxx_check_vmt", self);
        end_if(lowering, end);
    }
    IrValue table = is_table ? self : load_vmt(lowering, self, type);
    check_vmt(lowering, node, table);
    return load_table_entry(lowering, table, method_offset(lowering->emitter->machine, call->routine));
}

static bool is_dispatched(const Call *call)
{
    return call->self && (call->dispatch == DISPATCH_VIRTUAL || call->dispatch == DISPATCH_INTERFACE);
}

IrValue lower_routine_value(Lowering *lowering, const Expression *node, IrValue *context)
{
    const Call *call = node->call;
    const Routine *routine = call->routine;
    if (routine->signature->context == CONTEXT_FRAME && scalar_of(lowering, node->type))
        return nested_routine_as_pointer(lowering, routine);
    if (call->self)
        *context = lower_self(lowering, call);
    else if (routine->signature->context == CONTEXT_FRAME)
        *context = frame_of(lowering, routine->enclosing_body);
    if (routine_flags(routine) & ROUTINE_IS_EXTERNAL && !is_dispatched(call))
        return routine_address(lowering, routine);
    return is_dispatched(call) ? dispatched_code(lowering, node, *context)
                               : ir_symbol(lowering->builder, method_entry(lowering->emitter, routine));
}

static void lower_procedure_value(Lowering *lowering, CallSite *site)
{
    const Expression *procedure = site->call->procedure;
    int32_t context = site->shape->self != NO_PARAMETER ? site->shape->self : site->shape->frame;
    if (context == NO_PARAMETER) {
        site->code = lower_scalar(lowering, procedure);
        return;
    }
    IrAddress address = lower_address(lowering, procedure, ACCESS_READ);
    site->code = ir_load(lowering->builder, lowering->word, address);
    site->arguments[context] = ir_load(lowering->builder, lowering->word, address_plus(address, lowering->word_bytes));
}

/* Evaluates what is called, or what it is called on. */
static void lower_receiver(Lowering *lowering, CallSite *site)
{
    const Call *call = site->call;
    if (call->dispatch == DISPATCH_POINTER)
        lower_procedure_value(lowering, site);
    else if (site->shape->self != NO_PARAMETER)
        site->arguments[site->shape->self] = call->self ? lower_self(lowering, call) : ir_word(lowering->builder, 0);
    else if (site->shape->frame != NO_PARAMETER)
        site->arguments[site->shape->frame] = frame_of(lowering, call->routine->enclosing_body);
    else if (call->self && !expression_is_simple(call->self))
        lower_discarded(lowering, call->self);
}

static void pass_life(Lowering *lowering, CallSite *site)
{
    const Call *call = site->call;
    IrValue *self = &site->arguments[site->shape->self], *life = &site->arguments[site->shape->life];
    bool is_constructor = call->routine->kind == ROUTINE_CONSTRUCTOR;
    if (call->life == LIFE_NONE) {
        *life = ir_word(lowering->builder, LIFE_FLAG_INHERITED);
    } else if (site->shape->life_cycle == LIFE_CYCLE_CLASS) {
        *life = ir_word(lowering->builder,
                        is_constructor && call->life == LIFE_IN_PLACE ? LIFE_FLAG_IN_PLACE : LIFE_FLAG_OUTERMOST);
    } else if (!is_constructor) {
        *life = ir_word(lowering->builder, call->life == LIFE_FREES ? -1 : 0);
    } else if (call->life == LIFE_ALLOCATES) {
        *life = *self;
        *self = ir_word(lowering->builder, 0);
    } else {
        *life = ir_symbol(lowering->builder, vmt_name(call->self->type));
    }
}

/* ---- Arguments */

static void pass_open_array(Lowering *lowering, CallSite *site, const Parameter *parameter, ParameterShape shape,
                            const Expression *argument, Access access)
{
    Elements elements = lower_elements(lowering, argument, parameter->type, access);
    if (parameter->passing == PASS_OUT)
        manage_elements(lowering, "pxx_finalize_many", elements.first, elements.high, parameter->type->element);
    site->arguments[shape.value] = elements.first;
    if (shape.high != NO_PARAMETER)
        site->arguments[shape.high] = elements.high;
}

static IrValue string_capacity(Lowering *lowering, const Expression *string)
{
    while (string->kind == EXPRESSION_CONVERT && type_is_open(string->type) &&
           string->left->type->kind == TYPE_SHORT_STRING)
        string = string->left;
    if (string->kind == EXPRESSION_VARIABLE && type_is_open(string->type))
        return open_high(lowering, string->variable);
    return ir_word(lowering->builder, string->type->high);
}

static void pass_argument(Lowering *lowering, CallSite *site, uint32_t index)
{
    const Parameter *parameter = &site->call->signature->parameters.items[index];
    ParameterShape shape = site->shape->parameters[index];
    const Expression *argument = site->call->arguments.items[index];
    Access access = parameter->passing == PASS_VAR || parameter->passing == PASS_OUT ? ACCESS_WRITE : ACCESS_READ;
    if (shape.passed == PASSED_AS_SCALAR) {
        site->arguments[shape.value] = lower_scalar(lowering, argument);
        return;
    }
    if (parameter->type->kind == TYPE_OPEN_ARRAY)
        return pass_open_array(lowering, site, parameter, shape, argument, access);
    IrAddress address = lower_address(lowering, argument, access);
    if (parameter->passing == PASS_OUT && argument->type->kind != TYPE_OPEN_ARRAY)
        finalize_value(lowering, address, argument->type);
    site->arguments[shape.value] = ir_address_value(lowering->builder, address);
    if (shape.high != NO_PARAMETER)
        site->arguments[shape.high] = string_capacity(lowering, argument);
}

/* As in FPC: from right to left, and simple ones last. An `out` argument is released after all the others are read. */
static void pass_arguments(Lowering *lowering, CallSite *site)
{
    const Call *call = site->call;
    enum { PASS_COMPLEX, PASS_SIMPLE, PASS_RELEASED, PASS_COUNT };
    uint32_t count = call->signature->parameters.count;
    uint8_t *passes = ARENA_ARRAY(lowering->emitter->scratch, uint8_t, count);
    for (uint32_t i = 0; i < count; i++) {
        const Expression *argument = call->arguments.items[i];
        bool is_released = call->signature->parameters.items[i].passing == PASS_OUT && type_is_managed(argument->type);
        passes[i] = is_released ? PASS_RELEASED : expression_is_simple(argument) ? PASS_SIMPLE : PASS_COMPLEX;
    }
    for (int pass = 0; pass < PASS_COUNT; pass++)
        for (uint32_t i = count; i-- > 0;)
            if (passes[i] == pass)
                pass_argument(lowering, site, i);
}

/* C's variable arguments get its promotions. */
static IrSignature *pass_variable_arguments(Lowering *lowering, CallSite *site)
{
    const Call *call = site->call;
    uint32_t fixed = site->shape->signature.parameter_count, declared = call->signature->parameters.count;
    IrParameter *parameters =
        ARENA_ARRAY(lowering->emitter->scratch, IrParameter, fixed + call->arguments.count - declared);
    IrSignature *signature = arena_copy(lowering->emitter->scratch, &site->shape->signature, sizeof *signature);
    memcpy(parameters, signature->parameters, fixed * sizeof *parameters);
    for (uint32_t i = declared; i < call->arguments.count; i++) {
        const Expression *argument = call->arguments.items[i];
        IrValue value = scalar_of(lowering, argument->type) ? lower_scalar(lowering, argument)
                                                            : lower_address_value(lowering, argument, ACCESS_READ);
        IrType type = type_of_value(lowering, value);
        if (type == IR_F32)
            value = ir_convert(lowering->builder, IR_FLOAT_RESIZE, IR_F64, value);
        else if (type < IR_I32)
            value = ir_resize(lowering->builder, IR_I32, value, type_is_signed(argument->type));
        parameters[signature->parameter_count].type = type_of_value(lowering, value);
        site->arguments[signature->parameter_count++] = value;
    }
    signature->parameters = parameters;
    signature->variadic = true;
    signature->fixed_count = fixed;
    return signature;
}

/* Where a variadic routine takes reals in the places of integers, they are passed as those of the same bits. */
static IrValue call_variadic(Lowering *lowering, CallSite *site, IrValue code)
{
    IrBuilder *builder = lowering->builder;
    IrSignature *signature = pass_variable_arguments(lowering, site);
    IrParameter *parameters = (IrParameter *)signature->parameters;
    bool has_only_integers = lowering->emitter->options->target->passes_variadic_reals_as_integers;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        bool is_unnamed_for_microsoft = signature->convention == IR_CONVENTION_MICROSOFT && i >= signature->fixed_count;
        if ((parameters[i].type == IR_F32 || parameters[i].type == IR_F64) &&
            (has_only_integers || is_unnamed_for_microsoft)) {
            parameters[i].type = ir_integer_type(ir_type_size(parameters[i].type));
            site->arguments[i] = ir_convert(builder, IR_REINTERPRET, parameters[i].type, site->arguments[i]);
        }
    }
    IrType result = signature->result;
    if (!has_only_integers || !ir_type_is_float(result))
        return ir_call(builder, signature, code, site->arguments, 0);
    signature->result = ir_integer_type(ir_type_size(result));
    return ir_convert(builder, IR_REINTERPRET, result, ir_call(builder, signature, code, site->arguments, 0));
}

/* ---- The call */

static CallSite prepare_call(Lowering *lowering, const Expression *node)
{
    const Call *call = node->call;
    const CallShape *shape = call_shape(lowering->emitter, call->signature, call->routine);
    CallSite site = {
        node, call, shape,
        ARENA_ARRAY(lowering->emitter->scratch, IrValue, shape->signature.parameter_count + call->arguments.count), 0
    };
    const Expression *receiver = call->dispatch == DISPATCH_POINTER ? call->procedure : call->self;
    bool receiver_first = receiver && !expression_is_simple(receiver);
    if (receiver_first)
        lower_receiver(lowering, &site);
    pass_arguments(lowering, &site);
    if (!receiver_first)
        lower_receiver(lowering, &site);
    if (is_dispatched(call))
        site.code = dispatched_code(lowering, node, site.arguments[shape->self]);
    else if (call->routine && routine_flags(call->routine) & ROUTINE_IS_ABSTRACT)
        site.code = ir_symbol(lowering->builder, method_entry(lowering->emitter, call->routine));
    if (shape->life_cycle)
        pass_life(lowering, &site);
    return site;
}

static IrValue finish_call(Lowering *lowering, CallSite *site)
{
    const Routine *routine = site->call->routine;
    IrValue result;
    if (site->call->signature->has_c_varargs) {
        result = call_variadic(lowering, site, site->code ? site->code : routine_address(lowering, routine));
    } else if (site->code) {
        result = ir_call(lowering->builder, &site->shape->signature, site->code, site->arguments, 0);
    } else {
        result = call_routine(lowering, routine, site->arguments);
    }
    if (site->shape->is_safecall)
        CALL_SUPPORT(lowering, "pxx_check_safecall", result);
    if (routine && site->node->flags & EXPRESSION_CHECKS_IO && routine_flags(routine) & ROUTINE_CHECKS_IO)
        call_support(lowering, "pxx_check_io", NULL, 0);
    return result;
}

/* A constructor of a record or of a helped type, whose result is its Self. */
static bool constructs_value(const Call *call, const CallShape *shape)
{
    return call->routine && call->routine->kind == ROUTINE_CONSTRUCTOR && !shape->life_cycle;
}

bool call_is_built(Lowering *lowering, const Expression *node)
{
    if (node->type->kind == TYPE_VOID)
        return false;
    const CallShape *shape = call_shape(lowering->emitter, node->call->signature, node->call->routine);
    return shape->result != NO_PARAMETER || constructs_value(node->call, shape);
}

IrValue lower_call(Lowering *lowering, const Expression *node)
{
    CallSite site = prepare_call(lowering, node);
    IrValue result = finish_call(lowering, &site);
    if (site.shape->life_cycle == LIFE_CYCLE_OBJECT && node->type->kind == TYPE_BOOLEAN)
        return truth_to_boolean(lowering, is_not_zero(lowering, result), node->type);
    return result;
}

void build_call(Lowering *lowering, Destination *destination, const Expression *node)
{
    CallSite site = prepare_call(lowering, node);
    IrValue result = destination_value(lowering, destination);
    bool constructs = constructs_value(site.call, site.shape);
    bool has_own_self = constructs && site.call->self && site.call->life != LIFE_ALLOCATES;
    if (!has_own_self)
        site.arguments[constructs ? site.shape->self : site.shape->result] = result;
    finish_call(lowering, &site);
    if (has_own_self)
        copy_value(lowering, address_at(result, 0), address_at(site.arguments[site.shape->self], 0), node->type);
}

const Expression *synthetic_call(Lowering *lowering, const Routine *routine, const Expression *const *arguments,
                                 uint32_t count)
{
    Arena *scratch = lowering->emitter->scratch;
    Call *call = ARENA_NEW(scratch, Call);
    *call = (Call){ .routine = routine, .signature = routine->signature };
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(scratch, &call->arguments, (Expression *)arguments[i]);
    Expression *node = ARENA_NEW(scratch, Expression);
    *node = (Expression){ .kind = EXPRESSION_CALL, .type = routine->signature->result, .call = call };
    return node;
}

const Expression *variant_operation(Lowering *lowering, const Expression *node)
{
    uint32_t count = node->kind == EXPRESSION_UNARY ? 1 : 2;
    for (const Symbol *symbol = scope_find(lowering->emitter->system->interface, operator_name(node->operation));
         symbol; symbol = symbol->earlier) {
        const Signature *signature = symbol_routine(symbol)->signature;
        if (signature->parameters.count == count && signature->parameters.items[0].type->kind == TYPE_VARIANT)
            return synthetic_call(lowering, symbol_routine(symbol), (const Expression *[]){ node->left, node->right },
                                  count);
    }
    UNREACHABLE();
}
