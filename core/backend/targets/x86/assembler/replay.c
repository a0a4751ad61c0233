/* Encodes the items of an assembler block, now that its variables have their places. */
#include "core/backend/targets/x86/assembler/assembler.h"

static void place_in_frame(const Emitter *emitter, const X86Block *block, const Item *item, X86Operand *rm)
{
    FrameAddress address = item->slot ? frame_address(emitter->function, &emitter->frame, block->slots[item->slot - 1])
                                      : frame_top(emitter->function, &emitter->frame);
    rm->base = address.from_frame_pointer ? RBP : RSP;
    rm->displacement += address.offset;
}

static void put_datum(Code *code, const X86Instruction *datum)
{
    bool is_address = datum->immediate_symbol || datum->immediate_label;
    bool is_word = datum->immediate_size == code->target->machine.word_bytes;
    int64_t value = is_address ? 0 : datum->immediate;
    if (is_address)
        code_relocate(code, is_word ? RELOCATION_ADDRESS : X86_RELOCATION_ABSOLUTE32, datum->immediate_symbol,
                      datum->immediate_label, datum->immediate);
    buffer_put(&code->bytes, &value, datum->immediate_size);
}

static void replay_item(Code *code, ItemKind kind, const X86Instruction *instruction)
{
    switch (kind) {
    case ITEM_INSTRUCTION:
        x86_encode(code, instruction);
        break;
    case ITEM_BRANCH:
        code_branch(code, instruction->encoding, instruction->immediate_label);
        break;
    case ITEM_RELATIVE:
        x86_encode_relative(code, instruction->encoding, instruction->immediate_symbol, instruction->immediate_label);
        VECTOR_LAST(&code->relocations).relocation.addend += instruction->immediate;
        break;
    case ITEM_LABEL:
        code_bind_label(code, instruction->immediate_label);
        break;
    case ITEM_EXPORT:
        code_export(code, instruction->immediate_symbol, instruction->immediate_label);
        break;
    case ITEM_ALIGN:
        code_align(code, instruction->encoding);
        break;
    case ITEM_DATA:
        put_datum(code, instruction);
        break;
    }
}

void x86_replay(Emitter *emitter, const X86Block *block)
{
    Label before_first = emitter->code->labels.count - 1;
    for (uint32_t i = 0; i < block->code->label_count; i++)
        code_new_label(emitter->code);
    const Item *items = block->code->items;
    for (uint32_t i = 0; i < block->code->item_count; i++) {
        X86Instruction instruction = items[i].instruction;
        instruction.immediate_label += instruction.immediate_label ? before_first : 0;
        instruction.rm.label += instruction.rm.label ? before_first : 0;
        if (items[i].slot || items[i].is_incoming)
            place_in_frame(emitter, block, &items[i], &instruction.rm);
        if (items[i].through_table)
            instruction.rm.symbol = code_address_literal(emitter->code, instruction.rm.symbol);
        replay_item(emitter->code, items[i].kind, &instruction);
    }
}
