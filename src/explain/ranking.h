/* Keeps the heaviest disputes as they are found, in memory that the limit bounds. */
#ifndef COINCIDE_EXPLAIN_RANKING_H
#define COINCIDE_EXPLAIN_RANKING_H

#include "explain/panel.h"

typedef struct Ranking Ranking;

Ranking *ranking_new(Listing listing);

/* Takes a dispute that ends at the panel's cursor. Reader r is a party to it where parties[r] == mark. */
void ranking_offer(Ranking *ranking, const Panel *panel, Dispute dispute, const size_t *parties, size_t mark);

/* Call it when a panel has no more disputes. It may move the cursor. */
void ranking_close_panel(Ranking *ranking, Panel *panel);

/* Frees the ranking, and gives the explanation its disputes and their counts. */
void ranking_finish(Ranking *ranking, Explanation *explanation);

#endif
