# make bench   the tables of docs/performance.md; `make bench ONLY=wide/explain` runs the cases that hold that
#              word, and CLOCK=cpu counts processor time in place of wall time, for a busy machine.
# Inputs and the slowest peers' results stay in build/bench/inputs/; remove it to measure everything afresh.

.PHONY: bench bench-peers lint-peers

BENCH = $(BUILD)/bench
# Debian's, which has the peers that needs/bench.txt installs.
PYTHON ?= /usr/bin/python3
BENCH_PROGRAMS = $(BENCH)/stopwatch $(BENCH)/floor-yaml $(BENCH)/floor-csv

bench: provide-bench
	@$(MAKE) --no-print-directory -s -j$(JOBS) all $(BENCH_PROGRAMS) $(BENCH)/inputs/stamp \
		$(if $(filter wide% frame%,$(ONLY)),,bench-peers) >&2
	@SCRATCH=$$(mktemp -d) && export SCRATCH && trap 'rm -r "$$SCRATCH"' EXIT && \
		BENCH=$(BENCH) COINCIDE=$(BUILD)/coincide LUA=$(LUA) PYTHON=$(PYTHON) ONLY='$(ONLY)' CLOCK=$(CLOCK) \
		$(BUILD)/coincide run tests/bench/run.lua

bench-peers: $(BENCH)/irr/bin/Rscript $(BENCH)/npm/node_modules/krippendorff

# Debian has no irr.
$(BENCH)/irr/bin/Rscript:
	@command -v micromamba >/dev/null || { echo "make bench needs micromamba, to install R's irr" >&2; exit 1; }
	micromamba create --quiet --yes --prefix $(abspath $(BENCH))/irr --channel conda-forge r-irr=0.84.1

$(BENCH)/npm/node_modules/krippendorff:
	npm install --silent --no-save --no-package-lock --prefix $(BENCH)/npm krippendorff@0.1.0

$(BENCH)/inputs/stamp: tests/bench/generate.lua $(wildcard tests/bench/generators/*.lua tests/bench/peers/*)
	rm -rf $(@D) && mkdir -p $(@D) && touch $@

$(BENCH)/stopwatch: $(BUILD)/tests/bench/stopwatch.o
	mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $<

$(BENCH)/floor-yaml: $(BUILD)/tests/bench/floors/yaml.o
	mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $< $(shell $(PKG_CONFIG) --libs yaml-0.1)

$(BENCH)/floor-csv: $(BUILD)/tests/bench/floors/csv.o
	mkdir -p $(@D) && $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $< -lcsv

lint: lint-peers

# A Node.js that is not Debian's own must be told where Debian keeps the modules of eslint.
lint-peers: | require-lint
	@flake8 tests/bench/peers
	@NODE_PATH=/usr/share/nodejs eslint --no-eslintrc --format unix \
		--config tests/bench/peers/eslintrc.json tests/bench/peers
	@Rscript -e 'found <- lintr::lint_dir("tests/bench/peers"); print(found); quit(status = length(found) > 0)'
