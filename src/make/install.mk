# make install     the program, the Lua module, the manual, completions and examples, under DESTDIR and PREFIX
# make uninstall   removes them again
# make deb         a Debian package, in build/
# make rockspec    a rockspec for the git repository at URL, by default this one, in build/

.PHONY: install uninstall deb rockspec

PREFIX ?= /usr/local
LUA_MODULES ?= $(PREFIX)/lib/lua/5.4
ZSH_COMPLETIONS ?= $(PREFIX)/share/zsh/site-functions
URL ?= git+file://$(CURDIR)

# So that `coincide init --example` needs no files.
EXAMPLE := $(sort $(wildcard $(addprefix projects/interviews/,*.yaml *.lua *.md texts/*)))
EMBEDDED += coincide.templates.example=$(BUILD)/example.lua

$(BUILD)/example.lua: src/make/pack_folder.lua $(EXAMPLE) | require-build
	@mkdir -p $(@D)
	@$(LUA) $< projects/interviews $(EXAMPLE) > $@

GENERATED := $(addprefix $(BUILD)/manual/,man bash zsh fish)

$(GENERATED): $(BUILD)/manual/%: $(BUILD)/coincide $(wildcard src/make/manual/*.lua)
	@mkdir -p $(@D)
	@$(GENERATE) $* $@

INSTALLER = BUILD='$(BUILD)' DESTDIR='$(DESTDIR)' PREFIX='$(PREFIX)' LUA_MODULES='$(LUA_MODULES)' \
	ZSH_COMPLETIONS='$(ZSH_COMPLETIONS)' sh src/make/install.sh

install: all $(GENERATED)
	@$(INSTALLER) install

uninstall:
	@$(INSTALLER) uninstall

deb: all $(GENERATED) | require-deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory -s install DESTDIR=$(BUILD)/deb/debian/coincide PREFIX=/usr \
		ZSH_COMPLETIONS=/usr/share/zsh/vendor-completions
	@sh src/make/deb.sh $(BUILD)/deb $(VERSION)

rockspec:
	@mkdir -p $(BUILD)
	sed 's|url = ".*"|url = "$(URL)"|' src/coincide-dev-1.rockspec > $(BUILD)/coincide-dev-1.rockspec
