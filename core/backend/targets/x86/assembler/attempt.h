/* attempt.h: one reading of a mnemonic, tried against the rows of the table. */
#pragma once

#include "core/backend/targets/x86/assembler/assembler.h"
#include "core/backend/targets/x86/assembler/table.h"

typedef struct {
    Assembler *assembler;
    const Request *request;
    bool is_lenient;      /* operands may differ in size; the first that has one counts */
    uint32_t suffix_size; /* AT&T's; or 0 */
    bool name_exists;

    const Row *row;
    char letters[MOST_OPERANDS + 2];
    uint32_t encoding, size;
    bool is_mmx;
    bool size_is_guessed;
} Attempt;

static inline bool is_register(const Term *term, RegisterBank bank)
{
    return !term->is_memory && term->base.bank == bank && !term->index.bank && !term->number;
}

static inline bool is_immediate(const Term *term)
{
    return !term->is_memory && !term->base.bank && !term->index.bank && !term->slot && !term->is_incoming;
}

static inline bool has_vector_index(const Term *term)
{
    return term->index.bank == BANK_XMM || term->index.bank == BANK_YMM;
}

/* match.c: returns false if no row fits. Otherwise the attempt describes the first that does. */
bool x86_match(Attempt *attempt, String name, uint32_t suffix_size);
/* place.c: adds the items of an attempt that fits. */
void x86_add_match(const Attempt *attempt);
