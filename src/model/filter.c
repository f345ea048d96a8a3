#include "model/filter.h"

#include "model/search.h"

uint32_t filter_document_count(const Project *project, const Filter *filter) {
    return filter->documents.ids ? filter->documents.count : names_count(project->document_names);
}

uint32_t filter_document(const Filter *filter, uint32_t index) {
    return filter->documents.ids ? filter->documents.ids[index] : index;
}

static bool passes(const Filter *filter, const Text *text, const Segment *segment) {
    return (!filter->coders.ids || ids_contain(filter->coders, segment->coder)) &&
           (!filter->codes.ids || ids_contain(filter->codes, segment->code)) &&
           (filter->end < 0 || segment->end == filter->end) &&
           (!filter->quote || (text && search_stands_at(text, filter->quote, segment->start, segment->end)));
}

static size_t count_before(const Pass *pass, int64_t start) {
    size_t low = 0, high = pass->segment_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (pass->segments[middle].start < start)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Where the segments must start, or a negative number for anywhere. */
static int64_t start_in(const Filter *filter, const Text *text) {
    if (!text || !filter->quote || !*filter->quote || !filter->occurrence)
        return filter->start;
    Query query = {.quote = filter->quote, .wanted = filter->occurrence};
    search_quotes(text, &query, 1);
    return query.found < query.wanted ? text->length : query.start;
}

void filter_each(const Project *project, const Filter *filter,
                 void (*visit)(const Segment *segment, void *data), void *data) {
    for (uint32_t index = 0; index < filter_document_count(project, filter); index++) {
        const Document *document = &project->documents[filter_document(filter, index)];
        int64_t start = start_in(filter, document->text);
        for (const Pass *pass = document->passes; pass < document->passes + document->pass_count; pass++) {
            if (filter->round != NO_ID && filter->round != pass->round)
                continue;
            for (size_t i = count_before(pass, start);
                 i < pass->segment_count && (start < 0 || pass->segments[i].start == start); i++)
                if (passes(filter, document->text, &pass->segments[i]))
                    visit(&pass->segments[i], data);
        }
    }
}
