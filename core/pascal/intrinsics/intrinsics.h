/* intrinsics.h: the routines of System that no Pascal header can describe, such as Write, Length and Inc. */
#pragma once

#include "core/pascal/statements/statements.h"

/* System declares a SYMBOL_INTRINSIC for each index below the count. */
uint32_t intrinsic_count(void);
String intrinsic_name(uint32_t intrinsic);

/* Reads the arguments that follow the name, which stood at `position`. The result is a value, or has the void type. */
Expression *parse_intrinsic(Parser *parser, uint32_t intrinsic, Position position);

/* What to use in place of a resolved call of a routine of System, or NULL: the value of a pure one (Trunc, Sqrt, Lo...)
 * on constants, or a call with the size that only the compiler knows (Reset of a typed file, SetTextBuf). */
Expression *fold_system_call(Parser *parser, const Routine *routine, ExpressionList arguments, Position position);

/* ---- Standard Pascal's files */

/* `file^` */
Expression *file_buffer(Parser *parser, Expression *file);
/* Fills in the last argument of those routines of ISO7185 that open a typed file. */
void supply_record_size(Parser *parser, const Routine *routine, ExpressionList arguments);
/* Adds what names the files in the program's heading after its command-line arguments, or under -Sr after themselves.
 */
void bind_program_parameters(Parser *parser, StatementList *statements);
