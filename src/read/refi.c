#include "read/refi.h"

#include "base/limits.h"
#include "base/work.h"
#include "read/placer.h"
#include "read/refi_files.h"

#include <string.h>

typedef struct {
    const char *origin; /* a word of it, in lower case */
    Counting counting;
    bool selector_codes; /* every Coding names one person, so the coder is the selection's user */
} Vendor;

/* docs/import/refi-qda.md gives the evidence for each. The last is the standard's own rule. */
static const Vendor VENDORS[] = {
    {"nvivo", {COUNT_UTF16_UNITS, LINE_END_AS_STORED, false}, true},
    {"atlas", {COUNT_CODE_POINTS, LINE_END_ONE, false}, false},
    {"", {COUNT_CODE_POINTS, LINE_END_AS_STORED, false}, false},
};

static const Vendor *find_vendor(const char *origin) {
    g_autofree char *lower = g_ascii_strdown(origin, -1);
    const Vendor *vendor = VENDORS;
    while (!strstr(lower, vendor->origin))
        vendor++;
    return vendor;
}

typedef struct {
    const Reading *reading;
    RefiFiles *files;
    const RefiProject *project;
    const Vendor *vendor;
    Placer *placer;
    uint32_t *handles; /* the builder's, for each of the project's codes; NO_ID for a case */
    size_t nameless, doubtful, textless;
} Feeder;

static const RefiEntity *entity_at(const Feeder *feeder, uint32_t id) {
    static const RefiEntity none = {.code = NO_ID};
    return id == NO_ID ? &none : &g_array_index(feeder->project->entities, RefiEntity, id);
}

static const RefiCode *code_at(const Feeder *feeder, uint32_t code) {
    return &g_array_index(feeder->project->codes, RefiCode, code);
}

/* NVivo writes each case as a code too, under the case's GUID. */
static uint32_t add_code(const Feeder *feeder, uint32_t index) {
    const RefiCode *code = code_at(feeder, index);
    if (entity_at(feeder, code->id)->is_case)
        return NO_ID;
    const char *path[LIMIT_NESTING];
    size_t first = LIMIT_NESTING;
    for (uint32_t step = index; step != NO_ID; step = code_at(feeder, step)->parent) {
        if (!entity_at(feeder, code_at(feeder, step)->id)->is_case)
            path[--first] = code_at(feeder, step)->name;
    }
    return builder_code(feeder->reading->builder, path + first, LIMIT_NESTING - first, code->definition,
                        reading_place(feeder->reading, code->line));
}

static void add_set(const Feeder *feeder, const RefiSet *set) {
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    for (guint i = 0; i < set->code_ids->len; i++) {
        uint32_t code = entity_at(feeder, g_array_index(set->code_ids, uint32_t, i))->code;
        if (code != NO_ID && feeder->handles[code] != NO_ID)
            g_array_append_val(members, feeder->handles[code]);
    }
    if (members->len > 0 && *set->name)
        builder_code_group(feeder->reading->builder, set->name, (uint32_t *)members->data, members->len,
                           reading_place(feeder->reading, set->line));
}

/* A user who is not listed still is one person, known by the GUID. */
static const char *find_coder(Feeder *feeder, const RefiCoding *coding) {
    bool by_selector =
        coding->user_id == NO_ID || (feeder->vendor->selector_codes && coding->selector_id != NO_ID);
    uint32_t id = by_selector ? coding->selector_id : coding->user_id;
    feeder->doubtful += feeder->vendor->selector_codes && !by_selector;
    feeder->nameless += id == NO_ID;
    if (id == NO_ID)
        return reading_coder(feeder->reading);
    return entity_at(feeder, id)->user ? entity_at(feeder, id)->user : names_at(feeder->project->guids, id);
}

static void add_coding(Feeder *feeder, const RefiCoding *coding, uint32_t document, Ruler *ruler) {
    const Reading *reading = feeder->reading;
    const RefiEntity *target = entity_at(feeder, coding->code_id);
    Place place = reading_place(reading, coding->line);
    if (target->is_case) {
        builder_skip(reading->builder, "codings to cases (not codes)", 1);
        return;
    }
    if (target->code == NO_ID) {
        problems_error(
            reading->problems, place,
            "this coding names a code that is not in the codebook; export the whole project again");
        return;
    }
    SegmentDraft draft = {find_coder(feeder, coding), document, feeder->handles[target->code],
                          .range = coding->offsets};
    if (coding->is_whole)
        builder_segment(reading->builder, &draft, place);
    else
        placer_add(feeder->placer, ruler, draft, place);
}

/* NULL where the source has no text. The standard fixes UTF-8, so --encoding does not apply. */
static Ruler *read_text(const Feeder *feeder, const RefiSource *source) {
    if (source->content)
        return placer_new_ruler(feeder->placer, source->content, strlen(source->content));
    g_autoptr(GBytes) bytes = source->text_path ? refi_files_text(feeder->files, source->text_path) : NULL;
    if (!bytes)
        return NULL;
    gsize size;
    const char *stored = g_bytes_get_data(bytes, &size);
    if (g_utf8_validate_len(stored, size, NULL))
        return placer_new_ruler(feeder->placer, stored, size);
    problems_error(feeder->reading->problems, reading_place(feeder->reading, source->line),
                   "the text of \"%s\" is not UTF-8, as REFI-QDA requires; export the project again",
                   source->name);
    return NULL;
}

typedef struct {
    uint32_t all, met;
} Namesakes;

/* MAXQDA lets sources share a name. They are numbered, and across inputs their texts tell them apart. */
static void add_source(Feeder *feeder, const RefiSource *source, Namesakes *namesakes) {
    g_autoptr(Ruler) ruler = read_text(feeder, source);
    g_autofree char *name = ++namesakes->met > 1 ? g_strdup_printf("%s (%u)", source->name, namesakes->met)
                                                 : g_strdup(source->name);
    uint32_t document = reading_document(feeder->reading, name, ruler ? ruler_text(ruler) : NULL,
                                         ruler && namesakes->all > 1 ? MATCH_BY_TEXT : MATCH_BY_NAME,
                                         reading_place(feeder->reading, source->line));
    feeder->textless += source->text_path && !builder_text(feeder->reading->builder, document);
    for (guint i = 0; i < source->codings->len; i++)
        add_coding(feeder, &g_array_index(source->codings, RefiCoding, i), document, ruler);
}

static void add_sources(Feeder *feeder) {
    const GArray *sources = feeder->project->sources;
    g_autoptr(Names) names = names_new();
    g_autofree Namesakes *namesakes = g_new0(Namesakes, sources->len + 1);
    g_autofree uint32_t *name_ids = g_new(uint32_t, sources->len + 1);
    for (guint i = 0; i < sources->len; i++) {
        g_autofree char *folded = name_fold(g_array_index(sources, RefiSource, i).name);
        name_ids[i] = names_add(names, folded);
        namesakes[name_ids[i]].all++;
    }
    for (guint i = 0; i < sources->len && !work_is_stopped(); i++) {
        const RefiSource *source = &g_array_index(sources, RefiSource, i);
        if (source->is_picture && source->codings->len == 0)
            builder_skip(feeder->reading->builder, "pictures", 1);
        else
            add_source(feeder, source, &namesakes[name_ids[i]]);
    }
}

static void report_doubts(const Feeder *feeder) {
    const Reading *reading = feeder->reading;
    Place place = reading_place(reading, 0);
    if (feeder->textless > 0)
        problems_warn(
            reading->problems, place,
            "this export lacks the text of %zu of its sources, whose offsets are taken as they stand; "
            "export it with its source files, or give their texts under `documents` in a project file",
            feeder->textless);
    if (feeder->nameless > 0 && !reading->input->coder)
        problems_warn(
            reading->problems, place,
            "no user is named on %zu of the codings, which are credited to \"%s\"; write NAME=FILE to "
            "name the file's coder",
            feeder->nameless, reading_coder(reading));
    if (feeder->doubtful > 0 && !reading->input->coder)
        problems_warn(
            reading->problems, place,
            "%zu of the codings have no selection that names a user, and NVivo may credit those to the "
            "wrong one; to be sure, export each coder's own copy and write NAME=FILE",
            feeder->doubtful);
}

static void read_project(RefiFiles *files) {
    g_autoptr(RefiProject) project = refi_files_project(files);
    if (!project)
        return;
    const Vendor *vendor = find_vendor(project->origin);
    Placer *placer = placer_new(files->reading, vendor->counting);
    g_autofree uint32_t *handles = g_new0(uint32_t, project->codes->len + 1);
    Feeder feeder = {files->reading, files, project, vendor, placer, .handles = handles};
    for (guint i = 0; i < project->codes->len; i++)
        handles[i] = add_code(&feeder, i);
    for (guint i = 0; i < project->sets->len; i++)
        add_set(&feeder, &g_array_index(project->sets, RefiSet, i));
    add_sources(&feeder);
    placer_finish(placer);
    report_doubts(&feeder);
}

static bool is_project_name(const char *name) {
    g_autofree char *rooted = g_strconcat("/", name, NULL), *lower = g_ascii_strdown(rooted, -1);
    return g_str_has_suffix(lower, ".qde") && !strstr(lower, "/__macosx/") && !strstr(lower, "/sources/");
}

static void refuse_several(const Reading *reading) {
    problems_error(reading->problems, reading_place(reading, 0),
                   "there are several .qde projects in here; name each one's own .qdpx or .qde");
}

/* A project that was unpacked and zipped again lies in a folder of the archive. */
void refi_read_archive(const Reading *reading, Archive *archive) {
    RefiFiles files = {reading, archive, NO_MEMBER, .path = reading->input->path};
    size_t projects = 0;
    for (int64_t member = 0; member < archive_count(archive); member++) {
        if (is_project_name(archive_name(archive, member)) && projects++ == 0)
            files.member = member;
    }
    if (projects == 1)
        read_project(&files);
    else if (projects > 1)
        refuse_several(reading);
    else
        problems_error(
            reading->problems, reading_place(reading, 0),
            "this archive holds no REFI-QDA project (.qde); if it holds other exports, unpack it and "
            "name those");
}

void refi_read_file(const Reading *reading, const char *path) {
    read_project(&(RefiFiles){reading, NULL, NO_MEMBER, .path = path});
}

bool refi_read_folder(const Reading *reading) {
    const char *folder = reading->input->path;
    g_autoptr(GPtrArray) names = reading_list_folder(reading, folder);
    g_autofree char *path = NULL;
    size_t projects = 0;
    for (guint i = 0; i < names->len; i++) {
        if (is_project_name(names->pdata[i]) && projects++ == 0)
            path = g_build_filename(folder, names->pdata[i], NULL);
    }
    if (projects > 1)
        refuse_several(reading);
    else if (path && reading_may_follow(reading, path, folder))
        refi_read_file(reading, path);
    return projects > 0;
}
