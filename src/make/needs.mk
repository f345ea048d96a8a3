# `require-GROUP` names what a group of work lacks and stops; `provide-GROUP` installs it.
# The groups are the lists in src/make/needs/.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
NEEDS = CC='$(CC)' LUA='$(LUA)' PKG_CONFIG='$(PKG_CONFIG)' LUA_PACKAGE='$(LUA_PACKAGE)' sh src/make/needs.sh

require-%:
	@$(NEEDS) require $(sort build $*)

provide-%:
	@$(NEEDS) provide $(sort build $*)
