# make lint       every linter, with warnings as errors
# make format     lays out the C and the Lua
# make sanitize   the tests under AddressSanitizer and UndefinedBehaviorSanitizer

.PHONY: lint lint-format lint-warnings lint-tidy lint-lua lint-types lint-shell format sanitize

C_FILES = $(sort $(shell find src tests -name '*.[ch]'))
LUA_FOLDERS := lua projects src tests
LUA_LANGUAGE_SERVER ?= lua-language-server

lint: lint-format lint-warnings lint-tidy lint-lua lint-types lint-shell

lint-format: | require-lint
	@clang-format --dry-run --Werror $(C_FILES)
	@stylua --check $(LUA_FOLDERS)

lint-warnings:
	@$(MAKE) --no-print-directory -s BUILD=$(BUILD)/strict CFLAGS='-O2 -Werror' all >/dev/null

# A stamp a file, so that only what changed is checked again.
lint-tidy: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

$(BUILD)/tidy/%.ok: %.c .clang-tidy $(wildcard src/*/*.h) | require-lint
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(COMPILE_FLAGS) > $@ 2>&1 || { cat $@; exit 1; }

lint-lua: | require-lint
	@luacheck --quiet .

lint-types:
	@$(LUA_LANGUAGE_SERVER) --check lua --configpath $(CURDIR)/.luarc.json --checklevel Warning \
		--logpath $(abspath $(BUILD))/types --metapath $(abspath $(BUILD))/types/meta

lint-shell: | require-lint
	@shellcheck .ci/run $(shell find src tests projects -name '*.sh')

format:
	clang-format -i $(C_FILES)
	stylua $(LUA_FOLDERS)

SANITIZE_FLAGS := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow \
	-fno-sanitize-recover=all
sanitize: provide-test
	@G_SLICE=always-malloc COINCIDE_SANITIZED=1 $(MAKE) --no-print-directory -j$(JOBS) \
		BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE_FLAGS)' run-tests
