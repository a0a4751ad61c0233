/* Calls exchange.pas, and is called by it. The exit status numbers the first check that fails.
 * Off x86 it does no float arithmetic, so that it links without a C library or a compiler's helpers. */
#include <stdint.h>

#ifdef CONVENTION
#define CALLED __attribute__((CONVENTION))
#else
#define CALLED
#endif

typedef struct {
    uint8_t a;
    int16_t b;
} Small;
typedef struct {
    float x, y;
} Pair;
typedef struct {
    double weight;
    int32_t count;
} Mixed;
typedef struct {
    int64_t items[5];
} Large;

void pxx_init(void);
CALLED double pascal_scalars(int8_t a, int64_t b, float c, uint16_t d, double e, int64_t f, int32_t g, int32_t h,
                             int64_t i, double j);
CALLED Small pascal_small(Small value);
CALLED Pair pascal_pair(float scale, Pair value);
CALLED Mixed pascal_mixed(int32_t extra, Mixed value);
CALLED Large pascal_large(Large value, int64_t extra);
CALLED int32_t pascal_services(const char *text);

typedef union {
    float single;
    uint32_t bits;
} Single;
typedef union {
    double number;
    uint64_t bits;
} Double;

static int same_single(float a, float b)
{
    return (Single){ a }.bits == (Single){ b }.bits;
}

static int same_double(double a, double b)
{
    return (Double){ a }.bits == (Double){ b }.bits;
}

CALLED double c_scalars(int8_t a, int64_t b, float c, uint16_t d, double e, int64_t f, int32_t g, int32_t h, int64_t i,
                        double j)
{
    int right = a == -3 && b == 0x100000001 && same_single(c, 3) && d == 65535 && same_double(e, 5) &&
                f == -0x1ffffffff && g == 8 && h == 9 && i == 0x300000001 && same_double(j, 7);
    return right ? 0.25 : 0;
}

CALLED Small c_small(Small value)
{
    return (Small){ value.a + 1, value.b - 1 };
}

CALLED Pair c_pair(float scale, Pair value)
{
    return (Pair){ scale, value.x };
}

CALLED Mixed c_mixed(int32_t extra, Mixed value)
{
    return (Mixed){ value.weight, value.count + extra };
}

CALLED Large c_large(Large value, int64_t extra)
{
    value.items[4] += extra;
    return value;
}

#if defined(__i386__)
/* These are `register`, for at most one argument on the stack, and `pascal`, whose arguments are in reverse. */
__attribute__((regparm(3), stdcall)) double pascal_register(int a, int b, int c, int d);
__attribute__((stdcall)) float pascal_pascal(int64_t c, double b, int a);

__attribute__((regparm(3), stdcall)) double c_register(int a, int b, int c, int d)
{
    return a == 4 && b == 3 && c == 2 && d == 1 ? 1.5 : 0;
}

__attribute__((stdcall)) float c_pascal(int64_t c, double b, int a)
{
    return a == 2 && b == 5 && c == 0x100000001 ? 0.25F : 0;
}

static int own_conventions_work(void)
{
    return pascal_register(1, 2, 3, 4) == 3 && pascal_pascal(0x100000000, 2.5, 1) == 0.5F;
}
#elif defined(__x86_64__)
__attribute__((ms_abi)) double pascal_variadic(double last);

__attribute__((ms_abi)) double c_variadic(int count, ...)
{
    __builtin_ms_va_list reals;
    __builtin_ms_va_start(reals, count);
    double sum = 0;
    while (count--)
        sum += __builtin_va_arg(reals, double);
    __builtin_ms_va_end(reals);
    return sum;
}

static int own_conventions_work(void)
{
    register long source __asm__("rsi") = 1, target __asm__("rdi") = 2;
    register double first __asm__("xmm6") = 3, last __asm__("xmm15") = 4;
    __asm__ volatile("" : "+r"(source), "+r"(target), "+x"(first), "+x"(last));
    double sum = pascal_variadic(8);
    __asm__ volatile("" : "+r"(source), "+r"(target), "+x"(first), "+x"(last));
    return sum == 15.5 && source == 1 && target == 2 && first == 3 && last == 4;
}
#else
static int own_conventions_work(void)
{
    return 1;
}
#endif

int main(void)
{
    pxx_init();
    Small small = pascal_small((Small){ 200, -300 });
    Pair pair = pascal_pair(2, (Pair){ 1.5F, 4 });
    Mixed mixed = pascal_mixed(3, (Mixed){ 0.5, 10 });
    Large given = { { 1, 2, 3, 4, 5 } }, large = pascal_large(given, 0x100000000);
    int checks[] = {
        same_double(pascal_scalars(-2, 0x100000000, 1.5F, 65534, 2.5, -0x200000000, 7, 8, 0x300000000, 3.5), 0.5),
        small.a == 202 && small.b == -302,
        same_single(pair.x, 4) && same_single(pair.y, 3),
        same_double(mixed.weight, 3.5) && mixed.count == 14,
        large.items[0] == 2 && large.items[2] == 3 && large.items[4] == 0x100000006 && given.items[0] == 1,
        pascal_services("7") == 742,
        pascal_services("?") == -1,
        own_conventions_work(),
    };
    for (unsigned i = 0; i < sizeof checks / sizeof checks[0]; i++)
        if (!checks[i])
            return (int)i + 1;
    return 0;
}
