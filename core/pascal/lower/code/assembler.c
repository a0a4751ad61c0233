#include "core/pascal/lower/code/assembler.h"

#include "core/backend/assembler.h"
#include "core/pascal/lower/code/control.h"
#include "core/pascal/lower/code/place.h"
#include "core/pascal/statements/assembler.h"

/* A variable that the routine reaches through a pointer, but that FPC keeps in the frame. The block works on a copy. */
typedef struct {
    const Variable *variable;
    IrValue slot;
} StandIn;

typedef struct {
    Lowering *lowering;
    AssemblerBlock *block;
    VECTOR(IrValue) slots;
    VECTOR(StandIn) stand_ins;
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

/* Whether the memory that an indirect variable addresses is the routine's own. */
static bool is_own_memory(const Lowering *lowering, const Variable *variable)
{
    const Body *body = lowering->plan->body;
    const Type *type = variable->symbol.type;
    for (uint32_t i = 0; i < body->parameters.count; i++)
        if (body->parameters.items[i] == variable)
            return lowering->shape->parameters[i].passed == PASSED_AS_AGGREGATE ||
                   (variable->passing == PASS_VALUE && !type_is_open(type) && type->kind != TYPE_VOID);
    return variable == body->result &&
           assembler_result_is_in_registers(lowering->emitter->scratch, lowering->emitter->options->target,
                                            &lowering->shape->signature, (uint32_t)lowering->shape->result);
}

static IrValue stand_in_for(Resolver *resolver, const Variable *variable)
{
    Lowering *lowering = resolver->lowering;
    const Type *type = variable->symbol.type;
    VECTOR_EACH (known, &resolver->stand_ins)
        if (known->variable == variable)
            return known->slot;
    IrValue slot = ir_new_slot(lowering->builder, type->size, MAXIMUM(type->alignment, lowering->word_bytes));
    copy_bytes(lowering, address_at(slot, 0), variable_place(lowering, variable).address, type);
    VECTOR_PUSH(lowering->emitter->scratch, &resolver->stand_ins, (StandIn){ variable, slot });
    return slot;
}

/* The name of a parameter that is passed by reference stands for that address. */
static bool resolve_local(Resolver *resolver, const Variable *variable, Meaning *meaning)
{
    Lowering *lowering = resolver->lowering;
    Home *home = own_home(lowering, variable);
    if (!home)
        return false;
    int32_t parameter = parameter_number(lowering, variable);
    bool needs_stand_in = home->is_indirect && !resolver->block->is_whole_routine && is_own_memory(lowering, variable);
    if (home->is_indirect && !needs_stand_in)
        meaning->size = meaning->element_size = lowering->word_bytes;
    if (resolver->block->is_whole_routine && parameter != NO_PARAMETER) {
        meaning->kind = MEANING_PARAMETER;
        meaning->index = (uint32_t)parameter;
        return true;
    }
    home->needs_memory = true;
    meaning->kind = MEANING_SLOT;
    meaning->index = resolver->slots.count;
    IrValue slot = needs_stand_in ? stand_in_for(resolver, variable) : home->value.slot;
    if (slot)
        ir_grow_slot(lowering->builder, slot, 0, variable->least_alignment);
    meaning->number = slot ? 0 : home->value.frame_offset;
    VECTOR_PUSH(lowering->emitter->scratch, &resolver->slots, slot ? slot : lowering->frame);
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

static uint64_t element_size(const Type *type)
{
    while (type->kind == TYPE_ARRAY)
        type = type->element;
    return type->size;
}

static Meaning routine_meaning(const Lowering *lowering, const Routine *routine)
{
    bool is_virtual = routine_flags(routine) & ROUTINE_IS_VIRTUAL;
    return (Meaning){ .kind = MEANING_CODE,
                      .symbol = routine_link(routine),
                      .is_virtual = is_virtual,
                      .index = is_virtual
                                   ? (uint32_t)method_offset(&lowering->emitter->options->target->machine, routine)
                                   : 0 };
}

Name label_link(const Label *label)
{
    return name_combine(routine_link(label->body->routine), label->symbol.name);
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
        meaning->element_size = element_size(symbol->type);
        return resolve_variable(resolver, symbol_variable(symbol), meaning);
    case SYMBOL_ROUTINE:
        *meaning = routine_meaning(resolver->lowering, symbol_routine(symbol));
        return true;
    case SYMBOL_LABEL:
        if (((const Label *)symbol)->body != resolver->lowering->plan->body)
            return false;
        *meaning = (Meaning){ .kind = MEANING_CODE, .symbol = label_link((const Label *)symbol) };
        return true;
    case SYMBOL_TYPE:
        meaning->size = meaning->element_size = symbol->type->size;
        return true;
    default:
        return symbol->kind == SYMBOL_UNIT;
    }
}

static Name link_label(void *context, String name, bool is_public)
{
    VECTOR_EACH (label, &((Resolver *)context)->lowering->plan->body->labels)
        if ((*label)->symbol.name == name_of_identifier(name))
            return is_public ? name_of_bytes((*label)->symbol.text) : label_link(*label);
    return is_public ? name_of_bytes(name) : 0;
}

static void report(void *context, size_t offset, AssemblerFault fault, const char *message)
{
    assembler_report(((Resolver *)context)->block, offset, fault, message);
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
        uint32_t wanted = MAXIMUM(type->alignment, (*variable)->least_alignment);
        depth = align_up(depth + type->size, MINIMUM(MAXIMUM(wanted, 4), alignment));
        own_home(lowering, *variable)->value = (Cell){ .frame_offset = (uint32_t)-depth };
    }
    depth = align_up(depth, alignment);
    lowering->frame = ir_new_slot(lowering->builder, depth, alignment);
    VECTOR_EACH (variable, &lowering->plan->body->variables)
        if (is_own_local(lowering, *variable))
            own_home(lowering, *variable)->value.frame_offset += (uint32_t)depth;
}

static void assemble(Lowering *lowering, AssemblerBlock *block)
{
    Resolver resolver = { .lowering = lowering, .block = block };
    if (resolver.block->is_whole_routine && has_declared_locals(lowering))
        VECTOR_PUSH(lowering->emitter->scratch, &resolver.slots, lowering->frame);
    AssemblerRequest request = { .arena = lowering->builder->function->arena,
                                 .target = lowering->emitter->options->target,
                                 .text = resolver.block->text,
                                 .is_intel = resolver.block->is_intel,
                                 .signature = resolver.block->is_whole_routine ? &lowering->shape->signature : NULL,
                                 .resolve = resolve,
                                 .link_label = link_label,
                                 .report = report,
                                 .context = &resolver };
    IrMachineCode *code = request.target->assemble(&request);
    if (!code)
        return;
    code->forbids_frame = routine_flags(lowering->plan->body->routine) & ROUTINE_HAS_NO_FRAME;
    ir_machine_code(lowering->builder, code, resolver.slots.items, resolver.slots.count);
    VECTOR_EACH (each, &resolver.stand_ins)
        copy_bytes(lowering, variable_place(lowering, each->variable).address, address_at(each->slot, 0),
                   each->variable->symbol.type);
}

void mark_label_for_assembler(Lowering *lowering, const Label *label)
{
    AssemblerBlock mark = { .text = string_format(lowering->emitter->scratch,
                                                  "%.*s:", STRING_ARGUMENTS(label->symbol.text)) };
    assemble(lowering, &mark);
}

/* A `goto` to a label in the block leads to a jump in machine code. */
static void add_entries(Lowering *lowering, const AssemblerBlock *block)
{
    IrBlockId start = ir_new_block(lowering->builder);
    ir_jump(lowering->builder, start);
    VECTOR_EACH (named, &block->labels) {
        if (!named->is_placed_here)
            continue;
        AssemblerBlock jump = *block;
        jump.text = string_format(lowering->emitter->scratch, "jmp %.*s", STRING_ARGUMENTS(named->label->symbol.text));
        ir_start_block(lowering->builder, label_block(lowering, named->label));
        assemble(lowering, &jump);
        ir_jump(lowering->builder, start);
    }
    ir_start_block(lowering->builder, start);
}

/* The machine code jumps to labels by itself. A switch that is never taken shows those ways to the IR, so that their
 * targets are kept; and since the routine is not optimised, no value depends on which way was taken. */
static void assemble_with_labels(Lowering *lowering, AssemblerBlock *block)
{
    IrBuilder *builder = lowering->builder;
    builder->function->has_hidden_jumps = true;
    IrSwitchCase *cases = ARENA_ARRAY(lowering->emitter->scratch, IrSwitchCase, block->labels.count);
    uint32_t count = 0;
    VECTOR_EACH (named, &block->labels)
        if (!named->is_placed_here) {
            cases[count] = (IrSwitchCase){ count + 1, count + 1, label_block(lowering, named->label) };
            count++;
        }
    add_entries(lowering, block);
    assemble(lowering, block);
    if (!count)
        return;
    IrValue way = ir_new_slot(builder, 4, 4);
    ir_store(builder, address_at(way, 0), ir_integer(builder, IR_I32, 0));
    IrBlockId next = ir_new_block(builder);
    ir_switch(builder, ir_load(builder, IR_I32, address_at(way, 0)), true, cases, count, next);
    ir_start_block(builder, next);
}

void lower_assembler(Lowering *lowering, const Statement *statement)
{
    if (statement->assembler->labels.count)
        assemble_with_labels(lowering, statement->assembler);
    else
        assemble(lowering, statement->assembler);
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
    assemble(&lowering, body->statement->assembler);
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
