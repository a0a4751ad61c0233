/* inquiry.h: asking the view questions and keeping the list, which then identifies what was made from the answers.
 *
 * Threads: one at a time for each inquiry. */
#pragma once

#include "core/base/table.h"
#include "core/build/build.h"

/* Start one as `(Inquiry){ .arena = arena }`. It copies what it keeps. */
typedef struct {
    Arena *arena;
    InputList inputs; /* in the order of asking, each question once */
    Table seen;
    bool is_incomplete; /* an answer was unknown, or a file was lost */
} Inquiry;

/* Answers without keeping anything. The value lives as long as the view, or is in `arena`. */
Input request_answer(const BuildRequest *request, Arena *arena, InputKind kind, String name);

Input inquiry_ask(Inquiry *inquiry, const BuildRequest *request, InputKind kind, String name);
void inquiry_add(Inquiry *inquiry, const Input *input);
void inquiry_add_all(Inquiry *inquiry, const InputList *inputs);
/* For questions whose order depended on timing. */
void inquiry_sort(Inquiry *inquiry);

/* Whether the request gives every one of these answers. */
bool inputs_still_hold(const BuildRequest *request, Arena *scratch, const InputList *inputs);
/* The key of what `subject` becomes under these answers. */
Digest inputs_key(Digest subject, const InputList *inputs);
