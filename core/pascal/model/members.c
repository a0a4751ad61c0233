/* The search for a member of a type: ancestors, helpers and visibility. */
#include "core/pascal/generics/generics.h"
#include "core/pascal/unit/state.h"

static const Type *parent_of(const Type *type)
{
    return type->structure ? type->structure->parent : NULL;
}

/* Whether code in `context` counts as part of `owner` or of a descendant. */
static bool is_family(const Type *context, const Type *owner)
{
    const Type *extended = context->structure->extended;
    return type_inherits(context, owner) || (extended && type_inherits(extended, owner));
}

static bool is_inside(const Parser *parser, const Type *owner)
{
    for (const Type *context = parser->structure; context; context = context->structure->outer)
        if (type_same(context, owner))
            return true;
    return false;
}

/* If `through` is given, it must not be a sibling of the class whose code this is. */
static bool is_inside_family(const Parser *parser, const Type *owner, const Type *through)
{
    for (const Type *context = parser->structure; context; context = context->structure->outer)
        if (is_family(context, owner) && (!through || context->kind == TYPE_HELPER || type_inherits(through, context) ||
                                          type_inherits(context, through)))
            return true;
    return false;
}

/* A unit sees the protected members of the classes that it declares, inherited ones included. */
static bool is_reached_through_own_class(const Parser *parser, const Type *through, const Type *owner)
{
    for (const Type *type = through; type && type_inherits(type, owner); type = parent_of(type))
        if (type->module == parser->module)
            return true;
    return false;
}

/* FPC shows what is private or protected to the unit that specialised its type, and that of a nested type to the
 * methods of every type. */
static bool counts_as_own_unit(const Parser *parser, const Symbol *member)
{
    const Type *owner = member->scope->owner;
    if (member->scope->module == parser->module || (owner->structure->outer && parser->structure))
        return true;
    const Module *specializer = owner->specialization ? owner->specialization->module : NULL;
    return specializer && (specializer == parser->module || specializer == unit_module(parser->unit));
}

bool member_is_accessible(const Parser *parser, const Symbol *member, const Type *through)
{
    if (member->visibility <= VISIBILITY_PUBLISHED)
        return true;
    const Type *owner = member->scope->owner;
    if (through && through->kind == TYPE_CLASS_REFERENCE)
        through = through->element;
    switch (member->visibility) {
    case VISIBILITY_PRIVATE:
        return counts_as_own_unit(parser, member);
    case VISIBILITY_STRICT_PRIVATE:
        return is_inside(parser, owner);
    case VISIBILITY_STRICT_PROTECTED:
        return is_inside_family(parser, owner, through);
    default:
        return counts_as_own_unit(parser, member) || is_inside_family(parser, owner, NULL) ||
               is_reached_through_own_class(parser, through, owner);
    }
}

bool is_protected_from_stranger(const Parser *parser, const Symbol *member, const Type *through)
{
    if (member->visibility != VISIBILITY_PROTECTED || member->earlier || counts_as_own_unit(parser, member))
        return false;
    const Type *owner = member->scope->owner;
    return owner->kind == TYPE_CLASS && parser->structure && parser->structure->kind == TYPE_CLASS &&
           !parser->structure->specialization && !is_reached_through_own_class(parser, through, owner) &&
           !lookup_any_member(parent_of(owner), member->name);
}

static const Symbol *find_own_member(const Parser *parser, const Type *type, Name name, const Type *through)
{
    const Symbol *member = type->structure ? scope_find(type->structure->members, name) : NULL;
    while (member && !member_is_accessible(parser, member, through))
        member = member->earlier;
    return member;
}

static const Symbol *find_in_helper(const Parser *parser, const Type *helper, Name name)
{
    for (const Type *type = helper; type; type = parent_of(type)) {
        const Symbol *member = find_own_member(parser, type, name, helper);
        if (member)
            return member;
    }
    return NULL;
}

/* Steps through the helpers in scope for exactly one type, latest first. */
typedef struct {
    const Environment *link;
    const Symbol *entry;
    Name name;
} HelperCursor;

static const Environment *first_link_with_helpers(const Environment *link)
{
    while (link && !(link->scope && link->scope->has_helpers))
        link = link->used_units ? link->used_units->first_with_helpers : link->outer;
    return link;
}

static const Type *next_helper(const Parser *parser, HelperCursor *cursor)
{
    while (cursor->link) {
        cursor->entry = cursor->entry ? cursor->entry->earlier : scope_find(cursor->link->scope, cursor->name);
        if (!cursor->entry)
            cursor->link = first_link_with_helpers(cursor->link->outer);
        else if (!type_is_error(cursor->entry->type) &&
                 (cursor->entry->order < cursor->link->visible || parser->sees_later) &&
                 (!cursor->entry->member || member_is_accessible(parser, cursor->entry->member, NULL)))
            return cursor->entry->type;
    }
    return NULL;
}

static const Symbol *find_in_helpers(const Parser *parser, const Environment *first, const Type *type, Name name)
{
    HelperCursor cursor = { .link = first, .name = helper_name(type) };
    for (const Type *helper; (helper = next_helper(parser, &cursor));) {
        const Symbol *member = find_in_helper(parser, helper, name);
        if (member || !parser_has_feature(parser, FEATURE_MULTI_HELPERS))
            return member;
    }
    return NULL;
}

/* The parameters of a generic record are among its members. */
static const Symbol *find_type_parameter(const Type *type, Name name)
{
    const Specialization *specialization = type->kind == TYPE_RECORD ? type->specialization : NULL;
    return specialization && specialization->identity == type->identity ? scope_find(specialization->parameters, name)
                                                                        : NULL;
}

const Symbol *lookup_member(const Parser *parser, const Type *type, Name name)
{
    if (type->kind == TYPE_CLASS_REFERENCE)
        type = type->element;
    if (type->kind == TYPE_HELPER) {
        const Symbol *member = find_in_helper(parser, type, name);
        if (member || !type->structure->extended)
            return member;
        type = type->structure->extended;
    }
    const Environment *helpers = first_link_with_helpers(parser->environment);
    for (const Type *level = type; level; level = parent_of(level)) {
        const Symbol *member = helpers ? find_in_helpers(parser, helpers, level, name) : NULL;
        if (member || (member = find_own_member(parser, level, name, type)))
            return member;
    }
    return find_type_parameter(type, name);
}

const Symbol *lookup_any_member(const Type *type, Name name)
{
    for (; type && type->structure; type = type->structure->parent) {
        const Symbol *member = scope_find(type->structure->members, name);
        if (member)
            return member;
    }
    return NULL;
}

const Type *lookup_helper(const Parser *parser, const Type *type)
{
    const Environment *first = first_link_with_helpers(parser->environment);
    for (; first && type; type = parent_of(type)) {
        HelperCursor cursor = { .link = first, .name = helper_name(type) };
        const Type *helper = next_helper(parser, &cursor);
        if (helper)
            return helper;
    }
    return NULL;
}
