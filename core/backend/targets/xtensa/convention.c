/* Six words go in registers. An argument that does not fit whole goes on the stack, and so do all after it. Results of
 * up to four words come back in registers. */
#include "core/backend/targets/xtensa/xtensa.h"

enum { WORD = 4, ARGUMENT_WORDS = 6, RESULT_WORDS = 4, WINDOW = 8 };

static Placement place_in_words(Register first, uint32_t size)
{
    Placement placement = { .count = (size + WORD - 1) / WORD };
    for (uint32_t i = 0; i < placement.count; i++) {
        uint32_t part = MINIMUM(size - i * WORD, WORD);
        placement.pieces[i] = (Piece){
            .reg = first + i, .type = part == 3 ? IR_I32 : ir_integer_type(part), .offset = i * WORD, .size = part
        };
    }
    return placement;
}

static Placement place_argument(CallPlan *plan, Register first, uint32_t *used, uint64_t size, uint32_t alignment)
{
    uint32_t start = (uint32_t)align_up(*used, alignment / WORD);
    if (start * WORD + size > ARGUMENT_WORDS * WORD) {
        *used = ARGUMENT_WORDS;
        return (Placement){ .count = 1, .pieces[0] = piece_on_stack(plan, (uint32_t)size, alignment, WORD) };
    }
    *used = start + (uint32_t)(size + WORD - 1) / WORD;
    return place_in_words(first + start, (uint32_t)size);
}

void xtensa_plan_call(const IrSignature *signature, CallPlan *plan)
{
    const Register first = A2 + WINDOW;
    uint32_t used = 0;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        const IrParameter *parameter = &signature->parameters[i];
        const IrAggregate *aggregate = parameter->aggregate;
        Placement *placement = &plan->parameters[i];
        if (!aggregate) {
            uint32_t alignment = parameter->role == IR_ROLE_LOW_HALF ? 2 * WORD : WORD;
            *placement = place_argument(plan, first, &used, ir_type_size(parameter->type), alignment);
        } else if (parameter->role != IR_ROLE_RESULT) {
            uint32_t alignment = MINIMUM(MAXIMUM(aggregate->alignment, WORD), 4 * WORD);
            *placement = place_argument(plan, first, &used, aggregate->size, alignment);
        } else if (aggregate->size <= RESULT_WORDS * WORD) {
            *placement = place_in_words(first, (uint32_t)aggregate->size);
        } else {
            *placement = place_argument(plan, first, &used, WORD, WORD);
            placement->is_indirect = true;
        }
    }
    if (signature->result != IR_VOID)
        plan->result = place_in_words(first, signature->result_is_pair ? 2 * WORD : WORD);
    plan->window = WINDOW;
    plan->extended_type = IR_I32;
    plan->extends_integers = signature->convention != IR_CONVENTION_DEFAULT;
}
