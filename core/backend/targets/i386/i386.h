/* i386.h: what is particular to the 32-bit mode. The rest is in ../x86. */
#pragma once

#include "core/backend/targets/x86/opcodes.h"

void i386_plan_call(const IrSignature *signature, CallPlan *plan);
void i386_add_stubs(const Target *target, Arena *arena, AtomList *atoms);
