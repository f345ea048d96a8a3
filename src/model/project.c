#include "model/project.h"

#include "model/codebook.h"

#include <stdlib.h>

enum { MOST_CHOICES_SHOWN = 12 };

const char *const KIND_WORDS[] = {"coder", "domain", "code", "document", "round", NULL};
const char *const READ_BY_WORDS[] = {NULL, "all", "coded", NULL};

void *pool_keep(GPtrArray *pool, void *memory) {
    if (memory)
        g_ptr_array_add(pool, memory);
    return memory;
}

bool ids_contain(IdList list, uint32_t id) {
    return list.count && bsearch(&id, list.ids, list.count, sizeof id, id_compare);
}

bool ids_include(IdList list, IdList others) {
    for (uint32_t i = 0; i < others.count; i++)
        if (!ids_contain(list, others.ids[i]))
            return false;
    return true;
}

IdList ids_settle(GPtrArray *pool, GArray *ids) {
    g_array_sort(ids, id_compare);
    uint32_t *sorted = (uint32_t *)ids->data, count = 0;
    for (guint i = 0; i < ids->len; i++)
        if (i == 0 || sorted[i] != sorted[count - 1])
            sorted[count++] = sorted[i];
    return (IdList){pool_keep(pool, g_memdup2(sorted, count * sizeof *sorted)), count};
}

void project_free(Project *project) {
    if (!project)
        return;
    for (uint32_t id = 0; id < names_count(project->document_names); id++)
        text_unref(project->documents[id].text);
    g_free(project->documents);
    g_free(project->segments);
    names_unref(project->coder_names);
    names_unref(project->document_names);
    names_unref(project->round_names);
    codebook_unref(project->codebook);
    g_ptr_array_unref(project->pool);
    g_ptr_array_unref(project->input_pool);
    g_free(project);
}

uint32_t project_readers(const Project *project, const Document *document, const Pass *pass, ReadBy read_by,
                         uint32_t *readers, bool *unsaid) {
    ReadBy rule = read_by == READ_BY_UNSAID ? project->read_by : read_by;
    const IdList *listed = NULL;
    if (document->pass_count > 1 || (!document->has_read_by && rule == READ_BY_CODED))
        listed = &pass->coders;
    else if (document->has_read_by)
        listed = &document->read_by;
    *unsaid = !listed && rule == READ_BY_UNSAID;

    uint32_t count = 0, candidates = listed ? listed->count : names_count(project->coder_names);
    for (uint32_t i = 0; i < candidates; i++) {
        uint32_t coder = listed ? listed->ids[i] : i;
        if (!ids_contain(document->in_progress, coder))
            readers[count++] = coder;
    }
    return count;
}

Names *project_names(const Project *project, Kind kind) {
    Names *const names[KIND_COUNT] = {project->coder_names, project->domain_names, project->code_names,
                                      project->document_names, project->round_names};
    return names[kind];
}

uint32_t project_find(const Project *project, Kind kind, const char *name) {
    if (kind == KIND_CODE)
        return codebook_find(project->codebook, name);
    return names_match(project_names(project, kind), name);
}

static void append_choices(GString *message, const Names *names, Kind kind) {
    uint32_t count = names_count(names);
    g_string_append_printf(message, count ? "the %ss are " : "the project has no %ss", KIND_WORDS[kind]);
    for (uint32_t id = 0; id < MIN(count, MOST_CHOICES_SHOWN); id++)
        g_string_append_printf(message, "%s%s", id ? ", " : "", names_at(names, id));
    if (count > MOST_CHOICES_SHOWN)
        g_string_append(message, ", ...");
}

char *project_not_found(const Project *project, Kind kind, const char *name) {
    g_autofree char *namesakes = kind == KIND_CODE ? codebook_namesakes(project->codebook, name) : NULL;
    if (namesakes)
        return g_strdup_printf("several domains have a code \"%s\"; write %s", name, namesakes);
    const Names *names = project_names(project, kind);
    const char *likely =
        kind == KIND_CODE ? codebook_suggest(project->codebook, name) : names_suggest(names, name);
    GString *message = g_string_new(NULL);
    g_string_printf(message, "there is no %s \"%s\"; ", KIND_WORDS[kind], name);
    if (likely)
        g_string_append_printf(message, "did you mean \"%s\"?", likely);
    else
        append_choices(message, names, kind);
    return g_string_free(message, FALSE);
}
