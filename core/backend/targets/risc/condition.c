/* Tests, and the branches and choices that absorb them. */
#include "core/backend/targets/risc/selector.h"

typedef struct {
    IrOperation comparison;
    uint8_t size;
    MirValue left;
    Operand right;
} Condition;

static Condition condition_of_test(Selector *selector, const IrInstruction *test)
{
    Condition condition = {
        test->operation, operation_size(operand_type(selector, test->a)), select_value(selector, test->a), { 0 }
    };
    int64_t *number = &condition.right.immediate;
    if (!ir_is_integer(selector->source, test->b, number) ||
        !processor_of(selector)->takes_immediate(test->operation, condition.size, *number))
        condition.right = operand_of(select_value(selector, test->b));
    return condition;
}

static Condition condition_of_value(Selector *selector, IrValue value)
{
    const IrInstruction *test = select_at(selector, value);
    IrShape shape = ir_operations[test->operation].shape;
    if ((shape == IR_SHAPE_INTEGER_TEST && selector->values[value].use_count == 1) ||
        (shape == IR_SHAPE_FLOAT_TEST && select_can_absorb(selector, value))) {
        select_absorb(selector, value);
        return condition_of_test(selector, test);
    }
    return (Condition){ IR_NOT_EQUAL, operation_size(test->type), select_value(selector, value), { 0 } };
}

static void begin_conditional(Selector *selector, uint16_t opcode, const Condition *condition)
{
    select_emit(selector, (MirInstruction){ .opcode = opcode,
                                            .code = condition->comparison,
                                            .size = condition->size,
                                            .form = condition->right.value ? 0 : FORM_IMMEDIATE,
                                            .immediate = condition->right.immediate });
}

void risc_select_conditional(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    bool is_test = instruction->operation != IR_BRANCH && instruction->operation != IR_SELECT;
    Condition condition =
        is_test ? condition_of_test(selector, instruction) : condition_of_value(selector, instruction->a);
    begin_conditional(selector,
                      is_test                               ? RISC_SET
                      : instruction->operation == IR_SELECT ? RISC_CHOOSE
                                                            : RISC_BRANCH,
                      &condition);
    if (instruction->operation != IR_BRANCH)
        select_operand(selector, select_value(selector, value), MIR_DEFINE);
    for (int i = 1; instruction->operation == IR_SELECT && i <= 2; i++)
        select_operand(selector, select_value(selector, instruction->operands[i]), 0);
    select_operand(selector, condition.left, 0);
    if (condition.right.value)
        select_operand(selector, condition.right.value, 0);
}
