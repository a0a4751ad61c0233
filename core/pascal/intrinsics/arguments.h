/* arguments.h: what the intrinsics share: reading and checking their arguments, and the list of their rules. */
#pragma once

#include "core/pascal/expressions/expressions.h"
#include "core/pascal/statements/statements.h"

/* One use of an intrinsic. Its rule starts at the token after the name. */
typedef struct {
    Parser *parser;
    Position position;
    const char *name;
    int variant; /* tells apart the intrinsics that share a rule */
} Use;

typedef Expression *IntrinsicRule(const Use *use);

#define ANY_NUMBER UINT32_MAX

/* Reads open expressions in parentheses, which may be left out if there are none. Returns false if their number is
 * wrong or one of them has an error, which has then been reported. */
bool parse_arguments(const Use *use, uint32_t least, uint32_t most, ExpressionList *arguments);
/* The only argument, as a value; or as `parse_unevaluated` gives it. */
Expression *parse_value_argument(const Use *use);
Expression *parse_unevaluated_argument(const Use *use);
/* The type that an unevaluated argument has or names. */
const Type *argument_type(const Expression *argument);

/* Both return the error expression. The second says nothing if the argument is already an error. */
Expression *use_failed(const Use *use);
Expression *refuse_argument(const Use *use, const Expression *argument, const char *wanted);

Expression *size_constant(const Use *use, Ordinal value);
Expression *primitive(const Use *use, Primitive which, const Type *type, Expression *left, Expression *right);
/* A node that computes in `type` whatever the operands' types would be promoted to. */
Expression *plain_binary(const Use *use, Operator which, const Type *type, Expression *left, Expression *right);
Expression *untyped_address(const Use *use, Expression *place);
Expression *type_information(const Use *use, const Type *type);
/* The N of a short string variable's string[N]. */
Expression *capacity_of(const Use *use, Expression *string);
Expression *code_page_of(const Use *use, const Type *string);
/* The integer type that holds an ordinal type's bits. */
const Type *storage_integer(const Parser *parser, const Type *ordinal);
/* An ordinal as another ordinal type, with a range check if those are on. */
Expression *checked_ordinal(const Use *use, Expression *value, const Type *type);
/* A place that may be read and then written, evaluated once. */
Expression *stable_place(const Use *use, StatementList *statements, Expression *place);
void add_call(const Use *use, StatementList *statements, Expression *call);
Expression *only_statement(const Use *use, Statement *statement);

#define RUNTIME_CALL(use, name, ...) CALL_SYSTEM((use)->parser, (use)->position, name, __VA_ARGS__)

/* ordinals.c. The variant is +1 or -1 for the first two. */
IntrinsicRule parse_step, parse_increment, parse_ord, parse_chr, parse_odd, parse_abs, parse_sqr, parse_set_change;

/* type_facts.c */
enum { BOUND_LOW, BOUND_HIGH };
IntrinsicRule parse_bound, parse_length, parse_size_of, parse_bit_size_of, parse_default, parse_type_info,
    parse_type_of, parse_type_kind, parse_is_managed;

/* sequences.c */
IntrinsicRule parse_set_length, parse_set_string, parse_copy, parse_insert, parse_delete, parse_concat, parse_slice,
    parse_pack;

/* memory.c. The variant of the third is its Primitive. */
IntrinsicRule parse_new, parse_dispose, parse_lifetime, parse_addr, parse_assigned, parse_alignment, parse_offset,
    parse_segment;

/* control.c. The variant of the first is its StatementKind. */
IntrinsicRule parse_loop_jump, parse_exit, parse_fail, parse_assert, parse_current_routine;

/* output.c and input.c */
enum { TRANSFER_PLAIN, TRANSFER_LINE, TRANSFER_STRING };
IntrinsicRule parse_write, parse_str, parse_read, parse_val;

/* files.c: what those two share. */
typedef struct {
    Expression *value;            /* open */
    Expression *width, *decimals; /* or NULL */
} FormattedArgument;

typedef VECTOR(FormattedArgument) FormattedArguments;

bool parse_formatted_arguments(const Use *use, FormattedArguments *arguments);
/* Removes a leading file from the arguments and returns it, held; or returns System's variable `standard`. */
Expression *take_file(const Use *use, StatementList *statements, FormattedArguments *arguments, const char *standard);
void add_io_check(const Use *use, StatementList *statements);
/* Read or Write of each argument on a typed file. */
Expression *transfer_records(const Use *use, StatementList statements, Expression *file, FormattedArguments arguments,
                             bool is_writing);
Expression *enum_names(const Use *use, const Type *type);
bool is_character_array(const Type *type);
/* Casts between a wide and a narrow string, so that the conversion which follows does not warn of what the program
 * never asked for. Leaves anything else as it is. */
Expression *match_width(Parser *parser, Expression *open, const Type *type);
