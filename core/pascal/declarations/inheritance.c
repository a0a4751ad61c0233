/* What a type takes from its parent.
 *
 * A class nested in another may descend from it, though that is not complete yet. It is laid out after what has been
 * read of the parent so far, and moved along when the rest is known. */
#include "core/pascal/declarations/structures.h"
#include "core/pascal/generics/generics.h"

struct EarlyChild {
    Type *type;
    uint64_t inherited_size;
    uint32_t inherited_slots;
    EarlyChild *next;
};

static bool is_growing(const Type *type)
{
    for (; type; type = type->structure->parent)
        if (type->structure->reader)
            return true;
    return false;
}

static RoutineList copy_slots(Parser *parser, const RoutineList *slots)
{
    RoutineList copy = { 0 };
    VECTOR_RESERVE(parser->arena, &copy, slots->count);
    VECTOR_EACH (method, slots)
        VECTOR_PUSH(parser->arena, &copy, *method);
    return copy;
}

static void inherit(Parser *parser, Type *type, const Type *parent)
{
    Structure *structure = type->structure, *inherited = parent->structure;
    structure->parent = parent;
    structure->virtuals = copy_slots(parser, &inherited->virtuals);
    structure->default_property = inherited->default_property;
    structure->instance_size = inherited->instance_size;
    structure->has_vmt = inherited->has_vmt;
    structure->vmt_offset = inherited->vmt_offset;
    structure->is_corba = inherited->is_corba;
    structure->has_type_info |= inherited->has_type_info;
    structure->may_publish |= inherited->may_publish;
    structure->has_unknown_ancestor = inherited->has_unknown_ancestor;
    type->flags = (type->flags & ~(uint32_t)TYPE_IS_MANAGED) | (parent->flags & TYPE_IS_MANAGED);
    if (is_growing(parent)) {
        EarlyChild child = { type, inherited->instance_size, inherited->virtuals.count, inherited->early_children };
        inherited->early_children = arena_copy(parser->arena, &child, sizeof child);
    }
}

static void move_slots(Parser *parser, const EarlyChild *child)
{
    Structure *structure = child->type->structure;
    RoutineList early = structure->virtuals;
    structure->virtuals = copy_slots(parser, &structure->parent->structure->virtuals);
    uint32_t added = structure->virtuals.count - child->inherited_slots;
    for (uint32_t slot = 0; slot < early.count; slot++) {
        Routine *method = early.items[slot];
        if (method->owner != child->type)
            continue;
        if (slot < child->inherited_slots) {
            structure->virtuals.items[slot] = method;
        } else {
            method->slot += added;
            VECTOR_PUSH(parser->arena, &structure->virtuals, method);
        }
    }
}

static void move_fields(const EarlyChild *child)
{
    enum { LARGEST_FIELD_ALIGNMENT = 16 };
    Structure *structure = child->type->structure;
    uint64_t added = structure->parent->structure->instance_size - child->inherited_size;
    if (structure->instance_size > child->inherited_size)
        added = align_up(added, LARGEST_FIELD_ALIGNMENT);
    VECTOR_EACH (field, &structure->fields)
        (*field)->offset += added;
    VECTOR_EACH (entry, &structure->interfaces)
        entry->offset += entry->delegate ? 0 : added;
    structure->instance_size += added;
}

void update_early_children(Parser *parser, const Type *parent)
{
    for (EarlyChild *child = parent->structure->early_children; child; child = child->next) {
        move_slots(parser, child);
        move_fields(child);
        child->inherited_size = parent->structure->instance_size;
        child->inherited_slots = parent->structure->virtuals.count;
        update_early_children(parser, child->type);
    }
}

static bool may_be_parent(Parser *parser, const Type *type, const Type *parent, Position position)
{
    if (parent->kind != type->kind) {
        parser_error(parser, position,
                     "The mix of different kind of objects (class, object, interface, etc) isn't allowed");
        return false;
    }
    if (type_has(parent, TYPE_IS_FORWARD) && !(parent->kind == TYPE_CLASS && parent->structure->reader)) {
        parser_error(parser, position, "Forward declaration of class \"%.*s\" must be resolved before it is a parent",
                     STRING_ARGUMENTS(parent->name));
        return false;
    }
    if (parent->structure->is_sealed)
        parser_error(parser, position, "Cannot create a descendant of the sealed class \"%.*s\"",
                     STRING_ARGUMENTS(parent->name));
    return true;
}

void set_parent(Parser *parser, Type *type, const Type *parent, Position position)
{
    if (parent->kind == TYPE_PARAMETER && parent->constraint && parent->constraint->ancestor)
        parent = parent->constraint->ancestor;
    if (parent->kind == TYPE_PARAMETER && !parent->constraint)
        parser_error(parser, position, "A type parameter needs a constraint to be a parent");
    if (!type_is_error(parent) && parent->kind != TYPE_PARAMETER && may_be_parent(parser, type, parent, position))
        inherit(parser, type, parent);
    else
        type->structure->has_unknown_ancestor = true;
}
