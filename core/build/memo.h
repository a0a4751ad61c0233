/* memo.h: finding a stored result whose inputs are only known once it has been made.
 *
 * Under its subject's digest the store has the last few lists of questions that making it asked. The result itself is
 * under a key of the subject and one list with its answers. Edits seldom change the questions, so every version of
 * the sources that was ever built stays within reach. */
#pragma once

#include "core/base/pool.h"
#include "core/build/inquiry.h"

typedef struct {
    InputList inputs;
    Digest key;
    Bytes value;
} Memo;

/* With a pool, long lists are answered in parallel, which for files means hashing them. */
bool memo_find(const BuildRequest *request, Pool *pool, Arena *arena, Digest subject, Memo *memo);
/* Appends the entries that make `memo_find` return `value`, which they borrow. Returns the memo's key. */
Digest memo_keep(const BuildRequest *request, Arena *arena, Digest subject, const InputList *inputs, Bytes value,
                 StoreEntries *entries);
