/* A project as Lua holds it: the userdata in a Project's `handle`. */
#ifndef COINCIDE_BIND_PROJECT_H
#define COINCIDE_BIND_PROJECT_H

#include "bind/bind.h"
#include "model/filter.h"

/* The project stays valid while the handle at `index` can be reached. */
const Project *bind_check_project(lua_State *L, int index);

/* Pushes a handle, which owns whatever is then stored in the returned slot. */
Project **bind_new_project(lua_State *L);

/* Tells the collector what a new project weighs, and raises "interrupted" if its making was stopped. */
void bind_finish_project(lua_State *L, const Project *project);

/* A string that is fit to be a name or a path: it holds no NUL. */
const char *bind_check_name(lua_State *L, int index);

void bind_push_names(lua_State *L, const Names *names);

/* Reads {coders, codes, documents, round, start, stop, quote, occurrence}, where the first four hold
 * places in the project's lists. Pushes what keeps the filter's lists alive. */
Filter bind_check_filter(lua_State *L, int index, const Project *project);

/* The handle's methods, from project_segments.c and project_edits.c. */
extern const luaL_Reg PROJECT_SEGMENT_METHODS[], PROJECT_EDIT_METHODS[];

#endif
