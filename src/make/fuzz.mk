# make fuzz   libFuzzer over each reader in turn, under the sanitizers; READERS and FUZZ_SECONDS narrow it
# What it has learnt and any input that failed stay in build/fuzz/READER/.

.PHONY: fuzz

READERS ?= project ratings span-table dedoose workbook archive refi-qda brat json-lines label-studio
FUZZ_SECONDS ?= 300
FUZZ_BUILD = $(abspath $(BUILD))/fuzz

# Beside those in tests/fuzz/seeds/READER/.
FUZZ_SEEDS_project = $(wildcard projects/*/*.yaml)
FUZZ_SEEDS_ratings = $(wildcard projects/*/*.csv)
FUZZ_SEEDS_archive = $(wildcard projects/*/*.qdpx projects/*/*.xlsx)

define fuzz_reader
@mkdir -p $(FUZZ_BUILD)/$1/corpus $(FUZZ_BUILD)/$1/files
@$(foreach seed,$(wildcard tests/fuzz/seeds/$1/*) $(FUZZ_SEEDS_$1),\
	cp $(seed) $(FUZZ_BUILD)/$1/corpus/$(subst /,-,$(seed));)
@cd $(FUZZ_BUILD)/$1/files && COINCIDE_FUZZ=$1 G_SLICE=always-malloc ../../fuzzer ../corpus \
	-artifact_prefix=../ -max_total_time=$(FUZZ_SECONDS) -max_len=8192 -timeout=30 2>../log \
	|| { tail -n 60 ../log; exit 1; }
@echo "$1: $$(tail -n 1 $(FUZZ_BUILD)/$1/log)"

endef

fuzz: provide-fuzz
	@$(MAKE) --no-print-directory -s -j$(JOBS) BUILD=$(BUILD)/fuzz CC=clang \
		CFLAGS='$(SANITIZE_FLAGS) -fsanitize=fuzzer-no-link' $(BUILD)/fuzz/fuzzer
	$(foreach reader,$(READERS),$(call fuzz_reader,$(reader)))

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/fuzz.o $(filter-out $(BUILD)/src/bind/% %_modules.o,$(CORE_OBJECTS))
	@$(CC) $(CFLAGS) -fsanitize=fuzzer -o $@ $^ $(LINK_LIBS)

-include $(BUILD)/tests/fuzz/fuzz.d
