/* view.h: all that a build can learn about the world, as questions and answers.
 *
 * pxx answers from the file system, and pxxd from a request. The questions that a build asked, with their answers,
 * found or not, identify its result. */
#pragma once

#include "core/base/digest.h"
#include "core/base/vector.h"

typedef enum {
    INPUT_FILE,     /* `name` is a source's name in any letter case; `value` is its real spelling */
    INPUT_VARIABLE, /* of the environment */
    INPUT_PACKAGE,  /* `name` is a unit in lower case; `value` is the name of its source among FPC's packages */
    /* The build answers these itself, from its request. */
    INPUT_CLOCK,  /* `name` is a format for strftime */
    INPUT_SYMBOL, /* a conditional symbol of the command line */
    INPUT_KIND_COUNT
} InputKind;

typedef enum {
    ANSWER_MISSING,
    ANSWER_FOUND,
    ANSWER_REFUSED, /* the file is there but unusable; `value` says why */
    ANSWER_UNKNOWN, /* the view has yet to find out, so the build ends as incomplete */
    ANSWER_COUNT
} Answer;

typedef struct {
    InputKind kind;
    String name;
    Answer answer;
    String value;
    Digest digest; /* of a file that was found */
} Input;

typedef VECTOR(Input) InputList;

/* Threads: several call both functions at once. */
typedef struct SourceView {
    /* Fills in the answer to `kind` and `name`, the same each time. Its strings live as long as the view. */
    void (*answer)(struct SourceView *view, Input *input);
    /* Copies a file that was found into `arena`, terminated. False if those contents are no longer to be had. */
    bool (*read)(struct SourceView *view, const Input *file, Arena *arena, Bytes *contents);
} SourceView;

/* Identifies the question, as a key for a Table. */
uint64_t input_key(InputKind kind, String name);
bool input_same_answer(const Input *a, const Input *b);
/* Copies the strings too. */
Input input_copy(Arena *arena, const Input *input);
