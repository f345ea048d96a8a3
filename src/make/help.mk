# make docs   writes again what is generated from the declarations and kept in the repository

.PHONY: docs

HELP_SOURCES := $(filter %.lua,$(LUA_SOURCES))
EMBEDDED += coincide.help.extracted=$(BUILD)/help.lua

$(BUILD)/help.lua: src/make/extract_help.lua $(HELP_SOURCES) | require-build
	@mkdir -p $(@D)
	@$(LUA) $< $(HELP_SOURCES) > $@

GENERATE = $(BUILD)/coincide run src/make/manual/generate.lua --

docs: $(BUILD)/coincide
	$(GENERATE) api docs/api.md
	$(GENERATE) commands docs/commands.md
	$(GENERATE) annotations lua/types/coincide/measure_methods.lua
