/* state.h: what the readers of Lazarus's files share. A function that returns false or NULL has set `options->error`.
 *
 *   project.c        reads the project, and each package that it requires
 *   locations.c      finds a package's file
 *   conditionals.c   runs the script with which either may change its options
 *   macros.c         expands `$(Name)`
 *   flags.c          turns their options into flags */
#pragma once

#include "client/lazarus/project.h"
#include "client/xml.h"

typedef struct {
    String name, value;
} Variable;

typedef struct Part Part;
typedef VECTOR(Part *) Parts;

/* The project, or a package. */
struct Part {
    String name; /* the project's is `#project` */
    String file;
    const XmlElement *top, *compiler;
    VECTOR(Variable) variables; /* the last one with a name counts */
    Parts required;
};

typedef struct {
    BuildOptions *options;
    Arena *arena;
    const LazarusRequest *request;
    String lazarus_folder; /* empty if there is none */
    String mode, main;
    Parts parts; /* the project first */
} Lazarus;

static inline String value_at(const XmlElement *element, const char *path)
{
    return xml_attribute(xml_find(element, path), "Value");
}

static inline bool value_is(const XmlElement *element, const char *path, const char *value)
{
    return string_equal_folded(value_at(element, path), string_from(value));
}

/* ---- project.c */

Part *find_part(const Lazarus *lazarus, String name);

/* ---- locations.c */

String locate_lazarus(Arena *arena, const char *given);
/* `requirement` is the item of `user` that names the package. */
bool locate_package(Lazarus *lazarus, const Part *user, const XmlElement *requirement, String *file);

/* ---- conditionals.c */

bool run_conditionals(Lazarus *lazarus, Part *part);

/* ---- macros.c */

/* The part's own variable, else the project's, else one that Lazarus supplies. Has no data if there is none. */
String find_variable(const Lazarus *lazarus, const Part *part, String name);
/* Only the part's own. Has no data if there is none. */
String own_variable(const Part *part, String name);
/* A path in the result is absolute, or relative to the part's folder. An unknown macro is empty, and clears
 * `is_known`. */
String expand_macros(const Lazarus *lazarus, const Part *part, String text, bool *is_known);

/* ---- flags.c */

/* For the project, then for each package. */
bool add_flags(Lazarus *lazarus);
/* Whether an item of the project's matrix of options is for this part in the chosen mode. */
bool matrix_item_applies(const Lazarus *lazarus, const XmlElement *item, const Part *part);
