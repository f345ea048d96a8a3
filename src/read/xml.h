/* Streamed XML by local names, within the limit on nesting and with no entities of its own. */
#ifndef COINCIDE_READ_XML_H
#define COINCIDE_READ_XML_H

#include "base/problems.h"

typedef struct Xml Xml;

/* `end` may be NULL. Its `text` is what the element held if `start` called xml_keep_text, else NULL. */
typedef struct {
    void (*start)(Xml *xml, const char *name, void *data);
    void (*end)(Xml *xml, const char *name, const GString *text, void *data);
} XmlHandlers;

typedef struct {
    int64_t (*read)(void *stream, char *buffer, size_t room); /* 0 at the end; -1 after recording an error */
    void *stream;
    const char *path, *member; /* the member is NULL outside an archive */
} XmlSource;

/* Returns false if the XML could not be read, which is recorded; stopping early is no failure. */
bool xml_parse(const XmlSource *source, const XmlHandlers *handlers, void *data, Problems *problems);

/* The same for a file, which is opened as by file_open. */
bool xml_parse_file(const char *path, const XmlHandlers *handlers, void *data, Problems *problems,
                    Place asked_at);

/* In `start`: an attribute by its local name, or NULL. */
const char *xml_attribute(const Xml *xml, const char *name);

/* In `start`: asks for the element's text. */
void xml_keep_text(Xml *xml);

/* In `start`: passes over everything inside the element, and its end. */
void xml_skip(Xml *xml);

void xml_stop(Xml *xml);
uint32_t xml_line(const Xml *xml);

#endif
