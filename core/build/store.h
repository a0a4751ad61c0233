/* store.h: where a build looks for the results of earlier ones.
 *
 * A build only reads. It hands back the entries worth keeping, so that its caller can store them after replying. */
#pragma once

#include "core/base/digest.h"
#include "core/base/vector.h"

typedef struct {
    Digest key;
    Bytes value;
} StoreEntry;

typedef VECTOR(StoreEntry) StoreEntries;

typedef struct Store {
    /* Copies the value last stored under `key` into `arena`. Any fault is a miss. Several threads call it at once. */
    bool (*get)(struct Store *store, Digest key, Arena *arena, Bytes *value);
} Store;
