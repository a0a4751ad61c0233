/* protocol.h: what `pxx --remote` and pxxd say to each other. docs/api.md describes it.
 *
 * Each message is a parcel: one line of JSON, then the files that it lists, end to end. */
#pragma once

#include "host/json.h"

#define MANIFEST_TYPE "application/vnd.pxx.manifest"
#define RESULT_TYPE "application/vnd.pxx.result"
#define PROJECT_HEADER "Pxx-Project"
#define REQUEST_ID_HEADER "X-Request-Id"
#define DEFAULT_ADDRESS "127.0.0.1:7457"

enum { PROTOCOL_VERSION = 1 };

typedef struct {
    Digest digest;
    Bytes contents;
} Attachment;

typedef VECTOR(Attachment) Attachments;

typedef struct {
    json_t *head; /* the reader's to release */
    Attachments attachments;
} Parcel;

typedef enum { PARCEL_SOUND, PARCEL_MALFORMED, PARCEL_TOO_LARGE, PARCEL_FALSE_DIGEST } ParcelState;

typedef struct {
    bool is_compressed;
    bool has_checksums; /* in place of digests: enough to notice damage to a reply, at a tenth of the cost */
} ParcelForm;

typedef VECTOR(Bytes) ParcelPieces;

/* Takes the reference to `head`. */
Bytes parcel_write(Arena *arena, json_t *head, const Attachments *attachments, ParcelForm form);
/* The same bytes, in pieces that may borrow the attachments. */
ParcelPieces parcel_pieces(Arena *arena, json_t *head, const Attachments *attachments, ParcelForm form);
/* Checks each attachment against its digest. They borrow `bytes` or are in `arena`, and total at most `limit`. */
ParcelState parcel_read(Arena *arena, Bytes bytes, uint64_t limit, Parcel *parcel);
/* The same, but an attachment may have a checksum instead, and then no digest. */
ParcelState parcel_read_reply(Arena *arena, Bytes bytes, uint64_t limit, Parcel *parcel);

/* The files and variables among `inputs` that a client can answer, as {"files": "...", "variables": "..."}. */
json_t *json_from_questions(Arena *arena, const InputList *inputs);
void json_to_questions(Arena *arena, const json_t *json, InputList *questions);
/* The same with their answers, as objects by name, and the files that are "absent". */
json_t *json_from_answers(Arena *arena, const InputList *inputs);
bool json_to_answers(Arena *arena, const json_t *json, InputList *inputs);

/* A list of percent-encoded strings. */
json_t *json_from_names(Arena *arena, const StringList *names);
StringList json_to_names(Arena *arena, const json_t *json);

/* Whether the client answers this question, not the daemon or the build itself. */
bool is_client_question(const Input *input);
