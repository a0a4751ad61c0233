#include "core/backend/target.h"

extern const Target target_x86_64, target_i386, target_aarch64, target_arm32, target_riscv32, target_xtensa,
    target_esp32c3, target_esp32s3;

const Target *const targets[] = { &target_x86_64, &target_i386,    &target_aarch64, &target_arm32, &target_riscv32,
                                  &target_xtensa, &target_esp32c3, &target_esp32s3, NULL };

const Target *target_find(String name)
{
    for (const Target *const *target = targets; *target; target++)
        if (string_equal(name, string_from((*target)->machine.name)))
            return *target;
    return NULL;
}
