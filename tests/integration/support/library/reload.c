/* Loads and unloads a library many times, each time while another thread that has used it is still alive. */
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>

static pthread_barrier_t barrier;

static void *visit(void *library)
{
    ((int (*)(void))dlsym(library, "count_call"))();
    pthread_barrier_wait(&barrier);
    pthread_barrier_wait(&barrier);
    return NULL;
}

int main(int count, char **paths)
{
    pthread_barrier_init(&barrier, NULL, 2);
    for (int round = 0; round < 1100; round++) {
        pthread_t thread;
        void *library = dlopen(paths[count - 1], RTLD_NOW);
        if (!library || pthread_create(&thread, NULL, visit, library) != 0)
            return 1;
        pthread_barrier_wait(&barrier);
        dlclose(library);
        pthread_barrier_wait(&barrier);
        pthread_join(thread, NULL);
    }
    return 0;
}
