/* unicode_tables: turns the Unicode Character Database into Pascal constants, at build time.
 *
 *     unicode_tables case|properties < UnicodeData.txt > OUT.inc
 *
 * `case` gives System's runs of case mappings in the basic plane. `properties` gives the tables of the unit
 * UnicodeData, which explains them. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CODE_POINTS = 0x110000, BASIC_PLANE = 0x10000, LINE_SIZE = 1024, MOST_NUMBERS = 256 };
enum { CODE, NAME, CATEGORY, COMBINING_CLASS, DECOMPOSITION = 5, NUMBER = 8, UPPER_CASE = 12, FIELD_COUNT = 14 };
enum { UPPER, LOWER };
enum { WHITE_SPACE = 1 << 5, HANGUL_SYLLABLE = 1 << 6 };

/* In the order of FPC's categories. */
static const char categories[] = "LuLlLtLmLoMnMcMeNdNlNoPcPdPsPePiPfPoSmScSkSoZsZlZpCcCfCsCoCn";
enum { SPACE_SEPARATOR = 22, PARAGRAPH_SEPARATOR = 24, UNASSIGNED = 29 };

typedef struct {
    int category; /* with the two flags */
    int combining_class;
    int number;           /* an index into the database's numbers */
    int other_case[2];    /* or 0 */
    int decomposition[2]; /* the canonical one; unused places are 0 */
} Character;

typedef struct {
    Character characters[CODE_POINTS];
    double numbers[MOST_NUMBERS];
    int number_count;
} Database;

static int category_of(char *const fields[FIELD_COUNT], long code)
{
    int category = 0;
    while (category < UNASSIGNED && strncmp(categories + (size_t)2 * category, fields[CATEGORY], 2) != 0)
        category++;
    if ((category >= SPACE_SEPARATOR && category <= PARAGRAPH_SEPARATOR) || (code >= 9 && code <= 13) || code == 0x85)
        return category | WHITE_SPACE;
    return strstr(fields[NAME], "Hangul Syllable") ? category | HANGUL_SYLLABLE : category;
}

/* Returns the index of a value such as "1/2", or -1 if there is no room for it. */
static int number_index(Database *database, const char *text)
{
    char *rest;
    double value = strtod(text, &rest);
    if (*rest == '/')
        value /= strtod(rest + 1, NULL);
    for (int index = 0; index < database->number_count; index++)
        if (database->numbers[index] == value)
            return index;
    if (database->number_count == MOST_NUMBERS)
        return -1;
    database->numbers[database->number_count] = value;
    return database->number_count++;
}

static Character character_from(Database *database, char *const fields[FIELD_COUNT], long code)
{
    Character character = { .category = category_of(fields, code),
                            .combining_class = (int)strtol(fields[COMBINING_CLASS], NULL, 10),
                            .number = number_index(database, fields[NUMBER]) };
    char *parts = fields[DECOMPOSITION]; /* one that starts with a <tag> is not canonical, and reads as 0 */
    for (int index = 0; index < 2; index++) {
        character.other_case[index] = (int)strtol(fields[UPPER_CASE + index], NULL, 16);
        character.decomposition[index] = (int)strtol(parts, &parts, 16);
    }
    return character;
}

static bool read_database(Database *database)
{
    char line[LINE_SIZE];
    long previous = -1;
    database->number_count = 1;
    for (long code = 0; code < CODE_POINTS; code++)
        database->characters[code].category = UNASSIGNED;
    while (fgets(line, sizeof line, stdin)) {
        char *fields[FIELD_COUNT], *rest = line;
        for (int index = 0; index < FIELD_COUNT; index++) {
            fields[index] = strsep(&rest, ";");
            if (!fields[index])
                return false;
        }
        long code = strtol(fields[CODE], NULL, 16);
        Character character = character_from(database, fields, code);
        if (code <= previous || code >= CODE_POINTS || character.number < 0)
            return false;
        for (long member = strstr(fields[NAME], "Last>") ? previous + 1 : code; member <= code; member++)
            database->characters[member] = character;
        previous = code;
    }
    return previous >= 0;
}

/* A constant's length comes before its elements, so each table is walked twice: to count, then to print. */
typedef struct {
    const Database *database;
    int direction;
    bool printing;
    long count;
} Table;

/* Counts an element, and tells whether to print it. */
static bool next_element(Table *table)
{
    if (table->printing)
        fputs(table->count ? ",\n    " : "\n    ", stdout);
    table->count++;
    return table->printing;
}

static int case_distance(const Table *table, int code)
{
    int other = table->database->characters[code].other_case[table->direction];
    return other ? other - code : 0;
}

static void walk_case_runs(Table *table)
{
    for (int first = 0; first < BASIC_PLANE; first++) {
        int distance = case_distance(table, first);
        if (!distance)
            continue;
        int step = case_distance(table, first + 1) ? 1 : 2, last = first;
        while (case_distance(table, last + step) == distance && (step == 1 || !case_distance(table, last + 1)))
            last += step;
        if (next_element(table))
            printf("(First: %d; Last: %d; Step: %d; Distance: %d)", first, last, step, distance & 0xFFFF);
        first = last;
    }
}

static bool starts_run(const Character *characters, int code)
{
    return code == 0 || memcmp(&characters[code], &characters[code - 1], sizeof(Character)) != 0;
}

static void walk_run_starts(Table *table)
{
    for (int code = 0; code < CODE_POINTS; code++)
        if (starts_run(table->database->characters, code) && next_element(table))
            printf("%d", code);
}

/* Each is the twelve bytes of a TUC_Prop, as three little-endian words. */
static void walk_run_properties(Table *table)
{
    unsigned decompositions = 0;
    for (int code = 0; code < CODE_POINTS; code++) {
        const Character *character = &table->database->characters[code];
        if (!starts_run(table->database->characters, code))
            continue;
        unsigned decomposition = character->decomposition[0] ? decompositions++ : 0xFFFF;
        unsigned upper = character->other_case[UPPER], lower = character->other_case[LOWER];
        if (next_element(table))
            printf("(%u, %u, %u)",
                   character->category | character->combining_class << 8 | character->number << 16 | upper << 24,
                   upper >> 8 | lower << 16, lower >> 16 | decomposition << 16);
    }
}

static void walk_decompositions(Table *table)
{
    for (int code = 0; code < CODE_POINTS; code++) {
        const int *parts = table->database->characters[code].decomposition;
        if (parts[0] && starts_run(table->database->characters, code) && next_element(table))
            printf("(%d, %d)", parts[0], parts[1]);
    }
}

static void walk_numbers(Table *table)
{
    for (int index = 0; index < table->database->number_count; index++)
        if (next_element(table))
            printf("%.17g", table->database->numbers[index]);
}

static void print_table(const char *name, const char *element, void (*walk)(Table *), Table table)
{
    Table counted = table;
    walk(&counted);
    printf("  %s: array[0..%ld] of %s = (", name, counted.count - 1, element);
    table.printing = true;
    walk(&table);
    printf(");\n");
}

int main(int argc, char **argv)
{
    static Database database;
    if (argc != 2 || !read_database(&database)) {
        fputs("usage: unicode_tables case|properties < UnicodeData.txt\n", stderr);
        return 1;
    }
    Table table = { .database = &database, .direction = UPPER };
    printf("{ Generated from the Unicode Character Database, (c) Unicode, Inc. }\nconst\n");
    if (strcmp(argv[1], "case") == 0) {
        print_table("UpperCaseRuns", "TCaseRun", walk_case_runs, table);
        table.direction = LOWER;
        print_table("LowerCaseRuns", "TCaseRun", walk_case_runs, table);
    } else {
        print_table("RunStarts", "DWord", walk_run_starts, table);
        print_table("RunProperties", "array[0..2] of DWord", walk_run_properties, table);
        print_table("Decompositions", "array[0..1] of DWord", walk_decompositions, table);
        print_table("NumericValues", "Double", walk_numbers, table);
    }
    return fflush(stdout) != 0 || ferror(stdout);
}
