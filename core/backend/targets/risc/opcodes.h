/* opcodes.h: a load/store CPU in the machine IR, the contract between this folder's selector and its encoder.
 *
 * Definitions come first among the operands. A condition is two operands, or one and `immediate`, compared by the
 * IrOperation in `code` at `size`. An address comes last: `slot` or a base, then any index, plus `immediate`. */
#pragma once

#include "core/backend/targets/risc/processor.h"

enum {
    RISC_COMPUTE = MIR_TARGET_FIRST, /* first = second `code` third, shifted by `scale`; or `code` `immediate` */
    RISC_CONVERT, /* first = `code` of the last, from the IrType `scale` to the IrType `variant`; any spare between */
    RISC_LOAD,    /* of the IrType `variant` */
    RISC_STORE,   /* likewise */
    RISC_ADDRESS, /* first = an address without an index */
    RISC_SET,     /* first = the condition */
    RISC_CHOOSE,  /* first = the second if the condition holds, else the third */
    RISC_BRANCH,  /* on the condition */
    RISC_JUMP_TABLE, /* two temporaries and the index; `data` is the table */
    RISC_ALLOCATE,   /* first = the address of as many new bytes of stack as the second says, which is aligned */
    RISC_FILL_LOOP,  /* copies `immediate` bytes: three temporaries, to, from. Clears them: two temporaries, to */
    RISC_SPECIAL     /* the primitive of that name, for the operation `code` and the IrType `variant` */
};

enum { FORM_IMMEDIATE = 1 << 0, FORM_INDEX = 1 << 1, FORM_SIGNED = 1 << 2 };

static inline IrType risc_register_type(const Target *target, Register reg)
{
    if (register_in(reg, target->registers->allocatable[CLASS_FLOAT]))
        return target->registers->spill_bytes[CLASS_FLOAT] == 8 ? IR_F64 : IR_F32;
    return ir_integer_type(target->machine.word_bytes);
}

/* frames.c */
void risc_encode_epilogue(Emitter *emitter);
