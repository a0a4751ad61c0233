#include "host/installation.h"

#include "core/backend/target.h"
#include "core/build/path.h"
#include "host/files.h"

#include <fcntl.h>
#include <limits.h>
#include <malloc.h>
#include <sched.h>
#include <sodium.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { SHORT_ID_LENGTH = 12, HEAP_STEP = 16 << 20, HEAP_SLACK = 128 << 20 };

/* The last second of the year 9999. */
static const uint64_t latest_time = 253402300799;

Digest installation_compiler(void)
{
    return digest_of(string_from(pxx_build_id));
}

String installation_version(Arena *arena)
{
    return string_format(arena, PXX_VERSION "+%.*s", SHORT_ID_LENGTH, pxx_build_id);
}

Runtime installation_runtime(const Target *target)
{
    static const char *const places[] = { "rtl", "../lib/pxx/rtl" };
    Arena arena = { 0 };
    char program[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", program, sizeof program);
    String folder = path_folder((String){ program, (size_t)MAXIMUM(length, 0) });
    Runtime runtime = { 0 };
    for (size_t i = 0; i < COUNT_OF(places) && !runtime.units.data; i++) {
        String path =
            string_format(&arena, "%.*s/%s/%s/units", STRING_ARGUMENTS(folder), places[i], target->machine.name);
        int descriptor = open(path.data, O_RDONLY | O_CLOEXEC);
        Bytes bytes;
        if (descriptor < 0)
            continue;
        if (descriptor_map(descriptor, &bytes))
            runtime_open(bytes, &runtime);
        close(descriptor);
    }
    arena_release(&arena);
    return runtime;
}

void installation_reserve_heap(uint32_t size)
{
    char *start = sbrk(0);
    mallopt(M_ARENA_MAX, 1); /* arenas take large chunks, so threads seldom meet at its lock */
    mallopt(M_TRIM_THRESHOLD, (int)size + HEAP_STEP);
    mallopt(M_TOP_PAD, (int)size);
    void *volatile block = malloc(HEAP_STEP / 2); /* the heap grows by this and the padding */
    free(block);
    mallopt(M_TOP_PAD, HEAP_STEP);
    madvise(start, (size_t)((char *)sbrk(0) - start), MADV_HUGEPAGE);
}

bool installation_start(void)
{
    /* By default each large chunk of an arena would be mapped, faulted in and unmapped on its own. */
    mallopt(M_MMAP_THRESHOLD, HEAP_STEP);
    mallopt(M_TRIM_THRESHOLD, HEAP_SLACK);
    return sodium_init() >= 0;
}

uint32_t processor_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (uint32_t)CPU_COUNT(&allowed) : 1;
}

bool build_time(int64_t *seconds)
{
    const char *fixed = getenv("SOURCE_DATE_EPOCH");
    uint64_t number = (uint64_t)time(NULL);
    bool is_valid = !fixed || !*fixed || (string_to_number(string_from(fixed), &number) && number <= latest_time);
    *seconds = (int64_t)number;
    return is_valid;
}

bool parse_size(String text, uint64_t *bytes)
{
    static const char units[] = "KMGT";
    const char *unit = text.length ? memchr(units, ascii_upper(text.data[text.length - 1]), sizeof units - 1) : NULL;
    text.length -= unit != NULL;
    uint64_t scale = unit ? 1ULL << (10 * (unit - units + 1)) : 1;
    return string_to_number(text, bytes) && !__builtin_mul_overflow(*bytes, scale, bytes) && *bytes <= INT64_MAX;
}

int64_t clock_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void random_id(char id[ID_TEXT_SIZE])
{
    uint8_t bytes[ID_TEXT_SIZE / 2];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(id, ID_TEXT_SIZE, bytes, sizeof bytes);
}

const char *environment_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}
