/* data.h: static data, in FPC 3.2.2's layouts.
 *
 * The item that declares a variable, a class, an object or a managed record emits its data. Whatever else these
 * functions return the address of, they emit on the spot as a mergeable atom. */
#pragma once

#include "core/pascal/lower/convention.h"
#include "core/pascal/lower/data/writer.h"

/* ---- literals.c */

/* The first character of a constant ANSI or Unicode string; nil if it is empty. */
StaticAddress ansi_literal(Emitter *emitter, String text, uint16_t code_page);
StaticAddress unicode_literal(Emitter *emitter, Bytes utf16);
StaticAddress short_literal(Emitter *emitter, String text);
/* Characters that a zero character follows. */
StaticAddress characters_literal(Emitter *emitter, Bytes text, uint32_t character_size);
/* A stand-in for nil, with the header of an empty string or dynamic array before it. */
StaticAddress empty_string_stand_in(Emitter *emitter);
StaticAddress empty_array_stand_in(Emitter *emitter);
/* An array of System's TPxxEnumName. */
StaticAddress enumeration_names(Emitter *emitter, const Type *type);
/* A word that holds `address`: FPC's tables refer to each other through one. Nil gives nil. */
StaticAddress indirect_address(Emitter *emitter, StaticAddress address);

/* ---- values.c */

/* The value of a constant that is held in a word: a string, a PChar, a pointer or nil. */
StaticAddress constant_pointer(Emitter *emitter, const Expression *constant);
/* Fills `type->size` bytes with a set constant. */
void set_constant_bytes(const Type *type, const uint8_t *set, uint8_t *bytes);
/* Appends an initial value. Dynamic arrays in it get writable atoms whose names derive from `owner`. */
void write_value(Writer *writer, const Expression *value, const Type *type, Name owner);
/* A read-only copy of an initial value. A short string is no longer than its text. */
StaticAddress constant_in_memory(Emitter *emitter, const Expression *value, const Type *type);

/* ---- variables.c */

/* Also emits the hooks that set up and release them, with names that derive from `owner`. */
void emit_variables(Emitter *emitter, Name owner, const VariableList *variables);
/* Of a static or external variable's value. */
StaticAddress variable_address(const Emitter *emitter, const Variable *variable);

/* ---- vmt.c and interfaces.c */

void emit_declared_type(Emitter *emitter, const Type *type);
Name vmt_name(const Type *type);
/* What a table holds for the method: an abstract one reports an error. */
Name method_entry(Emitter *emitter, const Routine *method);
/* The class's TInterfaceTable, or 0. */
Name emit_interface_table(Emitter *emitter, const Type *class_type);

/* ---- type_info.c, field_info.c, property_info.c and routine_info.c */

/* What `TypeInfo` returns. */
StaticAddress type_info(Emitter *emitter, const Type *type);
/* What the run-time library needs to initialise, copy and finalise a value: for a record, only its managed fields. */
StaticAddress management_info(Emitter *emitter, const Type *type);
/* The offset in its structure, or the address, that an accessor's path leads to. */
StaticAddress accessor_path_address(const Emitter *emitter, const Accessor *accessor);
