/* One walk over a scope's span boundaries, never over its positions, that fills a ledger. */
#ifndef COINCIDE_SPANS_SWEEP_H
#define COINCIDE_SPANS_SWEEP_H

#include "spans/front.h"
#include "spans/ledger.h"

/* Told of each coded piece: `length` positions of a sheet over which no reader's labels change. */
typedef struct {
    void (*on_piece)(const Front *front, const Sheet *sheet, double length, void *data);
    void *data;
} PieceWatcher;

/* Adds a scope to a ledger whose blocks were cut for it, or for a scope that holds it. The watcher may be
 * NULL. */
void sweep_scope(Ledger *ledger, const Scope *scope, const PieceWatcher *watcher);

#endif
