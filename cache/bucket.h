/* bucket.h: the shared tier, an S3 bucket that several daemons read through to and write behind.
 *
 * Objects are sealed entries, checked whenever they are read. Credentials come from the usual AWS_* variables.
 * Threads: any number.
 * Errors:  none reach the caller. After a few failures in a row the bucket is left alone for a while. */
#pragma once

#include "core/build/store.h"

typedef struct Bucket Bucket;

/* Each has a prefix of its own, so that lifecycle rules can tell them apart. */
typedef enum { AREA_CACHE, AREA_PROMISED } BucketArea;

/* X(name, description) */
/* clang-format off */
#define BUCKET_COUNTERS(X) \
    X(hits, "Objects read from the bucket") \
    X(misses, "Objects that the bucket lacked") \
    X(writes, "Objects written to the bucket") \
    X(errors, "Requests to the bucket that failed") \
    X(damaged, "Objects that failed their check") \
    X(dropped, "Writes given up")
/* clang-format on */

typedef struct {
#define X(name, description) _Atomic uint64_t name;
    BUCKET_COUNTERS(X)
#undef X
} BucketCounters;

/* `url` ends with the bucket's name. The caller has initialised libcurl. NULL if the credentials are not set. */
Bucket *bucket_open(const char *url, BucketCounters *counters);
/* Goes on writing until the deadline at most. Deadlines are in `clock_milliseconds`. */
void bucket_close(Bucket *bucket, int64_t deadline);

bool bucket_get(Bucket *bucket, BucketArea area, Digest key, int64_t deadline, Arena *arena, Bytes *value);
bool bucket_put_sealed(Bucket *bucket, BucketArea area, const StoreEntry *entry, int64_t deadline);
/* Copies the entry into a bounded queue for AREA_CACHE. */
void bucket_put_sealed_later(Bucket *bucket, const StoreEntry *entry);
