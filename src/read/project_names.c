/* The sections of a project file that declare names: coders, domains, codes, rounds and ignore. */
#include "read/schema.h"

typedef struct {
    Declaration model; /* the kind, and the domain of codes */
    Names *seen;
} Section;

static void declare_listed(Reader *reader, const char *name, void *data) {
    const Section *section = data;
    Declaration declaration = section->model;
    declaration.place = reader->now->place;
    declaration.name = schema_once(reader, section->seen, name, declaration.place);
    if (declaration.name)
        builder_declare(reader->builder, &declaration);
}

static void take_alias(G_GNUC_UNUSED Reader *reader, const char *name, void *aliases) {
    g_ptr_array_add(aliases, g_strdup(name));
}

static void read_details(Reader *reader, Declaration declaration) {
    enum { ALIASES, DEFINITION };
    static const char *const CODE_KEYS[] = {"aliases", "definition", NULL}, *const CODER_KEYS[] = {"aliases",
                                                                                                   NULL};
    bool is_code = declaration.kind == KIND_CODE;
    Keys keys = {.owner = is_code ? "a code" : "a coder", .names = is_code ? CODE_KEYS : CODER_KEYS};
    g_autofree char *definition = NULL;
    g_autoptr(GPtrArray) aliases = g_ptr_array_new_with_free_func(g_free);
    if (is_code && reader->now->type == EVENT_TEXT) {
        definition = schema_optional_text(reader, "a definition");
    } else if (schema_enter(reader, EVENT_MAP, keys.owner)) {
        for (int key; (key = schema_key(reader, &keys)) >= 0;) {
            if (key == DEFINITION)
                definition = schema_optional_text(reader, "definition");
            else
                schema_names(reader, "aliases", take_alias, aliases);
        }
    }
    declaration.definition = definition;
    declaration.aliases = aliases->len ? aliases : NULL;
    builder_declare(reader->builder, &declaration);
}

static void read_detailed(Reader *reader, Section *section, const char *what) {
    Declaration declaration = section->model;
    if (schema_enter(reader, EVENT_MAP, what))
        while ((declaration.name = schema_entry(reader, section->seen, &declaration.place)))
            read_details(reader, declaration);
}

/* A list of names, a mapping from names to their details, or a list with some of each. */
static void read_declarations(Reader *reader, Declaration model, const char *what) {
    g_autoptr(Names) seen = names_new();
    Section section = {model, seen};
    if (reader->now->type == EVENT_MAP) {
        read_detailed(reader, &section, what);
    } else if (schema_enter(reader, EVENT_LIST, what)) {
        while (schema_more(reader)) {
            if (reader->now->type == EVENT_MAP) {
                read_detailed(reader, &section, what);
                continue;
            }
            if (schema_peek(reader, "a name in this list"))
                declare_listed(reader, reader->now->text, &section);
            schema_skip(reader);
        }
    }
}

void schema_read_coders(Reader *reader) {
    read_declarations(reader, (Declaration){.kind = KIND_CODER}, "coders");
}

void schema_read_codes(Reader *reader) {
    read_declarations(reader, (Declaration){.kind = KIND_CODE}, "codes");
}

void schema_read_rounds(Reader *reader) {
    g_autoptr(Names) seen = names_new();
    schema_names(reader, "rounds", declare_listed, &(Section){{.kind = KIND_ROUND}, seen});
}

static bool read_false(Reader *reader, const char *what) {
    static const char *const TRUTHS[] = {"true", "false", "yes", "no", NULL};
    return schema_choice(reader, what, TRUTHS) % 2 == 1;
}

static void read_domain(Reader *reader, Declaration domain) {
    enum { CODES, DEFINITION, EXCLUSIVE };
    static const char *const KEYS[] = {"codes", "definition", "exclusive", NULL};
    Keys keys = {.owner = "a domain given as a mapping (whose codes go under codes:)", .names = KEYS};
    Declaration code = {.kind = KIND_CODE, .domain = domain.name};
    g_autofree char *definition = NULL;
    if (reader->now->type != EVENT_MAP) {
        read_declarations(reader, code, "a domain");
    } else if (schema_enter(reader, EVENT_MAP, "a domain")) {
        for (int key; (key = schema_key(reader, &keys)) >= 0;) {
            if (key == CODES)
                read_declarations(reader, code, "codes");
            else if (key == DEFINITION)
                definition = schema_optional_text(reader, "definition");
            else
                domain.overlapping = read_false(reader, "exclusive");
        }
    }
    domain.definition = definition;
    builder_declare(reader->builder, &domain);
}

void schema_read_domains(Reader *reader) {
    g_autoptr(Names) seen = names_new();
    Declaration domain = {.kind = KIND_DOMAIN};
    if (schema_enter(reader, EVENT_MAP, "domains"))
        while ((domain.name = schema_entry(reader, seen, &domain.place)))
            read_domain(reader, domain);
}

static void take_ignored(Reader *reader, const char *name, void *kind) {
    builder_ignore(reader->builder, *(const Kind *)kind, name);
}

void schema_read_ignore(Reader *reader) {
    static const char *const KEYS[] = {"coders", "codes", "documents", NULL};
    Kind kinds[] = {KIND_CODER, KIND_CODE, KIND_DOCUMENT};
    Keys keys = {.owner = "ignore", .names = KEYS};
    if (schema_enter(reader, EVENT_MAP, "ignore"))
        for (int key; (key = schema_key(reader, &keys)) >= 0;)
            schema_names(reader, KEYS[key], take_ignored, &kinds[key]);
}
