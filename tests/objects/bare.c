/* What C without its library may still call: the compiler's copy, and the hooks of an object for a board. */
#include <stddef.h>

void *memcpy(void *to, const void *from, size_t size)
{
    while (size--)
        ((volatile char *)to)[size] = ((const char *)from)[size];
    return to;
}

void *pxx_host_allocate(size_t size)
{
    static _Alignas(16) char memory[1 << 16];
    static size_t used;
    size_t start = used;
    used += (size + 15) & ~(size_t)15;
    return used <= sizeof memory ? memory + start : NULL;
}

void pxx_host_free(void *block)
{
    (void)block;
}

void pxx_host_write(const char *bytes, size_t count)
{
    (void)bytes;
    (void)count;
}
