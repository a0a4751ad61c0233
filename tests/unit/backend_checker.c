/* The allocation checker must accept the allocator's work, and notice when a needed step is taken away. */
#include "core/backend/allocator/allocate.h"
#include "core/backend/select.h"
#include "core/ir/builder.h"

#include <setjmp.h>

#include <cmocka.h>

enum { LIVE_VALUES = 20, CALLEE = 1, DATA = 2 };

/* More values live across a call than there are registers, and each is read once. */
static IrFunction *make_crowded_function(Arena *arena, const Target *target)
{
    static const IrSignature nothing = { 0 };
    IrBuilder *builder = ir_builder_start(arena, &target->machine, CALLEE, &nothing);
    IrValue data = ir_symbol(builder, DATA), values[LIVE_VALUES];
    for (int i = 0; i < LIVE_VALUES; i++)
        values[i] = ir_load(builder, IR_I32, (IrAddress){ .base = data, .offset = 4 * i });
    ir_call(builder, &nothing, ir_symbol(builder, CALLEE), NULL, 0);
    for (int i = 0; i < LIVE_VALUES; i++)
        ir_store(builder, (IrAddress){ .base = data, .offset = 4 * i }, values[LIVE_VALUES - 1 - i]);
    ir_return(builder, 0);
    return ir_builder_finish(builder);
}

static void run_checker(void *function)
{
    check_allocation(function);
}

static void missing_steps_are_noticed(void **state)
{
    (void)state;
    for (const Target *const *target = targets; *target; target++) {
        Arena arena = { 0 };
        Failure failure;
        IrFunction *source = make_crowded_function(&arena, *target);
        MirFunction function = { .arena = &arena, .target = *target };
        Code code = code_start(&arena, *target, CALLEE);
        mir_build_flow(&function, source);
        select_function(&function, source, &code);
        allocate_registers(&function);
        assert_true(run_protected(run_checker, &function, &failure));

        uint32_t spills = 0;
        VECTOR_EACH (step, &function.steps) {
            if (step->kind != STEP_STORE && step->kind != STEP_LOAD)
                continue;
            MirStep needed = *step;
            *step = (MirStep){ .kind = STEP_MOVE, .to = REGISTER_LIMIT - 1, .from = REGISTER_LIMIT - 2 };
            assert_false(run_protected(run_checker, &function, &failure));
            *step = needed;
            spills++;
        }
        assert_true(spills > 0);
        arena_release(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(missing_steps_are_noticed) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
