/* From a selection as coincide.model.selection resolves it to a Study. */
#ifndef COINCIDE_BIND_SELECTION_H
#define COINCIDE_BIND_SELECTION_H

#include "bind/bind.h"
#include "spans/study.h"

/* Pushes the study's owner, as bind_own does. Raises where it is not known who read a document. */
const Study *bind_push_study(lua_State *L, const Project *project, int selection_index);

#endif
