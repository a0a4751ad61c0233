#include <stdarg.h>

int present = 5;

double weighted_sum(float weight, int count, ...)
{
    va_list reals;
    va_start(reals, count);
    double sum = 0;
    while (count--)
        sum += va_arg(reals, double);
    va_end(reals);
    return weight * sum;
}
