#include "daemon/worker/worker.h"

#include "core/backend/target.h"
#include "core/base/pool.h"
#include "daemon/log.h"
#include "host/files.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

enum { FLUSH_MILLISECONDS = 9000, RESERVED_HEAP = 256 << 20 };

static void limit_memory(const Config *config)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    (void)config; /* their shadow memory alone exceeds any limit */
#else
    rlim_t bytes = config->build_memory + config->threads * POOL_STACK_BYTES;
    setrlimit(RLIMIT_DATA, &(struct rlimit){ bytes, bytes });
#endif
    setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
}

static bool start(Worker *worker)
{
    const Config *config = worker->config;
    worker->board = mmap(NULL, sizeof(Board), PROT_READ | PROT_WRITE, MAP_SHARED, WORKER_BOARD, 0);
    if (worker->board == MAP_FAILED)
        return false;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NAME, "pxxd-worker");
    setlocale(LC_CTYPE, "C.UTF-8"); /* libarchive gives names in the locale's encoding */
    limit_memory(config);
    installation_reserve_heap((uint32_t)MINIMUM(config->build_memory / 4, RESERVED_HEAP));
    worker->cache = cache_open(config->data, config->cache_size);
    worker->bucket = config->bucket ? bucket_open(config->bucket, &worker->board->bucket) : NULL;
    worker->workspace = workspace_create();
    worker->packages = config->packages ? packages_open(&worker->package_arena, config->packages) : NULL;
    worker->package_digests.arena = &worker->digest_arena;
    VECTOR(Runtime) runtimes = { 0 };
    for (const Target *const *target = targets; *target; target++)
        VECTOR_PUSH(&worker->arena, &runtimes, installation_runtime(*target));
    worker->runtimes = runtimes.items;
    String problem;
    worker->records = records_open(&worker->arena, config, worker->bucket, &problem);
    if (!worker->records)
        log_problem("worker_not_started", problem);
    return worker->records != NULL;
}

static void run_service(void *context)
{
    serve(context);
}

/* Compressing would take a core from whoever is sending the reply, so it waits about as long as that takes. */
static void let_reply_pass(const Service *service)
{
    enum { BYTES_PER_MICROSECOND = 700, LONGEST_MICROSECONDS = 8000 };
    size_t size = 0;
    VECTOR_EACH (piece, &service->reply)
        size += piece->length;
    if (service->result && service->result->entries.count)
        usleep((useconds_t)MINIMUM(size / BYTES_PER_MICROSECOND, (size_t)LONGEST_MICROSECONDS));
}

/* All that can wait until the client has its reply. */
static void tidy_up(Service *service)
{
    Worker *worker = service->worker;
    const Config *config = worker->config;
    manifest_leave_hints(service);
    tiers_keep(worker, service->result ? &service->result->entries : &(StoreEntries){ 0 }, &service->local_entries);
    if (service->record)
        records_commit(worker->records, &(BuildRecord){ .id = string_from(service->order.id),
                                                        .team = string_from(service->order.team),
                                                        .json = service->record });
    json_decref(service->record);
    json_decref(service->manifest);
    json_decref(service->missing);
    build_result_release(service->result);
    if (service->packages && disk_view_saw_change(service->packages))
        digest_memory_clear(&worker->package_digests);
    disk_view_destroy(service->packages);
    arena_release(&service->arena);
    worker->board->warm_bytes =
        workspace_trim(worker->workspace, MINIMUM(config->warm_memory, config->build_memory / 2));
}

/* Returns false if the process must end: after a failure a lock may be held, or memory lost. */
static bool obey(Worker *worker, const Order *order, int request_file)
{
    Service service = { .worker = worker, .order = *order };
    Bytes request = STRING("");
    Failure failure = { FAILURE_LIMIT, "Out of memory" };
    bool is_sound = descriptor_map(request_file, &request);
    close(request_file);
    if (is_sound) {
        service.query = string_slice(request, 0, order->query_size);
        service.body = string_slice(request, order->query_size, request.length);
        is_sound = run_protected(run_service, &service, &failure);
    }
    if (!is_sound) {
        arena_release(&service.arena);
        reply_with_error(&service, 422, "compiler_failed", "%s", failure.message);
    }
    int reply_file = memory_file_of(service.reply.items, service.reply.count);
    bool is_sent = reply_file >= 0 && channel_send(WORKER_SOCKET, &service.verdict, sizeof service.verdict, reply_file);
    close(reply_file);
    if (!is_sound || !is_sent || (service.result && service.result->status == BUILD_FAILED))
        return false;
    let_reply_pass(&service);
    tidy_up(&service);
    file_unmap(request);
    return channel_send(WORKER_SOCKET, "", 1, -1);
}

int worker_main(const Config *config)
{
    static Worker worker;
    worker.config = config;
    if (!start(&worker))
        return EXIT_FAILURE;
    Order order;
    for (int file; channel_receive(WORKER_SOCKET, &order, sizeof order, &file);)
        if (!obey(&worker, &order, file))
            _exit(EXIT_FAILURE);
    bucket_close(worker.bucket, clock_milliseconds() + FLUSH_MILLISECONDS);
    records_close(worker.records);
    cache_close(worker.cache);
    return EXIT_SUCCESS;
}
