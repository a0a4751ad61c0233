#include "core/pascal/lower/code/assembler.h"

#include "core/backend/assembler.h"
#include "core/pascal/lower/code/place.h"
#include "core/pascal/statements/assembler.h"

typedef struct {
    Lowering *lowering;
    AssemblerBlock *block;
    VECTOR(IrValue) slots;
} Resolver;

static int32_t parameter_number(const Lowering *lowering, const Variable *variable)
{
    const Body *body = lowering->plan->body;
    for (uint32_t i = 0; i < body->parameters.count; i++)
        if (body->parameters.items[i] == variable)
            return lowering->shape->parameters[i].value;
    return variable == body->self     ? lowering->shape->self
           : variable == body->result ? lowering->shape->result
                                      : NO_PARAMETER;
}

/* The name of a parameter that is passed by address stands for that address. */
static bool resolve_local(Resolver *resolver, const Variable *variable, Meaning *meaning)
{
    Lowering *lowering = resolver->lowering;
    Home *home = own_home(lowering, variable);
    if (!home)
        return false;
    int32_t parameter = parameter_number(lowering, variable);
    if (home->is_indirect)
        meaning->size = lowering->word_bytes;
    if (resolver->block->is_whole_routine && parameter != NO_PARAMETER) {
        meaning->kind = MEANING_PARAMETER;
        meaning->index = (uint32_t)parameter;
        return true;
    }
    home->needs_memory = true;
    meaning->kind = MEANING_SLOT;
    meaning->index = resolver->slots.count;
    meaning->number = home->value.slot ? 0 : home->value.frame_offset;
    VECTOR_PUSH(lowering->emitter->scratch, &resolver->slots, home->value.slot ? home->value.slot : lowering->frame);
    return true;
}

static bool resolve_variable(Resolver *resolver, const Variable *variable, Meaning *meaning)
{
    switch (variable->storage) {
    case STORAGE_LOCAL:
    case STORAGE_PARAMETER:
        return resolve_local(resolver, variable, meaning);
    case STORAGE_FIELD:
        meaning->kind = MEANING_FIELD;
        meaning->number = (int64_t)variable->offset;
        return true;
    case STORAGE_ALIAS: {
        const Expression *place = variable->initial;
        while (place->kind == EXPRESSION_CONVERT)
            place = place->left;
        return place->kind == EXPRESSION_VARIABLE && resolve_variable(resolver, place->variable, meaning);
    }
    case STORAGE_THREAD:
        return false;
    default: {
        StaticAddress address = variable_address(resolver->lowering->emitter, variable);
        meaning->kind = MEANING_DATA;
        meaning->symbol = address.symbol;
        meaning->number = address.offset;
        return true;
    }
    }
}

static bool resolve(void *context, const void *holder, String name, Meaning *meaning)
{
    Resolver *resolver = context;
    const Symbol *symbol = assembler_lookup(resolver->block, holder, name);
    if (!symbol)
        return false;
    *meaning = (Meaning){ .kind = MEANING_TYPE, .type = symbol };
    switch (symbol->kind) {
    case SYMBOL_CONSTANT:
        *meaning = (Meaning){ .kind = MEANING_NUMBER, .number = (int64_t)symbol->value->constant.ordinal };
        return type_is_ordinal(symbol->type);
    case SYMBOL_VARIABLE:
        meaning->size = symbol->type->size;
        return resolve_variable(resolver, symbol_variable(symbol), meaning);
    case SYMBOL_ROUTINE:
        *meaning = (Meaning){ .kind = MEANING_CODE, .symbol = routine_link(symbol_routine(symbol)) };
        return true;
    case SYMBOL_TYPE:
        meaning->size = symbol->type->size;
        return true;
    default:
        return symbol->kind == SYMBOL_UNIT;
    }
}

static void report(void *context, size_t offset, const char *message)
{
    assembler_report(((Resolver *)context)->block, offset, message);
}

static bool is_own_local(const Lowering *lowering, const Variable *variable)
{
    return variable->storage == STORAGE_LOCAL && parameter_number(lowering, variable) == NO_PARAMETER;
}

static bool has_declared_locals(const Lowering *lowering)
{
    VECTOR_EACH (variable, &lowering->plan->body->variables)
        if (is_own_local(lowering, *variable) && *variable != lowering->plan->body->result)
            return true;
    return false;
}

/* Code counts on FPC's layout, in which the locals run down from the frame pointer in their order. */
static void lay_out_locals(Lowering *lowering)
{
    uint32_t alignment = lowering->word_bytes == 8 ? 16 : 4;
    uint64_t depth = 0;
    VECTOR_EACH (variable, &lowering->plan->body->variables) {
        const Type *type = (*variable)->symbol.type;
        if (!is_own_local(lowering, *variable))
            continue;
        depth = align_up(depth + type->size, MINIMUM(MAXIMUM(type->alignment, 4), alignment));
        own_home(lowering, *variable)->value = (Cell){ .frame_offset = (uint32_t)-depth };
    }
    depth = align_up(depth, alignment);
    lowering->frame = ir_new_slot(lowering->builder, depth, alignment);
    VECTOR_EACH (variable, &lowering->plan->body->variables)
        if (is_own_local(lowering, *variable))
            own_home(lowering, *variable)->value.frame_offset += (uint32_t)depth;
}

void lower_assembler(Lowering *lowering, const Statement *statement)
{
    Resolver resolver = { .lowering = lowering, .block = statement->assembler };
    if (resolver.block->is_whole_routine && has_declared_locals(lowering))
        VECTOR_PUSH(lowering->emitter->scratch, &resolver.slots, lowering->frame);
    AssemblerRequest request = { .arena = lowering->builder->function->arena,
                                 .target = lowering->emitter->options->target,
                                 .text = resolver.block->text,
                                 .is_intel = resolver.block->is_intel,
                                 .signature = resolver.block->is_whole_routine ? &lowering->shape->signature : NULL,
                                 .resolve = resolve,
                                 .report = report,
                                 .context = &resolver };
    IrMachineCode *code = request.target->assemble(&request);
    if (!code)
        return;
    code->forbids_frame = routine_flags(lowering->plan->body->routine) & ROUTINE_HAS_NO_FRAME;
    ir_machine_code(lowering->builder, code, resolver.slots.items, resolver.slots.count);
}

bool is_assembler_routine(const Body *body)
{
    return body->statement->kind == STATEMENT_ASSEMBLER && body->statement->assembler->is_whole_routine;
}

/* The result is whatever the code leaves in the registers, unless it names the result's variable. */
IrFunction *lower_assembler_routine(Emitter *emitter, Plan *plan)
{
    const Body *body = plan->body;
    CallShape *shape = arena_copy(emitter->scratch, routine_shape(emitter, body->routine), sizeof(CallShape));
    Lowering lowering = lowering_start(emitter, routine_link(body->routine), shape, plan);
    lowering.builder->function->is_naked = true;
    lay_out_locals(&lowering);
    lower_assembler(&lowering, body->statement);
    const Home *result = body->result ? own_home(&lowering, body->result) : NULL;
    if (!result || !result->needs_memory)
        shape->signature.result = IR_VOID;
    IrValue value = 0;
    if (result && shape->signature.result)
        value =
            ir_load(lowering.builder, shape->signature.result, address_at(lowering.frame, result->value.frame_offset));
    ir_return(lowering.builder, value);
    return ir_builder_finish(lowering.builder);
}
