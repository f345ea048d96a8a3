#include "model/codebook.h"

#include <string.h>

Codebook *codebook_new(void) {
    Codebook *codebook = g_atomic_rc_box_new(Codebook);
    *codebook = (Codebook){.code_names = names_new(),
                           .domain_names = names_new(),
                           .short_names = names_new(),
                           .codes = g_array_new(FALSE, FALSE, sizeof(Code)),
                           .domains = g_array_new(FALSE, FALSE, sizeof(Domain)),
                           .code_of_short = g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                           .pool = g_ptr_array_new_with_free_func(g_free)};
    return codebook;
}

Codebook *codebook_ref(Codebook *codebook) {
    return g_atomic_rc_box_acquire(codebook);
}

static void clear_codebook(void *data) {
    Codebook *codebook = data;
    names_unref(codebook->code_names);
    names_unref(codebook->domain_names);
    names_unref(codebook->short_names);
    g_array_unref(codebook->codes);
    g_array_unref(codebook->domains);
    g_array_unref(codebook->code_of_short);
    g_ptr_array_unref(codebook->pool);
}

void codebook_unref(Codebook *codebook) {
    if (codebook)
        g_atomic_rc_box_release_full(codebook, clear_codebook);
}

char *code_name_split(const char *name, char **domain) {
    const char *separator = strstr(name, "::");
    *domain = NULL;
    if (!separator)
        return g_strdup(name);
    g_autofree char *prefix = g_strndup(name, separator - name);
    g_autofree char *before = name_trim(prefix);
    g_autofree char *after = name_trim(separator + 2);
    if (!*before || !*after)
        return g_strdup(name);
    *domain = g_steal_pointer(&before);
    return g_steal_pointer(&after);
}

char *code_name_join(const char *domain, const char *short_name) {
    return domain ? g_strconcat(domain, "::", short_name, NULL) : g_strdup(short_name);
}

static void define(Codebook *codebook, const char **slot, const char *definition) {
    if (!*slot && definition && *definition)
        *slot = pool_keep(codebook->pool, g_strdup(definition));
}

uint32_t codebook_add_domain(Codebook *codebook, const char *name, const char *definition, bool exclusive) {
    uint32_t id = names_add(codebook->domain_names, name);
    if (id == codebook->domains->len)
        g_array_append_vals(codebook->domains, &(Domain){.exclusive = true}, 1);
    Domain *domain = &g_array_index(codebook->domains, Domain, id);
    domain->exclusive = domain->exclusive && exclusive;
    define(codebook, &domain->definition, definition);
    return id;
}

static const char *index_short_name(Codebook *codebook, const char *short_name, uint32_t code) {
    uint32_t id = names_add(codebook->short_names, short_name);
    if (id == codebook->code_of_short->len)
        g_array_append_val(codebook->code_of_short, code);
    else
        g_array_index(codebook->code_of_short, uint32_t, id) = NO_ID;
    return names_at(codebook->short_names, id);
}

uint32_t codebook_add_code(Codebook *codebook, uint32_t domain, const char *short_name,
                           const char *definition) {
    g_autofree char *name =
        code_name_join(domain == NO_ID ? NULL : names_at(codebook->domain_names, domain), short_name);
    uint32_t id = names_add(codebook->code_names, name);
    if (id == codebook->codes->len) {
        Code code = {.short_name = index_short_name(codebook, short_name, id), .domain = domain};
        g_array_append_val(codebook->codes, code);
    }
    define(codebook, &g_array_index(codebook->codes, Code, id).definition, definition);
    return id;
}

uint32_t codebook_find_short(const Codebook *codebook, const char *name) {
    uint32_t id = names_match(codebook->short_names, name);
    return id == NO_ID ? NO_ID : g_array_index(codebook->code_of_short, uint32_t, id);
}

uint32_t codebook_find(const Codebook *codebook, const char *name) {
    uint32_t id = names_find(codebook->code_names, name);
    if (id == NO_ID)
        id = codebook_find_short(codebook, name);
    if (id != NO_ID)
        return id;
    g_autofree char *domain = NULL;
    g_autofree char *short_name = code_name_split(name, &domain);
    g_autofree char *full_name = code_name_join(domain, short_name);
    return names_match(codebook->code_names, full_name);
}

const char *codebook_suggest(const Codebook *codebook, const char *typed) {
    g_autofree char *domain = NULL;
    g_autofree char *short_name = code_name_split(typed, &domain);
    const char *likely = names_suggest(codebook->short_names, short_name);
    uint32_t code = likely ? codebook_find_short(codebook, likely) : NO_ID;
    if (!domain)
        return likely;
    return code == NO_ID ? names_suggest(codebook->code_names, typed) : names_at(codebook->code_names, code);
}

char *codebook_namesakes(const Codebook *codebook, const char *name) {
    uint32_t shared = names_match(codebook->short_names, name);
    if (shared == NO_ID || g_array_index(codebook->code_of_short, uint32_t, shared) != NO_ID)
        return NULL;
    GString *phrase = g_string_new(NULL);
    for (uint32_t id = 0; id < codebook->codes->len; id++)
        if (g_array_index(codebook->codes, Code, id).short_name == names_at(codebook->short_names, shared))
            g_string_append_printf(phrase, "%s\"%s\"", phrase->len ? " or " : "",
                                   names_at(codebook->code_names, id));
    return g_string_free(phrase, FALSE);
}

/* Chains the codes of each domain in order. The chain after the last domain's has the codes in none. */
static void chain_by_domain(const Codebook *codebook, uint32_t *first, uint32_t *next) {
    for (uint32_t domain = 0; domain <= codebook->domains->len; domain++)
        first[domain] = NO_ID;
    for (uint32_t id = codebook->codes->len; id-- > 0;) {
        uint32_t domain = MIN(g_array_index(codebook->codes, Code, id).domain, codebook->domains->len);
        next[id] = first[domain];
        first[domain] = id;
    }
}

static uint32_t copy_domain(Codebook *copy, const Codebook *codebook, uint32_t id) {
    if (id == codebook->domains->len)
        return NO_ID;
    const Domain *domain = &g_array_index(codebook->domains, Domain, id);
    return codebook_add_domain(copy, names_at(codebook->domain_names, id), domain->definition,
                               domain->exclusive);
}

static void list_members(Codebook *codebook) {
    uint32_t *ids = pool_keep(codebook->pool, g_new(uint32_t, codebook->codes->len));
    for (uint32_t id = 0; id < codebook->codes->len; id++) {
        uint32_t domain = g_array_index(codebook->codes, Code, id).domain;
        if (domain == NO_ID)
            break;
        IdList *members = &g_array_index(codebook->domains, Domain, domain).codes;
        ids[id] = id;
        if (members->count++ == 0)
            members->ids = &ids[id];
    }
}

Codebook *codebook_ordered(const Codebook *codebook, uint32_t *map, bool keep_empty) {
    g_autofree uint32_t *first = g_new(uint32_t, codebook->domains->len + 1);
    g_autofree uint32_t *next = g_new(uint32_t, codebook->codes->len);
    chain_by_domain(codebook, first, next);
    Codebook *copy = codebook_new();
    for (uint32_t domain = 0; domain <= codebook->domains->len; domain++) {
        if (first[domain] == NO_ID && keep_empty)
            copy_domain(copy, codebook, domain);
        for (uint32_t id = first[domain]; id != NO_ID; id = next[id]) {
            const Code *code = &g_array_index(codebook->codes, Code, id);
            if (map[id] != NO_ID)
                map[id] = codebook_add_code(copy, copy_domain(copy, codebook, domain), code->short_name,
                                            code->definition);
        }
    }
    list_members(copy);
    return copy;
}

void codebook_install(Codebook *codebook, Project *project) {
    if (project->codebook != codebook)
        codebook_unref(project->codebook);
    project->codebook = codebook;
    project->code_names = codebook->code_names;
    project->domain_names = codebook->domain_names;
    project->codes = (Code *)codebook->codes->data;
    project->domains = (Domain *)codebook->domains->data;
}
