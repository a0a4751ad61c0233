#include "client/xml.h"

#include <expat.h>
#include <limits.h>

typedef struct {
    Arena *arena;
    XmlElement *open;
} TreeBuilder;

static void open_element(void *context, const char *name, const char **attributes)
{
    TreeBuilder *builder = context;
    XmlElement *element = ARENA_NEW(builder->arena, XmlElement);
    element->name = string_format(builder->arena, "%s", name);
    element->parent = builder->open;
    for (; *attributes; attributes++)
        VECTOR_PUSH(builder->arena, &element->attributes, string_format(builder->arena, "%s", *attributes));
    VECTOR_PUSH(builder->arena, &builder->open->children, element);
    builder->open = element;
}

static void close_element(void *context, const char *name)
{
    (void)name;
    TreeBuilder *builder = context;
    builder->open = builder->open->parent;
}

const XmlElement *xml_parse(Arena *arena, Bytes document, String *problem)
{
    XmlElement *top = ARENA_NEW(arena, XmlElement);
    TreeBuilder builder = { arena, top };
    XML_Parser parser = XML_ParserCreate(NULL);
    ASSERT(parser);
    XML_SetUserData(parser, &builder);
    XML_SetElementHandler(parser, open_element, close_element);
    bool is_sound = XML_Parse(parser, document.data, (int)MINIMUM(document.length, INT_MAX), true) == XML_STATUS_OK;
    if (!is_sound)
        *problem = string_format(arena, "%s in line %lu", XML_ErrorString(XML_GetErrorCode(parser)),
                                 XML_GetCurrentLineNumber(parser));
    XML_ParserFree(parser);
    return is_sound ? top->children.items[0] : NULL;
}

const XmlElement *xml_find(const XmlElement *element, const char *path)
{
    static const XmlElement missing;
    size_t length = strcspn(path, "/");
    VECTOR_EACH (child, &element->children)
        if (string_equal_folded((*child)->name, (String){ .data = path, .length = length }))
            return path[length] ? xml_find(*child, path + length + 1) : *child;
    return &missing;
}

String xml_attribute(const XmlElement *element, const char *name)
{
    for (uint32_t i = 0; i < element->attributes.count; i += 2)
        if (strcmp(element->attributes.items[i].data, name) == 0)
            return element->attributes.items[i + 1];
    return STRING("");
}
