/* words.h: every word that the grammar knows, as X(enumerator, spelling, when it is reserved). */
#pragma once

typedef enum {
    RESERVED_NEVER,
    RESERVED_ALWAYS,
    RESERVED_UNLESS_ISO,
    RESERVED_CLASS,      /* with the mode switch of that name */
    RESERVED_EXCEPTIONS, /* likewise */
    RESERVED_PROPERTIES, /* likewise */
    RESERVED_INIT_FINAL, /* likewise */
    RESERVED_RESOURCES,  /* in FPC's own modes and with classes */
    RESERVED_FPC         /* in modes fpc and objfpc */
} Reservation;

/* clang-format off */
#define WORDS(X) \
    X(AND, "and", ALWAYS) X(ARRAY, "array", ALWAYS) X(ASM, "asm", UNLESS_ISO) X(BEGIN, "begin", ALWAYS) \
    X(BITPACKED, "bitpacked", UNLESS_ISO) X(CASE, "case", ALWAYS) X(CONST, "const", ALWAYS) \
    X(CONSTRUCTOR, "constructor", UNLESS_ISO) X(DESTRUCTOR, "destructor", UNLESS_ISO) X(DIV, "div", ALWAYS) \
    X(DO, "do", ALWAYS) X(DOWNTO, "downto", ALWAYS) X(ELSE, "else", ALWAYS) X(END, "end", ALWAYS) \
    X(EXPORTS, "exports", UNLESS_ISO) X(FILE, "file", ALWAYS) X(FOR, "for", ALWAYS) X(FUNCTION, "function", ALWAYS) \
    X(GOTO, "goto", ALWAYS) X(IF, "if", ALWAYS) X(IMPLEMENTATION, "implementation", UNLESS_ISO) X(IN, "in", ALWAYS) \
    X(INHERITED, "inherited", UNLESS_ISO) X(INTERFACE, "interface", UNLESS_ISO) X(LABEL, "label", ALWAYS) \
    X(LIBRARY, "library", UNLESS_ISO) X(MOD, "mod", ALWAYS) X(NIL, "nil", ALWAYS) X(NOT, "not", ALWAYS) \
    X(OBJECT, "object", UNLESS_ISO) X(OF, "of", ALWAYS) X(OR, "or", ALWAYS) X(OTHERWISE, "otherwise", UNLESS_ISO) \
    X(PACKED, "packed", ALWAYS) X(PROCEDURE, "procedure", ALWAYS) X(PROGRAM, "program", ALWAYS) \
    X(RECORD, "record", ALWAYS) X(REPEAT, "repeat", ALWAYS) X(SET, "set", ALWAYS) X(SHL, "shl", UNLESS_ISO) \
    X(SHR, "shr", UNLESS_ISO) X(STRING, "string", UNLESS_ISO) X(THEN, "then", ALWAYS) \
    X(THREADVAR, "threadvar", UNLESS_ISO) X(TO, "to", ALWAYS) X(TYPE, "type", ALWAYS) X(UNIT, "unit", UNLESS_ISO) \
    X(UNTIL, "until", ALWAYS) X(USES, "uses", UNLESS_ISO) X(VAR, "var", ALWAYS) X(WHILE, "while", ALWAYS) \
    X(WITH, "with", ALWAYS) X(XOR, "xor", UNLESS_ISO) X(AS, "as", CLASS) X(CLASS, "class", CLASS) \
    X(DISPINTERFACE, "dispinterface", CLASS) X(EXCEPT, "except", EXCEPTIONS) \
    X(FINALIZATION, "finalization", INIT_FINAL) X(FINALLY, "finally", EXCEPTIONS) \
    X(INITIALIZATION, "initialization", INIT_FINAL) X(IS, "is", CLASS) X(OPERATOR, "operator", FPC) \
    X(PROPERTY, "property", PROPERTIES) X(RAISE, "raise", EXCEPTIONS) X(RESOURCESTRING, "resourcestring", RESOURCES) \
    X(TRY, "try", EXCEPTIONS) X(ABSOLUTE, "absolute", NEVER) X(ABSTRACT, "abstract", NEVER) X(ALIAS, "alias", NEVER) \
    X(ALIGN, "align", NEVER) X(ASSEMBLER, "assembler", NEVER) X(AT, "at", NEVER) X(C, "c", NEVER) \
    X(CDECL, "cdecl", NEVER) X(COMPILERPROC, "compilerproc", NEVER) X(CONSTREF, "constref", NEVER) \
    X(CPPDECL, "cppdecl", NEVER) X(CVAR, "cvar", NEVER) X(DEFAULT, "default", NEVER) \
    X(DEPRECATED, "deprecated", NEVER) X(DISPID, "dispid", NEVER) X(DYNAMIC, "dynamic", NEVER) \
    X(ENUMERATOR, "enumerator", NEVER) X(EXPERIMENTAL, "experimental", NEVER) X(EXPORT, "export", NEVER) \
    X(EXTERNAL, "external", NEVER) X(FAR, "far", NEVER) X(FAR16, "far16", NEVER) X(FINAL, "final", NEVER) \
    X(FORWARD, "forward", NEVER) X(GENERIC, "generic", NEVER) X(HARDFLOAT, "hardfloat", NEVER) \
    X(HELPER, "helper", NEVER) X(IMPLEMENTS, "implements", NEVER) X(INDEX, "index", NEVER) X(INLINE, "inline", NEVER) \
    X(INTERNPROC, "internproc", NEVER) X(INTERRUPT, "interrupt", NEVER) X(INTRINSIC, "intrinsic", NEVER) \
    X(IOCHECK, "iocheck", NEVER) X(LOCAL, "local", NEVER) X(MESSAGE, "message", NEVER) \
    X(MS_ABI_CDECL, "ms_abi_cdecl", NEVER) X(MS_ABI_DEFAULT, "ms_abi_default", NEVER) X(MWPASCAL, "mwpascal", NEVER) \
    X(NAME, "name", NEVER) X(NEAR, "near", NEVER) X(NESTED, "nested", NEVER) X(NODEFAULT, "nodefault", NEVER) \
    X(NOINLINE, "noinline", NEVER) X(NORETURN, "noreturn", NEVER) X(NOSTACKFRAME, "nostackframe", NEVER) \
    X(OLDFPCCALL, "oldfpccall", NEVER) X(ON, "on", NEVER) X(OUT, "out", NEVER) X(OVERLOAD, "overload", NEVER) \
    X(OVERRIDE, "override", NEVER) X(PASCAL, "pascal", NEVER) X(PLATFORM, "platform", NEVER) \
    X(PRIVATE, "private", NEVER) X(PROTECTED, "protected", NEVER) X(PUBLIC, "public", NEVER) \
    X(PUBLISHED, "published", NEVER) X(READ, "read", NEVER) X(READONLY, "readonly", NEVER) \
    X(REFERENCE, "reference", NEVER) X(REGISTER, "register", NEVER) X(REINTRODUCE, "reintroduce", NEVER) \
    X(RESIDENT, "resident", NEVER) X(RESULT, "result", NEVER) X(RETURN, "return", NEVER) \
    X(RTLPROC, "rtlproc", NEVER) X(SAFECALL, "safecall", NEVER) X(SAVEREGISTERS, "saveregisters", NEVER) X(SEALED, "sealed", NEVER) \
    X(SECTION, "section", NEVER) X(SELF, "self", NEVER) X(SOFTFLOAT, "softfloat", NEVER) \
    X(SPECIALIZE, "specialize", NEVER) X(STATIC, "static", NEVER) X(STDCALL, "stdcall", NEVER) \
    X(STORED, "stored", NEVER) X(STRICT, "strict", NEVER) X(SYSCALL, "syscall", NEVER) \
    X(SYSV_ABI_CDECL, "sysv_abi_cdecl", NEVER) X(SYSV_ABI_DEFAULT, "sysv_abi_default", NEVER) \
    X(UNIMPLEMENTED, "unimplemented", NEVER) X(UNIV, "univ", NEVER) X(VARARGS, "varargs", NEVER) \
    X(VECTORCALL, "vectorcall", NEVER) X(VIRTUAL, "virtual", NEVER) X(WEAKEXTERNAL, "weakexternal", NEVER) \
    X(WINAPI, "winapi", NEVER) X(WRITE, "write", NEVER) X(WRITEONLY, "writeonly", NEVER)
/* clang-format on */
