/* operations.h: the one table of IR operations.
 *
 * A row is X(identifier, text, number of operands, shape, properties). The text names the operation in dumps and in
 * a front end's intrinsics. Operands are called a, b and c. A "word" is the integer type of the target's addresses.
 * A "truth" is an IR_I8 that is 0 or 1. Integers have no sign; operations do, and arithmetic wraps. */
#pragma once

#include "core/base/text.h"

/* What the verifier demands of an operation's types. */
typedef enum {
    IR_SHAPE_INTEGER,      /* the operands and the result have one integer type */
    IR_SHAPE_FLOAT,        /* the operands and the result have one floating type */
    IR_SHAPE_SHIFT,        /* a has the result's integer type; b is any integer, taken modulo the width of a */
    IR_SHAPE_INTEGER_TEST, /* a truth about integers of one type */
    IR_SHAPE_FLOAT_TEST,   /* a truth about floats of one type */
    IR_SHAPE_CONVERSION,   /* from one type to another */
    IR_SHAPE_MEMORY,       /* a is an address */
    IR_SHAPE_OTHER
} IrShape;

enum {
    IR_COMMUTES = 1 << 0,
    IR_TRAPS = 1 << 1,  /* may raise, so it is not run where the program would not have run it */
    IR_READS = 1 << 2,  /* depends on memory or on the state of the CPU */
    IR_WRITES = 1 << 3, /* changes them */
    IR_ENDS_BLOCK = 1 << 4,
    IR_FLOATS = 1 << 5, /* belongs to no block and is valid everywhere: the back end makes it where it is used */
    IR_LISTED = 1 << 6, /* any number of operands, in `list` */
    IR_PINNED = 1 << 7, /* is neither moved nor merged, though it has no effect */
    IR_OPAQUE = IR_TRAPS | IR_READS | IR_WRITES
};

/* clang-format off */
#define IR_OPERATIONS(X) \
    X(NOTHING, "nothing", 0, OTHER, 0)                 /* a deleted instruction; gone once the function is tidy */ \
    X(ALIAS, "alias", 1, OTHER, 0)                     /* stands for a; likewise */ \
    X(GET, "get", 0, OTHER, IR_PINNED)                 /* variable `index`; gone once the function is in SSA form */ \
    X(SET, "set", 1, OTHER, IR_PINNED | IR_WRITES)     /* likewise */ \
    \
    X(CONSTANT, "constant", 0, OTHER, IR_FLOATS)       /* `integer`, sign-extended from its type; or a float's `bits` */ \
    X(SYMBOL, "symbol", 0, OTHER, IR_FLOATS)           /* the address of `symbol` */ \
    X(SLOT, "slot", 0, OTHER, IR_FLOATS)               /* the address of stack slot `index` */ \
    X(THREAD_SYMBOL, "thread_symbol", 0, OTHER, 0)     /* the address of this thread's copy of `symbol` */ \
    X(PARAMETER, "parameter", 0, OTHER, IR_PINNED)     /* number `index`; these open the entry block */ \
    X(PHI, "phi", 0, OTHER, IR_LISTED | IR_PINNED)     /* one operand for each predecessor; these open their block */ \
    X(SELECT, "select", 3, OTHER, 0)                   /* b if the integer a is not zero, else c */ \
    \
    X(ADD, "add", 2, INTEGER, IR_COMMUTES) \
    X(SUBTRACT, "subtract", 2, INTEGER, 0) \
    X(MULTIPLY, "multiply", 2, INTEGER, IR_COMMUTES) \
    X(MULTIPLY_HIGH, "multiply_high", 2, INTEGER, IR_COMMUTES) \
    X(MULTIPLY_HIGH_UNSIGNED, "multiply_high_unsigned", 2, INTEGER, IR_COMMUTES) \
    X(DIVIDE, "divide", 2, INTEGER, IR_TRAPS)          /* towards zero; these four raise if b is zero */ \
    X(DIVIDE_UNSIGNED, "divide_unsigned", 2, INTEGER, IR_TRAPS) \
    X(REMAINDER, "remainder", 2, INTEGER, IR_TRAPS)    /* has the sign of a */ \
    X(REMAINDER_UNSIGNED, "remainder_unsigned", 2, INTEGER, IR_TRAPS) \
    X(AND, "and", 2, INTEGER, IR_COMMUTES) \
    X(OR, "or", 2, INTEGER, IR_COMMUTES) \
    X(XOR, "xor", 2, INTEGER, IR_COMMUTES) \
    X(NEGATE, "negate", 1, INTEGER, 0) \
    X(NOT, "not", 1, INTEGER, 0) \
    X(BYTE_SWAP, "byte_swap", 1, INTEGER, 0) \
    X(POPULATION_COUNT, "population_count", 1, INTEGER, 0) \
    X(LOWEST_BIT, "lowest_bit", 1, INTEGER, 0)         /* the number of the lowest set bit; unspecified for zero */ \
    X(HIGHEST_BIT, "highest_bit", 1, INTEGER, 0)       /* likewise */ \
    X(SHIFT_LEFT, "shift_left", 2, SHIFT, 0) \
    X(SHIFT_RIGHT, "shift_right", 2, SHIFT, 0)         /* brings in zeros */ \
    X(SHIFT_RIGHT_SIGNED, "shift_right_signed", 2, SHIFT, 0) \
    X(ROTATE_LEFT, "rotate_left", 2, SHIFT, 0) \
    X(ROTATE_RIGHT, "rotate_right", 2, SHIFT, 0) \
    \
    X(EQUAL, "equal", 2, INTEGER_TEST, IR_COMMUTES) \
    X(NOT_EQUAL, "not_equal", 2, INTEGER_TEST, IR_COMMUTES) \
    X(LESS, "less", 2, INTEGER_TEST, 0)                /* signed */ \
    X(GREATER_EQUAL, "greater_equal", 2, INTEGER_TEST, 0) \
    X(GREATER, "greater", 2, INTEGER_TEST, 0) \
    X(LESS_EQUAL, "less_equal", 2, INTEGER_TEST, 0) \
    X(BELOW, "below", 2, INTEGER_TEST, 0)              /* unsigned */ \
    X(ABOVE_EQUAL, "above_equal", 2, INTEGER_TEST, 0) \
    X(ABOVE, "above", 2, INTEGER_TEST, 0) \
    X(BELOW_EQUAL, "below_equal", 2, INTEGER_TEST, 0) \
    X(ADD_OVERFLOWS, "add_overflows", 2, INTEGER_TEST, IR_COMMUTES) /* only the test: the sum is an ADD */ \
    X(ADD_OVERFLOWS_UNSIGNED, "add_overflows_unsigned", 2, INTEGER_TEST, IR_COMMUTES) \
    X(SUBTRACT_OVERFLOWS, "subtract_overflows", 2, INTEGER_TEST, 0) /* the unsigned test is BELOW */ \
    X(MULTIPLY_OVERFLOWS, "multiply_overflows", 2, INTEGER_TEST, IR_COMMUTES) \
    X(MULTIPLY_OVERFLOWS_UNSIGNED, "multiply_overflows_unsigned", 2, INTEGER_TEST, IR_COMMUTES) \
    \
    X(FLOAT_ADD, "float_add", 2, FLOAT, IR_TRAPS | IR_COMMUTES) \
    X(FLOAT_SUBTRACT, "float_subtract", 2, FLOAT, IR_TRAPS) \
    X(FLOAT_MULTIPLY, "float_multiply", 2, FLOAT, IR_TRAPS | IR_COMMUTES) \
    X(FLOAT_DIVIDE, "float_divide", 2, FLOAT, IR_TRAPS) \
    X(FLOAT_NEGATE, "float_negate", 1, FLOAT, 0) \
    X(FLOAT_ABSOLUTE, "float_absolute", 1, FLOAT, 0) \
    X(SQUARE_ROOT, "square_root", 1, FLOAT, IR_TRAPS) \
    X(X87_SINE, "x87_sine", 1, FLOAT, IR_TRAPS)               /* these take IR_F80 only: fsin */ \
    X(X87_COSINE, "x87_cosine", 1, FLOAT, IR_TRAPS)           /* fcos */ \
    X(X87_ARCTANGENT, "x87_arctangent", 2, FLOAT, IR_TRAPS)   /* fpatan: of a / b */ \
    X(X87_LOGARITHM, "x87_logarithm", 2, FLOAT, IR_TRAPS)     /* fyl2x: a * log2(b) */ \
    X(X87_ROUND, "x87_round", 1, FLOAT, IR_TRAPS)             /* frndint */ \
    X(FLOAT_EQUAL, "float_equal", 2, FLOAT_TEST, IR_TRAPS | IR_COMMUTES) \
    X(FLOAT_NOT_EQUAL, "float_not_equal", 2, FLOAT_TEST, IR_TRAPS | IR_COMMUTES) /* the only one true of a NaN */ \
    X(FLOAT_LESS, "float_less", 2, FLOAT_TEST, IR_TRAPS) \
    X(FLOAT_GREATER_EQUAL, "float_greater_equal", 2, FLOAT_TEST, IR_TRAPS) \
    X(FLOAT_GREATER, "float_greater", 2, FLOAT_TEST, IR_TRAPS) \
    X(FLOAT_LESS_EQUAL, "float_less_equal", 2, FLOAT_TEST, IR_TRAPS) \
    \
    X(SIGN_EXTEND, "sign_extend", 1, CONVERSION, 0) \
    X(ZERO_EXTEND, "zero_extend", 1, CONVERSION, 0) \
    X(TRUNCATE, "truncate", 1, CONVERSION, 0) \
    X(REINTERPRET, "reinterpret", 1, CONVERSION, 0)               /* between I32 and F32, or I64 and F64 */ \
    X(FLOAT_RESIZE, "float_resize", 1, CONVERSION, IR_TRAPS) \
    X(SIGNED_TO_FLOAT, "signed_to_float", 1, CONVERSION, 0)       /* from I32 or I64 */ \
    X(UNSIGNED_TO_FLOAT, "unsigned_to_float", 1, CONVERSION, 0)   /* from I64 */ \
    X(FLOAT_TRUNCATE, "float_truncate", 1, CONVERSION, IR_TRAPS)  /* to a signed I32 or I64, towards zero */ \
    X(FLOAT_ROUND, "float_round", 1, CONVERSION, IR_TRAPS)        /* likewise, in the current mode: at first, to even */ \
    \
    X(LOAD, "load", 1, MEMORY, IR_TRAPS | IR_READS)     /* from a + `offset` */ \
    X(STORE, "store", 2, MEMORY, IR_TRAPS | IR_WRITES)  /* b, to a + `offset` */ \
    X(COPY, "copy", 2, MEMORY, IR_OPAQUE)               /* `size` bytes from b to a: the same block, or apart */ \
    X(CLEAR, "clear", 1, MEMORY, IR_TRAPS | IR_WRITES)  /* `size` bytes at a */ \
    X(ATOMIC_EXCHANGE, "atomic_exchange", 2, MEMORY, IR_OPAQUE) /* these give the old value, and are full fences */ \
    X(ATOMIC_ADD, "atomic_add", 2, MEMORY, IR_OPAQUE) \
    X(ATOMIC_COMPARE_EXCHANGE, "atomic_compare_exchange", 3, MEMORY, IR_OPAQUE) /* stores c if it finds b */ \
    X(FENCE, "fence", 0, OTHER, IR_OPAQUE) \
    \
    X(STACK_ALLOCATE, "stack_allocate", 1, OTHER, IR_OPAQUE) /* a bytes, aligned for any type, until the return */ \
    X(STACK_POINTER, "stack_pointer", 0, OTHER, IR_READS) \
    X(FRAME_ADDRESS, "frame_address", 0, OTHER, 0) \
    X(RETURN_ADDRESS, "return_address", 0, OTHER, 0) \
    X(THREAD_POINTER, "thread_pointer", 0, OTHER, IR_READS) \
    X(GET_FLOAT_CONTROL, "get_float_control", 0, OTHER, IR_READS) /* I32: MXCSR, FPCR or FPSCR */ \
    X(SET_FLOAT_CONTROL, "set_float_control", 1, OTHER, IR_OPAQUE) \
    X(GET_X87_CONTROL, "get_x87_control", 0, OTHER, IR_READS)     /* I16 */ \
    X(SET_X87_CONTROL, "set_x87_control", 1, OTHER, IR_OPAQUE) \
    X(GET_X87_STATUS, "get_x87_status", 0, OTHER, IR_READS)       /* I16 */ \
    X(CLEAR_X87_STATUS, "clear_x87_status", 0, OTHER, IR_OPAQUE) \
    \
    X(CALL, "call", 0, OTHER, IR_LISTED | IR_OPAQUE)                 /* the callee's address, then the arguments */ \
    X(HIGH_RESULT, "high_result", 1, OTHER, IR_PINNED)               /* of the call a: see capabilities.h */ \
    X(SYSTEM_CALL, "system_call", 0, OTHER, IR_LISTED | IR_OPAQUE)   /* the number, then up to six words */ \
    X(MACHINE_CODE, "machine_code", 0, OTHER, IR_LISTED | IR_OPAQUE) /* `code`, which refers to the listed slots */ \
    \
    X(JUMP, "jump", 0, OTHER, IR_ENDS_BLOCK) \
    X(BRANCH, "branch", 1, OTHER, IR_ENDS_BLOCK)         /* to successor 0 if the integer a is not zero, else to 1 */ \
    X(SWITCH, "switch", 1, OTHER, IR_ENDS_BLOCK)         /* by `cases`, else to successor 0; never reaches a back end */ \
    X(JUMP_TABLE, "jump_table", 1, OTHER, IR_ENDS_BLOCK) /* to successor `table->entries[a]`; a is a word, in range */ \
    X(RETURN, "return", 0, OTHER, IR_ENDS_BLOCK | IR_LISTED) /* with the result, if the signature has one */ \
    X(UNREACHABLE, "unreachable", 0, OTHER, IR_ENDS_BLOCK)

typedef enum {
#define IR_ENUMERATE(identifier, ...) IR_##identifier,
    IR_OPERATIONS(IR_ENUMERATE)
#undef IR_ENUMERATE
    IR_OPERATION_COUNT
} IrOperation;
/* clang-format on */

typedef struct {
    const char *text;
    uint8_t operand_count;
    uint8_t shape; /* IrShape */
    uint8_t properties;
} IrOperationFacts;

extern const IrOperationFacts ir_operations[IR_OPERATION_COUNT];

static inline bool ir_operation_has(IrOperation operation, unsigned properties)
{
    return ir_operations[operation].properties & properties;
}

/* Returns IR_NOTHING if no operation has this text. */
IrOperation ir_operation_find(String text);

static inline bool ir_is_integer_comparison(IrOperation operation)
{
    return operation >= IR_EQUAL && operation <= IR_BELOW_EQUAL;
}

static inline bool ir_is_float_comparison(IrOperation operation)
{
    return operation >= IR_FLOAT_EQUAL && operation <= IR_FLOAT_LESS_EQUAL;
}

/* The integer comparison that holds exactly when this one does not. The table lists them in such pairs. */
static inline IrOperation ir_comparison_negated(IrOperation comparison)
{
    return (IrOperation)(IR_EQUAL + ((comparison - IR_EQUAL) ^ 1));
}

/* The comparison, of integers or floats, that gives the same answer with its operands exchanged. */
IrOperation ir_comparison_swapped(IrOperation comparison);
