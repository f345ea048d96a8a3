#include "model/derive.h"

#include "model/arrange.h"
#include "model/codebook.h"

typedef struct {
    const Project *parent;
    const Filter *filter;
    const bool *removed; /* by the parent's segment; may be NULL, as may the maps */
    uint32_t *coder_map, *code_map;
    Project *child;
    GArray *segments, *documents;
} Derivation;

static uint32_t mapped(const uint32_t *map, uint32_t id) {
    return map ? map[id] : id;
}

/* Takes each id in the list to its place there, and every other to NO_ID. NULL if the list stands for all. */
static uint32_t *map_of(IdList list, uint32_t count) {
    if (!list.ids)
        return NULL;
    uint32_t *map = g_new(uint32_t, count + 1);
    for (uint32_t id = 0; id < count; id++)
        map[id] = NO_ID;
    for (uint32_t i = 0; i < list.count; i++)
        map[list.ids[i]] = i;
    return map;
}

static Names *names_among(Names *names, IdList list) {
    if (!list.ids)
        return names_ref(names);
    Names *some = names_new();
    for (uint32_t i = 0; i < list.count; i++)
        names_add(some, names_at(names, list.ids[i]));
    return some;
}

static IdList map_coders(const Derivation *derivation, IdList coders) {
    IdList kept = {pool_keep(derivation->child->pool, g_new(uint32_t, coders.count)), 0};
    for (uint32_t i = 0; i < coders.count; i++)
        if (mapped(derivation->coder_map, coders.ids[i]) != NO_ID)
            kept.ids[kept.count++] = mapped(derivation->coder_map, coders.ids[i]);
    return kept;
}

/* False if the selection leaves the segment out. */
static bool copy_segment(Derivation *derivation, const Segment *original, uint16_t round) {
    Segment segment = *original;
    segment.document = derivation->documents->len;
    segment.coder = mapped(derivation->coder_map, segment.coder);
    segment.code = mapped(derivation->code_map, segment.code);
    segment.round = round;
    if (segment.coder == NO_ID || segment.code == NO_ID)
        return false;
    if (!derivation->removed || !derivation->removed[original - derivation->parent->segments])
        g_array_append_val(derivation->segments, segment);
    return true;
}

/* Copies the pass's segments, and gives the pass as arrange_passes needs it. */
static Pass copy_pass(Derivation *derivation, const Pass *pass) {
    Pass copy = {.round = derivation->filter->round == NO_ID ? pass->round : 0,
                 .coders = map_coders(derivation, pass->coders)};
    g_autoptr(GArray) unselected = g_array_new(FALSE, FALSE, sizeof(Range));
    for (size_t i = 0; i < pass->segment_count;) {
        Range range = {pass->segments[i].start, pass->segments[i].end};
        bool selected = false;
        for (; i < pass->segment_count && range_compare(&range, &pass->segments[i]) == 0; i++)
            selected = copy_segment(derivation, &pass->segments[i], copy.round) || selected;
        if (!selected)
            g_array_append_val(unselected, range);
    }
    if (pass->unselected_count)
        g_array_sort(g_array_append_vals(unselected, pass->unselected, pass->unselected_count),
                     range_compare);
    copy.unselected = pool_keep(derivation->child->pool, g_array_steal(unselected, &copy.unselected_count));
    return copy;
}

/* False if the document was not coded in the chosen round. */
static bool copy_document(Derivation *derivation, const Document *original) {
    uint32_t round = derivation->filter->round;
    Pass *passes = pool_keep(derivation->child->pool, g_new(Pass, original->pass_count));
    Document document = *original;
    document.passes = passes;
    document.pass_count = 0;
    for (uint32_t i = 0; i < original->pass_count; i++)
        if (round == NO_ID || round == original->passes[i].round)
            passes[document.pass_count++] = copy_pass(derivation, &original->passes[i]);
    if (document.pass_count == 0)
        return false;
    document.text = document.text ? text_ref(document.text) : NULL;
    document.round = round == NO_ID ? document.round : 0;
    document.read_by = map_coders(derivation, original->read_by);
    document.in_progress = map_coders(derivation, original->in_progress);
    if (document.pass_count < original->pass_count) { /* one round among several: its coders read it */
        document.has_read_by = true;
        document.read_by = passes->coders;
    }
    g_array_append_val(derivation->documents, document);
    return true;
}

static void copy_documents(Derivation *derivation) {
    const Project *parent = derivation->parent;
    const Filter *filter = derivation->filter;
    bool all = !filter->documents.ids && filter->round == NO_ID;
    Names *names = derivation->child->document_names = all ? names_ref(parent->document_names) : names_new();
    for (uint32_t index = 0; index < filter_document_count(parent, filter); index++) {
        uint32_t id = filter_document(filter, index);
        if (copy_document(derivation, &parent->documents[id]) && !all)
            names_add(names, names_at(parent->document_names, id));
    }
}

/* Takes over the codebook. The passes are still to be arranged. */
static Project *derive(Derivation derivation, Codebook *codebook) {
    const Project *parent = derivation.parent;
    uint32_t round = derivation.filter->round;
    g_autofree uint32_t *coder_map = map_of(derivation.filter->coders, names_count(parent->coder_names));
    g_autoptr(GArray) segments = g_array_new(FALSE, FALSE, sizeof(Segment));
    g_autoptr(GArray) documents = g_array_new(FALSE, FALSE, sizeof(Document));
    Project *child = g_memdup2(parent, sizeof *parent);
    child->pool = g_ptr_array_new_with_free_func(g_free);
    child->input_pool = g_ptr_array_ref(parent->input_pool);
    child->codebook = NULL;
    codebook_install(codebook, child);
    child->coder_names = names_among(parent->coder_names, derivation.filter->coders);
    child->round_names = names_among(parent->round_names, (IdList){round == NO_ID ? NULL : &round, 1});
    derivation.coder_map = coder_map;
    derivation.child = child;
    derivation.segments = segments;
    derivation.documents = documents;
    copy_documents(&derivation);
    child->segments = g_array_steal(segments, &child->segment_count);
    child->documents = g_array_steal(documents, NULL);
    return child;
}

Project *project_select(const Project *project, const Filter *filter) {
    g_autofree uint32_t *code_map = map_of(filter->codes, names_count(project->code_names));
    Codebook *codebook =
        code_map ? codebook_ordered(project->codebook, code_map, false) : codebook_ref(project->codebook);
    Project *child =
        derive((Derivation){.parent = project, .filter = filter, .code_map = code_map}, codebook);
    arrange_passes(child);
    arrange_flags(child);
    return child;
}

Project *project_without(const Project *project, const bool *removed) {
    Project *child = derive((Derivation){.parent = project, .filter = &FILTER_ALL, .removed = removed},
                            codebook_ref(project->codebook));
    arrange_passes(child);
    arrange_flags(child);
    return child;
}

/* A domain whose codes all move out goes with them. */
static Codebook *recode(const Project *project, const Renaming *renaming, uint32_t *map) {
    uint32_t codes = names_count(project->code_names), domains = names_count(project->domain_names);
    g_autoptr(Codebook) renamed = codebook_new();
    for (uint32_t id = 0; id < names_count(renaming->domains); id++) {
        Domain domain = id < domains ? project->domains[id] : (Domain){.exclusive = true};
        codebook_add_domain(renamed, names_at(renaming->domains, id), domain.definition, domain.exclusive);
    }
    for (uint32_t id = 0; id < codes; id++) {
        const Code *code = &renaming->codes[id];
        map[id] = codebook_add_code(renamed, code->domain, code->short_name, code->definition);
    }
    g_autofree uint32_t *order = g_new0(uint32_t, codes);
    Codebook *codebook = codebook_ordered(renamed, order, false);
    for (uint32_t id = 0; id < codes; id++)
        map[id] = order[map[id]];
    return codebook;
}

static void replace_names(Names **names, Names *replacement) {
    if (!replacement)
        return;
    names_unref(*names);
    *names = names_ref(replacement);
}

Project *project_rename(const Project *project, const Renaming *renaming) {
    g_autofree uint32_t *code_map =
        renaming->domains ? g_new(uint32_t, names_count(project->code_names) + 1) : NULL;
    Codebook *codebook = code_map ? recode(project, renaming, code_map) : codebook_ref(project->codebook);
    Project *child =
        derive((Derivation){.parent = project, .filter = &FILTER_ALL, .code_map = code_map}, codebook);
    replace_names(&child->coder_names, renaming->coders);
    replace_names(&child->document_names, renaming->documents);
    replace_names(&child->round_names, renaming->rounds);
    arrange_segments(child);
    arrange_passes(child);
    return child;
}
