/* structures.h: the state shared by the rules that read the members of a record, object, class, interface or helper. */
#pragma once

#include "core/pascal/declarations/routines.h"
#include "core/pascal/model/layout.h"

typedef struct {
    const Type *interface;
    Name method, implementation;
} Resolution;

typedef struct StructureReader {
    Type *type;
    Position position; /* of its first word */
    Layout layout;
    VECTOR(Resolution) resolutions;
    VECTOR(Type *) early_arrays; /* of this very type, declared among its members; inner ones come first */
    Table messages;              /* its own handlers */
    uint32_t variant_depth;
    bool is_plain_record; /* has only fields */
    bool is_measured;     /* a specialisation holds a value of it already, so its layout must not change */
    bool was_managed;     /* at that time */
} StructureReader;

/* ---- structures.c */

/* Gives a record whose members are still being read the size of its fields so far. */
void measure_early(Parser *parser, StructureReader *reader);
/* An array of a record whose members are still being read stays incomplete until that record ends. */
void await_elements(Parser *parser, Type *array);

/* ---- inheritance.c */

/* Reports if `parent` cannot be one. */
void set_parent(Parser *parser, Type *type, const Type *parent, Position position);
/* Once `parent` is complete: makes room for the rest of it in the classes that already descend from it. */
void update_early_children(Parser *parser, const Type *parent);

/* ---- members.c */

/* Reads up to the `end`, which it does not pass. */
void parse_members(Parser *parser, StructureReader *reader);
/* For a field or a method. */
void check_may_publish(Parser *parser, const Type *owner, Position position);
/* Whether a word follows that starts a section such as `private`. */
bool parser_at_visibility(Parser *parser);

/* ---- fields.c */

/* `a, b: T` and what follows it up to the next member. `storage` tells instance fields from class variables. */
void parse_fields(Parser *parser, StructureReader *reader, Storage storage);
/* At `case`. */
const VariantPart *parse_variant_part(Parser *parser, StructureReader *reader);

/* ---- methods.c */

void parse_method(Parser *parser, StructureReader *reader);

/* ---- interfaces.c */

/* Reads the `['...']` of an interface. */
void parse_interface_guid(Parser *parser, Type *interface);
/* `procedure IFoo.Method = Implementation;` */
void parse_resolution(Parser *parser, StructureReader *reader);
/* Finds the method for each slot of the class's interfaces, and gives each interface its hidden field. */
void implement_interfaces(Parser *parser, StructureReader *reader);
