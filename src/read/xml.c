#include "read/xml.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/work.h"

#include <expat.h>
#include <string.h>

enum { FIRST_CHUNK = 1 << 16, LARGEST_CHUNK = 1 << 28 };

struct Xml {
    XML_Parser parser;
    const XmlHandlers *handlers;
    void *data;
    const char **attributes;
    int depth, kept_depth, skipped_depth; /* the last two are 0 outside such an element */
    GString *text;
    bool stopped;
    const char *refusal;
};

static const char *local_name(const char *name) {
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

const char *xml_attribute(const Xml *xml, const char *name) {
    for (const char **pair = xml->attributes; *pair; pair += 2) {
        if (strcmp(local_name(pair[0]), name) == 0 && !g_str_has_prefix(pair[0], "xmlns:"))
            return pair[1];
    }
    return NULL;
}

void xml_keep_text(Xml *xml) {
    xml->kept_depth = xml->depth;
    g_string_truncate(xml->text, 0);
}

void xml_skip(Xml *xml) {
    xml->skipped_depth = xml->depth;
}

void xml_stop(Xml *xml) {
    xml->stopped = true;
    XML_StopParser(xml->parser, XML_FALSE);
}

uint32_t xml_line(const Xml *xml) {
    return XML_GetCurrentLineNumber(xml->parser);
}

static void refuse(Xml *xml, const char *reason) {
    xml->refusal = reason;
    xml_stop(xml);
}

static void on_start(void *data, const char *name, const char **attributes) {
    Xml *xml = data;
    if (++xml->depth > LIMIT_NESTING)
        refuse(xml, "it is nested deeper than the limit of " G_STRINGIFY(LIMIT_NESTING) " levels");
    xml->attributes = attributes;
    if (!xml->skipped_depth && !xml->stopped)
        xml->handlers->start(xml, local_name(name), xml->data);
}

static void on_end(void *data, const char *name) {
    Xml *xml = data;
    bool kept = xml->depth == xml->kept_depth;
    if (kept)
        xml->kept_depth = 0;
    if (!xml->skipped_depth && !xml->stopped && xml->handlers->end)
        xml->handlers->end(xml, local_name(name), kept ? xml->text : NULL, xml->data);
    if (xml->depth-- == xml->skipped_depth)
        xml->skipped_depth = 0;
}

static void on_text(void *data, const char *text, int size) {
    Xml *xml = data;
    if (xml->kept_depth)
        g_string_append_len(xml->text, text, size);
}

/* No format that we read has a document type, and without one no entity can expand or name a file. */
static void on_doctype(void *data, G_GNUC_UNUSED const char *name, G_GNUC_UNUSED const char *system_id,
                       G_GNUC_UNUSED const char *public_id, G_GNUC_UNUSED int has_subset) {
    refuse(data, "it has a DOCTYPE, whose entities are never expanded");
}

static void report(const Xml *xml, const XmlSource *source, Problems *problems) {
    const char *reason = xml->refusal ? xml->refusal : XML_ErrorString(XML_GetErrorCode(xml->parser));
    problems_error(problems, (Place){source->path, xml_line(xml), 0},
                   "cannot read the XML of %s: %s; export it again from the program that made it",
                   source->member ? source->member : "this file", reason);
}

static bool feed(Xml *xml, const XmlSource *source, Problems *problems) {
    int chunk = FIRST_CHUNK;
    int64_t fed = 0;
    while (!work_is_stopped()) {
        char *buffer = XML_GetBuffer(xml->parser, chunk);
        int64_t size = buffer ? source->read(source->stream, buffer, chunk) : 0;
        if (size < 0)
            return false;
        if (!buffer || XML_ParseBuffer(xml->parser, (int)size, size == 0) != XML_STATUS_OK) {
            if (xml->stopped && !xml->refusal)
                return true;
            report(xml, source, problems);
            return false;
        }
        if (size == 0)
            return true;
        /* Expat scans an unfinished tag again with each chunk: growing chunks keep a vast one linear. */
        if (XML_GetCurrentByteIndex(xml->parser) <= fed && chunk < LARGEST_CHUNK)
            chunk *= 2;
        fed += size;
    }
    return false;
}

bool xml_parse(const XmlSource *source, const XmlHandlers *handlers, void *data, Problems *problems) {
    g_autoptr(GString) text = g_string_new("");
    Xml xml = {.parser = XML_ParserCreate(NULL), .handlers = handlers, .data = data, .text = text};
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml.parser, on_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, on_doctype);
    bool parsed = feed(&xml, source, problems);
    XML_ParserFree(xml.parser);
    return parsed;
}

/* A failed read ends the XML early, which the parser reports. */
static int64_t read_file(void *file, char *buffer, size_t room) {
    return (int64_t)fread(buffer, 1, room, file);
}

bool xml_parse_file(const char *path, const XmlHandlers *handlers, void *data, Problems *problems,
                    Place asked_at) {
    FILE *file = file_open(path, problems, asked_at);
    if (!file)
        return false;
    bool parsed = xml_parse(&(XmlSource){read_file, file, path, NULL}, handlers, data, problems);
    fclose(file);
    return parsed;
}
