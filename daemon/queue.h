/* queue.h: builds that wait for a worker, and which worker takes which.
 *
 * The team with the fewest builds running goes first. A project goes back to the worker that built it last, whose
 * tables are warm. Requests that are the same share one job, which is cancelled when its last waiter leaves.
 * Threads: any number. */
#pragma once

#include "daemon/channel.h"

typedef struct Queue Queue;
typedef struct Job Job;

typedef struct {
    Verdict verdict;
    int body; /* a file, or -1 if even that could not be made */
    char id[ID_TEXT_SIZE];
} Outcome;

/* A request's interest in a job. It lives on the waiting thread's stack. */
typedef struct Waiter {
    const char *request_id;
    int wake; /* an eventfd that becomes readable when the job has ended */
    Job *job;
    struct Waiter *next;
} Waiter;

typedef enum { ADMITTED, JOINED, QUEUE_FULL, QUEUE_CLOSED } Admission;

typedef struct {
    bool is_running;
    Phase phase;
    uint32_t done, total;
} JobProgress;

typedef struct {
    uint32_t waiting, running;
} QueueLoad;

Queue *queue_create(Arena *arena, const Config *config, Board *const *boards);

/* Takes `request_file`. `identity` is the digest of all that decides the reply. `waiter` is NULL for a submitted job.
 */
Admission queue_add(Queue *queue, const Order *order, int request_file, Digest identity, Waiter *waiter);
/* Returns whether the job had ended, and then its outcome, whose file the caller owns. */
bool queue_leave(Queue *queue, Waiter *waiter, Outcome *outcome);
/* `id` is a build's, or a waiting request's. Both return false if the team has no such job. */
bool queue_progress(Queue *queue, String team, String id, JobProgress *progress);
bool queue_cancel(Queue *queue, String team, String id);
QueueLoad queue_load(Queue *queue);
/* Admits no more. Workers finish what is there. */
void queue_close(Queue *queue);

/* ---- For the thread that looks after the worker with this number. */

/* Waits for a job; NULL once the queue is closed and empty. A cancelled job is handed out too, to be ended. */
Job *queue_take(Queue *queue, uint32_t number);
const Order *job_order(const Job *job);
int job_request_file(const Job *job);
bool job_is_cancelled(const Job *job);
int64_t job_arrival(const Job *job);
/* Takes the outcome's file. The worker counts as tidying up until its next `queue_take`. */
void queue_finish(Queue *queue, uint32_t number, Outcome outcome);
