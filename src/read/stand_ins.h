/* Positions for excerpts that were exported without any. They are laid end to end at their true lengths, and
 * the same words in the same document get the same place in every input of a project. */
#ifndef COINCIDE_READ_STAND_INS_H
#define COINCIDE_READ_STAND_INS_H

#include "model/project.h"

typedef struct StandIns StandIns;

StandIns *stand_ins_new(void);
void stand_ins_free(StandIns *stand_ins);

/* Within one input, a coder's second excerpt of the same words is another passage. */
void stand_ins_begin_input(StandIns *stand_ins);
Range stand_ins_place(StandIns *stand_ins, const char *document, const char *coder, const char *words);

/* Notes that a document has true positions, or stand-ins. False when it first has both. */
bool stand_ins_claim(StandIns *stand_ins, const char *document, bool has_true_positions);

#endif
