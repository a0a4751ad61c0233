/* code_page_unit: turns a POSIX charmap of a single-byte code page into a Pascal unit, at build time.
 *
 *     code_page_unit UNIT NAME NUMBER < CHARMAP > UNIT.pas
 *
 * The unit registers its map with Charset, under NAME and NUMBER. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES = 256, NO_CHARACTER = 0xFFFF, LINE_SIZE = 1024 };

/* Reads the lines of the form "<U00E9>  /xe9  ...". Returns the number of bytes that have a character. */
static int read_charmap(long characters[BYTES])
{
    char line[LINE_SIZE];
    int count = 0;
    for (int byte = 0; byte < BYTES; byte++)
        characters[byte] = NO_CHARACTER;
    while (fgets(line, sizeof line, stdin)) {
        const char *code = strstr(line, "/x");
        if (strncmp(line, "<U", 2) != 0 || !code)
            continue;
        unsigned long byte = strtoul(code + 2, NULL, 16);
        if (byte < BYTES && characters[byte] == NO_CHARACTER) {
            characters[byte] = strtol(line + 2, NULL, 16);
            count++;
        }
    }
    return count;
}

static void print_forward_table(const long characters[BYTES])
{
    printf("  Forwards: array[Byte] of TUnicodeCharMapping = (");
    for (int byte = 0; byte < BYTES; byte++)
        printf("%s\n    (Unicode: %ld; Flag: %s; Reserved: 0)", byte ? "," : "", characters[byte],
               characters[byte] == NO_CHARACTER ? "umf_unused" : "umf_noinfo");
    printf(");\n");
}

static void print_reverse_table(const long characters[BYTES], int count)
{
    int printed = 0;
    printf("  Backwards: array[1..%d] of TReverseCharMapping = (", count);
    for (long character = 0; character < NO_CHARACTER; character++)
        for (int byte = 0; byte < BYTES; byte++)
            if (characters[byte] == character)
                printf("%s\n    (Unicode: %ld; Char1: %d; Char2: 0)", printed++ ? "," : "", character, byte);
    printf(");\n");
}

int main(int argc, char **argv)
{
    long characters[BYTES];
    int count = argc == 4 ? read_charmap(characters) : 0;
    if (!count) {
        fputs("usage: code_page_unit UNIT NAME NUMBER < CHARMAP\n", stderr);
        return 1;
    }
    printf("{ Generated from the system's charmap. }\nunit %s;\n\ninterface\n\nimplementation\n\n", argv[1]);
    printf("uses\n  Charset;\n\nconst\n");
    print_forward_table(characters);
    print_reverse_table(characters, count);
    printf("  Map: TUnicodeMap = (CpName: '%s'; Cp: %s; Map: @Forwards; LastChar: 255;\n", argv[2], argv[3]);
    printf("    ReverseMap: @Backwards; ReverseMapLength: %d; Next: nil; InternalMap: True);\n\n", count);
    printf("initialization\n  RegisterMapping(@Map);\nend.\n");
    return fflush(stdout) != 0 || ferror(stdout);
}
