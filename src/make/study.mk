# make coverage-study   simulates how often the default intervals hold the true value; STUDIES=200 is quicker

.PHONY: coverage-study

STUDIES ?= 2000

coverage-study: all
	@$(BUILD)/coincide run tests/study/coverage.lua -- $(STUDIES) $(ONLY)
