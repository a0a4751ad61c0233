/* xml.h: the elements and attributes of an XML document, as a tree in an arena. Text between elements is dropped. */
#pragma once

#include "core/base/text.h"
#include "core/pascal/options.h"

typedef struct XmlElement XmlElement;
struct XmlElement {
    String name;
    StringList attributes; /* names and values in turn */
    VECTOR(XmlElement *) children;
    XmlElement *parent;
};

/* Returns the root element, or NULL with the reason in `problem`. */
const XmlElement *xml_parse(Arena *arena, Bytes document, String *problem);
/* Follows element names that slashes separate. A missing element is an empty one, so lookups can be chained. */
const XmlElement *xml_find(const XmlElement *element, const char *path);
/* Empty if the attribute is missing. */
String xml_attribute(const XmlElement *element, const char *name);
