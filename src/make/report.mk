# `coincide report --script` prints the report's source, which is compiled in a second time as text.

EMBEDDED += coincide.reports.reliability_source=$(BUILD)/reliability.txt

$(BUILD)/reliability.txt: lua/coincide/reports/reliability.lua
	@mkdir -p $(@D)
	@cp $< $@
