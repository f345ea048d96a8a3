#include "read/ratings_doubts.h"

#include "ratings/meaning.h"

#include <math.h>
#include <string.h>

/* With fewer rows than these, honest coders show the same signs by chance. */
enum { FEW_ROWS = 3, SOME_ROWS = 5, MANY_ROWS = 10, LONGEST_RANKING = 20, LONGEST_VALUE = 40 };

/* "SD" may well be a coder. */
enum { INITIALS = 2 };

#define SEVERAL (NO_ID - 1)

typedef struct {
    double number; /* NaN for a word */
    bool missing;
    uint32_t same;    /* the first spelling that is the same word */
    uint32_t user;    /* for that first: the one column that holds it, or SEVERAL */
    uint32_t holders; /* likewise: rows that hold it, counting at most 2 */
} Spelling;

/* Cells of one column, or of them all. */
typedef struct {
    double filled, numbers;
    double shared; /* with a value that another column has too */
    double unique; /* with a value that no other cell has */
    double prose;  /* too long, or of too many words, for a category */
} Profile;

typedef struct {
    const Roster *roster;
    const Ratings *ratings;
    Spelling *spellings;
    Profile *columns, all;
    double least, most; /* of the numbers */
    bool all_derived;
} Survey;

static bool is_no_name(const char *heading) {
    static const char *const words[] = {"#",      "no",      "no.",  "nr",    "nr.",       "number",
                                        "row",    "index",   "note", "notes", "comment",   "comments",
                                        "remark", "remarks", "text", "date",  "timestamp", NULL};
    static const char *const endings[] = {"_id", " id", ".id", NULL};
    size_t size = strlen(heading);
    return source_is_among(heading, words) || (size > 3 && source_is_among(heading + size - 3, endings));
}

/* Whether any word of a heading tells of a column that was worked out from the coders', as in "Mean score".
 */
static bool is_derived(const char *heading) {
    static const char *const words[] = {"agree",       "agreed",      "disagree", "disagreement",
                                        "match",       "same",        "diff",     "difference",
                                        "discrepancy", "consensus",   "final",    "resolved",
                                        "reconciled",  "adjudicated", "majority", NULL};
    g_auto(GStrv) parts = g_strsplit_set(heading, " _-.?:()%/", -1);
    for (char **part = parts; *part; part++)
        if (source_is_among(*part, words) || (source_is_summary(*part) && strlen(*part) > INITIALS))
            return true;
    return false;
}

/* Where all are so headed, as in "Final A" and "Final B", the word tells what was rated. */
static bool all_are_derived(const Survey *survey) {
    const Roster *roster = survey->roster;
    for (guint i = 0; i < roster->columns->len; i++)
        if (survey->columns[i].filled > 0 &&
            !is_derived(roster->source->headings[roster_column(roster, i)->index]))
            return false;
    return true;
}

static void read_spellings(Survey *survey) {
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (uint32_t id = 0; id < survey->ratings->spellings.keys.count; id++) {
        const char *text = ratings_spelling(survey->ratings, id);
        Spelling *spelling = &survey->spellings[id];
        *spelling = (Spelling){ratings_number(survey->ratings, id), .same = id, .user = NO_ID};
        if (!isnan(spelling->number)) {
            survey->least = MIN(survey->least, spelling->number);
            survey->most = MAX(survey->most, spelling->number);
            continue;
        }
        spelling->missing = meaning_is_usually_missing(text);
        char *folded = meaning_fold(text);
        uint32_t earlier = GPOINTER_TO_UINT(g_hash_table_lookup(words, folded));
        spelling->same = earlier ? earlier - 1 : id;
        g_hash_table_insert(words, folded, GUINT_TO_POINTER(spelling->same + 1));
    }
}

static void note_use(Survey *survey, Rating rating, double copies) {
    Spelling *first = &survey->spellings[survey->spellings[rating.value].same];
    first->user = first->user == NO_ID || first->user == rating.coder ? rating.coder : SEVERAL;
    first->holders = MIN(first->holders + copies, 2);
}

static bool is_prose(const char *text) {
    const char *space = strchr(text, ' ');
    return strlen(text) > LONGEST_VALUE || (space && strchr(space + 1, ' '));
}

/* Sets of labels seldom match exactly, so one counts as shared. */
static void add_to_profiles(Survey *survey, Rating rating, double copies) {
    const Spelling *spelling = &survey->spellings[rating.value], *first = &survey->spellings[spelling->same];
    if (spelling->missing)
        return;
    const char *word = isnan(spelling->number) ? ratings_spelling(survey->ratings, rating.value) : "";
    bool shared = first->user == SEVERAL || strstr(word, SET_SEPARATOR), prose = !shared && is_prose(word);
    Profile *profiles[] = {&survey->columns[rating.coder], &survey->all};
    for (size_t i = 0; i < G_N_ELEMENTS(profiles); i++) {
        profiles[i]->filled += copies;
        profiles[i]->numbers += *word ? 0 : copies;
        profiles[i]->shared += shared ? copies : 0;
        profiles[i]->unique += first->holders == 1;
        profiles[i]->prose += prose;
    }
}

static void visit_ratings(Survey *survey, void (*visit)(Survey *, Rating, double)) {
    const Items *items = survey->ratings->items;
    for (size_t kind = 0; kind < items_kinds(items); kind++) {
        Pattern pattern = items_pattern(items, kind);
        for (size_t i = 0; i < pattern.count; i++)
            visit(survey, pattern.ratings[i], items_copies(items)[kind]);
    }
}

/* Coders may be numbered, but hardly with fractions, or within reach of the ratings themselves. */
static bool looks_like_rating(const Survey *survey, const char *heading) {
    double number, range = survey->most - survey->least;
    if (table_number(heading, survey->ratings->decimal_comma, &number))
        return range >= 0 && (number != floor(number) ||
                              (number >= survey->least - range && number <= survey->most + range));
    return meaning_is_usually_missing(heading) || ratings_find(survey->ratings, heading) != NO_ID;
}

static bool lacks_header(const Survey *survey) {
    const Roster *roster = survey->roster;
    if (roster->items_headed || roster->source->options->table.no_header)
        return false;
    guint like_ratings = 0;
    for (guint i = 0; i < roster->columns->len; i++)
        like_ratings += looks_like_rating(survey, roster->source->headings[roster_column(roster, i)->index]);
    return 2 * like_ratings >= roster->columns->len;
}

/* Whole numbers from 0 up, with the same sum in every row. */
static bool holds_counts(const Survey *survey) {
    const Items *items = survey->ratings->items;
    if (survey->least != 0 || survey->roster->columns->len < 3 || items->count < SOME_ROWS ||
        items_kinds(items) < FEW_ROWS)
        return false;
    double first_sum = 0;
    for (size_t kind = 0; kind < items_kinds(items); kind++) {
        Pattern pattern = items_pattern(items, kind);
        double sum = 0;
        for (size_t i = 0; i < pattern.count; i++)
            sum += floor(survey->spellings[pattern.ratings[i].value].number);
        first_sum = kind == 0 ? sum : first_sum;
        if (sum != first_sum || sum < 2)
            return false;
    }
    return true;
}

static bool has_coder_column(const Source *source) {
    static const char *const words[] = {"coder",     "coders",     "rater",    "raters",    "judge", "judges",
                                        "annotator", "annotators", "observer", "observers", NULL};
    for (uint32_t column = 0; column < source->width; column++)
        if (source_is_among(source->headings[column], words))
            return true;
    return false;
}

static const char *doubt_layout(const Survey *survey) {
    const Roster *roster = survey->roster;
    if (has_coder_column(roster->source))
        return "a column seems to name the coder of each row. If a row is one rating, add --layout long with "
               "--item, --coder and --value; if a row holds all of one coder's ratings, transpose the table";
    bool may_be_other = roster->source->options->layout != LAYOUT_WIDE;
    if (may_be_other && roster->crossed && roster->rows >= 2 && roster->rows + 2 >= roster->columns->len)
        return "the rows are named as the columns are. If this is two coders' contingency table, add "
               "--layout crosstab";
    if (lacks_header(survey))
        return "this line looks like ratings, not names of coders. If it is, add --no-header";
    if (may_be_other && holds_counts(survey))
        return "every row has the same sum. If the cells count the coders who chose each category, add "
               "--layout counts";
    return NULL;
}

/* A judge who ranks the items in their order counts up too, but only through values that others use. */
static bool numbers_rows(const Survey *survey, guint coder) {
    const Profile *own = &survey->columns[coder];
    double rows = survey->roster->rows, unshared = own->filled - own->shared;
    bool scale_is_coarse = survey->all.unique - own->unique < rows / 2;
    return roster_column(survey->roster, coder)->counts_up && rows >= FEW_ROWS &&
           (rows > LONGEST_RANKING ||
            (unshared >= (rows > SOME_ROWS ? 1 : 2) && (scale_is_coarse || !survey->roster->items_headed)));
}

static bool is_foreign(const Survey *survey, guint coder) {
    const Profile *own = &survey->columns[coder], *all = &survey->all;
    double others = all->filled - own->filled;
    if (own->shared > own->filled / 10 || others == 0)
        return false;
    bool others_agree = all->shared - own->shared > others / 2;
    if (own->numbers > own->filled / 2)
        return (all->numbers == own->numbers && others_agree) ||
               (own->filled >= MANY_ROWS && own->unique == own->filled &&
                all->unique - own->unique < others / 10);
    return own->prose > 0 || all->numbers - own->numbers == others || own->unique >= SOME_ROWS ||
           (others_agree && own->filled >= FEW_ROWS) || own->filled >= 2 * MANY_ROWS;
}

static const char *doubt_column(const Survey *survey, guint coder, const char *heading) {
    if (survey->columns[coder].filled == 0)
        return NULL;
    if (numbers_rows(survey, coder))
        return "it numbers the rows";
    if (is_foreign(survey, coder))
        return "its cells are unlike the other columns'";
    if (is_derived(heading) && !survey->all_derived)
        return "its heading says that it was worked out from the others";
    return is_no_name(heading) ? "its heading is no name" : NULL;
}

static bool report(const Survey *survey) {
    const Source *source = survey->roster->source;
    const char *doubt = doubt_layout(survey);
    if (doubt) {
        problems_error(source->problems, (Place){source->path, source->header_line, 0},
                       "%s; if each column is a coder's after all, list them with --coders", doubt);
        return true;
    }
    size_t errors = source->problems->errors;
    for (guint coder = 0; coder < survey->roster->columns->len; coder++) {
        uint32_t column = roster_column(survey->roster, coder)->index;
        if ((doubt = doubt_column(survey, coder, source->headings[column])))
            problems_error(
                source->problems, source_place(source, source->header_line, column),
                "the column %s does not look like a coder's: %s. If it names the items, give it to --item; "
                "if a row is one rating, add --layout long; else list the coders' columns with --coders",
                source_heading(source, column), doubt);
    }
    return source->problems->errors > errors;
}

bool doubts_raise(const Roster *roster, const Ratings *ratings) {
    g_autofree Spelling *spellings = g_new(Spelling, ratings->spellings.keys.count);
    g_autofree Profile *columns = g_new0(Profile, roster->columns->len);
    Survey survey = {roster, ratings, spellings, columns, .least = INFINITY, .most = -INFINITY};
    read_spellings(&survey);
    visit_ratings(&survey, note_use);
    visit_ratings(&survey, add_to_profiles);
    survey.all_derived = all_are_derived(&survey);
    return report(&survey);
}
