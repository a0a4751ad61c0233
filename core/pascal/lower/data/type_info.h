/* type_info.h: what the writers of type information share. The records are those of the unit TypInfo.
 *
 * Tables refer to a type through a word that holds the address of its information. That word starts the same atom. */
#pragma once

#include "core/pascal/lower/data/data.h"

/* System's TTypeKind. */
typedef enum {
    KIND_UNKNOWN,
    KIND_INTEGER,
    KIND_CHAR,
    KIND_ENUMERATION,
    KIND_FLOAT,
    KIND_SET,
    KIND_METHOD,
    KIND_SHORT_STRING,
    KIND_LONG_STRING,
    KIND_ANSI_STRING,
    KIND_WIDE_STRING,
    KIND_VARIANT,
    KIND_ARRAY,
    KIND_RECORD,
    KIND_INTERFACE,
    KIND_CLASS,
    KIND_OBJECT,
    KIND_WIDE_CHAR,
    KIND_BOOLEAN,
    KIND_INT64,
    KIND_QWORD,
    KIND_DYNAMIC_ARRAY,
    KIND_RAW_INTERFACE,
    KIND_PROCEDURE,
    KIND_UNICODE_STRING,
    KIND_UNICODE_CHAR,
    KIND_HELPER,
    KIND_FILE,
    KIND_CLASS_REFERENCE,
    KIND_POINTER
} TypeInfoKind;

TypeInfoKind type_info_kind(const Type *type);
/* With the names of the types that it is nested in. */
String qualified_type_name(Emitter *emitter, const Type *type);

/* Starts the atom `name` with its indirection, and the type's kind and name. */
Writer type_info_start(Emitter *emitter, Name name, const Type *type);
/* A PPTypeInfo; nil for no type. */
void write_type_reference(Writer *writer, const Type *type);
void write_reference_to(Writer *writer, StaticAddress information);
void write_unit_name(Writer *writer, const Type *type);

/* These emit the information even if it is the declaring item's to emit. */
StaticAddress emit_type_info(Emitter *emitter, const Type *type);
StaticAddress emit_field_info(Emitter *emitter, const Type *type);

bool has_own_managed_fields(const Type *type);
void write_record_data(Writer *writer, const Type *type);
/* How many properties the type and its ancestors publish. */
uint32_t published_property_count(Emitter *emitter, const Type *type);
void write_properties(Writer *writer, const Type *type);
void write_procedure_data(Writer *writer, const Type *type);
void write_interface_methods(Writer *writer, const Type *type);
