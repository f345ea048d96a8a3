/* Lua tables as the events that the project-file reader takes. */
#ifndef COINCIDE_BIND_TABLE_EVENTS_H
#define COINCIDE_BIND_TABLE_EVENTS_H

#include "bind/bind.h"
#include "read/events.h"

/* Stands on the first event of the table at `index`. The events use the top of the stack, and live until the
 * running C function ends. A place is "OWNER.SECTION", with the number of the entry there as its line. */
Events *bind_table_events(lua_State *L, int index, const char *owner, Problems *problems);

#endif
