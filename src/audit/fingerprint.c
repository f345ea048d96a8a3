#include "audit/fingerprint.h"

#include <string.h>

typedef struct {
    const Project *project;
    uint64_t *coders, *codes, *rounds; /* the checksums of their names, by id */
    uint32_t *readers;                 /* room for every coder */
} Hasher;

/* The finaliser of SplitMix64 (Steele, Lea and Flood 2014). It guards against accidents, not forgery. */
static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) + UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ (hash >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ (hash >> 27)) * UINT64_C(0x94d049bb133111eb);
    return hash ^ (hash >> 31);
}

static uint64_t mix_bytes(uint64_t hash, const char *bytes, size_t size) {
    hash = mix(hash, size);
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, bytes + at, MIN(sizeof word, size - at));
        hash = mix(hash, GUINT64_FROM_LE(word));
    }
    return hash;
}

static uint64_t mix_range(uint64_t hash, Range range) {
    return mix(mix(hash, range.start), range.end);
}

static uint64_t mix_text(uint64_t hash, const Text *text, Range range) {
    size_t first = text_byte(text, range.start);
    return mix_bytes(hash, text->bytes + first, text_byte(text, range.end) - first);
}

static uint64_t *hash_names(const Names *names) {
    uint64_t *hashes = g_new0(uint64_t, names_count(names) + 1);
    for (uint32_t id = 0; id < names_count(names); id++)
        hashes[id] = mix_bytes(0, names_at(names, id), strlen(names_at(names, id)));
    return hashes;
}

uint64_t fingerprint_opening(const Document *document, int64_t reach) {
    const Text *text = document->text;
    return text ? mix_text(0, text, (Range){0, CLAMP(reach, 0, text->length)}) : 0;
}

/* Overlapping segments are taken as one stretch, so that no byte is read twice. */
static uint64_t hash_coded_text(const Text *text, const Pass *pass) {
    uint64_t hash = 0;
    for (size_t i = 0; i < pass->segment_count;) {
        Range stretch = {pass->segments[i].start, pass->segments[i].end};
        for (i++; i < pass->segment_count && pass->segments[i].start < stretch.end; i++)
            stretch.end = MAX(stretch.end, pass->segments[i].end);
        hash = mix_text(hash, text, stretch);
    }
    return hash;
}

/* Sums leave out the order of readers and segments, which follows the project's order of names. */
static void add_pass(const Hasher *hasher, const Document *document, const Pass *pass, Fingerprint *print) {
    bool unsaid;
    uint32_t readers =
        project_readers(hasher->project, document, pass, READ_BY_UNSAID, hasher->readers, &unsaid);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < readers; i++)
        sum += hasher->coders[hasher->readers[i]];
    for (size_t i = 0; i < pass->segment_count; i++) {
        const Segment *segment = &pass->segments[i];
        uint64_t labels = mix(mix(0, hasher->coders[segment->coder]), hasher->codes[segment->code]);
        sum += mix_range(labels, (Range){segment->start, segment->end});
        print->reach = MAX(print->reach, segment->end);
    }
    print->coding = mix(mix(print->coding, pass->round == NO_ROUND ? 0 : hasher->rounds[pass->round]), sum);
    print->readers = MAX(print->readers, readers);
    if (document->text)
        print->coded_text += hash_coded_text(document->text, pass);
}

static Fingerprint fingerprint_of(const Hasher *hasher, const Document *document) {
    Fingerprint print = {.coding = mix(fingerprint_opening(document, document->length), document->length)};
    if (document->has_range)
        print.coding = mix_range(print.coding, document->range);
    for (size_t i = 0; i < document->excerpt_count; i++)
        print.coding = mix_range(print.coding, document->excerpts[i]);
    for (uint32_t i = 0; i < document->pass_count; i++)
        add_pass(hasher, document, &document->passes[i], &print);
    print.compared = print.readers >= 2;
    if (document->has_range && document->length > 0)
        print.compared *= (double)(document->range.end - document->range.start) / (double)document->length;
    return print;
}

Fingerprint *fingerprint_documents(const Project *project) {
    g_autofree uint64_t *coders = hash_names(project->coder_names);
    g_autofree uint64_t *codes = hash_names(project->code_names);
    g_autofree uint64_t *rounds = hash_names(project->round_names);
    g_autofree uint32_t *readers = g_new(uint32_t, names_count(project->coder_names));
    Hasher hasher = {project, coders, codes, rounds, readers};
    uint32_t count = names_count(project->document_names);
    Fingerprint *prints = g_new(Fingerprint, count);
    for (uint32_t id = 0; id < count; id++)
        prints[id] = fingerprint_of(&hasher, &project->documents[id]);
    return prints;
}
