/* unicode_tables: turns the Unicode Character Database into Pascal constants, at build time.
 *
 *     unicode_tables case|properties < UnicodeData.txt > OUT.inc
 *
 * `case` gives System's runs of case mappings in the basic plane. `properties` gives the runs of general categories
 * and numeric values, and the case mappings of the other planes, for the unit Character. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CODE_POINTS = 0x110000, BASIC_PLANE = 0x10000, LINE_SIZE = 1024 };
enum { FIELD_CODE, FIELD_NAME, FIELD_CATEGORY, FIELD_NUMBER = 8, FIELD_UPPER = 12, FIELD_LOWER, FIELD_COUNT };
enum { UPPER, LOWER };

/* In the order of FPC's TUnicodeCategory. */
static const char categories[] = "LuLlLtLmLoMnMcMeNdNlNoPcPdPsPePiPfPoSmScSkSoZsZlZpCcCfCsCoCn";
enum { UNASSIGNED = 29 };

typedef struct {
    int32_t distance[2]; /* to the upper and the lower case */
    int64_t numerator;
    int32_t denominator; /* 0 if it has no numeric value */
    uint8_t category;
} Character;

static uint8_t category_number(const char *text)
{
    uint8_t number = 0;
    while (number < UNASSIGNED && strncmp(categories + (size_t)2 * number, text, 2) != 0)
        number++;
    return number;
}

static Character character_from(char *const fields[FIELD_COUNT], long code)
{
    Character character = { .category = category_number(fields[FIELD_CATEGORY]) };
    for (int direction = UPPER; direction <= LOWER; direction++)
        if (*fields[FIELD_UPPER + direction])
            character.distance[direction] = (int32_t)(strtol(fields[FIELD_UPPER + direction], NULL, 16) - code);
    if (*fields[FIELD_NUMBER]) {
        char *rest;
        character.numerator = strtoll(fields[FIELD_NUMBER], &rest, 10);
        character.denominator = *rest == '/' ? (int32_t)strtol(rest + 1, NULL, 10) : 1;
    }
    return character;
}

/* Returns the number of lines read, or 0 if one is malformed. */
static long read_database(Character *characters)
{
    char line[LINE_SIZE];
    long previous = -1, count = 0;
    for (long code = 0; code < CODE_POINTS; code++)
        characters[code].category = UNASSIGNED;
    for (; fgets(line, sizeof line, stdin); count++) {
        char *fields[FIELD_COUNT], *rest = line;
        for (int index = 0; index < FIELD_COUNT; index++)
            if (!(fields[index] = strsep(&rest, ";")))
                return 0;
        long code = strtol(fields[FIELD_CODE], NULL, 16);
        if (code <= previous || code >= CODE_POINTS)
            return 0;
        for (long member = strstr(fields[FIELD_NAME], "Last>") ? previous + 1 : code; member <= code; member++)
            characters[member] = character_from(fields, code);
        previous = code;
    }
    return count;
}

/* A constant's length comes before its elements, so each table is walked twice: to count, then to print. */
typedef struct {
    const Character *characters;
    long first, end;
    int direction;
} Table;
typedef long Walk(const Table *table, int printing);

static const char *separator(long index)
{
    return index ? ",\n" : "\n";
}

static long walk_case_runs(const Table *table, int printing)
{
    const Character *characters = table->characters;
    int direction = table->direction;
    long count = 0;
    for (long first = table->first; first < table->end; first++) {
        int32_t distance = characters[first].distance[direction];
        if (!distance)
            continue;
        long step = characters[first + 1].distance[direction] ? 1 : 2, last = first;
        while (characters[last + step].distance[direction] == distance &&
               (step == 1 || !characters[last + 1].distance[direction]))
            last += step;
        if (printing)
            printf("%s    (First: %ld; Last: %ld; Step: %ld; Distance: %d)", separator(count), first, last, step,
                   first < BASIC_PLANE ? distance & 0xFFFF : distance);
        count++;
        first = last;
    }
    return count;
}

static long walk_category_runs(const Table *table, int printing)
{
    long count = 0;
    for (long code = table->first; code < table->end; code++)
        if (code == 0 || table->characters[code].category != table->characters[code - 1].category) {
            if (printing)
                printf("%s    $%06lX%02X", separator(count), code, table->characters[code].category);
            count++;
        }
    return count;
}

static long walk_numbers(const Table *table, int printing)
{
    long count = 0;
    for (long code = table->first; code < table->end; code++)
        if (table->characters[code].denominator) {
            if (printing)
                printf("%s    (Code: %ld; Denominator: %d; Numerator: %lld)", separator(count), code,
                       table->characters[code].denominator, (long long)table->characters[code].numerator);
            count++;
        }
    return count;
}

static void print_table(const char *name, const char *element, Walk *walk, Table table)
{
    printf("  %s: array[0..%ld] of %s = (", name, walk(&table, 0) - 1, element);
    walk(&table, 1);
    printf(");\n");
}

static void print_case_tables(const Character *characters, const char *element, long first, long end)
{
    print_table("UpperCaseRuns", element, walk_case_runs, (Table){ characters, first, end, UPPER });
    print_table("LowerCaseRuns", element, walk_case_runs, (Table){ characters, first, end, LOWER });
}

int main(int argc, char **argv)
{
    static Character characters[CODE_POINTS + 2];
    if (argc != 2 || !read_database(characters)) {
        fputs("usage: unicode_tables case|properties < UnicodeData.txt\n", stderr);
        return 1;
    }
    printf("{ Generated from the Unicode Character Database, (c) Unicode, Inc. }\nconst\n");
    if (strcmp(argv[1], "case") == 0) {
        print_case_tables(characters, "TCaseRun", 0, BASIC_PLANE);
    } else {
        Table all = { .characters = characters, .end = CODE_POINTS };
        print_table("CategoryRuns", "DWord", walk_category_runs, all);
        print_table("NumericValues", "TNumericValue", walk_numbers, all);
        print_case_tables(characters, "TCaseRun", BASIC_PLANE, CODE_POINTS);
    }
    return fflush(stdout) != 0 || ferror(stdout);
}
