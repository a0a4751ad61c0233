/* Calls counter.pas: the copy that is linked in, or else each library that an argument names. */
#include <dlfcn.h>
#include <fenv.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition) ((condition) ? (void)0 : (printf("line %d: %s\n", __LINE__, #condition), exit(1)))

enum { THREAD_COUNT = 4, ROUNDS = 500 };

typedef struct {
    int (*count_call)(void), (*count_again)(void), (*in_new_thread)(void), (*parse)(const char *);
    double (*weigh)(int, double);
    void (*describe)(char *, size_t);
    const char *(*greeting_text)(void);
    int *total;
} Counter;

static void *work(void *argument)
{
    const Counter *counter = argument;
    for (int round = 1; round <= ROUNDS; round++)
        CHECK(counter->count_call() == round && counter->parse("1,two,30") == 1031);
    return NULL;
}

static void use(Counter counter)
{
    pthread_t threads[THREAD_COUNT];
    char text[64];
    struct sigaction action;
    CHECK(sigaction(SIGSEGV, NULL, &action) == 0 && action.sa_handler == SIG_DFL);
    CHECK(*counter.total == 100 && counter.count_call() == 1 && counter.count_again() == 2);
    for (int i = 0; i < THREAD_COUNT; i++)
        CHECK(pthread_create(&threads[i], NULL, work, &counter) == 0);
    for (int i = 0; i < THREAD_COUNT; i++)
        pthread_join(threads[i], NULL);
    CHECK(counter.in_new_thread() == 3 && counter.count_call() == 3);
    CHECK(counter.weigh(1, 3) == 4.5 && counter.weigh(3, -2) == 2 && counter.weigh(5, 4) == 0.5);
    CHECK(fegetexcept() == 0);
    *counter.total += 1000;
    counter.describe(text, sizeof text);
    printf("%s %s\n", counter.greeting_text(), text);
    fflush(stdout);
}

#ifdef LINKED
int count_call(void), count_again(void), in_new_thread(void), parse(const char *);
double weigh(int, double);
void describe(char *, size_t);
const char *greeting_text(void);
extern int Total;
void pxx_init(void) __attribute__((weak));

int main(void)
{
    if (pxx_init)
        pxx_init();
    use((Counter){ count_call, count_again, in_new_thread, parse, weigh, describe, greeting_text, &Total });
    return 0;
}
#else
#define FIND(name) dlsym(libraries[i], #name)

int main(int count, char **paths)
{
    void *libraries[count];
    for (int i = 1; i < count; i++)
        CHECK((libraries[i] = dlopen(paths[i], RTLD_NOW)) != NULL);
    for (int i = 1; i < count; i++)
        use((Counter){ FIND(count_call), FIND(count_again), FIND(in_new_thread), FIND(parse), FIND(weigh),
                       FIND(describe), FIND(greeting_text), FIND(Total) });
    for (int i = 1; i < count; i++)
        CHECK(dlclose(libraries[i]) == 0);
    puts("host goes on");
    return 0;
}
#endif
