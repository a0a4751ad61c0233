/* switches.h: the directive state, which flags set at first and directives change from token to token. */
#pragma once

#include "core/base/text.h"

typedef enum { MODE_FPC, MODE_OBJFPC, MODE_DELPHI, MODE_TP, MODE_MACPAS, MODE_ISO, MODE_EXTENDED_PASCAL } Mode;

/* What `{$modeswitch}` turns on and off; a mode is a set of them. X(enumerator, name in the directive) */
/* clang-format off */
#define FEATURES(X) \
    X(CLASS, "class") \
    X(OBJPAS, "objpas") \
    X(RESULT, "result") \
    X(PCHAR_TO_STRING, "pchartostring") \
    X(CVAR, "cvar") \
    X(NESTED_COMMENTS, "nestedcomments") \
    X(CLASSIC_PROCVARS, "classicprocvars") \
    X(MAC_PROCVARS, "macprocvars") \
    X(REPEAT_FORWARD, "repeatforward") \
    X(POINTER_TO_PROCVAR, "pointertoprocvar") \
    X(AUTO_DEREFERENCE, "autoderef") \
    X(INIT_FINAL, "initfinal") \
    X(ANSI_STRINGS, "ansistrings") \
    X(OUT, "out") \
    X(DEFAULT_PARAMETERS, "defaultparameters") \
    X(HINT_DIRECTIVES, "hintdirective") \
    X(DUPLICATE_LOCALS, "duplicatelocals") \
    X(PROPERTIES, "properties") \
    X(DEFAULT_INLINE, "allowinline") \
    X(EXCEPTIONS, "exceptions") \
    X(NESTED_PROCVARS, "nestedprocvars") \
    X(NON_LOCAL_GOTO, "nonlocalgoto") \
    X(ADVANCED_RECORDS, "advancedrecords") \
    X(ISO_UNARY_MINUS, "isounaryminus") \
    X(SYSTEM_CODE_PAGE, "systemcodepage") \
    X(FINAL_FIELDS, "finalfields") \
    X(UNICODE_STRINGS, "unicodestrings") \
    X(TYPE_HELPERS, "typehelpers") \
    X(C_BLOCKS, "cblocks") \
    X(ISO_IO, "isoio") \
    X(ISO_PROGRAM_PARAMETERS, "isoprogramparas") \
    X(ISO_MOD, "isomod") \
    X(ARRAY_OPERATORS, "arrayoperators") \
    X(MULTI_HELPERS, "multihelpers") \
    X(ARRAY_TO_DYNAMIC_ARRAY, "arraytodynarray") \
    X(PREFIXED_ATTRIBUTES, "prefixedattributes")
/* clang-format on */

typedef enum {
#define X(enumerator, name) FEATURE_##enumerator,
    FEATURES(X)
#undef X
        FEATURE_COUNT
} Feature;

typedef enum {
    SWITCH_RANGE_CHECKS,        /* $R */
    SWITCH_OVERFLOW_CHECKS,     /* $Q */
    SWITCH_IO_CHECKS,           /* $I */
    SWITCH_OBJECT_CHECKS,       /* $objectchecks */
    SWITCH_STACK_CHECKS,        /* $S */
    SWITCH_ASSERTIONS,          /* $C */
    SWITCH_COMPLETE_BOOLEANS,   /* $B */
    SWITCH_LONG_STRINGS,        /* $H */
    SWITCH_WRITEABLE_CONSTANTS, /* $J */
    SWITCH_TYPE_INFO,           /* $M */
    SWITCH_OPEN_STRINGS,        /* $P */
    SWITCH_TYPED_ADDRESS,       /* $T */
    SWITCH_STRICT_VAR_STRINGS,  /* $V */
    SWITCH_EXTENDED_SYNTAX,     /* $X */
    SWITCH_DEBUG_INFO,          /* $D */
    SWITCH_STACK_FRAMES,        /* $W */
    SWITCH_GOTO,
    SWITCH_INLINE,
    SWITCH_C_OPERATORS,
    SWITCH_MACROS,
    SWITCH_BIT_PACKING,
    SWITCH_SCOPED_ENUMS,
    SWITCH_POINTER_MATH,
    SWITCH_CORBA_INTERFACES,
    SWITCH_IMPLICIT_EXCEPTIONS,
    SWITCH_VAR_PROPERTY_SETTERS,
    SWITCH_ZERO_BASED_STRINGS,
    SWITCH_EXCESS_PRECISION,
    SWITCH_IEEE_ERRORS,
    SWITCH_FLOAT_CHECKS, /* -CE */
    SWITCH_INTEL_ASSEMBLER,
    SWITCH_INTEL_IN_32_BITS,   /* as in FPC, a mode chooses that syntax only for 32-bit code */
    SWITCH_EXPLICIT_CODE_PAGE, /* the source named its code page, or has a byte order mark */
    SWITCH_CONSTRUCTORS_NAMED_INIT,
    SWITCH_TRANSPARENT_FILE_NAMES, /* -Sr */
    SWITCH_WARNINGS,
    SWITCH_NOTES,
    SWITCH_HINTS,
    SWITCH_WARNINGS_ARE_ERRORS, /* -Sew, -Sen and -Seh */
    SWITCH_NOTES_ARE_ERRORS,
    SWITCH_HINTS_ARE_ERRORS
} Switch;

/* Record packing beyond the plain limits of 1, 2, 4, 8, 16 and 32 bytes. */
enum { PACK_DEFAULT = 0, PACK_C = 255 };

enum { CODE_PAGE_SYSTEM = 0, CODE_PAGE_UTF16 = 1200, CODE_PAGE_UTF8 = 65001, CODE_PAGE_NONE = 0xffff };

/* Has no padding, so it can be compared, hashed and stored as bytes. */
typedef struct {
    uint64_t features;      /* a bit for each Feature */
    uint64_t switches;      /* a bit for each Switch */
    uint64_t silenced;      /* a bit for each Warning that `{$warn}` turned off */
    uint64_t escalated;     /* and for each that it made an error */
    uint16_t code_page;     /* of the source */
    uint16_t convention;    /* the TokenKind of the word in `{$calling}`, or 0 */
    uint8_t mode;           /* Mode */
    uint8_t pack_records;   /* the largest alignment of a field */
    uint8_t pack_enums;     /* the least size of an enumeration */
    uint8_t pack_sets;      /* the granule of a set in bytes; 0 gives sets of 4 or 32 bytes */
    uint8_t real_constants; /* the least size of a real constant: 4 or 8 */
    uint8_t least_variable_alignment, least_constant_alignment, least_field_alignment; /* `{$codealign}`, or 0 */
    uint8_t reserved[4];
} Switches;

static inline bool switches_have_feature(const Switches *state, Feature feature)
{
    return state->features >> feature & 1;
}

static inline bool switches_have(const Switches *state, Switch which)
{
    return state->switches >> which & 1;
}

static inline void switches_set(Switches *state, Switch which, bool on)
{
    state->switches = (state->switches & ~(1ULL << which)) | (uint64_t)on << which;
}

/* The state of FPC with its stock configuration. */
Switches switches_default(void);
/* Both return false if the name is unknown. */
bool switches_set_mode(Switches *state, String name);
bool switches_set_feature(Switches *state, String name, bool on);
/* Returns false if the name is not that of a code page. */
bool switches_set_code_page(Switches *state, String name);
