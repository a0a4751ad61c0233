#include "daemon/queue.h"

#include "core/base/name.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { REMEMBERED_PROJECTS = 8 };

struct Job {
    Job *next;
    Order order;
    Digest identity;
    Name project;
    int request_file;
    int64_t arrival;
    const Board *board; /* once it runs */
    Waiter *waiters;
    _Atomic bool is_cancelled;
    bool has_ended;
    Outcome outcome;
};

typedef struct {
    enum { SLOT_STARTING, SLOT_IDLE, SLOT_BUILDING, SLOT_TIDYING } state;
    Job *job;
    Board *board;
    pthread_cond_t has_job;
    uint64_t last_turn;
    struct {
        Name project;
        uint64_t turn;
    } recent[REMEMBERED_PROJECTS];
} Slot;

struct Queue {
    const Config *config;
    pthread_mutex_t lock;
    Job *jobs; /* waiting and running, oldest first */
    Slot *slots;
    uint64_t turn;
    char last_team[TEAM_SIZE];
    bool is_closed;
};

Queue *queue_create(Arena *arena, const Config *config, Board *const *boards)
{
    Queue *queue = ARENA_NEW(arena, Queue);
    *queue = (Queue){ config, PTHREAD_MUTEX_INITIALIZER, .slots = ARENA_ARRAY(arena, Slot, config->workers) };
    for (uint32_t i = 0; i < config->workers; i++)
        queue->slots[i] = (Slot){ .board = boards[i], .has_job = PTHREAD_COND_INITIALIZER };
    return queue;
}

static uint32_t running_for_team(const Queue *queue, const char *team)
{
    uint32_t count = 0;
    for (const Slot *slot = queue->slots; slot < queue->slots + queue->config->workers; slot++)
        count += slot->job && strcmp(slot->job->order.team, team) == 0;
    return count;
}

/* NULL if the job should wait: nobody is idle, or its warm worker is about to be, with the last results stored. */
static Slot *choose_slot(Queue *queue, const Job *job)
{
    Slot *warm = NULL, *coldest = NULL;
    uint64_t warmest_turn = 0;
    for (Slot *slot = queue->slots; slot < queue->slots + queue->config->workers; slot++) {
        if (slot->state == SLOT_IDLE && (!coldest || slot->last_turn < coldest->last_turn))
            coldest = slot;
        for (uint32_t i = 0; i < REMEMBERED_PROJECTS && slot->state != SLOT_BUILDING; i++) {
            if (slot->recent[i].project == job->project && slot->recent[i].turn > warmest_turn) {
                warm = slot;
                warmest_turn = slot->recent[i].turn;
            }
        }
    }
    bool is_alone = queue->jobs == job && !job->next;
    return warm && warm->state == SLOT_IDLE ? warm : warm && is_alone ? NULL : coldest;
}

static void assign(Queue *queue, Slot *slot, Job *job)
{
    uint32_t place = 0;
    for (uint32_t i = 0; i < REMEMBERED_PROJECTS && slot->recent[place].project != job->project; i++)
        if (slot->recent[i].project == job->project || slot->recent[i].turn < slot->recent[place].turn)
            place = i;
    slot->recent[place].project = job->project;
    slot->recent[place].turn = slot->last_turn = ++queue->turn;
    slot->state = SLOT_BUILDING;
    slot->job = job;
    slot->board->phase = slot->board->done = slot->board->total = 0;
    job->board = slot->board;
    pthread_cond_signal(&slot->has_job);
}

/* Among teams with equal shares, the one that has just had a worker goes last. */
static void dispatch(Queue *queue)
{
    for (;;) {
        Job *next = NULL;
        uint32_t best = UINT32_MAX;
        for (Job *job = queue->jobs; job && best; job = job->next) {
            uint32_t share =
                running_for_team(queue, job->order.team) * 2 + (strcmp(job->order.team, queue->last_team) == 0);
            uint32_t rank = job->is_cancelled ? 0 : share;
            if (!job->board && rank < best) {
                next = job;
                best = rank;
            }
        }
        Slot *slot = next ? choose_slot(queue, next) : NULL;
        if (!slot)
            return;
        memcpy(queue->last_team, next->order.team, TEAM_SIZE);
        assign(queue, slot, next);
    }
}

static void attach(Job *job, Waiter *waiter)
{
    if (!waiter)
        return;
    waiter->job = job;
    waiter->next = job->waiters;
    job->waiters = waiter;
}

static Admission admit(Queue *queue, const Order *order, int request_file, Digest identity, Waiter *waiter)
{
    uint64_t waiting = 0, waiting_for_team = 0, limit = queue->config->longest_queue;
    Job **link = &queue->jobs;
    for (Job *job; (job = *link); link = &job->next) {
        if (waiter && job->waiters && !job->is_cancelled && digest_equal(job->identity, identity)) {
            attach(job, waiter);
            return JOINED;
        }
        waiting += !job->board;
        waiting_for_team += !job->board && strcmp(job->order.team, order->team) == 0;
    }
    Job *job = waiting < limit && waiting_for_team < (limit + 1) / 2 ? malloc(sizeof(Job)) : NULL;
    if (!job)
        return QUEUE_FULL;
    *job =
        (Job){ .order = *order, .identity = identity, .request_file = request_file, .arrival = clock_milliseconds() };
    job->project = name_combine(name_of_bytes(string_from(order->team)), name_of_bytes(string_from(order->project)));
    attach(job, waiter);
    *link = job;
    dispatch(queue);
    return ADMITTED;
}

Admission queue_add(Queue *queue, const Order *order, int request_file, Digest identity, Waiter *waiter)
{
    pthread_mutex_lock(&queue->lock);
    Admission admission = queue->is_closed ? QUEUE_CLOSED : admit(queue, order, request_file, identity, waiter);
    pthread_mutex_unlock(&queue->lock);
    if (admission != ADMITTED)
        close(request_file);
    return admission;
}

static void release_if_unwanted(Job *job)
{
    if (!job->has_ended || job->waiters)
        return;
    close(job->outcome.body);
    free(job);
}

bool queue_leave(Queue *queue, Waiter *waiter, Outcome *outcome)
{
    pthread_mutex_lock(&queue->lock);
    Job *job = waiter->job;
    Waiter **link = &job->waiters;
    while (*link != waiter)
        link = &(*link)->next;
    *link = waiter->next;
    bool has_ended = job->has_ended;
    if (has_ended) {
        *outcome = job->outcome;
        outcome->body = fcntl(job->outcome.body, F_DUPFD_CLOEXEC, 0);
    } else if (!job->waiters) {
        job->is_cancelled = true;
    }
    release_if_unwanted(job);
    pthread_mutex_unlock(&queue->lock);
    return has_ended;
}

static Job *find_job(const Queue *queue, String team, String id)
{
    for (Job *job = queue->jobs; job; job = job->next) {
        bool is_named = string_equal(id, string_from(job->order.id));
        for (const Waiter *waiter = job->waiters; waiter; waiter = waiter->next)
            is_named |= string_equal(id, string_from(waiter->request_id));
        if (is_named && string_equal(team, string_from(job->order.team)))
            return job;
    }
    return NULL;
}

bool queue_progress(Queue *queue, String team, String id, JobProgress *progress)
{
    pthread_mutex_lock(&queue->lock);
    const Job *job = find_job(queue, team, id);
    const Board *board = job ? job->board : NULL;
    *progress =
        board ? (JobProgress){ true, board->phase % PHASE_COUNT, board->done, board->total } : (JobProgress){ 0 };
    pthread_mutex_unlock(&queue->lock);
    return job != NULL;
}

bool queue_cancel(Queue *queue, String team, String id)
{
    pthread_mutex_lock(&queue->lock);
    Job *job = find_job(queue, team, id);
    if (job)
        job->is_cancelled = true;
    pthread_mutex_unlock(&queue->lock);
    return job != NULL;
}

QueueLoad queue_load(Queue *queue)
{
    QueueLoad load = { 0 };
    pthread_mutex_lock(&queue->lock);
    for (const Job *job = queue->jobs; job; job = job->next)
        ++*(job->board ? &load.running : &load.waiting);
    pthread_mutex_unlock(&queue->lock);
    return load;
}

static void wake_all(Queue *queue)
{
    for (uint32_t i = 0; i < queue->config->workers; i++)
        pthread_cond_signal(&queue->slots[i].has_job);
}

void queue_close(Queue *queue)
{
    pthread_mutex_lock(&queue->lock);
    queue->is_closed = true;
    wake_all(queue);
    pthread_mutex_unlock(&queue->lock);
}

Job *queue_take(Queue *queue, uint32_t number)
{
    Slot *slot = &queue->slots[number];
    pthread_mutex_lock(&queue->lock);
    slot->state = SLOT_IDLE;
    dispatch(queue);
    while (!slot->job && (queue->jobs || !queue->is_closed))
        pthread_cond_wait(&slot->has_job, &queue->lock);
    Job *job = slot->job;
    pthread_mutex_unlock(&queue->lock);
    return job;
}

void queue_finish(Queue *queue, uint32_t number, Outcome outcome)
{
    Slot *slot = &queue->slots[number];
    pthread_mutex_lock(&queue->lock);
    Job *job = slot->job, **link = &queue->jobs;
    while (*link != job)
        link = &(*link)->next;
    *link = job->next;
    slot->job = NULL;
    slot->state = SLOT_TIDYING;
    close(job->request_file);
    memcpy(outcome.id, job->order.id, ID_TEXT_SIZE);
    job->outcome = outcome;
    job->has_ended = true;
    for (const Waiter *waiter = job->waiters; waiter; waiter = waiter->next)
        eventfd_write(waiter->wake, 1);
    release_if_unwanted(job);
    if (queue->is_closed)
        wake_all(queue);
    pthread_mutex_unlock(&queue->lock);
}

const Order *job_order(const Job *job)
{
    return &job->order;
}

int job_request_file(const Job *job)
{
    return job->request_file;
}

bool job_is_cancelled(const Job *job)
{
    return job->is_cancelled;
}

int64_t job_arrival(const Job *job)
{
    return job->arrival;
}
