#include "spans/readers.h"

#include <string.h>

enum { DOCUMENTS_NAMED = 5, CODERS_NAMED = 4 };

bool *selection_flags(IdList selected, uint32_t count) {
    bool *flags = g_new(bool, count + 1);
    memset(flags, !selected.ids, count);
    for (uint32_t i = 0; selected.ids && i < selected.count; i++)
        flags[selected.ids[i]] = true;
    return flags;
}

Readers readers_new(const Project *project, const Selection *selection) {
    uint32_t coders = names_count(project->coder_names);
    return (Readers){.project = project,
                     .selection = selection,
                     .chosen = selection_flags(selection->coders, coders),
                     .found = {g_new(uint32_t, coders + 1), 0},
                     .named = g_string_new(NULL)};
}

void readers_clear(Readers *readers) {
    g_free(readers->chosen);
    g_free(readers->found.ids);
    g_string_free(readers->named, TRUE);
}

/* Both lists ascend, so one walk finds the readers without a segment. */
static void note_doubt(Readers *readers, uint32_t document, const Pass *pass) {
    const Project *project = readers->project;
    g_autoptr(GString) absent = g_string_new(NULL);
    uint32_t next = 0, count = 0;
    for (uint32_t i = 0; i < readers->found.count; i++) {
        uint32_t coder = readers->found.ids[i];
        while (next < pass->coders.count && pass->coders.ids[next] < coder)
            next++;
        if ((next < pass->coders.count && pass->coders.ids[next] == coder) || ++count > CODERS_NAMED)
            continue;
        g_string_append_printf(absent, "%s%s", count > 1 ? ", " : "", names_at(project->coder_names, coder));
    }
    if (count > 0 && ++readers->doubts <= DOCUMENTS_NAMED)
        g_string_append_printf(readers->named, "\n  %s has no segment by %s%s",
                               names_at(project->document_names, document), absent->str,
                               count > CODERS_NAMED ? " and others" : "");
}

static bool has_two_readers(Readers *readers, uint32_t document, const Pass *pass) {
    IdList *found = &readers->found;
    bool unsaid = false;
    uint32_t count = project_readers(readers->project, &readers->project->documents[document], pass,
                                     readers->selection->read_by, found->ids, &unsaid);
    found->count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (readers->chosen[found->ids[i]])
            found->ids[found->count++] = found->ids[i];
    if (unsaid && found->count >= 2)
        note_doubt(readers, document, pass);
    return found->count >= 2;
}

const Pass *readers_choose(Readers *readers, uint32_t document, LeftOut *left_out) {
    const Document *coded = &readers->project->documents[document];
    uint32_t round = readers->selection->round, tried = 0;
    for (uint32_t i = coded->pass_count; i-- > 0;) {
        const Pass *pass = &coded->passes[i];
        if (round != NO_ID && pass->round != round)
            continue;
        tried++;
        if (has_two_readers(readers, document, pass)) {
            left_out->earlier_rounds += round == NO_ID ? coded->pass_count - 1 : 0;
            return pass;
        }
    }
    left_out->single_reader += tried > 0;
    return NULL;
}

char *readers_explain_doubts(const Readers *readers) {
    GString *message = g_string_new("it is not known who read each document:");
    g_string_append(message, readers->named->str);
    if (readers->doubts > DOCUMENTS_NAMED)
        g_string_append_printf(message, "\n  ... and %zu more like them", readers->doubts - DOCUMENTS_NAMED);
    g_string_append(message,
                    "\nA coder who read a document and found nothing disagrees with the others; one who\n"
                    "never saw it does not. Say which, in the project file or on the command line:\n"
                    "  read_by: all     --read-by all     everyone read every document\n"
                    "  read_by: coded   --read-by coded   only those with a segment in it read it\n"
                    "or give each document its own list, as in read_by: [ana, ben]");
    return g_string_free(message, FALSE);
}
