/* `is` and `as`, which become calls of System. */
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/expressions/operators/operators.h"
#include "core/pascal/statements/statements.h"

/* The routines for one pair of operand kinds. */
typedef struct {
    const char *is, *as;
} Tests;

typedef struct {
    Expression *subject;
    Expression *criterion; /* a class reference, the address of a GUID, or the name of a CORBA interface */
    const Type *type;      /* of the result of `as` */
    Tests tests;           /* no names after an error */
} TypeTest;

static TypeTest test_for_interface(Parser *parser, Expression *subject, const Type *interface, Position position)
{
    if (!interface->structure->has_guid && !interface->structure->is_corba) {
        parser_error(parser, position, "Interface type %s has no valid GUID", type_text(parser, interface));
        return (TypeTest){ 0 };
    }
    Expression *id = expression_interface_id(parser, interface, position);
    bool is_class = subject->type->kind == TYPE_CLASS;
    if (interface->structure->is_corba && is_class)
        return (TypeTest){ subject, id, interface, { "pxx_object_is_corba", "pxx_object_as_corba" } };
    if (interface->structure->is_corba ||
        (!is_class && (subject->type->kind != TYPE_INTERFACE || subject->type->structure->is_corba))) {
        parser_error(parser, subject->position, "Class or COM interface type expected, but got \"%s\"",
                     type_text(parser, subject->type));
        return (TypeTest){ 0 };
    }
    Tests tests = is_class ? (Tests){ "pxx_object_is_interface", "pxx_object_as_interface" }
                           : (Tests){ "pxx_interface_is_interface", "pxx_interface_as_interface" };
    return (TypeTest){ subject, expression_address(parser, id, parser->types->pointer), interface, tests };
}

static TypeTest test_for_class(Parser *parser, Expression *subject, Expression *class)
{
    const Type *from = subject->type, *wanted = class->type->element;
    if (from->kind == TYPE_INTERFACE && !from->structure->is_corba)
        return (TypeTest){ subject, class, wanted, { "pxx_interface_is_object", "pxx_interface_as_object" } };
    if (from->kind != TYPE_CLASS)
        parser_error(parser, subject->position, "Class or COM interface type expected, but got \"%s\"",
                     type_text(parser, from));
    else if (!type_inherits(from, wanted) && !type_inherits(wanted, from))
        parser_error(parser, subject->position, "Class or Object types \"%s\" and \"%s\" are not related",
                     type_text(parser, from), type_text(parser, wanted));
    else
        return (TypeTest){ subject, class, wanted, { "pxx_object_is", "pxx_object_as" } };
    return (TypeTest){ 0 };
}

static TypeTest choose_test(Parser *parser, Expression *left, Expression *right)
{
    Expression *subject = expression_value(parser, left);
    if (is_error(subject))
        return (TypeTest){ 0 };
    if (right->kind == EXPRESSION_TYPE && right->named->kind == TYPE_INTERFACE)
        return test_for_interface(parser, subject, right->named, right->position);
    bool may_be_class = right->kind != EXPRESSION_TYPE || right->named->kind == TYPE_CLASS ||
                        right->named->kind == TYPE_CLASS_REFERENCE;
    Expression *class = may_be_class ? expression_value(parser, right) : right;
    if (class->type->kind == TYPE_CLASS_REFERENCE)
        return test_for_class(parser, subject, class);
    if (!is_error(class))
        parser_error(parser, class->position, "Class or interface type expected, but got \"%s\"",
                     type_text(parser, class->type));
    return (TypeTest){ 0 };
}

Expression *expression_is(Parser *parser, Expression *left, Expression *right, Position position)
{
    TypeTest test = choose_test(parser, left, right);
    return test.tests.is ? CALL_SYSTEM(parser, position, test.tests.is, test.subject, test.criterion)
                         : expression_error(parser, position);
}

Expression *expression_as(Parser *parser, Expression *left, Expression *right, Position position)
{
    TypeTest test = choose_test(parser, left, right);
    if (!test.tests.as)
        return expression_error(parser, position);
    if (!type_has(test.type, TYPE_IS_MANAGED))
        return expression_reinterpret(
            parser, CALL_SYSTEM(parser, position, test.tests.as, test.subject, test.criterion), test.type);
    if (!parser->body)
        return refuse(parser, position, "Illegal expression");
    Expression *result = expression_variable(parser, declare_temporary(parser, test.type), position);
    StatementList list = { 0 };
    statements_add(&list, statement_evaluate(parser, CALL_SYSTEM(parser, position, test.tests.as, result, test.subject,
                                                                 test.criterion)));
    return statements_then(parser, list, result, position);
}
