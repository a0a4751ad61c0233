/* x86_64.h: what is particular to the 64-bit mode. The rest is in ../x86. */
#pragma once

#include "core/backend/targets/x86/opcodes.h"

void x86_64_plan_call(const IrSignature *signature, CallPlan *plan);
void x86_64_add_stubs(const Target *target, Arena *arena, AtomList *atoms);
