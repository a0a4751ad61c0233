/* forward.h: the names of the front end's mutually recursive structures. */
#pragma once

#include "core/base/table.h"
#include "core/pascal/lexer/token.h"

typedef struct Type Type;
typedef struct Structure Structure;
typedef struct EarlyChild EarlyChild;
typedef struct Signature Signature;
typedef struct Symbol Symbol;
typedef struct Variable Variable;
typedef struct Routine Routine;
typedef struct Property Property;
typedef struct Label Label;
typedef struct Definition Definition;
typedef struct Scope Scope;
typedef struct Environment Environment;
typedef struct UsedUnits UsedUnits;
typedef struct Module Module;
typedef struct Generic Generic;
typedef struct Specialization Specialization;
typedef struct Expression Expression;
typedef struct Statement Statement;
typedef struct Body Body;
typedef struct Parser Parser;

/* Holds every value of Int64 and of QWord, and the exact result of adding or subtracting two of them. */
typedef __int128 Ordinal;

typedef VECTOR(Expression *) ExpressionList;
typedef VECTOR(Variable *) VariableList;
typedef VECTOR(Routine *) RoutineList;
typedef VECTOR(const Type *) TypeList;
