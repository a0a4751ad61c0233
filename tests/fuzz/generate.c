/* generate.c: writes the random Pascal program for a seed: generate SEED
 *
 * The program is well defined, so its output is the same for every compiler, level and target. Each integer operation
 * is cast back to its type, reals are kept in range, expressions have no side effects, and every loop is bounded.
 *
 * The grammar is tables of templates, in which `%` and a letter stand for something random:
 *   e  an expression of the current type      i  of any integer type      b  a Boolean one      s  a string
 *   v  a variable of the current type         t  that type's name         k  a constant of it   m  its last bit's
 * number f  a Double expression                    z  a set expression n  a number from 0 to 9                   S
 * statements               c  the counter for a loop at this depth L  statements inside a loop               F
 * statements in `finally`  C  a call of an earlier routine */
#include "core/base/name.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { INTEGER_TYPES = 8, SINGLE = INTEGER_TYPES, DOUBLE, SCALAR_TYPES, BOOLEAN = SCALAR_TYPES, TEXT, SET, RECORD };
enum {
    RECORD_TYPES = 4,
    TYPES = RECORD + RECORD_TYPES,
    ROUTINES = 6,
    MOST_PARAMETERS = 14,
    MOST_FIELDS = 6,
    DEEPEST = 3
};

static const char *const type_names[TYPES] = { "ShortInt", "Byte",     "SmallInt", "Word",     "LongInt", "LongWord",
                                               "Int64",    "QWord",    "Single",   "Double",   "Boolean", "AnsiString",
                                               "TBits",    "TRecord0", "TRecord1", "TRecord2", "TRecord3" };

typedef struct {
    int count;
    int types[MOST_PARAMETERS];
    bool by_reference[MOST_PARAMETERS];
} TypeList;

typedef struct {
    uint64_t random;
    TypeList fields[RECORD_TYPES], parameters[ROUTINES + 1];
    int results[ROUTINES];
    int routine;
} Generator;

/* Where in the program a template is. */
typedef struct {
    int type, expression_depth, statement_depth;
    bool may_break, may_exit, may_call_nested;
} Context;

typedef struct {
    const char *const *items;
    size_t count;
} Choices;

#define CHOICES(...) \
    ((Choices){ (const char *const[]){ __VA_ARGS__ }, COUNT_OF(((const char *const[]){ __VA_ARGS__ })) })

static void emit(Generator *generator, Context context, const char *template);

static int below(Generator *generator, size_t limit)
{
    generator->random = name_combine(generator->random, 1);
    return (int)(generator->random % limit);
}

static void choose(Generator *generator, Context context, Choices choices)
{
    emit(generator, context, choices.items[below(generator, choices.count)]);
}

static Context with_type(Context context, int type)
{
    context.type = type;
    return context;
}

static void write_constant(Generator *generator, int type)
{
    int bits = 8 << type / 2;
    uint64_t power = (uint64_t)1 << below(generator, (size_t)bits), small = (uint64_t)below(generator, 20);
    uint64_t values[] = {
        small, small, -small, power, power - 1, -power, (uint64_t)1 << (bits - 1), generator->random
    };
    uint64_t value = values[below(generator, COUNT_OF(values))];
    printf("%s($%" PRIX64 ")", type_names[type], value << (64 - bits) >> (64 - bits));
}

/* Returns the place of a random entry with this type, or -1. */
static int find_typed(Generator *generator, const TypeList *list, int type)
{
    int start = below(generator, MOST_PARAMETERS);
    for (int i = 0; i < list->count; i++)
        if (list->types[(start + i) % list->count] == type)
            return (start + i) % list->count;
    return -1;
}

/* Fields of packed records are misaligned, and the dynamic array may move, so neither is passed by reference. */
static void write_variable(Generator *generator, Context context, bool may_be_field)
{
    int choice = below(generator, 8), record = below(generator, RECORD_TYPES), type = context.type;
    int field = find_typed(generator, &generator->fields[record], type);
    int parameter = find_typed(generator, &generator->parameters[generator->routine], type);
    if (choice < 2 && field >= 0 && may_be_field) {
        write_variable(generator, with_type(context, RECORD + record), false);
        printf(".F%d", field);
    } else if (choice < 4 && parameter >= 0) {
        printf("P%d", parameter);
    } else if (choice == 4 && context.expression_depth > 0) {
        context.expression_depth--;
        choose(generator, context,
               type == 4 && may_be_field ? CHOICES("Dynamic[%i and 3]", "Local[%i and 3]") : CHOICES("A%t[%i and 3]"));
    } else {
        choose(generator, context, CHOICES("G%t", "X%t", "X%t", "Y%t"));
    }
}

static void write_integer(Generator *generator, Context context)
{
    bool is_signed = context.type % 2 == 0;
    if (below(generator, 5) == 0 && !is_signed)
        choose(generator, context, CHOICES("%t(%e shr (%i and %m))", "%t(%e shr (%n and %m))", "%t(PopCnt(%v))"));
    else
        choose(generator, context,
               CHOICES("%t(%e + %e)", "%t(%e - %e)", "%t(%e * %e)", "%t(%e and %e)", "%t(%e or %e)", "%t(%e xor %e)",
                       "%t(not %v)", "%t(%v + %k)", "%t(%v * %k)", "%t(%e and %k)", "%t(%e shl (%i and %m))",
                       "%t(%e shl (%n and %m))", "Same%t(%t(%e div %t(%e and 63 + 1)))",
                       "Same%t(%t(%e mod %t(%e and 63 + 1)))", "Same%t(%t(%e div 1%n))", "Same%t(%t(%e mod %n7))",
                       "%t(%i)", "%t(%i)", "%t(Ord(%b))", "%t(Length(%s))", "%t(Trunc(%f))", "%t(Round(%f))",
                       "%t(RolDWord(LongWord(%i), %i and 31))", "%t(SarInt64(Int64(%i), %i and 63))"));
}

static void write_boolean(Generator *generator, Context context)
{
    Context compared = with_type(context, below(generator, SCALAR_TYPES));
    if (below(generator, 2))
        choose(generator, compared,
               CHOICES("(%v < %e)", "(%v <= %e)", "(%e > %v)", "(%e >= %v)", "(%v = %e)", "(%v <> %e)"));
    else
        choose(generator, context,
               CHOICES("(%b and %b)", "(%b or %b)", "(%b xor %b)", "(not %b)", "Odd(LongInt(%i))", "(%s < %s)",
                       "(%s = %s)", "(Byte(%i) in %z)", "(Byte(%i) in [%n, 2%n..9%n, 20%n])", "(%z <= %z)"));
}

static void write_expression(Generator *generator, Context context)
{
    bool is_leaf = context.expression_depth <= 0 || below(generator, 5) == 0 || context.type >= RECORD;
    if (is_leaf) {
        write_variable(generator, context, true);
        return;
    }
    context.expression_depth--;
    if (context.type < INTEGER_TYPES)
        write_integer(generator, context);
    else if (context.type < SCALAR_TYPES)
        choose(generator, context,
               CHOICES("Limit%t(%e + %e)", "Limit%t(%e - %e)", "Limit%t(%e * %e)", "Limit%t(%e / Far%t(%e))",
                       "Limit%t(%f)", "Limit%t(SmallInt(%i))", "Limit%t(-%e)", "Limit%t(Abs(%e))", "Limit%t(%n.25)"));
    else if (context.type == BOOLEAN)
        write_boolean(generator, context);
    else if (context.type == TEXT)
        choose(generator, context,
               CHOICES("Copy(%s + %s, 1, 2%n)", "Copy(%s, %i and 7 + 1, %n)",
                       "Copy(%s + 'ab%n' + Chr(%i and 15 + 97), 2, 30)", "AnsiString(ShortString(%s))", "UpCase(%s)",
                       "Digits(Int64(%i))"));
    else
        choose(generator, context,
               CHOICES("(%z + %z)", "(%z * %z)", "(%z - %z)", "(%z >< %z)",
                       "(%z + [Byte(%i)] + [Byte(%n)..Byte(1%n%n)])"));
}

static void write_call(Generator *generator, Context context)
{
    if (!generator->routine)
        return;
    int callee = below(generator, (size_t)generator->routine);
    const TypeList *parameters = &generator->parameters[callee];
    emit(generator, with_type(context, generator->results[callee]), "if Fuel > 0 then X%t := ");
    printf("Routine%d(", callee);
    for (int i = 0; i < parameters->count; i++) {
        Context argument = with_type(context, parameters->types[i]);
        argument.expression_depth = 1;
        printf("%s", i ? ", " : "");
        if (parameters->by_reference[i])
            write_variable(generator, argument, false);
        else
            write_expression(generator, argument);
    }
    printf(")");
}

static void write_simple_statement(Generator *generator, Context context)
{
    int choice = below(generator, 30);
    if (choice == 0 && context.may_break)
        choose(generator, context, CHOICES("if %b then Break", "if %b then Continue"));
    else if (choice == 1 && context.may_exit)
        emit(generator, with_type(context, generator->results[generator->routine]), "if %b and %b then Exit(%v)");
    else if (choice == 2 && context.may_call_nested)
        printf("Nested");
    else if (choice < 12)
        choose(generator, with_type(context, below(generator, INTEGER_TYPES)),
               CHOICES("%v := %e", "%v := %k", "Inc(%v, %v)", "Dec(%v)", "Note(Int64(%e))", "%C", "%C",
                       "Include(XTBits, Byte(%e))", "if %b and %b then raise EThrown.Create('')",
                       "if %b then %v := %t(%v div %t(LowBits(Byte(%e))))", "Dynamic := Copy(Dynamic)",
                       "for J := LongInt(%i and 7) to 1%n do Inc(%v, %t(J))"));
    else
        choose(generator, with_type(context, below(generator, TYPES)), CHOICES("%v := %e", "%v := %e", "Note%t(%e)"));
}

static void write_statements(Generator *generator, Context context)
{
    context.statement_depth--;
    printf("begin\n");
    for (int count = 1 + below(generator, 4); count--; printf(";\n")) {
        context.expression_depth = 1 + below(generator, 3);
        if (context.statement_depth < 0 || below(generator, 5) < 3)
            write_simple_statement(generator, context);
        else
            choose(generator, context,
                   CHOICES("if %b then %S", "if %b then %S else %S",
                           "for %c := LongInt(%i and 3) to %n div 2 do begin XLongInt := %c; %L end",
                           "for %c := 3 downto LongInt(%i and 7) do begin Inc(YInt64, %c); %L end",
                           "for %c := 0 to %n div 3 do begin Inc(Local[%c], Dynamic[%c]); %L end",
                           "%c := 0; while (%c < 3) and %b do begin Inc(%c); %L end",
                           "%c := 0; repeat Inc(%c); %L until (%c > 2) or %b",
                           "case %i and 31 of 0, 2: %S; 1, 5..1%n: %S; 3, 2%n: %S; 4: %S else %S end",
                           "try %S except on EThrown do %S; on EDivByZero do Note(-1) end", "try %S finally %F end"));
    }
    printf("end");
}

static void expand_statements(Generator *generator, Context context, char letter)
{
    context.may_break = letter == 'L' || (letter == 'S' && context.may_break);
    context.may_exit &= letter != 'F';
    write_statements(generator, context);
}

static void expand(Generator *generator, Context context, char letter)
{
    static const char typed_letters[] = "fbsz";
    const char *typed = strchr(typed_letters, letter);
    if (typed || letter == 'e' || letter == 'i')
        write_expression(generator, with_type(context, typed           ? DOUBLE + (int)(typed - typed_letters)
                                                       : letter == 'e' ? context.type
                                                                       : below(generator, INTEGER_TYPES)));
    else if (letter == 'v')
        write_variable(generator, context, true);
    else if (letter == 't')
        printf("%s", type_names[context.type]);
    else if (letter == 'k')
        write_constant(generator, context.type);
    else if (letter == 'm' || letter == 'n')
        printf("%d", letter == 'm' ? (8 << context.type / 2) - 1 : below(generator, 10));
    else if (letter == 'c')
        printf("I%d", context.statement_depth);
    else if (letter == 'C')
        write_call(generator, context);
    else
        expand_statements(generator, context, letter);
}

static void emit(Generator *generator, Context context, const char *template)
{
    for (; *template; template ++)
        if (*template == '%')
            expand(generator, context, *++template);
        else
            putchar(*template);
}

static void for_types(Generator *generator, int first, int end, const char *template)
{
    for (int type = first; type < end; type++)
        emit(generator, (Context){ .type = type }, template);
}

/* The first has a string, so it is never packed: the run-time library needs managed fields aligned. */
static void write_record(Generator *generator, int number)
{
    TypeList *fields = &generator->fields[number];
    fields->count = 1 + below(generator, below(generator, 2) ? 2 : MOST_FIELDS);
    printf("type TRecord%d = %srecord", number, below(generator, 3) || !number ? "" : "packed ");
    for (int i = 0; i < fields->count; i++) {
        fields->types[i] = !number && !i ? TEXT : below(generator, SCALAR_TYPES);
        printf(" F%d: %s;", i, type_names[fields->types[i]]);
    }
    printf(" end;\nprocedure NoteTRecord%d(X: TRecord%d); begin", number, number);
    for (int i = 0; i < fields->count; i++)
        printf(" Note%s(X.F%d);", type_names[fields->types[i]], i);
    printf(" end;\n");
}

static void write_prelude(Generator *generator)
{
    printf("{$mode objfpc}{$H+}{$Q-}{$R-}\nuses SysUtils;\n"
           "type EThrown = class(Exception); TBits = set of Byte;\n"
           "var Hash: QWord; Fuel: LongInt; Dynamic: array of LongInt;\n"
           "procedure Note(X: Int64); begin Hash := (Hash xor QWord(X)) * 1099511628211 + Hash shr 29 end;\n"
           "procedure NoteBoolean(X: Boolean); begin Note(Ord(X)) end;\n"
           "procedure NoteSingle(X: Single); begin if X <> 0 then Note(PLongInt(@X)^) end;\n"
           "procedure NoteDouble(X: Double); begin if X <> 0 then Note(PInt64(@X)^) end;\n"
           "procedure NoteAnsiString(X: AnsiString); var C: Char; begin for C in X do Note(Ord(C)) end;\n"
           "procedure NoteTBits(X: TBits); var B: Byte; begin for B in X do Note(B) end;\n"
           "function LowBits(X: Byte): Byte; begin Result := X and 7 end;\n"
           "function Digits(X: Int64): AnsiString; begin Str(X, Result) end;\n");
    for_types(generator, 0, INTEGER_TYPES, "procedure Note%t(X: %t); begin Note(Int64(X)) end;\n");
    /* FPC 3.2.2 gets a quotient or a negative remainder wrong if it can see that only low bits of it are used. */
    for_types(generator, 0, INTEGER_TYPES, "function Same%t(X: %t): %t; begin Result := X end;\n");
    for_types(generator, SINGLE, SCALAR_TYPES,
              "function Limit%t(X: %t): %t; begin if (Abs(X) > 1048576) or (Abs(X) < 0.0009765625) then X := 1.5; "
              "Result := X end;\n"
              "function Far%t(X: %t): %t; begin if Abs(X) < 0.5 then Result := 3 else Result := X end;\n");
    for (int number = 0; number < RECORD_TYPES; number++)
        write_record(generator, number);
    for_types(generator, 0, TYPES, "var G%t: %t; A%t: array[0..3] of %t;\n");
}

static void write_header(Generator *generator)
{
    TypeList *parameters = &generator->parameters[generator->routine];
    parameters->count = below(generator, MOST_PARAMETERS);
    printf("function Routine%d(", generator->routine);
    for (int i = 0; i < parameters->count; i++) {
        parameters->types[i] = below(generator, TYPES);
        parameters->by_reference[i] = below(generator, 5) == 0;
        printf("%s%sP%d: %s", i ? "; " : "", parameters->by_reference[i] ? "var " : "", i,
               type_names[parameters->types[i]]);
    }
    generator->results[generator->routine] = below(generator, TYPES);
    printf("): %s;\n", type_names[generator->results[generator->routine]]);
}

static void write_routine(Generator *generator)
{
    static const char counters[] = "var I0, I1, I2, I3, J: LongInt;\n";
    bool has_nested = below(generator, 3) == 0;
    write_header(generator);
    for_types(generator, 0, TYPES, "var X%t, Y%t: %t;\n");
    printf("var Local: array[0..3] of LongInt;\n");
    if (has_nested) {
        printf("procedure Nested; %s", counters);
        emit(generator, (Context){ .statement_depth = 1 }, "%S;\n");
    }
    printf("%sbegin\nDec(Fuel); Local := ALongInt;\n", counters);
    for_types(generator, 0, TYPES, "X%t := G%t; Y%t := A%t[%n and 3];\n");
    Context body = { .type = generator->results[generator->routine],
                     .statement_depth = DEEPEST,
                     .may_exit = true,
                     .may_call_nested = has_nested };
    emit(generator, body, "%S;\n%S;\n");
    for_types(generator, 0, TYPES, "Note%t(X%t);\n");
    emit(generator, body, "Result := %v;\nend;\n");
}

static void write_main(Generator *generator)
{
    for_types(generator, 0, TYPES, "var X%t, Y%t: %t;\n");
    printf("var Local: array[0..3] of LongInt; Pass: LongInt;\nbegin\nSetLength(Dynamic, 4);\n");
    for_types(generator, 0, INTEGER_TYPES, "G%t := %k; X%t := %k; A%t[0] := %k; A%t[1] := %k; A%t[2] := %k;\n");
    for_types(generator, SINGLE, SCALAR_TYPES, "G%t := %n%n.5; A%t[1] := -%n.125; A%t[2] := 1%n%n;\n");
    printf("GAnsiString := 'text'; GTBits := [1, 5, 70..90];\nfor Pass := 1 to 3 do\nbegin\n");
    for (int i = 0; i < ROUTINES; i++)
        emit(generator, (Context){ .expression_depth = 1 },
             "Fuel := 20; try %C except on E: Exception do Write(E.ClassName, ' ') end; WriteLn(Hash);\n");
    printf("end;\n");
    for_types(generator, 0, TYPES, "Note%t(G%t); Note%t(X%t); Note%t(A%t[%n and 3]);\n");
    printf("WriteLn(Hash);\nend.\n");
}

int main(int count, char **arguments)
{
    if (count != 2)
        return fputs("usage: generate SEED\n", stderr), 2;
    Generator generator = { .random = strtoull(arguments[1], NULL, 10) };
    write_prelude(&generator);
    for (; generator.routine < ROUTINES; generator.routine++)
        write_routine(&generator);
    write_main(&generator);
    return 0;
}
