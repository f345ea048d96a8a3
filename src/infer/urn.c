/* Independent Poisson counts, given their sum, are multinomial. So each kind draws a count from a table, with
 * means that leave the sum a little short, and the missing blocks are then drawn singly. That is exact, and
 * several times faster than a binomial for each kind, whose parameters change from draw to draw. */
#include "infer/urn.h"

#include <glib.h>
#include <gsl/gsl_randist.h>
#include <math.h>

/* In standard deviations: how far short the sum is aimed, and how far from its mean a table reaches. */
#define SHORTFALL 1.5
#define REACH 9.0

typedef struct {
    double least;
    gsl_ran_discrete_t *above_least;
} Poisson;

struct Urn {
    size_t kinds;
    double blocks;
    gsl_ran_discrete_t *single;
    GHashTable *by_copies; /* kinds with as many copies share a Poisson */
    const Poisson **poissons;
};

static Poisson *tabulate_poisson(double mean) {
    double least = floor(MAX(0, mean - REACH * sqrt(mean)));
    size_t count = (size_t)(mean + REACH * (sqrt(mean) + 1) - least);
    g_autofree double *chances = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        chances[i] = gsl_ran_poisson_pdf((unsigned)least + i, mean);
    return g_memdup2(&(Poisson){least, gsl_ran_discrete_preproc(count, chances)}, sizeof(Poisson));
}

static void free_poisson(void *poisson) {
    gsl_ran_discrete_free(((Poisson *)poisson)->above_least);
    g_free(poisson);
}

Urn *urn_new(const double *copies, size_t kinds, double blocks) {
    Urn *urn = g_new(Urn, 1);
    *urn = (Urn){kinds, blocks, gsl_ran_discrete_preproc(kinds, copies),
                 g_hash_table_new_full(NULL, NULL, NULL, free_poisson), g_new(const Poisson *, kinds)};
    double share = MAX(0.5, 1 - SHORTFALL / sqrt(blocks));
    for (size_t kind = 0; kind < kinds; kind++) {
        void *key = GSIZE_TO_POINTER((size_t)copies[kind]);
        Poisson *poisson = g_hash_table_lookup(urn->by_copies, key);
        if (!poisson) {
            poisson = tabulate_poisson(share * copies[kind]);
            g_hash_table_insert(urn->by_copies, key, poisson);
        }
        urn->poissons[kind] = poisson;
    }
    return urn;
}

void urn_free(Urn *urn) {
    gsl_ran_discrete_free(urn->single);
    g_hash_table_unref(urn->by_copies);
    g_free(urn->poissons);
    g_free(urn);
}

void urn_draw(const Urn *urn, gsl_rng *random, double *weights) {
    double drawn;
    do {
        drawn = 0;
        for (size_t kind = 0; kind < urn->kinds; kind++) {
            const Poisson *poisson = urn->poissons[kind];
            weights[kind] = poisson->least + gsl_ran_discrete(random, poisson->above_least);
            drawn += weights[kind];
        }
    } while (drawn > urn->blocks);
    for (size_t missing = (size_t)(urn->blocks - drawn); missing > 0; missing--)
        weights[gsl_ran_discrete(random, urn->single)]++;
}
