/* Calls exchange.pas, and is called by it. The exit status numbers the first check that fails.
 * It does no float arithmetic, so that it links without a C library or a compiler's helpers. */
#include <stdint.h>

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
double pascal_scalars(int8_t a, int64_t b, float c, uint16_t d, double e, int64_t f, int32_t g, int32_t h, int64_t i,
                      double j);
Small pascal_small(Small value);
Pair pascal_pair(float scale, Pair value);
Mixed pascal_mixed(int32_t extra, Mixed value);
Large pascal_large(Large value, int64_t extra);
int32_t pascal_services(const char *text);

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

double c_scalars(int8_t a, int64_t b, float c, uint16_t d, double e, int64_t f, int32_t g, int32_t h, int64_t i,
                 double j)
{
    int right = a == -3 && b == 0x100000001 && same_single(c, 3) && d == 65535 && same_double(e, 5) &&
                f == -0x1ffffffff && g == 8 && h == 9 && i == 0x300000001 && same_double(j, 7);
    return right ? 0.25 : 0;
}

Small c_small(Small value)
{
    return (Small){ value.a + 1, value.b - 1 };
}

Pair c_pair(float scale, Pair value)
{
    return (Pair){ scale, value.x };
}

Mixed c_mixed(int32_t extra, Mixed value)
{
    return (Mixed){ value.weight, value.count + extra };
}

Large c_large(Large value, int64_t extra)
{
    value.items[4] += extra;
    return value;
}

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
    };
    for (unsigned i = 0; i < sizeof checks / sizeof checks[0]; i++)
        if (!checks[i])
            return (int)i + 1;
    return 0;
}
