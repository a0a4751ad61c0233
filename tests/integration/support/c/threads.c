/* Runs a callback on threads of its own, which end in each of the ways that there are. */
#include <pthread.h>
#include <stdint.h>
#include <threads.h>

enum { THREAD_COUNT = 6 };

static int (*callback)(int);
static pthread_key_t key;
static _Atomic int total;

static void at_thread_end(void *value)
{
    (void)value;
    total += callback(1);
}

static void *run(void *number)
{
    pthread_setspecific(key, &key);
    total += callback(100) + callback(100) - 200;
    if (number)
        pthread_exit(NULL);
    return NULL;
}

static int run_standard(void *unused)
{
    (void)unused;
    return callback(-1) - 4;
}

/* The callback does so many rounds of work, and returns how many this thread has done. */
int run_threads(int (*given)(int))
{
    pthread_t threads[THREAD_COUNT];
    thrd_t standard;
    int outcome = 0;
    callback = given;
    pthread_key_create(&key, at_thread_end);
    for (int i = 0; i < THREAD_COUNT; i++)
        pthread_create(&threads[i], NULL, run, i % 2 ? &key : NULL);
    for (int i = 0; i < THREAD_COUNT; i++)
        pthread_join(threads[i], NULL);
    if (thrd_create(&standard, run_standard, NULL) == thrd_success)
        (void)thrd_join(standard, &outcome);
    return total - 100 * THREAD_COUNT + outcome + 1;
}
