/* coincide.core.explain: the tallies of disagreement and the disputed passages. */
#include "base/limits.h"
#include "bind/project.h"
#include "bind/selection.h"
#include "explain/passage.h"

#include <math.h>

enum { PROJECT = 1, SELECTION, LISTING };

static const char *const KINDS[] = {"missed", "boundary", "confusion", NULL};

/* Amounts are whole, and an integer in Lua unless they are beyond its range. */
static void set_amount(lua_State *L, const char *key, double amount) {
    if (amount < 0x1p62)
        bind_set_integer(L, key, llround(amount));
    else
        bind_set_number(L, key, amount);
}

static const char *group_name(const Explanation *explanation, uint32_t group) {
    return explanation->group_names->pdata[group];
}

static void append(lua_State *L) {
    lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
}

/* Appends a row to the list on top of the stack, unless nothing was coded. */
static void append_tally(lua_State *L, const char *key, const char *name, const Tally *tally) {
    if (tally->coded == 0)
        return;
    double disputed = 0;
    lua_createtable(L, 0, 8);
    bind_set_string(L, key, name);
    set_amount(L, "coded", tally->coded);
    for (DisputeKind kind = 0; kind < DISPUTE_KINDS; kind++) {
        set_amount(L, KINDS[kind], tally->disputed[kind]);
        disputed += tally->disputed[kind];
    }
    set_amount(L, "disputed", disputed);
    bind_set_number(L, "disagreement", disputed / tally->coded);
    append(L);
}

static void set_tallies(lua_State *L, const Explanation *explanation) {
    const Study *study = explanation->study;
    const Project *project = study->project;
    lua_newtable(L);
    for (uint32_t group = 0; group < explanation->group_names->len; group++)
        append_tally(L, "domain", group_name(explanation, group), &explanation->groups[group]);
    lua_setfield(L, -2, "summary");
    lua_newtable(L);
    for (uint32_t coder = 0; coder < names_count(project->coder_names); coder++)
        append_tally(L, "coder", names_at(project->coder_names, coder), &explanation->coders[coder]);
    lua_setfield(L, -2, "coders");
    lua_newtable(L);
    for (uint32_t sheet = 0; sheet < study->sheet_count; sheet++)
        append_tally(L, "document", names_at(project->document_names, study->sheets[sheet].document),
                     &explanation->sheets[sheet]);
    lua_setfield(L, -2, "documents");
}

static void push_uses(lua_State *L, const Project *project, const Use *uses) {
    lua_newtable(L);
    for (uint32_t coder = 0; coder < names_count(project->coder_names); coder++) {
        const Use *use = &uses[coder];
        if (use->positions == 0 && use->others == 0)
            continue;
        lua_createtable(L, 0, 12);
        bind_set_string(L, "coder", names_at(project->coder_names, coder));
        set_amount(L, "positions", use->positions);
        bind_set_number(L, "others", use->others);
        set_amount(L, "passages", use->passages);
        set_amount(L, "marked_alone", use->marked[DISPUTE_MISSED]);
        set_amount(L, "passed_over", use->unmarked[DISPUTE_MISSED]);
        set_amount(L, "longer", use->marked[DISPUTE_BOUNDARY]);
        set_amount(L, "shorter", use->unmarked[DISPUTE_BOUNDARY]);
        append(L);
    }
}

static void set_codes(lua_State *L, const Explanation *explanation) {
    const Project *project = explanation->study->project;
    lua_newtable(L);
    for (uint32_t code = 0; code < explanation->code_count; code++) {
        const CodeTally *tally = &explanation->codes[code];
        uint32_t domain = project->codes[code].domain;
        if (!tally->uses)
            continue;
        lua_newtable(L);
        bind_set_string(L, "code", names_at(project->code_names, code));
        bind_set_string(L, "short", project->codes[code].short_name);
        bind_set_string(
            L, "domain",
            group_name(explanation, domain == NO_ID ? names_count(project->domain_names) + code : domain));
        bind_set_number(L, "used", tally->used);
        bind_set_number(L, "stacked", tally->stacked);
        push_uses(L, project, tally->uses);
        lua_setfield(L, -2, "uses");
        append(L);
    }
    lua_setfield(L, -2, "codes");
}

static void set_swaps(lua_State *L, const Explanation *explanation) {
    const Project *project = explanation->study->project;
    lua_newtable(L);
    for (guint i = 0; i < explanation->swaps->len; i++) {
        const Swap *swap = &g_array_index(explanation->swaps, Swap, i);
        uint32_t domain = project->codes[swap->first].domain;
        lua_createtable(L, 0, 12);
        bind_set_string(L, "domain", domain == NO_ID ? NULL : group_name(explanation, domain));
        bind_set_string(L, "first", names_at(project->code_names, swap->first));
        bind_set_string(L, "second", names_at(project->code_names, swap->second));
        set_amount(L, "positions", swap->positions);
        bind_set_string(L, "coder", names_at(project->coder_names, swap->coder));
        set_amount(L, "chose_first", swap->coder_chose_first);
        set_amount(L, "chose_second", swap->coder_chose_second);
        append(L);
    }
    lua_setfield(L, -2, "confusions");
}

static void set_choices(lua_State *L, const Project *project, const Dispute *dispute) {
    const Choice *choice = dispute->choices, *end = choice + dispute->choice_count;
    lua_createtable(L, 0, 2);
    while (choice < end) {
        uint32_t coder = choice->coder;
        lua_createtable(L, choice->code != NO_ID, 0);
        for (; choice < end && choice->coder == coder; choice++) {
            lua_pushstring(L, choice->code == NO_ID ? NULL : names_at(project->code_names, choice->code));
            append(L);
        }
        lua_setfield(L, -2, names_at(project->coder_names, coder));
    }
    lua_setfield(L, -2, "codes");
}

/* Where the slice is cut, `lead` and `trail` mark the cut. */
static void set_slice(lua_State *L, const char *key, Slice slice, const char *lead, const char *trail) {
    if (!slice.bytes)
        return;
    luaL_Buffer buffer;
    luaL_buffinit(L, &buffer);
    luaL_addstring(&buffer, slice.cut ? lead : "");
    luaL_addlstring(&buffer, slice.bytes, slice.size);
    luaL_addstring(&buffer, slice.cut ? trail : "");
    luaL_pushresult(&buffer);
    lua_setfield(L, -2, key);
}

static void push_dispute(lua_State *L, const Explanation *explanation, const Dispute *dispute,
                         const Passage *passage) {
    const Study *study = explanation->study;
    const Project *project = study->project;
    const Sheet *sheet = &study->sheets[dispute->sheet];
    lua_createtable(L, 0, 13);
    bind_set_string(L, "id", passage->id);
    bind_set_string(L, "kind", KINDS[dispute->kind]);
    bind_set_string(L, "domain", group_name(explanation, dispute->group));
    bind_set_string(L, "document", names_at(project->document_names, sheet->document));
    bind_set_string(L, "round",
                    sheet->round == NO_ROUND ? NULL : names_at(project->round_names, sheet->round));
    if (range_size(passage->range) > 0) {
        bind_set_integer(L, "start", passage->range.start);
        bind_set_integer(L, "stop", passage->range.end);
        bind_set_integer(L, "end", passage->range.end);
    }
    set_amount(L, "weight", dispute->weight);
    set_choices(L, project, dispute);
    set_slice(L, "text", passage->text, "", "");
    set_slice(L, "before", passage->before, "…", "");
    set_slice(L, "after", passage->after, "", "…");
}

/* Pushes a table of what was found, with the disputes in it. */
static const Explanation *push_explanation(lua_State *L, Listing listing) {
    lua_settop(L, LISTING);
    lua_Integer limit = bind_integer_field(L, LISTING, "limit", G_MAXINT);
    lua_Integer context = bind_integer_field(L, LISTING, "context", 0);
    listing.kind = bind_choice_field(L, LISTING, "kind", KINDS, DISPUTE_KINDS);
    listing.limit = CLAMP(limit, 0, G_MAXINT);
    const Study *study = bind_push_study(L, bind_check_project(L, PROJECT), SELECTION);
    void **owned = bind_own(L, (GDestroyNotify)explanation_free);
    const Explanation *explanation = *owned = explanation_new(study, listing);
    owned = bind_own(L, (GDestroyNotify)passages_free);
    Passages *passages = *owned = passages_new(explanation, CLAMP(context, 0, LIMIT_LENGTH));
    bind_check_stopped(L);

    lua_newtable(L);
    lua_createtable(L, (int)explanation->disputes->len, 0);
    for (guint i = 0; i < explanation->disputes->len; i++) {
        const Dispute *dispute = &g_array_index(explanation->disputes, Dispute, i);
        Passage passage = passage_of(passages, dispute);
        push_dispute(L, explanation, dispute, &passage);
        lua_rawseti(L, -2, i + 1);
        bind_check_stopped(L);
    }
    lua_setfield(L, -2, "disputes");
    return explanation;
}

static int explain_disputes(lua_State *L) {
    push_explanation(L, (Listing){0});
    return 1;
}

static int explain_analyse(lua_State *L) {
    const Explanation *explanation = push_explanation(L, (Listing){.folded = true});
    bind_set_integer(L, "disagreement_count", (lua_Integer)explanation->dispute_count);
    bind_set_integer(L, "passage_count", (lua_Integer)explanation->folded_count);
    bind_set_boolean(L, "unplaced", explanation->study->unplaced);
    set_tallies(L, explanation);
    set_codes(L, explanation);
    set_swaps(L, explanation);
    return 1;
}

static int explain_pool(lua_State *L) {
    set_swaps(L, push_explanation(L, (Listing){.pooled = true}));
    return 1;
}

int luaopen_coincide_core_explain(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"disputes", explain_disputes}, {"analyse", explain_analyse}, {"pool", explain_pool}, {NULL, NULL}};
    luaL_newlib(L, functions);
    return 1;
}
