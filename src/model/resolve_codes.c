/* Builds the codebook: what project files declare comes first, and exports' code trees fill in the rest. */
#include "model/codebook.h"
#include "model/draft.h"

#include <string.h>

typedef struct {
    Builder *builder;
    Codebook *codebook;
    Codebook *declared; /* as it stood before any export added to it, with the same ids */
    const Source *source;
    uint32_t loose_codes; /* how many codes a name may match loosely: a tool's own may differ just in case */
    GHashTable *leaves;   /* a folded last step of a path -> how many of the source's codes end in it */
} Resolver;

/* A mentioned code's name, taken apart. */
typedef struct {
    char *domain, *short_name;
    const char *leaf;
} Parts;

static void parts_clear(Parts *parts) {
    g_free(parts->domain);
    g_free(parts->short_name);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parts, parts_clear)

static Parts parts_of(const Mention *mention) {
    Parts parts;
    g_autofree char *name = name_trim(mention->parent ? mention->below : mention->name);
    parts.short_name = code_name_split(name, &parts.domain);
    /* ATLAS.ti users repeat the parent in the child's name: "mood::calm" under "mood". */
    if (mention->parent && g_strcmp0(parts.domain, mention->parent) != 0) {
        parts_clear(&parts);
        parts = (Parts){name_trim(mention->parent), g_steal_pointer(&name), NULL};
    }
    parts.leaf = mention->leaf ? mention->leaf : parts.short_name;
    return parts;
}

static uint32_t add_domain(Codebook *codebook, const char *name, uint32_t loose, const char *definition,
                           bool exclusive) {
    uint32_t id = names_match_among(codebook->domain_names, name, loose);
    return codebook_add_domain(codebook, id == NO_ID ? name : names_at(codebook->domain_names, id),
                               definition, exclusive);
}

static uint32_t declare_code(Codebook *codebook, const Declaration *declared, uint32_t earlier) {
    g_autofree char *domain = g_strdup(declared->domain);
    g_autofree char *short_name =
        domain ? g_strdup(declared->name) : code_name_split(declared->name, &domain);
    g_autofree char *name = code_name_join(domain, short_name);
    uint32_t id = names_match_among(codebook->code_names, name, earlier);
    if (id == NO_ID)
        return codebook_add_code(codebook, domain ? add_domain(codebook, domain, NO_ID, NULL, true) : NO_ID,
                                 short_name, declared->definition);
    const Code *code = &g_array_index(codebook->codes, Code, id);
    return codebook_add_code(codebook, code->domain, code->short_name, declared->definition);
}

static void declare_codebook(Builder *builder, const Source *source) {
    Codebook *codebook = builder->project->codebook;
    uint32_t earlier_domains = codebook->domains->len, earlier_codes = codebook->codes->len;
    for (guint i = 0; i < source->declarations->len; i++) {
        const Declaration *declared = &g_array_index(source->declarations, Declaration, i);
        if (declared->kind == KIND_DOMAIN)
            add_domain(codebook, declared->name, earlier_domains, declared->definition,
                       !declared->overlapping);
    }
    for (guint i = 0; i < source->declarations->len; i++) {
        const Declaration *declared = &g_array_index(source->declarations, Declaration, i);
        if (declared->kind == KIND_CODE)
            declare_code(codebook, declared, earlier_codes);
    }
    for (guint i = 0; i < source->declarations->len; i++) {
        const Declaration *declared = &g_array_index(source->declarations, Declaration, i);
        if (declared->kind == KIND_CODE && declared->aliases)
            builder_add_aliases(builder, declared, declare_code(codebook, declared, earlier_codes));
    }
}

static GHashTable *count_leaves(const Source *source) {
    GHashTable *leaves = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (uint32_t handle = 0; handle < source_mention_count(source, KIND_CODE); handle++) {
        const Mention *mention = source_mention(source, KIND_CODE, handle);
        g_auto(Parts) parts = parts_of(mention);
        if (mention->has_children && !mention->used)
            continue;
        char *key = name_fold(parts.leaf);
        guint count = GPOINTER_TO_UINT(g_hash_table_lookup(leaves, key));
        g_hash_table_insert(leaves, key, GUINT_TO_POINTER(count + 1));
    }
    return leaves;
}

/* The declared code that has this as its short name or as an alias. */
static uint32_t find_declared(const Resolver *resolver, const char *name) {
    uint32_t id = codebook_find_short(resolver->declared, name);
    return id != NO_ID ? id : aliases_find(&resolver->builder->aliases[KIND_CODE], name);
}

/* A project file may move an export's code to another domain. It names the code by its path, or by the last
 * step alone where that cannot confuse two of the export's codes. */
static uint32_t find_moved(const Resolver *resolver, const Parts *parts) {
    g_autofree char *path = g_strjoin("/", parts->domain, parts->short_name, NULL);
    uint32_t id = parts->domain ? find_declared(resolver, path) : NO_ID;
    if (id == NO_ID && strchr(parts->short_name, '/'))
        id = find_declared(resolver, parts->short_name);
    g_autofree char *leaf = name_fold(parts->leaf);
    if (id == NO_ID && GPOINTER_TO_UINT(g_hash_table_lookup(resolver->leaves, leaf)) == 1)
        id = find_declared(resolver, parts->leaf);
    return id;
}

static uint32_t find_code(const Resolver *resolver, const Parts *parts) {
    g_autofree char *name = code_name_join(parts->domain, parts->short_name);
    uint32_t id = names_match_among(resolver->codebook->code_names, name, resolver->loose_codes);
    if (id == NO_ID)
        id = aliases_find(&resolver->builder->aliases[KIND_CODE], name);
    return id == NO_ID && resolver->source->is_export ? find_moved(resolver, parts) : id;
}

static bool is_ignored(const Builder *builder, const char *domain, const char *short_name) {
    g_autofree char *name = code_name_join(domain, short_name);
    return builder_ignores(builder, KIND_CODE, name) || builder_ignores(builder, KIND_CODE, domain) ||
           builder_ignores(builder, KIND_CODE, short_name);
}

bool builder_ignores_code(const Builder *builder, uint32_t id) {
    const Codebook *codebook = builder->project->codebook;
    const Code *code = &g_array_index(codebook->codes, Code, id);
    return names_count(builder->ignored[KIND_CODE]) &&
           is_ignored(builder, code->domain == NO_ID ? NULL : names_at(codebook->domain_names, code->domain),
                      code->short_name);
}

static const char *domain_definition(const Source *source, const char *parent) {
    return parent ? source_mention(source, KIND_CODE, source_handle(source, KIND_CODE, parent))->definition
                  : NULL;
}

static uint32_t add_code(Resolver *resolver, const Mention *mention, const Parts *parts) {
    uint32_t domain = parts->domain ? add_domain(resolver->codebook, parts->domain, NO_ID,
                                                 domain_definition(resolver->source, mention->parent), true)
                                    : NO_ID;
    return codebook_add_code(resolver->codebook, domain, parts->short_name, mention->definition);
}

static bool has_declared_codes(const Resolver *resolver, const char *domain) {
    uint32_t id = domain ? names_match(resolver->declared->domain_names, domain) : NO_ID;
    return id != NO_ID && g_array_index(resolver->declared->domains, Domain, id).codes.count > 0;
}

/* A code that a tool's codebook has and the project file over it lacks. */
static uint32_t add_undeclared(Resolver *resolver, const Mention *mention, const Parts *parts) {
    Problems *problems = resolver->builder->problems;
    if (!has_declared_codes(resolver, parts->domain)) {
        const char *likely = mention->used ? codebook_suggest(resolver->declared, parts->leaf) : NULL;
        if (likely)
            problems_warn(
                problems, mention->place,
                "the code \"%s\" is kept apart from the project's \"%s\"; if they are one code, list "
                "it among that code's aliases",
                mention->name, likely);
        return add_code(resolver, mention, parts);
    }
    if (!mention->used)
        return NO_ID;
    g_autofree char *path = g_strjoin("/", parts->domain, parts->short_name, NULL);
    problems_warn(
        problems, mention->place,
        "the project's domain \"%s\" does not list the code \"%s\", so it is in no domain; add it to "
        "the domain, or to ignore",
        parts->domain, parts->short_name);
    return codebook_add_code(resolver->codebook, NO_ID, path, mention->definition);
}

static void put_in_group(const Builder *builder, const Mention *mention, Parts *parts) {
    uint32_t group = aliases_find(&builder->groups, mention->name);
    if (group != NO_ID && !parts->domain && !mention->has_children)
        parts->domain = g_strdup(names_at(builder->group_names, group));
}

static uint32_t resolve_mention(Resolver *resolver, const Mention *mention, Parts *parts) {
    const Source *source = resolver->source;
    bool listed = source_has_codebook(source), held = source_is_held_to_list(source, KIND_CODE);
    if (listed)
        put_in_group(resolver->builder, mention, parts);
    if (is_ignored(resolver->builder, parts->domain, parts->short_name) ||
        builder_ignores(resolver->builder, KIND_CODE, parts->leaf))
        return IGNORED;
    uint32_t id = listed ? NO_ID : codebook_find(resolver->codebook, mention->name);
    id = id == NO_ID ? find_code(resolver, parts) : id;
    if (id != NO_ID) {
        const Code *code = &g_array_index(resolver->codebook->codes, Code, id);
        codebook_add_code(resolver->codebook, code->domain, code->short_name, mention->definition);
        return builder_ignores_code(resolver->builder, id) ? IGNORED : id;
    }
    g_autofree char *namesakes = listed ? NULL : codebook_namesakes(resolver->codebook, mention->name);
    if (!*parts->short_name || namesakes || (held && !listed))
        return NO_ID;
    return held ? add_undeclared(resolver, mention, parts) : add_code(resolver, mention, parts);
}

/* A short name can only be resolved once every full name is known. */
static void resolve_source(Resolver *resolver, const Source *source, bool short_names) {
    bool listed = source_has_codebook(source);
    g_autoptr(GHashTable) leaves = count_leaves(source);
    resolver->source = source;
    resolver->leaves = leaves;
    resolver->loose_codes = resolver->codebook->codes->len;
    for (uint32_t handle = 0; handle < source_mention_count(source, KIND_CODE); handle++) {
        Mention *mention = source_mention(source, KIND_CODE, handle);
        g_auto(Parts) parts = parts_of(mention);
        bool waits = !listed && (!parts.domain || source_is_held_to_list(source, KIND_CODE));
        if (waits == short_names && (mention->used || (listed && !mention->has_children)))
            mention->id = resolve_mention(resolver, mention, &parts);
    }
    resolver->leaves = NULL;
}

/* codebook_ordered would renumber the codes, so the members are counted here and not listed. */
static Codebook *snapshot(const Codebook *codebook) {
    Codebook *copy = codebook_new();
    for (uint32_t id = 0; id < codebook->domains->len; id++)
        codebook_add_domain(copy, names_at(codebook->domain_names, id), NULL, true);
    for (uint32_t id = 0; id < codebook->codes->len; id++) {
        const Code *code = &g_array_index(codebook->codes, Code, id);
        codebook_add_code(copy, code->domain, code->short_name, NULL);
        if (code->domain != NO_ID)
            g_array_index(copy->domains, Domain, code->domain).codes.count++;
    }
    return copy;
}

void resolve_codes(Builder *builder) {
    Codebook *codebook = builder->project->codebook;
    for (guint i = 0; i < builder->sources->len; i++)
        declare_codebook(builder, g_ptr_array_index(builder->sources, i));
    g_autoptr(Codebook) declared = snapshot(codebook);
    builder->declared_domains = names_ref(declared->domain_names);
    Resolver resolver = {.builder = builder, .codebook = codebook, .declared = declared};
    for (int short_names = 0; short_names <= 1; short_names++)
        for (guint i = 0; i < builder->sources->len; i++)
            resolve_source(&resolver, g_ptr_array_index(builder->sources, i), short_names);
    codebook_install(codebook, builder->project);
}
