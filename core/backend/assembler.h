/* assembler.h: inline assembler, from text to an IrMachineCode. It knows no language: the caller says what names mean.
 *
 * A block among other statements may change any register; its routine has a frame pointer and saves all it must.
 * A block that is a whole routine (`IrFunction.is_naked`) finds its parameters where the caller left them. */
#pragma once

#include "core/backend/target.h"

typedef enum {
    MEANING_NUMBER,
    MEANING_FIELD,    /* an offset, from whatever it is added to */
    MEANING_TYPE,     /* only `size` and `type` count */
    MEANING_DATA,     /* the memory at `symbol` */
    MEANING_CODE,     /* the routine or label `symbol`; if it is virtual, `index` is its offset in the table */
    MEANING_SLOT,     /* the memory of the instruction's operand number `index` */
    MEANING_PARAMETER /* number `index` of the signature */
} MeaningKind;

typedef struct {
    MeaningKind kind;
    int64_t number;        /* the value, or an offset */
    uint64_t size;         /* of the thing named, or 0 */
    uint64_t element_size; /* the same, unless it is an array */
    uint32_t index;
    bool is_virtual;
    Name symbol;
    const void *type; /* the caller's own; it comes back when a member is asked for */
} Meaning;

typedef enum {
    ASSEMBLER_ERROR,
    ASSEMBLER_NO_SIZE,     /* four bytes were assumed */
    ASSEMBLER_SIZES_DIFFER /* the first operand's was taken */
} AssemblerFault;

struct AssemblerRequest {
    Arena *arena;
    const Target *target;
    String text; /* without comments */
    bool is_intel;
    const IrSignature *signature; /* if the block is a whole routine */
    /* `type` is NULL, or that of what precedes a dot. Returns false if the name means nothing there. */
    bool (*resolve)(void *context, const void *type, String name, Meaning *meaning);
    /* The linker's name for a label that the block places or makes public, or 0 if it needs none. */
    Name (*link_label)(void *context, String name, bool is_public);
    /* `offset` is in the text. */
    void (*report)(void *context, size_t offset, AssemblerFault fault, const char *message);
    void *context;
};

struct IrMachineCode {
    const void *items; /* the target's own */
    uint32_t item_count, label_count;
    bool has_stack_parameters;
    bool forbids_frame; /* the caller may set this, for a whole routine */
};

/* Whether the aggregate that a result parameter addresses goes back in registers, so that no caller passes it. */
bool assembler_result_is_in_registers(Arena *arena, const Target *target, const IrSignature *signature,
                                      uint32_t parameter);
