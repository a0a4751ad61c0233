#include "cache/bucket.h"

#include "cache/seal.h"
#include "core/base/buffer.h"
#include "host/installation.h"

#include <curl/curl.h>
#include <pthread.h>
#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

#define FORMAT_PREFIX "v1"

enum {
    MOST_ATTEMPTS = 3,
    FIRST_PAUSE_MILLISECONDS = 50,
    FAILURES_TO_BREAK = 3,
    BREAK_MILLISECONDS = 3000,
    WRITE_MILLISECONDS = 8000,
    WRITER_COUNT = 4,
    QUEUE_BYTES = 128 << 20,
    MOST_IDLE_HANDLES = 16,
};

typedef struct Write {
    struct Write *next;
    StoreEntry entry;
    char value[];
} Write;

struct Bucket {
    Arena arena;
    String url, provider;
    const char *key_id, *secret, *session_token;
    BucketCounters *counters;
    _Atomic uint32_t failures_in_a_row;
    _Atomic int64_t broken_until, closes_at;

    pthread_mutex_t lock;
    pthread_cond_t has_writes;
    CURL *idle_handles[MOST_IDLE_HANDLES]; /* each keeps its connection */
    uint32_t idle_count;
    Write *first, *last;
    size_t queued_bytes;
    pthread_t writers[WRITER_COUNT];
    uint32_t writer_count;
};

typedef enum { CALL_DONE, CALL_NOT_FOUND, CALL_REFUSED, CALL_TRANSIENT } CallOutcome;

typedef struct {
    Bucket *bucket;
    BucketArea area;
    Digest key;
    const Bytes *upload; /* NULL to read */
    int64_t deadline;
    Buffer reply;
} Call;

static CURL *take_handle(Bucket *bucket)
{
    pthread_mutex_lock(&bucket->lock);
    CURL *handle = bucket->idle_count ? bucket->idle_handles[--bucket->idle_count] : NULL;
    pthread_mutex_unlock(&bucket->lock);
    return handle ? handle : curl_easy_init();
}

static void return_handle(Bucket *bucket, CURL *handle)
{
    curl_easy_reset(handle);
    pthread_mutex_lock(&bucket->lock);
    bool is_kept = bucket->idle_count < MOST_IDLE_HANDLES;
    if (is_kept)
        bucket->idle_handles[bucket->idle_count++] = handle;
    pthread_mutex_unlock(&bucket->lock);
    if (!is_kept)
        curl_easy_cleanup(handle);
}

static size_t receive(const char *data, size_t size, size_t count, void *context)
{
    Buffer *reply = context;
    if (reply->length + size * count > LARGEST_ENTRY)
        return 0;
    buffer_put(reply, data, size * count);
    return size * count;
}

static struct curl_slist *make_headers(const Call *call)
{
    Arena *arena = call->reply.arena;
    Bytes payload = call->upload ? *call->upload : STRING("");
    uint8_t hash[crypto_hash_sha256_BYTES];
    char text[sizeof hash * 2 + 1];
    crypto_hash_sha256(hash, (const uint8_t *)payload.data, payload.length);
    sodium_bin2hex(text, sizeof text, hash, sizeof hash);
    struct curl_slist *headers = curl_slist_append(NULL, string_format(arena, "x-amz-content-sha256: %s", text).data);
    if (call->upload)
        headers = curl_slist_append(headers, "Content-Type: application/zstd");
    if (call->bucket->session_token)
        headers = curl_slist_append(headers,
                                    string_format(arena, "x-amz-security-token: %s", call->bucket->session_token).data);
    return headers;
}

/* S3 asks for a retry after 5xx (503 is its throttling), and after a 400 whose code is RequestTimeout. */
static CallOutcome classify(long status, Bytes reply)
{
    if (status / 100 == 2)
        return CALL_DONE;
    bool says_timeout = reply.length && memmem(reply.data, reply.length, "RequestTimeout", strlen("RequestTimeout"));
    bool lacks_bucket = reply.length && memmem(reply.data, reply.length, "NoSuchBucket", strlen("NoSuchBucket"));
    if (status == 404 && !lacks_bucket)
        return CALL_NOT_FOUND;
    return status >= 500 || status == 429 || status == 409 || says_timeout ? CALL_TRANSIENT : CALL_REFUSED;
}

static CallOutcome attempt(Call *call, CURL *handle, long milliseconds)
{
    Bucket *bucket = call->bucket;
    char key[DIGEST_TEXT_SIZE];
    digest_to_text(call->key, key);
    const char *area = call->area == AREA_CACHE ? "cache" : "promised";
    struct curl_slist *headers = make_headers(call);
    call->reply.length = 0;
    curl_easy_setopt(handle, CURLOPT_URL,
                     string_format(call->reply.arena, "%s/" FORMAT_PREFIX "/%s/%s", bucket->url.data, area, key).data);
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(handle, CURLOPT_AWS_SIGV4, bucket->provider.data);
    curl_easy_setopt(handle, CURLOPT_USERNAME, bucket->key_id);
    curl_easy_setopt(handle, CURLOPT_PASSWORD, bucket->secret);
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_TIMEOUT_MS, milliseconds);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, (curl_write_callback)receive);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &call->reply);
    if (call->upload) {
        curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, "PUT");
        curl_easy_setopt(handle, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)call->upload->length);
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, call->upload->data);
    }
    long status = 0;
    bool is_answered = curl_easy_perform(handle) == CURLE_OK;
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
    curl_slist_free_all(headers);
    return is_answered ? classify(status, buffer_bytes(&call->reply)) : CALL_TRANSIENT;
}

static CallOutcome perform(Call *call)
{
    Bucket *bucket = call->bucket;
    CallOutcome outcome = CALL_TRANSIENT;
    for (uint32_t attempts = 0; outcome == CALL_TRANSIENT && attempts < MOST_ATTEMPTS; attempts++) {
        int64_t pause = attempts ? arc4random_uniform(FIRST_PAUSE_MILLISECONDS << attempts) : 0;
        int64_t now = clock_milliseconds(), left = call->deadline - now - pause;
        CURL *handle = left > 0 && now >= bucket->broken_until ? take_handle(bucket) : NULL;
        if (!handle)
            break;
        usleep((useconds_t)pause * 1000);
        outcome = attempt(call, handle, left);
        return_handle(bucket, handle);
        if (outcome < CALL_REFUSED) {
            bucket->failures_in_a_row = 0;
            break;
        }
        bucket->counters->errors++;
        bool ran_out = clock_milliseconds() >= call->deadline;
        if (++bucket->failures_in_a_row >= FAILURES_TO_BREAK || ran_out)
            bucket->broken_until = clock_milliseconds() + BREAK_MILLISECONDS;
    }
    return outcome;
}

bool bucket_get(Bucket *bucket, BucketArea area, Digest key, int64_t deadline, Arena *arena, Bytes *value)
{
    Arena scratch = { 0 };
    Call call = { bucket, area, key, .deadline = deadline, .reply.arena = &scratch };
    CallOutcome outcome = perform(&call);
    bool is_sound = outcome == CALL_DONE && unseal(arena, key, buffer_bytes(&call.reply), value);
    bucket->counters->hits += is_sound;
    bucket->counters->misses += outcome == CALL_NOT_FOUND;
    bucket->counters->damaged += outcome == CALL_DONE && !is_sound;
    arena_release(&scratch);
    return is_sound;
}

static CallOutcome put(Bucket *bucket, BucketArea area, const StoreEntry *entry, int64_t deadline)
{
    Arena scratch = { 0 };
    CallOutcome outcome = perform(&(Call){ bucket, area, entry->key, &entry->value, deadline, { .arena = &scratch } });
    bucket->counters->writes += outcome == CALL_DONE;
    arena_release(&scratch);
    return outcome;
}

bool bucket_put_sealed(Bucket *bucket, BucketArea area, const StoreEntry *entry, int64_t deadline)
{
    return put(bucket, area, entry, deadline) == CALL_DONE;
}

/* A write waits out an absence of the bucket, while the queue behind it fills. */
static void write_patiently(Bucket *bucket, const StoreEntry *entry)
{
    CallOutcome outcome = CALL_TRANSIENT;
    for (int64_t now; outcome == CALL_TRANSIENT && (now = clock_milliseconds()) < bucket->closes_at;) {
        outcome = put(bucket, AREA_CACHE, entry, MINIMUM(now + WRITE_MILLISECONDS, bucket->closes_at));
        if (outcome == CALL_TRANSIENT)
            usleep(FIRST_PAUSE_MILLISECONDS * 1000);
    }
    bucket->counters->dropped += outcome != CALL_DONE;
}

static void *write_behind(void *context)
{
    Bucket *bucket = context;
    pthread_mutex_lock(&bucket->lock);
    while (bucket->first || bucket->closes_at == INT64_MAX) {
        Write *write = bucket->first;
        if (!write) {
            pthread_cond_wait(&bucket->has_writes, &bucket->lock);
            continue;
        }
        bucket->first = write->next;
        pthread_mutex_unlock(&bucket->lock);
        write_patiently(bucket, &write->entry);
        pthread_mutex_lock(&bucket->lock);
        bucket->queued_bytes -= write->entry.value.length;
        free(write);
    }
    pthread_mutex_unlock(&bucket->lock);
    return NULL;
}

void bucket_put_sealed_later(Bucket *bucket, const StoreEntry *entry)
{
    size_t size = entry->value.length;
    pthread_mutex_lock(&bucket->lock);
    if (bucket->writer_count < WRITER_COUNT &&
        pthread_create(&bucket->writers[bucket->writer_count], NULL, write_behind, bucket) == 0)
        bucket->writer_count++;
    Write *write =
        bucket->writer_count && bucket->queued_bytes + size <= QUEUE_BYTES ? malloc(sizeof(Write) + size) : NULL;
    if (write) {
        *write = (Write){ .entry = { entry->key, { write->value, size } } };
        memcpy(write->value, entry->value.data, size);
        *(bucket->first ? &bucket->last->next : &bucket->first) = write;
        bucket->last = write;
        bucket->queued_bytes += size;
        pthread_cond_signal(&bucket->has_writes);
    }
    bucket->counters->dropped += !write;
    pthread_mutex_unlock(&bucket->lock);
}

Bucket *bucket_open(const char *url, BucketCounters *counters)
{
    const char *key_id = environment_or("AWS_ACCESS_KEY_ID", NULL),
               *secret = environment_or("AWS_SECRET_ACCESS_KEY", NULL);
    if (!key_id || !secret)
        return NULL;
    Arena arena = { 0 };
    Bucket *bucket = ARENA_NEW(&arena, Bucket);
    String address = string_from(url);
    address.length -= string_ends_with(address, STRING("/"));
    bucket->url = string_copy(&arena, address);
    bucket->provider = string_format(&arena, "aws:amz:%s:s3",
                                     environment_or("AWS_REGION", environment_or("AWS_DEFAULT_REGION", "us-east-1")));
    bucket->key_id = key_id;
    bucket->secret = secret;
    bucket->session_token = environment_or("AWS_SESSION_TOKEN", NULL);
    bucket->counters = counters;
    bucket->closes_at = INT64_MAX;
    bucket->arena = arena;
    pthread_mutex_init(&bucket->lock, NULL);
    pthread_cond_init(&bucket->has_writes, NULL);
    return bucket;
}

void bucket_close(Bucket *bucket, int64_t deadline)
{
    if (!bucket)
        return;
    pthread_mutex_lock(&bucket->lock);
    bucket->closes_at = deadline;
    pthread_cond_broadcast(&bucket->has_writes);
    pthread_mutex_unlock(&bucket->lock);
    for (uint32_t i = 0; i < bucket->writer_count; i++)
        pthread_join(bucket->writers[i], NULL);
    while (bucket->idle_count)
        curl_easy_cleanup(bucket->idle_handles[--bucket->idle_count]);
    Arena arena = bucket->arena;
    arena_release(&arena);
}
