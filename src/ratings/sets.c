#include "ratings/sets.h"

#include <stdlib.h>
#include <string.h>

enum { MASK_BITS = 64 };

Sets *sets_new(void) {
    Sets *sets = g_new(Sets, 1);
    *sets = (Sets){names_new(), g_array_new(false, false, sizeof(Set)),
                   g_array_new(false, false, sizeof(uint32_t)), true};
    return sets;
}

void sets_free(Sets *sets) {
    if (!sets)
        return;
    names_unref(sets->labels);
    g_array_unref(sets->sets);
    g_array_unref(sets->members);
    g_free(sets);
}

char **sets_split(const char *text) {
    size_t size = strlen(text);
    bool braced = text[0] == '{' && text[size - 1] == '}';
    g_autofree char *inner = braced ? g_strndup(text + 1, size - 2) : g_strdup(text);
    char **labels = g_strsplit(inner, SET_SEPARATOR, -1), **kept = labels;
    for (char **part = labels; *part; part++) {
        g_autofree char *typed = *part;
        g_autofree char *label = name_trim(typed);
        if (*label)
            *kept++ = g_steal_pointer(&label);
    }
    *kept = NULL;
    return labels;
}

void sets_add(Sets *sets, char *const *labels) {
    Set set = {0, sets->members->len, 0};
    for (; labels[set.size]; set.size++) {
        uint32_t label = names_add(sets->labels, labels[set.size]);
        set.mask |= UINT64_C(1) << label % MASK_BITS;
        g_array_append_val(sets->members, label);
    }
    if (set.size > 1)
        qsort(&g_array_index(sets->members, uint32_t, set.first), set.size, sizeof(uint32_t), id_compare);
    g_array_append_val(sets->sets, set);
    sets->masks_suffice = names_count(sets->labels) <= MASK_BITS;
}

uint32_t sets_count_common(const Sets *sets, const Set *a, const Set *b) {
    if (sets->masks_suffice)
        return __builtin_popcountll(a->mask & b->mask);
    const uint32_t *members = &g_array_index(sets->members, uint32_t, 0);
    uint32_t common = 0;
    for (uint32_t i = 0, j = 0; i < a->size && j < b->size;) {
        uint32_t left = members[a->first + i], right = members[b->first + j];
        common += left == right;
        i += left <= right;
        j += left >= right;
    }
    return common;
}
