/* records.h: what the daemon has promised: each team's build records and artifacts.
 *
 * Unlike the cache, these are synced to disk and stay until they expire, or the team's quota pushes out its own
 * oldest. With a bucket they are also shared, so that any replica can serve them. Every read is for one team.
 * Threads: any number; and several processes. */
#pragma once

#include "cache/bucket.h"
#include "daemon/config.h"
#include "host/protocol.h"

typedef struct Records Records;

typedef struct {
    String id, team;
    json_t *json; /* borrowed. Committing adds `id`, `created`, `expires` and, with a bucket, `shared` */
    Attachments artifacts;
    bool is_pending; /* a later commit with this id replaces it */
    bool is_named;   /* a reply gives its id, so other replicas must find it */
} BuildRecord;

typedef enum { COMMIT_DONE, COMMIT_OVER_QUOTA, COMMIT_FAILED } CommitOutcome;

/* `bucket` may be NULL. Returns NULL, with `problem`, if the file cannot be used. */
Records *records_open(Arena *arena, const Config *config, Bucket *bucket, String *problem);
void records_close(Records *records);

CommitOutcome records_commit(Records *records, const BuildRecord *record);
bool records_delete(Records *records, String team, String id);
void records_expire(Records *records);
/* Replaces the pending records that an earlier run left. */
void records_fail_pending(Records *records);

bool records_find_build(Records *records, String team, String id, Arena *arena, String *json);
/* The newest first, as a JSON array. */
String records_list_builds(Records *records, String team, uint32_t limit, Arena *arena);
/* Asks only this replica. */
bool records_grant_artifact(Records *records, String team, Digest digest);
bool records_find_artifact(Records *records, String team, Digest digest, Arena *arena, Bytes *contents);
uint64_t records_team_bytes(Records *records, String team);
uint64_t records_total_bytes(Records *records);
