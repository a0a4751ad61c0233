/* Types and routines as messages show them. */
#include "core/base/buffer.h"
#include "core/pascal/model/scope.h"

static void put_type(Buffer *text, const Type *type);

static void put(Buffer *text, const char *words)
{
    buffer_put_bytes(text, string_from(words));
}

static void put_range(Buffer *text, const Type *type)
{
    if (type->high > INT64_MAX)
        buffer_print(text, "%llu..%llu", (unsigned long long)type->low, (unsigned long long)type->high);
    else
        buffer_print(text, "%lld..%lld", (long long)type->low, (long long)type->high);
}

static void put_signature(Buffer *text, const Signature *signature)
{
    static const char *const passings[] = { "", "const ", "var ", "out ", "constref " };
    VECTOR_EACH (parameter, &signature->parameters) {
        put(text, parameter == signature->parameters.items ? "(" : ";");
        put(text, passings[parameter->passing]);
        put_type(text, parameter->type);
    }
    if (signature->parameters.count)
        put(text, ")");
    if (signature->result->kind != TYPE_VOID) {
        put(text, ":");
        put_type(text, signature->result);
    }
}

static void put_procedure(Buffer *text, const Signature *signature)
{
    static const char *const contexts[] = { "", " of object", " is nested" };
    static const char *const conventions[] = { "", ";CDecl", ";StdCall", ";Pascal", ";SafeCall", ";MS_ABI" };
    put(text, signature->result->kind == TYPE_VOID ? "procedure" : "function");
    put_signature(text, signature);
    put(text, contexts[signature->context]);
    put(text, conventions[signature->convention]);
}

/* What precedes the element's type in the description of an anonymous type, or is all of it. */
static const char *kind_words(const Type *type)
{
    switch (type->kind) {
    case TYPE_POINTER:
        return "^";
    case TYPE_SET:
        return "Set Of ";
    case TYPE_DYNAMIC_ARRAY:
        return "{Dynamic} Array Of ";
    case TYPE_OPEN_ARRAY:
        return "{Open} Array Of ";
    case TYPE_CLASS_REFERENCE:
        return "Class Of ";
    case TYPE_FILE:
        return "File Of ";
    case TYPE_ENUM:
        return "<enumeration type>";
    default:
        return "<record type>";
    }
}

static void put_type(Buffer *text, const Type *type)
{
    if (type->name.length) {
        buffer_put_bytes(text, type->name);
    } else if (type_has(type, TYPE_IS_ARRAY_OF_CONST)) {
        put(text, "Array Of Const");
    } else if (type->kind == TYPE_SHORT_STRING) {
        buffer_print(text, "String[%d]", (int)type->high);
    } else if (type->kind == TYPE_PROCEDURE) {
        put_procedure(text, type->signature);
    } else if (type->base) {
        put_type(text, type->base);
    } else if (type->kind == TYPE_ARRAY) {
        put(text, "Array[");
        put_range(text, type);
        put(text, "] Of ");
        put_type(text, type->element);
    } else {
        put(text, kind_words(type));
        if (type->element)
            put_type(text, type->element);
    }
}

String type_describe(Arena *arena, const Type *type)
{
    Buffer text = { .arena = arena };
    put_type(&text, type);
    return buffer_bytes(&text);
}

String routine_describe(Arena *arena, const Routine *routine)
{
    Buffer text = { .arena = arena };
    if (routine->owner) {
        put_type(&text, routine->owner);
        put(&text, ".");
    }
    buffer_put_bytes(&text, routine->symbol.text);
    put_signature(&text, routine->signature);
    put(&text, ";");
    return buffer_bytes(&text);
}
