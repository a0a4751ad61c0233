/* What System has before its first declaration: the basic types, True, False and the intrinsics. */
#include "core/pascal/declarations/internal.h"
#include "core/pascal/intrinsics/intrinsics.h"

static Symbol *builtin_symbol(Parser *parser, SymbolKind kind, String text, const Type *type)
{
    Symbol *symbol = ARENA_NEW(parser->arena, Symbol);
    *symbol = (Symbol){ .kind = kind, .name = name_of_identifier(text), .text = text, .type = type };
    scope_add(parser->arena, parser->scope, symbol);
    return symbol;
}

/* A type that source text cannot name. */
static Type *hidden_type(Parser *parser, const char *name, TypeKind kind, uint64_t size)
{
    Type *type = ARENA_NEW(parser->arena, Type);
    *type = (Type){ .kind = kind, .size = size, .name = string_from(name), .module = parser->module };
    type->identity = type->link = name_derive(parser->scope->link, name);
    type->alignment = is_power_of_two(size) ? MINIMUM(size, parser->machine->largest_alignment) : 1;
    return type;
}

static Type *builtin_type(Parser *parser, const char *name, TypeKind kind, uint64_t size)
{
    Type *type = hidden_type(parser, name, kind, size);
    builtin_symbol(parser, SYMBOL_TYPE, type->name, type);
    VECTOR_PUSH(parser->arena, &parser->declarations->data->types, type);
    return type;
}

static Type *builtin_ordinal(Parser *parser, const char *name, TypeKind kind, uint32_t size, bool is_signed)
{
    Type *type = builtin_type(parser, name, kind, size);
    type->flags = is_signed ? TYPE_IS_SIGNED : 0;
    type->high = ((Ordinal)1 << (size * 8 - is_signed)) - 1;
    type->low = is_signed ? -type->high - 1 : 0;
    return type;
}

static void declare_integers(Parser *parser, BuiltinTypes *types)
{
    static const char *const signed_names[] = { "ShortInt", "SmallInt", "LongInt", "Int64" };
    static const char *const unsigned_names[] = { "Byte", "Word", "LongWord", "QWord" };
    for (uint32_t i = 0; i < 4; i++) {
        types->signed_integers[i] = builtin_ordinal(parser, signed_names[i], TYPE_INTEGER, 1U << i, true);
        types->unsigned_integers[i] = builtin_ordinal(parser, unsigned_names[i], TYPE_INTEGER, 1U << i, false);
    }
    types->byte = types->unsigned_integers[0];
    types->word = types->unsigned_integers[1];
    types->longword = types->unsigned_integers[2];
    types->qword = types->unsigned_integers[3];
    types->longint = types->signed_integers[2];
    types->int64 = types->signed_integers[3];
    int native = __builtin_ctz(parser->machine->word_bytes);
    types->native_signed = types->signed_integers[native];
    types->native_unsigned = types->unsigned_integers[native];
}

static const Type *builtin_boolean(Parser *parser, const char *name, uint32_t size)
{
    Type *type = builtin_type(parser, name, TYPE_BOOLEAN, size);
    type->high = 1;
    return type;
}

static void declare_booleans(Parser *parser, BuiltinTypes *types)
{
    static const char *const pascal_names[] = { "Boolean8", "Boolean16", "Boolean32", "Boolean64" };
    static const char *const c_names[] = { "ByteBool", "WordBool", "LongBool", "QWordBool" };
    types->boolean = builtin_boolean(parser, "Boolean", 1);
    for (uint32_t i = 0; i < 4; i++) {
        builtin_boolean(parser, pascal_names[i], 1U << i);
        builtin_ordinal(parser, c_names[i], TYPE_BOOLEAN, 1U << i, true)->flags |= TYPE_IS_C_BOOLEAN;
    }
    for (int truth = 0; truth <= 1; truth++)
        builtin_symbol(parser, SYMBOL_CONSTANT, truth ? STRING("True") : STRING("False"), types->boolean)->value =
            expression_ordinal(parser, types->boolean, truth, (Position){ 0 });
}

static Type *builtin_real(Parser *parser, const char *name, RealKind real, uint32_t size)
{
    Type *type = builtin_type(parser, name, TYPE_REAL, size);
    type->real = real;
    if (real == REAL_EXTENDED)
        type->alignment = size % 8 == 4 ? 4 : parser->machine->largest_alignment;
    return type;
}

static void declare_reals(Parser *parser, BuiltinTypes *types)
{
    types->single = builtin_real(parser, "Single", REAL_SINGLE, 4);
    types->double_type = builtin_real(parser, "Double", REAL_DOUBLE, 8);
    builtin_real(parser, "Real", REAL_DOUBLE, 8)->base = types->double_type;
    types->comp = builtin_real(parser, "Comp", REAL_COMP, 8);
    types->currency = builtin_real(parser, "Currency", REAL_CURRENCY, 8);
    if (parser->machine->has_extended) {
        types->extended = builtin_real(parser, "Extended", REAL_EXTENDED, 10);
        builtin_real(parser, "CExtended", REAL_EXTENDED, align_up(10, parser->machine->word_bytes));
    } else {
        types->extended = types->double_type;
        builtin_symbol(parser, SYMBOL_TYPE, STRING("Extended"), types->extended);
        builtin_symbol(parser, SYMBOL_TYPE, STRING("CExtended"), types->extended);
    }
}

static Type *builtin_reference(Parser *parser, const char *name, TypeKind kind, const Type *element, uint32_t flags)
{
    Type *type = builtin_type(parser, name, kind, parser->machine->word_bytes);
    type->element = element;
    type->flags = flags;
    return type;
}

static const Type *builtin_short_string(Parser *parser, const char *name, uint32_t flags)
{
    Type *type = builtin_reference(parser, name, TYPE_SHORT_STRING, parser->types->character, flags);
    type->high = UINT8_MAX;
    type->size = UINT8_MAX + 1;
    type->alignment = 1;
    return type;
}

static const Type *builtin_long_string(Parser *parser, const char *name, uint16_t code_page, uint32_t flags)
{
    bool is_wide = code_page == CODE_PAGE_UTF16;
    Type *type =
        builtin_reference(parser, name, is_wide ? TYPE_UNICODE_STRING : TYPE_ANSI_STRING,
                          is_wide ? parser->types->wide_character : parser->types->character, TYPE_IS_MANAGED | flags);
    type->code_page = code_page;
    return type;
}

static const Type *constant_string_type(Parser *parser, const char *name, const Type *element)
{
    Type *type = hidden_type(parser, name, TYPE_STRING_CONSTANT, 0);
    type->element = element;
    return type;
}

static void declare_strings(Parser *parser, BuiltinTypes *types)
{
    types->character = builtin_ordinal(parser, "Char", TYPE_CHAR, 1, false);
    types->wide_character = builtin_ordinal(parser, "WideChar", TYPE_CHAR, 2, false);
    types->pchar = builtin_reference(parser, "PChar", TYPE_POINTER, types->character, TYPE_HAS_POINTER_MATH);
    types->pwidechar =
        builtin_reference(parser, "PWideChar", TYPE_POINTER, types->wide_character, TYPE_HAS_POINTER_MATH);
    types->short_string = builtin_short_string(parser, "ShortString", 0);
    types->open_string = builtin_short_string(parser, "OpenString", TYPE_IS_OPEN_STRING);
    types->ansi_string = builtin_long_string(parser, "AnsiString", CODE_PAGE_SYSTEM, 0);
    types->raw_string = builtin_long_string(parser, "RawByteString", CODE_PAGE_NONE, 0);
    types->unicode_string = builtin_long_string(parser, "UnicodeString", CODE_PAGE_UTF16, 0);
    types->wide_string = builtin_long_string(parser, "WideString", CODE_PAGE_UTF16, TYPE_IS_ALTERNATE);
    types->string_constant = constant_string_type(parser, "Constant String", types->character);
    types->wide_string_constant = constant_string_type(parser, "Constant Wide String", types->wide_character);
}

static const Type *as_file(Parser *parser, Type *type, FileKind file)
{
    type->file = file;
    type->alignment = parser->machine->word_bytes;
    return type;
}

/* The sizes are those of System's TextRec and FileRec. */
static void declare_files(Parser *parser, BuiltinTypes *types)
{
    enum { HANDLE_AND_MODE = 8, USER_DATA_AND_NAME = 32 + 512, LINE_END_BUFFER_AND_CODE_PAGE = 4 + 256 + 2 };
    uint32_t word = parser->machine->word_bytes, shared = HANDLE_AND_MODE + 9 * word + USER_DATA_AND_NAME;
    uint64_t text_size = align_up(shared + LINE_END_BUFFER_AND_CODE_PAGE, word);
    types->text = as_file(parser, builtin_type(parser, "Text", TYPE_FILE, text_size), FILE_TEXT);
    types->untyped_file = as_file(parser, hidden_type(parser, "File", TYPE_FILE, shared), FILE_UNTYPED);
    Type *typed = builtin_type(parser, "TypedFile", TYPE_FILE, shared);
    typed->element = types->void_type;
    types->typed_file = as_file(parser, typed, FILE_TYPED);
}

static const Type *builtin_variant(Parser *parser, const char *name, uint32_t flags)
{
    Type *type = builtin_reference(parser, name, TYPE_VARIANT, NULL, TYPE_IS_MANAGED | flags);
    type->size = 8 + 2 * parser->machine->word_bytes;
    return type;
}

void declare_builtins(Parser *parser, BuiltinTypes *types)
{
    types->error = hidden_type(parser, "<erroneous type>", TYPE_ERROR, 0);
    types->void_type = hidden_type(parser, "untyped", TYPE_VOID, 0);
    types->empty_set = hidden_type(parser, "Empty Set", TYPE_SET, 4);
    Type *nil = hidden_type(parser, "nil", TYPE_NIL, parser->machine->word_bytes);
    nil->element = types->void_type;
    types->nil = nil;
    types->pointer = builtin_reference(parser, "Pointer", TYPE_POINTER, types->void_type, 0);
    declare_integers(parser, types);
    declare_booleans(parser, types);
    declare_reals(parser, types);
    declare_strings(parser, types);
    declare_files(parser, types);
    types->variant = builtin_variant(parser, "Variant", 0);
    types->ole_variant = builtin_variant(parser, "OleVariant", TYPE_IS_ALTERNATE);
    for (uint32_t i = 0; i < intrinsic_count(); i++)
        builtin_symbol(parser, SYMBOL_INTRINSIC, intrinsic_name(i), types->void_type)->intrinsic = i;
}
