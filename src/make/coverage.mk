# make coverage   which lines of src/ the tests run; it fails under 90%

.PHONY: coverage

coverage: provide-test provide-coverage
	@[ ! -d $(BUILD)/coverage ] || find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) --no-print-directory -j$(JOBS) BUILD=$(BUILD)/coverage \
		CFLAGS='-O1 -g --coverage -fprofile-update=atomic' run-tests
	@gcovr --root . --filter src/ --print-summary --fail-under-line 90 $(BUILD)/coverage/src
