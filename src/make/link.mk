# Binding shared libraries' symbols takes a quarter of a small command's time, so the program takes these from
# their archives where the system has them. The parsers of other people's files stay shared, and so get the
# system's security updates. `make BUILT_IN=` shares everything.
BUILT_IN ?= $(LUA_PACKAGE) gsl gslcblas sqlite3 glib-2.0 pcre2-8 edit tinfo bsd md

ARCHIVES = $(filter /%,$(foreach name,$(BUILT_IN),$(shell $(CC) -print-file-name=lib$(name).a)))

# A C module that a script requires takes Lua's functions from the program.
BUILT_IN_LIBS = $(ARCHIVES) $(if $(ARCHIVES),-Xlinker --export-dynamic-symbol='lua*')
