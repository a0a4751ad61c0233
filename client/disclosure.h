/* disclosure.h: what a daemon may learn of this machine, whatever it asks.
 *
 * Files: those below the program's folder, the search paths, the enclosing git checkout and each --root, and those
 * directly in the starting folder; always by their real paths. Variables: those that a disclosed source names. */
#pragma once

#include "client/session.h"

typedef struct {
    Session *session;
    Arena *arena;
    StringList roots;
    String starting_folder;
    String top;      /* the git checkout, or else the program's folder */
    InputList files; /* the answers so far, to the first `question_count` questions */
    uint32_t question_count;
} Disclosure;

/* Each gives the session a new view. */
Disclosure disclosure_open(Session *session, Arena *arena);
void disclosure_look_afresh(Disclosure *disclosure);

/* Answers from the session's view. A file that may not be sent is refused; such a variable is left out.
 * Between calls the questions may only grow. */
InputList disclosure_answer(Disclosure *disclosure, Arena *arena, const InputList *questions);

/* The top of the git checkout that holds an absolute folder, or else the folder. */
String enclosing_checkout(Arena *arena, String folder);
