#include "core/backend/emit.h"

static uint32_t successor_destination(const Emitter *emitter, uint32_t number)
{
    return emitter->place_shift +
           emitter->layout.destinations[mir_successor(emitter->function, emitter->block, number)->to];
}

Label emit_successor_label(const Emitter *emitter, uint32_t number)
{
    return emitter->first_label + successor_destination(emitter, number);
}

bool emit_falls_to_successor(const Emitter *emitter, uint32_t number)
{
    return successor_destination(emitter, number) == emitter->next_place;
}

void emit_jump(Emitter *emitter, uint32_t number)
{
    if (!emit_falls_to_successor(emitter, number))
        code_branch(emitter->code, emitter->function->target->encoder->jump, emit_successor_label(emitter, number));
}

void emit_conditional_branch(Emitter *emitter, uint32_t branch, uint32_t opposite)
{
    const MirEdge *edges = mir_successor(emitter->function, emitter->block, 0);
    bool takes_second = emit_falls_to_successor(emitter, 0) ||
                        (!emit_falls_to_successor(emitter, 1) && edges[1].frequency > edges[0].frequency);
    code_branch(emitter->code, takes_second ? opposite : branch, emit_successor_label(emitter, takes_second));
    emit_jump(emitter, !takes_second);
}

Name emit_jump_table(Emitter *emitter, const IrJumpTable *table, RelocationKind kind)
{
    Label *labels = ARENA_ARRAY(emitter->function->arena, Label, table->count);
    for (uint32_t i = 0; i < table->count; i++)
        labels[i] = emit_successor_label(emitter, table->entries[i]);
    return code_jump_table(emitter->code, kind, labels, table->count);
}

const MirInstruction *emit_next_instruction(const Emitter *emitter)
{
    const MirFunction *function = emitter->function;
    for (uint32_t i = emitter->step; i < emitter->block->end_step; i++)
        if (function->steps.items[i].kind == STEP_INSTRUCTION)
            return &function->instructions.items[function->steps.items[i].index];
    return NULL;
}

static void emit_step(Emitter *emitter, MirStep step)
{
    const MirFunction *function = emitter->function;
    const Encoder *encoder = function->target->encoder;
    switch (step.kind) {
    case STEP_INSTRUCTION: {
        const MirInstruction *instruction = &function->instructions.items[step.index];
        code_position(emitter->code, instruction->position);
        if (instruction->opcode == MIR_JUMP)
            emit_jump(emitter, 0);
        else if (instruction->opcode != MIR_COPY && instruction->opcode != MIR_RECEIVE)
            encoder->instruction(emitter, instruction);
        break;
    }
    case STEP_MOVE:
        encoder->move(emitter, step.to, step.from);
        break;
    case STEP_STORE:
        encoder->store(emitter, mir_spill_slot(function, step.index), step.from);
        break;
    case STEP_LOAD:
        encoder->load(emitter, step.to, mir_spill_slot(function, step.index));
        break;
    default:
        encoder->constant(emitter, step.to, &function->constants.items[function->values.items[step.index].constant]);
    }
}

/* If an innermost loop starts at this position in the order, returns the place that follows it; otherwise none. */
static uint32_t find_loop_end(const Emitter *emitter, uint32_t position)
{
    const MirFunction *function = emitter->function;
    const uint32_t *order = emitter->layout.order.items, shift = emitter->place_shift;
    const MirLoop *loop = &function->loops.items[mir_block(function, order[position] - shift)->loop];
    if (loop->header != order[position] - shift || loop->has_inner_loop)
        return 0;
    for (; position < emitter->layout.order.count; position++) {
        uint32_t block = order[position] - shift;
        if (block >= function->source_block_count && block < function->blocks.count)
            block = mir_successor(function, mir_block(function, block), 0)->to;
        if (block > loop->last || block < loop->header)
            return order[position];
    }
    return 0;
}

static void emit_block(Emitter *emitter, uint32_t index)
{
    const MirFunction *function = emitter->function;
    const MirBlock *block = emitter->block = mir_block(function, index);
    for (emitter->step = block->first_step; emitter->step < block->end_step; emitter->step++)
        emit_step(emitter, function->steps.items[emitter->step]);
    if (index >= function->source_block_count)
        emit_jump(emitter, 0);
}

static void emit_places(Emitter *emitter)
{
    const MirFunction *function = emitter->function;
    const Encoder *encoder = function->target->encoder;
    const Frame full = emitter->frame, bare = frame_at_entry(function);
    const uint32_t *order = emitter->layout.order.items, count = emitter->layout.order.count;
    uint32_t landing = 0, bare_words = bare.size / function->target->machine.word_bytes;
    bool has_frame = !emitter->layout.is_frameless;
    for (uint32_t i = 0; i < count; i++) {
        bool wants_frame = order[i] < function->blocks.count;
        emitter->place_shift = wants_frame ? 0 : function->blocks.count;
        emitter->next_place = i + 1 < count ? order[i + 1] : 0;
        uint32_t block = order[i] - emitter->place_shift;
        bool is_prologue = !wants_frame && !emitter->layout.is_frameless[block];
        uint32_t after_loop = encoder->loop_alignment && !is_prologue ? find_loop_end(emitter, i) : 0;
        if (after_loop)
            code_align_loop(emitter->code, encoder->loop_alignment, emitter->first_label + after_loop);
        code_bind_label(emitter->code, emitter->first_label + order[i]);
        if (has_frame != wants_frame)
            code_unwind(emitter->code, wants_frame ? UNWIND_BODY : UNWIND_FRAME, bare_words, bare_words);
        uint32_t own_landing = wants_frame ? mir_block(function, block)->landing : 0;
        if (own_landing != landing)
            code_unwind(emitter->code, UNWIND_LANDING, own_landing ? emitter->first_label + own_landing : 0, 0);
        landing = own_landing;
        has_frame = wants_frame || is_prologue;
        emitter->frame = has_frame ? full : bare;
        if (is_prologue)
            encoder->prologue(emitter);
        else
            emit_block(emitter, block);
    }
}

void emit_function(MirFunction *function, Code *code)
{
    Emitter emitter = { .function = function,
                        .code = code,
                        .frame = frame_lay_out(function),
                        .layout = lay_out_blocks(function),
                        .first_label = code->labels.count };
    for (uint32_t place = 0; place < 2 * function->blocks.count; place++)
        code_new_label(code);
    buffer_grow(&code->bytes, 5 * (size_t)function->steps.count + 64);
    code->saved_words = emitter.frame.saved_words;
    code->body_depth = emitter.frame.has_frame_pointer ? 2 : emitter.frame.size / function->target->machine.word_bytes;
    code->unwind_flags = emitter.frame.has_frame_pointer ? UNWIND_FRAME_POINTER : 0;
    VECTOR_EACH (slot, &function->slots)
        if (slot->watch && code->map)
            VECTOR_PUSH(function->arena, &code->map->slots, (DebugMapSlot){ slot->watch, slot->offset });
    if (frame_at_entry(function).size)
        code_unwind(code, UNWIND_PUSH, 0, 0);
    /* A debugger expects variables in the frame from the first statement on. */
    if (code->map || !layout_defer_frame(&emitter.layout, function, &emitter.frame))
        function->target->encoder->prologue(&emitter);
    emit_places(&emitter);
}
