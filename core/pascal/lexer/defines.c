/* Conditional symbols and macros: those of directives, then those of flags, then the predefined ones. */
#include "core/pascal/lexer/scanner.h"

/* What FPC 3.2.2 defines on every target. The Machine adds those of the CPU. */
static const char *const common_symbols[] = {
    "PXX",
    "FPC",
    "VER3",
    "VER3_2",
    "VER3_2_2",
    "FPC_VERSION=3",
    "FPC_RELEASE=2",
    "FPC_PATCH=2",
    "FPC_FULLVERSION=30202",
    "CONSOLE",
    "ENDIAN_LITTLE",
    "FPC_LITTLE_ENDIAN",
    "FPC_LINK_STATIC",
    "FPC_HAS_OPERATOR_ENUMERATOR",
    "FPC_HAS_CONSTREF",
    "FPC_STATICRIPFIXED",
    "FPC_VARIANTCOPY_FIXED",
    "FPC_DYNARRAYCOPY_FIXED",
    "FPC_HAS_MEMBAR",
    "FPC_SETBASE_USED",
    "FPC_HAS_UNICODESTRING",
    "FPC_RTTI_PACKSET1",
    "FPC_HAS_CPSTRING",
    "FPC_HAS_CEXTENDED",
    "FPC_HAS_RESSTRINITS",
    "FPC_HAS_INTERNAL_ROX",
    "FPC_HAS_INTERNAL_SAR",
    "FPC_HAS_INTERNAL_BSF",
    "FPC_HAS_INTERNAL_BSR",
    "FPC_HAS_INTERNAL_ABS_LONG",
    "FPC_HAS_TYPE_SINGLE",
    "FPC_HAS_TYPE_DOUBLE",
    "FPC_HAS_WINLIKERESOURCES",
    "FPC_WIDESTRING_EQUAL_UNICODESTRING",
    "INTERNAL_BACKTRACE",
    "STR_CONCAT_PROCS",
    "FPC_HAS_FEATURE_SUPPORT",
    "FPC_HAS_FEATURE_HEAP",
    "FPC_HAS_FEATURE_INITFINAL",
    "FPC_HAS_FEATURE_RTTI",
    "FPC_HAS_FEATURE_CLASSES",
    "FPC_HAS_FEATURE_EXCEPTIONS",
    "FPC_HAS_FEATURE_EXITCODE",
    "FPC_HAS_FEATURE_ANSISTRINGS",
    "FPC_HAS_FEATURE_WIDESTRINGS",
    "FPC_HAS_FEATURE_TEXTIO",
    "FPC_HAS_FEATURE_CONSOLEIO",
    "FPC_HAS_FEATURE_FILEIO",
    "FPC_HAS_FEATURE_RANDOM",
    "FPC_HAS_FEATURE_VARIANTS",
    "FPC_HAS_FEATURE_OBJECTS",
    "FPC_HAS_FEATURE_DYNARRAYS",
    "FPC_HAS_FEATURE_THREADING",
    "FPC_HAS_FEATURE_COMMANDARGS",
    "FPC_HAS_FEATURE_PROCESSES",
    "FPC_HAS_FEATURE_STACKCHECK",
    "FPC_HAS_FEATURE_DYNLIBS",
    "FPC_HAS_FEATURE_SOFTFPU",
    "FPC_HAS_FEATURE_RESOURCES",
    "FPC_HAS_FEATURE_UNICODESTRINGS",
    NULL,
};

static const char *const linux_symbols[] = { "LINUX", "UNIX", "HASUNIX", NULL };
static const char *const embedded_symbols[] = { "EMBEDDED", NULL };

static bool find_predefined(const char *const *symbols, String name, Define *define)
{
    for (; *symbols; symbols++) {
        if (strncmp(*symbols, name.data, name.length) != 0)
            continue;
        const char *rest = *symbols + name.length;
        if (*rest == '\0' || *rest == '=') {
            *define = (Define){ .is_defined = true, .value = *rest ? string_from(rest + 1) : (String){ 0 } };
            return true;
        }
    }
    return false;
}

static Define define_from_outside(Lexer *lexer, String name)
{
    const Machine *machine = lexer->options->machine;
    Define define = { 0 };
    String upper = string_upper(lexer->arena, name), value = { 0 };
    switch (lexer->host->define(lexer->host->context, upper, &value)) {
    case DEFINE_SET:
        return (Define){ .is_defined = true, .value = value.data ? string_copy(lexer->arena, value) : value };
    case DEFINE_REMOVED:
        break;
    case DEFINE_UNSPECIFIED:
        /* On a 32-bit CPU, FPC_PIC tells assembler code that a register holds the global offset table. None does. */
        if (lexer->options->position_independent)
            define.is_defined = string_equal(upper, STRING("PXX_PIC")) ||
                                (machine->word_bytes == 8 && string_equal(upper, STRING("FPC_PIC")));
        if (!find_predefined(machine->symbols, upper, &define) && !find_predefined(common_symbols, upper, &define))
            find_predefined(strcmp(machine->system, "linux") == 0 ? linux_symbols : embedded_symbols, upper, &define);
        break;
    }
    return define;
}

static const Define *find_by_hash(Lexer *lexer, String name, Name hash)
{
    void **slot = table_slot(lexer->arena, &lexer->defines, hash);
    if (!*slot) {
        Define define = define_from_outside(lexer, name);
        *slot = arena_copy(lexer->arena, &define, sizeof define);
    }
    return *slot;
}

const Define *define_find(Lexer *lexer, String name)
{
    return find_by_hash(lexer, name, name_of_identifier(name));
}

void define_set(Lexer *lexer, String name, Define define)
{
    table_put(lexer->arena, &lexer->defines, name_of_identifier(name),
              arena_copy(lexer->arena, &define, sizeof define));
}

/* A flag can make any identifier a macro, so under `{$macro on}` each one is a question to the host. */
const Define *define_find_macro(Lexer *lexer, String name, Name hash)
{
    const Define *define = find_by_hash(lexer, name, hash);
    return define->is_defined && define->value.data && !define->is_variable ? define : NULL;
}

void defines_follow_mode(Lexer *lexer)
{
    static const char *const mode_symbols[] = {
        [MODE_OBJFPC] = "FPC_OBJFPC", [MODE_DELPHI] = "FPC_DELPHI", [MODE_TP] = "FPC_TP",
        [MODE_MACPAS] = "FPC_MACPAS", [MODE_ISO] = "FPC_ISO",       [MODE_EXTENDED_PASCAL] = "FPC_EXTENDEDPASCAL",
    };
    for (Mode mode = MODE_OBJFPC; mode < COUNT_OF(mode_symbols); mode++)
        define_set(lexer, string_from(mode_symbols[mode]), (Define){ .is_defined = lexer->switches.mode == mode });
    if (switches_have_feature(&lexer->switches, FEATURE_UNICODE_STRINGS)) {
        define_set(lexer, STRING("FPC_UNICODESTRINGS"), (Define){ .is_defined = true });
        define_set(lexer, STRING("UNICODE"), (Define){ .is_defined = true });
    }
}
