/* Methods as their type declares them: what each kind of type allows, and the slots of virtual ones. */
#include "core/pascal/declarations/structures.h"
#include "core/pascal/generics/generics.h"

static bool is_lifetime_method(const Header *header)
{
    return header->kind == ROUTINE_CONSTRUCTOR || header->kind == ROUTINE_DESTRUCTOR;
}

static bool is_class_lifetime_method(const Header *header)
{
    return header->kind == ROUTINE_CLASS_CONSTRUCTOR || header->kind == ROUTINE_CLASS_DESTRUCTOR;
}

/* Records, and helpers for anything but classes, have no VMT. */
static const char *fault_without_vmt(const Header *header)
{
    if (header->kind == ROUTINE_DESTRUCTOR)
        return "Destructors are not allowed in records or helpers";
    if (header->kind == ROUTINE_CONSTRUCTOR && !needs_argument(header->signature))
        return "Parameterless constructors are not allowed in records or record/type helpers";
    if (header->flags & ROUTINE_IS_CLASS_METHOD && !(header->flags & ROUTINE_IS_STATIC))
        return "Class methods must be static in records";
    return NULL;
}

static bool changes_virtual_method(const Header *header, const Type *object)
{
    const Symbol *member = lookup_any_member(object->structure->parent, header->name.value);
    if (!member || member->kind != SYMBOL_ROUTINE || member->earlier || member->visibility > VISIBILITY_PROTECTED ||
        signature_has_error(header->signature))
        return false;
    const Routine *inherited = symbol_routine(member);
    return inherited->flags & ROUTINE_IS_VIRTUAL && !((inherited->flags | header->flags) & ROUTINE_IS_OVERLOAD) &&
           !match_parameters(inherited->signature, header->signature);
}

static const char *fault_for_owner(const Header *header, const Type *owner, Mode mode)
{
    const Type *extended = owner->structure->extended;
    bool is_dispatched = header->flags & (ROUTINE_IS_VIRTUAL | ROUTINE_IS_ABSTRACT | ROUTINE_IS_FINAL) ||
                         header->message || header->is_reintroduced;
    if (header->kind == ROUTINE_OPERATOR && owner->kind != TYPE_RECORD)
        return "Operators can only be declared in records";
    switch (owner->kind) {
    case TYPE_INTERFACE:
        if (is_lifetime_method(header) || header->flags & ROUTINE_IS_CLASS_METHOD)
            return "Constructors, destructors and class methods are not allowed in interfaces";
        return header->message || header->generic ? "This kind of method is not allowed in an interface" : NULL;
    case TYPE_RECORD:
        return is_dispatched ? "Methods of records cannot be virtual" : fault_without_vmt(header);
    case TYPE_HELPER:
        if (header->flags & ROUTINE_IS_ABSTRACT ||
            (header->flags & ROUTINE_IS_OVERRIDE && !lookup_any_member(owner->structure->parent, header->name.value)) ||
            (mode != MODE_DELPHI && (header->flags & (ROUTINE_IS_VIRTUAL | ROUTINE_IS_FINAL) || header->message)))
            return "Methods of helpers cannot be virtual";
        if (is_class_lifetime_method(header) || header->kind == ROUTINE_DESTRUCTOR)
            return "Destructors and class constructors are not allowed in helpers";
        return extended->kind == TYPE_CLASS || type_is_error(extended) ? NULL : fault_without_vmt(header);
    case TYPE_OBJECT:
        if (header->kind == ROUTINE_CONSTRUCTOR && header->flags & ROUTINE_IS_VIRTUAL)
            return "Virtual constructors are only supported in class object model";
        if (header->flags & ROUTINE_IS_OVERRIDE)
            return "Use VIRTUAL instead of OVERRIDE in objects";
        if (header->flags & ROUTINE_IS_VIRTUAL && changes_virtual_method(header, owner))
            return "A virtual method of an object must have the parameters of the one that it replaces";
        return header->message ? "Message methods are only allowed in classes" : NULL;
    default:
        return NULL;
    }
}

static bool has_move_next(const Structure *enumerator)
{
    VECTOR_EACH (member, &enumerator->members->symbols)
        if ((*member)->kind == SYMBOL_ROUTINE && symbol_routine(*member)->is_move_next)
            return true;
    return false;
}

static const char *fault_of_directives(const Header *header, const Structure *structure)
{
    uint32_t flags = header->flags;
    const Signature *signature = header->signature;

    if (flags & ROUTINE_IS_ABSTRACT && structure->is_sealed)
        return "SEALED class cannot have an ABSTRACT method";
    if (flags & ROUTINE_IS_VIRTUAL && (flags & ROUTINE_IS_STATIC || header->generic))
        return "Static and generic methods cannot be virtual";
    if (is_lifetime_method(header) && signature->convention == CONVENTION_CDECL && header->has_convention)
        return "Constructors and destructors cannot be CDECL";
    if (header->is_move_next && (needs_argument(signature) || has_move_next(structure)))
        return "An enumerator has one MoveNext method, which needs no arguments";
    if (is_class_lifetime_method(header) && signature->parameters.count)
        return "Class constructors and destructors cannot have parameters";
    if (header->message && (signature->parameters.count != 1 || signature->parameters.items[0].passing != PASS_VAR))
        return "Message handlers can take only one call by ref. parameter";
    return NULL;
}

/* The nearest inherited virtual method that has the header's name and parameters, or NULL. A new method in between
 * hides its namesakes, unless either is marked `overload`. */
static const Routine *find_overridden(const Parser *parser, const Type *type, const Header *header)
{
    const Routine *best = NULL;
    bool is_hidden = false;
    for (const Type *level = type->structure->parent; level && !best; level = level->structure->parent) {
        bool hides = false;
        for (const Symbol *member = scope_find(level->structure->members, header->name.value); member;
             member = member->earlier) {
            if (member->kind != SYMBOL_ROUTINE || !member_is_accessible(parser, member, type))
                continue;
            const Routine *method = symbol_routine(member);
            hides |= !(method->flags & (ROUTINE_IS_OVERLOAD | ROUTINE_IS_OVERRIDE));
            if (!(method->flags & ROUTINE_IS_VIRTUAL) ||
                (is_hidden && !((method->flags | header->flags) & ROUTINE_IS_OVERLOAD)))
                continue;
            Match match = match_parameters(method->signature, header->signature);
            if (match == MATCH_EXACT || (match == MATCH_EQUAL && !best))
                best = method;
        }
        is_hidden |= hides;
    }
    return best;
}

/* A method is overloaded if an inherited virtual one of its name is, whatever its parameters. */
static bool inherits_overload(const Parser *parser, const Type *type, Name name)
{
    for (const Type *level = type->structure->parent; level; level = level->structure->parent) {
        for (const Symbol *member = scope_find(level->structure->members, name); member; member = member->earlier) {
            const uint32_t both = ROUTINE_IS_VIRTUAL | ROUTINE_IS_OVERLOAD;
            if (member->kind == SYMBOL_ROUTINE && (symbol_routine(member)->flags & both) == both &&
                member_is_accessible(parser, member, type))
                return true;
        }
    }
    return false;
}

static void check_override(Parser *parser, const Routine *method, const Routine *overridden)
{
    const Type *result = method->signature->result, *expected = overridden->signature->result;
    bool result_fits = types_are_equal(result, expected) || (result->structure && type_inherits(result, expected));
    bool is_unknown = type_is_error(result) || (result->flags | expected->flags) & (TYPE_IS_GENERIC | TYPE_IS_FORWARD);
    bool kind_fits =
        method->kind == overridden->kind && !((method->flags ^ overridden->flags) & ROUTINE_IS_CLASS_METHOD);
    String description = routine_describe(parser->arena, overridden);
    if (overridden->flags & ROUTINE_IS_FINAL)
        parser_error(parser, method->symbol.position, "Final method cannot be overridden: \"%.*s\"",
                     STRING_ARGUMENTS(description));
    else if (!kind_fits || !passings_agree(method->signature, overridden->signature) ||
             method->signature->convention != overridden->signature->convention || (!result_fits && !is_unknown))
        parser_error(parser, method->symbol.position, "Function header doesn't match the previous declaration \"%.*s\"",
                     STRING_ARGUMENTS(description));
}

static void assign_slot(Parser *parser, Structure *structure, Routine *method, const Routine *overridden)
{
    if (overridden) {
        check_override(parser, method, overridden);
        method->slot = overridden->slot;
        structure->virtuals.items[method->slot] = method;
        return;
    }
    if (method->flags & ROUTINE_IS_OVERRIDE && !structure->has_unknown_ancestor &&
        !signature_has_error(method->signature))
        parser_error(parser, method->symbol.position,
                     "There is no method in an ancestor class to be overridden: \"%.*s\"",
                     STRING_ARGUMENTS(routine_describe(parser->arena, method)));
    method->slot = structure->virtuals.count;
    VECTOR_PUSH(parser->arena, &structure->virtuals, method);
}

/* Settles which inherited method the header replaces, and gives it that method's flags. */
static const Routine *inherit_method(Parser *parser, const Type *type, Header *header)
{
    /* Mode delphi lets a helper's method be called virtual, to no effect. */
    if (type->kind == TYPE_HELPER)
        header->flags &= ~(uint32_t)(ROUTINE_IS_VIRTUAL | ROUTINE_IS_OVERRIDE | ROUTINE_IS_FINAL);
    const Routine *inherited = type->kind == TYPE_INTERFACE ? NULL : find_overridden(parser, type, header);
    if (!(header->flags & ROUTINE_IS_OVERLOAD) && inherits_overload(parser, type, header->name.value))
        header->flags |= ROUTINE_IS_OVERLOAD;
    bool overrides = header->flags & (type->kind == TYPE_OBJECT ? ROUTINE_IS_VIRTUAL : ROUTINE_IS_OVERRIDE);
    if (inherited && overrides) {
        header->flags |= ROUTINE_IS_OVERRIDE | (inherited->flags & ROUTINE_IS_OVERLOAD);
        if (!header->has_convention)
            header->signature->convention = inherited->signature->convention;
        header->message = header->message ? header->message : inherited->message;
        return inherited;
    }
    if (inherited && !header->is_reintroduced && type->kind == TYPE_CLASS)
        parser_warn(parser, header->name.position, WARNING_HIDDEN_METHOD, "An inherited method is hidden by \"%.*s\"",
                    STRING_ARGUMENTS(token_text(&header->name)));
    return NULL;
}

static void set_only(Parser *parser, Routine **place, Routine *method)
{
    if (*place)
        parser_error(parser, method->symbol.position,
                     "Only one class constructor or destructor can be declared per class");
    *place = method;
}

static void note_special_role(Parser *parser, Type *type, Routine *method)
{
    Structure *structure = type->structure;
    Name management = method->symbol.name - operator_name(OPERATOR_INITIALIZE);
    if (method->kind == ROUTINE_CLASS_CONSTRUCTOR) {
        set_only(parser, &structure->class_constructor, method);
    } else if (method->kind == ROUTINE_CLASS_DESTRUCTOR) {
        set_only(parser, &structure->class_destructor, method);
    } else if (method->kind == ROUTINE_OPERATOR && management < MANAGE_COUNT) {
        structure->management[management] = method;
        type->flags |= TYPE_IS_MANAGED;
    } else if (type->kind == TYPE_OBJECT && (method->kind != ROUTINE_PLAIN || method->flags & ROUTINE_IS_VIRTUAL)) {
        structure->has_vmt = true;
    }
}

static void check_message_is_new(Parser *parser, StructureReader *reader, const Routine *method)
{
    const Expression *message = method->message;
    Name key = message->type->kind == TYPE_INTEGER ? name_combine(TYPE_INTEGER, (uint64_t)message->constant.ordinal)
                                                   : name_of_bytes(message->constant.text);
    if (table_get(&reader->messages, key))
        parser_error(parser, method->symbol.position, "Duplicate message label");
    table_put(parser->arena, &reader->messages, key, method);
}

/* Tells `procedure IFoo.Bar = Baz` from a method's header. */
static bool at_resolution(Parser *parser)
{
    uint32_t start = parser->index;
    if (!parser_accept(parser, WORD_PROCEDURE) && !parser_accept(parser, WORD_FUNCTION))
        return false;
    accept_specialize(parser);
    bool is_resolution = parser_at_qualifier(parser);
    parser_seek(parser, start);
    return is_resolution;
}

void parse_method(Parser *parser, StructureReader *reader)
{
    Type *type = reader->type;
    if (type->kind == TYPE_CLASS && at_resolution(parser)) {
        parse_resolution(parser, reader);
        return;
    }
    Surroundings saved = surroundings_save(parser);
    Header header = parse_header_name(parser, PLACE_MEMBER);
    parse_header_rest(parser, &header);
    surroundings_restore(parser, saved);
    const char *fault = fault_for_owner(&header, type, parser_mode(parser));
    if (fault || (fault = fault_of_directives(&header, type->structure)))
        parser_error(parser, header.end, "%s", fault);
    check_may_publish(parser, type, header.name.position);
    if (type->kind == TYPE_INTERFACE)
        header.flags = (header.flags & ~(uint32_t)ROUTINE_IS_OVERRIDE) | ROUTINE_IS_VIRTUAL | ROUTINE_IS_ABSTRACT;
    else if (type->kind == TYPE_CLASS && parser_mode(parser) == MODE_MACPAS && !(header.flags & ROUTINE_IS_STATIC))
        header.flags |= ROUTINE_IS_VIRTUAL;
    const Routine *overridden = inherit_method(parser, type, &header);
    Routine *method = declare_routine(parser, &header);
    if (method->flags & ROUTINE_IS_VIRTUAL)
        assign_slot(parser, type->structure, method, overridden);
    if (method->message)
        check_message_is_new(parser, reader, method);
    note_special_role(parser, type, method);
    if (parser->declarations->specialization)
        register_generic_method(parser, method, header.start);
}
