# make        builds build/coincide and build/coincide.so; it never installs anything
# make demo   installs what is missing, builds, and runs the main job on the example study
# make test   the same for the tests; `make test ONLY=ratings` runs the suites whose path holds that word
# The other targets (lint, install, bench, fuzz...) are in src/make/.

VERSION := 0.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
LUA ?= lua5.4
PKG_CONFIG ?= pkg-config
LUA_PACKAGE ?= lua5.4

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PHONY: all demo test run-tests clean

LIBRARIES := glib-2.0 yaml-0.1 libzip expat jansson xlsxwriter sqlite3 gsl
HOST_LIBRARIES := $(LUA_PACKAGE) libedit

# Each is worked out once, on first use, so that `make demo` starts on a machine without pkg-config.
pkg_config = $(eval $1 := $$(shell $(PKG_CONFIG) $2))$($1)
INCLUDES = $(call pkg_config,INCLUDES,--cflags $(LIBRARIES) $(HOST_LIBRARIES))
CORE_LIBS = $(call pkg_config,CORE_LIBS,--libs $(LIBRARIES))
HOST_LIBS = $(call pkg_config,HOST_LIBS,--libs $(HOST_LIBRARIES))

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wformat=2 -Wvla
# Without contraction, a result has the same bits on every processor.
COMPILE_FLAGS = -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -DCOINCIDE_VERSION='"$(VERSION)"' -Isrc \
	$(patsubst -I%,-isystem %,$(INCLUDES)) $(WARNINGS) -fPIC -fvisibility=hidden -ffp-contract=off -pthread
LINK_LIBS = -Wl,--as-needed $(CORE_LIBS) -lcsv -lm -pthread

HOST_SOURCES := $(wildcard src/host/*.c)
CORE_SOURCES := $(filter-out $(HOST_SOURCES),$(wildcard src/*/*.c))
LUA_SOURCES := $(sort $(shell find lua/coincide -type f))
CORE_OBJECTS := $(CORE_SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/core_modules.o
HOST_OBJECTS := $(HOST_SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/host_modules.o

# Further files to compile in, as MODULE=FILE; the fragments add to it.
EMBEDDED :=
include $(sort $(wildcard src/make/*.mk))

all: $(BUILD)/coincide $(BUILD)/coincide.so

$(BUILD)/coincide: $(CORE_OBJECTS) $(HOST_OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(BUILT_IN_LIBS) $(LINK_LIBS) $(HOST_LIBS)

# The plugin takes Lua's own functions from the host that loads it.
$(BUILD)/coincide.so: $(CORE_OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-z,nodelete,--exclude-libs,ALL -o $@ $^ $(LINK_LIBS)

define compile
@mkdir -p $(@D)
@echo "compile $<"
@$(CC) $(COMPILE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
endef

$(BUILD)/%.o: %.c | require-build
	$(compile)

$(BUILD)/%.o: $(BUILD)/%.c
	$(compile)

BINDINGS := $(wildcard src/bind/*.c)
$(BUILD)/core_modules.c: src/make/embed.lua $(BINDINGS) $(LUA_SOURCES) \
		$(foreach pair,$(EMBEDDED),$(lastword $(subst =, ,$(pair)))) | require-build
	@mkdir -p $(@D)
	@$(LUA) $< core_modules $(BINDINGS) $(LUA_SOURCES) $(EMBEDDED) > $@

$(BUILD)/host_modules.c: src/make/embed.lua $(HOST_SOURCES) | require-build
	@mkdir -p $(@D)
	@$(LUA) $< host_modules $(HOST_SOURCES) > $@

demo: provide-build
	@$(MAKE) --no-print-directory -j$(JOBS) all
	$(BUILD)/coincide agree projects/interviews

test: provide-test
	@$(MAKE) --no-print-directory -j$(JOBS) run-tests

SUITES = $(sort $(shell find tests -name 'test_*.lua' -path '*$(ONLY)*'))
run-tests: all
	@COINCIDE_BUILD=$(BUILD) $(BUILD)/coincide run tests/run.lua -- $(SUITES)

clean:
	rm -rf $(BUILD)

-include $(CORE_OBJECTS:.o=.d) $(HOST_OBJECTS:.o=.d)
